//! Writing an exam, proving it, and giving pupils their copy.

use crate::support::{RIGHT, Room, counts_itself, points, project, replaced, total};

#[test]
fn the_built_in_exam_verifies() {
    Room::new().run("verify").status(0).says("earns 20 / 20").says("12 of 12 sample");
}

#[test]
fn verify_says_where_the_reference_and_the_engine_differ() {
    let room = Room::with_life_exam();
    room.edit("exam/exam.toml", "B3/S23", "B36/S23");
    room.run("verify --exam exam").status(1).says("differ on the case dead-cell-with-6");
}

#[test]
fn a_new_exam_passes_its_audit_and_overwrites_nothing() {
    let room = Room::new();
    room.run("new exam").status(0);
    room.run("verify --audit --exam exam").status(0).says("0 surviving");
    room.run("new exam").refuses("already holds something");
    room.edit("exam/exam.toml", "right = 20", "right = 19");
    room.run("verify --exam exam").status(1).says("The sample right earns 20, where 19 is declared");
}

#[test]
fn the_examples_verify() {
    for example in ["torus", "words", "results", "persistence", "race"] {
        Room::new().run(&format!("verify --exam @/examples/{example}")).status(0).says("3 of 3 sample");
    }
}

#[test]
fn a_teacher_can_give_the_life_exam_other_points() {
    let room = Room::with_life_exam();
    room.edit("exam/exam.toml", "points = 20", "points = 22");
    room.edit("exam/exam.toml", "points = 1\nkind", "points = 3\nkind");
    room.check(&counts_itself(), "--exam exam").says("Total: 21.25 / 22");
}

/// An exam on `Signe(n)` with one case for each of `values`.
fn sign_exam(values: &[i32]) -> Room {
    let room = Room::new();
    let cases: String = values.iter().map(|n| format!("{{ name = \"n{n}\", given.n = {n} }},")).collect();
    let head = "format = 1\ntitle = \"Signe\"\nfile = \"S.py\"\npoints = 2\nvalues.n = { min = -3, max = 3 }\n";
    let question = "[[question]]\nid = \"Q1\"\npoints = 2\nfunction = \"Signe(n)\"\nrandom = 0\n";
    room.write("exam/exam.toml", format!("{head}{question}case = [{cases}]\n"));
    room.write("exam/reference/S.py", "def Signe(n):\n    return n > 0\n");
    room
}

#[test]
fn verify_points_out_a_file_of_cases_that_no_question_uses() {
    let room = sign_exam(&[-2, 1]);
    room.write("exam/more.toml", "[[case]]\nname = \"zero\"\ngiven.n = 0\n");
    room.write("exam/backup.toml", room.read("exam/exam.toml"));
    let shown = room.run("verify --exam exam").status(0).says("No question uses the cases in more.toml").out;
    assert!(!shown.contains("backup"), "{shown}");
    room.edit("exam/exam.toml", "random = 0", "random = 0\ncases = \"./more.toml\"");
    let shown = room.run("verify --exam exam").says("on 3 cases").out;
    assert!(!shown.contains("more.toml"), "{shown}");
}

#[test]
fn a_dropped_case_costs_nothing_and_leaves_the_others_as_they_were() {
    let room = sign_exam(&[-2, 0, 1]);
    room.write("S.py", "def Signe(n):\n    return n >= 0\n");
    room.run("check S.py --exam exam").status(1);
    room.edit("exam/exam.toml", "random = 0", "random = 0\ndrop = [\"n0\"]");
    room.run("check S.py --exam exam").status(0);
    room.run("export pupils --exam exam").status(0);
    room.run("check S.py --exam pupils").status(0);

    room.edit("exam/exam.toml", "random = 0", "random = 2\nvaried = true");
    let listed = room.run("cases --exam exam").out;
    room.edit("exam/exam.toml", "[\"n0\"]", "[\"n0\", \"q1-random-1\"]");
    let kept: Vec<_> = listed.lines().filter(|line| !line.contains("q1-random-1")).collect();
    assert_eq!(kept.len() + 1, listed.lines().count());
    assert_eq!(room.run("cases --exam exam").out.lines().collect::<Vec<_>>(), kept);
}

