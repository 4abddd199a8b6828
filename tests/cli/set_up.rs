//! The statements that prepare a function, on a subject where no question runs the main program.

use serde_json::json;

use crate::other_subjects::{one_function, subject};
use crate::support::{Room, points, total};

const SQUARE: &str = "def F(n):\n    return n * n\n";
const LOOK_UP: &str = "def F(n):\n    return T[n]\n";
/// It fills the table's end first, and needs more steps than the exam allows.
const LONG_SET_UP: &str = "T = [0] * 2000\nfor i in range(1999, -1, -1):\n    T[i] = i * i\n";

fn squares(class: &[(&str, &str)]) -> Room {
    let keys = format!("limits.steps = 1000\n{}random = 8\n", one_function("n = { min = 2, max = 9 }", "F(n)"));
    subject(4, &keys, SQUARE, &class.iter().map(|(id, source)| (*id, SQUARE, *source)).collect::<Vec<_>>())
}

#[test]
fn a_table_is_filled_however_the_program_fills_it() {
    let fill = "T = []\ndef fill():\n    T.extend(i * i for i in range(10))\n";
    let class = [
        ("procedure", format!("{LOOK_UP}{fill}fill()\n")),
        ("after-an-input", format!("{LOOK_UP}{fill}n = int(input())\nfill()\nprint(F(n))\n")),
        ("inside-main", format!("{LOOK_UP}{fill}def main():\n    fill()\n    print(F(3))\nmain()\n")),
        ("alias", format!("{LOOK_UP}T = []\nU = T\nU.extend(i * i for i in range(10))\nprint(F(3))\n")),
    ];
    let marks = squares(&class.each_ref().map(|(id, source)| (*id, source.as_str()))).grade("class --exam exam");
    for (id, _) in class {
        assert_eq!(total(&marks[id]), 4.0, "{:#}", marks[id]);
    }
}

#[test]
fn a_trial_that_spoils_the_data_is_no_set_up() {
    let source =
        format!("T = [i * i for i in range(10)]\n{LOOK_UP}def turn():\n    T.reverse()\nturn()\nprint(F(3))\n");
    assert_eq!(total(&squares(&[("trial", &source)]).grade("class --exam exam")["trial"]), 4.0);
}

#[test]
fn the_reference_is_prepared_by_its_procedures_and_not_by_its_samples() {
    let caller = "[[question]]\nid = 'Q2'\npoints = 4\nfunction = 'G(n)'\n";
    let keys = one_function("n = { min = 2, max = 9 }", "F(n)") + caller;
    let fill = "T = []\ndef fill():\n    T.extend(i * i for i in range(10))\nfill()\n";
    let reference = format!("{fill}{LOOK_UP}def G(n):\n    T[n] += 1\n    return F(n)\nprint(G(2), G(9))\n");
    let (right, wrong) =
        [SQUARE, "def F(n):\n    return n\n"].map(|it| format!("{it}def G(n):\n    return F(n) + 1\n")).into();
    let room = subject(8, &keys, &reference, &[("right", &reference, &right), ("wrong", &reference, &wrong)]);
    let marks = room.grade("class --exam exam");
    assert_eq!([total(&marks["right"]), points(&marks["wrong"])[1]], [8.0, 4.0]);
}

#[test]
fn a_set_up_that_is_cut_short_is_what_the_sheet_shows() {
    let room = squares(&[("long", &format!("{LONG_SET_UP}{LOOK_UP}"))]);
    assert_eq!(room.grade("class --exam exam")["long"]["reasons"], json!(["slow"]));
    room.run("check class/long --exam exam").status(1).says("Line 2: The program has not finished after 1000 steps");
}

#[test]
fn no_expected_result_comes_from_a_set_up_that_was_cut_short() {
    let room = squares(&[]);
    room.write("exam/reference/S.py", format!("{LONG_SET_UP}{LOOK_UP}"));
    room.run("cases --exam exam").refuses("limit: 1000 steps");
}

#[test]
fn a_loop_that_hangs_elsewhere_leaves_a_set_up_its_steps() {
    let second = "[[question]]\nid = 'Q2'\npoints = 4\nfunction = 'F(n)'\n";
    let keys = format!("limits.steps = 5000\n{}{second}", one_function("n = { min = 2, max = 9 }", "G(n)"));
    let right = format!("def G(n):\n    return n\n{SQUARE}");
    let hanging = format!("def G(n):\n    while True: pass\n{LONG_SET_UP}{LOOK_UP}");
    let marks = subject(8, &keys, &right, &[("hangs", &right, &hanging)]).grade("class --exam exam");
    assert_eq!(marks["hangs"]["questions"][1]["points"], 4);
}
