//! Fair marks on subjects other than the Game of Life.

use crate::support::{Room, assert_flagged, replaced, total, totals, unmended};

/// An exam of `reference`, and a class of versions of it, each with one text replaced.
pub fn subject(points: u32, keys: &str, reference: &str, class: &[(&str, &str, &str)]) -> Room {
    let room = Room::new();
    room.write("exam/exam.toml", format!("format = 1\ntitle = 'S'\nfile = 'S.py'\npoints = {points}\n{keys}"));
    room.write("exam/reference/S.py", reference);
    for (id, old, new) in class {
        room.write(&format!("class/{id}/S.py"), replaced(reference, old, new));
    }
    room
}

pub fn one_function(values: &str, header: &str) -> String {
    format!("values = {{ {values} }}\n[[question]]\nid = 'Q1'\npoints = 4\nfunction = '{header}'\n")
}

#[test]
fn floats_are_drawn_inside_a_narrow_range() {
    let keys = one_function("x = { type = 'float', min = 0.00015, max = 0.004 }", "F(x)");
    let reference = "def F(x):\n    assert 0.00015 <= x <= 0.004\n    return 1 / x\n";
    let room = subject(4, &keys, reference, &[("bound", "<= 0.004", "< 0.004"), ("right", "1 / x", "x**-1")]);
    let marks = room.grade("class --exam exam");
    assert!(total(&marks["bound"]) < 4.0 && total(&marks["right"]) == 4.0);
    room.edit("exam/reference/S.py", "0.00015 <=", "0.00015 <");
    room.run("verify --exam exam").refuses("(x = 0.00015)");
}

#[test]
fn a_container_may_be_a_counter_and_costs_the_header_when_printed() {
    let keys = one_function("s = { type = 'str', length = [1, 6] }", "F(s)");
    let counted = "return {c: s.count(c) for c in s}";
    let class = [
        ("counter", counted, "import collections; return collections.Counter(s)"),
        ("printed", counted, "print({c: s.count(c) for c in s})"),
        ("printed-wrong", counted, "print({c: 1 for c in s})"),
    ];
    let marks = subject(4, &keys, &format!("def F(s):\n    {counted}\n"), &class).grade("class --exam exam");
    assert_eq!(totals(&marks)[..2], [("counter", 4.0), ("printed", 3.5)]);
    // It is right on the words that repeat no letter.
    assert_eq!(total(&marks["printed-wrong"]), 2.5);
}

#[test]
fn other_wording_is_flagged_or_free() {
    let keys =
        one_function("n = { min = 1, max = 9 }, T = { type = 'vector', size = ['n'], min = 0, max = 9 }", "F(T, n)");
    let reference = "def F(T, n):\n    print('Liste :', *T[:n])\n    print('pair' if n % 2 == 0 else 'impair')\n";
    let class = [
        ("cell-names", "print('Liste :', *T[:n])", "for i in range(n): print('T[', i, ']=', T[i])"),
        ("heading", "    print('Liste", "    print('Les', n, 'valeurs :')\n    print('Liste"),
        ("reworded", "'Liste :', *T[:n]", "'Le tableau est', *T[:n], sep=' |\\n'"),
        ("wrong-order", "*T[:n]", "*sorted(T[:n])"),
        ("wrong-word", "== 0", "== 1"),
    ];
    let room = subject(4, &keys, reference, &class);
    let full_marks = |marks: &crate::support::Marks| marks.values().map(|it| total(it) == 4.0).collect::<Vec<_>>();
    let marks = room.grade("class --exam exam");
    assert_eq!(full_marks(&marks), [false, true, false, false, false]);
    assert_flagged(&marks["reworded"], "the right values, in other words");
    assert_eq!(marks["wrong-order"]["review"], serde_json::json!([]));
    room.edit("exam/exam.toml", "values =", "free_wording = true\nvalues =");
    assert_eq!(full_marks(&room.grade("class --exam exam")), [true, true, true, false, false]);
}

#[test]
fn a_change_that_the_exam_does_not_declare_is_an_error() {
    let keys =
        one_function("n = { min = 2, max = 5 }, T = { type = 'vector', size = ['n'], min = 1, max = 9 }", "F(T, n)");
    subject(4, &keys, "def F(T, n):\n    T[0] = 0\n", &[])
        .run("verify --exam exam")
        .refuses("changes T. List it under");
    let reads =
        subject(4, &(keys + "reads = ['T']"), "def F(T, n):\n    for i in range(n): T[i] = int(input())\n", &[]);
    reads.run("verify --exam exam").refuses("changes T. List it under");
}

const FILES: &str = "from numpy import array
def Charger(T):
    lignes = open('notes.txt').read().split()
    for i in range(len(lignes)):
        T[i] = int(lignes[i])
    return len(lignes)
def Ecrire(n):
    with open('effectif.txt', 'w') as f:
        f.write(str(n))
T = array([0] * 20)
n = Charger(T)
Ecrire(n)
print(sum(T[i] for i in range(n)))
";

#[test]
fn a_draft_checks_written_files_and_stands_in_for_a_function_that_finds_its_size() {
    let class = [
        ("misreads", "int(lignes[i])", "2 * int(lignes[i])"),
        ("writes-nothing", "with open", "if 0:\n      with open"),
    ];
    let room = subject(0, "", FILES, &class);
    room.write("exam/reference/notes.txt", "12\n7\n15\n");
    room.write("exam/reference/effectif.txt", "3");
    room.run("new draft --from exam/reference/S.py").status(0);
    room.run("verify --exam draft").status(0);
    let marks = room.grade("class --exam draft");
    let lost = |id: &str| unmended(&marks[id]).iter().map(|it| *it < 6.5).collect::<Vec<_>>();
    assert_eq!([lost("misreads"), lost("writes-nothing")], [[true, false, false], [false, true, false]]);
}
