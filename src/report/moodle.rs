//! Fills the grading worksheet that a teacher downloaded from a Moodle assignment.

use std::path::Path;

use super::{Class, inert};
use crate::intake::sheet;
use crate::marking::Mark;
use crate::text::{Lang, Result, Text, folded, t};

pub struct Worksheet {
    rows: sheet::Rows,
    header: usize,
    /// Moodle reads marks as the language of its headers writes them.
    lang: Lang,
    id: usize,
    grade: usize,
}

impl Worksheet {
    pub fn read(path: &Path) -> Result<Self> {
        let rows = sheet::read(path)?.into_iter().next().unwrap_or_default();
        let headers = [(Lang::En, "identifier", "grade"), (Lang::Fr, "identifiant", "note")];
        let found = rows.iter().enumerate().find_map(|(header, row)| {
            let column = |name: &str| row.iter().position(|cell| folded(cell) == name);
            headers.iter().find_map(|(lang, id, grade)| Some((header, *lang, column(id)?, column(grade)?)))
        });
        let (header, lang, id, grade) = found.ok_or_else(|| t!("moodle-headers", path = path))?;
        Ok(Self { rows, header, lang, id, grade })
    }

    /// The filled worksheet as Moodle takes it, and what the teacher should know about it.
    pub fn fill(&self, class: &Class, path: &Path) -> Result<(String, Option<Text>)> {
        let column = |test: &dyn Fn(&str) -> bool| self.rows[self.header].iter().position(|cell| test(&folded(cell)));
        let maximum = column(&|title| title == "maximumgrade" || title == "notemaximale");
        let comments =
            column(&|title| title.contains("comment") && (title.contains("feedback") || title.contains("retroaction")));
        if maximum.is_none() && column(&|title| title == "scale" || title == "bareme").is_some() {
            return Err(t!("moodle-scale", path = path));
        }
        let mut rows = self.rows[self.header..].to_vec();
        let width = rows[0].len();
        let mut placed = Vec::new();
        for (line, row) in (self.header + 1..).zip(&mut rows).skip(1) {
            let id: String =
                row.get(self.id).map(|cell| cell.chars().filter(char::is_ascii_digit).collect()).unwrap_or_default();
            let Some(mark) = class.marks.iter().find(|mark| mark.id == id) else { continue };
            placed.push(&mark.id);
            if !mark.counts() {
                continue;
            }
            row.resize(width.max(row.len()), String::new());
            let out_of = match maximum.map(|at| row[at].trim()) {
                None => class.max.value(),
                Some(cell) => {
                    let number = cell.replace(',', ".").parse().ok().filter(|it: &f64| it.is_finite() && *it > 0.0);
                    number.ok_or_else(|| t!("moodle-maximum", path = path, line = line, value = cell))?
                }
            };
            row[self.grade] = self.lang.number(mark.total().value() * out_of / class.max.value());
            if let Some(at) = comments {
                // What the teacher wrote stays. What an earlier marking wrote is replaced.
                let opening = format!("<p>{} ", class.questions().first().map_or("", |it| &it.id));
                let own = row[at].split(&opening).next().unwrap_or_default().to_owned();
                row[at] = own + &inert(&comment(mark, self.lang));
            }
        }
        if placed.is_empty() {
            return Err(t!("moodle-no-match", path = path));
        }
        let left: Vec<_> =
            class.marks.iter().filter(|mark| !placed.contains(&&mark.id)).map(|mark| mark.id.as_str()).collect();
        let note = (!left.is_empty()).then(|| t!("moodle-left-out", ids = left.join(", ")));
        Ok((format!("\u{feff}{}", super::csv::write(rows)), note))
    }
}

/// Moodle shows this column as HTML.
fn comment(mark: &Mark, lang: Lang) -> String {
    let points =
        mark.questions.iter().map(|it| format!("{} {}/{}", it.id, it.points().text(lang), it.max().text(lang)));
    let mistakes = mark.diagnoses.iter().map(|it| t!("in-question", question = it.question, what = it.explanation));
    let lines = mistakes.chain(mark.override_notes()).map(|text| text.of(lang).to_owned());
    let escaped =
        |line: String| format!("<p>{}</p>", line.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;"));
    [points.collect::<Vec<_>>().join(" · ")].into_iter().chain(lines).map(escaped).collect()
}
