//! Gives a class that is already marked its roster or its Moodle worksheet. No mark changes.

use std::path::Path;

use super::folder::{self, Folder, STORE};
use super::replace;
use crate::class::Class;
use crate::files::{self, Staged};
use crate::intake::roster;
use crate::report::moodle::Worksheet;
use crate::review::Reason;
use crate::text::{Result, Text, t};

impl Folder {
    /// Takes all the files or none. One with Moodle's columns is a worksheet. Returns what to tell the teacher.
    pub fn take_lists(&self, class_id: &str, mut lists: Vec<(&Path, &[u8])>) -> Result<Vec<Text>> {
        let _lock = self.lock()?;
        let mut notes = replace::resume(self, files::PATIENCE)?;
        let mut class = self.class(STORE)?;
        if class.id() != class_id {
            return Err(t!("results-replaced"));
        }
        let mut origin = class.origin.clone().ok_or_else(|| t!("results-no-hand-ins"))?;
        // A worksheet may need the names that the roster gives.
        lists.sort_by_cached_key(|(name, bytes)| Worksheet::is_one(name, bytes));
        let mut copies = Staged::default();
        for (name, bytes) in lists {
            let copy = if Worksheet::is_one(name, bytes) {
                Worksheet::from_bytes(name, bytes)?.fill(&class, name)?;
                origin.worksheet.insert(folder::copy_name("worksheet", name, bytes))
            } else {
                self.name_pupils(&mut class, name, bytes)?;
                let named = class.marks.iter().filter(|it| it.name.is_some()).count();
                notes.push(t!("results-roster-taken", named = named, absent = class.absent.len()));
                origin.roster.insert(folder::copy_name("roster", name, bytes))
            };
            copies.add(&self.path.join(folder::input(copy)), bytes)?;
        }
        copies.commit()?;
        class.origin = Some(origin);
        notes.extend(replace::replace(self, &mut class, None, files::PATIENCE)?);
        Ok(notes)
    }

    fn name_pupils(&self, class: &mut Class, name: &Path, bytes: &[u8]) -> Result<()> {
        let mut submissions = self.hand_ins(class)?;
        class.absent = roster::apply_bytes(name, bytes, &mut submissions)?;
        for (mark, submission) in class.marks.iter_mut().zip(submissions) {
            mark.name = submission.name;
            mark.review.retain(|it| !matches!(it, Reason::HandIn(_)));
            mark.review.splice(..0, submission.review.into_iter().map(Reason::HandIn));
        }
        Ok(())
    }
}
