//! The declaration of a value, from all of its samples and at every depth.

use super::scalars::{self, Context, different, one_of};
use super::shapes;
use crate::exam::{Declaration, Kind, Order, Rows};
use crate::value::Value;

/// One step up may be chance. This many, with none down, say that the items are sorted.
const STEPS_FOR_SORTED: usize = 2;
/// A size is drawn up to this, however small its samples.
const USUAL_SIZE: i64 = 6;
/// This many pairs such as `(2, 5)`, with none reversed, are taken for intervals.
const PAIRS_FOR_INTERVALS: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Family {
    Number,
    Bool,
    Text,
    Sequence,
    Set,
    Dict,
    /// An instance of a class, which is only ever passed as one of its samples.
    Object,
    /// `None`, which any family may hold.
    Nothing,
}

pub fn family(value: &Value) -> Family {
    match value {
        Value::Int(_) | Value::Big(_) | Value::Float(_) => Family::Number,
        Value::Bool(_) => Family::Bool,
        Value::Str(_) => Family::Text,
        Value::Set(_) => Family::Set,
        Value::Dict(_) => Family::Dict,
        Value::Object(..) | Value::Iterator(..) => Family::Object,
        _ if value.items().is_some() => Family::Sequence,
        _ => Family::Nothing,
    }
}

/// The value with lists for its arrays, or `None` if a case cannot hold it.
pub fn as_data(value: &Value) -> Option<Value> {
    match value {
        Value::None | Value::Bool(_) | Value::Int(_) | Value::Big(_) | Value::Str(_) => Some(value.clone()),
        Value::Float(x) => (!x.is_nan()).then(|| value.clone()),
        Value::Dict(pairs) => {
            pairs.iter().map(|(key, item)| as_data(key).zip(as_data(item))).collect::<Option<_>>().map(Value::Dict)
        }
        Value::Iterator(kind, items) => {
            Some(Value::Iterator(kind.clone(), items.iter().map(as_data).collect::<Option<_>>()?))
        }
        Value::Object(class, fields) => {
            let fields = fields.iter().map(|(name, field)| Some((name.clone(), as_data(field)?)));
            Some(Value::Object(class.clone(), fields.collect::<Option<_>>()?))
        }
        _ => Some(value.refilled(value.members()?.iter().map(as_data).collect::<Option<_>>()?)),
    }
}

/// A declaration under which every sample is written, and read back, as it is.
pub fn declare(samples: &[&Value], context: Context) -> Declaration {
    let declaration = infer(samples, context);
    let survives = |value: &&Value| declaration.read(&declaration.write(value)).is_ok_and(|read| read == **value);
    if samples.iter().all(survives) { declaration } else { one_of(Kind::Any, samples) }
}

fn families(samples: &[&Value]) -> Vec<Family> {
    let mut found: Vec<_> = samples.iter().map(|it| family(it)).filter(|it| *it != Family::Nothing).collect();
    found.sort();
    found.dedup();
    found
}

fn infer(samples: &[&Value], context: Context) -> Declaration {
    let of_family = |wanted: Family| {
        let own: Vec<&Value> = samples.iter().copied().filter(|it| family(it) == wanted).collect();
        match wanted {
            Family::Number => scalars::number(&own, context),
            Family::Text => {
                let text = scalars::text(&own, context);
                Declaration { condition: shapes::of_text(&own).filter(|_| text.choices.is_empty()), ..text }
            }
            Family::Bool | Family::Nothing => Declaration::of_kind(Kind::Bool),
            Family::Sequence | Family::Set => collection(&own, context),
            Family::Dict => dictionary(&own, context),
            Family::Object => one_of(Kind::Any, &own),
        }
    };
    let mut options: Vec<Declaration> = families(samples).into_iter().map(of_family).collect();
    let declaration = match options.len() {
        0 if samples.is_empty() => Declaration { min: Some(0.into()), max: Some(0.into()), ..Declaration::default() },
        0 => return one_of(Kind::Any, samples),
        1 => options.remove(0),
        _ => Declaration { either: options, ..Declaration::of_kind(Kind::Any) },
    };
    Declaration { optional: samples.contains(&&Value::None), ..declaration }
}

