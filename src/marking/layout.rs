//! Reads a program's way of storing tables off the ones that it was seen to pass.

use std::borrow::Cow;

use super::habit::Habit;
use crate::exam::Declaration;
use crate::oracle::reference::plain_layout;
use crate::runner::protocol::{Container, Extent, Layout};
use crate::value::Value;

/// More spare rows than this mean a size that is fixed.
const MAX_SPARE: usize = 2;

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
                let index = |axis| key.at(&[axis])?.size().filter(|n| *n < 100);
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

/// The first index and the kind of cell with which `seen` holds `table`, if it does.
pub fn locate(seen: &Value, table: &Value, rank: usize) -> Option<(usize, Option<[Value; 2]>)> {
    let (rows, wanted) = (rows_of(seen, rank)?, rows_of(table, rank)?);
    let size = [wanted.len(), wanted.first()?.len()];
    let wanted: Vec<_> = wanted.iter().flat_map(|row| row.iter()).collect();
    (0..2).find_map(|base| {
        let found = region(&rows, base, &size[2 - rank..])?;
        let stored = |cell: i64| {
            let mut all = wanted.iter().zip(&found).filter(|it| it.0.int() == Some(cell)).map(|it| *it.1);
            all.next().filter(|first| all.all(|other| other == *first)).cloned()
        };
        let is_binary = wanted.iter().all(|cell| matches!(cell, Value::Int(0 | 1)));
        match [stored(0), stored(1)] {
            [Some(dead @ (Value::Str(_) | Value::Dict(_))), Some(live @ (Value::Str(_) | Value::Dict(_)))]
                if is_binary && dead != live =>
            {
                Some((base, Some([dead, live])))
            }
            [Some(dead @ Value::Bool(false)), Some(live @ Value::Bool(true))] if is_binary => {
                Some((base, Some([dead, live])))
            }
            [Some(Value::Class(_) | Value::None), Some(Value::Int(1))] if is_binary => Some((base, None)),
            _ => wanted.iter().zip(&found).all(|(a, b)| a.accepts(b, 1e-9)).then_some((base, None)),
        }
    })
}

/// The layout of a table that was `seen` with the given size, or a guess if it was not.
pub fn infer(declaration: &Declaration, habit: &Habit, seen: Option<(&Value, &[usize])>, is_fresh: bool) -> Layout {
    let mut layout = plain_layout(declaration, habit.container);
    layout.flat = habit.flat && declaration.size.len() == 2;
    let rank = if layout.flat { 1 } else { declaration.size.len() };
    let length = [seen.map_or(0, |(_, size)| size.iter().product())];
    let seen = seen.map(|(value, size)| (value, if layout.flat { &length[..] } else { size }));
    layout.base = habit.base;
    layout.extents = vec![Extent::Fit(habit.base); rank];
    let mut cells = habit.cells.clone().filter(|_| declaration.symbols.is_some());
    if let Some([dead, _]) = &cells {
        (layout.dtype, layout.inside, layout.outside) = ("object".into(), dead.clone(), dead.clone());
    }
    if let Some((value, size, rows)) = seen.and_then(|(value, size)| Some((value, size, rows_of(value, rank)?))) {
        layout.container = match value {
            Value::Array(dtype, _) => {
                // An array of text where the functions want numbers is a slip in the declarations.
                let (holds_text, wants_text) = (dtype.contains('U'), matches!(cells, Some([Value::Str(_), _])));
                if !holds_text || wants_text || declaration.symbols.is_none() {
                    layout.dtype = dtype.clone();
                }
                cells = cells.filter(|_| holds_text || dtype.contains('O'));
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
    if let Some([dead, live]) = cells {
        layout.cells = vec![(Value::Int(0), dead), (Value::Int(1), live)];
    }
    layout
}

fn dtype_of(value: &Value) -> Option<&String> {
    if let Value::Array(dtype, _) = value { Some(dtype) } else { None }
}

fn extents(lengths: &[usize], size: &[usize]) -> Vec<Extent> {
    let fit = |lengths: &[usize]| -> Vec<_> {
        let extent = |(&length, &size): (&usize, &usize)| match length.checked_sub(size) {
            _ if length == 0 => Extent::Empty,
            Some(spare @ 0..=MAX_SPARE) => Extent::Fit(spare),
            _ => Extent::Fixed(length),
        };
        lengths.iter().zip(size).map(extent).collect()
    };
    let swapped = fit(&lengths.iter().rev().copied().collect::<Vec<_>>());
    match swapped[..] {
        [Extent::Fit(rows), Extent::Fit(columns)] if rows == columns => swapped,
        _ => fit(lengths),
    }
}

fn fillers(layout: &mut Layout, rows: &[Row], size: &[usize], is_fresh: bool) {
    let base = layout.base;
    let row = if size.len() == 2 { base } else { 0 };
    let cell = |r: usize, c: usize| rows.get(r)?.get(c).filter(|it| !matches!(it, Value::Opaque(_))).cloned();
    let past_the_end =
        cell(row, base + size.last().unwrap_or(&0)).or_else(|| cell(row + size[0], base).filter(|_| size.len() == 2));
    if let Some(outside) = past_the_end.or_else(|| cell(row, 0).filter(|_| base > 0)) {
        layout.outside = outside;
    }
    layout.inside = cell(row, base).filter(|_| is_fresh).unwrap_or_else(|| layout.outside.clone());
}
