//! The files that were handed in, as one tree in which an archive is a folder.

use std::io::{Cursor, Read};
use std::path::Path;
use std::sync::LazyLock;

use indexmap::IndexMap;
use regex_lite::Regex;
use unicode_normalization::UnicodeNormalization;
use walkdir::WalkDir;

use super::archive;
use crate::files;
use crate::text::{Result, Text, printable, t};

const MAX_DEPTH: usize = 32;
const LITTER: [&str; 11] = [
    "__macosx",
    "__pycache__",
    "thumbs.db",
    "desktop.ini",
    "$recycle.bin",
    "system volume information",
    "lost+found",
    "node_modules",
    "site-packages",
    "venv",
    "autorun.inf",
];

/// Moodle's name for a hand-in: the pupil's name, the id, and what follows when there is no folder.
pub static MOODLE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^(.*?)_(\d+)_assignsubmission_(?:file|onlinetext)(?:_(.*))?$").expect("a valid pattern")
});

#[derive(Clone)]
pub enum Content {
    Program(String, std::sync::Arc<[u8]>),
    Other(Option<std::sync::Arc<[u8]>>),
    /// It could not be read, or is past a limit.
    Refused(Text),
}

#[derive(Default)]
pub struct Folder {
    pub folders: IndexMap<String, Folder>,
    pub files: Vec<(String, Content)>,
}

/// A path, and its content unless it is a folder.
pub type Entry = (Vec<String>, Option<Content>);

#[derive(Default)]
pub struct Tree {
    root: Folder,
}

impl Tree {
    pub fn root(mut self) -> Folder {
        fn sort(folder: &mut Folder) {
            folder.folders.sort_keys();
            folder.files.sort_by(|a, b| a.0.cmp(&b.0));
            folder.folders.values_mut().for_each(sort);
        }
        sort(&mut self.root);
        self.root
    }

    /// Two things of one name stay apart, as `name` and `name\0`, so that neither hides the other.
    fn add(&mut self, entries: Vec<Entry>) {
        let mut added = Folder::default();
        for (path, content) in entries {
            let mut path: Vec<String> = path.iter().flat_map(|part| split_moodle(part)).collect();
            let file = content.and_then(|content| Some((path.pop()?, content)));
            let folder = path.into_iter().fold(&mut added, |folder, name| folder.folders.entry(name).or_default());
            folder.files.extend(file);
        }
        self.root.files.append(&mut added.files);
        for (mut name, folder) in added.folders {
            while self.root.folders.contains_key(&name) {
                name.push('\0');
            }
            self.root.folders.insert(name, folder);
        }
    }

    pub fn add_path(&mut self, path: &Path, wanted: &str) -> Result<()> {
        let real = path.canonicalize().map_err(|error| files::unreadable(path, &error))?;
        let name = own_name(&real);
        let mut entries = Vec::new();
        if real.is_dir() {
            walk(&real, &name, &mut entries).map_err(|error| files::unreadable(path, &error))?;
        } else {
            let file = std::fs::File::open(&real).map_err(|error| files::unreadable(path, &error))?;
            let folder = name.eq_ignore_ascii_case(wanted).then(|| parent_name(&real));
            let place: Vec<_> = folder.into_iter().chain([name]).collect();
            entries = given_file(place, file)?;
        }
        self.add(entries);
        Ok(())
    }

    /// A path that ends with `/` is an empty folder.
    pub fn add_uploads(&mut self, uploaded: &[(String, impl AsRef<[u8]>)]) -> Result<()> {
        let mut entries = Vec::new();
        for (path, bytes) in uploaded {
            let (Some(place), reader) = (components(path), Cursor::new(bytes.as_ref())) else { continue };
            entries.extend(match (path.ends_with('/'), uploaded.len()) {
                (true, _) => vec![(place, None)],
                (false, 1) => given_file(place, reader)?,
                (false, _) => archive::unpack_or_refuse(place, reader, 1),
            });
        }
        self.add(entries);
        Ok(())
    }
}

