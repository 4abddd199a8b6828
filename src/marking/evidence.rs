//! Lays a run out for a reader: what went in, what was expected, and what came out.

use super::controls::Control;
use super::mark::{Comparison, Failure, Frame, Shown};
use super::pupil::{Help, Pupil, Trial};
use super::{printed, view};
use crate::exam::{Case, Declaration, Kind, View};
use crate::oracle::Computer;
use crate::runner::protocol::{Argument, Ending};
use crate::text::{Result, Text, printable, t};
use crate::value::Value;

const MAX_LINES: usize = 30;
const MAX_WIDTH: usize = 120;
const MAX_FRAMES: usize = 20;

pub struct Replay {
    pub passed: bool,
    pub case: Failure,
    /// All that was printed, cut at each prompt.
    pub dialogue: Vec<(String, Option<String>)>,
}

fn clipped(line: &str) -> String {
    let kept: String = line.chars().take(MAX_WIDTH).collect();
    printable(&kept) + if kept.len() < line.len() { "…" } else { "" }
}

/// The end of a text, where a result would be.
fn text(whole: &str) -> Shown {
    let all: Vec<_> = whole.lines().filter(|line| !line.trim().is_empty()).collect();
    let skipped = all.len().saturating_sub(MAX_LINES);
    let lines =
        (skipped > 0).then(|| "…".to_owned()).into_iter().chain(all[skipped..].iter().map(|line| clipped(line)));
    Shown { lines: lines.collect(), ..Shown::default() }
}

fn table(declaration: Option<&Declaration>, value: &Value) -> Shown {
    let cell = |cell: &Value| clipped(&declaration.map_or_else(|| cell.to_string(), |it| it.symbol(cell)));
    let row = |row: &Value| Some(row.items()?.iter().take(MAX_LINES).map(cell).collect());
    let items = value.items().filter(|items| !items.is_empty());
    match items.and_then(|rows| rows.iter().take(MAX_LINES).map(row).collect()) {
        Some(cells) => Shown {
            cells,
            alive: declaration.and_then(|it| it.symbols.as_ref().map(|_| it.symbol(&Value::Int(1)))),
            ..Shown::default()
        },
        None if matches!(value.at(&[0]), Some(Value::Dict(_))) => {
            text(&items.into_iter().flatten().map(|it| format!("{it}\n")).collect::<String>())
        }
        None => text(&value.to_string()),
    }
}

fn grid(rows: &[impl AsRef<str>], symbols: &str) -> Shown {
    let cells = rows.iter().take(MAX_LINES).map(|row| row.as_ref().chars().take(MAX_LINES).map(String::from).collect());
    Shown { cells: cells.collect(), alive: symbols.chars().nth(1).map(String::from), ..Shown::default() }
}

fn compare(what: Text, expected: Shown, mut actual: Shown) -> Comparison {
    for (r, row) in actual.cells.iter().enumerate() {
        let wanted = |c: usize| expected.cells.get(r)?.get(c);
        let is_wrong =
            |(c, cell): &(usize, &String)| wanted(*c).is_none_or(|it| it != *cell && format!("{it}.0") != **cell);
        actual.marked.extend(row.iter().enumerate().filter(is_wrong).map(|(c, _)| (r, c)));
    }
    Comparison { what, expected, actual }
}

