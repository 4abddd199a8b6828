//! Finds Python, and starts and contains the workers that run programs. `worker/` is their code.

mod allowance;
mod beside;
pub mod editing;
mod ending;
mod error;
mod ledger;
mod packages;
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
use std::sync::{Arc, LazyLock};

use regex_lite::Regex;

pub use error::OpenError;
pub use pool::remove_scratch_folders;
use pool::{Libraries, Pool};
pub use protections::Protections;
pub use python::Python;
pub use session::Session;
pub use system::{has_own_console, on_one_core};

use crate::exam::Limits;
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
        let with_numpy = sources.into_iter().any(|source| imports_numpy(source) || forgets_numpy(source));
        let mut python = Python::find(settings.python.as_deref(), with_numpy)?;
        if with_numpy && python.numpy.is_none() {
            python.numpy = Some(packages::NUMPY.provide(&python.executable, &python.tag(), settings.may_install)?);
        }
        let (pool, protections) = match has_window {
            true => qt::start(python, with_numpy, settings, limits)?,
            false => Pool::start(python, Libraries { numpy: with_numpy, qt: false }, settings.contain, limits)?,
        };
        Ok(Self { protections, pool })
    }

    pub fn open<'a>(&'a self, source: &str) -> Result<Session<'a>> {
        Ok(self.open_with(source, &[])?)
    }

    /// A program and the files beside it, each by its path from the program's folder. Every run finds
    /// them there and can import the modules among them. A case's own files win, and a file that the
    /// program is to write is left out.
    pub fn open_with<'a>(&'a self, source: &str, files: &[(String, Arc<[u8]>)]) -> Result<Session<'a>, OpenError> {
        let files: Vec<_> =
            files.iter().filter(|(path, _)| !(self.pool.has_qt && qt::is_image(path))).cloned().collect();
        Session::open(&self.pool, source, beside::for_worker(&files, self.pool.limits.file_kb << 10))
    }
}

pub fn imports_numpy(source: &str) -> bool {
    let mut code = source.lines().filter_map(|line| line.split('#').next());
    source.contains("numpy") && code.any(|line| line.contains("numpy") && line.contains("import"))
}

/// Mending may add the import, and whether it then works must not depend on what classmates import.
fn forgets_numpy(source: &str) -> bool {
    static USE: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?m)^[^#\n]*?(\b(np|numpy)\.\w|= *(array|zeros|ones|empty|full) *\()").expect("a valid pattern")
    });
    USE.is_match(source)
}
