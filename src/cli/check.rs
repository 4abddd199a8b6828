//! `check`: a pupil tests one program.

use std::path::{Path, PathBuf};

use clap::Args;

use super::common::{Common, t};
use super::format::{Format, render};
use super::output::print;
use super::status::Status;
use crate::grader::Grader;
use crate::intake;
use crate::report::{explain, feedback};
use crate::text::{Lang, Result, Text};

#[derive(Args)]
pub struct Check {
    #[arg(help = t("help-file"))]
    pub file: Option<PathBuf>,
    #[arg(long, default_value = "text", help = t("help-format"))]
    pub format: Format,
    #[arg(long, value_name = "NAME", conflicts_with = "format", help = t("help-case"))]
    pub case: Option<String>,
    #[arg(long, conflicts_with = "format", help = t("help-explain"))]
    pub explain: bool,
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
    let folder = path.parent().unwrap_or(Path::new(""));
    let mut paths = vec![path.clone()];
    paths.extend(exam.parts.iter().map(|part| own_file(folder, &part.file)).filter(|it| *it != path && it.is_file()));
    // A pupil may test the second program before writing the first.
    if paths.len() > 1 && !path.exists() && options.file.as_ref().is_none_or(|it| it.is_dir()) {
        paths.remove(0);
    }
    let submission = intake::from_program_files(&paths[0], &paths[1..])?;
    let grader = Grader::start(exam, &common.settings(), std::slice::from_ref(&submission))?;
    let examiner = grader.examiner(false);
    if options.explain {
        for (exam, conventions) in examiner.conventions(&submission)? {
            print(&explain::render(exam, &conventions, Lang::chosen()))?;
        }
    }
    if let Some(name) = &options.case {
        let replay = examiner.replay(&submission, name)?;
        print(&feedback::replay(&replay, Lang::chosen()))?;
        return Ok(Status::of(replay.passed));
    }
    let class = grader.check(&examiner, submission)?;
    class.notes.iter().for_each(Text::warn);
    print(&render(&class, options.format, |class, lang| feedback::render(&class.marks[0], class.max, lang)))?;
    Ok(Status::of(class.marks[0].is_full()))
}
