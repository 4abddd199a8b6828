//! Asks a worker for small changes to its program, and runs them. Expected results stay on this side.

use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::protocol::{Batch, Outcome, Sealed};
use super::session::{Session, put_back_unchanged};
use crate::text::Result;

/// Steps bound the runs of an edit. This stops the few that take no step and never end, such as a number that is
/// squared again and again, and is far more than any other needs on a slow machine.
const TIME_PER_EDIT: Duration = Duration::from_millis(400);
const TIME_PER_STEP: Duration = Duration::from_micros(20);

/// Replaces the bytes from `start` to `end` of a source.
#[derive(Clone, Debug, Deserialize)]
pub struct Edit {
    pub start: usize,
    pub end: usize,
    pub text: String,
    pub genre: Genre,
    /// The line to show the pupil.
    pub line: usize,
    /// How often this kind of edit is the right one, from 0 to 1.
    pub odds: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Genre {
    Colon,
    Bracket,
    Quote,
    Indentation,
    Equals,
    Sign,
    Character,
    Name,
    Method,
    Widget,
    Import,
    Conversion,
    Operator,
    Bound,
    Constant,
    Variable,
    Return,
    Depth,
    Extra,
    Empty,
}

impl Edit {
    /// `None` if the edit is not one of this source, which only a program that tampers with its worker can cause.
    pub fn apply(&self, source: &str) -> Option<String> {
        // The worker gives the last line its end.
        let source = if source.ends_with('\n') { source.to_owned() } else { format!("{source}\n") };
        Some([source.get(..self.start)?, &self.text, source.get(self.end.max(self.start)..)?].concat())
    }
}

/// The code that one question answers for.
#[derive(Clone, Default, Serialize)]
pub struct Code {
    pub functions: Vec<String>,
    pub main: bool,
}

/// An exception that the program's own line raised.
#[derive(Clone, PartialEq, Serialize)]
pub struct Raised {
    pub exception: String,
    pub message: String,
    pub line: usize,
}

/// Runs with a budget of their own.
#[derive(Serialize)]
pub struct Runs<'a> {
    #[serde(flatten)]
    pub batch: &'a Batch,
    pub steps: u64,
    pub runs: &'a [Sealed],
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum Request<'a> {
    Syntax {
        line: usize,
    },
    Pen {
        #[serde(flatten)]
        code: &'a Code,
        faults: &'a [Raised],
    },
    Catalogue(&'a Code),
    Cover {
        #[serde(flatten)]
        runs: &'a Runs<'a>,
        #[serde(flatten)]
        code: &'a Code,
    },
    Try {
        #[serde(flatten)]
        runs: &'a Runs<'a>,
        edits: Vec<(usize, usize, &'a str)>,
    },
}

impl Runs<'_> {
    fn time(&self) -> Duration {
        let steps = self.steps.saturating_mul(self.runs.len() as u64);
        TIME_PER_EDIT + TIME_PER_STEP * u32::try_from(steps).unwrap_or(u32::MAX)
    }
}

impl Session<'_> {
    /// The readings of the block that does not parse at `line`, the likeliest first. Each is a series of edits.
    pub fn syntax_mends(&mut self, line: usize) -> Result<Vec<Vec<Edit>>> {
        self.edits(&Request::Syntax { line })
    }

    /// The slips of the pen that `faults` point at, then those that may raise nothing.
    pub fn pen_mends(&mut self, code: &Code, faults: &[Raised]) -> Result<Vec<Edit>> {
        self.edits(&Request::Pen { code, faults })
    }

    pub fn catalogue(&mut self, code: &Code) -> Result<Vec<Edit>> {
        self.edits(&Request::Catalogue(code))
    }

    /// None, once the program has cost too much.
    fn edits<T: DeserializeOwned>(&mut self, request: &Request) -> Result<Vec<T>> {
        if self.has_time_to_mend() { self.ask(request) } else { Ok(Vec::new()) }
    }

    /// For each run, the lines of `code` that it reaches. Nothing, if a run takes the worker down.
    pub fn cover(&mut self, runs: &Runs, code: &Code) -> Result<Vec<Vec<usize>>> {
        Ok(self.ask_each(&Request::Cover { runs, code }, 1, runs.time())?.pop().unwrap_or_default())
    }

    /// For each edit, its outcomes up to the first that is cut short. If an edit takes the worker down, the list
    /// ends before that edit.
    pub fn try_edits(&mut self, runs: &Runs, edits: &[&Edit]) -> Result<Vec<Vec<Outcome>>> {
        let spans = edits.iter().map(|edit| (edit.start, edit.end, edit.text.as_str())).collect();
        let mut tried: Vec<Vec<Outcome>> =
            self.ask_each(&Request::Try { runs, edits: spans }, edits.len(), runs.time())?;
        for (outcome, run) in tried.iter_mut().flat_map(|outcomes| outcomes.iter_mut().zip(runs.runs)) {
            put_back_unchanged(outcome, run);
        }
        Ok(tried)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_edit_applies_only_to_whole_characters_of_its_source() {
        let edit = |start, end| Edit { start, end, text: "x".into(), genre: Genre::Name, line: 1, odds: 1.0 };
        assert_eq!(edit(0, 2).apply("é = 1").as_deref(), Some("x = 1\n"));
        assert_eq!((edit(1, 2).apply("é = 1"), edit(0, 99).apply("é = 1")), (None, None));
    }
}
