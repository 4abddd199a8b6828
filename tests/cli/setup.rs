//! Finding Python and numpy. A fault of the machine is an error, never a mark.

#[cfg(target_os = "linux")]
mod pythons;
mod shells;

use std::process::Command;

use crate::support::{PYTHON, RIGHT, Ran, Room, zip};

/// A room with a Python that has no numpy, and a `check` of a program that imports it. pip sees
/// only the room's `wheels`.
fn without_numpy() -> (Room, impl Fn(&Room, &str) -> Ran) {
    let room = Room::new();
    Ran::of(Command::new(&PYTHON.0).args(["-m", "venv", "--without-pip"]).arg(room.path("bare"))).status(0);
    room.write("Vie.py", format!("import numpy\n{RIGHT}"));
    room.write("wheels/none", "");
    let run = |room: &Room, line: &str| {
        let python = room.path(if cfg!(windows) { "bare/Scripts/python.exe" } else { "bare/bin/python" });
        let mut command = room.command(line);
        command.env("BAREME_PYTHON", python).env("BAREME_CACHE", room.path("cache")).env_remove("PYTHONPATH");
        // pip cuts this variable at spaces, which a URL has none of.
        let wheels = room.path("wheels").to_string_lossy().replace('\\', "/").replace(' ', "%20");
        let wheels = format!("file:///{}", wheels.trim_start_matches('/'));
        // As the Store's Python has it.
        command.env("PIP_USER", "1");
        Ran::of(command.env("PIP_NO_INDEX", "1").env("PIP_FIND_LINKS", wheels))
    };
    (room, run)
}

#[test]
fn numpy_is_installed_once_into_the_cache() {
    let (room, run) = without_numpy();
    // A wheel made of the numpy of the other tests, so that nothing is downloaded.
    let copied = ["numpy", "numpy.libs"].into_iter().flat_map(|it| walkdir::WalkDir::new(PYTHON.1.join(it))).flatten();
    let is_needed = |it: &walkdir::DirEntry| {
        !it.path().strip_prefix(&PYTHON.1).unwrap().iter().any(|part| part == "tests" || part == "__pycache__")
    };
    let description = zip(&[
        ("numpy-9.dist-info/METADATA", "Metadata-Version: 2.1\nName: numpy\nVersion: 9\n"),
        ("numpy-9.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n"),
        ("numpy-9.dist-info/RECORD", ""),
    ]);
    let mut wheel = zip::ZipWriter::new_append(std::io::Cursor::new(description)).unwrap();
    for file in copied.filter(|it| it.file_type().is_file() && is_needed(it)) {
        let stored = zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
        let name = file.path().strip_prefix(&PYTHON.1).unwrap().to_string_lossy().replace('\\', "/");
        wheel.start_file(name, stored).unwrap();
        std::io::copy(&mut std::fs::File::open(file.path()).unwrap(), &mut wheel).unwrap();
    }
    room.write("wheels/numpy-9-py3-none-any.whl", wheel.finish().unwrap().into_inner());
    run(&room, "check").status(0).warns("Installing a private copy");
    assert!(!run(&room, "check --no-install").status(0).err.contains("Installing"));
}

#[test]
fn a_failed_or_forbidden_install_stops_with_the_remedy() {
    let (room, run) = without_numpy();
    run(&room, "check --no-install").refuses("-m pip install numpy");
    assert!(!room.path("cache").exists());
    run(&room, "check").refuses("numpy could not be installed");
    assert!(room.files("cache").is_empty());
    room.write("Vie.py", RIGHT);
    run(&room, "check --no-install").status(0);
}

#[test]
fn doctor_shows_python_numpy_and_the_protections() {
    Room::new().run("doctor").status(0).says("Python 3.").says("numpy ").says("network: ").says("Ready to mark.");
}

#[test]
fn a_python_that_does_not_run_is_an_error() {
    Room::new().check(RIGHT, "--python nowhere").refuses("nowhere is not a Python 3 that runs");
}

#[test]
#[cfg(unix)]
fn a_stub_on_the_path_is_passed_over() {
    use std::os::unix::fs::symlink;
    let room = Room::new();
    room.write("Vie.py", RIGHT);
    ["stub", "real"].iter().for_each(|it| std::fs::create_dir(room.path(it)).unwrap());
    symlink("/usr/bin/false", room.path("stub/python3")).unwrap();
    symlink(&PYTHON.0, room.path("real/python3")).unwrap();
    let check = |folders: &[&str]| {
        let path = std::env::join_paths(folders.iter().map(|it| room.path(it))).unwrap();
        Ran::of(room.command("check").env_remove("BAREME_PYTHON").env("PATH", path))
    };
    check(&["stub"]).refuses("Install Thonny or Python");
    check(&["stub", "real"]).status(0);
}

#[test]
fn shells_get_completions() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        Room::new().run(&format!("completions {shell}")).status(0).says("roster");
    }
}

#[test]
fn bytecode_that_was_cut_short_in_the_cache_changes_nothing() {
    let room = Room::new();
    room.write("Vie.py", "def Voisins(G, l, c, i, j):\n    return 0\n");
    let check = || Ran::of(room.command("check --no-install").env("BAREME_CACHE", room.path("cache"))).status(1).out;
    let whole = check();
    let mut bytecode = room.files("cache");
    bytecode.retain(|path, _| path.extension().is_some_and(|it| it == "pyc"));
    assert!(!bytecode.is_empty());
    bytecode.iter().for_each(|(path, bytes)| std::fs::write(path, &bytes[..bytes.len() / 2]).unwrap());
    assert_eq!(check(), whole);
}
