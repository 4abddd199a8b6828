//! Learns how a program wants its input typed, and what it asks again after a refused value.

use std::rc::Rc;

use crate::exam::typing::{Dialect, Lines, Retry, Style};
use crate::exam::{Case, Exam, Kind, Question, View};
use crate::marking::bench::Bench;
use crate::marking::control::{Control, control};
use crate::marking::conventions::{Conventions, Sightings, locate, tables_of, values_seen};
use crate::marking::reading::{Reading, Spied};
use crate::marking::trial::Help;
use crate::oracle::reference;
use crate::runner::protocol::{Ending, Outcome};
use crate::text::Result;

/// A pause or two after the result, at most.
const CLOSING_INPUTS: usize = 2;
/// With more groups of input than this, only the stated order is tried.
const MAX_REORDERED: usize = 4;
const MAX_STYLES: usize = 48;

/// How far a dialect got, in order of importance.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
struct Progress {
    right: bool,
    stored_the_table: bool,
    took_everything: bool,
    parsed_everything: bool,
}

struct Attempt {
    conventions: Conventions,
    progress: Progress,
    /// The lines after which the program stopped reading, if it was offered more. It would stop there in any dialect.
    dead_end: Option<Vec<String>>,
    outcome: Rc<Outcome>,
}

impl Attempt {
    fn is_convincing(&self) -> bool {
        self.progress.right || self.progress.stored_the_table
    }

    /// Another dialect would only lose another worker.
    fn is_hopeless(&self) -> bool {
        matches!(self.outcome.ending, Ending::Died { .. }) || self.outcome.ending.is_timed_out()
    }
}

/// Runs the main program on one case, in each dialect until one is taken whole, and keeps what its functions got.
pub fn probe(bench: &Bench, conventions: Conventions) -> Result<Conventions> {
    let exam = bench.paper.exam;
    let probed = exam.program().zip(bench.paper.probe()).filter(|_| bench.outline.error_in(None).is_none());
    let Some(((at, program), case)) = probed else { return Ok(conventions) };
    let reading = Reading::new(bench, &conventions);
    let help = reading.full_help(at);
    let Some(mut best) = attempt(bench, conventions.clone(), &help)? else { return Ok(conventions) };
    let mut dead_ends = Vec::from_iter(best.dead_end.take());
    for dialect in dialects(exam, program, &conventions.dialect, &reading.helped_groups(&help)) {
        if best.is_convincing() || best.is_hopeless() {
            break;
        }
        let other = conventions.with_dialect(dialect);
        let typed = &Reading::new(bench, &other).runs(at, &help, &[case])[0].stdin;
        if dead_ends.iter().any(|start| typed.len() > start.len() && typed.starts_with(start)) {
            continue;
        }
        let Some(mut tried) = attempt(bench, other, &help)? else { break };
        dead_ends.extend(tried.dead_end.take());
        // Another order is believed only on good evidence, since it costs a criterion.
        let is_believable = tried.conventions.dialect.order.is_none() || tried.is_convincing();
        if tried.progress > best.progress && is_believable {
            best = tried;
        }
    }
    let mut sightings = Sightings::clone(&conventions.sightings);
    sightings.watched.extend(best.outcome.watched.clone().into_iter().filter(|(_, it)| !it.calls.is_empty()));
    sightings.took_the_probe |= best.outcome.taken > 0;
    best.conventions.sightings = Rc::new(sightings);
    Ok(best.conventions)
}

fn attempt(bench: &Bench, conventions: Conventions, help: &Help) -> Result<Option<Attempt>> {
    let paper = bench.paper;
    let spied = Reading::new(bench, &conventions).spy(help, false)?;
    let (Some((at, program)), Some(case), Some(Spied { outcome, typed })) =
        (paper.exam.program(), paper.probe(), spied)
    else {
        return Ok(None);
    };
    let is_stored = |(table, rank)| {
        outcome.watched.values().flat_map(values_seen).any(|value| locate(value, table, rank).is_some())
    };
    let asks_no_more = outcome.spare_taken <= CLOSING_INPUTS;
    let parsed_everything = !outcome.ending.raised("ValueError");
    let took_everything = outcome.taken == typed.len() && asks_no_more && parsed_everything;
    let progress = Progress {
        right: took_everything && paper.keys[at].verdict(case, &reference::produced(program, case, &outcome)).passes(),
        stored_the_table: asks_no_more && tables_of(paper.exam, Some(case)).into_iter().any(is_stored),
        took_everything,
        parsed_everything,
    };
    let dead_end = (outcome.taken < typed.len()).then(|| typed[..outcome.taken].to_vec());
    Ok(Some(Attempt { conventions, progress, dead_end, outcome }))
}

