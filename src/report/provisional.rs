//! Words what is left to mark by hand, so that no output passes a total off as final.

use indexmap::IndexSet;

use crate::class::Class;
use crate::exam::Points;
use crate::marking::{Mark, QuestionMark};
use crate::text::{Lang, Text, t};

/// Stands for points that nobody has given yet.
pub const BLANK: &str = "–";

impl QuestionMark {
    pub fn points_text(&self, lang: Lang) -> String {
        if self.is_pending() { BLANK.into() } else { self.points().text(lang) }
    }
}

impl Mark {
    /// Whether it has a total, to which the teacher has still to add.
    pub fn is_provisional(&self) -> bool {
        self.counts() && !self.pending().is_empty()
    }

    pub fn provisional_note(&self) -> Option<Text> {
        let left: Points = self.questions.iter().filter(|it| it.is_pending()).map(QuestionMark::max).sum();
        let ids = self.pending();
        self.is_provisional()
            .then(|| t!("manual-provisional", questions = ids.join(", "), points = left, count = ids.len()))
    }
}

impl Class {
    pub fn notes_to_show(&self) -> Vec<Text> {
        self.provisional_note().into_iter().chain(self.notes.iter().cloned()).collect()
    }

    pub fn provisional_note(&self) -> Option<Text> {
        let marks: Vec<_> = self.marks.iter().filter(|mark| mark.is_provisional()).collect();
        (!marks.is_empty())
            .then(|| t!("manual-class-provisional", count = marks.len(), questions = pending_among(&marks)))
    }
}

/// The questions that one of these pupils at least has no points for.
pub fn pending_among(marks: &[&Mark]) -> String {
    let ids: IndexSet<_> = marks.iter().flat_map(|mark| mark.pending()).collect();
    Vec::from_iter(ids).join(", ")
}
