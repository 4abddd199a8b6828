//! The results folder: the names of its files, reading them, and the lock under which they change.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::BufReader;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::de::DeserializeOwned;

use super::hand_ins;
use super::save::Save;
use crate::class::Outline;
use crate::class::origin::{Origin, absolute};
use crate::class::overrides;
use crate::class::{Class, FORMAT, Reviewed};
use crate::exam::{self, Exam};
use crate::files;
use crate::report::html::is_sheet_name;
use crate::submission::{Submission, short_hash};
use crate::text::{Lang, Result, Text, t};

/// The marks in both languages with their evidence, from which every report can be made again.
pub const STORE: &str = "marking.json";
/// A marking that could not be put in place, because a file was open elsewhere.
pub const WAITING: &str = "marking.waiting.json";
/// Who has been seen, and where the review stands.
pub const REVIEWED: &str = "review.json";
pub const WORKBOOK: &str = "marks.xlsx";
pub const CSV: &str = "marks.csv";
pub const MOODLE: &str = "moodle.csv";
pub const JSON: &str = "results.json";
pub const INDEX: &str = "report/index.html";
pub const SHEETS: &str = "report/pupils";
/// Copies of the hand-ins, of the roster and of the Moodle worksheet.
pub const INPUTS: &str = "inputs";
/// Results that were replaced, each in a dated folder.
pub const EARLIER: &str = "earlier";
const LOCK: &str = ".bareme.lock";

#[derive(Clone, PartialEq)]
pub struct Folder {
    pub path: PathBuf,
}

/// No other bareme changes the folder while this lives. The system releases it if the process dies.
pub struct Lock {
    _file: File,
}

impl Folder {
    pub fn at(path: &Path) -> Self {
        Self { path: path.to_owned() }
    }

    pub fn absolute(&self) -> Self {
        Self { path: absolute(&self.path) }
    }

    pub fn holds_results(&self) -> bool {
        self.has(STORE) || self.has(WAITING)
    }

    pub fn marked_at(&self) -> Option<SystemTime> {
        self.path.join(STORE).metadata().and_then(|it| it.modified()).ok()
    }

    /// The dated folders inside, newest first.
    pub fn earlier(&self) -> Vec<Self> {
        let found = self.names_in(EARLIER).into_iter().rev().map(|name| Self::at(&self.path.join(name)));
        found.filter(Self::holds_results).collect()
    }

    pub(super) fn has(&self, name: &str) -> bool {
        self.path.join(name).is_file()
    }

    /// Waits for any other writer, then clears up after one that was interrupted.
    pub(super) fn lock(&self) -> Result<Lock> {
        let opened = fs::create_dir_all(&self.path)
            .and_then(|()| File::options().create(true).append(true).read(true).open(self.path.join(LOCK)));
        let file = opened.map_err(|error| files::unwritable(&self.path, &error))?;
        // Some network drives have no locks, which is no reason to save nothing on them.
        let _ = file.lock();
        Save::recover(&self.path)?;
        let names = ["", "report", SHEETS, INPUTS].into_iter().flat_map(|folder| self.names_in(folder));
        for name in names.filter(|name| file_name(name).starts_with(files::TEMPORARY_PREFIX)) {
            let _ = fs::remove_file(self.path.join(name));
        }
        Ok(Lock { _file: file })
    }

    /// To read under. A folder that is read-only, or that the first release wrote, is left as it is.
    pub(super) fn lock_if_in_use(&self) -> Result<Option<Lock>> {
        File::options().append(true).open(self.path.join(LOCK)).is_ok().then(|| self.lock()).transpose()
    }

    fn names_in(&self, inner: &str) -> Vec<PathBuf> {
        let entries = self.path.join(inner).read_dir().into_iter().flatten().flatten();
        let mut names: Vec<_> = entries.map(|it| Path::new(inner).join(it.file_name())).collect();
        names.sort();
        names
    }

    pub(super) fn sheets(&self) -> Vec<PathBuf> {
        self.names_in(SHEETS).into_iter().filter(|name| is_sheet_name(file_name(name))).collect()
    }

    /// The files that bareme wrote for the results with this origin. Any others are the teacher's.
    pub(super) fn own_files(&self, origin: Option<&Origin>) -> Vec<PathBuf> {
        let fixed = [STORE, overrides::FILE, REVIEWED, WORKBOOK, CSV, MOODLE, JSON, INDEX].map(PathBuf::from);
        // Results that cannot be read do not say which copies are theirs.
        let copies = if origin.is_some() { inputs(origin) } else { self.names_in(INPUTS) };
        let names = fixed.into_iter().chain(self.sheets()).chain(copies);
        names.filter(|name| self.path.join(name).is_file()).collect()
    }

