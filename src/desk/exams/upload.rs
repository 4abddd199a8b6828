//! Finds the solution among dropped files. They are laid out in a scratch folder, and read as `bareme new` reads one.

use std::collections::BTreeMap;
use std::path::{Component, Path};

use crate::exam::{DATA_FOLDER, Folder};
use crate::files;
use crate::intake;
use crate::submission::Submission;
use crate::text::{Result, t};

pub const MAX_MB: usize = 16;
const MAX_FILES: usize = 200;

/// Contents by path.
pub type Files = BTreeMap<String, Vec<u8>>;

fn is_program(path: &str) -> bool {
    [".py", ".pyw"].iter().any(|ending| path.to_lowercase().ends_with(ending))
}

fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

/// An exam's solution and data, side by side as they were dropped.
pub fn of_exam(folder: &Folder) -> Result<Files> {
    let Folder::Disk(root) = folder else { return Ok(Files::new()) };
    let mut own = Files::new();
    for part in ["reference", DATA_FOLDER].map(|name| root.join(name)) {
        for file in walkdir::WalkDir::new(&part).into_iter().flatten().filter(|it| it.file_type().is_file()) {
            let path = file.path().strip_prefix(&part).unwrap_or(file.path()).to_string_lossy().replace('\\', "/");
            own.insert(path, files::read(file.path(), MAX_MB as u64)?);
        }
    }
    Ok(own)
}

/// The solution's file name, and the solution with the files that it uses. `main` is the teacher's choice, if any.
pub fn solution(dropped: &Files, main: Option<&str>) -> Result<(String, Submission)> {
    if dropped.len() > MAX_FILES {
        return Err(t!("exams-too-many-files", limit = MAX_FILES));
    }
    let scratch = tempfile::tempdir().map_err(|error| files::unwritable(&std::env::temp_dir(), &error))?;
    for (path, bytes) in dropped {
        if !Path::new(path).components().all(|part| matches!(part, Component::Normal(_))) {
            return Err(t!("exam-bad-name", name = path));
        }
        files::write(&scratch.path().join(path), bytes)?;
    }
    let programs: Vec<&str> = dropped.keys().map(String::as_str).filter(|path| is_program(path)).collect();
    let read = |path: &str| intake::from_program_file(&scratch.path().join(path));
    // The main program is the one that imports all the others.
    let leads = |path: &&str| {
        read(path).is_ok_and(|it| it.others.iter().filter(|it| is_program(&it.path)).count() + 1 == programs.len())
    };
    let chosen = match (main.filter(|it| programs.contains(it)), &programs[..]) {
        (Some(chosen), _) | (None, &[chosen]) => chosen,
        (None, []) => return Err(t!("exams-no-solution")),
        (None, _) => programs.iter().copied().find(leads).ok_or_else(|| t!("exams-which"))?,
    };
    Ok((file_name(chosen).to_owned(), read(chosen)?))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chosen(dropped: &[(&str, &str)], main: Option<&str>) -> Result<String> {
        let dropped = dropped.iter().map(|(path, text)| ((*path).to_owned(), text.as_bytes().to_vec())).collect();
        solution(&dropped, main).map(|(name, _)| name)
    }

    #[test]
    fn the_solution_is_the_program_that_imports_the_others() {
        let (tools, game) = (("bac/a.py", "x = 1"), ("bac/jeu.py", "import a"));
        assert_eq!(chosen(&[tools, game], None).unwrap(), "jeu.py");
        assert_eq!(chosen(&[tools, game], Some("bac/a.py")).unwrap(), "a.py");
        assert_eq!(chosen(&[tools, ("bac/b.py", "x = 2")], None), Err(t!("exams-which")));
        assert_eq!(chosen(&[("jeu.ui", "<ui/>")], None), Err(t!("exams-no-solution")));
        assert!(chosen(&[("../a.py", "x = 1")], None).is_err());
    }
}
