//! `--layout`, `--depth` and `--list`: who is a pupil.

use std::path::Path;

use clap::Args;
use comfy_table::{Table, presets};
use serde_json::json;

use super::common::t;
use super::format::Format;
use super::output::print;
use super::status::Status;
use crate::intake::roster::{self, Listed};
use crate::intake::{Intake, Layout, Options};
use crate::report::{self, reasons};
use crate::review::Reason;
use crate::submission::Submission;
use crate::text::{Lang, Result, Text, printable, t};

#[derive(Args)]
pub struct Finding {
    #[arg(long, help = t("help-layout"))]
    layout: Option<Layout>,
    #[arg(long, value_name = "N", help = t("help-depth"))]
    depth: Option<u8>,
    #[arg(long, help = t("help-list"))]
    pub list: bool,
}

impl Finding {
    /// `None` if the teacher said nothing.
    pub fn options(&self) -> Option<Options> {
        let options = Options { layout: self.layout.unwrap_or_default(), depth: self.depth.map(usize::from) };
        (self.layout.is_some() || self.depth.is_some()).then_some(options)
    }
}

/// Runs no program and writes no file.
pub fn list(mut intake: Intake, roster: Option<&Path>, format: Format) -> Result<Status> {
    let absent = roster.map(|path| roster::apply(path, &mut intake.submissions)).transpose()?.unwrap_or_default();
    let lang = Lang::chosen();
    let text = match format {
        Format::Text => table(&intake, &absent, lang),
        Format::Json => as_json(&intake, &absent, lang),
        Format::Csv => csv(&intake, &absent, lang),
        Format::Junit | Format::Gradescope => return Err(t!("list-format")),
    };
    print(&text)?;
    intake.doubts.iter().for_each(|doubt| doubt.text().warn());
    Ok(Status::Done)
}

fn reasons_of(submission: &Submission) -> Vec<Reason> {
    submission.review.iter().cloned().map(Reason::HandIn).collect()
}

fn review(submission: &Submission, lang: Lang) -> Vec<String> {
    reasons_of(submission).iter().map(|reason| reasons::sentence(reason).of(lang).to_owned()).collect()
}

/// The id, the name, the place, the program and the remarks of each pupil.
fn rows(intake: &Intake, absent: &[Listed], lang: Lang) -> Vec<[String; 5]> {
    let found = intake.submissions.iter().map(|it| {
        let program = it.program.as_ref().map(|program| program.path.clone()).unwrap_or_default();
        [it.id.clone(), it.name.clone().unwrap_or_default(), it.place.clone(), program, review(it, lang).join("\n")]
    });
    let remark = t!("list-absent");
    let absent = absent.iter().map(|it| {
        [it.id.clone(), it.name.clone().unwrap_or_default(), String::new(), String::new(), remark.of(lang).to_owned()]
    });
    found.chain(absent).collect()
}

fn table(intake: &Intake, absent: &[Listed], lang: Lang) -> String {
    let titles = [t!("list-id"), t!("list-name"), t!("list-place"), t!("list-program")];
    let mut table = Table::new();
    table.load_style(presets::UTF8_FULL_CONDENSED).set_header(titles.iter().map(|title| title.of(lang)));
    let mut remarks = Vec::new();
    for [id, name, place, program, remark] in rows(intake, absent, lang) {
        remarks.extend(remark.lines().map(|line| t!("in-question", question = id, what = line)));
        table.add_row([id, name, place, program]);
    }
    let ignored = intake.ignored.iter().map(|it| t!("in-question", question = it.path, what = it.reason.text()));
    let mut text = format!("{table}\n{}\n", t!("list-count", count = intake.submissions.len()).of(lang));
    for (title, lines) in [(t!("page-review"), remarks), (t!("list-ignored"), ignored.collect())] {
        if !lines.is_empty() {
            text += &format!("\n{}\n  {}\n", title.of(lang), Text::join(&lines, "\n  ").of(lang));
        }
    }
    printable(&text)
}

fn csv(intake: &Intake, absent: &[Listed], lang: Lang) -> String {
    let header = ["id", "name", "place", "file", "review"].map(String::from).to_vec();
    let inert = |row: [String; 5]| row.iter().map(|cell| report::inert(&cell.replace('\n', " | "))).collect();
    report::csv::write([header].into_iter().chain(rows(intake, absent, lang).into_iter().map(inert)))
}

fn as_json(intake: &Intake, absent: &[Listed], lang: Lang) -> String {
    let students = intake.submissions.iter().map(|it| {
        let others = it.others.iter().map(|file| &file.path).chain(it.unkept.iter().map(|file| &file.path));
        json!({
            "id": it.id,
            "name": it.name,
            "place": it.place,
            "file": it.program.as_ref().map(|program| &program.path),
            "other_files": others.collect::<Vec<_>>(),
            "review": review(it, lang),
            "reasons": reasons_of(it).iter().map(Reason::id).collect::<Vec<_>>(),
        })
    });
    let document = json!({
        "students": students.collect::<Vec<_>>(),
        "absent": absent,
        "ignored": intake.ignored,
        "notes": intake.notes.iter().map(|note| note.of(lang)).collect::<Vec<_>>(),
    });
    format!("{document:#}\n")
}
