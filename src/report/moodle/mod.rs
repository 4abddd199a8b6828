//! Fills the grading worksheet that a teacher downloaded from a Moodle assignment.

mod comment;
mod owner;

use std::collections::HashSet;
use std::path::Path;

use super::provisional::pending_among;
use crate::class::Class;
use crate::intake::sheet;
use crate::text::{Lang, Result, Text, folded, t};
use owner::{Participant, Placing};

pub struct Worksheet {
    /// The first is the header.
    rows: sheet::Rows,
    rows_above: usize,
    /// Moodle reads marks as the language of its headers writes them.
    lang: Lang,
    id: usize,
    grade: usize,
}

fn column(header: &[String], titles: &[&str]) -> Option<usize> {
    header.iter().position(|cell| titles.contains(&folded(cell).as_str()))
}

impl Worksheet {
    pub fn read(path: &Path) -> Result<Self> {
        Self::from_bytes(path, &sheet::bytes_of(path)?)
    }

    /// For a file in memory, which `path` only names.
    pub fn from_bytes(path: &Path, bytes: &[u8]) -> Result<Self> {
        let found = sheet::parse(path, bytes)?.into_iter().find_map(Self::from_rows);
        let worksheet = found.ok_or_else(|| t!("moodle-headers", path = path))?;
        if worksheet.maximum_column().is_none() && worksheet.column(&["scale", "bareme"]).is_some() {
            return Err(t!("moodle-scale", path = path));
        }
        Ok(worksheet)
    }

    /// Whether a file has the columns of a worksheet, where a class list may also have an id and a mark.
    pub fn is_one(path: &Path, bytes: &[u8]) -> bool {
        let found = sheet::parse(path, bytes).unwrap_or_default().into_iter().find_map(Self::from_rows);
        found.is_some_and(|it| {
            it.rows[1..].iter().filter_map(|row| row.get(it.id)).any(|id| folded(id).starts_with("participant"))
        })
    }

    fn from_rows(mut rows: sheet::Rows) -> Option<Self> {
        let headers = [(Lang::En, "identifier", "grade"), (Lang::Fr, "identifiant", "note")];
        let (rows_above, lang, id, grade) = rows.iter().enumerate().find_map(|(at, row)| {
            headers.iter().find_map(|(lang, id, grade)| Some((at, *lang, column(row, &[id])?, column(row, &[grade])?)))
        })?;
        Some(Self { rows: rows.split_off(rows_above), rows_above, lang, id, grade })
    }

    fn column(&self, titles: &[&str]) -> Option<usize> {
        column(&self.rows[0], titles)
    }

    fn maximum_column(&self) -> Option<usize> {
        self.column(&["maximumgrade", "notemaximale"])
    }

    fn comments_column(&self) -> Option<usize> {
        let is_feedback =
            |title: String| title.contains("comment") && (title.contains("feedback") || title.contains("retroaction"));
        self.rows[0].iter().map(|cell| folded(cell)).position(is_feedback)
    }

    fn participants(&self) -> Vec<Participant> {
        let (name, group) = (self.column(&["fullname", "nomcomplet"]), self.column(&["group", "groupe"]));
        let participant = |row: &Vec<String>| {
            let cell = |at: Option<usize>| at.and_then(|at| row.get(at)).cloned().unwrap_or_default();
            let id = cell(Some(self.id)).chars().filter(char::is_ascii_digit).collect();
            Participant { id, name: cell(name), group: cell(group) }
        };
        self.rows[1..].iter().map(participant).collect()
    }

    /// The filled worksheet as Moodle takes it, and what the teacher should know about it.
    pub fn fill(&self, class: &Class, path: &Path) -> Result<(String, Vec<Text>)> {
        let (maximum, comments) = (self.maximum_column(), self.comments_column());
        let pupils: Vec<_> =
            class.marks.iter().map(|it| owner::Pupil { id: &it.id, name: it.name.as_deref() }).collect();
        let participants = self.participants();
        let placings = owner::place(&participants, &pupils);
        let mut rows = self.rows.clone();
        let (mut notes, mut found, mut provisional) = (Vec::new(), HashSet::new(), Vec::new());
        for (at, (row, placing)) in rows[1..].iter_mut().zip(placings).enumerate() {
            let mark = match placing {
                Placing::Nobody => continue,
                Placing::Doubtful(pupils) => {
                    let ids: Vec<_> = pupils.iter().map(|at| class.marks[*at].label()).collect();
                    notes.push(t!("moodle-doubt", participant = participants[at].label(), ids = ids.join(", ")));
                    found.extend(pupils);
                    continue;
                }
                Placing::Pupil(pupil) => {
                    found.insert(pupil);
                    &class.marks[pupil]
                }
            };
            if !mark.counts() {
                continue;
            }
            row.resize(self.rows[0].len().max(row.len()), String::new());
            let line = self.rows_above + at + 2;
            let out_of = maximum.map_or(Ok(class.max.value()), |column| maximum_in(&row[column], path, line))?;
            // Moodle would publish any number as the pupil's grade.
            row[self.grade] = if mark.is_provisional() {
                provisional.push(mark);
                String::new()
            } else {
                self.lang.number(mark.total().value() * out_of / class.max.value())
            };
            if let Some(column) = comments {
                row[column] = comment::renewed(&row[column], mark, self.lang);
            }
        }
        if found.is_empty() {
            return Err(t!("moodle-no-match", path = path));
        }
        if !provisional.is_empty() {
            notes.push(t!("manual-moodle-blank", count = provisional.len(), questions = pending_among(&provisional)));
        }
        let left: Vec<_> = (0..pupils.len()).filter(|at| !found.contains(at)).map(|at| pupils[at].id).collect();
        notes.extend((!left.is_empty()).then(|| t!("moodle-left-out", ids = left.join(", "))));
        Ok((format!("\u{feff}{}", super::csv::write(rows)), notes))
    }
}

fn maximum_in(cell: &str, path: &Path, line: usize) -> Result<f64> {
    let number = cell.trim().replace(',', ".").parse().ok().filter(|it: &f64| it.is_finite() && *it > 0.0);
    number.ok_or_else(|| t!("moodle-maximum", path = path, line = line, value = cell.trim()))
}
