//! The grids of a failing case, round after round, for the stepper.

use std::sync::Mutex;

use crate::compare::Comparison;
use crate::exam::Case;
use crate::marking::mark::{Failure, Frame};
use crate::marking::reading::Reading;
use crate::marking::trial::Trial;
use crate::oracle::Computer;
use crate::text::Result;
use crate::value::Value;

const MAX_ROUNDS: usize = 20;

/// The start, then what the program shows when it is asked for each number of rounds on that same start, up to the
/// case's own. A round that the exam does not allow, or that cannot be computed, is left out.
pub fn frames(reading: Reading, computer: &Mutex<Computer>, trial: &Trial, failure: &Failure) -> Result<Vec<Frame>> {
    let start = failure.given.iter().map(|(_, shown)| shown).find(|shown| shown.solid.is_some());
    let last = failure.comparisons.iter().find(|it| is_grid(it) && it.expected.cells != it.actual.cells);
    // A bad value that was accepted has shifted the input, so the program never had that start.
    let Some((start, last)) = start.zip(last).filter(|_| trial.case.refused.is_empty()) else { return Ok(Vec::new()) };
    let question = &reading.exam.questions[trial.question];
    let rounds = question.repeats.as_ref().and_then(|name| Some((name, trial.case.given.get(name)?.size()?)));
    if rounds.is_none() && start.cells == last.expected.cells {
        return Ok(Vec::new());
    }
    let mut frames = vec![Frame { number: Some(0), expected: start.clone(), actual: start.clone() }];
    if let Some((name, count)) = rounds.filter(|(_, count)| *count <= MAX_ROUNDS) {
        for round in 1..count {
            let mut shorter: Case = trial.case.clone();
            shorter.given.insert(name.clone(), Value::Int(round as i64));
            if reading.exam.values[name].in_range(&shorter.given[name], &shorter.given) == Some(false) {
                continue;
            }
            let Ok(expected) = computer.lock().expect("no panic under this lock").expected(question, &shorter) else {
                continue;
            };
            shorter.expected = expected;
            let produced = reading.try_case(trial.question, &trial.help, &shorter)?.produced;
            let shown = reading.paper.keys[trial.question].show(&shorter, &produced).into_iter().find(is_grid);
            frames.extend(shown.map(|it| Frame { number: Some(round), expected: it.expected, actual: it.actual }));
        }
    }
    let number = Some(rounds.map_or(1, |(_, count)| count));
    frames.push(Frame { number, expected: last.expected.clone(), actual: last.actual.clone() });
    Ok(frames)
}

fn is_grid(comparison: &Comparison) -> bool {
    comparison.expected.solid.is_some()
}
