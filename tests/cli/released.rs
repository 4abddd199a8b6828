//! What users stored with the first release opens whole, with the same marks.

use std::path::Path;

use serde_json::{Value, json};

use crate::desk::Desk;
use crate::support::{Room, points, project, totals};

/// A copy of `tests/released`.
fn released() -> Room {
    let (room, root) = (Room::new(), project("tests/released"));
    for entry in walkdir::WalkDir::new(&root).into_iter().map(Result::unwrap).filter(|it| it.path().is_file()) {
        let name = entry.path().strip_prefix(Path::new(&root)).unwrap();
        room.write(name.to_str().unwrap(), std::fs::read(entry.path()).unwrap());
    }
    room
}

/// Later releases may add fields, and change none.
#[track_caller]
fn assert_holds(now: &Value, then: &Value) {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => then.iter().for_each(|(key, it)| assert_holds(&now[key], it)),
        (Value::Array(now), Value::Array(then)) if now.len() == then.len() => {
            now.iter().zip(then).for_each(|(now, then)| assert_holds(now, then));
        }
        _ => assert_eq!(now, then),
    }
}

#[test]
fn an_exam_and_its_export_give_the_same_points() {
    let room = released();
    room.run("verify --exam exam").status(0);
    for exam in ["exam", "export"] {
        let marks = room.grade(&format!("class --exam {exam}"));
        assert_eq!(points(&marks["101"]), [10.0, 10.0]);
        let criteria = marks["102"]["questions"][0]["criteria"].as_array().unwrap();
        assert!(criteria.iter().any(|it| it["case"] == "Double-1"), "{criteria:?}");
    }
}

#[test]
fn a_results_folder_opens_with_its_marks_and_is_left_as_it_is() {
    let room = released();
    let before = room.files("results");
    let desk = Desk::start(&room, "results");
    assert!(desk.get("download/marks.csv").ends_with(&room.read("results/marks.csv")));
    let review = desk.get("review");
    assert!(review.contains("Syntax error on line 6") && review.contains("Pupil C (103)"), "{review}");
    assert!(room.files("results") == before);
}

#[test]
fn a_change_at_the_desk_moves_no_other_stored_mark() {
    let room = released();
    let mut then: Value = serde_json::from_str(&room.read("results/results.json")).unwrap();
    let change = json!({"pupil": "101", "question": "Q1", "points": 10, "comment": "Bien"});
    assert!(Desk::start(&room, "results").post("override", &change).starts_with("HTTP/1.1 200"));
    then["students"][0]["questions"][0]["override"] = json!({"computed": 10, "comment": "Bien", "stale": false});
    // The first release had this pupil, whom the teacher marked, as "marked" in the CSV alone.
    then["students"][3]["status"] = json!("marked");
    assert_holds(&serde_json::from_str(&room.read("results/results.json")).unwrap(), &then);
}

#[test]
fn overrides_hold_when_the_class_is_marked_again() {
    let room = released();
    let marks = room.grade("class --exam exam --out results --roster roster.csv");
    assert_eq!(totals(&marks)[3], ("104", 3.0));
    for (pupil, question, given, comment) in [("102", 0, 4.5, "Bonne idée"), ("104", 1, 3.0, "")] {
        assert_eq!(points(&marks[pupil])[question], given);
        assert_holds(&marks[pupil]["questions"][question]["override"], &json!({"comment": comment, "stale": false}));
    }
    assert!(room.read("results/overrides.toml").contains("# Seen with the pupil."));
}
