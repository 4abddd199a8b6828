//! PyQt5 programs: the labelled ones of `tests/corpus/windows`, on drafts that nobody edits, and the examples.

use serde_json::{Value, json};

use crate::corpus::labels;
use crate::support::{Room, points, project, replaced, total, totals};

fn is_marked_as_labelled(subject: &str, program: &str) {
    let (room, folder) = (Room::new(), format!("tests/corpus/windows/{subject}"));
    let functions = std::fs::read_to_string(project(&format!("{folder}/functions.txt"))).unwrap();
    room.run(&format!(
        "new exam --from @/{folder}/solution/{program} --input @/{folder}/input.txt --functions {functions}"
    ))
    .status(0)
    .says("The solution earns full marks");
    let (marks, labels) = (room.grade(&format!("@/{folder}/class --exam exam")), labels(&format!("windows/{subject}")));
    assert_eq!(marks.len(), labels.len());
    let is_fair = |id: &str, range: &Value| (range[0].as_f64()..=range[1].as_f64()).contains(&Some(total(&marks[id])));
    let unfair = labels.iter().filter(|(id, label)| !is_fair(id, &label["total"]));
    assert_eq!(unfair.map(|(id, _)| (id, total(&marks[id]))).collect::<Vec<_>>(), []);
}

#[test]
fn a_science_paper_with_one_field() {
    is_marked_as_labelled("one-field", "Colline.py");
}

#[test]
fn a_science_paper_with_two_fields() {
    is_marked_as_labelled("two-fields", "Tresse.py");
}

#[test]
fn a_computing_paper_with_records() {
    is_marked_as_labelled("records", "Location.py");
}

#[test]
fn the_usual_mistakes_are_named_and_the_window_is_shown() {
    let room = Room::new();
    let marks = room.grade("@/examples/race/submissions --exam @/examples/race --out results");
    assert_eq!(marks["empties-the-file"]["diagnoses"], json!(["file-overwritten"]));
    assert_eq!(points(&marks["empties-the-file"]), [4.0, 2.75, 4.5, 6.25, 2.0], "the button that reads pays nothing");
    assert_eq!(marks["rows-pile-up"]["diagnoses"], json!(["rows-pile-up"]));
    let sheets = room.files("results/report/pupils");
    let pictures = |pupil: &str| {
        let (_, sheet) = sheets.iter().find(|(path, _)| path.to_string_lossy().contains(pupil)).unwrap();
        String::from_utf8_lossy(sheet).matches("data:image/png").count()
    };
    assert_eq!([pictures("right"), pictures("rowspileup")], [0, 2]);
}

#[test]
fn a_fault_costs_its_own_question_alone() {
    let marks = Room::new().grade("@/examples/persistence/submissions --exam @/examples/persistence");
    let lost = |id: &str| -> Vec<_> {
        let questions = marks[id]["questions"].as_array().unwrap().iter();
        questions.filter(|it| it["points"] != it["max"]).map(|it| it["id"].as_str().unwrap()).collect()
    };
    assert_eq!([lost("right"), lost("adds-digits"), lost("calls-play")], [vec![], vec!["Q2"], vec!["Q5"]]);
    assert_eq!(marks["calls-play"]["diagnoses"], json!(["called-in-connect"]));
}

#[test]
fn the_pupils_copy_tests_a_window_and_no_dialog_blocks() {
    let (room, right) = (Room::new(), "examples/persistence/submissions/right");
    room.run("export copy --exam @/examples/persistence").status(0);
    let read = |name: &str| std::fs::read_to_string(project(&format!("{right}/{name}"))).unwrap();
    room.write("InterfacePersistance.ui", read("InterfacePersistance.ui"));
    let dialog = "from PyQt5.QtWidgets import QDialog\nQDialog().exec_()\nwindows.show()";
    room.write("Persistance.py", replaced(&read("Persistance.py"), "windows.show()", dialog));
    room.run("check --exam copy").status(0);
    room.edit("Persistance.py", ".text()", ".Text()");
    room.run("check --exam copy").status(1).says("Text");
}

const SEARCH: &str = r#"
from PyQt5.uic import loadUi
from PyQt5.QtWidgets import QApplication

def Play():
    a, b = int(w.mot1.text()), int(w.mot2.text())
    found = [str(n) for n in range(a, b + 1) if n % 389 == 5]
    w.resultat.setText("Les nombres : " + ", ".join(found) if found else "Aucun nombre")

app = QApplication([])
w = loadUi("Form.ui")
w.show()
w.bouton.clicked.connect(Play)
app.exec_()
"#;

#[test]
fn a_search_is_tried_with_a_result_at_each_end_of_its_range() {
    let room = Room::new();
    let form = std::fs::read(project("tests/corpus/windows/two-fields/solution/InterfaceTresse.ui")).unwrap();
    for (folder, range) in [("solution", "(a, b + 1)"), ("class/end", "(a, b)"), ("class/start", "(a + 1, b + 1)")] {
        room.write(&format!("{folder}/Search.py"), replaced(SEARCH, "(a, b + 1)", range));
        room.write(&format!("{folder}/Form.ui"), &form);
    }
    room.write("samples.txt", "500\n1800\n\n600\n700\n");
    room.run("new exam --from solution/Search.py --input samples.txt").status(0);
    let marks = room.grade("class --exam exam");
    assert!(total(&marks["end"]) < 20.0 && total(&marks["start"]) < 20.0, "{marks:?}");
}

#[test]
fn each_scenario_finds_the_window_as_it_was_designed() {
    const AS_DESIGNED: &str = r#"
assert windows.code.text() == "" and windows.modele.currentIndex() == 0 and not windows.reduit.isChecked()
assert windows.table.rowCount() == 0 and windows.liste.count() == 0 and windows.modele.count() == 4
windows.modele.addItem("Tandem")
"#;
    // No way back is known from this one, so the window is built again.
    const SHRINKS: &str = "windows.code.setMaxLength(windows.code.maxLength() // 100)\n";
    let (room, folder) = (Room::new(), "tests/corpus/windows/records");
    let read = |name: &str| std::fs::read_to_string(project(&format!("{folder}/solution/{name}"))).unwrap();
    for (pupil, lines) in [("kept", AS_DESIGNED), ("rebuilt", SHRINKS)] {
        let source = replaced(&read("Location.py"), "windows.show()", &format!("{lines}windows.show()"));
        room.write(&format!("class/{pupil}/Location.py"), source);
        room.write(&format!("class/{pupil}/InterfaceLocation.ui"), read("InterfaceLocation.ui"));
    }
    room.run(&format!("new exam --from @/{folder}/solution/Location.py --input @/{folder}/input.txt")).status(0);
    assert_eq!(totals(&room.grade("class --exam exam")), [("kept", 20.0), ("rebuilt", 20.0)]);
}
