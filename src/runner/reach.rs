//! The functions that a block can lead to.
//!
//! The worker sends only each block's own calls, and they are followed when someone asks: for all the blocks of a long
//! chain of calls, the answers would grow with the square of the program.

use std::collections::{BTreeSet, HashMap};
use std::ops::Deref;
use std::sync::{Arc, OnceLock};

use serde::Deserialize;

/// Reads as a sorted list of names.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(transparent)]
pub struct Reach {
    calls: Vec<String>,
    #[serde(skip)]
    calls_by_function: Arc<HashMap<String, Vec<String>>>,
    #[serde(skip)]
    followed: OnceLock<Vec<String>>,
}

impl Reach {
    pub(super) fn link(main: &mut Self, functions: Vec<(&str, &mut Self)>) {
        main.calls_by_function =
            Arc::new(functions.iter().map(|(name, it)| (name.to_string(), it.calls.clone())).collect());
        for (_, function) in functions {
            function.calls_by_function = main.calls_by_function.clone();
        }
    }

    pub fn contains(&self, name: &String) -> bool {
        self.binary_search(name).is_ok()
    }

    fn follow(&self) -> Vec<String> {
        let mut found = BTreeSet::new();
        let mut pending: Vec<_> = self.calls.iter().collect();
        while let Some(name) = pending.pop() {
            if found.insert(name) {
                pending.extend(self.calls_by_function.get(name).into_iter().flatten());
            }
        }
        found.into_iter().cloned().collect()
    }
}

impl Deref for Reach {
    type Target = [String];

    fn deref(&self) -> &[String] {
        self.followed.get_or_init(|| self.follow())
    }
}

impl<'a> IntoIterator for &'a Reach {
    type Item = &'a String;
    type IntoIter = std::slice::Iter<'a, String>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn calls_are_followed_through_helpers_and_round_a_recursion() {
        let calling = |names: &[&str]| serde_json::from_value::<Reach>(names.into()).unwrap();
        let [mut main, mut even, mut odd, mut unused] =
            [&["odd"][..], &["odd", "undefined"], &["even"], &[]].map(calling);
        Reach::link(&mut main, vec![("even", &mut even), ("odd", &mut odd), ("unused", &mut unused)]);
        assert_eq!(*main, ["even", "odd", "undefined"]);
        assert!(odd.contains(&"odd".into()) && !even.contains(&"unused".into()) && unused.is_empty());
    }
}
