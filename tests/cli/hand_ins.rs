//! Work as it arrives: layouts, archives, and hand-ins that hold no program.

use std::io::Cursor;

use serde_json::json;

use crate::support::{RIGHT, Room, assert_flagged, counts_itself, total, totals, zip};

const NAMES: [&str; 3] = ["Élève d'un", "تلميذ ثان", "Troisième"];

fn tar_gz(entries: &[(String, Vec<u8>)]) -> Vec<u8> {
    let mut archive = tar::Builder::new(flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast()));
    for (name, bytes) in entries {
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        archive.append_data(&mut header, name, &bytes[..]).unwrap();
    }
    archive.into_inner().unwrap().finish().unwrap()
}

/// It is marked in no time, and there are dozens of layouts.
const SHORT_EXAM: &str = r#"format = 1
title = "Short"
file = "Vie.py"
points = 20
values.n = { min = 3, max = 9 }
question = [
    { id = "Q1", points = 5, kind = "file" },
    { id = "Q2", points = 12, function = "Double(n)", random = 2 },
    { id = "Q3", points = 3, function = "Square(n)", random = 2 },
]
"#;
const DOUBLE: &str = "def Double(n):\n    return 2 * n\n";
const SQUARE: &str = "def Square(n):\n    return n * n\n";

/// Three pupils who earn 20, 17 and 8 on that exam, at paths where `{n}` is 1 to 3.
fn class(pattern: &str) -> Vec<(String, Vec<u8>)> {
    let sources = [[DOUBLE, SQUARE].concat(), DOUBLE.into(), SQUARE.into()];
    let file = |(n, (name, source)): (u8, (&str, String))| {
        let path = pattern.replace("{n}", &n.to_string()).replace("{name}", name);
        let bytes = match path.rsplit('.').next() {
            Some("zip") => zip(&[("travail/Vie.py", source)]),
            Some("7z") => seven(&[("Vie.py".into(), source.into_bytes())]),
            Some("gz") => tar_gz(&[("./Vie.py".into(), source.into_bytes())]),
            _ => source.into_bytes(),
        };
        (path, bytes)
    };
    (1..).zip(NAMES.into_iter().zip(sources)).map(file).collect()
}

