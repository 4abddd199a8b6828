//! The decision on each criterion of a question.

use super::round::{Check, Round};
use crate::compare::{Form, Verdict, clipped};
use crate::exam::{Criterion, Points, Question, View};
use crate::marking::reading::Reading;
use crate::marking::share::share;
use crate::marking::trial::{Trial, smallest};
use crate::text::{Text, t};

/// A fault that no case's result shows costs this fraction of a criterion that goes by shares.
const BACKSTOP_DIVISOR: u32 = 4;

#[derive(Clone, Default)]
pub struct Ruling<'a> {
    pub earned: bool,
    /// What a criterion that goes by shares keeps when it is not earned.
    pub partial: Points,
    pub reason: Option<Text>,
    /// The smallest case that fails.
    pub failure: Option<Trial<'a>>,
    /// That case is not the criterion's own, but one that must pass first.
    pub is_gated: bool,
}

impl<'a> Ruling<'a> {
    pub(super) fn on(reading: Reading, question: &Question, at: usize, round: &Round<'a>) -> Self {
        let (criterion, checks) = (&question.criteria[at], round.checks(at));
        let failing: Vec<_> = checks.iter().filter(|check| check.counts_against()).map(|it| it.trial).collect();
        let lost = |reason: Text| Self { reason: Some(reason), ..Self::default() };
        let shut_gate = criterion.gates.iter().find_map(|gate| Self::at_gate(question, gate, round));
        if criterion.view == View::Order && reading.conventions.dialect.order.is_some() {
            return lost(t!("lost-order", order = question.reads.concat().join(", ")));
        }
        let Some(failure) = smallest(failing.iter().copied()).cloned() else {
            let is_constant = !round.responds && !criterion.view.is_about_input();
            let fault = is_constant.then(|| lost(t!("lost-constant"))).or(shut_gate);
            return fault.unwrap_or(Self { earned: true, ..Self::default() });
        };
        if !criterion.shares || shut_gate.is_some() {
            return Self { failure: Some(failure), ..Self::default() };
        }
        let passed = checks.len() - failing.len();
        let partial =
            share(criterion.points, passed, checks.len(), free(reading, failure.question, criterion, &checks));
        let reason = t!("lost-share", passed = passed, count = checks.len());
        Self { partial, reason: Some(reason), failure: Some(failure), ..Self::default() }
    }

    /// The ruling on a criterion behind `gate`, if none of the gate's cases passes.
    fn at_gate(question: &Question, gate: &str, round: &Round<'a>) -> Option<Self> {
        let checks = round.select(&question.criteria, gate);
        if checks.is_empty() || checks.iter().any(|check| check.passed) {
            return None;
        }
        Some(match question.criteria.iter().find(|criterion| criterion.id == gate) {
            Some(criterion) => Self { reason: Some(t!("lost-gate", gate = criterion.title)), ..Self::default() },
            // A tag means nothing to a pupil, who is shown one of its cases instead.
            None => Self {
                reason: Some(t!("lost-gate-case")),
                failure: smallest(checks.iter().map(|check| check.trial)).cloned(),
                is_gated: true,
                ..Self::default()
            },
        })
    }

    pub fn points(&self, criterion: &Criterion) -> Points {
        if self.earned { criterion.points } else { self.partial }
    }
}

/// No stub passes a control.
fn free(reading: Reading, question: usize, criterion: &Criterion, checks: &[Check]) -> usize {
    match criterion.view.is_about_input() {
        true => 0,
        false => reading.paper.free_passes(question, &checks.iter().map(|check| check.trial.case).collect::<Vec<_>>()),
    }
}

#[derive(Clone)]
pub struct Judgement<'a> {
    pub question: &'a Question,
    /// By criterion.
    pub rulings: Vec<Ruling<'a>>,
    /// The questions whose functions this one calls, and that were replaced by right ones.
    pub substituted: Vec<usize>,
    /// The round with the most help, where only this question's own mistakes show.
    pub round: Round<'a>,
}

impl<'a> Judgement<'a> {
    pub fn unjudged(question: &'a Question) -> Self {
        let rulings = vec![Ruling::default(); question.criteria.len()];
        Self { question, rulings, substituted: Vec::new(), round: Round::default() }
    }

    pub fn each(&self) -> impl Iterator<Item = (&'a Criterion, &Ruling<'a>)> {
        self.question.criteria.iter().zip(&self.rulings)
    }

    /// The criteria that carry points and are judged on cases.
    pub fn scored(&self) -> impl Iterator<Item = (&'a Criterion, &Ruling<'a>)> {
        self.each().filter(|(criterion, _)| criterion.view.needs_cases() && criterion.points > Points::ZERO)
    }

    pub fn has_lost(&self) -> bool {
        self.scored().any(|(_, ruling)| !ruling.earned)
    }

    pub fn points(&self) -> Points {
        self.each().map(|(criterion, ruling)| ruling.points(criterion)).sum()
    }

    /// Makes the question pay for a failure that costs nothing under any criterion.
    pub(super) fn charge_backstop(&mut self, failure: Option<Trial<'a>>, reason: Option<Text>) {
        let Some(at) = self.question.criteria.iter().position(|criterion| criterion.backstop) else { return };
        let (criterion, ruling) = (&self.question.criteria[at], &mut self.rulings[at]);
        let quarters = if criterion.shares { ruling.points(criterion).quarters() } else { 0 };
        let partial = Points::from_quarters(quarters - quarters.div_ceil(BACKSTOP_DIVISOR));
        *ruling = Ruling { partial, reason, failure, ..Ruling::default() };
    }

    /// A trial that is right in meaning but not in form.
    pub fn other_form(&self) -> Option<(Form, &Trial<'a>)> {
        let trial = smallest(self.round.trials.iter().filter(|trial| matches!(trial.verdict, Verdict::OtherForm(_))))?;
        if let Verdict::OtherForm(form) = trial.verdict { Some((form, trial)) } else { None }
    }

    /// Why a function's header, or the form of its result, is not the subject's.
    pub fn header_fault(&self, reading: Reading) -> Option<Text> {
        let header = self.question.header()?;
        let at = reading.exam.questions.element_offset(self.question)?;
        let Some(fit) = reading.fit(at) else { return Some(t!("function-missing", name = header.name)) };
        fit.header_fault(self.question).or_else(|| self.form_fault())
    }

    pub fn form_fault(&self) -> Option<Text> {
        let (form, trial) = self.other_form()?;
        let (expected, actual) = match trial.case.expected.result() {
            Some(result) => (result.to_string(), trial.produced.returned.to_string()),
            None => (trial.case.expected.printed.trim().to_owned(), trial.produced.printed.trim().to_owned()),
        };
        let [expected, actual] = [expected, actual].map(|text| clipped(&text.replace('\n', " ↵ ")));
        Some(match form {
            Form::Container => t!("form-container", expected = expected, actual = actual),
            Form::Record => t!("form-record", name = self.question.writes.join(", ")),
            Form::Spacing => t!("form-spacing", expected = expected, actual = actual),
            Form::Spelling => t!("form-spelling", expected = expected, actual = actual),
        })
    }
}
