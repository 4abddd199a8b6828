//! A class's marks, the teacher's overrides, and how far their review has gone. `results/` stores them.

mod groups;
mod marks;
mod moves;
pub mod origin;
mod outline;
pub mod overrides;
mod reviewed;
pub mod succession;

pub use groups::Group;
pub use marks::{Class, FORMAT};
pub use moves::Moves;
pub use outline::Outline;
pub use overrides::Change;
pub use reviewed::{Decision, Place, Reviewed};
