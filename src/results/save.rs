//! Replaces several files of a folder as one.
//!
//! The new files are written aside, then a journal that lists them, and then each is renamed into
//! place. Before the journal exists the old files stand; after it, whoever finds it finishes the job.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Component, Path, PathBuf};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::text::Result;
use crate::{files, parallel};

const STAGE: &str = ".bareme-save";
const JOURNAL: &str = "journal.json";
const WRITERS: usize = 4;

#[derive(Serialize, Deserialize)]
struct Step {
    /// From the folder.
    name: PathBuf,
    removes: bool,
}

/// The folder must be locked for as long as this lives.
pub struct Save {
    root: PathBuf,
    steps: Vec<Step>,
}

fn write_file(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let mut file = BufWriter::new(File::create(path)?);
    fill(&mut file)?;
    file.into_inner()?.sync_data()
}

impl Save {
    pub fn new(root: &Path) -> Self {
        Self { root: root.to_owned(), steps: Vec::new() }
    }

    fn aside(&self, name: &str) -> PathBuf {
        self.root.join(STAGE).join(name)
    }

    /// Where a step's file is, where its new version waits, and where its old one is kept meanwhile.
    fn places(&self, at: usize) -> [PathBuf; 3] {
        [self.root.join(&self.steps[at].name), self.aside(&format!("new-{at}")), self.aside(&format!("old-{at}"))]
    }

    pub fn write(&mut self, name: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
        self.steps.push(Step { name: name.to_owned(), removes: false });
        self.write_aside(name, &self.places(self.steps.len() - 1)[1], fill)
    }

