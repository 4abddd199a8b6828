//! Gives one submission its mark: learns its conventions, judges each question with follow-through, and names its
//! mistakes. What is special to an exam is data, not code. `docs/design.md` follows a program through these files.

mod bench;
mod control;
pub mod conventions;
mod diagnose;
mod doubts;
mod evidence;
mod judge;
mod learn;
mod mark;
mod mend;
mod paper;
mod plan;
mod reading;
mod remarks;
mod sheet;
mod slip;
mod survey;
mod trial;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Mutex, OnceLock};

pub use evidence::Replay;
pub use mark::{CriterionMark, Failure, Mark, Override, QuestionMark, Status};
pub use slip::{Slip, SlipKind};

use crate::exam::{Case, Folder, Points};
use crate::oracle::{Computer, Suite};
use crate::review::{MarkingReason, Reason};
use crate::runner::Runner;
use crate::submission::Submission;
use crate::text::{Result, Text, t};
use bench::Bench;
use conventions::Conventions;
use evidence::Evidence;
use judge::{Assessment, assess};
use paper::Paper;
use reading::Reading;
use sheet::Sheet;

const FRESH_CASES: usize = 40;

/// Marks the submissions to one exam. Several threads may share it.
pub struct Examiner<'a> {
    paper: Paper<'a>,
    computer: Mutex<Computer<'a>>,
    versions: diagnose::Versions,
    /// Whether to record each round of a failing program, to be stepped through.
    with_frames: bool,
    mends: bool,
    /// By question, cases that the exam does not have, on which a mend must hold too.
    fresh: Vec<OnceLock<Vec<Case>>>,
}

impl<'a> Examiner<'a> {
    pub fn new(suite: &'a Suite, runner: &'a Runner, with_frames: bool) -> Self {
        let computer = Mutex::new(Computer::new(&suite.exam, Some(runner)));
        let (paper, fresh) = (Paper::new(suite, runner), vec![OnceLock::new(); suite.cases.len()]);
        Self { paper, computer, versions: diagnose::Versions::default(), with_frames, mends: true, fresh }
    }

    /// For programs that are only asked whether they earn full marks.
    pub fn without_mending(self) -> Self {
        Self { mends: false, ..self }
    }

    /// For a pupil in a class: a fault of bareme's leaves that pupil unmarked, and the others go on.
    pub fn mark_or_flag(&self, submission: &Submission) -> Mark {
        let marked = catch_unwind(AssertUnwindSafe(|| self.mark(submission)));
        marked.unwrap_or_else(|_| Err(t!("internal-error"))).unwrap_or_else(|problem| {
            let mut mark = Mark::blank(submission, &self.paper.exam.questions);
            mark.status = Status::Unmarked;
            mark.review.push(Reason::Marking(MarkingReason::NotMarked { problem }));
            mark
        })
    }

    pub fn mark(&self, submission: &Submission) -> Result<Mark> {
        let exam = self.paper.exam;
        let mut mark = Mark::blank(submission, &exam.questions);
        if submission.program.is_none() {
            return Ok(mark);
        }
        let bench = Bench::open(&self.paper, submission)?;
        if !bench.outline.has_code {
            mark.review.push(Reason::Marking(MarkingReason::NoCode));
            return Ok(mark);
        }
        let assessment = assess(&bench)?;
        let Assessment { conventions, judgements } = &assessment;
        let reading = Reading::new(&bench, conventions);
        let findings = diagnose::diagnose(reading, &self.versions, judgements)?;

        let mut sheet = Sheet::new(self.evidence(reading));
        for (entry, judgement) in mark.questions.iter_mut().zip(judgements) {
            sheet.question(entry, judgement)?;
        }
        for (question, finding) in findings {
            mark.diagnoses.push(sheet.diagnosis(&exam.questions[question].id, finding)?);
        }
        mark.review.extend(each_once(doubts::doubts(reading, judgements)?).into_iter().map(Reason::Marking));
        mark.remarks = each_once(remarks::remarks(reading, judgements));
        if self.mends
            && let Err(problem) = self.give_back(&mut mark, &bench, &assessment)
        {
            // The mark as handed in still stands, and may be too low.
            mark.review
                .push(Reason::Marking(MarkingReason::GraderFault { problem: t!("ending-fault", message = problem) }));
        }
        Ok(mark)
    }

