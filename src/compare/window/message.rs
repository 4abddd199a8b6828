//! Compares one message. It counts as the nearest of the solution's, and its values and its negation must be right.

use std::collections::BTreeSet;

use crate::compare::messages::{has_opposite, is_negative};
use crate::compare::tokens::{Token, same_number, tokens};
use crate::compare::verdict::{Form, Leniency, Verdict};
use crate::exam::window::{Message, Part};
use crate::text::folded;

/// How alike a wording must stay to the solution's, from 0 to 1. "non premier" is still "n'est pas premier".
const MIN_LIKENESS: f64 = 0.5;
/// From here on, a text that nobody expected is one of the solution's messages, and no harmless extra.
const SAME_MESSAGE: f64 = 0.75;
/// A word next to a value must be this like one of the wording's. Otherwise it is a value too many.
const MIN_WORD_LIKENESS: f64 = 0.5;
const MIN_SENTENCE_WORDS: usize = 3;
const PUNCTUATION: &str = ".,:;!?'’\"«»()=";

/// The wordings of all the solution's messages.
#[derive(Default)]
pub struct Sayings(BTreeSet<String>);

/// A text's tokens, once the values that a message asks for are taken out.
struct Rest<'t> {
    tokens: Vec<Token<'t>>,
    /// The tokens on either side of a computed value.
    neighbours: Vec<Token<'t>>,
}

impl Sayings {
    pub fn of<'m>(messages: impl Iterator<Item = &'m Message>) -> Self {
        Self(messages.map(Message::wording).filter(|wording| !key(wording).is_empty()).collect())
    }

    pub fn verdict(&self, expected: &Message, actual: &str, typed: &[String], leniency: &Leniency) -> Verdict {
        if is_respaced(expected, actual) {
            return Verdict::Right;
        }
        let Some(rest) = without_values(expected, actual, leniency) else {
            let other_way = commuted(expected).map(|it| self.in_order(&it, actual, typed, leniency));
            return other_way.unwrap_or(Verdict::Wrong).max(Verdict::OtherForm(Form::Spelling));
        };
        self.of_wording(expected, &rest, typed, leniency)
    }

    fn in_order(&self, expected: &Message, actual: &str, typed: &[String], leniency: &Leniency) -> Verdict {
        let rest = without_values(expected, actual, leniency);
        rest.map_or(Verdict::Wrong, |rest| self.of_wording(expected, &rest, typed, leniency))
    }

    fn of_wording(&self, expected: &Message, rest: &Rest, typed: &[String], leniency: &Leniency) -> Verdict {
        let (wording, written) = (expected.wording(), join(&rest.tokens));
        if has_a_stray_value(&wording, rest, typed, leniency) && !only_adds_to(expected, rest) {
            Verdict::Wrong
        } else if key(&wording) == key(&written) {
            Verdict::Right
        } else if self.is_nearest(&wording, &written, leniency) {
            Verdict::OtherForm(Form::Spelling)
        } else {
            Verdict::Wrong
        }
    }

    fn is_nearest(&self, wording: &str, written: &str, leniency: &Leniency) -> bool {
        let own = likeness(wording, written);
        let mut rivals = self.0.iter().filter(|other| key(other) != key(wording));
        if key(wording).is_empty() {
            return !rivals.any(|other| likeness(other, written) >= MIN_LIKENESS);
        }
        let floor = if leniency.free_wording { 0.0 } else { MIN_LIKENESS };
        // A free wording that is like none of the messages is judged on its values and its negation alone.
        let bar = own.max(MIN_LIKENESS);
        own >= floor
            && is_negative(wording) == is_negative(written)
            && !has_opposite(wording, written)
            && !rivals.any(|other| is_negative(other) == is_negative(written) && likeness(other, written) >= bar)
    }

    pub fn includes(&self, text: &str) -> bool {
        let words: Vec<_> = tokens(text).into_iter().filter(|token| token.word().is_some()).collect();
        self.0.iter().any(|wording| likeness(wording, text).max(likeness(wording, &join(&words))) >= SAME_MESSAGE)
    }
}

