//! Turns runs into points: criteria, follow-through, and the backstop that keeps a wrong program from full marks.

mod calls;
mod chance;
mod forbidden;
mod question;
mod round;
mod ruling;
mod set_up;
mod supplied;
mod window;

pub use calls::missing_calls;
pub use forbidden::forbidden_in;
pub use question::judge;
pub use ruling::{Judgement, Ruling};
pub use window::{loose_buttons, shows_a_bare_result};

use super::bench::Bench;
use super::conventions::{Conventions, Delivery, RecordKeys};
use super::learn;
use super::paper::{Paper, once_it_succeeds};
use super::reading::Reading;
use super::trial::{Help, smallest};
use crate::exam::{Points, Question, Subject, View};
use crate::submission::Submission;
use crate::text::{Result, t};

/// A whole program, read and judged.
#[derive(Clone)]
pub struct Assessment<'a> {
    pub conventions: Conventions,
    /// By question.
    pub judgements: Vec<Judgement<'a>>,
}

impl Assessment<'_> {
    pub fn total(&self) -> Points {
        self.judgements.iter().map(Judgement::points).sum()
    }
}

pub fn assess<'a>(bench: &Bench<'a>) -> Result<Assessment<'a>> {
    let mut assessment = assess_whole(bench)?;
    supplied::discount(&mut assessment.judgements, supplied_points(bench.paper)?);
    Ok(assessment)
}

/// What the files that the subject supplies would earn as they are, by question and by criterion.
pub fn supplied_points<'a>(paper: &'a Paper<'a>) -> Result<&'a [Vec<Points>]> {
    let exam = paper.exam;
    if exam.supplied.is_empty() {
        return Ok(&[]);
    }
    let points = once_it_succeeds(&paper.supplied, || {
        let (file, source) = exam.supplied_program().map_or(("", "pass\n"), |source| (&exam.file, source));
        let Assessment { judgements, .. } =
            assess_whole(&Bench::open(paper, &Submission::of("", file, source.into()))?)?;
        Ok(judgements
            .iter()
            .map(|it| it.each().map(|(criterion, ruling)| ruling.points(criterion)).collect())
            .collect())
    });
    points.map(Vec::as_slice)
}

/// Learning and judging alternate, since a function that proves wrong is substituted in all that follows.
fn assess_whole<'a>(bench: &Bench<'a>) -> Result<Assessment<'a>> {
    let exam = bench.paper.exam;
    let mut plain = Conventions::plain(exam, &bench.source);
    plain.record_keys = RecordKeys::guess(exam, bench.paper.cases, &bench.source);
    let probed = learn::probe(bench, learn::window(bench, plain)?)?;
    let mut conventions = learn::habit(bench, &probed)?;
    let mut judgements: Vec<_> = exam.questions.iter().map(Judgement::unjudged).collect();
    for at in exam.judging_order() {
        conventions = learn::retries(bench, learn::fit(bench, &conventions, at)?, at)?;
        judgements[at] = judge(Reading::new(bench, &conventions), at, &judgements)?;
        if let Some(better) = set_up::better_prepared(Reading::new(bench, &conventions), at, &judgements)? {
            (conventions, judgements[at]) = better;
        }
        if let Some(callee) = culprit(Reading::new(bench, &conventions), at, &mut judgements)? {
            conventions = learn::retries(bench, conventions.with_weak(callee), at)?;
            judgements[at] = judge(Reading::new(bench, &conventions), at, &judgements)?;
        }
        let unaided = judgements[at].round.trials.iter().filter(|trial| trial.help.questions.is_empty());
        let written = unaided.map(|trial| (&trial.case.expected.files, &trial.produced.files));
        conventions.record_keys = conventions.record_keys.seen_in(written);
        conventions = conventions.without_spare_room(at).unwrap_or(conventions);
        if is_weak(Reading::new(bench, &conventions), at, &judgements[at]) {
            conventions = learn::probe(bench, conventions.with_weak(at))?;
        }
    }
    for (at, judgement) in judgements.iter_mut().enumerate() {
        rule_on_the_text(Reading::new(bench, &conventions), at, judgement)?;
    }
    charge_a_refused_file(bench, &mut judgements);
    Ok(Assessment { conventions, judgements })
}

