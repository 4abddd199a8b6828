//! What the desk proposes to do with dropped hand-ins: which class they join, on which exam, and who is a
//! pupil. The teacher sees it, and changes any of it, before anything is marked.

use std::cmp::Reverse;
use std::sync::Arc;

use axum::body::Bytes;
use serde::Deserialize;

use super::job::Job;
use super::shelf::{self, exam_id};
use super::work::{Desk, Upload, name_of_upload};
use crate::class::Outline;
use crate::exam::Exam;
use crate::intake::{Intake, Layout, Options};
use crate::results::{Scope, Summary};
use crate::submission::Submission;
use crate::text::{Result, folded, printable, t};

const MAX_NAME: usize = 100;
const PAPER_ENDINGS: [&str; 7] = ["pdf", "jpg", "jpeg", "png", "doc", "docx", "odt"];

/// The teacher's answers. Whatever is missing is guessed.
#[derive(Deserialize)]
pub struct Choice {
    /// The folder of the class to join. An empty one is a new class.
    class: Option<String>,
    exam: Option<String>,
    name: Option<String>,
    layout: Option<Layout>,
    depth: Option<usize>,
}

pub struct Proposal {
    /// `None` for a new class.
    pub joins: Option<Arc<Summary>>,
    /// That of a new class.
    pub name: String,
    pub exam: Exam,
    pub layout: Options,
    pub intake: Intake,
}

struct Dropped<'a> {
    desk: &'a Desk,
    files: &'a Upload,
    name: String,
    /// The class on whose page the files were dropped.
    shown: Option<Arc<Summary>>,
}

impl Proposal {
    pub fn of(desk: &Desk, shown: Option<Arc<Summary>>, files: &Upload, choice: Choice) -> Result<Self> {
        let in_folders = shown.as_ref().and_then(|class| papers_in_folders(files, &class.outline));
        let files = in_folders.as_ref().unwrap_or(files);
        let dropped = Dropped { desk, files, name: name_of_upload(files), shown };
        let asked = choice.layout.map(|layout| Options { layout, depth: choice.depth });
        let (mut layout, mut intake) = dropped.first_reading(asked)?;
        let likely = dropped.likely_exam(&intake.submissions)?;
        let joins = match choice.class.as_deref() {
            None => dropped.likely_class(&likely, &intake.submissions),
            Some("") => None,
            Some(path) => Some(desk.class_at(path.as_ref())?),
        };
        let exam = match (&joins, &choice.exam) {
            (Some(class), _) => desk.exam_of(&class.folder, &class.outline)?,
            (None, Some(id)) => desk.exam_named(id)?,
            (None, None) => likely,
        };
        let unasked = joins.as_ref().filter(|_| asked.is_none());
        if let Some(as_before) = unasked.and_then(|it| it.outline.read_as_before(&exam, |it| dropped.read(it, &exam))) {
            (layout, intake) = as_before;
        } else if exam.file != desk.exam.file {
            intake = dropped.read(layout, &exam)?;
        }
        let is_late_paper = |it: &Submission| joins.as_ref().is_some_and(|class| is_late_paper(it, &class.outline));
        if !has_program(&intake.submissions) && !intake.submissions.iter().all(is_late_paper) {
            return Err(t!("desk-no-program"));
        }
        // Pupils' own folders, dropped side by side, give the class no name.
        let own_name = Some(dropped.name).filter(|name| intake.submissions.iter().all(|it| it.id != *name));
        let name = printable(choice.name.or(own_name).unwrap_or_default().trim()).chars().take(MAX_NAME).collect();
        Ok(Self { joins, name, exam, layout, intake })
    }

    pub fn job(self, desk: &Desk) -> Result<Job> {
        let (folder, scope, name) = match self.joins {
            Some(class) => (class.folder.clone(), Scope::Addition, class.name.clone()),
            None if self.name.is_empty() => return Err(t!("drop-no-name")),
            None => (desk.out.clone().unwrap_or_else(|| shelf::free_place_for(&self.name)), Scope::NewClass, self.name),
        };
        // The teacher has seen the doubts on the layout, and answered them.
        let intake = Intake::of(self.intake.submissions, self.intake.ignored);
        Ok(Job { exam: self.exam, intake, layout: self.layout, folder, scope, name, paths: Vec::new() })
    }
}

