//! Drafts an exam from a solution: a question per function, with the calls that its own main
//! program makes as cases.

use std::collections::{BTreeMap, BTreeSet};

use toml::{Table, toml};

use crate::exam::{Declaration, EXAM_FILE, FORMAT, Limits, Points};
use crate::runner::Runner;
use crate::runner::protocol::{Batch, Call, Ending, Function, Run};
use crate::text::{Lang, Result, Text, t};
use crate::value::Value;

const CALLS_WATCHED: usize = 200;
const MAX_CASES: usize = 12;
const QUARTERS: u32 = 80;

pub struct Solution {
    pub file: String,
    pub source: String,
    pub input: Vec<String>,
    pub files: BTreeMap<String, String>,
}

struct Drafter<'a> {
    solution: &'a Solution,
    values: Table,
    /// What the solution's whole run left in the files that it writes.
    results: BTreeMap<String, String>,
}

pub struct Draft {
    /// The exam's files, by path.
    pub contents: Vec<(String, String)>,
    /// What its author should know.
    pub notes: Vec<Text>,
}

pub fn draft(solution: &Solution, runner: &Runner, lang: Lang) -> Result<Draft> {
    let mut session = runner.open(&solution.source)?;
    let outline = session.outline.clone();
    if let Some(error) = outline.errors.first() {
        return Err(t!(
            "exam-reference-fails",
            problem = t!("ending-syntax", line = error.line, message = error.message)
        ));
    }
    let batch = Batch {
        watch: outline.functions.iter().map(|it| (it.name.clone(), CALLS_WATCHED)).collect(),
        ..Batch::default()
    };
    let run = Run { stdin: solution.input.clone(), files: solution.files.clone(), ..Run::default() };
    let outcome = session.run_one(&batch, run.clone())?;
    match &outcome.ending {
        Ending::OutOfInput { .. } if outcome.printed.trim().is_empty() => return Err(t!("draft-needs-input")),
        Ending::Finished | Ending::OutOfInput { .. } => {}
        other => {
            return Err(t!("exam-reference-fails", problem = other.describe(&Limits::default()).unwrap_or_default()));
        }
    }

    let writes = Vec::from_iter(outcome.written.clone());
    let results = match writes.is_empty() {
        true => BTreeMap::new(),
        false => session.run_one(&Batch { collect: writes.clone(), ..Batch::default() }, run)?.files,
    };
    let mut drafter = Drafter { solution, values: Table::new(), results };
    let (mut questions, mut notes) = (Vec::new(), Vec::new());
    for function in &outline.functions {
        let calls = outcome.watched.get(&function.name).map_or(&[][..], |it| &it.calls);
        match drafter.function(function, calls) {
            Some(question) => questions.push(question),
            None => notes.push(t!("draft-skipped", name = function.name)),
        }
    }
    let has_input = outcome.taken > 0 || !solution.files.is_empty();
    if has_input && (!outcome.printed.trim().is_empty() || !writes.is_empty()) {
        let mut given = Table::new();
        let reads = drafter.lines("input", &solution.input[..outcome.taken], &mut given);
        let cases = vec![drafter.case("program-sample", given, &outcome.written)];
        questions.push(toml! { kind = "program" reads = reads writes = writes random = 0 case = cases });
    }
    if questions.is_empty() || questions.len() > QUARTERS as usize {
        return Err(t!("draft-empty"));
    }

    let (file, count) = (solution.file.as_str(), questions.len() as u32);
    let title = file.trim_end_matches(".py");
    let mut text: String = t!("draft-header").of(lang).lines().map(|line| format!("# {line}\n")).collect();
    text += &format!(
        "{}\n[values]\n{}",
        toml! { format = FORMAT title = title file = file points = 20 },
        inline(&drafter.values)
    );
    for (at, mut question) in (0..).zip(questions) {
        let points = Points::from_quarters(QUARTERS / count + u32::from(at < QUARTERS % count));
        question.retain(|_, value| value.as_array().is_none_or(|items| !items.is_empty()));
        let cases = question.remove("case");
        text += &format!(
            "\n[[question]]\nid = \"Q{}\"\npoints = {}\n{}case = [\n",
            at + 1,
            points.text(Lang::En),
            inline(&question)
        );
        text.extend(cases.iter().filter_map(toml::Value::as_array).flatten().map(|case| format!("    {case},\n")));
        text += "]\n";
    }
    let contents = vec![(EXAM_FILE.into(), text), (format!("reference/{file}"), solution.source.clone())];
    Ok(Draft { contents, notes })
}

