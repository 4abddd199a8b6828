//! One program while it is being marked: what is known of its conventions, and its runs.

use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use super::Examiner;
use super::fit::Fit;
use super::habit::Habit;
use super::naming;
use crate::exam::typing::Dialect;
use crate::exam::{Case, Exam, Expected};
use crate::oracle::reference;
use crate::runner::Session;
use crate::runner::protocol::{Batch, Block, Outcome, Outline, Sealed, Substitute, Watched};
use crate::text::{Result, Text, t};

/// Enough spare lines that only a program which refuses or swallows everything takes them all.
pub const SPARE: usize = 200;

/// The right functions that stand in for the pupil's during a run.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Help {
    pub questions: Vec<usize>,
    /// Whether a substitute copies its result back, where the pupil's function does not show it.
    pub copying: bool,
}

pub struct Pupil<'a> {
    pub examiner: &'a Examiner<'a>,
    pub exam: &'a Exam,
    pub cases: &'a [Vec<Case>],
    pub source: &'a str,
    pub outline: Outline,
    /// By question, the functions that may answer it.
    pub candidates: Vec<naming::Candidates>,
    pub dialect: Dialect,
    pub habit: Habit,
    /// The questions whose function would be right if cells were text instead of numbers, or the reverse.
    pub confuses_text: Vec<usize>,
    /// How the main program called each function.
    pub watched: BTreeMap<String, Watched>,
    pub fits: Vec<Option<Fit>>,
    /// The function questions that lost points, whose callers get a substitute.
    pub weak: Vec<usize>,
    /// By question, whether each case failed.
    pub failed: Vec<Vec<bool>>,
    pub missing_modules: BTreeMap<String, bool>,
    session: Session<'a>,
    outcomes: HashMap<Vec<u8>, HashMap<Sealed, Rc<Outcome>>>,
}

impl<'a> Pupil<'a> {
    pub fn new(examiner: &'a Examiner<'a>, source: &'a str) -> Result<Self> {
        let session = examiner.runner.open(source)?;
        let exam = &examiner.suite.exam;
        Ok(Self {
            examiner,
            exam,
            cases: &examiner.suite.cases,
            source,
            candidates: naming::candidates(exam, &session.outline),
            outline: session.outline.clone(),
            dialect: Dialect::default(),
            habit: Habit::guess(source),
            confuses_text: Vec::new(),
            watched: BTreeMap::new(),
            fits: vec![None; exam.questions.len()],
            weak: Vec::new(),
            failed: vec![Vec::new(); exam.questions.len()],
            missing_modules: BTreeMap::new(),
            session,
            outcomes: HashMap::new(),
        })
    }

