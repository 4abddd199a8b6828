//! Compares what a program produced with what was expected, through a criterion's view.

use super::printed::{self, Drawn};
use super::pupil::{Pupil, Trial};
use crate::exam::{Case, Exam, Expected, View};
use crate::runner::protocol::Ending;
use crate::value::Value;

pub fn drawn<'a>(exam: &Exam, case: &'a Case) -> Option<Drawn<'a>> {
    Drawn::parse(&case.expected.printed, exam.symbols()?)
}

/// How many single values of `expected` are in their place, for telling near misses apart.
pub fn agreement(expected: &Expected, seen: &Expected) -> usize {
    let pairs = expected.filled.values().zip(seen.filled.values()).chain([(&expected.returned, &seen.returned)]);
    let cells = pairs.flat_map(|(a, b)| a.leaves().into_iter().zip(b.leaves()));
    // Live cells weigh more, or a blank table would look close to every sparse one.
    let cells: usize =
        cells.filter(|(a, b)| a.accepts(b, 0.0)).map(|(a, _)| if a.number() == Some(0.0) { 1 } else { 3 }).sum();
    cells + usize::from(!expected.printed.is_empty() && !seen.printed.trim().is_empty())
}

/// Whether the expected lines were printed. Headings may surround them, but no other answer.
fn has_lines(exam: &Exam, siblings: &[Case], case: &Case, actual: &str) -> bool {
    let (wanted, found) = (printed::lines(&case.expected.printed), printed::lines(actual));
    let given = case
        .given
        .values()
        .flat_map(Value::leaves)
        .filter_map(|it| if let Value::Str(text) = it { Some(text) } else { None });
    let words: Vec<String> = given
        .chain(case.files.values())
        .flat_map(|text| text.split(|c: char| !c.is_alphabetic()))
        .filter(|it| !it.is_empty())
        .map(str::to_lowercase)
        .collect();
    // A word that every expected output has is wording. Any other may come from the input.
    let is_wording = |word: &str| {
        siblings.iter().filter(|it| it.expected.printed.contains(word) && it.given != case.given).count() > 1
    };
    let is_data = |word: &str| words.contains(&word.to_lowercase()) || (!words.is_empty() && !is_wording(word));
    let same = |a: &String, b: &String| printed::same_line(a, b, exam.tolerance, &is_data);
    let is_heading = |line: &String| {
        let mentions_data =
            line.split(|c: char| !c.is_alphabetic()).any(|word| word.len() > 2 && words.contains(&word.to_lowercase()));
        let is_an_answer =
            || siblings.iter().any(|other| printed::lines(&other.expected.printed).iter().any(|it| same(it, line)));
        !line.contains(|c: char| c.is_ascii_digit()) && !mentions_data && !is_an_answer()
    };
    (0..(found.len() + 1).saturating_sub(wanted.len())).any(|start| {
        let end = start + wanted.len();
        wanted.iter().zip(&found[start..end]).all(|(a, b)| same(a, b))
            && found[..start].iter().chain(&found[end..]).all(is_heading)
    })
}

fn has_output(exam: &Exam, siblings: &[Case], case: &Case, seen: &Expected) -> bool {
    let prints_nothing = || siblings.iter().all(|it| it.expected.printed.trim().is_empty());
    let Some(drawn) = drawn(exam, case) else {
        return prints_nothing() || has_lines(exam, siblings, case, &seen.printed);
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
    (expected.returned == Value::None || same(&expected.returned, &seen.returned))
        && expected.filled.iter().all(|(name, wanted)| seen.filled.get(name).is_some_and(|found| same(wanted, found)))
        && has_output(exam, siblings, case, seen)
        && has_files(exam, case, seen)
}

impl Pupil<'_> {
    /// The tables that a function was only meant to read, and changed.
    pub fn spoiled(&self, trial: &Trial) -> Option<String> {
        let header = self.exam.questions[trial.question].header()?;
        let is_read_only = |name: &&String| {
            !header.fills.contains(name) && !header.changes.contains(name) && header.copied_into.as_ref() != Some(name)
        };
        let is_changed = |name: &&String| {
            trial.case.given.get(*name).zip(trial.outcome.after.get(*name)).is_some_and(|(a, b)| !a.accepts(b, 1e-6))
        };
        header.parameters.iter().filter(is_read_only).find(is_changed).cloned()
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
        if trial.case.expected == Expected::default() && (stopped || trial.unread() > 0) {
            return false;
        }
        let drawn = drawn(self.exam, trial.case).filter(|_| view != View::Result);
        let lines = if drawn.is_some() { printed::lines(&trial.seen.printed) } else { Vec::new() };
        match (view, drawn) {
            (View::Order, _) => {
                let waits =
                    matches!(trial.outcome.ending, Ending::OutOfInput { .. }) && trial.seen.printed.trim().is_empty();
                self.dialect.order.is_none() && trial.unread() == 0 && !waits
            }
            (View::Grid, Some(drawn)) => drawn.has_grid(&lines),
            (View::Count, Some(drawn)) => drawn.has_right_count(&lines),
            (View::Label, Some(drawn)) => drawn.label_line(&lines).is_some(),
            (View::Shape, Some(drawn)) => drawn.has_shape(&drawn.drawing(&lines)),
            (View::Symbols, Some(drawn)) => drawn.has_symbols(&drawn.drawing(&lines)),
            (View::Separators, Some(drawn)) => printed::has_no_separators(&drawn.drawing(&lines)),
            _ => program_answers(self.exam, &self.cases[trial.question], trial.case, &trial.seen),
        }
    }
}
