//! The labelled programs of `tests/corpus`, each set held to the same targets.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::support::{Room, project, total};

fn names(list: &Value) -> BTreeSet<&str> {
    list.as_array().into_iter().flatten().filter_map(Value::as_str).collect()
}

pub fn labels(set: &str) -> serde_json::Map<String, Value> {
    toml::from_str(&std::fs::read_to_string(project(&format!("tests/corpus/{set}/labels.toml"))).unwrap()).unwrap()
}

fn meets_the_targets(set: &str) {
    let (labels, marks) = (labels(set), Room::new().grade(&format!("@/tests/corpus/{set}/submissions")));
    assert_eq!(labels.keys().collect::<BTreeSet<_>>(), marks.keys().collect());
    let (mut faulty, mut in_range, mut labelled, mut given, mut agreed) = (0, 0, 0, 0, 0);
    for (id, label) in &labels {
        let mark = &marks[id];
        let is_flagged = !names(&mark["review"]).is_empty();
        if label["kind"] == "right" {
            assert!(total(mark) == 20.0 && !is_flagged, "{id}: {mark:#}");
        } else {
            assert!(total(mark) < 20.0, "{id} gets 20");
            let is_fair = |question: &Value| {
                let range = &label[question["id"].as_str().unwrap()];
                (range[0].as_f64()..=range[1].as_f64()).contains(&question["points"].as_f64())
            };
            let unfair: Vec<_> = mark["questions"].as_array().unwrap().iter().filter(|it| !is_fair(it)).collect();
            unfair.iter().for_each(|it| println!("{id}: {} = {}", it["id"], it["points"]));
            faulty += 1;
            in_range += usize::from(unfair.is_empty());
        }
        assert!(is_flagged || label["review"] != true, "{id} is not flagged");
        let (wanted, found) = (names(&label["diagnosis"]), names(&mark["diagnoses"]));
        wanted.symmetric_difference(&found).for_each(|it| println!("{id}: {it}"));
        labelled += wanted.len();
        given += found.len();
        agreed += wanted.intersection(&found).count();
    }
    println!("{set}: {in_range}/{faulty} in range, {agreed}/{labelled} named, {agreed}/{given} right");
    assert!(in_range * 100 >= faulty * 95 && agreed * 100 >= labelled * 90 && agreed * 100 >= given * 95);
}

#[test]
fn the_core_set_is_marked_as_labelled() {
    meets_the_targets("core");
}

#[test]
fn other_styles_are_marked_as_labelled() {
    meets_the_targets("styles");
}

#[test]
fn combinations_are_marked_as_labelled() {
    meets_the_targets("combinations");
}
