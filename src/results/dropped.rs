//! A results folder that arrives as files in memory, as a browser gives it.

use std::fs;
use std::path::{Component, Path};

use super::folder::{Folder, STORE};
use crate::class::{Outline, overrides};
use crate::files::{self, Staged};
use crate::text::Result;

/// Each file, by its path from the folder.
pub struct Dropped<'a>(Vec<(&'a Path, &'a [u8])>);

impl<'a> Dropped<'a> {
    /// `None` unless the files are those of one results folder. Results beside programs are hand-ins.
    pub fn among(uploaded: &'a [(String, impl AsRef<[u8]>)]) -> Option<Self> {
        let files = uploaded.iter().filter(|(path, _)| !path.ends_with('/'));
        let files: Vec<_> = files.map(|(path, it)| (Path::new(path.trim_start_matches('/')), it.as_ref())).collect();
        let stores = files.iter().map(|it| it.0).filter(|path| path.ends_with(STORE));
        let root = stores.min_by_key(|path| path.components().count())?.parent()?;
        let has_program = files.iter().any(|(path, _)| path.extension().is_some_and(|it| it == "py"));
        if has_program || root.components().count() > 1 {
            return None;
        }
        let inside = files.iter().filter_map(|(path, bytes)| Some((path.strip_prefix(root).ok()?, *bytes)));
        Some(Self(inside.filter(|(path, _)| path.components().all(is_lasting_name)).collect()))
    }

    fn file(&self, name: &str) -> Option<&[u8]> {
        self.0.iter().find(|(path, _)| *path == Path::new(name)).map(|it| it.1)
    }

    /// Whether `folder` holds the same marks and the same overrides.
    pub fn is_in(&self, folder: &Folder) -> bool {
        [overrides::FILE, STORE].iter().all(|name| fs::read(folder.path.join(name)).ok().as_deref() == self.file(name))
    }

    pub fn copy_to(&self, folder: &Folder) -> Result<()> {
        serde_json::from_slice::<Outline>(self.file(STORE).unwrap_or_default())
            .map_err(|error| files::unreadable(Path::new(STORE), &error.into()))?;
        let mut staged = Staged::default();
        self.0.iter().try_for_each(|(path, bytes)| staged.add(&folder.path.join(path), bytes))?;
        staged.commit()
    }
}

/// Neither a way out of the folder, nor a lock or a save in progress.
fn is_lasting_name(part: Component) -> bool {
    matches!(part, Component::Normal(name) if !name.as_encoded_bytes().starts_with(b".bareme"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn kept(paths: &str) -> Option<Vec<String>> {
        let files: Vec<_> = paths.split(' ').map(|path| (path.to_owned(), b"")).collect();
        Dropped::among(&files).map(|it| it.0.iter().map(|(path, _)| path.to_string_lossy().into_owned()).collect())
    }

    #[test]
    fn only_what_lies_inside_the_folder_is_kept() {
        let paths = "/r/ /r/marking.json /r/../x /r/.bareme.lock /other/a /r/marks.csv";
        assert_eq!(kept(paths).unwrap(), ["marking.json", "marks.csv"]);
    }

    #[test]
    fn a_class_that_holds_its_results_is_hand_ins() {
        assert_eq!(kept("c/marking.json c/1/Vie.py"), None);
        assert_eq!(kept("c/out/marking.json c/1.zip"), None);
    }
}
