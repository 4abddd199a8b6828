//! What one program has cost so far, over all its workers, and what it may still cost.
//!
//! Steps bound a case but not a program: a step can be slow, and there are hundreds of cases. So a pupil's program has
//! a sum of processor time too. No part of it, such as one function, may take all that is left, so that the parts
//! which come after a costly one are still marked.

use std::time::Duration;

use super::protocol::{Ending, Limit, Outcome};
use crate::exam::Limits;

/// A program has this many times the seconds of one case. The others are parts of that sum.
const CASES: f64 = 5.0;
/// What the parts of a program share, and how much of what is left of it one of them may take.
const SHARED: f64 = 0.74;
const ONE_PART: f64 = 0.85;
/// What a part has when nothing is left to share, which is several times what a right one needs.
const LEAST: f64 = 0.015;
/// Past this, nothing runs. The rest is for bareme's own work.
const LAST: f64 = 0.89;
/// Past this, no slip is looked for.
const MENDING: f64 = 0.55;
/// Far more than any right function takes.
const NOTABLE: f64 = 0.05;

/// What a run counts for beyond its own steps, and what one that is stopped by another limit than steps does.
const STEPS_PER_RUN: u64 = 200;
const STEPS_PER_EXCESS: u64 = 200_000;

#[derive(Default)]
pub struct Ledger {
    /// `None` for a teacher's own program, which has no sum.
    sum: Option<Duration>,
    spent: Duration,
    /// The same on any machine: the steps of all the runs.
    pub work: u64,
}

/// An exam that allows a case more time, or more steps, allows a program more in proportion.
pub fn sum_for(limits: &Limits) -> Duration {
    let usual = Limits::default();
    let for_its_steps = usual.cpu_seconds * limits.steps as f64 / usual.steps as f64;
    Duration::from_secs_f64((limits.cpu_seconds.max(for_its_steps) * CASES).round())
}

impl Ledger {
    pub fn bound(&mut self, limits: &Limits) {
        self.sum = Some(sum_for(limits));
    }

    pub fn is_a_teachers(&self) -> bool {
        self.sum.is_none()
    }

    pub fn charge(&mut self, processor: Duration) {
        self.spent += processor;
    }

    pub fn count(&mut self, outcome: &Outcome) {
        let is_excess = matches!(outcome.ending, Ending::Limit { limit, .. } if limit != Limit::Steps);
        self.work += outcome.steps + if is_excess { STEPS_PER_EXCESS } else { STEPS_PER_RUN };
    }

    /// The time left for a part of the program that has taken `own` so far.
    pub fn left_for(&self, own: Duration) -> Duration {
        let Some(sum) = self.sum else { return Duration::MAX };
        let shared = (sum.mul_f64(SHARED) + own).saturating_sub(self.spent);
        let share = shared.mul_f64(ONE_PART).max(sum.mul_f64(LEAST));
        share.saturating_sub(own).min(sum.mul_f64(LAST).saturating_sub(self.spent))
    }

    pub fn is_notable(&self, time: Duration) -> bool {
        self.sum.is_some_and(|sum| time > sum.mul_f64(NOTABLE))
    }

    pub fn left_for_mending(&self) -> Duration {
        self.sum.map_or(Duration::MAX, |sum| sum.mul_f64(MENDING).saturating_sub(self.spent))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn bounded() -> Ledger {
        let mut ledger = Ledger::default();
        ledger.bound(&Limits::default());
        ledger
    }

    #[test]
    fn costly_parts_leave_time_for_the_next_and_never_pass_the_sum() {
        let mut ledger = bounded();
        for part in 0..100 {
            let left = ledger.left_for(Duration::ZERO);
            assert!(part > 12 || left >= Duration::from_millis(149), "{part}: {left:?}");
            ledger.charge(left);
            assert!(ledger.left_for(left) < Duration::from_millis(1));
        }
        assert!(ledger.spent < Duration::from_secs(9) && ledger.left_for_mending().is_zero());
    }

    #[test]
    fn a_part_has_the_same_share_however_it_spends_it() {
        let (mut ledger, own) = (bounded(), Duration::from_secs(2));
        let share = ledger.left_for(Duration::ZERO);
        ledger.charge(own);
        assert_eq!(ledger.left_for(own) + own, share);
    }

    #[test]
    fn the_sum_follows_the_limits_of_a_case() {
        let sum = |steps, cpu_seconds| sum_for(&Limits { steps, cpu_seconds, ..Limits::default() }).as_secs();
        assert_eq!([sum(1_000_000, 2.0), sum(1_000, 6.0), sum(4_000_000, 2.0)], [10, 30, 40]);
        assert_eq!(Ledger::default().left_for(Duration::from_secs(999)), Duration::MAX);
    }
}
