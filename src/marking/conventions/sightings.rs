//! What the main program was seen to pass to its functions, on the probe.

use std::collections::BTreeMap;

use crate::exam::{Case, Exam};
use crate::runner::protocol::{Call, Watched};
use crate::value::Value;

#[derive(Clone, Default)]
pub struct Sightings {
    pub watched: BTreeMap<String, Watched>,
    /// A program that reads nothing works on values of its own, which only chance makes equal to the probe's.
    pub took_the_probe: bool,
}

impl Sightings {
    pub fn calls(&self, function: &str) -> &[Call] {
        self.watched.get(function).map_or(&[], |watched| &watched.calls)
    }

    pub fn values(&self) -> impl Iterator<Item = &Value> {
        self.watched.values().flat_map(values_seen)
    }
}

/// All that a function was given, held and returned at its first call.
pub fn values_seen(watched: &Watched) -> impl Iterator<Item = &Value> {
    watched.calls.iter().take(1).flat_map(|call| {
        let snapshots = [&call.before].into_iter().chain(&call.after);
        snapshots.flat_map(|it| it.arguments.iter().chain(it.globals.values())).chain([&call.returned])
    })
}

/// A case's vectors and matrices, each with its number of dimensions.
pub fn tables_of<'c>(exam: &Exam, case: Option<&'c Case>) -> Vec<(&'c Value, usize)> {
    let given = case.into_iter().flat_map(|case| &case.given);
    let tables = given.filter(|(name, _)| exam.values[*name].is_table());
    tables.map(|(name, value)| (value, exam.values[name].size.len())).collect()
}
