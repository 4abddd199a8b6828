//! The names and constructs that pupils may not use.

use serde::Deserialize;

#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Forbidden {
    pub names: Vec<String>,
    pub constructs: Vec<Construct>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Construct {
    Slice,
    Break,
    Continue,
    While,
    For,
    Lambda,
    Global,
    Try,
    Comprehension,
}
