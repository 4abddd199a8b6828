//! Hand-ins about which nobody can be asked, since a script sends them or the command line names them: the
//! desk decides which class and which exam they are for.

use std::path::PathBuf;
use std::sync::Arc;

use axum::http::HeaderMap;
use serde::Deserialize;

use super::job::Job;
use super::shelf;
use super::visit::Visit;
use super::work::{Desk, Upload, name_of_upload};
use crate::class::Outline;
use crate::exam::Exam;
use crate::files;
use crate::intake::{self, Intake, Options};
use crate::results::{Folder, Scope};
use crate::text::{Result, t};

/// What a script means by the hand-ins that it sends to a class.
#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Intent {
    #[default]
    Guess,
    Addition,
    New,
}

/// The class that the files were sent to.
struct Target {
    folder: Folder,
    name: String,
    outline: Outline,
}

pub fn mark(visit: &Visit, files: &Upload, intent: Intent) -> Result<()> {
    visit.desk.job_for(files, visit.key.as_deref(), intent)?.start(&visit.desk, visit.lang)
}

impl Desk {
    /// `path` is an output folder to reopen, or hand-ins to mark.
    pub(super) fn begin_with(self: &Arc<Self>, path: Option<PathBuf>) -> Result<()> {
        let Some(path) = path.or_else(|| self.out.clone().filter(Folder::holds_results).map(|it| it.path)) else {
            return Ok(());
        };
        if Folder::at(&path).holds_results() {
            return self.open(&path, Vec::new()).map(drop);
        }
        let name = files::name_of(&path);
        let paths = vec![path];
        let read = |exam: &Exam| intake::from_paths(&paths, &exam.file);
        let earlier = self.out.as_ref().and_then(|out| Some((out, out.outline()?)));
        let mut job = self.new_class(name, earlier.as_ref().map(|(folder, outline)| (*folder, outline)), read)?;
        let read = |layout: Options| layout.read_paths(&paths, &job.exam.file);
        if let Some(as_before) = earlier.and_then(|(_, outline)| outline.read_as_before(&job.exam, read)) {
            (job.layout, job.intake) = as_before;
        }
        Job { paths, ..job }.start(self, self.language.of(&HeaderMap::new()))
    }

    fn job_for(&self, files: &Upload, key: Option<&str>, intent: Intent) -> Result<Job> {
        let name = name_of_upload(files);
        let read = |exam: &Exam| intake::from_files(&name, files, &exam.file);
        let intake = read(&self.exam)?;
        if intake.submissions.iter().all(|it| it.program.is_none()) {
            return Err(t!("desk-no-program"));
        }
        let handed_in = Outline::ahead(&self.exam, &intake.submissions);
        drop(intake);
        let Some(target) = self.target(key)? else { return self.new_class(name.clone(), None, read) };
        let is_for_other_exam = target.outline.is_answered_by(&handed_in, &self.exam) == Some(false);
        let is_again = self.may_be_on(&target.outline) && target.outline.has_same_work(&handed_in);
        let is_late = handed_in.pupils.len() == 1 && target.outline.pupils.len() > 1;
        if intent == Intent::Addition || (intent == Intent::Guess && !is_for_other_exam && (is_again || is_late)) {
            let exam = self.exam_of(&target.folder, &target.outline)?;
            let (intake, layout, Target { folder, name, .. }) = (read(&exam)?, Options::default(), target);
            return Ok(Job { exam, intake, layout, folder, scope: Scope::Addition, name, paths: Vec::new() });
        }
        let job = self.new_class(name.clone(), Some((&target.folder, &target.outline)), read)?;
        let takes_its_place = intent == Intent::New && job.folder == target.folder;
        Ok(Job { scope: if takes_its_place { Scope::NewClass } else { job.scope }, ..job })
    }

    fn target(&self, key: Option<&str>) -> Result<Option<Target>> {
        let mut state = self.state();
        if state.classes.is_empty() {
            return Ok(None);
        }
        let opened = state.classes.current(key)?;
        Ok(Some(Target { folder: opened.folder.clone(), name: opened.name(), outline: Outline::of(&opened.class) }))
    }

    /// A whole class. It is on the exam of the class `shown`, unless its file names, or else `--exam`, say
    /// that it is on the desk's.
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
        Ok(Job { exam, intake, layout: Options::default(), folder, scope: Scope::Whole, name, paths: Vec::new() })
    }
}

/// The folder of an earlier marking of the same work, so that its overrides hold, or else a new one.
fn folder_for(name: &str, class: &Outline) -> Folder {
    let is_free_or_same = |folder: &Folder| {
        !folder.path.exists() || folder.outline().is_some_and(|it| it.is_same_exam(class) && it.has_same_work(class))
    };
    shelf::places_for(name).find(is_free_or_same).expect("endless names")
}
