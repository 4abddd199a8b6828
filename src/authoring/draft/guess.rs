//! What a draft supposes of the subject, for the teacher to confirm or strike.

use crate::exam::{Declaration, Kind, Order, Rows};
use crate::text::{Text, t};

#[derive(Clone, Debug, PartialEq)]
pub enum Guess {
    /// About a value or a part of it, named as in Python: `T`, `T[i]`, `T[i][1]`.
    Value {
        place: String,
        claim: Claim,
    },
    Helper {
        function: String,
    },
    MayChange {
        parameter: String,
    },
    InPlace {
        parameter: String,
    },
    AnyOrder,
    Decimals(u8),
    FixedWording,
    SamplesOnly,
    Slow,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Claim {
    /// Each end as the file writes it: numbers, or expressions such as `len(T)`.
    Range {
        low: Vec<String>,
        high: Vec<String>,
    },
    Length {
        shortest: usize,
        longest: usize,
    },
    AsLongAs(String),
    Rows(Rows),
    Letters(String),
    Like,
    Choices,
    Optional,
    Among(String),
    Sorted(Order),
    Distinct,
    Condition(String),
    Controlled,
}

fn ends(written: Option<&toml::Value>) -> Vec<String> {
    let all = written.map(|it| it.as_array().map_or(std::slice::from_ref(it), Vec::as_slice)).unwrap_or_default();
    all.iter().map(|it| it.as_str().map_or_else(|| it.to_string(), str::to_owned)).collect()
}

/// A declaration, or one inside it.
pub struct Part<'a> {
    /// As in Python: `T`, `T[i]`, `T[i][1]`.
    pub place: String,
    /// The way to it in the file, from the value's own declaration.
    pub keys: Vec<String>,
    pub declaration: &'a Declaration,
    is_controlled: bool,
}

/// A value's declaration, then those inside it at every depth. `is_typed` says that the value is an input.
pub fn parts_of<'a>(place: &str, it: &'a Declaration, is_typed: bool) -> Vec<Part<'a>> {
    let is_controlled = is_typed && it.controlled != Some(false);
    let mut parts = vec![Part { place: place.to_owned(), keys: Vec::new(), declaration: it, is_controlled }];
    let mut add = |place: &str, keys: &[&str], inner| {
        for mut part in parts_of(place, inner, is_controlled) {
            part.keys.splice(..0, keys.iter().map(|key| (*key).to_owned()));
            parts.push(part);
        }
    };
    let index = match it.kind {
        Kind::Matrix => "[i][j]",
        Kind::Dict => "[key]",
        _ if place.contains("[i]") => "[j]",
        _ => "[i]",
    };
    it.keys.iter().for_each(|keys| add("key", &["keys"], keys));
    it.items.iter().for_each(|items| add(&format!("{place}{index}"), &["items"], items));
    for (at, part) in it.positions.iter().enumerate() {
        add(&format!("{place}[{at}]"), &["parts", &at.to_string()], part);
    }
    it.fields.iter().for_each(|(name, field)| add(&format!("{place}[{name:?}]"), &["fields", name], field));
    it.either.iter().enumerate().for_each(|(at, option)| add(place, &["either", &at.to_string()], option));
    parts
}

impl Part<'_> {
    pub fn claims(&self) -> Vec<Claim> {
        let it = self.declaration;
        let has_length = it.as_long_as.is_none();
        let claims = [
            it.min.is_some().then(|| Claim::Range { low: ends(it.min.as_ref()), high: ends(it.max.as_ref()) }),
            it.length.filter(|_| has_length).map(|(shortest, longest)| Claim::Length { shortest, longest }),
            it.as_long_as.clone().map(Claim::AsLongAs),
            it.rows.map(Claim::Rows),
            it.letters.clone().map(Claim::Letters),
            (!it.like.is_empty()).then_some(Claim::Like),
            (!it.choices.is_empty()).then_some(Claim::Choices),
            it.optional.then_some(Claim::Optional),
            it.among.clone().map(Claim::Among),
            it.sorted.map(Claim::Sorted),
            it.distinct.then_some(Claim::Distinct),
            it.condition.clone().map(Claim::Condition),
            (self.is_controlled && it.parts().next().is_none() && it.can_refuse()).then_some(Claim::Controlled),
        ];
        claims.into_iter().flatten().collect()
    }
}

impl Guess {
    /// All that a declaration claims, at every depth.
    pub fn about_value(place: &str, it: &Declaration, is_typed: bool) -> Vec<Self> {
        let mut guesses = Vec::new();
        for part in parts_of(place, it, is_typed) {
            guesses.extend(part.claims().into_iter().map(|claim| Self::Value { place: part.place.clone(), claim }));
        }
        guesses
    }

    pub fn worded(&self) -> Text {
        match self {
            Self::Value { place, claim } => claim.worded(place),
            Self::Helper { function } => t!("guess-helper", name = function),
            Self::MayChange { parameter } => t!("guess-may-change", name = parameter),
            Self::InPlace { parameter } => t!("guess-in-place", name = parameter),
            Self::AnyOrder => t!("guess-any-order"),
            Self::Decimals(count) => t!("guess-decimals", count = usize::from(*count)),
            Self::FixedWording => t!("guess-fixed-wording"),
            Self::SamplesOnly => t!("guess-samples-only"),
            Self::Slow => t!("guess-slow"),
        }
    }
}

impl Claim {
    pub fn worded(&self, name: &str) -> Text {
        let tightest = |function: &str, all: &[String]| match all {
            [only] => only.clone(),
            _ => format!("{function}({})", all.join(", ")),
        };
        match self {
            Self::Range { low, high } if low == high => t!("guess-equals", name = name, value = tightest("max", low)),
            Self::Range { low, high } => {
                t!("guess-range", name = name, low = tightest("max", low), high = tightest("min", high))
            }
            Self::Length { shortest, longest } if shortest == longest => {
                t!("guess-one-length", name = name, length = *longest)
            }
            Self::Length { shortest: 0, longest } => t!("guess-may-be-empty", name = name, longest = *longest),
            Self::Length { shortest, longest } => {
                t!("guess-length", name = name, shortest = *shortest, longest = *longest)
            }
            Self::AsLongAs(other) => t!("guess-as-long-as", name = name, other = other),
            Self::Rows(Rows::Equal) => t!("guess-equal-rows", name = name),
            Self::Rows(Rows::Square) => t!("guess-square", name = name),
            Self::Letters(letters) => t!("guess-letters", name = name, letters = letters),
            Self::Like => t!("guess-like", name = name),
            Self::Choices => t!("guess-choices", name = name),
            Self::Optional => t!("guess-optional", name = name),
            Self::Among(other) => t!("guess-among", name = name, other = other),
            Self::Sorted(Order::Increasing) => t!("guess-increasing", name = name),
            Self::Sorted(Order::Decreasing) => t!("guess-decreasing", name = name),
            Self::Distinct => t!("guess-distinct", name = name),
            Self::Condition(condition) => t!("guess-condition", name = name, condition = condition),
            Self::Controlled => t!("guess-controlled", name = name),
        }
    }
}
