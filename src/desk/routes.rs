//! The desk's addresses. No route reads a file by a name from the request: downloads are made
//! from the open class.

use std::convert::Infallible;
use std::sync::Arc;

use axum::extract::{DefaultBodyLimit, FromRequestParts, Multipart, Path, Query, State};
use axum::http::request::Parts;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{Html, IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use axum::{Json, Router, middleware};
use serde::Deserialize;
use serde_json::json;

use super::classes::Typed;
use super::dropped::Intent;
use super::guard::{self, Guard};
use super::work::{Desk, Upload};
use super::{downloads, explore, pages};
use crate::text::{Lang, Result, t};

const MAX_CLASS_MB: usize = 256;
const MAX_REQUEST_MB: usize = 2;
const MAX_FILES: usize = 50_000;

type Shared = State<Arc<Desk>>;

/// The class that a page is about. Every route also exists under `class/KEY/`, so that a tab keeps
/// to its own class. Without that, a route is about the class that was opened last.
struct Key(Option<String>);

impl<S: Sync> FromRequestParts<S> for Key {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Infallible> {
        Ok(Self(match parts.uri.path().split('/').collect::<Vec<_>>()[..] {
            [_, _token, "class", key, ..] => Some(key.to_owned()),
            _ => None,
        }))
    }
}

pub fn router(desk: Arc<Desk>, guard: Guard) -> Router {
    let home = format!("/{}/", guard.token);
    routes(&home)
        .merge(routes(&format!("{home}class/{{key}}/")))
        .route(&format!("/{}", guard.token), get(async move || Redirect::to(&home)))
        .layer(DefaultBodyLimit::max(MAX_REQUEST_MB << 20))
        .layer(middleware::from_fn_with_state(guard.clone(), guard::check))
        .with_state(desk)
}

fn routes(base: &str) -> Router<Arc<Desk>> {
    let at = |path: &str| format!("{base}{path}");
    Router::new()
        .route(&at(""), get(home))
        .route(&at("review"), get(review))
        .route(&at("check"), get(|State(desk): Shared| answer(desk, |desk| Ok(Html(pages::check(desk))))).post(check))
        .route(&at("explore"), get(|State(desk): Shared| answer(desk, |desk| Ok(Html(pages::explore(desk))))))
        .route(&at("mark"), post(mark).layer(DefaultBodyLimit::max(MAX_CLASS_MB << 20)))
        .route(&at("progress"), get(|State(desk): Shared| answer(desk, |desk| Ok(Json(desk.state().progress.clone())))))
        .route(&at("open"), post(open))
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

async fn home(State(desk): Shared, Key(key): Key) -> Response {
    answer(desk, move |desk| Ok(Html(pages::mark(desk, key.as_deref())))).await
}

async fn open(State(desk): Shared, Json(path): Json<String>) -> Response {
    answer(desk, move |desk| desk.open(path.trim().trim_matches('"').as_ref()).map(Json)).await
}

#[derive(Deserialize)]
struct Dropped {
    #[serde(default, rename = "as")]
    intent: Intent,
}

async fn mark(
    State(desk): Shared,
    Key(key): Key,
    Query(dropped): Query<Dropped>,
    headers: HeaderMap,
    form: Multipart,
) -> Response {
    let files = match receive(&desk, &headers, form, MAX_CLASS_MB).await {
        Ok(files) => files,
        Err(refusal) => return *refusal,
    };
    answer(desk, move |desk| {
        Ok(match desk.mark_upload(&files, key.as_deref(), dropped.intent)? {
            Some(question) => Json(json!({"question": question.of(desk.state().lang)})),
            None => Json(json!({})),
        })
    })
    .await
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

async fn review(State(desk): Shared, Key(key): Key, Query(asked): Query<Reviewed>) -> Response {
    answer(desk, move |desk| Ok(Html(pages::review(desk, key.as_deref(), asked.pupil.as_deref())))).await
}

async fn change(State(desk): Shared, Key(key): Key, Json(typed): Json<Typed>) -> Response {
    answer(desk, move |desk| {
        let mut state = desk.state();
        let lang = state.lang;
        state.classes.change(key.as_deref(), typed, lang).map(Json)
    })
    .await
}

#[derive(Deserialize)]
struct Download {
    name: String,
}

async fn download(State(desk): Shared, Key(key): Key, Path(Download { name }): Path<Download>) -> Response {
    answer(desk, move |desk| {
        let mut state = desk.state();
        let lang = state.lang;
        let Some(bytes) = downloads::make(&name, state.classes.current(key.as_deref())?, lang)? else {
            return Ok(StatusCode::NOT_FOUND.into_response());
        };
        Ok(([(header::CONTENT_DISPOSITION, format!("attachment; filename=\"{name}\""))], bytes).into_response())
    })
    .await
}
