//! Drafts an exam from dropped files and typed samples, and saves it.

use serde::Deserialize;

use super::edits::Refusal;
use super::form::HOLE;
use super::record::{self, Record};
use super::store;
use super::upload::{self, Files};
use crate::authoring::document::Document;
use crate::authoring::draft::{self, Draft, Guess, Solution};
use crate::desk::shelf::exam_id;
use crate::desk::visit::Visit;
use crate::desk::work::Upload;
use crate::exam::{EXAM_FILE, Texts};
use crate::text::{Result, Text, t};

/// The parts of the page that a problem can point at.
const FILES: &str = "files";
const SAMPLES: &str = "samples";
const FUNCTIONS: &str = "functions";

/// What the teacher typed. It comes as the one part of the upload that has no file name.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Wish {
    /// The exam whose solution is drafted again.
    again: Option<String>,
    main: Option<String>,
    samples: Vec<String>,
    functions: String,
    title: String,
}

/// Returns the new exam's id.
pub fn draft(visit: &Visit, upload: Upload) -> Result<String, Refusal> {
    let mut dropped: Files = upload.into_iter().map(|(path, bytes)| (path, bytes.into())).collect();
    let mut wish: Wish = dropped.remove("").and_then(|it| serde_json::from_slice(&it).ok()).unwrap_or_default();
    wish.samples.retain(|run| !run.trim().is_empty());
    if let Some(id) = &wish.again {
        let exam = visit.desk.exam_named(id)?;
        dropped = upload::of_exam(&exam.folder)?.into_iter().chain(dropped).collect();
        wish.main.get_or_insert(exam.file);
    }
    let (file, found) = upload::solution(&dropped, wish.main.as_deref()).map_err(|it| Refusal::at(FILES, it))?;
    let (mut solution, left_out) = Solution::of(&file, &found);
    solution.inputs = wish.samples.iter().map(|run| run.lines().map(str::to_owned).collect()).collect();
    let names = wish.functions.split([',', ';', ' ']).filter(|name| !name.is_empty());
    solution.functions = names.map(str::to_owned).collect();

    let drafted = draft::draft(&solution, &visit.desk.settings).map_err(|problem| located(problem, &solution))?;
    let mut texts = Texts::from_iter(drafted.plan.contents(visit.lang));
    let title = Some(wish.title.trim()).filter(|it| !it.is_empty()).unwrap_or(solution.file.trim_end_matches(".py"));
    let mut main = Document::parse(&texts[EXAM_FILE])?;
    main.set(&["title".into()], &title.into());
    let record = Record { notes: notes(drafted, &left_out), samples: wish.samples, functions: wish.functions };
    texts.extend([(EXAM_FILE.into(), main.text()), (record::FILE.into(), record.text())]);
    Ok(exam_id(&store::create(title, texts)?))
}

fn notes(Draft { plan, notes, .. }: Draft, left_out: &[String]) -> Vec<Text> {
    let guesses = plan.guesses.iter().map(|guess| match guess {
        Guess::Helper { function } => t!("form-helper", name = function),
        other => other.worded(),
    });
    // That one sends the teacher to a command, for which the page has a button.
    let notes = notes.into_iter().filter(|note| !reads_as(note, &t!("draft-audit-untried", count = HOLE)));
    notes.chain(guesses).chain(left_out.iter().map(|name| t!("draft-not-text", name = name))).collect()
}

/// Whether `problem` is this message, whatever fills its holes.
fn reads_as(problem: &Text, message: &Text) -> bool {
    message.en.split(HOLE).all(|piece| problem.en.contains(piece))
}

/// Points a problem at the field that mends it, in the page's own words where it names an option of the command.
fn located(problem: Text, solution: &Solution) -> Refusal {
    let on_samples =
        [t!("window-in-sample", number = HOLE, lines = HOLE, problem = HOLE), t!("window-never-called", name = HOLE)];
    if problem == t!("draft-needs-input") {
        Refusal::at(SAMPLES, if solution.inputs.is_empty() { t!("exams-no-samples") } else { t!("exams-short-sample") })
    } else if problem == t!("window-needs-samples") {
        Refusal::at(SAMPLES, t!("exams-no-window-samples"))
    } else if on_samples.iter().any(|message| reads_as(&problem, message)) {
        Refusal::at(SAMPLES, problem)
    } else if reads_as(&problem, &t!("draft-unknown-function", name = HOLE, known = HOLE)) {
        Refusal::at(FUNCTIONS, problem)
    } else if problem.en.contains("ValueError") && !solution.inputs.is_empty() {
        // As from `int("deux")`.
        Refusal::at(SAMPLES, problem)
    } else {
        Refusal::at(FILES, problem)
    }
}
