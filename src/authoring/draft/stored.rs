//! The files that a solution finds and passes. A file of records that a function reads becomes a value, and is drawn.

use std::collections::BTreeSet;

use super::calls::Seen;
use super::infer::{as_data, declare};
use super::relate::Sampled;
use super::scalars::Context;
use super::solution::Solution;
use crate::exam::{Declaration, Kind, Limits};
use crate::file_content::FileContent;
use crate::oracle::pickles::unpickled;
use crate::runner::protocol::PassedFile;
use crate::runner::{Runner, Settings};
use crate::text::{Result, Text, t};
use crate::value::Value;

/// A file that a function is passed, or whose records it reads.
pub struct UsedFile {
    pub name: String,
    /// The parameter that it is, with its mode if it is open.
    pub parameter: Option<(usize, Option<String>)>,
    /// The records that each call found, or `None` where it found no file. Empty if no call found any record.
    pub samples: Vec<Value>,
}

/// The solution with the records of each pickle beside it, and a note on each.
pub fn with_records(solution: &Solution, settings: &Settings) -> Result<(Solution, Vec<Text>)> {
    let (mut solution, mut notes) = (solution.clone(), Vec::new());
    for (name, content) in &mut solution.data {
        let FileContent::Pickle { pickle } = content else { continue };
        let imports = if pickle.contains("numpy") { "import numpy" } else { "" };
        let runner = Runner::start(settings, Limits::default(), [imports])?;
        let records = unpickled(&mut runner.open(imports)?, content)?;
        *content = records.ok_or_else(|| t!("draft-bad-pickle", name = name))?;
        notes.push(t!("draft-supplied-pickle", name = name));
    }
    Ok((solution, notes))
}

pub fn used_files(calls: &[Seen]) -> Vec<UsedFile> {
    let passed = calls.first().map_or(&[][..], |seen| &seen.call.passed_files);
    let read = calls.iter().flat_map(|seen| seen.call.found.keys());
    let names: BTreeSet<&String> = read.chain(passed.iter().map(|(_, file)| &file.name)).collect();
    let used = names.into_iter().map(|name| {
        let parameter = passed.iter().find(|(_, file)| file.name == *name);
        let parameter = parameter.map(|(at, PassedFile { mode, .. })| (*at, mode.as_deref().map(plain_mode)));
        UsedFile { name: name.clone(), parameter, samples: records_found(calls, name).unwrap_or_default() }
    });
    used.filter(|file| file.parameter.is_some() || !file.samples.is_empty()).collect()
}

/// Python reports `rb+` for `r+b`, and `rt` as it was given.
fn plain_mode(mode: &str) -> String {
    let is_updated = mode.starts_with('r') && mode.contains('+');
    let first = mode.get(..1).unwrap_or("r").replace('x', "w");
    format!("{first}{}{}", if is_updated { "+" } else { "" }, if mode.contains('b') { "b" } else { "" })
}

fn records_found(calls: &[Seen], name: &String) -> Option<Vec<Value>> {
    let found: Vec<_> = calls.iter().map(|seen| seen.call.found.get(name).and_then(Option::as_ref)).collect();
    found.iter().find(|it| matches!(it, Some(FileContent::Records { .. })))?;
    let sample = |content: Option<&FileContent>| match content {
        Some(content) => as_data(&Value::List(content.records()?.into())),
        None => Some(Value::None),
    };
    found.into_iter().map(sample).collect()
}

impl UsedFile {
    /// `counts` are the values that are declared already, one of which may be its number of records.
    pub fn declaration(&self, counts: &[Sampled], context: Context) -> Declaration {
        let mut declaration = Declaration::of_kind(Kind::List);
        if !self.samples.is_empty() {
            declaration = declare(&Vec::from_iter(&self.samples), context.inside());
            let is_count = |count: &&Sampled| {
                count.samples.iter().zip(&self.samples).all(|(n, all)| n.size().is_some() && n.size() == all.length())
            };
            declaration.as_long_as = counts.iter().find(is_count).map(|count| count.name.clone());
            declaration.length = declaration.length.filter(|_| declaration.as_long_as.is_none());
            // A few records differ in most fields by chance. Only the first is taken for their key.
            let fields = declaration.items.iter_mut().flat_map(|item| item.fields.values_mut());
            fields.skip(1).for_each(|field| field.distinct = false);
        }
        declaration = Declaration { kind: Kind::List, file: Some(self.name.clone()), ..declaration };
        let mode = self.parameter.as_ref().and_then(|(_, mode)| mode.as_ref());
        let is_pickled = mode.map(|mode| mode.contains('b')).or((!self.samples.is_empty()).then_some(true));
        declaration.pickled = is_pickled.filter(|it| *it != declaration.is_pickled());
        declaration
    }
}
