//! Orders edits from the likeliest: by their kind, and by which lines the failing and the passing cases run.

use crate::runner::editing::{Edit, Genre};

/// What the odds of an edit keep on a line that no failing case points at.
const UNSUSPECTED: f64 = 0.3;

/// The lines that some cases reach.
pub struct Coverage<'c> {
    pub failing: &'c [Vec<usize>],
    pub passing: &'c [Vec<usize>],
}

impl Coverage<'_> {
    /// Ochiai's measure: 1 for a line that all the failing cases run, and no other.
    fn suspicion(&self, line: usize) -> f64 {
        let runs = |cases: &[Vec<usize>]| cases.iter().filter(|lines| lines.contains(&line)).count() as f64;
        let (failing, passing) = (runs(self.failing), runs(self.passing));
        if failing == 0.0 { 0.0 } else { failing / (self.failing.len() as f64 * (failing + passing)).sqrt() }
    }

    /// An edit inside a line that no failing case runs changes nothing for them, and is left out.
    pub fn ranked(&self, mut edits: Vec<Edit>) -> Vec<Edit> {
        let moves_lines = |edit: &Edit| matches!(edit.genre, Genre::Depth | Genre::Return | Genre::Empty);
        edits.retain(|edit| self.failing.is_empty() || moves_lines(edit) || self.suspicion(edit.line) > 0.0);
        for edit in &mut edits {
            edit.odds *= UNSUSPECTED + (1.0 - UNSUSPECTED) * self.suspicion(edit.line);
        }
        edits.sort_by(|a, b| b.odds.total_cmp(&a.odds));
        edits
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_that_only_failing_cases_run_come_first() {
        let edit = |line, genre| Edit { start: 0, end: 0, text: String::new(), genre, line, odds: 0.5 };
        let edits = vec![edit(1, Genre::Bound), edit(2, Genre::Bound), edit(3, Genre::Bound), edit(2, Genre::Depth)];
        let coverage = Coverage { failing: &[vec![1, 3]], passing: &[vec![1, 2]] };
        let ranked: Vec<_> = coverage.ranked(edits).iter().map(|edit| (edit.line, edit.genre)).collect();
        assert_eq!(ranked, [(3, Genre::Bound), (1, Genre::Bound), (2, Genre::Depth)]);
    }
}
