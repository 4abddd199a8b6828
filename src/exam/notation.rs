//! Python values as an exam's files write them. The declaration says what an array or a table stands
//! for. Where it leaves that open, a table of one key does: `{ tuple = [1, 2] }`.

use num_bigint::BigInt;
use toml::Value as Toml;

use super::declaration::{Declaration, Kind};
use crate::text::{Result, Text, t};
use crate::value::Value;

const TAGS: [&str; 7] = ["none", "int", "tuple", "set", "dict", "iterator", "object"];

impl Declaration {
    pub fn read(&self, written: &Toml) -> Result<Value> {
        Ok(match (self.kind, written, tag_of(written)) {
            (_, _, Some(("none", _))) if self.optional => Value::None,
            (Kind::Any, ..) | (Kind::Int | Kind::Number, _, Some(("int", _))) => {
                read_exact(written).ok_or_else(|| self.mismatch(written))?
            }
            (Kind::Int | Kind::Index | Kind::Number, Toml::Integer(_), _)
            | (Kind::Float | Kind::Number, Toml::Float(_), _)
            | (Kind::Bool, Toml::Boolean(_), _)
            | (Kind::Str, Toml::String(_), _) => untyped(written),
            (Kind::Float, Toml::Integer(n), _) => Value::Float(*n as f64),
            (Kind::Vector | Kind::List | Kind::Sequence, Toml::Array(items), _) => {
                Value::List(self.read_items(items)?.into())
            }
            (Kind::Sequence, _, Some(("tuple", Toml::Array(items)))) => Value::Tuple(self.read_items(items)?.into()),
            (Kind::Set, Toml::Array(items), _) => Value::Set(self.read_items(items)?.into()),
            (Kind::Tuple, Toml::Array(items), _) if self.fields.is_empty() => Value::Tuple(match self.is_loose() {
                true => items.iter().map(untyped).collect(),
                false => self.read_items(items)?.into(),
            }),
            (Kind::Matrix, Toml::String(text), _) => self.drawn(text.split_whitespace())?,
            (Kind::Matrix, Toml::Array(rows), _) if rows.iter().all(Toml::is_str) => {
                self.drawn(rows.iter().filter_map(Toml::as_str))?
            }
            (Kind::Matrix, Toml::Array(rows), _) => {
                let rows =
                    rows.iter().map(|row| self.read_items(row.as_array().ok_or_else(|| self.mismatch(written))?));
                rectangle(rows.collect::<Result<_>>()?)?
            }
            (Kind::Record, Toml::Table(table), _) if table.len() == self.fields.len() => {
                let field = |(key, field): (&String, &Self)| {
                    Ok((Value::Str(key.clone()), field.read(table.get(key).ok_or_else(|| self.mismatch(written))?)?))
                };
                Value::Dict(self.fields.iter().map(field).collect::<Result<_>>()?)
            }
            (Kind::Dict, Toml::Table(table), _) => {
                let by_number = self.keys.as_ref().is_some_and(|keys| keys.kind == Kind::Int);
                let key = |key: &String| match by_number {
                    true => key.parse().map(Value::Int).map_err(|_| self.mismatch(written)),
                    false => Ok(Value::Str(key.clone())),
                };
                Value::Dict(table.iter().map(|(k, it)| Ok((key(k)?, self.read_item(0, it)?))).collect::<Result<_>>()?)
            }
            (Kind::Dict, Toml::Array(pairs), _) => {
                Value::Dict(pairs.iter().map(|pair| self.read_pair(pair)).collect::<Result<_>>()?)
            }
            _ => return Err(self.mismatch(written)),
        })
    }

    fn mismatch(&self, written: &Toml) -> Text {
        t!("exam-wrong-value", kind = self.kind_name(), value = written.to_string())
    }

    /// A tuple that is declared without its length or its parts takes any items.
    pub(super) fn is_loose(&self) -> bool {
        self.kind == Kind::Tuple && self.length.is_none() && self.as_long_as.is_none() && self.positions.is_empty()
    }

    fn read_item(&self, at: usize, written: &Toml) -> Result<Value> {
        self.positions.get(at).or(self.items.as_deref()).map_or_else(|| Ok(untyped(written)), |it| it.read(written))
    }

