//! A class's marks, the teacher's overrides, and the results folder that stores them.
//!
//! `marking.json` and `overrides.toml` are the record; every other file is made from them. A [`Run`]
//! brings a new marking into a folder, and [`Opened`] reads and changes the one that is there.

mod folder;
mod marks;
mod opened;
mod origin;
mod outline;
mod overrides;
mod publish;
mod replace;
mod run;
mod save;
mod succession;

pub use folder::Folder;
pub use marks::{Class, FORMAT};
pub use opened::Opened;
pub use outline::Outline;
pub use overrides::Change;
pub use run::{Request, Run, Scope};
