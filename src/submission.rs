//! One pupil's hand-in: its files, and the program among them that is marked.

use std::sync::Arc;

use sha2::{Digest, Sha256};

use crate::review::HandInReason;

#[derive(Clone)]
pub struct Submission {
    pub id: String,
    pub name: Option<String>,
    pub program: Option<Program>,
    /// Every other file of the hand-in.
    pub others: Vec<HandedFile>,
    pub review: Vec<HandInReason>,
}

#[derive(Clone)]
pub struct Program {
    /// Its place in the hand-in.
    pub path: String,
    /// The name that the pupil gave it. `None` when the teacher named it.
    pub file: Option<String>,
    pub source: String,
}

#[derive(Clone)]
pub struct HandedFile {
    /// Its place in the hand-in, with `/` between folders.
    pub path: String,
    pub bytes: Arc<[u8]>,
}

impl Submission {
    pub fn of(id: &str, file: &str, source: String) -> Self {
        let program = Program { path: file.to_owned(), file: Some(file.to_owned()), source };
        Self { id: id.to_owned(), name: None, program: Some(program), others: Vec::new(), review: Vec::new() }
    }

    pub fn source(&self) -> &str {
        self.program.as_ref().map_or("", |program| &program.source)
    }

    pub fn fingerprint(&self) -> String {
        let file = self.program.as_ref().and_then(|it| it.file.as_deref()).unwrap_or_default();
        short_hash(&format!("{file}\n{}", self.source()))
    }
}

pub fn short_hash(text: &str) -> String {
    Sha256::digest(text).iter().take(6).map(|byte| format!("{byte:02x}")).collect()
}