/// A file that the teacher named: if it is an archive that cannot be read, nothing can be marked.
fn given_file(place: Vec<String>, reader: impl Read + std::io::Seek) -> Result<Vec<Entry>> {
    let name = place.last().cloned().unwrap_or_default();
    if !archive::is_archive(&name) {
        return Ok(archive::unpack_or_refuse(place, reader, 0));
    }
    archive::unpack(&place, reader, 0)
}

fn walk(root: &Path, name: &str, entries: &mut Vec<Entry>) -> std::io::Result<()> {
    root.read_dir()?;
    let is_results = |path: &Path| path.join(crate::report::STORE_FILE).is_file();
    let wanted = |it: &walkdir::DirEntry| {
        it.depth() == 0 || !(is_litter(&it.file_name().to_string_lossy()) || is_results(it.path()))
    };
    let place = |path: &Path| {
        let inside = path.strip_prefix(root).unwrap_or(path).iter().map(|part| clean(&file_name(part)));
        [name.to_owned()].into_iter().chain(inside).collect::<Vec<_>>()
    };
    for found in WalkDir::new(root).max_depth(MAX_DEPTH).into_iter().filter_entry(wanted) {
        let refused = |path: &Path, why: Text| (place(path), Some(Content::Refused(why)));
        match found {
            Err(error) => {
                let path = error.path().unwrap_or(root);
                let detail = error.io_error().map(ToString::to_string).unwrap_or_default();
                let why = t!("file-unreadable", path = own_name(path), error = detail);
                entries.push(([place(path), vec![own_name(path)]].concat(), Some(Content::Refused(why))));
            }
            Ok(it) if it.file_type().is_dir() => entries.push((place(it.path()), None)),
            Ok(it) if !it.file_type().is_file() => {
                entries.push(refused(it.path(), t!("intake-link", name = own_name(it.path()))))
            }
            Ok(it) => match std::fs::File::open(it.path()) {
                Ok(file) => entries.extend(archive::unpack_or_refuse(place(it.path()), file, 1)),
                Err(error) => {
                    entries.push(refused(it.path(), t!("file-unreadable", path = own_name(it.path()), error = error)))
                }
            },
        }
    }
    Ok(())
}

/// A zip unpacked by hand on Linux can leave names in a DOS code page.
fn file_name(name: &std::ffi::OsStr) -> String {
    archive::decode_name(name.as_encoded_bytes())
}

fn own_name(path: &Path) -> String {
    clean(&file_name(path.file_name().unwrap_or(path.as_os_str())))
}

pub fn parent_name(path: &Path) -> String {
    path.canonicalize().ok().and_then(|real| Some(own_name(real.parent()?))).unwrap_or_default()
}

fn clean(name: &str) -> String {
    printable(&name.nfc().collect::<String>()).replace(['\n', '\t'], " ")
}

fn is_litter(name: &str) -> bool {
    name.starts_with('.') || name.starts_with("~$") || LITTER.contains(&name.to_lowercase().as_str())
}

/// The parts of a path inside an archive, without those that would lead out. `None` for litter.
pub fn components(path: &str) -> Option<Vec<String>> {
    let parts: Vec<_> =
        path.split(['/', '\\']).filter(|part| !matches!(*part, "" | "." | "..")).take(MAX_DEPTH).map(clean).collect();
    (!parts.is_empty() && !parts.iter().any(|part| is_litter(part))).then_some(parts)
}

fn split_moodle(part: &str) -> Vec<String> {
    let Some(found) = MOODLE.captures(part) else { return vec![part.to_owned()] };
    let file = found.get(3).map(|it| it.as_str().to_owned()).filter(|it| !it.is_empty());
    [format!("{}_{}_assignsubmission_file", &found[1], &found[2])].into_iter().chain(file).collect()
}

pub use super::content::{extension, is_python};

pub fn content_of(name: &str, reader: impl Read) -> Content {
    use super::content::{self, Content as Read};
    match content::Reader::default().read(name, reader).0 {
        Read::Program { source, bytes } => Content::Program(source, bytes),
        Read::Other(bytes) => Content::Other(Some(bytes)),
        Read::Unkept { .. } => Content::Other(None),
        Read::Refused { why, .. } => Content::Refused(content::explain(&why)),
    }
}
