//! One request to the desk: the class that it is about, the language that it is answered in, and its files.

use std::convert::Infallible;
use std::sync::Arc;

use axum::extract::multipart::MultipartError;
use axum::extract::{FromRequestParts, Multipart};
use axum::http::request::Parts;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};

use super::work::{Desk, Upload};
use crate::exam::Exam;
use crate::text::{Result, Text, t};

const MAX_FILES: usize = 50_000;

pub struct Visit {
    pub desk: Arc<Desk>,
    /// Every route also exists under `class/KEY/`, so that a tab keeps to its own class. Without
    /// that, a route is about the class that was opened last.
    pub key: Option<String>,
    pub lang: crate::text::Lang,
    /// The path of the first page.
    pub root: String,
}

impl FromRequestParts<Arc<Desk>> for Visit {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, desk: &Arc<Desk>) -> Result<Self, Infallible> {
        let steps: Vec<_> = parts.uri.path().split('/').collect();
        let key = match steps[..] {
            [_, _token, "class", key, ..] => Some(key.to_owned()),
            _ => None,
        };
        let root = format!("/{}/", steps.get(1).unwrap_or(&""));
        Ok(Self { desk: Arc::clone(desk), key, lang: desk.language.of(&parts.headers), root })
    }
}

impl Visit {
    /// Does the work off the server's thread. A problem is answered as text, for the page to show.
    pub async fn answer<T: IntoResponse>(self, work: impl FnOnce(&Self) -> Result<T> + Send + 'static) -> Response {
        let fault = self.refusal(StatusCode::INTERNAL_SERVER_ERROR, &t!("desk-fault"));
        let done = tokio::task::spawn_blocking(move || match work(&self) {
            Ok(response) => response.into_response(),
            Err(problem) => self.refusal(StatusCode::UNPROCESSABLE_ENTITY, &problem),
        });
        done.await.unwrap_or(fault)
    }

    pub fn refusal(&self, status: StatusCode, problem: &Text) -> Response {
        (status, problem.of(self.lang).to_owned()).into_response()
    }

    /// The files of a form, each with its path.
    pub async fn receive(
        &self,
        headers: &HeaderMap,
        mut form: Multipart,
        limit_mb: usize,
    ) -> Result<Upload, Box<Response>> {
        let too_large = || {
            let problem = t!("desk-too-large", limit = limit_mb, files = MAX_FILES);
            Box::new(self.refusal(StatusCode::PAYLOAD_TOO_LARGE, &problem))
        };
        let declared = headers.get(header::CONTENT_LENGTH).and_then(|it| it.to_str().ok()?.parse::<u64>().ok());
        if declared.is_some_and(|length| length > (limit_mb as u64) << 20) {
            return Err(too_large());
        }
        let refused = |error: MultipartError| match error.status() {
            StatusCode::PAYLOAD_TOO_LARGE => too_large(),
            status => Box::new(self.refusal(status, &t!("desk-upload-broken"))),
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

    /// The exam of the class in the address, or else the desk's.
    pub fn exam(&self) -> Result<Exam> {
        let Some(key) = &self.key else { return self.desk.current_exam() };
        let folder = self.desk.state().classes.folder(Some(key))?;
        self.desk.exam_of(&folder, &folder.outline().ok_or_else(|| t!("desk-no-class"))?)
    }
}
