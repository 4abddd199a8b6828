//! What a results folder remembers of the marking that filled it, so that the next one needs no options.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::exam::{self, EXAM_FILE, EXPECTED_FILE, Exam};
use crate::intake;
use crate::submission::short_hash;
use crate::text::{Lang, Result};

#[derive(Clone, Serialize, Deserialize)]
pub struct Origin {
    /// The same for as long as the same class is marked on the same exam.
    pub id: String,
    /// The name of what was handed in.
    pub name: String,
    /// A hash of the paths that the hand-ins were read from. A drop at the desk has none.
    pub source: Option<String>,
    pub lang: Lang,
    pub exam: ExamOrigin,
    /// The names of the copies in `inputs/`.
    pub roster: Option<String>,
    pub worksheet: Option<String>,
    #[serde(default)]
    pub hand_ins: Option<String>,
    /// Who is a pupil, if the teacher said so.
    #[serde(default)]
    pub layout: intake::Options,
    /// The teacher saw what this marking changes before keeping it, so every override that fits passes to it.
    #[serde(default)]
    pub is_previewed: bool,
    /// By pupil, the fingerprint that the first release gave the same work, where it differs. Only the
    /// marking that takes over its overrides has any.
    #[serde(default)]
    pub released_fingerprints: BTreeMap<String, String>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct ExamOrigin {
    /// The way to it from the results folder, which holds when both are moved together, and its
    /// full path. The built-in exam has neither.
    places: Vec<String>,
    /// The name under which pupils save their program.
    pub file: String,
    /// Changes with anything in the exam but its title.
    pub digest: String,
}

impl ExamOrigin {
    pub fn of(exam: &Exam, results: &Path) -> Result<Self> {
        let places = match &exam.folder {
            exam::Folder::BuiltIn | exam::Folder::Memory(_) => Vec::new(),
            exam::Folder::Disk(path) => {
                let path = absolute(path);
                let places = way_between(&absolute(results), &path).into_iter().chain([path]);
                places.map(|it| it.to_string_lossy().into_owned()).collect()
            }
        };
        Ok(Self { places, file: exam.file.clone(), digest: digest(exam)? })
    }

    pub fn is_revised_in(&self, exam: &Exam) -> bool {
        digest(exam).is_ok_and(|now| now != self.digest)
    }

    pub fn is_built_in(&self) -> bool {
        self.places.is_empty()
    }

    /// Where the exam is now, or `None` if it is in neither of its places.
    pub fn find(&self, results: &Path) -> Option<exam::Folder> {
        if self.is_built_in() {
            return Some(exam::Folder::BuiltIn);
        }
        let found = self.places.iter().map(|it| results.join(it)).find(|it| it.join(EXAM_FILE).is_file())?;
        Some(exam::Folder::Disk(found.canonicalize().unwrap_or(found)))
    }
}

/// A folder's full path. An empty one is the current folder.
pub fn absolute(path: &Path) -> PathBuf {
    std::path::absolute(Path::new(".").join(path)).unwrap_or_else(|_| path.to_owned())
}

/// `None` between two drives.
fn way_between(from: &Path, to: &Path) -> Option<PathBuf> {
    let (steps_up, down) = from.ancestors().enumerate().find_map(|(n, it)| Some((n, to.strip_prefix(it).ok()?)))?;
    Some(std::iter::repeat_n("..", steps_up).collect::<PathBuf>().join(down))
}

pub fn digest(exam: &Exam) -> Result<String> {
    let folder = &exam.folder;
    let mut main: toml::Table = folder.read(EXAM_FILE)?.parse()?;
    main.retain(|key, _| key != "title");
    let mut texts = vec![main.to_string(), exam.reference.clone().unwrap_or_default()];
    let names = [folder.toml_files(""), folder.toml_files("mistakes"), vec![EXPECTED_FILE.into()]].concat();
    for name in names.iter().filter(|name| *name != EXAM_FILE && folder.has(name)) {
        texts.push(folder.read(name)?.text);
    }
    texts.extend(exam.questions.iter().flat_map(|question| question.data.values().map(|content| content.written())));
    texts.extend(exam.modules.iter().chain(&exam.supplied).map(|(_, bytes)| short_hash(bytes)));
    Ok(short_hash(texts.join("\0")))
}