/// A syntax error in a block that no question judges still keeps Python from running the file.
fn charge_a_refused_file(bench: &Bench, judgements: &mut [Judgement]) {
    let error = bench.outline.errors.iter().find(|error| error.needs_python.is_none());
    let last = bench.paper.exam.judging_order().into_iter().rfind(|at| judgements[*at].scored().next().is_some());
    if let Some((error, last)) = error.zip(last).filter(|_| !judgements.iter().any(Judgement::has_lost)) {
        judgements[last].charge_backstop(None, Some(t!("lost-unparsed", line = error.line)));
    }
}

/// Whether a function's callers should get a substitute.
fn is_weak(reading: Reading, question: usize, judgement: &Judgement) -> bool {
    match reading.exam.questions[question].subject {
        // What follows from random values can only be checked on the reference's.
        Subject::Function(_) if !judgement.question.draws.is_empty() => true,
        Subject::Function(_) => {
            // Its callers look in the global, where a substitute would leave nothing.
            let is_in_global = reading.fit(question).is_some_and(|fit| matches!(fit.delivery, Delivery::InGlobal(_)));
            judgement.has_lost() || (judgement.header_fault(reading).is_some() && !is_in_global)
        }
        Subject::Program | Subject::File | Subject::Manual => false,
        Subject::Interface | Subject::StartUp | Subject::Handler(_) => false,
    }
}

/// When one right function in place of a seemingly right one mends what a caller lost, the slip is in that function,
/// which pays instead.
fn culprit<'a>(reading: Reading<'_, 'a>, question: usize, judgements: &mut [Judgement<'a>]) -> Result<Option<usize>> {
    let on_results = judgements[question].scored().filter(|(it, ruling)| !it.view.is_about_input() && !ruling.is_gated);
    let failure = smallest(on_results.filter_map(|(_, ruling)| ruling.failure.as_ref())).cloned();
    let Some(failure) = failure.filter(|trial| !trial.answers()) else { return Ok(None) };
    for callee in reading.callees(question).into_iter().filter(|at| !failure.help.questions.contains(at)) {
        // Such a case would pass with any substitute, since it would then be run.
        let name = reading.fit(callee).map_or("", |fit| &fit.binding.name);
        if failure.is_untried() && !reading.bench.session()?.is_costly(name) {
            continue;
        }
        let suspecting = reading.conventions.with_weak(callee);
        let suspecting = Reading::new(reading.bench, &suspecting);
        if suspecting.try_case(question, &suspecting.full_help(question), failure.case)?.answers() {
            let reason = t!("lost-in-use", question = reading.exam.questions[question].id);
            judgements[callee].charge_backstop(Some(failure), Some(reason));
            return Ok(Some(callee));
        }
    }
    Ok(None)
}

/// Rules on the criteria that need no case.
fn rule_on_the_text(reading: Reading, question: usize, judgement: &mut Judgement) -> Result<()> {
    for (at, criterion) in reading.exam.questions[question].criteria.iter().enumerate() {
        let fault = match criterion.view {
            View::File => (!reading.bench.has_its_name).then(|| t!("lost-file-name", name = reading.exam.file)),
            View::Header => judgement.header_fault(reading),
            View::Allowed => forbidden_in(reading, question).into_iter().next(),
            View::Calls => calls::fault(reading, question, judgement)?,
            _ => continue,
        };
        judgement.rulings[at] = Ruling { earned: fault.is_none(), reason: fault, ..Ruling::default() };
    }
    Ok(())
}

/// Whether the program, with no substitute, is right on every scored case.
pub fn is_right_as_a_whole(reading: Reading) -> Result<bool> {
    let questions = reading.exam.questions.iter().enumerate();
    let wholes: Vec<_> = questions.filter(|(_, it)| it.is_program() || it.handler().is_some()).collect();
    for (at, question) in &wholes {
        if reading.why_not_run(*at).is_some() || !is_right_alone(reading, *at, question)? {
            return Ok(false);
        }
    }
    Ok(!wholes.is_empty())
}

fn is_right_alone(reading: Reading, at: usize, program: &Question) -> Result<bool> {
    let scored: Vec<_> = reading.paper.cases[at].iter().filter(|case| !program.is_advice(case)).collect();
    // The samples go first, since they are cheap and usually settle it.
    for cases in [&reading.paper.samples[at], &scored] {
        if !reading.try_cases(at, &Help::default(), cases)?.iter().all(|trial| trial.answers()) {
            return Ok(false);
        }
    }
    Ok(true)
}
