//! The pupil's program with some slips mended, and how it is then judged.

use std::collections::VecDeque;

use similar::{ChangeTag, TextDiff};

use crate::compare::clipped;
use crate::marking::bench::Bench;
use crate::marking::judge::{Assessment, assess};
use crate::marking::reading::Reading;
use crate::marking::slip::{Fix, Slip, SlipKind};
use crate::runner::editing::Edit;
use crate::text::Result;

/// A slip that moves or re-indents a block shows this many of its lines.
const MAX_DIFF_LINES: usize = 8;

#[derive(Clone)]
pub struct Version<'a> {
    pub bench: Bench<'a>,
    pub assessment: Assessment<'a>,
    /// Each with the position of the question that pays for it.
    pub slips: Vec<(usize, Slip)>,
    /// For each line of this version, its number in the program as handed in.
    origins: Vec<usize>,
}

impl<'a> Version<'a> {
    pub(super) fn handed_in(bench: &Bench<'a>, assessment: &Assessment<'a>) -> Self {
        let origins = (1..=bench.source.lines().count() + 1).collect();
        Self { bench: bench.clone(), assessment: assessment.clone(), slips: Vec::new(), origins }
    }

    pub fn reading(&self) -> Reading<'_, 'a> {
        Reading::new(&self.bench, &self.assessment.conventions)
    }

    pub fn count(&self, question: usize, kind: SlipKind) -> usize {
        self.slips.iter().filter(|(at, slip)| *at == question && slip.kind == kind).count()
    }

    /// Whether each line still has the number that the pupil knows it by.
    pub fn keeps_its_lines(&self) -> bool {
        self.origins.iter().zip(1..).all(|(origin, line)| *origin == line)
    }

    /// This version with `edits` made one after the other, and judged anew. `question` pays for them.
    pub(super) fn with(&self, edits: &[Edit], kind: SlipKind, question: usize) -> Result<Option<Self>> {
        if !self.bench.has_time_to_mend() {
            return Ok(None);
        }
        let (mut source, mut slips, mut origins) =
            (self.bench.source.clone(), self.slips.clone(), self.origins.clone());
        for edit in edits {
            let Some(edited) = edit.apply(&source) else { return Ok(None) };
            let line = origins.get(edit.line.saturating_sub(1)).copied().unwrap_or(edit.line);
            let fix;
            (fix, origins) = compare(&source, &edited, edit, &origins);
            let id = self.bench.paper.exam.questions[question].id.clone();
            slips.push((question, Slip { question: id, line, kind, fix: Some(fix) }));
            source = edited;
        }
        let bench = self.bench.with_source(source)?;
        let assessment = assess(&bench)?;
        Ok(Some(Self { bench, assessment, slips, origins }))
    }
}

/// The lines that an edit changes, and the origin of each line after it.
fn compare(before: &str, after: &str, edit: &Edit, origins: &[usize]) -> (Fix, Vec<usize>) {
    let (before, after): (Vec<_>, Vec<_>) = (before.lines().collect(), after.lines().collect());
    let mut fix = Fix { genre: edit.genre, before: Vec::new(), after: Vec::new() };
    let mut moved = Vec::new();
    // A new line takes the number of the line that it replaces, or else of the next one.
    let (mut next, mut replaced) = (0, VecDeque::new());
    for change in TextDiff::from_slices(&before, &after).iter_all_changes() {
        let origin = origins.get(next).or(origins.last()).copied().unwrap_or(1);
        match change.tag() {
            ChangeTag::Equal => {
                replaced.clear();
                moved.push(origin);
            }
            ChangeTag::Delete => {
                replaced.push_back(origin);
                fix.before.push(clipped(change.value()));
            }
            ChangeTag::Insert => {
                moved.push(replaced.pop_front().unwrap_or(origin));
                fix.after.push(clipped(change.value()));
            }
        }
        next += usize::from(change.tag() != ChangeTag::Insert);
    }
    moved.extend(origins.last());
    fix.before.truncate(MAX_DIFF_LINES);
    fix.after.truncate(MAX_DIFF_LINES);
    (fix, moved)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::runner::editing::Genre;

    #[test]
    fn lines_keep_the_numbers_that_the_pupil_knows() {
        let edit = Edit { start: 0, end: 0, text: String::new(), genre: Genre::Import, line: 1, odds: 1.0 };
        let (fix, origins) = compare("a\nb\nc\n", "new\na\nB\nc\n", &edit, &[1, 2, 3, 4]);
        assert_eq!((fix.before, fix.after), (vec!["b".to_owned()], vec!["new".to_owned(), "B".to_owned()]));
        assert_eq!(origins, [1, 1, 2, 3, 4]);
    }
}
