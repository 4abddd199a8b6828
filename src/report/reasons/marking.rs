//! Words the doubts about a mark.

use crate::review::MarkingReason;
use crate::text::{Text, t};

pub fn sentence(reason: &MarkingReason) -> Text {
    match reason {
        MarkingReason::NoCode => t!("review-no-code"),
        MarkingReason::SyntaxError { line } => t!("review-syntax", line = line),
        MarkingReason::NewerPython { line, version } => t!("review-newer-python", line = line, version = version),
        MarkingReason::Inline { name } => t!("review-inline", name = name),
        MarkingReason::OtherHeader { fault } => fault.clone(),
        MarkingReason::Wording { question } => t!("review-wording", question = question),
        MarkingReason::GraderFault { problem } => problem.clone(),
        MarkingReason::FailsAfterResult { problem } => t!("review-after-result", problem = problem),
        MarkingReason::RightAsAWhole { questions } => t!("review-right-as-a-whole", questions = questions.join(", ")),
        MarkingReason::MissingModule { module } => t!("review-module", module = module),
    }
}
