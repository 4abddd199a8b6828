//! How many steps and how much time the next runs get.
//!
//! A program that hangs would hang on each of a hundred cases, so runs are cut short once a place is known to
//! hang. A run that is cut anywhere else is done again in full, so that code that is only slow loses nothing.

use std::time::Duration;

use super::protocol::{Ending, Limit, Outcome};
use crate::exam::Limits;

/// A loop is known to hang once it has used up the whole budget this many times, or once if it was stuck.
const STRIKES: usize = 3;
/// It is then stopped at this fraction of the budget...
const STEPS_DIVISOR: u64 = 50;
/// ...or at this many times the longest run that finished, if that is more.
const STEPS_MARGIN: u64 = 4;
const TIME_DIVISOR: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Allowance {
    pub steps: u64,
    pub time: Duration,
}

impl Allowance {
    pub fn whole(limits: &Limits) -> Self {
        Self { steps: limits.steps, time: Duration::from_secs_f64(limits.cpu_seconds) }
    }
}

/// The lines at which a program has used up a whole allowance.
#[derive(Default)]
pub struct Hangs {
    /// One entry for each time.
    out_of_steps: Vec<Option<usize>>,
    out_of_time: Vec<usize>,
}

impl Hangs {
    /// `most_steps` is the longest run of the same code that finished.
    pub fn allowance(&self, whole: Allowance, most_steps: u64) -> Allowance {
        let mut allowance = whole;
        if self.out_of_steps.iter().any(|line| self.is_endless(*line)) {
            let enough = (whole.steps / STEPS_DIVISOR).max(most_steps.saturating_mul(STEPS_MARGIN));
            allowance.steps = whole.steps.min(enough);
        }
        if !self.out_of_time.is_empty() {
            allowance.time /= TIME_DIVISOR;
        }
        allowance
    }

    fn is_endless(&self, line: Option<usize>) -> bool {
        self.out_of_steps.iter().filter(|it| **it == line).count() >= STRIKES
    }

    /// Takes note of how a run ended, and says whether that stands. If not, it needs the `whole` allowance.
    pub fn accepts(&mut self, outcome: &Outcome, given: Allowance, whole: Allowance) -> bool {
        match outcome.ending {
            Ending::Limit { limit: Limit::Steps, line, endless } if given.steps < whole.steps => {
                endless && self.is_endless(line)
            }
            Ending::Limit { limit: Limit::Steps, line, endless: true } => {
                if !self.is_endless(line) {
                    self.out_of_steps.extend(vec![line; if outcome.stuck { STRIKES } else { 1 }]);
                }
                true
            }
            Ending::Limit { limit: Limit::Time, line, .. } if given.time < whole.time => {
                line.is_some_and(|line| self.out_of_time.contains(&line))
            }
            Ending::Limit { limit: Limit::Time, line, .. } => {
                self.out_of_time.extend(line);
                true
            }
            _ => true,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const WHOLE: Allowance = Allowance { steps: 1_000_000, time: Duration::from_secs(2) };

    fn hit(limit: Limit, line: usize, endless: bool) -> Outcome {
        Outcome { ending: Ending::Limit { limit, line: Some(line), endless }, ..Outcome::default() }
    }

    fn after(endings: &[Outcome]) -> Hangs {
        let mut hangs = Hangs::default();
        assert!(endings.iter().all(|ending| hangs.accepts(ending, WHOLE, WHOLE)));
        hangs
    }

    #[test]
    fn only_a_loop_that_hangs_again_and_again_is_cut_short() {
        let steps = |times, endless| after(&vec![hit(Limit::Steps, 7, endless); times]).allowance(WHOLE, 0).steps;
        assert_eq!([steps(2, true), steps(3, true), steps(9, false)], [1_000_000, 20_000, 1_000_000]);
        assert_eq!(after(&vec![hit(Limit::Steps, 7, true); 3]).allowance(WHOLE, 30_000).steps, 120_000);
    }

    #[test]
    fn a_loop_that_is_stuck_is_paid_for_once() {
        let stuck = Outcome { stuck: true, ..hit(Limit::Steps, 7, true) };
        assert_eq!(after(&[stuck]).allowance(WHOLE, 0).steps, 20_000);
    }

    #[test]
    fn a_run_cut_short_elsewhere_is_done_again() {
        for limit in [Limit::Steps, Limit::Time] {
            let mut hangs = after(&vec![hit(limit, 7, true); 3]);
            let given = hangs.allowance(WHOLE, 0);
            assert!(given != WHOLE && hangs.accepts(&hit(limit, 7, true), given, WHOLE));
            assert!(!hangs.accepts(&hit(limit, 8, true), given, WHOLE));
        }
    }
}
