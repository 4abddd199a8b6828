//! A class marked again on a changed exam, and held back until the teacher has seen whose marks move.

use std::time::SystemTime;

use super::work::Desk;
use crate::class::{Class, Moves};
use crate::exam::Exam;
use crate::grader::Grader;
use crate::intake::Intake;
use crate::results::{Folder, Opened, Request, Run, Scope};
use crate::text::{Lang, Result, t};

pub struct Revision {
    pub name: String,
    pub moves: Moves,
    folder: Folder,
    marked_at: Option<SystemTime>,
    run: Run,
    class: Class,
}

impl Revision {
    /// Marks the hand-ins that `folder` keeps. `exam` need not be saved yet.
    pub fn of(desk: &Desk, folder: &Folder, exam: Exam) -> Result<Self> {
        let opened = Opened::new(folder.clone())?;
        let (name, marked_at, earlier) = (opened.name(), folder.marked_at(), opened.class);
        let mut submissions = folder.hand_ins(&earlier)?;
        let request = Request::of(folder.clone(), Scope::Revision, name.clone(), Lang::chosen());
        let run = Run::prepare(request, &exam, &mut submissions)?;
        let grader = Grader::start(exam, &desk.settings, &submissions)?;
        let class = grader.mark_class(Intake::of(submissions, earlier.ignored.clone()), desk.jobs, true, || ())?;
        let moves = Moves::between(&earlier, &class.marks);
        Ok(Self { name, moves, folder: folder.clone(), marked_at, run, class })
    }

    /// `exam` is the same exam, where it is now saved. Returns the class's key.
    pub fn keep(mut self, desk: &Desk, exam: &Exam) -> Result<String> {
        if self.folder.marked_at() != self.marked_at {
            return Err(t!("revision-outdated", class = self.name));
        }
        self.run.move_exam(exam)?;
        let notes = self.run.finish(&mut self.class)?;
        desk.open(&self.folder.path, notes)
    }
}
