//! Compares what a program produced with what was expected, through a criterion's view.

use super::printed::{self, Drawn};
use super::pupil::{Pupil, Trial};
use super::wording::{has_lines, has_values};
use crate::exam::{Case, Exam, Expected, View};
use crate::runner::protocol::Ending;
use crate::value::Value;

pub fn drawn<'a>(exam: &Exam, case: &'a Case) -> Option<Drawn<'a>> {
    Drawn::parse(&case.expected.printed, exam.symbols()?)
}

/// How many single values of `expected` are in their place, for telling near misses apart.
pub fn agreement(expected: &Expected, seen: &Expected) -> usize {
    let pairs = expected.filled.values().zip(seen.filled.values()).chain(expected.returned.iter().zip(&seen.returned));
    let cells = pairs.flat_map(|(a, b)| a.leaves().into_iter().zip(b.leaves()));
    // Live cells weigh more, or a blank table would look close to every sparse one.
    let cells: usize =
        cells.filter(|(a, b)| a.accepts(b, 0.0)).map(|(a, _)| if a.number() == Some(0.0) { 1 } else { 3 }).sum();
    cells + usize::from(!expected.printed.is_empty() && !seen.printed.trim().is_empty())
}

fn has_output(exam: &Exam, siblings: &[Case], case: &Case, seen: &Expected) -> bool {
    if seen.printed == case.expected.printed {
        return true;
    }
    let prints_nothing = || siblings.iter().all(|it| it.expected.printed.trim().is_empty());
    let Some(drawn) = drawn(exam, case) else {
        return prints_nothing()
            || has_lines(exam, siblings, case, &seen.printed)
            || (exam.free_wording && has_values(exam, siblings, case, &seen.printed));
    };
    let lines = printed::lines(&seen.printed);
    match drawn.has_count() {
        true => drawn.has_grid(&lines) && drawn.has_right_count(&lines) && drawn.label_line(&lines).is_some(),
        false => drawn.drawing(&lines) == drawn.rows,
    }
}

fn has_files(exam: &Exam, case: &Case, seen: &Expected) -> bool {
    case.expected.files.iter().all(|(name, wanted)| {
        let (wanted, found) = (printed::lines(wanted), seen.files.get(name).map(|it| printed::lines(it)));
        let same = |(a, b): (&String, &String)| printed::same_line(a, b, exam.tolerance, &|_| true);
        found.is_some_and(|found| wanted.len() == found.len() && wanted.iter().zip(&found).all(same))
    })
}

/// Whether all that a case expects was produced, however the run then ended.
pub fn program_answers(exam: &Exam, siblings: &[Case], case: &Case, seen: &Expected) -> bool {
    let expected = &case.expected;
    let same = |wanted: &Value, found: &Value| match case.look.is_empty() {
        true => wanted.accepts(found, exam.tolerance),
        false => case
            .look
            .iter()
            .all(|place| wanted.at(place).zip(found.at(place)).is_some_and(|(a, b)| a.accepts(b, exam.tolerance))),
    };
    expected.result().zip(seen.returned.as_ref()).is_none_or(|(wanted, found)| same(wanted, found))
        && expected.filled.iter().all(|(name, wanted)| seen.filled.get(name).is_some_and(|found| same(wanted, found)))
        && has_output(exam, siblings, case, seen)
        && has_files(exam, case, seen)
}

impl Pupil<'_> {
    /// The tables that a function was only meant to read, and changed.
    pub fn spoiled(&self, trial: &Trial) -> Option<String> {
        let header = self.exam.questions[trial.question].header()?;
        let is_changed = |name: &&String| {
            trial.case.given.get(*name).zip(trial.outcome.after.get(*name)).is_some_and(|(a, b)| !a.accepts(b, 1e-6))
        };
        header.read_only().find(is_changed).cloned()
    }

    /// Whether a wrong trial would be right if its values were printed in the reference's words.
    pub fn is_only_reworded(&self, trial: &Trial) -> bool {
        let mut reworded = trial.clone();
        reworded.seen.printed.clone_from(&trial.case.expected.printed);
        drawn(self.exam, trial.case).is_none()
            && self.answers(&reworded)
            && has_values(self.exam, &self.cases[trial.question], trial.case, &trial.seen.printed)
    }

    pub fn answers(&self, trial: &Trial) -> bool {
        self.shows(View::Result, trial)
    }

    /// Every view but `control`, which needs more runs.
    pub fn shows(&self, view: View, trial: &Trial) -> bool {
        // A function must come back to its caller. A program only has to print its result.
        let is_function = self.exam.questions[trial.question].header().is_some();
        if is_function && trial.outcome.ending != Ending::Finished {
            return false;
        }
        // Where nothing is to be printed, a crash must not pass for the answer.
        let stopped = !matches!(trial.outcome.ending, Ending::Finished | Ending::OutOfInput { .. });
        if trial.case.expected.is_nothing() && (stopped || trial.unread() > 0) {
            return false;
        }
        let is_right = || program_answers(self.exam, &self.cases[trial.question], trial.case, &trial.seen);
        let is_verbatim = trial.seen.printed == trial.case.expected.printed;
        match view {
            View::Result => return is_right(),
            View::Grid | View::Count | View::Label if is_verbatim && is_right() => return true,
            View::Order => {
                let waits =
                    matches!(trial.outcome.ending, Ending::OutOfInput { .. }) && trial.seen.printed.trim().is_empty();
                return self.dialect.order.is_none() && trial.unread() == 0 && !waits;
            }
            _ => {}
        }
        let Some(drawn) = drawn(self.exam, trial.case) else { return is_right() };
        let lines = printed::lines(&trial.seen.printed);
        match view {
            View::Grid => drawn.has_grid(&lines),
            View::Count => drawn.has_right_count(&lines),
            View::Label => drawn.label_line(&lines).is_some(),
            View::Shape => drawn.has_shape(&drawn.drawing(&lines)),
            View::Symbols => drawn.has_symbols(&drawn.drawing(&lines)),
            View::Separators => printed::has_no_separators(&drawn.drawing(&lines)),
            _ => is_right(),
        }
    }
}
