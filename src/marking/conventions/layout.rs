//! Reads a program's way of storing tables off the ones that it was seen to pass.

use std::borrow::Cow;

use super::habit::Habit;
use crate::exam::{Declaration, Kind};
use crate::oracle::reference::plain_layout;
use crate::runner::protocol::{Container, Extent, Layout};
use crate::value::Value;

/// More spare rows than this mean a size that is fixed.
const MAX_SPARE: usize = 2;
/// A dictionary with a larger index in its keys is no matrix.
const MAX_INDEX: usize = 100;
const STORAGE_ERROR: f64 = 1e-9;

pub type Row<'a> = Cow<'a, [Value]>;

/// The cells of a table as rows. A vector is one row.
pub fn rows_of(value: &Value, rank: usize) -> Option<Vec<Row<'_>>> {
    fn row(row: &Value) -> Option<Row<'_>> {
        match row {
            Value::Str(text) => Some(text.chars().map(|c| Value::Str(c.into())).collect()),
            Value::None | Value::Class(_) => Some(Row::default()),
            _ => row.items().map(Row::from),
        }
    }
    match (value, rank) {
        (_, 1) => Some(vec![value.items()?.into()]),
        (Value::Dict(pairs), _) => {
            let mut rows: Vec<Vec<Value>> = Vec::new();
            for (key, cell) in pairs {
                let index = |axis| key.at(&[axis])?.size().filter(|n| *n < MAX_INDEX);
                let (r, c) = (index(0)?, index(1)?);
                rows.resize(rows.len().max(r + 1), Vec::new());
                let length = rows[r].len().max(c + 1);
                rows[r].resize(length, Value::Int(0));
                rows[r][c] = cell.clone();
            }
            Some(rows.into_iter().map(Row::from).collect())
        }
        _ => value.items()?.iter().map(row).collect(),
    }
}

/// The `size` cells that start at index `base`.
pub fn region<'a>(rows: &'a [Row], base: usize, size: &[usize]) -> Option<Vec<&'a Value>> {
    let (rows, columns) = match *size {
        [count, columns] => (rows.get(base..base + count)?, columns),
        [columns] => (rows, columns),
        _ => return None,
    };
    let mut cells = Vec::new();
    for row in rows {
        cells.extend(row.get(base..base + columns)?);
    }
    Some(cells)
}

/// How a table that was seen holds a known one.
#[derive(Debug, PartialEq)]
pub struct Location {
    pub base: usize,
    /// What stands for 0 and for 1, if not those numbers.
    pub cells: Option<[Value; 2]>,
}

pub fn locate(seen: &Value, table: &Value, rank: usize) -> Option<Location> {
    let (rows, wanted) = (rows_of(seen, rank)?, rows_of(table, rank)?);
    let size = [wanted.len(), wanted.first()?.len()];
    let wanted: Vec<_> = wanted.iter().flat_map(|row| row.iter()).collect();
    let is_binary = wanted.iter().all(|cell| matches!(cell, Value::Int(0 | 1)));
    (0..2).find_map(|base| {
        let found = region(&rows, base, size.get(2usize.checked_sub(rank)?..)?)?;
        let cells = match [0, 1].map(|cell| stored_as(cell, &wanted, &found).filter(|_| is_binary)) {
            [Some(zero @ (Value::Str(_) | Value::Dict(_))), Some(one @ (Value::Str(_) | Value::Dict(_)))]
                if zero != one =>
            {
                Some([zero, one])
            }
            [Some(zero @ Value::Bool(false)), Some(one @ Value::Bool(true))] => Some([zero, one]),
            // Only the ones were stored, over the placeholders of the declaration.
            [Some(Value::Class(_) | Value::None), Some(Value::Int(1))] => None,
            _ if wanted.iter().zip(&found).all(|(a, b)| a.accepts(b, STORAGE_ERROR)) => None,
            _ => return None,
        };
        Some(Location { base, cells })
    })
}

/// The one value that is found wherever `cell` is wanted.
fn stored_as(cell: i64, wanted: &[&Value], found: &[&Value]) -> Option<Value> {
    let mut all = wanted.iter().zip(found).filter(|(wanted, _)| wanted.int() == Some(cell)).map(|(_, found)| *found);
    all.next().filter(|first| all.all(|other| other == *first)).cloned()
}

/// The layout of a table that was `seen` with the given size, or a guess if it was not.
/// `is_fresh` says that it was seen before being filled.
pub fn infer(declaration: &Declaration, habit: &Habit, seen: Option<(&Value, &[usize])>, is_fresh: bool) -> Layout {
    let mut layout = plain_layout(declaration, habit.container);
    layout.flat = habit.flat && declaration.size.len() == 2;
    let rank = if layout.flat { 1 } else { declaration.size.len() };
    let length = [seen.map_or(0, |(_, size)| size.iter().product())];
    let seen = seen.map(|(value, size)| (value, if layout.flat { &length[..] } else { size }));
    layout.base = habit.base;
    layout.extents = vec![Extent::Fit(habit.base); rank];
    let mut cells = habit.cells.clone().filter(|_| declaration.symbols.is_some());
    if let Some([zero, _]) = &cells {
        (layout.dtype, layout.inside, layout.outside) = ("object".into(), zero.clone(), zero.clone());
    }
    if let Some((value, size, rows)) = seen.and_then(|(value, size)| Some((value, size, rows_of(value, rank)?))) {
        layout.container = match value {
            Value::Array(dtype, _) => {
                if can_hold(dtype, declaration, matches!(cells, Some([Value::Str(_), _]))) {
                    layout.dtype = dtype.clone();
                }
                cells = cells.filter(|_| dtype.contains(['U', 'O']));
                Container::Array
            }
            Value::Dict(_) => Container::Dict,
            _ if rank == 2 && matches!(value.at(&[habit.base]), Some(Value::Str(_))) => Container::Text,
            _ => Container::List,
        };
        let lengths = [rows.len(), rows.iter().map(|row| row.len()).max().unwrap_or(0)];
        layout.extents = extents(&lengths[2 - rank..], size);
        if layout.container != Container::Array || Some(&layout.dtype) == dtype_of(value) {
            fillers(&mut layout, &rows, size, is_fresh);
        }
    }
    if let Some([zero, one]) = cells {
        layout.cells = vec![(Value::Int(0), zero), (Value::Int(1), one)];
    }
    layout
}