    fn read_items(&self, items: &[Toml]) -> Result<Vec<Value>> {
        if !self.positions.is_empty() && self.positions.len() != items.len() {
            return Err(self.mismatch(&items.to_vec().into()));
        }
        items.iter().enumerate().map(|(at, item)| self.read_item(at, item)).collect()
    }

    fn read_pair(&self, pair: &Toml) -> Result<(Value, Value)> {
        match (pair.as_array().map(Vec::as_slice), &self.keys) {
            (Some([key, item]), Some(keys)) => Ok((keys.read(key)?, self.read_item(0, item)?)),
            _ => Err(self.mismatch(pair)),
        }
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

    /// The value as a case file writes it, which `read` takes back.
    pub fn write(&self, value: &Value) -> Toml {
        match (self.kind, value, value.members()) {
            (Kind::Any, ..) => write_exact(value),
            (Kind::Matrix, _, Some(rows)) => rows.iter().map(|row| self.write_row(row)).collect::<Vec<_>>().into(),
            (Kind::Sequence, Value::Tuple(items), _) => tagged("tuple", self.write_items(items)),
            (_, Value::Dict(pairs), _) => self.write_pairs(pairs),
            (_, _, Some(items)) => self.write_items(items),
            _ => write_exact(value),
        }
    }

    fn write_row(&self, row: &Value) -> Toml {
        match self.symbols {
            Some(_) => row.leaves().into_iter().map(|cell| self.symbol(cell)).collect::<String>().into(),
            None => self.write_items(row.items().unwrap_or_default()),
        }
    }

    fn write_item(&self, at: usize, item: &Value) -> Toml {
        self.part_at(at).unwrap_or(&Self::default()).write(item)
    }

    fn write_items(&self, items: &[Value]) -> Toml {
        Toml::Array(items.iter().enumerate().map(|(at, item)| self.write_item(at, item)).collect())
    }

    /// A table, or else pairs where a table's keys would not be read back as they are.
    fn write_pairs(&self, pairs: &[(Value, Value)]) -> Toml {
        let items = pairs.iter().enumerate().map(|(at, (key, item))| (key, self.write_item(at, item)));
        let table = Toml::Table(items.clone().map(|(key, item)| (key.typed(), item)).collect());
        let is_plain = |keys: &&Self| matches!(keys.kind, Kind::Int | Kind::Str) && !keys.optional;
        match self.keys.as_deref().filter(|keys| !is_plain(keys)) {
            Some(keys) => Toml::Array(items.map(|(key, item)| vec![keys.write(key), item].into()).collect()),
            None => table,
        }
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

fn tagged(tag: &str, content: Toml) -> Toml {
    Toml::Table([(tag.to_owned(), content)].into_iter().collect())
}

fn tag_of(written: &Toml) -> Option<(&str, &Toml)> {
    let (tag, content) = written.as_table().filter(|table| table.len() == 1)?.iter().next()?;
    TAGS.contains(&tag.as_str()).then_some((tag, content))
}

/// A value that says what it is, at every depth.
pub(super) fn read_exact(written: &Toml) -> Option<Value> {
    let all = |items: &Toml| items.as_array()?.iter().map(read_exact).collect::<Option<Vec<_>>>();
    let pair = |pair: &Toml| <[Value; 2]>::try_from(all(pair)?).ok().map(<(Value, Value)>::from);
    Some(match (tag_of(written), written) {
        (Some(("none", _)), _) => Value::None,
        (Some(("int", digits)), _) => {
            let number: BigInt = digits.as_str()?.parse().ok()?;
            i64::try_from(&number).map_or_else(|_| Value::Big(format!("{number:#x}")), Value::Int)
        }
        (Some(("tuple", items)), _) => Value::Tuple(all(items)?.into()),
        (Some(("set", items)), _) => Value::Set(all(items)?.into()),
        (Some(("iterator", content)), _) => match content.as_array()?.as_slice() {
            [Toml::String(kind), items] => Value::Iterator(kind.clone(), all(items)?.into()),
            _ => return None,
        },
        (Some(("object", content)), _) => match content.as_array()?.as_slice() {
            [Toml::String(class), Toml::Table(fields)] => {
                let fields = fields.iter().map(|(name, field)| Some((name.clone(), read_exact(field)?)));
                Value::Object(class.clone(), fields.collect::<Option<_>>()?)
            }
            _ => return None,
        },
        (Some((_, pairs)), _) => Value::Dict(pairs.as_array()?.iter().map(pair).collect::<Option<_>>()?),
        (None, Toml::Array(_)) => Value::List(all(written)?.into()),
        (None, Toml::Table(table)) => {
            let pairs = table.iter().map(|(key, item)| Some((Value::Str(key.clone()), read_exact(item)?)));
            Value::Dict(pairs.collect::<Option<_>>()?)
        }
        (None, _) => untyped(written),
    })
}

pub(super) fn write_exact(value: &Value) -> Toml {
    let all = |items: &[Value]| Toml::Array(items.iter().map(write_exact).collect());
    let is_plain = |key: &Value| matches!(key, Value::Str(key) if !TAGS.contains(&key.as_str()));
    match value {
        Value::None => tagged("none", true.into()),
        Value::Int(n) => (*n).into(),
        Value::Float(x) => (*x).into(),
        Value::Bool(b) => (*b).into(),
        Value::Big(_) => tagged("int", value.to_string().into()),
        Value::List(items) | Value::Array(_, items) => all(items),
        Value::Tuple(items) => tagged("tuple", all(items)),
        Value::Set(items) => tagged("set", all(items)),
        Value::Iterator(kind, items) => tagged("iterator", vec![kind.as_str().into(), all(items)].into()),
        Value::Object(class, fields) => {
            let fields = fields.iter().map(|(name, field)| (name.clone(), write_exact(field))).collect();
            tagged("object", vec![class.as_str().into(), Toml::Table(fields)].into())
        }
        Value::Dict(pairs) if pairs.iter().all(|(key, _)| is_plain(key)) => {
            Toml::Table(pairs.iter().map(|(key, item)| (key.typed(), write_exact(item))).collect())
        }
        Value::Dict(pairs) => {
            tagged("dict", Toml::Array(pairs.iter().map(|(key, item)| all(&[key.clone(), item.clone()])).collect()))
        }
        _ => value.typed().into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn declared(text: &str) -> Declaration {
        let mut declaration: Declaration = toml::from_str(text).unwrap();
        declaration.complete(&[]).unwrap();
        declaration
    }

    #[test]
    fn a_value_is_written_as_it_was_read() {
        let table = [
            ("type = 'sequence'", "{ tuple = [1, 2] }", "(1, 2)"),
            ("type = 'any'", "{ object = ['P', { x = { iterator = ['deque', [1]] } }] }", "P(x=<deque: 1>)"),
            ("type = 'number'", "2", "2"),
            ("type = 'str'\noptional = true", "{ none = true }", "None"),
            ("type = 'tuple'\nparts = [{ type = 'str' }, { type = 'float' }]", "['a', 1.5]", "(\"a\", 1.5)"),
            ("type = 'dict'\nkeys = { type = 'tuple', parts = [{}, {}] }", "[[[1, 2], 3]]", "{(1, 2): 3}"),
            ("type = 'any'", "[{ tuple = [1, 'a'] }, { dict = [[1, 2]] }]", "[(1, \"a\"), {1: 2}]"),
        ];
        for (declaration, written, shown) in table {
            let (declaration, written) = (declared(declaration), written.parse::<Toml>().unwrap());
            let value = declaration.read(&written).unwrap();
            assert_eq!((value.to_string().replace('\'', "\"").as_str(), declaration.write(&value)), (shown, written));
        }
    }

    #[test]
    fn an_integer_may_pass_64_bits() {
        let written: Toml = "{ int = '-18446744073709551616' }".parse().unwrap();
        let value = Declaration::default().read(&written).unwrap();
        assert_eq!(value, Value::Big("-0x10000000000000000".into()));
        assert_eq!(Declaration::default().write(&value), written);
    }
}
