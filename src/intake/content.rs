//! Reads one file that was handed in, within limits, and tells whether it is a program.

use std::io::Read;
use std::sync::Arc;

use crate::encoding;
use crate::review::Unreadable;
use crate::submission::short_hash;
use crate::text::{Text, t};

pub const MAX_SOURCE_KB: u64 = 256;
pub const MAX_FILE_MB: u64 = 16;
/// Room for the files of a class that are no programs. Those up to `SMALL_BYTES` have as much again
/// to themselves, so that photographs never crowd out a `.ui` file.
const CLASS_ROOM_BYTES: usize = 256 << 20;
const SMALL_BYTES: usize = 256 << 10;

#[derive(Clone)]
pub enum Content {
    Program {
        source: String,
        bytes: Arc<[u8]>,
    },
    Other(Arc<[u8]>),
    /// There was no room for its bytes.
    Unkept {
        hash: String,
    },
    Refused {
        why: Unreadable,
        hash: String,
    },
}

impl Content {
    pub fn refused(why: Unreadable) -> Self {
        Self::Refused { why, hash: String::new() }
    }

    pub fn source(&self) -> Option<&str> {
        match self {
            Self::Program { source, .. } => Some(source),
            _ => None,
        }
    }
}

/// Reads the files of one class, and counts the memory that they take.
#[derive(Default)]
pub struct Reader {
    small_bytes: usize,
    large_bytes: usize,
}

impl Reader {
    /// The content, and how many bytes were read. A `.py` file is a program, and so is a text that reads like one.
    pub fn read(&mut self, name: &str, file: impl Read) -> (Content, u64) {
        let limit = if is_python(name) { MAX_SOURCE_KB << 10 } else { MAX_FILE_MB << 20 };
        let mut bytes = Vec::new();
        let content = match file.take(limit + 1).read_to_end(&mut bytes) {
            Err(error) => Content::refused(Unreadable::System { name: name.to_owned(), detail: error.to_string() }),
            Ok(_) => program(name, &bytes).unwrap_or_else(|| self.keep(&bytes)),
        };
        (content, bytes.len() as u64)
    }

    fn keep(&mut self, bytes: &[u8]) -> Content {
        let used = if bytes.len() <= SMALL_BYTES { &mut self.small_bytes } else { &mut self.large_bytes };
        if bytes.len() as u64 > MAX_FILE_MB << 20 || *used + bytes.len() > CLASS_ROOM_BYTES {
            return Content::Unkept { hash: short_hash(bytes) };
        }
        *used += bytes.len();
        Content::Other(bytes.into())
    }
}

fn program(name: &str, bytes: &[u8]) -> Option<Content> {
    if !is_python(name) && !matches!(extension(name).as_str(), "txt" | "" | "python" | "pyt" | "p") {
        return None;
    }
    match source_of(name, bytes) {
        Ok(source) if is_python(name) || reads_like_python(&source) => {
            Some(Content::Program { source, bytes: bytes.into() })
        }
        Err(why) if is_python(name) => Some(Content::Refused { why, hash: short_hash(bytes) }),
        _ => None,
    }
}

fn reads_like_python(source: &str) -> bool {
    ["def ", "input(", "print("].iter().any(|sign| source.contains(sign))
}

pub fn source_of(name: &str, bytes: &[u8]) -> Result<String, Unreadable> {
    if bytes.len() as u64 > MAX_SOURCE_KB << 10 {
        return Err(Unreadable::ProgramTooLarge { name: name.to_owned(), limit_kb: MAX_SOURCE_KB });
    }
    let source = encoding::program(bytes);
    if source.contains('\0') || source.starts_with("%PDF") || source.starts_with("{\\rtf") {
        return Err(Unreadable::NotText { name: name.to_owned() });
    }
    Ok(source)
}

pub fn extension(name: &str) -> String {
    name.rsplit_once('.').map(|(_, extension)| extension.to_lowercase()).unwrap_or_default()
}

pub fn is_python(name: &str) -> bool {
    matches!(extension(name).as_str(), "py" | "pyw")
}

/// The name without its extensions: `Ali` for `Ali.py.txt` and `Ali.tar.gz`.
pub fn stem(name: &str) -> &str {
    let rest = name.rsplit_once('.').map_or(name, |(rest, _)| rest);
    if is_python(rest) || extension(rest) == "tar" { stem(rest) } else { rest }
}

/// The same words serve as an error, when the teacher named the file, and as a reason for review.
pub fn explain(why: &Unreadable) -> Text {
    match why {
        Unreadable::System { name, detail } => t!("intake-unreadable", name = name, detail = Text::aside(detail)),
        Unreadable::Link { name } => t!("intake-link", name = name),
        Unreadable::NotText { name } => t!("intake-not-text", name = name),
        Unreadable::ProgramTooLarge { name, limit_kb } => t!("intake-source-too-large", name = name, limit = limit_kb),
        Unreadable::Damaged { name, detail } => t!("intake-damaged", name = name, detail = Text::aside(detail)),
        Unreadable::Rar { name } => t!("intake-rar", name = name),
        Unreadable::TooDeep { name, limit } => t!("intake-too-deep", name = name, limit = limit),
        Unreadable::TooMany { name, limit } => t!("intake-too-many", name = name, limit = limit),
        Unreadable::TooLarge { name, limit_mb } => t!("intake-too-large", name = name, limit = limit_mb),
    }
}
