//! Compares what a program produced with what a case expects. It is pure: no process, no pupil.
//!
//! There is one comparer per channel (a value, text, a grid, a file, a window), and each gives both the verdict and what to
//! show. `Key` picks a case's comparers, with the leniency that its question declares.

mod drawing;
mod drawn;
mod file;
mod grid;
mod key;
mod messages;
mod records;
mod shown;
mod text;
mod tokens;
mod value;
mod verdict;
mod window;

pub use grid::Grid;
pub use key::{Key, Produced};
pub use messages::denies;
pub use records::{own_keys, pair_names};
pub use shown::{Comparison, Shown, clipped};
pub use tokens::{Token, lines, tokens};
pub use verdict::{Doubt, Form, Verdict};
pub use window::{Rows, Seen, without_blank_rows};
