//! The values that an exam's functions take and its program reads, each declared once.

use indexmap::IndexMap;
use serde::Deserialize;

use super::schema::unknown_name;
use crate::text::{Result, t};
use crate::value::{Value, Values};

pub const MAX_LENGTH: usize = 10_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    #[default]
    Int,
    Float,
    Bool,
    Str,
    /// A position in a table, which follows the pupil's first index.
    Index,
    Vector,
    Matrix,
    List,
    Tuple,
    Record,
    Dict,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Declaration {
    #[serde(rename = "type")]
    pub kind: Kind,
    /// A number, or the name of an earlier value.
    pub min: Option<toml::Value>,
    pub max: Option<toml::Value>,
    pub length: Option<(usize, usize)>,
    pub letters: Option<String>,
    pub choices: Vec<toml::Value>,
    pub size: Vec<String>,
    pub symbols: Option<String>,
    pub of: Option<String>,
    pub items: Option<Box<Declaration>>,
    pub keys: Option<Box<Declaration>>,
    pub fields: IndexMap<String, Declaration>,
    pub condition: Option<String>,
    pub refused: Vec<toml::Value>,
    pub controlled: Option<bool>,
}

impl Declaration {
    pub fn is_table(&self) -> bool {
        matches!(self.kind, Kind::Vector | Kind::Matrix)
    }

    fn holds_items(&self) -> bool {
        self.is_table() || matches!(self.kind, Kind::List | Kind::Tuple | Kind::Dict)
    }

    /// Checks it against the values declared before it, and spells out what it leaves implied.
    pub(super) fn complete(&mut self, earlier: &[String]) -> Result<()> {
        if let Some(name) = self.depends_on().into_iter().find(|name| !earlier.contains(name)) {
            return Err(unknown_name(&name, earlier));
        }
        let needs = |key: &str| Err(t!("exam-type-needs", kind = format!("{:?}", self.kind).to_lowercase(), key = key));
        match self.kind {
            Kind::Vector if self.size.len() != 1 => return needs("size = [\"n\"]"),
            Kind::Matrix if self.size.len() != 2 => return needs("size = [\"l\", \"c\"]"),
            Kind::Index if self.of.is_none() => return needs("of = \"n\""),
            Kind::Record if self.fields.is_empty() => return needs("fields"),
            _ => {}
        }
        if self.symbols.as_ref().is_some_and(|symbols| self.kind != Kind::Matrix || symbols.chars().count() != 2) {
            return Err(t!("exam-bad-symbols"));
        }
        let (low, high) = self.range(&Values::new());
        let not_a_bound = |it: &toml::Value| !(it.is_str() || it.is_integer() || it.is_float());
        if low.zip(high).is_some_and(|(low, high)| low > high)
            || self.min.iter().chain(&self.max).any(not_a_bound)
            || self.length.is_some_and(|(low, high)| low > high || high > MAX_LENGTH)
            || (self.letters.is_some() && self.alphabet().is_empty())
        {
            return Err(t!("exam-bad-range", limit = MAX_LENGTH));
        }
        if self.holds_items() && self.items.is_none() {
            let (mut min, mut max) = (self.min.take(), self.max.take());
            if self.symbols.is_some() {
                (min, max) = (Some(0.into()), Some(1.into()));
            }
            let kind = if self.fields.is_empty() { Kind::Int } else { Kind::Record };
            let (fields, controlled) = (std::mem::take(&mut self.fields), self.controlled);
            self.items = Some(Box::new(Self { kind, min, max, fields, controlled, ..Self::default() }));
        }
        let parts = self.items.iter_mut().chain(&mut self.keys).map(|part| &mut **part);
        parts.chain(self.fields.values_mut()).try_for_each(|part| part.complete(earlier))
    }

    /// The declarations directly inside this one.
    pub fn parts(&self) -> impl Iterator<Item = &Self> {
        self.items.iter().chain(&self.keys).map(|part| &**part).chain(self.fields.values())
    }

    pub fn depends_on(&self) -> Vec<String> {
        let bounds = self.min.iter().chain(&self.max).filter_map(|bound| Some(bound.as_str()?.to_owned()));
        let own = self.size.iter().chain(&self.of).cloned().chain(bounds);
        own.chain(self.parts().flat_map(Self::depends_on)).collect()
    }

    pub fn has_condition(&self) -> bool {
        self.condition.is_some() || self.parts().any(Self::has_condition)
    }

    pub fn has_bounds(&self) -> bool {
        self.min.is_some() || self.length.is_some() || self.of.is_some() || self.parts().any(Self::has_bounds)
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
        let number = |bound: &Option<toml::Value>| match bound.as_ref()? {
            toml::Value::String(name) => earlier.get(name)?.number(),
            other => untyped(other).number(),
        };
        (number(&self.min), number(&self.max))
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
        match (value, &self.items) {
            (Value::Dict(pairs), None) => {
                let fields = self.fields.iter().zip(pairs);
                fields.flat_map(|((key, field), (_, it))| field.leaves(&format!("{name}.{key}"), it)).collect()
            }
            (Value::List(parts) | Value::Tuple(parts), Some(items)) => {
                let inner = |(at, part): (usize, &'a Value)| {
                    let is_row = self.kind == Kind::Matrix && part.items().is_some();
                    (if is_row { self } else { items }).leaves(&format!("{name}[{at}]"), part)
                };
                parts.iter().enumerate().flat_map(inner).collect()
            }
            _ => vec![(name.to_owned(), self, value)],
        }
    }

