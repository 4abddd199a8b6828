//! The range of a number and the form of a text, from their samples. A range is widened only where no subject would
//! object: never past 0, and never to the empty text, unless a sample or the solution goes there.

use std::collections::BTreeSet;

use indexmap::IndexSet;

use super::survey::Facts;
use crate::exam::{Declaration, Kind};
use crate::value::Value;

/// Past this, a float no longer holds every integer.
const LARGEST: f64 = 1e15;
/// With fewer different samples than this, their range says little, and is stretched by half.
const FEW_SAMPLES: usize = 3;
/// Samples that start this low, or that span this factor, are taken to start at 1. Years and codes are not.
const SMALL: f64 = 12.0;
const WIDE_FACTOR: f64 = 5.0;
const MAX_THRESHOLDS: usize = 6;
const MAX_CHOICES: usize = 30;
const MAX_EXAMPLES: usize = 8;
/// Texts and containers are drawn at least this long, however short their samples.
pub const USUAL_LENGTH: usize = 4;

/// Where a value stands.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    /// The solution's name for it. The parts of a value have none.
    pub variable: Option<&'a str>,
    pub facts: &'a Facts,
    /// Whether it is all that a function or a program takes, so that a test for 0 is about the subject's own input.
    pub is_alone: bool,
}

impl Context<'_> {
    pub fn inside(self) -> Self {
        Self { variable: None, is_alone: false, ..self }
    }

    pub fn is_in(self, variables: &BTreeSet<String>) -> bool {
        self.variable.is_some_and(|name| variables.contains(name))
    }

    /// The lengths to draw. Several different samples of one length may well be all that the subject allows.
    pub fn lengths(self, samples: &[&Value]) -> (usize, usize) {
        let lengths = || samples.iter().filter_map(|it| it.length());
        let (shortest, longest) = (lengths().min().unwrap_or(0), lengths().max().unwrap_or(0));
        let is_coded = matches!(samples, [Value::Str(_), ..]) && different(samples).len() >= FEW_SAMPLES;
        if shortest == longest && (longest == 0 || is_coded) {
            return (shortest, longest);
        }
        let may_be_empty = shortest == 0 || self.is_in(&self.facts.may_be_empty);
        (usize::from(!may_be_empty), longest.clamp(USUAL_LENGTH, crate::exam::MAX_LENGTH))
    }
}

pub fn different<'v>(samples: &[&'v Value]) -> Vec<&'v Value> {
    let mut seen = BTreeSet::new();
    samples.iter().copied().filter(|value| seen.insert(format!("{value:?}"))).collect()
}

/// A number as the file writes it for this kind of value.
pub fn written(number: f64, kind: Kind) -> toml::Value {
    if kind == Kind::Int || number.fract() == 0.0 { (number as i64).into() } else { number.into() }
}

pub fn one_of(kind: Kind, samples: &[&Value]) -> Declaration {
    let plain = Declaration::of_kind(kind);
    Declaration {
        choices: different(samples).into_iter().take(MAX_CHOICES).map(|it| plain.write(it)).collect(),
        ..plain
    }
}

pub fn number(samples: &[&Value], context: Context) -> Declaration {
    let kind = match samples.iter().filter(|it| matches!(it, Value::Float(_))).count() {
        0 => Kind::Int,
        floats if floats == samples.len() => Kind::Float,
        _ => Kind::Number,
    };
    let usual: Vec<f64> =
        different(samples).iter().filter_map(|it| it.number()).filter(|n| n.abs() < LARGEST).collect();
    if usual.is_empty() {
        return one_of(kind, samples);
    }
    let (low, high) = range(&usual, context);
    let is_notable = |n: &&f64| n.abs() > 1.0 && (low..=high).contains(n) && (kind != Kind::Int || n.fract() == 0.0);
    let thresholds = context.facts.thresholds.iter().filter(is_notable).take(MAX_THRESHOLDS);
    Declaration {
        min: Some(written(low, kind)),
        max: Some(written(high, kind)),
        thresholds: thresholds.map(|n| written(*n, kind)).collect(),
        ..Declaration::of_kind(kind)
    }
}

