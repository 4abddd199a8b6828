//! Smaller versions of a case's values, boldest first. Whether they keep to the declarations is checked afterwards.

use crate::exam::{Declaration, Exam, Kind, Rows};
use crate::value::{Value, Values};

/// Only the first items of a long container are tried one by one.
const ITEMS_TRIED: usize = 12;

/// What shrinking lowers: first how many things the values hold, then how far their numbers are from 0.
pub fn measure(given: &Values) -> (usize, f64) {
    given.values().map(measure_of).fold((0, 0.0), add)
}

fn add(a: (usize, f64), b: (usize, f64)) -> (usize, f64) {
    (a.0 + b.0, a.1 + b.1)
}

fn measure_of(value: &Value) -> (usize, f64) {
    match (value, value.members()) {
        (Value::Str(text), _) => (1 + text.chars().count(), 0.0),
        (Value::Dict(pairs), _) => pairs.iter().map(|(_, item)| measure_of(item)).fold((1, 0.0), add),
        (_, Some(items)) => items.iter().map(measure_of).fold((1, 0.0), add),
        _ => (1, value.number().map_or(0.0, f64::abs)),
    }
}

pub fn smaller(exam: &Exam, given: &Values) -> Vec<Values> {
    let mut found = Vec::new();
    for (name, value) in given {
        let Some(declaration) = exam.values.get(name) else { continue };
        let sizes_a_table = given.keys().filter_map(|other| exam.values.get(other)).any(|it| it.size.contains(name));
        if sizes_a_table {
            let cuts = cuts(value.size().unwrap_or(0));
            found.extend(cuts.iter().map(|cut| with_size_cut(exam, given, name, cut)));
            continue;
        }
        if declaration.size.is_empty() && declaration.as_long_as.is_none() {
            let cuts = cuts(value.length().unwrap_or(0));
            found.extend(cuts.iter().map(|cut| with_items_cut(exam, given, name, cut)));
        }
        for simpler in simpler(value, Some(declaration), given) {
            let mut values = given.clone();
            values.insert(name.clone(), simpler);
            found.push(values);
        }
    }
    found.iter_mut().for_each(|values| pull_into_range(exam, values));
    let whole = measure(given);
    found.retain(|values| measure(values) < whole);
    found.sort_by(|a, b| measure(a).0.cmp(&measure(b).0).then(measure(a).1.total_cmp(&measure(b).1)));
    found.dedup();
    found
}

type Cut = std::ops::Range<usize>;

/// The stretches to take out of so many items: all, all but one, each half, and each item.
fn cuts(length: usize) -> Vec<Cut> {
    let wide = [0..length, 1..length, 0..length.saturating_sub(1), length / 2..length, 0..length / 2];
    let single = (0..length.min(ITEMS_TRIED)).chain(length.checked_sub(1)).map(|at| at..at + 1);
    let mut cuts = Vec::new();
    for cut in wide.into_iter().chain(single) {
        if !cut.is_empty() && !cuts.contains(&cut) {
            cuts.push(cut);
        }
    }
    cuts
}

fn without<T: Clone>(items: &[T], cut: &Cut) -> Vec<T> {
    items.iter().enumerate().filter(|(at, _)| !cut.contains(at)).map(|(_, item)| item.clone()).collect()
}

fn cut_items(value: &Value, cut: &Cut) -> Value {
    match value {
        Value::Dict(pairs) => Value::Dict(without(pairs, cut)),
        _ => value.refilled(without(&value.elements(), cut)),
    }
}

fn cut_columns(table: &Value, cut: &Cut) -> Value {
    table.refilled(table.elements().iter().map(|row| cut_items(row, cut)).collect())
}

/// The same rows or columns leave every table that has this size.
fn with_size_cut(exam: &Exam, given: &Values, size: &str, cut: &Cut) -> Values {
    let mut values = given.clone();
    for (name, value) in &mut values {
        let sizes = exam.values.get(name).map_or(&[][..], |it| &it.size);
        for (depth, _) in sizes.iter().enumerate().filter(|(_, it)| *it == size) {
            *value = if depth == 0 { cut_items(value, cut) } else { cut_columns(value, cut) };
        }
        if name == size {
            *value = Value::Int(value.int().unwrap_or(0) - cut.len() as i64);
        }
    }
    values
}

