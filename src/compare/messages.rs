//! What the solution says over all the cases of a question. It tells the words of a message, whose spelling is
//! form, from words that are data, and results printed between inputs from prompts.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::tokens::{Token, lines, numbers, tokens};
use crate::exam::Case;
use crate::file_content::FileContent;
use crate::text::folded;
use crate::value::Value;

/// A word that the solution says on this many different inputs does not come from them.
const WORDING_REPEATS: usize = 3;
/// How alike a misspelt message must stay to the solution's, from 0 to 1.
const MIN_LIKENESS: f64 = 0.75;
/// In a shorter message, one letter is meaning: "oui" and "ou".
const MIN_MISSPELT_LETTERS: usize = 5;
const NEGATIONS: [&str; 14] =
    ["pas", "non", "aucun", "aucune", "jamais", "ni", "sans", "not", "no", "never", "none", "cannot", "isn", "doesn"];
/// Beginnings that turn a word into its opposite: "impair", "invalide", "unsorted", "décroissant".
const OPPOSITES: [&str; 9] = ["im", "in", "ir", "il", "un", "de", "des", "dis", "non"];
/// How a prompt that is printed, instead of given to `input()`, starts.
const ASKING: [&str; 11] =
    ["donn", "entre", "saisi", "tape", "veuille", "choisi", "enter", "give", "type", "please", "choose"];

#[derive(Default)]
pub struct Messages {
    /// Each word, folded, with the number of different inputs on which it is said.
    counts: HashMap<String, usize>,
    inputs: usize,
    /// Every line that some case expects after its last input.
    answers: BTreeSet<String>,
    /// The letters of each of those lines and of each returned text.
    sayings: BTreeSet<String>,
    /// The letters of the lines printed between inputs that are results.
    early_results: HashSet<String>,
}

/// The words of a case's input, in lower case.
pub fn input_words(case: &Case) -> Vec<String> {
    let records = case.files.values().filter_map(FileContent::records).flatten();
    let leaves = case.given.values().chain(records).flat_map(Value::leaves);
    let files = case.files.values().filter_map(|it| if let FileContent::Text(text) = it { Some(text) } else { None });
    let texts = leaves.filter_map(|leaf| if let Value::Str(text) = leaf { Some(text) } else { None });
    texts.chain(files).flat_map(|text| words(text)).map(str::to_lowercase).collect()
}

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty())
}

fn letters(line: &str) -> String {
    words(line).map(folded).collect()
}

impl Messages {
    pub fn of(cases: &[Case]) -> Self {
        let mut messages = Self { early_results: early_results(cases), ..Self::default() };
        let mut seen = HashSet::new();
        for case in cases.iter().filter(|case| seen.insert(format!("{:?}{:?}", case.given, case.files))) {
            let mut said = lines(&case.expected.printed);
            messages.answers.extend(said.iter().cloned());
            said.extend(messages.early_results(case));
            if let Some(Value::Str(text)) = &case.expected.returned {
                said.push(text.clone());
            }
            for word in said.iter().flat_map(|line| words(line)).map(folded).collect::<HashSet<_>>() {
                *messages.counts.entry(word).or_default() += 1;
            }
            messages.sayings.extend(said.iter().map(|line| letters(line)));
            messages.inputs += 1;
        }
        messages
    }

    fn count(&self, word: &str) -> usize {
        self.counts.get(&folded(word)).copied().unwrap_or(0)
    }

    /// Whether the solution says `word` whatever its input holds.
    pub fn is_wording(&self, word: &str, input: &[String]) -> bool {
        self.count(word) >= WORDING_REPEATS && !input.contains(&word.to_lowercase())
    }

    /// Whether `word` carries the answer: it comes from the input, or only some cases say it.
    pub fn tells(&self, word: &str, input: &[String]) -> bool {
        (1..self.inputs).contains(&self.count(word)) || input.contains(&word.to_lowercase())
    }

    pub fn answers(&self) -> impl Iterator<Item = &String> {
        self.answers.iter()
    }

