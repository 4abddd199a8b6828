//! Learns a program's conventions by experiment. Each function takes conventions and returns better ones.
//!
//! What the main program is seen to do comes first. Other readings are tried only where it shows nothing, or where
//! the samples fail with what it shows, and one is kept only if more samples pass with it.

mod dialect;
mod fit;
mod habit;
mod rating;
mod window;

pub use dialect::{probe, retries};
pub use fit::fit;
pub use habit::habit;
pub use rating::rate;
pub use window::window;
