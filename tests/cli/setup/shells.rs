//! How Windows' shells and Explorer start bareme, and how it ends.

use crate::support::{RIGHT, Ran, Room, zip};

#[cfg(unix)]
#[track_caller]
fn wait_until(is_done: impl Fn() -> bool) {
    let start = std::time::Instant::now();
    while !is_done() {
        assert!(start.elapsed().as_secs() < 120, "it never happened");
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
}

#[test]
fn a_wildcard_that_the_shell_left_is_expanded() {
    let room = Room::new();
    room.write("groupe [1].ZIP", zip(&[("Ali/Vie.py", RIGHT), ("Nour/Vie.py", RIGHT)]));
    room.write("groupe [2].zip", zip(&[("Rim/Vie.py", RIGHT), ("Sami/Vie.py", RIGHT)]));
    room.run("grade *[?].zip --list").status(0).says("Ali").says("Sami");
    room.run("grade *.rar").refuses("*.rar");
}

/// With nothing on PATH, no browser opens.
#[test]
#[cfg(target_os = "linux")]
fn a_dropped_zip_opens_the_desk_on_it() {
    let room = Room::new();
    room.write("4ème Info.zip", zip(&[("Aïcha/Vie.py", RIGHT), ("Béchir/Vie.py", RIGHT)]));
    let mut command = room.command("");
    command.arg(room.path("4ème Info.zip")).env("BAREME_PYTHON", &crate::support::PYTHON.0);
    command.env("PATH", room.path("nothing")).env("HOME", room.path("")).env_remove("XDG_CONFIG_HOME");
    let desk = crate::desk::Desk::started_by(command);
    wait_until(|| desk.get("").contains("Béchir"));
}

#[test]
fn two_dropped_zips_are_refused() {
    let room = Room::new();
    let paths = ["a.zip", "b.zip"].map(|name| room.path(name));
    paths.iter().for_each(|path| std::fs::write(path, zip(&[("Ali/Vie.py", RIGHT)])).unwrap());
    Ran::of(room.command("").args(paths)).refuses("Put several files in a folder first");
}

/// Without fork, no server is left to clear up once bareme is gone.
#[test]
#[cfg(unix)]
fn ctrl_c_leaves_no_scratch_folder() {
    let room = Room::new();
    room.write("Vie.py", crate::support::in_voisins("open('started', 'w').close(); sum(range(10**9))"));
    std::fs::create_dir(room.path("temporary")).unwrap();
    let mut command = room.command("check");
    command.env("TMPDIR", room.path("temporary")).env("BAREME_NO_FORK", "1");
    let mut check = command.stdout(std::process::Stdio::null()).spawn().unwrap();
    let entries = || walkdir::WalkDir::new(room.path("temporary")).min_depth(1).into_iter().flatten();
    wait_until(|| entries().any(|it| it.file_name() == "started"));
    let signal = format!("kill -INT {}", check.id());
    Ran::of(std::process::Command::new("sh").args(["-c", &signal])).status(0);
    assert_eq!((check.wait().unwrap().code(), entries().count()), (Some(130), 0));
}

#[test]
fn gradescope_gets_a_result_for_a_misnamed_file() {
    let room = Room::new();
    room.write("submission/mon programme.py", RIGHT);
    assert_eq!(room.run("grade submission --format gradescope").status(0).json()["score"], 19.0);
}
