//! Drafts that nobody edits give right answers 20, and faulty ones less.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::support::{Room, project, replaced, totals};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Subject {
    solution: String,
    functions: Option<String>,
    #[serde(default)]
    inputs: Vec<String>,
    #[serde(default)]
    files: BTreeMap<String, String>,
    right: BTreeMap<String, Answer>,
    faulty: BTreeMap<String, Answer>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Answer {
    Whole(String),
    Change(String, String),
}

impl Answer {
    fn source(&self, solution: &str) -> String {
        match self {
            Self::Whole(source) => source.clone(),
            Self::Change(old, new) => replaced(solution, old, new),
        }
    }
}

/// The answers that get 20 when they should not, or the reverse.
fn unfair_marks(subject: &Subject) -> Vec<String> {
    let room = Room::new();
    room.write("task.py", &subject.solution);
    subject.files.iter().for_each(|(name, text)| room.write(name, text));
    let mut command = "new exam --from task.py".to_owned();
    command.extend(subject.functions.iter().map(|names| format!(" --functions {names}")));
    for (at, input) in subject.inputs.iter().enumerate() {
        room.write(&format!("{at}.in"), input);
        command += &format!(" --input {at}.in");
    }
    room.run(&command).status(0).says("The solution earns full marks");
    for (kind, answers) in [("right", &subject.right), ("faulty", &subject.faulty)] {
        for (name, answer) in answers {
            room.write(&format!("class/{kind}-{name}/task.py"), answer.source(&subject.solution));
        }
    }
    let marks = room.grade("class --exam exam");
    assert_eq!(marks.len(), subject.right.len() + subject.faulty.len());
    let unfair = totals(&marks).into_iter().filter(|(id, total)| id.starts_with("right") != (*total == 20.0));
    unfair.map(|(id, total)| format!("{id} has {total}")).collect()
}

fn assert_fair(file: &str) {
    let text = std::fs::read_to_string(project(&format!("tests/corpus/subjects/{file}"))).unwrap();
    let subjects: BTreeMap<String, Subject> = toml::from_str(&text).unwrap();
    let mut unfair: BTreeMap<_, _> = subjects.iter().map(|(name, subject)| (name, unfair_marks(subject))).collect();
    assert!(!unfair.is_empty());
    unfair.retain(|_, answers| !answers.is_empty());
    assert_eq!(unfair, BTreeMap::new());
}

#[test]
fn drafts_of_functions_are_fair() {
    assert_fair("functions.toml");
}

#[test]
fn drafts_of_console_programs_are_fair() {
    assert_fair("programs.toml");
}
