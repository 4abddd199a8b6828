//! Draws values from their declarations: at random, at their bounds, and ones to be refused.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::declaration::{MAX_LENGTH, untyped};
use super::{Declaration, Kind};
use crate::text::{Result, t};
use crate::value::{Value, Values};

const ATTEMPTS: usize = 2000;

/// Says whether a Python expression is true of some values.
pub type Condition<'a> = dyn FnMut(&str, &Values) -> Result<bool> + 'a;

pub struct Drawer<'a, 'b> {
    random: ChaCha8Rng,
    holds: &'a mut Condition<'b>,
}

impl<'a, 'b> Drawer<'a, 'b> {
    /// Each label has its own stream, so that adding a case changes no other.
    pub fn new(seed: u64, label: &str, holds: &'a mut Condition<'b>) -> Self {
        use sha2::Digest;
        let random = ChaCha8Rng::from_seed(sha2::Sha256::digest(format!("{seed} {label}")).into());
        Self { random, holds }
    }

    /// A value that meets its declaration. `high` asks for one at the upper or the lower bound.
    pub fn draw(&mut self, name: &str, wanted: &Declaration, earlier: &Values, high: Option<bool>) -> Result<Value> {
        for attempt in 0..ATTEMPTS {
            let value = self.candidate(name, wanted, earlier, high, attempt)?;
            if self.meets(name, wanted, earlier, &value)? {
                return Ok(value);
            }
        }
        Err(t!("exam-condition-too-rare", name = name, attempts = ATTEMPTS))
    }

    fn meets(&mut self, name: &str, wanted: &Declaration, earlier: &Values, value: &Value) -> Result<bool> {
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
            None => self.random.random_range(low..=high.max(low)),
        }
    }

    fn candidate(
        &mut self,
        name: &str,
        wanted: &Declaration,
        earlier: &Values,
        high: Option<bool>,
        attempt: usize,
    ) -> Result<Value> {
        if let Some(choice) = wanted.choices.choose(&mut self.random) {
            return wanted.read(choice);
        }
        let unbounded = |key: &str| t!("exam-cannot-draw", name = name, key = key);
        let range = || {
            let (low, high) = wanted.range(earlier);
            low.zip(high).ok_or_else(|| unbounded("min, max"))
        };
        let mut length = || {
            let (low, most) = wanted.length.ok_or_else(|| unbounded("length"))?;
            Ok::<_, crate::text::Text>(self.between(low as i64, most as i64, high, attempt / 200) as usize)
        };
        Ok(match wanted.kind {
            Kind::Str => {
                let (count, letters) = (length()?, wanted.alphabet());
                Value::Str((0..count).filter_map(|_| letters.choose(&mut self.random)).collect())
            }
            Kind::List | Kind::Tuple | Kind::Dict => {
                let count = length()?;
                let items = self.items(name, wanted.items.as_deref(), earlier, count, None)?;
                match wanted.kind {
                    Kind::List => Value::List(items.into()),
                    Kind::Tuple => Value::Tuple(items.into()),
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
            items.push(self.draw(name, wanted, &known, high.filter(|_| at == 0))?);
        }
        Ok(items)
    }

    /// Values that a control of `good` must refuse, one for each way of being wrong.
    pub fn refusals(&mut self, name: &str, wanted: &Declaration, earlier: &Values, good: &Value) -> Result<Vec<Value>> {
        let mut found: Vec<Value> = wanted.refused.iter().map(untyped).collect();
        let (low, high) = wanted.range(earlier);
        match good {
            Value::Int(_) => {
                found.extend(
                    [low.map(|n| n - 1.0), high.map(|n| n + 1.0)].into_iter().flatten().map(|n| Value::Int(n as i64)),
                );
            }
            Value::Float(_) => {
                found.extend([low.map(|x| x - 0.25), high.map(|x| x + 0.25)].into_iter().flatten().map(Value::Float));
            }
            Value::Str(text) if !text.is_empty() => {
                let resized = |length: usize| Value::Str(text.chars().cycle().take(length).collect());
                if let Some((shortest, longest)) = wanted.length {
                    found.extend(shortest.checked_sub(1).into_iter().chain([longest + 1]).map(resized));
                }
                let letters = wanted.alphabet();
                let strangers = ['7', '?'].into_iter().filter(|c| wanted.letters.is_some() && !letters.contains(c));
                let last = text.chars().count() - 1;
                for (stranger, place) in strangers.zip([last, 0]) {
                    let changed = text.chars().enumerate().map(|(at, c)| if at == place { stranger } else { c });
                    found.push(Value::Str(changed.collect()));
                }
                found.extend((!wanted.choices.is_empty()).then(|| Value::Str("?".into())));
            }
            _ => {}
        }
        if let (Value::Int(_), Some(most)) = (good, wanted.choices.iter().filter_map(toml::Value::as_integer).max()) {
            found.push(Value::Int(most.saturating_add(1)));
        }
        if wanted.condition.is_some() {
            let before = earlier.get("before").map(Value::leaves).unwrap_or_default();
            let repeated = before.into_iter().filter(|it| std::mem::discriminant(*it) == std::mem::discriminant(good));
            let mut candidates: Vec<Value> = repeated.cloned().collect();
            for _ in 0..50 {
                candidates.push(self.candidate(name, wanted, earlier, None, 0)?);
            }
            for candidate in candidates {
                if !self.meets(name, wanted, earlier, &candidate)? {
                    found.push(candidate);
                    break;
                }
            }
        }
        Ok(found)
    }
}
