//! The Pythons of other systems, imitated on Linux with links and scripts.

use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::support::{PYTHON, RIGHT, Ran, Room, in_main, totals};

/// Modules that the worker does not load for itself, one of them an extension.
const NEEDS_LIBRARY: &str = "import fractions, unicodedata; fractions.Fraction(1, 2); unicodedata.name('a')";

fn printed(expression: &str) -> String {
    let code = format!("import os, sys, sysconfig; print({expression}, end='')");
    Ran::of(Command::new(&PYTHON.0).args(["-c", &code])).status(0).out
}

/// The tests' Python, outside any virtual environment.
fn interpreter() -> String {
    printed("os.path.realpath(sys.executable)")
}

fn link(room: &Room, name: &str, target: impl AsRef<Path>) {
    std::fs::create_dir_all(room.path(name).parent().unwrap()).unwrap();
    symlink(target, room.path(name)).unwrap();
}

/// Copies a program in another process, since a file that this one has open for writing cannot be run.
fn install(room: &Room, program: impl AsRef<Path>, name: &str) {
    Ran::of(Command::new("install").arg("-D").arg(program.as_ref()).arg(room.path(name))).status(0);
}

/// A virtual environment in `name`, with these packages of the tests' Python. Returns its site-packages.
fn environment(room: &Room, name: &str, packages: &[&str]) -> String {
    Ran::of(Command::new(&PYTHON.0).args(["-m", "venv", "--without-pip"]).arg(room.path(name))).status(0);
    let site = format!("{name}/lib/python{}/site-packages", printed("sysconfig.get_python_version()"));
    packages.iter().for_each(|package| link(room, &format!("{site}/{package}"), PYTHON.1.join(package)));
    site
}

/// bareme on a machine that has nothing but these folders on PATH, and no network.
fn on_machine(room: &Room, mut command: Command, folders: &[&str]) -> Command {
    let path = std::env::join_paths(folders.iter().map(|it| room.path(it))).unwrap();
    command.env_clear().env("PATH", path).env("HOME", room.path("home")).current_dir(room.path(""));
    command.envs([("BAREME_LANG", "en"), ("BAREME_NO_INSTALL", "1")]);
    command
}

fn run(room: &Room, line: &str, folders: &[&str]) -> Ran {
    Ran::of(&mut on_machine(room, room.command(line), folders))
}

#[test]
fn looking_for_python_runs_no_pupils_file() {
    let room = Room::new();
    room.write("Vie.py", RIGHT);
    for name in ["json", "types", "linecache", "sitecustomize"] {
        room.write(&format!("{name}.py"), format!("open({}, 'w')", serde_json::json!(room.path("ran"))));
    }
    Ran::of(room.command("check").env("PYTHONPATH", ".")).status(0);
    assert!(!room.path("ran").exists());
}

#[test]
fn a_prefix_through_a_link_or_dots_keeps_its_library() {
    let room = Room::new();
    room.write("Vie.py", in_main(NEEDS_LIBRARY));
    link(&room, "opt", printed("sys.base_prefix"));
    for prefix in [room.path("opt"), PathBuf::from(printed("sys.base_prefix")).join("lib/..")] {
        let prefix = serde_json::json!(prefix);
        room.write(
            "site/sitecustomize.py",
            format!("import sys\nsys.prefix = sys.base_prefix = sys.base_exec_prefix = {prefix}"),
        );
        Ran::of(room.command("check").env("PYTHONPATH", room.path("site"))).status(0);
    }
}

#[test]
fn a_python_whose_library_is_out_of_reach_marks_nobody() {
    let room = Room::new();
    room.write("Vie.py", in_main(NEEDS_LIBRARY));
    let site = environment(&room, "lost", &[]);
    room.write(&format!("{site}/lost.pth"), "import sys; sys.base_prefix = sys.base_exec_prefix = '/nowhere'");
    environment(&room, "sound", &[]);
    run(&room, "check --python lost/bin/python3", &[]).refuses("cannot read its own module fractions");
    run(&room, "check", &["lost/bin"]).refuses("Nobody was marked");
    run(&room, "check", &["lost/bin", "sound/bin"]).status(0).warns("lost/bin/python3 could not run the programs");
}

#[test]
fn a_broken_numpy_is_passed_over() {
    let room = Room::new();
    room.write("Vie.py", format!("import numpy\n{RIGHT}"));
    let site = environment(&room, "broken", &[]);
    room.write(&format!("{site}/numpy/__init__.py"), "raise ImportError('DLL load failed')");
    environment(&room, "bare", &[]);
    environment(&room, "sound", &["numpy", "numpy.libs"]);
    for line in ["check", "doctor"] {
        run(&room, line, &["broken/bin"]).refuses("DLL load failed");
        run(&room, line, &["broken/bin", "bare/bin", "sound/bin"]).status(0).warns("sound/bin/python3 is used");
    }
}

