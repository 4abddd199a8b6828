//! The classes that the desk has opened. Each has a key, by which its pages ask for it and no other.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use crate::class::{Change, Folder, Opened};
use crate::exam::Points;
use crate::marking::QuestionMark;
use crate::submission::short_hash;
use crate::text::{Lang, Result, Text, t};

#[derive(Default)]
pub struct Classes {
    folders: HashMap<String, Folder>,
    latest: Option<Folder>,
    /// One class is held in memory at a time.
    held: Option<Opened>,
}

/// An override, as a page sends it.
#[derive(Deserialize)]
pub struct Typed {
    pupil: String,
    question: String,
    points: Option<f64>,
    #[serde(default)]
    comment: String,
    /// The fingerprint of the work on the page.
    submission: Option<String>,
}

/// What the page shows once an override is saved.
#[derive(Serialize)]
pub struct Saved {
    total: String,
    points: String,
    questions: Vec<String>,
    behind: Option<String>,
}

pub fn key_of(opened: &Opened) -> String {
    short_hash(format!("{} {}", opened.id(), opened.folder.path.display()))
}

/// The first release named no class, so its folder does.
pub fn name_of(opened: &Opened) -> String {
    let own = opened.class.origin.as_ref().map(|it| it.name.clone()).filter(|name| !name.is_empty());
    own.unwrap_or_else(|| opened.folder.path.file_name().unwrap_or_default().to_string_lossy().into_owned())
}

impl Classes {
    /// Returns the class's key. Its first page shows `notes`.
    pub fn open(&mut self, folder: &Folder, notes: Vec<Text>) -> Result<String> {
        let mut opened = Opened::new(folder.absolute())?;
        opened.notes.extend(notes);
        let key = key_of(&opened);
        self.folders.insert(key.clone(), opened.folder.clone());
        self.latest = Some(opened.folder.clone());
        self.held = Some(opened);
        Ok(key)
    }

    pub fn is_empty(&self) -> bool {
        self.latest.is_none()
    }

    /// The class of `key`, or without one the latest, as it was when last read.
    fn hold(&mut self, key: Option<&str>) -> Result<&mut Opened> {
        let folder = key.map_or(self.latest.as_ref(), |key| self.folders.get(key));
        let folder = folder.ok_or_else(|| t!("desk-no-class"))?;
        let opened = match self.held.take().filter(|it| it.folder == *folder) {
            Some(opened) => opened,
            None => Opened::new(folder.clone())?,
        };
        let opened = self.held.insert(opened);
        require_key(opened, key).map(|()| opened)
    }

    /// The class as it stands on disk.
    pub fn current(&mut self, key: Option<&str>) -> Result<&Opened> {
        let opened = self.hold(key)?;
        opened.refresh()?;
        require_key(opened, key).map(|()| &*opened)
    }

    /// For a page: the class as far as it can be read, and the problem to show above it.
    pub fn look_at(&mut self, key: Option<&str>) -> (Option<&Opened>, Option<Text>) {
        if self.is_empty() {
            return (None, None);
        }
        let problem = self.current(key).map_or_else(Some, |it| it.behind.clone());
        let Ok(opened) = self.hold(key) else { return (None, problem) };
        // The command line may have put a class here that has no key yet.
        let (key, folder) = (key_of(opened), opened.folder.clone());
        self.folders.insert(key, folder);
        (self.held.as_ref(), problem)
    }

    pub fn change(&mut self, key: Option<&str>, typed: Typed, lang: Lang) -> Result<Saved> {
        let opened = self.hold(key)?;
        let (row, column) = find(opened, &typed)?;
        let mark = &opened.class.marks[row];
        let max = mark.questions[column].max();
        let points = typed.points.map(|it| Points::new(it).filter(|points| *points <= max));
        opened.change(&[Change {
            pupil: typed.pupil.clone(),
            question: typed.question.clone(),
            points: points.map(|it| it.ok_or_else(|| t!("override-points", max = max))).transpose()?,
            comment: typed.comment.clone(),
            submission: typed.submission.clone().unwrap_or_else(|| mark.fingerprint.clone()),
        }])?;
        // The class may have been marked again meanwhile.
        let (row, column) = find(opened, &typed)?;
        let mark = &opened.class.marks[row];
        let questions: Vec<_> = mark.questions.iter().map(|it| out_of(it, lang)).collect();
        let behind = opened.behind.as_ref().map(|it| it.of(lang).to_owned());
        Ok(Saved { total: mark.total().text(lang), points: questions[column].clone(), questions, behind })
    }
}

fn require_key(opened: &Opened, key: Option<&str>) -> Result<()> {
    if key.is_none_or(|key| key == key_of(opened)) { Ok(()) } else { Err(t!("results-replaced")) }
}

/// The positions of the pupil and of the question.
fn find(opened: &Opened, typed: &Typed) -> Result<(usize, usize)> {
    let row = opened.class.marks.iter().position(|it| it.id == typed.pupil);
    let ids: Vec<_> = opened.class.questions().iter().map(|it| it.id.as_str()).collect();
    let column = ids.iter().position(|id| id.eq_ignore_ascii_case(&typed.question));
    Ok((
        row.ok_or_else(|| t!("override-no-pupil", id = typed.pupil))?,
        column.ok_or_else(|| t!("exam-unknown-name", name = typed.question, known = ids.join(", ")))?,
    ))
}

fn out_of(question: &QuestionMark, lang: Lang) -> String {
    format!("{} / {}", question.points().text(lang), question.max().text(lang))
}
