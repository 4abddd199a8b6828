//! What a comparer concludes, and the leniency that it is allowed.

use serde::{Deserialize, Serialize};

use super::shown::Comparison;
use crate::value::is_close;

/// Compares one channel of one run.
pub trait Comparer {
    fn verdict(&self) -> Verdict;

    /// Both sides as they were, before any normalising.
    fn show(&self) -> Comparison;
}

/// From the best to the worst, so that the verdict on several parts is their maximum.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Right,
    /// The meaning is right. It costs the header at most.
    OtherForm(Form),
    Wrong,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Form {
    /// A tuple, a range or a generator for a list, or an object for a record.
    Container,
    /// Spaces at either end of a returned text.
    Spacing,
    /// The case, accents or spelling of a message, or a decimal comma.
    Spelling,
    /// In a pickle file: a number kept as text, a list for a record, or all the records in one.
    Record,
}

/// Why a wrong answer may be one that the subject allows. Each has a key of the exam that would accept it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Doubt {
    Wording,
    Order,
    Decimals(u8),
}

impl Verdict {
    pub fn of(is_right: bool) -> Self {
        if is_right { Self::Right } else { Self::Wrong }
    }

    pub fn passes(self) -> bool {
        self != Self::Wrong
    }

    /// The worst of several. It looks no further than a wrong one.
    pub fn all(verdicts: impl IntoIterator<Item = Self>) -> Self {
        let worst =
            verdicts.into_iter().try_fold(Self::Right, |worst, verdict| verdict.passes().then(|| worst.max(verdict)));
        worst.unwrap_or(Self::Wrong)
    }

    /// Pairs the items in order.
    pub fn in_order<A, B>(expected: &[A], actual: &[B], compare: impl Fn(&A, &B) -> Self) -> Self {
        if expected.len() != actual.len() {
            return Self::Wrong;
        }
        Self::all(expected.iter().zip(actual).map(|(wanted, found)| compare(wanted, found)))
    }

    /// Gives each expected item an actual one of its own.
    pub fn in_any_order<A, B>(expected: &[A], actual: &[B], compare: impl Fn(&A, &B) -> Self) -> Self {
        if expected.len() != actual.len() {
            return Self::Wrong;
        }
        let mut free: Vec<&B> = actual.iter().collect();
        Self::all(expected.iter().map(|wanted| {
            let exact = free.iter().position(|found| compare(wanted, found) == Self::Right);
            let place = exact.or_else(|| free.iter().position(|found| compare(wanted, found).passes()));
            place.map_or(Self::Wrong, |place| compare(wanted, free.remove(place)))
        }))
    }
}

/// What an exam declares that it does not mind.
#[derive(Clone, Copy, Debug, Default)]
pub struct Leniency {
    pub tolerance: f64,
    pub decimals: Option<u8>,
    pub any_order: bool,
    pub free_wording: bool,
}

impl Leniency {
    /// Whether `actual` passes for a float that is expected.
    pub fn accepts(&self, expected: f64, actual: f64) -> bool {
        // Just over a half, so that 2.675 may be rounded either way.
        const HALF: f64 = 0.500_001;
        let is_rounded = |decimals: u8| (expected - actual).abs() <= HALF * 10f64.powi(-i32::from(decimals));
        is_close(expected, actual, self.tolerance) || self.decimals.is_some_and(is_rounded)
    }
}
