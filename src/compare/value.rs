//! The comparer of a value that a function returns, or leaves in a parameter.

use super::messages::{Messages, input_words, words};
use super::shown::{Comparison, Shown};
use super::tokens::numbers;
use super::verdict::{Comparer, Form, Leniency, Verdict};
use crate::exam::{Case, Declaration};
use crate::text::{folded, t};
use crate::value::Value;

const OTHER_CONTAINER: Verdict = Verdict::OtherForm(Form::Container);

#[derive(Clone, Copy)]
pub enum Place<'a> {
    Returned,
    /// A parameter, by its name.
    Filled(&'a str, &'a Declaration),
}

pub struct ValueComparer<'a> {
    pub place: Place<'a>,
    pub case: &'a Case,
    pub expected: &'a Value,
    pub actual: &'a Value,
    pub messages: &'a Messages,
    pub leniency: Leniency,
}

impl ValueComparer<'_> {
    /// Only the outermost items may come in any order: a pair inside them is still a pair.
    fn compare(&self, expected: &Value, actual: &Value, any_order: bool) -> Verdict {
        let inner = |wanted: &Value, found: &Value| self.compare(wanted, found, false);
        match (expected, actual) {
            (Value::Float(wanted), _) => {
                Verdict::of(actual.number().is_some_and(|it| self.leniency.accepts(*wanted, it)))
            }
            (Value::Str(wanted), Value::Str(found)) => self.text(wanted, found),
            (Value::Set(wanted), Value::Set(found)) => Verdict::in_any_order(wanted, found, inner),
            (Value::Set(wanted), _) => actual
                .items()
                .map_or(Verdict::Wrong, |found| Verdict::in_any_order(wanted, found, inner).max(OTHER_CONTAINER)),
            (Value::Dict(wanted), Value::Dict(found)) => Verdict::in_any_order(wanted, found, |a, b| {
                if a.0.accepts(&b.0, 0.0) { inner(&a.1, &b.1) } else { Verdict::Wrong }
            }),
            (Value::Object(_, wanted), Value::Object(_, found)) => self.fields(wanted, found),
            (Value::Object(..), _) | (_, Value::Object(..)) => match fields_of(expected).zip(fields_of(actual)) {
                Some((wanted, found)) => self.fields(&wanted, &found).max(OTHER_CONTAINER),
                None => Verdict::Wrong,
            },
            _ => match (expected.items(), actual) {
                (None, _) => Verdict::of(expected.accepts(actual, 0.0)),
                (Some(wanted), Value::Set(found)) if any_order => {
                    Verdict::in_any_order(wanted, found, inner).max(OTHER_CONTAINER)
                }
                (Some(wanted), _) => {
                    let Some(found) = actual.items() else { return Verdict::Wrong };
                    let items = match any_order {
                        true => Verdict::in_any_order(wanted, found, inner),
                        false => Verdict::in_order(wanted, found, inner),
                    };
                    items.max(self.kind_of_sequence(expected, actual))
                }
            },
        }
    }

    /// An array is a list. A parameter's kind, like a sweep's, is bareme's own choice and not the pupil's.
    fn kind_of_sequence(&self, expected: &Value, actual: &Value) -> Verdict {
        match (expected, actual) {
            _ if matches!(self.place, Place::Filled(..)) || self.case.sweep => Verdict::Right,
            (Value::List(_) | Value::Array(..), Value::List(_) | Value::Array(..))
            | (Value::Tuple(_), Value::Tuple(_))
            | (Value::Iterator(..), _) => Verdict::Right,
            _ => OTHER_CONTAINER,
        }
    }

    /// By name when both have the same names, and otherwise in the order in which they were set.
    fn fields(&self, expected: &[(String, Value)], actual: &[(String, Value)]) -> Verdict {
        let named = |name: &str| actual.iter().find(|(other, _)| folded(other) == folded(name)).map(|it| &it.1);
        let by_name: Option<Vec<_>> = expected.iter().map(|(name, wanted)| Some((wanted, named(name)?))).collect();
        match by_name.filter(|_| expected.iter().all(|(name, _)| !name.is_empty())) {
            Some(pairs) => Verdict::all(pairs.into_iter().map(|(wanted, found)| self.compare(wanted, found, false))),
            None => Verdict::in_order(expected, actual, |wanted, found| self.compare(&wanted.1, &found.1, false)),
        }
    }

    fn text(&self, expected: &str, actual: &str) -> Verdict {
        if expected == actual {
            return Verdict::Right;
        }
        // Where the input has such spaces, or the answer does, they are part of the task.
        let is_padded = |value: &Value| matches!(value, Value::Str(text) if text.trim() != text);
        let spaces_matter = self.case.given.values().flat_map(Value::leaves).any(is_padded);
        let is_returned = matches!(self.place, Place::Returned);
        if is_returned && !spaces_matter && !expected.trim().is_empty() && expected.trim_end() == actual.trim_end() {
            return Verdict::OtherForm(Form::Spacing);
        }
        if is_returned && self.is_respelt_message(expected, actual) {
            return Verdict::OtherForm(Form::Spelling);
        }
        Verdict::Wrong
    }

    fn is_respelt_message(&self, expected: &str, actual: &str) -> bool {
        let input = input_words(self.case);
        let is_inside_the_input = |word: &str| input.iter().any(|given| given.contains(&word.to_lowercase()));
        let is_message = words(expected).next().is_some()
            && words(expected).all(|word| self.messages.is_wording(word, &input) && !is_inside_the_input(word));
        numbers(expected) == numbers(actual)
            && ((is_message && folded(expected) == folded(actual))
                || self.messages.is_misspelt(expected, actual, &input))
    }
}

