//! The unbounded plane, as the sorted columns of the live cells in each row.

use std::collections::{BTreeMap, BTreeSet};

use super::Rule;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Plane(BTreeMap<i64, Vec<i64>>);

impl FromIterator<(i64, i64)> for Plane {
    fn from_iter<I: IntoIterator<Item = (i64, i64)>>(cells: I) -> Self {
        let mut plane = Self::default();
        for (row, column) in cells.into_iter().collect::<BTreeSet<_>>() {
            plane.0.entry(row).or_default().push(column);
        }
        plane
    }
}

impl Plane {
    pub fn live_cells(&self) -> impl Iterator<Item = (i64, i64)> {
        self.0.iter().flat_map(|(row, columns)| columns.iter().map(|column| (*row, *column)))
    }

    pub fn step(&self, rule: Rule) -> Self {
        let rows: BTreeSet<_> = self.0.keys().flat_map(|row| row - 1..=row + 1).collect();
        let next = rows.into_iter().map(|row| (row, self.next_row(row, rule)));
        Self(next.filter(|(_, columns)| !columns.is_empty()).collect())
    }

    /// Slides a window of three columns along the live cells of three rows.
    fn next_row(&self, row: i64, rule: Rule) -> Vec<i64> {
        let own = self.0.get(&row).map_or(&[][..], Vec::as_slice);
        let mut near: Vec<i64> = self.0.range(row - 1..=row + 1).flat_map(|(_, it)| it).copied().collect();
        near.sort_unstable();
        let (mut low, mut high, mut done) = (0, 0, i64::MIN);
        let mut next = Vec::new();
        for &centre in &near {
            for column in (centre - 1).max(done + 1)..centre + 2 {
                while high < near.len() && near[high] <= column + 1 {
                    high += 1;
                }
                while near[low] < column - 1 {
                    low += 1;
                }
                let alive = own.binary_search(&column).is_ok();
                if rule.next(alive, high - low - usize::from(alive)) {
                    next.push(column);
                }
                done = column;
            }
        }
        next
    }
}
