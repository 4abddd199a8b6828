//! For each small change to a handler that the chosen scenarios do not notice, looks among the others for one that does.

use super::played::{Played, Player};
use crate::authoring::mutants::change;
use crate::text::Result;

/// The budget is counted in scenarios and not in time, so that a solution gives the same draft on any machine.
const MOST_PLAYED: usize = 1500;
/// Each costs every pupil a few milliseconds.
const MOST_ADDED: usize = 10;
/// How many of a button's other scenarios are tried on one change.
const MOST_SEARCHED: usize = 80;

/// The solution with one small change, or without one of its tests, in `names` or their helpers but not in `except`.
pub fn changes(player: &mut Player, names: &[&str], except: &[&str]) -> Result<Vec<String>> {
    let (own, others) = (player.code_of(names)?, player.code_of(except)?);
    let has_line = |code: &str, line: &str| code.lines().any(|it| it.trim() == line);
    let mut mutants = player.mutants()?;
    mutants.retain(|mutant| {
        let line = change(player.source(), mutant).0;
        has_line(&own, line) && !has_line(&others, line)
    });
    Ok(mutants)
}

/// `chosen`, which are some of `all`, and those that it lacks. `functions` have questions, which notice their changes.
pub fn hardened<'p>(
    player: &mut Player,
    (handler, functions): (&str, &[&str]),
    mut chosen: Vec<&'p Played>,
    all: &'p [Played],
) -> Result<Vec<&'p Played>> {
    let others: Vec<_> = all.iter().filter(|it| chosen.iter().all(|known| known.clicks != it.clicks)).collect();
    // Refusals are few, and each is unlike the others.
    let (refused, valid): (Vec<_>, Vec<_>) = others.into_iter().partition(|it| it.is_refusal);
    let spread = valid.iter().copied().step_by(valid.len().div_ceil(MOST_SEARCHED).max(1));
    let others: Vec<&Played> = refused.into_iter().chain(spread).collect();
    let (room, mut played) = (chosen.len() + MOST_ADDED, 0);
    for mutant in changes(player, &[handler], functions)? {
        let candidates: Vec<_> = chosen.iter().chain(&others).copied().collect();
        let telling = player.first_to_differ(&mutant, &candidates)?;
        played += telling.map_or(candidates.len(), |at| at + 1);
        chosen.extend(telling.filter(|at| *at >= chosen.len()).map(|at| candidates[at]));
        if played > MOST_PLAYED || chosen.len() == room {
            break;
        }
    }
    Ok(chosen)
}