fn range(samples: &[f64], context: Context) -> (f64, f64) {
    let (least, most) = samples.iter().fold((f64::MAX, f64::MIN), |(low, high), n| (low.min(*n), high.max(*n)));
    let are_few = samples.len() < FEW_SAMPLES;
    let mut low = match least {
        _ if least <= 1.0 => least,
        _ if context.is_in(&context.facts.bases) => least.min(2.0),
        _ if least <= SMALL || least * WIDE_FACTOR <= most => 1.0,
        _ if are_few => (least / 2.0).floor(),
        _ => least,
    };
    // Zeros and ones are taken for bits, and fractions for rates, which end at 1.
    // A lone number may say how much work there is, as for Fibonacci's, so a large one is not stretched.
    let may_grow = most > 1.0 && !(context.is_alone && most > SMALL);
    let mut high = if are_few && may_grow { (most * 1.5).floor() + 3.0 } else { most };
    if samples.len() == 1 && least.fract() == 0.0 && most <= 1.0 && context.variable.is_some() {
        high = USUAL_LENGTH as f64;
    }
    let of_variable = |numbers: &std::collections::BTreeMap<String, Vec<f64>>| {
        context.variable.and_then(|name| numbers.get(name)).cloned().unwrap_or_default()
    };
    // `if n <= 0` may only guard a recursion, where `if n < 0: print("negative")` is part of the subject.
    let tested = of_variable(&context.facts.tested);
    let has_zero_case = context.is_alone && tested.chunks(2).any(|sides| sides == [0.0, 0.0]);
    let allowed = tested.into_iter().filter(|n| *n >= 1.0 || least < 0.0 || (*n == 0.0 && has_zero_case));
    for number in allowed.chain(of_variable(&context.facts.announced)) {
        (low, high) = (low.min(number), high.max(number));
    }
    (low, high)
}

pub fn text(samples: &[&Value], context: Context) -> Declaration {
    let texts: IndexSet<String> = samples.iter().map(|it| it.typed()).collect();
    let groups = context.facts.words.iter().filter(|group| group.iter().any(|word| texts.contains(word)));
    let words: IndexSet<&String> = groups.flatten().collect();
    // An `else` may stand for one keyword, which the solution then never spells.
    let spelt = texts.iter().filter(|text| words.contains(text)).count();
    let is_keyword = spelt * 2 > texts.len() || (spelt * 2 == texts.len() && words.len() > 1);
    // Random strings of Roman digits are mostly no numerals.
    let is_numeral = texts.iter().all(|text| text.chars().all(|letter| "IVXLCDM".contains(letter)));
    let are_bits = texts.iter().all(|text| text.chars().all(|letter| "01".contains(letter)));
    let is_label = context.variable.is_none() && texts.len() > 1 && !are_bits;
    if is_keyword || is_label || (is_numeral && texts.len() > 1) {
        let all: IndexSet<&String> = texts.iter().chain(words.into_iter().filter(|_| is_keyword)).collect();
        let choices = all.into_iter().take(MAX_CHOICES).map(|text| text.as_str().into()).collect();
        return Declaration { choices, ..Declaration::of_kind(Kind::Str) };
    }
    let seen: BTreeSet<char> = texts.iter().flat_map(|text| text.chars()).collect();
    let is_one_word = seen.iter().all(|it| it.is_alphanumeric()) || seen.iter().all(char::is_ascii_punctuation);
    if !is_one_word || seen.is_empty() {
        return Declaration { like: texts.into_iter().take(MAX_EXAMPLES).collect(), ..Declaration::of_kind(Kind::Str) };
    }
    let mut length = context.lengths(samples);
    if texts.iter().all(|text| text.chars().count() == 1) {
        length = (1, 1);
    }
    Declaration {
        letters: Some(alphabet(&seen, context.facts)),
        length: Some(length),
        ..Declaration::of_kind(Kind::Str)
    }
}

/// A text whose length an earlier number gives, such as a row of a grid.
pub fn text_of_length(samples: &[&Value], length: &str, facts: &Facts) -> Declaration {
    let seen = samples.iter().flat_map(|it| it.typed().chars().collect::<Vec<_>>()).collect();
    Declaration {
        letters: Some(alphabet(&seen, facts)),
        as_long_as: Some(length.to_owned()),
        ..Declaration::of_kind(Kind::Str)
    }
}

/// The characters of the samples, and those of the same sort that the solution looks for, such as vowels.
fn alphabet(seen: &BTreeSet<char>, facts: &Facts) -> String {
    let sorts = [char::is_ascii_lowercase, char::is_ascii_uppercase, char::is_ascii_digit];
    let is_alike = |letter: &char| sorts.iter().any(|is| is(letter) && seen.iter().any(is));
    let sought = facts.words.iter().flatten().flat_map(|word| word.chars()).filter(is_alike);
    let mut letters: Vec<char> = seen.iter().copied().chain(sought).collect::<BTreeSet<_>>().into_iter().collect();
    // Anywhere but last, a hyphen would make a range.
    letters.sort_by_key(|letter| *letter == '-');
    letters.into_iter().collect()
}