fn join(tokens: &[Token]) -> String {
    let each = tokens.iter().map(|token| match token {
        Token::Number(text) | Token::Word(text) => (*text).to_owned(),
        Token::Sign(sign) => sign.to_string(),
    });
    each.collect::<Vec<_>>().join(" ")
}

/// The letters and digits, and the signs that turn a bound round.
fn key(text: &str) -> String {
    let sign_or_letter = |c: char| match c {
        '<' | '≤' => "<".to_owned(),
        '>' | '≥' => ">".to_owned(),
        _ => folded(c.encode_utf8(&mut [0; 4])),
    };
    text.chars().map(sign_or_letter).collect()
}

/// The mean of two measures, of which one minds the order of the words and the other does not.
fn likeness(wording: &str, written: &str) -> f64 {
    let (a, b) = (key(wording), key(written));
    (strsim::normalized_damerau_levenshtein(&a, &b) + strsim::sorensen_dice(&a, &b)) / 2.0
}

fn meaningful(text: &str) -> Vec<Token<'_>> {
    let mut found = tokens(text);
    found.retain(|token| !matches!(token, Token::Sign(sign) if PUNCTUATION.contains(*sign)));
    found
}

/// The very same message, even if a missing space has glued a value to a word.
fn is_respaced(expected: &Message, actual: &str) -> bool {
    let squeezed = |text: &str| text.split_whitespace().collect::<String>();
    let mut values = expected.parts.iter().filter(|part| !matches!(part, Part::Wording(_)));
    squeezed(&expected.text()).to_lowercase() == squeezed(actual).to_lowercase()
        && values.all(|value| actual.contains(value.text().trim()))
}

fn without_values<'t>(expected: &Message, actual: &'t str, leniency: &Leniency) -> Option<Rest<'t>> {
    let is_same = |(wanted, found): (&Token, &Token)| match (*wanted, *found) {
        (Token::Number(a), Token::Number(b)) => same_number(a, b, leniency),
        (a, b) => a == b,
    };
    let (mut rest, mut from) = (Rest { tokens: meaningful(actual), neighbours: Vec::new() }, 0);
    for part in expected.parts.iter().filter(|part| !matches!(part, Part::Wording(_))) {
        let value = meaningful(part.text());
        let mut starts = from..(rest.tokens.len() + 1).saturating_sub(value.len());
        match starts.find(|start| value.iter().zip(&rest.tokens[*start..]).all(is_same)) {
            Some(start) => from = start,
            None if leniency.free_wording && matches!(part, Part::Echo(_)) => continue,
            None => return None,
        }
        rest.tokens.drain(from..from + value.len());
        if matches!(part, Part::Value(_)) {
            let beside = [from.checked_sub(1), Some(from)].into_iter().flatten();
            let is_of_words = value.iter().any(|token| token.word().is_some());
            let beside = beside.filter_map(|at| rest.tokens.get(at)).filter(|it| is_of_words || it.word().is_none());
            rest.neighbours.extend(beside);
        }
    }
    Some(rest)
}

/// "12 et 7 sont premiers entre eux" with its two inputs the other way round, which says the same.
fn commuted(expected: &Message) -> Option<Message> {
    let is_a_pair = |parts: &[Part]| match parts {
        [Part::Echo(_), Part::Wording(link), Part::Echo(_)] => ["et", "and"].contains(&link.trim()),
        _ => false,
    };
    let at = expected.parts.windows(3).position(is_a_pair)?;
    let mut other = expected.clone();
    other.parts.swap(at, at + 2);
    Some(other)
}

/// A sentence that computes nothing has no value to get wrong, as long as it keeps the numbers of its wording:
/// "Saisir 2 entiers > 0" is "Saisir deux entiers positifs". A single word may be a table's cell.
fn only_adds_to(expected: &Message, rest: &Rest) -> bool {
    let wording = expected.wording();
    let own = tokens(&wording);
    let mut numbers = own.iter().filter(|token| matches!(token, Token::Number(_)));
    !expected.has_a_value()
        && own.iter().filter_map(|token| token.word()).count() >= MIN_SENTENCE_WORDS
        && numbers.all(|number| rest.tokens.contains(number))
}

