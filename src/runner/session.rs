//! All the runs of one program. A worker that hangs or dies is replaced, and a part of the
//! program that has hit a limit is given less the next time.

use std::collections::HashMap;
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::allowance::{Allowance, Hangs};
use super::error::OpenError;
use super::ledger::Ledger;
use super::pool::Pool;
use super::protocol::{Batch, Beside, Ending, Limit, Loading, Outcome, Outline, Request, Run, Sealed};
use super::worker::Worker;
use crate::text::{Result, t};

const MAX_DEATHS: usize = 3;
/// For parsing, which is never charged to a case's time limit.
const LOAD_TIME: Duration = Duration::from_secs(8);
/// How long grouped outcomes are waited for. The runs are then done again, and answered one by one.
const GROUP_TIME: Duration = Duration::from_millis(300);

pub struct Session<'a> {
    pool: &'a Pool,
    source: String,
    beside: Beside,
    worker: Option<Worker>,
    pub outline: Outline,
    /// By function called (none for the whole program) and functions substituted.
    histories: HashMap<(Option<String>, Vec<String>), History>,
    hangs: Hangs,
    /// Each outcome is then sent as it comes, which shows the run at fault.
    has_lost_a_worker: bool,
    /// What a run gets, unless it is cut short.
    whole: Allowance,
    pub(super) ledger: Ledger,
}

#[derive(Default)]
struct History {
    /// A run was cut short elsewhere than where the program is known to hang.
    needs_whole_allowance: bool,
    most_steps: u64,
    deaths: usize,
    spent: Duration,
    /// How the remaining runs end, without running.
    given_up: Option<Ending>,
}

/// `worker`, or else a new one, once it has read the program.
fn load(pool: &Pool, worker: Option<Worker>, source: &str, beside: &Beside) -> Result<(Worker, Outline), OpenError> {
    let is_new = worker.is_none();
    let mut worker = worker.map_or_else(|| pool.worker(), Ok).map_err(OpenError::NoWorker)?;
    // Starting Python is not the program's doing.
    if is_new {
        worker.bill();
    }
    let detail = match worker.ask(&Request::Load { source, beside }, LOAD_TIME) {
        Ok(Loading::Outline(outline)) => return Ok((worker, outline.linked())),
        Ok(Loading::Failed(exception)) => exception,
        Err(Ending::Limit { limit: Limit::Time, .. }) => format!("> {} s", LOAD_TIME.as_secs()),
        Err(ending) => format!("{ending:?}"),
    };
    Err(OpenError::NotLoaded { detail })
}

impl<'a> Session<'a> {
    pub(super) fn open(pool: &'a Pool, source: &str, beside: Beside) -> Result<Self, OpenError> {
        let (worker, outline) = load(pool, None, source, &beside)?;
        Ok(Self {
            pool,
            source: source.to_owned(),
            beside,
            worker: Some(worker),
            outline,
            histories: HashMap::new(),
            hangs: Hangs::default(),
            has_lost_a_worker: false,
            whole: Allowance::whole(&pool.limits),
            ledger: Ledger::default(),
        })
    }

    /// For a pupil's program, whose cost as a whole is bounded.
    pub fn bounded(mut self) -> Self {
        self.ledger.bound(&self.pool.limits);
        self
    }

    /// Lowers the exam's limit on the steps of a run, or with `None` restores it.
    pub fn limit_steps(&mut self, steps: Option<u64>) {
        self.whole.steps = self.pool.limits.steps.min(steps.unwrap_or(u64::MAX));
    }

    /// The steps of all the runs so far.
    pub fn work(&self) -> u64 {
        self.ledger.work
    }

    /// Whether a function's own runs have taken a notable part of the program's time.
    pub fn is_costly(&self, function: &str) -> bool {
        let own = self.histories.iter().filter(|((called, _), _)| called.as_deref() == Some(function));
        self.ledger.is_notable(own.map(|(_, history)| history.spent).sum())
    }

    pub fn has_time_to_mend(&self) -> bool {
        !self.ledger.left_for_mending().is_zero()
    }

    fn worker(&mut self) -> Result<Worker> {
        let mut worker = match self.worker.take() {
            Some(worker) => worker,
            None => load(self.pool, None, &self.source, &self.beside)?.0,
        };
        self.ledger.charge(worker.bill());
        Ok(worker)
    }

    /// Puts another text of the program in the same worker, unless it is there already.
    pub fn switch_to(&mut self, source: &str) -> Result<()> {
        if self.source != source {
            let worker = self.worker.take();
            let (worker, outline) = load(self.pool, worker, source, &self.beside)?;
            (self.source, self.worker, self.outline) = (source.to_owned(), Some(worker), outline);
            self.histories.clear();
        }
        Ok(())
    }

    /// The same for one of the teacher's own programs, which inherits nothing that was learnt of the last.
    pub fn start_over(&mut self, source: &str) -> Result<()> {
        (self.histories, self.hangs, self.has_lost_a_worker, self.ledger) = Default::default();
        self.switch_to(source)
    }

