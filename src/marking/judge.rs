//! Turns runs into verdicts on criteria: gates, follow-through, and the backstop that keeps a
//! wrong program from full marks.

use super::controls::Control;
use super::pupil::{Help, Pupil, Trial};
use super::view;
use crate::exam::{Case, Criterion, Points, Subject, View};
use crate::text::{Result, Text, t};

#[derive(Clone, Default)]
pub struct Verdict<'a> {
    pub earned: bool,
    pub reason: Option<Text>,
    /// The smallest case that fails.
    pub failure: Option<Trial<'a>>,
}

#[derive(Default)]
pub struct Judgement<'a> {
    /// By criterion.
    pub verdicts: Vec<Verdict<'a>>,
    pub substituted: Vec<usize>,
    /// The round with the most help, where only this question's own mistakes show.
    pub round: Round<'a>,
}

/// All of a question's cases, run with one set of substitutes.
#[derive(Default)]
pub struct Round<'a> {
    pub trials: Vec<Trial<'a>>,
    /// By criterion, each of its trials and whether it passed.
    checks: Vec<Vec<(usize, bool)>>,
    pub failed: Vec<bool>,
    excused: Vec<bool>,
    /// Whether the result depends on the input at all.
    pub responds: bool,
}

impl<'a> Round<'a> {
    /// The trials that a criterion's id, a tag or a name stands for, and whether each passed.
    pub fn select(&self, criteria: &[Criterion], selector: &str) -> Vec<(&Trial<'a>, bool)> {
        match criteria.iter().zip(&self.checks).find(|(criterion, _)| criterion.id == selector) {
            Some((_, checks)) => checks.iter().map(|(at, passed)| (&self.trials[*at], *passed)).collect(),
            None => self
                .trials
                .iter()
                .zip(&self.failed)
                .filter(|it| it.0.case.is(selector))
                .map(|(it, failed)| (it, !failed))
                .collect(),
        }
    }
}

pub fn smallest<'t, 'a: 't>(trials: impl IntoIterator<Item = &'t Trial<'a>>) -> Option<&'t Trial<'a>> {
    trials.into_iter().min_by_key(|trial| trial.case.weight())
}

impl Judgement<'_> {
    pub fn has_lost(&self, criteria: &[Criterion]) -> bool {
        criteria
            .iter()
            .zip(&self.verdicts)
            .any(|(it, verdict)| it.view.needs_cases() && it.points > Points::ZERO && !verdict.earned)
    }
}

