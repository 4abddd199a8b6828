//! Values and texts laid out for a reader. Results folders store them.

use serde::{Deserialize, Serialize};

use crate::exam::Declaration;
use crate::file_content::FileContent;
use crate::text::{Text, printable};
use crate::value::Value;

const MAX_LINES: usize = 30;
const MAX_WIDTH: usize = 120;

#[derive(Clone, Serialize, Deserialize)]
pub struct Comparison {
    pub what: Text,
    pub expected: Shown,
    pub actual: Shown,
}

/// A table of cells, or else lines of text.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Shown {
    pub cells: Vec<Vec<String>>,
    /// When the table is drawn with two symbols, the one that stands for 1. The stored name is a contract.
    #[serde(rename = "alive")]
    pub solid: Option<String>,
    /// The cells that are wrong, or that the call is about.
    pub marked: Vec<(usize, usize)>,
    pub lines: Vec<String>,
}

/// One line, short enough for a sheet and safe in a terminal.
pub fn clipped(line: &str) -> String {
    let kept: String = line.chars().take(MAX_WIDTH).collect();
    printable(&kept) + if kept.len() < line.len() { "…" } else { "" }
}

impl Shown {
    /// The end of a text, where a result would be.
    pub fn text(whole: &str) -> Self {
        let all: Vec<_> = whole.lines().filter(|line| !line.trim().is_empty()).collect();
        let skipped = all.len().saturating_sub(MAX_LINES);
        let mut lines = Vec::from_iter((skipped > 0).then(|| "…".to_owned()));
        lines.extend(all[skipped..].iter().map(|line| clipped(line)));
        Self { lines, ..Self::default() }
    }

    /// A matrix as a table, records as one line each, and anything else as Python writes it.
    pub fn value(declaration: Option<&Declaration>, value: &Value) -> Self {
        let rows = value.items().unwrap_or_default();
        let is_row = |row: &Value| matches!(row, Value::List(cells) | Value::Array(_, cells) if !cells.is_empty());
        if !rows.is_empty() && rows.iter().all(is_row) && !matches!(value, Value::Tuple(_)) {
            return Self::matrix(declaration, rows);
        }
        match rows.first() {
            Some(Value::Dict(_)) => Self::text(&rows.iter().map(|record| format!("{record}\n")).collect::<String>()),
            _ => Self::text(&value.to_string()),
        }
    }

    pub fn file(content: &FileContent) -> Self {
        match content {
            FileContent::Text(text) => Self::text(text),
            FileContent::Records { records } => Self::records(records),
            FileContent::Pickle { .. } => Self::text("…"),
        }
    }

    /// A row for each record, under the keys of the first.
    pub(super) fn records(records: &[Value]) -> Self {
        let Some(first) = records.first() else { return Self::default() };
        let keys = if let Value::Dict(_) = first { first.elements() } else { Vec::new() };
        let cells_of = |record: &Value| match record {
            Value::Dict(pairs) => {
                let in_order = keys.iter().map(|key| Some(pairs.iter().find(|(own, _)| own == key)?.1.clone()));
                let in_order = in_order.collect::<Option<Vec<_>>>().filter(|it| it.len() == pairs.len());
                in_order.unwrap_or_else(|| pairs.iter().map(|(_, value)| value.clone()).collect())
            }
            other => vec![other.clone()],
        };
        let rows = (!keys.is_empty()).then(|| keys.clone()).into_iter().chain(records.iter().map(cells_of));
        let written = |row: Vec<Value>| row.iter().take(MAX_LINES).map(|cell| clipped(&cell.typed())).collect();
        Self { cells: rows.take(MAX_LINES).map(written).collect(), ..Self::default() }
    }

    fn matrix(declaration: Option<&Declaration>, rows: &[Value]) -> Self {
        let written = |cell: &Value| clipped(&declaration.map_or_else(|| cell.to_string(), |it| it.symbol(cell)));
        let rows = rows.iter().take(MAX_LINES).filter_map(Value::items);
        Self {
            cells: rows.map(|row| row.iter().take(MAX_LINES).map(written).collect()).collect(),
            solid: declaration.filter(|it| it.symbols.is_some()).map(|it| it.symbol(&Value::Int(1))),
            ..Self::default()
        }
    }

    /// Printed rows, a cell for each character.
    pub(super) fn drawing(rows: &[impl AsRef<str>], solid: char) -> Self {
        let rows = rows.iter().take(MAX_LINES).map(AsRef::as_ref);
        let cells = rows.map(|row| row.chars().take(MAX_LINES).map(String::from).collect()).collect();
        Self { cells, solid: Some(solid.into()), ..Self::default() }
    }
}

impl Comparison {
    /// Marks the cells of `actual` that differ.
    pub fn new(what: Text, expected: Shown, mut actual: Shown) -> Self {
        for (r, row) in actual.cells.iter().enumerate() {
            for (c, cell) in row.iter().enumerate() {
                let wanted = expected.cells.get(r).and_then(|row| row.get(c));
                if wanted.is_none_or(|wanted| wanted != cell && format!("{wanted}.0") != *cell) {
                    actual.marked.push((r, c));
                }
            }
        }
        Self { what, expected, actual }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_matrix_is_drawn_as_a_table() {
        let pair = || Value::Tuple([Value::Str("M".into()), Value::Int(3)].into());
        assert_eq!(Shown::value(None, &Value::List([pair()].into())).lines, [r#"[("M", 3)]"#]);
        assert_eq!(Shown::value(None, &Value::matrix([[Value::Int(1)], [Value::Int(2)]])).cells, [["1"], ["2"]]);
    }

    #[test]
    fn the_cells_that_differ_are_marked() {
        let comparison = Comparison::new(Text::default(), Shown::drawing(&["#."], '#'), Shown::drawing(&["##."], '#'));
        assert_eq!(comparison.actual.marked, [(0, 1), (0, 2)]);
    }
}
