//! The mistakes that an exam describes: a pupil has made one when the program answers as a wrong version of the
//! reference does, or fails and passes the cases that the exam names.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use super::finding::Finding;
use crate::compare::{Produced, lines};
use crate::exam::typing::Dialect;
use crate::exam::{Case, Sign};
use crate::marking::judge::Judgement;
use crate::marking::paper::Paper;
use crate::marking::reading::Reading;
use crate::marking::trial::{Trial, smallest};
use crate::oracle::reference;
use crate::runner::protocol::Ending;
use crate::runner::{Runner, Session};
use crate::text::Result;
use crate::value::Value;

pub fn mistakes<'a>(
    reading: Reading,
    versions: &Versions,
    question: usize,
    judgement: &Judgement<'a>,
) -> Result<Vec<Finding<'a>>> {
    let mut found = Vec::new();
    for (m, mistake) in reading.exam.mistakes.iter().enumerate() {
        for (s, sign) in mistake.signs.iter().enumerate().filter(|(_, sign)| sign.question == question) {
            let Some(failing) = named_cases_agree(sign, judgement) else { continue };
            let witness = match &sign.version {
                Some(source) => {
                    answers_alike(reading, &*versions.answers(reading.paper, (m, s), sign, source)?, sign, judgement)?
                }
                None => failing,
            };
            if let Some(witness) = witness {
                found.push((mistake, witness));
                break;
            }
        }
    }
    let ids: Vec<_> = found.iter().map(|(mistake, _)| &mistake.id).collect();
    let kept = found.iter().filter(|(mistake, _)| !mistake.unless.iter().any(|other| ids.contains(&other)));
    let findings = kept.map(|(mistake, witness)| Finding {
        id: mistake.id.clone(),
        title: mistake.title.clone(),
        explanation: mistake.explanation.clone(),
        witness: Some((*witness).clone()),
        line: None,
    });
    Ok(findings.collect())
}

/// If the sign's `fails` and `passes` hold, the smallest case among the former, which it need not name.
fn named_cases_agree<'r, 'a>(sign: &Sign, judgement: &'r Judgement<'a>) -> Option<Option<&'r Trial<'a>>> {
    let select = |selector: &String| judgement.round.select(&judgement.question.criteria, selector);
    let wrong =
        sign.fails.iter().flat_map(select).filter(|it| !it.passed && it.trial.outcome.ending == Ending::Finished);
    let witness = smallest(wrong.map(|check| check.trial));
    // Code that gets nothing right has not made one mistake in particular.
    let earns_something = judgement.each().any(|(criterion, ruling)| {
        criterion.view.needs_cases()
            && !criterion.view.is_about_input()
            && (ruling.earned || ruling.partial.quarters() > 0)
    });
    let fails = sign.fails.is_empty() || (witness.is_some() && earns_something);
    (fails && sign.passes.iter().flat_map(select).all(|check| check.passed)).then_some(witness)
}

/// If the program answers as the wrong version does, the smallest case on which that is wrong.
fn answers_alike<'r, 'a>(
    reading: Reading,
    version: &Answers,
    sign: &Sign,
    judgement: &'r Judgement<'a>,
) -> Result<Option<&'r Trial<'a>>> {
    let trials = &judgement.round.trials;
    let gist = |trial: &Trial, produced: &Produced| Gist::of(reading.paper, trial, produced);
    let mut covered = trials.iter().filter(|trial| sign.covers(trial.case));
    if !covered.clone().all(|trial| gist(trial, &trial.produced) == gist(trial, &version.produced[&trial.case.name])) {
        return Ok(None);
    }
    let spied = reading.spy(&trials[0].help, false)?;
    for (name, calls) in sign.same_calls.iter().zip(&version.calls) {
        let asked = reading.exam.questions.iter().position(|it| it.header().is_some_and(|header| header.name == *name));
        let own = asked.and_then(|at| spied.as_ref()?.outcome.watched.get(&reading.fit(at)?.binding.name));
        // A program that lacks the function does its work inline, or has not written it yet.
        let is_unfinished = || gist(&trials[0], &trials[0].produced).printed.is_empty() || trials[0].unread() > 0;
        if own.map_or_else(is_unfinished, |own| own.count != *calls) {
            return Ok(None);
        }
    }
    Ok(smallest(covered.by_ref().filter(|trial| gist(trial, &trial.produced) != gist(trial, &right(trial.case)))))
}

