//! A broken exam file gets the file, the line and the fix.

use crate::support::{Room, replaced};

#[test]
fn each_fault_is_named_at_its_line() {
    let faults = [
        ("exam.toml", "file = \"Vie.py\"", "file = \"Vie.py", "Check the quotes"),
        ("exam.toml", "engine = \"fill\"", "moteur = \"fill\"", "unknown key “moteur”. Remove it, or use one of"),
        ("exam.toml", "points = 20", "points =\u{a0}20", "a no-break space or curly quotes"),
        ("exam.toml", "\"Vie.py\"", "“Vie.py”", "a no-break space or curly quotes"),
        ("exam.toml", "points = 20", "points = 19", "the questions add up to 20, not 19"),
        ("exam.toml", "points = 5", "points = 6", "the criteria of Q3 add up to 5, not 6"),
        ("exam.toml", "points = 0.25", "points = 0.3", "points go in quarters"),
        ("exam.toml", "points = 20", "points = \"20\"", "numbers do not"),
        ("exam.toml", "cases = [\"birth\"]", "cases = [\"brith\"]", "Did you mean one of: birth"),
        ("exam.toml", "id = \"birth\"", "id = \"survival\"", "used twice"),
        ("exam.toml", "view = \"count\"", "view = \"sum\"", "unknown value “sum”"),
        ("exam.toml", "format = 1", "format = 7", "Use a newer bareme"),
        ("exam.toml", "rule = \"B3/S23\"", "rule = \"life\"", "Write it like B3/S23"),
        ("exam.toml", "l = { min = 3, max = 10 }", "l = { min = 30, max = 10 }", "this range is empty"),
        ("exam.toml", "Remplir(G, l, c)", "Remplir(M, l, c)", "“M” is not known"),
        ("exam.toml", "\"Vie.py\"", "\"Aux.py\"", "Windows"),
        ("q6.toml", "name = \"one-generation-4x4\"", "name = \"nul\"", "Windows"),
        ("q6.toml", "given.G = \"\"\"\n#..##.", "given.G = \"\"\"\n#..##", "Give every row the same length"),
        ("q6.toml", "given.G = \"\"\"\n#..##.", "given.G = \"\"\"\n#..#x.", "“x” is not a cell"),
        (
            "q6.toml",
            "name = \"subject-example\"\ngiven.g = 1",
            "name = \"subject-example\"\ngiven.g = 2",
            "published answer",
        ),
        ("mistakes/generation-count.toml", "\"range(g)\"", "\"range(h)\"", "found 0 times in the reference"),
    ];
    let room = Room::with_life_exam();
    for (file, old, new, fix) in faults {
        let path = format!("exam/{file}");
        let text = room.read(&path);
        let line = text[..text.find(old).unwrap()].matches('\n').count() + 1;
        room.write(&path, replaced(&text, old, new));
        room.run("cases --exam exam").refuses(&format!("{file}:{line}: ")).warns(fix);
        room.write(&path, text);
    }
}

#[test]
fn a_criterion_needs_cases() {
    let room = Room::with_life_exam();
    room.edit("exam/exam.toml", "cases = [\"birth\"]", "");
    room.run("verify --exam exam").refuses("the criterion “birth” has no case").warns("| id = \"birth\"");
}

#[test]
fn what_no_run_could_honour_is_refused() {
    let head = "format = 1\ntitle = 'S'\nfile = 'S.py'\npoints = 4\nvalues.n = { min = 2, max = 3 }\n";
    let faults = [
        ("values.T = { type = 'list', size = ['n', 'n', 'n'] }", "", "two for a matrix"),
        ("values.i = { type = 'index', of = 'n' }", "reads = ['i']\ncase = [{ name = 'a', sweep = true }]", "a sweep"),
        ("values.T = { parts = [{}] }", "", "has “parts”"),
        ("", "case = [{ name = 'NUL' }]", "Windows keeps the name “NUL”"),
        ("", "writes = ['aux.txt']", "Windows keeps the name “aux.txt”"),
        ("", "data = ['absent.txt']", "absent.txt does not exist"),
    ];
    for (value, keys, fix) in faults {
        let room = Room::new();
        room.write(
            "exam/exam.toml",
            format!("{head}{value}\n[[question]]\nid = 'Q'\npoints = 4\nfunction = 'F(n)'\n{keys}"),
        );
        room.write("exam/reference/S.py", "def F(n):\n    return n\n");
        room.run("cases --exam exam").refuses(fix).warns("exam.toml:");
    }
}

#[test]
fn a_missing_exam_is_an_error() {
    Room::new().run("verify --exam nowhere").refuses("exam.toml does not exist");
}

#[test]
fn files_saved_by_notepad_load_as_clean_ones_do() {
    let room = Room::with_life_exam();
    room.run("export clean --exam exam").status(0);
    for (path, bytes) in room.files("exam") {
        std::fs::write(path, format!("\u{feff}{}", String::from_utf8(bytes).unwrap().replace('\n', "\r\n"))).unwrap();
    }
    room.run("export notepad --exam exam").status(0);
    assert!(room.files("clean").into_values().eq(room.files("notepad").into_values()));
}
