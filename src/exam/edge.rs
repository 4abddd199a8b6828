//! The values on which programs slip: no item or one, equal items, the first and the last, a threshold.

use rand::RngExt;

use super::declaration::{Declaration, Kind};
use super::draw::Drawer;
use crate::value::{Value, Values};

/// The longest piece of a text that is offered as a value near it.
const LONGEST_PIECE: usize = 4;

/// Everything inside a value, at any depth, in order.
fn gather(value: &Value, found: &mut Vec<Value>) {
    if let Value::Dict(pairs) = value {
        found.extend(value.elements());
        pairs.iter().for_each(|(_, item)| found.push(item.clone()));
    }
    for item in value.members().unwrap_or_default() {
        found.push(item.clone());
        gather(item, found);
    }
}

fn pieces(text: &str) -> Vec<Value> {
    let letters: Vec<char> = text.chars().collect();
    let short = (1..=LONGEST_PIECE).flat_map(|length| letters.windows(length)).map(String::from_iter);
    short.chain(text.split(' ').map(String::from)).map(Value::Str).collect()
}

impl Declaration {
    /// What this value may take from the one that it is `among` or `near`.
    pub(super) fn neighbours(&self, earlier: &Values) -> Vec<Value> {
        let mut found = Vec::new();
        match self.among.as_ref().or(self.near.as_ref()).and_then(|name| earlier.get(name)) {
            Some(Value::Str(text)) => found = pieces(text),
            Some(holder) if holder.length().is_some() => gather(holder, &mut found),
            other => found.extend(other.cloned()),
        }
        found.retain(|value| self.admits(value, earlier));
        found
    }

    /// A number as this declaration's kind has it.
    fn numbered(&self, number: f64) -> Value {
        if self.kind == Kind::Float || number.fract() != 0.0 { Value::Float(number) } else { Value::Int(number as i64) }
    }

    pub(super) fn around_thresholds(&self, earlier: &Values) -> Vec<Value> {
        let step = if self.kind == Kind::Int { 1.0 } else { 0.5 };
        let numbers = self.thresholds.iter().filter_map(|it| it.as_float().or(it.as_integer().map(|n| n as f64)));
        let around = numbers.flat_map(|number| [number, number - step, number + step]);
        around.map(|number| self.numbered(number)).filter(|value| self.admits(value, earlier)).collect()
    }

    /// The edges of a single value, each with its name.
    fn single_edges(&self, earlier: &Values) -> Vec<(String, Value)> {
        let (low, high) = self.range(earlier);
        let neighbours = self.neighbours(earlier);
        let numbers = || neighbours.iter().filter_map(Value::number);
        let numbered = [
            ("lowest", low),
            ("highest", high),
            ("zero", low.map(|_| 0.0)),
            ("second", low.map(|low| low + 1.0)),
            ("below-all", numbers().reduce(f64::min).map(|least| least - 1.0)),
            ("above-all", numbers().reduce(f64::max).map(|most| most + 1.0)),
        ];
        let mut edges: Vec<_> = numbered.into_iter().map(|(name, it)| (name, it.map(|it| self.numbered(it)))).collect();
        edges.extend([("first", neighbours.first().cloned()), ("last", neighbours.last().cloned())]);
        edges.push(("none", self.optional.then_some(Value::None)));
        let named = edges.into_iter().filter_map(|(name, value)| Some((name.to_owned(), value?)));
        let thresholds = self.around_thresholds(earlier).into_iter().map(|value| (format!("at-{value}"), value));
        named.chain(thresholds).filter(|(_, value)| self.admits(value, earlier)).collect()
    }
}

impl Drawer<'_, '_> {
    /// The edges of a declaration, each with its name. `usual` is an ordinary value of it.
    pub fn edges(&mut self, name: &str, wanted: &Declaration, earlier: &Values, usual: &Value) -> Vec<(String, Value)> {
        let mut edges = wanted.single_edges(earlier);
        if let Some((shortest, longest)) = wanted.length {
            let shortest = (if shortest == 0 { "empty" } else { "shortest" }, shortest);
            for (edge, length) in [("one-item", 1), ("two-items", 2), shortest, ("longest", longest)] {
                let fixed = Declaration { length: Some((length, length)), optional: false, ..wanted.clone() };
                edges.extend(self.draw(name, &fixed, earlier, None).map(|value| (edge.to_owned(), value)));
            }
        }
        let items = if matches!(usual, Value::Dict(_)) { Vec::new() } else { usual.elements() };
        if let Some(first) = items.first() {
            let mut sorted = items.clone();
            sorted.sort_by(Value::order);
            let mut mirrored = items.clone();
            mirrored.iter_mut().rev().zip(&items).take(items.len() / 2).for_each(|(end, start)| *end = start.clone());
            let arranged = [
                ("equal", vec![first.clone(); items.len()]),
                ("decreasing", sorted.iter().rev().cloned().collect()),
                ("increasing", sorted),
                ("mirrored", mirrored),
            ];
            edges.extend(arranged.map(|(edge, items)| (edge.to_owned(), usual.refilled(items))));
            edges.extend(self.item_edges(name, wanted, earlier, usual));
        }
        edges.retain(|(_, value)| wanted.admits(value, earlier));
        edges
    }

    /// A container with one item at an edge, or with negative items alone.
    fn item_edges(
        &mut self,
        name: &str,
        wanted: &Declaration,
        earlier: &Values,
        usual: &Value,
    ) -> Vec<(String, Value)> {
        let Some(item) = wanted.items.as_deref() else { return Vec::new() };
        let mut edges = Vec::new();
        for (edge, value) in item.single_edges(earlier) {
            let mut items = usual.elements();
            let at = self.random.random_range(0..items.len());
            items[at] = if wanted.kind == Kind::Matrix && items[at].part(0).is_some() {
                items[at].with_part(0, value)
            } else {
                value
            };
            item.columns().for_each(|column| column.sort(&mut items));
            edges.push((format!("item-{edge}"), usual.refilled(items)));
        }
        if item.range(earlier).0.is_some_and(|low| low <= -1.0) {
            let items = Some(Box::new(Declaration { max: Some((-1).into()), ..item.clone() }));
            let negative = self.draw(name, &Declaration { items, ..wanted.clone() }, earlier, None);
            edges.extend(negative.map(|value| ("negative".to_owned(), value)));
        }
        edges
    }

    /// `value` with one of its items drawn again, or else a new value.
    pub fn redrawn(&mut self, name: &str, wanted: &Declaration, earlier: &Values, value: &Value) -> Option<Value> {
        let count = value.length().unwrap_or(0);
        let fresh = self.draw(name, wanted, earlier, None).ok()?;
        if count == 0 || !wanted.like.is_empty() || matches!(value, Value::Dict(_)) {
            return Some(fresh);
        }
        let at = self.random.random_range(0..count);
        let others = fresh.elements();
        Some(others.get(at).or(others.last()).map_or(fresh.clone(), |item| value.with_part(at, item.clone())))
    }
}
