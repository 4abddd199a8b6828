//! What all the samples share between two values: `k` at most the length, a value among the items, `a` below `b`.

use super::infer::{Family, declare, family};
use super::scalars::{Context, different};
use super::shapes::AGREEING;
use super::survey::together;
use crate::exam::{Declaration, Kind, Rows};
use crate::value::Value;

/// A value, with its samples: one for each call or run, in the same order for all the values of a question.
#[derive(Clone)]
pub struct Sampled {
    /// The solution's name for it, and the exam's.
    pub variable: String,
    pub name: String,
    pub samples: Vec<Value>,
}

impl Sampled {
    fn pairs<'v>(&'v self, other: &'v Self) -> impl Iterator<Item = (&'v Value, &'v Value)> {
        self.samples.iter().zip(&other.samples)
    }

    fn is_all(&self, wanted: Family) -> bool {
        self.samples.iter().all(|it| family(it) == wanted)
    }

    fn has_length(&self) -> bool {
        self.samples.iter().all(|it| it.length().is_some())
    }

    /// The values of one family that it holds, by their place in its items: all the names, then all the ages.
    fn columns(&self, wanted: Family) -> Vec<Vec<Value>> {
        let mut columns: Vec<Vec<Value>> = Vec::new();
        for item in self.samples.iter().flat_map(Value::elements) {
            let parts = if matches!(item, Value::Tuple(_) | Value::Dict(_)) { item.leaves().len() } else { 1 };
            columns.resize(columns.len().max(parts), Vec::new());
            for (at, leaf) in item.leaves().into_iter().enumerate().filter(|(_, leaf)| family(leaf) == wanted) {
                columns[at.min(parts - 1)].push(leaf.clone());
            }
        }
        columns
    }
}

pub fn add_bound(end: &mut Option<toml::Value>, bound: String) {
    let mut all = end.take().map(|it| it.as_array().cloned().unwrap_or(vec![it])).unwrap_or_default();
    all.push(bound.into());
    *end = Some(if all.len() == 1 { all.remove(0) } else { all.into() });
}

/// The declaration of `own`, tied to the values that are declared before it.
pub fn declare_after(own: &Sampled, earlier: &[Sampled], context: Context) -> Declaration {
    let holders: Vec<&Sampled> = earlier.iter().filter(|it| it.has_length()).collect();
    if let Some(length) =
        length_given(own, earlier).filter(|_| !is_sought(context) || different(&Vec::from_iter(&own.samples)).len() > 1)
    {
        return Declaration { min: Some(length.as_str().into()), max: Some(length.into()), ..Declaration::default() };
    }
    let held = holders.iter().find_map(|holder| Some((*holder, items_like(own, holder, context)?)));
    let samples: Vec<&Value> = own.samples.iter().chain(held.iter().flat_map(|(_, items)| items)).collect();
    let is_label = own.is_all(Family::Text) && held.as_ref().is_some_and(|(it, _)| !it.is_all(Family::Text));
    let mut declaration = declare(&samples, if is_label { context.inside() } else { context });
    if let Some((holder, _)) = held {
        let always = own.pairs(holder).all(|(item, all)| all.elements().contains(item));
        *(if always { &mut declaration.among } else { &mut declaration.near }) = Some(holder.name.clone());
    }
    if declaration.length.is_some() && !is_label {
        let is_as_long = |it: &&&Sampled| {
            own.pairs(it).all(|(a, b)| a.length() == b.length() && family(a) == family(b))
                && own.samples.iter().any(|it| it.length() > Some(1))
        };
        declaration.as_long_as = holders.iter().find(is_as_long).map(|it| it.name.clone());
        declaration.length = declaration.length.filter(|_| declaration.as_long_as.is_none());
    }
    // In a condition, `x` is the value itself.
    let is_tied = declaration.rows == Some(Rows::Square) && declaration.as_long_as.is_some();
    let mut named = holders.iter().filter(|it| it.name != "x" && !is_tied && declaration.choices.is_empty());
    let tied = named
        .find_map(|it| matching_rows(own, it).or_else(|| later(own, it, context)).or_else(|| base(own, it, context)));
    declaration.condition = declaration.condition.or(tied);
    if declaration.min.is_some() {
        if let Some(bound) =
            holders.iter().find_map(|it| within_length(own, it, earlier)).filter(|_| !is_sought(context))
        {
            add_bound(&mut declaration.max, bound);
        }
        earlier.iter().filter(|it| it.is_all(Family::Number)).for_each(|it| order(&mut declaration, own, it, context));
    }
    declaration
}

/// The length that a number always is: of a container, or of its rows. Of two sizes, the first goes with the first.
fn length_given(own: &Sampled, earlier: &[Sampled]) -> Option<String> {
    let mut fitting = Vec::new();
    for (place, suffix) in [(&[][..], ""), (&[0], "[0]")] {
        let is_it =
            |(n, all): (&Value, &Value)| n.size().is_some() && n.size() == all.at(place).and_then(Value::length);
        let holders = earlier.iter().filter(|holder| own.pairs(holder).all(is_it));
        fitting.extend(holders.map(|holder| format!("len({}{suffix})", holder.name)));
    }
    let twins = earlier.iter().filter(|other| other.samples == own.samples).count();
    fitting.get(twins).or(fitting.first()).cloned()
}

