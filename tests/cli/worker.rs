//! The worker and the written cases, against plain Python.

mod ordinary_python;

use std::process::Command;

use crate::support::{PYTHON, RIGHT, Ran, Room, changed, project, replaced};

fn plain_python(room: &Room, program: &str, case: &str) -> Ran {
    let typed = std::fs::File::open(room.path(&format!("cases/{case}.in"))).unwrap();
    let mut python = Command::new(&PYTHON.0);
    python.env("PYTHONPATH", &PYTHON.1).env("PYTHONUTF8", "1").current_dir(room.path(""));
    let mut ran = Ran::of(python.arg(program).stdin(typed));
    ran.out = ran.out.replace("\r\n", "\n");
    ran
}

#[test]
fn written_cases_work_with_plain_python_and_diff() {
    let room = Room::new();
    room.run("cases --write cases").status(0);
    let files = room.files("cases");
    let names: Vec<_> = files.keys().filter_map(|it| it.file_name()?.to_str()?.strip_suffix(".in")).collect();
    let listed = room.run("cases").status(0).out;
    assert!(names.len() >= 40 && listed.lines().count() - names.len() >= 60);
    for name in names {
        let printed = plain_python(&room, &project("cases/reference/Vie.py"), name).status(0).out;
        assert_eq!(printed, room.read(&format!("cases/{name}.out")), "{name}");
    }
}

#[test]
fn the_worker_prints_what_plain_python_prints() {
    let room = Room::new();
    room.run("cases --write cases").status(0);
    let sample = |id: &str| std::fs::read_to_string(project(&format!("submissions/{id}/Vie.py"))).unwrap();
    let odd = "import sys\nprint(__name__, 1 / 3, [k], sep='|', end='é\\n')\nsys.stdout.write('a')\nprint('b', file=sys.stderr)";
    let programs = [
        RIGHT.to_owned(),
        format!("{RIGHT}{odd}"),
        changed("    G, N = N, G", "    print(N)\n    G[l] = 0"),
        changed("g = Saisir", "print('fin')\nraise SystemExit\ng = Saisir"),
        sample("104201"),
        sample("104211"),
    ];
    let typed = regex_lite::Regex::new("‹.*›\n").unwrap();
    for source in programs {
        for case in ["subject-example", "refuses-everywhere", "refuses-letters", "random-10x10"] {
            let shown = room.check(&source, &format!("--case {case}")).out;
            let screen = shown.split_once("On the screen:\n").unwrap().1.rsplit_once("\nThis case").unwrap().0;
            let screen: String = screen.lines().map(|line| format!("{}\n", line.get(2..).unwrap_or(""))).collect();
            let plain = plain_python(&room, "Vie.py", case).out;
            let plain = plain.lines().map(str::trim_end).collect::<Vec<_>>().join("\n");
            assert_eq!(typed.replace_all(&screen, "").trim_end(), plain.trim_end(), "{case}:\n{source}");
        }
    }
}

#[test]
fn chance_falls_the_same_way_on_every_run() {
    let source = "import numpy, random\nprint('drew', random.random(), numpy.random.random())";
    let drawn = || Room::new().check(source, "--case subject-example").says("drew 0.").out;
    assert_eq!(drawn(), drawn());
}

#[test]
fn a_screen_that_one_case_silences_works_in_the_next() {
    let source = format!("{RIGHT}import sys\nsys.stdout.write = len\n");
    Room::new().check(&source, "").status(0).says("20 / 20");
}

#[test]
fn what_the_main_program_reads_or_prints_is_not_charged_to_a_function() {
    let declared = "def Titre():\n    print('Jeu de la vie')\n    return '.#'\nSIGNES = Titre()\ndef Afficher";
    let source = replaced(&changed("def Afficher", declared), "\".#\"[", "SIGNES[");
    Room::new().check(&source, "").status(0).says("20 / 20");
}
