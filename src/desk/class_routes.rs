//! The addresses of the list of classes, of one class, and of its review.

use std::sync::{Arc, Mutex, PoisonError};

use axum::extract::{DefaultBodyLimit, Multipart, Path, Query};
use axum::http::HeaderMap;
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Extension, Json, Router};
use serde::Deserialize;
use serde_json::json;

use super::proposal::Choice;
use super::revision::Revision;
use super::unasked::{self, Intent};
use super::visit::Visit;
use super::work::{Desk, Upload};
use super::{changes, class_pages, downloads, dropped, handed, pages, review};
use crate::exam::Exam;
use crate::results::Opened;
use crate::text::{Lang, Result, t};

const MAX_CLASS_MB: usize = 256;

pub fn routes(base: &str) -> Router<Arc<Desk>> {
    let at = |path: &str| format!("{base}{path}");
    let uploads = Router::new()
        .route(&at("mark"), post(mark))
        .route(&at("drop"), post(propose))
        .route(&at("drop/accept"), post(accept))
        .layer(DefaultBodyLimit::max(MAX_CLASS_MB << 20));
    let marking_again = Router::new()
        .route(&at("again"), post(mark_again))
        .route(&at("again/keep"), post(keep))
        .layer(Extension(Pending::default()));
    Router::new()
        .route(&at(""), get(|visit: Visit| visit.answer(|visit| Ok(class_pages::home(visit)))))
        .route(&at("classes"), get(|visit: Visit| visit.answer(|visit| Ok(class_pages::classes(visit)))))
        .route(&at("sheets"), get(|visit| on_class(visit, |opened, lang| Ok(class_pages::sheets(opened, lang)))))
        .route(&at("progress"), get(|visit: Visit| visit.answer(|visit| Ok(Json(visit.desk.state().progress.clone())))))
        .route(&at("open"), post(open))
        .route(&at("download/{name}"), get(download))
        .route(&at("review"), get(review_pupil))
        .route(&at("groups"), get(|visit: Visit| visit.answer(|visit| Ok(review::groups(visit)))))
        .route(&at("question"), get(question))
        .route(&at("work"), get(work))
        .route(&at("file"), get(file))
        .route(&at("override"), post(change))
        .route(&at("seen"), post(|visit, Json(seen)| on_class(visit, |it, _| changes::see(it, seen).map(Json))))
        .route(&at("decision"), post(|visit, Json(decided)| on_class(visit, |it, _| changes::decide(it, decided))))
        .merge(uploads)
        .merge(marking_again)
}

/// Answers from the class as it stands on disk.
async fn on_class<T: IntoResponse>(
    visit: Visit,
    work: impl FnOnce(&mut Opened, Lang) -> Result<T> + Send + 'static,
) -> Response {
    visit.answer(|visit| work(visit.desk.state().classes.current(visit.key.as_deref())?, visit.lang)).await
}

async fn on_upload<T: IntoResponse>(
    visit: Visit,
    headers: HeaderMap,
    form: Multipart,
    work: impl FnOnce(&Visit, &Upload) -> Result<T> + Send + 'static,
) -> Response {
    match visit.receive(&headers, form, MAX_CLASS_MB).await {
        Ok(files) => visit.answer(move |visit| work(visit, &files)).await,
        Err(refusal) => *refusal,
    }
}

async fn open(visit: Visit, Json(path): Json<String>) -> Response {
    visit.answer(move |visit| visit.desk.open(path.trim().trim_matches('"').as_ref(), Vec::new()).map(Json)).await
}

#[derive(Deserialize)]
struct Sent {
    #[serde(default, rename = "as")]
    intent: Intent,
}

async fn mark(visit: Visit, Query(Sent { intent }): Query<Sent>, headers: HeaderMap, form: Multipart) -> Response {
    on_upload(visit, headers, form, move |visit, files| unasked::mark(visit, files, intent).map(|()| Json(json!({}))))
        .await
}

async fn propose(visit: Visit, Query(choice): Query<Choice>, headers: HeaderMap, form: Multipart) -> Response {
    on_upload(visit, headers, form, |visit, files| dropped::receive(visit, files, choice).map(Json)).await
}

async fn accept(visit: Visit, Query(choice): Query<Choice>, headers: HeaderMap, form: Multipart) -> Response {
    on_upload(visit, headers, form, |visit, files| dropped::accept(visit, files, choice)).await
}

/// The class that was last marked again, by its key, until the teacher keeps its marks.
type Pending = Arc<Mutex<Option<(Option<String>, Revision, Exam)>>>;

async fn mark_again(visit: Visit, Extension(pending): Extension<Pending>) -> Response {
    let work = move |visit: &Visit| {
        let folder = visit.desk.state().classes.current(visit.key.as_deref())?.folder.clone();
        let outline = folder.outline().ok_or_else(|| t!("desk-no-class"))?;
        let exam = visit.desk.exam_of(&folder, &outline)?;
        let revision = Revision::of(&visit.desk, &folder, visit.desk.exam_of(&folder, &outline)?)?;
        let shown = pages::fragment(visit, "again", json!({"name": revision.name, "changes": revision.moves}));
        *pending.lock().unwrap_or_else(PoisonError::into_inner) = Some((visit.key.clone(), revision, exam));
        Ok(shown)
    };
    visit.answer(work).await
}

async fn keep(visit: Visit, Extension(pending): Extension<Pending>) -> Response {
    let work = move |visit: &Visit| {
        let held = pending.lock().unwrap_or_else(PoisonError::into_inner).take_if(|it| it.0 == visit.key);
        let (_, revision, exam) = held.ok_or_else(|| t!("again-forgotten"))?;
        revision.keep(&visit.desk, &exam).map(Json)
    };
    visit.answer(work).await
}

#[derive(Deserialize)]
struct Download {
    name: String,
}

async fn download(visit: Visit, Path(Download { name }): Path<Download>) -> Response {
    on_class(visit, move |opened, lang| downloads::make(&name, opened, lang)).await
}

async fn review_pupil(visit: Visit, Query(asked): Query<review::Asked>) -> Response {
    visit.answer(move |visit| Ok(review::pupil(visit, &asked))).await
}

#[derive(Deserialize)]
struct Named {
    id: String,
}

async fn question(visit: Visit, Query(Named { id }): Query<Named>) -> Response {
    visit.answer(move |visit| Ok(review::question(visit, &id))).await
}

async fn work(visit: Visit, Query(Named { id }): Query<Named>) -> Response {
    visit.answer(move |visit| review::work(visit, &id)).await
}

#[derive(Deserialize)]
struct HandedFile {
    pupil: String,
    path: String,
}

async fn file(visit: Visit, Query(HandedFile { pupil, path }): Query<HandedFile>) -> Response {
    on_class(visit, move |opened, _| handed::open(opened, &pupil, &path)).await
}

/// Saving reads what has changed on disk by itself, so the class is not refreshed first.
async fn change(visit: Visit, Json(typed): Json<changes::Typed>) -> Response {
    let work = |visit: &Visit| {
        changes::save(visit.desk.state().classes.hold(visit.key.as_deref())?, typed, visit.lang).map(Json)
    };
    visit.answer(work).await
}
