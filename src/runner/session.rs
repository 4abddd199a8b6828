//! All the runs of one program. A worker that hangs or dies is replaced, and a part of the
//! program that has hit a limit is given less the next time.

use std::collections::{BTreeMap, HashMap, VecDeque};
use std::time::Duration;

use serde::de::DeserializeOwned;

use super::Runner;
use super::protocol::{Batch, Ending, Limit, Outcome, Outline, Request, Run, Sealed, SyntaxError};
use super::worker::Worker;
use crate::text::{Result, t};

/// Once a loop has used up the step budget, it is stopped at this fraction of the budget...
const STEPS_DIVISOR: u64 = 50;
/// ...or at this many times the longest run that finished, if that is more.
const STEPS_MARGIN: u64 = 4;
const TIME_DIVISOR: u32 = 4;
const MAX_DEATHS: usize = 3;
/// For parsing, which is never charged to the exam's time limit.
const LOAD_TIME: Duration = Duration::from_secs(20);

pub struct Session<'a> {
    runner: &'a Runner,
    source: String,
    files: BTreeMap<String, String>,
    worker: Option<Worker>,
    pub outline: Outline,
    /// By function called (none for the whole program) and functions substituted.
    histories: HashMap<(Option<String>, Vec<String>), History>,
    endless_lines: Vec<Option<usize>>,
    was_late: bool,
    has_lost_a_worker: bool,
}

#[derive(Default)]
struct History {
    /// A run was cut short elsewhere than in a loop known to be endless.
    needs_all_steps: bool,
    has_finished: bool,
    most_steps: u64,
    deaths: usize,
    /// How the remaining runs end, without running.
    given_up: Option<Ending>,
}

impl<'a> Session<'a> {
    pub(super) fn open(runner: &'a Runner, source: &str, files: BTreeMap<String, String>) -> Result<Self> {
        let mut worker = runner.worker()?;
        let loaded = worker.ask::<Outline>(&Request::Load { source, files: &files }, LOAD_TIME);
        let mut session = Self {
            runner,
            source: source.to_owned(),
            files,
            worker: loaded.is_ok().then_some(worker),
            outline: Outline::default(),
            histories: HashMap::new(),
            endless_lines: Vec::new(),
            was_late: false,
            has_lost_a_worker: false,
        };
        session.outline = loaded.unwrap_or_else(|_| {
            session.source.clear();
            let message = "too complex to parse".into();
            let error = SyntaxError { line: 1, message, function: None, needs_python: None };
            Outline { has_code: true, errors: vec![error], ..Outline::default() }
        });
        Ok(session)
    }

    fn worker(&mut self) -> Result<Worker> {
        if let Some(worker) = self.worker.take() {
            return Ok(worker);
        }
        let mut worker = self.runner.worker()?;
        let loaded = worker.ask::<Outline>(&Request::Load { source: &self.source, files: &self.files }, LOAD_TIME);
        loaded.map(|_| worker).map_err(|ending| self.lost(&ending))
    }

    fn lost(&self, ending: &Ending) -> crate::text::Text {
        t!("worker-failed", python = self.runner.python.executable, detail = format!("{ending:?}"))
    }

    fn ask<T: DeserializeOwned>(&mut self, request: &Request) -> Result<T> {
        let mut worker = self.worker()?;
        let answer = worker.ask(request, LOAD_TIME).map_err(|ending| self.lost(&ending))?;
        self.worker = Some(worker);
        Ok(answer)
    }

    /// The source of one function and of what it needs.
    pub fn slice(&mut self, function: &str) -> Result<String> {
        self.ask(&Request::Slice { function })
    }

    /// Copies of the program, each with one small change.
    pub fn mutants(&mut self) -> Result<Vec<String>> {
        self.ask(&Request::Mutate)
    }

    pub fn run_one(&mut self, batch: &Batch, run: Run) -> Result<Outcome> {
        Ok(self.run(batch, &[run.seal()])?.remove(0))
    }

    /// One outcome for each run.
    pub fn run(&mut self, batch: &Batch, runs: &[Sealed]) -> Result<Vec<Outcome>> {
        let substituted = batch.substitutes.iter().map(|it| it.pupil.name.clone()).collect();
        let key = (batch.call.as_ref().map(|call| call.name.clone()), substituted);
        let mut history = self.histories.remove(&key).unwrap_or_default();
        let mut outcomes = Vec::with_capacity(runs.len());
        while outcomes.len() < runs.len() {
            match &history.given_up {
                Some(ending) => outcomes.push(Outcome { ending: ending.clone(), ..Outcome::default() }),
                None => self.run_some(batch, &runs[outcomes.len()..], &mut history, &mut outcomes)?,
            }
        }
        self.histories.insert(key, history);
        Ok(outcomes)
    }

    /// Runs until all are done, the step budget is used up, or the worker is lost.
    fn run_some(
        &mut self,
        batch: &Batch,
        runs: &[Sealed],
        history: &mut History,
        outcomes: &mut Vec<Outcome>,
    ) -> Result<()> {
        let limits = self.runner.limits;
        let mut steps = limits.steps;
        if !self.endless_lines.is_empty() && !history.needs_all_steps {
            steps = steps.min((steps / STEPS_DIVISOR).max(history.most_steps.saturating_mul(STEPS_MARGIN)));
        }
        let time = Duration::from_secs_f64(limits.cpu_seconds) / if self.was_late { TIME_DIVISOR } else { 1 };
        let mut worker = self.worker()?;
        let grouped = history.has_finished && !self.has_lost_a_worker;
        let sent = worker.send(&Request::Run { batch, steps, grouped, runs });
        let before = (outcomes.len(), history.most_steps);
        let mut group = VecDeque::new();
        for run in runs {
            let mut next = || {
                if group.is_empty() {
                    group = worker.receive::<VecDeque<Outcome>>(time)?;
                }
                group.pop_front().ok_or(Ending::Died { line: None })
            };
            let mut outcome = match sent.clone().and_then(|()| next()) {
                Ok(outcome) => outcome,
                Err(ending) => {
                    self.has_lost_a_worker = true;
                    if grouped {
                        // The run at fault is not known, so all are done again, one outcome at a time.
                        outcomes.truncate(before.0);
                        history.most_steps = before.1;
                        return Ok(());
                    }
                    let late = matches!(ending, Ending::Limit { .. });
                    self.was_late |= late;
                    history.deaths += 1;
                    history.given_up = (late || history.deaths >= MAX_DEATHS).then(|| ending.clone());
                    outcomes.push(Outcome { ending, ..Outcome::default() });
                    return Ok(());
                }
            };
            let given = |role: String| run.values.get(&role).map(|value| (role, value.clone()));
            outcome.after.extend(outcome.unchanged.drain(..).filter_map(given));
            let Ending::Limit { limit: Limit::Steps, line, endless } = outcome.ending else {
                history.has_finished |= outcome.ending == Ending::Finished;
                history.most_steps = history.most_steps.max(outcome.steps);
                outcomes.push(outcome);
                continue;
            };
            history.needs_all_steps = steps < limits.steps && !self.endless_lines.contains(&line);
            if !history.needs_all_steps {
                self.endless_lines.extend(endless.then_some(line));
                outcomes.push(outcome);
            }
            break;
        }
        self.worker = Some(worker);
        Ok(())
    }
}
