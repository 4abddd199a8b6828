//! Advice to the pupil, which changes no point.

use indexmap::IndexMap;

use super::judge::{Judgement, forbidden_in, missing_calls};
use super::reading::Reading;
use crate::compare::{Form, Verdict, clipped};
use crate::exam::window::Message;
use crate::exam::{Oracle, Points, Subject, View};
use crate::text::{Text, t};

pub fn remarks(reading: Reading, judgements: &[Judgement]) -> Vec<Text> {
    let mut remarks = Vec::new();
    for (at, judgement) in judgements.iter().enumerate() {
        match judgement.question.subject {
            Subject::Function(_) | Subject::Program => remarks.extend(on_question(reading, at, judgement)),
            Subject::Handler(_) => {
                remarks.extend(on_question(reading, at, judgement).into_iter().chain(on_wording(judgement)))
            }
            Subject::File | Subject::Manual | Subject::Interface | Subject::StartUp => {}
        }
    }
    remarks.extend(advice(reading, judgements));
    if matches!(reading.exam.oracle, Oracle::Exported(_)) {
        remarks.push(t!("remark-export"));
    }
    remarks
}

fn on_question(reading: Reading, at: usize, judgement: &Judgement) -> Vec<Text> {
    let question = judgement.question;
    let is_scored = |view: View| question.criteria.iter().any(|criterion| criterion.view == view);
    let mut remarks = if is_scored(View::Allowed) { Vec::new() } else { forbidden_in(reading, at) };
    for missing in missing_calls(reading, at).into_iter().filter(|_| !is_scored(View::Calls)) {
        remarks.push(t!("remark-form", question = question.id, what = missing));
    }
    for callee in reading.callees(at).into_iter().map(|at| &reading.exam.questions[at]) {
        let name = callee.function_name().filter(|_| !callee.draws.is_empty() && judgement.has_lost());
        remarks.extend(name.map(|name| t!("remark-draws", question = question.id, name = name)));
    }
    if !is_scored(View::Header) && question.handler().is_none() {
        remarks.extend(judgement.form_fault().map(|what| t!("remark-form", question = question.id, what = what)));
    }
    let first = judgement.round.trials.first().filter(|trial| question.is_program() && trial.answers());
    if let Some(label) = first.and_then(|trial| trial.grid()?.label_respelled()) {
        remarks.push(t!("remark-label", label = label));
    }
    for criterion in question.criteria.iter().filter(|criterion| criterion.view.needs_cases()) {
        if !reading.paper.cases[at].iter().any(|case| case.is_any(&criterion.cases)) {
            remarks.push(t!("remark-hidden", question = question.id, criterion = criterion.title));
        }
    }
    remarks
}

/// A message that was accepted in other words.
fn on_wording(judgement: &Judgement) -> Option<Text> {
    let trials = judgement.round.trials.iter();
    trials.filter(|trial| trial.verdict == Verdict::OtherForm(Form::Spelling)).find_map(|trial| {
        let expected = trial.case.expected.window.as_ref()?.messages.first().map(Message::text)?;
        let said = trial.produced.window.as_ref()?.said.iter().find(|said| said.is_new)?;
        let (expected, actual) = (clipped(&expected), clipped(&said.text));
        Some(t!("remark-message", question = judgement.question.id, expected = expected, actual = actual))
    })
}

/// The criteria without points that otherwise right questions miss, each once.
fn advice(reading: Reading, judgements: &[Judgement]) -> Vec<Text> {
    let mut missed: IndexMap<&str, (&Text, Vec<&str>)> = IndexMap::new();
    for (judgement, cases) in judgements.iter().zip(reading.paper.cases) {
        if judgement.has_lost() || judgement.round.trials.is_empty() {
            continue;
        }
        for (criterion, _) in judgement.each().filter(|(it, ruling)| !ruling.earned && it.points == Points::ZERO) {
            if !criterion.view.needs_cases() || cases.iter().any(|case| case.is_any(&criterion.cases)) {
                missed
                    .entry(&criterion.title.en)
                    .or_insert((&criterion.title, Vec::new()))
                    .1
                    .push(&judgement.question.id);
            }
        }
    }
    missed.values().map(|(title, ids)| t!("remark-advice", question = ids.join(", "), criterion = title)).collect()
}
