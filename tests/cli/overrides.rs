//! The teacher has the last word.

use serde_json::json;

use crate::outputs::sheet;
use crate::support::{RIGHT, Room, assert_flagged, counts_itself, replaced, total};

const OVERRIDE: &str =
    "format = 1\n\n# Mine\n[[override]]\npupil = \"812\"\nquestion = \"Q3\"\npoints = 4.75\ncomment = \"Bonne idée\"\n";

fn marked() -> Room {
    let room = Room::with_class(&[("812", counts_itself()), ("813", RIGHT.into())]);
    room.run("grade class --out out").status(0);
    room
}

#[test]
fn every_output_shows_an_override_each_time_the_class_is_marked() {
    let room = marked();
    room.write("out/overrides.toml", format!("\u{feff}{}", OVERRIDE.replace('\n', "\r\n")));
    room.write("notes.csv", "Identifier,Grade,Feedback comments\nParticipant 812,,\n");
    for format in ["text", "json", "csv", "junit", "gradescope"] {
        room.run(&format!("grade class --out out --moodle notes.csv --format {format}"))
            .says("19.75")
            .says("Bonne idée");
    }
    let page = String::from_utf8(room.files("out/report/pupils").pop_first().unwrap().1).unwrap();
    let workbook = format!("{:?}", sheet(&room, "Marks"));
    let others =
        ["marks.csv", "results.json", "report/index.html", "moodle.csv"].map(|it| room.read(&format!("out/{it}")));
    for text in others.into_iter().chain([page, workbook]) {
        assert!(text.contains("19.75") && text.contains("Bonne idée"), "{text}");
    }
    assert!(room.read("out/overrides.toml").contains("# Mine"));
}

#[test]
fn an_override_is_flagged_once_the_submission_changes() {
    let room = marked();
    room.write("out/overrides.toml", OVERRIDE);
    assert_eq!(room.grade("class --out out")["812"]["review"], json!([]));
    room.write("class/812/Vie.py", RIGHT);
    for _ in 0..2 {
        let marks = room.grade("class --out out");
        assert_eq!(total(&marks["812"]), 19.75);
        assert_flagged(&marks["812"], "has changed since the override of Q3");
    }
}

#[test]
fn a_bad_override_is_an_error_with_its_line_and_loses_nothing() {
    let room = marked();
    let faults = [
        ("4.75", "5.25", "overrides.toml:7: points go in quarters, from 0 to 5"),
        ("4.75", "4.1", "overrides.toml:7: points go in quarters"),
        ("4.75", "4,75", "overrides.toml:7: this is not valid TOML"),
        ("Q3", "Q9", "overrides.toml:6: “Q9” is not known"),
        ("812", "999", "overrides.toml:5: there is no pupil “999”"),
        ("comment", "coment", "overrides.toml:8: unknown key “coment”"),
        ("format = 1", "format = 2", "overrides.toml:1: this file has format 2"),
    ];
    for (old, new, message) in faults {
        room.write("out/overrides.toml", replaced(OVERRIDE, old, new));
        let before = room.files("out");
        room.run("grade class --out out").refuses(message);
        assert!(room.files("out") == before);
    }
}
