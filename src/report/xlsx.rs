//! The teacher's workbook: marks as numbers, ids as text, and a sheet of criteria.

use rust_xlsxwriter::{Format, Workbook, Worksheet, XlsxError};

use super::{Class, joined};
use crate::marking::{Mark, Status};
use crate::text::{Lang, Result, Text, printable, t};

const MAX_CELL: usize = 30_000;
const PROVISIONAL_WIDTH: usize = 18;

enum Cell {
    Text(String),
    Number(f64),
    Overridden(f64),
    /// A total that is not final, and says so through its format.
    Provisional(f64),
    Blank,
}

pub fn render(class: &Class, lang: Lang) -> Result<Vec<u8>> {
    let text = |text: Text| Cell::Text(text.of(lang).to_owned());
    let pupil =
        |id: &str, name: &Option<String>| vec![Cell::Text(id.to_owned()), Cell::Text(name.clone().unwrap_or_default())];
    let out_of = |what: &str, max: crate::exam::Points| Cell::Text(format!("{what} /{}", max.text(lang)));
    let number = |mark: &Mark, value: f64| if mark.counts() { Cell::Number(value) } else { Cell::Blank };

    let mut header = vec![text(t!("page-id")), text(t!("page-name"))];
    header.extend(class.questions().iter().map(|it| out_of(&it.id, it.max())));
    header.push(out_of(t!("page-total").of(lang), class.max));
    header.extend([t!("page-mistakes"), t!("page-review"), t!("page-overrides")].map(text));
    let mut marks = vec![header];
    for mark in &class.marks {
        let mut row = pupil(&mark.id, &mark.name);
        let points = |it: &crate::marking::QuestionMark| match it.overridden {
            Some(_) => Cell::Overridden(it.points().value()),
            None if it.manual => Cell::Blank,
            None => number(mark, it.points().value()),
        };
        row.extend(mark.questions.iter().map(points));
        row.push(match mark.is_provisional() {
            true => Cell::Provisional(mark.total().value()),
            false => number(mark, mark.total().value()),
        });
        let mistakes = mark.diagnoses.iter().map(|it| it.title.clone()).collect();
        let to_do = [Vec::from_iter(mark.provisional_note()), mark.reasons_to_review()].concat();
        row.extend([mistakes, to_do, mark.override_notes()].map(|texts| Cell::Text(joined(&texts, lang))));
        marks.push(row);
    }
    for absent in &class.absent {
        let mut row = pupil(&absent.id, &absent.name);
        row.extend(class.questions().iter().map(|_| Cell::Blank).chain([text(t!("page-absent"))]));
        marks.push(row);
    }

    let scored = |mark: &Mark| -> Vec<_> {
        let all = mark.questions.iter().flat_map(|question| question.criteria.iter().map(move |it| (question, it)));
        let titled = all.filter(|(question, it)| it.max.quarters() > 0 && !question.manual);
        titled
            .map(|(question, it)| {
                // Work that was marked by hand was judged on no criterion.
                let points =
                    if mark.status == Status::Marked { Cell::Number(it.points().value()) } else { Cell::Blank };
                (out_of(&format!("{} {}", question.id, it.title.of(lang)), it.max), points)
            })
            .collect()
    };
    let titles = class.marks.iter().take(1).flat_map(scored).map(|it| it.0);
    let mut criteria: Vec<Vec<_>> =
        vec![[t!("page-id"), t!("page-name")].map(text).into_iter().chain(titles).collect()];
    criteria.extend(
        class.marks.iter().map(|mark| {
            pupil(&mark.id, &mark.name).into_iter().chain(scored(mark).into_iter().map(|it| it.1)).collect()
        }),
    );

    let mut workbook = Workbook::new();
    let written = [(t!("page-marks"), marks), (t!("page-criteria"), criteria)]
        .into_iter()
        .try_for_each(|(name, rows)| fill(workbook.add_worksheet().set_name(name.of(lang))?, &rows, lang));
    written
        .and_then(|()| workbook.save_to_buffer())
        .map_err(|error| t!("file-unwritable", path = "marks.xlsx", error = error.to_string()))
}

fn fill(sheet: &mut Worksheet, rows: &[Vec<Cell>], lang: Lang) -> Result<(), XlsxError> {
    let provisional =
        Format::new().set_italic().set_num_format(format!("General\" ({})\"", t!("manual-not-final").of(lang)));
    let heading = Format::new().set_bold().set_text_wrap().set_background_color("#E8EEF4");
    let (as_text, changed) = (Format::new().set_num_format("@"), Format::new().set_background_color("#FFF1C2"));
    for (r, row) in (0..).zip(rows) {
        for (c, cell) in (0..).zip(row) {
            match cell {
                Cell::Text(text) if !text.is_empty() => {
                    let text: String = printable(text).chars().take(MAX_CELL).collect();
                    sheet.write_string_with_format(r, c, text, if r == 0 { &heading } else { &as_text })?
                }
                Cell::Number(value) => sheet.write_number(r, c, *value)?,
                Cell::Overridden(value) => sheet.write_number_with_format(r, c, *value, &changed)?,
                Cell::Provisional(value) => sheet.write_number_with_format(r, c, *value, &provisional)?,
                _ => continue,
            };
        }
    }
    for (c, _) in (0..).zip(&rows[0]) {
        let lengths = rows[1..].iter().filter_map(|row| match row.get(usize::from(c))? {
            Cell::Text(text) => Some(text.chars().count()),
            Cell::Provisional(_) => Some(PROVISIONAL_WIDTH),
            _ => None,
        });
        sheet.set_column_width(c, (lengths.max().unwrap_or(0) + 2).clamp(13, 60) as f64)?;
    }
    sheet.set_freeze_panes(1, 2)?.autofilter(0, 0, rows.len() as u32 - 1, rows[0].len() as u16 - 1)?;
    Ok(())
}
