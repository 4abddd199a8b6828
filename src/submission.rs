//! One pupil's hand-in: its files, and the program among them that is marked.

use std::sync::Arc;

use sha2::{Digest, Sha256};

use crate::encoding;
use crate::review::HandInReason;

#[derive(Clone, Default)]
pub struct Submission {
    pub id: String,
    pub name: Option<String>,
    /// Moodle, Canvas or Blackboard gave the id, so it is no line of a class list.
    pub from_platform: bool,
    /// The words of its id that can be a person's name: `ali` for `07-Ali_Vie`.
    pub signature: String,
    /// The path of its folder or its file, as it came in.
    pub place: String,
    pub program: Option<Program>,
    /// Every other file of the hand-in, within the limits of `docs/hand-ins.md`.
    pub others: Vec<HandedFile>,
    /// The files past those limits, or that could not be read.
    pub unkept: Vec<UnkeptFile>,
    pub review: Vec<HandInReason>,
}

#[derive(Clone)]
pub struct Program {
    /// Its place in the hand-in.
    pub path: String,
    /// The name that the pupil gave it. `None` when the teacher named it.
    pub file: Option<String>,
    pub source: String,
    pub bytes: Arc<[u8]>,
}

#[derive(Clone)]
pub struct HandedFile {
    /// Its place in the hand-in, with `/` between folders.
    pub path: String,
    pub bytes: Arc<[u8]>,
}

#[derive(Clone)]
pub struct UnkeptFile {
    pub path: String,
    /// The `short_hash` of what was read of it.
    pub hash: String,
}

impl Submission {
    pub fn of(id: &str, file: &str, source: String) -> Self {
        let bytes = source.as_bytes().into();
        let program = Program { path: file.to_owned(), file: Some(file.to_owned()), source, bytes };
        Self { id: id.to_owned(), program: Some(program), ..Self::default() }
    }

    /// With these files beside its program, each by its path.
    pub fn with(self, files: &[(String, Arc<[u8]>)]) -> Self {
        let others = files.iter().map(|(path, bytes)| HandedFile { path: path.clone(), bytes: bytes.clone() });
        Self { others: others.collect(), ..self }
    }

    pub fn source(&self) -> &str {
        self.program.as_ref().map_or("", |program| &program.source)
    }

    /// Changes when any file does. For a lone program it is the `released_fingerprint`.
    pub fn fingerprint(&self) -> String {
        let kept = self.others.iter().map(|file| format!("{}\n{}", file.path, short_hash(&file.bytes)));
        let unkept = self.unkept.iter().map(|file| format!("{}\n{}", file.path, file.hash));
        let mut files: Vec<_> = kept.chain(unkept).collect();
        if files.is_empty() {
            return self.released_fingerprint();
        }
        files.sort();
        short_hash(format!("{}\n{}", self.released_fingerprint(), files.join("\n")))
    }

    /// What version 0.1 stored with an override: it covers the marked program alone. An override that
    /// bears it is not stale, and should be given the `fingerprint`, so that a later change shows.
    pub fn released_fingerprint(&self) -> String {
        let file = self.program.as_ref().and_then(|it| it.file.as_deref()).unwrap_or_default();
        let text = self.program.as_ref().map(|it| encoding::as_fingerprinted(&it.bytes)).unwrap_or_default();
        short_hash(format!("{file}\n{text}"))
    }
}

pub fn short_hash(bytes: impl AsRef<[u8]>) -> String {
    Sha256::digest(bytes).iter().take(6).map(|byte| format!("{byte:02x}")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with_pdf(bytes: &[u8]) -> Submission {
        let others = vec![HandedFile { path: "Vie.pdf".into(), bytes: bytes.into() }];
        Submission { others, ..Submission::of("1", "Vie.py", "x = 1\r\n".into()) }
    }

    #[test]
    fn the_fingerprint_covers_every_file_and_the_released_one_the_program_alone() {
        let lone = Submission::of("1", "Vie.py", "x = 1\n".into());
        assert_eq!(lone.fingerprint(), short_hash("Vie.py\nx = 1\n"));
        assert_eq!(with_pdf(b"a").released_fingerprint(), lone.fingerprint());
        assert_ne!(with_pdf(b"a").fingerprint(), with_pdf(b"b").fingerprint());
    }

    #[test]
    fn a_file_counts_the_same_whether_or_not_there_was_room_to_keep_it() {
        let unkept = vec![UnkeptFile { path: "Vie.pdf".into(), hash: short_hash(b"a") }];
        let without_room = Submission { others: Vec::new(), unkept, ..with_pdf(b"a") };
        assert_eq!(without_room.fingerprint(), with_pdf(b"a").fingerprint());
    }
}
