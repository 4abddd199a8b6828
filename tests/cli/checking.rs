//! `grade` and `check` in a terminal.

use crate::support::{RIGHT, Ran, Room, changed, counts_itself, in_voisins, project};

#[test]
fn the_sample_class_reads_well() {
    insta::assert_snapshot!(Room::new().run("grade @/submissions").status(0).out.replace("\r\n", "\n"));
}

#[test]
fn feedback_reads_well_in_both_languages() {
    let source = counts_itself().replace("\"\".join", "\" \".join").replace("range(g)", "range(g - 1)");
    let room = Room::new();
    insta::assert_snapshot!("feedback_in_english", room.check(&source, "").status(1).out);
    insta::assert_snapshot!("feedback_in_french", room.check(&source, "--lang fr").status(1).out);
}

#[test]
fn full_marks_give_status_0() {
    Room::new().check(RIGHT, "").status(0).says("Total: 20 / 20");
}

#[test]
fn an_exception_is_shown_with_the_pupils_own_line() {
    let ran = Room::new().check(&in_voisins("nb = 1 // 0"), "").status(1);
    ran.says("Line 15: ZeroDivisionError").says("15 | nb = 1 // 0");
}

#[test]
fn the_reference_is_never_shown() {
    let reference = std::fs::read_to_string(project("cases/reference/Vie.py")).unwrap();
    // The right Voisins that stands in for this one fails too, on a matrix that is too small.
    let source = counts_itself().replace("Voisins(G, l, c, i, j)\n", "Voisins(G, l + 1, c, i, j)\n");
    let shown = Room::new().check(&source, "").says("IndexError").out;
    for line in reference.lines().map(str::trim).filter(|line| line.len() > 8 && !source.contains(line)) {
        assert!(!shown.contains(line), "{line}");
    }
}

#[test]
fn one_case_is_shown_in_full() {
    let room = Room::new();
    room.check(RIGHT, "--case subject-example").status(0).says("Lignes : ‹3›").says("Vivantes : 3");
    room.check(&changed("range(g)", "range(0)"), "--case subject-example").status(1).says("This case fails.");
    room.run("check --case nothing").refuses("bareme cases");
}

#[test]
fn the_json_has_its_public_fields() {
    let json = Room::with_class(&[("104233", counts_itself())]).run("grade class --format json").status(0).json();
    let (pupil, question) = (&json["students"][0], &json["students"][0]["questions"][2]);
    let found = [&json["schema"], &json["max"], &pupil["id"], &pupil["total"], &pupil["review"], &pupil["diagnoses"]];
    assert_eq!(serde_json::to_string(&found).unwrap(), r#"[1,20,"104233",19.25,[],["counts-itself"]]"#);
    assert_eq!(format!("{} {} {}", question["id"], question["points"], question["max"]), r#""Q3" 4.25 5"#);
}

#[test]
fn nothing_to_mark_is_an_error() {
    let room = Room::new();
    room.run("grade class").refuses("class does not exist");
    room.write("class/notes.ods", "");
    room.run("grade class").refuses("no submission");
    room.run("check").refuses("Vie.py does not exist");
}

#[test]
#[cfg(target_os = "linux")]
fn french_and_arabic_systems_get_french() {
    let room = Room::new();
    for (locale, word) in
        [("fr_TN.UTF-8", "n’existe pas"), ("ar_TN.UTF-8", "n’existe pas"), ("de_DE", "does not exist")]
    {
        let mut command = room.command("check");
        Ran::of(command.env_remove("BAREME_LANG").env_remove("LANGUAGE").env("LC_ALL", locale)).refuses(word);
    }
}

#[test]
fn the_json_is_the_same_with_any_jobs_without_fork_and_under_load() {
    use std::sync::atomic::{AtomicBool, Ordering};
    let room =
        Room::with_class(&[("loop", in_voisins("while True: pass")), ("set", in_voisins("return hash('a') % 9"))]);
    let line = "grade @/submissions class --format json --jobs";
    let alone = room.run(&format!("{line} 1")).status(0).out;
    let done = AtomicBool::new(false);
    let others = std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| {
                while !done.load(Ordering::Relaxed) {
                    std::hint::spin_loop()
                }
            });
        }
        let many = room.run(&format!("{line} 14"));
        done.store(true, Ordering::Relaxed);
        [many, Ran::of(room.command(&format!("{line} 2")).env("BAREME_NO_FORK", "1"))]
    });
    others.iter().for_each(|other| assert_eq!(other.out, alone));
}
