//! The class list: it gives pupils their names, and shows who handed nothing in.

mod headers;
mod list;
mod matching;
#[cfg(test)]
mod tests;

use std::collections::{HashMap, HashSet};
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::person::Likeness;
use super::{natural, sheet, twins};
use crate::review::HandInReason;
use crate::submission::Submission;
use crate::text::{Result, folded, t};
use list::{Entry, Numbering};
use matching::{Claim, Finding, Index, Match};

#[derive(Clone, Serialize, Deserialize)]
pub struct Listed {
    pub id: String,
    pub name: Option<String>,
}

/// Names the submissions, flags those in doubt, and returns the absent.
pub fn apply(path: &Path, submissions: &mut [Submission]) -> Result<Vec<Listed>> {
    apply_bytes(path, &sheet::bytes_of(path)?, submissions)
}

/// As `apply`, for a file in memory, which `path` only names.
pub fn apply_bytes(path: &Path, bytes: &[u8], submissions: &mut [Submission]) -> Result<Vec<Listed>> {
    let claims: Vec<_> = submissions.iter().map(Claim::of).collect();
    let known: HashSet<_> = claims.iter().flat_map(|claim| claim.keys.clone()).filter(|key| !key.is_empty()).collect();
    let mut entries = Vec::new();
    for (at, rows) in sheet::parse(path, bytes)?.iter().enumerate() {
        add_sheet(&mut entries, list::entries(rows, at, &known));
    }
    let index = Index::of(&entries);
    let mut findings: Vec<_> = claims.iter().map(|claim| index.find(claim)).collect();
    drop_outdone_guesses(&mut findings);

    let sheets = sheets_of_the_class(&entries, &findings);
    if sheets.is_empty() {
        return Err(t!("roster-no-match", path = path));
    }
    let is_of_class = |entry: &&Entry| sheets.contains(&entry.sheet);
    let mut ids = HashSet::new();
    let mut numbered =
        entries.iter().filter(is_of_class).filter(|it| !it.id.is_empty() && it.numbering != Numbering::Lines);
    if let Some(twice) = numbered.find(|entry| !ids.insert((entry.sheet, &entry.id))) {
        return Err(t!("roster-twice", path = path, id = twice.id));
    }

    flag_shared_lines(submissions, &findings, &entries);
    for (submission, finding) in submissions.iter_mut().zip(&findings) {
        name(submission, finding, &entries);
    }
    let present: HashSet<_> = findings.iter().filter_map(Finding::line).collect();
    let absent = entries.iter().enumerate().filter(|(at, entry)| is_of_class(entry) && !present.contains(at));
    Ok(listed(absent.map(|(_, entry)| entry), submissions))
}

impl Finding {
    fn line(&self) -> Option<usize> {
        match self.found {
            Match::Sure(line) | Match::Near(line) | Match::ByLineNumber(line) => Some(line),
            Match::Several(_) | Match::Unlisted => None,
        }
    }
}

/// A pupil counts once when sheets repeat the class, for another term or in another language.
fn add_sheet(entries: &mut Vec<Entry>, mut sheet: Vec<Entry>) {
    let names: HashSet<_> = entries.iter().map(|entry| folded(&entry.name)).collect();
    let is_named_before = |entry: &Entry| !entry.name.is_empty() && names.contains(&folded(&entry.name));
    if sheet.iter().filter(|entry| is_named_before(entry)).count() * 2 > sheet.len() {
        sheet.retain(|entry| !is_named_before(entry) || (entry.numbering == Numbering::Ids && !entry.id.is_empty()));
    }
    let with_id = entries.iter().enumerate().filter(|(_, it)| it.numbering == Numbering::Ids && !it.id.is_empty());
    let by_id: HashMap<_, _> = with_id.map(|(at, entry)| (entry.id.clone(), at)).collect();
    for entry in sheet {
        match by_id.get(&entry.id).copied() {
            Some(at) if entries[at].name.is_empty() => entries[at] = entry,
            Some(at) if entries[at].person.likeness(&entry.person) != Likeness::Different => {}
            _ => entries.push(entry),
        }
    }
}

