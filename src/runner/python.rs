//! Finds a Python that can run the worker, and says where its files are.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde::Deserialize;

use crate::text::{Result, t};

const OLDEST: [u32; 2] = [3, 8];

#[derive(Clone, Debug, Deserialize)]
pub struct Python {
    pub executable: PathBuf,
    base_executable: PathBuf,
    version: [u32; 3],
    platform: String,
    prefixes: Vec<PathBuf>,
    path: Vec<PathBuf>,
    /// The folder of the numpy package.
    pub numpy: Option<PathBuf>,
    /// That of PyQt5.
    pub qt: Option<PathBuf>,
}

impl Python {
    /// The Python asked for, or else the first one found, preferring one with numpy if it is wanted.
    pub fn find(asked: Option<&OsStr>, wants_numpy: bool) -> Result<Self> {
        if let Some(asked) = asked {
            let path = Path::new(asked);
            let python = Self::ask(&[asked.to_owned()]).ok_or_else(|| t!("python-unusable", path = path))?;
            if python.version[..2] < OLDEST[..] {
                return Err(t!("python-too-old", path = path, version = python.version()));
            }
            return Ok(python);
        }
        let mut first = None;
        for python in candidates().iter().filter_map(|command| Self::ask(command)) {
            if python.version[..2] < OLDEST[..] {
                continue;
            }
            if python.numpy.is_some() || !wants_numpy {
                return Ok(python);
            }
            first.get_or_insert(python);
        }
        first.ok_or_else(|| t!("python-missing"))
    }

    /// Only a real Python answers, which rules out the Microsoft Store's stub: given
    /// arguments, it prints advice and fails.
    fn ask(command: &[OsString]) -> Option<Self> {
        let mut process = Command::new(&command[0]);
        process.args(&command[1..]).arg("-c").arg(include_str!("discover.py"));
        let output = process.stdin(Stdio::null()).stderr(Stdio::null()).output().ok()?;
        // A `sitecustomize` may have printed something first.
        let answer = String::from_utf8_lossy(&output.stdout);
        let mut python: Self = serde_json::from_str(answer.lines().last()?).ok()?;
        python.numpy = python.numpy.take().or_else(|| super::packages::NUMPY.cached(&python.tag()));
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

    /// The standard library and installed packages, without folders added by `PYTHONPATH`.
    fn own_path(&self) -> impl Iterator<Item = &PathBuf> {
        self.path.iter().filter(|entry| {
            entry.ends_with("site-packages")
                || entry.ends_with("dist-packages")
                || self.prefixes.iter().any(|prefix| entry.starts_with(prefix) && *entry != prefix)
                || (cfg!(windows) && self.prefixes.first() == Some(*entry))
        })
    }

    pub(super) fn search_path(&self) -> Vec<&Path> {
        let numpy = self.numpy.as_deref().and_then(Path::parent);
        // A private PyQt5 hides one of the Python's own, which is then known not to work.
        let qt = self.qt.as_deref().and_then(Path::parent).filter(|folder| self.own_path().all(|own| own != folder));
        qt.into_iter().chain(self.own_path().map(PathBuf::as_path)).chain(numpy).collect()
    }

    /// All that a program may read, beside its scratch folder.
    pub(super) fn files(&self) -> Vec<PathBuf> {
        let libraries = self.prefixes.iter().map(|prefix| prefix.join("lib"));
        let numpy = self.numpy.iter().flat_map(|folder| [folder.clone(), folder.with_extension("libs")]);
        self.own_path().cloned().chain(libraries).chain(numpy).chain(self.qt.clone()).collect()
    }
}

fn candidates() -> Vec<Vec<OsString>> {
    let mut found: Vec<PathBuf> = Vec::new();
    // A bareme installed by pip sits beside its Python, or in `Scripts` under it.
    let name = if cfg!(windows) { "python.exe" } else { "python3" };
    if let Ok(own) = std::env::current_exe() {
        let depth = if cfg!(windows) { 2 } else { 1 };
        found.extend(own.ancestors().skip(1).take(depth).map(|folder| folder.join(name)));
    }
    if cfg!(windows) {
        let folder = |variable| std::env::var_os(variable).map(PathBuf::from);
        let roots = [
            folder("LOCALAPPDATA").map(|local| local.join("Programs")),
            folder("ProgramFiles"),
            folder("ProgramFiles(x86)"),
        ];
        found.extend(roots.into_iter().flatten().map(|root| root.join("Thonny").join(name)));
    }
    let mut commands: Vec<_> = found.into_iter().filter(|p| p.is_file()).map(|p| vec![p.into()]).collect();
    if cfg!(windows) {
        commands.push(vec!["py".into(), "-3".into()]);
    }
    let names: &[&str] = if cfg!(windows) { &["python.exe", "python3.exe"] } else { &["python3", "python"] };
    let mut seen = Vec::new();
    for folder in std::env::split_paths(&std::env::var_os("PATH").unwrap_or_default()) {
        // A Store alias cannot be resolved, so it is tried under its own name.
        let present = |path: &PathBuf| folder.is_absolute() && path.symlink_metadata().is_ok();
        if let Some(path) = names.iter().map(|name| folder.join(name)).find(present) {
            let real = folder.canonicalize().unwrap_or(folder);
            if !seen.contains(&real) {
                seen.push(real);
                commands.push(vec![path.into()]);
            }
        }
    }
    commands
}
