//! Finds Python, and starts and contains the workers that run programs. `worker/` is their code.

mod allowance;
mod beside;
mod choice;
mod code;
pub mod editing;
mod ending;
mod error;
mod ledger;
mod numpy_use;
mod packages;
mod places;
mod pool;
mod protections;
pub mod protocol;
mod python;
mod qt;
mod reach;
mod session;
mod system;
#[cfg(test)]
mod tests;
pub mod window;
mod worker;

use std::ffi::OsString;
use std::sync::Arc;

pub use error::OpenError;
pub use numpy_use::imports_numpy;
use numpy_use::{needs_numpy, uses_numpy};
pub use pool::remove_scratch_folders;
use pool::{Libraries, Pool};
pub use protections::Protections;
pub use python::{Python, Search};
pub use session::Session;
pub use system::{command_line, has_own_console, on_one_core};

use crate::encoding;
use crate::exam::{Exam, Limits};
use crate::submission::Submission;
use crate::text::Result;

#[derive(Clone)]
pub struct Settings {
    pub python: Option<OsString>,
    pub may_install: bool,
    pub contain: bool,
}

pub struct Runner {
    pub protections: Protections,
    pool: Pool,
    /// The exam's own code stands in for a pupil's functions, in the pupil's worker.
    exam_needs_numpy: bool,
}

impl Runner {
    /// A runner for `sources`, modules included. It has numpy if one of them mentions it.
    pub fn start<'a>(settings: &Settings, limits: Limits, sources: impl IntoIterator<Item = &'a str>) -> Result<Self> {
        Self::start_for(settings, limits, sources, false)
    }

    /// `has_window` says that the exam judges a window, and so needs PyQt5.
    pub fn start_for<'a>(
        settings: &Settings,
        limits: Limits,
        sources: impl IntoIterator<Item = &'a str>,
        has_window: bool,
    ) -> Result<Self> {
        let libraries = Libraries { numpy: sources.into_iter().any(uses_numpy), qt: has_window };
        let (pool, protections) = choice::start(settings, libraries, limits)?;
        Ok(Self { protections, pool, exam_needs_numpy: libraries.numpy })
    }

    /// A runner for the exam's own code, and for `submissions`.
    pub fn for_exam(settings: &Settings, exam: &Exam, submissions: &[Submission]) -> Result<Self> {
        let exam_needs_numpy = exam.reference.as_deref().is_some_and(uses_numpy)
            || exam.modules.iter().any(|(_, bytes)| imports_numpy(&encoding::program(bytes)));
        let numpy = exam_needs_numpy
            || submissions.iter().any(|it| needs_numpy(it.source(), it.others.iter().map(|it| (&it.path, &it.bytes))));
        let (pool, protections) = choice::start(settings, Libraries { numpy, qt: exam.has_window() }, exam.limits)?;
        Ok(Self { protections, pool, exam_needs_numpy })
    }

    pub fn python(&self) -> &Python {
        &self.pool.python
    }

    pub fn open<'a>(&'a self, source: &str) -> Result<Session<'a>> {
        Ok(self.open_with(source, &[])?)
    }

    /// A program and the files beside it, each by its path from the program's folder. Every run finds
    /// them there and can import the modules among them. A case's own files win, and a file that the
    /// program is to write is left out.
    pub fn open_with<'a>(&'a self, source: &str, files: &[(String, Arc<[u8]>)]) -> Result<Session<'a>, OpenError> {
        open_in(&self.pool, source, files)
    }

    /// The same for a pupil's program, whose worker need not load a numpy that only classmates use.
    pub fn open_pupils(&self, source: &str, files: &[(String, Arc<[u8]>)]) -> Result<Session<'_>, OpenError> {
        let modules = files.iter().map(|(path, bytes)| (path, bytes));
        match self.pool.without_numpy.as_deref() {
            Some(quicker) if !self.exam_needs_numpy && !needs_numpy(source, modules) => open_in(quicker, source, files),
            _ => open_in(&self.pool, source, files),
        }
    }
}

fn open_in<'a>(pool: &'a Pool, source: &str, files: &[(String, Arc<[u8]>)]) -> Result<Session<'a>, OpenError> {
    let files: Vec<_> = files.iter().filter(|(path, _)| !(pool.has_qt && qt::is_image(path))).cloned().collect();
    Session::open(pool, source, beside::for_worker(&files, pool.limits.file_kb << 10))
}
