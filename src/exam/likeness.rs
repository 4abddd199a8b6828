//! Texts that resemble some examples. A sentence, a date or a code has a form that random characters would break,
//! so only its words and its numbers vary, and its punctuation stays.

use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

#[derive(Clone, Copy, PartialEq)]
enum Class {
    Word,
    Number,
    Other,
}

fn class_of(letter: char) -> Class {
    match letter {
        _ if letter.is_alphabetic() => Class::Word,
        _ if letter.is_numeric() => Class::Number,
        _ => Class::Other,
    }
}

/// The words, the numbers and what stands between them.
fn runs(text: &str) -> Vec<(Class, String)> {
    let letters: Vec<char> = text.chars().collect();
    letters.chunk_by(|a, b| class_of(*a) == class_of(*b)).map(|run| (class_of(run[0]), run.iter().collect())).collect()
}

/// The text with `a` for each word and `0` for each digit. Words in a row count as one.
fn form(text: &str) -> String {
    let mut form = String::new();
    for (class, run) in runs(text) {
        match class {
            Class::Word if form.ends_with("a ") => form.truncate(form.len() - 1),
            Class::Word => form.push('a'),
            Class::Number => form.extend(run.chars().map(|_| '0')),
            Class::Other => form += &run,
        }
    }
    form
}

/// Whether a text has the form of one of the examples.
pub fn resembles(text: &str, examples: &[String]) -> bool {
    let wanted = form(text);
    examples.iter().any(|example| form(example) == wanted)
}

/// One of the examples, with up to three changes.
pub fn variation(examples: &[String], random: &mut ChaCha8Rng) -> String {
    let known: Vec<_> = examples.iter().flat_map(|example| runs(example)).collect();
    let mut text = examples.choose(random).cloned().unwrap_or_default();
    for _ in 0..random.random_range(0..=3) {
        let changed = match random.random_range(0..3) {
            0 => with_other_word_count(&text, random),
            _ => with_other_run(&text, &known, random),
        };
        if resembles(&changed, examples) {
            text = changed;
        }
    }
    text
}

fn with_other_word_count(text: &str, random: &mut ChaCha8Rng) -> String {
    let mut words: Vec<&str> = text.split(' ').collect();
    let (at, other) = (random.random_range(0..words.len()), random.random_range(0..words.len()));
    match random.random_range(0..3) {
        0 => words.insert(at, words[other]),
        1 => words.truncate(at + 1),
        _ => drop(words.remove(at)),
    }
    words.join(" ")
}

/// A word gives way to another of the examples. A number gives way to the one at its place in another example,
/// which keeps a month a month.
fn with_other_run(text: &str, known: &[(Class, String)], random: &mut ChaCha8Rng) -> String {
    let mut own = runs(text);
    let count = own.len();
    if count > 0 {
        let at = random.random_range(0..count);
        let class = own[at].0;
        let fits = |(place, run): &(usize, &(Class, String))| {
            run.0 == class && (class == Class::Word || (class == Class::Number && place % count == at))
        };
        let others: Vec<_> = known.iter().enumerate().filter(fits).collect();
        if let Some((_, other)) = others.choose(random) {
            own[at] = (*other).clone();
        }
    }
    own.into_iter().map(|(_, run)| run).collect()
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;

    #[test]
    fn a_sentence_keeps_single_spaces_and_a_date_its_month() {
        let mut random = ChaCha8Rng::seed_from_u64(1);
        let (sentences, dates) = (["one two three".into()], ["31/01/1999".into(), "15/12/2024".into()]);
        let mut seen = std::collections::BTreeSet::new();
        for _ in 0..200 {
            let (sentence, date) = (variation(&sentences, &mut random), variation(&dates, &mut random));
            assert!(sentence.split(' ').all(|word| !word.is_empty()), "{sentence:?}");
            assert!(["01", "12"].contains(&&date[3..5]), "{date}");
            seen.insert(date);
        }
        assert_eq!(seen.len(), 8);
    }
}
