//! Tells whether two spellings are one person's name.

use super::natural::{is_digits, runs};

/// Words shorter than this must be spelt the same: `Ali` is not `Ala`.
const MIN_LENGTH_FOR_A_SLIP: usize = 5;
/// Too common to show that two names are related.
const PARTICLES: [&str; 10] = ["ben", "bent", "bin", "el", "al", "de", "le", "la", "بن", "بنت"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    /// One is missing, or they are in different scripts.
    Unknown,
    Different,
    /// One is a part of the other, or has a slip: `Ali Ben Saleh`, or `Ali`, for `Ali Ben Salah`.
    Near,
    /// The same words, in any order, with or without spaces and accents.
    Same,
}

pub struct Name {
    words: Vec<String>,
}

impl Name {
    pub fn of(text: &str) -> Self {
        Self { words: runs(text).into_iter().filter(|word| !is_digits(word)).collect() }
    }

    fn is_arabic(&self) -> bool {
        self.words.iter().any(|word| word.contains(|letter| ('\u{600}'..='\u{6ff}').contains(&letter)))
    }

    pub fn likeness(&self, other: &Self) -> Likeness {
        if self.words.is_empty() || other.words.is_empty() || self.is_arabic() != other.is_arabic() {
            Likeness::Unknown
        } else if self.is_spelt_by(other) || other.is_spelt_by(self) {
            Likeness::Same
        } else if self.is_part_of(other) || other.is_part_of(self) {
            Likeness::Near
        } else {
            Likeness::Different
        }
    }

    /// Canvas writes `bensalahali` for `Ali Ben Salah`.
    fn is_spelt_by(&self, other: &Self) -> bool {
        let length = |name: &Self| name.words.iter().map(String::len).sum::<usize>();
        if length(self) != length(other) {
            return false;
        }
        let joined = self.words.concat();
        let is_rotation = |at: usize| [&other.words[at..], &other.words[..at]].concat().concat() == joined;
        (0..other.words.len()).any(is_rotation)
            || (self.words.len() == other.words.len() && self.sorted() == other.sorted())
    }

    fn sorted(&self) -> Vec<&String> {
        let mut words: Vec<_> = self.words.iter().collect();
        words.sort();
        words
    }

    fn is_part_of(&self, other: &Self) -> bool {
        let telling = self.words.iter().filter(|word| word.chars().count() > 1 && !PARTICLES.contains(&word.as_str()));
        let mut telling = telling.peekable();
        telling.peek().is_some() && telling.all(|word| other.has(word))
    }

    /// As one word, or as two: `bensalah`.
    fn has(&self, word: &str) -> bool {
        self.words.iter().any(|own| is_same_word(own, word)) || self.words.windows(2).any(|pair| pair.concat() == word)
    }
}

fn is_same_word(a: &str, b: &str) -> bool {
    let may_slip = a.chars().count().min(b.chars().count()) >= MIN_LENGTH_FOR_A_SLIP && a.len().abs_diff(b.len()) <= 2;
    a == b || (may_slip && a.chars().next() == b.chars().next() && strsim::damerau_levenshtein(a, b) == 1)
}

#[cfg(test)]
mod tests {
    use super::Likeness::{Different, Near, Same, Unknown};
    use super::Name;

    #[test]
    fn spellings_of_a_name_are_told_from_other_names() {
        let table = [
            ("BEN SALAH, Ali", Same),
            ("bensalahali", Same),
            ("07-Ali_Bensalah", Same),
            ("Ali Ben Saleh", Near),
            ("Ali", Near),
            ("Ala Ben Salah", Different),
            ("Ali Trabelsi", Different),
            ("Ben", Different),
            ("علي بن صالح", Unknown),
            ("104201", Unknown),
        ];
        for (spelling, likeness) in table {
            assert_eq!(Name::of(spelling).likeness(&Name::of("Ali Ben Salah")), likeness, "{spelling}");
        }
    }
}
