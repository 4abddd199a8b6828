//! A draft audits itself: for each small change to the solution that no case notices, it looks for a case that does.

use super::plan::{Example, Plan};
use crate::authoring::mutants::{Trial, change, mutants, other_cases};
use crate::exam::Case;
use crate::oracle::Suite;
use crate::runner::Runner;
use crate::text::{Result, Text, t};

/// The budget is counted work and not time, so that a solution gives the same draft on any machine.
const MAX_MUTANTS: usize = 200;
const MAX_STEPS: u64 = 40_000_000;
const MAX_ADDED_PER_QUESTION: usize = 8;

/// Adds cases to the plan, and says what was tried.
pub fn harden(plan: &mut Plan, suite: &Suite, runner: &Runner) -> Result<Vec<Text>> {
    harden_from(plan, suite, runner, mutants(&suite.exam, runner)?, None)
}

/// Against `all` these mutants, with cases taken from `pool`, or else drawn.
pub fn harden_from(
    plan: &mut Plan,
    suite: &Suite,
    runner: &Runner,
    all: Vec<String>,
    mut pool: Option<Vec<(usize, Case)>>,
) -> Result<Vec<Text>> {
    let mut known: Vec<(usize, Case)> =
        suite.cases.iter().enumerate().flat_map(|(at, cases)| cases.iter().map(move |it| (at, it.clone()))).collect();
    let (mut steps, mut tried, mut added, mut survivors) = (0, 0usize, 0usize, 0usize);
    // Every part of a long solution has its turn.
    let stride = all.len().div_ceil(MAX_MUTANTS).max(1);
    let mut trial = Trial::new(suite, runner)?;
    let mut enough = trial.enough_steps(&known)?;
    for mutant in all.iter().step_by(stride) {
        if steps > MAX_STEPS {
            break;
        }
        tried += 1;
        trial.turn_to(mutant)?;
        let count = known.len();
        if let Some(&(question, _)) = trial.first_failed(&known, enough)? {
            // The next mutant is probably in the same code, so this question's cases go first.
            known.sort_by_key(|(at, _)| *at != question);
        } else {
            let pool = pool.get_or_insert_with(|| plain(other_cases(suite, runner)));
            let has_room = |at: usize| {
                plan.questions[at].cases.iter().filter(|it| it.tests.is_some()).count() < MAX_ADDED_PER_QUESTION
            };
            match trial.first_failed(pool, None)?.filter(|(at, _)| has_room(*at)) {
                Some((at, case)) => {
                    let tests = Some(change(&plan.source, mutant).0.to_owned());
                    plan.questions[*at].add(Example { given: case.given.clone(), tests, ..Example::default() });
                    known.push((*at, case.clone()));
                    added += 1;
                }
                None => survivors += 1,
            }
        }
        steps += trial.work();
        if known.len() > count {
            enough = enough.zip(trial.enough_steps(&known[count..])?).map(|(old, new)| old.max(new));
        }
    }
    let mut notes = vec![t!("draft-audit", tried = tried, added = added, survivors = survivors)];
    notes.extend((tried < all.len()).then(|| t!("draft-audit-untried", count = all.len() - tried)));
    Ok(notes)
}

fn plain(mut pool: Vec<(usize, Case)>) -> Vec<(usize, Case)> {
    pool.retain(|(_, case)| case.refused.is_empty());
    pool
}
