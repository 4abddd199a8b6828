//! Why a teacher should look at a pupil's work. Reasons are data here, and worded in `report/reasons/`.

mod hand_in;
mod marking;

use serde::{Deserialize, Serialize};

pub use hand_in::{HandInReason, Unreadable};
pub use marking::MarkingReason;

use crate::text::Text;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    HandIn(HandInReason),
    Marking(MarkingReason),
    /// The hand-in has changed since the teacher changed this question's points.
    StaleOverride {
        question: String,
    },
    /// A sentence from a `marking.json` of format 1, which stored no kind.
    #[serde(untagged)]
    Worded(Text),
}

impl Reason {
    /// The name that the JSON gives it, which is a contract.
    pub fn id(&self) -> &'static str {
        match self {
            Self::HandIn(reason) => reason.into(),
            Self::Marking(reason) => reason.into(),
            Self::StaleOverride { .. } => "stale-override",
            Self::Worded(_) => "other",
        }
    }
}
