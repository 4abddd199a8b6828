//! What mending gives back.

use crate::exam::{Points, Slips};

const QUARTER: u32 = 1;

/// Each slip costs its share of the question, to the nearest quarter, and at least a quarter.
pub fn cost(slips: Slips, question: Points, pen: usize, logic: usize) -> Points {
    let each = |share: f64| ((f64::from(question.quarters()) * share).round() as u32).max(QUARTER);
    Points::from_quarters(each(slips.pen) * pen as u32 + each(slips.logic) * logic as u32)
}

/// The question earns the better of its mark as handed in and its mended mark less `cost`.
pub fn credit(handed_in: Points, mended: Points, cost: Points) -> Points {
    Points::from_quarters(mended.quarters().saturating_sub(cost.quarters()).saturating_sub(handed_in.quarters()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn points(value: f64) -> Points {
        Points::new(value).unwrap()
    }

    #[test]
    fn a_slip_costs_its_share_and_never_nothing() {
        for (question, pen, logic, wanted) in [(5.0, 1, 0, 0.5), (5.0, 2, 1, 2.5), (2.0, 1, 0, 0.25), (1.0, 3, 0, 0.75)]
        {
            assert_eq!(cost(Slips::default(), points(question), pen, logic), points(wanted));
        }
        assert_eq!(cost(Slips { pen: 0.0, ..Slips::default() }, points(5.0), 1, 0), points(0.25));
    }

    #[test]
    fn the_better_mark_counts() {
        assert_eq!(credit(points(0.5), points(5.0), points(0.5)), points(4.0));
        assert_eq!(credit(points(4.25), points(5.0), points(1.5)), Points::ZERO);
    }
}