    pub(super) fn read<T: DeserializeOwned>(&self, name: &str) -> Result<T> {
        let path = self.path.join(name);
        let read = File::open(&path).and_then(|file| Ok(serde_json::from_reader(BufReader::new(file))?));
        read.map_err(|error| files::unreadable(&path, &error))
    }

    fn require_format(&self, name: &str, found: i64) -> Result<()> {
        if found == FORMAT {
            return Ok(());
        }
        Err(t!("file-unreadable", path = self.path.join(name), error = format!("format {found}")))
    }

    /// A stored class, without its overrides.
    pub(super) fn class(&self, name: &str) -> Result<Class> {
        let class: Class = self.read(name)?;
        self.require_format(name, class.format).map(|()| class)
    }

    /// `None` if there are no results, or none that can be read.
    pub fn outline(&self) -> Option<Outline> {
        self.read(STORE).ok().filter(|it: &Outline| it.format == FORMAT)
    }

    /// A file that is missing or damaged only means that nothing has been seen.
    pub(super) fn reviewed(&self, class: &Class) -> Reviewed {
        Reviewed::of(class, self.read(REVIEWED).ok())
    }

    /// The language of the reports. The first release left it in the pages alone.
    pub(super) fn lang(&self, origin: Option<&Origin>) -> Lang {
        let is_french = || fs::read_to_string(self.path.join(INDEX)).is_ok_and(|it| it.contains("<html lang=\"fr\""));
        origin.map_or_else(|| if is_french() { Lang::Fr } else { Lang::En }, |it| it.lang)
    }

    /// The first release kept no copy of the worksheet, but a filled one can be filled again.
    pub(super) fn worksheet(&self, origin: Option<&Origin>) -> Option<PathBuf> {
        match origin {
            Some(origin) => origin.worksheet.as_ref().map(|name| self.path.join(input(name))),
            None => self.has(MOODLE).then(|| self.path.join(MOODLE)),
        }
    }

    /// The first release named no class, so its folder does.
    pub fn name_of(&self, class: &Class) -> String {
        class.name().map_or_else(|| file_name(&self.path).to_owned(), str::to_owned)
    }

    /// The class and its exam, as every page names them.
    pub fn caption(&self, class: &Class) -> Text {
        Text::join(&[Text::same(self.name_of(class)), class.title.clone()], " · ")
    }

    /// The hand-ins that were kept, among those whose ids are wanted. The first release kept none.
    pub fn kept(&self, origin: Option<&Origin>, is_wanted: impl Fn(&str) -> bool) -> Result<Vec<Submission>> {
        let path = origin.and_then(|it| it.hand_ins.as_ref()).map(|name| self.path.join(input(name)));
        path.filter(|it| it.is_file()).map_or(Ok(Vec::new()), |path| hand_ins::unpack(&path, is_wanted))
    }

    /// The work of every pupil of `class`, in the order of the marks, as it was before any roster.
    pub fn hand_ins(&self, class: &Class) -> Result<Vec<Submission>> {
        let kept = self.kept(class.origin.as_ref(), |_| true)?;
        let mut kept: HashMap<_, _> = kept.into_iter().map(|it| (it.id.clone(), it)).collect();
        class.marks.iter().map(|mark| kept.remove(&mark.id).ok_or_else(|| t!("results-no-hand-ins"))).collect()
    }

    /// The exam that these results were marked on, as it is now.
    pub fn exam(&self, results: &Outline) -> Result<Exam> {
        let lost = || t!("results-exam-lost", exam = results.title);
        match &results.origin {
            Some(origin) => Exam::load(origin.exam.find(&self.path).ok_or_else(lost)?),
            None => Some(Exam::load(exam::Folder::BuiltIn)?).filter(|it| it.title == results.title).ok_or_else(lost),
        }
    }
}

fn file_name(path: &Path) -> &str {
    path.file_name().and_then(|it| it.to_str()).unwrap_or_default()
}

/// The place of a copy, whose name cannot lead out of the folder.
pub fn input(name: &str) -> PathBuf {
    Path::new(INPUTS).join(file_name(Path::new(name)))
}

/// The name of a file's copy. It comes from the content, so a new copy replaces nothing.
pub fn copy_name(kind: &str, path: &Path, bytes: &[u8]) -> String {
    format!("{kind}-{}.{}", short_hash(bytes), path.extension().and_then(|it| it.to_str()).unwrap_or("csv"))
}

pub fn inputs(origin: Option<&Origin>) -> Vec<PathBuf> {
    origin.iter().flat_map(|it| [&it.roster, &it.worksheet, &it.hand_ins]).flatten().map(|name| input(name)).collect()
}
