//! Says what the common exceptions mean, in the pupil's language.

use std::sync::LazyLock;

use regex_lite::Regex;

use crate::text::{Text, t};

/// The exception, a pattern of Python's message whose groups are the names to quote, and the key of the sentence.
const MEANINGS: [(&str, &str, &str); 20] = [
    ("NameError", r"name '(\w+)' is not defined", "exception-name"),
    ("UnboundLocalError", r"variable '(\w+)'", "exception-unbound"),
    ("IndexError", r"pop from empty", "exception-pop"),
    ("IndexError", r"out of range|out of bounds", "exception-index"),
    ("KeyError", r"(.+)", "exception-key"),
    ("ZeroDivisionError", r"", "exception-zero"),
    ("ValueError", r"invalid literal for int\(\) with base 10: (.*)", "exception-int"),
    ("ValueError", r"could not convert string to float: (.*)", "exception-float"),
    ("ValueError", r"(\w+)\(\) (?:iterable )?arg(?:ument)? is (?:an )?empty", "exception-empty"),
    ("ValueError", r"not in (?:list|tuple)|substring not found", "exception-absent"),
    ("AttributeError", r"^'NoneType'", "exception-none"),
    ("AttributeError", r"'(\w+)' (?:object )?has no attribute '(\w+)'", "exception-attribute"),
    ("TypeError", r"'NoneType'", "exception-none"),
    ("TypeError", r"(?:unsupported operand|not supported between).* '([\w.]+)' and '([\w.]+)'", "exception-operands"),
    ("TypeError", r#"can only concatenate (\w+) \(not "([\w.]+)"\)"#, "exception-operands"),
    ("TypeError", r"'([\w.]+)' object is not callable", "exception-not-callable"),
    ("TypeError", r"'([\w.]+)' object is not (?:subscriptable|iterable)", "exception-no-items"),
    ("TypeError", r"'([\w.]+)' object does not support item assignment", "exception-immutable"),
    ("TypeError", r"(\w+)\(\) (?:missing \d+ required|takes .* given)", "exception-arguments"),
    ("FileNotFoundError", r": (.+)", "exception-file"),
];

static PATTERNS: LazyLock<[Regex; MEANINGS.len()]> =
    LazyLock::new(|| MEANINGS.map(|(_, pattern, _)| Regex::new(pattern).expect("a valid pattern")));

pub fn explain(exception: &str, message: &str) -> Option<Text> {
    let mut meanings = MEANINGS.iter().zip(PATTERNS.iter()).filter(|((name, ..), _)| *name == exception);
    meanings.find_map(|((.., key), pattern)| {
        let found = pattern.captures(message)?;
        let [first, second] = [1, 2].map(|group| found.get(group).map_or("", |name| name.as_str()));
        Some(t!(key, first = first, second = second))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_meaning_is_worded() {
        assert!(MEANINGS.iter().all(|(.., key)| t!(key).fr != *key));
    }

    #[test]
    fn an_exception_is_explained_with_the_pupils_own_names() {
        for (exception, message, part) in [
            ("NameError", "name 'bn' is not defined", "bn"),
            ("UnboundLocalError", "cannot access local variable 'total' where it is not associated", "total"),
            ("TypeError", "unsupported operand type(s) for +: 'int' and 'str'", "str"),
            ("TypeError", "'NoneType' object is not subscriptable", "return"),
            ("ValueError", "max() iterable argument is empty", "max"),
            ("ValueError", "min() arg is an empty sequence", "min"),
        ] {
            assert!(explain(exception, message).unwrap().fr.contains(part), "{message}");
        }
        assert_eq!(explain("ValueError", "one of the pupil's own"), None);
    }
}
