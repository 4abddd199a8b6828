//! How hard to search one question for slips of logic, from what a mend could bring its pupil.

use super::credit::{cost, credit};
use super::version::Version;
use crate::exam::Points;
use crate::marking::judge::Assessment;
use crate::marking::slip::SlipKind;

/// What the sheet says of a question's mistake already.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Told {
    #[default]
    Nothing,
    /// How the code fails, such as a loop that does not end.
    Symptom,
    /// What to change.
    Cause,
}

pub struct Effort {
    pub work: u64,
    /// Whether two edits are tried together.
    pub may_pair: bool,
}

impl Effort {
    pub fn on(version: &Version, question: usize, handed_in: &Assessment, told: Told) -> Self {
        let (slips, pen) = (version.bench.paper.exam.slips, version.count(question, SlipKind::Pen));
        let judgement = &handed_in.judgements[question];
        let points = judgement.question.points;
        let can_gain = |logic| credit(judgement.points(), points, cost(slips, points, pen, logic)) > Points::ZERO;
        // A mend that gives no point back only shows the line.
        let work = match told {
            // Only single edits are tried then, and one that undoes a named mistake is among the likeliest.
            Told::Cause if can_gain(1) && !can_gain(2) => 250_000,
            _ if can_gain(1) => 1_000_000,
            Told::Nothing => 500_000,
            Told::Symptom => 200_000,
            Told::Cause => 130_000,
        };
        // Two slips of logic on top of a slip of the pen are more than slips.
        Self { work, may_pair: pen == 0 && (can_gain(2) || told != Told::Cause) }
    }
}
