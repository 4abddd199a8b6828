//! Words the doubts about a hand-in.

use crate::review::HandInReason;
use crate::text::{Text, t};

pub fn sentence(reason: &HandInReason) -> Text {
    match reason {
        HandInReason::SameId { id, count } => t!("review-same-id", id = id, count = count),
        HandInReason::Empty => t!("review-empty"),
        HandInReason::NoProgram { files } => t!("review-no-program", files = files),
        HandInReason::SeveralPrograms { chosen, others } => t!("review-several", chosen = chosen, others = others),
        HandInReason::Unreadable { why } => why.clone(),
        HandInReason::NotListed => t!("review-not-listed"),
    }
}
