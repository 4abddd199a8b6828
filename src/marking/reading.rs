//! A program on its bench, read with one set of conventions. Another hypothesis is simply another reading.

use std::rc::Rc;

use super::bench::Bench;
use super::conventions::{Conventions, Delivery, Fit};
use super::paper::Paper;
use super::plan::Plan;
use super::trial::{Help, Trial};
use crate::exam::typing::Style;
use crate::exam::window::Wiring;
use crate::exam::{Case, Exam, Subject};
use crate::oracle::{reference, window};
use crate::runner::protocol::{Batch, Block, Ending, Function, Outcome, Run, Sealed, Substitute};
use crate::text::{Result, Text, t};

/// Enough spare lines that only a program which refuses or swallows everything takes them all.
pub const SPARE: usize = 200;

#[derive(Clone, Copy)]
pub struct Reading<'r, 'a> {
    pub bench: &'r Bench<'a>,
    pub conventions: &'r Conventions,
    pub paper: &'a Paper<'a>,
    pub exam: &'a Exam,
}

/// The main program's run on the probe, with its functions watched.
pub struct Spied {
    pub outcome: Rc<Outcome>,
    /// The lines that it was meant to take.
    pub typed: Vec<String>,
}

impl<'r, 'a> Reading<'r, 'a> {
    pub fn new(bench: &'r Bench<'a>, conventions: &'r Conventions) -> Self {
        Self { bench, conventions, paper: bench.paper, exam: bench.paper.exam }
    }

