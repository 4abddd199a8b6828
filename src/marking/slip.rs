//! A slip that was mended, as a mark keeps it.

use serde::{Deserialize, Serialize};

use crate::runner::editing::Genre;

#[derive(Clone, Serialize, Deserialize)]
pub struct Slip {
    pub question: String,
    /// In the program as handed in.
    pub line: usize,
    pub kind: SlipKind,
    /// `None` in a self-test, which shows where to look and not what to write.
    pub fix: Option<Fix>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SlipKind {
    Pen,
    Logic,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Fix {
    pub genre: Genre,
    /// The lines that are taken out, and those that are put in.
    pub before: Vec<String>,
    pub after: Vec<String>,
}
