//! What a case becomes for one program's conventions: the lines to type and the values to pass.

use std::sync::{Arc, Mutex, OnceLock};

use super::conventions::{Prior, RecordKeys};
use crate::exam::typing::Dialect;
use crate::exam::{Case, Exam};
use crate::oracle::reference;
use crate::runner::protocol::{Run, Sealed};

/// Bounds the memory that a class with endless dialects takes. Later ones are only slower.
const MAX_KEPT: usize = 128;

/// All that a run depends on, beside its case.
#[derive(Clone, PartialEq)]
pub struct Plan {
    pub question: usize,
    pub dialect: Dialect,
    pub record_keys: RecordKeys,
    pub priors: Option<[Prior; 2]>,
    /// Whether the main program first runs up to the call, to set the function's globals.
    pub staged: bool,
}

impl Plan {
    /// `probe` gives the main program the inputs that the function's case does not have.
    pub fn run(&self, exam: &Exam, probe: Option<&Case>, case: &Case) -> Run {
        let question = &exam.questions[self.question];
        let mut run = reference::run(exam, question, case, &self.dialect);
        self.record_keys.rename(&mut run.files);
        let Some(([first, later], header)) = self.priors.zip(question.header()) else { return run };
        for name in header.fills.iter().filter(|name| exam.values[*name].is_table()) {
            // A case that gives cells to a table to fill stands for a later call.
            match if run.values.contains_key(name) { later } else { first } {
                Prior::Blank => drop(run.values.shift_remove(name)),
                Prior::Copy => {
                    let source = header.copied_into.as_ref().and_then(|source| case.given.get(source));
                    run.values.extend(source.map(|source| (name.clone(), source.clone())));
                }
                Prior::Leftover => {}
            }
        }
        if let Some(((_, program), probe)) = exam.program().zip(probe).filter(|_| self.staged) {
            let mut staged = probe.clone();
            staged.given.extend(case.given.clone());
            staged.refused.clone_from(&case.refused);
            run.stage = Some(self.dialect.lines(exam, program, &staged));
        } else if self.staged && !exam.has_window() {
            run.stage = Some(Vec::new());
        }
        run
    }
}

/// By plan, the run of each case of its question, once it has been needed. A class has few plans.
#[derive(Default)]
pub struct Plans(Mutex<Vec<(Plan, Runs)>>);

type Runs = Arc<[OnceLock<Sealed>]>;

impl Plans {
    pub fn runs(&self, plan: &Plan, cases: usize) -> Runs {
        let mut kept = self.0.lock().expect("no panic under this lock");
        if let Some((_, runs)) = kept.iter().find(|(known, _)| known == plan) {
            return Arc::clone(runs);
        }
        let runs: Runs = (0..cases).map(|_| OnceLock::new()).collect();
        if kept.len() < MAX_KEPT {
            kept.push((plan.clone(), Arc::clone(&runs)));
        }
        runs
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn runs_are_shared_until_too_many_plans_are_met() {
        let plans = Plans::default();
        let runs = |question| {
            plans.runs(
                &Plan {
                    question,
                    dialect: Dialect::default(),
                    record_keys: RecordKeys::default(),
                    priors: None,
                    staged: false,
                },
                3,
            )
        };
        let first: Vec<_> = (0..=MAX_KEPT).map(runs).collect();
        assert!(Arc::ptr_eq(&first[1], &runs(1)) && !Arc::ptr_eq(&first[0], &first[1]));
        assert!(!Arc::ptr_eq(&first[MAX_KEPT], &runs(MAX_KEPT)) && first[MAX_KEPT].len() == 3);
    }
}
