//! Runs a solution that follows the exam's own conventions: the reference, or a version of it.

use crate::compare::{Produced, lines};
use crate::exam::typing::Dialect;
use crate::exam::{Case, Declaration, Exam, Expected, Header, Kind, Question};
use crate::runner::protocol::{
    Argument, Batch, Binding, Container, Ending, Extent, Layout, Outcome, PassedFile, Run, Sweep, Table,
};
use crate::runner::{Session, imports_numpy};
use crate::text::{Result, t};
use crate::value::Value;

/// A table of exactly its size, indexed from 0.
pub fn plain_layout(declaration: &Declaration, container: Container) -> Layout {
    let (dtype, blank) = match declaration.items.as_ref().map(|items| items.kind) {
        Some(Kind::Int) => ("int64", Value::Int(0)),
        Some(Kind::Float) => ("float64", Value::Float(0.0)),
        Some(Kind::Bool) => ("bool", Value::Bool(false)),
        Some(Kind::Str) => ("object", Value::Str(String::new())),
        Some(Kind::Record) => ("object", Value::Dict(Vec::new())),
        _ => ("object", Value::None),
    };
    let cells = [0, 1].map(|cell| (Value::Int(cell), Value::Int(cell)));
    Layout {
        container,
        flat: false,
        dtype: dtype.into(),
        extents: vec![Extent::Fit(0); declaration.size.len()],
        base: 0,
        cells: if declaration.symbols.is_some() { cells.into() } else { Vec::new() },
        inside: blank.clone(),
        outside: blank,
        unset: declaration.symbols.is_some().then_some(Value::Int(0)),
    }
}

pub fn container_of(source: &str) -> Container {
    if imports_numpy(source) { Container::Array } else { Container::List }
}

/// The subject's header, taken to the letter.
pub fn binding(exam: &Exam, header: &Header) -> Binding {
    let container = container_of(exam.reference.as_deref().unwrap_or_default());
    let declared = || header.parameters.iter().map(|name| (name.clone(), &exam.values[name]));
    let table = |it: &Declaration| Table { size: it.size.clone(), layout: plain_layout(it, container) };
    let passed = |role: &String, name: String| PassedFile { name, mode: header.opens.get(role).cloned() };
    Binding {
        name: header.name.clone(),
        arguments: header.parameters.iter().cloned().map(Argument::Role).collect(),
        globals: Default::default(),
        retyped: Default::default(),
        files: declared().filter_map(|(role, it)| Some((role.clone(), passed(&role, it.file.clone()?)))).collect(),
        filled: [&header.fills[..], &header.changes].concat(),
        fresh: header.fills.clone(),
        indices: declared().filter(|(_, it)| it.kind == Kind::Index).map(|(name, _)| (name, 0)).collect(),
        tables: declared().filter(|(_, it)| it.is_table()).map(|(name, it)| (name, table(it))).collect(),
    }
}

pub fn batch(exam: &Exam, question: &Question) -> Batch {
    let call = question.header().map(|it| binding(exam, it));
    Batch { call, asked: exam.function_names(), collect: question.writes.clone(), ..Batch::default() }
}

/// The run of `case`, typed in `dialect`.
pub fn run(exam: &Exam, question: &Question, case: &Case, dialect: &Dialect) -> Run {
    let mut run = Run {
        stdin: dialect.lines(exam, question, case),
        files: case.files.clone(),
        chance: case.chance,
        ..Run::default()
    };
    // What is to be typed reaches the program by the keyboard alone. Substitutes need only sizes.
    let typed = question.reads.concat();
    let is_size = |name: &String| exam.values.values().any(|it| it.size.contains(name));
    let passed = case.given.iter().filter(|(name, _)| !typed.contains(name) || is_size(name));
    let passed = passed.filter(|(name, _)| exam.values.get(*name).is_none_or(|it| it.file.is_none()));
    run.values = passed.map(|(name, value)| (name.clone(), value.clone())).collect();
    let Some(header) = question.header() else { return run };
    for name in &header.fills {
        match exam.values[name].kind {
            Kind::List => run.values.insert(name.clone(), Value::List([].into())),
            Kind::Dict | Kind::Record => run.values.insert(name.clone(), Value::Dict(Vec::new())),
            _ => None,
        };
    }
    if case.sweep {
        let roles: Vec<_> =
            header.parameters.iter().filter(|name| exam.values[*name].kind == Kind::Index).cloned().collect();
        let points = roles.iter().fold(vec![Vec::new()], |points, role| {
            let length =
                exam.values[role].of.as_ref().and_then(|size| case.given.get(size)?.size()).unwrap_or(1).max(1);
            points.iter().flat_map(|point: &Vec<usize>| (0..length).map(|at| [&point[..], &[at]].concat())).collect()
        });
        run.sweep = Some(Sweep { roles, points });
    }
    run
}

