//! The class list, and Moodle's worksheet, as spreadsheets save them.

use serde_json::json;

use crate::support::{RIGHT, Room, assert_flagged, counts_itself};

fn western(text: &str) -> Vec<u8> {
    encoding_rs::WINDOWS_1252.encode(text).0.into_owned()
}

#[test]
fn a_roster_names_pupils_and_lists_the_absent_however_it_was_saved() {
    let plain = "id,name\n007123,Élève Un\n104202,Élève Deux\n104203,Élève Trois\n";
    let french = "Lycée;;\r\nListe de la classe;;\r\n;;\r\nN° d'inscription;Nom;Prénom\r\n7123;Élève;Un\r\n104 202;Élève ;Deux\r\n;;\r\n104203;Élève;Trois\r\nTotal;3;\r\n";
    let mut workbook = rust_xlsxwriter::Workbook::new();
    workbook.add_worksheet().write(0, 0, "Notes").unwrap();
    let sheet = workbook.add_worksheet().write_row(2, 1, ["Nom et prénom", "Matricule"]).unwrap();
    sheet.write_column(3, 1, ["Élève Un", "Élève Deux", "Élève Trois"]).unwrap();
    sheet.write_column(3, 2, [7123, 104_202, 104_203]).unwrap();
    let forms = [
        plain.into(),
        western(french),
        format!("\u{feff}{}", plain.replace(',', "\t")).encode_utf16().flat_map(u16::to_le_bytes).collect(),
        format!("sep=;\n{}", plain.replace(',', ";")).into_bytes(),
        plain.split_once('\n').unwrap().1.into(),
        format!("{plain}-,-\n").into(),
        workbook.save_to_buffer().unwrap(),
    ];
    let room = Room::with_class(&[("007123", RIGHT), ("104202", RIGHT), ("104299", RIGHT)]);
    for (at, form) in forms.iter().enumerate() {
        room.write("roster", form);
        let ran = room.run("grade class --roster roster --format json").status(0);
        let marks = ran.marks();
        assert_eq!([&marks["007123"]["name"], &marks["104202"]["name"]], ["Élève Un", "Élève Deux"], "form {at}");
        assert_eq!(ran.json()["absent"], json!([{"id": "104203", "name": "Élève Trois"}]), "form {at}");
        assert_eq!(ran.json()["mean"], 20.0);
        assert_flagged(&marks["104299"], "not on the roster");
    }
}

#[test]
fn a_roster_that_cannot_serve_is_an_error() {
    let room = Room::with_class(&[("104201", RIGHT)]);
    room.write("roster.csv", "id,name\n5,Un\n");
    room.run("grade class --roster roster.csv").refuses("no pupil of roster.csv matches");
    room.write("roster.csv", "id,name\n104201,Un\n104201,Deux\n");
    room.run("grade class --roster roster.csv").refuses("gives the id 104201 to two pupils");
}

fn filled(worksheet: &[u8]) -> Vec<Vec<String>> {
    let room = Room::with_class(&[("Élève Un_812_assignsubmission_file", counts_itself())]);
    room.write("notes.csv", worksheet);
    room.run("grade class --moodle notes.csv").status(0).warns("notes-bareme.csv");
    assert_eq!(std::fs::read(room.path("notes.csv")).unwrap(), worksheet);
    let text = room.read("notes-bareme.csv");
    let mut reader =
        csv::ReaderBuilder::new().has_headers(false).from_reader(text.strip_prefix('\u{feff}').unwrap().as_bytes());
    reader.deserialize().map(Result::unwrap).collect()
}

#[test]
fn an_english_worksheet_is_filled_and_scaled() {
    let rows = filled(
        "\u{feff}Identifier,\"Full name\",Grade,\"Maximum grade\",\"Last modified (grade)\",\"Feedback comments\"\n\
         \"Participant 812\",\"Élève Un\",,100.00,-,\n\
         \"Participant 813\",\"Élève Deux\",12.00,100.00,\"Monday, 4 May 2026, 9:05 AM\",Seen\n"
            .as_bytes(),
    );
    assert_eq!(rows[1][..5], ["Participant 812", "Élève Un", "96.25", "100.00", "-"]);
    assert!(rows[1][5].contains("Q3 4.25/5") && rows[1][5].contains("its own neighbours"), "{}", rows[1][5]);
    assert_eq!(rows[2], ["Participant 813", "Élève Deux", "12.00", "100.00", "Monday, 4 May 2026, 9:05 AM", "Seen"]);
}

#[test]
fn a_french_worksheet_is_filled_after_a_trip_through_excel() {
    let rows = filled(&western(
        "Identifiant;Nom complet;Note;Note maximale;Dernière modification (note);Feedback par commentaires\r\n\
         Participant812;Élève Un;;20,00;-;\r\n",
    ));
    assert_eq!(rows[0][4], "Dernière modification (note)");
    assert_eq!(rows[1][..5], ["Participant812", "Élève Un", "19,25", "20,00", "-"]);
    assert!(rows[1][5].contains("Q3 4,25/5"));
}

#[test]
fn another_file_is_no_worksheet() {
    let room = Room::with_class(&[("104201", RIGHT)]);
    room.write("notes.csv", "a,b\n");
    room.run("grade class --moodle notes.csv").refuses("not a Moodle grading worksheet");
}

#[test]
fn a_group_s_mark_goes_to_its_members_and_marking_again_replaces_the_comment() {
    let room = Room::with_class(&[
        ("Equipe A_12_assignsubmission_file", RIGHT.to_owned()),
        ("Equipe B_13_assignsubmission_file", counts_itself()),
    ]);
    room.write(
        "notes.csv",
        "Identifier,Full name,Group,Grade,Feedback comments\n\
         Participant 10,Un,Equipe A,,\nParticipant 12,Deux,Equipe B,,Seen.\nParticipant 13,Trois,Equipe C,,\n",
    );
    room.run("grade class --moodle notes.csv").status(0);
    let first = room.read("notes-bareme.csv");
    let rows: Vec<_> = first.lines().skip(1).map(|line| line.split(',').nth(3).unwrap()).collect();
    assert_eq!(rows, ["20", "19.25", ""]);

    room.write("notes.csv", first.replace("<p>", "").replace("</p>", ""));
    room.run("grade class --moodle notes.csv").status(0);
    assert_eq!(room.read("notes-bareme.csv"), first);
}
