//! Runs edits of one question's code on chosen cases, inside the warm worker, and counts the work.

use std::mem::discriminant;
use std::rc::Rc;

use crate::compare::Verdict;
use crate::exam::Case;
use crate::marking::conventions::Delivery;
use crate::marking::reading::Reading;
use crate::marking::trial::{Help, Trial};
use crate::runner::editing::{Code, Edit, Runs};
use crate::runner::protocol::{Batch, Ending, Limit, Outcome};
use crate::text::Result;
use crate::value::Value;

/// Work is counted in steps of the pupil's program. These are what the rest is worth in steps.
const PER_RUN: u64 = 150;
/// A run that opens a window.
const PER_SCENARIO: u64 = 12_000;
const PER_EDIT: u64 = 700;
/// In a run that prints too much, the characters take more time than the steps: this many take as long as one.
const PRINTED_PER_STEP: u64 = 4;
/// An edit that takes its worker down.
const PER_LOSS: u64 = 250_000;
/// All the work that one program's slips of logic may take.
const PER_PROGRAM: u64 = 1_500_000;

pub struct Work {
    left: u64,
}

impl Work {
    pub fn for_a_program() -> Self {
        Self { left: PER_PROGRAM }
    }

    /// Runs `search` with no more than `limit` of the work that is left.
    pub fn within<T>(&mut self, limit: u64, search: impl FnOnce(&mut Self) -> T) -> T {
        let mut part = Self { left: self.left.min(limit) };
        self.left -= part.left;
        let found = search(&mut part);
        self.left += part.left;
        found
    }

    pub fn spend(&mut self, amount: u64) {
        self.left = self.left.saturating_sub(amount);
    }

    pub fn is_spent(&self) -> bool {
        self.left == 0
    }
}

/// How near one run is to the right answer. It guides the choice of a first edit, when one is not enough.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Nearness {
    Stopped,
    Finished,
    RightKind,
    RightItems,
    Right,
}

pub fn nearness(reading: Reading, trial: &Trial) -> Nearness {
    if trial.answers() && !trial.crashed() && reading.spoiled(trial).is_none() {
        return Nearness::Right;
    }
    if trial.outcome.ending != Ending::Finished {
        return Nearness::Stopped;
    }
    let (expected, produced) = (&trial.case.expected, &trial.produced);
    let result = expected.result().map(|wanted| (wanted, &produced.returned));
    match result.or_else(|| expected.filled.values().zip(produced.filled.values()).next()) {
        Some((wanted, found)) if has_the_items(wanted, found) => Nearness::RightItems,
        Some((wanted, found)) if discriminant(wanted) == discriminant(found) => Nearness::RightKind,
        None if !produced.printed.is_empty() && trial.unread() == 0 => Nearness::RightKind,
        _ => Nearness::Finished,
    }
}

fn has_the_items(wanted: &Value, found: &Value) -> bool {
    let items = wanted.items().zip(found.items());
    items.is_some_and(|(wanted, found)| Verdict::in_any_order(wanted, found, |a, b| Verdict::of(a == b)).passes())
}

pub struct Prover<'r, 'a> {
    pub reading: Reading<'r, 'a>,
    pub question: usize,
    pub help: &'r Help,
    pub batch: &'r Batch,
    /// The budget of one run.
    pub steps: u64,
}

impl Prover<'_, '_> {
    fn per_run(&self) -> u64 {
        if self.reading.exam.questions[self.question].is_on_a_window() { PER_SCENARIO } else { PER_RUN }
    }

    fn cost(&self, outcome: &Outcome) -> u64 {
        let floods = matches!(outcome.ending, Ending::Limit { limit: Limit::Output, .. });
        let printing = if floods { outcome.printed.len() as u64 / PRINTED_PER_STEP } else { 0 };
        self.per_run() + outcome.steps + printing
    }

    /// For each case, the lines of `code` that it reaches.
    pub fn cover(&self, cases: &[&Case], code: &Code, work: &mut Work) -> Result<Vec<Vec<usize>>> {
        let runs = self.reading.runs(self.question, self.help, cases);
        work.spend(PER_EDIT + self.per_run() * cases.len() as u64);
        self.reading.bench.session()?.cover(&Runs { batch: self.batch, steps: self.steps, runs: &runs }, code)
    }

    /// For each edit, how near it comes on each case. `are_new` says that they must first be compiled.
    pub fn try_edits(
        &self,
        edits: &[&Edit],
        cases: &[&Case],
        are_new: bool,
        work: &mut Work,
    ) -> Result<Vec<Vec<Nearness>>> {
        let sealed = self.reading.runs(self.question, self.help, cases);
        let runs = Runs { batch: self.batch, steps: self.steps, runs: &sealed };
        let mut all: Vec<Vec<Nearness>> = Vec::new();
        while all.len() < edits.len() && !cases.is_empty() && !work.is_spent() {
            let tried = self.reading.bench.session()?.try_edits(&runs, &edits[all.len()..])?;
            for outcomes in tried {
                work.spend(if are_new { PER_EDIT } else { 0 } + outcomes.iter().map(|it| self.cost(it)).sum::<u64>());
                let trials = cases.iter().zip(sealed.iter().cloned().zip(outcomes.into_iter().map(Rc::new)));
                all.push(
                    trials
                        .map(|(case, ran)| self.rate(self.reading.trial(self.question, self.help, case, ran)))
                        .collect(),
                );
            }
            if all.len() < edits.len() {
                work.spend(PER_LOSS);
                all.push(Vec::new());
            }
        }
        all.resize(edits.len(), Vec::new());
        all.iter_mut().for_each(|nearness| nearness.resize(cases.len(), Nearness::Stopped));
        Ok(all)
    }

    /// An edit may also put the result where the subject asks for it.
    fn rate(&self, trial: Trial) -> Nearness {
        let as_read = nearness(self.reading, &trial);
        if self.reading.fit(self.question).is_none_or(|fit| fit.delivery == Delivery::AsAsked) {
            return as_read;
        }
        let produced =
            Delivery::AsAsked.collect(&self.reading.exam.questions[self.question], trial.case, &trial.outcome);
        as_read.max(nearness(self.reading, &trial.with(produced)))
    }
}
