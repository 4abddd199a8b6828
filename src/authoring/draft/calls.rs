//! Which functions the subject asks for, and the calls of each that can serve as cases.

use std::collections::BTreeSet;

use super::infer::as_data;
use super::solution::Sample;
use super::survey::{Survey, Surveyed};
use crate::runner::protocol::{Call, Function, Outline};
use crate::text::{Result, t};
use crate::value::Value;

/// One call of a function.
#[derive(Clone)]
pub struct Seen<'a> {
    /// Which sample run made it.
    pub run: usize,
    pub call: &'a Call,
    pub before: Vec<Value>,
    /// `None` if it raised an exception.
    pub after: Option<Vec<Value>>,
}

/// Whether a function only runs others, like `main()` or `test()`.
fn is_driver(function: &Surveyed, outline: &Outline, samples: &[Sample]) -> bool {
    let takes_nothing = outline.function(&function.name).is_none_or(|it| it.parameters.is_empty());
    let calls = || samples.iter().flat_map(|sample| watched(sample, &function.name).iter().map(move |it| (sample, it)));
    let is_given_a_function =
        calls().any(|(_, call)| matches!(&call.before.arguments[..], [it @ Value::Opaque(_)] if !it.is_file()));
    let reads_all = calls().any(|(sample, call)| call.lines_read > 0 && call.lines_read == sample.lines.len());
    let returns_nothing = calls().all(|(_, call)| call.returned == Value::None);
    let is_main = function.name == "main" || (returns_nothing && (reads_all || !function.calls.is_empty()));
    (takes_nothing && is_main) || (is_given_a_function && returns_nothing)
}

fn watched<'a>(sample: &'a Sample, name: &str) -> &'a [Call] {
    sample.outcome.watched.get(name).map_or(&[], |it| &it.calls)
}

/// The functions to ask for, and the helpers. Unless the teacher names them, a console program's are all asked for,
/// and otherwise those that the sample calls name: a pupil may well do without the others.
pub fn choose<'a>(
    named: &[String],
    survey: &'a Survey,
    outline: &Outline,
    samples: &[Sample],
) -> Result<(Vec<&'a Surveyed>, Vec<&'a Surveyed>)> {
    let known: Vec<&str> = survey.functions.iter().map(|it| it.name.as_str()).collect();
    if let Some(unknown) = named.iter().find(|name| !known.contains(&name.as_str())) {
        return Err(t!("draft-unknown-function", name = unknown, known = known.join(", ")));
    }
    if !named.is_empty() {
        return Ok((survey.functions.iter().filter(|it| named.contains(&it.name)).collect(), Vec::new()));
    }
    let (drivers, others): (Vec<_>, Vec<_>) = survey.functions.iter().partition(|it| is_driver(it, outline, samples));
    let sampled: BTreeSet<&String> = drivers.iter().flat_map(|it| &it.calls).chain(&survey.main_calls).collect();
    let is_console = samples.iter().any(|it| !it.lines.is_empty());
    let is_used = |name: &String| survey.functions.iter().any(|it| it.calls.contains(name));
    Ok(others.into_iter().partition(|it| is_console || sampled.contains(&it.name) || !is_used(&it.name)))
}

/// The calls of a function, all with as many arguments. Those left out take their default.
pub fn calls_of<'a>(function: &Function, surveyed: &Surveyed, samples: &'a [Sample]) -> Vec<Seen<'a>> {
    let all: Vec<(usize, &Call)> = samples
        .iter()
        .enumerate()
        .flat_map(|(run, sample)| watched(sample, &function.name).iter().map(move |call| (run, call)))
        .collect();
    let count = all.iter().map(|(_, call)| call.before.arguments.len()).max().unwrap_or(0);
    // The worker does not say which function was passed, but the text does if each call in it was made once.
    let written = if surveyed.passed.len() == all.len() { &surveyed.passed[..] } else { &[] };
    let completed = |given: &[Value], nth: usize| -> Option<Vec<Value>> {
        let default = |at: usize| Some(surveyed.defaults.get(at.checked_sub(function.required)?)?.clone()?.0);
        let source = |at: usize| written.get(nth)?.get(at)?.clone();
        (0..count).map(|at| given.get(at).map(|it| with_source(it, source(at))).or_else(|| default(at))).collect()
    };
    let seen = |(nth, (run, call)): (usize, (usize, &'a Call))| {
        let after = call.after.as_ref().and_then(|it| completed(&with_names(&it.arguments, call), nth));
        Some(Seen { run, call, before: completed(&with_names(&call.before.arguments, call), nth)?, after })
    };
    // A table that is yet to be filled may hold placeholders, but nothing else may.
    let is_usable = |it: &Seen| it.before.iter().all(|value| value.items().is_some() || as_data(value).is_some());
    all.into_iter().enumerate().filter_map(seen).filter(is_usable).collect()
}

/// A file is known by its name.
fn with_names(arguments: &[Value], call: &Call) -> Vec<Value> {
    let name = |at: usize| call.passed_files.iter().find(|it| it.0 == at).map(|it| Value::Str(it.1.name.clone()));
    arguments.iter().enumerate().map(|(at, argument)| name(at).unwrap_or_else(|| argument.clone())).collect()
}

/// A function that is passed as an argument travels as its source.
fn with_source(argument: &Value, source: Option<String>) -> Value {
    match (argument, source) {
        (Value::Opaque(_) | Value::Class(_), Some(source)) => {
            Value::Object("function".into(), vec![("value".into(), Value::Str(source))])
        }
        _ => argument.clone(),
    }
}