    /// The `count` answers to one request, each within `time`, or those that came before the worker was lost.
    pub(super) fn ask_each<T: DeserializeOwned>(
        &mut self,
        request: &impl Serialize,
        count: usize,
        time: Duration,
    ) -> Result<Vec<T>> {
        let mut answers = Vec::new();
        if !self.has_time_to_mend() {
            return Ok(answers);
        }
        let mut worker = self.worker()?;
        let is_sent = worker.send(request).is_ok();
        while is_sent && answers.len() < count && self.has_time_to_mend() {
            let answer = worker.receive(time, self.ledger.left_for_mending());
            self.ledger.charge(worker.bill());
            let Ok(answer) = answer else { break };
            answers.push(answer);
        }
        self.worker = (answers.len() == count).then_some(worker);
        Ok(answers)
    }

    pub(super) fn ask<T: DeserializeOwned>(&mut self, request: &impl Serialize) -> Result<T> {
        let mut worker = self.worker()?;
        let answer = worker.ask(request, LOAD_TIME).map_err(|ending| {
            t!("worker-failed", python = self.pool.python.executable, detail = format!("{ending:?}"))
        })?;
        self.worker = Some(worker);
        Ok(answer)
    }

    /// The source of one function and of what it needs. `asked` is as in a `Batch`.
    pub fn slice(&mut self, function: &str, asked: &[String]) -> Result<String> {
        self.ask(&Request::Slice { function, asked })
    }

    /// Copies of the program, each with one small change.
    pub fn mutants(&mut self) -> Result<Vec<String>> {
        self.ask(&Request::Mutate { omissions: false })
    }

    /// Copies of the program, each without one of its tests.
    pub fn omissions(&mut self) -> Result<Vec<String>> {
        self.ask(&Request::Mutate { omissions: true })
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
            if self.ledger.left_for(history.spent).is_zero() {
                history.given_up.get_or_insert(Ending::Limit { limit: Limit::Total, line: None, endless: false });
            }
            match &history.given_up {
                Some(ending) => {
                    outcomes.push(Outcome { ending: ending.clone(), was_skipped: true, ..Outcome::default() })
                }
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
        let whole = self.whole;
        let given = if history.needs_whole_allowance { whole } else { self.hangs.allowance(whole, history.most_steps) };
        let mut worker = self.worker()?;
        let can_do_again = self.ledger.left_for(history.spent) > 3 * GROUP_TIME;
        // Opening a window may take that long on a slow machine.
        let grouped = runs.len() > 1 && runs[0].window.is_none() && can_do_again && !self.has_lost_a_worker;
        let time = if grouped { given.time.min(GROUP_TIME) } else { given.time };
        let sent = worker.send(&Request::Run { batch, steps: given.steps, runs, grouped });
        for run in runs {
            let credit = self.ledger.left_for(history.spent);
            if credit.is_zero() {
                return Ok(()); // without the worker, which is busy with the rest of the request
            }
            let answer = sent.clone().and_then(|()| worker.receive::<Outcome>(time, credit));
            let bill = worker.bill();
            history.spent += bill;
            self.ledger.charge(bill);
            let mut outcome = match answer {
                Ok(outcome) => outcome,
                Err(ending) if grouped && !ending.is_unfinished() => {
                    self.has_lost_a_worker = true;
                    return Ok(());
                }
                Err(ending) => {
                    self.has_lost_a_worker = true;
                    let outcome = Outcome { ending, ..Outcome::default() };
                    self.ledger.count(&outcome);
                    if self.hangs.accepts(&outcome, given, whole) {
                        history.note_loss(&outcome.ending);
                        outcomes.push(outcome);
                    } else {
                        history.needs_whole_allowance = true;
                    }
                    return Ok(());
                }
            };
            self.ledger.count(&outcome);
            put_back_unchanged(&mut outcome, run);
            let set_up_was_cut = outcome.set_up_limit.as_ref().is_some_and(|it| it.is_out_of_steps());
            let is_last = set_up_was_cut || outcome.ending.is_out_of_steps();
            // No expected result may come from a table that was left half filled.
            if let Some(limit) = outcome.set_up_limit.take_if(|_| self.ledger.is_a_teachers()) {
                outcome.ending = *limit;
            }
            if is_last {
                history.needs_whole_allowance =
                    (set_up_was_cut && given.steps < whole.steps) || !self.hangs.accepts(&outcome, given, whole);
                if !history.needs_whole_allowance {
                    outcomes.push(outcome);
                }
                // The worker has dropped the rest of the request.
                break;
            }
            history.most_steps = history.most_steps.max(outcome.steps);
            outcomes.push(outcome);
        }
        self.worker = Some(worker);
        Ok(())
    }
}

impl History {
    fn note_loss(&mut self, ending: &Ending) {
        self.deaths += 1;
        let is_late = matches!(ending, Ending::Limit { .. });
        self.given_up = (is_late || self.deaths >= MAX_DEATHS).then(|| ending.clone());
    }
}

pub(super) fn put_back_unchanged(outcome: &mut Outcome, run: &Run) {
    for role in std::mem::take(&mut outcome.unchanged) {
        if let Some(given) = run.values.get(&role) {
            outcome.after.insert(role, given.clone());
        }
    }
}