    /// The points as handed in, with no sheet, and the steps that it took to find them.
    pub fn total_and_work(&self, submission: &Submission) -> Result<(Points, u64)> {
        let bench = Bench::open(&self.paper, submission)?;
        let total = assess(&bench)?.judgements.iter().map(|judgement| judgement.points()).sum();
        Ok((total, bench.work()))
    }

    fn fresh_cases(&self, question: usize) -> &[Case] {
        self.fresh[question].get_or_init(|| match self.paper.exam.reference {
            Some(_) => {
                let mut computer = self.computer.lock().expect("no panic under this lock");
                computer.other_cases(&self.paper.exam.questions[question], FRESH_CASES)
            }
            None => Vec::new(),
        })
    }

    fn give_back<'b>(&self, mark: &mut Mark, bench: &Bench<'b>, assessment: &Assessment<'b>) -> Result<()> {
        let Some(version) = mend::mend(bench, assessment, |question| self.fresh_cases(question))? else {
            return Ok(());
        };
        let mut sheet = Sheet::new(self.evidence(version.reading()));
        let mended = mark.questions.iter().enumerate().map(|(at, entry)| sheet.mended(entry, &version, at));
        for (mended, entry) in mended.collect::<Result<Vec<_>>>()?.into_iter().zip(&mut mark.questions) {
            entry.mended = mended;
        }
        mark.slips = version.slips.iter().map(|(_, slip)| slip.clone()).collect();
        mark.mended = Some(version.bench.source.clone());
        Ok(())
    }

    /// One case in full, by its name or its number in the exam.
    pub fn replay(&self, submission: &Submission, name: &str) -> Result<Replay> {
        let by_question = self.paper.cases.iter().enumerate();
        let mut cases = by_question.flat_map(|(question, cases)| cases.iter().map(move |case| (question, case)));
        let named = cases.clone().find(|(_, case)| case.name == name);
        let found = named.or_else(|| cases.nth(name.parse::<usize>().ok()?.checked_sub(1)?));
        let (question, case) = found.ok_or_else(|| t!("case-unknown", name = name))?;
        let bench = Bench::open(&self.paper, submission)?;
        let conventions = assess(&bench)?.conventions;
        self.evidence(Reading::new(&bench, &conventions)).replay(question, case)
    }

    /// How the program is read.
    pub fn conventions(&self, submission: &Submission) -> Result<Conventions> {
        Ok(assess(&Bench::open(&self.paper, submission)?)?.conventions)
    }

    /// What a class's marks, and the reference's own, say of the exam.
    pub fn doubts_on_the_exam(&self, marks: &[Mark]) -> Vec<Text> {
        self.reference_falls_short().into_iter().chain(survey::doubtful_cases(marks)).collect()
    }

    fn reference_falls_short(&self) -> Option<Text> {
        let exam = self.paper.exam;
        // The built-in exam cannot change, and its tests hold this.
        let source = exam.reference.clone().filter(|_| !matches!(exam.folder, Folder::BuiltIn))?;
        let points = self.mark_or_flag(&Submission::of("reference", &exam.file, source).with(&exam.modules)).total();
        let max = exam.automatic_points();
        (points != max).then(|| t!("note-reference-short", points = points, max = max))
    }

    fn evidence<'r, 'b>(&'r self, reading: Reading<'r, 'b>) -> Evidence<'r, 'b, 'a> {
        Evidence { reading, computer: &self.computer, with_frames: self.with_frames }
    }
}

fn each_once<T: PartialEq>(items: Vec<T>) -> Vec<T> {
    let mut kept = Vec::new();
    for item in items {
        if !kept.contains(&item) {
            kept.push(item);
        }
    }
    kept
}
