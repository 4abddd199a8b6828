//! `doctor`: the Python found, its numpy, and the protections in force.

use super::common::Common;
use super::output::say;
use super::status::Status;
use crate::runner::{Runner, Search};
use crate::text::{Result, t};

pub fn doctor(common: &Common) -> Result<Status> {
    let (settings, exam) = (common.settings(), common.exam()?);
    let with_numpy = !settings.may_install || Search::new(settings.python.as_deref())?.any(|it| it.numpy.is_some());
    // Starting a worker, with numpy if there is one, is the proof that marking works.
    let runner = Runner::start_for(&settings, exam.limits, with_numpy.then_some("import numpy"), exam.has_window())?;
    let python = runner.python();
    say(&t!("doctor-python", version = python.version(), path = python.executable))?;
    say(&match &python.numpy {
        Some(path) => t!("doctor-numpy", version = python.numpy_version().unwrap_or_default(), path = path),
        None => t!("doctor-no-numpy"),
    })?;
    if let Some(path) = python.qt.as_ref().filter(|_| exam.has_window()) {
        say(&t!("doctor-qt", path = path))?;
    }
    say(&t!("doctor-protections"))?;
    for (what, enforced) in runner.protections.each() {
        say(&if enforced { t!("doctor-enforced", what = what) } else { t!("doctor-not-enforced", what = what) })?;
    }
    say(&t!("doctor-ready")).map(|()| Status::Done)
}
