//! `overrides.toml`: the teacher's own points for a question, which outlast any marking.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use toml::Spanned;
use toml_edit::{ArrayOfTables, DocumentMut, Item, Table, value};

use super::marks::Class;
use super::outline::Outline;
use crate::exam::Points;
use crate::files;
use crate::marking::Override;
use crate::text::{Lang, Result, Text, printable, t};
use crate::toml_file::TomlFile;

pub const FILE: &str = "overrides.toml";
const FORMAT: i64 = 1;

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

/// What the teacher decided for one question of one pupil.
pub struct Change {
    pub pupil: String,
    pub question: String,
    /// `None` goes back to the computed points.
    pub points: Option<Points>,
    pub comment: String,
    /// The fingerprint of the work that the teacher was looking at.
    pub submission: String,
}

pub struct Overrides {
    path: PathBuf,
    file: TomlFile,
    entries: Vec<Entry>,
}

impl Overrides {
    pub fn read(folder: &Path, lang: Lang) -> Result<Self> {
        let path = folder.join(FILE);
        let text = match path.exists() {
            false => {
                t!("overrides-template").of(lang).lines().map(|line| format!("# {line}\n")).collect::<String>()
                    + &format!("format = {FORMAT}\n")
            }
            true => files::decode(&files::read(&path, 16)?),
        };
        Self::of(path, text)
    }

    fn of(path: PathBuf, text: String) -> Result<Self> {
        let file = TomlFile { name: path.display().to_string(), text };
        file.require_format(FORMAT)?;
        Ok(Self { entries: file.parse::<Written>()?.entries, path, file })
    }

    pub fn text(&self) -> &str {
        &self.file.text
    }

    pub fn count(&self) -> usize {
        self.entries.len()
    }

    /// Changes the entries and keeps the teacher's comments and layout.
    fn edit(self, change: impl FnOnce(&mut ArrayOfTables)) -> Result<Self> {
        let parsed = self.file.text.parse::<DocumentMut>();
        let mut document = parsed.map_err(|error| t!("toml-syntax", detail = Text::aside(error.message())))?;
        let mut tables =
            document.remove("override").and_then(|item| item.into_array_of_tables().ok()).unwrap_or_default();
        change(&mut tables);
        document.insert("override", Item::ArrayOfTables(tables));
        Self::of(self.path, document.to_string())
    }

    /// Gives each entry the fingerprint that `stamp` returns for its pupil and its present one, if any.
    pub fn restamp(self, stamp: impl Fn(&str, Option<&str>) -> Option<String>) -> Result<Self> {
        let stamps: Vec<_> = self.entries.iter().map(|it| stamp(&it.pupil(), it.submission.as_deref())).collect();
        if stamps.iter().all(Option::is_none) {
            return Ok(self);
        }
        self.edit(|tables| {
            for (table, stamp) in tables.iter_mut().zip(stamps) {
                table.extend(stamp.map(|stamp| ("submission", value(stamp))));
            }
        })
    }

    /// Ties each new entry to the version of the work that `seen` holds.
    pub fn stamp(self, seen: &Outline) -> Result<Self> {
        self.restamp(|id, stamp| seen.pupils.get(id).filter(|_| stamp.is_none()).map(|it| it.fingerprint.clone()))
    }

    /// Keeps the entries whose pupil, question and points pass `test`.
    pub fn retain(self, test: impl Fn(&str, &str, f64) -> bool) -> Result<Self> {
        let kept: Vec<_> =
            self.entries.iter().map(|it| test(&it.pupil(), it.question.get_ref(), *it.points.get_ref())).collect();
        if !kept.contains(&false) {
            return Ok(self);
        }
        let mut kept = kept.into_iter();
        self.edit(|tables| tables.retain(|_| kept.next() == Some(true)))
    }

    pub fn set(self, change: &Change) -> Result<Self> {
        let is_changed = |pupil: &str, id: &str| pupil == change.pupil && id.eq_ignore_ascii_case(&change.question);
        let Some(points) = change.points else { return self.retain(|pupil, id, _| !is_changed(pupil, id)) };
        let earlier = self.entries.iter().position(|it| is_changed(&it.pupil(), it.question.get_ref()));
        let fields = [
            ("pupil", value(&change.pupil)),
            ("question", value(&change.question)),
            ("points", value(points.value())),
            ("comment", value(&change.comment)),
            ("submission", value(&change.submission)),
        ];
        self.edit(|tables| match earlier.and_then(|at| tables.get_mut(at)) {
            Some(table) => table.extend(fields),
            None => tables.push(Table::from_iter(fields)),
        })
    }

    /// Each override with the positions of its pupil and its question, or the first entry that fits none.
    pub fn resolve(&self, class: &Outline) -> Result<Vec<(usize, usize, Override)>> {
        let (mut found, mut taken) = (Vec::new(), HashSet::new());
        for entry in &self.entries {
            let (id, asked) = (entry.pupil(), entry.question.get_ref());
            let Some((row, _, pupil)) = class.pupils.get_full(&id) else {
                return Err(self.file.error(entry.pupil.span(), t!("override-no-pupil", id = id)));
            };
            let Some((column, question)) = class.question(asked) else {
                let known = class.questions.iter().map(|it| it.id.as_str()).collect::<Vec<_>>().join(", ");
                let problem = t!("exam-unknown-name", name = asked, known = known);
                return Err(self.file.error(entry.question.span(), problem));
            };
            let Some(points) = Points::new(*entry.points.get_ref()).filter(|points| *points <= question.max) else {
                return Err(self.file.error(entry.points.span(), t!("override-points", max = question.max)));
            };
            if !taken.insert((row, column)) {
                return Err(self.file.error(entry.pupil.span(), t!("override-twice", id = id, question = asked)));
            }
            let stale = entry.submission.as_ref().is_some_and(|seen| *seen != pupil.fingerprint);
            found.push((row, column, Override { points, comment: printable(&entry.comment), stale }));
        }
        Ok(found)
    }

    /// A file with an error leaves the class as it was.
    pub fn apply(&self, class: &mut Class) -> Result<()> {
        let found = self.resolve(&Outline::of(class))?;
        class.marks.iter_mut().flat_map(|mark| &mut mark.questions).for_each(|it| it.overridden = None);
        for (row, column, changed) in found {
            class.marks[row].questions[column].overridden = Some(changed);
        }
        Ok(())
    }

    /// Leaves alone a file that already says this, whatever its encoding and line ends.
    pub fn save(&self) -> Result<()> {
        if files::read(&self.path, 16).is_ok_and(|bytes| files::decode(&bytes) == self.file.text) {
            return Ok(());
        }
        files::write(&self.path, self.file.text.as_bytes())
    }
}