    fn write_aside(
        &self,
        name: &Path,
        aside: &Path,
        fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<()> {
        let target = self.root.join(name);
        if target.ancestors().skip(1).any(Path::is_file) {
            return Err(files::unwritable(&target, &io::ErrorKind::NotADirectory.into()));
        }
        let written = fs::create_dir_all(self.root.join(STAGE)).and_then(|()| write_file(aside, fill));
        written.map_err(|error| files::unwritable(&target, &error))
    }

    fn holds(&self, name: &Path, bytes: &[u8]) -> bool {
        fs::read(self.root.join(name)).is_ok_and(|old| old == bytes)
    }

    /// A file that already holds these bytes is left alone.
    pub fn put(&mut self, name: impl AsRef<Path>, bytes: &[u8]) -> Result<()> {
        if self.holds(name.as_ref(), bytes) {
            return Ok(());
        }
        self.write(name.as_ref(), |file| file.write_all(bytes))
    }

    /// The same for many files, several at a time, since each waits for the disk.
    pub fn put_each<T: Sync>(&mut self, all: &[(PathBuf, T)], make: impl Fn(&T) -> String + Sync) -> Result<()> {
        let numbered: Vec<_> = all.iter().enumerate().collect();
        let made = parallel::map(&numbered, WRITERS, |(at, (name, item))| {
            let (text, aside) = (make(item), self.aside(&format!("made-{at}")));
            if self.holds(name, text.as_bytes()) {
                return Ok(None);
            }
            self.write_aside(name, &aside, |file| file.write_all(text.as_bytes())).map(|()| Some((name, aside)))
        })?;
        for (name, aside) in made.into_iter().flatten() {
            self.steps.push(Step { name: name.clone(), removes: false });
            let [target, new, _] = self.places(self.steps.len() - 1);
            files::rename(&aside, &new, files::PATIENCE).map_err(|error| files::unwritable(&target, &error))?;
        }
        Ok(())
    }

    pub fn copy(&mut self, name: &Path, to: &Path) -> Result<()> {
        let from = self.root.join(name);
        self.write(to, |file| io::copy(&mut File::open(from)?, file).map(drop))
    }

    pub fn remove(&mut self, name: impl AsRef<Path>) {
        if self.root.join(&name).is_file() {
            self.steps.push(Step { name: name.as_ref().to_owned(), removes: true });
        }
    }

    /// If a file cannot be replaced, as when Excel has it open, the others are put back.
    pub fn commit(self, patience: Duration) -> Result<()> {
        if self.steps.is_empty() {
            return Ok(());
        }
        self.keep_old_files()?;
        let _whole = files::uninterrupted();
        self.write_journal().map_err(|error| files::unwritable(&self.root, &error))?;
        let outcome = self.take_steps(patience);
        // If they cannot be put back either, the journal stays, and the save is finished later.
        if outcome.is_ok() || (0..self.steps.len()).rev().try_for_each(|at| self.undo(at)).is_ok() {
            self.close_journal()?;
        }
        outcome
    }

    fn keep_old_files(&self) -> Result<()> {
        for (at, step) in self.steps.iter().enumerate() {
            let [target, _, old] = self.places(at);
            // An earlier save could not clear a link to a file that was open.
            if old.exists() {
                fs::remove_file(&old).map_err(|error| files::unwritable(&target, &error))?;
            }
            // A memory stick has no hard links.
            if !step.removes && target.is_file() && fs::hard_link(&target, &old).is_err() {
                fs::copy(&target, &old).map_err(|error| files::unwritable(&target, &error))?;
            }
        }
        Ok(())
    }

    fn write_journal(&self) -> io::Result<()> {
        let draft = self.aside("draft");
        fs::create_dir_all(self.root.join(STAGE))?;
        write_file(&draft, |file| Ok(serde_json::to_writer(file, &self.steps)?))?;
        files::rename(&draft, &self.aside(JOURNAL), files::PATIENCE)
    }

    fn close_journal(&self) -> Result<()> {
        let closed = files::rename(&self.aside(JOURNAL), &self.aside("closed"), files::PATIENCE);
        closed.map_err(|error| files::unwritable(&self.root, &error))
    }

    fn take_steps(&self, patience: Duration) -> Result<()> {
        for at in 0..self.steps.len() {
            self.take(at, patience).map_err(|error| files::unwritable(&self.places(at)[0], &error))?;
        }
        Ok(())
    }

    /// Does nothing if the step has been taken.
    fn take(&self, at: usize, patience: Duration) -> io::Result<()> {
        let [target, new, old] = self.places(at);
        match self.steps[at].removes {
            true if target.exists() => files::rename(&target, &old, patience),
            false if new.exists() => {
                target.parent().map_or(Ok(()), fs::create_dir_all)?;
                files::rename(&new, &target, patience)
            }
            _ => Ok(()),
        }
    }

    /// Does nothing if the step has not been taken.
    fn undo(&self, at: usize) -> io::Result<()> {
        let [target, new, old] = self.places(at);
        if !self.steps[at].removes {
            if new.exists() {
                return Ok(());
            }
            files::rename(&target, &new, files::PATIENCE)?;
        }
        if old.exists() {
            return files::rename(&old, &target, files::PATIENCE);
        }
        // The folders that were made for it go too. One that holds anything refuses.
        let made = self.steps[at].name.ancestors().skip(1).filter(|it| it.file_name().is_some());
        made.for_each(|folder| drop(fs::remove_dir(self.root.join(folder))));
        Ok(())
    }

    /// Finishes or forgets a save that was interrupted.
    pub fn recover(root: &Path) -> Result<()> {
        let mut save = Self::new(root);
        let journal = save.aside(JOURNAL);
        if !journal.exists() {
            return Ok(());
        }
        let steps = serde_json::from_slice(&files::read(&journal, 64)?);
        save.steps = steps.map_err(|error| files::unreadable(&journal, &error.into()))?;
        if !save.steps.iter().flat_map(|it| it.name.components()).all(|it| matches!(it, Component::Normal(_))) {
            return Err(files::unreadable(&journal, &io::ErrorKind::InvalidData.into()));
        }
        let _whole = files::uninterrupted();
        save.take_steps(files::PATIENCE)?;
        save.close_journal()
    }
}

impl Drop for Save {
    fn drop(&mut self) {
        if !self.aside(JOURNAL).exists() {
            // What cannot be removed now is removed by the next save.
            let _ = fs::remove_dir_all(self.root.join(STAGE));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const OLD: [&str; 2] = ["a=old", "gone=old"];
    const NEW: [&str; 3] = ["a=new", "inner/b=new", "last=new"];

    fn staged(root: &Path) -> Save {
        ["a", "gone"].iter().for_each(|name| fs::write(root.join(name), "old").unwrap());
        let mut save = Save::new(root);
        save.put("a", b"new").unwrap();
        save.remove("gone");
        save.put("inner/b", b"new").unwrap();
        save.put("last", b"new").unwrap();
        save
    }

    fn contents(root: &Path) -> Vec<String> {
        assert!(!root.join(STAGE).exists());
        let read = |name: &str| Some(format!("{name}={}", fs::read_to_string(root.join(name)).ok()?));
        ["a", "gone", "inner/b", "last"].into_iter().filter_map(read).collect()
    }

    #[test]
    fn a_save_that_dies_before_its_journal_leaves_the_old_files() {
        let root = tempfile::tempdir().unwrap();
        std::mem::forget(staged(root.path()));
        Save::recover(root.path()).unwrap();
        assert_eq!(contents(root.path()), OLD);
    }

    #[test]
    fn a_save_that_dies_at_any_step_forward_or_back_is_finished() {
        for (taken, undone) in (0..=4).flat_map(|taken| (0..=taken).map(move |undone| (taken, undone))) {
            let root = tempfile::tempdir().unwrap();
            let save = staged(root.path());
            save.keep_old_files().unwrap();
            save.write_journal().unwrap();
            (0..taken).for_each(|at| save.take(at, Duration::ZERO).unwrap());
            (0..taken).rev().take(undone).for_each(|at| save.undo(at).unwrap());
            std::mem::forget(save);
            Save::recover(root.path()).unwrap();
            assert_eq!(contents(root.path()), NEW, "{taken} {undone}");
        }
    }

    #[test]
    fn a_file_that_cannot_be_replaced_puts_the_others_back() {
        let root = tempfile::tempdir().unwrap();
        let save = staged(root.path());
        fs::create_dir(root.path().join("last")).unwrap();
        assert!(save.commit(Duration::ZERO).unwrap_err().en.contains("last cannot be written"));
        assert_eq!(contents(root.path()), OLD);
        assert!(!root.path().join("inner").exists());
    }
}
