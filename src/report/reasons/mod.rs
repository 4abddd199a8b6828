//! Words the reasons for review.

mod hand_in;
mod marking;

use crate::review::Reason;
use crate::text::{Text, t};

pub fn sentence(reason: &Reason) -> Text {
    match reason {
        Reason::HandIn(reason) => hand_in::sentence(reason),
        Reason::Marking(reason) => marking::sentence(reason),
        Reason::StaleOverride { question } => t!("review-stale-override", question = question),
        Reason::Worded(text) => text.clone(),
    }
}
