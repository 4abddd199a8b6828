//! Lays a run out for a reader: what went in, what was expected, and what came out. All of it is true of the
//! pupil's own program.

mod exception;
mod frames;
mod inputs;
mod pattern;
mod shrink;
mod window;

use std::sync::Mutex;

pub use pattern::common_trait;
pub use window::pictures;

use super::control::{Control, control};
use super::mark::Failure;
use super::reading::Reading;
use super::trial::{Help, Trial};
use crate::compare::clipped;
use crate::exam::Case;
use crate::oracle::Computer;
use crate::runner::protocol::{Batch, Ending, Limit};
use crate::text::{Result, Text, t};
use crate::value::Value;

/// One case in full.
pub struct Replay {
    pub passed: bool,
    pub case: Failure,
    /// All that was printed, cut at each prompt.
    pub dialogue: Vec<(String, Option<String>)>,
}

pub struct Evidence<'r, 'a, 'c> {
    pub reading: Reading<'r, 'a>,
    /// Computes what cases that the exam does not have expect. The whole class shares its worker.
    pub computer: &'r Mutex<Computer<'c>>,
    /// Whether to record each round of a failing program, to be stepped through.
    pub with_frames: bool,
}

impl Evidence<'_, '_, '_> {
    /// The smallest input found that fails as `trial` does.
    pub fn of_shrunk(&self, trial: &Trial) -> Result<Failure> {
        match shrink::shrunk(self.reading, self.computer, trial)? {
            Some(case) => {
                let smaller = self.of(&self.reading.try_case(trial.question, &trial.help, &case)?)?;
                Ok(Failure { label: Some(t!("case-smaller", name = smaller.label())), ..smaller })
            }
            None => self.of(trial),
        }
    }

    pub fn of(&self, trial: &Trial) -> Result<Failure> {
        let (reading, trial) = (self.reading, &self.reading.own_ending(trial)?);
        let (case, ending) = (trial.case, &trial.outcome.ending);
        let mut failure = inputs::inputs(reading, trial);
        let has_printed =
            reading.exam.questions[trial.question].is_program() && !trial.produced.printed.trim().is_empty();
        let has_result = *ending == Ending::Finished || has_printed;
        if has_result && case.raises.is_none() {
            failure.comparisons = reading.paper.keys[trial.question].show(case, &trial.produced);
        }
        failure.problems.extend(case.raises.iter().map(|name| t!("must-raise", name = name)));
        let is_control =
            !case.refused.is_empty() && matches!(control(reading, trial)?, Control::Accepted | Control::Stopped);
        if is_control {
            failure.problems.push(t!("input-not-refused", values = refused_values(case)));
        }
        let is_closing_input = has_result && matches!(ending, Ending::OutOfInput { .. }) && case.refused.is_empty();
        if !is_closing_input {
            let line =
                ending.line().and_then(|line| Some((line, reading.bench.source.lines().nth(line.checked_sub(1)?)?)));
            failure.line = line.map(|(number, code)| (number, clipped(code.trim())));
            failure.problems.extend(how_it_ended(reading, trial));
        }
        if !is_control && trial.unread() > 0 && *ending == Ending::Finished {
            failure.problems.push(t!("input-unread", count = trial.unread()));
        }
        let changed = reading.spoiled(trial).map(|name| reading.exam.questions[trial.question].stated(name));
        failure.problems.extend(changed.map(|name| t!("table-changed", name = name)));
        if self.with_frames {
            failure.frames = frames::frames(reading, self.computer, trial, &failure)?;
            failure.step.clone_from(&reading.exam.questions[trial.question].step);
        }
        Ok(failure)
    }

    /// One case, as the program that was handed in does it.
    pub fn replay(&self, question: usize, case: &Case) -> Result<Replay> {
        let (reading, help) = (self.reading, Help::default());
        if let Some(problem) = reading.why_not_run(question) {
            let case = Failure { case: case.name.clone(), problems: vec![problem], ..Failure::default() };
            return Ok(Replay { passed: false, case, dialogue: Vec::new() });
        }
        let batch = Batch { transcript: true, ..reading.batch(question, &help)? };
        let trial = reading.try_with(question, &help, &[case], &batch)?.remove(0);
        let mut failure = self.of(&trial)?;
        failure.comparisons = reading.paper.keys[question].show(case, &trial.produced);
        Ok(Replay { passed: trial.answers(), case: failure, dialogue: trial.outcome.dialogue.clone() })
    }
}

/// Python's own words, then what they mean.
fn how_it_ended(reading: Reading, trial: &Trial) -> Vec<Text> {
    let (ending, limits) = (&trial.outcome.ending, &reading.exam.limits);
    match ending {
        Ending::Raised { in_substitute: true, .. } => vec![t!("ending-in-substitute")],
        Ending::Raised { exception, message, .. } => {
            ending.describe(limits).into_iter().chain(exception::explain(exception, message)).collect()
        }
        Ending::Limit { limit: Limit::Steps, line, .. } if trial.may_be_slow() => {
            let what = t!("limit-steps-slow", limit = limits.steps);
            vec![line.map_or(what.clone(), |line| t!("at-line", line = line, what = what))]
        }
        _ => Vec::from_iter(ending.describe(limits)),
    }
}

fn refused_values(case: &Case) -> String {
    let each = case.refused.iter().map(|refusal| {
        format!("{} = {}", refusal.input, refusal.typed.iter().map(Value::typed).collect::<Vec<_>>().join(", "))
    });
    each.collect::<Vec<_>>().join(" ; ")
}
