//! `grade` and `check`.

use std::path::{Path, PathBuf};

use super::arguments::{Check, Common, Format, Grade};
use super::{Status, print, progress_bar};
use crate::files;
use crate::grader::Grader;
use crate::intake::{self, Intake, Submission, roster};
use crate::report::moodle::Worksheet;
use crate::report::overrides::Overrides;
use crate::report::{self, Class, feedback};
use crate::text::{Lang, Result, Text, t};

fn render(class: &Class, format: Format, as_text: impl Fn(&Class, Lang) -> String) -> String {
    let lang = Lang::chosen();
    match format {
        Format::Text => as_text(class, lang),
        Format::Json => report::json::render(class, lang),
        Format::Csv => report::csv::render(class, lang),
        Format::Junit => report::junit::render(class, lang),
        Format::Gradescope => report::gradescope::render(class, lang),
    }
}

pub fn grade(common: &Common, options: &Grade) -> Result<Status> {
    let (exam, lang) = (common.exam()?, Lang::chosen());
    let mut intake = intake::from_paths(&options.paths, &exam.file)?;
    let absent = options.roster.as_ref().map(|path| roster::apply(path, &mut intake.submissions)).transpose()?;
    let worksheet = options.moodle.as_deref().map(Worksheet::read).transpose()?;
    let overrides = options.out.as_ref().map(|out| Overrides::read(out, lang)).transpose()?;

    let grader = Grader::start(exam, &common.settings(), &intake.submissions)?;
    let bar = progress_bar(intake.submissions.len());
    let marks = grader.mark_all(&intake.submissions, common.jobs(), options.out.is_some(), || bar.inc(1))?;
    drop(bar);
    let mut class = grader.class(intake, marks, absent.unwrap_or_default());
    class.notes.iter().for_each(Text::warn);

    if let Some((out, overrides)) = options.out.as_ref().zip(overrides) {
        report::folder::save(out, &mut class, overrides, lang)?;
        t!("written", path = out).warn();
    }
    if let Some((path, worksheet)) = options.moodle.as_ref().zip(worksheet) {
        let (filled, note) = worksheet.fill(&class, path)?;
        let beside =
            || path.with_file_name(format!("{}-bareme.csv", path.file_stem().unwrap_or_default().to_string_lossy()));
        let target = options.out.as_ref().map_or_else(beside, |out| out.join("moodle.csv"));
        files::write(&target, filled.as_bytes())?;
        note.iter().chain([&t!("moodle-written", path = target)]).for_each(Text::warn);
    }
    print(&render(&class, options.format, report::table::render))?;
    Ok(Status::Done)
}

/// The exam's file in `folder`, in any letter case.
fn own_file(folder: &Path, wanted: &str) -> PathBuf {
    let listed = folder.join(".").read_dir().into_iter().flatten().flatten().map(|entry| entry.file_name());
    folder.join(listed.filter(|name| name.eq_ignore_ascii_case(wanted)).min().unwrap_or(wanted.into()))
}

pub fn check(common: &Common, options: &Check) -> Result<Status> {
    let exam = common.exam()?;
    let path = match &options.file {
        Some(file) if !file.is_dir() => file.clone(),
        folder => own_file(folder.as_deref().unwrap_or(Path::new("")), &exam.file),
    };
    let submissions = vec![Submission::of_file(&path)?];
    let grader = Grader::start(exam, &common.settings(), &submissions)?;
    if let Some(name) = &options.case {
        let replay = grader.examiner(false).replay(submissions[0].source(), name)?;
        print(&feedback::replay(&replay, Lang::chosen()))?;
        return Ok(Status::of(replay.passed));
    }
    let marks = grader.mark_all(&submissions, 1, false, || ())?;
    let class = grader.class(Intake { submissions, notes: Vec::new() }, marks, Vec::new());
    class.notes.iter().for_each(Text::warn);
    print(&render(&class, options.format, |class, lang| feedback::render(&class.marks[0], class.max, lang)))?;
    Ok(Status::of(class.marks[0].total() == class.max))
}
