//! Tells from a program's text whether it needs numpy, which takes longer to load than the program to mark.

use std::sync::{Arc, LazyLock};

use regex_lite::Regex;

use crate::encoding;

pub fn imports_numpy(source: &str) -> bool {
    imports(source, "numpy")
}

fn imports(source: &str, module: &str) -> bool {
    let mut code = source.lines().filter_map(|line| line.split('#').next());
    source.contains(module) && code.any(|line| line.contains(module) && line.contains("import"))
}

/// Mending may add the import, and whether it then works must not depend on what classmates import.
fn forgets_numpy(source: &str) -> bool {
    static USE: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?m)^[^#\n]*?(\b(np|numpy)\.\w|= *(array|zeros|ones|empty|full) *\()").expect("a valid pattern")
    });
    USE.is_match(source)
}

pub fn uses_numpy(source: &str) -> bool {
    imports_numpy(source) || forgets_numpy(source)
}

/// Whether a program uses it, or one of the modules that it leads to. An old draft among `files` does not count.
pub fn needs_numpy<'a>(source: &str, files: impl IntoIterator<Item = (&'a String, &'a Arc<[u8]>)>) -> bool {
    if uses_numpy(source) {
        return true;
    }
    let mut unread: Vec<_> = files.into_iter().filter_map(|(path, bytes)| Some((module_name(path)?, bytes))).collect();
    let mut pending = vec![source.to_owned()];
    while let Some(importer) = pending.pop() {
        for (_, bytes) in unread.extract_if(.., |(name, _)| imports(&importer, name)) {
            let module = encoding::program(bytes);
            if uses_numpy(&module) {
                return true;
            }
            pending.push(module);
        }
    }
    false
}

/// `grille` for `outils/grille.py`, and `outils` for `outils/__init__.py`.
fn module_name(path: &str) -> Option<&str> {
    let (stem, _) = path.rsplit_once('.').filter(|(_, extension)| extension.eq_ignore_ascii_case("py"))?;
    stem.trim_end_matches("/__init__").rsplit('/').next()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_modules_that_a_program_leads_to_count() {
        let files = [("outils/__init__.py", "from . import grille"), ("outils/grille.py", "import numpy")];
        let files = files.map(|(path, text)| (path.to_owned(), Arc::from(text.as_bytes())));
        let cases = [("import outils", true), ("# import outils", false), ("T = zeros(3)", true), ("T = []", false)];
        for (source, expected) in cases {
            assert_eq!(needs_numpy(source, files.iter().map(|(path, bytes)| (path, bytes))), expected, "{source}");
        }
    }
}
