//! A message of the reference, cut into its wording and its values. The wording is what stands in quotes in the
//! reference's source. All the rest was computed or typed, and must be exact.

use std::sync::LazyLock;

use regex_lite::Regex;
use serde::{Deserialize, Serialize};

/// A text in capitals that is no longer than this is a value, such as a Roman numeral.
const MAX_SYMBOL: usize = 4;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Message {
    pub parts: Vec<Part>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub in_box: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Part {
    Wording(String),
    /// What was typed, repeated.
    Echo(String),
    Value(String),
}

impl Part {
    pub fn text(&self) -> &str {
        match self {
            Self::Wording(text) | Self::Echo(text) | Self::Value(text) => text,
        }
    }
}

impl Message {
    pub fn text(&self) -> String {
        self.parts.iter().map(Part::text).collect()
    }

    pub fn wording(&self) -> String {
        let wording = self.parts.iter().filter(|part| matches!(part, Part::Wording(_)));
        wording.map(Part::text).collect::<Vec<_>>().join(" ")
    }

    pub fn has_a_value(&self) -> bool {
        self.parts.iter().any(|part| matches!(part, Part::Value(_)))
    }

    pub fn computed_integers(&self) -> impl Iterator<Item = i128> {
        let values = self.parts.iter().filter(|part| matches!(part, Part::Value(_)));
        values.flat_map(|part| part.text().split(|c: char| !c.is_ascii_digit())).filter_map(|it| it.parse().ok())
    }

    pub(super) fn gist(&self) -> Vec<&Part> {
        self.parts.iter().filter(|part| !matches!(part, Part::Echo(_))).collect()
    }
}

/// The pieces of text that a source holds, the longest first.
pub struct Wordings(Vec<String>);

impl Wordings {
    pub fn of(source: &str) -> Self {
        static QUOTED: LazyLock<Regex> = LazyLock::new(|| {
            let pattern = r#"#.*|(?s:"""(.*?)"""|'''(.*?)''')|"((?:[^"\\\n]|\\.)*)"|'((?:[^'\\\n]|\\.)*)'"#;
            Regex::new(pattern).expect("a valid pattern")
        });
        static HOLE: LazyLock<Regex> = LazyLock::new(|| {
            Regex::new(r"\{[^{}]*\}|%[\d.]*[sdif]|\\[nt]|\n|</?[a-z][^<>]*>").expect("a valid pattern")
        });
        let mut pieces = Vec::new();
        for found in QUOTED.captures_iter(source) {
            let quoted = found.iter().skip(1).flatten().next().map_or("", |it| it.as_str());
            let own = HOLE.split(quoted).filter(|piece| is_wording(piece));
            pieces.extend(own.map(|piece| piece.trim().replace("\\'", "'").replace("\\\"", "\"")));
        }
        pieces.sort_by_key(|piece| std::cmp::Reverse(piece.len()));
        Self(pieces)
    }

    /// Those that are long enough to be a message, and no file's name or box's title.
    pub fn sentences(&self) -> impl Iterator<Item = &str> {
        let mut found: Vec<_> = self.0.iter().map(String::as_str).filter(|it| it.split(' ').count() > 2).collect();
        found.dedup();
        found.into_iter()
    }

    /// Whether some of the words of `text` stand in the source. A computed result has none.
    pub fn are_in(&self, text: &str) -> bool {
        self.cut(text, &[]).wording().contains(char::is_alphabetic)
    }

    pub fn cut(&self, text: &str, typed: &[String]) -> Message {
        let mut parts = Vec::new();
        let (mut start, mut at) = (0, 0);
        while let Some(letter) = text[at..].chars().next() {
            match self.0.iter().find(|piece| stands_at(text, at, piece)) {
                Some(piece) => {
                    parts.extend(between(&text[start..at], typed));
                    parts.push(Part::Wording(piece.clone()));
                    at += piece.len();
                    start = at;
                }
                None => at += letter.len_utf8(),
            }
        }
        parts.extend(between(&text[start..], typed));
        Message { parts, in_box: false }
    }
}

/// `"a"` in `"a" <= c` is no wording, but `" a "` is, and so is the end of a range: `"..100]"`.
fn is_wording(piece: &str) -> bool {
    let letters = piece.chars().filter(|c| c.is_alphabetic()).count();
    let is_symbol = piece.len() <= MAX_SYMBOL && piece.chars().all(|c| c.is_ascii_uppercase());
    let is_bound = piece.contains(|c: char| c.is_ascii_digit()) && piece.contains(['[', ']', '<', '>']);
    is_bound || ((letters > 1 || (letters == 1 && piece.chars().count() > 1)) && !is_symbol)
}

/// Whether `piece` starts at `at`, without cutting a word.
fn stands_at(text: &str, at: usize, piece: &str) -> bool {
    let is_glued =
        |left: &str, right: &str| left.ends_with(char::is_alphabetic) && right.starts_with(char::is_alphabetic);
    text[at..].starts_with(piece) && !is_glued(&text[..at], piece) && !is_glued(piece, &text[at + piece.len()..])
}

fn between(text: &str, typed: &[String]) -> Option<Part> {
    let is_typed = |word: &str| typed.iter().any(|it| it.trim() == word);
    let mut words = text.split(|c: char| c.is_whitespace() || ",;:()\"'=".contains(c)).filter(|it| !it.is_empty());
    let part = match text.trim() {
        bare if bare.chars().all(|c| c.is_whitespace() || ".,;:!?()\"'=".contains(c)) => Part::Wording,
        bare if is_typed(bare) || words.all(is_typed) => Part::Echo,
        _ => Part::Value,
    };
    (!text.is_empty()).then(|| part(text.to_owned()))
}

#[cfg(test)]
mod tests {
    use super::Part::{Echo, Value, Wording};
    use super::*;

    #[test]
    fn a_message_is_cut_by_what_its_source_quotes() {
        let wordings = Wordings::of("# l'erreur\nif 'a' <= c:\n    m = f\"{n} n'a que {k} diviseurs sur 10\" + ' la '");
        let parts = wordings.cut("12 n'a que lac a diviseurs sur 10", &["12".into()]).parts;
        let wanted = [
            Echo("12 ".into()),
            Wording("n'a que".into()),
            Value(" lac a ".into()),
            Wording("diviseurs sur 10".into()),
        ];
        assert_eq!(parts, wanted);
        assert!(wordings.are_in("3 n'a que 2") && !wordings.are_in("al eiv"));
    }

    #[test]
    fn a_range_that_starts_at_an_input_computes_nothing() {
        let wordings = Wordings::of(r#"m = "B doit être dans ]" + a + "..100]!""#);
        assert!(!wordings.cut("B doit être dans ]20..100]!", &["20".into()]).has_a_value());
    }
}
