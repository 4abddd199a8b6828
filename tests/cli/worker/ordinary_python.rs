//! Ordinary Python behaves in a worker as it does outside, and what Python refuses is refused.

use std::process::Command;

use crate::support::{Marks, PYTHON, RIGHT, Ran, Room, changed, points, project, replaced, total, totals};

const SUM: &str = "def Somme(n):\n    return sum(range(n + 1))\nprint(Somme(int(input())))\n";

fn grade(exam: &str, file: &str, class: &[(impl AsRef<str>, impl AsRef<[u8]>)]) -> Marks {
    let room = Room::new();
    for (id, source) in class {
        room.write(&format!("class/{}/{file}", id.as_ref()), source);
    }
    room.grade(&format!("class --jobs 1 --exam @/{exam}"))
}

#[track_caller]
fn assert_full_marks(marks: &Marks) {
    let short: Vec<_> = totals(marks).into_iter().filter(|(_, total)| *total != 20.0).collect();
    assert!(!marks.is_empty() && short.is_empty(), "{short:?}");
}

#[test]
fn a_program_that_is_right_outside_gets_full_marks() {
    let mut class = Vec::new();
    for entry in std::fs::read_dir(project("tests/programs/ordinary")).unwrap() {
        let path = entry.unwrap().path();
        let source = std::fs::read_to_string(&path).unwrap();
        let room = Room::new();
        room.write("Somme.py", &source);
        room.write("typed", "4\n");
        let mut python = Command::new(&PYTHON.0);
        python
            .env("PYTHONPATH", &PYTHON.1)
            .arg("Somme.py")
            .current_dir(room.path(""))
            .stdin(std::fs::File::open(room.path("typed")).unwrap());
        assert_eq!(Ran::of(&mut python).status(0).out.trim(), "10", "{source}");
        class.push((path.file_stem().unwrap().to_str().unwrap().to_owned(), source));
    }
    assert_full_marks(&grade("tests/exams/ordinary", "Somme.py", &class));
}

#[test]
fn files_are_named_as_on_the_pupils_machine() {
    let right = std::fs::read_to_string(project("examples/results/reference/Concours.py")).unwrap();
    let opening = "open(\"admis.txt\", \"w\")";
    let before = |code: &str| format!("import os\n{code}\n{right}");
    let renamed = replaced(&right, opening, r"open('C:\\Bac2026\\tmp.txt', 'w')");
    let class = [
        ("chdir", before("os.makedirs('C:/Bac2026/1', exist_ok=True)\nos.chdir('C:/Bac2026/1')")),
        ("exists", before(r"assert os.path.isfile('D:\\bac\\NOTES.txt')")),
        ("trace", before("open('/Bac2026/trace.txt', 'w').close()")),
        ("top-level", format!("sortie = {opening}\n{}", replaced(&right, opening, "sortie"))),
        (
            "renamed",
            format!(
                "import os\n{}",
                replaced(
                    &renamed,
                    "    return admis",
                    "    os.rename('C:/Bac2026/tmp.txt', 'admis.txt')\n    return admis"
                )
            ),
        ),
    ];
    assert_full_marks(&grade("examples/results", "Concours.py", &class));
}

#[test]
fn a_long_program_is_not_a_syntax_error() {
    let branches: String = (1..1500).map(|n| format!("    elif n == {n}: pass\n")).collect();
    let functions: String = (0..7900).map(|n| format!("def f{n}(x): return x\n")).collect();
    let class =
        [("elif", format!("def Autre(n):\n    if n == 0: pass\n{branches}{SUM}")), ("functions", functions + SUM)];
    assert_full_marks(&grade("tests/exams/ordinary", "Somme.py", &class));
}

#[test]
fn a_file_that_python_refuses_never_gets_full_marks() {
    let class = [
        ("star", replaced(SUM, "    return", "    from numpy import *\n    return")),
        ("future", format!("{SUM}from __future__ import annotations\n")),
        ("split-if", format!("if 1:\n    pass\ndef f():\n    pass\n\nelse:\n    pass\n{SUM}")),
    ];
    for (id, mark) in grade("tests/exams/ordinary", "Somme.py", &class) {
        assert!(total(&mark) < 20.0 && mark["review"].to_string().contains("yntax"), "{id}: {mark:#}");
    }
}

#[test]
fn code_kept_in_a_string_does_not_run_when_the_file_has_a_slip() {
    let slip = changed("def Afficher(G, l, c):", "def Afficher(G, l, c)");
    let with_string = format!("{slip}\n\"\"\"\ndef Voisins(G, l, c, i, j):\n    return 0\n\"\"\"\n");
    let marks = Room::with_class(&[("plain", slip), ("string", with_string)]).grade("class");
    assert_eq!(points(&marks["string"]), points(&marks["plain"]));
    assert_eq!(points(&marks["string"])[2], 5.0);
}

#[test]
fn no_source_of_chance_varies_between_runs() {
    let draws = "import numpy, os, random, secrets, time, uuid
random.seed()
first = random.random()
random.seed(time.time())
numpy.random.seed()
print('drew', first, random.random(), random.Random().random(), random.SystemRandom().random(), os.urandom(4))
print(secrets.token_hex(4), uuid.uuid4(), numpy.random.random(), numpy.random.default_rng().random())
random.seed()
print('moves on', first != random.random())";
    let drawn = || Room::new().check(&format!("{draws}\n{RIGHT}"), "--case subject-example").says("moves on True").out;
    assert_eq!(drawn(), drawn());
}

#[test]
fn a_function_that_hangs_leaves_a_slow_one_its_time() {
    let wait = "import time\nstart = time.process_time()\nany(time.process_time() - start > 0.6 for _ in iter(int, 1))";
    let source = format!("def Somme(n):\n    sum(range(10**11))\n{wait}\nprint(sum(range(int(input()) + 1)))\n");
    let marks = grade("tests/exams/ordinary", "Somme.py", &[("slow", source)]);
    assert_eq!(points(&marks["slow"])[1], 10.0, "{:#}", marks["slow"]);
}
