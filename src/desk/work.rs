//! What the desk does and remembers: the open class, the marking under way, and the language.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard};

use serde::Serialize;

use crate::exam::{Exam, Folder, Points};
use crate::grader::Grader;
use crate::intake::{self, Intake};
use crate::marking::Mark;
use crate::report::overrides::Overrides;
use crate::report::{Class, STORE_FILE, folder};
use crate::runner::Settings;
use crate::submission::Submission;
use crate::text::{Lang, Result, Text, t};

pub type Upload = Vec<(String, axum::body::Bytes)>;

pub struct Desk {
    pub exam: Exam,
    settings: Settings,
    jobs: usize,
    /// The output folder, if the teacher chose one.
    out: Option<PathBuf>,
    state: Mutex<State>,
}

pub struct State {
    pub lang: Lang,
    pub open: Option<(PathBuf, Class)>,
    pub progress: Progress,
}

#[derive(Clone, Default, Serialize)]
pub struct Progress {
    pub running: bool,
    done: usize,
    total: usize,
    pub error: Option<Text>,
}

/// Where output folders go unless the teacher names one.
fn home() -> PathBuf {
    dirs::document_dir().or_else(dirs::home_dir).unwrap_or_default().join("bareme")
}

fn holds_results(folder: &Path) -> bool {
    folder.join(STORE_FILE).is_file()
}

impl Desk {
    pub fn new(exam: Folder, settings: Settings, jobs: usize, out: Option<PathBuf>) -> Result<Self> {
        let state = State { lang: Lang::chosen(), open: None, progress: Progress::default() };
        Ok(Self { exam: Exam::load(exam)?, settings, jobs, out, state: Mutex::new(state) })
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
    }

    pub(super) fn begin_with(self: &Arc<Self>, path: Option<PathBuf>) -> Result<()> {
        match path.or_else(|| self.out.clone().filter(|out| holds_results(out))) {
            Some(path) if holds_results(&path) => self.open(&path),
            Some(path) => {
                let intake = intake::from_paths(std::slice::from_ref(&path), &self.exam.file)?;
                self.start_marking(
                    &path.canonicalize().unwrap_or(path).file_stem().unwrap_or_default().to_string_lossy(),
                    intake,
                )
            }
            None => Ok(()),
        }
    }

    pub fn open(&self, path: &Path) -> Result<()> {
        let mut state = self.state();
        let class = folder::open(path, state.lang)?;
        state.open = Some((std::path::absolute(path).unwrap_or_else(|_| path.to_owned()), class));
        state.progress.error = None;
        Ok(())
    }

    pub fn earlier_folders(&self) -> Vec<PathBuf> {
        let mut found: Vec<_> = home()
            .read_dir()
            .into_iter()
            .flatten()
            .flatten()
            .map(|it| it.path())
            .filter(|it| holds_results(it))
            .collect();
        found.sort_by_cached_key(|path| {
            std::cmp::Reverse(path.join(STORE_FILE).metadata().and_then(|it| it.modified()).ok())
        });
        found
    }

    pub fn mark_upload(self: &Arc<Self>, files: &Upload) -> Result<()> {
        let first = files
            .first()
            .and_then(|(path, _)| path.split(['/', '\\']).find(|part| !part.is_empty()))
            .unwrap_or_default();
        let name = if files.len() == 1 { first.rsplit_once('.').map_or(first, |it| it.0) } else { first };
        self.start_marking(name, intake::from_files(first, files, &self.exam.file)?)
    }

    /// The folder of an earlier marking of the same pupils, so that its overrides hold, or else a new one.
    fn folder_for(&self, name: &str, intake: &Intake) -> PathBuf {
        let name: String = name.chars().map(|c| if c.is_alphanumeric() { c } else { '-' }).take(60).collect();
        let is_free_or_same = |path: &PathBuf| {
            let is_same = |earlier: Class| {
                let handed_in_again = |mark: &&Mark| {
                    intake.submissions.iter().any(|it| it.id == mark.id && it.fingerprint() == mark.fingerprint)
                };
                earlier.title == self.exam.title
                    && earlier.marks.iter().filter(handed_in_again).count() * 2 >= earlier.marks.len()
            };
            !path.exists() || folder::open(path, Lang::chosen()).is_ok_and(is_same)
        };
        let numbered =
            (1..).map(|n| home().join(if n == 1 && !name.is_empty() { name.clone() } else { format!("{name}-{n}") }));
        self.out.clone().or_else(|| numbered.into_iter().find(is_free_or_same)).unwrap_or_default()
    }

    fn start_marking(self: &Arc<Self>, name: &str, intake: Intake) -> Result<()> {
        let out = self.folder_for(name, &intake);
        let mut state = self.state();
        if state.progress.running {
            return Err(t!("desk-busy"));
        }
        state.progress = Progress { running: true, total: intake.submissions.len(), ..Progress::default() };
        let desk = Arc::clone(self);
        std::thread::spawn(move || {
            let error = desk.mark(&out, intake).err();
            desk.state().progress = Progress { error, ..Progress::default() };
        });
        Ok(())
    }

    /// The exam is read again each time, so that a teacher can change it and mark again.
    fn grader(&self, submissions: &[Submission]) -> Result<Grader> {
        Grader::start(Exam::load(self.exam.folder.clone())?, &self.settings, submissions)
    }

    fn mark(&self, out: &Path, intake: Intake) -> Result<()> {
        let grader = self.grader(&intake.submissions)?;
        let marks = grader.mark_all(&intake.submissions, self.jobs, true, || self.state().progress.done += 1)?;
        let mut class = grader.class(intake, marks, Vec::new());
        let mut state = self.state();
        folder::save(out, &mut class, Overrides::read(out, state.lang)?, state.lang)?;
        state.open = Some((std::path::absolute(out).unwrap_or_else(|_| out.to_owned()), class));
        Ok(())
    }

    pub fn check(&self, files: &Upload) -> Result<Mark> {
        let [(name, bytes)] = &files[..] else { return Err(t!("desk-one-file")) };
        let submission = intake::from_program(name, name, bytes)?;
        self.grader(std::slice::from_ref(&submission))?.examiner(true).mark(&submission)
    }

    /// Saves the override before anything else, then writes the reports again.
    pub fn change(&self, pupil: &str, question: &str, points: Option<f64>, comment: &str) -> Result<()> {
        let mut state = self.state();
        let lang = state.lang;
        let (out, class) = state.open.as_mut().ok_or_else(|| t!("desk-no-class"))?;
        // The command line may have marked again since this class was opened.
        let mut current = folder::open(out, lang)?;
        let max = current.questions().iter().find(|it| it.id == question).map(|it| it.max()).unwrap_or_default();
        let in_range = |points| {
            Points::new(points).filter(|points| *points <= max).ok_or_else(|| t!("override-points", max = max))
        };
        let overrides = Overrides::read(out, lang)?
            .set(pupil, question, points.map(in_range).transpose()?, comment)?
            .stamp(&[class])?;
        folder::save(out, &mut current, overrides, lang)?;
        *class = current;
        Ok(())
    }
}
