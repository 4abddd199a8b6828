//! What a question's failures have in common, when that is plain.

use crate::exam::Case;
use crate::text::{Text, t};
use crate::value::Value;

/// With fewer cases passing, the failures have more in common than any trait of their input.
const MIN_PASSING: usize = 3;

/// The key of the sentence, and the test of one input, given all the case's inputs.
type Trait = (&'static str, fn(&Value, &Case) -> bool);

/// The narrowest first.
const TRAITS: [Trait; 7] = [
    ("common-empty", |value, _| length(value) == Some(0)),
    ("common-single", |value, _| length(value) == Some(1)),
    ("common-zero", |value, _| *value == Value::Int(0)),
    ("common-last", |value, case| is_about(value.items().and_then(<[_]>::split_last), case)),
    ("common-first", |value, case| is_about(value.items().and_then(<[_]>::split_first), case)),
    ("common-equal", has_equal_values),
    ("common-negative", |value, _| value.leaves().iter().any(|leaf| leaf.number().is_some_and(|n| n < 0.0))),
];

/// A trait that every failing case has, and that makes most of the cases with it fail.
pub fn common_trait<'c>(failing: &[&'c Case], passing: &[&Case], stated: impl Fn(&'c str) -> &'c str) -> Option<Text> {
    let names = failing.first().filter(|_| passing.len() >= MIN_PASSING)?.given.keys();
    for (key, test) in TRAITS {
        for name in names.clone() {
            let has_it = |case: &&&Case| case.given.get(name).is_some_and(|value| test(value, case));
            let spared = passing.iter().filter(has_it).count();
            if failing.iter().all(|case| has_it(&case))
                && spared < failing.len()
                && spared + MIN_PASSING <= passing.len()
            {
                return Some(t!(key, name = stated(name)));
            }
        }
    }
    None
}

fn length(value: &Value) -> Option<usize> {
    match value {
        Value::Str(text) => Some(text.chars().count()),
        Value::Dict(pairs) => Some(pairs.len()),
        other => other.items().map(<[_]>::len),
    }
}

/// Whether one item, and none of the rest, is the value sought or the result.
fn is_about(split: Option<(&Value, &[Value])>, case: &Case) -> bool {
    let mut sought = case.given.values().chain(case.expected.result());
    split.is_some_and(|(item, rest)| !rest.contains(item) && sought.any(|value| value == item))
}

/// Among its own items, or with another input.
fn has_equal_values(value: &Value, case: &Case) -> bool {
    let items = value.items().unwrap_or_default();
    items
        .iter()
        .enumerate()
        .any(|(at, item)| items[..at].contains(item) || case.given.values().any(|other| other == item))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Searches for 5 in each list.
    fn said(failing: &[&[i64]], passing: &[&[i64]]) -> Option<String> {
        let case = |items: &&[i64]| {
            let list = Value::List(items.iter().copied().map(Value::Int).collect());
            Case { given: [("x".to_owned(), Value::Int(5)), ("T".to_owned(), list)].into(), ..Case::default() }
        };
        let [failing, passing] = [failing, passing].map(|lists| lists.iter().map(case).collect::<Vec<_>>());
        common_trait(&failing.iter().collect::<Vec<_>>(), &passing.iter().collect::<Vec<_>>(), |name| name)
            .map(|text| text.en)
    }

    #[test]
    fn a_trait_is_named_only_when_every_failure_has_it() {
        let passing: [&[i64]; 4] = [&[1, 2], &[3], &[4, 6, 7], &[8, 9]];
        assert_eq!(said(&[&[]], &passing), Some(t!("common-empty", name = "T").en));
        assert_eq!(said(&[&[1, 5], &[2, 3, 5]], &passing), Some(t!("common-last", name = "T").en));
        assert_eq!(said(&[&[2, 2], &[1, 5, 7]], &passing), Some(t!("common-equal", name = "T").en));
        assert_eq!(said(&[&[], &[1, 3]], &passing), None);
        assert_eq!(said(&[&[]], &passing[..2]), None);
    }
}