fn right(case: &Case) -> Produced {
    let expected = case.expected.clone();
    let returned = expected.returned.unwrap_or_default();
    Produced {
        returned,
        filled: expected.filled,
        printed: expected.printed,
        earlier: expected.earlier,
        files: expected.files,
        window: None,
    }
}

/// The part of a result that two wrong programs must share to be alike.
#[derive(PartialEq)]
struct Gist {
    values: Vec<Vec<Value>>,
    printed: String,
    files: Vec<String>,
}

impl Gist {
    fn of(paper: &Paper, trial: &Trial, produced: &Produced) -> Self {
        let expected = &trial.case.expected;
        let printed = match paper.keys[trial.question].grid(trial.case, &produced.printed) {
            _ if expected.printed.is_empty() => String::new(),
            Some(grid) => grid.last_grid().concat(),
            None => lines(&produced.printed).concat(),
        };
        let returned = expected.result().map(|_| &produced.returned);
        Self {
            values: produced.filled.values().chain(returned).map(levelled).collect(),
            printed: printed.to_lowercase().replace(' ', ""),
            files: produced.files.values().map(|content| content.written()).collect(),
        }
    }
}

/// Its single values, with every number as a float.
fn levelled(value: &Value) -> Vec<Value> {
    value.leaves().into_iter().map(|leaf| leaf.number().map_or_else(|| leaf.clone(), Value::Float)).collect()
}

/// What each wrong version answers, computed once for a whole class. The key is that of its mistake and its sign.
pub struct Versions<'a> {
    runner: &'a Runner,
    known: Mutex<HashMap<(usize, usize), Arc<Answers>>>,
    /// They are all the teacher's code, so one worker serves.
    session: Mutex<Option<Session<'a>>>,
}

struct Answers {
    /// By name of case.
    produced: HashMap<String, Produced>,
    /// How often the probe calls each function of the sign's `same_calls`.
    calls: Vec<usize>,
}

impl<'a> Versions<'a> {
    pub fn new(runner: &'a Runner) -> Self {
        Self { runner, known: Mutex::default(), session: Mutex::default() }
    }

    fn answers(&self, paper: &Paper, key: (usize, usize), sign: &Sign, source: &str) -> Result<Arc<Answers>> {
        if let Some(known) = self.known.lock().expect("no panic under this lock").get(&key) {
            return Ok(Arc::clone(known));
        }
        let (exam, question) = (paper.exam, &paper.exam.questions[sign.question]);
        let cases: Vec<_> = paper.cases[sign.question].iter().filter(|case| sign.covers(case)).collect();
        let plan = |case: &Case| reference::run(exam, question, case, &Dialect::default());
        let idle = self.session.lock().expect("no panic under this lock").take();
        let mut session = idle.map_or_else(|| self.runner.open(source), Ok)?;
        session.start_over(source)?;
        let mut batch = reference::batch(exam, question);
        let outcomes = session.run(&batch, &cases.iter().map(|case| plan(case).seal()).collect::<Vec<_>>())?;
        let pairs = cases.iter().zip(&outcomes);
        let produced = pairs.map(|(case, it)| (case.name.clone(), reference::produced(question, case, it))).collect();
        let mut calls = Vec::new();
        if let Some(probe) = paper.probe().filter(|_| question.is_program()) {
            batch.watch = sign.same_calls.iter().map(|name| (name.clone(), 0)).collect();
            let watched = session.run_one(&batch, plan(probe))?.watched;
            calls.extend(sign.same_calls.iter().map(|name| watched.get(name).map_or(0, |it| it.count)));
        }
        let answers = Arc::new(Answers { produced, calls });
        *self.session.lock().expect("no panic under this lock") = Some(session);
        self.known.lock().expect("no panic under this lock").insert(key, Arc::clone(&answers));
        Ok(answers)
    }
}
