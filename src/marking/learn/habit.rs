//! Learns how a program stores its tables.

use super::fit::fit;
use crate::marking::bench::Bench;
use crate::marking::conventions::{Conventions, Habit, locate, tables_of};
use crate::text::Result;
use crate::value::Value;

/// How the functions that take a table fare on their samples with one habit.
#[derive(Clone, Default)]
struct Rating {
    /// The questions whose samples all pass.
    right: Vec<usize>,
    passed: usize,
    finished: usize,
}

impl Rating {
    /// A habit that was seen gives way only to one that suits more functions and crashes none: keeping the best of
    /// every kind of table would forgive an index past the edge.
    fn beats(&self, other: &Self, other_was_seen: bool) -> bool {
        match other_was_seen {
            true => self.right.len() > other.right.len() && self.finished >= other.finished,
            false => (self.right.len(), self.passed) > (other.right.len(), other.passed),
        }
    }
}

pub fn habit(bench: &Bench, conventions: &Conventions) -> Result<Conventions> {
    let seen = observed(bench, conventions);
    let first = seen.clone().unwrap_or_else(|| conventions.habit.clone());
    let questions = taking_a_table(bench);
    let mut best = (first.clone(), rate(bench, conventions.with_habit(first.clone()), &questions)?);
    let mut rated = vec![best.clone()];
    let failing: Vec<_> = questions.iter().copied().filter(|at| !best.1.right.contains(at)).collect();
    if !failing.is_empty() {
        for habit in first.alternatives(bench.paper.exam.symbols()) {
            // It must put some function right to beat a habit that was seen, and most put none.
            if seen.is_some() && rate(bench, conventions.with_habit(habit.clone()), &failing)?.right.is_empty() {
                continue;
            }
            let rating = rate(bench, conventions.with_habit(habit.clone()), &questions)?;
            rated.push((habit.clone(), rating.clone()));
            if rating.beats(&best.1, seen.is_some()) {
                best = (habit, rating);
            }
        }
    }
    let (chosen, rating) = best;
    let other_type = chosen.with_other_type();
    let right_there =
        rated.into_iter().filter(|(habit, _)| Some(habit) == other_type.as_ref()).flat_map(|(_, it)| it.right);
    let mut learnt = conventions.with_habit(chosen);
    learnt.confuses_text = right_there.filter(|question| !rating.right.contains(question)).collect();
    Ok(learnt)
}

/// The habit with which the main program was seen to hold the table that was typed.
fn observed(bench: &Bench, conventions: &Conventions) -> Option<Habit> {
    let typed = tables_of(bench.paper.exam, bench.paper.probe());
    let flattened = |table: &Value| Value::List(table.leaves().into_iter().cloned().collect());
    [false, true].into_iter().find_map(|flat| {
        let location = conventions.sightings.values().find_map(|seen| {
            typed.iter().find_map(|(table, rank)| match flat {
                true => locate(seen, &flattened(table), 1),
                false => locate(seen, table, *rank),
            })
        })?;
        Some(Habit { base: location.base, cells: location.cells, flat, container: conventions.habit.container })
    })
}

/// The questions whose function takes a table, and has been written.
fn taking_a_table(bench: &Bench) -> Vec<usize> {
    let exam = bench.paper.exam;
    let takes_one = |at: &usize| {
        let mut parameters = exam.questions[*at].header().into_iter().flat_map(|header| &header.parameters);
        parameters.any(|name| exam.values[name].is_table()) && !bench.candidates[*at].named.is_empty()
    };
    (0..exam.questions.len()).filter(takes_one).collect()
}

fn rate(bench: &Bench, mut conventions: Conventions, questions: &[usize]) -> Result<Rating> {
    let mut rating = Rating::default();
    for &at in questions {
        conventions = fit(bench, &conventions, at)?;
        let score = conventions.fit(at).map(|fit| fit.score).unwrap_or_default();
        rating.right.extend((score.passed == bench.paper.samples[at].len()).then_some(at));
        rating.passed += score.passed;
        rating.finished += score.finished;
    }
    Ok(rating)
}
