//! The Game of Life: rules, grids, the unbounded plane and pattern files. It knows nothing of grading.

mod grid;
pub mod pattern;
mod plane;
mod rule;
#[cfg(test)]
mod tests;
mod world;

pub use grid::Grid;
pub use rule::Rule;
pub use world::{Edges, Kind, World};
