//! A window's widgets, what they hold, and what a scenario does to them.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct Content {
    /// `x` or `-` for what can be ticked.
    pub text: String,
    pub rows: Vec<Vec<String>>,
}

/// The pupils' copy of an exam stores those of the reference.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Widget {
    pub kind: Kind,
    pub name: String,
    /// As the window opens.
    pub text: String,
    /// The items of a combo box or a list, or the headings of a table.
    pub options: Vec<String>,
    /// Left, top, width and height.
    pub place: [i32; 4],
    /// The same for radio buttons that exclude one another.
    pub group: usize,
    pub is_editable: bool,
    pub is_connected: bool,
    /// Whether the program's text reads it, and writes to it.
    pub is_read: bool,
    pub is_written: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Kind {
    #[default]
    Label,
    /// A line edit, a text edit or a spin box.
    Field,
    Combo,
    Radio,
    Check,
    Button,
    List,
    Table,
    /// A group box, whose title is a caption.
    Frame,
}

/// Without steps, the program is only started and its window described.
#[derive(Clone, Default, Serialize)]
pub struct Scenario {
    pub steps: Vec<Step>,
    pub picture: bool,
}

#[derive(Clone, Serialize)]
pub struct Step {
    pub entries: Vec<Entry>,
    pub press: Press,
}

#[derive(Clone, Serialize)]
pub struct Entry {
    /// A position among the window's widgets, here as everywhere.
    pub widget: usize,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Press {
    Button(usize),
    /// The handler is called by its name, since no button leads to it.
    Call(String),
}
