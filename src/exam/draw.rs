//! Draws values from their declarations: at random, and at their bounds.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::declaration::{Declaration, Kind, MAX_LENGTH, Rows};
use super::likeness;
use crate::text::{Result, t};
use crate::value::{Value, Values};

const ATTEMPTS: usize = 2000;
/// A varied case that cannot be drawn is only left out, so it is given up sooner.
const VARIED_ATTEMPTS: usize = 40;
/// Varied floats are quarters in a range this wide. Their sums are exact, so the order of a sum cannot change a result.
const QUARTERS_FROM: f64 = 3.0;
/// Containers inside containers multiply, so one case may draw only so many values in all.
const MAX_DRAWN: usize = 2_000_000;
/// How often a value is `None`, is taken from the value that it is `near`, or is at a threshold.
const NONE_RATE: f64 = 0.2;
const NEAR_RATE: f64 = 0.6;
const THRESHOLD_RATE: f64 = 0.3;
/// With `varied`, how often an item repeats an earlier one, and a number is drawn by its count of digits.
const REPEAT_RATE: f64 = 0.2;
const BY_DIGITS_RATE: f64 = 0.5;
/// A range up to this width is drawn evenly.
const NARROW: i64 = 30;

/// Says whether a Python expression is true of some values.
pub type Condition<'a> = dyn FnMut(&str, &Values) -> Result<bool> + 'a;

pub struct Drawer<'a, 'b> {
    pub(super) random: ChaCha8Rng,
    holds: &'a mut Condition<'b>,
    /// Whether to favour small numbers and equal items.
    pub varied: bool,
    drawn: usize,
}

impl<'a, 'b> Drawer<'a, 'b> {
    /// Each label has its own stream, so that adding a case changes no other.
    pub fn new(seed: u64, label: &str, holds: &'a mut Condition<'b>) -> Self {
        use sha2::Digest;
        let random = ChaCha8Rng::from_seed(sha2::Sha256::digest(format!("{seed} {label}")).into());
        Self { random, holds, varied: false, drawn: 0 }
    }

    /// A value that meets its declaration. `high` asks for one at the upper or the lower bound.
    pub fn draw(&mut self, name: &str, wanted: &Declaration, earlier: &Values, high: Option<bool>) -> Result<Value> {
        for attempt in 0..if self.varied { VARIED_ATTEMPTS } else { ATTEMPTS } {
            let value = self.candidate(name, wanted, earlier, high, attempt)?;
            if self.meets(name, wanted, earlier, &value)? {
                return Ok(value);
            }
        }
        Err(t!("exam-condition-too-rare", name = name, attempts = ATTEMPTS))
    }

