//! Chooses the program to mark among a hand-in's files, or says why there is none.

use std::cmp::Reverse;

use super::content::{Content, is_python};
use super::tree::File;
use super::{beside, role};
use crate::review::{HandInReason, Unreadable};
use crate::submission::{HandedFile, Program, Submission, UnkeptFile};

const MAX_FILES: usize = 1000;
const MAX_LISTED: usize = 5;

pub struct HandIn {
    pub id: String,
    pub name: Option<String>,
    pub from_platform: bool,
    pub place: String,
    /// Named by their path inside the hand-in.
    pub files: Vec<File>,
    /// Files of the class's folder that its program uses.
    pub shared: Vec<File>,
    pub named_by_teacher: bool,
    /// Its id, such as `Nouveau dossier`, is no pupil's.
    pub is_nameless: bool,
}

fn listed<'a>(paths: impl Iterator<Item = &'a str>) -> String {
    let mut shown: Vec<&str> = paths.take(MAX_LISTED + 1).collect();
    if shown.len() > MAX_LISTED {
        shown[MAX_LISTED] = "…";
    }
    shown.join(", ")
}

fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

pub fn submission(hand_in: HandIn, wanted: &str) -> Submission {
    let (chosen, review) = if hand_in.files.len() > MAX_FILES {
        (None, vec![HandInReason::Unreadable(Unreadable::TooMany { name: hand_in.id.clone(), limit: MAX_FILES })])
    } else {
        choose(&hand_in, wanted)
    };
    let HandIn { id, name, from_platform, place, files, shared, named_by_teacher, .. } = hand_in;
    let signature = if from_platform { String::new() } else { role::own_words(&id, wanted).join(" ") };
    let mut submission = Submission { id, name, from_platform, signature, place, review, ..Submission::default() };
    for (at, File { name: path, content, .. }) in files.into_iter().chain(shared).enumerate() {
        match content {
            Content::Program { source, bytes } if chosen == Some(at) => {
                let file = (!named_by_teacher).then(|| file_name(&path).to_owned());
                submission.program = Some(Program { path, file, source, bytes });
            }
            Content::Program { bytes, .. } | Content::Other(bytes) => {
                submission.others.push(HandedFile { path, bytes })
            }
            Content::Unkept { hash } | Content::Refused { hash, .. } => {
                submission.unkept.push(UnkeptFile { path, hash });
            }
        }
    }
    submission
}

struct Candidate<'a> {
    at: usize,
    path: &'a str,
    source: &'a str,
}

/// The place of the program among the files, and the doubts about it.
fn choose(hand_in: &HandIn, wanted: &str) -> (Option<usize>, Vec<HandInReason>) {
    let files = &hand_in.files;
    let candidate = |at: usize| Some(Candidate { at, path: &files[at].name, source: files[at].content.source()? });
    let mut programs: Vec<_> = (0..files.len()).filter_map(candidate).collect();
    // The rule that `docs/hand-ins.md` states.
    programs.sort_by_cached_key(|it| {
        Reverse((
            !it.source.trim().is_empty(),
            file_name(it.path).eq_ignore_ascii_case(wanted),
            is_python(it.path),
            it.path.rsplit('/').nth(1) == Some(&hand_in.id),
            Reverse(it.path.matches('/').count()),
            !is_module_of_another(it, files),
            it.source.len(),
        ))
    });
    let mut review = refusals(files);
    let Some((chosen, others)) = programs.split_first() else {
        if files.is_empty() {
            review.push(HandInReason::Empty);
        } else if review.is_empty() {
            review.push(HandInReason::NoProgram { files: listed(files.iter().map(|it| it.name.as_str())) });
        }
        return (None, review);
    };
    let folder = chosen.path.strip_suffix(file_name(chosen.path)).unwrap_or_default();
    let is_its_module = |other: &Candidate| {
        other.path.strip_prefix(folder).is_some_and(|path| is_python(path) && beside::uses(chosen.source, path))
    };
    let rivals: Vec<_> = others.iter().filter(|other| !is_its_module(other)).map(|other| other.path).collect();
    if !rivals.is_empty() {
        review
            .push(HandInReason::SeveralPrograms { chosen: chosen.path.to_owned(), others: listed(rivals.into_iter()) });
    }
    (Some(chosen.at), review)
}

fn is_module_of_another(program: &Candidate, files: &[File]) -> bool {
    const MAX_SEARCHED: usize = 20;
    let others = files.iter().filter(|file| file.name != program.path).filter_map(|file| file.content.source());
    others.take(MAX_SEARCHED).any(|source| beside::uses(source, file_name(program.path)))
}

fn refusals(files: &[File]) -> Vec<HandInReason> {
    let mut review = Vec::new();
    for file in files {
        let Content::Refused { why, .. } = &file.content else { continue };
        let reason = HandInReason::Unreadable(why.clone());
        if review.len() < MAX_LISTED && !review.contains(&reason) {
            review.push(reason);
        }
    }
    review
}
