//! The class in a terminal: the marks, the common mistakes, and the pupils to review.

use comfy_table::{CellAlignment, Table, presets};

use super::Class;
use super::provisional::BLANK;
use crate::marking::QuestionMark;
use crate::text::{Lang, Text, printable, t};

const MISTAKES_SHOWN: usize = 8;

pub fn render(class: &Class, lang: Lang) -> String {
    let say = |text: Text| text.of(lang).to_owned();
    let mut table = Table::new();
    table.load_style(presets::UTF8_FULL_CONDENSED);
    let questions = class.questions().iter().map(|it| format!("{} /{}", it.id, it.max().text(lang)));
    let total = format!("{} /{}", say(t!("page-total")), class.max.text(lang));
    table.set_header([say(t!("page-pupil"))].into_iter().chain(questions).chain([total]));
    for mark in &class.marks {
        let is_changed = |it: &QuestionMark| it.overridden.is_some() && !it.manual;
        let points = mark.questions.iter().map(|it| it.points_text(lang) + if is_changed(it) { "*" } else { "" });
        let mut total = mark.total().text(lang);
        total.extend(mark.is_provisional().then(|| format!(" ({})", say(t!("manual-not-final")))));
        let points = points.chain([total]).map(|it| if mark.counts() { it } else { BLANK.into() });
        table.add_row([mark.label()].into_iter().chain(points));
    }
    table.column_iter_mut().skip(1).for_each(|column| column.set_cell_alignment(CellAlignment::Right));

    let mut out = format!("{table}\n");
    if let Some((mean, median)) = class.mean_and_median() {
        let [mean, median] = [mean, median].map(|it| lang.number(it));
        out +=
            &format!("{}\n", say(t!("class-summary", count = class.counted().count(), mean = mean, median = median)));
    }
    out.extend(class.provisional_note().map(|note| say(note) + "\n"));
    let by_pupil = |notes: fn(&crate::marking::Mark) -> Vec<Text>| {
        let lines = class.marks.iter().flat_map(|mark| {
            notes(mark).into_iter().map(|note| t!("in-question", question = mark.label(), what = note))
        });
        lines.map(say).collect::<Vec<_>>()
    };
    let mistakes = class
        .common_mistakes()
        .into_iter()
        .take(MISTAKES_SHOWN)
        .map(|it| format!("{} × {}", it.count, it.title.of(lang)));
    let absent = class.absent.iter().map(|it| {
        it.name.iter().filter(|name| **name != it.id).fold(it.id.clone(), |id, name| format!("{name} ({id})"))
    });
    let sections = [
        (t!("page-overrides"), by_pupil(|mark| mark.override_notes())),
        (t!("page-absentees"), absent.collect()),
        (t!("page-same-text"), class.same_text.iter().map(|group| group.join(", ")).collect()),
        (t!("page-common-mistakes"), mistakes.collect()),
        (t!("page-review"), by_pupil(|mark| mark.reasons_to_review())),
    ];
    for (title, lines) in sections.into_iter().filter(|(_, lines)| !lines.is_empty()) {
        out += &format!("\n{}\n  {}\n", say(title), lines.join("\n  "));
    }
    printable(&out)
}