    /// The few cases on which the pupil's conventions are tried.
    pub fn samples(&self, question: usize) -> &'a [&'a Case] {
        &self.examiner.samples[question]
    }

    pub fn block(&self, question: usize) -> Option<&Block> {
        match self.exam.questions[question].header() {
            Some(_) => self.fits[question].as_ref().map(|fit| &fit.function.block),
            None => Some(&self.outline.main),
        }
    }

    /// The earlier questions whose functions take part in the runs of this one.
    pub fn callees(&self, question: usize) -> Vec<usize> {
        let staged = self.fits[question].as_ref().is_some_and(|fit| fit.staged);
        let blocks: Vec<_> = self.block(question).into_iter().chain(staged.then_some(&self.outline.main)).collect();
        let earlier = if self.exam.questions[question].header().is_some() { question } else { self.fits.len() };
        let is_reached = |fit: &Fit| blocks.iter().any(|block| block.reaches.contains(&fit.binding.name));
        let can_help = self.exam.reference.is_some();
        (0..earlier).filter(|at| can_help && self.fits[*at].as_ref().is_some_and(is_reached)).collect()
    }

    /// Substitutes for all the weak functions that `question` uses.
    pub fn full_help(&self, question: usize) -> Help {
        Help {
            questions: self.callees(question).into_iter().filter(|at| self.weak.contains(at)).collect(),
            copying: false,
        }
    }

    /// Why none of a question's cases can be run.
    pub fn why_not_run(&self, question: usize) -> Option<Text> {
        let name = match (self.exam.questions[question].header(), &self.fits[question]) {
            (None, _) => None,
            (Some(_), Some(fit)) if fit.is_defined => Some(fit.function.name.as_str()),
            (Some(header), _) => return Some(t!("function-missing", name = header.name)),
        };
        self.outline.error_in(name).map(|error| t!("ending-syntax", line = error.line, message = error.message))
    }

    pub fn batch(&self, question: usize, help: &Help) -> Result<Batch> {
        let mut substitutes = Vec::new();
        for &at in &help.questions {
            let header = self.exam.questions[at].header();
            if let (Some(header), Some(fit), Some(source)) = (header, &self.fits[at], self.examiner.slice(at)?) {
                substitutes.push(Substitute {
                    pupil: fit.binding.clone(),
                    reference: reference::binding(self.exam, header),
                    source,
                    returns_table: fit.returns_table,
                    copies_into: header.copied_into.clone().filter(|_| fit.copies_back.unwrap_or(help.copying)),
                });
            }
        }
        let call = self.fits[question].as_ref().map(|fit| fit.binding.clone());
        Ok(Batch { call, substitutes, collect: self.exam.questions[question].writes.clone(), ..Batch::default() })
    }

    /// The groups of input that a substitute reads, and so in the reference's way.
    pub fn helped_groups(&self, help: &Help) -> Vec<&'a Vec<String>> {
        help.questions.iter().flat_map(|at| &self.exam.questions[*at].reads).collect()
    }

    /// Runs are remembered, so that trying a convention and then judging with it costs one run.
    pub fn execute(&mut self, batch: &Batch, runs: &[Sealed]) -> Result<Vec<Rc<Outcome>>> {
        let known = self.outcomes.entry(serde_json::to_vec(batch).expect("messages are plain data")).or_default();
        let new: Vec<_> = runs.iter().filter(|run| !known.contains_key(run)).cloned().collect();
        let outcomes = self.session.run(batch, &new)?;
        for (run, mut outcome) in new.into_iter().zip(outcomes) {
            self.missing_modules.append(&mut outcome.missing_modules);
            known.insert(run, Rc::new(outcome));
        }
        Ok(runs.iter().map(|run| Rc::clone(&known[run])).collect())
    }

    pub fn try_cases(&mut self, question: usize, help: &Help, cases: &[&'a Case]) -> Result<Vec<Trial<'a>>> {
        self.try_with(question, help, cases, &self.batch(question, help)?)
    }

    pub fn try_with(
        &mut self,
        question: usize,
        help: &Help,
        cases: &[&'a Case],
        batch: &Batch,
    ) -> Result<Vec<Trial<'a>>> {
        let runs = self.plans(question, help, cases);
        let outcomes = self.execute(batch, &runs)?;
        let trial = |((case, run), outcome): ((&&'a Case, Sealed), Rc<Outcome>)| {
            let mut seen = reference::produced(&self.exam.questions[question], case, &outcome);
            if let Some(fit) = &self.fits[question] {
                fit.delivery.apply(&self.exam.questions[question], case, &outcome, &mut seen);
            }
            Trial { question, case, help: help.clone(), run, outcome, seen }
        };
        Ok(cases.iter().zip(runs).zip(outcomes).map(trial).collect())
    }
}

/// One case, run.
#[derive(Clone)]
pub struct Trial<'a> {
    pub question: usize,
    pub case: &'a Case,
    pub help: Help,
    pub run: Sealed,
    pub outcome: Rc<Outcome>,
    /// What the program produced, wherever it put it.
    pub seen: Expected,
}

impl Trial<'_> {
    pub fn unread(&self) -> usize {
        self.run.stdin.len().saturating_sub(self.outcome.taken)
    }
}
