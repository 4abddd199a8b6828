//! Turns folders, files and archives into submissions. Everything is read into memory: nothing
//! is unpacked to disk, and no hand-in is written to.
//!
//! `gather` builds a tree, `sweep` and `platform` tidy it, `layout` cuts it into hand-ins as `reading`
//! advises, and `choice` picks each one's program. Every file ends in a submission, or in `ignored`.

mod archive;
mod beside;
mod choice;
mod code_page;
mod content;
mod gather;
mod ignored;
mod layout;
mod loose;
pub mod natural;
mod outline;
pub mod person;
mod platform;
mod reading;
mod role;
pub mod roster;
pub mod sheet;
mod sweep;
#[cfg(test)]
mod tests;
mod tree;
mod twins;

use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};

pub use content::explain;
pub use ignored::Ignored;
pub use layout::{Doubt, Layout, Options};
pub use twins::without_copy_number;

use crate::files;
use crate::review::HandInReason;
use crate::submission::{HandedFile, Submission};
use crate::text::{Result, Text, t};
use gather::Gatherer;
use tree::Folder;

const DOUBTS_TOLD: usize = 3;

#[derive(Default)]
pub struct Intake {
    /// In the natural order of their ids.
    pub submissions: Vec<Submission>,
    pub ignored: Vec<Ignored>,
    pub doubts: Vec<Doubt>,
    /// What the teacher should be told once, the doubts and what matters of the ignored included.
    pub notes: Vec<Text>,
}

/// One program, as a pupil tests it.
pub fn from_program(id: &str, file: &str, bytes: &[u8]) -> Result<Submission> {
    let source = content::source_of(file, bytes).map_err(|why| explain(&why))?;
    Ok(Submission::of(id, file, source))
}

/// One program, with the files that it needs from its folder.
pub fn from_program_file(path: &Path) -> Result<Submission> {
    let file = path.file_name().unwrap_or_default().to_string_lossy();
    let submission = from_program(&gather::parent_name(path), &file, &files::read(path, 1)?)?;
    Ok(Submission { others: beside::files(path, submission.source()), ..submission })
}

/// The same, with more programs of that folder and what they need.
pub fn from_program_files(path: &Path, more: &[PathBuf]) -> Result<Submission> {
    let mut submission = from_program_file(path)?;
    for path in more {
        let Submission { program, others, .. } = from_program_file(path)?;
        for file in program.map(|it| HandedFile { path: it.path, bytes: it.bytes }).into_iter().chain(others) {
            if submission.others.iter().all(|known| known.path != file.path) {
                submission.others.push(file);
            }
        }
    }
    Ok(submission)
}

/// `wanted` is the file name that the exam asks for.
pub fn from_paths(paths: &[PathBuf], wanted: &str) -> Result<Intake> {
    Options::default().read_paths(paths, wanted)
}

/// An exam's samples, among which one named `solution` counts like any other.
pub fn from_samples(folder: PathBuf, wanted: &str) -> Result<Intake> {
    let paths = [folder];
    let intake = from_paths(&paths, wanted)?;
    let Some(solution) = intake.ignored.iter().find(|it| it.reason == ignored::Why::Solution) else {
        return Ok(intake);
    };
    let depth = solution.path.trim_end_matches('/').matches('/').count();
    Options { layout: Layout::Auto, depth: Some(depth) }.read_paths(&paths, wanted)
}

/// Files that are already in memory, each with its path inside the drop.
pub fn from_files(name: &str, uploaded: &[(String, impl AsRef<[u8]>)], wanted: &str) -> Result<Intake> {
    Options::default().read_files(name, uploaded, wanted)
}

impl Options {
    pub fn read_paths(self, paths: &[PathBuf], wanted: &str) -> Result<Intake> {
        let mut gatherer = Gatherer::default();
        for path in paths {
            gatherer.add_path(path, wanted)?;
        }
        let places: Vec<_> = paths.iter().map(|path| path.display().to_string()).collect();
        self.read(gatherer.top, wanted, &places.join(", "))
    }

    /// A path that ends with `/` is an empty folder. `name` stands for the drop in errors.
    pub fn read_files(self, name: &str, uploaded: &[(String, impl AsRef<[u8]>)], wanted: &str) -> Result<Intake> {
        let mut gatherer = Gatherer::default();
        gatherer.add_uploads(uploaded)?;
        self.read(gatherer.top, wanted, name)
    }

    fn read(self, top: Folder, wanted: &str, place: &str) -> Result<Intake> {
        let intake = self.sort(top, wanted);
        if intake.submissions.iter().all(|it| it.program.is_none() && it.others.is_empty() && it.unkept.is_empty()) {
            let error = t!("no-submission", path = place, file = wanted);
            return Err(Text::join(&[vec![error], intake.notes].concat(), "\n"));
        }
        Ok(intake)
    }

    fn sort(self, mut top: Folder, wanted: &str) -> Intake {
        top.sort();
        sweep::sweep(&mut top);
        platform::gather(&mut top, wanted);
        let mut ignored = top.take_ignored();
        let cut = layout::cut(top, wanted, self);
        ignored.extend(cut.ignored);
        ignored.sort_by_cached_key(|it| natural::key(&it.path));
        ignored.dedup();

        let is_class = cut.hand_ins.len() > 1;
        let mut submissions = Vec::new();
        for hand_in in cut.hand_ins {
            let flag =
                (is_class && hand_in.is_nameless).then(|| HandInReason::Nameless { path: hand_in.place.clone() });
            let mut submission = choice::submission(hand_in, wanted);
            submission.review.extend(flag);
            submissions.push(submission);
        }
        twins::flag(&mut submissions);
        submissions.sort_by_cached_key(|it| natural::key(&it.id));

        let mut intake = Intake::of(submissions, ignored);
        intake.notes.splice(..0, cut.doubts.iter().take(DOUBTS_TOLD).map(Doubt::text));
        Intake { doubts: cut.doubts, ..intake }
    }
}

impl Intake {
    /// For hand-ins whose layout is no longer in doubt.
    pub fn of(submissions: Vec<Submission>, ignored: Vec<Ignored>) -> Self {
        let mut notes = ignored::notes(&ignored);
        if submissions.iter().any(|it| it.program.as_ref().is_some_and(|program| program.file.is_none())) {
            notes.push(t!("note-names-not-judged"));
        }
        Self { submissions, ignored, doubts: Vec::new(), notes }
    }
}

/// The groups of pupils whose programs have the same text, spacing aside.
pub fn same_text(submissions: &[Submission]) -> Vec<Vec<String>> {
    let digests = submissions.iter().map(|submission| {
        let text: String = submission.source().split_whitespace().collect();
        (!text.is_empty()).then(|| Sha256::digest(text))
    });
    let ids = |group: Vec<usize>| group.into_iter().map(|at| submissions[at].id.clone()).collect();
    twins::sharing(digests).into_iter().map(ids).collect()
}