impl Dropped<'_> {
    fn read(&self, layout: Options, exam: &Exam) -> Result<Intake> {
        layout.read_files(&self.name, self.files, &exam.file)
    }

    /// A folder with no program in it is taken for a pupil's only when it is dropped on a class.
    fn first_reading(&self, asked: Option<Options>) -> Result<(Options, Intake)> {
        let read = |layout| self.read(layout, &self.desk.exam).map(|intake| (layout, intake));
        let found = read(asked.unwrap_or_default());
        let has_pupils = |(_, intake): &(Options, Intake)| intake.submissions.iter().any(is_somebody_s);
        if asked.is_some() || self.shown.is_none() || found.as_ref().is_ok_and(has_pupils) {
            return found;
        }
        read(Options { layout: Layout::Auto, depth: Some(0) }).or(found)
    }

    /// The one whose file name most programs bear. In a tie: `--exam`, the shown class's, and the desk's.
    fn likely_exam(&self, submissions: &[Submission]) -> Result<Exam> {
        let shown = self.shown.as_ref().and_then(|it| self.desk.exam_of(&it.folder, &it.outline).ok());
        let preferred = shown.filter(|_| self.desk.is_on_built_in_exam()).map(|it| exam_id(&it.folder));
        let rank = |exam: &Exam| {
            let named = submissions.iter().filter(|it| has_file_named(it, &exam.file)).count();
            Reverse((named, preferred == Some(exam_id(&exam.folder))))
        };
        // An error in the desk's own exam is told, and not hidden by the choice of another.
        let own = self.desk.current_exam()?;
        Ok(self.desk.exams().into_iter().min_by_key(rank).unwrap_or(own))
    }

    /// The class that already has most of this work, or else the shown one if the hand-ins are few beside it.
    fn likely_class(&self, exam: &Exam, submissions: &[Submission]) -> Option<Arc<Summary>> {
        let handed_in = Outline::ahead(exam, submissions);
        let fits = |class: &Arc<Summary>| class.outline.is_answered_by(&handed_in, exam) != Some(false);
        let is_again = |class: &Arc<Summary>| {
            let is_read_as_before = || class.outline.read_as_before(exam, |it| self.read(it, exam)).is_some();
            self.desk.may_be_on(&class.outline) && (class.outline.has_same_work(&handed_in) || is_read_as_before())
        };
        let is_late = |class: &Arc<Summary>| {
            submissions.len() * 2 <= class.outline.pupils.len().max(2) || !has_program(submissions)
        };
        let again = self.shown.clone().into_iter().chain(self.desk.classes()).filter(fits).find(is_again);
        again.or_else(|| self.shown.clone().filter(fits).filter(is_late))
    }
}

fn has_program(submissions: &[Submission]) -> bool {
    submissions.iter().any(|it| it.program.is_some())
}

fn has_file_named(submission: &Submission, name: &str) -> bool {
    let mut paths = submission.program.iter().map(|it| &it.path).chain(submission.others.iter().map(|it| &it.path));
    paths.any(|path| path.rsplit('/').next().is_some_and(|it| it.eq_ignore_ascii_case(name)))
}

/// It has a program or a folder of its own, which a stray `subject.pdf` has not.
fn is_somebody_s(submission: &Submission) -> bool {
    let mut paths = submission.others.iter().map(|it| &it.path).chain(submission.unkept.iter().map(|it| &it.path));
    submission.program.is_some() || paths.any(|path| !submission.place.ends_with(path))
}

/// Loose documents that each bear a number or an absent pupil's name, such as `105.pdf`, in a folder each.
fn papers_in_folders(files: &Upload, class: &Outline) -> Option<Upload> {
    let absent: Vec<_> =
        class.absent.iter().flat_map(|it| it.name.iter().chain([&it.id])).map(|it| folded(it)).collect();
    let in_folder = |(path, bytes): &(String, Bytes)| {
        let name = path.trim_start_matches('/');
        let (stem, ending) = name.rsplit_once('.').filter(|_| !name.contains('/'))?;
        let is_named = stem.starts_with(|c: char| c.is_ascii_digit()) || absent.contains(&folded(stem));
        let is_paper = PAPER_ENDINGS.iter().any(|it| ending.eq_ignore_ascii_case(it));
        (is_named && is_paper).then(|| (format!("{stem}/{name}"), bytes.clone()))
    };
    files.iter().map(in_folder).collect()
}

/// Whether work with no program, such as a scan, may join `class`. It never takes the place of a program.
fn is_late_paper(submission: &Submission, class: &Outline) -> bool {
    is_somebody_s(submission) && class.pupils.get(&submission.id).is_none_or(|it| it.path.is_none())
}
