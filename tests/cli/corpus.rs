//! The labelled programs of `tests/corpus`.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::support::{Marks, Room, as_handed_in, project, total};

fn names(list: &Value) -> BTreeSet<&str> {
    list.as_array().into_iter().flatten().filter_map(Value::as_str).collect()
}

pub fn labels(set: &str) -> serde_json::Map<String, Value> {
    toml::from_str(&std::fs::read_to_string(project(&format!("tests/corpus/{set}/labels.toml"))).unwrap()).unwrap()
}

/// `marks.txt` holds each program's points by question, then its diagnoses.
fn assert_pinned(set: &str, marks: &Marks) {
    let pinned = std::fs::read_to_string(project(&format!("tests/corpus/{set}/marks.txt"))).unwrap();
    assert_eq!(pinned.lines().count(), marks.len());
    let mut changed = Vec::new();
    for (line, (id, mark)) in pinned.lines().zip(marks) {
        let mut words = vec![format!("{id}:")];
        words.extend(mark["questions"].as_array().unwrap().iter().map(|it| as_handed_in(it).to_string()));
        words.extend(mark["diagnoses"].as_array().unwrap().iter().map(|it| it.as_str().unwrap().to_owned()));
        if line != words.join(" ") {
            changed.push(format!("- {line}\n+ {}", words.join(" ")));
        }
    }
    assert!(changed.is_empty(), "marks of {set} have changed:\n{}", changed.join("\n"));
}

fn meets_the_targets(sets: &[&str]) {
    // Mistakes for which the labels have no id can be neither right nor wrong here.
    let core = labels("core");
    let vocabulary: BTreeSet<_> = core.values().flat_map(|label| names(&label["diagnosis"])).collect();
    let mut pupils = Vec::new();
    for set in sets {
        let mut marks = Room::new().grade(&format!("@/tests/corpus/{set}/submissions"));
        assert_pinned(set, &marks);
        pupils.extend(labels(set).into_iter().map(|(id, label)| (marks.remove(&id).unwrap(), id, label)));
        assert!(marks.is_empty());
    }
    let (mut faulty, mut in_range, mut labelled, mut given, mut agreed) = (0, 0, 0, 0, 0);
    for (mark, id, label) in &pupils {
        let is_flagged = !names(&mark["review"]).is_empty();
        if label["kind"] == "right" {
            assert!(total(mark) == 20.0 && !is_flagged, "{id}: {mark:#}");
        } else {
            assert!(total(mark) < 20.0, "{id} gets 20");
            let is_fair = |question: &Value| {
                let range = &label[question["id"].as_str().unwrap()];
                (range[0].as_f64()..=range[1].as_f64()).contains(&Some(as_handed_in(question)))
            };
            let unfair: Vec<_> = mark["questions"].as_array().unwrap().iter().filter(|it| !is_fair(it)).collect();
            unfair.iter().for_each(|it| println!("{id}: {} = {}", it["id"], it["points"]));
            faulty += 1;
            in_range += usize::from(unfair.is_empty());
        }
        assert!(is_flagged || label["review"] != true, "{id} is not flagged");
        let (wanted, found) = (names(&label["diagnosis"]), &names(&mark["diagnoses"]) & &vocabulary);
        wanted.symmetric_difference(&found).for_each(|it| println!("{id}: {it}"));
        labelled += wanted.len();
        given += found.len();
        agreed += wanted.intersection(&found).count();
    }
    println!("{sets:?}: {in_range}/{faulty} in range, {agreed}/{labelled} named, {agreed}/{given} right");
    assert!(in_range * 100 >= faulty * 95 && agreed * 100 >= labelled * 90 && agreed * 100 >= given * 95);
}

#[test]
fn the_core_set_is_marked_as_labelled() {
    meets_the_targets(&["core"]);
}

#[test]
fn the_sets_written_apart_from_it_are_marked_as_labelled() {
    meets_the_targets(&["styles", "combinations", "year-group"]);
}
