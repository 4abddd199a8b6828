//! The files of a new exam: a small one to start from, or an editable copy of the built-in one.

use include_dir::{Dir, include_dir};

use crate::exam::{EXAM_FILE, Exam, Folder};
use crate::text::Result;

static STARTER: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/authoring/starter");

pub fn starter() -> Vec<(String, String)> {
    fn files(folder: &Dir) -> Vec<(String, String)> {
        let own = folder
            .files()
            .filter_map(|file| Some((file.path().to_str()?.to_owned(), file.contents_utf8()?.to_owned())));
        own.chain(folder.dirs().flat_map(files)).collect()
    }
    files(&STARTER)
}

pub fn built_in() -> Result<Vec<(String, String)>> {
    let folder = Folder::BuiltIn;
    let reference = format!("reference/{}", Exam::load(Folder::BuiltIn)?.file);
    let copy = |name: String| {
        let text = folder.read(&name)?.text;
        // The sample class's marks would not survive a change of points.
        let kept = if name == EXAM_FILE { text.split("\n[samples]").next().unwrap_or_default() } else { &text };
        Ok((name, kept.to_owned()))
    };
    [folder.toml_files(""), folder.toml_files("mistakes"), vec![reference]].concat().into_iter().map(copy).collect()
}