fn inline(table: &Table) -> String {
    table.iter().map(|(key, value)| format!("{} = {value}\n", toml_edit::Key::new(key))).collect()
}

fn is_data(value: &Value) -> bool {
    value.leaves().iter().all(|leaf| matches!(leaf, Value::Int(_) | Value::Float(_) | Value::Bool(_) | Value::Str(_)))
}

/// The declaration of a value that is no vector or matrix.
fn declare(value: &Value) -> Table {
    match value {
        Value::Float(_) => toml! { type = "float" },
        Value::Bool(_) => toml! { type = "bool" },
        Value::Str(_) => toml! { type = "str" },
        Value::Tuple(_) => toml! { type = "tuple" },
        Value::List(items) | Value::Array(_, items) => {
            let items = declare(items.first().unwrap_or(&Value::Int(0)));
            toml! { type = "list" items = items }
        }
        Value::Dict(pairs) if pairs.iter().any(|(_, it)| declare(it) != declare(&pairs[0].1)) => {
            let fields: Table = pairs.iter().map(|(key, it)| (key.typed(), declare(it).into())).collect();
            toml! { type = "record" fields = fields }
        }
        Value::Dict(pairs) => {
            let (keys, items) = pairs
                .first()
                .map_or((toml! { type = "str" }, toml! { type = "int" }), |(key, it)| (declare(key), declare(it)));
            toml! { type = "dict" keys = keys items = items }
        }
        _ => toml! { type = "int" },
    }
}

/// The first `size` cells of a table.
fn cropped(value: &Value, size: &[usize]) -> Value {
    match (size.split_first(), value.items()) {
        (Some((length, rest)), Some(items)) => {
            Value::List(items.iter().take(*length).map(|it| cropped(it, rest)).collect())
        }
        _ => value.clone(),
    }
}

/// For a table passed at `at`: the arguments that give its size, `None` where its own length does.
fn sizes(calls: &[&Call], at: usize) -> Vec<Option<usize>> {
    let first = calls[0].after.as_ref().map_or(&calls[0].before, |after| after);
    let is_array = matches!(first.arguments[at], Value::Array(..));
    let mut found: Vec<Option<usize>> = Vec::new();
    for depth in 0..2 {
        let length = |call: &Call| call.before.arguments[at].at(&[0][..depth])?.items().map(<[_]>::len);
        if length(calls[0]).is_none() || matches!(first.arguments[at], Value::Tuple(_)) {
            break;
        }
        let fits = |other: &usize| {
            let is_its_size = |call: &&Call| {
                call.before.arguments[*other]
                    .size()
                    .zip(length(call))
                    .is_some_and(|(n, all)| n == all || (is_array && (1..all).contains(&n)))
            };
            !found.contains(&Some(*other)) && calls.iter().all(is_its_size)
        };
        found.push((0..first.arguments.len()).find(fits));
    }
    if is_array || found.iter().all(Option::is_some) { found } else { Vec::new() }
}

