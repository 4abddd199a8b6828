//! What a draft supposes of the subject, for the teacher to confirm or strike.

use super::plan::Asked;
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

impl Guess {
    /// All that a declaration claims, at every depth. `is_typed` says that the value is an input.
    pub fn about_value(place: &str, it: &Declaration, is_typed: bool) -> Vec<Self> {
        let is_typed = is_typed && it.controlled != Some(false);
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
            (is_typed && it.parts().next().is_none() && it.can_refuse()).then_some(Claim::Controlled),
        ];
        let own = claims.into_iter().flatten().map(|claim| Self::Value { place: place.to_owned(), claim });
        let index = match it.kind {
            Kind::Matrix => "[i][j]",
            Kind::Dict => "[key]",
            _ if place.contains("[i]") => "[j]",
            _ => "[i]",
        };
        let mut inner: Vec<(String, &Declaration)> = it.keys.iter().map(|keys| ("key".to_owned(), &**keys)).collect();
        inner.extend(it.items.iter().map(|items| (format!("{place}{index}"), &**items)));
        inner.extend(it.positions.iter().enumerate().map(|(at, part)| (format!("{place}[{at}]"), part)));
        inner.extend(it.fields.iter().map(|(name, field)| (format!("{place}[{name:?}]"), field)));
        inner.extend(it.either.iter().map(|option| (place.to_owned(), option)));
        own.chain(inner.into_iter().flat_map(|(place, part)| Self::about_value(&place, part, is_typed))).collect()
    }

    pub fn about_question(asked: &Asked) -> Vec<Self> {
        let mut guesses = Vec::new();
        match &asked.header {
            Some(header) => {
                guesses.extend(header.may_change.iter().map(|it| Self::MayChange { parameter: it.clone() }));
                guesses.extend(header.changes.iter().map(|it| Self::InPlace { parameter: it.clone() }));
            }
            None => guesses.push(Self::FixedWording),
        }
        guesses.extend(asked.any_order.then_some(Self::AnyOrder));
        guesses.extend(asked.decimals.map(Self::Decimals));
        guesses.extend((asked.random == 0).then_some(Self::SamplesOnly));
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
    fn worded(&self, name: &str) -> Text {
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
