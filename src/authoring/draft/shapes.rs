//! Shapes that a subject may promise and that no range states: a permutation, a graph, balanced brackets. One that all
//! the samples have becomes the value's `condition`.

use super::scalars::different;
use super::survey::{Facts, together};
use crate::value::Value;

/// Fewer items than this, in all the samples, may be a permutation by chance.
const ITEMS_FOR_A_PERMUTATION: usize = 9;
/// This many different samples must agree on a majority, or on how two parts compare.
pub const AGREEING: usize = 3;

pub fn of_list(samples: &[&Value]) -> Option<String> {
    let integers = |list: &&Value| list.items()?.iter().map(Value::int).collect::<Option<Vec<i64>>>();
    let lists: Vec<Vec<i64>> = different(samples).iter().map(integers).collect::<Option<_>>()?;
    permutation(&lists).or_else(|| majority(&lists)).map(str::to_owned)
}

fn permutation(lists: &[Vec<i64>]) -> Option<&'static str> {
    let is_within = |low: i64, spare: i64| {
        lists.iter().all(|list| {
            let range = low..low + list.len() as i64 + spare;
            list.iter().enumerate().all(|(at, n)| range.contains(n) && !list[..at].contains(n))
        })
    };
    let is_shuffled = |list: &Vec<i64>| !list.is_sorted() && !list.iter().rev().is_sorted();
    let shapes = [
        (0, 0, "sorted(x) == list(range(len(x)))"),
        (1, 0, "sorted(x) == list(range(1, len(x) + 1))"),
        (0, 1, "len(set(x)) == len(x) and set(x) <= set(range(len(x) + 1))"),
        (1, 1, "len(set(x)) == len(x) and set(x) <= set(range(1, len(x) + 2))"),
    ];
    let is_evident =
        lists.len() > 1 && lists.concat().len() >= ITEMS_FOR_A_PERMUTATION && lists.iter().any(is_shuffled);
    shapes.into_iter().find(|(low, spare, _)| is_evident && is_within(*low, *spare)).map(|(_, _, condition)| condition)
}

fn majority(lists: &[Vec<i64>]) -> Option<&'static str> {
    let has_one = |list: &Vec<i64>| list.iter().any(|n| list.iter().filter(|it| *it == n).count() * 2 > list.len());
    // Among bits, a majority is the rule.
    let are_bits = lists.concat().iter().all(|n| (0..=1).contains(n));
    let holds = lists.iter().filter(|it| it.len() > 2).count() >= AGREEING && lists.iter().all(has_one) && !are_bits;
    holds.then_some("any(2 * x.count(item) > len(x) for item in x)")
}

/// A dictionary that gives each of its keys some others.
pub fn of_graph(samples: &[&Value]) -> Option<String> {
    let (mut count, mut is_simple, mut is_two_way) = (0, true, true);
    for sample in samples {
        let Value::Dict(pairs) = sample else { return None };
        let neighbours = |node: &Value| pairs.iter().find(|(key, _)| key == node).map(|(_, others)| others.elements());
        for (node, others) in pairs {
            let others = others.is_container().then(|| others.elements())?;
            for (at, other) in others.iter().enumerate() {
                is_two_way &= neighbours(other)?.contains(node);
                is_simple &= other != node && !others[..at].contains(other);
                count += 1;
            }
        }
    }
    let tests = [Some("b in x"), is_simple.then_some("[a, *x[a]].count(b) == 1"), is_two_way.then_some("a in x[b]")];
    let tests: Vec<_> = tests.into_iter().flatten().collect();
    (count >= AGREEING).then(|| format!("all({} for a in x for b in x[a])", tests.join(" and ")))
}

pub fn of_text(samples: &[&Value]) -> Option<String> {
    let is_balanced = |text: &&Value| {
        let step = |depth: usize, letter| match letter {
            '(' => Some(depth + 1),
            ')' => depth.checked_sub(1),
            _ => Some(depth),
        };
        text.typed().chars().try_fold(0, step) == Some(0)
    };
    let holds = samples.iter().any(|it| it.typed().contains('(')) && samples.iter().all(is_balanced);
    let condition = "x.count('(') == x.count(')') and all(x[:i].count('(') >= x[:i].count(')') for i in range(len(x)))";
    holds.then(|| condition.to_owned())
}

/// How two fields that follow one another always go together: the ends of a span or of an edge, a length and its text.
pub fn of_record(samples: &[&Value], names: &[String], facts: &Facts) -> Option<String> {
    let records = different(samples);
    let relation = |at: usize| {
        let (first, second) = (&names[at - 1], &names[at]);
        let holds = |test: &dyn Fn(i64, &Value) -> Option<bool>| {
            records.iter().all(|it| (|| test(it.part(at - 1)?.int()?, it.part(at)?))() == Some(true))
        };
        let are_places = [first, second].iter().all(|name| facts.positions.contains(*name));
        if holds(&|length, text| Some(text.length()? as i64 == length)) {
            Some(format!("x['{first}'] == len(x['{second}'])"))
        } else if !are_places || together(&facts.either_order, first, second) {
            None
        } else {
            let order = holds(&|a, b| Some(a <= b.int()?)).then_some("<=");
            let operator = order.or(holds(&|a, b| Some(a != b.int()?)).then_some("!="))?;
            Some(format!("x['{first}'] {operator} x['{second}']"))
        }
    };
    let are_plain = names.iter().all(|name| name.chars().all(|it| it.is_alphanumeric() || it == '_'));
    (1..names.len()).filter(|_| are_plain && records.len() > 1).find_map(relation)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::exam::{Declaration, Kind};

    fn found(shape: impl Fn(&[&Value]) -> Option<String>, samples: &str) -> String {
        let samples = Declaration::of_kind(Kind::Any).read(&samples.parse().unwrap()).unwrap().elements();
        shape(&Vec::from_iter(&samples)).unwrap_or_default()
    }

    #[test]
    fn a_list_has_a_shape_only_on_good_evidence() {
        assert_eq!(found(of_list, "[[2, 0, 1, 3], [4, 2, 0, 1, 3]]"), "sorted(x) == list(range(len(x)))");
        assert!(found(of_list, "[[3, 0, 1], [6, 4, 2, 3, 0, 1]]").contains("range(len(x) + 1)"));
        assert!(found(of_list, "[[3, 2, 3], [2, 2, 1], [5, 5, 5, 4]]").contains("count"));
        for by_chance in ["[[3, 1, 2]]", "[[1, 2, 3, 4], [5, 4, 3, 2, 1]]", "[[1, 0, 1], [0, 0, 1], [1, 1, 1]]"] {
            assert_eq!(found(of_list, by_chance), "", "{by_chance}");
        }
    }

    #[test]
    fn brackets_stay_balanced_unless_a_sample_is_not() {
        assert!(found(of_text, "['(())', 'a']").contains("count"));
        assert_eq!([found(of_text, "['(())', ')(']"), found(of_text, "['ab']")], ["", ""]);
    }
}