#[test]
fn a_drop_names_a_case_and_leaves_one() {
    for (names, cause) in [(r#""n7""#, "“n7” is not known"), (r#""n-2", "n1""#, "would have no case left")] {
        let room = sign_exam(&[-2, 1]);
        room.edit("exam/exam.toml", "random = 0", &format!("random = 0\ndrop = [{names}]"));
        room.run("verify --exam exam").refuses(cause);
    }
}

#[test]
fn the_audit_shows_a_survivor_with_a_case_that_catches_it() {
    let room = sign_exam(&[-2, 1]);
    let shown = room.run("verify --audit --exam exam").status(1).says("+    return n >= 0").out;
    let mended = sign_exam(&[-2, 1]);
    let offered = shown.lines().find(|line| line.contains("n = 0")).unwrap();
    mended.edit("exam/exam.toml", "case = [", &format!("case = [{offered}"));
    mended.run("verify --audit --exam exam").status(0);
    let claim = "[[equivalent]]\nline = \"return n > 0\"\nbecomes = \"return n >= 0\"\nreason = \"Same\"\n";
    room.write("exam/exam.toml", room.read("exam/exam.toml") + claim);
    room.run("verify --audit --exam exam").status(1).says("listed as equivalent (“Same”), but a case tells");
    sign_exam(&[-2, 0, 1]).run("verify --audit --exam exam").status(0);
}

#[test]
fn a_manual_question_hides_no_survivor() {
    let room = sign_exam(&[-2, 1]);
    room.edit("exam/exam.toml", "points = 2\nvalues", "points = 3\nvalues");
    let manual = "[[question]]\nid = \"Q2\"\npoints = 1\nkind = \"manual\"\n";
    room.write("exam/exam.toml", room.read("exam/exam.toml") + manual);
    room.run("verify --audit --exam exam").status(1).says("+    return n >= 0");
}

#[test]
fn the_audit_reports_a_criterion_that_a_stub_passes() {
    sign_exam(&[1, 2]).run("verify --audit --exam exam").status(1).says("a stub (“return True”) passes");
}

#[test]
fn a_reference_that_fails_is_an_error_and_is_contained() {
    let room = sign_exam(&[1]);
    room.write(
        "exam/reference/S.py",
        format!("def Signe(n):\n    __import__('os').open({:?}, 0)\n", room.path("exam/exam.toml")),
    );
    room.run("verify --exam exam").refuses("the reference solution fails. Line 2: PermissionError");
}

#[test]
fn every_type_is_compared() {
    let reference = std::fs::read_to_string(project("tests/exams/types/reference/Types.py")).unwrap();
    let slips = [
        ("x**0.5", "round(x**0.5, 1)"),
        ("s * ", "s.upper() * "),
        ("U[0]", "U[1]"),
        ("M[i, i]", "M[i, 0]"),
        ("numpy.transpose(M)", "M"),
    ];
    let room = Room::new();
    room.write("class/close/Types.py", replaced(&reference, "x**0.5", "round(x**0.5, 4) + sum([])"));
    for (at, (old, new)) in slips.iter().enumerate() {
        room.write(&format!("class/slip{at}/Types.py"), replaced(&reference, old, new));
    }
    let marks = room.grade("class --exam @/tests/exams/types");
    assert_eq!(total(&marks["close"]), 20.0);
    assert!(marks["close"]["remarks"].to_string().contains("this exam forbids sum"));
    for at in 0..slips.len() {
        let lost: Vec<_> = points(&marks[&format!("slip{at}")]).iter().map(|it| *it < 4.0).collect();
        assert_eq!(lost, (0..slips.len()).map(|it| it == at).collect::<Vec<_>>());
    }
}

#[test]
fn a_crash_is_not_taken_for_an_empty_answer() {
    let room = Room::new();
    let reference = std::fs::read_to_string(project("examples/words/reference/Mots.py")).unwrap();
    room.write("Mots.py", replaced(&reference, "2 <= n", "3 <= n"));
    room.run("check --exam @/examples/words").status(1).says("ValueError");
}

#[test]
fn a_draft_from_a_solution_verifies_and_marks() {
    let room = Room::new();
    room.write("Vie.py", RIGHT);
    room.run("new exam --from Vie.py").refuses("--input FILE");
    room.run("cases --write cases").status(0);
    room.run("new exam --from Vie.py --input cases/three-generations-wide.in").status(0);
    assert!(room.read("exam/exam.toml").contains("function = \"Generation(G, l, c, N)\"\nfills = [\"N\"]"));
    room.run("verify --exam exam").status(0);
    room.check(&counts_itself(), "--exam exam").status(1).says("with a right Voisins");
}

#[test]
fn the_pupils_copy_marks_and_gives_nothing_away() {
    let room = Room::new();
    room.run("export copy --exam @/examples/results").status(0);
    let all: String = room.files("copy").into_values().map(|it| String::from_utf8(it).unwrap()).collect();
    assert!(all.contains("exactly-at-the-threshold"));
    assert!(!["q3-random", "def ", "threshold-excluded"].iter().any(|secret| all.contains(secret)), "{all}");
    room.run("check @/examples/results/submissions/right --exam copy").status(0).says("Without the hidden cases");
    room.run("check @/examples/results/submissions/misses-ten --exam copy").status(1).says("admis.txt");
    room.run("verify --exam copy").refuses("pupils’ copy");
}
