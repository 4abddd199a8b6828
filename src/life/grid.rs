//! A finite grid, cut off at its border or wrapped into a torus.

use super::Rule;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    rows: usize,
    columns: usize,
    cells: Vec<bool>,
}

impl Grid {
    pub fn from_fn(rows: usize, columns: usize, mut alive: impl FnMut(usize, usize) -> bool) -> Self {
        let cells = (0..rows * columns).map(|at| alive(at / columns, at % columns)).collect();
        Self { rows, columns, cells }
    }

    pub fn size(&self) -> (usize, usize) {
        (self.rows, self.columns)
    }

    pub fn alive(&self, row: usize, column: usize) -> bool {
        row < self.rows && column < self.columns && self.cells[row * self.columns + column]
    }

    pub fn live_cells(&self) -> impl Iterator<Item = (usize, usize)> {
        let live = self.cells.iter().enumerate().filter(|(_, alive)| **alive);
        live.map(|(at, _)| (at / self.columns, at % self.columns))
    }

    pub fn population(&self) -> usize {
        self.live_cells().count()
    }

    pub fn neighbours(&self, row: usize, column: usize, torus: bool) -> usize {
        let around = |at: usize, length: usize| match torus {
            true => [(at + length - 1) % length, at, (at + 1) % length],
            false => [at.wrapping_sub(1), at, at + 1],
        };
        let columns = around(column, self.columns);
        let in_row = |r: usize| columns.iter().filter(|c| self.alive(r, **c)).count();
        around(row, self.rows).map(in_row).iter().sum::<usize>() - usize::from(self.alive(row, column))
    }

    pub fn step(&self, rule: Rule, torus: bool) -> Self {
        Self::from_fn(self.rows, self.columns, |r, c| rule.next(self.alive(r, c), self.neighbours(r, c, torus)))
    }

    /// One line of `#` and `.` per row.
    pub fn lines(&self) -> Vec<String> {
        let line = |r| (0..self.columns).map(|c| if self.alive(r, c) { '#' } else { '.' }).collect();
        (0..self.rows).map(line).collect()
    }
}
