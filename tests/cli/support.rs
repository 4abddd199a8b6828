//! A scratch folder to run bareme in, and programs to give it.

use std::collections::BTreeMap;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;

use serde_json::Value;

pub const RIGHT: &str = include_str!("../programs/Vie.py");

/// A path in the project.
pub fn project(path: &str) -> String {
    format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))
}

#[track_caller]
pub fn replaced(text: &str, old: &str, new: &str) -> String {
    assert!(text.contains(old), "{old} is not there");
    text.replacen(old, new, 1)
}

/// The right program, with one change.
#[track_caller]
pub fn changed(old: &str, new: &str) -> String {
    replaced(RIGHT, old, new)
}

pub fn counts_itself() -> String {
    changed("nb = -G[i][j]", "nb = 0")
}

/// The right program, with `code` at the start of `Voisins`.
pub fn in_voisins(code: &str) -> String {
    changed("    nb = -", &format!("    {}\n    nb = -", code.replace('\n', "\n    ")))
}

/// The right program, with `code` at the start of its main program.
pub fn in_main(code: &str) -> String {
    changed("l = Saisir(", &format!("{code}\nl = Saisir("))
}

pub fn zip(entries: &[(impl AsRef<str>, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in entries {
        zip.start_file(name.as_ref(), zip::write::SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        zip.write_all(bytes.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn bareme() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_bareme"));
    let cache = Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache");
    command.env("BAREME_LANG", "en").env("BAREME_CACHE", cache).stdin(Stdio::null());
    command
}

/// The Python that bareme finds and the folder that holds its numpy, installed once if need be.
pub static PYTHON: LazyLock<(String, PathBuf)> = LazyLock::new(|| {
    Ran::of(bareme().args(["check", &project("submissions/104201")])).status(0);
    let doctor = Ran::of(bareme().arg("doctor")).status(0).out;
    let mut paths = doctor.lines().map(|line| line.split_once(": ").unwrap().1.to_owned());
    (paths.next().unwrap(), Path::new(&paths.next().unwrap()).parent().unwrap().to_owned())
});

pub struct Ran {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

pub type Marks = BTreeMap<String, Value>;

impl Ran {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { code: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }

    #[track_caller]
    pub fn status(self, code: i32) -> Self {
        assert_eq!(self.code, Some(code), "{}{}", self.out, self.err);
        self
    }

    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        assert!(self.out.contains(text), "no “{text}” in:\n{}{}", self.out, self.err);
        self
    }

    #[track_caller]
    pub fn warns(self, text: &str) -> Self {
        assert!(self.err.contains(text), "no “{text}” in:\n{}{}", self.err, self.out);
        self
    }

    /// Status 2, with `cause` on standard error and no result.
    #[track_caller]
    pub fn refuses(self, cause: &str) -> Self {
        assert_eq!(self.out, "");
        self.status(2).warns(cause)
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|error| panic!("{error}: {}{}", self.out, self.err))
    }

    pub fn marks(&self) -> Marks {
        let students = self.json()["students"].as_array().unwrap().clone();
        students.into_iter().map(|it| (it["id"].as_str().unwrap().to_owned(), it)).collect()
    }
}

pub fn total(mark: &Value) -> f64 {
    mark["total"].as_f64().unwrap()
}

pub fn points(mark: &Value) -> Vec<f64> {
    mark["questions"].as_array().unwrap().iter().map(|it| it["points"].as_f64().unwrap()).collect()
}

/// A question's points as the program was handed in, before any slip is mended.
pub fn as_handed_in(question: &Value) -> f64 {
    question["points"].as_f64().unwrap() - question["credit"].as_f64().unwrap()
}

pub fn unmended(mark: &Value) -> Vec<f64> {
    mark["questions"].as_array().unwrap().iter().map(as_handed_in).collect()
}

pub fn totals(marks: &Marks) -> Vec<(&str, f64)> {
    marks.iter().map(|(id, mark)| (id.as_str(), total(mark))).collect()
}

#[track_caller]
pub fn assert_flagged(mark: &Value, reason: &str) {
    assert!(mark["review"].to_string().contains(reason), "{}: no “{reason}” in {}", mark["id"], mark["review"]);
}

pub struct Room(tempfile::TempDir);

impl Room {
    pub fn new() -> Self {
        Self(tempfile::Builder::new().prefix("salle é ").tempdir().unwrap())
    }

    /// A room with a folder `class`, which holds a `Vie.py` for each pupil.
    pub fn with_class(pupils: &[(impl AsRef<str>, impl AsRef<[u8]>)]) -> Self {
        let room = Self::new();
        pupils.iter().for_each(|(id, source)| room.write(&format!("class/{}/Vie.py", id.as_ref()), source));
        room
    }

    /// A room with an editable copy of the Life exam in `exam`.
    pub fn with_life_exam() -> Self {
        let room = Self::new();
        room.write_life_exam();
        room
    }

    pub fn write_life_exam(&self) {
        self.run("new exam --from life").status(0);
    }

    /// Gives that copy a `[limits]` table with these keys.
    #[track_caller]
    pub fn set_limits(&self, keys: &str) {
        self.edit("exam/exam.toml", "[life]", &format!("[limits]\n{keys}\n\n[life]"));
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    #[track_caller]
    pub fn edit(&self, name: &str, old: &str, new: &str) {
        self.write(name, replaced(&self.read(name), old, new));
    }

    /// Every file under `folder`, with its bytes.
    pub fn files(&self, folder: &str) -> BTreeMap<PathBuf, Vec<u8>> {
        let all = walkdir::WalkDir::new(self.path(folder)).into_iter().map(Result::unwrap);
        let files = all.filter(|it| it.file_type().is_file());
        files.map(|it| (it.path().to_owned(), std::fs::read(it.path()).unwrap())).collect()
    }

    /// The words of `line` are the arguments, and `@` stands for the project's folder.
    pub fn command(&self, line: &str) -> Command {
        let mut command = bareme();
        // Found once, since a launcher such as pyenv's takes longer than most of these commands.
        command.env("BAREME_PYTHON", &PYTHON.0);
        let word = |word: &str| word.strip_prefix("@/").map_or(word.to_owned(), project);
        command.current_dir(self.0.path()).args(line.split_whitespace().map(word));
        command
    }

    pub fn run(&self, line: &str) -> Ran {
        Ran::of(&mut self.command(line))
    }

    #[track_caller]
    pub fn grade(&self, arguments: &str) -> Marks {
        self.run(&format!("grade --format json {arguments}")).status(0).marks()
    }

    pub fn check(&self, source: &str, options: &str) -> Ran {
        self.write("Vie.py", source);
        self.run(&format!("check {options}"))
    }
}
