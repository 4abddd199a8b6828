//! The teacher's classes and exams: those in `Documents/bareme`, and those that the desk was pointed to.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::work::{Desk, home};
use crate::class::origin::absolute;
use crate::exam::{self, EXAM_FILE, Exam};
use crate::results::{Folder, Summary};
use crate::text::{Result, t};

const EXAMS: &str = "exams";
const MAX_FOLDER_NAME: usize = 60;
/// How a page names the built-in exam. Any other goes by its path.
const BUILT_IN: &str = "";

pub fn exams_home() -> PathBuf {
    home().join(EXAMS)
}

fn folders_in(parent: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = parent.read_dir().into_iter().flatten().flatten().map(|it| it.path()).collect();
    paths.sort();
    paths
}

/// The folders that a class of this name may have: `4-SI-2`, then `4-SI-2-2`, and so on.
pub fn places_for(name: &str) -> impl Iterator<Item = Folder> {
    let name: String = name.chars().map(|c| if c.is_alphanumeric() { c } else { '-' }).take(MAX_FOLDER_NAME).collect();
    let is_usable = !name.is_empty() && !name.eq_ignore_ascii_case(EXAMS);
    let names = (1..).map(move |n| if n == 1 && is_usable { name.clone() } else { format!("{name}-{n}") });
    names.map(|name| Folder::at(&home().join(name)))
}

pub fn free_place_for(name: &str) -> Folder {
    places_for(name).find(|it| !it.path.exists()).expect("endless names")
}

pub fn exam_id(folder: &exam::Folder) -> String {
    match folder {
        exam::Folder::Disk(path) => real(path).to_string_lossy().into_owned(),
        exam::Folder::BuiltIn | exam::Folder::Memory(_) => BUILT_IN.to_owned(),
    }
}

/// The name of its folder, which tells apart two exams of the same title. The built-in one has none.
pub fn exam_label(folder: &exam::Folder) -> Option<String> {
    Path::new(&exam_id(folder)).file_name().map(|it| it.to_string_lossy().into_owned())
}

fn real(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| absolute(path))
}

impl Desk {
    /// The latest first.
    pub fn classes(&self) -> Vec<Arc<Summary>> {
        let (opened, known) = {
            let state = self.state();
            (state.classes.opened_folders(), state.summaries.clone())
        };
        let own = folders_in(&home()).into_iter().map(|path| Folder::at(&path));
        let mut folders: Vec<_> = own.chain(self.out.clone()).chain(opened).filter(Folder::holds_results).collect();
        folders.sort_by_cached_key(|it| real(&it.path));
        folders.dedup_by_key(|it| real(&it.path));
        let summary = |folder: &Folder| {
            let kept = known.iter().find(|it| it.folder == *folder && it.is_current()).cloned();
            kept.or_else(|| Summary::of(folder).ok().map(Arc::new))
        };
        let mut summaries: Vec<_> = folders.iter().filter_map(summary).collect();
        summaries.sort_by_key(|it| Reverse(it.marked_at));
        self.state().summaries = summaries.clone();
        summaries
    }

    /// Only a class that the desk lists can be asked for.
    pub fn class_at(&self, path: &Path) -> Result<Arc<Summary>> {
        let found = self.classes().into_iter().find(|it| real(&it.folder.path) == real(path));
        found.ok_or_else(|| t!("file-missing", path = path))
    }

    /// The desk's own first. An exam with an error is left out.
    pub fn exams(&self) -> Vec<Exam> {
        self.exam_folders().into_iter().filter_map(|folder| Exam::load(folder).ok()).collect()
    }

    pub fn exam_folders(&self) -> Vec<exam::Folder> {
        let shelved = folders_in(&exams_home()).into_iter().filter(|it| it.join(EXAM_FILE).is_file());
        let paths = shelved.chain(self.classes().into_iter().filter_map(|it| it.exam_path()));
        let all = [self.exam.folder.clone(), exam::Folder::BuiltIn].into_iter().chain(paths.map(exam::Folder::Disk));
        let mut ids = std::collections::HashSet::new();
        all.filter(|folder| ids.insert(exam_id(folder))).collect()
    }

    /// Only an exam that the desk lists can be asked for.
    pub fn exam_folder(&self, id: &str) -> Result<exam::Folder> {
        let wanted = if id == BUILT_IN { id.to_owned() } else { exam_id(&exam::Folder::Disk(id.into())) };
        let found = self.exam_folders().into_iter().find(|folder| exam_id(folder) == wanted);
        found.ok_or_else(|| t!("file-missing", path = id))
    }

    pub fn exam_named(&self, id: &str) -> Result<Exam> {
        Exam::load(self.exam_folder(id)?)
    }

    pub fn classes_on(&self, exam: &exam::Folder) -> Vec<Arc<Summary>> {
        let id = exam_id(exam);
        let is_on_it = |class: &Arc<Summary>| {
            let own = class.outline.origin.as_ref().and_then(|it| it.exam.find(&class.folder.path));
            own.is_some_and(|own| exam_id(&own) == id)
        };
        self.classes().into_iter().filter(is_on_it).collect()
    }
}
