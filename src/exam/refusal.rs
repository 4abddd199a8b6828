//! Draws what the control of an input must refuse.

use super::declaration::Declaration;
use super::draw::Drawer;
use super::notation::untyped;
use crate::text::Result;
use crate::value::{Value, Values};

impl Drawer<'_, '_> {
    /// Values that a control of `good` must refuse, one for each way of being wrong.
    pub fn refusals(&mut self, name: &str, wanted: &Declaration, earlier: &Values, good: &Value) -> Result<Vec<Value>> {
        let mut found: Vec<Value> = wanted.refused.iter().map(untyped).collect();
        if self.varied && !found.is_empty() {
            return Ok(found);
        }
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
