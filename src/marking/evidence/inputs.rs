//! What went into a run, as the pupil's own program would have had it.

use super::window;
use crate::compare::{Shown, clipped};
use crate::exam::Kind;
use crate::marking::mark::Failure;
use crate::marking::reading::Reading;
use crate::marking::trial::Trial;
use crate::runner::protocol::{Argument, PassedFile, Retype};
use crate::text::Text;
use crate::value::{Value, Values};

/// A list that is written in no more characters than this stands in the call itself.
const MAX_INLINE: usize = 48;

pub fn inputs(reading: Reading, trial: &Trial) -> Failure {
    let (case, question) = (trial.case, &reading.exam.questions[trial.question]);
    let values = case
        .given
        .keys()
        .filter_map(|name| Some(format!("{} = {}", question.stated(name), inline(reading, trial, name)?)));
    let indices = case.given.iter().filter(|(name, _)| reading.exam.values[*name].kind == Kind::Index);
    let indices: Vec<_> = indices.filter_map(|(_, index)| index.size()).collect();
    let mut given = Vec::new();
    for (name, value) in passed(reading, trial).iter().filter(|(name, _)| inline(reading, trial, name).is_none()) {
        if is_shown_elsewhere(reading, trial, name) {
            continue;
        }
        let mut shown = Shown::value(Some(&reading.exam.values[name]), value);
        shown.marked.extend(<[usize; 2]>::try_from(&indices[..]).map(<(usize, usize)>::from));
        given.push((question.stated(name).to_owned(), shown));
    }
    given.extend(trial.run.files.iter().map(|(name, content)| (name.clone(), Shown::file(content))));
    let mut failure = Failure {
        case: case.name.clone(),
        label: label(reading, &case.name),
        called: call(reading, trial),
        typed: trial.run.stdin.clone(),
        values: values.collect::<Vec<_>>().join(", "),
        given,
        ..Failure::default()
    };
    window::scenario(case, &mut failure);
    failure
}

/// As a file, or as the lines that were typed.
fn is_shown_elsewhere(reading: Reading, trial: &Trial, name: &str) -> bool {
    let declaration = &reading.exam.values[name];
    declaration.file.is_some() || (declaration.is_dialogue() && reading.exam.questions[trial.question].is_program())
}

/// The names of cases are in English, so French gives a case its number in the exam, which `--case` also takes.
fn label(reading: Reading, name: &str) -> Option<Text> {
    let at = reading.paper.cases.iter().flatten().position(|case| case.name == name)?;
    Some(Text { en: name.to_owned(), fr: format!("n° {}", at + 1) })
}

/// A value that is short enough for one line. An index is counted as the pupil counts.
fn inline(reading: Reading, trial: &Trial, name: &String) -> Option<String> {
    let base = reading.fit(trial.question).and_then(|fit| fit.binding.indices.get(name)).copied().unwrap_or(0);
    let retyped = reading.fit(trial.question).and_then(|fit| fit.binding.retyped.get(name));
    match trial.case.given.get(name)? {
        _ if is_shown_elsewhere(reading, trial, name) => None,
        value if retyped == Some(&Retype::Text) => Some(clipped(&Value::Str(value.typed()).to_string())),
        Value::Str(text) if retyped.is_some() && text.parse::<f64>().is_ok() => Some(clipped(text)),
        Value::Int(n) => Some(n.saturating_add(base as i64).to_string()),
        _ if reading.exam.values[name].is_table() => None,
        value if value.is_container() => {
            Some(clipped(&value.to_string())).filter(|it| it.chars().count() <= MAX_INLINE)
        }
        value => Some(clipped(&value.to_string())),
    }
}

fn call(reading: Reading, trial: &Trial) -> Option<String> {
    let (fit, question) = (reading.fit(trial.question)?, &reading.exam.questions[trial.question]);
    let arguments = fit.binding.arguments.iter().map(|argument| match argument {
        Argument::Role(role) => match fit.binding.files.get(role) {
            Some(PassedFile { name, mode: Some(mode) }) => format!("open({name:?}, {mode:?})"),
            Some(PassedFile { name, mode: None }) => format!("{name:?}"),
            None => inline(reading, trial, role).unwrap_or_else(|| question.stated(role).to_owned()),
        },
        Argument::Literal(value) => clipped(&value.to_string()),
    });
    Some(format!("{}({})", fit.function.name, arguments.collect::<Vec<_>>().join(", ")))
}

/// The case's values, with a table to fill as the program's own habits had it.
fn passed(reading: Reading, trial: &Trial) -> Values {
    let typed = reading.exam.questions[trial.question].reads.concat();
    let to_fill = reading.fit(trial.question).into_iter().flat_map(|fit| &fit.binding.fresh);
    let mut values = trial.case.given.clone();
    for name in to_fill.filter(|name| !typed.contains(name)) {
        match trial.run.values.get(name) {
            Some(value) => values.insert(name.clone(), value.clone()),
            None => values.shift_remove(name),
        };
    }
    values
}
