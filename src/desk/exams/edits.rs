//! What the page sends back, read as edits.

use indexmap::IndexMap;
use toml_edit::{DocumentMut, Table};

use super::field::{self, Input, TICKED};
use super::form::Form;
use crate::exam::{Exam, Points, Question};
use crate::text::{Lang, Result, Text, t};

/// The fields that the teacher changed, by name. Beside those of the form, `case/QUESTION/NAME` keeps or drops a
/// case, `add/QUESTION/N` holds the TOML of another, and `manual/N/title` and `manual/N/points` make a question.
pub type Typed = IndexMap<String, String>;

/// Why a form is not taken.
#[derive(Debug, Default)]
pub struct Refusal {
    pub field: Option<String>,
    pub problem: Text,
    /// The fields of the cases that stand in the way.
    pub cases: Vec<String>,
}

impl Refusal {
    pub fn at(field: &str, problem: Text) -> Self {
        Self { field: Some(field.to_owned()), ..problem.into() }
    }
}

impl From<Text> for Refusal {
    fn from(problem: Text) -> Self {
        Self { problem, ..Self::default() }
    }
}

pub struct Edit {
    pub field: String,
    pub action: Action,
}

/// A question is named by its position.
pub enum Action {
    Write { keys: Vec<String>, value: Option<toml::Value> },
    Share { question: usize, points: Points, criteria: Vec<Points> },
    RemoveQuestion(usize),
    KeepCase { question: usize, name: String, is_kept: bool },
    AddCase { question: usize, case: Table },
    AddManual { title: String, points: Points },
}

pub fn case_field(question: &Question, name: &str) -> String {
    format!("case/{}/{name}", question.id)
}

pub fn read(exam: &Exam, typed: &Typed, lang: Lang) -> Result<Vec<Edit>, Refusal> {
    let form = Form::of(exam, lang)?;
    let mut edits = Vec::new();
    for name in typed.keys() {
        let action = action(exam, &form, typed, name).map_err(|problem| Refusal::at(name, problem))?;
        edits.extend(action.map(|action| Edit { field: name.clone(), action }));
    }
    for at in 0..exam.questions.len() {
        edits.extend(shared(exam, &form, typed, at)?);
    }
    if removed(&edits.iter().collect::<Vec<_>>()).len() == exam.questions.len() {
        return Err(t!("form-needs-question").into());
    }
    let wanted = typed.get(&form.points.name).map_or(Ok(exam.points), |text| field::points(text))?;
    match total(exam, &edits.iter().collect::<Vec<_>>()) {
        sum if sum == wanted => Ok(edits),
        sum => Err(Refusal::at(&form.points.name, t!("form-sum-differs", sum = sum, points = wanted))),
    }
}

/// `None` for a field that is read together with others.
fn action(exam: &Exam, form: &Form, typed: &Typed, name: &str) -> Result<Option<Action>> {
    let text = &typed[name];
    let position = |id: &str| exam.questions.iter().position(|it| it.id == id).ok_or_else(|| t!("form-outdated"));
    Ok(match name.splitn(3, '/').collect::<Vec<_>>()[..] {
        ["case", id, name] => {
            Some(Action::KeepCase { question: position(id)?, name: name.to_owned(), is_kept: text == TICKED })
        }
        ["add", id, _] => Some(Action::AddCase { question: position(id)?, case: case_of(text)? }),
        ["manual", _, "title"] if text.trim().is_empty() => return Err(t!("form-needs-title")),
        ["manual", _, "title"] => None,
        ["manual", number, "points"] => {
            let title = typed.get(&format!("manual/{number}/title")).ok_or_else(|| t!("form-needs-title"))?;
            Some(Action::AddManual { title: title.trim().to_owned(), points: field::points(text)? })
        }
        ["question", id] => (text != TICKED).then_some(Action::RemoveQuestion(position(id)?)),
        _ => {
            let field = form.fields().find(|it| it.name == name).ok_or_else(|| t!("form-outdated"))?;
            let value = field.read(text)?;
            (field.input != Input::Points).then(|| Action::Write { keys: field.keys.clone(), value })
        }
    })
}

/// A case in any of the forms that `case_toml` gives.
fn case_of(text: &str) -> Result<Table> {
    if let Ok(toml_edit::Value::InlineTable(case)) = text.trim().trim_end_matches(',').parse() {
        return Ok(case.into_table());
    }
    let keys = text.split_once('\n').map_or("", |(_header, keys)| keys);
    keys.parse().map(DocumentMut::into_table).map_err(|_| t!("form-outdated"))
}

/// A question's new points. Its criteria keep their proportions, unless the teacher has changed theirs.
fn shared(exam: &Exam, form: &Form, typed: &Typed, at: usize) -> Result<Option<Edit>, Refusal> {
    let (question, asked) = (&exam.questions[at], &form.questions[at]);
    if typed.get(&asked.kept.name).is_some_and(|text| text != TICKED) {
        return Ok(None);
    }
    let given = |name: &String| typed.get(name).and_then(|text| field::points(text).ok());
    let stated: Vec<_> = asked.criteria.iter().flat_map(|it| &it.field).zip(&question.criteria).collect();
    let mut criteria: Vec<_> = stated.iter().map(|(field, it)| given(&field.name).unwrap_or(it.points)).collect();
    let sum: Points = criteria.iter().copied().sum();
    let points = match (given(&asked.points.name), stated.iter().any(|(field, _)| typed.contains_key(&field.name))) {
        (None, false) => return Ok(None),
        (Some(points), true) if points != sum => {
            let problem = t!("exam-criteria-sum", id = question.id, sum = sum, points = points);
            return Err(Refusal::at(&asked.points.name, problem));
        }
        (_, true) => sum,
        (Some(points), false) => {
            // One without points is advice, and stays so.
            let scored: Vec<_> = criteria.iter_mut().filter(|it| **it > Points::ZERO || sum == Points::ZERO).collect();
            let parts = points.split(&scored.iter().map(|it| it.quarters().max(1)).collect::<Vec<_>>());
            scored.into_iter().zip(parts).for_each(|(criterion, part)| *criterion = part);
            points
        }
    };
    Ok(Some(Edit { field: asked.points.name.clone(), action: Action::Share { question: at, points, criteria } }))
}

pub fn removed(edits: &[&Edit]) -> Vec<usize> {
    edits.iter().filter_map(|it| if let Action::RemoveQuestion(at) = it.action { Some(at) } else { None }).collect()
}

pub fn total(exam: &Exam, edits: &[&Edit]) -> Points {
    let mut all: Vec<_> = exam.questions.iter().map(|it| it.points).collect();
    for edit in edits {
        match edit.action {
            Action::Share { question, points, .. } => all[question] = points,
            Action::AddManual { points, .. } => all.push(points),
            _ => {}
        }
    }
    removed(edits).into_iter().for_each(|at| all[at] = Points::ZERO);
    all.into_iter().sum()
}