impl Drafter<'_> {
    /// Declares a value under `name`, or under a longer one if that is taken by another kind.
    fn name_for(&mut self, name: &str, declaration: Table, taken: &[String]) -> String {
        let (mut name, declaration) = (name.to_owned(), toml::Value::from(declaration));
        while taken.contains(&name) || self.values.get(&name).is_some_and(|known| *known != declaration) {
            name.push('_');
        }
        self.values.entry(&name).or_insert(declaration);
        name
    }

    fn lines(&mut self, prefix: &str, lines: &[String], given: &mut Table) -> Vec<String> {
        let one = |(n, line): (usize, &String)| {
            let value = line.trim().parse().map_or_else(|_| Value::Str(line.clone()), Value::Int);
            let name = self.name_for(&format!("{prefix}{n}"), declare(&value), &[]);
            given.insert(name.clone(), Declaration::default().write(&value));
            name
        };
        (1..).zip(lines).map(one).collect()
    }

    /// A run finds what other functions write, but not its own result, left over from an earlier try.
    fn case(&self, name: &str, given: Table, written: &BTreeSet<String>) -> Table {
        let mut case = toml! { name = name given = given };
        let is_result = |name: &String, text: &String| written.contains(name) && self.results.get(name) == Some(text);
        let found = self.results.iter().chain(&self.solution.files).filter(|(name, text)| !is_result(name, text));
        let files: Table = found.map(|(name, text)| (name.clone(), text.as_str().into())).collect();
        case.extend((!files.is_empty()).then(|| ("files".to_owned(), files.into())));
        case
    }

    fn function(&mut self, function: &Function, calls: &[Call]) -> Option<Table> {
        let count = calls.first()?.before.arguments.len();
        let is_alike = |call: &&Call| {
            call.after.is_some()
                && call.before.arguments.len() == count
                && (call.lines_read, &call.written) == (calls[0].lines_read, &calls[0].written)
        };
        let calls: Vec<_> = calls.iter().filter(is_alike).collect();
        let first = *calls.first().filter(|_| count <= function.parameters.len())?;
        let after = &first.after.as_ref()?.arguments;
        let shapes: Vec<_> = (0..count).map(|at| sizes(&calls, at)).collect();
        let size_in = |call: &Call, at: usize| -> Vec<usize> {
            let length =
                |depth: usize| call.before.arguments[at].at(&[0][..depth]).and_then(Value::items).map_or(0, <[_]>::len);
            shapes[at]
                .iter()
                .enumerate()
                .map(|(depth, it)| it.and_then(|it| call.before.arguments[it].size()).unwrap_or(length(depth)))
                .collect()
        };

        // Single values first, since a table's declaration names its size.
        let mut names = vec![String::new(); count];
        let mut order: Vec<_> = (0..count).collect();
        order.sort_by_key(|at| !shapes[*at].is_empty());
        let (mut fills, mut changes) = (Vec::new(), Vec::new());
        for at in order {
            let (parameter, last) = (&function.parameters[at], cropped(&after[at], &size_in(first, at)));
            let mut declaration = declare(&last);
            if !shapes[at].is_empty() {
                let mut size = Vec::new();
                for (depth, by) in shapes[at].iter().enumerate() {
                    size.push(by.map_or_else(
                        || self.name_for(&format!("{parameter}_size{}", depth + 1), toml! { type = "int" }, &[]),
                        |by| names[by].clone(),
                    ));
                }
                let (kind, items) = (["vector", "matrix"][size.len() - 1], declare(last.at(&[0, 0][..size.len()])?));
                declaration = toml! { type = kind size = size items = items };
            }
            names[at] = self.name_for(parameter, declaration, &names);
            let start = cropped(&first.before.arguments[at], &size_in(first, at));
            if calls
                .iter()
                .any(|call| call.after.as_ref().is_some_and(|it| it.arguments[at] != call.before.arguments[at]))
            {
                let is_unset = !is_data(&start) || start.leaves().windows(2).all(|pair| pair[0] == pair[1]);
                if is_unset { &mut fills } else { &mut changes }.push(names[at].clone());
            }
        }

        let (mut cases, mut seen, mut reads) = (Vec::new(), Vec::new(), Vec::new());
        for call in calls {
            let typed = self.solution.input.get(call.first_line..call.first_line + call.lines_read)?;
            let mut given = Table::new();
            let mut is_typed = false;
            for (at, name) in names.iter().enumerate() {
                let size = size_in(call, at);
                let filled = cropped(&call.after.as_ref()?.arguments[at], &size);
                let was_typed = fills.contains(name)
                    && !typed.is_empty()
                    && filled.leaves().iter().map(|it| it.typed()).eq(typed.iter().cloned());
                let value = if was_typed { filled } else { cropped(&call.before.arguments[at], &size) };
                if was_typed {
                    (is_typed, reads) = (true, vec![name.clone()]);
                }
                if was_typed || !fills.contains(name) {
                    given.insert(name.clone(), Declaration::default().write(Some(&value).filter(|it| is_data(it))?));
                } else {
                    let unnamed = self.values[name].get("size").and_then(toml::Value::as_array).into_iter().flatten();
                    given.extend(
                        unnamed
                            .filter_map(toml::Value::as_str)
                            .zip(size)
                            .map(|(name, n)| (name.to_owned(), (n as i64).into())),
                    );
                }
            }
            if !is_typed {
                reads = self.lines(&format!("{}_input", function.name), typed, &mut given);
            }
            if !seen.contains(&given) && cases.len() < MAX_CASES {
                seen.push(given.clone());
                cases.push(self.case(&format!("{}-{}", function.name, cases.len() + 1), given, &call.written));
            }
        }
        let header = format!("{}({})", function.name, names.join(", "));
        let writes = Vec::from_iter(first.written.clone());
        Some(
            toml! { function = header fills = fills changes = changes reads = reads writes = writes random = 0 case = cases },
        )
    }
}