impl<'a> Pupil<'a> {
    pub fn evidence(&mut self, trial: &Trial<'a>) -> Result<Failure> {
        let case = trial.case;
        let ending = &trial.outcome.ending;
        let mut failure = self.inputs(trial);
        let is_function = self.exam.questions[trial.question].header().is_some();
        let has_result = *ending == Ending::Finished || (!is_function && !trial.seen.printed.trim().is_empty());
        if has_result {
            failure.comparisons = self.comparisons(case, &trial.seen);
        }
        let is_closing_input = has_result && matches!(ending, Ending::OutOfInput { .. }) && case.refused.is_empty();
        failure.problems.extend(ending.describe(&self.exam.limits).filter(|_| !is_closing_input));
        if !case.refused.is_empty() && matches!(self.control(trial)?, Control::Accepted | Control::Stopped) {
            let refused = case.refused.iter().map(|it| {
                format!("{} = {}", it.input, it.typed.iter().map(Value::typed).collect::<Vec<_>>().join(", "))
            });
            failure.problems.insert(0, t!("input-not-refused", values = refused.collect::<Vec<_>>().join(" ; ")));
        } else if trial.unread() > 0 && *ending == Ending::Finished {
            failure.problems.push(t!("input-unread", count = trial.unread()));
        }
        failure.problems.extend(self.spoiled(trial).map(|name| t!("table-changed", name = name)));
        let line = ending.line().filter(|_| !is_closing_input);
        failure.line =
            line.and_then(|line| Some((line, clipped(self.source.lines().nth(line.checked_sub(1)?)?.trim()))));
        if self.examiner.with_frames {
            failure.frames = self.frames(trial, &failure)?;
        }
        Ok(failure)
    }

    fn inputs(&self, trial: &Trial) -> Failure {
        let (case, fit) = (trial.case, self.fits[trial.question].as_ref());
        let base = |name: &String| fit.and_then(|fit| fit.binding.indices.get(name)).copied().unwrap_or(0) as i64;
        let single = |name: &String| match case.given.get(name)? {
            Value::Int(n) => Some((n + base(name)).to_string()),
            Value::List(_) | Value::Dict(_) => None,
            other => Some(clipped(&other.to_string())),
        };
        let called = fit.map(|fit| {
            let argument = |it: &Argument| match it {
                Argument::Role(name) => single(name).unwrap_or_else(|| name.clone()),
                Argument::Literal(value) => clipped(&value.to_string()),
            };
            format!(
                "{}({})",
                fit.function.name,
                fit.binding.arguments.iter().map(argument).collect::<Vec<_>>().join(", ")
            )
        });
        let values: Vec<_> = case.given.keys().filter_map(|name| Some(format!("{name} = {}", single(name)?))).collect();
        let indices: Vec<_> = case
            .given
            .iter()
            .filter(|(name, _)| self.exam.values[*name].kind == Kind::Index)
            .filter_map(|it| it.1.size())
            .collect();
        // A table to fill is shown as the program's own habits had it, not as the case wrote it.
        let mut tables = case.given.clone();
        let passed = self.plan(trial.question, &trial.help, case).values;
        for name in fit
            .iter()
            .flat_map(|fit| &fit.binding.fresh)
            .filter(|name| !self.exam.questions[trial.question].reads.concat().contains(name))
        {
            match passed.get(name) {
                Some(value) => tables.insert(name.clone(), value.clone()),
                None => tables.shift_remove(name),
            };
        }
        let shown = tables.iter().filter(|(name, _)| single(name).is_none()).map(|(name, value)| {
            let mut shown = table(Some(&self.exam.values[name]), value);
            shown.marked.extend(<[usize; 2]>::try_from(&indices[..]).map(<(usize, usize)>::from));
            (name.clone(), shown)
        });
        let given = shown.chain(case.files.iter().map(|(name, content)| (name.clone(), text(content)))).collect();
        Failure {
            case: case.name.clone(),
            called,
            typed: trial.run.stdin.clone(),
            values: values.join(", "),
            given,
            ..Failure::default()
        }
    }