#[test]
fn thonny_is_found_where_windows_and_macos_keep_it() {
    let bundle = "home/Applications/Thonny.app/Contents/Frameworks/Python.framework/Versions";
    for place in ["Program Files/Thonny/python.exe", &format!("{bundle}/3.10/bin/python3.10")] {
        let room = Room::new();
        link(&room, place, interpreter());
        // As a 32-bit program sees them.
        let folders = [("ProgramW6432", "Program Files"), ("ProgramFiles", "Program Files (x86)")];
        room.write("Vie.py", RIGHT);
        let mut check = on_machine(&room, room.command("check"), &[]);
        Ran::of(check.envs(folders.map(|(variable, name)| (variable, room.path(name))))).status(0);
    }
}

#[test]
fn a_python_that_is_too_old_is_named() {
    let room = Room::new();
    let site = environment(&room, "old", &[]);
    room.write(&format!("{site}/sitecustomize.py"), "import sys; sys.version_info = (3, 7, 9)");
    let mut doctor = on_machine(&room, room.command("doctor"), &["old/bin"]);
    Ran::of(doctor.env("PYTHONPATH", room.path(&site))).refuses("old/bin/python3 is Python 3.7.9");
}

#[test]
fn a_launcher_is_told_to_download_nothing() {
    let room = Room::new();
    let told = "$PYTHON_MANAGER_AUTOMATIC_INSTALL,$PYLAUNCHER_ALLOW_INSTALL";
    room.write("script", format!("#!/bin/sh\necho \"{told}\" > \"$HOME.txt\"\n"));
    install(&room, room.path("script"), "launcher/python3");
    let mut doctor = on_machine(&room, room.command("doctor"), &["launcher"]);
    Ran::of(doctor.env("PYLAUNCHER_ALLOW_INSTALL", "1")).refuses("Install Thonny or Python");
    assert_eq!(room.read("home.txt"), "false,\n");
}

#[test]
fn condas_libraries_are_on_a_workers_path() {
    let room = Room::new();
    room.write("Vie.py", in_main("import os; assert os.environ['PATH'].endswith('conda/Library/bin')"));
    let site = environment(&room, "conda", &[]);
    room.write("conda/Library/bin/ffi.dll", "");
    room.write(&format!("{site}/conda.pth"), "import sys; sys.base_prefix = sys.prefix");
    run(&room, "check", &["conda/bin"]).status(0);
}

/// The portable folder, in `stick`. Python reads a `._pth` file on Linux from 3.11.
fn portable(room: &Room) -> impl Fn(&str, &[&str]) -> Ran {
    link(room, "stick/python/python3", interpreter());
    link(room, "stick/python/library", printed("os.path.dirname(os.__file__)"));
    for package in ["numpy", "numpy.libs"] {
        link(room, &format!("stick/python/site-packages/{package}"), PYTHON.1.join(package));
    }
    room.write("stick/python/python3._pth", "library\nlibrary/lib-dynload\nsite-packages\n");
    install(room, env!("CARGO_BIN_EXE_bareme"), "stick/bareme");
    move |line, folders| {
        let mut command = on_machine(room, Command::new(room.path("stick/bareme")), folders);
        Ran::of(command.args(line.split(' ')).env("BAREME_NO_FORK", "1"))
    }
}

#[test]
fn the_portable_folder_marks_with_its_own_python() {
    let room = Room::new();
    let run = portable(&room);
    environment(&room, "machine", &["numpy", "numpy.libs"]);
    let flags = "import sys; assert sys.flags.isolated and not sys.flags.hash_randomization";
    room.write("Vie.py", in_main(&format!("{NEEDS_LIBRARY}\n{flags}\nimport numpy; numpy.linalg.det(numpy.eye(2))")));
    run("check", &["machine/bin"]).status(0);
    run("doctor", &[]).status(0).says("stick/python/python3").says("stick/python/site-packages/numpy");
}

#[test]
fn without_fork_numpy_is_loaded_only_for_those_who_use_it() {
    let plain = in_main("import sys; assert 'num' + 'py' not in sys.modules");
    let room = Room::with_class(&[("plain", plain), ("star", in_main("from numpy import *\nzeros(2)"))]);
    let marks = Ran::of(room.command("grade class --format json").env("BAREME_NO_FORK", "1")).status(0).marks();
    assert_eq!(totals(&marks), [("plain", 20.0), ("star", 20.0)]);
}

#[test]
fn a_pupils_own_module_may_be_alone_to_import_numpy() {
    let room = Room::with_class(&[("Ali", in_main("import outils\noutils.table()")), ("Rim", RIGHT.to_owned())]);
    room.write("class/Ali/outils.py", "from numpy import *\ndef table():\n    return zeros(2)\n");
    for no_fork in ["0", "1"] {
        let marks = Ran::of(room.command("grade class --format json").env("BAREME_NO_FORK", no_fork)).marks();
        assert_eq!(totals(&marks), [("Ali", 20.0), ("Rim", 20.0)]);
    }
}
