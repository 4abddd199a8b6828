//! Keeps a private numpy in the user's cache, for a Python that has none.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::files;
use crate::text::{Result, t};

/// `tag` names the builds of numpy that a Python can load.
fn folder(tag: &str) -> Option<PathBuf> {
    let chosen = std::env::var_os("BAREME_CACHE").map(PathBuf::from);
    let cache = chosen.or_else(|| Some(dirs::cache_dir()?.join("bareme")))?;
    std::path::absolute(cache.join(format!("numpy-{tag}"))).ok()
}

pub fn cached(tag: &str) -> Option<PathBuf> {
    Some(folder(tag)?.join("numpy")).filter(|package| package.join("__init__.py").is_file())
}

/// Installs numpy, and returns the folder of the package.
pub fn provide(python: &Path, tag: &str, may_install: bool) -> Result<PathBuf> {
    let failed = |detail: &str| t!("numpy-install-failed", python = python, detail = detail);
    if !may_install {
        return Err(t!("numpy-missing", python = python));
    }
    let target = folder(tag).ok_or_else(|| failed("no cache folder"))?;
    t!("numpy-installing", path = target).warn();
    let cache = target.parent().unwrap_or(&target);
    // Installed aside and then renamed, so that an interruption leaves no half of a numpy.
    let work = std::fs::create_dir_all(cache).and_then(|()| tempfile::tempdir_in(cache));
    let work = work.map_err(|error| failed(files::unwritable(cache, &error).en.as_str()))?;
    let staged = work.path().join("packages");
    install(python, work.path(), &staged).map_err(|detail| failed(&detail))?;
    if cached(tag).is_none() && target.exists() {
        std::fs::remove_dir_all(&target).map_err(|error| files::unwritable(&target, &error))?;
    }
    // Losing this race to another bareme is as good as winning it.
    let moved = std::fs::rename(&staged, &target);
    cached(tag).ok_or_else(|| failed(&moved.err().map(|e| e.to_string()).unwrap_or_default()))
}

fn install(python: &Path, work: &Path, target: &Path) -> Result<(), String> {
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
    let options = ["--quiet", "--no-input", "--disable-pip-version-check", "--retries=1"];
    let mut pip = Command::new(with_pip);
    pip.args(["-m", "pip", "install", "--only-binary=:all:"]).args(options);
    run(pip.arg("--target").arg(target).arg("numpy"))
}
