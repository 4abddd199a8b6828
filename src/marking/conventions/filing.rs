//! How a program handles its files: the keys that it gives its records, and whether it passes a file open or by name.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use indexmap::{IndexMap, IndexSet};
use regex_lite::Regex;

use crate::compare::{own_keys, pair_names};
use crate::exam::{Case, Exam, Question};
use crate::file_content::{FileContent, Files};
use crate::runner::protocol::Binding;
use crate::value::Value;

static KEY: LazyLock<Regex> = LazyLock::new(|| Regex::new(r#"\[\s*["']([^"'\n]+)["']\s*\]"#).expect("a valid pattern"));

/// By file, the pupil's key for each of the exam's. A program that writes a file itself may call its fields what it
/// likes, so a case that stands for an earlier run of that program gives it those names.
#[derive(Clone, Default, PartialEq)]
pub struct RecordKeys(BTreeMap<String, BTreeMap<String, String>>);

impl RecordKeys {
    /// From the subscripts in the source, until the program is seen to write.
    pub fn guess(exam: &Exam, cases: &[Vec<Case>], source: &str) -> Self {
        let mut keys = Self::default();
        for name in exam.questions.iter().flat_map(|question| &question.writes) {
            let first = cases.iter().flatten().find_map(|case| case.files.get(name)?.records()?.first());
            let Some(record @ Value::Dict(_)) = first else { continue };
            let wanted: Vec<_> = record.elements().iter().map(Value::typed).collect();
            let found: IndexSet<_> = KEY.captures_iter(source).map(|it| it[1].to_owned()).collect();
            let found = Vec::from_iter(found);
            let pairs = wanted.iter().zip(pair_names(&wanted, &found));
            keys.0
                .insert(name.clone(), pairs.filter_map(|(key, at)| Some((key.clone(), found[at?].clone()))).collect());
        }
        keys
    }

    /// With the keys that runs wrote, each given as the files expected and those produced. Fields may hold the same
    /// value in one record, so the keys that are seen most often win.
    pub fn seen_in<'r>(&self, runs: impl Iterator<Item = (&'r Files, &'r Files)> + Clone) -> Self {
        let mut keys = self.clone();
        for (name, own) in &mut keys.0 {
            let last = |files: &'r Files| files.get(name)?.records()?.last();
            let mut counts: IndexMap<Vec<(String, String)>, usize> = IndexMap::new();
            for (expected, produced) in runs.clone().filter_map(|(a, b)| last(a).zip(last(b))) {
                *counts.entry(own_keys(expected, produced)).or_default() += 1;
            }
            own.extend(counts.into_iter().max_by_key(|(pairs, count)| (pairs.len(), *count)).unwrap_or_default().0);
        }
        keys
    }

    pub fn rename(&self, files: &mut Files) {
        for (name, own) in &self.0 {
            let Some(FileContent::Records { records }) = files.get_mut(name) else { continue };
            let key = |key: &Value| {
                own.get(&key.typed()).filter(|it| **it != key.typed()).map_or(key.clone(), |it| Value::Str(it.clone()))
            };
            let renamed = |record: &Value| match record {
                Value::Dict(pairs) => Value::Dict(pairs.iter().map(|(old, value)| (key(old), value.clone())).collect()),
                other => other.clone(),
            };
            *records = records.iter().map(renamed).collect();
        }
    }
}

/// `binding` with its files passed the other way: by name where the subject passes them open, or the reverse.
pub fn refilings(exam: &Exam, question: &Question, binding: &Binding) -> Vec<Binding> {
    let refiled = |for_writing: &str| {
        let mut other = binding.clone();
        for (role, file) in &mut other.files {
            let mode = if question.writes.contains(&file.name) { for_writing } else { "r" };
            let suffix = if exam.values[role].is_pickled() { "b" } else { "" };
            file.mode = file.mode.is_none().then(|| format!("{mode}{suffix}"));
        }
        other
    };
    let mut found: Vec<_> = ["w", "a"].into_iter().filter(|_| !binding.files.is_empty()).map(refiled).collect();
    found.dedup();
    found
}
