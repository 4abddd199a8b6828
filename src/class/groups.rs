//! Pupils who fail a question in the same way: with the same slip, or with the same wrong answers.

use std::cmp::Reverse;
use std::collections::HashMap;

use similar::{ChangeTag, TextDiff};

use super::marks::Class;
use crate::marking::{Mark, QuestionMark, Slip, SlipKind, Status};
use crate::review::{MarkingReason, Reason};
use crate::submission::short_hash;
use crate::text::Text;

/// It has two members or more, who have the same computed points on the question.
pub struct Group<'a> {
    pub id: String,
    /// The position of the question.
    pub question: usize,
    pub members: Vec<&'a Mark>,
}

impl Group<'_> {
    pub fn question_of<'m>(&self, mark: &'m Mark) -> &'m QuestionMark {
        &mark.questions[self.question]
    }

    /// The mistakes that were recognised in every member, or else the criteria that the first one loses.
    pub fn shared_faults(&self) -> Vec<Text> {
        let (example, question) = (self.members[0], self.question_of(self.members[0]));
        let is_shared = |id: &str| self.members.iter().all(|mark| mark.diagnoses.iter().any(|it| it.id == id));
        let mistakes = example.diagnoses.iter().filter(|it| it.question == question.id && is_shared(&it.id));
        let mistakes: Vec<_> = mistakes.map(|it| it.title.clone()).collect();
        let lost = question.criteria.iter().filter(|it| it.is_lost()).map(|it| it.title.clone());
        if mistakes.is_empty() { lost.collect() } else { mistakes }
    }
}

impl Class {
    /// Question by question, the largest first.
    pub fn groups(&self) -> Vec<Group<'_>> {
        (0..self.questions().len()).flat_map(|question| self.groups_on(question)).collect()
    }

    fn groups_on(&self, question: usize) -> Vec<Group<'_>> {
        let signs: Vec<_> = self.marks.iter().map(|mark| signs(mark, &mark.questions[question])).collect();
        let group = |rows: Vec<usize>| Group {
            id: short_hash(format!("{question} {:?}", signs[rows[0]])),
            question,
            members: rows.into_iter().map(|row| &self.marks[row]).collect(),
        };
        let mut groups: Vec<_> = linked(&signs).into_iter().filter(|rows| rows.len() > 1).map(group).collect();
        groups.sort_by_key(|it| Reverse(it.members.len()));
        groups
    }
}

/// What shows how a pupil fails a question. Pupils who share a sign are in one group.
fn signs(mark: &Mark, question: &QuestionMark) -> Vec<String> {
    if mark.status != Status::Marked || question.computed() == question.max() {
        return Vec::new();
    }
    let slips: Vec<_> = mark.slips.iter().filter(|it| it.question == question.id).collect();
    let mut edits: Vec<_> = slips.iter().map(|it| edit(it)).collect();
    edits.sort();
    // Slips say nothing of what the mended code still gets wrong.
    let is_explained = question.mended.as_ref().is_some_and(|it| it.lost.is_empty());
    let by_slips = (!slips.is_empty() && is_explained).then(|| format!("slips {edits:?}"));
    // All code that cannot run gives the same answers, whatever it says.
    let could_not_run = slips.iter().any(|it| it.kind == SlipKind::Pen) || is_unparsed(mark, question);
    let by_answers = question.behaviour.as_ref().filter(|_| !could_not_run).map(|it| format!("answers {it}"));
    by_slips.into_iter().chain(by_answers).map(|sign| format!("{} {sign}", question.computed().quarters())).collect()
}

/// A block that does not parse keeps at most its header, which is under a quarter of its question.
fn is_unparsed(mark: &Mark, question: &QuestionMark) -> bool {
    let has_error = mark.review.iter().any(|it| matches!(it, Reason::Marking(MarkingReason::SyntaxError { .. })));
    has_error && question.computed().quarters() * 4 <= question.max().quarters()
}

fn edit(slip: &Slip) -> String {
    let Some(fix) = &slip.fix else { return String::new() };
    format!("{} {}", <&str>::from(fix.genre), changed(&fix.before.concat(), &fix.after.concat()))
}

/// The characters that a fix takes out and puts in, so that `i < n` and `k<taille` may have the same slip.
fn changed(before: &str, after: &str) -> String {
    let [before, after] = [before, after].map(|line| line.split_whitespace().collect::<String>());
    let diff = TextDiff::from_chars(&before, &after);
    let changes = diff.iter_all_changes().filter(|it| it.tag() != ChangeTag::Equal);
    changes.map(|it| format!("{}{}", it.tag(), it.value())).collect()
}

/// The rows that share a sign, directly or through another row, in the order of the rows.
fn linked(signs: &[Vec<String>]) -> Vec<Vec<usize>> {
    let mut rows_of: HashMap<&str, Vec<usize>> = HashMap::new();
    for (row, own) in signs.iter().enumerate() {
        own.iter().for_each(|sign| rows_of.entry(sign).or_default().push(row));
    }
    let mut groups = Vec::new();
    for own in signs {
        let (mut rows, mut waiting) = (Vec::new(), Vec::from_iter(own));
        while let Some(sign) = waiting.pop() {
            for row in rows_of.remove(sign.as_str()).unwrap_or_default() {
                rows.push(row);
                waiting.extend(&signs[row]);
            }
        }
        rows.sort_unstable();
        rows.dedup();
        groups.extend((!rows.is_empty()).then_some(rows));
    }
    groups
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slip_is_the_same_whatever_the_names_and_the_spacing() {
        assert_eq!(changed("if i < n:", "if i <= n:"), changed("  if k<taille :", "  if k<=taille :"));
        assert_ne!(changed("if i < n:", "if i <= n:"), changed("if i < n:", "if i > n:"));
    }

    #[test]
    fn pupils_are_linked_by_any_sign_that_they_share() {
        let signs = ["a", "", "b", "c", "a b", "c"].map(|it| it.split_whitespace().map(String::from).collect());
        assert_eq!(linked(&signs), [vec![0, 2, 4], vec![3, 5]]);
    }
}
