//! Python values as plain data: what cases hold and what workers report.

use std::fmt;
use std::sync::Arc;

use num_bigint::BigInt;
use serde::de::{self, MapAccess, SeqAccess, Visitor};
use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub type Values = indexmap::IndexMap<String, Value>;
/// Shared, because a table is passed along many times and never changed.
pub type Items = Arc<[Value]>;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Value {
    #[default]
    None,
    Bool(bool),
    Int(i64),
    /// An integer past 64 bits, in hexadecimal.
    Big(String),
    Float(f64),
    Str(String),
    List(Items),
    Tuple(Items),
    Dict(Vec<(Value, Value)>),
    /// A numpy array: its dtype and its items.
    Array(String, Items),
    Set(Items),
    /// A range, a generator or a view: the name of its type, and the items that it gave.
    Iterator(String, Items),
    /// An instance of a class: the name of the class, and its fields.
    Object(String, Vec<(String, Value)>),
    /// A class used as a placeholder, as in `array([int] * n)`.
    Class(String),
    /// Anything else, by the name of its type. It is equal to nothing.
    Opaque(String),
}

impl Value {
    pub fn items(&self) -> Option<&[Self]> {
        match self {
            Self::List(items) | Self::Tuple(items) | Self::Array(_, items) | Self::Iterator(_, items) => Some(items),
            _ => None,
        }
    }

    pub fn is_container(&self) -> bool {
        self.items().is_some() || matches!(self, Self::Dict(_) | Self::Set(_))
    }

    /// Whether it is what `open` returns.
    pub fn is_file(&self) -> bool {
        matches!(self, Self::Opaque(kind) if kind == "TextIOWrapper" || kind.starts_with("Buffered"))
    }

    pub fn at(&self, place: &[usize]) -> Option<&Self> {
        place.iter().try_fold(self, |value, &index| value.items()?.get(index))
    }

    pub fn int(&self) -> Option<i64> {
        if let Self::Int(n) = self { Some(*n) } else { None }
    }

    pub fn size(&self) -> Option<usize> {
        usize::try_from(self.int()?).ok()
    }

    pub fn number(&self) -> Option<f64> {
        match self {
            Self::Bool(b) => Some(f64::from(u8::from(*b))),
            Self::Int(n) => Some(*n as f64),
            Self::Float(x) => Some(*x),
            _ => None,
        }
    }

    pub fn matrix<R: IntoIterator<Item = Self>>(rows: impl IntoIterator<Item = R>) -> Self {
        Self::List(rows.into_iter().map(|row| Self::List(row.into_iter().collect())).collect())
    }

    /// Every value inside this one that holds no other, in order.
    pub fn leaves(&self) -> Vec<&Self> {
        fn gather<'a>(value: &'a Value, found: &mut Vec<&'a Value>) {
            match (value, value.items()) {
                (Value::Dict(pairs), _) => pairs.iter().for_each(|(_, value)| gather(value, found)),
                (Value::Set(items), _) => items.iter().for_each(|item| gather(item, found)),
                (_, Some(items)) => items.iter().for_each(|item| gather(item, found)),
                _ => found.push(value),
            }
        }
        let mut found = Vec::new();
        gather(self, &mut found);
        found
    }

    /// The exact value of a whole number of any kind, where a float would round it.
    pub fn whole(&self) -> Option<BigInt> {
        match self {
            Self::Bool(b) => Some(u8::from(*b).into()),
            Self::Int(n) => Some((*n).into()),
            Self::Big(digits) => BigInt::parse_bytes(digits.replacen("0x", "", 1).as_bytes(), 16),
            Self::Float(x) if x.fract() == 0.0 => format!("{x:.0}").parse().ok(),
            _ => None,
        }
    }

    /// Whether `actual` holds the same data. Kinds of number and of sequence are interchangeable, and `tolerance`
    /// applies where a float is expected. Answers are judged in `compare/`, which also tells their forms apart.
    pub fn accepts(&self, actual: &Self, tolerance: f64) -> bool {
        match (self, actual) {
            (Self::Opaque(_), _) => false,
            (Self::Int(a), Self::Int(b)) => a == b,
            (Self::Float(a), _) => actual.number().is_some_and(|b| is_close(*a, b, tolerance)),
            (Self::Int(_) | Self::Bool(_) | Self::Big(_), _) => self.whole() == actual.whole(),
            (Self::Set(a), Self::Set(b)) => {
                a.len() == b.len() && a.iter().all(|item| b.iter().any(|other| item.accepts(other, tolerance)))
            }
            (Self::Dict(a), Self::Dict(b)) => {
                let has = |(key, value): &(Self, Self)| {
                    b.iter().any(|(k, v)| key.accepts(k, 0.0) && value.accepts(v, tolerance))
                };
                a.len() == b.len() && a.iter().all(has)
            }
            _ => match (self.items(), actual.items()) {
                (Some(a), Some(b)) => a.len() == b.len() && a.iter().zip(b).all(|(a, b)| a.accepts(b, tolerance)),
                _ => self == actual,
            },
        }
    }

    /// The value as someone types it.
    pub fn typed(&self) -> String {
        match self {
            Self::Str(text) => text.clone(),
            Self::Int(n) => n.to_string(),
            _ => self.to_string(),
        }
    }
}

