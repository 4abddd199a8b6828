//! Other texts for one field, of the same form as the teacher's. These functions run nothing.

use std::collections::BTreeSet;

use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

/// No field is asked for more characters than this.
const MAX_LENGTH: usize = 60;
const SHORT: usize = 3;

/// What the teacher's accepted texts for one field have in common.
pub struct Shape {
    /// The kinds of character that follow one another, from the start to the end.
    pairs: BTreeSet<(char, char)>,
    letters: Vec<char>,
    is_number: bool,
}

/// A letter or a digit stands for its kind, and any other character for itself.
fn kind(letter: char) -> char {
    match letter {
        _ if letter.is_ascii_digit() => '0',
        _ if letter.is_ascii_lowercase() => 'a',
        _ if letter.is_ascii_uppercase() => 'A',
        _ => letter,
    }
}

fn pairs(text: &str) -> Vec<(char, char)> {
    let kinds: Vec<char> = ['\n'].into_iter().chain(text.chars().map(kind)).chain(['\n']).collect();
    kinds.windows(2).map(|pair| (pair[0], pair[1])).collect()
}

/// An integer as Python writes it.
pub fn number(text: &str) -> Option<i128> {
    text.parse::<i128>().ok().filter(|n| n.to_string() == text)
}

impl Shape {
    pub fn of(accepted: &[&str]) -> Self {
        let mut pairs: BTreeSet<_> = accepted.iter().flat_map(|text| pairs(text)).collect();
        let mut letters: Vec<char> = accepted.iter().flat_map(|text| text.chars()).collect();
        for (first, last) in [('0', '9'), ('a', 'z'), ('A', 'Z')] {
            if letters.iter().any(|letter| kind(*letter) == first) {
                pairs.insert((first, first));
                letters.extend([first, last]);
            }
        }
        let is_number = accepted.iter().all(|text| !text.starts_with('0') || *text == "0")
            && accepted.iter().all(|text| text.trim_start_matches('-').chars().all(|c| c.is_ascii_digit()));
        Self { pairs, letters, is_number }
    }

    /// A double space, a sign or a leading zero that the teacher never typed may be outside the subject.
    pub fn fits(&self, text: &str) -> bool {
        let has_a_leading_zero = self.is_number && text.len() > 1 && text.trim_start_matches('-').starts_with('0');
        !has_a_leading_zero && pairs(text).iter().all(|pair| self.pairs.contains(pair))
    }

    /// Groups of three texts, each around a number of the source, taken as a value and as a length.
    pub fn around(&self, text: &str, numbers: &[i128]) -> Vec<[String; 3]> {
        let mut groups = Vec::new();
        for &n in numbers {
            if self.is_number {
                groups.push(neighbours(n));
            }
            if let Ok(length @ 1..=MAX_LENGTH) = usize::try_from(n) {
                // The first number that has so many digits, and the first that has more.
                let firsts = [length - 1, length].into_iter().filter_map(|power| 10i128.checked_pow(power as u32));
                groups.extend(firsts.filter(|_| self.is_number).map(neighbours));
                groups.push([length - 1, length, length + 1].map(|length| resized(text, length)));
            }
        }
        groups
    }

    /// The text with one small change.
    pub fn changed(&self, text: &str, random: &mut ChaCha8Rng) -> String {
        let mut letters: Vec<char> = text.chars().collect();
        if letters.is_empty() {
            return String::new();
        }
        let (at, other) = (random.random_range(0..letters.len()), random.random_range(0..letters.len()));
        let next = (at + 1).min(letters.len() - 1);
        match random.random_range(0..7) {
            0 => letters.insert(at, letters[at]),
            1 => drop(letters.remove(at)),
            2 => letters.swap(at, other),
            3 if kind(letters[at]) == kind(letters[next]) => letters[at] = letters[next],
            4 if kind(letters[at]) == '0' => letters[at] = char::from(random.random_range(b'0'..=b'9')),
            5 if self.is_number => {
                let near = number(text).map(|n| n + random.random_range(-9..=9));
                return near.map_or_else(|| text.to_owned(), |n| n.to_string());
            }
            _ => {
                let alike: Vec<_> = self.letters.iter().filter(|it| kind(**it) == kind(letters[at])).collect();
                letters[at] = alike.choose(random).map_or(letters[at], |it| **it);
            }
        }
        letters.into_iter().collect()
    }

