//! Chooses the Python that marks: the first that has what is needed, and on which a worker does start.

use std::path::PathBuf;

use indexmap::IndexMap;

use super::pool::{Libraries, Pool};
use super::protections::Protections;
use super::python::{Python, Search};
use super::{Settings, packages, qt};
use crate::exam::Limits;
use crate::text::{Result, Text, t};

/// Nothing is installed for one Python until all that need nothing have been tried.
pub fn start(settings: &Settings, needed: Libraries, limits: Limits) -> Result<(Pool, Protections)> {
    let mut trials = Trials { needed, limits, failures: IndexMap::new() };
    let as_they_are = Settings { may_install: false, ..settings.clone() };
    let mut search = Search::new(settings.python.as_deref())?;
    let mut to_equip = Vec::new();
    for python in &mut search {
        let is_equipped = lacking(&python, needed) == 0;
        if is_equipped && let Some(started) = trials.attempt(python.clone(), &as_they_are) {
            return Ok(started);
        }
        // A private PyQt5 may start where the Python's own does not.
        if !is_equipped || (needed.qt && settings.may_install) {
            to_equip.push(python);
        }
    }
    to_equip.sort_by_key(|python| (python.is_embeddable, lacking(python, needed)));
    let started = to_equip.into_iter().find_map(|python| trials.attempt(python, settings));
    started.ok_or_else(|| trials.failures.into_values().next().unwrap_or_else(|| search.why_none()))
}

/// How many of the libraries would have to be installed.
fn lacking(python: &Python, needed: Libraries) -> usize {
    let lacks_qt = needed.qt && python.qt.is_none() && packages::QT.cached(&python.tag()).is_none();
    usize::from(needed.numpy && python.numpy.is_none()) + usize::from(lacks_qt)
}

struct Trials {
    needed: Libraries,
    limits: Limits,
    /// By executable, in the order tried.
    failures: IndexMap<PathBuf, Text>,
}

impl Trials {
    fn attempt(&mut self, python: Python, settings: &Settings) -> Option<(Pool, Protections)> {
        let used = python.executable.clone();
        match self.start_on(python, settings) {
            Ok(started) => {
                for python in self.failures.keys().filter(|failed| **failed != used) {
                    t!("python-passed-over", python = python, used = used).warn();
                }
                Some(started)
            }
            Err(failure) => {
                self.failures.insert(used, failure);
                None
            }
        }
    }

    fn start_on(&self, mut python: Python, settings: &Settings) -> Result<(Pool, Protections)> {
        if self.needed.numpy && python.numpy.is_none() {
            python.numpy = Some(packages::NUMPY.provide(&python.executable, &python.tag(), settings.may_install)?);
        }
        match self.needed.qt {
            true => qt::start(python, self.needed.numpy, settings, self.limits),
            false => Pool::start(python, self.needed, settings.contain, self.limits),
        }
    }
}
