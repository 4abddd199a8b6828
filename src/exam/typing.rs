//! Turns a case's structured input into the lines that a given program expects to be typed.

use std::collections::BTreeMap;

use super::{Case, Exam, Kind, Question};
use crate::value::Value;

/// How one group of inputs is typed and asked again.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Style {
    pub lines: Lines,
    pub retry: Retry,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Lines {
    #[default]
    PerValue,
    /// A row, or a group of single values, on one line with this between them.
    PerRow(&'static str),
    Single,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Retry {
    /// The refused value, at once.
    #[default]
    Value,
    /// The whole row, once it is typed.
    Row,
    /// The refused value, once the row is typed.
    Later,
    /// The whole row, at once.
    Restart,
    /// Every row, once all are typed.
    All,
}

impl Lines {
    pub const ALL: [Self; 6] =
        [Self::PerValue, Self::PerRow(" "), Self::PerRow(""), Self::PerRow(","), Self::PerRow(";"), Self::Single];
}

impl Retry {
    pub const ALL: [Self; 5] = [Self::Value, Self::Row, Self::Later, Self::Restart, Self::All];
}

/// The default is the plainest reading: a value per line, in the stated order.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Dialect {
    /// The whole program's groups, when it reads them in another order.
    pub order: Option<Vec<Vec<String>>>,
    styles: BTreeMap<String, Style>,
}

type Item = (String, Vec<String>);

impl Dialect {
    pub fn style(&self, group: &[String]) -> Style {
        group.iter().min().and_then(|name| self.styles.get(name)).copied().unwrap_or_default()
    }

    pub fn with(&self, group: &[String], style: Style) -> Self {
        let mut changed = self.clone();
        changed.styles.extend(group.iter().min().map(|name| (name.clone(), style)));
        changed
    }

    pub fn lines(&self, exam: &Exam, question: &Question, case: &Case) -> Vec<String> {
        let groups = self.order.as_ref().filter(|_| question.header().is_none()).unwrap_or(&question.reads);
        groups.iter().flat_map(|group| self.group_lines(exam, group, case)).collect()
    }

    fn group_lines(&self, exam: &Exam, group: &[String], case: &Case) -> Vec<String> {
        let style = self.style(group);
        if let Some(separator) = group.iter().find_map(|input| exam.values.get(input)?.separator.as_deref()) {
            return separated_lines(group, case, separator);
        }
        let mut items: Vec<Item> = Vec::new();
        let mut row_length = usize::MAX;
        for (input, value) in group.iter().filter_map(|input| Some((input, case.given.get(input)?))) {
            let first = value.at(&[0]);
            if exam.values[input].kind == Kind::Matrix || matches!(first, Some(Value::Dict(_))) {
                row_length = first.map_or(1, |row| row.leaves().len().max(1));
            }
            items.extend(value.leaves().into_iter().enumerate().map(|(leaf, good)| {
                let refused = case.refused.iter().filter(|it| it.input == *input && it.leaf == leaf);
                let typed = refused.flat_map(|it| &it.typed).map(|bad| match bad.int() {
                    // In `010` a cell is one character, so `-1` cannot be typed.
                    Some(n) if style.lines == Lines::PerRow("") && !(0..10).contains(&n) => "9".into(),
                    _ => bad.typed(),
                });
                (good.typed(), typed.collect())
            }));
        }
        let row_length = if style.lines == Lines::Single { usize::MAX } else { row_length };
        let type_all = |values: Vec<&String>| -> Vec<String> {
            let between = match style.lines {
                Lines::PerValue => return values.into_iter().cloned().collect(),
                Lines::PerRow(between) => between,
                Lines::Single => " ",
            };
            let line = |row: &[&String]| row.iter().map(|it| it.as_str()).collect::<Vec<_>>().join(between);
            values.chunks(row_length).map(line).collect()
        };
        let asked_together = if style.retry == Retry::All { usize::MAX } else { row_length };
        items.chunks(asked_together).flat_map(|row| type_row(row, style, &type_all)).collect()
    }
}

/// The exam fixes the form of these lines: one for the group, or one for each row of a table.
fn separated_lines(group: &[String], case: &Case, separator: &str) -> Vec<String> {
    let values: Vec<&Value> = group.iter().filter_map(|input| case.given.get(input)).collect();
    let line = |leaves: Vec<&Value>| leaves.into_iter().map(Value::typed).collect::<Vec<_>>().join(separator);
    match values[..] {
        [table] if table.at(&[0]).is_some_and(Value::is_container) => {
            table.elements().iter().map(|row| line(row.leaves())).collect()
        }
        _ => vec![line(values.into_iter().flat_map(Value::leaves).collect())],
    }
}

fn type_row(row: &[Item], style: Style, type_all: &dyn Fn(Vec<&String>) -> Vec<String>) -> Vec<String> {
    fn attempts((good, refused): &Item) -> impl Iterator<Item = String> {
        refused.iter().chain([good]).cloned()
    }
    match (style.retry, style.lines) {
        (Retry::Value, Lines::PerValue) => row.iter().flat_map(attempts).collect(),
        (Retry::Value | Retry::Later, _) => {
            let mut lines = type_all(row.iter().map(|(good, refused)| refused.first().unwrap_or(good)).collect());
            lines.extend(row.iter().flat_map(|item| attempts(item).skip(1)));
            lines
        }
        (Retry::Row | Retry::Restart | Retry::All, lines) => {
            let good = || row.iter().map(|(good, _)| good).collect::<Vec<_>>();
            let mut typed = Vec::new();
            for (at, bad) in row.iter().enumerate().flat_map(|(at, item)| item.1.iter().map(move |bad| (at, bad))) {
                let mut values = good();
                values[at] = bad;
                if style.retry == Retry::Restart && lines == Lines::PerValue {
                    values.truncate(at + 1);
                }
                typed.extend(type_all(values));
            }
            typed.extend(type_all(good()));
            typed
        }
    }
}
