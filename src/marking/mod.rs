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
mod programs;
mod reading;
mod remarks;
mod share;
mod sheet;
mod slip;
mod survey;
mod trial;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Mutex, OnceLock};

pub use evidence::Replay;
pub use mark::{CriterionMark, Failure, Mark, Override, QuestionMark, Status};
pub use slip::{Slip, SlipKind};

use crate::exam::{Case, Exam, Folder, Points};
use crate::oracle::{Computer, Suite};
use crate::review::{MarkingReason, Reason};
use crate::runner::Runner;
use crate::submission::Submission;
use crate::text::{Result, Text, t};
use bench::Bench;
use conventions::Conventions;
use evidence::Evidence;
use judge::{Assessment, assess};
use mend::Told;
use paper::Paper;
use reading::Reading;
use sheet::Sheet;

const FRESH_CASES: usize = 40;

/// Marks the submissions to one exam. Several threads may share it.
pub struct Examiner<'a> {
    paper: Paper<'a>,
    computer: Mutex<Computer<'a>>,
    versions: diagnose::Versions<'a>,
    /// Whether to record each round of a failing program, to be stepped through.
    with_frames: bool,
    mends: bool,
    /// By question, cases that the exam does not have, on which a mend must hold too.
    fresh: Vec<OnceLock<Vec<Case>>>,
    /// One for each program, if the exam has several. They then do all the marking.
    parts: Vec<Self>,
}

impl<'a> Examiner<'a> {
    pub fn new(suite: &'a Suite, runner: &'a Runner, with_frames: bool) -> Self {
        Self::of(&suite.exam, &suite.cases, runner, with_frames)
    }

    fn of(exam: &'a Exam, cases: &'a [Vec<Case>], runner: &'a Runner, with_frames: bool) -> Self {
        let computer = Mutex::new(Computer::new(exam, Some(runner)));
        let (paper, fresh) = (Paper::new(exam, cases, runner), vec![OnceLock::new(); cases.len()]);
        let parts = exam.parts.iter().map(|part| Self::of(part, cases, runner, with_frames)).collect();
        Self { paper, computer, versions: diagnose::Versions::new(runner), with_frames, mends: true, fresh, parts }
    }

    /// The examiner of each program, with the hand-in as it sees it.
    fn each_program(&self, submission: &Submission) -> Vec<(&Self, Submission)> {
        match self.parts.is_empty() {
            true => vec![(self, submission.clone())],
            false => self.parts.iter().zip(programs::split(self.paper.exam, submission)).collect(),
        }
    }

    /// For programs that are only asked whether they earn full marks.
    pub fn without_mending(self) -> Self {
        Self { mends: false, parts: self.parts.into_iter().map(Self::without_mending).collect(), ..self }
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
        if !self.parts.is_empty() {
            let marks = self.each_program(submission).into_iter().map(|(part, own)| part.mark(&own));
            return Ok(programs::join(exam, submission, marks.collect::<Result<_>>()?));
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
        let (mut totals, mut work) = (Vec::new(), 0);
        for (part, own) in self.each_program(submission) {
            let bench = Bench::open(&part.paper, &own)?;
            totals.push(assess(&bench)?.total());
            work += bench.work();
        }
        Ok((totals.into_iter().sum(), work))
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
        let told = |at: usize| {
            let own = mark.diagnoses.iter().filter(|it| it.question == self.paper.exam.questions[at].id);
            let told =
                own.map(|it| if diagnose::SYMPTOMS.contains(&it.id.as_str()) { Told::Symptom } else { Told::Cause });
            told.max().unwrap_or_default()
        };
        let Some(version) = mend::mend(bench, assessment, told, |question| self.fresh_cases(question))? else {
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
        let (file, mut programs) = (&self.paper.exam.questions[question].file, self.each_program(submission));
        let (part, own) = programs.swap_remove(self.paper.exam.programs().get_index_of(file).unwrap_or_default());
        let bench = Bench::open(&part.paper, &own)?;
        let conventions = assess(&bench)?.conventions;
        part.evidence(Reading::new(&bench, &conventions)).replay(question, case)
    }

    /// How each program is read, with its own exam.
    pub fn conventions(&self, submission: &Submission) -> Result<Vec<(&Exam, Conventions)>> {
        let programs = self.each_program(submission).into_iter();
        programs
            .map(|(part, own)| Ok((part.paper.exam, assess(&Bench::open(&part.paper, &own)?)?.conventions)))
            .collect()
    }

    /// A line for each question that the supplied files earn whole.
    pub fn notes_on_supplied_files(&self) -> Vec<Text> {
        if !self.parts.is_empty() {
            return self.parts.iter().flat_map(Self::notes_on_supplied_files).collect();
        }
        let questions = self.paper.exam.questions.iter().zip(judge::supplied_points(&self.paper).unwrap_or_default());
        let whole = questions.filter(|(it, free)| it.points > Points::ZERO && it.points == free.iter().copied().sum());
        whole.map(|(question, _)| t!("note-supplied-whole", question = question.id)).collect()
    }

    /// The reference as a hand-in, which should earn every point.
    pub fn reference_to_check(&self) -> Option<Submission> {
        let exam = self.paper.exam;
        // The built-in exam cannot change, and its tests hold this.
        let source = exam.reference.as_deref().filter(|_| !matches!(exam.folder, Folder::BuiltIn))?;
        Some(reference_of(exam, source))
    }

    /// What a class's marks, and the reference's own, say of the exam.
    pub fn doubts_on_the_exam(&self, marks: &[Mark], reference: Option<&Mark>) -> Vec<Text> {
        let max = self.paper.exam.automatic_points();
        let short = reference.map(Mark::total).filter(|points| *points != max);
        let short = short.map(|points| t!("note-reference-short", points = points, max = max));
        short.into_iter().chain(self.notes_on_supplied_files()).chain(survey::doubtful_cases(marks)).collect()
    }

    fn evidence<'r, 'b>(&'r self, reading: Reading<'r, 'b>) -> Evidence<'r, 'b, 'a> {
        Evidence { reading, computer: &self.computer, with_frames: self.with_frames }
    }
}

/// The reference, or a version of it, as a pupil would hand it in.
pub fn reference_of(exam: &Exam, source: &str) -> Submission {
    Submission::of("reference", &exam.file, source.to_owned()).with(&exam.modules)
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
