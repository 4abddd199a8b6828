//! Two programs in one exam, a pupil's own modules, and the files that a subject supplies.

use crate::support::{Room, assert_flagged, points, total};

const HEAD: &str =
    "format = 1\ntitle = 'A'\nfile = 'Double.py'\npoints = 20\nvalues.n = { min = 1, max = 99, controlled = false }\n";
const DOUBLE: &str = "def Double(n):\n    return 2 * n\n";
const CARRE: &str = "def Carre(n):\n    return n * n\nprint(Carre(int(input())))\n";

fn room(questions: &str, files: &[(&str, &str)]) -> Room {
    let room = Room::new();
    room.write("exam/exam.toml", format!("{HEAD}question = [{questions}]"));
    files.iter().for_each(|(path, text)| room.write(path, text));
    room
}

#[test]
fn each_of_two_programs_is_marked_on_its_own_questions() {
    let questions = "{ id = 'Q1', points = 8, function = 'Double(n)' },
        { id = 'Q2', points = 1, kind = 'file', file = 'Carre.py' },
        { id = 'Q3', points = 5, function = 'Carre(n)', file = 'Carre.py' },
        { id = 'Q4', points = 6, kind = 'program', reads = ['n'], file = 'Carre.py' }";
    let slip = CARRE.replace("(n):", "(n)");
    let room = room(
        questions,
        &[
            ("exam/reference/Double.py", DOUBLE),
            ("exam/reference/Carre.py", CARRE),
            ("class/101/Double.py", DOUBLE),
            ("class/101/carre.py", CARRE),
            ("class/102/Double.py", DOUBLE),
            ("class/103/Carre.py", CARRE),
            ("class/104/ex1.py", DOUBLE),
            ("class/104/ex2.py", CARRE),
            ("class/105/Double.py", DOUBLE),
            ("class/105/Carre.py", &slip),
        ],
    );
    let marks = room.grade("class --exam exam --out out");
    assert_eq!(["101", "102", "103", "104", "105"].map(|id| total(&marks[id])), [20.0, 8.0, 12.0, 19.0, 19.5]);
    assert!(marks["101"]["review"][0].is_null());
    assert_flagged(&marks["102"], "The program Carre.py was not handed in");
    assert_flagged(&marks["105"], "Carre.py: Syntax error on line 1");
    let sheet = String::from_utf8(room.files("out/report/pupils").pop_first().unwrap().1).unwrap();
    assert!(sheet.contains("<bdi>Double.py</bdi>") && sheet.contains("<bdi>carre.py</bdi>"));

    room.run("verify --audit --exam exam").status(0);
    room.run("export copy --exam exam").status(0);
    room.run("check class/101 --exam copy --explain").status(0).says("Q3 Carre(n)");
    room.run("check class/103 --exam exam --case q3-random-1").status(0);
}

#[test]
fn supplied_files_earn_nothing_by_themselves() {
    let questions =
        "{ id = 'Q1', points = 8, function = 'Double(n)' }, { id = 'Q2', points = 8, function = 'Carre(n)' },
        { id = 'Q3', points = 4, kind = 'file' }";
    let supplied = "def Double(n):\n    pass\ndef Carre(n):\n    pass\n";
    let (half, right) = (supplied.replacen("pass", "return 2 * n", 1), format!("{DOUBLE}{CARRE}"));
    let room = room(
        questions,
        &[
            ("exam/reference/Double.py", &right),
            ("exam/supplied/Double.py", supplied),
            ("class/101/Double.py", supplied),
            ("class/102/Double.py", &half),
            ("class/103/Double.py", &right),
        ],
    );
    let marks = room.grade("class --exam exam");
    assert_eq!(["101", "102", "103"].map(|id| points(&marks[id])), [[0.0; 3], [8.0, 0.0, 4.0], [8.0, 8.0, 4.0]]);
    room.run("verify --exam exam").status(0).says("The supplied files earn all of Q3");
    room.run("export copy --exam exam").status(0);
    room.run("check class/101 --exam copy").says("Total: 0 / 20").says("supplied with the subject");
}

#[test]
fn a_module_of_the_solution_is_not_lent_to_a_pupil_who_has_to_write_it() {
    let (main, with_numpy) = ("from outils import *\n", "import numpy\ndef Double(n):\n    return numpy.sum([n, n])\n");
    let room = room(
        "{ id = 'Q1', points = 20, function = 'Double(n)' }",
        &[
            ("exam/reference/Double.py", main),
            ("exam/reference/outils.py", DOUBLE),
            ("class/101/Double.py", main),
            ("class/102/Double.py", main),
            ("class/102/outils.py", with_numpy),
        ],
    );
    let marks = room.grade("class --exam exam");
    assert_eq!([total(&marks["101"]), total(&marks["102"])], [0.0, 20.0]);
}
