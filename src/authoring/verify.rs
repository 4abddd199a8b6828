//! Checks an exam against itself: the reference against the oracle, and the samples against
//! the marks declared for them.

use std::collections::BTreeSet;

use include_dir::{Dir, include_dir};

use super::{Findings, diff};
use crate::exam::{Exam, Expected, Folder, Listing, Oracle, Points};
use crate::grader::{Grader, mark_all};
use crate::intake;
use crate::marking::{Examiner, reference_of};
use crate::oracle::{Computer, Suite};
use crate::report::feedback;
use crate::runner::Runner;
use crate::submission::Submission;
use crate::text::{Result, Text, t};
use crate::value::Value;

static SAMPLE_CLASS: Dir = include_dir!("$CARGO_MANIFEST_DIR/submissions");
const DIFFERENCES_SHOWN: usize = 5;

pub fn samples(exam: &Exam) -> Result<Vec<Submission>> {
    let Some(samples) = &exam.samples else { return Ok(Vec::new()) };
    let intake = match &exam.folder {
        Folder::Disk(root) => intake::from_samples(root.join(&samples.folder), &exam.file),
        Folder::Memory(_) => return Ok(Vec::new()),
        Folder::BuiltIn => {
            let files = SAMPLE_CLASS.dirs().flat_map(Dir::files);
            let files: Vec<_> =
                files.map(|file| (file.path().to_string_lossy().into_owned(), file.contents())).collect();
            intake::from_files(&samples.folder, &files, &exam.file)
        }
    };
    Ok(intake?.submissions)
}

fn written(expected: &Expected) -> String {
    let rows = |value: &Value| match value.items() {
        Some(rows) => rows.iter().map(|row| format!("{row}\n")).collect(),
        None if *value == Value::None => String::new(),
        None => format!("{value}\n"),
    };
    expected.filled.values().chain(&expected.returned).map(rows).collect::<String>() + &expected.printed
}

/// The ids of the questions on which the reference loses points.
pub fn failed_by_reference(suite: &Suite, runner: &Runner) -> Result<Vec<String>> {
    let reference = reference_of(&suite.exam, suite.exam.reference()?);
    let mark = Examiner::new(suite, runner, false).without_mending().mark(&reference)?;
    let marked = suite.exam.questions.iter().zip(&mark.questions).filter(|(asked, _)| !asked.is_manual());
    Ok(marked.filter(|(_, it)| it.points() < it.max()).map(|(asked, _)| asked.id.clone()).collect())
}

/// A line for each file of cases in the exam's folder that no question names, such as one saved from Explore.
pub fn unused_case_files(exam: &Exam) -> Vec<Text> {
    let plain = |name: &str| name.replace('\\', "/").trim_start_matches("./").to_lowercase();
    let named =
        exam.questions.iter().filter_map(|it| if let Listing::Apart(name) = &it.listing { Some(name) } else { None });
    let used: Vec<_> = named.map(|name| plain(name)).collect();
    let mut folders = BTreeSet::from(["", "cases"]);
    folders.extend(used.iter().filter_map(|name| Some(name.rsplit_once('/')?.0)));
    let files = folders.into_iter().flat_map(|folder| exam.folder.toml_files(folder));
    let unused = files.filter(|name| !used.contains(&plain(name)));
    let of_cases = unused.filter(|name| exam.folder.read(name).is_ok_and(|file| holds_only_cases(&file.text)));
    of_cases.map(|name| t!("verify-unused-file", file = name)).collect()
}

/// In any of the forms that `case_toml` gives. A whole exam, such as a backup, is something else.
fn holds_only_cases(text: &str) -> bool {
    match text.parse::<toml::Table>() {
        Ok(table) => table.contains_key("case") || table.get("question").is_some_and(toml::Value::is_table),
        Err(_) => text.contains("[[case]]") || text.trim_start().starts_with("{ name"),
    }
}

pub fn verify(grader: &Grader, samples: &[Submission], jobs: usize) -> Result<Findings> {
    let exam = &grader.suite.exam;
    let mut findings = Findings { lines: unused_case_files(exam), failed: false };
    findings.lines.extend(grader.suite.notes_on_chance());
    let count: usize = grader.suite.cases.iter().map(Vec::len).sum();
    if matches!(exam.oracle, Oracle::Life { .. }) {
        let mut computer = Computer::new(exam, Some(&grader.runner));
        let mut differences = Vec::new();
        for (question, cases) in exam.questions.iter().zip(&grader.suite.cases) {
            for case in cases {
                let difference = match computer.by_reference(question, case) {
                    Ok(found) if written(&found) == written(&case.expected) => continue,
                    Ok(found) => diff(&written(&case.expected), &written(&found)),
                    Err(problem) => Text::join(&[Text::same("   "), problem], " "),
                };
                differences.push(Text::join(&[t!("verify-differs", name = case.name), difference], "\n"));
            }
        }
        let differing = differences.len();
        differences.into_iter().take(DIFFERENCES_SHOWN).for_each(|it| findings.fail(it));
        findings.lines.push(t!("verify-engine", agreed = count - differing, count = count));
    }

    let examiner = grader.examiner(false);
    findings.lines.extend(examiner.notes_on_supplied_files());
    let reference = examiner.mark(&reference_of(exam, exam.reference()?))?;
    findings.lines.push(t!(
        "verify-reference",
        points = reference.total(),
        max = exam.automatic_points(),
        count = count
    ));
    if !reference.is_full() {
        findings.fail(Text::build(|lang| {
            anstream::adapter::strip_str(&feedback::render(&reference, exam.points, lang)).to_string()
        }));
    }

    if let Some(declared) = exam.samples.as_ref().map(|samples| &samples.marks) {
        let marks = mark_all(&examiner, samples, jobs)?;
        let mut agreed = 0usize;
        for (id, wanted) in declared {
            match marks.iter().find(|mark| mark.id == *id) {
                // A sample may be declared with or without what mending gives back.
                Some(mark) if [mark.total(), mark.as_handed_in()].map(Points::value).contains(wanted) => agreed += 1,
                Some(mark) => findings.fail(t!(
                    "verify-sample-differs",
                    id = id,
                    points = mark.total(),
                    wanted = Text::build(|lang| lang.number(*wanted))
                )),
                None => findings.fail(t!("verify-sample-missing", id = id)),
            }
        }
        for mark in marks.iter().filter(|mark| !declared.contains_key(&mark.id)) {
            findings.lines.push(t!("verify-sample-undeclared", id = mark.id, points = mark.total()));
        }
        findings.lines.push(t!("verify-samples", agreed = agreed, count = declared.len()));
    }
    Ok(findings)
}
