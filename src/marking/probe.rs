//! Runs the main program on one case while spying on its functions. That shows how it wants
//! its input typed, and what it passes to each function.

use std::rc::Rc;

use super::layout::locate;
use super::pupil::{Help, Pupil, SPARE};
use super::view;
use crate::exam::typing::{Dialect, Lines, Style};
use crate::exam::{Case, Kind};
use crate::oracle::reference;
use crate::runner::protocol::{Ending, Limit, Outcome, Watched};
use crate::text::Result;
use crate::value::Value;

/// A pause or two after the result, at most.
const CLOSING_INPUTS: usize = 2;
const MAX_ORDERS: usize = 24;

/// How far a dialect got, in order of importance.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
struct Progress {
    right: bool,
    stored_the_table: bool,
    took_everything: bool,
    parsed_everything: bool,
}

pub fn values_seen(watched: &Watched) -> impl Iterator<Item = &Value> {
    watched.calls.iter().take(1).flat_map(|call| {
        let snapshots = [&call.before].into_iter().chain(&call.after);
        snapshots.flat_map(|it| it.arguments.iter().chain(it.globals.values())).chain([&call.returned])
    })
}

impl<'a> Pupil<'a> {
    pub fn probe_case(&self) -> Option<&'a Case> {
        self.samples(self.exam.program()?.0).first().copied()
    }

    /// The probe's vectors and matrices, each with its number of dimensions.
    pub fn probe_tables(&self) -> Vec<(&'a Value, usize)> {
        let given = self.probe_case().into_iter().flat_map(|case| &case.given);
        let ranked = given.map(|(name, value)| (value, self.exam.values[name].size.len()));
        ranked.filter(|(_, rank)| *rank > 0).collect()
    }

    /// The probe, with `help`, in the present dialect.
    pub fn spy(&mut self, help: &Help, watch_text: bool) -> Result<Option<(Rc<Outcome>, usize)>> {
        let Some(((question, _), case)) = self.exam.program().zip(self.probe_case()) else { return Ok(None) };
        let mut batch = self.batch(question, help)?;
        batch.watch_text = watch_text;
        for (asked, candidates) in self.exam.questions.iter().zip(&self.candidates) {
            // The second call shows what a reused table holds by then.
            let calls = if asked.header().is_some_and(|it| it.copied_into.is_some()) { 2 } else { 1 };
            for function in candidates.functions.iter().chain(&candidates.undefined) {
                batch.watch.entry(function.name.clone()).and_modify(|kept| *kept = calls.max(*kept)).or_insert(calls);
            }
        }
        let mut run = self.plan(question, help, case);
        run.spare = SPARE;
        let typed = run.stdin.len();
        Ok(self.execute(&batch, &[run.seal()])?.pop().map(|outcome| (outcome, typed)))
    }

    fn progress(&mut self, help: &Help) -> Result<(Progress, Rc<Outcome>)> {
        let spied = self.spy(help, false)?;
        let Some((((at, question), case), (outcome, typed))) = self.exam.program().zip(self.probe_case()).zip(spied)
        else {
            return Ok(Default::default());
        };
        let seen = reference::produced(question, case, &outcome);
        let is_stored = |(table, rank): &(&Value, usize)| {
            outcome.watched.values().flat_map(values_seen).any(|value| locate(value, table, *rank).is_some())
        };
        let parsed_everything = !outcome.ending.raised("ValueError");
        let took_everything = outcome.taken == typed && outcome.spare_taken <= CLOSING_INPUTS && parsed_everything;
        let progress = Progress {
            right: took_everything && view::program_answers(self.exam, &self.cases[at], case, &seen),
            stored_the_table: outcome.spare_taken <= CLOSING_INPUTS && self.probe_tables().iter().any(is_stored),
            took_everything,
            parsed_everything,
        };
        Ok((progress, outcome))
    }

    /// Finds the dialect, and keeps what the functions were given.
    pub fn probe(&mut self) -> Result<()> {
        let Some((question, _)) = self.exam.program().filter(|_| self.outline.error_in(None).is_none()) else {
            return Ok(());
        };
        let help = self.full_help(question);
        let (mut best, mut outcome) = self.progress(&help)?;
        let mut chosen = self.dialect.clone();
        for dialect in self.dialects(&help) {
            let is_lost = matches!(outcome.ending, Ending::Died { .. } | Ending::Limit { limit: Limit::Time, .. });
            if best.right || best.stored_the_table || is_lost {
                break;
            }
            self.dialect = dialect;
            let (progress, tried) = self.progress(&help)?;
            // Another order is believed only on good evidence, since it costs a criterion.
            let is_believable = self.dialect.order.is_none() || progress.right || progress.stored_the_table;
            if progress > best && is_believable {
                (best, outcome, chosen) = (progress, tried, self.dialect.clone());
            }
        }
        self.dialect = chosen;
        self.watched.extend(outcome.watched.clone().into_iter().filter(|(_, watched)| !watched.calls.is_empty()));
        Ok(())
    }

    /// Every way of typing the program's input, the plainest first.
    fn dialects(&self, help: &Help) -> Vec<Dialect> {
        let Some((_, program)) = self.exam.program() else { return Vec::new() };
        let helped = self.helped_groups(help);
        let mut styled = vec![self.dialect.clone()];
        for group in program.reads.iter().filter(|group| !helped.contains(group)) {
            let ways = self.ways_to_type(group);
            let with_each = |lines: &Lines| {
                styled.iter().map(|it| it.with(group, Style { lines: *lines, ..it.style(group) })).collect::<Vec<_>>()
            };
            styled = ways.iter().flat_map(with_each).take(MAX_ORDERS * 2).collect();
        }
        let mut orders = Vec::new();
        for order in permutations(&program.reads).into_iter().take(MAX_ORDERS) {
            let reversed = order.iter().map(|group| group.iter().rev().cloned().collect()).collect();
            orders.extend([order, reversed]);
        }
        orders.dedup();
        // A table cannot be read before its size.
        orders.retain(|order| {
            let names = order.concat();
            let is_late = |at: usize| self.exam.values[&names[at]].size.iter().any(|size| names[at..].contains(size));
            !(0..names.len()).any(is_late)
        });
        let in_order = |order: &Vec<Vec<String>>, dialect: &Dialect| {
            let mut dialect = dialect.clone();
            dialect.order = Some(order.clone()).filter(|order| *order != program.reads);
            dialect
        };
        orders.iter().flat_map(|order| styled.iter().map(|dialect| in_order(order, dialect))).collect()
    }

    pub fn ways_to_type(&self, group: &[String]) -> Vec<Lines> {
        let kind = self.exam.values[&group[0]].kind;
        let is_possible = |lines: &Lines| match lines {
            Lines::PerValue => true,
            Lines::Single => kind == Kind::Matrix,
            Lines::PerRow("") => self.exam.values[&group[0]].symbols.is_some(),
            Lines::PerRow(_) => group.len() > 1 || self.exam.values[&group[0]].items.is_some(),
        };
        Lines::ALL.into_iter().filter(is_possible).collect()
    }
}

fn permutations<T: Clone>(items: &[T]) -> Vec<Vec<T>> {
    if items.len() < 2 || items.len() > 4 {
        return vec![items.to_vec()];
    }
    let starting_with = |first: usize| {
        let rest = [&items[..first], &items[first + 1..]].concat();
        permutations(&rest).into_iter().map(move |rest| [&items[first..=first], &rest].concat())
    };
    (0..items.len()).flat_map(starting_with).collect()
}
