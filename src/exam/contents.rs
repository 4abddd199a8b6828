//! What a value holds, seen alike for every kind of container.

use std::cmp::Ordering;

use crate::value::Value;

impl Value {
    /// The items of a sequence or of a set.
    pub fn members(&self) -> Option<&[Self]> {
        if let Self::Set(items) = self { Some(items) } else { self.items() }
    }

    /// What Python's `len` gives.
    pub fn length(&self) -> Option<usize> {
        match self {
            Self::Str(text) => Some(text.chars().count()),
            Self::Dict(pairs) => Some(pairs.len()),
            _ => self.members().map(<[_]>::len),
        }
    }

    /// What a Python `for` goes through: items, keys or characters.
    pub fn elements(&self) -> Vec<Self> {
        match self {
            Self::Str(text) => text.chars().map(|letter| Self::Str(letter.into())).collect(),
            Self::Dict(pairs) => pairs.iter().map(|(key, _)| key.clone()).collect(),
            _ => self.members().unwrap_or_default().to_vec(),
        }
    }

    /// The item, or the field of a record, at a position.
    pub fn part(&self, at: usize) -> Option<&Self> {
        if let Self::Dict(pairs) = self { pairs.get(at).map(|(_, item)| item) } else { self.members()?.get(at) }
    }

    pub fn with_part(&self, at: usize, part: Self) -> Self {
        if let Self::Dict(pairs) = self {
            let mut pairs = pairs.clone();
            pairs[at].1 = part;
            return Self::Dict(pairs);
        }
        let mut items = self.elements();
        items[at] = part;
        self.refilled(items)
    }

    /// A container of the same kind, with other items.
    pub fn refilled(&self, items: Vec<Self>) -> Self {
        match self {
            Self::Tuple(_) => Self::Tuple(items.into()),
            Self::Set(_) => Self::Set(items.into()),
            Self::Str(_) => Self::Str(items.iter().map(Self::typed).collect()),
            _ => Self::List(items.into()),
        }
    }

    /// As Python orders numbers, texts and sequences. Anything else ties.
    pub fn order(&self, other: &Self) -> Ordering {
        match (self, other, self.items().zip(other.items())) {
            (Self::Str(a), Self::Str(b), _) => a.cmp(b),
            (_, _, Some((a, b))) => {
                let first = a.iter().zip(b).map(|(a, b)| a.order(b)).find(|order| order.is_ne());
                first.unwrap_or(a.len().cmp(&b.len()))
            }
            // A total order, as sorting requires: what is no number comes first.
            _ => self
                .rank()
                .cmp(&other.rank())
                .then(self.number().unwrap_or(0.0).total_cmp(&other.number().unwrap_or(0.0))),
        }
    }

    fn rank(&self) -> u8 {
        match self {
            Self::Str(_) => 2,
            _ if self.items().is_some() => 3,
            _ => u8::from(self.number().is_some()),
        }
    }
}