/// An array that would cut its items short, as `array([""] * n)` does to words and `array([0] * n)` to floats, is a
/// slip in the declarations. That belongs to the main program, so the functions get a sound one.
fn can_hold(dtype: &str, declaration: &Declaration, cells_are_text: bool) -> bool {
    if declaration.symbols.is_some() {
        return !dtype.contains('U') || cells_are_text;
    }
    match declaration.items.as_ref().map(|items| items.kind) {
        Some(Kind::Int) => dtype.contains(['O', 'i', 'f']),
        Some(Kind::Float) => dtype.contains(['O', 'f']),
        Some(Kind::Bool) => !dtype.contains('U'),
        _ => dtype.contains('O'),
    }
}

fn dtype_of(value: &Value) -> Option<&String> {
    if let Value::Array(dtype, _) = value { Some(dtype) } else { None }
}

/// Dimensions that fit better swapped were declared swapped, which belongs to the main program.
fn extents(lengths: &[usize], size: &[usize]) -> Vec<Extent> {
    let swapped: Vec<_> = lengths.iter().rev().zip(size).map(extent).collect();
    match swapped[..] {
        [Extent::Fit(rows), Extent::Fit(columns)] if rows == columns => swapped,
        _ => lengths.iter().zip(size).map(extent).collect(),
    }
}

fn extent((&length, &size): (&usize, &usize)) -> Extent {
    match length.checked_sub(size) {
        _ if length == 0 => Extent::Empty,
        Some(spare @ 0..=MAX_SPARE) => Extent::Fit(spare),
        _ => Extent::Fixed(length),
    }
}

/// Reads what the cells hold before they are filled, and what the spare ones hold.
fn fillers(layout: &mut Layout, rows: &[Row], size: &[usize], is_fresh: bool) {
    let base = layout.base;
    let row = if size.len() == 2 { base } else { 0 };
    let cell = |r: usize, c: usize| {
        rows.get(r)?.get(c).filter(|it| !matches!(it, Value::Opaque(_) | Value::Object(..))).cloned()
    };
    let past_the_end =
        cell(row, base + size.last().unwrap_or(&0)).or_else(|| cell(row + size[0], base).filter(|_| size.len() == 2));
    if let Some(outside) = past_the_end.or_else(|| cell(row, 0).filter(|_| base > 0)) {
        layout.outside = outside;
    }
    layout.inside = cell(row, base).filter(|_| is_fresh).unwrap_or_else(|| layout.outside.clone());
}

#[cfg(test)]
mod tests {
    use super::*;

    fn value(json: &str) -> Value {
        serde_json::from_str(json).unwrap()
    }

    fn declared(toml: &str, items: Kind) -> Declaration {
        let mut declaration: Declaration = toml::from_str(toml).unwrap();
        declaration.items = Some(Box::new(Declaration::of_kind(items)));
        declaration
    }

    #[test]
    fn a_table_is_located_whatever_its_first_index_and_its_cells() {
        let typed = value("[[0, 1], [1, 1]]");
        let text = Some([Value::Str(".".into()), Value::Str("#".into())]);
        for (seen, wanted) in [
            ("[[0, 1, 0], [1, 1, 0], [0, 0, 0]]", Some(Location { base: 0, cells: None })),
            ("[[7, 7, 7], [7, 0, 1], [7, 1, 1]]", Some(Location { base: 1, cells: None })),
            (r###"[".#", "##"]"###, Some(Location { base: 0, cells: text })),
            ("[[1, 1], [1, 1]]", None),
            ("[[0, 1]]", None),
            ("3", None),
        ] {
            assert_eq!(locate(&value(seen), &typed, 2), wanted, "{seen}");
        }
    }

    #[test]
    fn a_size_is_exact_fixed_or_grown_and_never_swapped() {
        for (lengths, wanted) in [
            ([4, 6], [Extent::Fit(0); 2]),
            ([5, 7], [Extent::Fit(1); 2]),
            ([6, 4], [Extent::Fit(0); 2]),
            ([20, 20], [Extent::Fixed(20); 2]),
            ([0, 0], [Extent::Empty; 2]),
        ] {
            assert_eq!(extents(&lengths, &[4, 6]), wanted, "{lengths:?}");
        }
    }

    #[test]
    fn an_array_that_would_cut_its_items_is_replaced() {
        let habit = Habit::guess("");
        for (items, dtype, wanted) in
            [(Kind::Str, "<U1", "object"), (Kind::Float, "<i8", "float64"), (Kind::Int, "|O", "|O")]
        {
            let seen = Value::Array(dtype.into(), [Value::Int(0), Value::Int(0)].into());
            let declaration = declared("type = 'vector'\nsize = ['n']", items);
            assert_eq!(infer(&declaration, &habit, Some((&seen, &[2])), true).dtype, wanted);
        }
    }
}
