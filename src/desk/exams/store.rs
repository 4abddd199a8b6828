//! Exams on disk: making one under `Documents/bareme/exams`, changing it, putting it aside, and the pupils' copy.

use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};

use crate::authoring::export::export;
use crate::authoring::scaffold;
use crate::class::origin;
use crate::desk::shelf::{exam_id, exams_home};
use crate::desk::visit::Visit;
use crate::desk::work::Desk;
use crate::exam::{EXAM_FILE, Exam, Folder, Listing, Texts, check_name};
use crate::files::{self, Staged};
use crate::grader::Grader;
use crate::submission::short_hash;
use crate::text::{Result, t};

const MAX_FOLDER_NAME: usize = 60;
/// Inside the folder of exams. What is in it is not listed.
const REMOVED: &str = "removed";

/// The files that the form can change.
pub fn texts(exam: &Exam) -> Result<Texts> {
    // Its changes go into a copy, which needs them all.
    if let Folder::BuiltIn = exam.folder {
        return Ok(scaffold::built_in()?.into_iter().collect());
    }
    let apart =
        exam.questions.iter().filter_map(|it| if let Listing::Apart(name) = &it.listing { Some(name) } else { None });
    let names = apart.map(String::as_str).chain([EXAM_FILE]);
    names.map(|name| Ok((name.to_owned(), exam.folder.read(name)?.text))).collect()
}

/// Changes with any of an exam's files.
pub fn version(exam: &Exam) -> Result<String> {
    Ok(short_hash(format!("{:?}{}", texts(exam)?, origin::digest(exam)?)))
}

/// A title as the name of a folder, on any system.
fn folder_name(title: &str) -> String {
    let words: Vec<_> = title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let name: String = words.join("-").chars().take(MAX_FOLDER_NAME).collect();
    if check_name(&name).is_ok() && !name.eq_ignore_ascii_case(REMOVED) { name } else { format!("exam-{name}") }
}

/// Makes a new, empty folder in `parent`: `NAME`, or else `NAME-2`, and so on.
fn reserve(parent: &Path, name: &str) -> Result<PathBuf> {
    std::fs::create_dir_all(parent).map_err(|error| files::unwritable(parent, &error))?;
    let mut path = parent.join(name);
    for n in 2.. {
        match std::fs::create_dir(&path) {
            Ok(()) => break,
            Err(error) if error.kind() == std::io::ErrorKind::AlreadyExists => {
                path = parent.join(format!("{name}-{n}"))
            }
            Err(error) => return Err(files::unwritable(&path, &error)),
        }
    }
    Ok(path)
}

pub fn create(title: &str, texts: Texts) -> Result<Folder> {
    let path = reserve(&exams_home(), &folder_name(title))?;
    files::create_folder(&path, &Vec::from_iter(texts))?;
    Ok(Folder::Disk(path))
}

/// Writes only the files that differ.
pub fn update(folder: &Path, before: &Texts, after: &Texts) -> Result<()> {
    let mut staged = Staged::default();
    for (name, text) in after.iter().filter(|(name, text)| before.get(*name) != Some(text)) {
        staged.add(&folder.join(name), text.as_bytes())?;
    }
    staged.commit()
}

/// Its path, if it is in the desk's own place, and neither a class nor the desk itself needs it.
pub fn removable<'a>(desk: &Desk, folder: &'a Folder) -> Option<&'a Path> {
    let Folder::Disk(path) = folder else { return None };
    let is_own = path.parent() == Some(&exams_home());
    let is_served = exam_id(&desk.exam.folder) == exam_id(folder);
    (is_own && !is_served && desk.classes_on(folder).is_empty()).then_some(path)
}

/// Nothing is deleted: the folder moves out of the list.
pub fn remove(desk: &Desk, folder: &Folder) -> Result<()> {
    let path = removable(desk, folder).ok_or_else(|| t!("form-in-use"))?;
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let aside = reserve(&exams_home().join(REMOVED), &name)?;
    let moved = std::fs::remove_dir(&aside).and_then(|()| files::rename(path, &aside, files::PATIENCE));
    moved.map_err(|error| files::unwritable(path, &error))
}

/// What `bareme export` writes, as a zip of one folder, with the zip's name.
pub fn pupils_copy(visit: &Visit, exam: Exam) -> Result<(String, Vec<u8>)> {
    exam.reference()?;
    let name = folder_name(t!("form-pupils-copy-name", title = exam.title).of(visit.lang));
    let contents = export(&Grader::start(exam, &visit.desk.settings, &[])?.suite)?;
    Ok((format!("{name}.zip"), zipped(&name, &contents).expect("writing to memory")))
}

fn zipped(folder: &str, contents: &[(String, String)]) -> zip::result::ZipResult<Vec<u8>> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in contents {
        zip.start_file(format!("{folder}/{name}"), zip::write::SimpleFileOptions::default())?;
        zip.write_all(text.as_bytes())?;
    }
    Ok(zip.finish()?.into_inner())
}

#[cfg(test)]
mod tests {
    #[test]
    fn any_title_names_one_plain_folder() {
        let table = [("Devoir n° 2 : l’été", "Devoir-n-2-l-été"), ("../..", "exam-"), ("Aux", "exam-Aux")];
        for (title, name) in table {
            assert_eq!(super::folder_name(title), name);
        }
    }
}
