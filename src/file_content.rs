//! What a file holds, as a run finds it or leaves it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::files;
use crate::value::{Items, Value};

/// Every pickle that Python 3 writes by default starts with this byte, and no text in UTF-8 does.
const PICKLE_START: u8 = 0x80;

/// By name.
pub type Files = BTreeMap<String, FileContent>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum FileContent {
    Text(String),
    /// One value for each `pickle.dump`.
    Records {
        records: Items,
    },
    /// A pickle as it is on disk, with one character for each byte. Reading one can run code, so only a worker does.
    Pickle {
        pickle: String,
    },
}

impl FileContent {
    pub fn from_bytes(bytes: &[u8]) -> Self {
        match bytes {
            [PICKLE_START, 2..=9, ..] => Self::Pickle { pickle: bytes.iter().copied().map(char::from).collect() },
            _ => Self::Text(files::decode(bytes)),
        }
    }

    /// An empty file holds no record.
    pub fn records(&self) -> Option<&[Value]> {
        match self {
            Self::Records { records } => Some(records),
            Self::Text(text) if text.is_empty() => Some(&[]),
            Self::Text(_) | Self::Pickle { .. } => None,
        }
    }

    /// A text as it is, and a line for each record.
    pub fn written(&self) -> String {
        match self {
            Self::Text(text) | Self::Pickle { pickle: text } => text.clone(),
            Self::Records { records } => records.iter().map(|record| format!("{record}\n")).collect(),
        }
    }
}

impl Default for FileContent {
    fn default() -> Self {
        Self::Text(String::new())
    }
}

impl From<&str> for FileContent {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}
