//! What the author of an exam does: start one, prove it, and give pupils their copy.

pub mod audit;
pub mod document;
pub mod draft;
pub mod export;
mod mutants;
pub mod scaffold;
pub mod verify;
mod writing;

pub use writing::{case_toml, data_file};

use crate::text::Text;

/// What a check found, line by line, and whether all is well.
#[derive(Default)]
pub struct Findings {
    pub lines: Vec<Text>,
    pub failed: bool,
}

impl Findings {
    fn fail(&mut self, line: Text) {
        self.failed = true;
        self.lines.push(line);
    }
}

fn diff(expected: &str, actual: &str) -> Text {
    let diff = similar::TextDiff::from_lines(expected, actual);
    let lines = diff.unified_diff().context_radius(2).missing_newline_hint(false).to_string();
    Text::same(lines.lines().map(|line| format!("    {line}")).collect::<Vec<_>>().join("\n"))
}
