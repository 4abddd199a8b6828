//! The exam as marking uses it, with what is worked out once for a whole class.

use std::sync::{Mutex, OnceLock};

use super::plan::Plans;
use super::share::free_passes;
use crate::compare::{Key, Produced};
use crate::exam::{Case, Exam, Points, Question};
use crate::oracle::Computer;
use crate::runner::Runner;
use crate::text::{Result, t};
use crate::value::Values;

/// How many cases serve to learn conventions, when the exam tags none as `sample`.
const SAMPLES: usize = 4;

pub struct Paper<'a> {
    pub exam: &'a Exam,
    pub runner: &'a Runner,
    /// By question, like the next two.
    pub cases: &'a [Vec<Case>],
    pub keys: Vec<Key<'a>>,
    /// The few cases on which a pupil's conventions are tried.
    pub samples: Vec<Vec<&'a Case>>,
    pub plans: Plans,
    /// What the supplied files earn as they are, by question and by criterion, once it is needed.
    pub supplied: OnceLock<Vec<Vec<Points>>>,
    /// By question, the reference's source for its substitute. They are cut out when the first is needed.
    substitutes: OnceLock<Vec<Option<String>>>,
    holds: Condition<'a>,
}

type Condition<'a> = Box<dyn Fn(&str, &Values) -> bool + Send + Sync + 'a>;

/// Has a worker of its own evaluate conditions. One that it cannot evaluate is not held against a pupil.
fn condition<'a>(exam: &'a Exam, runner: &'a Runner) -> Condition<'a> {
    let computer = Mutex::new(Computer::new(exam, Some(runner)));
    Box::new(move |condition, known| {
        computer.lock().expect("no panic under this lock").holds(condition, known).unwrap_or(true)
    })
}

impl<'a> Paper<'a> {
    pub fn new(exam: &'a Exam, cases: &'a [Vec<Case>], runner: &'a Runner) -> Self {
        Self {
            exam,
            runner,
            cases,
            keys: exam.questions.iter().zip(cases).map(|(question, cases)| Key::new(exam, question, cases)).collect(),
            samples: cases.iter().map(|cases| samples(cases)).collect(),
            plans: Plans::default(),
            supplied: OnceLock::new(),
            substitutes: OnceLock::new(),
            holds: condition(exam, runner),
        }
    }

    /// The case on which the main program is watched.
    pub fn probe(&self) -> Option<&'a Case> {
        self.samples[self.exam.program()?.0].first().copied()
    }

    /// How many of these cases of `question` a stub can pass.
    pub fn free_passes(&self, question: usize, cases: &[&Case]) -> usize {
        free_passes(cases, |case| self.keys[question].early_results(case))
    }

    /// Whether the values that a function drew meet the `condition`s of their declarations.
    pub fn allows_draws(&self, question: usize, case: &Case, produced: &Produced) -> bool {
        self.exam.questions[question].draws.is_empty()
            || self.keys[question].drawn(case, produced).iter().all(|drawn| {
                let value = drawn.declared().unwrap_or_default();
                let conditions = drawn.declaration.conditions(drawn.name, &value, &drawn.known);
                conditions.iter().all(|(condition, known)| (self.holds)(condition, known))
            })
    }

    /// The source of a right function for `question`. The pupils' copy of an exam has none.
    pub fn substitute(&self, question: usize) -> Result<Option<String>> {
        let Some((source, header)) = self.exam.reference.as_ref().zip(self.exam.questions[question].header()) else {
            return Ok(None);
        };
        let slices = once_it_succeeds(&self.substitutes, || {
            let mut reference = self.runner.open_with(source, &self.exam.modules)?;
            let asked = self.exam.function_names();
            let slice = |question: &Question| {
                let defined = question.header().filter(|header| reference.outline.function(&header.name).is_some());
                defined.map(|header| reference.slice(&header.name, &asked)).transpose()
            };
            self.exam.questions.iter().map(slice).collect()
        })?;
        let missing = || t!("exam-reference-fails", problem = t!("function-missing", name = header.name));
        slices[question].clone().ok_or_else(missing).map(Some)
    }
}

/// A failure is not kept: one worker that does not start must not leave the rest of the class unmarked.
pub fn once_it_succeeds<T>(kept: &OnceLock<T>, work_out: impl FnOnce() -> Result<T>) -> Result<&T> {
    match kept.get() {
        Some(known) => Ok(known),
        None => work_out().map(|found| kept.get_or_init(|| found)),
    }
}

fn samples(cases: &[Case]) -> Vec<&Case> {
    let tagged: Vec<_> = cases.iter().filter(|case| case.is("sample")).collect();
    if !tagged.is_empty() {
        return tagged;
    }
    cases.iter().filter(|case| case.refused.is_empty() && case.raises.is_none()).take(SAMPLES).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_failed_is_worked_out_again_and_what_succeeded_is_not() {
        let kept = OnceLock::new();
        let found = [Err(t!("internal-error")), Ok(1), Ok(2)].map(|it| once_it_succeeds(&kept, || it).ok().copied());
        assert_eq!(found, [None, Some(1), Some(1)]);
    }
}
