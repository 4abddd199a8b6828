//! Finds Python, and starts and contains the workers that run programs. `worker/` is their code.

mod beside;
mod ending;
mod numpy;
pub mod protocol;
mod python;
mod session;
mod system;
mod worker;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Arc, Mutex};

use include_dir::{Dir, include_dir};
use serde::Serialize;
use tempfile::TempDir;

use protocol::Start;
pub use python::Python;
pub use session::Session;
pub use system::{has_own_console, on_one_core};

use crate::exam::Limits;
use crate::files;
use crate::text::{Result, Text, t};

static WORKER: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/runner/worker");
static SCRATCH_FOLDERS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

#[derive(Clone)]
pub struct Settings {
    pub python: Option<OsString>,
    pub may_install: bool,
    pub contain: bool,
}

/// What the system enforces, beyond the worker's audit hook.
#[derive(Clone, Copy, Debug, Default, Serialize, serde::Deserialize)]
pub struct Protections {
    pub files: bool,
    pub network: bool,
    pub processes: bool,
    pub memory: bool,
    pub file_size: bool,
}

impl Protections {
    pub fn each(self) -> [(Text, bool); 5] {
        [
            (t!("protection-files"), self.files),
            (t!("protection-network"), self.network),
            (t!("protection-processes"), self.processes),
            (t!("protection-memory"), self.memory),
            (t!("protection-file-size"), self.file_size),
        ]
    }

    pub fn warning(self) -> Option<Text> {
        let missing: Vec<_> = self.each().into_iter().filter(|it| !it.1).map(|it| it.0).collect();
        (!missing.is_empty()).then(|| t!("protections-missing", missing = Text::join(&missing, ", ")))
    }
}

pub struct Runner {
    pub python: Python,
    pub protections: Protections,
    limits: Limits,
    /// What a program may read beside its scratch folder, unless containment is off.
    readable: Option<Vec<PathBuf>>,
    launcher: system::Launcher,
    /// The worker that showed the protections, kept for the first program.
    first: Mutex<Option<worker::Worker>>,
    // Last, so that it is removed after the workers have ended.
    scratch: TempDir,
}

impl Runner {
    /// A runner for `sources`. It has numpy if one of them mentions it.
    pub fn start<'a>(settings: &Settings, limits: Limits, sources: impl IntoIterator<Item = &'a str>) -> Result<Self> {
        let with_numpy = sources.into_iter().any(imports_numpy);
        let mut python = Python::find(settings.python.as_deref(), with_numpy)?;
        if with_numpy && python.numpy.is_none() {
            python.numpy = Some(numpy::provide(&python, settings.may_install)?);
        }
        let temporary = std::env::temp_dir();
        let scratch = tempfile::Builder::new().prefix("bareme-").tempdir_in(&temporary);
        let scratch = scratch.map_err(|error| files::unwritable(&temporary, &error))?;
        SCRATCH_FOLDERS.lock().expect("no panic under this lock").push(scratch.path().to_owned());
        let package = scratch.path().join("bareme_worker");
        std::fs::create_dir(&package)
            .and_then(|()| WORKER.files().try_for_each(|f| std::fs::write(package.join(f.path()), f.contents())))
            .map_err(|error| files::unwritable(&package, &error))?;

        let fork = cfg!(unix) && std::env::var_os("BAREME_NO_FORK").is_none_or(|v| v.is_empty() || v == "0");
        let readable = python.files();
        let start = Start {
            path: python.search_path().into_iter().map(|path| path.to_string_lossy()).collect(),
            scratch: scratch.path().to_string_lossy(),
            numpy: with_numpy,
            fork,
            readable: readable.iter().map(|path| path.to_string_lossy()).collect(),
            limits,
            filter: if settings.contain { system::filter() } else { String::new() },
        };
        let command = worker_command(&python, scratch.path(), &start)?;
        let launcher = system::Launcher::new(command, fork, limits)
            .map_err(|error| start_failure(&python, scratch.path(), &error.to_string()))?;
        let mut runner = Self {
            python,
            protections: Protections::default(),
            limits,
            readable: settings.contain.then_some(readable),
            launcher,
            first: Mutex::new(None),
            scratch,
        };
        let (first, protections) = worker::Worker::start(&runner)?;
        runner.first = Mutex::new(Some(first));
        runner.protections = protections;
        Ok(runner)
    }

    pub fn open<'a>(&'a self, source: &str) -> Result<Session<'a>> {
        self.open_with(source, &[])
    }

    /// A program and the files beside it, each by its path from the program's folder. Every run finds
    /// them there and can import the modules among them. A case's own files win, and a file that the
    /// program is to write is left out.
    pub fn open_with<'a>(&'a self, source: &str, files: &[(String, Arc<[u8]>)]) -> Result<Session<'a>> {
        Session::open(self, source, beside::for_worker(files, self.limits.file_kb << 10))
    }

    fn worker(&self) -> Result<worker::Worker> {
        let first = self.first.lock().expect("no panic under this lock").take();
        first.map_or_else(|| Ok(worker::Worker::start(self)?.0), Ok)
    }
}

pub fn imports_numpy(source: &str) -> bool {
    let mut code = source.lines().filter_map(|line| line.split('#').next());
    source.contains("numpy") && code.any(|line| line.contains("numpy") && line.contains("import"))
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
