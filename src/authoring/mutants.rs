//! Small changes to a reference, and the search for a case that tells one from it.

use crate::compare::Key;
use crate::exam::typing::Dialect;
use crate::exam::{Case, Exam, Question, Subject};
use crate::oracle::{Computer, Suite, reference};
use crate::runner::protocol::{Ending, Outcome};
use crate::runner::{Runner, Session};
use crate::text::Result;

const SEARCHED: usize = 300;
/// Most mutants fail at once, so cases are run a few at a time.
const CASES_AT_ONCE: usize = 16;
/// A mutant that takes this many times the steps of the reference's longest run, and this many more, is taken not to end.
const STEPS_MARGIN: u64 = 20;
const SPARE_STEPS: u64 = 5_000;

/// The first line that differs, before and after.
pub fn change<'a>(source: &'a str, mutant: &'a str) -> (&'a str, &'a str) {
    let differing = source.lines().zip(mutant.lines()).find(|(before, after)| before != after);
    differing.map_or(("", ""), |(before, after)| (before.trim(), after.trim()))
}

/// Without a question on the program, only what the functions and handlers need is changed: the rest is sample calls.
pub fn mutants(exam: &Exam, runner: &Runner) -> Result<Vec<String>> {
    let source = exam.reference()?;
    let mut session = runner.open(source)?;
    let mut mutants = session.mutants()?;
    if exam.program().is_none() {
        let headers = exam.questions.iter().filter_map(|question| question.header());
        let handlers = exam.questions.iter().filter_map(|question| question.handler());
        let names = headers.map(|header| &header.name).chain(handlers.map(|handler| &handler.name));
        let judged = names.map(|name| session.slice(name, &[])).collect::<Result<Vec<_>>>()?.join("\n");
        mutants.retain(|mutant| judged.lines().any(|line| line.trim() == change(source, mutant).0));
    }
    Ok(mutants)
}

/// More cases than the exam has, each with the position of its question, the easiest to read first in each.
pub fn other_cases(suite: &Suite, runner: &Runner) -> Vec<(usize, Case)> {
    let mut computer = Computer::new(&suite.exam, Some(runner));
    let mut pool = Vec::new();
    for (at, question) in suite.exam.questions.iter().enumerate().filter(|(_, it)| it.subject != Subject::File) {
        pool.extend(computer.other_cases(question, SEARCHED).into_iter().map(|case| (at, case)));
    }
    pool.retain(|(at, case)| !suite.dropped[*at].iter().any(|dropped| dropped.has_input_of(case)));
    pool.sort_by_cached_key(|(at, case)| (*at, case.weight()));
    pool
}

/// The runs of one mutant after another. They share a worker, since without fork each would start a Python.
pub struct Trial<'a> {
    suite: &'a Suite,
    session: Session<'a>,
    /// Of the runs so far.
    most_steps: u64,
}

impl<'a> Trial<'a> {
    pub fn new(suite: &'a Suite, runner: &'a Runner) -> Result<Self> {
        Ok(Self { suite, session: runner.open_with(suite.exam.reference()?, &suite.exam.modules)?, most_steps: 0 })
    }

    pub fn turn_to(&mut self, mutant: &str) -> Result<()> {
        self.session.start_over(mutant)
    }

    pub fn work(&self) -> u64 {
        self.session.work()
    }

    /// How many steps a mutant needs at most on `cases`, if it ends.
    pub fn enough_steps(&mut self, cases: &[(usize, Case)]) -> Result<Option<u64>> {
        self.turn_to(self.suite.exam.reference()?)?;
        self.most_steps = 0;
        let ran_them_all = self.first_failed(cases, None)?.is_none();
        Ok(ran_them_all.then(|| self.most_steps * STEPS_MARGIN + SPARE_STEPS))
    }

    /// `steps` lowers the exam's limit.
    pub fn first_failed<'p>(
        &mut self,
        cases: &'p [(usize, Case)],
        steps: Option<u64>,
    ) -> Result<Option<&'p (usize, Case)>> {
        self.session.limit_steps(steps);
        let exam = &self.suite.exam;
        for few in cases.chunk_by(|a, b| a.0 == b.0).flat_map(|own| own.chunks(CASES_AT_ONCE)) {
            let question = &exam.questions[few[0].0];
            let runs: Vec<_> =
                few.iter().map(|(_, case)| reference::run(exam, question, case, &Dialect::default()).seal()).collect();
            let outcomes = self.session.run(&reference::batch(exam, question), &runs)?;
            self.most_steps = outcomes.iter().map(|it| it.steps).fold(self.most_steps, u64::max);
            let key = Key::new(exam, question, &self.suite.cases[few[0].0]);
            if let Some((failed, _)) =
                few.iter().zip(&outcomes).find(|((_, case), it)| !passes(&key, question, case, it))
            {
                return Ok(Some(failed));
            }
        }
        Ok(None)
    }
}

fn passes(key: &Key, question: &Question, case: &Case, outcome: &Outcome) -> bool {
    if let Some(exception) = &case.raises {
        return outcome.ending.is_instance_of(exception);
    }
    let stopped = question.header().is_some() && outcome.ending != Ending::Finished;
    !stopped && key.verdict(case, &reference::produced(question, case, outcome)).passes()
}