    /// The results among the lines that the solution prints before its last input.
    pub fn early_results(&self, case: &Case) -> Vec<String> {
        let is_result = |line: &&String| !looks_like_a_prompt(line) && self.early_results.contains(&letters(line));
        case.expected.earlier.iter().filter(is_result).cloned().collect()
    }

    /// Whether `actual` is the message `expected`, misspelt: of the solution's messages that is the nearest, and it
    /// has the same words of data and the same negation. Numbers are left to the caller.
    pub fn is_misspelt(&self, expected: &str, actual: &str, input: &[String]) -> bool {
        let (wording, data): (Vec<_>, Vec<_>) = words(expected).partition(|word| self.is_wording(word, input));
        let mut found = words(actual);
        let keeps_the_data = data.iter().all(|word| found.any(|other| other == *word));
        let (wanted, written) = (letters(expected), letters(actual));
        let likeness = strsim::normalized_damerau_levenshtein(&wanted, &written);
        let is_nearer = |other: &String| strsim::normalized_damerau_levenshtein(other, &written) >= likeness;
        wording.concat().chars().filter(|c| c.is_lowercase()).count() >= MIN_MISSPELT_LETTERS
            && keeps_the_data
            && likeness >= MIN_LIKENESS
            && is_negative(expected) == is_negative(actual)
            && !has_opposite(expected, actual)
            && !self.sayings.iter().filter(|other| **other != wanted).any(is_nearer)
    }
}

pub fn is_negative(message: &str) -> bool {
    words(message).any(|word| NEGATIONS.contains(&folded(word).as_str()))
}

/// Whether a text that stands for a boolean says no.
pub fn denies(answer: &str) -> bool {
    let is_a_no =
        |word: String| ["faux", "fausse", "false", "invalide", "invalid", "incorrect"].contains(&word.as_str());
    is_negative(answer) || words(answer).map(folded).any(is_a_no)
}

pub fn has_opposite(first: &str, second: &str) -> bool {
    let (first, second): (Vec<_>, Vec<_>) = (words(first).map(folded).collect(), words(second).map(folded).collect());
    let opposes = |long: &[String], short: &[String]| {
        let added = long.iter().filter(|word| !short.contains(word));
        let mut stems = added.flat_map(|word| OPPOSITES.iter().filter_map(|start| word.strip_prefix(start)));
        stems.any(|stem| short.iter().any(|word| word == stem))
    };
    opposes(&first, &second) || opposes(&second, &first)
}

fn looks_like_a_prompt(line: &str) -> bool {
    let first = tokens(line).into_iter().find_map(Token::word).map(folded).unwrap_or_default();
    line.ends_with([':', '?', '=', '>']) || ASKING.iter().any(|verb| first.starts_with(verb))
}

/// A line between inputs is a result when it depends on the input: only some cases print it, or it holds a number
/// that neither counts the prompts ("Item 2") nor repeats a single value that was typed ("of 7").
fn early_results(cases: &[Case]) -> HashSet<String> {
    let plain: Vec<_> = cases.iter().filter(|case| case.refused.is_empty()).collect();
    let mut found = HashSet::new();
    let mut cases_saying: HashMap<String, usize> = HashMap::new();
    let mut first_said: HashMap<(String, usize), &String> = HashMap::new();
    for case in &plain {
        let mut times: HashMap<String, usize> = HashMap::new();
        for line in case.expected.earlier.iter().filter(|line| !looks_like_a_prompt(line)) {
            let saying = letters(line);
            let nth = *times.entry(saying.clone()).and_modify(|count| *count += 1).or_insert(0);
            let varies = *first_said.entry((saying.clone(), nth)).or_insert(line) != line;
            let is_known = |n: &f64| *n <= (nth + 1) as f64 || case.given.values().any(|it| it.number() == Some(*n));
            if varies && !numbers(line).iter().all(|n| *n >= 0.0 && n.fract() == 0.0 && is_known(n)) {
                found.insert(saying);
            }
        }
        times.into_keys().for_each(|saying| *cases_saying.entry(saying).or_default() += 1);
    }
    found.extend(cases_saying.into_iter().filter(|(_, count)| *count < plain.len()).map(|(saying, _)| saying));
    found
}
