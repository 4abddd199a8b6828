//! The keys of an exam's TOML files, as they are written. `docs/exam-format.md` describes them.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use serde::Deserialize;
use serde::de::{self, Deserializer};
use toml::Spanned;

use super::{Allowed, Declaration, Forbidden, Limits, Points, Slips, View};
use crate::life::Edges;
use crate::text::{Result, Text, t};
use crate::toml_file::TomlFile;

pub type Names = Vec<Spanned<String>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ExamFile {
    #[serde(rename = "format")]
    _format: i64,
    pub title: Wording,
    pub file: Spanned<String>,
    pub points: Spanned<f64>,
    #[serde(default)]
    pub seed: u64,
    pub tolerance: Option<f64>,
    #[serde(default)]
    pub free_wording: bool,
    pub life: Option<Life>,
    pub limits: Option<Spanned<Limits>>,
    pub slips: Option<Spanned<Slips>>,
    #[serde(default)]
    pub forbid: Forbidden,
    pub allow: Option<Allowed>,
    #[serde(default)]
    pub values: IndexMap<String, Spanned<Declaration>>,
    pub question: Vec<Question>,
    #[serde(default)]
    pub equivalent: Vec<Equivalent>,
    pub samples: Option<Samples>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Life {
    pub rule: Spanned<String>,
    pub edges: Spanned<Edges>,
    #[serde(default = "usual_label")]
    pub label: String,
}

/// The label of exams that were written before it could be chosen.
fn usual_label() -> String {
    "Vivantes : ".into()
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Equivalent {
    pub line: Spanned<String>,
    pub becomes: String,
    pub reason: String,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Samples {
    pub folder: String,
    pub marks: BTreeMap<String, f64>,
}

/// What the Life engine computes for a question.
#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum LifeTask {
    Fill,
    Neighbours,
    Next,
    Show,
    Play,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum QuestionKind {
    File,
    Function,
    Program,
    Interface,
    StartUp,
    Manual,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Question {
    pub id: Spanned<String>,
    pub title: Option<Wording>,
    pub points: Spanned<f64>,
    pub file: Option<Spanned<String>>,
    pub kind: Option<QuestionKind>,
    pub function: Option<Spanned<String>>,
    pub handler: Option<String>,
    pub button: Option<String>,
    #[serde(default)]
    pub fills: Names,
    #[serde(default)]
    pub changes: Names,
    #[serde(default)]
    pub may_change: Names,
    #[serde(default)]
    pub opens: IndexMap<String, Spanned<String>>,
    #[serde(default)]
    pub calls: Vec<String>,
    #[serde(default)]
    pub draws: Names,
    #[serde(default)]
    pub any_order: bool,
    pub decimals: Option<u8>,
    pub copied_into: Option<Spanned<String>>,
    #[serde(default)]
    pub reads: Names,
    #[serde(default)]
    pub writes: Names,
    pub repeats: Option<Spanned<String>>,
    pub step: Option<Wording>,
    pub engine: Option<LifeTask>,
    pub random: Option<Spanned<usize>>,
    #[serde(default)]
    pub varied: bool,
    #[serde(default)]
    pub data: Names,
    #[serde(default)]
    pub hide: Names,
    #[serde(default)]
    pub drop: Vec<String>,
    pub cases: Option<String>,
    #[serde(default)]
    pub case: Vec<Case>,
    #[serde(default)]
    pub criterion: Vec<Criterion>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Criterion {
    pub id: Spanned<String>,
    pub title: Option<Wording>,
    pub points: Spanned<f64>,
    pub view: Option<View>,
    #[serde(default)]
    pub cases: Names,
    #[serde(default)]
    pub gates: Names,
    #[serde(default)]
    pub backstop: bool,
    #[serde(default)]
    pub shares: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CaseFile {
    #[serde(default)]
    pub case: Vec<Case>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Case {
    pub name: Spanned<String>,
    #[serde(default)]
    pub tags: Vec<String>,
    #[serde(default)]
    pub given: IndexMap<String, Spanned<toml::Value>>,
    pub seed: Option<u64>,
    #[serde(default)]
    pub scenario: Vec<String>,
    #[serde(default)]
    pub refused: IndexMap<String, Vec<toml::Value>>,
    #[serde(default)]
    pub files: BTreeMap<String, Spanned<toml::Value>>,
    #[serde(default)]
    pub sweep: bool,
    #[serde(default)]
    pub look: Vec<Vec<usize>>,
    #[serde(default)]
    pub after: Names,
    pub raises: Option<String>,
    pub published: Option<String>,
    #[serde(default)]
    pub hidden: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MistakeFile {
    pub title: Wording,
    pub explanation: Wording,
    #[serde(default)]
    pub unless: Vec<String>,
    pub sign: Vec<Sign>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sign {
    pub question: Spanned<String>,
    #[serde(default)]
    pub replace: Vec<(Spanned<String>, String)>,
    #[serde(default)]
    pub cases: Names,
    #[serde(default)]
    pub same_calls: Names,
    #[serde(default)]
    pub fails: Names,
    #[serde(default)]
    pub passes: Names,
}

/// One string for both languages, or `{ en = "…", fr = "…" }`.
pub struct Wording(pub Text);

impl<'de> Deserialize<'de> for Wording {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        struct Both {
            en: String,
            fr: String,
        }
        match toml::Value::deserialize(source)? {
            toml::Value::String(text) => Ok(Self(Text::same(text))),
            other => match Both::deserialize(other) {
                Ok(Both { en, fr }) => Ok(Self(Text { en, fr })),
                Err(error) => Err(de::Error::custom(error.message())),
            },
        }
    }
}

pub fn points(file: &TomlFile, written: &Spanned<f64>) -> Result<Points> {
    Points::new(*written.get_ref()).ok_or_else(|| file.error(written.span(), t!("points-not-quarters")))
}
