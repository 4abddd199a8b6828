//! Where a machine keeps its Pythons.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

const NAME: &str = if cfg!(windows) { "python.exe" } else { "python3" };
const THONNY_ON_MACOS: &str = "Applications/Thonny.app/Contents/Frameworks/Python.framework/Versions";

/// The commands that may start a Python, best first.
pub fn commands() -> Vec<Vec<OsString>> {
    let installed = beside_bareme().into_iter().chain(thonny_on_windows()).chain(thonny_on_macos());
    let mut commands: Vec<_> = installed.filter(|path| path.is_file()).map(|path| vec![path.into()]).collect();
    if cfg!(windows) {
        commands.push(vec!["py".into(), "-3".into()]);
    }
    commands.extend(on_path().into_iter().map(|path| vec![path.into()]));
    commands
}

/// The portable folder has its own. A bareme installed by pip sits beside its Python, or in `Scripts` under it.
fn beside_bareme() -> Vec<PathBuf> {
    let Ok(own) = std::env::current_exe() else { return Vec::new() };
    let depth = if cfg!(windows) { 2 } else { 1 };
    let installed = own.ancestors().skip(1).take(depth).map(|folder| folder.join(NAME));
    [own.with_file_name("python").join(NAME)].into_iter().chain(installed).collect()
}

fn thonny_on_windows() -> impl Iterator<Item = PathBuf> {
    let for_the_user = std::env::var_os("LOCALAPPDATA").map(|local| Path::new(&local).join("Programs"));
    // To a 32-bit program, only the first names the folder of 64-bit ones.
    let for_all = ["ProgramW6432", "ProgramFiles", "ProgramFiles(x86)"].into_iter().filter_map(std::env::var_os);
    for_the_user.into_iter().chain(for_all.map(PathBuf::from)).map(|root| root.join("Thonny").join("python.exe"))
}

/// Such as `3.10/bin/python3.10`, among the versions of its bundle.
fn thonny_on_macos() -> impl Iterator<Item = PathBuf> {
    let roots = dirs::home_dir().into_iter().chain([PathBuf::from("/")]);
    let versions = roots.filter_map(|root| root.join(THONNY_ON_MACOS).read_dir().ok()).flatten().flatten();
    versions.map(|version| version.path().join(format!("bin/python{}", version.file_name().display())))
}

fn on_path() -> Vec<PathBuf> {
    let names = if cfg!(windows) { ["python.exe", "python3.exe"] } else { ["python3", "python"] };
    let (mut found, mut seen) = (Vec::new(), Vec::new());
    let path = std::env::var_os("PATH").unwrap_or_default();
    // A relative folder could be a pupil's.
    for folder in std::env::split_paths(&path).filter(|folder| folder.is_absolute()) {
        // A Store alias cannot be resolved, so it is tried under its own name.
        if let Some(python) = names.iter().map(|name| folder.join(name)).find(|it| it.symlink_metadata().is_ok()) {
            let real = folder.canonicalize().unwrap_or(folder);
            if !seen.contains(&real) {
                seen.push(real);
                found.push(python);
            }
        }
    }
    found
}
