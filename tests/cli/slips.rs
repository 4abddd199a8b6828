//! Mending: a slip costs a slip.

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use regex_lite::Regex;
use serde_json::json;

use crate::corpus::labels;
use crate::other_subjects::{one_function, subject};
use crate::support::{RIGHT, Room, assert_flagged, changed, points, project, total, totals};

const COUNT: &str = "def F(T, x):
    count = 0
    for i in range(len(T)):
        if T[i] > x:
            count = count + 1
    return count
";

fn counting(keys: &str, class: &[(&str, &str, &str)]) -> Room {
    let question =
        one_function("T = { type = 'list', length = [0, 6], min = 0, max = 9 }, x = { min = 0, max = 9 }", "F(T, x)");
    subject(20, &format!("{keys}\n{}random = 30\n", question.replace("points = 4", "points = 20")), COUNT, class)
}

#[test]
fn the_teacher_sees_the_fix_and_a_self_test_only_the_line() {
    let source = changed("return nb", "return bn");
    let room = Room::with_class(&[("104201", &source)]);
    let mark = room.grade("class --out out").remove("104201").unwrap();
    assert_eq!((points(&mark)[2], &mark["questions"][2]["credit"]), (4.5, &json!(4)));
    assert_eq!(mark["slips"], json!([{"question": "Q3", "line": 19, "kind": "pen"}]));
    assert_eq!(mark["mended"], RIGHT);
    let sheets: String = room.files("out/report").into_values().map(|it| String::from_utf8(it).unwrap()).collect();
    for shown in ["line 19: a name is misspelt", "-     return bn", "+     return nb", "5, less 0.5 for a slip"] {
        assert!(sheets.contains(shown), "{shown}");
    }

    let checked = room.check(&source, "").status(1).says("Slip of the pen, line 19").says("Total: 19.5 / 20").out;
    assert!(!checked.contains("return nb") && !checked.contains("misspelt"), "{checked}");
    let own = room.check(&source, "--format json").marks().pop_first().unwrap().1;
    assert_eq!((&own["slips"], &own["mended"]), (&mark["slips"], &json!(null)));
}

#[test]
fn a_mended_block_is_judged_right_or_wrong_and_still_flagged() {
    let colon = changed("min(i + 2, l)):", "min(i + 2, l))");
    let marks =
        Room::with_class(&[("right", &colon), ("wrong", &colon.replace("nb = -G[i][j]", "nb = 0"))]).grade("class");
    assert_eq!(totals(&marks), [("right", 19.5), ("wrong", 18.75)]);
    assert_flagged(&marks["right"], "Syntax error on line");
    assert_eq!(marks["right"]["diagnoses"], json!(["syntax-error"]));
}

#[test]
fn a_helper_is_paid_for_once() {
    let mark =
        Room::with_class(&[("104201", changed("n <= maximum:", "n <= maximum"))]).grade("class").pop_first().unwrap().1;
    assert_eq!(points(&mark), [1.0, 1.75, 5.0, 5.0, 2.0, 5.0]);
}

#[test]
fn up_to_two_slips_of_logic_are_found_and_a_stub_is_not_mended() {
    let class = [
        ("a-one", "count + 1", "count - 1"),
        ("b-two", "count + 1\n    return", "count + 2\n        return"),
        ("c-stub", COUNT, "def F(T, x):\n    return 0\n"),
        ("d-another-task", COUNT, "def F(T, x):\n    return sum(T) * x\n"),
    ];
    let marks = counting("", &class).grade("class --exam exam");
    assert_eq!(totals(&marks)[..3], [("a-one", 14.0), ("b-two", 8.0), ("c-stub", 0.5)]);
    assert_eq!([&marks["a-one"]["mended"], &marks["b-two"]["mended"]], [COUNT; 2]);
    assert_eq!([&marks["c-stub"]["slips"], &marks["d-another-task"]["slips"]], [&json!([]); 2]);
}

#[test]
fn a_mend_must_hold_on_fresh_cases() {
    let cases = "random = 0\ncase = [{ name = 'a', given.n = 2 }, { name = 'b', given.n = 0 }]\n";
    let keys = one_function("n = { min = 0, max = 9 }", "F(n)") + cases;
    // `n + n` is one edit away, and right on both cases.
    let room = subject(4, &keys, "def F(n):\n    return n * n\n", &[("lucky", "n * n", "n + 1 + 0 // (n + 1)")]);
    let mark = room.grade("class --exam exam").remove("lucky").unwrap();
    assert!(mark["mended"].as_str().is_none_or(|mended| mended.contains("n * n")), "{}", mark["mended"]);
}

#[test]
fn a_slip_is_sought_on_the_cases_that_the_clock_did_not_stop() {
    let cases = "random = 0\ncase = [{ name = 'small', given.n = 2 }, { name = 'large', given.n = 9 }]\n";
    let keys = format!("limits.cpu_seconds = 1\n{}{cases}", one_function("n = { min = 0, max = 9 }", "F(n)"));
    let right = "def F(n):\n    first = 1 + 1 - 1\n    return sum(range(first, n * 12))\n";
    let room = subject(4, &keys, right, &[("power", "n * 12", "n ** 12")]);
    assert_eq!(room.grade("class --exam exam")["power"]["mended"], right);
}