/// The same items leave the values that are as long as this one.
fn with_items_cut(exam: &Exam, given: &Values, container: &str, cut: &Cut) -> Values {
    let mut values = given.clone();
    for (name, value) in &mut values {
        let Some(declaration) = exam.values.get(name) else { continue };
        if name == container || declaration.as_long_as.as_deref() == Some(container) {
            *value = cut_items(value, cut);
            if declaration.rows == Some(Rows::Square) {
                *value = cut_columns(value, cut);
            }
        }
    }
    values
}

/// A count or an index follows the table that has just lost items.
fn pull_into_range(exam: &Exam, values: &mut Values) {
    for (name, declaration) in &exam.values {
        let (low, high) = declaration.range(values);
        if let Some(Value::Int(n)) = values.get_mut(name).filter(|_| !declaration.depends_on().is_empty()) {
            *n = (*n).min(high.map_or(i64::MAX, |high| high as i64)).max(low.map_or(i64::MIN, |low| low as i64));
        }
    }
}

/// The value with one number nearer to 0, or with one of its parts made smaller.
fn simpler(value: &Value, declaration: Option<&Declaration>, given: &Values) -> Vec<Value> {
    let (low, high) = declaration.map_or((None, None), |it| it.range(given));
    let least = 0f64.max(low.unwrap_or(0.0)).min(high.unwrap_or(f64::MAX));
    match value {
        Value::Int(n) => [least as i64, 1, n / 2, n - n.signum()].map(Value::Int).into(),
        Value::Float(x) => [least, 1.0, (x / 2.0).trunc(), x.trunc()].map(Value::Float).into(),
        _ => {
            let parts = (0..ITEMS_TRIED).map_while(|at| Some((at, value.part(at)?)));
            parts.flat_map(|(at, part)| with_smaller_part(value, at, part, declaration, given)).collect()
        }
    }
}

fn with_smaller_part(
    whole: &Value,
    at: usize,
    part: &Value,
    outer: Option<&Declaration>,
    given: &Values,
) -> Vec<Value> {
    let is_row = outer.is_some_and(|it| it.kind == Kind::Matrix) && part.items().is_some();
    let inner = if is_row { outer } else { outer.and_then(|it| it.part_at(at)) };
    let shorter = cuts(if is_row { 0 } else { part.length().unwrap_or(0) });
    let parts = shorter.iter().map(|cut| cut_items(part, cut)).chain(simpler(part, inner, given));
    parts.map(|part| whole.with_part(at, part)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn exam(values: &str, header: &str) -> Exam {
        let head = "format = 1\ntitle = 'S'\nfile = 'S.py'\npoints = 1\n";
        let text = format!("{head}[values]\n{values}\n[[question]]\nid = 'Q'\npoints = 1\nfunction = '{header}'");
        let files = [("exam.toml".to_owned(), text), ("reference/S.py".to_owned(), String::new())];
        Exam::load(crate::exam::Folder::holding(files)).unwrap()
    }

    #[test]
    fn a_size_and_an_index_follow_their_table() {
        let values =
            "n = { min = 1, max = 5 }\nT = { type = 'vector', size = ['n'] }\ni = { type = 'index', of = 'n' }";
        let table = Value::List([7, 8, 9].map(Value::Int).into());
        let given = Values::from([("n".into(), Value::Int(3)), ("T".into(), table), ("i".into(), Value::Int(2))]);
        let found = smaller(&exam(values, "F(T, n, i)"), &given);
        assert!(found.windows(2).all(|pair| measure(&pair[0]) <= measure(&pair[1])));
        assert!(found.iter().all(|it| measure(it) < measure(&given) && it["T"].length() == it["n"].size()));
        assert!(found.iter().any(|it| it["T"].to_string() == "[9]" && it["i"] == Value::Int(0)));
    }

    #[test]
    fn the_widest_cuts_come_first() {
        assert_eq!(cuts(4), [0..4, 1..4, 0..3, 2..4, 0..2, 0..1, 1..2, 2..3, 3..4]);
        assert!(cuts(0).is_empty());
    }
}
