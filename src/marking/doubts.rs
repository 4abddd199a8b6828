//! The reasons why a teacher should look at a mark.

use super::conventions::Naming;
use super::judge::{Judgement, is_right_as_a_whole, shows_a_bare_result};
use super::reading::Reading;
use super::trial::Trial;
use crate::compare::Doubt;
use crate::exam::{Header, Points, Subject};
use crate::review::MarkingReason;
use crate::runner::protocol::Ending;
use crate::runner::window::Source;
use crate::text::Result;

pub fn doubts(reading: Reading, judgements: &[Judgement]) -> Result<Vec<MarkingReason>> {
    let mut reasons = Vec::new();
    for error in &reading.bench.outline.errors {
        reasons.push(match error.needs_python.clone() {
            Some(version) => MarkingReason::NewerPython { line: error.line, version },
            None => MarkingReason::SyntaxError { line: error.line },
        });
    }
    for (at, judgement) in judgements.iter().enumerate() {
        match &judgement.question.subject {
            Subject::Function(header) => reasons.extend(about_the_function(reading, at, header, judgements)),
            Subject::Program => reasons.extend(fails_after_its_result(reading, judgement)),
            Subject::File | Subject::Manual | Subject::Interface | Subject::StartUp | Subject::Handler(_) => {}
        }
        reasons.extend(about_the_failures(reading, judgement));
    }
    reasons.extend(about_the_window(reading));
    if always_crashes(judgements) {
        reasons.push(MarkingReason::AlwaysCrashes);
    }
    // What a missing `import *` would have given is unknown, so it matters only if points were lost.
    let is_full = judgements.iter().map(Judgement::points).sum::<Points>() == reading.exam.automatic_points();
    let missing = reading.bench.missing_modules().into_iter().filter(|(_, by_star)| !by_star || !is_full);
    reasons.extend(missing.map(|(module, _)| MarkingReason::MissingModule { module }));

    let failing = judgements.iter().enumerate().filter(|(at, judgement)| {
        judgement.question.header().is_some() && judgement.has_lost() && reading.why_not_run(*at).is_none()
    });
    let questions: Vec<_> = failing.map(|(_, judgement)| judgement.question.id.clone()).collect();
    if !questions.is_empty() && is_right_as_a_whole(reading)? {
        reasons.push(MarkingReason::RightAsAWhole { questions });
    }
    Ok(reasons)
}

fn about_the_window(reading: Reading) -> Option<MarkingReason> {
    let names = &reading.bench.outline.main.names;
    match reading.conventions.window.as_deref().map(|window| window.start.source) {
        None => (names.contains_key("QApplication") || names.contains_key("loadUi"))
            .then_some(MarkingReason::WindowNotJudged),
        Some(Source::Improvised) => Some(MarkingReason::NoInterface),
        Some(Source::Program | Source::OtherFile | Source::NotLoaded) => None,
    }
}

fn about_the_function(reading: Reading, at: usize, header: &Header, judgements: &[Judgement]) -> Option<MarkingReason> {
    let name = header.name.clone();
    let program = judgements.iter().find(|it| it.question.is_program() || it.question.handler().is_some());
    let program_works = program.is_some_and(|it| it.points().quarters() * 2 > it.question.points.quarters());
    match reading.fit(at) {
        Some(fit) if fit.naming == Naming::Undefined => None,
        Some(fit) => fit.header_fault(&reading.exam.questions[at]).map(|fault| MarkingReason::OtherHeader { fault }),
        None if program_works => Some(MarkingReason::Inline { name }),
        None => has_unjudged_code(reading).then_some(MarkingReason::Unmatched { name }),
    }
}

/// Code that earns nothing under any question: a function that none of them uses, or a program with no function of
/// the subject's at all, such as a class or a flat script.
fn has_unjudged_code(reading: Reading) -> bool {
    let outline = &reading.bench.outline;
    let is_judged = |name: &String| {
        reading.conventions.fits().any(|fit| fit.function.name == *name || fit.function.block.reaches.contains(name))
    };
    // A function that only reads a value is the main program's usual helper.
    let mut unjudged =
        outline.functions.iter().filter(|it| !is_judged(&it.name) && !it.block.names.contains_key("input"));
    reading.conventions.fits().next().is_none() || unjudged.next().is_some()
}

