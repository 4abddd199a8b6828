//! A mistake that was recognised.

use crate::marking::trial::Trial;
use crate::text::{Text, t};

pub struct Finding<'a> {
    pub id: String,
    pub title: Text,
    pub explanation: Text,
    pub witness: Option<Trial<'a>>,
    /// The line to look at, for a mistake that no case shows.
    pub line: Option<usize>,
}

impl<'a> Finding<'a> {
    /// A mistake whose texts are `mistake-ID` and `mistake-ID-why` in `locales/`. The second may name `subject`.
    pub fn common(id: &str, subject: &str, witness: Option<&Trial<'a>>) -> Self {
        Self {
            id: id.into(),
            title: t!(&format!("mistake-{id}")),
            explanation: t!(&format!("mistake-{id}-why"), name = subject),
            witness: witness.cloned(),
            line: None,
        }
    }
}
