//! Hand-ins that reach the desk: which class and which exam they are for, and marking them.

use std::path::PathBuf;
use std::sync::Arc;

use serde::Deserialize;

use super::classes::name_of;
use super::work::{Desk, Progress, Upload, home};
use crate::class::{Folder, Outline, Request, Run, Scope};
use crate::exam::{self, Exam};
use crate::grader::Grader;
use crate::intake::{self, Intake};
use crate::text::{Result, Text, t};

const PUPILS_NAMED: usize = 5;
const MAX_FOLDER_NAME: usize = 60;

/// What the teacher means by a drop on a class.
#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Intent {
    /// For scripts, which cannot be asked.
    #[default]
    Guess,
    Ask,
    Addition,
    New,
}

/// The class that the files were dropped on.
struct Target {
    folder: Folder,
    name: String,
    outline: Outline,
}

/// Everything that is decided before a marking starts.
struct Job {
    exam: Exam,
    intake: Intake,
    folder: Folder,
    scope: Scope,
    name: String,
    paths: Vec<PathBuf>,
}

impl Desk {
    /// `path` is an output folder to reopen, or hand-ins to mark.
    pub(super) fn begin_with(self: &Arc<Self>, path: Option<PathBuf>) -> Result<()> {
        let Some(path) = path.or_else(|| self.out.clone().filter(Folder::holds_results).map(|it| it.path)) else {
            return Ok(());
        };
        if Folder::at(&path).holds_results() {
            return self.open(&path).map(drop);
        }
        let name = path.canonicalize().unwrap_or_default().file_stem().unwrap_or_default().to_string_lossy().into();
        let paths = vec![path];
        let read = |exam: &Exam| intake::from_paths(&paths, &exam.file);
        let earlier = self.out.as_ref().and_then(|out| Some((out, out.outline()?)));
        let job = self.new_class(name, earlier.as_ref().map(|(folder, outline)| (*folder, outline)), read)?;
        self.start(Job { paths, ..job })
    }

    /// Starts to mark, or returns the question that the teacher must answer first.
    pub fn mark_upload(self: &Arc<Self>, files: &Upload, key: Option<&str>, intent: Intent) -> Result<Option<Text>> {
        let name = name_of_drop(files);
        let read = |exam: &Exam| intake::from_files(&name, files, &exam.file);
        let intake = read(&self.exam)?;
        if intake.submissions.iter().all(|it| it.program.is_none()) {
            return Err(t!("desk-no-program"));
        }
        let handed_in = Outline::ahead(&self.exam, &intake.submissions);
        drop(intake);
        let Some(target) = self.target(key)? else {
            return self.start(self.new_class(name.clone(), None, read)?).map(|()| None);
        };
        let is_for_other_exam = target.outline.is_answered_by(&handed_in, &self.exam) == Some(false);
        let is_again = !is_for_other_exam && self.may_be_on(&target) && target.outline.has_same_work(&handed_in);
        let joins = match intent {
            Intent::Addition => true,
            Intent::New => false,
            Intent::Ask if !is_again => {
                return Ok(Some(question(&target, &handed_in)));
            }
            Intent::Ask | Intent::Guess => {
                is_again || (!is_for_other_exam && handed_in.pupils.len() == 1 && target.outline.pupils.len() > 1)
            }
        };
        let job = if joins {
            let exam = self.exam_of(&target.folder, &target.outline)?;
            let (intake, folder) = (read(&exam)?, target.folder);
            Job { exam, intake, folder, scope: Scope::Addition, name: target.name, paths: Vec::new() }
        } else {
            let job = self.new_class(name.clone(), Some((&target.folder, &target.outline)), read)?;
            let takes_its_place = intent == Intent::New && job.folder == target.folder;
            Job { scope: if takes_its_place { Scope::NewClass } else { job.scope }, ..job }
        };
        self.start(job).map(|()| None)
    }

    fn target(&self, key: Option<&str>) -> Result<Option<Target>> {
        let mut state = self.state();
        if state.classes.is_empty() {
            return Ok(None);
        }
        let opened = state.classes.current(key)?;
        Ok(Some(Target { folder: opened.folder.clone(), name: name_of(opened), outline: Outline::of(&opened.class) }))
    }

    /// A teacher who starts the desk on another exam may well mean to mark the same work on it.
    fn may_be_on(&self, target: &Target) -> bool {
        self.is_on_built_in_exam() || self.exam.title == target.outline.title
    }

    fn is_on_built_in_exam(&self) -> bool {
        matches!(self.exam.folder, exam::Folder::BuiltIn)
    }

