//! What a sheet and the teacher are told, beside the points.

use serde_json::{Value, json};

use crate::other_subjects::{one_function, subject};
use crate::support::{RIGHT, Room, assert_flagged, changed, total, totals};

const LARGEST: &str = "def F(T):\n    best = 0\n    for x in T:\n        best = max(best, x)\n    return best\n";

fn largest(class: &[(&str, &str, &str)]) -> Room {
    let keys = one_function("T = { type = 'list', length = [0, 8], min = 0, max = 50 }", "F(T)");
    subject(4, &format!("slips.mend = false\n{keys}random = 40\n"), LARGEST, class)
}

#[test]
fn explain_says_how_the_program_was_read() {
    let source = RIGHT
        .replace("Voisins(G, l, c, i, j)", "compter(i, j, G, l, c)")
        .replace("[0] * c for i in range(l)", "[0] * 20 for i in range(20)");
    let ran = Room::new().check(&source, "--explain").status(1).says("G: one value per line");
    ran.says("compter(i, j, G, l, c), which does this work under another name").says("G is a list of size 20 × 20");
}

#[test]
fn a_near_miss_keeps_most_points_and_is_told_what_its_failures_share() {
    let room = largest(&[("first", "best = 0", "best = T[0]")]);
    let ran = room.run("check class/first --exam exam").status(1).says("It fails only when T is empty.").says("F([])");
    ran.says("2 | best = T[0]").says("a position that does not exist").says("Total: 3.5 / 4");
    let french = room.run("check class/first --exam exam --lang fr").says("une position qui n’existe pas").out;
    assert!(["random", "lowest", "boundary", "Case"].iter().all(|word| !french.contains(word)), "{french}");
}

#[test]
fn a_failing_case_is_shrunk() {
    let room = largest(&[("short", "in T:", "in T[:3]:")]);
    let shown = room.run("check class/short --exam exam").says("made smaller: F([0, 0, 0, 1])").out;
    assert_eq!(shown.matches("F([").count(), 1, "{shown}");
}

#[test]
fn a_case_that_most_pupils_fail_is_put_to_the_teacher() {
    let first = |id| (id, "best = 0", "best = T[0]");
    let notes = |class: &[_]| largest(class).run("grade class --exam exam --format json").json()["notes"].to_string();
    assert!(
        notes(&[first("a"), first("b"), first("c"), ("d", "x", "x")])
            .contains("of the 4 pupils who pass every other case, 3 fail")
    );
    assert!(!notes(&[first("a"), ("b", "x", "x"), ("c", "x", "x"), ("d", "x", "x")]).contains("Is that within"));
}

#[test]
fn pupils_who_fail_every_case_cast_no_doubt_on_any() {
    let keys = one_function("T = { type = 'list', length = [2, 2], min = 5, max = 6 }", "F(T)");
    let class = ["a", "b", "c"].map(|id| (id, "return best", "return -1"));
    let room = subject(4, &format!("slips.mend = false\n{keys}random = 2\n"), LARGEST, &class);
    assert!(!room.run("grade class --exam exam").status(0).err.contains("Is that within"));
}

#[test]
fn an_exam_states_what_is_free() {
    let values = "T = { type = 'list', length = [3, 6], min = 1, max = 99 }";
    let reference = "def F(T):\n    return [x / 7 for x in T]\n";
    for (key, old, new, reason) in [
        ("any_order = true", "in T]", "in T[::-1]]", "order"),
        ("decimals = 2", "x / 7", "round(x / 7, 2)", "decimals"),
        ("may_change = ['T']", "x / 7 for x in T", "T.pop(0) / 7 for x in T[:]", ""),
    ] {
        let keys = format!("slips.mend = false\n{}", one_function(values, "F(T)"));
        let strict = subject(4, &keys, reference, &[("a", old, new)]).grade("class --exam exam").remove("a").unwrap();
        assert!(total(&strict) < 4.0 && strict["reasons"][0].as_str().unwrap_or_default() == reason, "{strict:#}");
        assert!(reason.is_empty() || strict["review"][0].as_str().unwrap().contains(key));
        let free = subject(4, &(keys + key), reference, &[("a", old, new)]).grade("class --exam exam");
        assert_eq!(totals(&free), [("a", 4.0)]);
    }
}

