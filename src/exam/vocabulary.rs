//! The names and constructs that pupils may not use, or the only functions that they may.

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

#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Allowed {
    list: Option<ReadyList>,
    names: Vec<String>,
}

#[derive(Clone, Copy, Deserialize)]
enum ReadyList {
    #[serde(rename = "tunisia-2024")]
    Tunisia2024,
}

/// The functions in the Python conventions of Tunisia's Ministry of Education, for 2024-2025.
const TUNISIA_2024: &str = "input print int float bool str dict array range round sqrt randint abs ord chr len find \
    isdecimal upper open close load dump read readline write";

impl Allowed {
    pub fn includes(&self, function: &str) -> bool {
        let ready = self.list.map_or("", |ReadyList::Tunisia2024| TUNISIA_2024);
        ready.split(' ').chain(self.names.iter().map(String::as_str)).any(|name| name == function)
    }
}
