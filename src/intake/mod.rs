//! Turns folders, files and archives into submissions. Everything is read into memory: nothing
//! is unpacked to disk, and no hand-in is written to.

mod archive;
mod beside;
mod choice;
mod content;
mod layout;
pub mod natural;
pub mod roster;
pub mod sheet;
mod tree;

use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};

use crate::files;
use crate::review::HandInReason;
use crate::submission::Submission;
use crate::text::{Result, Text, t};
use tree::Tree;

/// Sorted by id, with what the teacher should be told once.
pub struct Intake {
    pub submissions: Vec<Submission>,
    pub notes: Vec<Text>,
}

/// One program, as a pupil tests it.
pub fn from_program(id: &str, file: &str, bytes: &[u8]) -> Result<Submission> {
    let source = content::source_of(file, bytes).map_err(|why| content::explain(&why))?;
    Ok(Submission::of(id, file, source))
}

/// One program, with the files that it needs from its folder.
pub fn from_program_file(path: &Path) -> Result<Submission> {
    let file = path.file_name().unwrap_or_default().to_string_lossy();
    let submission = from_program(&tree::parent_name(path), &file, &files::read(path, 1)?)?;
    Ok(Submission { others: beside::files(path, submission.source()), ..submission })
}

/// `wanted` is the file name that the exam asks for.
pub fn from_paths(paths: &[PathBuf], wanted: &str) -> Result<Intake> {
    let mut tree = Tree::default();
    for path in paths {
        tree.add_path(path, wanted)?;
    }
    let places: Vec<_> = paths.iter().map(|path| path.display().to_string()).collect();
    finish(tree, wanted, &places.join(", "))
}

/// Files that are already in memory, each with its path inside the drop.
pub fn from_files(name: &str, uploaded: &[(String, impl AsRef<[u8]>)], wanted: &str) -> Result<Intake> {
    let mut tree = Tree::default();
    tree.add_uploads(uploaded)?;
    finish(tree, wanted, name)
}

fn finish(tree: Tree, wanted: &str, place: &str) -> Result<Intake> {
    let (hand_ins, mut notes) = layout::hand_ins(tree.root(), wanted);
    if hand_ins.iter().all(|hand_in| hand_in.files.is_empty()) {
        return Err(t!("no-submission", path = place, file = wanted));
    }
    let mut submissions: Vec<_> = hand_ins.into_iter().map(|hand_in| choice::submission(hand_in, wanted)).collect();
    submissions.sort_by(|a, b| a.id.cmp(&b.id));
    for twins in submissions.chunk_by_mut(|a, b| a.id == b.id).filter(|twins| twins.len() > 1) {
        let flag = HandInReason::SameId { id: twins[0].id.clone(), count: twins.len() };
        for (n, twin) in (1..).zip(twins) {
            twin.review.push(flag.clone());
            if n > 1 {
                twin.id = format!("{} ({n})", twin.id);
            }
        }
    }
    submissions.sort_by(|a, b| a.id.cmp(&b.id));
    if submissions.iter().any(|it| it.program.as_ref().is_some_and(|program| program.file.is_none())) {
        notes.push(t!("note-names-not-judged"));
    }
    Ok(Intake { submissions, notes })
}

/// The groups of pupils whose programs have the same text, spacing aside.
pub fn same_text(submissions: &[Submission]) -> Vec<Vec<String>> {
    let mut by_text = indexmap::IndexMap::<_, Vec<String>>::new();
    for submission in submissions {
        let text: String = submission.source().split_whitespace().collect();
        if !text.is_empty() {
            by_text.entry(Sha256::digest(text)).or_default().push(submission.id.clone());
        }
    }
    by_text.into_values().filter(|group| group.len() > 1).collect()
}
