//! The addresses under which exams are listed, drafted and changed. `?exam=` names one that the desk lists.

use std::sync::Arc;

use axum::extract::{DefaultBodyLimit, Extension, Multipart, Query};
use axum::http::HeaderMap;
use axum::response::Response;
use axum::routing::{get, post};
use axum::{Json, Router};
use serde::Deserialize;
use serde_json::json;

use super::edits::Refusal;
use super::saving::{Agreed, Changes, Outcome, Waiting};
use super::{drafting, pages, store, upload};
use crate::desk::downloads::attachment;
use crate::desk::visit::Visit;
use crate::desk::work::Desk;
use crate::text::Lang;

#[derive(Deserialize)]
struct Named {
    #[serde(default)]
    exam: String,
    /// The page is shown just after a save.
    #[serde(default)]
    saved: bool,
}

pub fn routes(base: &str) -> Router<Arc<Desk>> {
    let at = |path: &str| format!("{base}{path}");
    Router::new()
        .route(&at("exams"), get(list))
        .route(&at("exam"), get(show))
        .route(&at("exam/draft"), post(draft).layer(DefaultBodyLimit::max(upload::MAX_MB << 20)))
        .route(&at("exam/save"), post(save))
        .route(&at("exam/keep"), post(keep))
        .route(&at("exam/audit"), post(audit))
        .route(&at("exam/copy"), get(pupils_copy))
        .route(&at("exam/remove"), post(remove))
        .layer(Extension(Waiting::default()))
}

fn refused(Refusal { field, problem, cases }: Refusal, lang: Lang) -> serde_json::Value {
    json!({"field": field, "problem": problem.of(lang), "cases": cases})
}

async fn list(visit: Visit, Query(named): Query<Named>) -> Response {
    visit.answer(move |visit| Ok(pages::list(visit, &named.exam))).await
}

async fn show(visit: Visit, Query(named): Query<Named>) -> Response {
    visit.answer(move |visit| Ok(pages::exam(visit, &named.exam, named.saved))).await
}

async fn draft(visit: Visit, headers: HeaderMap, form: Multipart) -> Response {
    let upload = match visit.receive(&headers, form, upload::MAX_MB).await {
        Ok(upload) => upload,
        Err(refusal) => return *refusal,
    };
    let work = move |visit: &Visit| match drafting::draft(visit, upload) {
        Ok(exam) => Ok(Json(json!({"exam": exam}))),
        Err(Refusal { field: None, problem, .. }) => Err(problem),
        Err(refusal) => Ok(Json(refused(refusal, visit.lang))),
    };
    visit.answer(work).await
}

async fn save(
    visit: Visit,
    Extension(waiting): Extension<Waiting>,
    Query(named): Query<Named>,
    Json(changes): Json<Changes>,
) -> Response {
    let work = move |visit: &Visit| match waiting.save(visit, &named.exam, &changes) {
        Ok(Outcome::Saved { exam }) => json!({"exam": exam}),
        Ok(Outcome::Held { ticket, classes }) => json!({"ticket": ticket, "preview": pages::preview(visit, classes)}),
        Err(refusal) => refused(refusal, visit.lang),
    };
    visit.answer(move |visit| Ok(Json(work(visit)))).await
}

async fn keep(visit: Visit, Extension(waiting): Extension<Waiting>, Json(agreed): Json<Agreed>) -> Response {
    let work = move |visit: &Visit| {
        let (exam, left) = waiting.keep(&visit.desk, &agreed)?;
        Ok(Json(json!({"exam": exam, "warning": left.of(visit.lang)})))
    };
    visit.answer(work).await
}

async fn audit(visit: Visit, Query(named): Query<Named>) -> Response {
    visit.answer(move |visit| pages::findings(visit, visit.desk.exam_named(&named.exam)?)).await
}

async fn pupils_copy(visit: Visit, Query(named): Query<Named>) -> Response {
    let work = move |visit: &Visit| {
        let (name, bytes) = store::pupils_copy(visit, visit.desk.exam_named(&named.exam)?)?;
        Ok(attachment(&name, bytes))
    };
    visit.answer(work).await
}

async fn remove(visit: Visit, Query(named): Query<Named>) -> Response {
    visit.answer(move |visit| store::remove(&visit.desk, &visit.desk.exam_folder(&named.exam)?)).await
}
