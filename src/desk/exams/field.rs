//! A field of the form: the key of `exam.toml` that it stands for, and how what is typed in it is read.

use serde::Serialize;

use crate::exam::Points;
use crate::text::{Lang, Result, Text, t};

/// What a ticked box sends.
pub const TICKED: &str = "on";
/// Between the items of a list. A comma may be a decimal point.
const SEPARATOR: char = ';';

#[derive(Clone, Serialize)]
pub struct Field {
    /// Unique in the form, and the same after other questions come or go.
    pub name: String,
    pub value: Text,
    pub input: Input,
    #[serde(skip)]
    pub keys: Vec<String>,
    /// What a box writes when it is ticked.
    #[serde(skip)]
    pub ticked: toml::Value,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Input {
    Points,
    Count,
    Title,
    Text,
    /// Names, with commas or spaces between them.
    Names,
    /// A number or an expression such as `n - 1`, or several.
    Bound,
    Numbers,
    Words,
    /// A box that writes `true` or `false`.
    Flag,
    /// A box that removes its key when it is unticked.
    Kept,
}

impl Field {
    /// `written` is the value at `keys`, if the file has one.
    pub fn new(name: String, keys: Vec<String>, input: Input, written: Option<&toml::Value>) -> Self {
        let value = Text::build(|lang| match (input, written) {
            (_, None) | (Input::Flag | Input::Kept, Some(toml::Value::Boolean(false))) => String::new(),
            (Input::Flag | Input::Kept, Some(_)) => TICKED.to_owned(),
            (Input::Names, Some(names)) => shown(names, lang).replace(&format!(" {SEPARATOR}"), ","),
            (_, Some(value)) => shown(value, lang),
        });
        let ticked = written.filter(|it| !it.is_bool()).cloned().unwrap_or(true.into());
        Self { name, value, input, keys, ticked }
    }

    /// The value to write, or `None` to remove the key.
    pub fn read(&self, typed: &str) -> Result<Option<toml::Value>> {
        let items = || typed.split(SEPARATOR).map(str::trim).filter(|item| !item.is_empty());
        Ok(Some(match self.input {
            Input::Points => points_value(points(typed)?),
            Input::Flag => (typed == TICKED).into(),
            Input::Title if typed.trim().is_empty() => return Err(t!("form-needs-title")),
            Input::Bound | Input::Count if typed.trim().is_empty() && !self.value.en.is_empty() && self.is_an_end() => {
                return Err(t!("form-needs-number"));
            }
            _ if typed.trim().is_empty() => return Ok(None),
            Input::Kept => self.ticked.clone(),
            Input::Count => typed.trim().parse::<u16>().map(i64::from).map_err(|_| t!("form-needs-count"))?.into(),
            Input::Title => typed.trim().into(),
            // A space may be one of the letters.
            Input::Text => typed.into(),
            Input::Names => typed.split([',', ' ', SEPARATOR]).filter(|it| !it.is_empty()).collect::<Vec<_>>().into(),
            Input::Words => items().collect::<Vec<_>>().into(),
            Input::Numbers => {
                items().map(|it| number(it).ok_or_else(|| t!("form-needs-number"))).collect::<Result<Vec<_>>>()?.into()
            }
            Input::Bound => {
                let mut bounds: Vec<_> = items().map(bound).collect();
                if bounds.len() == 1 { bounds.remove(0) } else { bounds.into() }
            }
        }))
    }

    /// Whether it is one end of a range or of a length, which cannot go without the other.
    fn is_an_end(&self) -> bool {
        self.keys.last().is_some_and(|key| ["min", "max", "0", "1"].contains(&key.as_str()))
    }
}

fn shown(value: &toml::Value, lang: Lang) -> String {
    match value {
        toml::Value::String(text) => text.clone(),
        toml::Value::Float(_) if lang == Lang::Fr => value.to_string().replace('.', ","),
        toml::Value::Array(items) => {
            items.iter().map(|item| shown(item, lang)).collect::<Vec<_>>().join(&format!(" {SEPARATOR} "))
        }
        _ => value.to_string(),
    }
}

/// Whether a list can be typed back as it is shown.
pub fn is_typable(items: &[toml::Value]) -> bool {
    let is_word = |text: &str| !text.is_empty() && text == text.trim() && !text.contains([SEPARATOR, '\n']);
    items.iter().all(|it| it.as_str().is_some_and(is_word)) || items.iter().all(|it| it.is_integer() || it.is_float())
}

fn number(typed: &str) -> Option<toml::Value> {
    let plain: String = typed.replace(',', ".").replace('−', "-").split_whitespace().collect();
    let float = || plain.parse::<f64>().ok().filter(|it| it.is_finite()).map(Into::into);
    plain.parse::<i64>().ok().map(Into::into).or_else(float)
}

/// An exam's file wants spaces around the sign of `n - 1`, and a teacher may type none.
fn bound(typed: &str) -> toml::Value {
    let offset = typed.rfind(['+', '-']).map(|at| (typed[..at].trim(), &typed[at..=at], typed[at + 1..].trim()));
    number(typed).unwrap_or_else(|| match offset {
        Some((term, sign, amount)) if amount.parse::<u32>().is_ok() => format!("{term} {sign} {amount}").into(),
        _ => typed.into(),
    })
}

pub fn points(typed: &str) -> Result<Points> {
    typed.trim().replace(',', ".").parse().ok().and_then(Points::new).ok_or_else(|| t!("points-not-quarters"))
}

pub fn points_value(points: Points) -> toml::Value {
    toml::Value::try_from(points).expect("a number")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_a_teacher_types_becomes_toml() {
        let table = [
            (Input::Points, " 2,5", Ok(Some("2.5"))),
            (Input::Points, "3.0", Ok(Some("3"))),
            (Input::Points, "0,3", Err(())),
            (Input::Bound, "−1 000", Ok(Some("-1000"))),
            (Input::Bound, "len(T)-1; 0,5", Ok(Some(r#"["len(T) - 1", 0.5]"#))),
            (Input::Bound, "", Err(())),
            (Input::Count, "-1", Err(())),
            (Input::Names, "sum,sorted max", Ok(Some(r#"["sum", "sorted", "max"]"#))),
            (Input::Numbers, "1; deux", Err(())),
            (Input::Text, " ", Ok(None)),
            (Input::Flag, "", Ok(Some("false"))),
        ];
        for (input, typed, wanted) in table {
            let read = Field::new(String::new(), vec!["max".into()], input, Some(&1.into())).read(typed);
            let read = read.map(|value| value.map(|it| it.to_string())).map_err(drop);
            assert_eq!(read, wanted.map(|it| it.map(str::to_owned)), "{typed}");
        }
    }
}
