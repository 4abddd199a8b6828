//! A case: the inputs that a teacher wrote or that were drawn, and the result expected of them.

use serde::{Deserialize, Serialize};

use super::Expected;
use super::window::Click;
use crate::file_content::Files;
use crate::toml_file::Place;
use crate::value::{Value, Values};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Case {
    pub name: String,
    pub tags: Vec<String>,
    pub given: Values,
    pub refused: Vec<Refusal>,
    /// The typed values that stand at one of their bounds.
    pub bounds: Vec<String>,
    pub files: Files,
    /// The function is called on every cell, and its answers form a table.
    pub sweep: bool,
    /// The only cells that are compared, if any are named.
    pub look: Vec<Vec<usize>>,
    /// A failure here is excused when one of these cases has failed already.
    pub after: Vec<String>,
    pub hidden: bool,
    /// The exception that the right answer is, if any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub raises: Option<String>,
    /// The steps of a scenario. The last is the one that is judged.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub clicks: Vec<Click>,
    /// The seed of the program's own random values, in an exam whose reference has some.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub chance: Option<u32>,
    pub expected: Expected,
}

/// Values typed, and to be refused, before one part of an input.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Refusal {
    pub input: String,
    /// Which of the input's parts, in typing order.
    pub leaf: usize,
    pub typed: Vec<Value>,
}

impl Case {
    pub fn is(&self, selector: &str) -> bool {
        self.name == selector || self.tags.iter().any(|tag| tag == selector)
    }

    pub fn is_any(&self, selectors: &[String]) -> bool {
        selectors.iter().any(|selector| self.is(selector))
    }

    /// Whether both put the same thing to a program. For a control, that is what must be refused.
    pub fn has_input_of(&self, other: &Self) -> bool {
        let is_plain = self.refused.is_empty();
        self.refused == other.refused
            && (!is_plain || (&self.given, &self.files, &self.clicks) == (&other.given, &other.files, &other.clicks))
    }

    /// The rows and columns of its first matrix.
    pub fn shape(&self) -> Option<(usize, usize)> {
        self.given.values().find_map(|value| Some((value.items()?.len(), value.at(&[0])?.items()?.len())))
    }

    /// Orders cases from the easiest to read.
    pub fn weight(&self) -> usize {
        let cells: usize = self.given.values().map(|value| value.leaves().len()).sum();
        let magnitudes = self.given.values().map(|value| match value {
            Value::Str(text) => text.len(),
            other => other.number().map_or(0, |n| n.abs().min(20.0) as usize),
        });
        let refused: usize = self.refused.iter().map(|refusal| refusal.typed.len()).sum();
        let clicked: usize = self.clicks.iter().map(|click| 20 + click.typed.concat().len()).sum();
        let stored: usize = self.files.values().map(|content| content.written().len()).sum();
        4 * cells + clicked + magnitudes.sum::<usize>() + refused + stored
    }
}

/// A case whose missing values are still to be drawn.
#[derive(Clone, Default)]
pub struct Draft {
    pub case: Case,
    pub seed: Option<u64>,
    /// The value to draw at a bound, and whether that is the upper one.
    pub at_bound: Option<(String, bool)>,
    pub refused: Vec<(String, Vec<Value>)>,
    pub published: Option<String>,
    pub place: Place,
}
