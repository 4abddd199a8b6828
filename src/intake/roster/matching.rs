//! Finds a hand-in's line in the class list. A number never overrules a name.

use std::collections::HashMap;

use super::list::{Entry, Numbering, key};
use crate::intake::natural::{is_digits, runs};
use crate::intake::person::{Likeness, Name};
use crate::intake::role::is_candidate_number;
use crate::intake::twins::without_copy_number;
use crate::submission::Submission;

/// What a hand-in says of its author.
pub struct Claim {
    id: String,
    /// The whole id, and a candidate's number inside it.
    pub keys: Vec<String>,
    /// The `07` of `07-Ali`, which may be a machine's.
    rank: Option<String>,
    from_platform: bool,
    /// Every way to read its name.
    names: Vec<Name>,
    /// Whether it has a name apart from its id. `ab12` has none.
    is_named: bool,
}

pub enum Match {
    Sure(usize),
    /// By a part of the name, or a near spelling.
    Near(usize),
    ByLineNumber(usize),
    Several(Vec<usize>),
    Unlisted,
}

pub struct Finding {
    pub found: Match,
    /// The line that bears the hand-in's id, under a name that the hand-in contradicts.
    pub contradicted: Option<usize>,
}

impl Claim {
    pub fn of(submission: &Submission) -> Self {
        let id = without_copy_number(&submission.id);
        let words = runs(id);
        let inner_numbers = words.iter().filter(|word| words.len() > 1 && is_candidate_number(word));
        let spellings = submission.name.as_deref().map_or(vec![&submission.signature, id], |name| vec![name]);
        Self {
            id: id.to_owned(),
            keys: [key(id)].into_iter().chain(inner_numbers.map(|number| key(number))).collect(),
            rank: words.first().filter(|first| words.len() > 1 && is_digits(first)).map(|first| key(first)),
            from_platform: submission.from_platform,
            names: spellings.into_iter().map(Name::of).collect(),
            is_named: submission.name.is_some() || !submission.signature.is_empty(),
        }
    }

    fn likeness(&self, entry: &Entry) -> Likeness {
        self.names.iter().map(|name| name.likeness(&entry.person)).max().unwrap_or(Likeness::Unknown)
    }

    fn contradicts(&self, entry: &Entry) -> bool {
        // When the list gives the whole of `ab12` as an id, `ab` is no name.
        let is_whole_id = !self.from_platform && entry.key == self.keys[0];
        self.is_named && !is_whole_id && self.likeness(entry) == Likeness::Different
    }
}

pub struct Index<'a> {
    entries: &'a [Entry],
    by_key: HashMap<&'a str, Vec<usize>>,
}

impl<'a> Index<'a> {
    pub fn of(entries: &'a [Entry]) -> Self {
        let mut by_key = HashMap::<_, Vec<_>>::new();
        for (at, entry) in entries.iter().enumerate().filter(|(_, entry)| !entry.key.is_empty()) {
            by_key.entry(entry.key.as_str()).or_default().push(at);
        }
        Self { entries, by_key }
    }

    fn bearing(&self, key: &str) -> Vec<usize> {
        self.by_key.get(key).cloned().unwrap_or_default()
    }

    pub fn find(&self, claim: &Claim) -> Finding {
        let mut lines: Vec<_> = claim.keys.iter().flat_map(|key| self.bearing(key)).collect();
        lines.retain(|at| !claim.from_platform || self.entries[*at].numbering == Numbering::Ids);
        // `ab12` and `AB12` may be two pupils.
        narrow(&mut lines, |at| self.entries[at].id == claim.id);
        narrow(&mut lines, |at| self.entries[at].numbering != Numbering::Lines);
        let (contradicted, lines): (Vec<_>, Vec<_>) =
            lines.into_iter().partition(|at| claim.contradicts(&self.entries[*at]));
        let found = match lines[..] {
            [] => self.by_name(claim),
            [line] if self.entries[line].numbering == Numbering::Lines => Match::ByLineNumber(line),
            [line] => Match::Sure(line),
            _ => Match::Several(lines.clone()),
        };
        // A platform's number can equal a school's by chance, and the name then settles it.
        let is_settled = !lines.is_empty() || (claim.from_platform && matches!(found, Match::Sure(_)));
        Finding { found, contradicted: contradicted.first().copied().filter(|_| !is_settled) }
    }

    fn by_name(&self, claim: &Claim) -> Match {
        let likenesses: Vec<_> = self.entries.iter().map(|entry| claim.likeness(entry)).collect();
        let best = likenesses.iter().copied().max().unwrap_or(Likeness::Unknown);
        let at_rank = claim.rank.as_ref().map(|rank| self.bearing(rank)).unwrap_or_default();
        if best < Likeness::Near {
            // `07-Ali` cannot be compared with a list in Arabic.
            return match at_rank[..] {
                [line] if likenesses[line] == Likeness::Unknown => Match::ByLineNumber(line),
                _ => Match::Unlisted,
            };
        }
        let lines: Vec<_> = (0..likenesses.len()).filter(|at| likenesses[*at] == best).collect();
        match lines[..] {
            [line] if best == Likeness::Same || at_rank.contains(&line) => Match::Sure(line),
            [line] => Match::Near(line),
            _ => Match::Several(lines),
        }
    }
}

/// Keeps the lines that pass, if any does.
fn narrow(lines: &mut Vec<usize>, passes: impl Fn(usize) -> bool) {
    if lines.iter().any(|at| passes(*at)) {
        lines.retain(|at| passes(*at));
    }
}