/// A record's or an object's fields. A tuple's have no names.
fn fields_of(value: &Value) -> Option<Vec<(String, Value)>> {
    match value {
        Value::Object(_, fields) => Some(fields.clone()),
        Value::Dict(pairs) => Some(pairs.iter().map(|(key, value)| (key.typed(), value.clone())).collect()),
        Value::Tuple(items) => Some(items.iter().map(|item| (String::new(), item.clone())).collect()),
        _ => None,
    }
}

impl Comparer for ValueComparer<'_> {
    fn verdict(&self) -> Verdict {
        if self.case.look.is_empty() {
            return self.compare(self.expected, self.actual, self.leniency.any_order && !self.case.sweep);
        }
        Verdict::all(self.case.look.iter().map(|cell| match self.expected.at(cell).zip(self.actual.at(cell)) {
            Some((wanted, found)) => self.compare(wanted, found, false),
            None => Verdict::Wrong,
        }))
    }

    fn show(&self) -> Comparison {
        let (what, declaration) = match self.place {
            Place::Returned if self.case.sweep => (t!("compared-sweep"), None),
            Place::Returned => (t!("compared-returned"), None),
            Place::Filled(name, declaration) => (t!("compared-filled", name = name), Some(declaration)),
        };
        Comparison::new(what, Shown::value(declaration, self.expected), Shown::value(declaration, self.actual))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Both values as a worker sends them.
    fn verdict(expected: &str, actual: &str, any_order: bool) -> Verdict {
        let [expected, actual] = [expected, actual].map(|json| serde_json::from_str::<Value>(json).unwrap());
        let case = |n| {
            let mut case = Case { given: [("n".to_owned(), Value::Int(n))].into(), ..Case::default() };
            case.expected.returned = Some(Value::Str(if n < 3 { "Nombre premier" } else { "Nombre composé" }.into()));
            case
        };
        let cases: Vec<_> = (0..6).map(case).collect();
        let (messages, leniency) =
            (Messages::of(&cases), Leniency { tolerance: 1e-6, any_order, ..Leniency::default() });
        let (expected, actual, messages) = (&expected, &actual, &messages);
        ValueComparer { place: Place::Returned, case: &cases[0], expected, actual, messages, leniency }.verdict()
    }

    #[test]
    fn form_is_told_from_meaning() {
        const POINT: &str = r#"{"object": ["Point", [["x", 1], ["y", 2]]]}"#;
        for (expected, actual, wanted) in [
            ("null", "0", Verdict::Wrong),
            ("null", "null", Verdict::Right),
            ("0", "null", Verdict::Wrong),
            ("3", "3.0", Verdict::Right),
            ("3", "\"3\"", Verdict::Wrong),
            ("0.3", "0.30000000000000004", Verdict::Right),
            ("1152921504606846977", "1152921504606846976.0", Verdict::Wrong),
            ("[1, 2]", r#"{"array": ["<i8", [1, 2]]}"#, Verdict::Right),
            ("[1, 2]", r#"{"tuple": [1, 2]}"#, OTHER_CONTAINER),
            (r#"[{"tuple": [1]}]"#, "[[1]]", OTHER_CONTAINER),
            ("[0, 2]", r#"{"iterator": ["range", [0, 2]]}"#, OTHER_CONTAINER),
            ("[1, 2]", "[2, 1]", Verdict::Wrong),
            ("[1, 2]", r#"{"set": [1, 2]}"#, Verdict::Wrong),
            (r#"{"set": [1, 2]}"#, r#"{"set": [2, 1]}"#, Verdict::Right),
            (r#"{"set": [1, 2]}"#, "[2, 1]", OTHER_CONTAINER),
            (r#"{"set": [1, 2]}"#, "[2, 1, 1]", Verdict::Wrong),
            (POINT, r#"{"object": ["P", [["_y", 2], ["_x", 1]]]}"#, Verdict::Right),
            (POINT, r#"{"object": ["P", [["a", 1], ["b", 2]]]}"#, Verdict::Right),
            (POINT, r#"{"object": ["Point", [["x", 2], ["y", 1]]]}"#, Verdict::Wrong),
            (r#"{"dict": [["y", 2], ["x", 1]]}"#, POINT, OTHER_CONTAINER),
            ("1", POINT, Verdict::Wrong),
            (r#"{"opaque": "A"}"#, r#"{"opaque": "A"}"#, Verdict::Wrong),
            ("\"ab ab\"", "\"ab ab \"", Verdict::OtherForm(Form::Spacing)),
            ("\"ab\"", "\"AB\"", Verdict::Wrong),
            ("\"Nombre premier\"", "\"nombre premie\"", Verdict::OtherForm(Form::Spelling)),
            ("\"Nombre premier\"", "\"Nombre non premier\"", Verdict::Wrong),
            ("\"Nombre premier\"", "\"Nombre compose\"", Verdict::Wrong),
        ] {
            assert_eq!(verdict(expected, actual, false), wanted, "{expected} {actual}");
        }
    }

    #[test]
    fn a_free_order_is_that_of_the_outermost_items() {
        assert_eq!(verdict("[[1, 2], [3]]", "[[3], [1, 2]]", true), Verdict::Right);
        assert_eq!(verdict("[[1, 2], [3]]", "[[2, 1], [3]]", true), Verdict::Wrong);
        assert_eq!(verdict("[1, 1, 2]", "[1, 2, 2]", true), Verdict::Wrong);
    }
}
