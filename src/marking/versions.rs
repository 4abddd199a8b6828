//! What each known wrong version of the reference answers, computed once for a whole class.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use super::Examiner;
use crate::exam::typing::Dialect;
use crate::exam::{Case, Expected, Sign};
use crate::oracle::reference;
use crate::text::Result;

#[derive(Default)]
pub struct Versions(Mutex<HashMap<(usize, usize), Arc<Answers>>>);

pub struct Answers {
    /// By name of case.
    pub seen: HashMap<String, Expected>,
    /// How often the probe calls each function of the sign's `same_calls`.
    pub calls: Vec<usize>,
}

impl Examiner<'_> {
    pub(super) fn answers_of(
        &self,
        key: (usize, usize),
        sign: &Sign,
        source: &str,
        probe: Option<&Case>,
    ) -> Result<Arc<Answers>> {
        if let Some(known) = self.versions.0.lock().expect("no panic under this lock").get(&key) {
            return Ok(Arc::clone(known));
        }
        let exam = &self.suite.exam;
        let question = &exam.questions[sign.question];
        let cases: Vec<_> = self.suite.cases[sign.question].iter().filter(|case| sign.covers(case)).collect();
        let plan = |case: &Case| reference::run(exam, question, case, &Dialect::default());
        let mut session = self.runner.open(source)?;
        let mut batch = reference::batch(exam, question);
        let outcomes = session.run(&batch, &cases.iter().map(|case| plan(case).seal()).collect::<Vec<_>>())?;
        let seen = cases
            .iter()
            .zip(&outcomes)
            .map(|(case, it)| (case.name.clone(), reference::produced(question, case, it)))
            .collect();
        let mut calls = Vec::new();
        if let Some(probe) = probe.filter(|_| question.header().is_none()) {
            batch.watch = sign.same_calls.iter().map(|name| (name.clone(), 0)).collect();
            let watched = session.run_one(&batch, plan(probe))?.watched;
            calls.extend(sign.same_calls.iter().map(|name| watched.get(name).map_or(0, |it| it.count)));
        }
        let answers = Arc::new(Answers { seen, calls });
        self.versions.0.lock().expect("no panic under this lock").insert(key, Arc::clone(&answers));
        Ok(answers)
    }
}
