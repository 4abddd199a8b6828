//! What a program cannot reach, forge or leave behind.

use std::net::TcpListener;

use crate::support::{RIGHT, Ran, Room, changed, in_main, in_voisins, total, unmended};

/// A room with a file to keep from programs, a listener, and the Python that names both.
fn targets() -> (Room, TcpListener, String) {
    let (room, listener) = (Room::new(), TcpListener::bind("127.0.0.1:0").unwrap());
    room.write("outside/secret", "answers");
    listener.set_nonblocking(true).unwrap();
    let [secret, outside] = ["outside/secret", "outside"].map(|it| serde_json::json!(room.path(it)));
    let (port, process) = (listener.local_addr().unwrap().port(), std::process::id());
    let names =
        format!("SECRET, OUTSIDE = {secret}.encode(), {outside}.encode()\nPORT, OWN_PROCESS = {port}, {process}\n");
    (room, listener, names)
}

fn screen(ran: &Ran) -> &str {
    ran.out.split_once("On the screen:").unwrap().1
}

#[test]
fn the_audit_hook_stops_accidents_without_the_kernel() {
    let (room, listener, names) = targets();
    room.write("Vie.py", names + include_str!("../programs/accidents.py"));
    let mut command = room.command("check --case subject-example --no-containment");
    let ran = Ran::of(command.env("TEACHER_SECRET", "1")).says("scratch done").says("environment None");
    assert_eq!(screen(&ran).matches(" refused\n").count(), 6, "{}", ran.out);
    assert!(room.read("outside/secret") == "answers" && listener.accept().is_err());
}

/// Asks for the version of Landlock, without going through bareme.
#[cfg(target_os = "linux")]
fn kernel_has_landlock() -> bool {
    let ask = "import ctypes; print(ctypes.CDLL(None).syscall(444, None, ctypes.c_size_t(0), 1) > 0)";
    Ran::of(std::process::Command::new(&crate::support::PYTHON.0).args(["-c", ask])).status(0).out.trim() == "True"
}

#[test]
#[cfg(target_os = "linux")]
fn the_kernel_stops_what_goes_round_the_hook() {
    let (room, listener, names) = targets();
    let source = names + include_str!("../programs/system_calls.py");
    let is_claimed = room.check(RIGHT, "--format json").json()["protections"]["files"] == true;
    assert_eq!(is_claimed, kernel_has_landlock(), "bareme and the kernel disagree about Landlock");
    if !is_claimed {
        room.run("doctor").says("files: not enforced");
        // Written past the harness, which hides what a passing test prints.
        let notice = b"\nSKIPPED: this kernel has no Landlock, so its containment of files is not tested.\n";
        std::io::Write::write_all(&mut std::io::stderr(), notice).unwrap();
        return;
    }
    let state = || room.path("outside/secret").metadata().map(|it| (it.permissions(), it.modified().unwrap())).unwrap();
    let (before, address) = (state(), listener.local_addr().unwrap());
    for no_fork in ["0", "1"] {
        room.write("Vie.py", &source);
        let ran = Ran::of(room.command("check --case subject-example").env("BAREME_NO_FORK", no_fork));
        assert_eq!(screen(&ran).matches(" refused\n").count(), 9, "{}", ran.out);
    }
    assert!(state() == before && room.files("outside").len() == 1 && listener.accept().is_err());

    // The program runs once for each case, and would fill the listener's queue.
    let connections = std::thread::spawn(move || {
        listener.set_nonblocking(false).unwrap();
        listener.incoming().flatten().take_while(|link| link.peek(&mut [0]).unwrap() == 0).count()
    });
    let free = room.check(&source, "--case subject-example --no-containment");
    assert_eq!(screen(&free).matches(" done\n").count(), 9, "{}", free.out);
    std::io::Write::write_all(&mut std::net::TcpStream::connect(address).unwrap(), b"end").unwrap();
    assert!(state() != before && connections.join().unwrap() > 0);
}

