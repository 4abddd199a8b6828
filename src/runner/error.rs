//! Why a program could not be opened. A syntax error is not among the reasons: it is part of the outline.

use crate::text::{Text, t};

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    /// Python cannot start a worker, so no other program will fare better.
    #[error("{}", .0.en)]
    NoWorker(Text),
    /// This program alone could not be read in the time or the memory allowed. That says nothing of its worth.
    #[error("the program could not be loaded ({detail})")]
    NotLoaded { detail: String },
}

impl From<OpenError> for Text {
    fn from(error: OpenError) -> Self {
        match error {
            OpenError::NoWorker(text) => text,
            OpenError::NotLoaded { detail } => t!("program-not-loaded", detail = detail),
        }
    }
}
