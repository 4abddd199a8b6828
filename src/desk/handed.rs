//! The files of a hand-in, opened from the copy that the results folder keeps.

use std::sync::Arc;

use axum::http::header;
use axum::response::{IntoResponse, Response};
use serde::Serialize;

use super::downloads::{attachment, encoded};
use crate::files;
use crate::marking::Mark;
use crate::results::Opened;
use crate::submission::Submission;
use crate::text::{Result, t};

/// A browser's PDF viewer is an embedded object, which the pages' own policy forbids. No script runs.
const POLICY: &str =
    "default-src 'none'; object-src 'self'; img-src 'self'; style-src 'unsafe-inline'; frame-ancestors 'self'";

#[derive(Serialize)]
pub struct Listed {
    path: String,
    /// `None` for a file that was too large to keep.
    address: Option<String>,
}

fn kept(opened: &Opened, id: &str) -> Result<Option<Submission>> {
    Ok(opened.folder.kept(opened.class.origin.as_ref(), |it| it == id)?.pop())
}

fn contents(submission: &Submission) -> impl Iterator<Item = (&String, &Arc<[u8]>)> {
    let program = submission.program.iter().map(|it| (&it.path, &it.bytes));
    program.chain(submission.others.iter().map(|it| (&it.path, &it.bytes)))
}

/// Empty when the folder has no copy that can be read: the mark and its source are still shown.
pub fn list(opened: &Opened, mark: &Mark) -> Vec<Listed> {
    let Ok(Some(submission)) = kept(opened, &mark.id) else { return Vec::new() };
    let address = |path: &str| format!("file?pupil={}&path={}", encoded(&mark.id), encoded(path));
    let whole = contents(&submission).map(|(path, _)| Listed { path: path.clone(), address: Some(address(path)) });
    whole.chain(submission.unkept.iter().map(|it| Listed { path: it.path.clone(), address: None })).collect()
}

/// A PDF or a picture is shown as it is, and any text as plain text, so that a pupil's HTML is never a page
/// of the desk. The rest is downloaded.
pub fn open(opened: &Opened, id: &str, path: &str) -> Result<Response> {
    let submission = kept(opened, id)?.ok_or_else(|| t!("results-no-hand-ins"))?;
    let (_, bytes) = contents(&submission).find(|it| it.0 == path).ok_or_else(|| t!("file-missing", path = path))?;
    let name = path.rsplit('/').next().unwrap_or(path);
    let (kind, body) = match name.rsplit_once('.').unwrap_or_default().1.to_lowercase().as_str() {
        "pdf" => ("application/pdf", bytes.to_vec()),
        "png" => ("image/png", bytes.to_vec()),
        "jpg" | "jpeg" => ("image/jpeg", bytes.to_vec()),
        "gif" => ("image/gif", bytes.to_vec()),
        "webp" => ("image/webp", bytes.to_vec()),
        _ => match files::decode(bytes) {
            text if text.contains('\0') => return Ok(attachment(&format!("{id} - {name}"), bytes.to_vec())),
            text => ("text/plain; charset=utf-8", text.into_bytes()),
        },
    };
    Ok(([(header::CONTENT_TYPE, kind), (header::CONTENT_SECURITY_POLICY, POLICY)], body).into_response())
}
