//! The questions on the functions that the handlers use. Their cases are calls that a handler really made.

use std::collections::HashMap;

use super::harden::changes;
use super::played::{Played, Player};
use super::values;
use crate::authoring::draft::console::Console;
use crate::authoring::draft::plan::{Example, Plan};
use crate::authoring::draft::solution::Sample;
use crate::authoring::draft::survey::{OPENERS, Survey, Surveyed};
use crate::authoring::draft::{calls, function, harden, prove};
use crate::exam::Case;
use crate::runner::Runner;
use crate::runner::protocol::Outline;
use crate::text::{Result, Text, t};

/// Beside those that the audit adds.
const CASES: usize = 40;
const MOST_CALLS: usize = 2000;

/// Those that the teacher names, or else all. A handler is not among them.
pub fn asked<'s>(
    named: &[String],
    survey: &'s Survey,
    outline: &Outline,
    handlers: &[&String],
) -> Result<Vec<&'s Surveyed>> {
    let (mut wanted, _) = match named.is_empty() {
        true => (survey.functions.iter().collect(), Vec::new()),
        false => calls::choose(named, survey, outline, &[])?,
    };
    let is_used = |name: &String| {
        let mut handlers = handlers.iter().filter_map(|it| outline.function(it));
        handlers.any(|handler| handler.block.reaches.contains(name))
    };
    wanted.retain(|it| !handlers.contains(&&it.name) && (!named.is_empty() || is_used(&it.name)));
    Ok(wanted)
}

/// A function that cannot be called alone is left to its handler's question, and `notes` says so.
pub fn add(
    plan: &mut Plan,
    wanted: &[&Surveyed],
    (player, played): (&mut Player, &[Played]),
    runner: &Runner,
    notes: &mut Vec<Text>,
) -> Result<()> {
    let mut played: Vec<_> = played.iter().collect();
    played.sort_by_key(|it| it.origin);
    let samples: Vec<_> = played.iter().map(|it| Sample { lines: Vec::new(), outcome: it.outcome.clone() }).collect();
    let is_file_written = played.iter().any(|it| !it.writes.is_empty());
    for &surveyed in wanted {
        let Some(function) = player.outline().function(&surveyed.name) else { continue };
        let mut calls = calls::calls_of(function, surveyed, &samples);
        calls.retain(|it| it.after.is_some());
        if calls.is_empty() && played.iter().all(|it| it.calls().all(|name| *name != surveyed.name)) {
            return Err(t!("window-never-called", name = surveyed.name));
        }
        let opens = surveyed.facts.uses_any(&OPENERS);
        let needs_a_click =
            (opens && is_file_written) || surveyed.facts.uses_any(&["setText", "setItem", "addItem", "text"]);
        let (raised, console) = (vec![None; calls.len()], &Console::default());
        let drafter = function::Drafter { function, surveyed, console, calls, raised, most_cases: MOST_CALLS };
        match (!needs_a_click).then(|| drafter.question(plan)).flatten() {
            Some(mut asked) => {
                (asked.random, asked.data) = (0, plan.data.keys().filter(|_| opens).cloned().collect());
                plan.questions.push(asked);
            }
            None => notes.push(t!("window-left-to-handler", name = surveyed.name)),
        }
    }
    if plan.questions.is_empty() {
        return Ok(());
    }
    values::narrow(plan, player.form());
    let all = prove::settle(plan, runner, &[], notes)?;
    for (asked, cases) in plan.questions.iter_mut().zip(&all.cases) {
        asked.cases =
            balanced(cases).into_iter().map(|it| Example { given: it.given.clone(), ..Example::default() }).collect();
    }
    let mut pool: Vec<_> =
        all.cases.iter().enumerate().flat_map(|(at, cases)| cases.iter().map(move |it| (at, it.clone()))).collect();
    pool.sort_by_cached_key(|(at, case)| (*at, case.weight()));
    let suite = prove::proved(plan, runner)?;
    let mutants = changes(player, &plan.questions.iter().map(|it| it.name()).collect::<Vec<_>>(), &[])?;
    notes.extend(harden::harden_from(plan, &suite, runner, mutants, Some(pool))?);
    Ok(())
}

/// The first few, which come from the teacher's samples, the bounds and the patterns, then others from all along. No result may fill more than half
/// of them while there is another, or a constant answer would seem nearly right.
fn balanced(cases: &[Case]) -> Vec<&Case> {
    let stride = cases.len().div_ceil(CASES).max(1);
    let spread = (0..stride).flat_map(|start| cases.iter().skip(start).step_by(stride));
    let mut counts: HashMap<String, usize> = HashMap::new();
    let mut kept: Vec<&Case> = Vec::new();
    for case in cases.iter().take(CASES / 2).chain(spread) {
        let count = counts.entry(format!("{:?}", case.expected)).or_default();
        if kept.len() < CASES && *count < CASES / 2 && kept.iter().all(|known| known.name != case.name) {
            *count += 1;
            kept.push(case);
        }
    }
    kept
}