    /// An accepted text, spoilt at its start, in its middle and at its end by what spoils `refused`. A sign or a space
    /// is not moved, since `int()` takes one at the start.
    pub fn spoilt_like(&self, accepted: &str, refused: &str) -> Vec<String> {
        let is_stray =
            |letter: &char| letter.is_alphanumeric() && !self.letters.iter().any(|it| kind(*it) == kind(*letter));
        let (Some(stray), Some(last)) = (refused.chars().find(is_stray), accepted.chars().count().checked_sub(1))
        else {
            return Vec::new();
        };
        let spoilt =
            |place| accepted.chars().enumerate().map(|(at, it)| if at == place { stray } else { it }).collect();
        [last, 0, last / 2].map(spoilt).into()
    }
}

fn neighbours(n: i128) -> [String; 3] {
    [n - 1, n, n + 1].map(|it| it.to_string())
}

/// Texts of the letters of `text` with some regularity: all alike, alternating, sorted, reversed, mirrored, or short.
pub fn patterns(text: &str) -> Vec<String> {
    let letters: Vec<char> = text.chars().collect();
    let (Some(&first), Some(&last)) = (letters.first(), letters.last()) else { return Vec::new() };
    let length = letters.len();
    let mut sorted = letters.clone();
    sorted.sort_unstable();
    let mut found: Vec<String> = vec![
        [first].iter().cycle().take(length).collect(),
        [first, last].iter().cycle().take(length).collect(),
        sorted.iter().collect(),
        sorted.iter().rev().collect(),
        letters.iter().rev().collect(),
        (0..length).map(|at| letters[at.min(length - 1 - at)]).collect(),
    ];
    found.extend((1..=SHORT.min(length)).map(|count| letters[..count].iter().collect::<String>()));
    found.extend([[first; SHORT].iter().collect(), format!("{first}{}", "0".repeat(length - 1))]);
    found
}

/// Cut short, or drawn out with its last letters or digits.
fn resized(text: &str, length: usize) -> String {
    let last = text.chars().last().map(kind);
    let tail: Vec<char> = text.chars().filter(|letter| Some(kind(*letter)) == last).collect();
    text.chars().chain(tail.into_iter().cycle()).take(length).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_keeps_to_the_form_of_the_samples() {
        let (numbers, sentences) = (Shape::of(&["120", "7"]), Shape::of(&["le bac", "mer"]));
        assert!(["0", "99999"].iter().all(|text| numbers.fits(text)));
        assert!(["", "007", "-5", "1a"].iter().all(|text| !numbers.fits(text)));
        assert!(sentences.fits("a b c") && ["a  b", " a", "Le"].iter().all(|text| !sentences.fits(text)));
    }

    #[test]
    fn a_sample_is_made_regular_in_several_ways() {
        let found = patterns("2718");
        assert!(["2222", "2828", "1278", "8721", "2772", "2", "2000"].iter().all(|it| found.contains(&(*it).into())));
    }

    #[test]
    fn a_number_of_the_source_is_tried_as_a_value_and_as_a_length() {
        let wanted = [["2", "3", "4"], ["99", "100", "101"], ["999", "1000", "1001"], ["12", "121", "1212"]];
        assert_eq!(Shape::of(&["12"]).around("12", &[3]), wanted);
        assert_eq!(Shape::of(&["V102"]).around("V102", &[4]), [["V10", "V102", "V1021"]]);
    }
}
