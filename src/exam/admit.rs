//! Whether a value is one that its declaration describes.

use super::declaration::{Declaration, Kind, MAX_LENGTH, Order, Rows};
use super::likeness;
use crate::value::{Value, Values};

/// An item, or one of its parts, seen down all the items of a container.
#[derive(Clone, Copy)]
pub struct Column<'a> {
    pub declaration: &'a Declaration,
    pub part: Option<usize>,
}

impl Column<'_> {
    pub fn of<'v>(&self, item: &'v Value) -> &'v Value {
        self.part.and_then(|at| item.part(at)).unwrap_or(item)
    }

    pub fn repeats(&self, item: &Value, before: &[Value]) -> bool {
        self.declaration.distinct && before.iter().any(|other| self.of(other).accepts(self.of(item), 0.0))
    }

    pub fn sort(&self, items: &mut [Value]) {
        match self.declaration.sorted {
            Some(Order::Increasing) => items.sort_by(|a, b| self.of(a).order(self.of(b))),
            Some(Order::Decreasing) => items.sort_by(|a, b| self.of(b).order(self.of(a))),
            None => {}
        }
    }

    fn holds(&self, items: &[Value]) -> bool {
        let mut sorted = items.to_vec();
        self.sort(&mut sorted);
        sorted == items && !items.iter().enumerate().any(|(at, item)| self.repeats(item, &items[..at]))
    }
}

