//! Cuts printed text into lines, and lines into numbers, words and signs, so that spacing is free.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::verdict::Leniency;

/// The lines that hold something, without colours or trailing spaces.
pub fn lines(text: &str) -> Vec<String> {
    static STYLING: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"\x1b(\[[0-9;?]*[A-Za-z]|c)|\x0c").expect("a valid pattern"));
    let plain = if text.contains(['\x1b', '\x0c']) { STYLING.replace_all(text, "") } else { text.into() };
    plain.lines().map(str::trim_end).filter(|line| !line.is_empty()).map(str::to_owned).collect()
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Token<'a> {
    /// As it was written, since a float would lose `007` and the last digits of 25!.
    Number(&'a str),
    Word(&'a str),
    Sign(char),
}

impl<'a> Token<'a> {
    pub fn number(self) -> Option<f64> {
        if let Self::Number(written) = self { written.parse().ok() } else { None }
    }

    pub fn word(self) -> Option<&'a str> {
        if let Self::Word(word) = self { Some(word) } else { None }
    }
}

pub fn tokens(line: &str) -> Vec<Token<'_>> {
    let mut found = Vec::new();
    let mut rest = line.trim_start();
    while let Some(first) = rest.chars().next() {
        // In `3-4` and `x-1` the dash is an operator. In `3 -4` it belongs to the number.
        let is_attached = line[..line.len() - rest.len()].ends_with(char::is_alphanumeric);
        let sign = usize::from(first == '-' && !is_attached);
        let (token, length) = match number_length(&rest[sign..]) {
            0 if first.is_alphabetic() => {
                let length = rest.find(|c: char| !c.is_alphabetic()).unwrap_or(rest.len());
                (Token::Word(&rest[..length]), length)
            }
            0 => (Token::Sign(first), first.len_utf8()),
            length => (Token::Number(&rest[..sign + length]), sign + length),
        };
        found.push(token);
        rest = rest[length..].trim_start();
    }
    found
}

/// Digits, then perhaps decimals and an exponent as Python writes it (`1.5e-07`).
fn number_length(text: &str) -> usize {
    let mut length = digit_count(text);
    for opening in [".", "e-", "e+"] {
        let digits = text[length..].strip_prefix(opening).map_or(0, digit_count);
        if length > 0 && digits > 0 {
            length += opening.len() + digits;
        }
    }
    length
}

fn digit_count(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

pub fn numbers(line: &str) -> Vec<f64> {
    tokens(line).into_iter().filter_map(Token::number).collect()
}

/// An integer must have the same digits, though `3.0` passes for `3`. A float is compared by value.
pub fn same_number(expected: &str, actual: &str, leniency: &Leniency) -> bool {
    if expected == actual {
        return true;
    }
    if !expected.contains(['.', 'e']) {
        return actual
            .split_once('.')
            .is_some_and(|(whole, rest)| whole == expected && rest.bytes().all(|b| b == b'0'));
    }
    match (expected.parse(), actual.parse()) {
        (Ok(wanted), Ok(found)) => leniency.accepts(wanted, found) && padding(expected) == padding(actual),
        _ => false,
    }
}

/// The zeros that start `05.50`, as in a date or a time.
fn padding(number: &str) -> usize {
    let whole = number.trim_start_matches('-').split('.').next().unwrap_or_default();
    whole.len() - whole.trim_start_matches('0').len().max(1).min(whole.len())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::Token::*;
    use super::*;

    #[test]
    fn a_dash_is_a_minus_sign_unless_it_joins_two_things() {
        assert_eq!(tokens("3 -4,-5"), [Number("3"), Number("-4"), Sign(','), Number("-5")]);
        assert_eq!(tokens("3-4"), tokens("3 - 4"));
        assert_eq!(tokens("é=1.5e-07."), [Word("é"), Sign('='), Number("1.5e-07"), Sign('.')]);
    }

    #[test]
    fn integers_keep_all_their_digits() {
        let leniency = Leniency { tolerance: 1e-6, ..Leniency::default() };
        for (expected, actual, is_same) in [
            ("25852016738884976640000", "25852016738884976641000", false),
            ("007", "7", false),
            ("7", "007", false),
            ("-3", "3", false),
            ("3", "3.0", true),
            ("3", "3.0000001", false),
            ("2.0", "1.9999999999", true),
            ("2.0", "2", true),
            ("0.50", "0.5", true),
            ("05.10", "5.1", false),
        ] {
            assert_eq!(same_number(expected, actual, &leniency), is_same, "{expected} {actual}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn tokens_lose_nothing_but_spaces(line in "[-+.e0-9aé, \u{a0}]{0,20}") {
            let written: String = tokens(&line).iter().map(|token| match token {
                Number(text) | Word(text) => text.to_string(),
                Sign(sign) => sign.to_string(),
            }).collect();
            prop_assert_eq!(written, line.split_whitespace().collect::<String>());
        }
    }
}
