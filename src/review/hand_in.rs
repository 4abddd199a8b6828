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
