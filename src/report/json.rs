//! `--format json` and `results.json`. Their fields are a contract: add to them, change none.

use serde::Serialize;
use serde_json::{Value, json};

use super::Class;
use crate::marking::{Mark, QuestionMark};
use crate::review::Reason;
use crate::text::{Lang, Text};

/// Built pupil by pupil, so that a large class is never held twice.
struct Students<'a>(&'a [Mark], Lang);

impl Serialize for Students<'_> {
    fn serialize<S: serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_seq(in_order(self.0).into_iter().map(|mark| student(mark, self.1)))
    }
}

/// The JSON lists pupils by the bytes of their ids, `10` before `7`, as programs have always read it.
pub fn in_order(marks: &[Mark]) -> Vec<&Mark> {
    let mut marks: Vec<_> = marks.iter().collect();
    marks.sort_by_key(|mark| &mark.id);
    marks
}

#[derive(Serialize)]
struct Document<'a> {
    #[serde(flatten)]
    head: Value,
    students: Students<'a>,
}

fn texts(texts: &[Text], lang: Lang) -> Vec<&str> {
    texts.iter().map(|text| text.of(lang)).collect()
}

fn question(question: &QuestionMark) -> Value {
    let criteria = question.criteria.iter().map(|it| {
        json!({"id": it.id, "points": it.points(), "max": it.max, "passed": it.earned, "case": it.failure.as_ref().map(|failure| &failure.case)})
    });
    let overridden = question
        .overridden
        .as_ref()
        .map(|it| json!({"computed": question.computed(), "comment": it.comment, "stale": it.stale}));
    json!({
        "id": question.id,
        "points": (!question.is_pending()).then(|| question.points()),
        "manual": question.manual,
        "credit": question.credit(),
        "max": question.max(),
        "substituted": question.substituted,
        "override": overridden,
        "criteria": criteria.collect::<Vec<_>>(),
    })
}

fn student(mark: &Mark, lang: Lang) -> Value {
    json!({
        "id": mark.id,
        "name": mark.name,
        "status": mark.standing(),
        "file": mark.path,
        "total": mark.total(),
        "pending": mark.pending(),
        "review": texts(&mark.reasons_to_review(), lang),
        "reasons": mark.reasons().iter().map(Reason::id).collect::<Vec<_>>(),
        "diagnoses": mark.diagnoses.iter().map(|it| &it.id).collect::<Vec<_>>(),
        "slips": mark.slips.iter().map(|it| json!({"question": it.question, "line": it.line, "kind": it.kind})).collect::<Vec<_>>(),
        "mended": mark.mended,
        "remarks": texts(&mark.remarks, lang),
        "questions": mark.questions.iter().map(question).collect::<Vec<_>>(),
    })
}

pub fn render(class: &Class, lang: Lang) -> String {
    let mut bytes = Vec::new();
    write(class, lang, &mut bytes).expect("writing to memory");
    String::from_utf8(bytes).expect("JSON is UTF-8")
}

pub fn write(class: &Class, lang: Lang, out: &mut dyn std::io::Write) -> std::io::Result<()> {
    let (mean, median) = class.mean_and_median().unzip();
    let (mut absent, mut same_text) = (class.absent.clone(), class.same_text.clone());
    absent.sort_by(|a, b| a.id.cmp(&b.id));
    same_text.iter_mut().for_each(|group| group.sort());
    same_text.sort();
    let head = json!({
        "schema": 1,
        "max": class.max,
        "exam": class.title.of(lang),
        "mean": mean.map(|mean| (mean * 100.0).round() / 100.0),
        "median": median,
        "protections": class.protections,
        "notes": texts(&class.notes_to_show(), lang),
        "absent": absent,
        "ignored": class.ignored,
        "same_text": same_text,
    });
    let document = Document { head, students: Students(&class.marks, lang) };
    serde_json::to_writer_pretty(&mut *out, &document)?;
    writeln!(out)
}
