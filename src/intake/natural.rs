//! The order in which people list ids: `7` before `10`, and `Élodie` between `ali` and `Fares`.

use crate::text::folded;

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Piece {
    /// Without leading zeros, so that more digits make a larger number.
    Number {
        length: usize,
        digits: String,
    },
    Word(String),
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Key(Vec<Piece>, String);

/// For `sort_by_cached_key`.
pub fn key(id: &str) -> Key {
    Key(runs(id).into_iter().map(piece).collect(), id.to_owned())
}

fn piece(run: String) -> Piece {
    if !is_digits(&run) {
        return Piece::Word(run);
    }
    let digits = run.trim_start_matches('0').to_owned();
    Piece::Number { length: digits.len(), digits }
}

pub fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// The words and the numbers of a name, without case or accents: `4SI-Été` gives `4`, `si`, `ete`.
pub fn runs(name: &str) -> Vec<String> {
    let mut runs = Vec::new();
    for word in name.split(|c: char| c.is_whitespace() || c.is_ascii_punctuation() || "’°–،".contains(c)) {
        let letters: Vec<char> = folded(word).chars().collect();
        runs.extend(letters.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()).map(String::from_iter));
    }
    runs
}

#[cfg(test)]
mod tests {
    #[test]
    fn ids_are_sorted_as_people_do() {
        let sorted = ["07", "7", "7 (2)", "10", "104201", "ali", "Élodie", "Fares", "PC2", "pc10", "فرح"];
        let mut ids = sorted;
        ids.reverse();
        ids.sort_by_cached_key(|id| super::key(id));
        assert_eq!(ids, sorted);
    }
}
