//! The comparer of a value that a function draws at random. Any that keeps to its declaration is right.

use super::records::pair_names;
use super::shown::{Comparison, Shown};
use super::verdict::{Comparer, Verdict};
use crate::exam::{Declaration, Kind, Order};
use crate::text::{Text, t};
use crate::value::{Value, Values};

pub struct Drawn<'a> {
    pub name: &'a str,
    pub declaration: &'a Declaration,
    /// The case's values, and those that were drawn before this one.
    pub known: Values,
    /// What the reference drew, and what the program did.
    pub example: Value,
    pub actual: Value,
}

/// With whole numbers as integers, as in an array of floats, and a record's keys as they are declared.
fn levelled(value: &Value, fields: &[String]) -> Value {
    match (value, value.members()) {
        (Value::Float(x), _) if x.fract() == 0.0 && x.abs() < 1e15 => Value::Int(*x as i64),
        (Value::Dict(pairs), _) => {
            let places = pair_names(fields, &Vec::from_iter(pairs.iter().map(|(key, _)| key.typed())));
            let key = |at: usize| places.iter().position(|it| *it == Some(at)).map(|it| Value::Str(fields[it].clone()));
            let pair =
                |(at, (own, item)): (usize, &(Value, Value))| (key(at).unwrap_or(own.clone()), levelled(item, &[]));
            Value::Dict(pairs.iter().enumerate().map(pair).collect())
        }
        (_, Some(items)) => value.refilled(items.iter().map(|item| levelled(item, fields)).collect()),
        _ => value.clone(),
    }
}

impl Drawn<'_> {
    /// What was drawn, in the declaration's own types. `None` if it is another kind of thing.
    pub fn declared(&self) -> Option<Value> {
        let record = self.declaration.items.as_deref().unwrap_or(self.declaration);
        let value = levelled(&self.actual, &Vec::from_iter(record.fields.keys().cloned()));
        let is_data = value.leaves().iter().all(|leaf| !matches!(leaf, Value::Opaque(_) | Value::Class(_)));
        self.declaration.read(&self.declaration.write(&value)).ok().filter(|_| is_data)
    }

    /// Its declaration, as far as a few words can say it.
    fn conditions(&self) -> Vec<Text> {
        let single = self.declaration.items.as_deref().unwrap_or(self.declaration);
        let (low, high) = single.range(&self.known);
        let number = |number: f64| Text::build(|lang| lang.number(number));
        let is_counted = self.declaration.as_long_as.is_some() || self.declaration.kind == Kind::Vector;
        let conditions = [&self.declaration.condition, &single.condition].into_iter().flatten().map(Text::same);
        let mut all =
            Vec::from_iter(self.example.length().filter(|_| is_counted).map(|it| t!("drawn-count", count = it)));
        all.extend(low.zip(high).map(|(low, high)| t!("drawn-range", low = number(low), high = number(high))));
        all.extend(single.letters.as_ref().map(|letters| t!("drawn-letters", letters = letters)));
        all.extend(single.distinct.then(|| t!("drawn-distinct")));
        all.extend(
            single.sorted.map(|it| t!(if it == Order::Increasing { "drawn-increasing" } else { "drawn-decreasing" })),
        );
        all.extend(conditions);
        all.dedup();
        all
    }
}

impl Comparer for Drawn<'_> {
    /// On everything but `condition`, which only Python can tell.
    fn verdict(&self) -> Verdict {
        Verdict::of(self.declared().is_some_and(|value| self.declaration.admits(&value, &self.known)))
    }

    fn show(&self) -> Comparison {
        let parts: Vec<_> = [t!("compared-drawn", name = self.name)].into_iter().chain(self.conditions()).collect();
        let [expected, actual] = [&self.example, &self.actual].map(|it| Shown::value(Some(self.declaration), it));
        Comparison { what: Text::join(&parts, ", "), expected, actual }
    }
}
