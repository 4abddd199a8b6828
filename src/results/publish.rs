//! Makes a results folder's reports from its class, and tells which of them are out of date.

use std::collections::{BTreeSet, HashSet};
use std::path::Path;

use serde::Deserialize;

use super::folder::{CSV, Folder, INDEX, JSON, MOODLE, SHEETS, WORKBOOK};
use super::save::Save;
use crate::class::Class;
use crate::exam::Points;
use crate::marking::{Mark, QuestionMark};
use crate::report::moodle::Worksheet;
use crate::report::{csv, html, json, xlsx};
use crate::text::{Result, Text, t};

/// Stages the reports on the whole class, and the sheets of `pupils`. Returns what to tell the teacher.
pub fn stage(save: &mut Save, folder: &Folder, class: &Class, pupils: &[&Mark]) -> Result<Vec<Text>> {
    let lang = folder.lang(class.origin.as_ref());
    // Spreadsheets go first: they are the ones that may be open, and there is then little to put back.
    save.put(WORKBOOK, &xlsx::render(class, lang)?)?;
    save.put(CSV, csv::render(class, lang).as_bytes())?;
    let notes = stage_worksheet(save, folder, class)?;
    let (pages, caption) = (html::Pages::new(lang), folder.caption(class));
    save.write(Path::new(JSON), |file| json::write(class, lang, file))?;
    save.put(INDEX, pages.class(&caption, class).as_bytes())?;
    let changed: HashSet<_> = pupils.iter().map(|mark| &mark.id).collect();
    let mut unwanted: BTreeSet<_> = folder.sheets().into_iter().collect();
    let mut sheets = Vec::new();
    for mark in &class.marks {
        let name = Path::new(SHEETS).join(html::sheet_name(mark));
        // The first release's sheets did not have the pupil's name in theirs.
        if !unwanted.remove(&name) || changed.contains(&mark.id) {
            sheets.push((name, mark));
        }
    }
    save.put_each(&sheets, |mark| pages.pupil(&caption, mark))?;
    unwanted.iter().for_each(|name| save.remove(name));
    Ok(notes)
}

/// A worksheet that cannot be filled is removed, so that nobody uploads earlier marks.
fn stage_worksheet(save: &mut Save, folder: &Folder, class: &Class) -> Result<Vec<Text>> {
    let Some(path) = folder.worksheet(class.origin.as_ref()) else { return Ok(Vec::new()) };
    match Worksheet::read(&path).and_then(|worksheet| worksheet.fill(class, &path)) {
        Ok((filled, notes)) => {
            save.put(MOODLE, filled.as_bytes())?;
            Ok(notes.into_iter().chain([t!("moodle-written", path = folder.path.join(MOODLE))]).collect())
        }
        Err(problem) => {
            // Without an origin there is no copy, and this file may be the teacher's only one.
            if class.origin.is_some() {
                save.remove(MOODLE);
            }
            Ok(vec![t!("results-no-moodle", problem = problem)])
        }
    }
}

/// The overrides as `results.json` shows them. All the reports are replaced together, so it speaks for them.
#[derive(Deserialize)]
struct Shown {
    students: Vec<ShownPupil>,
}

#[derive(Deserialize)]
struct ShownPupil {
    questions: Vec<ShownQuestion>,
}

#[derive(Deserialize, PartialEq)]
struct ShownQuestion {
    points: Points,
    #[serde(rename = "override")]
    overridden: Option<ShownOverride>,
}

#[derive(Deserialize, PartialEq)]
struct ShownOverride {
    comment: String,
    stale: bool,
}

fn as_shown(question: &QuestionMark) -> ShownQuestion {
    let overridden =
        question.overridden.as_ref().map(|it| ShownOverride { comment: it.comment.clone(), stale: it.stale });
    ShownQuestion { points: question.points(), overridden }
}

/// The pupils whose overrides are not those that the reports show.
pub fn outdated<'a>(folder: &Folder, class: &'a Class) -> Vec<&'a Mark> {
    let mut shown = folder.read::<Shown>(JSON).map(|it| it.students).unwrap_or_default().into_iter();
    let differs =
        |mark: &&Mark| shown.next().is_none_or(|it| !it.questions.into_iter().eq(mark.questions.iter().map(as_shown)));
    json::in_order(&class.marks).into_iter().filter(differs).collect()
}