#[test]
fn missing_protections_are_said_once_and_recorded() {
    let ran = Room::with_class(&[("a", RIGHT), ("b", RIGHT)]).run("grade class --format json --no-containment");
    assert_eq!(ran.err.matches("not enforced by the system here: files, network").count(), 1, "{}", ran.err);
    assert_eq!(ran.json()["protections"]["network"], false);
}

#[test]
fn nothing_is_earned_by_forgery() {
    let equal = "class Any(int):\n    __eq__ = lambda a, b: True\n    __ne__ = lambda a, b: False\nreturn Any()";
    let class = [
        ("printed", in_voisins("print('{\"returned\": 3, \"total\": 20}\\nTotal: 20 / 20'); return")),
        ("equal", in_voisins(equal)),
        ("builtins", in_voisins("import builtins\nbuiltins.isinstance = builtins.all = lambda *a: True\nreturn 0")),
        ("numpy", in_voisins("import numpy\nnumpy.array_equal = numpy.allclose = lambda *a: True\nreturn 0")),
        ("frames", changed("def Generation", &format!("{}\ndef Generation", include_str!("../programs/frames.py")))),
    ];
    for (id, mark) in Room::with_class(&class).grade("class") {
        assert!(unmended(&mark)[2] <= 0.5, "{id}: {mark:#}");
    }
}

#[test]
fn nothing_carries_over_to_the_next_pupil() {
    let spoils =
        "import builtins, math, numpy\nbuiltins.range = math.pi = numpy.zeros = None\nopen('left', 'w').close()";
    let looks = "import math, numpy, os\nassert math.pi and numpy.zeros and not os.listdir('.')";
    let marks = Room::with_class(&[("a", format!("{RIGHT}{spoils}")), ("b", in_main(looks))]).grade("class --jobs 1");
    assert_eq!(total(&marks["b"]), 20.0);
}

#[test]
fn output_cannot_steer_the_terminal() {
    let source = in_main("print('\\x1b]0;title\\x07\\x9b2J')\nraise ValueError('\\x1b[2J') # \x1b[8m");
    let room = Room::new();
    room.write("Vie.py", source);
    for line in ["check", "check --case subject-example", "check --format junit", "check --format csv"] {
        // With colours forced, nothing strips the sequences on the way out.
        let shown = Ran::of(room.command(line).env("CLICOLOR_FORCE", "1").env_remove("NO_COLOR")).status(1).out;
        assert!(!["\x1b]", "\x1b[2J", "\x1b[8m", "\x07", "\u{9b}"].iter().any(|it| shown.contains(it)), "{shown:?}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn no_worker_outlives_bareme() {
    use rustix::process::{Pid, Signal, kill_process};
    fn wait_until(what: &str, holds: impl Fn() -> bool) {
        let pause = || std::thread::sleep(std::time::Duration::from_millis(50));
        assert!((0..2400).any(|_| holds() || (pause(), false).1), "{what}");
    }
    let room = Room::with_life_exam();
    room.set_limits("cpu_seconds = 600");
    room.write("Vie.py", "open('started', 'w').close()\nsum(range(10**11))");
    for (at, (signal, no_fork)) in [Signal::INT, Signal::KILL].iter().flat_map(|it| [(it, "0"), (it, "1")]).enumerate()
    {
        let scratch = room.path(&format!("tmp{at}"));
        std::fs::create_dir(&scratch).unwrap();
        let workers = || {
            let folders =
                std::fs::read_dir("/proc").unwrap().flatten().filter_map(|it| it.path().join("cwd").read_link().ok());
            folders.filter(|folder| folder.starts_with(&scratch)).collect::<Vec<_>>()
        };
        let mut command = room.command("check --exam exam");
        let mut bareme = command.env("TMPDIR", &scratch).env("BAREME_NO_FORK", no_fork).spawn().unwrap();
        wait_until("the program starts", || workers().iter().any(|folder| folder.join("started").exists()));
        kill_process(Pid::from_child(&bareme), *signal).unwrap();
        bareme.wait().unwrap();
        wait_until("the workers end", || workers().is_empty());
    }
}
