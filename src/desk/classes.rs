//! The classes that the desk has opened. Each has a key, by which its pages ask for it and no other.

use std::collections::HashMap;

use serde::Serialize;

use crate::class::Outline;
use crate::exam::Oracle;
use crate::results::{Folder, Opened};
use crate::submission::short_hash;
use crate::text::{Result, Text, t};

#[derive(Default)]
pub struct Classes {
    known: HashMap<String, Known>,
    latest: Option<Folder>,
    /// One class is held in memory at a time.
    held: Option<Opened>,
}

/// What the menu shows of a class.
#[derive(Clone, Serialize)]
pub struct Known {
    #[serde(skip)]
    folder: Folder,
    name: String,
    pub is_life: bool,
}

impl Known {
    fn of(opened: &Opened) -> Self {
        let exam = opened.folder.exam(&Outline::of(&opened.class));
        let is_life = exam.is_ok_and(|it| matches!(it.oracle, Oracle::Life { .. }));
        Self { folder: opened.folder.clone(), name: opened.name(), is_life }
    }
}

pub fn key_of(opened: &Opened) -> String {
    short_hash(format!("{} {}", opened.class.id(), opened.folder.path.display()))
}

impl Classes {
    /// Returns the class's key. Its first page shows `notes`.
    pub fn open(&mut self, folder: &Folder, notes: Vec<Text>) -> Result<String> {
        let mut opened = Opened::new(folder.absolute())?;
        opened.notes.extend(notes);
        let key = key_of(&opened);
        self.known.insert(key.clone(), Known::of(&opened));
        self.latest = Some(opened.folder.clone());
        self.held = Some(opened);
        Ok(key)
    }

    pub fn is_empty(&self) -> bool {
        self.latest.is_none()
    }

    pub fn known(&self, key: &str) -> Option<Known> {
        self.known.get(key).cloned()
    }

    pub fn opened_folders(&self) -> Vec<Folder> {
        self.known.values().map(|it| it.folder.clone()).collect()
    }

    pub fn folder(&self, key: Option<&str>) -> Result<Folder> {
        let folder = key.map_or(self.latest.as_ref(), |key| self.known.get(key).map(|it| &it.folder));
        folder.cloned().ok_or_else(|| t!("desk-no-class"))
    }

    /// The class of `key`, or without one the latest, as it was when last read.
    pub fn hold(&mut self, key: Option<&str>) -> Result<&mut Opened> {
        let folder = self.folder(key)?;
        let opened = match self.held.take().filter(|it| it.folder == folder) {
            Some(opened) => opened,
            None => Opened::new(folder)?,
        };
        let opened = self.held.insert(opened);
        require_key(opened, key).map(|()| opened)
    }

    /// The class as it stands on disk.
    pub fn current(&mut self, key: Option<&str>) -> Result<&mut Opened> {
        let opened = self.hold(key)?;
        opened.refresh()?;
        require_key(opened, key).map(|()| opened)
    }

    /// For a page: the class as far as it can be read, and the problem to show above it.
    pub fn look_at(&mut self, key: Option<&str>) -> (Option<&mut Opened>, Option<Text>) {
        if self.is_empty() {
            return (None, None);
        }
        let problem = self.current(key).map_or_else(Some, |it| it.behind.clone());
        if self.hold(key).is_err() {
            return (None, problem);
        }
        // The command line may have put a class here that has no key yet.
        if let Some(opened) = &self.held {
            self.known.entry(key_of(opened)).or_insert_with(|| Known::of(opened));
        }
        (self.held.as_mut(), problem)
    }
}

fn require_key(opened: &Opened, key: Option<&str>) -> Result<()> {
    if key.is_none_or(|key| key == key_of(opened)) { Ok(()) } else { Err(t!("results-replaced")) }
}
