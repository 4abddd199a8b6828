//! A drop on the list of classes or on a class: a results folder, a roster or a worksheet, or hand-ins.

use std::path::Path;
use std::sync::Arc;

use serde::Serialize;
use serde_json::{Value, json};

use super::pages;
use super::proposal::{Choice, Proposal};
use super::shelf::{self, exam_id};
use super::visit::Visit;
use super::work::{Upload, name_of_upload};
use crate::intake::{Intake, Options};
use crate::report::reasons;
use crate::results::{Dropped, Summary};
use crate::review::Reason;
use crate::submission::Submission;
use crate::text::{Result, t};

const LIST_ENDINGS: [&str; 6] = ["csv", "tsv", "xlsx", "xlsm", "xls", "ods"];
const USUAL_DEPTH: usize = 4;
const DOUBTS_SHOWN: usize = 3;
const IGNORED_SHOWN: usize = 200;

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// The key of the class to go to.
    Class(String),
    /// The form to show.
    Proposal(String),
}

pub fn receive(visit: &Visit, files: &Upload, choice: Choice) -> Result<Outcome> {
    if let Some(results) = Dropped::among(files) {
        return reopen(visit, &results, &name_of_upload(files)).map(Outcome::Class);
    }
    if !files.is_empty() && files.iter().all(|(path, _)| is_list(path)) {
        return take_lists(visit, files).map(Outcome::Class);
    }
    let proposal = Proposal::of(&visit.desk, shown(visit)?, files, choice)?;
    Ok(Outcome::Proposal(pages::fragment(visit, "proposal", form(visit, &proposal)).0))
}

pub fn accept(visit: &Visit, files: &Upload, choice: Choice) -> Result<()> {
    Proposal::of(&visit.desk, shown(visit)?, files, choice)?.job(&visit.desk)?.start(&visit.desk, visit.lang)
}

fn shown(visit: &Visit) -> Result<Option<Arc<Summary>>> {
    let Some(key) = &visit.key else { return Ok(None) };
    let folder = visit.desk.state().classes.current(Some(key))?.folder.clone();
    visit.desk.class_at(&folder.path).map(Some)
}

/// A browser does not say where a folder is. One that the desk does not know is copied beside its own.
fn reopen(visit: &Visit, results: &Dropped, name: &str) -> Result<String> {
    if let Some(known) = visit.desk.classes().iter().find(|it| results.is_in(&it.folder)) {
        return visit.desk.open(&known.folder.path, Vec::new());
    }
    let folder = shelf::free_place_for(name);
    results.copy_to(&folder)?;
    visit.desk.open(&folder.path, vec![t!("drop-results-copied", path = folder.path)])
}

/// A list is a file of its own, where a folder of spreadsheets is somebody's work.
fn is_list(path: &str) -> bool {
    let ending = Path::new(path).extension().unwrap_or_default();
    !path.trim_start_matches('/').contains('/') && LIST_ENDINGS.iter().any(|it| ending.eq_ignore_ascii_case(it))
}

fn take_lists(visit: &Visit, files: &Upload) -> Result<String> {
    let class = shown(visit)?.ok_or_else(|| t!("drop-list-needs-class"))?;
    let lists = files.iter().map(|(path, bytes)| (Path::new(path.trim_start_matches('/')), &bytes[..]));
    let notes = class.folder.take_lists(class.outline.id(), lists.collect())?;
    visit.desk.open(&class.folder.path, notes)
}

fn form(visit: &Visit, Proposal { joins, name, exam, layout, intake }: &Proposal) -> Value {
    let classes = visit.desk.classes();
    let class =
        |it: &Arc<Summary>| json!({"id": it.folder.path.to_string_lossy(), "name": it.name, "exam": it.outline.title});
    let exams = visit.desk.exams();
    let exams = exams
        .iter()
        .map(|it| json!({"id": exam_id(&it.folder), "title": it.title, "folder": shelf::exam_label(&it.folder)}));
    let ignored = intake.ignored.iter().map(|it| json!({"path": it.path, "why": it.reason.text()}));
    let out = visit.desk.out.as_ref().filter(|_| joins.is_none()).and_then(|it| visit.desk.class_at(&it.path).ok());
    json!({
        "classes": classes.iter().map(class).collect::<Vec<_>>(),
        "joins": joins.as_ref().map(class),
        "displaces": out.map(|it| it.name.clone()),
        "name": name,
        "exams": exams.collect::<Vec<_>>(),
        "exam": exam_id(&exam.folder),
        "layout": layout,
        "depths": depths(intake, layout),
        "doubts": intake.doubts.iter().take(DOUBTS_SHOWN).collect::<Vec<_>>(),
        "pupils": intake.submissions.iter().map(|it| pupil(it, joins.as_deref())).collect::<Vec<_>>(),
        "ignored": ignored.take(IGNORED_SHOWN).collect::<Vec<_>>(),
        "ignored_count": intake.ignored.len(),
    })
}

/// How many depths the form offers, which must include the present one and those of the other readings.
fn depths(intake: &Intake, layout: &Options) -> usize {
    let named = intake.doubts.iter().map(|it| &it.otherwise).chain([layout]).filter_map(|it| it.depth);
    named.fold(USUAL_DEPTH, usize::max).min(u8::MAX.into()) + 1
}

fn pupil(submission: &Submission, joins: Option<&Summary>) -> Value {
    let standing = joins.map(|class| match class.outline.pupils.get(&submission.id) {
        None => "new",
        Some(then) if then.fingerprint == submission.fingerprint() => "same",
        Some(_) => "replaces",
    });
    let doubts = submission.review.iter().map(|it| reasons::sentence(&Reason::HandIn(it.clone())));
    json!({
        "id": submission.id,
        "name": submission.name,
        "place": submission.place,
        "program": submission.program.as_ref().map(|it| &it.path),
        "standing": standing,
        "doubts": doubts.collect::<Vec<_>>(),
    })
}
