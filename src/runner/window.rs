//! What the worker saw of a window. `worker/qt_messages.py` is the other side.

use std::collections::BTreeSet;

use serde::Deserialize;

use crate::exam::window::{Content, Widget};

/// `E` is how a run ends, which `protocol.rs` defines.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, bound = "E: Deserialize<'de> + Default")]
pub struct Report<E> {
    pub start: StartUp<E>,
    /// Only for a scenario without steps.
    pub widgets: Vec<Widget>,
    /// By widget, what it holds just before the last click, and after it.
    pub before: Vec<Content>,
    pub after: Vec<Content>,
    /// The texts of the message boxes that the last click opened.
    pub boxes: Vec<String>,
    /// The files that it opened for writing.
    pub written: BTreeSet<String>,
    /// A widget did not take what was to be entered, as a spin box does with letters.
    pub is_prevented: bool,
    /// A misspelt name or the like, which an `except` of the program's caught during the last click.
    pub swallowed: Option<E>,
    /// A PNG, in base 64.
    pub picture: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
pub struct StartUp<E> {
    pub source: Source,
    /// The file that `loadUi` was given, if it is not there.
    pub file_asked: Option<String>,
    /// Whether a `QApplication` was made before the window.
    pub has_application: bool,
    pub is_shown: bool,
    /// Whether the event loop was reached.
    pub runs: bool,
    pub errors: Vec<StartError<E>>,
}

/// Where the window came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    #[default]
    Program,
    /// A `.ui` file of the hand-in, in place of the one that the program names.
    OtherFile,
    /// A `.ui` file of the hand-in, which the program does not load.
    NotLoaded,
    /// There is no such file, so the widgets were made from the program's use of them.
    Improvised,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct StartError<E> {
    pub ending: E,
    /// The line of the main program that led to it.
    pub statement: usize,
}