fn seven(entries: &[(String, Vec<u8>)]) -> Vec<u8> {
    let mut archive = sevenz_rust2::ArchiveWriter::new(Cursor::new(Vec::new())).unwrap();
    for (name, bytes) in entries {
        archive.push_archive_entry(sevenz_rust2::ArchiveEntry::new_file(name), Some(&bytes[..])).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

#[test]
fn one_class_gets_the_same_marks_in_every_layout_and_wrapping() {
    let layouts = [
        ("10420{n}/Vie.py", "10420{n}"),
        ("Bac2026/10420{n}/Vie.py", "10420{n}"),
        ("10420{n}/Bac2026/10420{n}/Vie.py", "10420{n}"),
        ("4SI2/0{n}-{name}/Vie.py", "0{n}-{name}"),
        ("{name}_81{n}_assignsubmission_file/Vie.py", "81{n}"),
        ("{name}_81{n}_assignsubmission_file_/Vie.py", "81{n}"),
        ("{name}_81{n}_assignsubmission_file_Vie.py", "81{n}"),
        ("Participant_81{n}_assignsubmission_file/Vie.py", "81{n}"),
        ("{name}.py", "{name}"),
        ("{name}/vie.py", "{name}"),
        ("10420{n}.zip", "10420{n}"),
        ("10420{n}.tar.gz", "10420{n}"),
        ("eleve{n}_LATE_10{n}_500{n}_Vie-1.py", "10{n}"),
        ("TP_e00{n}_attempt_2026-05-01-10-20-00_Vie.py", "e00{n}"),
        ("10420{n}/envoi.7z", "10420{n}"),
        ("{name}_81{n}_assignsubmission_file/envoi.zip", "81{n}"),
        ("{name}_81{n}_assignsubmission_file_envoi.zip", "81{n}"),
    ];
    for (pattern, id) in layouts {
        let (room, files) = (Room::new(), class(pattern));
        let mut wrapped: Vec<_> = files.iter().map(|(path, it)| (format!("TP 13/rendus/{path}"), it.clone())).collect();
        let litter = ["__MACOSX/TP 13/._Vie.py", "TP 13/rendus/.DS_Store", "TP 13/rendus/__pycache__/Vie.py"];
        wrapped.extend(litter.map(|path| (path.to_owned(), vec![0, 5])));
        files.iter().for_each(|(path, bytes)| room.write(&format!("folder/{path}"), bytes));
        room.write("bare.zip", zip(&files));
        room.write("wrapped.zip", zip(&wrapped));
        room.write("wrapped.7z", seven(&wrapped));
        room.write("exam/exam.toml", SHORT_EXAM);
        room.write("exam/reference/Vie.py", [DOUBLE, SQUARE].concat());
        let before = room.files("");
        let ids = class(id);
        let mut wanted: Vec<_> = ids.iter().map(|it| it.0.as_str()).zip([20.0, 17.0, 8.0]).collect();
        wanted.sort_by_key(|it| it.0);
        for path in ["folder", "bare.zip", "wrapped.zip", "wrapped.7z"] {
            let marks = room.grade(&format!("{path} --exam exam"));
            assert_eq!(totals(&marks), wanted, "{pattern} in {path}");
            assert!(marks.values().all(|mark| mark["review"] == json!([])), "{pattern} in {path}: {marks:#?}");
            if pattern.starts_with("{name}_81") {
                assert_eq!(marks["812"]["name"], NAMES[1]);
            }
        }
        assert!(room.files("") == before);
    }
}

#[test]
fn zip_names_are_read_in_any_encoding() {
    let names: [(&[u8], &str); 5] = [
        (b"H\x82l\x8ane", "Hélène"),
        (b"\xa2\xe9\xea\xef\xa8", "تلميذ"),
        (b"\xc9l\xe8ve", "Élève"),
        ("Troisie\u{300}me".as_bytes(), "Troisième"),
        ("ثان".as_bytes(), "ثان"),
    ];
    // Written under ASCII names of the same length, which leave the UTF-8 flag unset.
    let stand_in = |at: usize| ["Q", "W", "X", "Y", "Z"][at].repeat(names[at].0.len());
    let mut bytes = zip(&(0..5).map(|at| (format!("{}/Vie.py", stand_in(at)), RIGHT)).collect::<Vec<_>>());
    for (at, (raw, _)) in names.iter().enumerate() {
        while let Some(place) = bytes.windows(raw.len()).position(|it| it == stand_in(at).as_bytes()) {
            bytes[place..place + raw.len()].copy_from_slice(raw);
        }
    }
    let room = Room::new();
    room.write("class.zip", bytes);
    let mut wanted = names.map(|it| (it.1, 20.0));
    wanted.sort_by_key(|it| it.0);
    assert_eq!(totals(&room.grade("class.zip")), wanted);
}

#[test]
fn single_files_and_several_paths_make_one_class() {
    let room = Room::with_class(&[("104201", RIGHT)]);
    room.write("late/second.py", counts_itself());
    let ran = room.run("grade class/104201/Vie.py late/second.py --format json");
    assert_eq!(totals(&ran.marks()), [("104201", 20.0), ("second", 19.25)]);
    assert_eq!(ran.err.matches("their name cannot be judged").count(), 1);
}

#[test]
fn nobody_disappears() {
    let room = Room::with_class(&[("104201", RIGHT)]);
    std::fs::create_dir(room.path("class/104202")).unwrap();
    room.write("class/104203/Vie.pdf", "%PDF-1.4");
    room.write("class/104204/Vie.rar", "Rar!\x1a\x07");
    room.write("class/104205.zip", &zip(&[("Vie.py", RIGHT)])[..100]);
    room.write("class/104206/Vie.py", "#".repeat(300_000));
    room.write("class/104207/Vie.py", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\xff\xfe\xfd\xfc\xfb\xfa");
    let nested = (0..4).fold(zip(&[("Vie.py", RIGHT)]), |inner, _| zip(&[("again.zip", inner)]));
    room.write("class/104208.zip", nested);
    room.write("class/104209.zip", zip(&(0..1001).map(|n| (format!("{n}.py"), "")).collect::<Vec<_>>()));
    room.write(
        "class/104210.zip",
        zip(&(0..600).map(|n| (format!("{n}.py"), vec![b'#'; 250_000])).collect::<Vec<_>>()),
    );
    let ran = room.run("grade class --format json").status(0);
    let reasons = ["empty", "Vie.pdf", "RAR", "damaged", "256 KB", "not a text", "3 archives", "1000 files", "128 MB"];
    let marks = ran.marks();
    for (id, reason) in (104_202..).zip(reasons) {
        let mark = &marks[&id.to_string()];
        assert_flagged(mark, reason);
        assert_eq!(mark["status"], "unmarked");
    }
    assert_eq!(ran.json()["mean"], 20.0);
}

#[test]
fn two_hand_ins_with_one_id_are_both_marked_and_flagged() {
    let room = Room::new();
    room.write("rooms/A/104201/Vie.py", RIGHT);
    room.write("rooms/B/104201/Vie.py", counts_itself());
    let marks = room.grade("rooms");
    assert_eq!(totals(&marks), [("104201", 20.0), ("104201 (2)", 19.25)]);
    marks.values().for_each(|mark| assert_flagged(mark, "2 hand-ins have the id 104201"));
}

#[test]
fn among_several_files_the_stated_rule_chooses() {
    let room = Room::with_class(&[("104201", RIGHT), ("104202", "")]);
    room.write("class/104201/essai.py", counts_itself() + "# longer");
    room.write("class/104201/Bureau/Vie.py", counts_itself() + "# longer");
    room.write("class/104202/Vie.txt", RIGHT);
    let marks = room.grade("class");
    assert_eq!(totals(&marks), [("104201", 20.0), ("104202", 19.0)]);
    assert_flagged(&marks["104201"], "Marked: Vie.py. Not marked: Bureau/Vie.py, essai.py");
}

#[test]
fn the_same_text_is_pointed_out_to_the_teacher_alone() {
    let room =
        Room::with_class(&[("104201", RIGHT), ("104202", &RIGHT.replace("    ", "\t")), ("104203", &counts_itself())]);
    let ran = room.run("grade class --format json --out out");
    assert_eq!(ran.json()["same_text"], json!([["104201", "104202"]]));
    assert!(total(&ran.marks()["104202"]) == 20.0 && ran.marks()["104202"]["review"] == json!([]));
    for page in room.files("out/report/pupils").into_values().map(|it| String::from_utf8(it).unwrap()) {
        assert_eq!(["104201", "104202", "104203"].iter().filter(|id| page.contains(**id)).count(), 1);
    }
}

#[test]
fn archive_entries_land_nowhere() {
    let room = Room::new();
    room.write("in/class.zip", zip(&[("../104201/Vie.py", RIGHT), ("104202/../Vie.py", RIGHT)]));
    assert_eq!(totals(&room.grade("in/class.zip")), [("104201", 20.0), ("104202", 20.0)]);
    assert_eq!(room.files("").len(), 1);
}

#[test]
#[cfg(unix)]
fn links_are_not_followed() {
    let room = Room::with_class(&[("104201", RIGHT)]);
    std::fs::create_dir(room.path("class/104202")).unwrap();
    std::os::unix::fs::symlink("../104201/Vie.py", room.path("class/104202/Vie.py")).unwrap();
    let marks = room.grade("class");
    assert_flagged(&marks["104202"], "is a link");
    assert_eq!(marks["104202"]["status"], "unmarked");
}

#[test]
fn a_damaged_class_archive_is_an_error() {
    let room = Room::new();
    room.write("class.zip", "not a zip");
    room.run("grade class.zip").refuses("class.zip is damaged");
}

#[test]
fn a_zip_has_one_code_page() {
    // In CP720, the first two are also valid UTF-8.
    let names = ["فرح", "مجد", "ياسمين"];
    let raw = names.map(|name| oem_cp::encode_string_checked(name, &oem_cp::code_table::ENCODING_TABLE_CP720).unwrap());
    let stand_in = |at: usize| ["Q", "W", "X"][at].repeat(raw[at].len());
    let mut bytes = zip(&(0..3).map(|at| (format!("{}/Vie.py", stand_in(at)), "")).collect::<Vec<_>>());
    for (at, name) in raw.iter().enumerate() {
        while let Some(place) = bytes.windows(name.len()).position(|it| it == stand_in(at).as_bytes()) {
            bytes[place..place + name.len()].copy_from_slice(name);
        }
    }
    let room = Room::new();
    room.write("class.zip", bytes);
    assert!(room.run("grade class.zip --list --format json").marks().keys().eq(names));
}

#[test]
fn a_list_shows_who_was_found_and_marks_nobody() {
    let room = Room::with_class(&[("Rim", ""), ("Sami", ""), ("Ali/lundi", ""), ("Ali/mardi", "")]);
    room.write("class/sujet.pdf", "%PDF");
    room.write("class.tar.gz", tar_gz(&[("./Rim/Vie.py".into(), vec![]), ("./Sami/Vie.py".into(), vec![])]));
    let listed = room.run("grade class --list --out out --python nowhere").status(0).says("Hand-ins found: 3");
    listed.says("class/sujet.pdf: no pupil’s work").warns("class/Ali was taken for one pupil").warns("--depth 2");
    assert!(!room.path("out").exists());
    let ids = |arguments: &str| {
        let marks = room.run(&format!("grade --list --format json {arguments}")).status(0).marks();
        marks.into_keys().collect::<Vec<_>>()
    };
    assert_eq!(ids("class --depth 2"), ["Rim", "Sami", "lundi", "mardi"]);
    assert_eq!(ids("class --layout folders --depth 0"), ["class"]);
    assert_eq!(ids("class.tar.gz"), ["Rim", "Sami"]);
    assert_eq!(ids("class/Rim/../Sami/."), ["Sami"]);
}

#[test]
fn people_read_7_before_10_and_the_json_keeps_its_order() {
    let room = Room::with_class(&[("10", RIGHT), ("7", RIGHT)]);
    room.write("class/notes.xlsx", "");
    let json = room.run("grade class --format json --out class").status(0).warns("class/notes.xlsx").json();
    assert_eq!([&json["students"][0]["id"], &json["students"][1]["id"]], ["10", "7"]);
    assert_eq!(json["same_text"], json!([["10", "7"]]));
    assert_eq!(json["ignored"], json!([{"path": "class/notes.xlsx", "reason": "no-owner"}]));
    let csv = room.read("class/marks.csv");
    assert!(csv.lines().map(|line| line.split(',').next().unwrap()).eq(["id", "7", "10"]));

    // The class now holds its own results, and is still a class.
    assert!(room.run("grade . --list --format json").marks().keys().eq(["10", "7"]));
}

#[test]
fn a_coding_line_is_obeyed() {
    let source = format!("# -*- coding: cp850 -*-\n{}", RIGHT.replace("nb", "résultat"));
    let bytes = oem_cp::encode_string_lossy(&source, &oem_cp::code_table::ENCODING_TABLE_CP850);
    assert_eq!(totals(&Room::with_class(&[("104201", bytes)]).grade("class")), [("104201", 20.0)]);
}
