//! What a results folder remembers, and what it keeps when it is marked into again.

use std::path::PathBuf;

use calamine::Data;
use serde_json::{Value, json};

use crate::desk::Desk;
use crate::outputs::sheet;
use crate::support::{RIGHT, Room, assert_flagged, total, totals};

pub const GOOD: &str = "def Double(n):\n    return 2 * n\n";
pub const BAD: &str = "def Double(n):\n    return n\n";
const EXAM: &str = r#"format = 1
title = "Double"
file = "Double.py"
points = 20
[values]
n = { min = 3, max = 8 }
[[question]]
id = "Q1"
points = 20
function = "Double(n)"
random = 2
"#;

/// Hand-ins in `folder`, which no other folder's resemble.
pub fn hand_in(room: &Room, folder: &str, ids: impl IntoIterator<Item = u32>, source: &str) {
    for id in ids {
        room.write(&format!("{folder}/{id}/Double.py"), format!("{source}# {folder} {id}\n"));
    }
}

pub fn add_override(room: &Room, pupil: &str, points: u32) {
    let entry = format!("\n[[override]]\npupil = \"{pupil}\"\nquestion = \"Q1\"\npoints = {points}\n");
    room.write("out/overrides.toml", room.read("out/overrides.toml") + &entry);
}

/// A one-question exam in `exam`, and three pupils in `a`, marked into `out`. 101 has an override of 15.
pub fn marked() -> Room {
    let room = Room::new();
    room.write("exam/exam.toml", EXAM);
    room.write("exam/reference/Double.py", GOOD);
    hand_in(&room, "a", 101..=103, BAD);
    room.run("grade a --exam exam --out out").status(0);
    add_override(&room, "101", 15);
    assert_eq!(total(&room.grade("a --exam exam --out out")["101"]), 15.0);
    room
}

fn dated_folders(room: &Room) -> Vec<PathBuf> {
    room.path("out/earlier").read_dir().into_iter().flatten().map(|it| it.unwrap().path()).collect()
}

/// Runs `grade`, which must say `why` it has kept the earlier results, whole. Returns 101's override.
#[track_caller]
fn replaced(room: &Room, arguments: &str, why: &str) -> Value {
    let before = room.files("out");
    let ran = room.run(&format!("grade {arguments} --out out --format json")).status(0).warns(why).warns("are kept in");
    let [dated] = &dated_folders(room)[..] else { panic!("one dated folder") };
    for (path, bytes) in before.iter().filter(|(path, _)| !path.ends_with(".bareme.lock")) {
        let kept = dated.join(path.strip_prefix(room.path("out")).unwrap());
        assert!(std::fs::read(&kept).unwrap() == *bytes, "{kept:?}");
    }
    assert_eq!(room.files("out/report/pupils").len(), ran.marks().len());
    ran.marks().get("101").map_or(Value::Null, |it| it["questions"][0]["override"].clone())
}

#[test]
fn the_layout_is_remembered_until_another_is_asked_for() {
    let room = marked();
    for (path, source) in [("Ali/lundi", BAD), ("Ali/mardi", GOOD), ("Rim/jeudi", GOOD)] {
        room.write(&format!("b/{path}/Double.py"), source);
    }
    let ids = |options: &str| Vec::from_iter(room.grade(&format!("b --exam exam --out b-out {options}")).into_keys());
    let guessed = ids("");
    let other = if guessed == ["Ali", "Rim"] { "--depth 2" } else { "--depth 1" };
    let asked = ids(other);
    assert_ne!(asked, guessed);
    assert_eq!(ids(""), asked);
    assert_eq!(ids("--layout auto"), guessed);
}

#[test]
fn another_class_with_the_same_ids_inherits_no_override_and_no_roster() {
    let room = marked();
    room.write("list.csv", "id,name\n101,Rim\n102,Ali\n103,Eya\n");
    room.run("grade a --out out --roster list.csv").status(0);
    hand_in(&room, "b", 101..=103, BAD);
    assert_eq!(replaced(&room, "b --exam exam", "another class"), Value::Null);
    assert!(!room.read("out/marks.csv").contains("Rim"));
    let desk = Desk::start(&room, "");
    desk.post("open", &json!(dated_folders(&room)[0]));
    assert!(desk.get("download/marks.csv").contains("101,Rim,15,15"));
}

#[test]
fn another_exam_inherits_no_override() {
    let room = marked();
    room.write("exam/exam.toml", EXAM.replace("\"Double\"", "\"Triple\"").replace("Double(", "Triple("));
    room.write("exam/reference/Double.py", "def Triple(n):\n    return 3 * n\n");
    assert_eq!(replaced(&room, "a --exam exam", "One override stays there"), Value::Null);
}