fn column<'v>(rows: &[&'v Value], at: usize) -> Vec<&'v Value> {
    rows.iter().filter_map(|row| row.part(at)).collect()
}

fn parts_of(container: &Value) -> Vec<&Value> {
    (0..).map_while(|at| container.part(at)).collect()
}

fn common_length(samples: &[&Value]) -> Option<usize> {
    let length = samples.first()?.length()?;
    samples.iter().all(|it| it.length() == Some(length)).then_some(length)
}

/// Whether each position holds one kind of thing, and not all the same: `("Ali", 12)`.
fn is_mixed(samples: &[&Value], length: usize) -> bool {
    let columns: Vec<_> = (0..length).map(|at| families(&column(samples, at))).collect();
    columns.iter().all(|it| it.len() <= 1) && columns.windows(2).any(|pair| pair[0] != pair[1])
}

/// Numbers among operators, as in `[3, 5, "+"]`, which make no sense in another order.
fn is_a_formula(samples: &[&Value]) -> bool {
    let items: Vec<&Value> = samples.iter().flat_map(|it| parts_of(it)).collect();
    let is_sign = |text: &str| !text.is_empty() && text.chars().all(|it| "+-*/%^()".contains(it));
    families(&items) == [Family::Number, Family::Text]
        && items.iter().all(|it| family(it) == Family::Number || is_sign(&it.typed()))
}

fn collection(samples: &[&Value], context: Context) -> Declaration {
    let kind = match samples.iter().filter(|it| matches!(it, Value::Tuple(_))).count() {
        _ if matches!(samples[0], Value::Set(_)) => Kind::Set,
        0 => Kind::List,
        tuples if tuples == samples.len() => Kind::Tuple,
        _ => Kind::Sequence,
    };
    if is_a_formula(samples) {
        return one_of(Kind::Any, samples);
    }
    let is_inner_tuple = kind == Kind::Tuple && context.variable.is_none();
    let has_positions = |length: &usize| {
        let is_record = is_inner_tuple || context.is_in(&context.facts.unpacked) || is_mixed(samples, *length);
        kind != Kind::Set && (2..=scalars::USUAL_LENGTH * 2).contains(length) && is_record
    };
    if let Some(length) = common_length(samples).filter(has_positions) {
        let positions = (0..length).map(|at| infer(&column(samples, at), context.inside())).collect();
        return Declaration { positions, condition: interval(samples), ..Declaration::of_kind(kind) };
    }
    let mut item = items(samples, context);
    let mut rows = None;
    if item.length.is_some() && item.items.is_some() {
        (rows, item.length) = row_shape(samples, item.length);
    }
    let length = Some(context.lengths(samples));
    let condition = shapes::of_list(samples).filter(|_| context.variable.is_some() && kind != Kind::Set);
    Declaration { length, rows, condition, items: Some(Box::new(item)), ..Declaration::of_kind(kind) }
}

/// How the rows of some tables compare, and how long they are drawn.
fn row_shape(tables: &[&Value], usual: Option<(usize, usize)>) -> (Option<Rows>, Option<(usize, usize)>) {
    let filled: Vec<&Value> = tables.iter().copied().filter(|it| it.length() > Some(0)).collect();
    let Some(widths) = filled.iter().map(|it| common_length(&parts_of(it))).collect::<Option<Vec<_>>>() else {
        return (None, usual);
    };
    match widths[..] {
        _ if filled.iter().zip(&widths).all(|(table, width)| table.length() == Some(*width)) => {
            (Some(Rows::Square), usual)
        }
        [first, ..] if widths.iter().all(|width| *width == first) => (None, Some((first, first))),
        _ => (Some(Rows::Equal), usual),
    }
}

