//! The files that a program needs from its folder: modules, data and windows.

use std::path::Path;

use super::content::{MAX_FILE_MB, extension, is_python, stem};
use crate::submission::HandedFile;
use crate::{encoding, files};

const MAX_FILES: usize = 100;
const MAX_TOTAL_BYTES: usize = 64 << 20;

/// Whether `source` imports the file at `path`, or names it. Windows ignores case, and so does this.
pub fn uses(source: &str, path: &str) -> bool {
    let (source, path) = (source.to_lowercase(), path.to_lowercase());
    let name = path.rsplit('/').next().unwrap_or(&path);
    if is_python(name) {
        let module = path.split_once('/').map_or(stem(name), |(package, _)| package);
        return imports(&source, module);
    }
    source.match_indices(name).any(|(at, _)| {
        source[..at].ends_with(['"', '\'', '/', '\\']) && source[at + name.len()..].starts_with(['"', '\''])
    })
}

fn imports(source: &str, module: &str) -> bool {
    source.split(['\n', ';']).map(str::trim_start).any(|statement| {
        let modules =
            statement.strip_prefix("import ").or_else(|| statement.strip_prefix("from ")?.split(" import").next());
        modules.is_some_and(|list| list.split(',').any(|it| it.trim().split([' ', '.', '#']).next() == Some(module)))
    })
}

/// What the program at `path` uses, what those modules use in turn, and every `.ui` file beside it.
pub fn files(path: &Path, source: &str) -> Vec<HandedFile> {
    let folder = path.parent().unwrap_or(Path::new("")).join(".");
    let own_name = path.file_name().unwrap_or_default().to_string_lossy();
    let mut candidates = candidates(&folder, &source.to_lowercase());
    candidates.retain(|name| !name.eq_ignore_ascii_case(&own_name));
    let (mut found, mut room) = (Vec::new(), MAX_TOTAL_BYTES);
    let mut sources = vec![source.to_owned()];
    while let Some(source) = sources.pop() {
        let is_needed = |name: &mut String| (extension(name) == "ui" && !name.contains('/')) || uses(&source, name);
        for name in candidates.extract_if(.., is_needed).take(MAX_FILES - found.len()) {
            // A file that cannot be brought is missing when the program runs, which then says so.
            let Ok(bytes) = files::read(&folder.join(&name), MAX_FILE_MB) else { continue };
            let Some(left) = room.checked_sub(bytes.len()) else { continue };
            room = left;
            if is_python(&name) {
                sources.push(encoding::program(&bytes));
            }
            found.push(HandedFile { path: name, bytes: bytes.into() });
        }
    }
    found.sort_by(|a, b| a.path.cmp(&b.path));
    found
}

/// The plain files of `folder`, and of those of its folders that the program mentions.
fn candidates(folder: &Path, source: &str) -> Vec<String> {
    const MAX_DEPTH: usize = 3;
    let is_worth_opening = |entry: &walkdir::DirEntry| {
        let name = entry.file_name().to_string_lossy().to_lowercase();
        entry.depth() == 0 || !entry.file_type().is_dir() || source.contains(&name)
    };
    let walk = walkdir::WalkDir::new(folder).max_depth(MAX_DEPTH).sort_by_file_name().into_iter();
    let plain = walk.filter_entry(is_worth_opening).flatten().filter(|entry| entry.file_type().is_file());
    plain.filter_map(|entry| Some(entry.path().strip_prefix(folder).ok()?.to_str()?.replace('\\', "/"))).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_program_brings_what_it_uses_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let source = "import os, Outils as o\nfrom jeu.regles import *\nopen('data/Mots.txt')\n# notes.txt";
        let present = [
            ("Vie.py", source),
            ("outils.py", "from calcul import *"),
            ("calcul.py", "import Vie"),
            ("jeu/regles.py", ""),
            ("data/mots.txt", ""),
            ("fenetre.ui", ""),
            ("notes.txt", ""),
            ("autre.py", ""),
        ];
        for (name, text) in present {
            crate::files::write(&folder.path().join(name), text.as_bytes()).unwrap();
        }
        let found: Vec<_> = super::files(&folder.path().join("Vie.py"), source).into_iter().map(|it| it.path).collect();
        assert_eq!(found, ["calcul.py", "data/mots.txt", "fenetre.ui", "jeu/regles.py", "outils.py"]);
    }
}
