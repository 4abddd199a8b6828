//! Shrinks a failing case to a small input that fails in the same way.

use std::sync::Mutex;

use crate::exam::Case;
use crate::marking::reading::Reading;
use crate::marking::trial::Trial;
use crate::oracle::Computer;
use crate::runner::protocol::Ending;
use crate::text::Result;

/// The exam's own smallest failure is already small, so a few steps reach the bottom.
const MAX_STEPS: usize = 12;

/// `None` if no smaller case fails. The case keeps its name.
pub fn shrunk(reading: Reading, computer: &Mutex<Computer>, trial: &Trial) -> Result<Option<Case>> {
    let ends_by_itself = matches!(trial.outcome.ending, Ending::Finished | Ending::Raised { .. });
    if trial.answers() || !ends_by_itself || !trial.case.refused.is_empty() || reading.exam.reference.is_none() {
        return Ok(None);
    }
    let question = &reading.exam.questions[trial.question];
    let mut best: Option<Case> = None;
    for _ in 0..MAX_STEPS {
        let from = best.as_ref().unwrap_or(trial.case);
        let smaller = computer.lock().expect("no panic under this lock").smaller_cases(question, from);
        let mut failing = None;
        for case in smaller {
            let tried = reading.try_case(trial.question, &trial.help, &case)?;
            if matches!(tried.outcome.ending, Ending::Limit { .. } | Ending::Died { .. } | Ending::OutOfInput { .. }) {
                return Ok(best);
            }
            if !tried.answers() && exception(&tried) == exception(trial) {
                failing = Some(Case { name: trial.case.name.clone(), ..case });
                break;
            }
        }
        let Some(case) = failing else { break };
        best = Some(case);
    }
    Ok(best)
}

fn exception<'t>(trial: &'t Trial) -> Option<&'t String> {
    if let Ending::Raised { exception, .. } = &trial.outcome.ending { Some(exception) } else { None }
}