/// The error allowed is relative above 1, and absolute below.
pub fn is_close(expected: f64, actual: f64, tolerance: f64) -> bool {
    match expected.is_finite() {
        true => (expected - actual).abs() <= tolerance * expected.abs().max(1.0),
        false => expected == actual || (expected.is_nan() && actual.is_nan()),
    }
}

/// The value as Python writes it.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let list = |items: &[Self]| items.iter().map(Self::to_string).collect::<Vec<_>>().join(", ");
        match self {
            Self::None => f.write_str("None"),
            Self::Bool(b) => f.write_str(if *b { "True" } else { "False" }),
            Self::Int(n) => write!(f, "{n}"),
            Self::Big(_) => write!(f, "{}", self.whole().unwrap_or_default()),
            Self::Float(x) if x.is_nan() => f.write_str("nan"),
            Self::Float(x) => write!(f, "{x:?}"),
            Self::Str(text) => write!(f, "{text:?}"),
            Self::List(items) | Self::Array(_, items) => write!(f, "[{}]", list(items)),
            Self::Tuple(items) if items.len() == 1 => write!(f, "({},)", items[0]),
            Self::Tuple(items) => write!(f, "({})", list(items)),
            Self::Set(items) if items.is_empty() => f.write_str("set()"),
            Self::Set(items) => write!(f, "{{{}}}", list(items)),
            Self::Iterator(kind, items) => write!(f, "<{kind}: {}>", list(items)),
            Self::Object(class, fields) => {
                let fields: Vec<_> = fields.iter().map(|(name, value)| format!("{name}={value}")).collect();
                write!(f, "{class}({})", fields.join(", "))
            }
            Self::Dict(pairs) => {
                let pairs: Vec<_> = pairs.iter().map(|(key, value)| format!("{key}: {value}")).collect();
                write!(f, "{{{}}}", pairs.join(", "))
            }
            Self::Class(name) | Self::Opaque(name) => write!(f, "<{name}>"),
        }
    }
}

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        fn tagged<S: Serializer>(out: S, tag: &str, it: impl Serialize) -> Result<S::Ok, S::Error> {
            let mut map = out.serialize_map(Some(1))?;
            map.serialize_entry(tag, &it)?;
            map.end()
        }
        match self {
            Self::None => out.serialize_unit(),
            Self::Bool(b) => out.serialize_bool(*b),
            Self::Int(n) => out.serialize_i64(*n),
            Self::Float(x) if !x.is_finite() => tagged(out, "special", self.to_string()),
            Self::Float(x) => out.serialize_f64(*x),
            Self::Str(text) => out.serialize_str(text),
            Self::List(items) => items.serialize(out),
            Self::Big(digits) => tagged(out, "big", digits),
            Self::Tuple(items) => tagged(out, "tuple", items),
            Self::Dict(pairs) => tagged(out, "dict", pairs),
            Self::Array(dtype, items) => tagged(out, "array", (dtype, items)),
            Self::Set(items) => tagged(out, "set", items),
            Self::Iterator(kind, items) => tagged(out, "iterator", (kind, items)),
            Self::Object(class, fields) => tagged(out, "object", (class, fields)),
            Self::Class(name) => tagged(out, "class", name),
            Self::Opaque(name) => tagged(out, "opaque", name),
        }
    }
}

impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        source.deserialize_any(ValueVisitor)
    }
}

struct ValueVisitor;

impl<'de> Visitor<'de> for ValueVisitor {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a Python value")
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::None)
    }

    fn visit_bool<E>(self, b: bool) -> Result<Value, E> {
        Ok(Value::Bool(b))
    }

    fn visit_i64<E>(self, n: i64) -> Result<Value, E> {
        Ok(Value::Int(n))
    }

    fn visit_u64<E>(self, n: u64) -> Result<Value, E> {
        Ok(i64::try_from(n).map_or_else(|_| Value::Big(format!("{n:#x}")), Value::Int))
    }

    fn visit_f64<E>(self, x: f64) -> Result<Value, E> {
        Ok(Value::Float(x))
    }

    fn visit_str<E>(self, text: &str) -> Result<Value, E> {
        Ok(Value::Str(text.to_owned()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<Value, A::Error> {
        Items::deserialize(de::value::SeqAccessDeserializer::new(items)).map(Value::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Value, A::Error> {
        Ok(match map.next_key::<String>()?.as_deref() {
            Some("big") => Value::Big(map.next_value()?),
            Some("tuple") => Value::Tuple(map.next_value()?),
            Some("dict") => Value::Dict(map.next_value()?),
            Some("set") => Value::Set(map.next_value()?),
            Some("iterator") => map.next_value().map(|(kind, items)| Value::Iterator(kind, items))?,
            Some("object") => map.next_value().map(|(class, fields)| Value::Object(class, fields))?,
            Some("special") => Value::Float(map.next_value::<String>()?.parse().map_err(de::Error::custom)?),
            // Where `null` would mean that there is no value at all.
            Some("none") => map.next_value().map(|()| Value::None)?,
            Some("class") => Value::Class(map.next_value()?),
            Some("opaque") => Value::Opaque(map.next_value()?),
            Some("array") => match map.next_value()? {
                (dtype, Value::List(items)) => Value::Array(dtype, items),
                (_, other) => other,
            },
            _ => return Err(de::Error::custom("an unknown kind of value")),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::Value::*;

    #[test]
    fn tolerance_applies_only_where_a_float_is_expected() {
        assert!(Float(0.3).accepts(&Float(0.1 + 0.2), 1e-6));
        assert!(!Float(0.3).accepts(&Float(0.31), 1e-6));
        assert!(Int(3).accepts(&Float(3.0), 0.5));
        assert!(!Int(3).accepts(&Float(3.1), 0.5));
    }

    #[test]
    fn integers_are_exact_and_shown_in_decimal() {
        assert!(!Int((1 << 60) + 1).accepts(&Float(2f64.powi(60)), 1e-6));
        assert!(Big("0x10000000000000000".into()).accepts(&Float(2f64.powi(64)), 0.0));
        assert_eq!(Big("-0x10000000000000000".into()).to_string(), "-18446744073709551616");
    }

    #[test]
    fn every_kind_of_value_survives_the_wire() {
        let one = || [Int(1)].into();
        let object = Object("P".into(), vec![("x".into(), Set(one()))]);
        for value in [object, Iterator("range".into(), one()), Float(f64::NEG_INFINITY), Tuple(one())] {
            assert_eq!(serde_json::from_str::<super::Value>(&serde_json::to_string(&value).unwrap()).unwrap(), value);
        }
    }

    #[test]
    fn text_and_unknown_objects_answer_no_number() {
        assert!(!Int(3).accepts(&Str("3".into()), 0.0));
        assert!(!Int(0).accepts(&None, 0.0));
        assert!(!Opaque("A".into()).accepts(&Opaque("A".into()), 0.0));
    }
}
