//! An exam as a form: sentences, with the fields that change them. The same form reads what the page sends back.

use serde::Serialize;

use super::field::{Field, Input, is_typable};
use crate::authoring::draft::{Claim, Guess, parts_of};
use crate::exam::{Declaration, EXAM_FILE, Exam, Order, Points, Question, Subject};
use crate::text::{Lang, Result, Text, t};

/// Stands in a sentence where a field goes.
pub const HOLE: char = '\u{fffc}';

#[derive(Serialize)]
pub struct Form {
    pub title: Field,
    pub points: Field,
    pub rows: Vec<Row>,
    pub questions: Vec<Asked>,
    pub values: Vec<Declared>,
}

/// A sentence. Its fields fill its holes, or else the only one is a box to tick.
#[derive(Serialize)]
pub struct Row {
    sentence: Text,
    fields: Vec<Field>,
}

#[derive(Serialize)]
pub struct Asked {
    pub id: String,
    pub title: Field,
    pub points: Field,
    pub kept: Field,
    manual: bool,
    /// Only those that the file states have a field. The others follow the question's points.
    pub criteria: Vec<Criterion>,
    rows: Vec<Row>,
}

#[derive(Serialize)]
pub struct Criterion {
    title: Text,
    points: Points,
    pub field: Option<Field>,
}

#[derive(Serialize)]
pub struct Declared {
    name: String,
    questions: Vec<String>,
    rows: Vec<Row>,
    /// Conditions that it does not have, and could.
    more: Vec<Row>,
}

/// A table of `exam.toml`, of whose keys fields are made.
#[derive(Clone)]
struct Place<'a> {
    name: String,
    keys: Vec<String>,
    written: Option<&'a toml::Value>,
}

impl<'a> Place<'a> {
    fn at(&self, key: impl ToString) -> Self {
        let key = key.to_string();
        let written = self.written.and_then(|it| it.get(&key).or_else(|| it.get(key.parse::<usize>().ok()?)));
        Self { name: format!("{}/{key}", self.name), keys: [&self.keys[..], &[key]].concat(), written }
    }

    fn field(&self, input: Input) -> Field {
        Field::new(self.name.clone(), self.keys.clone(), input, self.written)
    }

    fn field_or(&self, input: Input, default: toml::Value) -> Field {
        Field::new(self.name.clone(), self.keys.clone(), input, self.written.or(Some(&default)))
    }

    /// Of a title in two languages, the page changes its own.
    fn title(&self, title: &Text, lang: Lang) -> Field {
        let (place, mut field) = (self.at("title"), self.at("title").field(Input::Title));
        if place.written.is_some_and(toml::Value::is_table) {
            field.keys.push(if lang == Lang::Fr { "fr" } else { "en" }.into());
        }
        Field { value: title.clone(), ..field }
    }
}

fn row(sentence: Text, fields: impl IntoIterator<Item = Field>) -> Row {
    Row { sentence, fields: fields.into_iter().collect() }
}

impl Form {
    pub fn of(exam: &Exam, lang: Lang) -> Result<Self> {
        let written = toml::Value::Table(exam.folder.read(EXAM_FILE)?.parse()?);
        let top = Place { name: "exam".into(), keys: Vec::new(), written: Some(&written) };
        let questions = exam.questions.iter().enumerate().map(|(at, question)| {
            asked(question, &Place { name: format!("question/{}", question.id), ..top.at("question").at(at) }, lang)
        });
        let values = exam.values.keys().filter_map(|name| declared(exam, name, &top.at("values").at(name)));
        Ok(Self {
            title: top.title(&exam.title, lang),
            points: top.at("points").field(Input::Points),
            rows: vec![
                row(t!("form-free-wording"), [top.at("free_wording").field(Input::Flag)]),
                row(t!("form-forbidden", names = HOLE), [top.at("forbid").at("names").field(Input::Names)]),
            ],
            questions: questions.collect(),
            values: values.collect(),
        })
    }

    pub fn fields(&self) -> impl Iterator<Item = &Field> {
        let on_values = self.values.iter().flat_map(|it| it.rows.iter().chain(&it.more));
        let rows = self.questions.iter().flat_map(|it| &it.rows).chain(on_values);
        let own = self.questions.iter().flat_map(|it| [&it.title, &it.points, &it.kept]);
        let criteria = self.questions.iter().flat_map(|it| &it.criteria).flat_map(|it| &it.field);
        let in_rows = rows.chain(&self.rows).flat_map(|row| &row.fields);
        [&self.title, &self.points].into_iter().chain(own).chain(criteria).chain(in_rows)
    }
}

