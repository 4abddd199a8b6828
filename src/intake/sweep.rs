//! Sets aside what bareme or Python wrote among the pupils' work, and keeps whatever lies beside it.

use super::ignored::{self, Ignored, Why};
use super::tree::Folder;

/// The files that show a folder to be bareme's own, and what else it writes there.
struct Own {
    sign: &'static str,
    names: &'static [&'static str],
    reason: Why,
}

const OWN: [Own; 2] = [
    Own {
        sign: "marking.json",
        names: &[
            "marks.xlsx",
            "marks.csv",
            "results.json",
            "overrides.toml",
            "moodle.csv",
            "marking.waiting.json",
            "review.json",
            "report",
            "inputs",
            "earlier",
        ],
        reason: Why::Results,
    },
    Own { sign: "exam.toml", names: &["reference"], reason: Why::Exam },
];

pub fn sweep(folder: &mut Folder) {
    let mut kept = Vec::new();
    for mut inner in std::mem::take(&mut folder.folders) {
        let own = OWN.iter().find(|own| inner.files.iter().any(|file| file.name == own.sign));
        if let Some(own) = own {
            take_own_files(&mut inner, own);
        }
        if ignored::is_environment(&inner.name) {
            take_environment(&mut inner);
        }
        sweep(&mut inner);
        let reason = own.map(|own| own.reason).or(ignored::is_environment(&inner.name).then_some(Why::Tool));
        match reason {
            Some(reason) if !inner.has_programs() => folder.ignored.push(inner.left_aside(reason)),
            _ if holds_only_results(&inner) => folder.ignored.push(inner.left_aside(Why::Results)),
            _ => kept.push(inner),
        }
    }
    folder.folders = kept;
}

/// A folder such as `results/`, around `results/4SI1/marking.json`.
fn holds_only_results(folder: &Folder) -> bool {
    let is_empty = folder.files.is_empty() && folder.folders.is_empty();
    is_empty && folder.ignored.iter().any(|it| it.reason == Why::Results)
}

fn take_own_files(folder: &mut Folder, own: &Own) {
    let files = folder.files.extract_if(.., |file| file.name == own.sign || own.names.contains(&file.name.as_str()));
    folder.ignored.extend(files.map(|file| Ignored { path: file.origin, reason: own.reason }));
    let folders = folder.folders.extract_if(.., |inner| own.names.contains(&inner.name.as_str()));
    folder.ignored.extend(folders.map(|inner| inner.left_aside(own.reason)));
}

/// Leaves what a pupil may have saved in a virtual environment.
fn take_environment(folder: &mut Folder) {
    let files = folder.files.extract_if(.., |file| !ignored::is_pupil_s_in_environment(&file.name));
    folder.ignored.extend(files.map(|file| Ignored { path: file.origin, reason: Why::Tool }));
    // An old environment holds a copy of Python's library, where a pupil's file is alone.
    const MAX_PUPIL_S_PROGRAMS: usize = 10;
    folder.folders.iter_mut().for_each(take_environment);
    let is_python_s = |inner: &mut Folder| !inner.has_programs() || inner.programs().count() > MAX_PUPIL_S_PROGRAMS;
    folder.ignored.extend(folder.folders.extract_if(.., is_python_s).map(|inner| inner.left_aside(Why::Tool)));
}
