//! What all the tables of a program have in common: their first index and their cells.

use crate::oracle::reference::container_of;
use crate::runner::protocol::Container;
use crate::value::Value;

#[derive(Clone, Debug, PartialEq)]
pub struct Habit {
    pub base: usize,
    /// How a table of two symbols stores 0 and 1, if not as those numbers.
    pub cells: Option<[Value; 2]>,
    /// For tables that were never seen.
    pub container: Container,
    /// Whether a matrix is kept as one vector, row after row.
    pub flat: bool,
}

fn text_cells(pair: &str) -> Option<[Value; 2]> {
    let mut cells = pair.chars().map(|c| Value::Str(c.into()));
    cells.next().zip(cells.next()).map(<[Value; 2]>::from)
}

impl Habit {
    pub fn guess(source: &str) -> Self {
        Self { base: 0, cells: None, container: container_of(source), flat: false }
    }

    /// The habits worth trying when this one does not suit every function.
    pub fn alternatives(&self, symbols: Option<&str>) -> Vec<Self> {
        let cells = [None].into_iter().chain(symbols.into_iter().flat_map(|it| [text_cells("01"), text_cells(it)]));
        // A dictionary takes `M[i, j]` from a program that forgot to import numpy.
        let container = if self.container == Container::Array { Container::List } else { Container::Dict };
        let mut found = vec![Self { base: 1 - self.base, ..self.clone() }];
        found.extend(cells.filter(|cells| *cells != self.cells).map(|cells| Self { cells, ..self.clone() }));
        found.push(Self { container, ..self.clone() });
        found
    }

    /// The same habit with `"0"` and `"1"` in place of 0 and 1, or the reverse.
    pub fn with_other_type(&self) -> Option<Self> {
        let cells = match &self.cells {
            None => text_cells("01"),
            cells if *cells == text_cells("01") => None,
            Some(_) => return None,
        };
        Some(Self { cells, ..self.clone() })
    }
}
