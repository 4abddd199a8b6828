//! `doctor`: the Python found, its numpy, and the protections in force.

use super::common::Common;
use super::output::say;
use super::status::Status;
use crate::runner::{Python, Runner, Settings};
use crate::text::{Result, t};

pub fn doctor(common: &Common) -> Result<Status> {
    let (settings, exam) = (common.settings(), common.exam()?);
    let python = Python::find(settings.python.as_deref(), true)?;
    say(&t!("doctor-python", version = python.version(), path = python.executable))?;
    match &python.numpy {
        Some(path) => say(&t!("doctor-numpy", version = python.numpy_version().unwrap_or_default(), path = path))?,
        None if settings.may_install => say(&t!("doctor-no-numpy"))?,
        None => return Err(t!("numpy-missing", python = python.executable)),
    }
    // Starting a worker, with numpy if there is one, is the proof that marking works.
    let settings = Settings { python: Some(python.executable.into()), ..settings };
    let runner = Runner::start(&settings, exam.limits, python.numpy.map(|_| "import numpy"))?;
    say(&t!("doctor-protections"))?;
    for (what, enforced) in runner.protections.each() {
        say(&if enforced { t!("doctor-enforced", what = what) } else { t!("doctor-not-enforced", what = what) })?;
    }
    say(&t!("doctor-ready")).map(|()| Status::Done)
}
