//! Finds hand-ins that may be one pupil's, and keeps their ids apart.

use std::collections::HashSet;

use indexmap::IndexMap;

use super::natural::{is_digits, runs};
use crate::review::HandInReason;
use crate::submission::Submission;

/// What a system or a pupil adds to the name of a second copy.
const COPY_WORDS: [&str; 7] = ["copie", "copy", "bis", "final", "old", "new", "corrige"];

/// The places of the submissions that share a key, for each key that several have.
pub fn sharing<K: std::hash::Hash + Eq>(keys: impl IntoIterator<Item = Option<K>>) -> Vec<Vec<usize>> {
    let mut by_key = IndexMap::<K, Vec<usize>>::new();
    for (at, key) in keys.into_iter().enumerate() {
        if let Some(key) = key {
            by_key.entry(key).or_default().push(at);
        }
    }
    by_key.into_values().filter(|group| group.len() > 1).collect()
}

/// The ids of a group, but for the one at `own`.
pub fn other_ids(submissions: &[Submission], group: &[usize], own: usize) -> String {
    const MAX_LISTED: usize = 5;
    let others = group.iter().filter(|at| **at != own).take(MAX_LISTED);
    others.map(|at| submissions[*at].id.as_str()).collect::<Vec<_>>().join(", ")
}

pub fn flag(submissions: &mut [Submission]) {
    let alike = sharing(submissions.iter().map(|it| likeness(&it.id)));
    let namesakes = sharing(submissions.iter().map(|it| likeness(it.name.as_ref()?)));
    let same = sharing(submissions.iter().map(|it| Some(it.id.clone())));
    let ids: Vec<_> = submissions.iter().map(|it| it.id.clone()).collect();
    number_apart(submissions, &same);

    let mut flagged = HashSet::new();
    for group in alike.iter().chain(&namesakes).filter(|group| group.iter().any(|at| ids[*at] != ids[group[0]])) {
        for &at in group.iter().filter(|at| flagged.insert(**at)) {
            let others = other_ids(submissions, group, at);
            submissions[at].review.push(HandInReason::AlikeNames { others });
        }
    }
}

/// The second `104201` becomes `104201 (2)`.
fn number_apart(submissions: &mut [Submission], same: &[Vec<usize>]) {
    let mut taken: HashSet<_> = submissions.iter().map(|it| it.id.clone()).collect();
    for group in same {
        let id = submissions[group[0]].id.clone();
        let mut free = (2..).map(|n| format!("{id} ({n})")).filter(|it| taken.insert(it.clone()));
        for &at in group {
            submissions[at].review.push(HandInReason::SameId { id: id.clone(), count: group.len() });
            if at != group[0] {
                submissions[at].id = free.next().unwrap_or_default();
            }
        }
    }
}

/// `104201`, from `104201 (2)`.
pub fn without_copy_number(id: &str) -> &str {
    let copy = id.strip_suffix(')').and_then(|rest| rest.rsplit_once('('));
    copy.filter(|(_, number)| is_digits(number)).map_or(id, |(id, _)| id.trim_end())
}

/// The same for `ab12` and `AB12`, `007` and `7`, `Ali Ben` and `ben_ali`, `Ali` and `Ali - Copie`.
fn likeness(name: &str) -> Option<(Vec<String>, Vec<String>)> {
    let (numbers, mut words): (Vec<_>, Vec<_>) =
        runs(without_copy_number(name)).into_iter().partition(|it| is_digits(it));
    words.retain(|word| !COPY_WORDS.contains(&word.as_str()));
    words.sort();
    let numbers: Vec<_> = numbers.iter().map(|it| it.trim_start_matches('0').to_owned()).collect();
    (!words.is_empty() || !numbers.is_empty()).then_some((words, numbers))
}
