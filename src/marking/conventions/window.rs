//! What is known of one program's window.

use std::collections::BTreeMap;

use crate::exam::window::Wiring;
use crate::runner::protocol::{Ending, Function};
use crate::runner::window::StartUp;

#[derive(Clone)]
pub struct Window {
    pub wiring: Wiring,
    pub start: StartUp<Ending>,
    /// By question, the function that answers the click, where it is one that has a name.
    pub handlers: BTreeMap<usize, Function>,
}
