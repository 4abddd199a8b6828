//! Functions that draw at random, and what follows from their draws.

use crate::support::{Room, assert_flagged, points, replaced, total};

const EXAM: &str = r#"format = 1
title = "Tirage"
file = "Tirage.py"
points = 20
slips.mend = false

[values]
n = { min = 2, max = 5, controlled = false }
T = { type = "vector", size = ["n"], items = { min = 1, max = 6 } }
x = { min = 2, max = 10, condition = "x % 2 == 0" }
f = { file = "des.txt", as_long_as = "n", min = 1, max = 6 }

[[question]]
id = "Q1"
points = 8.5
function = "Remplir(T, n)"
fills = ["T"]
draws = ["T"]

[[question]]
id = "Q2"
points = 4
function = "Pair()"
draws = ["x"]

[[question]]
id = "Q3"
points = 2.5
function = "Noter(f, n)"
opens = { f = "w" }
draws = ["f"]

[[question]]
id = "Q4"
points = 5
kind = "program"
reads = ["n"]
"#;

const RIGHT: &str = r#"from random import *
def Remplir(T, n):
    for i in range(n):
        T[i] = randint(1, 6)
def Pair():
    return 2 * randint(1, 5)
def Noter(f, n):
    for i in range(n):
        print(randint(1, 6), file=f)
n = int(input())
T = [0] * n
Remplir(T, n)
print("Somme :", sum(T))
"#;

fn room(pupils: &[(&str, String)]) -> Room {
    let room = Room::new();
    room.write("exam/exam.toml", EXAM);
    room.write("exam/reference/Tirage.py", RIGHT);
    pupils.iter().for_each(|(id, source)| room.write(&format!("class/{id}/Tirage.py"), source));
    room
}

#[test]
fn draws_are_judged_by_their_conditions_and_later_results_on_what_was_drawn() {
    let room = room(&[
        (
            "other",
            RIGHT.replace("randint(1, 6)", "7 - randint(1, 6)").replace("2 * randint(1, 5)", "choice([10, 2, 4])"),
        ),
        ("short", replaced(RIGHT, "randint(1, 6)", "randrange(1, 6)")),
        ("wide", replaced(RIGHT, "randint(1, 6)", "randint(0, 6)")),
        ("fixed", replaced(RIGHT, "randint(1, 6)", "i + 1")),
        ("odd", replaced(RIGHT, "2 * randint(1, 5)", "randint(2, 10)")),
        ("file", replaced(RIGHT, "print(randint(1, 6)", "print(randint(1, 9)")),
        ("sum", replaced(RIGHT, "sum(T)", "sum(T[1:])")),
    ]);
    let marks = room.grade("class --exam exam");
    let of = |id: &str| points(&marks[id]);
    assert_eq!(total(&marks["other"]), 20.0);
    assert_eq!((of("short"), of("fixed")), (vec![6.5, 4.0, 2.5, 5.0], vec![0.5, 4.0, 2.5, 5.0]));
    assert!(matches!(of("wide")[..], [..8.5, 4.0, 2.5, 5.0]) && matches!(of("odd")[..], [8.5, ..4.0, 2.5, 5.0]));
    assert!(matches!(of("file")[..], [8.5, 4.0, ..2.5, 5.0]) && matches!(of("sum")[..], [8.5, 4.0, 2.5, 0.0]));
    room.run("check class/short --exam exam").says("6 is never drawn");
}

#[test]
fn an_exam_that_depends_on_the_reference_s_draws_is_pointed_out() {
    let room = room(&[
        ("scaled", RIGHT.replace("randint(1, 6)", "seed() or int(random() * 6) + 1")),
        ("other", replaced(RIGHT, "randint(1, 6)", "7 - randint(1, 6)")),
    ]);
    assert!(!room.run("verify --exam exam").status(0).out.contains("own random values"));
    room.edit("exam/exam.toml", "draws = [\"T\"]", "");
    room.run("verify --exam exam").status(0).says("Q1 expects the reference’s own random values");
    let marks = room.grade("class --exam exam");
    assert_eq!(total(&marks["scaled"]), 20.0);
    assert_flagged(&marks["other"], "may only draw others");

    room.edit("exam/exam.toml", "draws = [\"f\"]", "draws = [\"n\"]");
    room.run("verify --exam exam").refuses("n is none of these");
}
