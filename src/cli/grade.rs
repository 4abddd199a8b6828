//! `grade`: marks a class.

use std::path::PathBuf;

use clap::Args;

use super::arguments::{Common, t};
use super::format::{Format, render};
use super::{Status, print, progress_bar};
use crate::files;
use crate::grader::Grader;
use crate::intake::{self, roster};
use crate::report;
use crate::report::moodle::Worksheet;
use crate::report::overrides::Overrides;
use crate::text::{Lang, Result, Text, t};

#[derive(Args)]
pub struct Grade {
    #[arg(required = true, value_name = "PATH", help = t("help-paths"))]
    pub paths: Vec<PathBuf>,
    #[arg(long, default_value = "text", help = t("help-format"))]
    pub format: Format,
    #[arg(long, value_name = "DIR", help = t("help-out"))]
    pub out: Option<PathBuf>,
    #[arg(long, value_name = "FILE", help = t("help-roster"))]
    pub roster: Option<PathBuf>,
    #[arg(long, value_name = "WORKSHEET.csv", help = t("help-moodle"))]
    pub moodle: Option<PathBuf>,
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
