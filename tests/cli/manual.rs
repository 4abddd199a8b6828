//! The manual does what it says.

use std::collections::BTreeSet;

use crate::support::{Ran, Room, project};

fn page(name: &str) -> String {
    std::fs::read_to_string(project(name)).unwrap()
}

/// Saves each block marked `file=NAME` and runs each `console` block, whose output may leave lines out.
/// Returns how many commands ran.
fn follow(name: &str, room: &Room) -> usize {
    let mut commands = 0;
    for block in page(name).split("```").skip(1).step_by(2) {
        let (kind, text) = block.split_once('\n').unwrap();
        if let Some((_, file)) = kind.split_once(" file=") {
            room.write(file, text);
        }
        for exchange in text.split("$ bareme ").skip(1).filter(|_| kind == "console") {
            let (line, shown) = exchange.split_once('\n').unwrap();
            let lang = if name.contains("/fr/") { "fr" } else { "en" };
            let ran = Ran::of(room.command(line).env("BAREME_LANG", lang));
            assert!(matches!(ran.code, Some(0 | 1)), "{line}: {}", ran.err);
            let mut printed = ran.out.lines().map(str::trim_end);
            for wanted in shown.lines().filter(|it| *it != "…") {
                assert!(printed.any(|it| it == wanted), "{line}: no “{wanted}” in:\n{}", ran.out);
            }
            commands += 1;
        }
    }
    commands
}

#[test]
fn the_readme_shows_what_is_printed() {
    let (room, program) = (Room::new(), "submissions/104202/Vie.py");
    room.write(program, page(program));
    assert_eq!(follow("README.md", &room), 1);
}

#[test]
fn the_tutorial_goes_from_a_solution_to_a_marked_class() {
    let room = Room::new();
    assert_eq!(follow("docs/tutorial.md", &room), 5);
    assert!(room.path("results/marks.xlsx").is_file());
    let marks = room.grade("class --exam exam");
    assert!(matches!(crate::support::points(&marks["104201"])[..], [6.75, 2.0..6.75, 6.5]));
    assert!(
        room.read("exam/exam.toml")
            .contains(page("docs/tutorial.md").split("```toml").nth(1).unwrap().split("```").next().unwrap())
    );
}

#[test]
fn the_french_tutorial_does_too() {
    let room = Room::new();
    assert_eq!(follow("docs/fr/tutoriel.md", &room), 5);
    assert!(room.read("sujet/exam.toml").contains("# n va de 2 à 8.") && room.path("resultats/marks.xlsx").is_file());
}

#[test]
fn the_life_examples_show_what_is_printed() {
    assert_eq!(follow("docs/desk.md", &Room::new()), 2);
}

/// An unknown key or choice is answered with all the known ones.
#[test]
fn every_key_of_the_exam_format_is_documented() {
    let question = |inside: &str| format!("question = [{{ {inside} }}]");
    let exams = [
        "unknown = 1".into(),
        "values.n.unknown = 1".into(),
        "values.n.type = 'unknown'".into(),
        "limits.unknown = 1".into(),
        "life.unknown = 1".into(),
        "forbid.unknown = 1".into(),
        "forbid.constructs = ['unknown']".into(),
        "samples.unknown = 1".into(),
        "equivalent = [{ unknown = 1 }]".into(),
        question("unknown = 1"),
        question("kind = 'unknown'"),
        question("engine = 'unknown'"),
        question("case = [{ unknown = 1 }]"),
        question("criterion = [{ unknown = 1 }]"),
        question("criterion = [{ view = 'unknown' }]"),
    ];
    let mistakes = ["unknown = 1", "sign = [{ unknown = 1 }]"].map(|text| ("exam/mistakes/new.toml", text.to_owned()));
    let documented = page("docs/exam-format.md") + &page("docs/windows.md");
    let mut known = BTreeSet::new();
    for (file, text) in exams.map(|text| ("exam/exam.toml", text)).into_iter().chain(mistakes) {
        let room = Room::with_life_exam();
        room.write(file, format!("{}{text}", if file.contains("mistakes") { "" } else { "format = 1\n" }));
        let error = room.run("cases --exam exam").status(2).err;
        let (_, listed) = error.split_once("one of: ").unwrap_or_else(|| panic!("{error}"));
        known.extend(listed.split_once('.').unwrap().0.split(", ").map(str::to_owned));
    }
    assert!(known.len() > 90, "{known:?}");
    known.retain(|key| !documented.contains(&format!("`{key}`")));
    assert_eq!(known, BTreeSet::new());
}

#[test]
fn links_lead_somewhere() {
    let pages = walkdir::WalkDir::new(project("docs")).into_iter().flatten().map(|it| it.into_path());
    for path in pages.filter(|it| it.extension().is_some_and(|it| it == "md")).chain([project("README.md").into()]) {
        for after in std::fs::read_to_string(&path).unwrap().split("](").skip(1) {
            let target = after.split([')', '#']).next().unwrap();
            assert!(path.parent().unwrap().join(target).exists(), "{}: {target}", path.display());
        }
    }
}