/// How the rows of a table always match another's rows or length, as in a sum or a product of matrices.
fn matching_rows(own: &Sampled, holder: &Sampled) -> Option<String> {
    let length = |value: &Value, place: &[usize]| value.at(place).filter(|it| matches!(it, Value::List(_)))?.length();
    let (whole, row) = ((&[][..], ""), (&[0][..], "[0]"));
    let mut matches = Vec::new();
    for ((here, own_part), (there, other_part)) in [(whole, row), (row, whole), (row, row)] {
        if own.pairs(holder).all(|(a, b)| length(a, here).is_some() && length(a, here) == length(b, there)) {
            matches.push(format!("len(x{own_part}) == len({}{other_part})", holder.name));
        }
    }
    (!matches.is_empty()).then(|| matches.join(" and "))
}

/// A time or a date, as a tuple of integers, that always comes after another.
fn later(own: &Sampled, other: &Sampled, context: Context) -> Option<String> {
    let parts = |value: &Value| match value {
        Value::Tuple(parts) => parts.iter().map(Value::int).collect::<Option<Vec<_>>>(),
        _ => None,
    };
    let is_later = |(a, b)| parts(a).zip(parts(b)).is_some_and(|(a, b)| a.len() == b.len() && a >= b);
    let is_evident = own.samples.len() >= AGREEING && !context.facts.uses_any(&["abs", "min", "max"]);
    (is_evident && context.is_in(&context.facts.unpacked) && own.pairs(other).all(is_later))
        .then(|| format!("x >= {}", other.name))
}

/// A base is above all the digits that are written in it.
fn base(own: &Sampled, digits: &Sampled, context: Context) -> Option<String> {
    let is_above = |(base, text): (&Value, &Value)| {
        text.typed().chars().all(|it| it.to_digit(36).zip(base.int()).is_some_and(|(it, base)| i64::from(it) < base))
    };
    (context.is_in(&context.facts.bases) && digits.is_all(Family::Text) && own.pairs(digits).all(is_above))
        .then(|| format!("all(int(digit, 36) < x for digit in {})", digits.name))
}

fn is_sought(context: Context) -> bool {
    context.is_in(&context.facts.sought) && !context.is_in(&context.facts.positions)
}

/// The items of `holder` that `own` could be one of, if it is that sort of value.
fn items_like(own: &Sampled, holder: &Sampled, context: Context) -> Option<Vec<Value>> {
    if own.is_all(Family::Text) && holder.is_all(Family::Text) {
        let is_inside =
            |(part, whole): (&Value, &Value)| part.length() < whole.length() && whole.typed().contains(&part.typed());
        let letters =
            holder.samples.iter().flat_map(Value::elements).filter(|it| it.typed().chars().all(char::is_alphanumeric));
        return own.pairs(holder).any(is_inside).then(|| letters.collect());
    }
    let wanted = [Family::Number, Family::Text].into_iter().find(|it| own.is_all(*it))?;
    if wanted == Family::Number && !is_sought(context) && !holder.is_all(Family::Dict) {
        return None;
    }
    let shared = |column: &Vec<Value>| own.samples.iter().filter(|it| column.contains(it)).count();
    let column = holder.columns(wanted).into_iter().filter(|it| !it.is_empty()).max_by_key(shared)?;
    (shared(&column) > 0 || is_sought(context)).then_some(column)
}

/// Of two positions in a table, the second is within its rows.
fn within_length(own: &Sampled, holder: &Sampled, earlier: &[Sampled]) -> Option<String> {
    let room = |number: &Sampled, place: &[usize]| {
        let each = number.pairs(holder).map(|(n, all)| all.at(place)?.length()?.checked_sub(n.size()?));
        each.collect::<Option<Vec<_>>>()?.into_iter().min()
    };
    if earlier.iter().any(|it| room(it, &[]) > Some(0)) && room(own, &[0]) > Some(0) {
        return Some(format!("len({}[0]) - 1", holder.name));
    }
    Some(format!("len({}){}", holder.name, if room(own, &[])? == 0 { "" } else { " - 1" }))
}

/// Two numbers keep the order that they have in all the samples, unless the solution asks which is greater. It then
/// expects any order, and equal ones too.
fn order(declaration: &mut Declaration, own: &Sampled, other: &Sampled, context: Context) {
    if together(&context.facts.either_order, &own.variable, &other.variable) {
        declaration.near = declaration.near.take().or(declaration.among.is_none().then(|| other.name.clone()));
        return;
    }
    let is_span = together(&context.facts.spans, &own.variable, &other.variable);
    if !own.is_all(Family::Number) || (own.samples.len() < 2 && !is_span) {
        return;
    }
    let steps: Vec<_> = own.pairs(other).map(|(a, b)| a.order(b)).collect();
    let is_strict = declaration.kind == Kind::Int && steps.iter().all(|it| it.is_ne());
    if steps.iter().all(|it| it.is_ge()) {
        add_bound(&mut declaration.min, format!("{}{}", other.name, if is_strict { " + 1" } else { "" }));
    } else if steps.iter().all(|it| it.is_le()) {
        add_bound(&mut declaration.max, format!("{}{}", other.name, if is_strict { " - 1" } else { "" }));
    }
}