/// The answers of a sweep, in the shape of the grid.
pub fn reshape(case: &Case, answers: Value) -> Value {
    match (case.sweep.then(|| case.shape()).flatten(), &answers) {
        (Some((_, columns @ 1..)), Value::List(flat)) => Value::matrix(flat.chunks(columns).map(<[_]>::to_vec)),
        _ => answers,
    }
}

/// What a run produced, taken as the exam states it.
pub fn produced(question: &Question, case: &Case, outcome: &Outcome) -> Produced {
    let filled = question.header().into_iter().flat_map(|header| header.fills.iter().chain(&header.changes));
    Produced {
        returned: reshape(case, outcome.returned.clone()),
        filled: filled.map(|name| (name.clone(), outcome.after.get(name).cloned().unwrap_or_default())).collect(),
        printed: outcome.printed.clone(),
        earlier: outcome.earlier.iter().flat_map(|(_, text)| lines(text)).collect(),
        files: outcome.files.clone(),
        window: None,
    }
}

pub(super) fn expected(exam: &Exam, question: &Question, case: &Case, reference: &mut Session) -> Result<Expected> {
    let failed = |problem| t!("exam-reference-fails", problem = problem);
    if let Some(error) = reference.outline.errors.first() {
        return Err(failed(t!("ending-syntax", line = error.line, message = error.message)));
    }
    if let Some(header) = question.header().filter(|it| reference.outline.function(&it.name).is_none()) {
        return Err(failed(t!("function-missing", name = header.name)));
    }
    let run = run(exam, question, case, &Dialect::default());
    let outcome = reference.run_one(&batch(exam, question), run.clone())?;
    if let Some(name) = &case.raises {
        let raises = outcome.ending.is_instance_of(name);
        return if raises { Ok(Expected::default()) } else { Err(t!("exam-reference-must-raise", name = name)) };
    }
    let closing_input = question.is_program() && !outcome.printed.trim().is_empty();
    let waits = matches!(outcome.ending, Ending::OutOfInput { .. });
    if let Some(problem) = outcome.ending.describe(&exam.limits).filter(|_| !(waits && closing_input)) {
        let single = case.given.iter().filter(|(_, it)| !it.is_container()).map(|(name, it)| format!("{name} = {it}"));
        let values = single.collect::<Vec<_>>().join(", ");
        return Err(failed(if values.is_empty() {
            problem
        } else {
            t!("with-values", problem = problem, values = values)
        }));
    }
    let mut kept = Vec::new();
    for name in question.header().into_iter().flat_map(Header::read_only) {
        let Some(after) = outcome.after.get(name) else { continue };
        match run.values.get(name).is_some_and(|given| given.accepts(after, 1e-6)) {
            true => kept.push(name.clone()),
            // Any other container that the reference changes is one that a pupil may change.
            false if exam.values[name].is_table() => return Err(t!("exam-undeclared-change", name = name)),
            false => {}
        }
    }
    if outcome.taken < run.stdin.len() {
        return Err(failed(t!("input-unread", count = run.stdin.len() - outcome.taken)));
    }
    let Produced { returned, filled, printed, earlier, files, .. } = produced(question, case, &outcome);
    if let Some(name) = question.writes.iter().find(|name| !files.contains_key(*name)) {
        return Err(failed(t!("file-not-written", name = name)));
    }
    let mut expected =
        Expected { returned: Some(returned), filled, printed, earlier, files, kept, ..Expected::default() };
    // A function that returns or fills something is judged on that, whatever else it prints.
    if expected.result().is_some() || !expected.filled.is_empty() {
        (expected.printed, expected.earlier) = Default::default();
    }
    // Its `None` is an answer only when it gives no other.
    if question.is_program() || (expected.result().is_none() && !expected.is_nothing()) {
        expected.returned = None;
    }
    Ok(expected)
}
