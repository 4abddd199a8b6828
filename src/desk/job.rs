//! A marking that runs in the background, while a page follows its progress.

use std::path::PathBuf;
use std::sync::Arc;

use super::work::{Desk, Progress};
use crate::exam::Exam;
use crate::grader::Grader;
use crate::intake::{self, Intake};
use crate::results::{Folder, Request, Run, Scope};
use crate::text::{Lang, Result, t};

/// Everything that is decided before a marking starts.
pub struct Job {
    pub exam: Exam,
    pub intake: Intake,
    pub layout: intake::Options,
    pub folder: Folder,
    pub scope: Scope,
    pub name: String,
    /// Where the hand-ins were read, if on disk.
    pub paths: Vec<PathBuf>,
}

impl Job {
    /// `lang` is that of a new class's reports.
    pub fn start(self, desk: &Arc<Desk>, lang: Lang) -> Result<()> {
        let mut state = desk.state();
        if state.progress.running {
            return Err(t!("desk-busy"));
        }
        state.progress = Progress { running: true, total: self.intake.submissions.len(), ..Progress::default() };
        let desk = Arc::clone(desk);
        std::thread::spawn(move || {
            let marked = self.run(&desk, lang);
            let (class, error) = marked.map_or_else(|error| (None, Some(error)), |key| (Some(key), None));
            desk.state().progress = Progress { class, error, ..Progress::default() };
        });
        Ok(())
    }

    /// Returns the key of the marked class.
    fn run(self, desk: &Desk, lang: Lang) -> Result<String> {
        let Self { exam, mut intake, layout, folder, scope, name, paths } = self;
        let request = Request { paths: &paths, layout, ..Request::of(folder.clone(), scope, name, lang) };
        let run = Run::prepare(request, &exam, &mut intake.submissions)?;
        let grader = Grader::start(exam, &desk.settings, &intake.submissions)?;
        let mut class = grader.mark_class(intake, desk.jobs, true, || desk.state().progress.done += 1)?;
        let notes = run.finish(&mut class)?;
        desk.open(&folder.path, notes)
    }
}
