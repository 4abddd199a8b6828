//! Builds the tree from paths on disk, or from files in memory.

use std::io::{Cursor, Read, Seek};
use std::path::{Component, Path, PathBuf};

use super::content::{Content, Reader, explain};
use super::ignored::Why;
use super::tree::{Folder, MAX_DEPTH, clean};
use super::{archive, code_page};
use crate::files;
use crate::review::Unreadable;
use crate::text::Result;

/// The top of the tree has no name, and holds what the teacher gave.
#[derive(Default)]
pub struct Gatherer {
    pub top: Folder,
    reader: Reader,
}

impl Gatherer {
    pub fn add_path(&mut self, path: &Path, wanted: &str) -> Result<()> {
        let name = own_name(&whole(path));
        if path.is_dir() {
            let mut folder = Folder::new(&name, &name);
            self.walk(path, &mut folder, 1).map_err(|error| files::unreadable(path, &error))?;
            self.top.folders.push(folder);
            return Ok(());
        }
        let file = std::fs::File::open(path).map_err(|error| files::unreadable(path, &error))?;
        if archive::is_archive(&name) {
            return self.add_given_archive(&name, file);
        }
        let content = self.reader.read(&name, file).0;
        if name.eq_ignore_ascii_case(wanted) {
            // The exam's own file name says nothing of its author, but its folder's does.
            let parent = parent_name(path);
            let mut folder = Folder::new(&parent, &parent);
            folder.add_file(&name, content);
            self.top.folders.push(folder);
        } else {
            self.top.add_file(&name, content);
        }
        Ok(())
    }

    /// A path that ends with `/` is an empty folder.
    pub fn add_uploads(&mut self, uploaded: &[(String, impl AsRef<[u8]>)]) -> Result<()> {
        for (path, bytes) in uploaded {
            let Some((folder, name)) = self.top.place(path, false) else { continue };
            let file = Cursor::new(bytes.as_ref());
            if uploaded.len() == 1 && folder.origin.is_empty() && archive::is_archive(&name) {
                return self.add_given_archive(&name, file);
            }
            archive::add(folder, &name, file, &mut self.reader);
        }
        Ok(())
    }

    /// If an archive that the teacher named cannot be read, nothing can be marked.
    fn add_given_archive(&mut self, name: &str, file: impl Read + Seek) -> Result<()> {
        let folder = archive::unpack_class(name, file, &mut self.reader).map_err(|why| explain(&why))?;
        self.top.folders.push(folder);
        Ok(())
    }

    fn walk(&mut self, path: &Path, folder: &mut Folder, depth: usize) -> std::io::Result<()> {
        let mut entries = path.read_dir()?.collect::<Result<Vec<_>, _>>()?;
        entries.sort_by_key(std::fs::DirEntry::file_name);
        let raw_names: Vec<_> = entries.iter().map(|it| it.file_name().into_encoded_bytes()).collect();
        // A zip unpacked by hand on Linux can leave names in a DOS code page.
        for (entry, name) in entries.iter().zip(code_page::decode_names(&raw_names)) {
            let name = clean(&name);
            if let Err(error) = self.add_entry(entry, &name, folder, depth) {
                let why = Unreadable::System { name: name.clone(), detail: error.to_string() };
                folder.add_file(&name, Content::refused(why));
            }
        }
        Ok(())
    }

    fn add_entry(
        &mut self,
        entry: &std::fs::DirEntry,
        name: &str,
        to: &mut Folder,
        depth: usize,
    ) -> std::io::Result<()> {
        let kind = entry.file_type()?;
        let too_deep = (depth > MAX_DEPTH).then_some(Why::TooDeep);
        if let Some(reason) = super::ignored::litter(name).or(too_deep) {
            to.ignore(to.origin_of(name) + if kind.is_dir() { "/" } else { "" }, reason);
        } else if kind.is_dir() {
            let mut folder = Folder::new(name, &to.origin_of(name));
            self.walk(&entry.path(), &mut folder, depth + 1)?;
            to.folders.push(folder);
        } else if kind.is_file() {
            archive::add(to, name, std::fs::File::open(entry.path())?, &mut self.reader);
        } else {
            to.add_file(name, Content::refused(Unreadable::Link { name: name.to_owned() }));
        }
        Ok(())
    }
}

/// The absolute path without `..`, found without asking the drive: some virtual ones cannot say.
fn whole(path: &Path) -> PathBuf {
    let mut whole = PathBuf::new();
    for part in std::path::absolute(path).unwrap_or_else(|_| path.to_owned()).components() {
        if part == Component::ParentDir {
            whole.pop();
        } else {
            whole.push(part);
        }
    }
    whole
}

fn own_name(path: &Path) -> String {
    let raw = path.file_name().unwrap_or(path.as_os_str()).as_encoded_bytes();
    clean(&code_page::decode_names(&[raw]).concat())
}

pub fn parent_name(path: &Path) -> String {
    whole(path).parent().map(own_name).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_folder_is_named_without_asking_the_drive() {
        assert_eq!(super::parent_name("nowhere/104201/./old/../Vie.py".as_ref()), "104201");
    }
}
