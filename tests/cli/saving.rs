//! Saves that are interrupted, blocked, or overtaken by the teacher.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::process::{Child, Stdio};

use serde_json::json;

use crate::desk::Desk;
use crate::results_folder::{BAD, GOOD, hand_in, marked};
use crate::support::Room;

fn start(room: &Room, line: &str) -> Child {
    room.command(line).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap()
}

/// Every file of the results, with a workbook as its cells, since its bytes hold the time.
fn results(room: &Room) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut files = room.files("out");
    files.insert(room.path("out/marks.xlsx"), format!("{:?}", crate::outputs::sheet(room, "Marks")).into());
    files
}

#[test]
fn a_kill_at_any_point_of_a_save_leaves_the_old_results_or_the_new() {
    let room = marked();
    hand_in(&room, "a", 104..=108, BAD);
    room.run("grade a --out out").status(0);
    let (old_files, old) = (room.files("out"), results(&room));
    hand_in(&room, "a", 102..=108, GOOD);
    room.run("grade a --out out").status(0);
    let new = results(&room);

    // The save is followed by the files that it sets aside, writes its journal, and takes back.
    let staged = |name: String| room.path("out/.bareme-save").join(name);
    let mut points: Vec<_> = [0, 2, 6, 11].map(|n| (staged(format!("new-{n}")), None)).into();
    points.extend(["old-0", "draft", "journal.json"].map(|name| (staged(name.into()), None)));
    points.extend([0, 1, 3, 7].map(|n| (staged("journal.json".into()), Some(staged(format!("new-{n}"))))));
    let mut interrupted = 0;
    for (appears, then_goes) in points {
        let added = room.files("out").into_keys().filter(|path| !old_files.contains_key(path));
        added.for_each(|path| std::fs::remove_file(path).unwrap());
        old_files.iter().for_each(|(path, bytes)| std::fs::write(path, bytes).unwrap());
        let mut run = start(&room, "grade a --exam exam --out out");
        while !appears.exists() && run.try_wait().unwrap().is_none() {}
        while then_goes.as_ref().is_some_and(|it| it.exists()) && run.try_wait().unwrap().is_none() {}
        run.kill().unwrap();
        run.wait().unwrap();
        interrupted += usize::from(room.path("out/.bareme-save").exists());
        drop(Desk::start(&room, "out"));
        let found = results(&room);
        assert!(found == old || found == new, "killed at {appears:?}, {then_goes:?}: {:?}", found.keys());
    }
    assert!(interrupted > 0);
}

#[test]
fn temporary_files_of_an_interrupted_run_are_cleared() {
    let room = marked();
    let left = ["out/.bareme-a1", "out/report/pupils/.bareme-b2", "out/.bareme-save/new-0"];
    left.iter().chain(&["out/report/pupils/mine.html"]).for_each(|name| room.write(name, "half"));
    room.run("grade a --out out").status(0);
    assert!(!left.iter().any(|name| room.path(name).exists()));
    assert_eq!(room.read("out/report/pupils/mine.html"), "half");
}

/// A folder in its place refuses to be replaced, as a workbook that is open in Excel does on Windows.
fn hold_workbook(room: &Room) {
    std::fs::remove_file(room.path("out/marks.xlsx")).unwrap();
    std::fs::create_dir(room.path("out/marks.xlsx")).unwrap();
}

#[test]
fn an_open_workbook_loses_no_marking_and_mixes_nothing() {
    let room = marked();
    hold_workbook(&room);
    let before = room.files("out");
    hand_in(&room, "a", [102], GOOD);
    room.run("grade a --out out").refuses("marks.xlsx cannot be written").warns("The new marks are not lost");
    assert!(before.iter().all(|(path, bytes)| std::fs::read(path).unwrap() == *bytes));

    std::fs::remove_dir(room.path("out/marks.xlsx")).unwrap();
    drop(Desk::start(&room, "out"));
    assert!(room.read("out/marks.csv").contains("102,,20,20") && room.path("out/marks.xlsx").is_file());
    assert!(!room.path("out/marking.waiting.json").exists());
}

#[test]
fn an_override_is_saved_while_the_workbook_is_open_and_the_reports_follow() {
    let room = marked();
    hold_workbook(&room);
    let desk = Desk::start(&room, "out");
    let answer = desk.post("override", &json!({"pupil": "102", "question": "Q1", "points": 7}));
    assert!(answer.starts_with("HTTP/1.1 200") && answer.contains("do not show them yet"), "{answer}");
    assert!(!room.read("out/marks.csv").contains("102,,7,7"));
    std::fs::remove_dir(room.path("out/marks.xlsx")).unwrap();
    assert!(!desk.get("").contains("do not show them yet"));
    assert!(room.read("out/marks.csv").contains("102,,7,7"));
}

#[test]
#[cfg(target_os = "linux")]
fn overrides_that_are_saved_while_a_marking_runs_survive_and_show() {
    use rustix::process::{Pid, Signal, kill_process};

    use crate::results_folder::add_override;
    use crate::support::total;

    let room = marked();
    let desk = Desk::start(&room, "out");
    hand_in(&room, "a", 104..=130, BAD);
    let mut run = start(&room, "grade a --out out");
    // It has read the overrides by the time that it starts Python, and is held there.
    let children = format!("/proc/{0}/task/{0}/children", run.id());
    while std::fs::read_to_string(&children).unwrap().is_empty() {
        assert!(run.try_wait().unwrap().is_none());
    }
    kill_process(Pid::from_child(&run), Signal::STOP).unwrap();
    desk.post("override", &json!({"pupil": "102", "question": "Q1", "points": 7}));
    add_override(&room, "103", 9);
    kill_process(Pid::from_child(&run), Signal::CONT).unwrap();
    assert!(run.wait().unwrap().success());
    let marks = room.read("out/marks.csv");
    assert!(["101,,15,15", "102,,7,7", "103,,9,9", "130,"].iter().all(|row| marks.contains(row)), "{marks}");
    assert_eq!(total(&room.grade("a --out out")["103"]), 9.0);
}

#[test]
fn an_override_rewrites_only_what_it_changes() {
    let room = marked();
    let written_at = || room.files("out").into_keys().map(|it| (it.metadata().unwrap().modified().unwrap(), it));
    let before: Vec<_> = written_at().collect();
    Desk::start(&room, "out").post("override", &json!({"pupil": "102", "question": "Q1", "points": 7}));
    let changed = written_at().filter(|it| !before.contains(it));
    let names: Vec<_> = changed.map(|(_, path)| path.file_name().unwrap().to_str().unwrap().to_owned()).collect();
    let sheet = "102-37834f2f2576.html";
    assert_eq!(names, ["marks.csv", "marks.xlsx", "overrides.toml", "index.html", sheet, "results.json"]);
}