/// A number that is neither the wording's nor typed, or one more item or separator at either end of a result.
fn has_a_stray_value(wording: &str, rest: &Rest, typed: &[String], leniency: &Leniency) -> bool {
    let own = tokens(wording);
    let is_stray_number = |token: &Token| matches!(token, Token::Number(number) if !own.contains(token) && !typed.iter().any(|it| it.trim() == *number));
    let is_stray_neighbour = |token: &Token| match token {
        Token::Word(word) => {
            let is_like = |it: &str| strsim::normalized_levenshtein(&folded(it), &folded(word)) >= MIN_WORD_LIKENESS;
            !leniency.free_wording && !own.iter().filter_map(|it| it.word()).any(is_like)
        }
        Token::Number(_) | Token::Sign(_) => !own.contains(token),
    };
    rest.tokens.iter().any(is_stray_number) || rest.neighbours.iter().any(is_stray_neighbour)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::exam::window::Wordings;

    const SOURCE: &str = r#"" est premier" " n'est pas premier" "A doit avoir de 3 à 6 chiffres" "La tresse est : "
        "B doit avoir de 3 à 6 chiffres" "Les nombres sont : " "Nombre pair" "Nombre impair" "Veuillez saisir un nombre"
        " et " " sont amis" " divise ""#;

    fn passes(expected: &str, actual: &str) -> bool {
        let (wordings, typed) = (Wordings::of(SOURCE), ["17", "5"].map(String::from));
        let all: Vec<_> = SOURCE.split('"').skip(1).step_by(2).map(|it| wordings.cut(it, &typed)).collect();
        Sayings::of(all.iter()).verdict(&wordings.cut(expected, &typed), actual, &typed, &Leniency::default()).passes()
    }

    #[test]
    fn form_is_free() {
        for (expected, actual) in [
            ("17 est premier", "17est Premier !"),
            ("17 est premier", "Le nombre 17 est premier"),
            ("17 n'est pas premier", "17 nest pas premie"),
            ("17 n'est pas premier", "17 est non premier"),
            ("A doit avoir de 3 à 6 chiffres", "a doit avoire de 3 a 6 chifres"),
            ("La tresse est : salples", "la trese est= salples"),
            ("Les nombres sont : 35-37", "les nombre sont 35 - 37."),
            ("Veuillez saisir un nombre", "veuiller introduire un nombre"),
            ("Veuillez saisir un nombre", "Veuillez saisir 1 nombre"),
            ("17 et 5 sont amis", "5 et 17 sont amis"),
        ] {
            assert!(passes(expected, actual), "{actual}");
        }
    }

    #[test]
    fn meaning_is_not() {
        for (expected, actual) in [
            ("17 est premier", "17 n'est pas premier"),
            ("17 n'est pas premier", "17 est premier"),
            ("17 est premier", "18 est premier"),
            ("17 est premier", "est premier"),
            ("A doit avoir de 3 à 6 chiffres", "B doit avoir de 3 à 6 chiffres"),
            ("A doit avoir de 3 à 6 chiffres", "A doit avoir de 3 à 8 chiffres"),
            ("La tresse est : salples", "La tresse est : Salples"),
            ("La tresse est : salples", "La tresse est : salples x"),
            ("La tresse est : salples", "La tresse est : salpless"),
            ("Les nombres sont : 35-37", "Les nombres sont : 35-37-"),
            ("Les nombres sont : 35-37", "Les nombres sont : 35-37-38"),
            ("Les nombres sont : 35", "Les nombres sont : 17 35"),
            ("Nombre pair", "Nombre impair"),
            ("17 et 5 sont amis", "5 et 5 sont amis"),
            ("5 divise 17", "17 divise 5"),
            ("Veuillez saisir un nombre", "Erreur"),
            ("Veuillez saisir un nombre", ""),
        ] {
            assert!(!passes(expected, actual), "{actual}");
        }
    }
}
