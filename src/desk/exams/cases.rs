//! An exam's cases as a teacher reads them: what goes in, and what must come out.

use serde::Serialize;

use super::edits::case_field;
use crate::compare::Shown;
use crate::exam::window::{Click, ExpectedWindow, Message};
use crate::exam::{Case, Exam, Question, Subject};
use crate::oracle::Suite;
use crate::text::{Text, t};
use crate::value::Value;

/// Each with its caption, which may be empty.
type Panels = Vec<(Text, Shown)>;

#[derive(Serialize)]
pub struct Listed {
    field: String,
    name: String,
    /// Its place in the exam, by which sheets name it in French. A dropped case has none.
    number: Option<usize>,
    origin: Text,
    given: Panels,
    expected: Panels,
}

/// By question.
pub fn all(suite: &Suite) -> Vec<Vec<Listed>> {
    let (exam, mut numbers, mut all) = (&suite.exam, 1.., Vec::new());
    for ((question, cases), dropped) in exam.questions.iter().zip(&suite.cases).zip(&suite.dropped) {
        let kept = cases.iter().map(|case| listed(exam, question, case, numbers.next()));
        let dropped = dropped.iter().map(|case| listed(exam, question, case, None));
        let own = kept.chain(dropped).collect();
        // Their one case only opens the window.
        all.push(if matches!(question.subject, Subject::Interface | Subject::StartUp) { Vec::new() } else { own });
    }
    all
}

pub fn listed(exam: &Exam, question: &Question, case: &Case, number: Option<usize>) -> Listed {
    let origin = if case.is("refused") {
        t!("form-case-refused")
    } else if question.drafts.iter().any(|it| it.case.name == case.name) {
        t!("form-case-written")
    } else if case.is("boundary") {
        t!("form-case-boundary")
    } else {
        t!("form-case-random")
    };
    let (given, expected) = (given(exam, question, case), expected(exam, case));
    Listed { field: case_field(question, &case.name), name: case.name.clone(), number, origin, given, expected }
}

/// A table as lines of text, since a page holds hundreds.
fn written(exam: &Exam, name: &str, value: &Value) -> String {
    let shown = Shown::value(exam.values.get(name), value);
    let between = if shown.solid.is_some() { "" } else { " " };
    shown.cells.iter().map(|row| row.join(between)).chain(shown.lines).collect::<Vec<_>>().join("\n")
}

fn panel(caption: Text, lines: impl IntoIterator<Item = String>) -> Option<(Text, Shown)> {
    let shown = Shown::text(&lines.into_iter().collect::<Vec<_>>().join("\n"));
    (!shown.lines.is_empty()).then_some((caption, shown))
}

fn given(exam: &Exam, question: &Question, case: &Case) -> Panels {
    let values = case.given.iter().map(|(name, value)| match written(exam, name, value) {
        rows if rows.contains('\n') => format!("{name} =\n{rows}"),
        line => format!("{name} = {line}"),
    });
    let refused = case.refused.iter().flat_map(|it| it.typed.iter().map(|value| format!("{} = {value}", it.input)));
    let own_files = case.files.iter().filter(|(name, text)| question.data.get(*name) != Some(text));
    let panels = [
        panel(Text::default(), values),
        panel(t!("form-to-refuse"), refused),
        panel(Text::default(), case.clicks.iter().map(clicked)),
    ];
    let files = own_files.map(|(name, text)| (Text::same(name), Shown::text(&text.written())));
    panels.into_iter().flatten().chain(files).collect()
}

/// On one line, with each field in quotes, so that an empty one shows.
fn clicked(click: &Click) -> String {
    let fields = click.typed.iter().map(|text| format!("\"{text}\""));
    fields.chain(click.button.iter().map(|caption| format!(">\u{a0}{caption}"))).collect::<Vec<_>>().join(" ")
}

fn expected(exam: &Exam, case: &Case) -> Panels {
    let it = &case.expected;
    let filled = it.filled.iter().map(|(name, value)| (t!("compared-filled", name = name), written(exam, name, value)));
    let files = it.files.iter().map(|(name, text)| (t!("compared-file", name = name), text.written()));
    let mut texts = Vec::from_iter(case.raises.clone().map(|exception| (t!("form-raises"), exception)));
    texts.extend(it.result().map(|value| (t!("compared-returned"), written(exam, "", value))));
    texts.extend(filled);
    texts.push((t!("compared-printed"), it.printed.clone()));
    texts.extend(it.window.iter().flat_map(on_screen));
    texts.into_iter().chain(files).filter_map(|(caption, text)| panel(caption, [text])).collect()
}

fn on_screen(window: &ExpectedWindow) -> [(Text, String); 2] {
    let joined = |messages: &[Message], between| messages.iter().map(Message::text).collect::<Vec<_>>().join(between);
    let rows = window.sheets.iter().filter(|it| it.is_changed).flat_map(|it| &it.rows);
    [
        (t!("compared-message"), joined(&window.messages, "\n")),
        (t!("compared-table"), rows.map(|row| joined(row, " | ") + "\n").collect()),
    ]
}
