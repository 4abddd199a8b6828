//! Gives one submission its mark: learns its conventions, judges each question with
//! follow-through, and names its mistakes. What is special to an exam is data, not code.

mod binding;
mod controls;
mod diagnosis;
mod evidence;
mod fit;
mod habit;
mod judge;
mod layout;
mod mark;
mod naming;
mod notes;
mod plan;
mod printed;
mod probe;
mod pupil;
mod versions;
mod view;
mod wording;

use std::collections::HashMap;
use std::sync::Mutex;

pub use evidence::Replay;
pub use mark::{Comparison, Failure, Mark, Override, QuestionMark, Shown};
pub use view::program_answers;

use crate::exam::{Case, Question, View};
use crate::oracle::Suite;
use crate::review::{MarkingReason, Reason};
use crate::runner::Runner;
use crate::submission::Submission;
use crate::text::{Result, t};
use judge::Judgement;
use pupil::Pupil;

const SAMPLES: usize = 4;

pub struct Examiner<'a> {
    suite: &'a Suite,
    runner: &'a Runner,
    /// Whether to record each round of a failing program, to be stepped through.
    with_frames: bool,
    /// The reference's source for each question's substitute, cut out when first needed.
    slices: Mutex<HashMap<usize, String>>,
    versions: versions::Versions,
    plans: plan::Plans,
    /// By question.
    samples: Vec<Vec<&'a Case>>,
}

/// The cases tagged `sample`, or else the first few without refused input.
fn samples(cases: &[Case]) -> Vec<&Case> {
    let tagged: Vec<_> = cases.iter().filter(|case| case.is("sample")).collect();
    if tagged.is_empty() { cases.iter().filter(|case| case.refused.is_empty()).take(SAMPLES).collect() } else { tagged }
}

impl<'a> Examiner<'a> {
    pub fn new(suite: &'a Suite, runner: &'a Runner, with_frames: bool) -> Self {
        Self {
            suite,
            runner,
            with_frames,
            slices: Mutex::default(),
            versions: versions::Versions::default(),
            plans: plan::Plans::default(),
            samples: suite.cases.iter().map(|cases| samples(cases)).collect(),
        }
    }

    pub fn mark(&self, submission: &Submission) -> Result<Mark> {
        let questions = &self.suite.exam.questions;
        let mut mark = Mark::blank(submission, questions);
        let Some(program) = &submission.program else { return Ok(mark) };
        let mut pupil = Pupil::new(self, &program.source)?;
        if !pupil.outline.has_code {
            mark.review.push(Reason::Marking(MarkingReason::NoCode));
            return Ok(mark);
        }
        let judgements = pupil.judge_all()?;
        let diagnoses = pupil.diagnose(&judgements)?;
        for (at, judgement) in judgements.iter().enumerate() {
            let named_rightly =
                program.file.as_ref().is_none_or(|file| file.to_lowercase() == self.suite.exam.file.to_lowercase());
            pupil.fill_in(&mut mark.questions[at], at, judgement, named_rightly)?;
        }
        mark.diagnoses = diagnoses;
        pupil.annotate(&mut mark, &judgements);
        let fails_alone = |at: &usize| {
            questions[*at].header().is_some()
                && pupil.why_not_run(*at).is_none()
                && judgements[*at].has_lost(&questions[*at].criteria)
        };
        let failing: Vec<_> = (0..questions.len()).filter(fails_alone).map(|at| questions[at].id.clone()).collect();
        if !failing.is_empty() && pupil.is_right_as_a_whole()? {
            mark.review.push(Reason::Marking(MarkingReason::RightAsAWhole { questions: failing }));
        }
        Ok(mark)
    }

    /// One case in full, as the program that was handed in does it.
    pub fn replay(&self, source: &str, name: &str) -> Result<Replay> {
        let (question, case) = self.suite.case(name).ok_or_else(|| t!("case-unknown", name = name))?;
        let mut pupil = Pupil::new(self, source)?;
        pupil.judge_all()?;
        pupil.replay(question, case)
    }

    fn slice(&self, question: usize) -> Result<Option<String>> {
        let exam = &self.suite.exam;
        let Some((source, header)) = exam.reference.as_ref().zip(exam.questions[question].header()) else {
            return Ok(None);
        };
        let mut slices = self.slices.lock().expect("no panic under this lock");
        if let Some(known) = slices.get(&question) {
            return Ok(Some(known.clone()));
        }
        let mut reference = self.runner.open(source)?;
        if reference.outline.function(&header.name).is_none() {
            return Err(t!("exam-reference-fails", problem = t!("function-missing", name = header.name)));
        }
        Ok(Some(slices.entry(question).or_insert(reference.slice(&header.name)?).clone()))
    }
}

impl<'a> Pupil<'a> {
    fn fill_in(
        &mut self,
        mark: &mut QuestionMark,
        at: usize,
        judgement: &Judgement<'a>,
        named_rightly: bool,
    ) -> Result<()> {
        let question: &Question = &self.exam.questions[at];
        let cannot_run = self.why_not_run(at);
        for ((criterion, verdict), entry) in question.criteria.iter().zip(&judgement.verdicts).zip(&mut mark.criteria) {
            let reason = match criterion.view {
                View::File => (!named_rightly).then(|| t!("lost-file-name", name = self.exam.file)),
                View::Header => self.header_fault(at),
                View::Allowed => self.forbidden_in(at).into_iter().next(),
                _ if verdict.earned => None,
                _ => Some(cannot_run.clone().or(verdict.reason.clone()).unwrap_or_default()),
            };
            entry.earned = reason.is_none();
            entry.reason = reason.filter(|reason| !reason.en.is_empty());
            if let Some(trial) = verdict.failure.as_ref().filter(|_| !entry.earned) {
                entry.failure = Some(self.evidence(trial)?);
            }
        }
        let substituted = judgement.substituted.iter().filter_map(|at| self.exam.questions[*at].header());
        mark.substituted = substituted.map(|header| header.name.clone()).collect();
        Ok(())
    }
}
