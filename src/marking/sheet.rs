//! Writes an assessment into a `Mark`, with the evidence for every point lost.

use std::collections::HashMap;

use super::diagnose::Finding;
use super::evidence::{Evidence, common_trait, pictures};
use super::judge::Judgement;
use super::mark::{CriterionMark, Diagnosis, Failure, Mended, QuestionMark};
use super::mend::{Version, cost, credit};
use super::slip::SlipKind;
use super::trial::Trial;
use crate::exam::{Case, Points, View};
use crate::runner::protocol::Ending;
use crate::submission::short_hash;
use crate::text::{Result, Text, folded};

/// A question that fails no more cases than this, and not all, keeps their names, so that the class can doubt them.
const FEW_FAILURES: usize = 6;

pub struct Sheet<'r, 'a, 'c> {
    evidence: Evidence<'r, 'a, 'c>,
    /// By name of case. A case that has been shrunk is that same smaller case wherever the sheet refers to it.
    shrunk: HashMap<String, Failure>,
}

impl<'r, 'a, 'c> Sheet<'r, 'a, 'c> {
    pub fn new(evidence: Evidence<'r, 'a, 'c>) -> Self {
        Self { evidence, shrunk: HashMap::new() }
    }

    pub fn question(&mut self, mark: &mut QuestionMark, judgement: &Judgement) -> Result<()> {
        for ((criterion, ruling), entry) in judgement.each().zip(&mut mark.criteria) {
            (entry.earned, entry.partial, entry.reason) = (ruling.earned, ruling.partial, ruling.reason.clone());
            let Some(trial) = &ruling.failure else { continue };
            // A teacher's own criterion has cases chosen to show one skill, which shrinking could lose.
            if criterion.shares && criterion.view == View::Result && !trial.answers() && !ruling.is_gated {
                let failure = self.evidence.of_shrunk(trial)?;
                self.shrunk.insert(failure.case.clone(), failure);
                let said: Vec<_> =
                    entry.reason.take().into_iter().chain(pattern(judgement, &criterion.cases)).collect();
                entry.reason = Some(Text::join(&said, " ")).filter(|_| !said.is_empty());
            }
            entry.failure = Some(Box::new(self.failure(trial)?));
        }
        let questions = &self.evidence.reading.exam.questions;
        mark.substituted =
            judgement.substituted.iter().filter_map(|at| Some(questions[*at].header()?.name.clone())).collect();
        if self.evidence.with_frames && mark.pictures.is_none() {
            mark.pictures = pictures(self.evidence.reading, self.evidence.computer, judgement)?;
        }
        let failed = failed_trials(judgement);
        if failed.len() <= FEW_FAILURES && judgement.round.failed.contains(&false) {
            mark.few_failed = failed.iter().map(|trial| trial.case.name.clone()).collect();
        }
        mark.behaviour = (!failed.is_empty()).then(|| behaviour(&failed));
        Ok(())
    }

    /// What mending changes for a question. This sheet must be that of the mended `version`.
    pub fn mended(&mut self, handed_in: &QuestionMark, version: &Version, question: usize) -> Result<Option<Mended>> {
        let (judgement, slips) = (&version.assessment.judgements[question], self.evidence.reading.exam.slips);
        let [pen, logic] = [SlipKind::Pen, SlipKind::Logic].map(|kind| version.count(question, kind));
        let (points, cost) = (judgement.points(), cost(slips, judgement.question.points, pen, logic));
        let credit = credit(handed_in.computed(), points, cost);
        if credit == Points::ZERO {
            return Ok((pen + logic > 0).then_some(Mended { points, cost, credit, lost: Vec::new() }));
        }
        let mut after = handed_in.clone();
        after.criteria.iter_mut().for_each(|criterion| criterion.failure = None);
        self.question(&mut after, judgement)?;
        let mut lost: Vec<_> = after.criteria.into_iter().filter(CriterionMark::is_lost).collect();
        for criterion in lost.iter_mut().filter(|_| !version.keeps_its_lines()) {
            // It would name a line by a number that is not the pupil's.
            criterion.failure.take_if(|failure| failure.line.is_some());
        }
        Ok(Some(Mended { points, cost, credit, lost }))
    }

    pub fn diagnosis(&self, question: &str, finding: Finding) -> Result<Diagnosis> {
        let Finding { id, title, explanation, witness, line } = finding;
        // A smaller case raises the same exception, but its wrong answer may not show the same mistake.
        let shown = |trial: Trial| if trial.crashed() { self.failure(&trial) } else { self.evidence.of(&trial) };
        let witness = witness.map(shown).transpose()?;
        Ok(Diagnosis { id, question: question.to_owned(), title, explanation, witness, line })
    }

    fn failure(&self, trial: &Trial) -> Result<Failure> {
        self.shrunk.get(&trial.case.name).map_or_else(|| self.evidence.of(trial), |failure| Ok(failure.clone()))
    }
}

fn pattern(judgement: &Judgement, selectors: &[String]) -> Option<Text> {
    let own = judgement.round.trials.iter().filter(|trial| trial.case.is_any(selectors));
    let cases =
        |passing: bool| own.clone().filter(|it| it.answers() == passing).map(|it| it.case).collect::<Vec<&Case>>();
    common_trait(&cases(false), &cases(true), |name| judgement.question.stated(name))
}

fn failed_trials<'r, 'a>(judgement: &'r Judgement<'a>) -> Vec<&'r Trial<'a>> {
    let failed = judgement.round.trials.iter().zip(&judgement.round.failed).filter(|(_, failed)| **failed);
    failed
        .map(|(trial, _)| trial)
        .filter(|trial| judgement.has_lost() && !judgement.question.is_advice(trial.case))
        .collect()
}

/// The same for two programs that fail the same cases with the same answers, whatever their prompts and lines.
fn behaviour(failed: &[&Trial]) -> String {
    let mut answers = String::new();
    for trial in failed {
        answers += &trial.case.name;
        match &trial.outcome.ending {
            Ending::Raised { exception, .. } => answers += exception,
            _ if !trial.case.refused.is_empty() => {}
            _ => {
                let produced = &trial.produced;
                let printed = trial.grid().map_or_else(|| folded(&produced.printed), |it| it.last_grid().concat());
                answers += &format!("{}{:?}{:?}", produced.returned, produced.filled, produced.files);
                answers.extend(produced.window.iter().map(|seen| folded(&format!("{:?}{:?}", seen.said, seen.sheets))));
                answers += if trial.case.expected.printed.is_empty() { "" } else { &printed };
            }
        }
    }
    short_hash(&answers)
}
