//! Slips of the pen: each has one evident reading, and the mended code is then judged, right or wrong.

use super::code::{code_of, owner};
use super::version::Version;
use crate::exam::Points;
use crate::marking::slip::SlipKind;
use crate::runner::editing::{Edit, Genre, Raised};
use crate::runner::protocol::{Ending, SyntaxError};
use crate::text::Result;

const MAX_SLIPS: usize = 3;
/// A file with more broken blocks than this is not a program with slips.
const MAX_BLOCKS: usize = 8;
const MAX_FAULTS: usize = 3;
/// Each reading is judged in full.
const MAX_READINGS: usize = 8;

/// Mends the blocks that do not parse.
pub fn syntax(mut version: Version) -> Result<Version> {
    let mut after_line = 0;
    for _ in 0..MAX_BLOCKS {
        let errors = version.bench.outline.errors.iter().filter(|it| it.line > after_line && it.needs_python.is_none());
        let Some(error) = errors.min_by_key(|error| error.line).cloned() else { break };
        after_line = error.line;
        version = best_reading(&version, &error)?.unwrap_or(version);
    }
    Ok(version)
}

/// Where a missing bracket fits in several places, the one with which the code works best.
fn best_reading<'a>(version: &Version<'a>, error: &SyntaxError) -> Result<Option<Version<'a>>> {
    let mut best: Option<(Points, Version)> = None;
    let readings = version.bench.session()?.syntax_mends(error.line)?;
    for edits in readings {
        let Some(mut mended) = version.with(&edits, SlipKind::Pen, 0)? else { continue };
        let question = payer(version, &mended, error);
        for (at, slip) in &mut mended.slips[version.slips.len()..] {
            (*at, slip.question) = (question, version.bench.paper.exam.questions[question].id.clone());
        }
        let total = mended.assessment.total();
        let is_right = !mended.assessment.judgements[question].has_lost();
        if mended.count(question, SlipKind::Pen) <= MAX_SLIPS && best.as_ref().is_none_or(|(most, _)| total > *most) {
            best = Some((total, mended));
        }
        if is_right {
            break;
        }
    }
    Ok(best.map(|(_, mended)| mended))
}

/// The question whose function the mend brings to light, as when `def` is misspelt, or else that of the broken
/// block. A block that is no question's goes to the question that was charged for it.
fn payer(before: &Version, after: &Version, error: &SyntaxError) -> usize {
    let order = before.bench.paper.exam.judging_order();
    let is_defined = |version: &Version, at: usize| version.reading().fit(at).is_some_and(|fit| fit.is_defined());
    let found = order.iter().find(|at| is_defined(after, **at) && !is_defined(before, **at)).copied();
    let charged = order.iter().rfind(|at| before.assessment.judgements[**at].has_lost()).copied();
    found.or_else(|| owner(after, error.function.as_deref())).or(charged).unwrap_or_default()
}

/// Mends the slips in one question's code that parse.
pub fn running(mut version: Version, question: usize) -> Result<Version> {
    while version.assessment.judgements[question].has_lost() && version.count(question, SlipKind::Pen) < MAX_SLIPS {
        match next_slip(&version, question)? {
            Some(mended) => version = mended,
            None => break,
        }
    }
    Ok(version)
}

fn next_slip<'a>(version: &Version<'a>, question: usize) -> Result<Option<Version<'a>>> {
    if version.assessment.judgements[question].round.trials.is_empty() {
        return Ok(None);
    }
    let faults = faults(version, question);
    let edits =
        version.bench.session()?.pen_mends(&code_of(version, question), &faults[..faults.len().min(MAX_FAULTS)])?;
    let start = Progress::of(version, question);
    let mut best: Option<(Progress, Version)> = None;
    for edit in edits.iter().take(MAX_READINGS) {
        let Some(mended) = version.with(std::slice::from_ref(edit), SlipKind::Pen, question)? else { continue };
        let progress = Progress::of(&mended, question);
        let is_a_slip = progress > start
            || (progress.points >= start.points && clears_a_fault(edit, &faults, &mended, question))
            || (edit.genre == Genre::Conversion && reads_further(version, &mended, question));
        if !is_a_slip || mended.bench.outline.errors.len() > version.bench.outline.errors.len() {
            continue;
        }
        if !mended.assessment.judgements[question].has_lost() {
            return Ok(Some(mended));
        }
        if best.as_ref().is_none_or(|(most, _)| progress > *most) {
            best = Some((progress, mended));
        }
    }
    Ok(best.map(|(_, mended)| mended))
}

/// A misspelt name is a slip even when another fault then stops the code as early. An edit that only the cases can
/// vouch for has lower odds.
fn clears_a_fault(edit: &Edit, before: &[Raised], mended: &Version, question: usize) -> bool {
    let left = faults(mended, question);
    edit.odds >= 1.0 && before.iter().any(|fault| left.iter().all(|other| other.message != fault.message))
}

/// Two missing `int()` are two slips, and mending the first only gets the program to the second.
fn reads_further(before: &Version, after: &Version, question: usize) -> bool {
    let stop = |version: &Version| {
        let first = version.assessment.judgements[question].round.trials.first()?;
        first.outcome.ending.raised("TypeError").then_some(first.outcome.taken)
    };
    stop(before).zip(stop(after)).is_some_and(|(before, after)| after > before)
}

/// The exceptions that the pupil's own lines raise on scored cases, each once.
fn faults(version: &Version, question: usize) -> Vec<Raised> {
    let judgement = &version.assessment.judgements[question];
    let mut found: Vec<Raised> = Vec::new();
    for trial in judgement.round.trials.iter().filter(|trial| !judgement.question.is_advice(trial.case)) {
        // A bare `except` in a handler may hide the slip.
        let hidden = trial.outcome.window.as_ref().and_then(|it| it.swallowed.as_ref()).filter(|_| !trial.answers());
        let ending = hidden.filter(|_| !trial.crashed()).unwrap_or(&trial.outcome.ending);
        if let Ending::Raised { exception, message, line: Some(line), in_substitute: false, .. } = ending
            && !found.iter().any(|known| (&known.exception, known.line) == (exception, *line))
        {
            found.push(Raised { exception: exception.clone(), message: message.clone(), line: *line });
        }
    }
    found
}

/// How far a question's code gets, in order of importance.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Progress {
    points: Points,
    right: usize,
}

impl Progress {
    fn of(version: &Version, question: usize) -> Self {
        let judgement = &version.assessment.judgements[question];
        Self {
            points: judgement.points(),
            right: judgement.round.trials.iter().filter(|trial| trial.answers()).count(),
        }
    }
}
