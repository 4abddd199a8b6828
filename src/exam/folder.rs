//! The files of an exam: in a teacher's folder, built into the binary, or not yet saved.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use include_dir::{Dir, include_dir};

use crate::files;
use crate::text::{Result, t};
use crate::toml_file::TomlFile;

pub const EXAM_FILE: &str = "exam.toml";
pub const EXPECTED_FILE: &str = "expected.json";
pub const DATA_FOLDER: &str = "data";
pub const SUPPLIED_FOLDER: &str = "supplied";
const MAX_FILE_MB: u64 = 16;

static LIFE: Dir = include_dir!("$CARGO_MANIFEST_DIR/cases");

/// The files of an exam, by path.
pub type Texts = BTreeMap<String, String>;

#[derive(Clone)]
pub enum Folder {
    BuiltIn,
    Disk(PathBuf),
    /// So that an exam can be validated before it is written.
    Memory(Arc<Unsaved>),
}

pub struct Unsaved {
    texts: Texts,
    /// Where the other files are, for a change to an exam.
    beneath: Option<Folder>,
}

impl Folder {
    /// Takes the folder or its `exam.toml`.
    pub fn at(path: Option<&Path>) -> Self {
        match path {
            None => Self::BuiltIn,
            Some(file) if file.ends_with(EXAM_FILE) => Self::Disk(file.with_file_name("")),
            Some(folder) => Self::Disk(folder.to_owned()),
        }
    }

    pub fn holding(contents: impl IntoIterator<Item = (String, String)>) -> Self {
        Self::Memory(Arc::new(Unsaved { texts: contents.into_iter().collect(), beneath: None }))
    }

    /// This folder as it would be with other texts in some of its files.
    pub fn changed(&self, texts: Texts) -> Self {
        Self::Memory(Arc::new(Unsaved { texts, beneath: Some(self.clone()) }))
    }

    /// The folder that knows which files there are, and what is in `name` if one is given.
    fn holder(&self, name: Option<&str>) -> &Self {
        let Self::Memory(unsaved) = self else { return self };
        let is_changed = name.is_some_and(|name| unsaved.texts.contains_key(name));
        unsaved.beneath.as_ref().filter(|_| !is_changed).unwrap_or(self)
    }

    pub fn has(&self, name: &str) -> bool {
        match self.holder(Some(name)) {
            Self::BuiltIn => LIFE.contains(name),
            Self::Disk(root) => root.join(name).is_file(),
            Self::Memory(unsaved) => unsaved.texts.contains_key(name),
        }
    }

    pub fn read(&self, name: &str) -> Result<TomlFile> {
        let (path, bytes) = self.bytes(name)?;
        Ok(TomlFile { name: path.display().to_string(), text: files::decode(&bytes) })
    }

    /// With the path by which errors name the file.
    pub(super) fn bytes(&self, name: &str) -> Result<(PathBuf, Vec<u8>)> {
        Ok(match self.holder(Some(name)) {
            Self::Disk(root) => (root.join(name), files::read(&root.join(name), MAX_FILE_MB)?),
            Self::Memory(unsaved) => {
                let text = unsaved.texts.get(name).ok_or_else(|| t!("file-missing", path = name))?;
                (name.into(), text.clone().into_bytes())
            }
            Self::BuiltIn => {
                let file = LIFE.get_file(name).ok_or_else(|| t!("file-missing", path = name))?;
                (Path::new("cases").join(name), file.contents().to_vec())
            }
        })
    }

    /// The Python and `.ui` files in `folder`, by their path from there.
    pub fn sources(&self, folder: &str) -> Result<Vec<(String, Arc<[u8]>)>> {
        let paths: Vec<String> = match self.holder(None) {
            Self::BuiltIn => Vec::new(),
            Self::Memory(unsaved) => unsaved
                .texts
                .keys()
                .filter_map(|it| it.strip_prefix(folder)?.strip_prefix('/'))
                .map(Into::into)
                .collect(),
            Self::Disk(root) => {
                let folder = root.join(folder);
                let found = walkdir::WalkDir::new(&folder).sort_by_file_name().into_iter().flatten();
                let inside = |path: &Path| Some(path.strip_prefix(&folder).ok()?.to_str()?.replace('\\', "/"));
                found.filter(|it| it.file_type().is_file()).filter_map(|it| inside(it.path())).collect()
            }
        };
        let sources = paths.into_iter().filter(|path| path.ends_with(".py") || path.to_lowercase().ends_with(".ui"));
        sources.map(|path| Ok((path.clone(), self.read(&format!("{folder}/{path}"))?.text.as_bytes().into()))).collect()
    }

    /// The TOML files directly in `folder`, sorted, as names that `read` takes.
    pub fn toml_files(&self, folder: &str) -> Vec<String> {
        let paths: Vec<PathBuf> = match self.holder(None) {
            Self::Disk(root) => {
                root.join(folder).read_dir().into_iter().flatten().flatten().map(|e| e.path()).collect()
            }
            Self::Memory(unsaved) => unsaved
                .texts
                .keys()
                .map(PathBuf::from)
                .filter(|path| path.parent() == Some(Path::new(folder)))
                .collect(),
            Self::BuiltIn => {
                let found = if folder.is_empty() { Some(&LIFE) } else { LIFE.get_dir(folder) };
                found.into_iter().flat_map(Dir::files).map(|file| file.path().to_owned()).collect()
            }
        };
        let names = paths.iter().filter_map(|path| path.file_name()?.to_str());
        let wanted = names.filter(|name| name.ends_with(".toml") && !name.starts_with('.'));
        let mut names: Vec<_> =
            wanted.map(|name| format!("{folder}/{name}").trim_start_matches('/').to_owned()).collect();
        names.sort();
        names
    }
}
