//! The results folder, which stores a class and its reports.
//!
//! `marking.json` and `overrides.toml` are the record, and the reports are made from them. A [`Run`]
//! brings a new marking into a folder, and [`Opened`] reads and changes the one that is there.

mod dropped;
mod folder;
mod hand_ins;
mod lists;
mod opened;
mod publish;
mod replace;
mod run;
mod save;
mod summary;

pub use dropped::Dropped;
pub use folder::Folder;
pub use opened::Opened;
pub use run::{Request, Run, Scope};
pub use summary::Summary;
