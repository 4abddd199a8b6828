//! The desk's addresses. No route reads a file by a name from the request: downloads are made
//! from the open class.

use std::io::{Cursor, Write};
use std::sync::Arc;

use axum::extract::{DefaultBodyLimit, Multipart, Path, Query, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{Html, IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use axum::{Json, Router, middleware};
use serde::Deserialize;

use super::guard::{self, Guard};
use super::work::{Desk, Upload};
use super::{explore, pages};
use crate::report::{Class, csv, html, xlsx};
use crate::text::{Lang, Result, t};

const MAX_CLASS_MB: usize = 256;
const MAX_REQUEST_MB: usize = 2;
const MAX_FILES: usize = 50_000;

type Shared = State<Arc<Desk>>;

pub fn router(desk: Arc<Desk>, guard: Guard) -> Router {
    let at = |path: &str| format!("/{}/{path}", guard.token);
    let home = at("");
    Router::new()
        .route(&at(""), get(|State(desk): Shared| answer(desk, |desk| Ok(Html(pages::mark(desk))))))
        .route(&format!("/{}", guard.token), get(async move || Redirect::to(&home)))
        .route(&at("review"), get(review))
        .route(&at("check"), get(|State(desk): Shared| answer(desk, |desk| Ok(Html(pages::check(desk))))).post(check))
        .route(&at("explore"), get(|State(desk): Shared| answer(desk, |desk| Ok(Html(pages::explore(desk))))))
        .route(&at("mark"), post(mark).layer(DefaultBodyLimit::max(MAX_CLASS_MB << 20)))
        .route(&at("progress"), get(|State(desk): Shared| answer(desk, |desk| Ok(Json(desk.state().progress.clone())))))
        .route(
            &at("open"),
            post(|State(desk): Shared, Json(path): Json<String>| {
                answer(desk, move |desk| desk.open(path.trim().trim_matches('"').as_ref()))
            }),
        )
        .route(&at("language"), post(async |State(desk): Shared, Json(lang): Json<Lang>| desk.state().lang = lang))
        .route(&at("override"), post(change))
        .route(&at("download/{name}"), get(download))
        .route(
            &at("life/step"),
            post(|State(desk): Shared, Json(board)| answer(desk, move |_| explore::step(&board).map(Json))),
        )
        .route(
            &at("life/case"),
            post(|State(desk): Shared, Json(wish)| answer(desk, move |desk| explore::case(&desk.exam, &wish))),
        )
        .layer(DefaultBodyLimit::max(MAX_REQUEST_MB << 20))
        .layer(middleware::from_fn_with_state(guard.clone(), guard::check))
        .with_state(desk)
}

/// Does the work off the server's thread. A problem is answered as text, for the page to show.
async fn answer<T: IntoResponse>(
    desk: Arc<Desk>,
    work: impl FnOnce(&Arc<Desk>) -> Result<T> + Send + 'static,
) -> Response {
    let done = tokio::task::spawn_blocking(move || match work(&desk) {
        Ok(response) => response.into_response(),
        Err(problem) => (StatusCode::UNPROCESSABLE_ENTITY, problem.of(desk.state().lang).to_owned()).into_response(),
    });
    done.await.unwrap_or_else(|_| StatusCode::INTERNAL_SERVER_ERROR.into_response())
}

async fn receive(
    desk: &Desk,
    headers: &HeaderMap,
    mut form: Multipart,
    limit_mb: usize,
) -> Result<Upload, Box<Response>> {
    let too_large = || {
        let problem = t!("desk-too-large", limit = limit_mb, files = MAX_FILES);
        Box::new((StatusCode::PAYLOAD_TOO_LARGE, problem.of(desk.state().lang).to_owned()).into_response())
    };
    let declared = headers.get(header::CONTENT_LENGTH).and_then(|it| it.to_str().ok()?.parse::<u64>().ok());
    if declared.is_some_and(|length| length > (limit_mb as u64) << 20) {
        return Err(too_large());
    }
    let refused = |error: axum::extract::multipart::MultipartError| match error.status() {
        StatusCode::PAYLOAD_TOO_LARGE => too_large(),
        _ => Box::new(error.into_response()),
    };
    let mut files = Vec::new();
    while let Some(field) = form.next_field().await.map_err(refused)? {
        files.push((field.file_name().unwrap_or_default().to_owned(), field.bytes().await.map_err(refused)?));
        if files.len() > MAX_FILES {
            return Err(too_large());
        }
    }
    Ok(files)
}

async fn mark(State(desk): Shared, headers: HeaderMap, form: Multipart) -> Response {
    match receive(&desk, &headers, form, MAX_CLASS_MB).await {
        Ok(files) => answer(desk, move |desk| desk.mark_upload(&files)).await,
        Err(refusal) => *refusal,
    }
}

async fn check(State(desk): Shared, headers: HeaderMap, form: Multipart) -> Response {
    match receive(&desk, &headers, form, MAX_REQUEST_MB).await {
        Ok(files) => answer(desk, move |desk| Ok(Html(pages::feedback(desk, &desk.check(&files)?)))).await,
        Err(refusal) => *refusal,
    }
}

#[derive(Deserialize)]
struct Reviewed {
    pupil: Option<String>,
}

async fn review(State(desk): Shared, Query(asked): Query<Reviewed>) -> Response {
    answer(desk, move |desk| Ok(Html(pages::review(desk, asked.pupil.as_deref())))).await
}

#[derive(Deserialize)]
struct Change {
    pupil: String,
    question: String,
    points: Option<f64>,
    #[serde(default)]
    comment: String,
}

async fn change(State(desk): Shared, Json(it): Json<Change>) -> Response {
    answer(desk, move |desk| {
        desk.change(&it.pupil, &it.question, it.points, &it.comment)?;
        let state = desk.state();
        let mark = state.open.iter().flat_map(|(_, class)| &class.marks).find(|mark| mark.id == it.pupil);
        let points = mark.and_then(|mark| mark.questions.iter().find(|question| question.id == it.question));
        let shown = |points: crate::exam::Points| points.text(state.lang);
        Ok(Json(serde_json::json!({"total": mark.map(|mark| shown(mark.total())), "points": points.map(|it| format!("{} / {}", shown(it.points()), shown(it.max())))})))
    })
    .await
}

async fn download(State(desk): Shared, Path(name): Path<String>) -> Response {
    answer(desk, move |desk| {
        let state = desk.state();
        let (_, class) = state.open.as_ref().ok_or_else(|| t!("desk-no-class"))?;
        let bytes = match name.as_str() {
            "marks.xlsx" => xlsx::render(class, state.lang)?,
            "marks.csv" => csv::render(class, state.lang).into_bytes(),
            "sheets.zip" => sheets(class, state.lang).expect("writing to memory"),
            _ => return Ok(StatusCode::NOT_FOUND.into_response()),
        };
        Ok(([(header::CONTENT_DISPOSITION, format!("attachment; filename=\"{name}\""))], bytes).into_response())
    })
    .await
}

fn sheets(class: &Class, lang: Lang) -> zip::result::ZipResult<Vec<u8>> {
    let (mut zip, pages) = (zip::ZipWriter::new(Cursor::new(Vec::new())), html::Pages::new(lang));
    for mark in &class.marks {
        zip.start_file(html::sheet_name(mark), zip::write::SimpleFileOptions::default())?;
        zip.write_all(pages.pupil(class, mark).as_bytes())?;
    }
    Ok(zip.finish()?.into_inner())
}
