//! Words the doubts about a hand-in.

use crate::intake;
use crate::review::HandInReason;
use crate::text::{Text, t};

pub fn sentence(reason: &HandInReason) -> Text {
    match reason {
        HandInReason::SameId { id, count } => t!("review-same-id", id = id, count = count),
        HandInReason::AlikeNames { others } => t!("review-alike-names", others = others),
        HandInReason::Nameless { path } => t!("review-nameless", path = path),
        HandInReason::Empty => t!("review-empty"),
        HandInReason::NoProgram { files } => t!("review-no-program", files = files),
        HandInReason::SeveralPrograms { chosen, others } => t!("review-several", chosen = chosen, others = others),
        HandInReason::Unreadable(why) => intake::explain(why),
        HandInReason::NotListed => t!("review-not-listed"),
        HandInReason::SamePupil { name, others } => t!("review-same-pupil", name = name, others = others),
        HandInReason::Namesakes { listed } => t!("review-namesakes", listed = listed),
        HandInReason::NameGuessed { listed } => t!("review-name-guessed", listed = listed),
        HandInReason::NamedByLine { listed } => t!("review-named-by-line", listed = listed),
        HandInReason::NameContradicted { listed } => t!("review-name-contradicted", listed = listed),
    }
}