    pub fn fit(self, question: usize) -> Option<&'r Fit> {
        self.conventions.fit(question)
    }

    /// The function that answers a question's click.
    pub fn handler(self, question: usize) -> Option<&'r Function> {
        self.conventions.window.as_ref()?.handlers.get(&question)
    }

    /// How the question's scenarios are played, if it has any.
    fn wiring(self, question: usize) -> Option<&'r Wiring> {
        let window = self.conventions.window.as_ref().filter(|_| self.exam.questions[question].is_on_a_window());
        window.map(|window| &window.wiring)
    }

    /// The code that a question judges.
    pub fn block(self, question: usize) -> Option<&'r Block> {
        match self.exam.questions[question].subject {
            Subject::Function(_) => self.fit(question).map(|fit| &fit.function.block),
            Subject::Program | Subject::StartUp => Some(&self.bench.outline.main),
            // A method of a class has no block of its own.
            Subject::Handler(_) => Some(self.handler(question).map_or(&self.bench.outline.main, |it| &it.block)),
            Subject::File | Subject::Manual | Subject::Interface => None,
        }
    }

    /// The earlier questions whose functions take part in the runs of this one, and could be substituted.
    pub fn callees(self, question: usize) -> Vec<usize> {
        let earlier = match self.exam.questions[question].subject {
            _ if self.exam.reference.is_none() => 0,
            Subject::Function(_) => question,
            Subject::Program | Subject::Handler(_) => self.exam.questions.len(),
            Subject::File | Subject::Manual | Subject::Interface | Subject::StartUp => 0,
        };
        let staging = self.fit(question).filter(|fit| fit.staged).map(|_| &self.bench.outline.main);
        let blocks: Vec<_> = self.block(question).into_iter().chain(staging).collect();
        let is_reached = |fit: &Fit| blocks.iter().any(|block| block.reaches.contains(&fit.binding.name));
        (0..earlier).filter(|at| self.fit(*at).is_some_and(is_reached)).collect()
    }

    /// Substitutes for all the weak functions that `question` uses.
    pub fn full_help(self, question: usize) -> Help {
        let questions = self.callees(question).into_iter().filter(|at| self.conventions.weak.contains(at)).collect();
        Help { questions, copying: false }
    }

    /// The groups of input that a substitute reads, and so in the reference's way.
    pub fn helped_groups(self, help: &Help) -> Vec<&'a Vec<String>> {
        help.questions.iter().flat_map(|at| &self.exam.questions[*at].reads).collect()
    }

    /// Why none of a question's cases can be run.
    pub fn why_not_run(self, question: usize) -> Option<Text> {
        let function = match (&self.exam.questions[question].subject, self.fit(question)) {
            (Subject::Function(_), Some(fit)) if fit.is_defined() => Some(fit.function.name.as_str()),
            (Subject::Function(header), _) => return Some(t!("function-missing", name = header.name)),
            (Subject::Program | Subject::StartUp, _) => None,
            (Subject::Handler(handler), _) if !self.wiring(question)?.answers(handler) => {
                return Some(t!("handler-missing", name = handler.name));
            }
            (Subject::Handler(_), _) => Some(self.handler(question)?.name.as_str()),
            (Subject::File | Subject::Manual | Subject::Interface, _) => return None,
        };
        let error = self.bench.outline.error_in(function)?;
        Some(t!("ending-syntax", line = error.line, message = error.message))
    }

    pub fn batch(self, question: usize, help: &Help) -> Result<Batch> {
        let mut substitutes = Vec::new();
        for &at in &help.questions {
            let header = self.exam.questions[at].header();
            if let (Some(header), Some(fit), Some(source)) = (header, self.fit(at), self.paper.substitute(at)?) {
                substitutes.push(Substitute {
                    pupil: fit.binding.clone(),
                    reference: reference::binding(self.exam, header),
                    source,
                    returns_table: fit.returns_table,
                    result_as: if let Delivery::Retyped(retype) = fit.delivery { Some(retype) } else { None },
                    sentences: if let Delivery::Worded(own) = &fit.delivery { own.clone() } else { [None, None] },
                    copies_into: header.copied_into.clone().filter(|_| fit.copies_back.unwrap_or(help.copying)),
                });
            }
        }
        let call = self.fit(question).map(|fit| fit.binding.clone());
        let follows_calls = self.fit(question).is_some_and(|fit| fit.follows_set_up_calls);
        Ok(Batch {
            call,
            asked: self.conventions.fits().filter(|_| follows_calls).map(|fit| fit.binding.name.clone()).collect(),
            substitutes,
            collect: self.exam.collected(&self.exam.questions[question]),
            ..Batch::default()
        })
    }

    fn plan(self, question: usize, help: &Help) -> Plan {
        let mut dialect = self.conventions.dialect.clone();
        for group in self.helped_groups(help) {
            dialect = dialect.with(group, Style::default());
        }
        let fit = self.fit(question);
        let record_keys = self.conventions.record_keys.clone();
        Plan {
            question,
            dialect,
            record_keys,
            priors: fit.map(|fit| fit.priors),
            staged: fit.is_some_and(|fit| fit.staged),
        }
    }

    /// The run of one case, to be changed before it is sealed.
    pub fn run(self, question: usize, help: &Help, case: &Case) -> Run {
        match self.wiring(question) {
            Some(wiring) => {
                let mut run = window::run(wiring, case);
                self.conventions.record_keys.rename(&mut run.files);
                run
            }
            None => self.plan(question, help).run(self.exam, self.paper.probe(), case),
        }
    }

    /// The exam's own cases are planned once for the class.
    pub fn runs(self, question: usize, help: &Help, cases: &[&Case]) -> Vec<Sealed> {
        if self.wiring(question).is_some() {
            return cases.iter().map(|case| self.run(question, help, case).seal()).collect();
        }
        let (plan, all) = (self.plan(question, help), &self.paper.cases[question]);
        let shared = self.paper.plans.runs(&plan, all.len());
        let planned = |case: &Case| plan.run(self.exam, self.paper.probe(), case).seal();
        let run = |case: &&Case| match all.element_offset(case) {
            Some(at) => shared[at].get_or_init(|| planned(case)).clone(),
            None => planned(case),
        };
        cases.iter().map(run).collect()
    }

    pub fn try_cases<'c>(self, question: usize, help: &Help, cases: &[&'c Case]) -> Result<Vec<Trial<'c>>>
    where
        'a: 'c,
    {
        self.try_with(question, help, cases, &self.batch(question, help)?)
    }

    pub fn try_case<'c>(self, question: usize, help: &Help, case: &'c Case) -> Result<Trial<'c>>
    where
        'a: 'c,
    {
        Ok(self.try_cases(question, help, &[case])?.remove(0))
    }

    pub fn try_samples(self, question: usize, help: &Help) -> Result<Vec<Trial<'a>>> {
        self.try_cases(question, help, &self.paper.samples[question])
    }

    pub fn try_with<'c>(self, question: usize, help: &Help, cases: &[&'c Case], batch: &Batch) -> Result<Vec<Trial<'c>>>
    where
        'a: 'c,
    {
        let runs = self.runs(question, help, cases);
        let outcomes = self.bench.execute(batch, &runs)?;
        Ok(cases
            .iter()
            .zip(runs.into_iter().zip(outcomes))
            .map(|(case, ran)| self.trial(question, help, case, ran))
            .collect())
    }

    pub fn trial<'c>(self, question: usize, help: &Help, case: &'c Case, ran: (Sealed, Rc<Outcome>)) -> Trial<'c>
    where
        'a: 'c,
    {
        let asked = &self.exam.questions[question];
        let produced = match (self.fit(question), self.wiring(question)) {
            (Some(fit), _) => fit.delivery.collect(asked, case, &ran.1),
            (None, Some(wiring)) => window::produced(wiring, asked, &ran.1),
            (None, None) => reference::produced(asked, case, &ran.1),
        };
        Trial::new(self.paper, question, case, help.clone(), ran, produced)
    }

    /// When a substitute raised, the same case without substitutes, if it fails there too: only the pupil's own
    /// exceptions belong on a sheet.
    pub fn own_ending<'c>(self, trial: &Trial<'c>) -> Result<Trial<'c>>
    where
        'a: 'c,
    {
        if !matches!(trial.outcome.ending, Ending::Raised { in_substitute: true, .. }) {
            return Ok(trial.clone());
        }
        let own = self.try_case(trial.question, &Help::default(), trial.case)?;
        Ok(if own.answers() { trial.clone() } else { own })
    }

    /// `watch_text` also notices typed text being compared with a number. `None` if the exam has no main program.
    pub fn spy(self, help: &Help, watch_text: bool) -> Result<Option<Spied>> {
        let Some(((question, _), case)) = self.exam.program().zip(self.paper.probe()) else { return Ok(None) };
        let mut batch = Batch { watch_text, ..self.batch(question, help)? };
        for (asked, candidates) in self.exam.questions.iter().zip(self.bench.candidates.iter()) {
            // The second call shows what a reused table holds by then.
            let calls = if asked.header().is_some_and(|header| header.copied_into.is_some()) { 2 } else { 1 };
            for function in candidates.all() {
                let kept = batch.watch.entry(function.name.clone()).or_default();
                *kept = calls.max(*kept);
            }
        }
        let run = Run { spare: SPARE, ..Run::clone(&self.runs(question, help, &[case])[0]) };
        let typed = run.stdin.clone();
        Ok(self.bench.execute(&batch, &[run.seal()])?.pop().map(|outcome| Spied { outcome, typed }))
    }

    /// A parameter that the function was only meant to read, and changed.
    pub fn spoiled(self, trial: &Trial) -> Option<&'a String> {
        /// An array of floats may hold the integers that it was given.
        const STORAGE_ERROR: f64 = 1e-6;
        let header = self.exam.questions[trial.question].header()?;
        let delivery = &self.fit(trial.question)?.delivery;
        header.read_only().filter(|name| !delivery.is_in(name)).find(|name| {
            let pair = trial.case.given.get(*name).zip(trial.outcome.after.get(*name));
            let is_changed = pair.is_some_and(|(given, after)| !given.accepts(after, STORAGE_ERROR));
            // What the solution itself changes, on any case, cannot be forbidden.
            let is_always_kept = || {
                let mut returning = self.paper.cases[trial.question].iter().filter(|case| case.raises.is_none());
                returning.all(|case| case.expected.kept.contains(name))
            };
            is_changed && (self.exam.values[*name].is_table() || is_always_kept())
        })
    }
}
