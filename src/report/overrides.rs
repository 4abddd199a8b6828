//! `overrides.toml`: the teacher's own points for a question, which outlast any marking.

use std::path::{Path, PathBuf};

use serde::Deserialize;
use toml::Spanned;
use toml_edit::{ArrayOfTables, DocumentMut, Item, Table, value};

use super::{Class, FORMAT};
use crate::exam::Points;
use crate::files;
use crate::marking::Override;
use crate::text::{Lang, Result, printable, t};
use crate::toml_file::TomlFile;

pub const FILE: &str = "overrides.toml";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    #[serde(rename = "format")]
    _format: i64,
    #[serde(default, rename = "override")]
    entries: Vec<Entry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    /// An id may be typed as a number.
    pupil: Spanned<toml::Value>,
    question: Spanned<String>,
    points: Spanned<f64>,
    #[serde(default)]
    comment: String,
    submission: Option<String>,
}

impl Entry {
    fn pupil(&self) -> String {
        let written = self.pupil.get_ref();
        written.as_str().map_or_else(|| written.to_string(), str::to_owned)
    }
}

pub struct Overrides {
    path: PathBuf,
    file: TomlFile,
    entries: Vec<Entry>,
    /// Whether the file on disk differs from `file`.
    unsaved: bool,
}

impl Overrides {
    pub fn read(folder: &Path, lang: Lang) -> Result<Self> {
        let path = folder.join(FILE);
        let unsaved = !path.exists();
        let text = match unsaved {
            true => {
                t!("overrides-template").of(lang).lines().map(|line| format!("# {line}\n")).collect::<String>()
                    + &format!("format = {FORMAT}\n")
            }
            false => files::decode(&files::read(&path, 16)?),
        };
        Self::of(path, text, unsaved)
    }

    fn of(path: PathBuf, text: String, unsaved: bool) -> Result<Self> {
        let file = TomlFile { name: path.display().to_string(), text };
        file.require_format(FORMAT)?;
        Ok(Self { entries: file.parse::<Written>()?.entries, path, file, unsaved })
    }

    /// Changes the entries and keeps the teacher's comments and layout.
    fn edit(self, change: impl FnOnce(&mut ArrayOfTables)) -> Result<Self> {
        let parsed = self.file.text.parse::<DocumentMut>();
        let mut document = parsed.map_err(|error| t!("toml-syntax", detail = error.message()))?;
        let mut tables =
            document.remove("override").and_then(|item| item.into_array_of_tables().ok()).unwrap_or_default();
        change(&mut tables);
        document.insert("override", Item::ArrayOfTables(tables));
        Self::of(self.path, document.to_string(), true)
    }

    /// Ties each new entry to the version of the work that the teacher was looking at.
    pub fn stamp(self, seen: &[&Class]) -> Result<Self> {
        let stamp = |entry: &Entry| {
            let mark = seen.iter().find_map(|class| class.marks.iter().find(|mark| mark.id == entry.pupil()));
            mark.filter(|_| entry.submission.is_none()).map(|mark| mark.fingerprint.clone())
        };
        let stamps: Vec<_> = self.entries.iter().map(stamp).collect();
        if stamps.iter().all(Option::is_none) {
            return Ok(self);
        }
        self.edit(|tables| {
            for (table, stamp) in tables.iter_mut().zip(stamps) {
                table.extend(stamp.map(|stamp| ("submission", value(stamp))));
            }
        })
    }

    /// Without points, the override is removed.
    pub fn set(self, pupil: &str, question: &str, points: Option<Points>, comment: &str) -> Result<Self> {
        let earlier = self
            .entries
            .iter()
            .position(|it| it.pupil() == pupil && it.question.get_ref().eq_ignore_ascii_case(question));
        self.edit(|tables| {
            if let Some(at) = earlier {
                tables.remove(at);
            }
            let entry = |points: Points| {
                [
                    ("pupil", value(pupil)),
                    ("question", value(question)),
                    ("points", value(points.value())),
                    ("comment", value(comment)),
                ]
            };
            tables.extend(points.map(|points| Table::from_iter(entry(points))));
        })
    }

    pub fn apply(&self, class: &mut Class) -> Result<()> {
        class.marks.iter_mut().flat_map(|mark| &mut mark.questions).for_each(|it| it.overridden = None);
        for entry in &self.entries {
            let (pupil, asked) = (entry.pupil(), entry.question.get_ref());
            let mark = class.marks.iter_mut().find(|mark| mark.id == pupil);
            let mark = mark.ok_or_else(|| self.file.error(entry.pupil.span(), t!("override-no-pupil", id = pupil)))?;
            let known = mark.questions.iter().map(|it| it.id.as_str()).collect::<Vec<_>>().join(", ");
            let question = mark.questions.iter_mut().find(|it| it.id.eq_ignore_ascii_case(asked));
            let question = question.ok_or_else(|| {
                self.file.error(entry.question.span(), t!("exam-unknown-name", name = asked, known = known))
            })?;
            let points = Points::new(*entry.points.get_ref()).filter(|points| *points <= question.max());
            let points = points
                .ok_or_else(|| self.file.error(entry.points.span(), t!("override-points", max = question.max())))?;
            let stale = entry.submission.as_ref().is_some_and(|seen| *seen != mark.fingerprint);
            if question.overridden.replace(Override { points, comment: printable(&entry.comment), stale }).is_some() {
                return Err(self.file.error(entry.pupil.span(), t!("override-twice", id = pupil, question = asked)));
            }
        }
        Ok(())
    }

    pub fn save(&self) -> Result<()> {
        if self.unsaved { files::write(&self.path, self.file.text.as_bytes()) } else { Ok(()) }
    }
}
