//! A TOML file written by a teacher, whose errors name the file, show the line and say the fix.

use std::ops::Range;
use std::sync::LazyLock;

use regex_lite::Regex;
use serde::de::DeserializeOwned;

use crate::text::{Result, Text, t};

#[derive(Clone)]
pub struct TomlFile {
    pub name: String,
    pub text: String,
}

impl TomlFile {
    pub fn parse<T: DeserializeOwned>(&self) -> Result<T> {
        toml::from_str(&self.text).map_err(|error| {
            let (span, message) = (error.span().unwrap_or(0..0), error.message());
            let quoted: Vec<_> = message.split('`').skip(1).step_by(2).collect();
            let problem = match quoted.split_first() {
                Some((key, known)) if message.starts_with("unknown field") => {
                    t!("toml-unknown-key", key = key, known = known.join(", "))
                }
                Some((value, known)) if message.starts_with("unknown variant") => {
                    t!("toml-unknown-value", value = value, known = known.join(", "))
                }
                Some((key, _)) if message.starts_with("missing field") => t!("toml-missing-key", key = key),
                _ if message.starts_with("invalid type") || message.starts_with("invalid value") => {
                    t!("toml-wrong-type", detail = Text::aside(message))
                }
                _ if self.place(span.clone()).code.contains(['\u{a0}', '\u{202f}', '“', '”']) => {
                    t!("toml-typographic", detail = Text::aside(message))
                }
                _ => t!("toml-syntax", detail = Text::aside(message)),
            };
            self.error(span, problem)
        })
    }

    /// Refuses a file from a later release before its new keys can be taken for typos.
    pub fn require_format(&self, supported: i64) -> Result<()> {
        #[derive(serde::Deserialize)]
        struct Versioned {
            format: Option<toml::Spanned<i64>>,
        }
        match self.parse::<Versioned>()?.format {
            Some(found) if *found.get_ref() == supported => Ok(()),
            Some(found) => {
                let problem = t!("toml-format", found = found.get_ref(), supported = supported);
                Err(self.error(found.span(), problem))
            }
            None => Err(self.error(0..0, t!("toml-no-format", supported = supported))),
        }
    }

    pub fn place(&self, span: Range<usize>) -> Place {
        let before = self.text.get(..span.start).unwrap_or(&self.text);
        let line = before.matches('\n').count();
        let code = self.text.lines().nth(line).unwrap_or_default().chars().take(120).collect();
        Place { file: self.name.clone(), line: line + 1, code }
    }

    pub fn error(&self, span: Range<usize>, problem: Text) -> Text {
        self.place(span).error(problem)
    }
}

/// Where something was written, for errors that are found later.
#[derive(Clone, Debug, Default)]
pub struct Place {
    file: String,
    line: usize,
    code: String,
}

impl Place {
    pub fn is_inline(&self) -> bool {
        self.code.contains('{')
    }

    pub fn error(&self, problem: Text) -> Text {
        let Self { file, line, code } = self;
        Text::build(|lang| format!("{file}:{line}: {}\n  {line} | {code}", problem.of(lang)))
    }
}

/// The problem alone, for a reader who is not looking at the file.
pub fn without_place(error: Text) -> Text {
    static PLACED: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"(?s)^[^\n]*?:\d+: (.*)\n  \d+ \| [^\n]*$").expect("a valid pattern"));
    Text::build(|lang| PLACED.replace(error.of(lang), "$1").into_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_problem_is_told_from_its_place() {
        let file = TomlFile { name: "exam.toml".into(), text: "a = 1\nb = 2".into() };
        let problem = Text::same("at 3:4: two\nlines");
        assert_eq!(without_place(file.error(6..7, problem.clone())), problem);
        assert_eq!(without_place(problem.clone()), problem);
    }
}
