//! What the desk remembers: its exam, the classes that it has opened, the marking under way, and the language.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard};

use serde::Serialize;

use super::classes::Classes;
use crate::class::Folder;
use crate::exam::{self, Exam};
use crate::grader::Grader;
use crate::intake;
use crate::marking::Mark;
use crate::runner::Settings;
use crate::text::{Lang, Result, Text, t};

const EARLIER_LISTED: usize = 8;

pub type Upload = Vec<(String, axum::body::Bytes)>;

pub struct Desk {
    pub exam: Exam,
    pub(super) settings: Settings,
    pub(super) jobs: usize,
    /// The output folder, if the teacher chose one.
    pub(super) out: Option<Folder>,
    state: Mutex<State>,
}

pub struct State {
    pub lang: Lang,
    pub classes: Classes,
    pub progress: Progress,
}

#[derive(Clone, Default, Serialize)]
pub struct Progress {
    pub running: bool,
    pub done: usize,
    pub total: usize,
    pub error: Option<Text>,
    /// The key of the class that was last marked.
    pub class: Option<String>,
}

/// Where output folders go unless the teacher names one.
pub fn home() -> PathBuf {
    dirs::document_dir().or_else(dirs::home_dir).unwrap_or_default().join("bareme")
}

impl Desk {
    pub fn new(exam: exam::Folder, settings: Settings, jobs: usize, out: Option<PathBuf>) -> Result<Self> {
        let state = State { lang: Lang::chosen(), classes: Classes::default(), progress: Progress::default() };
        let out = out.map(|path| Folder::at(&path).absolute());
        Ok(Self { exam: Exam::load(exam)?, settings, jobs, out, state: Mutex::new(state) })
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
    }

    /// Returns the class's key.
    pub fn open(&self, path: &Path) -> Result<String> {
        let mut state = self.state();
        let key = state.classes.open(&Folder::at(path), Vec::new())?;
        state.progress.error = None;
        Ok(key)
    }

    /// The results that those in `shown` replaced, then the latest in the desk's own place.
    pub fn earlier_folders(&self, shown: Option<&Folder>) -> Vec<Folder> {
        let entries = home().read_dir().into_iter().flatten().flatten();
        let mut own: Vec<_> = entries.map(|it| Folder::at(&it.path())).filter(Folder::holds_results).collect();
        own.sort_by_cached_key(|it| std::cmp::Reverse(it.marked_at()));
        let replaced = shown.or(self.out.as_ref()).map(Folder::earlier).unwrap_or_default();
        [replaced, own].into_iter().flat_map(|folders| folders.into_iter().take(EARLIER_LISTED)).collect()
    }

    /// The exam is read again each time, so that a teacher can change it and mark again.
    pub fn current_exam(&self) -> Result<Exam> {
        Exam::load(self.exam.folder.clone())
    }

    pub fn check(&self, files: &Upload) -> Result<Mark> {
        let [(path, bytes)] = &files[..] else { return Err(t!("desk-one-file")) };
        // A dragged file arrives as `/Vie.py`.
        let name = path.rsplit(['/', '\\']).next().unwrap_or_default();
        let submission = intake::from_program(name, name, bytes)?;
        let grader = Grader::start(self.current_exam()?, &self.settings, std::slice::from_ref(&submission))?;
        grader.examiner(true).mark(&submission).map(Mark::without_fixes)
    }
}