/// `Ali` is not Ali Ben Salah when `Ali Ben Salah` has handed in too, though it may be: it is flagged as unlisted.
fn drop_outdone_guesses(findings: &mut [Finding]) {
    let sure: HashSet<_> =
        findings.iter().filter(|it| matches!(it.found, Match::Sure(_))).filter_map(Finding::line).collect();
    for finding in findings {
        if matches!(finding.found, Match::Near(line) | Match::ByLineNumber(line) if sure.contains(&line)) {
            finding.found = Match::Unlisted;
        }
    }
}

/// The other sheets are other classes, whose pupils are not absent.
fn sheets_of_the_class(entries: &[Entry], findings: &[Finding]) -> HashSet<usize> {
    let (mut sure, mut doubtful) = (HashSet::new(), HashSet::new());
    for finding in findings {
        match &finding.found {
            Match::Sure(line) => sure.extend([entries[*line].sheet]),
            Match::Several(lines) => doubtful.extend(lines.iter().map(|line| entries[*line].sheet)),
            _ => doubtful.extend(finding.line().or(finding.contradicted).map(|line| entries[line].sheet)),
        }
    }
    if sure.is_empty() { doubtful } else { sure }
}

fn flag_shared_lines(submissions: &mut [Submission], findings: &[Finding], entries: &[Entry]) {
    for group in twins::sharing(findings.iter().map(Finding::line)) {
        for &at in &group {
            let name = findings[at].line().map(|line| entries[line].label()).unwrap_or_default();
            let others = twins::other_ids(submissions, &group, at);
            submissions[at].review.push(HandInReason::SamePupil { name, others });
        }
    }
}

impl Entry {
    fn label(&self) -> String {
        match (self.id.is_empty(), self.name.is_empty()) {
            (false, false) => format!("{} ({})", self.name, self.id),
            _ => format!("{}{}", self.name, self.id),
        }
    }
}

fn name(submission: &mut Submission, finding: &Finding, entries: &[Entry]) {
    const MAX_LISTED: usize = 5;
    if let Some(line) = finding.contradicted {
        submission.review.push(HandInReason::NameContradicted { listed: entries[line].label() });
    }
    submission.review.extend(match &finding.found {
        Match::Sure(_) => None,
        Match::Near(line) => Some(HandInReason::NameGuessed { listed: entries[*line].label() }),
        Match::ByLineNumber(line) => Some(HandInReason::NamedByLine { listed: entries[*line].label() }),
        Match::Several(lines) => {
            let labels: Vec<_> = lines.iter().take(MAX_LISTED).map(|line| entries[*line].label()).collect();
            Some(HandInReason::Namesakes { listed: labels.join(", ") })
        }
        Match::Unlisted => finding.contradicted.is_none().then_some(HandInReason::NotListed),
    });
    if let Some(name) = finding.line().map(|line| &entries[line].name).filter(|name| !name.is_empty()) {
        submission.name = Some(name.clone());
    }
}

/// The name stands for an id that is missing, or that is only a line's number and is already somebody's.
fn listed<'a>(absent: impl Iterator<Item = &'a Entry>, submissions: &[Submission]) -> Vec<Listed> {
    let mut taken: HashSet<_> = submissions.iter().map(|it| it.id.as_str()).collect();
    let mut listed = Vec::new();
    for entry in absent {
        let is_free = !entry.id.is_empty() && (taken.insert(&entry.id) || entry.name.is_empty());
        let id = if is_free { &entry.id } else { &entry.name }.clone();
        listed.push(Listed { id, name: Some(entry.name.clone()).filter(|name| !name.is_empty()) });
    }
    listed.sort_by_cached_key(|it| natural::key(&it.id));
    listed
}
