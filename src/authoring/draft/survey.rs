//! What the text of a solution says that its sample calls do not show. `survey.py` reads it.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;

use super::solution::Solution;
use crate::runner::Runner;
use crate::text::Result;
use crate::value::Value;

/// The names by which a function is seen to read a file.
pub const OPENERS: [&str; 5] = ["open", "read_text", "loadtxt", "genfromtxt", "read_csv"];

#[derive(Deserialize)]
pub struct Survey {
    /// Those at the top level, in order: nested functions and methods are never questions.
    pub functions: Vec<Surveyed>,
    pub main_calls: BTreeSet<String>,
    /// Whether the top level passes one of them a value that is written in the call.
    pub has_sample_calls: bool,
    pub has_classes: bool,
    pub facts: Facts,
    pub numbers: Vec<f64>,
    /// The lines of each `input()` whose answer is thrown away.
    pub pauses: Vec<usize>,
    /// The constants that a loop waits for, as they are typed.
    pub sentinels: Vec<String>,
}

#[derive(Deserialize)]
pub struct Surveyed {
    pub name: String,
    pub calls: BTreeSet<String>,
    /// Those of its last parameters, where they are constants.
    pub defaults: Vec<Option<(Value,)>>,
    /// Of it and of the functions that it leads to.
    pub facts: Facts,
    /// For each call of it, in the order of the text, the source of the arguments that may be functions.
    pub passed: Vec<Vec<Option<String>>>,
    pub any_order: bool,
    pub decimals: Option<u8>,
    pub tolerance: Option<f64>,
}

#[derive(Default, Deserialize)]
pub struct Facts {
    /// The numbers that something is compared with.
    pub thresholds: Vec<f64>,
    /// By variable, numbers that make an `if` go each way; and the same for an `if` that holds a message.
    pub tested: BTreeMap<String, Vec<f64>>,
    pub announced: BTreeMap<String, Vec<f64>>,
    /// Groups of texts that stand for one another.
    pub words: Vec<Vec<String>>,
    /// Groups of variables of which the code asks which is greater, and groups that stand in one `range`.
    pub either_order: Vec<Vec<String>>,
    pub spans: Vec<Vec<String>>,
    /// Whether ties, and the order of items, can be anything to it. A sum or a filter minds neither.
    pub compares_items: bool,
    pub takes_by_place: bool,
    pub may_be_empty: BTreeSet<String>,
    /// Variables that are only taken apart, that serve as an index or a count, and that are looked for.
    pub unpacked: BTreeSet<String>,
    pub positions: BTreeSet<String>,
    pub sought: BTreeSet<String>,
    /// Variables in which digits are counted, and for which 1 means nothing.
    pub bases: BTreeSet<String>,
    /// Every name and method that the code mentions.
    pub uses: BTreeSet<String>,
}

impl Facts {
    pub fn uses_any(&self, names: &[&str]) -> bool {
        names.iter().any(|name| self.uses.contains(*name))
    }
}

pub fn together(groups: &[Vec<String>], a: &str, b: &str) -> bool {
    groups.iter().any(|group| [a, b].iter().all(|name| group.iter().any(|it| it == name)))
}

impl Survey {
    pub fn of(solution: &Solution, runner: &Runner) -> Result<Self> {
        solution.examine(runner, include_str!("survey.py"), "survey", None)
    }
}
