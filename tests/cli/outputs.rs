//! The output folder and the formats for pipelines.

use calamine::{Data, Reader};

use crate::support::{RIGHT, Room, counts_itself, in_main, zip};

pub fn sheet(room: &Room, name: &str) -> Vec<Vec<Data>> {
    let mut workbook = calamine::open_workbook_auto(room.path("out/marks.xlsx")).unwrap();
    assert!(workbook.worksheet_formula(name).unwrap().is_empty());
    workbook.worksheet_range(name).unwrap().rows().map(<[Data]>::to_vec).collect()
}

fn two_pupils() -> Room {
    Room::with_class(&[("007123", RIGHT), ("104202", &counts_itself())])
}

#[test]
fn the_workbook_has_ids_as_text_marks_as_numbers_and_the_criteria() {
    let room = two_pupils();
    let printed = room.run("grade class --out out --format json").status(0).out;
    let marks = sheet(&room, "Marks");
    assert_eq!([&marks[1][0], &marks[2][8]], [&Data::String("007123".into()), &Data::Float(19.25)]);
    let criteria = sheet(&room, "Criteria");
    assert_eq!(criteria[2][2..].iter().map(|it| calamine::DataType::as_f64(it).unwrap()).sum::<f64>(), 19.25);
    assert_eq!(room.read("out/results.json"), printed);
    assert_eq!(room.read("out/marks.csv"), room.run("grade class --format csv").out);
}

#[test]
fn formats_for_pipelines_keep_their_shape() {
    let room = two_pupils();
    for format in ["csv", "junit", "gradescope"] {
        insta::assert_snapshot!(format, room.run(&format!("grade class --format {format}")).status(0).out);
    }
}

#[test]
fn a_pupils_text_stays_text() {
    let room = Room::new();
    let source = in_main("print('<script>alert(1)</script>')\nraise ValueError('<img src=x>') # </li><b id=x>");
    room.write(
        "class.zip",
        zip(&[("=1+1/Vie.py", &source), ("<img src=x>/Vie.py", &source), ("C:con/Vie.py", &source)]),
    );
    room.run("grade class.zip --out out").status(0);
    let pages = room.files("out/report");
    assert_eq!(pages.len(), 4);
    for page in pages.into_values().map(|it| String::from_utf8(it).unwrap()) {
        assert!(!["<img", "<script>alert", "<b id=x"].iter().any(|markup| page.contains(markup)), "{page}");
    }
    assert!(room.read("out/marks.csv").contains("\n'=1+1,"));
    assert_eq!(sheet(&room, "Marks").iter().filter(|row| row[0] == "=1+1").count(), 1);
    assert!(!room.run("grade class.zip --format junit").out.contains("<img"));
}

#[test]
#[cfg(unix)]
fn a_write_that_fails_leaves_the_earlier_results_whole() {
    let room = two_pupils();
    room.run("grade class --out out").status(0);
    room.write("class/104202/Vie.py", RIGHT);
    // The last files to be written find no folder, as they would find no room on a full disk.
    std::fs::remove_dir_all(room.path("out/report/pupils")).unwrap();
    room.write("out/report/pupils", "");
    let before = room.files("out");
    room.run("grade class --out out").refuses("cannot be written");
    assert!(room.files("out") == before);
}

#[test]
fn an_output_folder_among_the_hand_ins_is_no_pupil() {
    let room = two_pupils();
    assert_eq!(room.grade("class --out class/out"), room.grade("class --out class/out"));
}
