//! Joins intake, exam, runner and marking for both front ends.

use crate::class::{self, Class};
use crate::exam::Exam;
use crate::intake::{self, Intake};
use crate::marking::{Examiner, Mark};
use crate::oracle::Suite;
use crate::parallel;
use crate::runner::{Runner, Settings, on_one_core};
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

    /// `tick` is called once for each pupil who is marked.
    pub fn mark_class(&self, intake: Intake, jobs: usize, with_frames: bool, tick: impl Fn() + Sync) -> Result<Class> {
        let examiner = self.examiner(with_frames);
        let reference = examiner.reference_to_check();
        // It goes last, to the job that would otherwise wait for the other.
        let all: Vec<_> = intake.submissions.iter().chain(&reference).enumerate().collect();
        let mut marks = parallel::map(&all, jobs, |(at, submission)| {
            let mark = examiner.mark_or_flag(submission);
            if *at < intake.submissions.len() {
                tick();
            }
            Ok(mark)
        })?;
        let reference = reference.and_then(|_| marks.pop());
        Ok(self.class(&examiner, intake, marks, reference))
    }

    /// A class of one, for its pupil, who is not shown the mends. A fault of bareme's is an error here.
    pub fn check(&self, examiner: &Examiner, submission: Submission) -> Result<Class> {
        let mark = on_one_core(|| examiner.mark(&submission))?.without_fixes();
        let reference = examiner.reference_to_check().map(|it| examiner.mark_or_flag(&it));
        Ok(self.class(examiner, Intake { submissions: vec![submission], ..Intake::default() }, vec![mark], reference))
    }

    fn class(&self, examiner: &Examiner, intake: Intake, marks: Vec<Mark>, reference: Option<Mark>) -> Class {
        let mut notes = intake.notes;
        notes.extend(self.runner.protections.warning());
        notes.extend(self.suite.notes_on_chance());
        notes.extend(examiner.doubts_on_the_exam(&marks, reference.as_ref()));
        Class {
            format: class::FORMAT,
            title: self.suite.exam.title.clone(),
            max: self.suite.exam.points,
            same_text: intake::same_text(&intake.submissions),
            protections: self.runner.protections,
            marks,
            absent: Vec::new(),
            ignored: intake.ignored,
            notes,
            origin: None,
        }
    }
}

pub fn mark_all(examiner: &Examiner, submissions: &[Submission], jobs: usize) -> Result<Vec<Mark>> {
    parallel::map(submissions, jobs, |submission| Ok(examiner.mark_or_flag(submission)))
}
