//! Doubts about whose work a hand-in is, or which of its files to mark.

use serde::{Deserialize, Serialize};

use crate::text::Text;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum HandInReason {
    SameId { id: String, count: usize },
    Empty,
    NoProgram { files: String },
    SeveralPrograms { chosen: String, others: String },
    Unreadable { why: Text },
    NotListed,
}

/// Why a file or an archive was refused.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Unreadable {
    System { name: String, detail: String },
    Link { name: String },
    NotText { name: String },
    ProgramTooLarge { name: String, limit_kb: u64 },
    Damaged { name: String, detail: String },
    Rar { name: String },
    TooDeep { name: String, limit: usize },
    TooMany { name: String, limit: usize },
    TooLarge { name: String, limit_mb: u64 },
}
