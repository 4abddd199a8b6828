//! Judges what is particular to a graphical program. A handler is judged like any function. The interface
//! and the start-up are ruled on here, from one run in which the window is only opened.

mod interface;
mod start_up;

pub use start_up::loose_buttons;

use super::ruling::{Judgement, Ruling};
use crate::compare::{Form, Verdict};
use crate::exam::{Criterion, Points, View};
use crate::marking::reading::Reading;
use crate::text::t;

/// The ruling on a criterion of the interface or of the start-up.
pub fn rule<'a>(reading: Reading, criterion: &Criterion) -> Ruling<'a> {
    match (reading.conventions.window.as_deref(), criterion.view) {
        (None, _) => Ruling::default(),
        (Some(window), View::Widgets | View::Captions) => interface::rule(window, criterion),
        (Some(window), _) => start_up::rule(reading, window, criterion),
    }
}

/// A right message in a box instead of the window, or the reverse, costs a quarter of a point.
pub fn charge_misplaced_message(judgement: &mut Judgement) {
    let mut trials = judgement.round.trials.iter().filter(|trial| trial.verdict == Verdict::OtherForm(Form::Container));
    let found = trials.find_map(|trial| Some((trial, trial.case.expected.window.as_ref()?.messages.first()?)));
    let payer = judgement.question.criteria.iter().position(|criterion| criterion.backstop);
    if let Some(((_, message), at)) = found.zip(payer).filter(|_| !judgement.has_lost()) {
        let reason = Some(t!("lost-message-place", place = if message.in_box { "box" } else { "label" }));
        let partial = Points::from_quarters(judgement.question.criteria[at].points.quarters() - 1);
        judgement.rulings[at] = Ruling { partial, reason, ..Ruling::default() };
    }
}
