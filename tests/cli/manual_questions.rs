//! Questions that the teacher marks by hand.

use calamine::{Data, Reader, Xlsx};
use serde_json::json;

use crate::support::{Room, total};

const EXAM: &str = r#"format = 1
title = "Double"
file = "Double.py"
points = 20
values.n = { min = 1, max = 99 }
question = [{ id = "Q1", points = 18, function = "Double(n)" }, { id = "Q2", points = 2, kind = "manual" }]
"#;
const RIGHT: &str = "def Double(n):\n    return 2 * n\n";
const NOT_FINAL: &str = "This total is not final: Q2, out of 2, is still to be marked";

fn room() -> Room {
    let room = Room::new();
    room.write("exam/exam.toml", EXAM);
    for path in ["exam/reference", "class/101", "class/102"] {
        room.write(&format!("{path}/Double.py"), RIGHT);
    }
    room.write("class/103/copie.pdf", b"%PDF\0");
    room
}

fn give(room: &Room, pupils: &[&str]) {
    let entry = |id| format!("[[override]]\npupil = '{id}'\nquestion = 'Q2'\npoints = 1.5\n");
    room.write("results/overrides.toml", format!("format = 1\n{}", pupils.iter().map(entry).collect::<String>()));
}

#[test]
fn every_output_shows_that_the_total_is_not_final() {
    let room = room();
    let grade = |options: &str| room.run(&format!("grade class --exam exam {options}")).status(0);
    room.write("w.csv", "Identifier,Full name,Grade,Maximum Grade,Feedback comments\nParticipant 101,A B,,20,\n");
    grade("--out results --moodle w.csv").says("2 totals are not final").says("18 (not final)").warns("left blank");
    grade("--format csv").says("101,,18,,18,provisional");
    grade("--format junit").says("<skipped").says(NOT_FINAL);
    let gradescope = grade("--format gradescope").says(NOT_FINAL).out;
    let first: serde_json::Value = serde_json::from_str(gradescope.lines().next().unwrap()).unwrap();
    assert_eq!((first["tests"][0].get("score"), first["tests"][1].get("score")), (Some(&json!(18)), None));

    let mark = &grade("--format json").marks()["101"];
    assert_eq!((&mark["status"], &mark["pending"], total(mark)), (&json!("provisional"), &json!(["Q2"]), 18.0));
    assert!(mark["questions"][1]["points"].is_null());

    let mut workbook: Xlsx<_> = calamine::open_workbook(room.path("results/marks.xlsx")).unwrap();
    let row = workbook.worksheet_range("Marks").unwrap().rows().nth(1).unwrap().to_vec();
    assert!(row[3] == Data::Empty && row.iter().any(|cell| cell.to_string().contains(NOT_FINAL)), "{row:?}");

    assert!(room.read("results/report/index.html").contains("2 totals are not final"));
    let sheets = room.files("results/report/pupils").into_values().map(|it| String::from_utf8(it).unwrap());
    assert_eq!(sheets.filter(|sheet| sheet.contains(NOT_FINAL)).count(), 2);

    grade("--moodle w.csv");
    assert!(room.read("w-bareme.csv").contains("Participant 101,A B,,20,\"<p>Q1 18/18 · Q2 –/2</p><p>Q2: This total"));
}

#[test]
fn the_teacher_s_points_make_it_final_and_give_no_zero_to_unread_work() {
    let room = room();
    room.grade("class --exam exam --out results");
    give(&room, &["101", "103"]);
    let marks = room.grade("class --exam exam --out results");
    let standing = |id: &str| (marks[id]["status"].as_str().unwrap(), total(&marks[id]));
    assert_eq!([standing("101"), standing("102")], [("marked", 19.5), ("provisional", 18.0)]);
    assert_eq!(standing("103").0, "unmarked");
}

#[test]
fn a_right_program_passes_its_self_test_and_the_exam_its_audit() {
    let room = room();
    room.run("check class/101 --exam exam").status(0).says(NOT_FINAL).says("– / 2");
    room.run("verify --audit --exam exam").status(0);
    room.edit("exam/exam.toml", r#"kind = "manual""#, r#"kind = "manual", case = [{ name = "a" }]"#);
    room.run("verify --exam exam").refuses("no criterion and no case");
}
