//! Gives marks back: one file per output format, and the output folder that holds them.

pub mod csv;
pub mod feedback;
pub mod folder;
pub mod gradescope;
mod highlight;
pub mod html;
pub mod json;
pub mod junit;
pub mod moodle;
pub mod overrides;
mod reasons;
pub mod table;
pub mod xlsx;

use serde::{Deserialize, Serialize};

pub use folder::STORE_FILE;

use crate::exam::Points;
use crate::intake::roster::Listed;
use crate::marking::{Mark, QuestionMark};
use crate::review::Reason;
use crate::runner::Protections;
use crate::text::{Lang, Text, t};

pub const FORMAT: i64 = 1;

/// A marked class. It has at least one pupil, and they are sorted by id.
#[derive(Serialize, Deserialize)]
pub struct Class {
    pub format: i64,
    pub title: Text,
    pub max: Points,
    pub marks: Vec<Mark>,
    pub absent: Vec<Listed>,
    pub same_text: Vec<Vec<String>>,
    pub protections: Protections,
    /// What the teacher is told once.
    pub notes: Vec<Text>,
}

#[derive(Serialize)]
pub struct CommonMistake<'a> {
    pub id: &'a str,
    pub title: &'a Text,
    pub count: usize,
}

impl Class {
    pub fn questions(&self) -> &[QuestionMark] {
        self.marks.first().map_or(&[], |mark| &mark.questions)
    }

    pub fn counted(&self) -> impl Iterator<Item = &Mark> {
        self.marks.iter().filter(|mark| mark.counts())
    }

    pub fn mean_and_median(&self) -> Option<(f64, f64)> {
        let mut totals: Vec<_> = self.counted().map(|mark| mark.total().value()).collect();
        totals.sort_by(f64::total_cmp);
        let median = (totals.get(totals.len() / 2)? + totals[(totals.len() - 1) / 2]) / 2.0;
        Some((totals.iter().sum::<f64>() / totals.len() as f64, median))
    }

    pub fn common_mistakes(&self) -> Vec<CommonMistake<'_>> {
        let mut found = indexmap::IndexMap::new();
        for it in self.marks.iter().flat_map(|mark| &mark.diagnoses) {
            found.entry(&it.id).or_insert(CommonMistake { id: &it.id, title: &it.title, count: 0 }).count += 1;
        }
        let mut found: Vec<_> = found.into_values().collect();
        found.sort_by_key(|it| (std::cmp::Reverse(it.count), it.id));
        found
    }
}

impl Mark {
    pub fn label(&self) -> String {
        self.name
            .as_ref()
            .filter(|name| **name != self.id)
            .map_or_else(|| self.id.clone(), |name| format!("{name} ({})", self.id))
    }

    /// The marker's own reasons, and overrides that were written for another version of the work.
    pub fn reasons(&self) -> Vec<Reason> {
        let stale = self.questions.iter().filter(|it| it.overridden.as_ref().is_some_and(|it| it.stale));
        self.review.iter().cloned().chain(stale.map(|it| Reason::StaleOverride { question: it.id.clone() })).collect()
    }

    pub fn reasons_to_review(&self) -> Vec<Text> {
        self.reasons().iter().map(reasons::sentence).collect()
    }

    pub fn override_notes(&self) -> Vec<Text> {
        self.questions
            .iter()
            .filter_map(|it| Some(t!("in-question", question = it.id, what = it.override_note()?)))
            .collect()
    }
}

impl QuestionMark {
    pub fn override_note(&self) -> Option<Text> {
        let changed = self.overridden.as_ref()?;
        let note = t!("overridden", from = self.computed(), to = changed.points);
        Some(Text::build(|lang| format!("{} {}", note.of(lang), changed.comment).trim().to_owned()))
    }
}

fn joined(texts: &[Text], lang: Lang) -> String {
    Text::join(texts, " | ").of(lang).to_owned()
}

/// Keeps a spreadsheet from taking a pupil's text for a formula.
fn inert(cell: &str) -> String {
    let cell = crate::text::printable(cell);
    if cell.trim_start().starts_with(['=', '+', '-', '@']) || cell.starts_with('\t') {
        format!("'{cell}")
    } else {
        cell
    }
}
