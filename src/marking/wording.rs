//! Compares printed text that is no grid, and tells its wording from its values.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::printed::{self, Token};
use crate::exam::{Case, Exam};
use crate::text::folded;
use crate::value::Value;

/// In lower case.
fn input_words(case: &Case) -> Vec<String> {
    let given = case
        .given
        .values()
        .flat_map(Value::leaves)
        .filter_map(|it| if let Value::Str(text) = it { Some(text) } else { None });
    given
        .chain(case.files.values())
        .flat_map(|text| text.split(|c: char| !c.is_alphabetic()))
        .filter(|it| !it.is_empty())
        .map(str::to_lowercase)
        .collect()
}

/// Whether the expected lines were printed. Headings may surround them, but no other answer.
pub fn has_lines(exam: &Exam, siblings: &[Case], case: &Case, actual: &str) -> bool {
    let (wanted, found) = (printed::lines(&case.expected.printed), printed::lines(actual));
    let words = input_words(case);
    // A word that every expected output has is wording. Any other may come from the input.
    let is_wording = |word: &str| {
        siblings.iter().filter(|it| it.expected.printed.contains(word) && it.given != case.given).count() > 1
    };
    let is_data = |word: &str| words.contains(&word.to_lowercase()) || (!words.is_empty() && !is_wording(word));
    let same = |a: &String, b: &String| printed::same_line(a, b, exam.tolerance, &is_data);
    let is_heading = |line: &String| {
        let mentions_data =
            line.split(|c: char| !c.is_alphabetic()).any(|word| word.len() > 2 && words.contains(&word.to_lowercase()));
        let is_an_answer =
            || siblings.iter().any(|other| printed::lines(&other.expected.printed).iter().any(|it| same(it, line)));
        (line.ends_with(':') || !line.contains(|c: char| c.is_ascii_digit())) && !mentions_data && !is_an_answer()
    };
    (0..(found.len() + 1).saturating_sub(wanted.len())).any(|start| {
        let end = start + wanted.len();
        wanted.iter().zip(&found[start..end]).all(|(a, b)| same(a, b))
            && found[..start].iter().chain(&found[end..]).all(is_heading)
    })
}

/// Whether the same numbers and telling words were printed in the same order, however worded and laid out.
/// A word tells when it comes from the input, or is in some expected outputs and not in others.
pub fn has_values(exam: &Exam, siblings: &[Case], case: &Case, actual: &str) -> bool {
    static CELL_NAME: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"\w+ *(\[[\d, ]+\] *)+[=:]").expect("a valid pattern"));
    let words_of = |it: &Case| it.expected.printed.split(|c: char| !c.is_alphabetic()).map(folded).collect::<Vec<_>>();
    let (outputs, given): (Vec<_>, _) = (siblings.iter().map(words_of).collect(), input_words(case));
    let tells = |word: &String| {
        let plain = folded(word);
        let count = outputs.iter().filter(|words| words.contains(&plain)).count();
        (1..outputs.len()).contains(&count) || given.contains(&word.to_lowercase())
    };
    let values = |text: &str| {
        let kept = printed::lines(&CELL_NAME.replace_all(text, " ")).into_iter().filter(|line| !line.ends_with(':'));
        let value = |token| match token {
            Token::Number(number) => Some(number.to_string()),
            Token::Word(word) => Some(word).filter(tells),
            Token::Sign(_) => None,
        };
        kept.flat_map(|line| printed::tokens(&line)).filter_map(value).collect::<Vec<_>>().join(" | ")
    };
    let is_data = |word: &str| given.contains(&word.to_lowercase());
    actual.trim().is_empty() == case.expected.printed.trim().is_empty()
        && printed::same_line(&values(&case.expected.printed), &values(actual), exam.tolerance, &is_data)
}