    fn comparisons(&self, case: &Case, seen: &crate::exam::Expected) -> Vec<Comparison> {
        let expected = &case.expected;
        let mut found = Vec::new();
        if let Some(returned) = expected.result() {
            let what = if case.sweep { t!("compared-sweep") } else { t!("compared-returned") };
            found.push(compare(
                what,
                table(None, returned),
                table(None, seen.returned.as_ref().unwrap_or(&Value::None)),
            ));
        }
        for (name, wanted) in &expected.filled {
            let shown = |value| table(Some(&self.exam.values[name]), value);
            found.push(compare(
                t!("compared-filled", name = name),
                shown(wanted),
                seen.filled.get(name).map(shown).unwrap_or_default(),
            ));
        }
        let lines = printed::lines(&seen.printed);
        let drawn = view::drawn(self.exam, case).zip(self.exam.symbols());
        let grids = drawn.as_ref().and_then(|(drawn, symbols)| {
            let place = drawn.last_grid(&lines).filter(|place| drawn.has_count() || place.len() == lines.len())?;
            let rest_is_right =
                !drawn.has_count() || (drawn.has_right_count(&lines) && drawn.label_line(&lines).is_some());
            rest_is_right
                .then(|| compare(t!("compared-grid"), grid(&drawn.rows, symbols), grid(&lines[place], symbols)))
        });
        if !expected.printed.trim().is_empty() || (found.is_empty() && expected.files.is_empty()) {
            found.push(
                grids.unwrap_or_else(|| compare(t!("compared-printed"), text(&expected.printed), text(&seen.printed))),
            );
        }
        for (name, wanted) in &expected.files {
            found.push(compare(
                t!("compared-file", name = name),
                text(wanted),
                seen.files.get(name).map(|it| text(it)).unwrap_or_default(),
            ));
        }
        found
    }

    /// The start, then the grids after each round of the program or after the one call.
    fn frames(&mut self, trial: &Trial, failure: &Failure) -> Result<Vec<Frame>> {
        let question = &self.exam.questions[trial.question];
        let is_grid = |it: &&Comparison| it.expected.alive.is_some() && it.expected.cells != it.actual.cells;
        let Some(((_, start), last)) = failure.given.first().zip(failure.comparisons.iter().find(is_grid)) else {
            return Ok(Vec::new());
        };
        let rounds = question.repeats.as_ref().and_then(|name| Some((name, trial.case.given.get(name)?.size()?)));
        if start.cells == last.expected.cells && rounds.is_none() {
            return Ok(Vec::new());
        }
        let mut frames = vec![Frame { expected: start.clone(), actual: start.clone() }];
        let mut computer = Computer::new(self.exam, Some(self.examiner.runner));
        for (name, count) in
            rounds.filter(|(_, count)| *count <= MAX_FRAMES && self.exam.reference.is_some()).into_iter()
        {
            for round in 1..count {
                let mut shorter = Case { refused: Vec::new(), ..trial.case.clone() };
                shorter.given.insert(name.clone(), Value::Int(round as i64));
                shorter.expected = computer.expected(question, &shorter)?;
                let run = self.plan(trial.question, &trial.help, &shorter);
                let outcome = self.execute(&self.batch(trial.question, &trial.help)?, &[run.seal()])?.remove(0);
                let seen = crate::oracle::reference::produced(question, &shorter, &outcome);
                frames.extend(
                    self.comparisons(&shorter, &seen)
                        .pop()
                        .map(|it| Frame { expected: it.expected, actual: it.actual }),
                );
            }
        }
        frames.push(Frame { expected: last.expected.clone(), actual: last.actual.clone() });
        Ok(frames)
    }

    pub fn replay(&mut self, question: usize, case: &'a Case) -> Result<Replay> {
        if let Some(problem) = self.why_not_run(question) {
            let case = Failure { case: case.name.clone(), problems: vec![problem], ..Failure::default() };
            return Ok(Replay { passed: false, case, dialogue: Vec::new() });
        }
        let help = Help::default();
        let mut batch = self.batch(question, &help)?;
        batch.transcript = true;
        let trial = self.try_with(question, &help, &[case], &batch)?.remove(0);
        let mut failure = self.evidence(&trial)?;
        if failure.comparisons.is_empty() {
            failure.comparisons = self.comparisons(case, &trial.seen);
        }
        Ok(Replay { passed: self.shows(View::Result, &trial), case: failure, dialogue: trial.outcome.dialogue.clone() })
    }
}