fn fails_after_its_result(reading: Reading, judgement: &Judgement) -> Option<MarkingReason> {
    let ending = &judgement.round.trials.first().filter(|trial| trial.answers())?.outcome.ending;
    let problem = ending.describe(&reading.exam.limits).filter(|_| !matches!(ending, Ending::OutOfInput { .. }))?;
    Some(MarkingReason::FailsAfterResult { problem })
}

fn about_the_failures(reading: Reading, judgement: &Judgement) -> Vec<MarkingReason> {
    let (trials, question) = (&judgement.round.trials, judgement.question.id.clone());
    let fault = trials.iter().map(|trial| &trial.outcome.ending).find(|it| matches!(it, Ending::Fault { .. }));
    let fault = fault.and_then(|ending| ending.describe(&reading.exam.limits));
    let mut reasons = Vec::from_iter(fault.map(|problem| MarkingReason::GraderFault { problem }));
    let wrong: Vec<_> = trials.iter().filter(|trial| trial.case.refused.is_empty() && !trial.answers()).collect();
    if !judgement.has_lost() {
        return reasons;
    }
    if wrong.is_empty() {
        // It may be paying for the case of a caller.
        let charged: Vec<_> = judgement.scored().filter_map(|(_, ruling)| ruling.failure.as_ref()).collect();
        reasons.extend(only_past_a_limit(&charged, &question));
        return reasons;
    }
    let is_drawing = |at: &usize| !reading.exam.questions[*at].draws.is_empty();
    let is_down_to_chance = |trial: &&Trial| {
        let has_known_draws = is_drawing(&trial.question) || trial.help.questions.iter().any(is_drawing);
        trial.case.expected.by_chance && trial.has_a_result() && !trial.crashed() && !has_known_draws
    };
    if wrong.iter().any(is_down_to_chance) {
        reasons.push(MarkingReason::Chance { question: question.clone() });
    }
    reasons.extend(match shared_doubt(reading, &wrong) {
        Some(Doubt::Wording) => Some(MarkingReason::Wording { question }),
        Some(Doubt::Order) => Some(MarkingReason::Order { question }),
        Some(Doubt::Decimals(count)) => Some(MarkingReason::Decimals { question, count }),
        None => only_past_a_limit(&wrong, &question).or_else(|| {
            let is_unfinished = wrong.iter().any(|trial| trial.outcome.ending.is_unfinished());
            is_unfinished.then_some(MarkingReason::Unfinished { question })
        }),
    });
    reasons
}

/// If every one of some failing trials might have ended well with more room.
fn only_past_a_limit(failing: &[&Trial], question: &str) -> Option<MarkingReason> {
    if failing.is_empty() || !failing.iter().all(|trial| trial.may_be_slow() || trial.may_be_talkative()) {
        return None;
    }
    let question = question.to_owned();
    Some(match failing.iter().any(|trial| trial.may_be_talkative()) {
        true => MarkingReason::Talkative { question },
        false => MarkingReason::Slow { question },
    })
}

/// The leniency that would make every wrong trial right.
fn shared_doubt(reading: Reading, wrong: &[&Trial]) -> Option<Doubt> {
    let mut shared: Option<Doubt> = None;
    for trial in wrong {
        let key = &reading.paper.keys[trial.question];
        let is_an_answer = trial.has_a_result() && trial.case.raises.is_none() && !shows_a_bare_result(reading, trial);
        let doubt = is_an_answer.then(|| key.doubt(trial.case, &trial.produced))??;
        shared = Some(match (shared.unwrap_or(doubt), doubt) {
            (Doubt::Decimals(fewest), Doubt::Decimals(count)) => Doubt::Decimals(fewest.min(count)),
            (first, _) if first == doubt => doubt,
            _ => return None,
        });
    }
    shared
}

/// The main program, or all that was run, never gets to a result.
fn always_crashes(judgements: &[Judgement]) -> bool {
    let crashes = |judgement: &Judgement| {
        let is_raised = |trial: &Trial| matches!(trial.outcome.ending, Ending::Raised { .. } | Ending::Died { .. });
        judgement.round.trials.iter().all(|trial| is_raised(trial) && !trial.answers())
    };
    let run: Vec<_> = judgements.iter().filter(|judgement| !judgement.round.trials.is_empty()).collect();
    (!run.is_empty() && run.iter().all(|it| crashes(it)))
        || run.iter().any(|it| it.question.is_program() && crashes(it))
}
