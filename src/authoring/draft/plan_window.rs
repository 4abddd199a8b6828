//! The questions of a draft that are about a window, as data.

use crate::exam::{Points, View};
use crate::text::Text;

#[derive(Clone, Default)]
pub struct WindowPlan {
    pub handlers: Vec<AskedHandler>,
    /// The files that the program finds as it starts.
    pub data: Vec<String>,
    pub interface: Points,
    pub start_up: Points,
    /// Those of the functions, then those of the handlers.
    pub points: Vec<Points>,
}

#[derive(Clone)]
pub struct AskedHandler {
    pub name: String,
    pub button: String,
    pub writes: Vec<String>,
    pub skills: Vec<Skill>,
    pub scenarios: Vec<Scenario>,
}

#[derive(Clone)]
pub struct Skill {
    pub id: String,
    pub title: Option<Text>,
    pub view: View,
    pub weight: u32,
    pub cases: String,
}

#[derive(Clone)]
pub struct Scenario {
    pub lines: Vec<String>,
    pub tags: Vec<String>,
    pub is_derived: bool,
}
