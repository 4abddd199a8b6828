//! Trees as schools make them, read in memory.

mod accounting;
mod layouts;

use super::{Intake, Options};

/// `a/{b,c}` stands for `a/b` and `a/c`.
fn expand(pattern: &str) -> Vec<String> {
    let Some((before, rest)) = pattern.split_once('{') else { return vec![pattern.to_owned()] };
    let (choices, after) = rest.split_once('}').unwrap();
    choices.split(',').flat_map(|choice| expand(&format!("{before}{choice}{after}"))).collect()
}

/// Reads the files at these paths, which `, ` separates. A file holds its own path, and `>` adds a line to it.
pub fn read(patterns: &str, options: Options) -> Intake {
    let file = |path: String| match path.split_once('>') {
        Some((path, line)) => (path.to_owned(), format!("# {path}\n{line}")),
        None => (path.clone(), format!("# {path}")),
    };
    let files: Vec<_> = patterns.split(", ").flat_map(expand).map(file).collect();
    options.read_files("drop", &files, "Vie.py").unwrap_or_else(|error| panic!("{patterns}: {}", error.en))
}
