//! What no single case shows of a function that draws at random: that it does draw, and over the whole range.

use super::ruling::{Judgement, Ruling};
use crate::exam::{Case, Declaration, Kind};
use crate::marking::reading::Reading;
use crate::marking::trial::Trial;
use crate::text::{Result, t};
use crate::value::Value;

/// A coin falls the same way in all these runs once in a billion times.
const RUNS_AGAIN: u32 = 30;
/// A value that the reference draws this often is missed by a right function about once in a million times.
const OFTEN: usize = 14;

pub fn charge(reading: Reading, question: usize, judgement: &mut Judgement) -> Result<()> {
    if judgement.question.draws.is_empty() {
        return Ok(());
    }
    if is_constant(reading, question, &judgement.round.trials)? {
        let rulings = judgement.question.criteria.iter().zip(&mut judgement.rulings);
        for (_, ruling) in rulings.filter(|(criterion, _)| criterion.view.needs_cases()) {
            *ruling = Ruling { reason: Some(t!("lost-not-random")), ..Ruling::default() };
        }
    } else if let Some(value) = end_never_drawn(reading, &judgement.round.trials).filter(|_| !judgement.has_lost()) {
        judgement
            .charge_backstop(None, Some(t!("lost-never-drawn", value = value, count = judgement.round.trials.len())));
    }
    Ok(())
}

/// Whether cases that it answers get the same answer with other seeds, where the reference's changes.
fn is_constant(reading: Reading, question: usize, trials: &[Trial]) -> Result<bool> {
    let answered = trials.iter().filter(|trial| trial.answers() && trial.case.expected.by_chance);
    let mut is_tried = false;
    for (step, trial) in (1..=RUNS_AGAIN).zip(answered.cycle()) {
        let case = Case { chance: trial.case.chance.map(|seed| seed + step), ..trial.case.clone() };
        if reading.try_case(question, &trial.help, &case)?.produced != trial.produced {
            return Ok(false);
        }
        is_tried = true;
    }
    Ok(is_tried)
}

/// The lowest or the highest integer, as with `randrange(1, 6)` for a die.
fn end_never_drawn(reading: Reading, trials: &[Trial]) -> Option<i64> {
    let (mut wanted, mut found) = (Vec::new(), Vec::new());
    for drawn in trials.iter().flat_map(|it| reading.paper.keys[it.question].drawn(it.case, &it.produced)) {
        if is_drawn_evenly(drawn.declaration) {
            let integers = |value: &Value| {
                Vec::from_iter(value.leaves().into_iter().filter_map(Value::number).map(|it| it as i64))
            };
            wanted.extend(integers(&drawn.example));
            found.extend(integers(&drawn.actual));
        }
    }
    let ends = [wanted.iter().min(), wanted.iter().max()].into_iter().flatten().copied();
    ends.into_iter().find(|end| wanted.iter().filter(|it| *it == end).count() >= OFTEN && !found.contains(end))
}

/// Values that are sorted, or meet a condition, can rightly be built in ways that never reach an end.
fn is_drawn_evenly(it: &Declaration) -> bool {
    let is_real = matches!(it.kind, Kind::Float | Kind::Number);
    !is_real && it.sorted.is_none() && it.condition.is_none() && it.parts().all(is_drawn_evenly)
}