#[test]
fn a_revised_exam_keeps_the_overrides_unless_the_question_is_out_of_other_points() {
    let room = marked();
    room.edit("exam/exam.toml", "max = 8", "max = 9");
    assert_eq!(replaced(&room, "a", "The exam has changed")["stale"], false);
    room.write("exam/exam.toml", EXAM.replace("20", "40"));
    room.run("grade a --out out").status(0).warns("One override stays there");
}

#[test]
fn those_who_stay_keep_their_overrides_when_a_pupil_is_dropped() {
    let room = marked();
    add_override(&room, "103", 12);
    room.run("grade a --out out").status(0);
    std::fs::remove_dir_all(room.path("a/103")).unwrap();
    assert_eq!(replaced(&room, "a", "One pupil of the last marking")["stale"], false);
}

#[test]
fn results_that_cannot_be_read_are_kept_too() {
    let room = marked();
    room.write("out/marking.json", "{");
    assert_eq!(replaced(&room, "a --exam exam", "cannot read"), Value::Null);
}

#[test]
fn a_late_pupil_a_corrected_program_and_a_new_title_replace_nothing() {
    let room = marked();
    hand_in(&room, "a", 103..=104, GOOD);
    room.edit("exam/exam.toml", "title = \"Double\"", "title = \"Le double\"");
    assert_eq!(total(&room.grade("a --out out")["101"]), 15.0);
    assert!(dated_folders(&room).is_empty());
}

#[test]
fn marking_again_keeps_the_exam_the_roster_the_worksheet_and_the_language() {
    let room = marked();
    room.write("list.csv", "id,name\n101,Rim\n102,Ali\n103,Eya\n104,Sami\n");
    room.write("notes.csv", "Identifier,Grade,Feedback comments\nParticipant 101,,\nParticipant 102,,\n");
    room.run("grade a --exam exam --out out --roster list.csv --moodle notes.csv --lang fr").status(0);
    ["list.csv", "notes.csv"].iter().for_each(|name| std::fs::remove_file(room.path(name)).unwrap());
    add_override(&room, "102", 12);
    let ran = room.run("grade a --out out --format json").status(0).warns("this folder’s exam");
    assert_eq!((&ran.marks()["102"]["name"], &ran.json()["absent"][0]["name"]), (&json!("Ali"), &json!("Sami")));
    assert!(room.read("out/moodle.csv").contains("Participant 102,12,"));

    Desk::start(&room, "out").post("override", &json!({"pupil": "102", "question": "Q1", "points": 7}));
    let worksheet = room.read("out/moodle.csv");
    assert!(worksheet.contains("Participant 102,7,") && !worksheet.contains("12/20"), "{worksheet}");
    assert!(room.read("out/marks.csv").contains("Modifié par l’enseignant"));
}

#[test]
fn the_exam_is_found_when_both_have_moved_and_is_asked_for_when_it_is_gone() {
    let room = marked();
    std::fs::create_dir(room.path("stick")).unwrap();
    ["exam", "out"].iter().for_each(|it| std::fs::rename(room.path(it), room.path("stick").join(it)).unwrap());
    assert_eq!(total(&room.grade("a --out stick/out")["101"]), 15.0);
    std::fs::remove_dir_all(room.path("stick/exam")).unwrap();
    room.run("grade a --out stick/out").refuses("--exam");
}

#[test]
fn a_script_can_mark_the_built_in_exam_into_the_same_folder() {
    let room = marked();
    room.write("life/101/Vie.py", RIGHT);
    assert_eq!(totals(&room.grade("life --out out")), [("101", 20.0)]);
}

#[test]
fn all_outputs_agree_on_a_pdf_that_is_marked_by_hand_until_it_is_replaced() {
    let room = marked();
    room.write("a/104/copie.pdf", "%PDF first");
    assert_eq!(room.grade("a --out out")["104"]["status"], "unmarked");
    add_override(&room, "104", 12);
    let marks = room.grade("a --out out");
    assert_eq!((&marks["104"]["status"], total(&marks["104"])), (&json!("marked"), 12.0));
    assert!(room.read("out/marks.csv").contains("104,,12,12,marked"));
    assert_eq!(sheet(&room, "Marks")[4][3], Data::Float(12.0));
    assert!(sheet(&room, "Criteria")[4][2..].iter().all(|it| *it == Data::Empty));

    room.write("a/104/copie.pdf", "%PDF other");
    assert_flagged(&room.grade("a --out out")["104"], "has changed since the override");
}

#[test]
fn control_characters_from_a_program_are_text_in_the_pages() {
    let room = marked();
    hand_in(&room, "a", [102], "def Double(n):\n    raise ValueError('sign\\x00\\x1b[31m')\n");
    room.run("grade a --out out").status(0);
    let pages = String::from_utf8(room.files("out/report").into_values().flatten().collect()).unwrap();
    assert!(pages.contains("ValueError") && !pages.contains(['\0', '\u{1b}']));
}
