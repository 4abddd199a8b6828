//! What a case becomes for one program's conventions. A class has few, so each is worked out once.

use std::sync::{Arc, Mutex, OnceLock};

use super::fit::Prior;
use super::pupil::{Help, Pupil};
use crate::exam::Case;
use crate::exam::typing::{Dialect, Style};
use crate::oracle::reference;
use crate::runner::protocol::{Run, Sealed};

/// Bounds the memory that a class with endless dialects takes. Later ones are only slower.
const MAX_KEPT: usize = 128;

/// All that a run depends on, beside its case.
#[derive(Clone, PartialEq)]
struct Conventions {
    question: usize,
    dialect: Dialect,
    priors: Option<[Prior; 2]>,
    staged: bool,
}

/// By conventions, the run of each case of their question, once it has been needed.
#[derive(Default)]
pub struct Plans(Mutex<Vec<(Conventions, Runs)>>);

type Runs = Arc<[OnceLock<Sealed>]>;

impl Plans {
    fn runs(&self, conventions: &Conventions, cases: usize) -> Runs {
        let mut kept = self.0.lock().expect("no panic under this lock");
        if let Some((_, runs)) = kept.iter().find(|(known, _)| known == conventions) {
            return Arc::clone(runs);
        }
        let runs: Runs = (0..cases).map(|_| OnceLock::new()).collect();
        if kept.len() < MAX_KEPT {
            kept.push((conventions.clone(), Arc::clone(&runs)));
        }
        runs
    }
}

impl Pupil<'_> {
    pub fn plan(&self, question: usize, help: &Help, case: &Case) -> Run {
        self.run_for(&self.conventions(question, help), case)
    }

    /// `plan` for each case, shared with the rest of the class.
    pub fn plans(&self, question: usize, help: &Help, cases: &[&Case]) -> Vec<Sealed> {
        let (conventions, all) = (self.conventions(question, help), &self.cases[question]);
        let runs = self.examiner.plans.runs(&conventions, all.len());
        let plan = |case: &&Case| {
            let new = || self.run_for(&conventions, case).seal();
            all.element_offset(case).map_or_else(new, |at| runs[at].get_or_init(new).clone())
        };
        cases.iter().map(plan).collect()
    }

    fn conventions(&self, question: usize, help: &Help) -> Conventions {
        let helped = self.helped_groups(help).into_iter();
        let fit = self.fits[question].as_ref();
        Conventions {
            question,
            dialect: helped.fold(self.dialect.clone(), |dialect, group| dialect.with(group, Style::default())),
            priors: fit.map(|fit| fit.priors),
            staged: fit.is_some_and(|fit| fit.staged),
        }
    }

    fn run_for(&self, conventions: &Conventions, case: &Case) -> Run {
        let Conventions { question, dialect, priors, staged } = conventions;
        let asked = &self.exam.questions[*question];
        let mut run = reference::run(self.exam, asked, case, dialect);
        let Some((priors, header)) = priors.zip(asked.header()) else { return run };
        for name in header.fills.iter().filter(|name| self.exam.values[*name].is_table()) {
            let is_reused = run.values.contains_key(name);
            match priors[usize::from(is_reused)] {
                Prior::Blank => run.values.shift_remove(name),
                Prior::Copy => {
                    let source = header.copied_into.as_ref().and_then(|source| case.given.get(source));
                    source.and_then(|source| run.values.insert(name.clone(), source.clone()))
                }
                Prior::Leftover => None,
            };
        }
        if let Some(((_, program), probe)) = self.exam.program().zip(self.probe_case()).filter(|_| *staged) {
            let mut staged = probe.clone();
            staged.given.extend(case.given.clone());
            staged.refused.clone_from(&case.refused);
            run.stage = Some(dialect.lines(self.exam, program, &staged));
        }
        run
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn runs_are_shared_until_too_many_conventions_are_met() {
        let plans = Plans::default();
        let runs = |question| {
            plans.runs(&Conventions { question, dialect: Dialect::default(), priors: None, staged: false }, 3)
        };
        let first: Vec<_> = (0..=MAX_KEPT).map(runs).collect();
        assert!(Arc::ptr_eq(&first[1], &runs(1)) && !Arc::ptr_eq(&first[0], &first[1]));
        assert!(!Arc::ptr_eq(&first[MAX_KEPT], &runs(MAX_KEPT)) && first[MAX_KEPT].len() == 3);
    }
}
