//! The values that an exam's functions take and its program reads, each declared once.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::bound::Bound;
use super::names::unknown_name;
use crate::text::{Result, t};
use crate::value::{Value, Values};

pub const MAX_LENGTH: usize = 10_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    #[default]
    Int,
    Float,
    /// An integer or a float.
    Number,
    Bool,
    Str,
    /// A position in a table, which follows the pupil's first index.
    Index,
    Vector,
    Matrix,
    List,
    Tuple,
    /// A list or a tuple.
    Sequence,
    Set,
    Record,
    Dict,
    /// Whatever a case gives. It is drawn from `either` or `choices`.
    Any,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Order {
    Increasing,
    Decreasing,
}

/// How the rows of a list of lists compare in length.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Rows {
    Equal,
    Square,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Declaration {
    #[serde(rename = "type", skip_serializing_if = "is_default")]
    pub kind: Kind,
    /// A [`Bound`], or several of which the tightest holds.
    pub min: Option<toml::Value>,
    pub max: Option<toml::Value>,
    pub length: Option<(usize, usize)>,
    /// An earlier value whose length this one has, or an earlier number that is its length.
    pub as_long_as: Option<String>,
    pub rows: Option<Rows>,
    pub letters: Option<String>,
    /// Texts of which a drawn one is a variation.
    #[serde(skip_serializing_if = "is_default")]
    pub like: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub choices: Vec<toml::Value>,
    /// Numbers at which the answer changes, to be tried with their neighbours.
    #[serde(skip_serializing_if = "is_default")]
    pub thresholds: Vec<toml::Value>,
    /// An earlier value that always holds this one, and one that often does.
    pub among: Option<String>,
    pub near: Option<String>,
    /// On an item or on a part of it: how it compares with the same in the other items.
    pub sorted: Option<Order>,
    #[serde(skip_serializing_if = "is_default")]
    pub distinct: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub optional: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub size: Vec<String>,
    pub symbols: Option<String>,
    pub of: Option<String>,
    /// What stands between values that are typed on one line.
    pub separator: Option<String>,
    /// The file that holds this list, and whether its items are pickled or written as lines.
    pub file: Option<String>,
    pub pickled: Option<bool>,
    pub condition: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub refused: Vec<toml::Value>,
    pub controlled: Option<bool>,
    pub keys: Option<Box<Declaration>>,
    pub items: Option<Box<Declaration>>,
    #[serde(skip_serializing_if = "is_default")]
    pub fields: IndexMap<String, Declaration>,
    /// One declaration for each position of a tuple or a list of mixed items.
    #[serde(rename = "parts", skip_serializing_if = "is_default")]
    pub positions: Vec<Declaration>,
    #[serde(skip_serializing_if = "is_default")]
    pub either: Vec<Declaration>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Declaration {
    pub fn of_kind(kind: Kind) -> Self {
        Self { kind, ..Self::default() }
    }

    pub fn is_table(&self) -> bool {
        matches!(self.kind, Kind::Vector | Kind::Matrix)
    }

    fn holds_items(&self) -> bool {
        let is_collection = matches!(self.kind, Kind::List | Kind::Tuple | Kind::Sequence | Kind::Set | Kind::Dict);
        self.is_table() || (is_collection && self.positions.is_empty())
    }

    pub(super) fn kind_name(&self) -> String {
        format!("{:?}", self.kind).to_lowercase()
    }

    /// Checks it against the values declared before it, and spells out what it leaves implied.
    pub(super) fn complete(&mut self, earlier: &[String]) -> Result<()> {
        if !self.either.is_empty() {
            self.kind = Kind::Any;
        }
        self.complete_file()?;
        self.check(earlier)?;
        if self.holds_items() && self.items.is_none() {
            let (mut min, mut max) = (self.min.take(), self.max.take());
            if self.symbols.is_some() {
                (min, max) = (Some(0.into()), Some(1.into()));
            }
            let kind = if self.fields.is_empty() { Kind::Int } else { Kind::Record };
            let (fields, controlled) = (std::mem::take(&mut self.fields), self.controlled);
            self.items = Some(Box::new(Self { kind, min, max, fields, controlled, ..Self::default() }));
        }
        self.parts_mut().try_for_each(|part| part.complete(earlier))
    }

    fn check(&self, earlier: &[String]) -> Result<()> {
        if let Some(name) = self.depends_on().into_iter().find(|name| !earlier.contains(name)) {
            return Err(unknown_name(&name, earlier));
        }
        let needs = |key: &str| Err(t!("exam-type-needs", kind = self.kind_name(), key = key));
        match self.kind {
            Kind::Vector if self.size.len() != 1 => return needs("size = [\"n\"]"),
            Kind::Matrix if self.size.len() != 2 => return needs("size = [\"l\", \"c\"]"),
            Kind::Index if self.of.is_none() => return needs("of = \"n\""),
            Kind::Record if self.fields.is_empty() => return needs("fields"),
            _ if self.size.len() > 2 => return Err(t!("exam-bad-size")),
            _ => {}
        }
        if !self.positions.is_empty() && !matches!(self.kind, Kind::List | Kind::Tuple | Kind::Sequence) {
            return Err(t!("exam-bad-parts"));
        }
        if self.symbols.as_ref().is_some_and(|symbols| self.kind != Kind::Matrix || symbols.chars().count() != 2) {
            return Err(t!("exam-bad-symbols"));
        }
        let (low, high) = self.range(&Values::new());
        if low.zip(high).is_some_and(|(low, high)| low > high)
            || self.min.iter().chain(&self.max).any(|written| Bound::all(written).is_none())
            || self.length.is_some_and(|(low, high)| low > high || high > MAX_LENGTH)
            || (self.letters.is_some() && self.alphabet().is_empty())
        {
            return Err(t!("exam-bad-range", limit = MAX_LENGTH));
        }
        Ok(())
    }

    /// The declarations directly inside this one.
    pub fn parts(&self) -> impl Iterator<Item = &Self> {
        let boxed = self.items.iter().chain(&self.keys).map(|part| &**part);
        boxed.chain(self.fields.values()).chain(&self.positions).chain(&self.either)
    }

    pub fn parts_mut(&mut self) -> impl Iterator<Item = &mut Self> {
        let boxed = self.items.iter_mut().chain(&mut self.keys).map(|part| &mut **part);
        boxed.chain(self.fields.values_mut()).chain(&mut self.positions).chain(&mut self.either)
    }

    /// The declaration of what a value of this one holds at a position.
    pub fn part_at(&self, at: usize) -> Option<&Self> {
        self.positions.get(at).or(self.fields.get_index(at).map(|(_, field)| field)).or(self.items.as_deref())
    }

    pub fn depends_on(&self) -> Vec<String> {
        let bounds = self.min.iter().chain(&self.max).filter_map(Bound::all).flatten();
        let related = self.size.iter().chain(&self.of).chain(&self.among).chain(&self.near).chain(&self.as_long_as);
        let own = related.cloned().chain(bounds.filter_map(|bound| bound.name().map(str::to_owned)));
        own.chain(self.parts().flat_map(Self::depends_on)).collect()
    }

    /// The lines of a dialogue that takes its own course, such as a menu. They are only ever typed one by one.
    pub fn is_dialogue(&self) -> bool {
        let holds_texts = self.items.as_deref().is_some_and(|it| it.kind == Kind::Str);
        self.kind == Kind::List && holds_texts && self.controlled == Some(false) && !self.is_drawable()
    }

    pub fn has_condition(&self) -> bool {
        self.condition.is_some() || self.parts().any(Self::has_condition)
    }

    pub fn has_bounds(&self) -> bool {
        self.min.is_some() || self.length.is_some() || self.of.is_some() || self.parts().any(Self::has_bounds)
    }

    /// Whether it says enough, at every depth, for a value to be drawn.
    pub fn is_drawable(&self) -> bool {
        let has_length = self.length.is_some() || self.as_long_as.is_some() || !self.positions.is_empty();
        let own = match self.kind {
            Kind::Int | Kind::Float | Kind::Number => self.min.is_some() && self.max.is_some(),
            Kind::Bool | Kind::Index | Kind::Vector | Kind::Matrix | Kind::Record => true,
            Kind::Str => has_length || !self.like.is_empty(),
            Kind::List | Kind::Tuple | Kind::Sequence | Kind::Set => has_length,
            Kind::Dict => has_length && self.keys.is_some(),
            Kind::Any => !self.either.is_empty(),
        };
        !self.choices.is_empty() || self.among.is_some() || (own && self.parts().all(Self::is_drawable))
    }

    pub fn can_refuse(&self) -> bool {
        let limited = self.min.is_some() || self.max.is_some() || self.condition.is_some() || self.letters.is_some();
        let limited = limited || self.length.is_some() || !self.choices.is_empty() || !self.refused.is_empty();
        self.controlled != Some(false)
            && if self.parts().next().is_some() { self.parts().any(Self::can_refuse) } else { limited }
    }

    pub fn range(&self, earlier: &Values) -> (Option<f64>, Option<f64>) {
        if let Some(size) = &self.of {
            return (Some(0.0), earlier.get(size).and_then(Value::number).map(|size| size - 1.0));
        }
        let low = Bound::values(self.min.as_ref(), earlier).reduce(f64::max);
        (low, Bound::values(self.max.as_ref(), earlier).reduce(f64::min))
    }

    pub fn in_range(&self, value: &Value, earlier: &Values) -> Option<bool> {
        let ((low, high), number) = (self.range(earlier), value.number()?);
        Some(low.is_none_or(|low| number >= low) && high.is_none_or(|high| number <= high))
    }

    /// The characters of `letters`, where `a-z` is a range.
    pub fn alphabet(&self) -> Vec<char> {
        let written: Vec<char> = self.letters.as_deref().unwrap_or("a-z").chars().collect();
        let (mut rest, mut letters) = (&written[..], Vec::new());
        loop {
            rest = match rest {
                [from, '-', to, rest @ ..] => {
                    letters.extend(*from..=*to);
                    rest
                }
                [letter, rest @ ..] => {
                    letters.push(*letter);
                    rest
                }
                [] => return letters,
            };
        }
    }

    /// Each part of `value` that is typed on its own, with its name (`G[1][2]`, `T[0].age`).
    pub fn leaves<'a>(&'a self, name: &str, value: &'a Value) -> Vec<(String, &'a Self, &'a Value)> {
        match value {
            Value::Dict(pairs) if self.items.is_none() => {
                let fields = self.fields.iter().zip(pairs);
                fields.flat_map(|((key, field), (_, it))| field.leaves(&format!("{name}.{key}"), it)).collect()
            }
            Value::List(parts) | Value::Tuple(parts) if self.part_at(0).is_some() => {
                let inner = |(at, part): (usize, &'a Value)| {
                    let is_row = self.kind == Kind::Matrix && part.items().is_some();
                    self.part_at(at).filter(|_| !is_row).unwrap_or(self).leaves(&format!("{name}[{at}]"), part)
                };
                parts.iter().enumerate().flat_map(inner).collect()
            }
            _ => vec![(name.to_owned(), self, value)],
        }
    }
}