    /// The exam of some results. One of the same title that the teacher named stands for it.
    fn exam_of(&self, folder: &Folder, results: &Outline) -> Result<Exam> {
        if !self.is_on_built_in_exam() && self.exam.title == results.title {
            return self.current_exam();
        }
        folder.exam(results)
    }

    /// A whole class. It is on the exam of the class `shown`, as the page says, unless its file
    /// names, or else `--exam`, say that it is on the desk's.
    fn new_class(
        &self,
        name: String,
        shown: Option<(&Folder, &Outline)>,
        read: impl Fn(&Exam) -> Result<Intake>,
    ) -> Result<Job> {
        let mut exam = self.current_exam()?;
        let mut intake = read(&exam)?;
        if let Some((folder, results)) = shown {
            let handed_in = Outline::ahead(&exam, &intake.submissions);
            if results.is_answered_by(&handed_in, &exam).unwrap_or(self.is_on_built_in_exam()) {
                exam = self.exam_of(folder, results)?;
                intake = read(&exam)?;
            }
        }
        let folder = self.out.clone().unwrap_or_else(|| folder_for(&name, &Outline::ahead(&exam, &intake.submissions)));
        Ok(Job { exam, intake, folder, scope: Scope::Whole, name, paths: Vec::new() })
    }

    fn start(self: &Arc<Self>, job: Job) -> Result<()> {
        let mut state = self.state();
        if state.progress.running {
            return Err(t!("desk-busy"));
        }
        state.progress = Progress { running: true, total: job.intake.submissions.len(), ..Progress::default() };
        let desk = Arc::clone(self);
        std::thread::spawn(move || {
            let (class, error) = desk.mark(job).map_or_else(|error| (None, Some(error)), |key| (Some(key), None));
            desk.state().progress = Progress { class, error, ..Progress::default() };
        });
        Ok(())
    }

    /// Returns the key of the marked class.
    fn mark(&self, Job { exam, mut intake, folder, scope, name, paths }: Job) -> Result<String> {
        let default_lang = self.state().lang;
        let (roster, worksheet, lang) = (None, None, None);
        let request =
            Request { folder: folder.clone(), scope, name, paths: &paths, roster, worksheet, lang, default_lang };
        let run = Run::prepare(request, &exam, &mut intake.submissions)?;
        let grader = Grader::start(exam, &self.settings, &intake.submissions)?;
        let marks = grader.mark_all(&intake.submissions, self.jobs, true, || self.state().progress.done += 1)?;
        let notes = run.finish(&mut grader.class(intake, marks, Vec::new()))?;
        self.state().classes.open(&folder, notes)
    }
}

/// The name of the folder or of the archive that was dropped.
fn name_of_drop(files: &Upload) -> String {
    let first = files.first().and_then(|(path, _)| path.split(['/', '\\']).find(|part| !part.is_empty()));
    let first = first.unwrap_or_default();
    if files.len() == 1 { first.rsplit_once('.').map_or(first, |it| it.0) } else { first }.to_owned()
}

/// How many of the class's pupils have other work under their id in `handed_in`.
fn replaced_in(class: &Outline, handed_in: &Outline) -> usize {
    let again = class.pupils.iter().filter_map(|(id, then)| Some((then, handed_in.pupils.get(id)?)));
    again.filter(|(then, now)| then.fingerprint != now.fingerprint).count()
}

fn question(target: &Target, handed_in: &Outline) -> Text {
    let named = handed_in.pupils.iter().map(|(id, it)| it.name.as_deref().unwrap_or(id)).take(PUPILS_NAMED);
    let pupils: Vec<_> = named.chain((handed_in.pupils.len() > PUPILS_NAMED).then_some("…")).collect();
    let asked = t!("desk-which-class", count = handed_in.pupils.len(), pupils = pupils.join(", "), class = target.name);
    match replaced_in(&target.outline, handed_in) {
        0 => asked,
        count => Text::join(&[asked, t!("desk-would-replace", count = count)], " "),
    }
}

/// The folder of an earlier marking of the same work, so that its overrides hold, or else a new one.
fn folder_for(name: &str, class: &Outline) -> Folder {
    let name: String = name.chars().map(|c| if c.is_alphanumeric() { c } else { '-' }).take(MAX_FOLDER_NAME).collect();
    let names = (1..).map(|n| if n == 1 && !name.is_empty() { name.clone() } else { format!("{name}-{n}") });
    let is_free_or_same = |folder: &Folder| {
        !folder.path.exists() || folder.outline().is_some_and(|it| it.is_same_exam(class) && it.has_same_work(class))
    };
    names.map(|name| Folder::at(&home().join(name))).find(is_free_or_same).expect("endless names")
}
