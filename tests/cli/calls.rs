//! Calls that a question requires, and the list of the functions allowed.

use crate::support::{Room, points, replaced};

const EXAM: &str = r#"format = 1
title = "Chiffres"
file = "Chiffres.py"
points = 20
values.n = { min = 0, max = 9999 }
allow = { list = "tunisia-2024" }

[[question]]
id = "Q1"
points = 8.5
function = "Somme(n)"
calls = ["Somme"]

[[question]]
id = "Q2"
points = 8.5
function = "Reste(n)"
calls = ["Somme"]

[[question]]
id = "Q3"
points = 3
kind = "file"
criterion = [{ id = "allowed", points = 3, view = "allowed" }]
"#;
const RECURSIVE: &str = "return n if n < 10 else n % 10 + Somme(n // 10)";
const RIGHT: &str =
    "def Somme(n):\n    return n if n < 10 else n % 10 + Somme(n // 10)\ndef Reste(n):\n    return Somme(n) % 9\n";

#[test]
fn right_results_without_the_calls_or_with_other_functions_cost_their_criterion() {
    let helper = "return aide(n, 0)\ndef aide(n, s):\n    return aide(n // 10, s + n % 10) if n else s";
    let pupils = [
        ("right", RIGHT.replace("Somme", "somme"), [8.5, 8.5, 3.0]),
        ("helper", replaced(RIGHT, RECURSIVE, helper), [8.5, 8.5, 3.0]),
        ("library", replaced(RIGHT, RECURSIVE, "return sum(map(int, str(n)))"), [6.5, 8.5, 0.0]),
        ("inline", replaced(RIGHT, "Somme(n) % 9", "n % 9"), [8.5, 6.5, 3.0]),
        ("unreached", replaced(RIGHT, "Somme(n) % 9", "n % 9\n    Somme(n)"), [8.5, 6.5, 3.0]),
        ("stub", replaced(RIGHT, RECURSIVE, "return Somme(n)"), [0.5, 8.5, 3.0]),
    ];
    let room = Room::new();
    room.write("exam/exam.toml", EXAM);
    room.write("exam/reference/Chiffres.py", RIGHT);
    pupils.iter().for_each(|(id, source, _)| room.write(&format!("class/{id}/Chiffres.py"), source));
    let marks = room.grade("class --exam exam");
    pupils.iter().for_each(|(id, _, wanted)| assert_eq!(points(&marks[*id]), wanted, "{id}"));
    let sheet = room.run("check class/library --exam exam").says("asks for Somme to be recursive");
    sheet.says("Line 2: this exam forbids map, which is not among the functions allowed");

    room.edit("exam/exam.toml", "tunisia-2024", "tunisie");
    room.run("verify --exam exam").refuses("tunisia-2024");
}
