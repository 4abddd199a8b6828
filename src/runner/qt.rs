//! Provides PyQt5 for an exam with a window: the Python's own, or a private copy like that of numpy.

use std::path::PathBuf;

use super::pool::{Libraries, Pool};
use super::protections::Protections;
use super::python::Python;
use super::{Settings, packages};
use crate::exam::Limits;
use crate::text::{Result, t};

/// Starts with the PyQt5 that is at hand. If that one cannot start, a private one may.
pub fn start(mut python: Python, with_numpy: bool, settings: &Settings, limits: Limits) -> Result<(Pool, Protections)> {
    let start = |python: Python| {
        let started = Pool::start(python, Libraries { numpy: with_numpy, qt: true }, settings.contain, limits);
        started.map_err(|failure| match missing_library(&failure.en) {
            Some(library) => (t!("qt-lacks-library", detail = library), true),
            None => (failure, false),
        })
    };
    let private: Option<PathBuf> = packages::QT.cached(&python.tag());
    if python.qt.is_some() {
        match start(python.clone()) {
            Ok(started) => return Ok(started),
            Err((problem, is_the_systems)) if is_the_systems || (private.is_none() && !settings.may_install) => {
                return Err(problem);
            }
            Err(_) => {}
        }
    }
    let provided = || packages::QT.provide(&python.executable, &python.tag(), settings.may_install);
    python.qt = Some(private.map_or_else(provided, Ok)?);
    start(python).map_err(|(problem, _)| problem)
}

/// Qt would decode it on threads, which a worker may not start, and wait for them for ever. So a window has none.
pub fn is_image(path: &str) -> bool {
    const IMAGES: [&str; 10] = ["png", "jpg", "jpeg", "jfif", "gif", "bmp", "ico", "svg", "webp", "tiff"];
    path.rsplit_once('.').is_some_and(|(_, extension)| IMAGES.contains(&extension.to_lowercase().as_str()))
}

/// From `ImportError: libGL.so.1: cannot open shared object file`, or from Qt's own complaint.
fn missing_library(failure: &str) -> Option<&str> {
    match failure.split_once(": cannot open shared object") {
        Some((before, _)) => before.rsplit([' ', '(']).next(),
        None => failure.contains("platform plugin").then_some("libfontconfig, libX11"),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_missing_library_is_named() {
        let failure = "python3 could not run (ImportError: libGL.so.1: cannot open shared object file: No such file).";
        assert_eq!(super::missing_library(failure), Some("libGL.so.1"));
        assert_eq!(super::missing_library("python3 could not run (no answer)."), None);
    }
}
