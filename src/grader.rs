//! Joins intake, exam, runner and marking for both front ends.

use crate::class::{self, Class};
use crate::exam::Exam;
use crate::intake::roster::Listed;
use crate::intake::{self, Intake};
use crate::marking::{Examiner, Mark};
use crate::oracle::Suite;
use crate::parallel;
use crate::runner::{Runner, Settings};
use crate::submission::Submission;
use crate::text::Result;

pub struct Grader {
    pub suite: Suite,
    pub runner: Runner,
}

impl Grader {
    /// Ready to mark `submissions`, whose imports decide whether numpy is needed.
    pub fn start(exam: Exam, settings: &Settings, submissions: &[Submission]) -> Result<Self> {
        let runner = Runner::for_exam(settings, &exam, submissions)?;
        Ok(Self { suite: Suite::prepare(exam, Some(&runner))?, runner })
    }

    pub fn examiner(&self, with_frames: bool) -> Examiner<'_> {
        Examiner::new(&self.suite, &self.runner, with_frames)
    }

    pub fn mark_all(
        &self,
        submissions: &[Submission],
        jobs: usize,
        with_frames: bool,
        tick: impl Fn() + Sync,
    ) -> Result<Vec<Mark>> {
        mark_all(&self.examiner(with_frames), submissions, jobs, tick)
    }

    pub fn class(&self, intake: Intake, marks: Vec<Mark>, absent: Vec<Listed>) -> Class {
        let mut notes = intake.notes;
        notes.extend(self.runner.protections.warning());
        notes.extend(self.suite.notes_on_chance());
        notes.extend(self.examiner(false).doubts_on_the_exam(&marks));
        Class {
            format: class::FORMAT,
            title: self.suite.exam.title.clone(),
            max: self.suite.exam.points,
            same_text: intake::same_text(&intake.submissions),
            protections: self.runner.protections,
            marks,
            absent,
            ignored: intake.ignored,
            notes,
            origin: None,
        }
    }
}

pub fn mark_all(
    examiner: &Examiner,
    submissions: &[Submission],
    jobs: usize,
    tick: impl Fn() + Sync,
) -> Result<Vec<Mark>> {
    parallel::map(submissions, jobs, |submission| {
        let mark = examiner.mark_or_flag(submission);
        tick();
        Ok(mark)
    })
}
