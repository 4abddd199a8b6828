//! Saves a form. If classes were marked on the exam, they are marked again first, and nothing is written until the
//! teacher has seen whose marks move.

use std::sync::{Arc, Mutex, PoisonError};

use serde::Deserialize;
use serde_json::json;

use super::edits::{Refusal, Typed};
use super::{proof, store};
use crate::desk::revision::Revision;
use crate::desk::shelf::exam_id;
use crate::desk::visit::Visit;
use crate::desk::work::Desk;
use crate::exam::{Exam, Folder, Texts};
use crate::text::{Result, Text, t};

#[derive(Deserialize)]
pub struct Changes {
    /// That of the files when the form was made. Adding a case needs none.
    version: Option<String>,
    typed: Typed,
}

#[derive(Deserialize)]
pub struct Agreed {
    ticket: u64,
    /// Positions in the preview. The other classes keep their marks.
    classes: Vec<usize>,
}

pub enum Outcome {
    Saved { exam: String },
    Held { ticket: u64, classes: Vec<serde_json::Value> },
}

/// An exam's new files, and its classes marked on them.
struct Change {
    folder: Folder,
    title: String,
    version: String,
    before: Texts,
    after: Texts,
    revisions: Vec<Option<Revision>>,
}

/// The change that the teacher is looking at, and how many there have been. Only the latest can be kept.
#[derive(Clone, Default)]
pub struct Waiting(Arc<Mutex<(u64, Option<Change>)>>);

impl Waiting {
    pub fn save(&self, visit: &Visit, id: &str, changes: &Changes) -> Result<Outcome, Refusal> {
        let exam = visit.desk.exam_named(id)?;
        exam.reference()?;
        let (before, version) = (store::texts(&exam)?, store::version(&exam)?);
        if changes.version.as_ref().is_some_and(|shown| *shown != version) {
            return Err(t!("form-outdated").into());
        }
        let after = proof::revise(&exam, &before, &changes.typed, &visit.desk.settings, visit.lang)?;
        let revised = || Exam::load(exam.folder.changed(after.clone()));
        let (mut classes, mut revisions) = (Vec::new(), Vec::new());
        for class in visit.desk.classes_on(&exam.folder).iter().filter(|_| after != before) {
            let revision = Revision::of(&visit.desk, &class.folder, revised()?);
            let (moves, problem) = (revision.as_ref().ok().map(|it| &it.moves), revision.as_ref().err());
            classes.push(json!({"name": class.name, "moves": moves, "problem": problem}));
            revisions.push(revision.ok());
        }
        let title = revised()?.title.of(visit.lang).to_owned();
        let change = Change { folder: exam.folder, title, version, before, after, revisions };
        if classes.is_empty() {
            return Ok(Outcome::Saved { exam: exam_id(&change.write()?) });
        }
        let mut held = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        *held = (held.0 + 1, Some(change));
        Ok(Outcome::Held { ticket: held.0, classes })
    }

    /// Returns the exam's id, and why some classes could not follow it, if any.
    pub fn keep(&self, desk: &Desk, agreed: &Agreed) -> Result<(String, Text)> {
        let mut held = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let is_latest = held.0 == agreed.ticket;
        let change = held.1.take_if(|_| is_latest).ok_or_else(|| t!("form-preview-outdated"))?;
        let saved = Exam::load(change.write()?)?;
        let chosen = change.revisions.into_iter().enumerate().filter(|(at, _)| agreed.classes.contains(at));
        let left: Vec<_> = chosen.filter_map(|(_, revision)| revision?.keep(desk, &saved).err()).collect();
        Ok((exam_id(&saved.folder), Text::join(&left, "\n")))
    }
}

impl Change {
    /// Returns where the exam now is. The built-in one cannot change, so it is copied.
    fn write(&self) -> Result<Folder> {
        let Folder::Disk(path) = &self.folder else { return store::create(&self.title, self.after.clone()) };
        if store::version(&Exam::load(self.folder.clone())?)? != self.version {
            return Err(t!("form-outdated"));
        }
        store::update(path, &self.before, &self.after).map(|()| self.folder.clone())
    }
}
