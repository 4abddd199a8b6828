//! What an exam says of windows: its handlers, the scenarios that try them, and what each must leave on screen.

mod click;
mod form;
mod message;
mod widget;
mod wiring;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use click::{Click, Handler};
pub use form::{Form, Input, is_like, pair_captions};
pub use message::{Message, Part, Wordings};
pub use widget::{Content, Kind, Press, Scenario, Widget};
pub use wiring::Wiring;

/// The tag of a scenario whose input the handler must turn down.
pub const REFUSAL: &str = "refusal";

/// What the last click of a scenario does to the reference's window.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ExpectedWindow {
    pub form: Arc<Form>,
    pub messages: Vec<Message>,
    /// Whether it says nothing, and wipes what was said before.
    pub wipes: bool,
    /// The inputs that it changes, each by its rank, with what they then hold.
    pub fields: Vec<(usize, String)>,
    /// Every list and table.
    pub sheets: Vec<Sheet>,
}

/// A list or a table. A list has one column.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sheet {
    pub widget: usize,
    pub rows: Vec<Vec<Message>>,
    pub is_changed: bool,
}

impl ExpectedWindow {
    /// The same for two scenarios that a handler could answer alike, by repeating what was typed.
    pub fn gist(&self) -> impl PartialEq + '_ {
        (self.messages.iter().map(Message::gist).collect::<Vec<_>>(), &self.sheets)
    }
}
