//! The exam as marking uses it, with what is worked out once for a whole class.

use std::collections::HashMap;
use std::sync::Mutex;

use super::plan::Plans;
use crate::compare::Key;
use crate::exam::{Case, Exam};
use crate::oracle::Suite;
use crate::runner::Runner;
use crate::text::{Result, t};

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
    /// The reference's source for each question's substitute, cut out when first needed.
    substitutes: Mutex<HashMap<usize, String>>,
}

impl<'a> Paper<'a> {
    pub fn new(suite: &'a Suite, runner: &'a Runner) -> Self {
        let Suite { exam, cases, .. } = suite;
        Self {
            exam,
            runner,
            cases,
            keys: exam.questions.iter().zip(cases).map(|(question, cases)| Key::new(exam, question, cases)).collect(),
            samples: cases.iter().map(|cases| samples(cases)).collect(),
            plans: Plans::default(),
            substitutes: Mutex::default(),
        }
    }

    /// The case on which the main program is watched.
    pub fn probe(&self) -> Option<&'a Case> {
        self.samples[self.exam.program()?.0].first().copied()
    }

    /// The source of a right function for `question`. The pupils' copy of an exam has none.
    pub fn substitute(&self, question: usize) -> Result<Option<String>> {
        let Some((source, header)) = self.exam.reference.as_ref().zip(self.exam.questions[question].header()) else {
            return Ok(None);
        };
        let mut known = self.substitutes.lock().expect("no panic under this lock");
        if let Some(slice) = known.get(&question) {
            return Ok(Some(slice.clone()));
        }
        let mut reference = self.runner.open(source)?;
        if reference.outline.function(&header.name).is_none() {
            return Err(t!("exam-reference-fails", problem = t!("function-missing", name = header.name)));
        }
        Ok(Some(known.entry(question).or_insert(reference.slice(&header.name)?).clone()))
    }
}

fn samples(cases: &[Case]) -> Vec<&Case> {
    let tagged: Vec<_> = cases.iter().filter(|case| case.is("sample")).collect();
    if !tagged.is_empty() {
        return tagged;
    }
    cases.iter().filter(|case| case.refused.is_empty() && case.raises.is_none()).take(SAMPLES).collect()
}
