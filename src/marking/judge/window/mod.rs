//! Judges what is particular to a graphical program. A handler is judged like any function. The interface
//! and the start-up are ruled on here, from one run in which the window is only opened.

mod interface;
mod start_up;

pub use start_up::loose_buttons;

use super::round::{Check, Round};
use super::ruling::{Judgement, Ruling};
use crate::compare::{Form, Verdict};
use crate::exam::window::{REFUSAL, Wordings};
use crate::exam::{Criterion, Points, View};
use crate::marking::reading::Reading;
use crate::marking::share::share;
use crate::marking::trial::Trial;
use crate::text::{Text, t};

/// The ruling on a criterion of the interface or of the start-up.
pub fn rule<'a>(reading: Reading, criterion: &Criterion) -> Ruling<'a> {
    match (reading.conventions.window.as_deref(), criterion.view) {
        (None, _) => Ruling::default(),
        (Some(window), View::Widgets | View::Captions) => interface::rule(window, criterion),
        (Some(window), _) => start_up::rule(reading, window, criterion),
    }
}

/// A handler that reads what another button stored is not charged for a file that this button is known to get wrong,
/// provided that it shows its work on some other scenario.
pub fn excuse_wrong_files(round: &mut Round, others: &[Judgement]) {
    let works = |(trial, failed): (&Trial, &bool)| !failed && !trial.case.is(REFUSAL);
    if !round.trials.iter().zip(&round.failed).any(works) {
        return;
    }
    for (at, trial) in round.trials.iter().enumerate().filter(|(at, _)| round.failed[*at]) {
        let spoils_it = |earlier: &Trial| {
            let clicks = &earlier.case.clicks;
            let leads_to_it = !clicks.is_empty() && trial.case.clicks.starts_with(clicks);
            earlier.question != trial.question && leads_to_it && !earlier.shows(View::Files)
        };
        round.excused[at] |= others.iter().flat_map(|other| &other.round.trials).any(spoils_it);
    }
}

/// A result that is shown where a refusal is due is no refusal in other words.
pub fn shows_a_bare_result(reading: Reading, trial: &Trial) -> bool {
    let Some(seen) = trial.produced.window.as_ref().filter(|_| trial.case.is(REFUSAL)) else { return false };
    let wordings = Wordings::of(&reading.bench.source);
    !seen.said.iter().any(|said| wordings.are_in(&said.text))
}

/// A handler that does the right thing and says so in words of its own keeps half of what those cases are worth.
pub fn credit_own_words(reading: Reading, judgement: &mut Judgement) {
    if judgement.question.handler().is_none() || !judgement.round.responds {
        return;
    }
    for (at, criterion) in judgement.question.criteria.iter().enumerate() {
        let (checks, ruling) = (judgement.round.checks(at), &mut judgement.rulings[at]);
        let is_reworded = |check: &&Check| {
            let Trial { question, case, produced, .. } = check.trial;
            !check.passed
                && reading.paper.keys[*question].is_right_in_any_words(criterion.view, case, produced)
                && !shows_a_bare_result(reading, check.trial)
        };
        let reworded = checks.iter().filter(is_reworded).count();
        if reworded == 0 || !criterion.shares || ruling.failure.is_none() || ruling.is_gated {
            continue;
        }
        let passed = checks.iter().filter(|check| check.passed).count() + reworded;
        let cases: Vec<_> = checks.iter().map(|check| check.trial.case).collect();
        let free = reading.paper.free_passes(checks[0].trial.question, &cases);
        let if_free = share(criterion.points, passed, checks.len(), free);
        let halfway = Points::from_quarters((ruling.partial.quarters() + if_free.quarters()) / 2);
        if halfway > ruling.partial {
            let said: Vec<_> =
                ruling.reason.take().into_iter().chain([t!("lost-own-words", count = reworded)]).collect();
            (ruling.partial, ruling.reason) = (halfway, Some(Text::join(&said, " ")));
        }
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
