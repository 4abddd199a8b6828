//! CSV for programs: commas, decimal points, UTF-8, and the same headers in both languages.

use super::{Class, inert, joined};
use crate::text::Lang;

pub fn write(rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let mut writer = csv::WriterBuilder::new().flexible(true).from_writer(Vec::new());
    rows.into_iter().for_each(|row| writer.write_record(row).expect("writing to memory"));
    String::from_utf8_lossy(&writer.into_inner().expect("writing to memory")).into_owned()
}

pub fn render(class: &Class, lang: Lang) -> String {
    let questions = class.questions().iter().map(|it| it.id.as_str());
    let header: Vec<String> = ["id", "name"]
        .into_iter()
        .chain(questions)
        .chain(["total", "status", "diagnoses", "review", "overrides"])
        .map(String::from)
        .collect();
    let marked = class.marks.iter().map(|mark| {
        let points =
            mark.questions.iter().map(|it| (!it.is_pending()).then(|| it.points())).chain([Some(mark.total())]);
        let mut row = vec![inert(&mark.id), inert(mark.name.as_deref().unwrap_or_default())];
        row.extend(points.map(|it| it.filter(|_| mark.counts()).map(|it| it.text(Lang::En)).unwrap_or_default()));
        row.push(mark.standing().into());
        row.push(inert(&mark.diagnoses.iter().map(|it| it.id.as_str()).collect::<Vec<_>>().join(" ")));
        row.extend([mark.reasons_to_review(), mark.override_notes()].map(|texts| inert(&joined(&texts, lang))));
        row
    });
    let width = header.len();
    let absent = class.absent.iter().map(|pupil| {
        let mut row = vec![String::new(); width];
        (row[0], row[1], row[width - 4]) =
            (inert(&pupil.id), inert(pupil.name.as_deref().unwrap_or_default()), "absent".into());
        row
    });
    write([header].into_iter().chain(marked).chain(absent))
}
