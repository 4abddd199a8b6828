//! Asks the machine's Pythons what they are, and says where their files are.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde::Deserialize;
use tempfile::TempDir;

use super::{packages, places};
use crate::files;
use crate::text::{Result, Text, t};

const OLDEST: [u32; 2] = [3, 8];

#[derive(Clone, Debug, Deserialize)]
pub struct Python {
    pub executable: PathBuf,
    base_executable: PathBuf,
    version: [u32; 3],
    platform: String,
    /// That of the installation comes first, before a virtual environment's.
    prefixes: Vec<PathBuf>,
    /// The standard library and installed packages, without folders added by `PYTHONPATH`.
    path: Vec<PathBuf>,
    /// Such a Python has no pip.
    pub(super) is_embeddable: bool,
    /// The folder of the numpy package.
    pub numpy: Option<PathBuf>,
    /// That of PyQt5.
    pub qt: Option<PathBuf>,
}

/// The Python asked for, or else those of the machine, best first. Each is started only when its turn comes.
pub struct Search {
    asked: Option<PathBuf>,
    commands: std::vec::IntoIter<Vec<OsString>>,
    /// Python imports from its current folder, where the teacher's may hold a pupil's `json.py`.
    empty_folder: TempDir,
    seen: Vec<PathBuf>,
    too_old: Option<Python>,
}

impl Search {
    pub fn new(asked: Option<&OsStr>) -> Result<Self> {
        let temporary = std::env::temp_dir();
        let empty_folder = tempfile::tempdir_in(&temporary).map_err(|error| files::unwritable(&temporary, &error))?;
        let asked = asked.map(PathBuf::from);
        let commands = asked.as_deref().map_or_else(places::commands, |path| vec![vec![from_anywhere(path).into()]]);
        Ok(Self { asked, commands: commands.into_iter(), empty_folder, seen: Vec::new(), too_old: None })
    }

    /// What to say when the search has yielded nothing.
    pub(super) fn why_none(&self) -> Text {
        match (&self.too_old, &self.asked) {
            (Some(old), _) => t!("python-too-old", path = old.executable, version = old.version()),
            (None, Some(asked)) => t!("python-unusable", path = asked),
            (None, None) => t!("python-missing"),
        }
    }
}

impl Iterator for Search {
    type Item = Python;

    fn next(&mut self) -> Option<Python> {
        for python in self.commands.by_ref().filter_map(|command| Python::ask(&command, self.empty_folder.path())) {
            if python.version[..2] < OLDEST[..] {
                self.too_old.get_or_insert(python);
            } else if !self.seen.contains(&python.executable) {
                self.seen.push(python.executable.clone());
                return Some(python);
            }
        }
        None
    }
}

/// `venv/bin/python` as a whole path. A bare name is left for PATH to resolve.
fn from_anywhere(program: &Path) -> PathBuf {
    let whole = std::path::absolute(program).ok().filter(|_| program.components().count() > 1);
    whole.unwrap_or_else(|| program.to_owned())
}

/// Homebrew names its prefix through a link, and its library by the real path. Some virtual drives have none.
fn real(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.to_owned())
}

fn is_inside(entry: &Path, prefix: &Path) -> bool {
    // On Windows the prefix itself holds modules. Elsewhere it may be the teacher's home.
    entry.starts_with(prefix) && (cfg!(windows) || entry != prefix)
}

fn is_pythons_own(entry: &Path, prefixes: &[PathBuf]) -> bool {
    entry.ends_with("site-packages")
        || entry.ends_with("dist-packages")
        || prefixes.iter().any(|prefix| is_inside(entry, prefix) || is_inside(&real(entry), &real(prefix)))
}

impl Python {
    /// Only a real Python answers, which rules out the Microsoft Store's stub: given
    /// arguments, it prints advice and fails.
    fn ask(command: &[OsString], folder: &Path) -> Option<Self> {
        let mut process = Command::new(&command[0]);
        process.args(&command[1..]).arg("-c").arg(include_str!("discover.py")).current_dir(folder);
        // Windows' launchers would otherwise download a Python.
        process.env("PYTHON_MANAGER_AUTOMATIC_INSTALL", "false");
        process.env_remove("PYLAUNCHER_ALLOW_INSTALL").env_remove("PYLAUNCHER_ALWAYS_INSTALL");
        let output = process.stdin(Stdio::null()).stderr(Stdio::null()).output().ok()?;
        // A `sitecustomize` may have printed something first.
        let answer = String::from_utf8_lossy(&output.stdout);
        let mut python: Self = serde_json::from_str(answer.lines().last()?).ok()?;
        python.path.retain(|entry| is_pythons_own(entry, &python.prefixes));
        python.numpy = python.numpy.take().or_else(|| packages::NUMPY.cached(&python.tag()));
        Some(python)
    }

    pub fn version(&self) -> String {
        self.version.map(|part| part.to_string()).join(".")
    }

    /// Names the builds of numpy that this Python can load.
    pub(super) fn tag(&self) -> String {
        format!("{}.{}-{}", self.version[0], self.version[1], self.platform)
    }

    pub fn numpy_version(&self) -> Option<String> {
        let beside = self.numpy.as_ref()?.parent()?.read_dir().ok()?;
        beside.flatten().find_map(|entry| {
            let name = entry.file_name().into_string().ok()?;
            let name = name.strip_suffix(".dist-info").or(name.strip_suffix(".egg-info"))?;
            Some(name.strip_prefix("numpy-")?.to_owned())
        })
    }

    /// On Windows, a virtual environment's `python.exe` only starts the real one, which a
    /// worker's job would refuse.
    pub(super) fn program(&self) -> &Path {
        if cfg!(windows) { &self.base_executable } else { &self.executable }
    }

    /// Before 3.10, conda's Python for Windows finds its DLLs only if this folder is on PATH.
    pub(super) fn conda_libraries(&self) -> Option<PathBuf> {
        Some(self.prefixes.first()?.join("Library").join("bin")).filter(|folder| folder.is_dir())
    }

    pub(super) fn search_path(&self) -> Vec<&Path> {
        let numpy = self.numpy.as_deref().and_then(Path::parent);
        // A private PyQt5 hides one of the Python's own, which is then known not to work.
        let qt = self.qt.as_deref().and_then(Path::parent).filter(|folder| self.path.iter().all(|own| own != folder));
        qt.into_iter().chain(self.path.iter().map(PathBuf::as_path)).chain(numpy).collect()
    }

    /// All that a program may read, beside its scratch folder.
    pub(super) fn files(&self) -> Vec<PathBuf> {
        let libraries = self.prefixes.iter().map(|prefix| prefix.join("lib"));
        let numpy = self.numpy.iter().flat_map(|folder| [folder.clone(), folder.with_extension("libs")]);
        self.path.iter().cloned().chain(libraries).chain(numpy).chain(self.qt.clone()).collect()
    }
}