fn interval(pairs: &[&Value]) -> Option<String> {
    let ends =
        |pair: &&Value| pair.at(&[0])?.number().zip(pair.at(&[1])?.number()).filter(|_| pair.length() == Some(2));
    let ends = different(pairs).iter().map(ends).collect::<Option<Vec<_>>>()?;
    let operator = if ends.iter().all(|(start, end)| start < end) { "<" } else { "<=" };
    let holds = ends.len() >= PAIRS_FOR_INTERVALS && ends.iter().all(|(start, end)| start <= end);
    holds.then(|| format!("x[0] {operator} x[1]"))
}

/// The declaration of the items of some containers, with what all of them share: sorted, or all different.
pub fn items(containers: &[&Value], context: Context) -> Declaration {
    let lists: Vec<Vec<&Value>> = different(containers).into_iter().map(parts_of).collect();
    let mut item = infer(&lists.concat(), context.inside());
    // A solution that sorts, or that counts, expects items in any order, or repeated. So does one that compares none.
    let has_order = matches!(containers.first(), Some(Value::List(_) | Value::Tuple(_)))
        && (context.facts.compares_items || context.facts.takes_by_place)
        && !context.facts.uses_any(&["sort", "sorted", "min", "max"]);
    let may_differ = context.facts.compares_items && !matches!(containers, [Value::Set(_), ..]);
    let counts = context.facts.uses_any(&["count", "Counter"]);
    for (at, part) in item.positions.iter_mut().chain(item.fields.values_mut()).enumerate() {
        let columns: Vec<Vec<&Value>> = lists.iter().map(|list| column(list, at)).collect();
        part.distinct = may_differ && !counts && are_distinct(&columns);
        part.sorted = order_of(&columns).filter(|_| has_order && at == 0 && part.kind != Kind::Str);
    }
    // Among records, what is counted is a field: whole records that never repeat are still taken to differ.
    let may_repeat = item.items.is_some() || (counts && item.parts().next().is_none());
    item.distinct = may_differ && !may_repeat && !item.parts().any(|part| part.distinct) && are_distinct(&lists);
    item.sorted = order_of(&lists).filter(|_| has_order);
    item
}

/// A vector or a matrix of these sizes.
pub fn table(samples: &[&Value], size: Vec<String>, context: Context) -> Declaration {
    let is_matrix = size.len() > 1;
    let rows: Vec<&Value> = samples.iter().flat_map(|it| it.items()).flatten().collect();
    let mut items = items(if is_matrix { &rows } else { samples }, context);
    if is_matrix {
        (items.sorted, items.distinct) = (None, false);
    }
    let kind = if is_matrix { Kind::Matrix } else { Kind::Vector };
    Declaration { size, items: Some(Box::new(items)), ..Declaration::of_kind(kind) }
}

/// The size of a table.
pub fn size_of(samples: &[&Value]) -> Declaration {
    let sizes = || samples.iter().filter_map(|it| it.int());
    let (min, max) = (sizes().fold(1, i64::min), sizes().fold(USUAL_SIZE, i64::max));
    Declaration { min: Some(min.into()), max: Some(max.into()), ..Declaration::default() }
}

fn are_distinct(lists: &[Vec<&Value>]) -> bool {
    lists.iter().any(|list| list.len() > 2) && lists.iter().all(|list| different(list).len() == list.len())
}

fn order_of(lists: &[Vec<&Value>]) -> Option<Order> {
    let all = lists.concat();
    if !matches!(families(&all)[..], [Family::Number | Family::Text]) || all.contains(&&Value::None) {
        return None;
    }
    let steps: Vec<_> = lists.iter().flat_map(|list| list.windows(2)).map(|pair| pair[0].order(pair[1])).collect();
    match (steps.iter().filter(|it| it.is_lt()).count(), steps.iter().filter(|it| it.is_gt()).count()) {
        (STEPS_FOR_SORTED.., 0) => Some(Order::Increasing),
        (0, STEPS_FOR_SORTED..) => Some(Order::Decreasing),
        _ => None,
    }
}

