//! One end of a range: `3`, `"n"`, `"n - 1"`, `"len(T)"` or `"len(M[0])"`.

use crate::value::{Value, Values};

#[derive(Debug, PartialEq)]
pub enum Bound<'a> {
    Number(f64),
    /// An earlier value or its length, plus an offset.
    Relative {
        name: &'a str,
        measure: Measure,
        offset: f64,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Measure {
    Itself,
    Length,
    /// The length of its first row.
    Width,
}

impl<'a> Bound<'a> {
    /// What `min` or `max` holds: one bound, or an array of them. `None` if it is anything else.
    pub fn all(written: &'a toml::Value) -> Option<Vec<Self>> {
        written.as_array().map_or(std::slice::from_ref(written), Vec::as_slice).iter().map(Self::read).collect()
    }

    /// The numbers that the bounds stand for, as far as `earlier` tells.
    pub fn values(written: Option<&'a toml::Value>, earlier: &'a Values) -> impl Iterator<Item = f64> {
        written.and_then(Self::all).into_iter().flatten().filter_map(|bound| bound.value(earlier))
    }

    fn read(written: &'a toml::Value) -> Option<Self> {
        match written {
            toml::Value::Integer(n) => Some(Self::Number(*n as f64)),
            toml::Value::Float(x) if !x.is_nan() => Some(Self::Number(*x)),
            toml::Value::String(text) => {
                let (term, offset) = with_offset(text).unwrap_or((text, 0.0));
                let measured = term.strip_prefix("len(").and_then(|rest| rest.strip_suffix(')'));
                let (name, measure) = match measured {
                    Some(name) => {
                        name.strip_suffix("[0]").map_or((name, Measure::Length), |name| (name, Measure::Width))
                    }
                    None => (term, Measure::Itself),
                };
                Some(Self::Relative { name, measure, offset })
            }
            _ => None,
        }
    }

    pub fn name(&self) -> Option<&'a str> {
        match self {
            Self::Number(_) => None,
            Self::Relative { name, .. } => Some(name),
        }
    }

    fn value(&self, earlier: &Values) -> Option<f64> {
        match *self {
            Self::Number(number) => Some(number),
            Self::Relative { name, measure, offset } => {
                let value: &Value = earlier.get(name)?;
                let number = match measure {
                    Measure::Itself => value.number()?,
                    Measure::Length => value.length()? as f64,
                    Measure::Width => value.at(&[0])?.length()? as f64,
                };
                Some(number + offset)
            }
        }
    }
}

/// The sign stands between spaces, since a value's name may hold a hyphen.
fn with_offset(text: &str) -> Option<(&str, f64)> {
    let (sign, (term, amount)) = [(" + ", 1.0), (" - ", -1.0)]
        .into_iter()
        .find_map(|(operator, sign)| Some((sign, text.rsplit_once(operator)?)))?;
    Some((term, sign * f64::from(amount.parse::<u32>().ok()?)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bound_may_follow_a_value_or_its_length() {
        let earlier = Values::from([("n".into(), Value::Int(7)), ("s".into(), Value::Str("été".into()))]);
        let written: toml::Value = "[2, 'n + 1', 'len(s) - 1', 'unknown']".parse().unwrap();
        assert_eq!(Bound::values(Some(&written), &earlier).collect::<Vec<_>>(), [2.0, 8.0, 2.0]);
        assert_eq!(Bound::all(&true.into()), None);
    }
}