impl<'a> Pupil<'a> {
    pub fn judge_all(&mut self) -> Result<Vec<Judgement<'a>>> {
        self.probe()?;
        self.settle_habit()?;
        let questions = &self.exam.questions;
        let mut judgements: Vec<_> = questions.iter().map(|_| Judgement::default()).collect();
        let mut order: Vec<_> = (0..questions.len()).collect();
        order.sort_by_key(|at| questions[*at].subject == Subject::Program);
        for at in order {
            self.fit(at)?;
            let mut judgement = self.judge(at)?;
            if let Some(shifted) = self.shift_blame(at, &judgement, &mut judgements)? {
                judgement = shifted;
            }
            self.failed[at] = judgement.round.failed.clone();
            if questions[at].header().is_some()
                && (judgement.has_lost(&questions[at].criteria) || self.header_fault(at).is_some())
            {
                self.weak.push(at);
                self.probe()?;
            }
            judgements[at] = judgement;
        }
        Ok(judgements)
    }

    /// Whether the program, with no substitute, is right on every scored case.
    pub fn is_right_as_a_whole(&mut self) -> Result<bool> {
        let Some((at, program)) = self.exam.program().filter(|(at, _)| self.why_not_run(*at).is_none()) else {
            return Ok(false);
        };
        let scored = self.cases[at].iter().filter(|case| !program.is_advice(case));
        for cases in [self.samples(at), &scored.collect::<Vec<_>>()] {
            if !self.try_cases(at, &Help::default(), cases)?.iter().all(|trial| self.answers(trial)) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The sets of substitutes to try, the fullest first. The better result counts.
    fn helps(&self, question: usize) -> Vec<Help> {
        let full = self.full_help(question);
        let is_unsure = |at: &usize| {
            self.exam.questions[*at].header().is_some_and(|it| it.copied_into.is_some())
                && self.fits[*at].as_ref().is_some_and(|fit| fit.copies_back.is_none())
        };
        let mut helps = vec![full.clone()];
        helps.extend(full.questions.iter().any(is_unsure).then(|| Help { copying: true, ..full.clone() }));
        let all_but = |left_out: &usize| full.questions.iter().copied().filter(|at| at != left_out).collect();
        helps.extend(full.questions.iter().map(|left_out| Help { questions: all_but(left_out), copying: false }));
        helps.push(Help::default());
        helps.dedup();
        helps
    }

    fn judge(&mut self, question: usize) -> Result<Judgement<'a>> {
        let asked = &self.exam.questions[question];
        let mut verdicts = vec![Verdict::default(); asked.criteria.len()];
        if asked.subject == Subject::File || self.why_not_run(question).is_some() {
            let round = Round { failed: vec![true; self.cases[question].len()], ..Round::default() };
            return Ok(Judgement { verdicts, substituted: Vec::new(), round });
        }
        let helps = self.helps(question);
        self.settle_retries(question, &helps[0])?;
        let mut rounds: Vec<Round> = Vec::new();
        let mut judgement = Judgement::default();
        for help in &helps {
            let round = self.play(question, help)?;
            for (at, verdict) in verdicts.iter_mut().enumerate() {
                let new = self.verdict(question, at, &round);
                if rounds.is_empty() || (new.earned && !verdict.earned) {
                    *verdict = new;
                }
            }
            rounds.push(round);
            judgement.verdicts = verdicts.clone();
            if !judgement.has_lost(&asked.criteria) {
                let unpaid = self.unpaid_failure(question, &rounds);
                self.charge_backstop(question, &mut judgement, unpaid, None);
            }
            if !judgement.has_lost(&asked.criteria) {
                break;
            }
        }
        judgement.round = rounds.swap_remove(0);
        let calls = |at: &usize| {
            self.block(question)
                .zip(self.fits[*at].as_ref())
                .is_some_and(|(block, fit)| block.reaches.contains(&fit.binding.name))
        };
        judgement.substituted = helps[0].questions.iter().copied().filter(calls).collect();

        if let Some(binding) = self.fits[question].as_mut().and_then(|fit| fit.overruns.take()) {
            self.fits[question].iter_mut().for_each(|fit| fit.binding = binding.clone());
            let crash = smallest(&self.try_cases(question, &helps[0], self.samples(question))?).cloned();
            self.charge_backstop(question, &mut judgement, crash, None);
        }
        Ok(judgement)
    }

    fn charge_backstop(
        &self,
        question: usize,
        judgement: &mut Judgement<'a>,
        failure: Option<Trial<'a>>,
        reason: Option<Text>,
    ) {
        let backstop = self.exam.questions[question].criteria.iter().position(|it| it.backstop);
        if let Some(at) = backstop.filter(|_| failure.is_some()) {
            judgement.verdicts[at] = Verdict { earned: false, reason, failure };
        }
    }

    fn play(&mut self, question: usize, help: &Help) -> Result<Round<'a>> {
        let cases: Vec<&Case> = self.cases[question].iter().collect();
        let trials = self.try_cases(question, help, &cases)?;
        let mut passed: Vec<Option<bool>> = vec![None; trials.len()];
        let mut answered = vec![false; trials.len()];
        let mut checks = Vec::new();
        for criterion in &self.exam.questions[question].criteria {
            let mut own = Vec::new();
            for (at, trial) in trials.iter().enumerate().filter(|(_, it)| it.case.is_any(&criterion.cases)) {
                let passes = match criterion.view {
                    View::Control => self.control(trial)? == Control::Holds,
                    view => self.shows(view, trial),
                };
                passed[at] = Some(passed[at].unwrap_or(true) && passes);
                answered[at] |= passes && !criterion.view.is_about_input();
                own.push((at, passes));
            }
            checks.push(own);
        }
        let failed: Vec<_> =
            trials.iter().zip(passed).map(|(trial, passed)| !passed.unwrap_or_else(|| self.answers(trial))).collect();
        let has_failed = |selector: &String| {
            let by_question = self
                .cases
                .iter()
                .enumerate()
                .map(|(at, cases)| (cases, if at == question { &failed } else { &self.failed[at] }));
            by_question
                .flat_map(|(cases, failed)| cases.iter().zip(failed))
                .any(|(case, failed)| *failed && case.is(selector))
        };
        let excused = trials
            .iter()
            .zip(&failed)
            .map(|(trial, failed)| *failed && trial.case.after.iter().any(has_failed))
            .collect();

        // A stub or a constant gives one answer to two cases of one size that expect different ones.
        let contrast = |a: &Trial, b: &Trial| {
            a.case.shape() == b.case.shape()
                && a.case.given.len() == b.case.given.len()
                && a.case.expected != b.case.expected
        };
        // A function must also be right on both. A program may be right only in its count or its label.
        let is_program = self.exam.questions[question].header().is_none();
        let counts = |(trial, answered): &(&Trial, bool)| *answered || (is_program && trial.case.refused.is_empty());
        let right: Vec<_> = trials.iter().zip(answered).filter(counts).map(|it| it.0).collect();
        let responds = !failed.contains(&true)
            || right.iter().any(|a| right.iter().any(|b| contrast(a, b) && a.seen != b.seen))
            || self.confuses_text.contains(&question)
            || !trials.iter().any(|a| trials.iter().any(|b| contrast(a, b)));
        Ok(Round { trials, checks, failed, excused, responds })
    }

    fn verdict(&self, question: usize, at: usize, round: &Round<'a>) -> Verdict<'a> {
        let criteria = &self.exam.questions[question].criteria;
        let criterion = &criteria[at];
        let failing = round.checks[at].iter().filter(|(at, passed)| !passed && !round.excused[*at]);
        let failure = smallest(failing.map(|(at, _)| &round.trials[*at])).cloned();
        let is_shut = |gate: &&String| {
            let selected = round.select(criteria, gate);
            !selected.is_empty() && !selected.iter().any(|(_, passed)| *passed)
        };
        let title = |gate: &String| {
            criteria.iter().find(|it| it.id == *gate).map_or_else(|| Text::same(gate), |it| it.title.clone())
        };
        let reason = match criterion.gates.iter().find(is_shut) {
            _ if criterion.view == View::Order && self.dialect.order.is_some() => {
                Some(t!("lost-order", order = self.exam.questions[question].reads.concat().join(", ")))
            }
            _ if failure.is_some() => None,
            _ if !round.responds && !criterion.view.is_about_input() => Some(t!("lost-constant")),
            gate => gate.map(|gate| t!("lost-gate", gate = title(gate))),
        };
        Verdict { earned: failure.is_none() && reason.is_none(), failure: failure.filter(|_| reason.is_none()), reason }
    }

    /// The smallest scored case of which some part is wrong in every round.
    fn unpaid_failure(&self, question: usize, rounds: &[Round<'a>]) -> Option<Trial<'a>> {
        let is_wrong = |at: usize, trial: &Trial| {
            let in_parts = view::drawn(self.exam, trial.case).is_some_and(|it| it.has_count());
            let views: &[View] = if in_parts { &[View::Grid, View::Count, View::Label] } else { &[View::Result] };
            views.iter().any(|view| !rounds.iter().any(|round| self.shows(*view, &round.trials[at])))
        };
        let fails = |(at, trial): &(usize, &Trial)| {
            ((!self.answers(trial) && is_wrong(*at, trial)) || self.spoiled(trial).is_some())
                && !self.exam.questions[question].is_advice(trial.case)
                && !rounds[0].excused[*at]
        };
        smallest(rounds[0].trials.iter().enumerate().filter(fails).map(|it| it.1)).cloned()
    }

    /// When one right function in place of a seemingly right one mends all that a caller lost,
    /// the slip is in that function, which pays instead.
    fn shift_blame(
        &mut self,
        question: usize,
        judgement: &Judgement<'a>,
        earlier: &mut [Judgement<'a>],
    ) -> Result<Option<Judgement<'a>>> {
        let criteria = &self.exam.questions[question].criteria;
        let lost = criteria
            .iter()
            .zip(&judgement.verdicts)
            .filter(|(it, _)| it.points > Points::ZERO && !it.view.is_about_input());
        let Some(failure) = smallest(lost.filter_map(|(_, verdict)| verdict.failure.as_ref())) else { return Ok(None) };
        for callee in self.callees(question).into_iter().filter(|at| !failure.help.questions.contains(at)) {
            self.weak.push(callee);
            let retried = self.try_cases(question, &self.full_help(question), &[failure.case])?;
            if retried.iter().all(|trial| self.answers(trial)) && !self.answers(failure) {
                let reason = t!("lost-in-use", question = self.exam.questions[question].id);
                self.charge_backstop(callee, &mut earlier[callee], Some(failure.clone()), Some(reason));
                return self.judge(question).map(Some);
            }
            self.weak.pop();
        }
        Ok(None)
    }
}