fn asked(question: &Question, place: &Place, lang: Lang) -> Asked {
    let criteria = question.criteria.iter().enumerate().map(|(at, it)| {
        let own = Place { name: format!("{}/criterion/{}", place.name, it.id), ..place.at("criterion").at(at) };
        let field = own.written.map(|_| own.at("points").field(Input::Points));
        Criterion { title: it.title.clone(), points: it.points, field }
    });
    let mut rows = Vec::new();
    if let Some(header) = question.header() {
        let may_change = header.may_change.iter().map(|it| Guess::MayChange { parameter: it.clone() });
        let changes = header.changes.iter().map(|it| Guess::InPlace { parameter: it.clone() });
        rows.extend(may_change.chain(changes).map(|guess| row(guess.worded(), [])));
    }
    if matches!(question.subject, Subject::Function(_) | Subject::Program) && question.engine.is_none() {
        let random = place.at("random").field_or(Input::Count, (question.random as i64).into());
        rows.extend((question.random == 0).then(|| row(t!("form-none-drawn"), [])));
        rows.extend([
            row(Guess::AnyOrder.worded(), [place.at("any_order").field(Input::Flag)]),
            row(t!("form-decimals", count = HOLE), [place.at("decimals").field(Input::Count)]),
            row(t!("form-random", count = HOLE), [random]),
        ]);
    }
    Asked {
        id: question.id.clone(),
        title: place.title(&question.title, lang),
        points: place.at("points").field(Input::Points),
        kept: place.field(Input::Kept),
        manual: question.is_manual(),
        criteria: criteria.collect(),
        rows,
    }
}

pub fn is_typed(exam: &Exam, name: &str) -> bool {
    exam.questions.iter().flat_map(|it| it.reads.iter().flatten()).any(|read| read == name)
}

/// `None` for a value that no case has, such as a table to fill.
fn declared(exam: &Exam, name: &str, place: &Place) -> Option<Declared> {
    let users = exam.questions.iter().filter(|it| it.needs(&exam.values).iter().any(|needed| needed == name));
    let questions: Vec<_> = users.map(|it| it.id.clone()).collect();
    // As it is written, since fields change the file and not what loading makes of it.
    let whole: Declaration = place.written?.clone().try_into().ok()?;
    let (mut rows, mut more) = (Vec::new(), Vec::new());
    for part in parts_of(name, &whole, is_typed(exam, name)) {
        let own = part.keys.iter().fold(place.clone(), |it, key| it.at(key));
        rows.extend(part.claims().iter().map(|claim| claimed(claim, &part.place, part.declaration, &own)));
        if part.declaration.controlled == Some(false) && is_typed(exam, name) {
            rows.push(claimed(&Claim::Controlled, &part.place, part.declaration, &own));
        }
        if part.keys.last().is_some_and(|key| key == "items") && part.declaration.parts().next().is_none() {
            more.extend(on_items(&part.place, part.declaration, &own));
        }
    }
    if whole.condition.is_none() {
        more.push(row(t!("form-condition", name = name, condition = HOLE), [place.at("condition").field(Input::Text)]));
    }
    (!questions.is_empty()).then(|| Declared { name: name.to_owned(), questions, rows, more })
}

/// The boxes that a draft would have ticked, had all the samples been sorted or without repeats.
fn on_items(name: &str, items: &Declaration, place: &Place) -> impl Iterator<Item = Row> {
    let sorted = Field { ticked: "increasing".into(), ..place.at("sorted").field(Input::Kept) };
    let sorted = items.sorted.is_none().then(|| row(Claim::Sorted(Order::Increasing).worded(name), [sorted]));
    let distinct = row(Claim::Distinct.worded(name), [place.at("distinct").field(Input::Kept)]);
    sorted.into_iter().chain((!items.distinct).then_some(distinct))
}

fn claimed(claim: &Claim, name: &str, declaration: &Declaration, place: &Place) -> Row {
    let kept = |key: &str| row(claim.worded(name), [place.at(key).field(Input::Kept)]);
    match claim {
        Claim::Range { .. } => {
            let is_whole = declaration.size.is_empty() && declaration.length.is_none();
            let name = if is_whole { name.to_owned() } else { format!("{name}[…]") };
            let ends = ["min", "max"].map(|key| place.at(key).field(Input::Bound));
            row(t!("guess-range", name = name, low = HOLE, high = HOLE), ends)
        }
        Claim::Length { .. } => {
            let ends = [0, 1].map(|at| place.at("length").at(at).field(Input::Count));
            row(t!("form-length", name = name, shortest = HOLE, longest = HOLE), ends)
        }
        Claim::Letters(_) => {
            row(t!("guess-letters", name = name, letters = HOLE), [place.at("letters").field(Input::Text)])
        }
        Claim::Condition(_) => {
            row(t!("guess-condition", name = name, condition = HOLE), [place.at("condition").field(Input::Text)])
        }
        Claim::Choices if is_typable(&declaration.choices) => {
            let input = if declaration.choices[0].is_str() { Input::Words } else { Input::Numbers };
            row(t!("form-choices", name = name, choices = HOLE), [place.at("choices").field(input)])
        }
        Claim::Choices => row(t!("form-among-samples", name = name), []),
        Claim::Like => row(t!("form-like", name = name, samples = declaration.like.join(" ; ")), []),
        Claim::Controlled => row(claim.worded(name), [place.at("controlled").field_or(Input::Flag, true.into())]),
        Claim::AsLongAs(_) => kept("as_long_as"),
        Claim::Rows(_) => kept("rows"),
        Claim::Optional => kept("optional"),
        Claim::Among(_) => kept("among"),
        Claim::Sorted(_) => kept("sorted"),
        Claim::Distinct => kept("distinct"),
    }
}
