//! Chooses the program to mark among a hand-in's files, or says why there is none.

use std::cmp::Reverse;

use super::layout::HandIn;
use super::tree::{Content, is_python};
use crate::review::HandInReason;
use crate::submission::{Program, Submission};
use crate::text::t;

const MAX_FILES: usize = 1000;
const MAX_LISTED: usize = 5;

fn listed<'a>(paths: impl Iterator<Item = &'a String>) -> String {
    let mut shown: Vec<&str> = paths.take(MAX_LISTED + 1).map(String::as_str).collect();
    if shown.len() > MAX_LISTED {
        shown[MAX_LISTED] = "…";
    }
    shown.join(", ")
}

fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

pub fn submission(hand_in: HandIn, wanted: &str) -> Submission {
    let HandIn { id, name, files, named_by_teacher } = hand_in;
    if files.len() > MAX_FILES {
        let review = vec![HandInReason::Unreadable { why: t!("intake-too-many", name = id, limit = MAX_FILES) }];
        return Submission { id, name, review, ..Submission::default() };
    }
    let mut review = Vec::new();
    let mut programs = Vec::new();
    for (path, content) in &files {
        match content {
            Content::Program(source, _) => programs.push((path, source)),
            Content::Refused(why) => {
                let reason = HandInReason::Unreadable { why: why.clone() };
                if review.len() < MAX_LISTED && !review.contains(&reason) {
                    review.push(reason);
                }
            }
            _ => {}
        }
    }
    // The rule that `docs/hand-ins.md` states.
    programs.sort_by_key(|(path, source)| {
        let has_the_name = file_name(path).eq_ignore_ascii_case(wanted);
        let is_in_own_folder = path.rsplit('/').nth(1) == Some(&id);
        Reverse((
            !source.trim().is_empty(),
            has_the_name,
            is_python(path),
            is_in_own_folder,
            Reverse(path.matches('/').count()),
            source.len(),
        ))
    });
    match &programs[..] {
        [] if files.is_empty() => review.push(HandInReason::Empty),
        [] if review.is_empty() => review.push(HandInReason::NoProgram { files: listed(files.iter().map(|it| &it.0)) }),
        [(chosen, _), others @ ..] if !others.is_empty() => {
            review.push(HandInReason::SeveralPrograms {
                chosen: (*chosen).clone(),
                others: listed(others.iter().map(|it| it.0)),
            });
        }
        _ => {}
    }
    let mut others = Vec::new();
    for (path, content) in &files {
        if let Content::Program(_, bytes) | Content::Other(Some(bytes)) = content {
            others.push(crate::submission::HandedFile { path: path.clone(), bytes: bytes.clone() });
        }
    }
    let program = programs.first().map(|(path, source)| Program {
        path: (*path).clone(),
        file: (!named_by_teacher).then(|| file_name(path).to_owned()),
        source: (*source).clone(),
        bytes: others.iter().find(|it| it.path == **path).map(|it| it.bytes.clone()).unwrap_or_default(),
    });
    others.retain(|it| program.as_ref().is_none_or(|program| program.path != it.path));
    Submission { id, name, program, others, review, ..Submission::default() }
}
