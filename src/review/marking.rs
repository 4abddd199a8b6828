//! Doubts about a mark: it rests on a guess, or on something that bareme could not do.

use serde::{Deserialize, Serialize};

use crate::text::Text;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum MarkingReason {
    NoCode,
    SyntaxError { line: usize },
    NewerPython { line: usize, version: String },
    Inline { name: String },
    OtherHeader { fault: Text },
    Wording { question: String },
    GraderFault { problem: Text },
    FailsAfterResult { problem: Text },
    RightAsAWhole { questions: Vec<String> },
    MissingModule { module: String },
}
