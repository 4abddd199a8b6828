//! A subject asks for a function that "checks whether" something holds, and does not say what it returns. Many pupils
//! return the message, `"17 est premier"`, for the handler to show as it is.

use crate::compare::denies;
use crate::exam::Case;
use crate::value::Value;

/// What a function says for no, then for yes, with `{role}` for each argument that it repeats.
pub type Sentences = [Option<String>; 2];

/// What a returned text answers.
pub fn truth(returned: &Value) -> Option<bool> {
    match returned {
        Value::Str(text) if text.contains(char::is_alphabetic) => Some(!denies(text)),
        _ => None,
    }
}

/// From each case and what the function returned on it. `None` unless it answers in words where a boolean is expected.
pub fn sentences<'a>(answers: impl Iterator<Item = (&'a Case, &'a Value)>) -> Option<Sentences> {
    let mut found = Sentences::default();
    for (case, returned) in answers.filter(|(case, _)| matches!(case.expected.result(), Some(Value::Bool(_)))) {
        let Some(is_yes) = truth(returned) else { continue };
        let mut arguments: Vec<_> = case.given.iter().map(|(role, value)| (role, value.typed())).collect();
        arguments.retain(|(_, text)| !text.is_empty());
        // 12 may be a part of 3125.
        arguments.sort_by_key(|(_, text)| std::cmp::Reverse(text.len()));
        let blank =
            |sentence: String, (role, text): &(&String, String)| sentence.replacen(text, &format!("{{{role}}}"), 1);
        found[usize::from(is_yes)].get_or_insert_with(|| arguments.iter().fold(returned.typed(), blank));
    }
    found.iter().any(Option::is_some).then_some(found)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sentences_are_learnt_with_room_for_the_arguments() {
        let answer = |(m, n, text): (i64, i64, &str)| {
            let given = [("M".to_owned(), Value::Int(m)), ("N".to_owned(), Value::Int(n))].into();
            let mut case = Case { given, ..Case::default() };
            case.expected.returned = Some(Value::Bool(true));
            (case, Value::Str(text.into()))
        };
        let answers = [(3125, 12, "3125 et 12 sont amis"), (7, 8, "7 et 8 ne sont pas amis")].map(answer);
        let wanted = ["{M} et {N} ne sont pas amis", "{M} et {N} sont amis"].map(|it| Some(it.to_owned()));
        assert_eq!(sentences(answers.iter().map(|(case, returned)| (case, returned))), Some(wanted));
        assert_eq!([Value::Str("Faux".into()), Value::Str("12".into())].each_ref().map(truth), [Some(false), None]);
    }
}
