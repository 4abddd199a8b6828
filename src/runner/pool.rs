//! Starts Python in a scratch folder, and hands out one contained worker at a time.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use serde::Deserialize;
use tempfile::TempDir;

use super::protections::Protections;
use super::protocol::Start;
use super::python::Python;
use super::worker::Worker;
use super::{code, packages, system};
use crate::exam::Limits;
use crate::files;
use crate::text::{Result, Text, t};

static SCRATCH_FOLDERS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// Python may take long to start on a cold disk.
const START_TIME: Duration = Duration::from_secs(120);

/// Qt opens a font's file when a window first uses it, by which time the worker is contained.
const FONT_FOLDERS: [&str; 3] = ["/usr/share/fonts", "/usr/local/share/fonts", "/etc/fonts"];

/// What is imported once, for all the programs.
#[derive(Clone, Copy)]
pub struct Libraries {
    pub numpy: bool,
    pub qt: bool,
}

pub struct Pool {
    pub python: Python,
    pub limits: Limits,
    pub has_qt: bool,
    /// What a program may read beside its scratch folder, unless containment is off.
    readable: Option<Vec<PathBuf>>,
    launcher: system::Launcher,
    /// The worker that showed the protections, kept for the first program.
    first: Mutex<Option<Worker>>,
    /// Without fork, each worker loads numpy for itself, and most of its start-up goes to that.
    pub without_numpy: Option<Box<Pool>>,
    // Last, so that it is removed after the workers have ended.
    scratch: Arc<TempDir>,
}

/// What a worker managed to apply to itself.
#[derive(Deserialize)]
struct Enforced {
    landlock: bool,
    seccomp: bool,
    memory: bool,
    file_size: bool,
}

impl Pool {
    pub fn start(python: Python, libraries: Libraries, contain: bool, limits: Limits) -> Result<(Self, Protections)> {
        let mut pool = Self::new(python, libraries, contain, limits, Arc::new(scratch_folder()?))?;
        if libraries.numpy && !forks(libraries) {
            let (python, libraries) = (pool.python.clone(), Libraries { numpy: false, ..libraries });
            let quicker = Self::new(python, libraries, contain, limits, Arc::clone(&pool.scratch))?;
            pool.without_numpy = Some(Box::new(quicker));
        }
        let (first, enforced) = pool.launch(true)?;
        pool.first = Mutex::new(Some(first));
        let protections = Protections {
            // Landlock alone lets a program change a file's mode and times.
            files: enforced.landlock && enforced.seccomp,
            network: enforced.seccomp,
            processes: enforced.seccomp || cfg!(windows),
            memory: enforced.memory || cfg!(windows),
            file_size: enforced.file_size,
        };
        Ok((pool, protections))
    }

    fn new(python: Python, libraries: Libraries, contain: bool, limits: Limits, scratch: Arc<TempDir>) -> Result<Self> {
        let mut readable = python.files();
        readable.extend(FONT_FOLDERS.iter().filter(|_| libraries.qt).map(PathBuf::from));
        let start = Start {
            path: python.search_path().into_iter().map(|path| path.to_string_lossy()).collect(),
            scratch: scratch.path().to_string_lossy(),
            numpy: libraries.numpy,
            qt: libraries.qt,
            fork: forks(libraries),
            readable: readable.iter().map(|path| path.to_string_lossy()).collect(),
            limits,
            filter: if contain { system::filter() } else { String::new() },
        };
        let command = worker_command(&python, scratch.path(), &start)?;
        let launcher = system::Launcher::new(command, start.fork, limits)
            .map_err(|error| start_failure(&python, scratch.path(), &error.to_string()))?;
        let (readable, first) = (contain.then_some(readable), Mutex::new(None));
        Ok(Self { python, limits, has_qt: libraries.qt, readable, launcher, first, without_numpy: None, scratch })
    }