#[test]
fn a_case_may_ask_for_an_exception() {
    let keys = one_function("n = { min = 0, max = 9 }", "F(n)")
        + "case = [{ name = 'bad', given.n = -1, raises = 'ValueError' }]";
    let reference = "def F(n):\n    if n < 0:\n        raise ValueError('negative')\n    return n * n\n";
    let class = [
        ("derived", "ValueError", "UnicodeError"),
        ("other", "ValueError", "KeyError"),
        ("returns", "raise", "return"),
    ];
    let room = subject(4, &keys, reference, &class);
    assert_eq!(
        room.grade("class --exam exam").values().map(|it| total(it) == 4.0).collect::<Vec<_>>(),
        [true, false, false]
    );
    room.run("check class/other --exam exam").says("The right answer here is to raise ValueError.");
    room.edit("exam/exam.toml", "given.n = -1", "given.n = 1");
    room.run("verify --exam exam").refuses("the reference does not raise it");
}

#[test]
fn grade_warns_when_the_reference_falls_short() {
    let room = Room::with_life_exam();
    room.edit("exam/reference/Vie.py", "Vivantes", "Cellules");
    room.run("grade @/submissions/104201 --exam exam").status(0).warns("The reference solution earns only 19.75 / 20");
}

#[test]
fn a_fault_with_one_pupil_leaves_that_pupil_unmarked() {
    // Only a pupil whose Voisins is wrong needs the reference's, which this exam has lost.
    let room = Room::with_life_exam();
    room.write("exam/reference/Vie.py", room.read("exam/reference/Vie.py").replace("Voisins", "Autour"));
    std::fs::remove_dir_all(room.path("exam/mistakes")).unwrap();
    room.write("class/right/Vie.py", RIGHT);
    room.write("class/wrong/Vie.py", changed("nb = -G[i][j]", "nb = 0"));
    let marks = room.grade("class --exam exam");
    assert_eq!((total(&marks["right"]), &marks["wrong"]["status"]), (20.0, &json!("unmarked")));
    assert_flagged(&marks["wrong"], "bareme could not mark this program");
}

/// The numbers of the frames of each failing case of Q6, and the generations that were typed for it.
fn frames(room: &Room, exam: &str) -> Vec<(Vec<u64>, u64)> {
    room.run(&format!("grade class --exam {exam} --out {exam}-out")).status(0);
    let stored: Value = serde_json::from_str(&room.read(&format!("{exam}-out/marking.json"))).unwrap();
    let criteria = stored["marks"][0]["questions"][5]["criteria"].as_array().unwrap().iter();
    let stepped = criteria.map(|it| &it["failure"]).filter(|failure| failure["frames"][0].is_object());
    let numbers = |failure: &Value| {
        failure["frames"].as_array().unwrap().iter().map(|it| it["number"].as_u64().unwrap()).collect()
    };
    let typed =
        |failure: &Value| failure["typed"].as_array().unwrap().last().unwrap().as_str().unwrap().parse().unwrap();
    stepped.map(|failure| (numbers(failure), typed(failure))).collect()
}

#[test]
fn the_stepper_numbers_real_generations_of_one_input() {
    let room = Room::with_life_exam();
    let uncontrolled = changed("Saisir(\"Générations : \", 1, 10)", "int(input())");
    room.write("class/a/Vie.py", uncontrolled.replace("range(g)", "range(min(g, 2))"));
    room.run("export copy --exam exam").status(0);
    let [(whole, generations)] = &frames(&room, "exam")[..] else { panic!("only `generations` has frames") };
    assert!(*generations > 2 && whole.iter().copied().eq(0..=*generations));
    assert_eq!(frames(&room, "copy"), [(vec![0, *generations], *generations)]);
}
