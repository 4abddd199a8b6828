//! All of a question's cases, run with one set of substitutes and checked for each criterion.

use crate::compare::Seen;
use crate::exam::{Case, Criterion, View};
use crate::marking::control::{Control, control};
use crate::marking::reading::Reading;
use crate::marking::trial::{Help, Trial};
use crate::text::Result;

/// One trial, as one criterion sees it.
#[derive(Clone, Copy)]
pub struct Check<'r, 'a> {
    pub trial: &'r Trial<'a>,
    pub passed: bool,
    /// It fails for a mistake that an earlier case has shown, and that is paid for there.
    pub excused: bool,
}

impl Check<'_, '_> {
    pub fn counts_against(&self) -> bool {
        !self.passed && !self.excused
    }
}

#[derive(Clone, Default)]
pub struct Round<'a> {
    pub trials: Vec<Trial<'a>>,
    /// By criterion, the position of each of its trials and whether it passed.
    checks: Vec<Vec<(usize, bool)>>,
    /// By case, like the next.
    pub failed: Vec<bool>,
    pub excused: Vec<bool>,
    /// Whether the result depends on the input at all.
    pub responds: bool,
}

impl<'a> Round<'a> {
    /// For code that cannot be run.
    pub fn all_failed(cases: usize) -> Self {
        Self { failed: vec![true; cases], ..Self::default() }
    }

    /// `others` gives, by question, which cases have failed so far.
    pub fn play(reading: Reading<'_, 'a>, question: usize, help: &Help, others: &[&[bool]]) -> Result<Self> {
        Self::play_some(reading, question, help, others, &reading.paper.cases[question].iter().collect::<Vec<_>>())
    }

    /// Whether each of these criteria is sure to fail with `help` as it did in this round, which one case can show.
    pub fn fails_again(
        &self,
        reading: Reading<'_, 'a>,
        help: &Help,
        others: &[&[bool]],
        lost: &[usize],
    ) -> Result<bool> {
        let witness = |at: &usize| {
            let failing = self.checks(*at).into_iter().filter(Check::counts_against).map(|check| check.trial);
            failing.min_by_key(|trial| (trial.case.after.len(), trial.outcome.steps))
        };
        let Some(witnesses) = lost.iter().map(witness).collect::<Option<Vec<_>>>() else { return Ok(false) };
        let Some(question) = witnesses.first().map(|trial| trial.question) else { return Ok(false) };
        let is_needed =
            |case: &&Case| witnesses.iter().any(|it| std::ptr::eq(it.case, *case) || case.is_any(&it.case.after));
        let needed: Vec<_> = reading.paper.cases[question].iter().filter(is_needed).collect();
        let sample = Self::play_some(reading, question, help, others, &needed)?;
        let is_a_witness = |check: &Check| witnesses.iter().any(|it| std::ptr::eq(it.case, check.trial.case));
        Ok(lost.iter().all(|at| sample.checks(*at).iter().any(|check| is_a_witness(check) && check.counts_against())))
    }

    fn play_some(
        reading: Reading<'_, 'a>,
        question: usize,
        help: &Help,
        others: &[&[bool]],
        cases: &[&'a Case],
    ) -> Result<Self> {
        let trials = reading.try_cases(question, help, cases)?;
        let mut passed: Vec<Option<bool>> = vec![None; trials.len()];
        let mut answered = vec![false; trials.len()];
        let mut checks = Vec::new();
        for criterion in &reading.exam.questions[question].criteria {
            let mut own = Vec::new();
            for (at, trial) in trials.iter().enumerate().filter(|(_, trial)| trial.case.is_any(&criterion.cases)) {
                let passes = passes(reading, criterion.view, trial)?;
                passed[at] = Some(passed[at].unwrap_or(true) && passes);
                answered[at] |= passes && !criterion.view.is_about_input();
                own.push((at, passes));
            }
            checks.push(own);
        }
        let failed: Vec<_> =
            trials.iter().zip(passed).map(|(trial, passed)| !passed.unwrap_or(trial.answers())).collect();

        let elsewhere = reading.paper.cases.iter().zip(others).enumerate().filter(|(at, _)| *at != question);
        let all = elsewhere.flat_map(|(_, (cases, failed))| cases.iter().zip(*failed));
        let failures: Vec<_> = all.chain(cases.iter().copied().zip(&failed)).filter(|(_, failed)| **failed).collect();
        let has_failed = |selector: &String| failures.iter().any(|(case, _)| case.is(selector));
        let excused =
            cases.iter().zip(&failed).map(|(case, failed)| *failed && case.after.iter().any(has_failed)).collect();
        let responds = !failed.contains(&true)
            || reading.conventions.confuses_text.contains(&question)
            || tells_cases_apart(&trials, &answered, reading.exam.questions[question].header().is_none());
        Ok(Self { trials, checks, failed, excused, responds })
    }

    /// The checks of the criterion at this position.
    pub fn checks(&self, criterion: usize) -> Vec<Check<'_, 'a>> {
        let own = self.checks.get(criterion).into_iter().flatten();
        own.map(|(at, passed)| Check { trial: &self.trials[*at], passed: *passed, excused: self.excused[*at] })
            .collect()
    }

    /// The checks that a criterion's id, a tag or a name stands for.
    pub fn select(&self, criteria: &[Criterion], selector: &str) -> Vec<Check<'_, 'a>> {
        if let Some(at) = criteria.iter().position(|criterion| criterion.id == selector) {
            return self.checks(at);
        }
        let named = self.trials.iter().enumerate().filter(|(_, trial)| trial.case.is(selector));
        named.map(|(at, trial)| Check { trial, passed: !self.failed[at], excused: self.excused[at] }).collect()
    }
}

fn passes(reading: Reading, view: View, trial: &Trial) -> Result<bool> {
    Ok(match view {
        View::Control => control(reading, trial)? == Control::Holds,
        View::Order => reading.conventions.dialect.order.is_none() && trial.read_its_input(),
        view => trial.shows(view),
    })
}

/// A stub or a constant gives one answer to two cases of one size that expect different ones. A function must also
/// be right on both, whereas a program may be right only in a part of what it prints.
fn tells_cases_apart(trials: &[Trial], answered: &[bool], is_program: bool) -> bool {
    let counts = |(trial, answered): &(&Trial, &bool)| **answered || (is_program && trial.case.refused.is_empty());
    let right: Vec<_> = trials.iter().zip(answered).filter(counts).map(|(trial, _)| trial).collect();
    right.iter().any(|a| right.iter().any(|b| contrast(a.case, b.case) && differ(a, b)))
        || !trials.iter().any(|a| trials.iter().any(|b| contrast(a.case, b.case)))
}

fn contrast(a: &Case, b: &Case) -> bool {
    a.shape() == b.shape() && a.given.len() == b.given.len() && (&a.expected, &a.raises) != (&b.expected, &b.raises)
}

/// Prompts may differ for a stub too, so lines between inputs count only in a right answer.
fn differ(a: &Trial, b: &Trial) -> bool {
    let (first, second) = (&a.produced, &b.produced);
    (a.answers() && b.answers() && (first != second || a.case.raises != b.case.raises))
        || first.window.as_ref().map(Seen::results) != second.window.as_ref().map(Seen::results)
        || (&first.returned, &first.filled, &first.printed, &first.files)
            != (&second.returned, &second.filled, &second.printed, &second.files)
}
