//! A teacher's solution, and what it is seen to do on its sample inputs.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::de::DeserializeOwned;

use crate::encoding;
use crate::exam::{Limits, check_name};
use crate::file_content::{FileContent, Files};
use crate::runner::protocol::{Argument, Batch, Binding, Ending, Outcome, Run};
use crate::runner::{Runner, Session};
use crate::submission::Submission;
use crate::text::{Result, Text, t};
use crate::value::Value;

const CALLS_WATCHED: usize = 500;

#[derive(Clone, Default)]
pub struct Solution {
    pub file: String,
    pub source: String,
    /// The lines typed in each sample run.
    pub inputs: Vec<Vec<String>>,
    /// The files that it opens, by name, and the modules that it imports, by path.
    pub data: Files,
    pub modules: BTreeMap<String, String>,
    /// The functions that the subject asks for. With none, they are guessed.
    pub functions: Vec<String>,
}

/// One run of the whole solution.
pub struct Sample {
    pub lines: Vec<String>,
    pub outcome: Outcome,
}

pub fn failure(ending: &Ending) -> Text {
    t!("exam-reference-fails", problem = ending.describe(&Limits::default()).unwrap_or_default())
}

/// A call of `name` with these very values.
pub fn call_of(name: &str, arguments: impl IntoIterator<Item = Value>) -> Batch {
    let arguments = arguments.into_iter().map(Argument::Literal).collect();
    Batch { call: Some(Binding { name: name.into(), arguments, ..Binding::default() }), ..Batch::default() }
}

impl Solution {
    /// With the modules, the text files and the pickles beside it, and the names of the files that cannot come along.
    pub fn of(file: &str, submission: &Submission) -> (Self, Vec<String>) {
        let is_plain = |letter: char| letter.is_alphanumeric() || "-_.".contains(letter);
        let file = file.replace(|letter| !is_plain(letter), "_");
        let mut solution = Self { file, source: submission.source().to_owned(), ..Self::default() };
        let mut left_out = Vec::new();
        for other in &submission.others {
            let name = other.path.rsplit('/').next().unwrap_or_default();
            let content = FileContent::from_bytes(&other.bytes);
            let is_control = |it: char| it.is_control() && !it.is_whitespace();
            if name.ends_with(".py") {
                solution.modules.insert(other.path.clone(), encoding::program(&other.bytes));
            } else if check_name(name).is_ok() && !matches!(&content, FileContent::Text(it) if it.contains(is_control))
            {
                solution.data.insert(name.to_owned(), content);
            } else {
                left_out.push(other.path.clone());
            }
        }
        (solution, left_out)
    }

    pub fn reads_input(&self) -> bool {
        self.modules.values().chain([&self.source]).any(|source| source.contains("input") || source.contains("stdin"))
    }

    fn beside(&self) -> Vec<(String, Arc<[u8]>)> {
        self.modules.iter().map(|(path, text)| (path.clone(), text.as_bytes().into())).collect()
    }

    pub fn open<'a>(&self, runner: &'a Runner) -> Result<Session<'a>> {
        let session = runner.open_with(&self.source, &self.beside())?;
        match session.outline.errors.first() {
            Some(error) => Err(t!(
                "exam-reference-fails",
                problem = t!("ending-syntax", line = error.line, message = error.message)
            )),
            None => Ok(session),
        }
    }

    pub fn run(&self, lines: &[String]) -> Run {
        Run { stdin: lines.to_vec(), files: self.data.clone(), ..Run::default() }
    }

    /// Runs it with its functions watched, and reads back the files that it writes.
    pub fn sample(&self, session: &mut Session, lines: &[String]) -> Result<Sample> {
        let watch = session.outline.functions.iter().map(|it| (it.name.clone(), CALLS_WATCHED)).collect();
        let mut outcome = session.run_one(&Batch { watch, watch_files: true, ..Batch::default() }, self.run(lines))?;
        if !outcome.written.is_empty() {
            outcome.files = session.run_one(&collecting(&outcome.written), self.run(lines))?.files;
        }
        Ok(Sample { lines: lines[..outcome.taken.min(lines.len())].to_vec(), outcome })
    }

    /// Gives the solution's source to a function of one of bareme's own scripts, which answers in JSON.
    pub fn examine<T: DeserializeOwned>(
        &self,
        runner: &Runner,
        script: &str,
        function: &str,
        argument: Option<Value>,
    ) -> Result<T> {
        let batch = call_of(function, [Value::Str(self.source.clone())].into_iter().chain(argument));
        let outcome = runner.open_with(script, &self.beside())?.run_one(&batch, self.run(&[]))?;
        serde_json::from_str(&outcome.returned.typed()).map_err(|error| {
            let detail = outcome.ending.describe(&Limits::default()).unwrap_or_else(|| Text::same(error.to_string()));
            t!("draft-unreadable", detail = detail)
        })
    }
}

pub fn collecting(files: &BTreeSet<String>) -> Batch {
    Batch { collect: files.iter().cloned().collect(), ..Batch::default() }
}
