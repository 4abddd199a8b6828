//! Starts Python in a scratch folder, and hands out one contained worker at a time.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;
use std::time::Duration;

use include_dir::{Dir, include_dir};
use serde::Deserialize;
use tempfile::TempDir;

use super::protections::Protections;
use super::protocol::Start;
use super::python::Python;
use super::system;
use super::worker::Worker;
use crate::exam::Limits;
use crate::files;
use crate::text::{Result, Text, t};

static WORKER: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/runner/worker");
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
    // Last, so that it is removed after the workers have ended.
    scratch: TempDir,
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
        let temporary = std::env::temp_dir();
        let scratch = tempfile::Builder::new().prefix("bareme-").tempdir_in(&temporary);
        let scratch = scratch.map_err(|error| files::unwritable(&temporary, &error))?;
        SCRATCH_FOLDERS.lock().expect("no panic under this lock").push(scratch.path().to_owned());
        let package = scratch.path().join("bareme_worker");
        unpack(&WORKER, &package).map_err(|error| files::unwritable(&package, &error))?;

        // On macOS, the system's libraries under Qt do not survive a fork.
        let can_fork = cfg!(unix) && (cfg!(target_os = "linux") || !libraries.qt);
        let fork = can_fork && std::env::var_os("BAREME_NO_FORK").is_none_or(|v| v.is_empty() || v == "0");
        let mut readable = python.files();
        readable.extend(FONT_FOLDERS.iter().filter(|_| libraries.qt).map(PathBuf::from));
        let start = Start {
            path: python.search_path().into_iter().map(|path| path.to_string_lossy()).collect(),
            scratch: scratch.path().to_string_lossy(),
            numpy: libraries.numpy,
            qt: libraries.qt,
            fork,
            readable: readable.iter().map(|path| path.to_string_lossy()).collect(),
            limits,
            filter: if contain { system::filter() } else { String::new() },
        };
        let command = worker_command(&python, scratch.path(), &start)?;
        let launcher = system::Launcher::new(command, fork, limits)
            .map_err(|error| start_failure(&python, scratch.path(), &error.to_string()))?;
        let readable = contain.then_some(readable);
        let mut pool =
            Self { python, limits, has_qt: libraries.qt, readable, launcher, first: Mutex::new(None), scratch };
        let (first, enforced) = pool.launch()?;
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

    /// A worker that has seen no program.
    pub fn worker(&self) -> Result<Worker> {
        let first = self.first.lock().expect("no panic under this lock").take();
        first.map_or_else(|| Ok(self.launch()?.0), Ok)
    }

    fn launch(&self) -> Result<(Worker, Enforced)> {
        let root = self.scratch.path();
        let scratch = tempfile::tempdir_in(root).map_err(|error| files::unwritable(root, &error))?;
        let confinement = self.readable.as_deref().map(|readable| (scratch.path(), readable));
        let process = self.launcher.launch(confinement);
        let process = process.map_err(|error| start_failure(&self.python, root, &error.to_string()))?;
        let setup = serde_json::json!({ "scratch": scratch.path().to_string_lossy() });
        let mut worker = Worker::new(process, scratch);
        let enforced = worker.ask(&setup, START_TIME).map_err(|_| start_failure(&self.python, root, "no answer"))?;
        Ok((worker, enforced))
    }
}

/// For Ctrl-C, which skips destructors. Workers end by themselves once bareme is gone.
pub fn remove_scratch_folders() {
    for folder in SCRATCH_FOLDERS.lock().iter().flat_map(|folders| folders.iter()) {
        // Nothing more can be done about a folder that stays.
        let _ = std::fs::remove_dir_all(folder);
    }
}

const START: &str = "start.json";
const START_LOG: &str = "start.log";

fn worker_command(python: &Python, scratch: &Path, start: &Start) -> Result<Command> {
    let (path, message) = (scratch.join(START), serde_json::to_vec(start).expect("messages are plain data"));
    std::fs::write(&path, message).map_err(|error| files::unwritable(&path, &error))?;
    let log = scratch.join(START_LOG);
    let log = std::fs::File::create(&log).map_err(|error| files::unwritable(&log, &error))?;
    let mut command = Command::new(python.program());
    command.args(["-s", "-S", "-X", "utf8", "-m", "bareme_worker", START]);
    command.current_dir(scratch).stderr(log).env_clear();
    // Only what Python needs to start, of the teacher's environment.
    let needed: &[&str] = if cfg!(windows) { &["SYSTEMROOT"] } else { &["LD_LIBRARY_PATH"] };
    command.envs(needed.iter().filter_map(|name| Some((name, std::env::var_os(name)?))));
    command.envs([("PYTHONHASHSEED", "0"), ("OPENBLAS_NUM_THREADS", "1"), ("OMP_NUM_THREADS", "1")]);
    Ok(command)
}

fn start_failure(python: &Python, scratch: &Path, otherwise: &str) -> Text {
    let log = files::decode(&std::fs::read(scratch.join(START_LOG)).unwrap_or_default());
    let detail = log.lines().rfind(|line| !line.trim().is_empty()).unwrap_or(otherwise);
    t!("worker-failed", python = python.executable, detail = detail)
}

/// Writes the Python files of the worker's `folder` under `package`.
fn unpack(folder: &Dir, package: &Path) -> std::io::Result<()> {
    std::fs::create_dir(package.join(folder.path()))?;
    folder.files().try_for_each(|file| std::fs::write(package.join(file.path()), file.contents()))?;
    folder.dirs().filter(|inner| !inner.path().ends_with("__pycache__")).try_for_each(|inner| unpack(inner, package))
}
