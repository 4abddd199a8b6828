//! Points that follow the share of cases passed, counted above what an answer that ignores its input would pass.

use crate::exam::window::ExpectedWindow;
use crate::exam::{Case, Expected, Points};

/// `passed` of `cases`, of which `free` can be passed without doing the work. Any failure costs something.
pub fn share(points: Points, passed: usize, cases: usize, free: usize) -> Points {
    // When one answer suits every case, nothing tells a stub from a solution but the cases that it fails.
    let free = if free >= cases { 0 } else { free };
    let quarters = points.quarters() as usize * passed.saturating_sub(free) / (cases - free).max(1);
    Points::from_quarters(quarters as u32)
}

/// How many cases the best stub passes: one that gives a constant, or hands an argument back as it came.
/// `early` gives the results that a case expects before its last input.
pub fn free_passes(cases: &[&Case], early: impl Fn(&Case) -> Vec<String>) -> usize {
    let answers: Vec<_> = cases.iter().map(|case| (answer(case), early(case))).collect();
    let constant = answers.iter().map(|one| answers.iter().filter(|other| *other == one).count()).max().unwrap_or(0);
    let unchanged = cases.iter().filter(|case| changes_nothing(case)).count();
    let names = cases.first().into_iter().flat_map(|case| case.given.keys());
    let echoing = |name: &String| {
        let is_echo = |case: &&&Case| case.expected.result().is_some_and(|result| case.given.get(name) == Some(result));
        cases.iter().filter(is_echo).count()
    };
    names.map(echoing).fold(constant.max(unchanged), usize::max)
}

fn answer(case: &Case) -> impl PartialEq {
    let Expected { returned, filled, printed, files, .. } = &case.expected;
    (returned, filled, printed, files, &case.raises, case.expected.window.as_ref().map(ExpectedWindow::gist))
}

fn changes_nothing(case: &Case) -> bool {
    let expected = &case.expected;
    !expected.filled.is_empty() && expected.filled.iter().all(|(name, value)| case.given.get(name) == Some(value))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::value::Value;

    #[test]
    fn a_near_miss_keeps_most_and_a_stub_nothing() {
        let ten = Points::from_quarters(40);
        for (passed, free, wanted) in [(19, 0, 9.5), (19, 10, 9.0), (10, 10, 0.0), (3, 10, 0.0), (10, 20, 5.0)] {
            assert_eq!(share(ten, passed, 20, free).value(), wanted, "{passed} {free}");
        }
        assert_eq!(share(ten, 999, 1000, 0).value(), 9.75);
    }

    #[test]
    fn a_stub_may_give_a_constant_or_its_argument() {
        let free = |pairs: &[(i64, i64)]| {
            let case = |(given, result): &(i64, i64)| {
                let mut case = Case { given: [("n".to_owned(), Value::Int(*given))].into(), ..Case::default() };
                case.expected.returned = Some(Value::Int(*result));
                case
            };
            free_passes(&pairs.iter().map(case).collect::<Vec<_>>().iter().collect::<Vec<_>>(), |_| Vec::new())
        };
        assert_eq!(free(&[(2, 0), (3, 1), (4, 0), (6, 0)]), 3);
        assert_eq!(free(&[(1, 1), (2, 2), (-3, 3)]), 2);
    }

    #[test]
    fn results_between_inputs_tell_answers_apart() {
        let cases = ["a", "b", "a"].map(|name| Case { name: name.into(), ..Case::default() });
        assert_eq!(free_passes(&cases.each_ref(), |case| vec![case.name.clone()]), 2);
    }
}
