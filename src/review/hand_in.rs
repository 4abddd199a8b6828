//! Doubts about whose work a hand-in is, or which of its files to mark.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum HandInReason {
    SameId {
        id: String,
        count: usize,
    },
    /// The ids or the names differ only by case, by order or by a word such as `copy`.
    AlikeNames {
        others: String,
    },
    /// Nothing in its path names a pupil.
    Nameless {
        path: String,
    },
    Empty,
    NoProgram {
        files: String,
    },
    SeveralPrograms {
        chosen: String,
        others: String,
    },
    Unreadable(Unreadable),
    NotListed,
    /// Other hand-ins match the same line of the roster.
    SamePupil {
        name: String,
        others: String,
    },
    /// Several lines of the roster fit.
    Namesakes {
        listed: String,
    },
    NameGuessed {
        listed: String,
    },
    NamedByLine {
        listed: String,
    },
    /// The roster gives its id to someone of another name.
    NameContradicted {
        listed: String,
    },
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
