//! Files of records, drawn files, and open files as parameters.

use crate::support::{Room, points, replaced, total};

const EXAM: &str = r#"format = 1
title = "Stock"
file = "Stock.py"
points = 20

[values]
code = { type = "str", letters = "A-Z", length = [3, 3] }
qte = { min = 0, max = 20 }
f = { file = "Stock.dat", length = [0, 5], fields = { code = { type = "str", letters = "A-Z", length = [3, 3] }, qte = { min = 0, max = 20 } } }
n = { min = "len(f)", max = "len(f)" }
g = { file = "Manque.txt" }
notes = { file = "notes.txt", length = [1, 4], min = 0, max = 20 }

[[question]]
id = "Q1"
points = 8
function = "Ajouter(code, qte)"
data = ["f"]
writes = ["f"]

[[question]]
id = "Q2"
points = 8
function = "Lister(f, n, g)"
opens = { f = "rb", g = "w" }

[[question]]
id = "Q3"
points = 4
function = "Somme(notes)"
"#;

const RIGHT: &str = r#"from pickle import dump, load

def Ajouter(code, qte):
    f = open("Stock.dat", "ab")
    dump({"code": code, "qte": qte}, f)
    f.close()

def Lister(f, n, g):
    for i in range(n):
        e = load(f)
        if e["qte"] < 10:
            g.write(e["code"] + "\n")

def Somme(notes):
    return sum(int(ligne) for ligne in open(notes))
"#;

fn room(pupils: &[(&str, String)]) -> Room {
    let room = Room::new();
    room.write("exam/exam.toml", EXAM);
    room.write("exam/reference/Stock.py", RIGHT);
    pupils.iter().for_each(|(id, source)| room.write(&format!("class/{id}/Stock.py"), source));
    room
}

#[test]
fn a_program_s_own_keys_and_way_of_passing_files_cost_nothing() {
    let own_keys = RIGHT.replace("\"code\"", "\"ref\"").replace("\"qte\"", "\"Quantité\"");
    let by_name = replaced(RIGHT, "(f, n, g):", "(a, n, b):\n    f, g = open(a, 'rb'), open(b, 'w')");
    let open = replaced(RIGHT, "open(notes)", "notes");
    let reads_other_keys = replaced(RIGHT, "{\"code\": code", "{\"Code\": code");
    let room = room(&[("keys", own_keys), ("names", by_name), ("open", open), ("mixed", reads_other_keys)]);
    let marks = room.grade("class --exam exam");
    assert_eq!(["keys", "names", "open"].map(|id| total(&marks[id])), [20.0; 3]);
    assert!(matches!(points(&marks["mixed"])[..], [8.0, ..8.0, 4.0]), "{}", marks["mixed"]);
}

#[test]
fn a_file_that_is_overwritten_is_shown_as_a_table() {
    let room = room(&[("wb", replaced(RIGHT, "\"ab\"", "\"wb\""))]);
    room.run("check class/wb --exam exam").status(1).says("Expected: file Stock.dat").says("code   qte");
    room.run("export copy --exam exam").status(0);
    room.run("check class/wb --exam copy").status(1);
    room.run("check exam/reference --exam copy").status(0);
}

#[test]
fn the_subject_s_own_pickle_is_supplied_and_its_keys_are_not_free() {
    let room = Room::new();
    let question = "id = 'Q1'\npoints = 20\nfunction = 'Fois(k)'\ndata = ['a.dat']";
    let head =
        "format = 1\ntitle = 'A'\nfile = 'A.py'\npoints = 20\nvalues.k = { min = 1, max = 99 }\nslips.mend = false";
    let right = "import pickle\ndef Fois(k):\n    return k * pickle.load(open('a.dat', 'rb'))['qte']\nFois(2)\n";
    room.write("exam/exam.toml", format!("{head}\n[[question]]\n{question}\n"));
    room.write("exam/reference/A.py", right);
    // `{"qte": 7}`
    for path in ["exam/data/a.dat", "solution/a.dat"] {
        room.write(path, b"\x80\x02}X\x03\x00\x00\x00qteK\x07s.");
    }
    room.write("A.py", right.replace("qte", "Qte"));
    room.run("check A.py --exam exam").status(1).says("KeyError").says("qte").says(" 7");

    room.write("solution/A.py", format!("{right}print(Fois(3), open('a.dat', 'rb').closed)\n"));
    room.run("new drafted --from solution/A.py").status(0);
    room.run("check solution/A.py --exam drafted").status(0);
    room.write("A.py", "def Fois(k):\n    return 7 * k\n");
    room.run("check A.py --exam drafted").status(1);
}

#[test]
fn a_draft_draws_the_records_that_a_function_reads() {
    let room = room(&[]);
    let main = "Ajouter('ABC', 4)\nAjouter('DEF', 15)\nAjouter('GHI', 9)\n\
        Lister(open('Stock.dat', 'rb'), 3, open('Manque.txt', 'w'))\n";
    room.write("solution/Stock.py", format!("{RIGHT}{main}"));
    room.run("new drafted --from solution/Stock.py --functions Ajouter,Lister").status(0);
    assert!(room.read("drafted/exam.toml").contains(r#"opens = { f = "rb", g = "w" }"#));
    room.write("class/right/Stock.py", RIGHT.replace("\"qte\"", "\"q\""));
    room.write("class/bound/Stock.py", replaced(RIGHT, "< 10", "<= 10"));
    room.write("class/wb/Stock.py", replaced(RIGHT, "\"ab\"", "\"wb\""));
    let marks = room.grade("class --exam drafted");
    assert_eq!(total(&marks["right"]), 20.0);
    assert!(
        matches!(points(&marks["bound"])[..], [10.0, ..10.0]) && matches!(points(&marks["wb"])[..], [..10.0, 10.0])
    );
}

#[test]
fn a_file_that_is_declared_wrongly_is_refused() {
    for (old, new, cause) in [
        (r#"f = "rb""#, r#"f = "r""#, "rb, wb, ab, r+b"),
        (r#"g = "w""#, r#"n = "w""#, "n is not declared as a file"),
        (r#"file = "Manque.txt""#, r#"file = "../Manque.txt""#, "cannot serve as a name"),
        (r#"writes = ["f"]"#, r#"case = [{ name = "a", files = { "Stock.dat" = [] } }]"#, "holds the value f"),
    ] {
        let room = room(&[]);
        room.edit("exam/exam.toml", old, new);
        room.run("verify --exam exam").refuses(cause);
    }
}
