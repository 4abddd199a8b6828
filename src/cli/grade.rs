//! `grade`: marks a class.

use std::path::{Path, PathBuf};

use clap::Args;

use super::common::{Common, t};
use super::format::{Format, render};
use super::hand_ins;
use super::output::{print, progress_bar};
use super::status::Status;
use crate::class::Class;
use crate::exam::Exam;
use crate::files;
use crate::grader::Grader;
use crate::intake::{Intake, Options, roster};
use crate::report;
use crate::report::moodle::Worksheet;
use crate::results::{Folder, Request, Run, Scope};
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
    #[command(flatten)]
    pub finding: hand_ins::Finding,
}

pub fn grade(common: &Common, options: &Grade) -> Result<Status> {
    let (exam, intake) = exam_and_hand_ins(common, options)?;
    let (layout, mut intake) = options.in_kept_layout(&exam).unwrap_or((options.layout(), intake));
    if options.finding.list {
        return hand_ins::list(intake, options.roster.as_deref(), options.format);
    }
    let worksheet = options.moodle.as_deref().map(Worksheet::read).transpose()?;
    let (run, absent) = match (&options.out, &options.roster) {
        (Some(out), _) => {
            let request = Request { layout, ..options.request(out) };
            (Some(Run::prepare(request, &exam, &mut intake.submissions)?), Vec::new())
        }
        (None, Some(path)) => (None, roster::apply(path, &mut intake.submissions)?),
        (None, None) => (None, Vec::new()),
    };

    let grader = Grader::start(exam, &common.settings(), &intake.submissions)?;
    let bar = progress_bar(intake.submissions.len());
    let mut class = Class { absent, ..grader.mark_class(intake, common.jobs(), run.is_some(), || bar.inc(1))? };
    drop(bar);
    class.notes.iter().for_each(Text::warn);

    let filled = options.moodle.as_ref().zip(worksheet).map(|(path, it)| it.fill(&class, path)).transpose();
    if let Some((mut run, out)) = run.zip(options.out.as_ref()) {
        if filled.is_err() {
            run.forget_given_worksheet();
        }
        let notes = run.finish(&mut class)?;
        [t!("written", path = out)].iter().chain(&notes).for_each(Text::warn);
        filled?;
    } else if let Some((path, (filled, notes))) = options.moodle.as_ref().zip(filled?) {
        let target = path.with_file_name(format!("{}-bareme.csv", stem(path)));
        files::write(&target, filled.as_bytes())?;
        notes.iter().chain([&t!("moodle-written", path = target)]).for_each(Text::warn);
    }
    print(&render(&class, options.format, report::table::render))?;
    Ok(Status::Done)
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

impl Grade {
    fn layout(&self) -> Options {
        self.finding.options().unwrap_or_default()
    }

    fn hand_ins(&self, exam: &Exam) -> Result<Intake> {
        self.layout().read_paths(&self.paths, &exam.file)
    }

    /// Without `--layout` or `--depth`, the same class is read as it was for the results folder.
    fn in_kept_layout(&self, exam: &Exam) -> Option<(Options, Intake)> {
        let out = self.out.as_ref().filter(|_| self.finding.options().is_none())?;
        let read = |layout: Options| layout.read_paths(&self.paths, &exam.file);
        Folder::at(out).outline()?.read_as_before(exam, read).inspect(|_| t!("results-layout-kept").warn())
    }

    fn request(&self, out: &Path) -> Request<'_> {
        Request {
            folder: Folder::at(out),
            scope: Scope::Whole,
            name: files::name_of(&self.paths[0]),
            paths: &self.paths,
            layout: self.layout(),
            roster: self.roster.as_deref(),
            worksheet: self.moodle.as_deref(),
            lang: Lang::asked(),
            default_lang: Lang::chosen(),
        }
    }
}

/// Without `--exam`, the exam is the results folder's own, unless the hand-ins answer the built-in one.
fn exam_and_hand_ins(common: &Common, options: &Grade) -> Result<(Exam, Intake)> {
    let exam = common.exam()?;
    let intake = options.hand_ins(&exam)?;
    let Some(out) = options.out.as_ref().filter(|_| common.exam.is_none()) else { return Ok((exam, intake)) };
    let folder = Folder::at(out);
    let Some(earlier) = folder.outline() else { return Ok((exam, intake)) };
    let handed_in = options.request(out).outline(&exam, &intake.submissions)?;
    let is_built_in = earlier.origin.as_ref().map_or(earlier.title == exam.title, |it| it.exam.is_built_in());
    let is_for_folder = earlier.is_answered_by(&handed_in, &exam).unwrap_or_else(|| earlier.is_same_class(&handed_in));
    if is_built_in || !is_for_folder {
        return Ok((exam, intake));
    }
    drop(intake);
    let own = folder.exam(&earlier)?;
    t!("results-exam-kept", exam = own.title).warn();
    options.hand_ins(&own).map(|intake| (own, intake))
}