#[test]
fn an_exam_sets_the_costs_or_turns_mending_off() {
    let class = [("logic", "count + 1", "count - 1"), ("pen", "return count", "return cuont")];
    let marks = |keys: &str| counting(keys, &class).grade("class --exam exam");
    assert_eq!(totals(&marks("slips = { pen = 0, logic = 0.5 }")), [("logic", 10.0), ("pen", 19.75)]);
    assert_eq!(totals(&marks("slips.mend = false")), [("logic", 0.5), ("pen", 0.5)]);
    counting("slips.pen = 2", &class).run("grade class --exam exam").refuses("from 0 to 1");
}

#[test]
fn the_pupils_copy_mends_from_its_results() {
    let room = counting("", &[("logic", "count + 1", "count - 1")]);
    room.run("export copy --exam exam").status(0);
    room.run("check class/logic --exam copy").status(1).says("Slip of logic, line 5").says("Total: 14 / 20");
}

#[test]
fn a_file_that_python_refuses_never_gets_full_marks() {
    let class =
        [("unused", "def F", "def unused(n)\n    return n\ndef F"), ("words", "def F", "this is my answer !\ndef F")];
    assert_eq!(totals(&counting("", &class).grade("class --exam exam")), [("unused", 18.0), ("words", 15.0)]);
}

/// The text to find in a line of code, and what a slip makes of it.
const SLIPS: [(&str, &str); 12] = [
    (r"^(\s*(?:if|for|while|def|else|elif)\b.*):$", "$1"),
    (r"^(.*)\)(:?)$", "$1$2"),
    (r"^(.*\w\[\w+)\](.*)$", "$1$2"),
    (r#"^(.*"[^"]*)"(.*)$"#, "$1$2"),
    (r"^(\s*(?:if|while|elif) .*?)==(.*)$", "$1=$2"),
    (r"^( +\w.*)$", " $1"),
    (r#"^([^"]*)"([^"]*)"(.*)$"#, "$1“$2”$3"),
    (r"^(.*\b)range(\(.*)$", "${1}rnage$2"),
    (r"^(.*\b)print(\(.*)$", "${1}Print$2"),
    (r"^(\s*return )([a-z])([a-z]+)$", "$1$2$2$3"),
    (r"^(\s*)while (.*)$", "${1}whlie $2"),
    (r"^(.*= *)int\((input\(.*\))\)$", "$1$2"),
];

/// `source` with one slip of a kind, and the number of its line.
fn with_a_slip(source: &str, (pattern, slip): (&str, &str), random: &mut ChaCha8Rng) -> Option<(String, usize)> {
    let (pattern, mut lines) = (Regex::new(pattern).unwrap(), source.lines().map(str::to_owned).collect::<Vec<_>>());
    let is_code = |line: &str| !line.trim_start().starts_with('#') && !line.contains(" # ") && !line.contains("\"\"\"");
    let places: Vec<_> = (0..lines.len()).filter(|at| is_code(&lines[*at]) && pattern.is_match(&lines[*at])).collect();
    let at = *places.choose(random)?;
    lines[at] = pattern.replace(&lines[at], slip).into_owned();
    Some((lines.join("\n") + "\n", at + 1))
}

#[test]
fn a_slip_of_the_pen_in_a_right_program_costs_half_a_point_at_most() {
    let mut random = ChaCha8Rng::seed_from_u64(16);
    let mut class = Vec::new();
    let labels = labels("year-group");
    let right = labels.iter().filter(|(_, label)| label["kind"] == "right").map(|(id, _)| id);
    for (id, slip) in right.cycle().zip(SLIPS.into_iter().cycle().step_by(7)).take(96) {
        let folder = std::fs::read_dir(project(&format!("tests/corpus/year-group/submissions/{id}"))).unwrap();
        let Ok(source) = std::fs::read_to_string(folder.last().unwrap().unwrap().path()) else { continue };
        let slipped = with_a_slip(&source.trim_start_matches('\u{feff}').replace("\r\n", "\n"), slip, &mut random);
        class.extend(slipped.map(|(source, line)| ((100_000 + class.len()).to_string(), source, line)));
    }
    let marks = Room::with_class(&class.iter().map(|(id, source, _)| (id, source)).collect::<Vec<_>>()).grade("class");
    // A slip may fall where it changes nothing, such as on a line that continues another.
    class.retain(|(id, ..)| total(&marks[id]) < 20.0);
    let missed =
        class.iter().filter(|(id, _, line)| total(&marks[id]) < 19.5 || marks[id]["slips"][0]["line"] != *line);
    let missed: Vec<_> = missed
        .map(|(id, source, line)| {
            format!("{} {} {line}: {}", total(&marks[id]), marks[id]["slips"], source.lines().nth(line - 1).unwrap())
        })
        .collect();
    println!("{} of {} missed: {missed:#?}", missed.len(), class.len());
    assert!(class.len() >= 50 && missed.len() * 20 <= class.len());
}