impl Declaration {
    /// For the declaration of an item: itself, and each of its parts or fields.
    pub fn columns(&self) -> impl Iterator<Item = Column<'_>> {
        let parts = self.positions.iter().chain(self.fields.values()).enumerate();
        let parts = parts.map(|(at, declaration)| Column { declaration, part: Some(at) });
        std::iter::once(Column { declaration: self, part: None }).chain(parts)
    }

    /// Everything but `condition`, which only Python can tell.
    pub fn admits(&self, value: &Value, earlier: &Values) -> bool {
        if *value == Value::None && self.optional {
            return true;
        }
        if !self.choices.is_empty() {
            return self.choices.iter().any(|choice| self.read(choice).is_ok_and(|choice| choice == *value))
                && self.is_among(value, earlier);
        }
        self.has_kind(value, earlier)
            && self.in_range(value, earlier) != Some(false)
            && self.has_length(value, earlier)
            && self.is_among(value, earlier)
            && self.admits_contents(value, earlier)
    }

    fn has_kind(&self, value: &Value, earlier: &Values) -> bool {
        match (self.kind, value) {
            (Kind::Any, _) => self.either.is_empty() || self.either.iter().any(|it| it.admits(value, earlier)),
            (Kind::Int | Kind::Index | Kind::Number, Value::Int(_) | Value::Big(_))
            | (Kind::Float | Kind::Number, Value::Float(_))
            | (Kind::Bool, Value::Bool(_))
            | (Kind::Str, Value::Str(_))
            | (Kind::Vector | Kind::Matrix | Kind::List | Kind::Sequence, Value::List(_))
            | (Kind::Tuple | Kind::Sequence, Value::Tuple(_))
            | (Kind::Set, Value::Set(_))
            | (Kind::Record | Kind::Dict, Value::Dict(_)) => true,
            _ => false,
        }
    }

    pub(super) fn imposed_length(&self, earlier: &Values) -> Option<usize> {
        let other = earlier.get(self.as_long_as.as_ref()?)?;
        other.length().or(other.size()).filter(|length| *length <= MAX_LENGTH)
    }

    fn has_length(&self, value: &Value, earlier: &Values) -> bool {
        let Some(length) = value.length() else { return true };
        let size = |at: usize| earlier.get(self.size.get(at)?)?.size();
        let rows = value.items().unwrap_or_default();
        let width = match self.rows {
            Some(Rows::Square) => Some(length),
            Some(Rows::Equal) => rows.first().and_then(Value::length),
            None => size(1),
        };
        let fixed = [self.positions.len(), self.fields.len()].into_iter().find(|count| *count > 0).or(size(0));
        self.length.is_none_or(|(shortest, longest)| (shortest..=longest).contains(&length))
            && fixed.is_none_or(|count| count == length)
            && (self.as_long_as.is_none() || self.imposed_length(earlier) == Some(length))
            && width.is_none_or(|width| rows.iter().all(|row| row.length() == Some(width)))
    }

    fn is_among(&self, value: &Value, earlier: &Values) -> bool {
        self.among.iter().all(|name| earlier.get(name).is_some_and(|all| all.elements().contains(value)))
    }

    fn admits_contents(&self, value: &Value, earlier: &Values) -> bool {
        let admits_at = |(at, part): (usize, &Value)| self.part_at(at).is_none_or(|it| it.admits(part, earlier));
        match (value, value.members()) {
            (Value::Str(text), _) if self.letters.is_some() => {
                let alphabet = self.alphabet();
                text.chars().all(|letter| alphabet.contains(&letter))
            }
            (Value::Str(text), _) if !self.like.is_empty() => likeness::resembles(text, &self.like),
            (Value::Dict(pairs), _) => {
                let (keys, items): (Vec<_>, Vec<_>) = pairs.iter().cloned().unzip();
                self.keys.iter().all(|wanted| keys.iter().all(|key| wanted.admits(key, earlier)))
                    && items.iter().enumerate().all(admits_at)
                    && self.keeps_columns(&items)
            }
            (_, Some(rows)) if self.kind == Kind::Matrix => {
                rows.iter().all(|row| row.items().is_some_and(|cells| cells.iter().enumerate().all(admits_at)))
            }
            (Value::Set(items), _) if items.iter().enumerate().any(|(at, item)| items[..at].contains(item)) => false,
            (_, Some(items)) => {
                self.is_loose() || (items.iter().enumerate().all(admits_at) && self.keeps_columns(items))
            }
            _ => true,
        }
    }

    fn keeps_columns(&self, items: &[Value]) -> bool {
        self.items.iter().flat_map(|item| item.columns()).all(|column| column.holds(items))
    }

    /// Each condition that `value` or a part of it must meet, with the names that it sees.
    pub fn conditions<'a>(&'a self, name: &str, value: &Value, earlier: &Values) -> Vec<(&'a str, Values)> {
        let mut found = Vec::new();
        if !self.has_condition() {
            return found;
        }
        if let Some(condition) = &self.condition {
            let mut known = earlier.clone();
            known.extend([(name.to_owned(), value.clone()), ("x".to_owned(), value.clone())]);
            found.push((condition.as_str(), known));
        }
        let parts: Vec<&Value> = match self.kind {
            Kind::Matrix => value.items().unwrap_or_default().iter().flat_map(|row| row.items()).flatten().collect(),
            _ => (0..).map_while(|at| value.part(at)).collect(),
        };
        let mut known = earlier.clone();
        for (at, part) in parts.iter().enumerate() {
            if self.items.is_some() {
                known.insert("before".into(), Value::List(parts[..at].iter().copied().cloned().collect()));
            }
            let name = self.fields.get_index(at).map_or(name, |(field, _)| field);
            found.extend(self.part_at(at).into_iter().flat_map(|inner| inner.conditions(name, part, &known)));
        }
        if let Some(keys) = &self.keys {
            let all = value.elements();
            for (at, key) in all.iter().enumerate() {
                known.insert("before".into(), Value::List(all[..at].into()));
                found.extend(keys.conditions(name, key, &known));
            }
        }
        found
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn admits(declaration: &str, value: &str) -> bool {
        let mut declaration: Declaration = toml::from_str(declaration).unwrap();
        declaration.complete(&["T".into()]).unwrap();
        let earlier = Values::from([("T".into(), Value::List([Value::Int(4), Value::Int(6)].into()))]);
        declaration.admits(&declaration.read(&value.parse().unwrap()).unwrap(), &earlier)
    }

    #[test]
    fn each_key_rules_out_what_it_says() {
        let table = [
            ("among = 'T'", "6", "5"),
            ("max = [9, 'len(T)']", "2", "3"),
            ("type = 'list'\nas_long_as = 'T'", "[1, 1]", "[1]"),
            ("type = 'list'\nitems.sorted = 'increasing'", "[1, 1, 2]", "[2, 1]"),
            (
                "type = 'list'\nitems = { type = 'tuple', parts = [{}, { distinct = true }] }",
                "[[1, 2], [1, 3]]",
                "[[1, 2], [3, 2]]",
            ),
            ("type = 'list'\nrows = 'square'\nitems.type = 'list'", "[[1]]", "[[1, 2]]"),
            ("either = [{ max = 3 }, { type = 'str' }]", "'a'", "4"),
        ];
        for (declaration, inside, outside) in table {
            assert!(admits(declaration, inside) && !admits(declaration, outside), "{declaration}");
        }
    }
}