    pub fn read(&self, written: &toml::Value) -> Result<Value> {
        use toml::Value as Toml;
        let mismatch =
            || t!("exam-wrong-value", kind = format!("{:?}", self.kind).to_lowercase(), value = written.to_string());
        let item = |it: &Toml| self.items.as_ref().map_or_else(|| Ok(untyped(it)), |items| items.read(it));
        let all = |items: &[Toml]| items.iter().map(item).collect::<Result<Vec<_>>>();
        Ok(match (self.kind, written) {
            (Kind::Int | Kind::Index, Toml::Integer(_))
            | (Kind::Float, Toml::Float(_))
            | (Kind::Bool, Toml::Boolean(_))
            | (Kind::Str, Toml::String(_)) => untyped(written),
            (Kind::Float, Toml::Integer(n)) => Value::Float(*n as f64),
            (Kind::Vector | Kind::List, Toml::Array(items)) => Value::List(all(items)?.into()),
            (Kind::Tuple, Toml::Array(items)) if self.fields.is_empty() => Value::Tuple(match self.length {
                Some(_) => all(items)?.into(),
                None => items.iter().map(untyped).collect(),
            }),
            (Kind::Matrix, Toml::String(text)) => self.drawn(text.split_whitespace())?,
            (Kind::Matrix, Toml::Array(rows)) if rows.iter().all(Toml::is_str) => {
                self.drawn(rows.iter().filter_map(Toml::as_str))?
            }
            (Kind::Matrix, Toml::Array(rows)) => {
                let rows = rows.iter().map(|row| all(row.as_array().ok_or_else(mismatch)?));
                rectangle(rows.collect::<Result<_>>()?)?
            }
            (Kind::Record, Toml::Table(table)) if table.len() == self.fields.len() => {
                let field = |(key, field): (&String, &Self)| {
                    Ok((Value::Str(key.clone()), field.read(table.get(key).ok_or_else(mismatch)?)?))
                };
                Value::Dict(self.fields.iter().map(field).collect::<Result<_>>()?)
            }
            (Kind::Dict, Toml::Table(table)) => {
                let by_number = self.keys.as_ref().is_some_and(|keys| keys.kind == Kind::Int);
                let key = |key: &String| match by_number {
                    true => key.parse().map(Value::Int).map_err(|_| mismatch()),
                    false => Ok(Value::Str(key.clone())),
                };
                Value::Dict(table.iter().map(|(k, it)| Ok((key(k)?, item(it)?))).collect::<Result<_>>()?)
            }
            _ => return Err(mismatch()),
        })
    }

    fn drawn<'a>(&self, rows: impl Iterator<Item = &'a str>) -> Result<Value> {
        let symbols = self.symbols.as_deref().ok_or_else(|| t!("exam-bad-symbols"))?;
        let cell = |symbol: char| match symbols.chars().position(|known| known == symbol) {
            Some(at) => Ok(Value::Int(at as i64)),
            None => Err(t!("pattern-symbol", symbol = symbol, allowed = symbols)),
        };
        rectangle(rows.map(|row| row.chars().map(cell).collect()).collect::<Result<_>>()?)
    }

    /// A cell as a teacher draws it, or else as Python writes it.
    pub fn symbol(&self, cell: &Value) -> String {
        let drawn = self.symbols.as_ref().zip(cell.number().filter(|n| *n == 0.0 || *n == 1.0));
        drawn.and_then(|(symbols, n)| symbols.chars().nth(n as usize)).map_or_else(|| cell.to_string(), String::from)
    }

    /// The value as a case file writes it.
    pub fn write(&self, value: &Value) -> toml::Value {
        let rows = value.items().filter(|_| self.symbols.is_some());
        let line = |row: &Value| row.leaves().into_iter().map(|cell| self.symbol(cell)).collect::<String>();
        rows.map_or_else(|| to_toml(value), |rows| rows.iter().map(line).collect::<Vec<_>>().into())
    }
}

fn rectangle(rows: Vec<Vec<Value>>) -> Result<Value> {
    match rows.iter().position(|row| row.len() != rows[0].len()) {
        Some(at) => Err(t!("grid-ragged", row = at + 1, found = rows[at].len(), wanted = rows[0].len())),
        None => Ok(Value::matrix(rows)),
    }
}

pub fn untyped(written: &toml::Value) -> Value {
    match written {
        toml::Value::Integer(n) => Value::Int(*n),
        toml::Value::Float(x) => Value::Float(*x),
        toml::Value::Boolean(b) => Value::Bool(*b),
        toml::Value::String(text) => Value::Str(text.clone()),
        toml::Value::Datetime(date) => Value::Str(date.to_string()),
        toml::Value::Array(items) => Value::List(items.iter().map(untyped).collect()),
        toml::Value::Table(table) => {
            Value::Dict(table.iter().map(|(key, it)| (Value::Str(key.clone()), untyped(it))).collect())
        }
    }
}

fn to_toml(value: &Value) -> toml::Value {
    match (value, value.items()) {
        (Value::Int(n), _) => (*n).into(),
        (Value::Float(x), _) => (*x).into(),
        (Value::Bool(b), _) => (*b).into(),
        (Value::Dict(pairs), _) => toml::Value::Table(pairs.iter().map(|(k, it)| (k.typed(), to_toml(it))).collect()),
        (_, Some(items)) => toml::Value::Array(items.iter().map(to_toml).collect()),
        _ => value.typed().into(),
    }
}
