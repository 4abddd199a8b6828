//! A class in one line, for a list of classes. Reading it changes nothing in the folder.

use std::path::PathBuf;
use std::time::SystemTime;

use super::folder::{Folder, REVIEWED, STORE};
use crate::class::Outline;
use crate::class::overrides::{self, Overrides};
use crate::exam;
use crate::text::Result;

pub struct Summary {
    pub folder: Folder,
    pub name: String,
    pub outline: Outline,
    pub marked_at: Option<SystemTime>,
    pub left_to_review: usize,
    stamps: Stamps,
}

type Stamps = [Option<SystemTime>; 3];

fn stamps(folder: &Folder) -> Stamps {
    [STORE, overrides::FILE, REVIEWED].map(|name| folder.path.join(name).metadata().and_then(|it| it.modified()).ok())
}

impl Summary {
    pub fn of(folder: &Folder) -> Result<Self> {
        let (stamps, mut class) = (stamps(folder), folder.class(STORE)?);
        // A bad override is reported when the class is opened, for which it must be listed.
        let _ = Overrides::read(&folder.path, folder.lang(class.origin.as_ref())).and_then(|it| it.apply(&mut class));
        Ok(Self {
            name: folder.name_of(&class),
            outline: Outline::of(&class),
            marked_at: folder.marked_at(),
            left_to_review: folder.reviewed(&class).left(&class),
            folder: folder.clone(),
            stamps,
        })
    }

    pub fn is_current(&self) -> bool {
        self.stamps == stamps(&self.folder)
    }

    /// The folder of its exam, unless that is the built-in one or is lost.
    pub fn exam_path(&self) -> Option<PathBuf> {
        match self.outline.origin.as_ref()?.exam.find(&self.folder.path)? {
            exam::Folder::Disk(path) => Some(path),
            exam::Folder::BuiltIn | exam::Folder::Memory(_) => None,
        }
    }
}