/// Every way of typing the program's input, the plainest first. What a substitute reads is typed plainly.
fn dialects(exam: &Exam, program: &Question, start: &Dialect, helped: &[&Vec<String>]) -> Vec<Dialect> {
    let mut styled = vec![start.clone()];
    for group in program.reads.iter().filter(|group| !helped.contains(group)) {
        let ways = ways_to_type(exam, group).into_iter();
        let each = ways.flat_map(|lines| styled.iter().map(move |dialect| typed_as(dialect, group, lines)));
        styled = each.take(MAX_STYLES).collect();
    }
    let mut found = Vec::new();
    for order in orders(exam, &program.reads) {
        for mut dialect in styled.clone() {
            dialect.order = (order != program.reads).then(|| order.clone());
            found.push(dialect);
        }
    }
    found
}

pub(super) fn typed_as(dialect: &Dialect, group: &[String], lines: Lines) -> Dialect {
    dialect.with(group, Style { lines, ..dialect.style(group) })
}

/// The groups in every order, each way round, but never a table before its size.
fn orders(exam: &Exam, groups: &[Vec<String>]) -> Vec<Vec<Vec<String>>> {
    let mut orders = Vec::new();
    for order in permutations(groups) {
        let reversed = order.iter().map(|group| group.iter().rev().cloned().collect()).collect();
        orders.extend([order, reversed]);
    }
    orders.dedup();
    orders.retain(|order| {
        let names = order.concat();
        (0..names.len()).all(|at| !exam.values[&names[at]].size.iter().any(|size| names[at..].contains(size)))
    });
    orders
}

fn permutations<T: Clone>(items: &[T]) -> Vec<Vec<T>> {
    if !(2..=MAX_REORDERED).contains(&items.len()) {
        return vec![items.to_vec()];
    }
    let mut found = Vec::new();
    for first in 0..items.len() {
        let rest = [&items[..first], &items[first + 1..]].concat();
        found.extend(permutations(&rest).iter().map(|rest| [&items[first..=first], rest].concat()));
    }
    found
}

pub(super) fn ways_to_type(exam: &Exam, group: &[String]) -> Vec<Lines> {
    let first = &exam.values[&group[0]];
    let is_possible = |lines: &Lines| match lines {
        Lines::PerValue => true,
        _ if first.is_dialogue() => false,
        Lines::Single => first.kind == Kind::Matrix,
        Lines::PerRow("") => first.symbols.is_some(),
        Lines::PerRow(_) => group.len() > 1 || first.items.is_some(),
    };
    Lines::ALL.into_iter().filter(is_possible).collect()
}

/// For each group that `question` reads, the way of asking again with which most of its controls hold.
pub fn retries(bench: &Bench, mut conventions: Conventions, question: usize) -> Result<Conventions> {
    let reading = Reading::new(bench, &conventions);
    let (exam, help) = (reading.exam, reading.full_help(question));
    if reading.why_not_run(question).is_some() {
        return Ok(conventions);
    }
    let helped = reading.helped_groups(&help);
    for group in &exam.questions[question].reads {
        if helped.contains(&group) || ways_to_type(exam, group).len() < 2 {
            continue;
        }
        let cases = refusing(&exam.questions[question], &bench.paper.cases[question], group);
        let (start, mut most_held) = (conventions.clone(), 0);
        let style = start.dialect.style(group);
        for retry in [style.retry].into_iter().chain(Retry::ALL) {
            let tried = start.with_dialect(start.dialect.with(group, Style { retry, ..style }));
            let reading = Reading::new(bench, &tried);
            let mut held = 0;
            for trial in reading.try_cases(question, &help, &cases)? {
                held += usize::from(control(reading, &trial)? == Control::Holds);
            }
            if held > most_held {
                (most_held, conventions) = (held, tried);
            }
            if held == cases.len() {
                break;
            }
        }
    }
    Ok(conventions)
}

/// The scored cases that refuse values of `group` alone: those of a control, if there are any.
fn refusing<'c>(question: &Question, cases: &'c [Case], group: &[String]) -> Vec<&'c Case> {
    let is_about = |case: &&Case| !case.refused.is_empty() && case.refused.iter().all(|it| group.contains(&it.input));
    let controls = question.criteria.iter().filter(|criterion| criterion.view == View::Control);
    let about = cases.iter().filter(is_about).filter(|case| !question.is_advice(case));
    let (judged, others): (Vec<_>, Vec<_>) = about.partition(|case| controls.clone().any(|it| case.is_any(&it.cases)));
    if judged.is_empty() { others } else { judged }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::exam::Folder;

    #[test]
    fn the_plainest_dialect_comes_first_and_no_table_before_its_size() {
        let exam = Exam::load(Folder::BuiltIn).unwrap();
        let program = exam.program().unwrap().1;
        let all = dialects(&exam, program, &Dialect::default(), &[]);
        assert!(all[0].order.is_none() && program.reads.iter().all(|group| all[0].style(group) == Style::default()));
        let orders: Vec<_> = orders(&exam, &program.reads).iter().map(|order| order.concat().concat()).collect();
        assert_eq!(orders, ["lcGg", "clGg", "lcgG", "clgG", "glcG", "gclG"]);
    }
}
