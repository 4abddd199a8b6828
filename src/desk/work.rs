//! What the desk remembers: its exam, the classes that it has opened, and the marking under way.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serde::Serialize;

use super::classes::Classes;
use super::language::Language;
use crate::class::Outline;
use crate::exam::{self, Exam};
use crate::results::{Folder, Summary};
use crate::runner::Settings;
use crate::text::{Lang, Result, Text};

pub type Upload = Vec<(String, axum::body::Bytes)>;

/// The name of the folder or of the archive that was dropped.
pub fn name_of_upload(files: &Upload) -> String {
    let path = files.first().map_or("", |(path, _)| path.trim_start_matches(['/', '\\']));
    match path.split_once(['/', '\\']) {
        Some((folder, _)) => folder,
        None => path.rsplit_once('.').map_or(path, |it| it.0),
    }
    .to_owned()
}

pub struct Desk {
    pub exam: Exam,
    pub(super) settings: Settings,
    pub(super) jobs: usize,
    /// The output folder, if the teacher chose one.
    pub(super) out: Option<Folder>,
    pub(super) language: Language,
    state: Mutex<State>,
}

#[derive(Default)]
pub struct State {
    pub classes: Classes,
    pub progress: Progress,
    /// Of the classes that were last listed, since reading a large one takes time.
    pub summaries: Vec<Arc<Summary>>,
}

impl State {
    /// Why the last marking failed, if no page has said so yet.
    pub fn untold_error(&mut self) -> Option<Text> {
        self.progress.error.take()
    }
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
        let out = out.map(|path| Folder::at(&path).absolute());
        let language = Language::new(Lang::asked());
        Ok(Self { exam: Exam::load(exam)?, settings, jobs, out, language, state: Mutex::default() })
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Returns the class's key. Its page shows `notes`.
    pub fn open(&self, path: &Path, notes: Vec<Text>) -> Result<String> {
        let mut state = self.state();
        let key = state.classes.open(&Folder::at(path), notes)?;
        state.progress.error = None;
        Ok(key)
    }

    /// The exam is read again each time, so that a teacher can change it and mark again.
    pub fn current_exam(&self) -> Result<Exam> {
        Exam::load(self.exam.folder.clone())
    }

    pub(super) fn is_on_built_in_exam(&self) -> bool {
        matches!(self.exam.folder, exam::Folder::BuiltIn)
    }

    /// A teacher who starts the desk on another exam may well mean to mark the same work on it.
    pub(super) fn may_be_on(&self, results: &Outline) -> bool {
        self.is_on_built_in_exam() || self.exam.title == results.title
    }

    /// The exam of some results. One of the same title that the teacher named stands for it.
    pub fn exam_of(&self, folder: &Folder, results: &Outline) -> Result<Exam> {
        if !self.is_on_built_in_exam() && self.exam.title == results.title {
            return self.current_exam();
        }
        folder.exam(results)
    }
}
