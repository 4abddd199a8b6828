//! The files that were handed in, as one tree in which an archive is a folder.

use indexmap::IndexMap;
use unicode_normalization::UnicodeNormalization;

use super::content::{Content, is_python, stem};
use super::ignored::{self, Ignored, Why};
use crate::text::printable;

pub const MAX_DEPTH: usize = 32;

#[derive(Clone)]
pub struct File {
    pub name: String,
    /// Its path as it came in.
    pub origin: String,
    pub content: Content,
}

/// A pupil whom a learning platform names.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Owner {
    pub id: String,
    pub name: Option<String>,
}

#[derive(Default)]
pub struct Folder {
    pub name: String,
    pub origin: String,
    pub is_archive: bool,
    pub owner: Option<Owner>,
    pub folders: Vec<Folder>,
    pub files: Vec<File>,
    pub ignored: Vec<Ignored>,
    /// Where `place` put each folder, so that a large archive is not searched for each entry.
    placed: IndexMap<String, usize>,
}

impl File {
    /// A `.py` file counts even when it was refused.
    pub fn is_program(&self) -> bool {
        self.content.source().is_some() || is_python(&self.name)
    }
}

impl Folder {
    pub fn new(name: &str, origin: &str) -> Self {
        Self { name: name.to_owned(), origin: origin.to_owned(), ..Self::default() }
    }

    pub fn archive(name: &str, origin: &str) -> Self {
        Self { is_archive: true, ..Self::new(stem(name), origin) }
    }

    pub fn origin_of(&self, name: &str) -> String {
        if self.origin.is_empty() { name.to_owned() } else { format!("{}/{name}", self.origin) }
    }

    pub fn add_file(&mut self, name: &str, content: Content) {
        self.files.push(File { name: name.to_owned(), origin: self.origin_of(name), content });
    }

    pub fn ignore(&mut self, path: String, reason: Why) {
        if self.ignored.last().is_none_or(|last| last.path != path) {
            self.ignored.push(Ignored { path, reason });
        }
    }

    /// Makes the folders of `path`, and gives the last with the name of the file that goes into it.
    /// `None` when `path` is a folder's, or is ignored. No path leads out: `..` is dropped.
    pub fn place(&mut self, path: &str, is_folder: bool) -> Option<(&mut Folder, String)> {
        let is_folder = is_folder || path.ends_with(['/', '\\']);
        let parts: Vec<_> = path.split(['/', '\\']).filter(|part| !matches!(*part, "" | "." | "..")).collect();
        let mut folder = self;
        for (depth, part) in parts.iter().enumerate() {
            let (name, is_file) = (clean(part), depth + 1 == parts.len() && !is_folder);
            if let Some(reason) = ignored::litter(&name).or((depth >= MAX_DEPTH).then_some(Why::TooDeep)) {
                folder.ignore(folder.origin_of(&name) + if is_file { "" } else { "/" }, reason);
                return None;
            }
            if is_file {
                return Some((folder, name));
            }
            folder = folder.inner(name);
        }
        None
    }

    fn inner(&mut self, name: String) -> &mut Folder {
        if !self.placed.contains_key(&name) {
            self.placed.insert(name.clone(), self.folders.len());
            self.folders.push(Folder::new(&name, &self.origin_of(&name)));
        }
        &mut self.folders[self.placed[&name]]
    }

    pub fn programs(&self) -> impl Iterator<Item = &File> {
        self.files.iter().filter(|file| file.is_program())
    }

    pub fn has_programs(&self) -> bool {
        self.programs().next().is_some() || self.folders.iter().any(Self::has_programs)
    }

    /// Gives the same order whatever the disk's or the archive's. Nothing is placed after this.
    pub fn sort(&mut self) {
        self.folders.sort_by(|a, b| (&a.name, a.is_archive).cmp(&(&b.name, b.is_archive)));
        self.files.sort_by(|a, b| a.name.cmp(&b.name));
        self.folders.iter_mut().for_each(Self::sort);
    }

    /// Takes out what was ignored in the whole tree.
    pub fn take_ignored(&mut self) -> Vec<Ignored> {
        let mut all = std::mem::take(&mut self.ignored);
        all.extend(self.folders.iter_mut().flat_map(Self::take_ignored));
        all
    }

    /// The record of this whole folder as ignored.
    pub fn left_aside(&self, reason: Why) -> Ignored {
        Ignored { path: format!("{}/", self.origin), reason }
    }

    /// Every file, named by its path from this folder.
    pub fn into_files(self) -> Vec<File> {
        let mut files = self.files;
        for folder in self.folders {
            let name = folder.name.clone();
            files.extend(folder.into_files().into_iter().map(|it| File { name: format!("{name}/{}", it.name), ..it }));
        }
        files
    }
}

pub fn clean(name: &str) -> String {
    printable(&name.nfc().collect::<String>()).replace(['\n', '\t'], " ")
}
