use super::*;
use crate::intake::Options;
use crate::intake::tests::read;

/// `id=name[reasons]` for each hand-in, then `-id` for each absent pupil.
fn named(paths: &str, roster: &[u8]) -> String {
    let mut submissions = read(paths, Options::default()).submissions;
    let absent = apply_bytes("roster".as_ref(), roster, &mut submissions).unwrap();
    let rows = submissions.iter().map(|it| {
        let reasons: Vec<&str> = it.review.iter().map(Into::into).collect();
        format!("{}={}[{}]", it.id, it.name.as_deref().unwrap_or_default(), reasons.join(" "))
    });
    rows.chain(absent.iter().map(|it| format!("-{}", it.id))).collect::<Vec<_>>().join("; ")
}

#[test]
fn a_mark_never_goes_under_a_name_that_the_hand_in_contradicts() {
    let lines = "N°;Nom et prénom\n1;Ali Ben Salah\n2;Rim Trabelsi\n3;Sami Gharbi\n";
    let ids = "id,name\n104201,Ali Ben Salah\n104202,Rim Trabelsi\n";
    let table = [
        (
            "m/Ali Ben Salah_3_assignsubmission_file/Vie.py, m/Sami Gharbi_58_assignsubmission_file/Vie.py",
            lines,
            "3=Ali Ben Salah[]; 58=Sami Gharbi[]; -2",
        ),
        (
            "m/Rim Trabelsi_9_assignsubmission_file/Vie.py, m/Participant_3_assignsubmission_file/Vie.py",
            lines,
            "3=[not-listed]; 9=Rim Trabelsi[]; -1; -Sami Gharbi",
        ),
        (
            "c/02-Ali Ben Saleh/Vie.py, c/01-Rim/Vie.py",
            lines,
            "01-Rim=Rim Trabelsi[name-guessed]; 02-Ali Ben Saleh=Ali Ben Salah[name-guessed]; -3",
        ),
        (
            "k/4SI1/01-Ali/Vie.py, k/4SI1/02-Rim/Vie.py, k/4SI2/01-Mona/Vie.py, k/4SI2/03-Omar/Vie.py",
            lines,
            "01-Ali=Ali Ben Salah[]; 01-Mona=[not-listed]; 02-Rim=Rim Trabelsi[]; 03-Omar=[not-listed]; -3",
        ),
        ("c/{1,3}/Vie.py", lines, "1=Ali Ben Salah[named-by-line]; 3=Sami Gharbi[named-by-line]; -2"),
        ("c/{1,2}/Vie.py", "id,name\n1,Ali\n2,Rim\n", "1=Ali[]; 2=Rim[]"),
        ("c/trabelsirim_1_5001_Vie.py", lines, "1=Rim Trabelsi[]; -3; -Ali Ben Salah"),
        ("c/{104201_Vie,Vie_Rim_Trabelsi}.py", ids, "104201_Vie=Ali Ben Salah[]; Vie_Rim_Trabelsi=Rim Trabelsi[]"),
        ("c/104201 Mona/Vie.py", ids, "104201 Mona=[name-contradicted]; -104201; -104202"),
        (
            "c/{104201,Ben Salah Ali}/Vie.py",
            ids,
            "104201=Ali Ben Salah[same-pupil]; Ben Salah Ali=Ali Ben Salah[same-pupil]; -104202",
        ),
        ("c/{ab12,AB12}/Vie.py", "id,name\nab12,Ali\nAB12,Rim\n", "AB12=Rim[alike-names]; ab12=Ali[alike-names]"),
        (
            "e/Mohamed Trabelsi/Vie.py",
            "Nom;Prénom\nTrabelsi;Mohamed\nTrabelsi;Mohamed\n",
            "Mohamed Trabelsi=[namesakes]; -Trabelsi Mohamed; -Trabelsi Mohamed",
        ),
    ];
    for (paths, roster, wanted) in table {
        assert_eq!(named(paths, roster.as_bytes()), wanted, "{paths}");
    }
}

#[test]
fn the_name_is_the_pupil_s_own() {
    let rosters = [
        "Matricule;Nom de l'établissement;Nom du père;Nom;Prénom\n104201;Lycée Pilote;Hedi;Ben Salah;Ali\n",
        "N°;Prénom du père;Nom et prénom;Nom en arabe;Identifiant\n1;Hedi;Ben Salah Ali;علي;104201\n",
        "School name,Student ID,Last name,First name,Parent name\nPilote,104201,Ben Salah,Ali,Hedi\n",
        "Nom du lycée : Pilote\nid,Full name,User name\n104201,Ben Salah Ali,abs\n",
        "المعرف;اسم الأب;اسم المؤسسة;اللقب;الاسم\n104201;Hedi;Pilote;Ben Salah;Ali\n",
    ];
    for roster in rosters {
        assert_eq!(named("c/104201/Vie.py", roster.as_bytes()), "104201=Ben Salah Ali[]", "{roster}");
    }
}

#[test]
fn every_sheet_is_read_and_a_far_cell_takes_no_room() {
    let sheets = [
        &[["104201", "Ali"], ["104202", "Rim"]],
        &[["204201", "Aya"], ["204202", "Omar"]],
        &[["304201", "Mona"], ["304202", "Sami"]],
        &[["104201", "Ali"], ["104202", "Rim"]],
    ];
    let mut workbook = rust_xlsxwriter::Workbook::new();
    for rows in sheets {
        let sheet = workbook.add_worksheet().write_row(0, 0, ["id", "name"]).unwrap();
        sheet.write_row_matrix(1, 0, *rows).unwrap().write(1_048_575, 16_383, "x").unwrap();
    }
    let bytes = workbook.save_to_buffer().unwrap();
    assert_eq!(named("c/{104201,204201}/Vie.py", &bytes), "104201=Ali[]; 204201=Aya[]; -104202; -204202");
    assert_eq!(sheet::parse("roster".as_ref(), &bytes).unwrap()[0][3], ["", "", "x"]);
}
