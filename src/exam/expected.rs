//! What a case expects on each channel. The pupils' copy of an exam stores it.

use serde::{Deserialize, Serialize, Serializer};

use super::window::ExpectedWindow;
use crate::file_content::Files;
use crate::value::{Value, Values};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Expected {
    /// `None` when what is returned is not checked. Python's `None` is an answer like any other.
    #[serde(serialize_with = "keeping_none_apart")]
    pub returned: Option<Value>,
    pub filled: Values,
    /// What is printed once the last input is taken.
    pub printed: String,
    /// The lines printed before that: prompts, and perhaps results.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub earlier: Vec<String>,
    pub files: Files,
    /// The read-only containers that the reference was seen to leave as they were.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub kept: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub window: Option<ExpectedWindow>,
    /// The reference gives another result with other random values.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub by_chance: bool,
}

impl Expected {
    /// The value returned, unless that is not checked or is Python's `None`.
    pub fn result(&self) -> Option<&Value> {
        self.returned.as_ref().filter(|value| **value != Value::None)
    }

    /// Whether doing nothing at all would look the same.
    pub fn is_nothing(&self) -> bool {
        self.window.is_none()
            && self.result().is_none()
            && self.filled.is_empty()
            && self.printed.is_empty()
            && self.files.is_empty()
    }
}

fn keeping_none_apart<S: Serializer>(returned: &Option<Value>, out: S) -> Result<S::Ok, S::Error> {
    match returned {
        Some(Value::None) => out.collect_map([("none", ())]),
        other => other.serialize(out),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn none_and_not_checked_stay_apart_in_a_file() {
        for returned in [None, Some(Value::None), Some(Value::Int(0))] {
            let expected = Expected { returned, ..Expected::default() };
            assert_eq!(serde_json::from_str::<Expected>(&serde_json::to_string(&expected).unwrap()).unwrap(), expected);
        }
    }
}
