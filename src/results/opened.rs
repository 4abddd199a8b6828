//! A results folder that is being looked at: it follows what others change, and takes overrides.

use std::time::{Duration, SystemTime};

use super::folder::{Folder, REVIEWED, STORE};
use super::save::Save;
use super::{publish, replace};
use crate::class::overrides::{Change, Overrides};
use crate::class::{Class, Outline, Place, Reviewed};
use crate::files;
use crate::report::moodle::Worksheet;
use crate::text::{Lang, Result, Text, t};

pub struct Opened {
    pub folder: Folder,
    /// With its overrides.
    pub class: Class,
    pub reviewed: Reviewed,
    /// Why the folder's files are behind, as when the workbook is open. Each refresh tries again.
    pub behind: Option<Text>,
    /// What became of the results that a waiting marking replaced.
    pub notes: Vec<Text>,
    marked_at: Option<SystemTime>,
}

impl Opened {
    pub fn new(folder: Folder) -> Result<Self> {
        let lock = folder.lock_if_in_use()?;
        // A first marking that waits has nothing to be shown in its place.
        let is_first = lock.is_some() && !folder.has(STORE);
        let notes = if is_first { replace::resume(&folder, Duration::ZERO)? } else { Vec::new() };
        let (marked_at, class) = (folder.marked_at(), folder.class(STORE)?);
        drop(lock);
        let mut opened = Self { folder, class, reviewed: Reviewed::default(), behind: None, notes, marked_at };
        opened.refresh()?;
        Ok(opened)
    }

    pub fn name(&self) -> String {
        self.folder.name_of(&self.class)
    }

    pub fn caption(&self) -> Text {
        self.folder.caption(&self.class)
    }

    pub fn has_worksheet(&self) -> bool {
        self.folder.worksheet(self.class.origin.as_ref()).is_some()
    }

    /// The Moodle worksheet with the marks as they stand, even if the folder's own is behind.
    pub fn filled_worksheet(&self) -> Result<Option<String>> {
        let Some(path) = self.folder.worksheet(self.class.origin.as_ref()) else { return Ok(None) };
        Ok(Some(Worksheet::read(&path)?.fill(&self.class, &path)?.0))
    }

    fn lang(&self) -> Lang {
        self.folder.lang(self.class.origin.as_ref())
    }

    fn reload(&mut self) -> Result<()> {
        let marked_at = self.folder.marked_at();
        if marked_at != self.marked_at {
            (self.class, self.marked_at) = (self.folder.class(STORE)?, marked_at);
        }
        Ok(())
    }

    /// Takes in what the command line or an editor has changed, and brings the reports up to it.
    pub fn refresh(&mut self) -> Result<()> {
        let lock = self.folder.lock_if_in_use()?;
        self.behind = None;
        if lock.is_some() {
            match replace::resume(&self.folder, Duration::ZERO) {
                Ok(notes) => self.notes.extend(notes),
                Err(problem) => self.behind = Some(problem),
            }
        }
        self.reload()?;
        Overrides::read(&self.folder.path, self.lang())?.apply(&mut self.class)?;
        self.reviewed = self.folder.reviewed(&self.class);
        drop(lock);
        if self.behind.is_none() && !publish::outdated(&self.folder, &self.class).is_empty() {
            self.behind = self.catch_up().err().map(|problem| t!("results-behind", problem = problem));
        }
        Ok(())
    }

    fn catch_up(&mut self) -> Result<()> {
        let _lock = self.folder.lock()?;
        self.reload()?;
        Overrides::read(&self.folder.path, self.lang())?.apply(&mut self.class)?;
        self.publish(Duration::ZERO)
    }

    /// Writes again the reports that the overrides have outdated, and no other file.
    fn publish(&self, patience: Duration) -> Result<()> {
        let pupils = publish::outdated(&self.folder, &self.class);
        if pupils.is_empty() {
            return Ok(());
        }
        let mut save = Save::new(&self.folder.path);
        publish::stage(&mut save, &self.folder, &self.class, &pupils)?;
        save.commit(patience)
    }

    /// Saves a change to the state of the review, over what other tabs have saved.
    pub fn review(&mut self, change: impl FnOnce(&mut Reviewed)) -> Result<()> {
        let _lock = self.folder.lock()?;
        let before = self.folder.reviewed(&self.class);
        let mut reviewed = before.clone();
        change(&mut reviewed);
        if reviewed != before {
            files::write(&self.folder.path.join(REVIEWED), &serde_json::to_vec_pretty(&reviewed).expect("plain data"))?;
        }
        self.reviewed = reviewed;
        Ok(())
    }

    /// Only looking at a folder that is read-only, or that the first release wrote, leaves it as it is.
    pub fn keep_place(&mut self, place: Place) {
        if self.folder.lock_if_in_use().is_ok_and(|lock| lock.is_some()) {
            // A place that is lost is not worth an error on the page.
            let _ = self.review(|reviewed| reviewed.place = Some(place));
        }
    }

    /// Saves all of `changes` or none. They are safe once this succeeds, even if the reports are `behind`.
    pub fn change(&mut self, changes: &[Change]) -> Result<()> {
        let _lock = self.folder.lock()?;
        let id = self.class.id().to_owned();
        self.reload()?;
        if self.class.id() != id {
            return Err(t!("results-replaced"));
        }
        let overrides = changes.iter().try_fold(Overrides::read(&self.folder.path, self.lang())?, Overrides::set)?;
        let outline = Outline::of(&self.class);
        let overrides = overrides.stamp(&outline)?;
        overrides.resolve(&outline)?;
        overrides.save()?;
        overrides.apply(&mut self.class)?;
        // A file that was held a moment ago is open in Excel, and waiting for it would only slow the teacher.
        let patience = if self.behind.is_some() { Duration::ZERO } else { files::PATIENCE };
        self.behind = self.publish(patience).err().map(|problem| t!("results-behind", problem = problem));
        Ok(())
    }
}
