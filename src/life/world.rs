//! A pattern evolving under one kind of edge, and what kind of structure it is.

use serde::Deserialize;

use super::plane::Plane;
use super::{Grid, Rule};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Edges {
    #[default]
    Bounded,
    Torus,
    Unbounded,
}

#[derive(Clone, Debug, PartialEq)]
pub struct World {
    rule: Rule,
    space: Space,
}

#[derive(Clone, Debug, PartialEq)]
enum Space {
    Finite { grid: Grid, torus: bool },
    Unbounded(Plane),
}

#[derive(Debug, PartialEq)]
pub enum Kind {
    StillLife,
    Oscillator {
        period: usize,
    },
    Spaceship {
        period: usize,
        down: i64,
        right: i64,
    },
    Dies {
        after: usize,
    },
    /// It has not come back to its first shape.
    Other,
}

impl World {
    /// With finite edges, the cells outside `size` are dropped.
    pub fn new(size: (usize, usize), cells: impl IntoIterator<Item = (i64, i64)>, rule: Rule, edges: Edges) -> Self {
        if edges == Edges::Unbounded {
            return Self { rule, space: Space::Unbounded(cells.into_iter().collect()) };
        }
        let cells: std::collections::HashSet<_> = cells.into_iter().collect();
        let grid = Grid::from_fn(size.0, size.1, |r, c| cells.contains(&(r as i64, c as i64)));
        Self { rule, space: Space::Finite { grid, torus: edges == Edges::Torus } }
    }

    #[cfg(test)]
    pub fn of(grid: &Grid, rule: Rule, edges: Edges) -> Self {
        Self::new(grid.size(), grid.live_cells().map(|(r, c)| (r as i64, c as i64)), rule, edges)
    }

    pub fn step(&mut self) {
        match &mut self.space {
            Space::Finite { grid, torus } => *grid = grid.step(self.rule, *torus),
            Space::Unbounded(plane) => *plane = plane.step(self.rule),
        }
    }

    /// Row by row, from left to right.
    pub fn live_cells(&self) -> Vec<(i64, i64)> {
        match &self.space {
            Space::Finite { grid, .. } => grid.live_cells().map(|(r, c)| (r as i64, c as i64)).collect(),
            Space::Unbounded(plane) => plane.live_cells().collect(),
        }
    }

    /// The top left corner and the size of the grid, or on the plane of the box around the live cells.
    pub fn frame(&self) -> ((i64, i64), (usize, usize)) {
        if let Space::Finite { grid, .. } = &self.space {
            return ((0, 0), grid.size());
        }
        let cells = self.live_cells();
        let span = |of: fn(&(i64, i64)) -> i64| {
            let low = cells.iter().map(of).min().unwrap_or(0);
            (low, cells.iter().map(of).max().map_or(0, |high| (high - low + 1) as usize))
        };
        let ((top, rows), (left, columns)) = (span(|cell| cell.0), span(|cell| cell.1));
        ((top, left), (rows, columns))
    }

    pub fn window(&self, (top, left): (i64, i64), (rows, columns): (usize, usize)) -> Grid {
        let cells = self.live_cells();
        Grid::from_fn(rows, columns, |r, c| cells.binary_search(&(top + r as i64, left + c as i64)).is_ok())
    }

    /// Looks for the first shape again, within `limit` generations.
    pub fn classify(&self, limit: usize) -> Kind {
        let start = self.live_cells();
        let mut world = self.clone();
        for period in 1..=limit {
            world.step();
            let now = world.live_cells();
            let Some((first, moved)) = start.first().zip(now.first()) else {
                return if start.is_empty() { Kind::StillLife } else { Kind::Dies { after: period } };
            };
            let (down, right) = (moved.0 - first.0, moved.1 - first.1);
            if now.iter().copied().eq(start.iter().map(|(r, c)| (r + down, c + right))) {
                return match (period, down, right) {
                    (1, 0, 0) => Kind::StillLife,
                    (_, 0, 0) => Kind::Oscillator { period },
                    _ => Kind::Spaceship { period, down, right },
                };
            }
        }
        Kind::Other
    }
}