fn dictionary(samples: &[&Value], context: Context) -> Declaration {
    let keys: Vec<Vec<Value>> = samples.iter().map(|it| it.elements()).collect();
    let names = &keys[0];
    let has_fields = !names.is_empty()
        && keys.iter().all(|it| it == names)
        && names.iter().all(|name| family(name) == Family::Text)
        && (context.variable.is_none() || context.is_in(&context.facts.unpacked) || is_mixed(samples, names.len()));
    if has_fields {
        let field = |(at, name): (usize, &Value)| (name.typed(), infer(&column(samples, at), context.inside()));
        return Declaration {
            fields: names.iter().enumerate().map(field).collect(),
            condition: shapes::of_record(samples, &Vec::from_iter(names.iter().map(Value::typed)), context.facts),
            ..Declaration::of_kind(Kind::Record)
        };
    }
    Declaration {
        length: Some(context.lengths(samples)),
        condition: shapes::of_graph(samples),
        keys: Some(Box::new(infer(&keys.iter().flatten().collect::<Vec<_>>(), context.inside()))),
        items: Some(Box::new(items(samples, context))),
        ..Declaration::of_kind(Kind::Dict)
    }
}

#[cfg(test)]
mod tests {
    use super::super::survey::Facts;
    use super::*;

    /// Samples are written as values of the type `any`.
    fn declared(samples: &str) -> Declaration {
        declared_with(samples, &[])
    }

    fn declared_with(samples: &str, uses: &[&str]) -> Declaration {
        let samples = Declaration::of_kind(Kind::Any).read(&samples.parse().unwrap()).unwrap().elements();
        let uses = uses.iter().map(|it| it.to_string()).collect();
        let facts = &Facts { compares_items: true, uses, ..Facts::default() };
        declare(&Vec::from_iter(&samples), Context { variable: Some("v"), facts, is_alone: true })
    }

    #[test]
    fn every_sample_has_its_say() {
        let table = [
            ("[3, 2.5, 7]", "type = 'number'\nmin = 1\nmax = 7"),
            ("[-4, 0, 9, { none = true }]", "min = -4\nmax = 9\noptional = true"),
            ("[1900, 2000, 2024]", "min = 1900\nmax = 2024"),
            ("['ab', 'cab']", "type = 'str'\nletters = 'abc'\nlength = [1, 4]"),
            ("['a b.']", "type = 'str'\nlike = ['a b.']"),
            ("[[], { tuple = [5, 2, 5, 3] }]", "type = 'sequence'\nlength = [0, 4]\nitems = { min = 1, max = 5 }"),
            (
                "[[1, 4, 6], [2]]",
                "type = 'list'\nlength = [1, 4]\nitems = { min = 1, max = 6, sorted = 'increasing', distinct = true }",
            ),
        ];
        for (samples, expected) in table {
            assert_eq!(declared(samples), toml::from_str(expected).unwrap(), "{samples}");
        }
    }

    #[test]
    fn a_part_of_the_items_may_be_distinct() {
        let item = declared("[[{ tuple = ['M', 30] }, { tuple = ['F', 19] }, { tuple = ['M', 23] }]]").items.unwrap();
        assert_eq!(item.positions.iter().map(|it| it.distinct).collect::<Vec<_>>(), [false, true]);
    }

    #[test]
    fn a_solution_that_counts_gets_repeated_items_but_no_repeated_record() {
        let is_distinct = |samples: &str| declared_with(samples, &["count"]).items.unwrap().distinct;
        assert!(!is_distinct("[[4, 9, 2]]"));
        assert!(is_distinct("[[{ tuple = ['A', 1] }, { tuple = ['B', 1] }, { tuple = ['A', 2] }]]"));
    }

    #[test]
    fn tables_are_square_only_if_all_samples_are() {
        assert_eq!(declared("[[[1, 2], [3, 4]], [[5]]]").rows, Some(Rows::Square));
        assert_eq!(declared("[[[1, 2], [3, 4]], [[5], [6]]]").rows, Some(Rows::Equal));
        assert_eq!(declared("[[[1, 2], [3]]]").rows, None);
    }
}
