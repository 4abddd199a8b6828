//! The class checks the exam: a case that most otherwise right pupils fail may lie outside the subject.
//! No mark depends on it.

use indexmap::IndexMap;

use super::mark::{Mark, QuestionMark, Status};
use crate::text::{Text, t};

/// Fewer pupils than this may share a mistake by chance.
const MIN_PUPILS: usize = 3;

/// A question to the teacher for each such set of cases.
pub fn doubtful_cases(marks: &[Mark]) -> Vec<Text> {
    let marked: Vec<_> = marks.iter().filter(|mark| mark.status == Status::Marked).collect();
    let count = marked.first().map_or(0, |mark| mark.questions.len());
    (0..count)
        .filter_map(|at| doubt(&marked.iter().filter_map(|mark| mark.questions.get(at)).collect::<Vec<_>>()))
        .collect()
}

/// Cases that fail together, such as all those with an empty list, count as one.
fn doubt(answers: &[&QuestionMark]) -> Option<Text> {
    let right = answers.iter().filter(|answer| answer.criteria.iter().all(|criterion| !criterion.is_lost())).count();
    let mut failing: IndexMap<&[String], usize> = IndexMap::new();
    for answer in answers.iter().filter(|answer| !answer.few_failed.is_empty()) {
        *failing.entry(&answer.few_failed).or_default() += 1;
    }
    let (cases, count) = failing.into_iter().max_by_key(|(_, count)| *count)?;
    (count >= MIN_PUPILS && count > right).then(|| {
        t!("note-doubtful-case", question = answers[0].id, cases = cases.join(", "), count = count, all = count + right)
    })
}
