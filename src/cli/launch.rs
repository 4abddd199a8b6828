//! How Windows starts bareme: by a double click, by a drop on its icon, or from a shell that quotes and expands
//! in its own way.

use std::ffi::OsString;
use std::io::IsTerminal;
use std::path::{Path, PathBuf};

use glob::{MatchOptions, Pattern};

use crate::exam::EXAM_FILE;
use crate::runner;
use crate::text::{Result, t};

const WILDCARDS: [char; 2] = ['*', '?'];

/// The command line, with the program's name first.
pub fn words() -> Vec<OsString> {
    let words: Vec<_> = std::env::args_os().collect();
    // No Windows path holds a quote, so one that is left was taken for escaped.
    let is_misread = words.iter().any(|word| word.as_encoded_bytes().contains(&b'"'));
    runner::command_line().filter(|_| is_misread).map_or(words, |line| split_without_escapes(&line))
}

/// PowerShell 5.1 completes a folder to `'.\Ma classe\'`, and passes it on as `".\Ma classe\"`.
fn split_without_escapes(line: &str) -> Vec<OsString> {
    let mut is_quoted = false;
    let words = line.split(|letter: char| {
        is_quoted ^= letter == '"';
        !is_quoted && matches!(letter, ' ' | '\t')
    });
    words.filter(|word| !word.is_empty()).map(|word| word.replace('"', "").into()).collect()
}

/// The command that a double click or a drop stands for. Any other line is left as it is.
pub fn with_implied_desk(words: Vec<OsString>) -> Result<Vec<OsString>> {
    let given: Vec<&Path> = words.iter().skip(1).map(Path::new).collect();
    // A drop gives whole paths, which no command can be taken for.
    let is_drop = given.iter().all(|path| path.is_absolute() && path.exists());
    if !is_drop || (given.is_empty() && !runner::has_own_console()) {
        return Ok(words);
    }
    let (exams, hand_ins): (Vec<&Path>, Vec<&Path>) =
        given.iter().partition(|path| path.ends_with(EXAM_FILE) || path.join(EXAM_FILE).is_file());
    if exams.len() > 1 || hand_ins.len() > 1 {
        return Err(t!("drop-several"));
    }
    let mut command = vec!["bareme".into(), "desk".into()];
    command.extend(hand_ins.into_iter().map(OsString::from));
    command.extend(exams.into_iter().flat_map(|exam| ["--exam".into(), exam.into()]));
    Ok(command)
}

/// What `rendus\*.zip` names, since Windows' shells leave that to the program. A path that matches nothing is kept.
pub fn expanded(path: &Path) -> Vec<PathBuf> {
    let wanted = path.to_str().filter(|text| text.contains(WILDCARDS) && !path.exists());
    // Brackets are common in the names of downloads, and mean nothing to these shells.
    let pattern = wanted.map(|text| Pattern::escape(text).replace("[*]", "*").replace("[?]", "?"));
    let options = MatchOptions { case_sensitive: false, require_literal_leading_dot: true, ..MatchOptions::new() };
    let matches = pattern.and_then(|pattern| glob::glob_with(&pattern, options).ok()).into_iter().flatten();
    // A folder that cannot be read is kept, to be reported like any other.
    let found: Vec<_> = matches.map(|it| it.unwrap_or_else(|error| error.path().to_owned())).collect();
    if found.is_empty() { vec![path.to_owned()] } else { found }
}

/// A console that was opened for bareme closes with it, before an error can be read.
pub fn keep_on_screen() {
    if runner::has_own_console() && std::io::stdin().is_terminal() && std::io::stderr().is_terminal() {
        t!("press-enter").warn();
        // With no keyboard, there is nobody to wait for.
        let _ = std::io::stdin().read_line(&mut String::new());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_backslash_before_a_closing_quote_is_part_of_the_path() {
        let line = r#""C:\Mes outils\bareme.exe"  grade ".\Ma classe\" --out ".\Mes notes\" --python """#;
        let words = [r"C:\Mes outils\bareme.exe", "grade", r".\Ma classe\", "--out", r".\Mes notes\", "--python", ""];
        assert_eq!(split_without_escapes(line), words);
    }

    #[test]
    fn a_drop_is_a_class_or_an_exam_or_both() {
        let room = tempfile::tempdir().unwrap();
        let [exam, class, other] = ["exam", "class.zip", "other.zip"].map(|it| room.path().join(it).into_os_string());
        crate::files::write(&Path::new(&exam).join(EXAM_FILE), b"").unwrap();
        [&class, &other].iter().for_each(|it| std::fs::write(it, "").unwrap());
        let dropped = |paths: &[&OsString]| {
            with_implied_desk(["bareme".into()].into_iter().chain(paths.iter().copied().cloned()).collect())
        };
        assert_eq!(dropped(&[&class]).unwrap()[1..], ["desk".into(), class.clone()]);
        assert_eq!(dropped(&[&exam, &class]).unwrap()[2..], [class.clone(), "--exam".into(), exam]);
        assert!(dropped(&[&class, &other]).is_err());
        assert_eq!(dropped(&[&"grade".into(), &class]).unwrap()[1..], ["grade".into(), class]);
    }
}
