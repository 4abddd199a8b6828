//! What an exam that the desk drafted remembers of that: what the teacher typed, and what the draft had to say.
//! No mark depends on it.

use serde::{Deserialize, Serialize};

use crate::exam::Folder;
use crate::text::Text;

pub const FILE: &str = "draft.json";

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    pub samples: Vec<String>,
    pub functions: String,
    pub notes: Vec<Text>,
}

impl Record {
    pub fn of(folder: &Folder) -> Option<Self> {
        serde_json::from_str(&folder.read(FILE).ok()?.text).ok()
    }

    pub fn text(&self) -> String {
        serde_json::to_string_pretty(self).expect("plain data")
    }
}
