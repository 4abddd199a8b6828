//! Renders marks: one file per output format. Nothing here touches the results folder.

pub mod csv;
pub mod explain;
pub mod feedback;
pub mod gradescope;
mod highlight;
pub mod html;
pub mod json;
pub mod junit;
pub mod moodle;
mod provisional;
pub mod reasons;
mod slips;
pub mod table;
pub mod xlsx;

use crate::class::Class;
use crate::marking::{Mark, QuestionMark};
use crate::text::{Lang, Text, t};

impl Mark {
    pub fn label(&self) -> String {
        self.name
            .as_ref()
            .filter(|name| **name != self.id)
            .map_or_else(|| self.id.clone(), |name| format!("{name} ({})", self.id))
    }

    /// The `status` of the JSON and the CSV. Work that the teacher marked by hand is marked.
    fn standing(&self) -> &'static str {
        match self.counts() {
            true if self.is_provisional() => "provisional",
            true => "marked",
            false => "unmarked",
        }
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
        let note = match self.manual {
            true => t!("manual-given"),
            false => t!("overridden", from = self.computed(), to = changed.points),
        };
        Some(Text::build(|lang| format!("{} {}", note.of(lang), changed.comment).trim().to_owned()))
    }
}

fn joined(texts: &[Text], lang: Lang) -> String {
    Text::join(texts, " | ").of(lang).to_owned()
}

/// Keeps a spreadsheet from taking a pupil's text for a formula.
pub fn inert(cell: &str) -> String {
    let cell = crate::text::printable(cell);
    if cell.trim_start().starts_with(['=', '+', '-', '@']) || cell.starts_with('\t') {
        format!("'{cell}")
    } else {
        cell
    }
}