    /// A worker that has seen no program.
    pub fn worker(&self) -> Result<Worker> {
        let first = self.first.lock().expect("no panic under this lock").take();
        first.map_or_else(|| Ok(self.launch(false)?.0), Ok)
    }

    /// A worker `on_trial` answers only if it can still read the standard library once it is contained.
    fn launch(&self, on_trial: bool) -> Result<(Worker, Enforced)> {
        let root = self.scratch.path();
        let scratch = tempfile::tempdir_in(root).map_err(|error| files::unwritable(root, &error))?;
        let confinement = self.readable.as_deref().map(|readable| (scratch.path(), readable));
        let process = self.launcher.launch(confinement);
        let process = process.map_err(|error| start_failure(&self.python, root, &error.to_string()))?;
        let setup = serde_json::json!({ "scratch": scratch.path().to_string_lossy(), "on_trial": on_trial });
        let mut worker = Worker::new(process, scratch);
        let enforced = worker.ask(&setup, START_TIME).map_err(|_| start_failure(&self.python, root, "no answer"))?;
        Ok((worker, enforced))
    }
}

fn forks(libraries: Libraries) -> bool {
    // On macOS, the system's libraries under Qt and under numpy (Accelerate) do not survive a fork.
    let is_safe = cfg!(target_os = "linux") || (cfg!(unix) && !libraries.qt && !libraries.numpy);
    is_safe && std::env::var_os("BAREME_NO_FORK").is_none_or(|value| value.is_empty() || value == "0")
}

fn scratch_folder() -> Result<TempDir> {
    let temporary = std::env::temp_dir();
    let scratch = tempfile::Builder::new().prefix("bareme-").tempdir_in(&temporary);
    let scratch = scratch.map_err(|error| files::unwritable(&temporary, &error))?;
    SCRATCH_FOLDERS.lock().expect("no panic under this lock").push(scratch.path().to_owned());
    Ok(scratch)
}

/// For Ctrl-C, which skips destructors. bareme must then end.
pub fn remove_scratch_folders() {
    system::end_workers();
    for folder in SCRATCH_FOLDERS.lock().iter().flat_map(|folders| folders.iter()) {
        // Nothing more can be done about a folder that stays.
        let _ = files::remove_folder(folder);
    }
}

const START_LOG: &str = "start.log";

fn worker_command(python: &Python, scratch: &Path, start: &Start) -> Result<Command> {
    let name = if start.numpy { "with-numpy.json" } else { "without-numpy.json" };
    let (path, message) = (scratch.join(name), serde_json::to_vec(start).expect("messages are plain data"));
    std::fs::write(&path, message).map_err(|error| files::unwritable(&path, &error))?;
    let log = scratch.join(START_LOG);
    let log = std::fs::File::create(&log).map_err(|error| files::unwritable(&log, &error))?;
    let mut command = Command::new(python.program());
    command.args(["-s", "-S", "-X", "utf8"]).arg(code::boot_script(packages::cache().as_deref(), scratch)?).arg(name);
    command.current_dir(scratch).stderr(log).env_clear();
    // Only what Python needs to start, of the teacher's environment.
    let needed: &[&str] = if cfg!(windows) { &["SYSTEMROOT"] } else { &["LD_LIBRARY_PATH"] };
    command.envs(needed.iter().filter_map(|name| Some((name, std::env::var_os(name)?))));
    command.envs(python.conda_libraries().map(|folder| ("PATH", folder)));
    command.envs([("PYTHONHASHSEED", "0"), ("OPENBLAS_NUM_THREADS", "1"), ("OMP_NUM_THREADS", "1")]);
    Ok(command)
}

fn start_failure(python: &Python, scratch: &Path, otherwise: &str) -> Text {
    let log = files::decode(&std::fs::read(scratch.join(START_LOG)).unwrap_or_default());
    let detail = log.lines().rfind(|line| !line.trim().is_empty()).unwrap_or(otherwise);
    t!("worker-failed", python = python.executable, detail = detail)
}
