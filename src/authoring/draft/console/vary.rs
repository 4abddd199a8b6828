//! Other inputs for a dialogue that follows no pattern, such as a menu or a series of tests. One sample alone would let
//! most wrong programs through, so its data change, and a change is kept if the solution takes the same course.

use std::collections::HashSet;

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::layout::Traced;
use super::trace;
use crate::authoring::draft::solution::{Sample, Solution};
use crate::runner::protocol::Batch;
use crate::runner::{Runner, Session};
use crate::text::Result;

const ATTEMPTS: usize = 120;
const MAX_KEPT: usize = 14;
const MAX_LEFT_EARLY: usize = 4;
const MAX_CHANGES: usize = 4;
/// A longer dialogue would make the draft too long to read.
const MAX_LINES: usize = 40;

/// Each gives an output that no sample and no other gives.
pub fn variations(
    solution: &Solution,
    (runner, session): (&Runner, &mut Session),
    samples: &[Sample],
    runs: &[Traced],
) -> Result<Vec<Vec<String>>> {
    let mut random = ChaCha8Rng::seed_from_u64(0);
    let mut outputs: HashSet<_> =
        samples.iter().map(|it| (it.outcome.earlier.clone(), it.outcome.printed.clone())).collect();
    let models = samples.iter().zip(runs).filter(|(_, run)| (1..=MAX_LINES).contains(&run.len()));
    let mut gives_a_new_output = |sample: &Sample, lines: &[String]| -> Result<bool> {
        let outcome = session.run_one(&Batch::default(), solution.run(lines))?;
        Ok(outcome.ending == sample.outcome.ending
            && outcome.taken == lines.len()
            && outputs.insert((outcome.earlier, outcome.printed)))
    };
    let mut kept = Vec::new();
    for (sample, run) in models.clone() {
        for lines in left_early(run) {
            if kept.len() < MAX_LEFT_EARLY && gives_a_new_output(sample, &lines)? {
                kept.push(lines);
            }
        }
    }
    for (sample, run) in models.cycle().take(ATTEMPTS) {
        let lines = varied(run, runs, &mut random);
        let keeps_its_course =
            |traced: Traced| traced.iter().map(|(site, _)| &site.key).eq(run.iter().map(|(site, _)| &site.key));
        if gives_a_new_output(sample, &lines)? && trace(solution, runner, &lines).is_some_and(keeps_its_course) {
            kept.push(lines);
        }
        if kept.len() == MAX_KEPT {
            break;
        }
    }
    Ok(kept)
}

/// A menu's dialogue, left after each of its turns. A message that only a later turn prints is then seen to be a result.
fn left_early(run: &Traced) -> Vec<Vec<String>> {
    let Some(((last, leaving), turns)) = run.split_last().filter(|((site, _), _)| !site.is_counted) else {
        return Vec::new();
    };
    let starts = (0..turns.len()).filter(|at| turns[*at].0.key == last.key).skip(1);
    starts.map(|at| turns[..at].iter().map(|(_, line)| line).chain([leaving]).cloned().collect()).collect()
}

fn varied(run: &Traced, runs: &[Traced], random: &mut ChaCha8Rng) -> Vec<String> {
    let mut lines: Vec<String> = run.iter().map(|(_, line)| line.clone()).collect();
    for _ in 0..random.random_range(1..=MAX_CHANGES) {
        let at = random.random_range(0..lines.len());
        let site = &run[at].0;
        let alike: Vec<&str> =
            runs.iter().flatten().filter(|(it, _)| it.key == site.key).map(|(_, line)| line.as_str()).collect();
        if gives_a_length(&site.key, runs) {
            continue;
        }
        // Several values with a name each may be tied to one another, so they change together.
        let numbers =
            alike.iter().map(|line| numbers(line)).collect::<Option<Vec<_>>>().filter(|_| site.parts.is_empty());
        let other = match numbers {
            Some(known) => Some(other_numbers(&known, words(&lines[at]), random)),
            None => {
                let is_as_long = |line: &&&str| size(line) == size(&lines[at]);
                let follows_a_length = at > 0 && gives_a_length(&run[at - 1].0.key, runs);
                let fitting: Vec<_> = alike.iter().filter(|line| !follows_a_length || is_as_long(line)).collect();
                fitting.choose(random).map(|line| (**line).to_owned())
            }
        };
        other.into_iter().for_each(|line| lines[at] = line);
    }
    lines
}

fn words(line: &str) -> usize {
    line.split_whitespace().count()
}

/// Its words, or the letters of its only word.
fn size(line: &str) -> usize {
    if words(line) == 1 && numbers(line).is_none() { line.chars().count() } else { words(line) }
}

fn numbers(line: &str) -> Option<Vec<i64>> {
    line.split_whitespace().map(|word| word.parse().ok()).collect()
}

/// Whether a site always reads how long the next line is. The solution may not need that number, but a pupil may.
fn gives_a_length(key: &str, runs: &[Traced]) -> bool {
    let mut pairs = runs.iter().flat_map(|run| run.windows(2)).filter(|pair| pair[0].0.key == key).peekable();
    pairs.peek().is_some()
        && pairs.all(|pair| pair[0].1.split_whitespace().any(|it| it.parse() == Ok(size(&pair[1].1))))
}

/// `count` numbers within the range of the `known` lines, and sorted or all different if those are.
fn other_numbers(known: &[Vec<i64>], count: usize, random: &mut ChaCha8Rng) -> String {
    let mut all = known.concat();
    all.sort_unstable();
    all.dedup();
    let are_distinct = known.iter().all(|line| line.iter().collect::<HashSet<_>>().len() == line.len());
    let mut drawn = match (all.first(), all.last()) {
        (Some(low), Some(high)) if count == 1 || !are_distinct => {
            (0..count).map(|_| random.random_range(*low..=*high)).collect()
        }
        // They may have to be the numbers from 1 to n.
        _ => known.iter().find(|line| line.len() == count).cloned().unwrap_or_default(),
    };
    drawn.shuffle(random);
    if known.iter().all(|line| line.is_sorted()) {
        drawn.sort_unstable();
    }
    drawn.iter().map(i64::to_string).collect::<Vec<_>>().join(" ")
}
