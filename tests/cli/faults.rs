//! The small classes of `tests/faults`, each of which once got a wrong mark.

use serde_json::Value;

use crate::support::{Room, project, total};

/// What one class gets wrong.
fn faults_of(folder: &str) -> Vec<String> {
    let labels = std::fs::read_to_string(project(&format!("{folder}/expected.toml"))).unwrap();
    let labels: serde_json::Map<String, Value> = toml::from_str(&labels).unwrap();
    let own = format!("{folder}/exam");
    let exam = if std::fs::exists(project(&own)).unwrap() {
        Some(&own[..])
    } else {
        labels.get("exam").and_then(Value::as_str)
    };
    let exam = exam.map(|exam| format!("--exam @/{exam}")).unwrap_or_default();
    let ran = Room::new().run(&format!("grade @/{folder}/class --format json --out results {exam}")).status(0);
    let (marks, max) = (ran.marks(), ran.json()["max"].as_f64().unwrap());
    let mut faults = Vec::new();
    assert!(labels.values().any(Value::is_object), "{folder} labels nobody");
    for (id, label) in labels.iter().filter(|(_, label)| label.is_object()) {
        let mark = &marks[id];
        if !(label["total"][0].as_f64()..=label["total"][1].as_f64()).contains(&Some(total(mark))) {
            faults.push(format!("{folder}: {id} has {}, fair is {}", total(mark), label["total"]));
        }
        let is_due = label["review"] == true || (label["review"] == "unless-full" && total(mark) < max);
        if is_due && mark["review"][0].is_null() {
            faults.push(format!("{folder}: {id} is not flagged"));
        }
        let named = label["not_named"].as_array().into_iter().flatten();
        let told = named.filter(|mistake| mark["diagnoses"].as_array().unwrap().contains(mistake));
        faults.extend(told.map(|mistake| format!("{folder}: {id} is told of {mistake}")));
    }
    faults
}

fn all_hold(group: &str) {
    let entries = std::fs::read_dir(project(&format!("tests/faults/{group}"))).unwrap();
    let names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    let faults: Vec<_> = names.iter().flat_map(|name| faults_of(&format!("tests/faults/{group}/{name}"))).collect();
    assert!(!names.is_empty() && faults.is_empty(), "{faults:#?}");
}

#[test]
fn answers_are_compared_by_their_meaning() {
    all_hold("comparing");
}

#[test]
fn functions_are_found_and_blamed_for_their_own_faults() {
    all_hold("programs");
}

#[test]
fn a_slip_costs_a_slip() {
    all_hold("slips");
}

#[test]
fn records_random_values_and_second_files_are_marked_fairly() {
    all_hold("papers");
}
