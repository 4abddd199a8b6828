//! Keeps a private numpy or PyQt5 in the user's cache, for a Python that has none.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::files;
use crate::text::{Result, t};

pub struct Package {
    /// As it is imported.
    name: &'static str,
    requirement: &'static str,
    /// What its messages' keys start with.
    key: &'static str,
}

pub const NUMPY: Package = Package { name: "numpy", requirement: "numpy", key: "numpy" };
/// The Linux wheel of 5.15.12 crashes as it makes a `QApplication`.
pub const QT: Package = Package { name: "PyQt5", requirement: "PyQt5!=5.15.12", key: "qt" };

pub fn cache() -> Option<PathBuf> {
    let chosen = std::env::var_os("BAREME_CACHE").map(PathBuf::from);
    std::path::absolute(chosen.or_else(|| Some(dirs::cache_dir()?.join("bareme")))?).ok()
}

impl Package {
    /// `tag` names the builds that a Python can load.
    fn folder(&self, tag: &str) -> Option<PathBuf> {
        Some(cache()?.join(format!("{}-{tag}", self.name.to_lowercase())))
    }

    pub fn cached(&self, tag: &str) -> Option<PathBuf> {
        Some(self.folder(tag)?.join(self.name)).filter(|package| package.join("__init__.py").is_file())
    }

    /// Installs the package, and returns its folder.
    pub fn provide(&self, python: &Path, tag: &str, may_install: bool) -> Result<PathBuf> {
        let failed = |detail: &str| t!(&format!("{}-install-failed", self.key), python = python, detail = detail);
        if !may_install {
            return Err(t!(&format!("{}-missing", self.key), python = python));
        }
        let target = self.folder(tag).ok_or_else(|| failed("no cache folder"))?;
        t!(&format!("{}-installing", self.key), path = target).warn();
        let cache = target.parent().unwrap_or(&target);
        // Installed aside and then renamed, so that an interruption leaves no half of a package.
        let work = std::fs::create_dir_all(cache).and_then(|()| tempfile::tempdir_in(cache));
        let work = work.map_err(|error| failed(files::unwritable(cache, &error).en.as_str()))?;
        let staged = work.path().join("packages");
        install(python, work.path(), &staged, self.requirement).map_err(|detail| failed(&detail))?;
        if self.cached(tag).is_none() && target.exists() {
            files::remove_folder(&target).map_err(|error| files::unwritable(&target, &error))?;
        }
        // Losing this race to another bareme is as good as winning it.
        let moved = files::rename(&staged, &target, files::PATIENCE);
        self.cached(tag).ok_or_else(|| failed(&moved.err().map(|e| e.to_string()).unwrap_or_default()))
    }
}

fn install(python: &Path, work: &Path, target: &Path, requirement: &str) -> Result<(), String> {
    let run = |command: &mut Command| {
        let output = command.current_dir(work).stdin(Stdio::null()).output().map_err(|e| e.to_string())?;
        let said = files::decode(&[output.stdout, output.stderr].concat());
        let last = said.lines().rfind(|line| !line.trim().is_empty()).unwrap_or_default();
        if output.status.success() { Ok(()) } else { Err(last.to_owned()) }
    };
    let mut with_pip = python.to_owned();
    if let Err(no_pip) = run(Command::new(&with_pip).args(["-m", "pip", "--version"])) {
        run(Command::new(&with_pip).args(["-m", "venv", "tools"])).map_err(|_| no_pip)?;
        with_pip = work.join(if cfg!(windows) { "tools/Scripts/python.exe" } else { "tools/bin/python" });
    }
    // The Store's Python makes `--user` the default, which `--target` refuses.
    let options = ["--no-user", "--quiet", "--no-input", "--disable-pip-version-check", "--retries=1"];
    let mut pip = Command::new(with_pip);
    pip.args(["-m", "pip", "install", "--only-binary=:all:"]).args(options);
    run(pip.arg("--target").arg(target).arg(requirement))
}
