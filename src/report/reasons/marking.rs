//! Words the doubts about a mark.

use crate::review::MarkingReason;
use crate::text::{Text, t};

pub fn sentence(reason: &MarkingReason) -> Text {
    match reason {
        MarkingReason::NoCode => t!("review-no-code"),
        MarkingReason::ProgramMissing { file } => t!("program-missing", file = file),
        MarkingReason::InProgram { file, reason } => t!("in-question", question = file, what = sentence(reason)),
        MarkingReason::SyntaxError { line } => t!("review-syntax", line = line),
        MarkingReason::NewerPython { line, version } => t!("review-newer-python", line = line, version = version),
        MarkingReason::Inline { name } => t!("review-inline", name = name),
        MarkingReason::OtherHeader { fault } => fault.clone(),
        MarkingReason::Wording { question } => t!("review-wording", question = question),
        MarkingReason::Order { question } => t!("review-order", question = question),
        MarkingReason::Decimals { question, count } => {
            t!("review-decimals", question = question, count = usize::from(*count))
        }
        MarkingReason::Chance { question } => t!("review-chance", question = question),
        MarkingReason::Slow { question } => t!("review-slow", question = question),
        MarkingReason::Talkative { question } => t!("review-talkative", question = question),
        MarkingReason::NoInterface => t!("review-no-interface"),
        MarkingReason::WindowNotJudged => t!("review-window-not-judged"),
        MarkingReason::Unfinished { question } => t!("review-unfinished", question = question),
        MarkingReason::AlwaysCrashes => t!("review-always-crashes"),
        MarkingReason::Unmatched { name } => t!("review-unmatched", name = name),
        MarkingReason::NotMarked { problem } => t!("review-not-marked", problem = problem),
        MarkingReason::GraderFault { problem } => problem.clone(),
        MarkingReason::FailsAfterResult { problem } => t!("review-after-result", problem = problem),
        MarkingReason::RightAsAWhole { questions } => t!("review-right-as-a-whole", questions = questions.join(", ")),
        MarkingReason::MissingModule { module } => t!("review-module", module = module),
    }
}