    /// Whether a value keeps to all of its declaration, conditions included.
    pub fn admits(&mut self, name: &str, wanted: &Declaration, earlier: &Values, value: &Value) -> Result<bool> {
        if !wanted.admits(value, earlier) {
            return Ok(false);
        }
        for (condition, known) in wanted.conditions(name, value, earlier) {
            if !(self.holds)(condition, &known)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    pub(super) fn meets(&mut self, name: &str, wanted: &Declaration, earlier: &Values, value: &Value) -> Result<bool> {
        let Some(condition) = &wanted.condition else { return Ok(true) };
        let mut known = earlier.clone();
        known.extend([(name.to_owned(), value.clone()), ("x".to_owned(), value.clone())]);
        (self.holds)(condition, &known)
    }

    /// A bound that the condition rules out gives way to the values next to it.
    fn between(&mut self, low: i64, high: i64, at_high: Option<bool>, inward: usize) -> i64 {
        match at_high {
            Some(true) => high.saturating_sub(inward as i64).max(low),
            Some(false) => low.saturating_add(inward as i64).min(high),
            None if self.varied && high.saturating_sub(low) > NARROW && self.random.random_bool(BY_DIGITS_RATE) => {
                let least = 0.clamp(low, high);
                let reach = (high as f64 - low as f64).powf(self.random.random()) as i64;
                self.random.random_range(least.saturating_sub(reach).max(low)..=least.saturating_add(reach).min(high))
            }
            None => self.random.random_range(low..=high.max(low)),
        }
    }

    /// A value that is taken from elsewhere than the range: `None`, an earlier value's item, or a threshold.
    fn borrowed(&mut self, name: &str, wanted: &Declaration, earlier: &Values) -> Result<Option<Value>> {
        if wanted.optional && self.random.random_bool(NONE_RATE) {
            return Ok(Some(Value::None));
        }
        if let Some(holder) = &wanted.among {
            let found = earlier.get(holder).map(Value::elements).unwrap_or_default().choose(&mut self.random).cloned();
            return found.map(Some).ok_or_else(|| t!("exam-nothing-among", name = name, holder = holder));
        }
        let mut offered = Vec::new();
        if wanted.near.is_some() && self.random.random_bool(NEAR_RATE) {
            offered = wanted.neighbours(earlier);
        } else if !wanted.thresholds.is_empty() && self.random.random_bool(THRESHOLD_RATE) {
            offered = wanted.around_thresholds(earlier);
        }
        Ok(offered.choose(&mut self.random).cloned())
    }

    pub(super) fn candidate(
        &mut self,
        name: &str,
        wanted: &Declaration,
        earlier: &Values,
        high: Option<bool>,
        attempt: usize,
    ) -> Result<Value> {
        self.drawn += 1;
        if self.drawn > MAX_DRAWN {
            return Err(t!("exam-bad-range", limit = MAX_LENGTH));
        }
        if (high.is_none() || wanted.among.is_some())
            && let Some(value) = self.borrowed(name, wanted, earlier)?
        {
            return Ok(value);
        }
        if let Some(choice) = wanted.choices.choose(&mut self.random) {
            return wanted.read(choice);
        }
        let unbounded = |key: &str| t!("exam-cannot-draw", name = name, key = key);
        let range = || {
            let (low, high) = wanted.range(earlier);
            low.zip(high).ok_or_else(|| unbounded("min, max"))
        };
        let mut length = || {
            if let Some(length) = wanted.imposed_length(earlier) {
                return Ok(length);
            }
            let (low, most) = wanted.length.ok_or_else(|| unbounded("length"))?;
            Ok::<_, crate::text::Text>(self.between(low as i64, most as i64, high, attempt / 200) as usize)
        };
        Ok(match wanted.kind {
            Kind::Any => {
                let option = wanted.either.choose(&mut self.random).ok_or_else(|| unbounded("either"))?;
                self.draw(name, option, earlier, high)?
            }
            Kind::Number | Kind::Sequence => {
                let kinds =
                    if wanted.kind == Kind::Number { [Kind::Int, Kind::Float] } else { [Kind::List, Kind::Tuple] };
                let kind = kinds[usize::from(self.random.random::<bool>())];
                self.candidate(name, &Declaration { kind, optional: false, ..wanted.clone() }, earlier, high, attempt)?
            }
            Kind::Str if !wanted.like.is_empty() => Value::Str(likeness::variation(&wanted.like, &mut self.random)),
            Kind::List | Kind::Tuple if !wanted.positions.is_empty() => {
                let parts = wanted.positions.iter().map(|part| self.draw(name, part, earlier, high));
                let parts = parts.collect::<Result<_>>()?;
                if wanted.kind == Kind::List { Value::List(parts) } else { Value::Tuple(parts) }
            }
            Kind::Str => {
                let (count, letters) = (length()?, wanted.alphabet());
                Value::Str((0..count).filter_map(|_| letters.choose(&mut self.random)).collect())
            }
            Kind::List | Kind::Tuple | Kind::Set | Kind::Dict => {
                let count = length()?;
                let item = self.item_of(wanted, count);
                let items = self.items(name, item.as_ref(), earlier, count, None)?;
                match wanted.kind {
                    Kind::List => Value::List(items.into()),
                    Kind::Tuple => Value::Tuple(items.into()),
                    Kind::Set => Value::Set(items.into()),
                    _ => {
                        let keys = wanted.keys.as_deref().ok_or_else(|| unbounded("keys"))?;
                        let keys = self.items(name, Some(keys), earlier, count, None)?;
                        let pairs = keys.iter().zip(items).enumerate().filter(|(at, it)| !keys[..*at].contains(it.0));
                        Value::Dict(pairs.map(|(_, (key, item))| (key.clone(), item)).collect())
                    }
                }
            }
            Kind::Int | Kind::Index => {
                let (low, most) = range()?;
                Value::Int(self.between(low as i64, most as i64, high, attempt))
            }
            Kind::Float => {
                let (low, most) = range()?;
                // Two decimals, or as many more as a narrow range needs.
                let mut scales = (2..=15).map(|decimals| 10f64.powi(decimals));
                let scale = scales.find(|scale| (most - low) * scale >= 50.0).unwrap_or(100.0);
                let scale = if self.varied && most - low >= QUARTERS_FROM { 4.0 } else { scale };
                let drawn = self.between((low * scale).ceil() as i64, (most * scale).floor() as i64, high, attempt);
                Value::Float(match high.filter(|_| attempt == 0) {
                    Some(true) => most,
                    Some(false) => low,
                    None => (drawn as f64 / scale).min(most).max(low),
                })
            }
            Kind::Bool => Value::Bool(self.random.random()),
            Kind::Record => {
                let field =
                    |(key, field): (&String, _)| Ok((Value::Str(key.clone()), self.draw(key, field, earlier, high)?));
                Value::Dict(wanted.fields.iter().map(field).collect::<Result<_>>()?)
            }
            Kind::Vector | Kind::Matrix => {
                let size = |of: &String| earlier.get(of).and_then(Value::size).filter(|n| *n <= MAX_LENGTH);
                let size = wanted.size.iter().map(size).collect::<Option<Vec<_>>>().ok_or_else(|| unbounded("size"))?;
                let count = size.iter().product();
                if count > MAX_LENGTH {
                    return Err(t!("exam-bad-range", limit = MAX_LENGTH));
                }
                let cells = self.items(name, wanted.items.as_deref(), earlier, count, high)?;
                match size[..] {
                    [_, columns] => Value::matrix(cells.chunks(columns.max(1)).map(<[Value]>::to_vec)),
                    _ => Value::List(cells.into()),
                }
            }
        })
    }

    /// The declaration of the items of one container, with what the container imposes on them.
    fn item_of(&mut self, container: &Declaration, count: usize) -> Option<Declaration> {
        let mut item = container.items.as_deref()?.clone();
        item.distinct |= container.kind == Kind::Set;
        let width = match (container.rows, item.length) {
            (Some(Rows::Square), _) => Some(count),
            (Some(Rows::Equal), Some((shortest, longest))) => Some(self.random.random_range(shortest..=longest)),
            _ => None,
        };
        item.length = width.map(|width| (width, width)).or(item.length);
        Some(item)
    }

    /// An item that differs from those before it where it must.
    fn item(&mut self, name: &str, wanted: &Declaration, known: &Values, before: &[Value]) -> Result<Value> {
        let may_repeat = self.varied && !wanted.has_condition();
        for _ in 0..ATTEMPTS / 10 {
            let repeated = may_repeat && self.random.random_bool(REPEAT_RATE);
            let item = match repeated.then(|| before.choose(&mut self.random)).flatten() {
                Some(item) => item.clone(),
                None => self.draw(name, wanted, known, None)?,
            };
            if !wanted.columns().any(|column| column.repeats(&item, before)) {
                return Ok(item);
            }
        }
        Err(t!("exam-condition-too-rare", name = name, attempts = ATTEMPTS / 10))
    }

    /// Only the first item is at a bound, so that items which must differ still can.
    fn items(
        &mut self,
        name: &str,
        wanted: Option<&Declaration>,
        earlier: &Values,
        count: usize,
        high: Option<bool>,
    ) -> Result<Vec<Value>> {
        let wanted = wanted.ok_or_else(|| t!("exam-cannot-draw", name = name, key = "items"))?;
        let mut known = earlier.clone();
        let mut items = Vec::new();
        for at in 0..count {
            if wanted.has_condition() {
                known.insert("before".into(), Value::List(items.as_slice().into()));
            }
            let item =
                if at == 0 { self.draw(name, wanted, &known, high) } else { self.item(name, wanted, &known, &items) };
            items.push(item?);
        }
        wanted.columns().for_each(|column| column.sort(&mut items));
        Ok(items)
    }
}
