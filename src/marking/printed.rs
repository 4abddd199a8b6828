//! Finds the result in what a program printed, past headings, blank lines and spacing.

use std::ops::Range;
use std::sync::LazyLock;

use regex_lite::Regex;

use crate::text::folded;
use crate::value::Value;

/// The lines that hold something, without colours or trailing spaces.
pub fn lines(text: &str) -> Vec<String> {
    static STYLING: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"\x1b(\[[0-9;?]*[A-Za-z]|c)|\x0c").expect("a valid pattern"));
    let plain = if text.contains(['\x1b', '\x0c']) { STYLING.replace_all(text, "") } else { text.into() };
    plain.lines().map(str::trim_end).filter(|line| !line.is_empty()).map(str::to_owned).collect()
}

#[derive(Debug, PartialEq)]
pub enum Token {
    Number(f64),
    Word(String),
    Sign(char),
}

pub fn tokens(line: &str) -> Vec<Token> {
    let mut found = Vec::new();
    let mut rest = line.trim_start();
    while let Some(first) = rest.chars().next() {
        let end_of = |text: &str, test: fn(char) -> bool| text.find(|c| !test(c)).unwrap_or(text.len());
        let digits = |text: &str| end_of(text, |c| c.is_ascii_digit());
        let sign = usize::from(first == '-' && !matches!(found.last(), Some(Token::Number(_))));
        let mut length = sign + digits(&rest[sign..]);
        if length > sign {
            length += rest[length..].strip_prefix('.').map(digits).filter(|n| *n > 0).map_or(0, |n| n + 1);
            found.push(Token::Number(rest[..length].parse().unwrap_or(f64::NAN)));
        } else if first.is_alphabetic() {
            length = end_of(rest, char::is_alphabetic);
            found.push(Token::Word(rest[..length].to_owned()));
        } else {
            length = first.len_utf8();
            found.push(Token::Sign(first));
        }
        rest = rest[length..].trim_start();
    }
    found
}

/// Spacing is free. So are case and accents, except in words for which `is_data` holds.
pub fn same_line(expected: &str, actual: &str, tolerance: f64, is_data: &dyn Fn(&str) -> bool) -> bool {
    let (expected, actual) = (tokens(expected), tokens(actual));
    let same = |pair: (&Token, &Token)| match pair {
        (Token::Number(a), Token::Number(b)) if a.fract() != 0.0 => (a - b).abs() <= tolerance * a.abs().max(1.0),
        (Token::Word(a), Token::Word(b)) => a == b || (!is_data(a) && folded(a) == folded(b)),
        (a, b) => a == b,
    };
    expected.len() == actual.len() && expected.iter().zip(&actual).all(same)
}

/// The value that a line ends with, for a function that prints what it should return.
pub fn answer(line: &str, like: &Value) -> Option<Value> {
    let last = line.split_whitespace().next_back()?;
    Some(match like.leaves().first()? {
        Value::Bool(_) => Value::Bool(["true", "vrai"].contains(&last.to_lowercase().as_str())),
        Value::Str(_) => Value::Str(line.trim().to_owned()),
        _ => Value::Float(numbers(line).pop()?),
    })
}

/// `wanted`, if that is what a function printed in place of returning it. Otherwise, what it printed.
pub fn container(printed: &str, wanted: &Value) -> Value {
    let parts = |text: &str| tokens(text).into_iter().filter(|it| !matches!(it, Token::Sign(_))).collect::<Vec<_>>();
    if parts(printed) == parts(&wanted.to_string()) { wanted.clone() } else { Value::Str(printed.trim().to_owned()) }
}

fn numbers(line: &str) -> Vec<f64> {
    tokens(line).into_iter().filter_map(|token| if let Token::Number(n) = token { Some(n) } else { None }).collect()
}

/// An expected output that is a grid, and perhaps a labelled count under it.
pub struct Drawn<'a> {
    pub rows: Vec<&'a str>,
    count: Option<(&'a str, f64)>,
    dead: char,
    live: char,
}

impl<'a> Drawn<'a> {
    pub fn parse(expected: &'a str, symbols: &str) -> Option<Self> {
        let all: Vec<_> = expected.lines().filter(|line| !line.trim().is_empty()).collect();
        let rows: Vec<_> = all.iter().copied().take_while(|line| line.chars().all(|c| symbols.contains(c))).collect();
        let count = match all[rows.len()..] {
            [] => None,
            [line] => Some((line, numbers(line).pop()?)),
            _ => return None,
        };
        let (dead, live) = (symbols.chars().next()?, symbols.chars().nth(1)?);
        (!rows.is_empty()).then_some(Self { rows, count, dead, live })
    }

    pub fn has_count(&self) -> bool {
        self.count.is_some()
    }

    fn width(&self) -> usize {
        self.rows[0].chars().count()
    }

    /// Where the last grid is. Earlier ones, and rules of `#` of another width, are passed over.
    pub fn last_grid(&self, lines: &[String]) -> Option<Range<usize>> {
        let is_row = |line: &String| line.chars().all(|c| c == self.dead || c == self.live);
        let last = lines.iter().rposition(|line| is_row(line) && line.chars().count() == self.width());
        let last = last.or_else(|| lines.iter().rposition(is_row))?;
        let alike =
            lines[..=last].iter().rev().take_while(|line| is_row(line) && line.len() == lines[last].len()).count();
        let height = if lines[last].chars().count() == self.width() { alike.min(self.rows.len()) } else { alike };
        Some(last + 1 - height..last + 1)
    }

    pub fn has_grid(&self, lines: &[String]) -> bool {
        self.last_grid(lines).is_some_and(|found| lines[found] == self.rows[..])
    }

    fn label(&self) -> Vec<Token> {
        let mut label = self.count.map(|(line, _)| tokens(line)).unwrap_or_default();
        label.pop();
        label
    }

    /// The right count, or the count of the grid that was printed.
    pub fn has_right_count(&self, lines: &[String]) -> bool {
        let Some((line, wanted)) = self.count else { return true };
        let grid = self.last_grid(lines);
        let word = folded(line.trim_end_matches(|c: char| !c.is_alphabetic()));
        let labelled = lines.iter().rposition(|line| folded(line).contains(&word));
        let from = labelled.or(grid.as_ref().map(|grid| grid.end)).unwrap_or(0);
        let shown = lines[from..].iter().map(|line| numbers(line)).find(|found| !found.is_empty()).unwrap_or_default();
        let own = grid.map(|grid| lines[grid].concat().matches(self.live).count() as f64);
        [shown.first(), shown.last()].into_iter().flatten().any(|n| *n == wanted || Some(*n) == own)
    }

    /// The line under the grid that starts with the label and a number.
    pub fn label_line(&self, lines: &'a [String]) -> Option<&'a str> {
        let label = self.label();
        let same = |pair: (&Token, &Token)| match pair {
            (Token::Word(a), Token::Word(b)) => folded(a) == folded(b),
            (a, b) => a == b,
        };
        let is_labelled = |at: &usize| {
            let found = tokens(&lines[*at..].iter().take(2).cloned().collect::<Vec<_>>().join(" "));
            matches!(found.get(label.len()), Some(Token::Number(_))) && label.iter().zip(&found).all(same)
        };
        (self.last_grid(lines).map_or(0, |grid| grid.end)..lines.len()).find(is_labelled).map(|at| lines[at].as_str())
    }

    /// The label as the subject spells it, if the program's differs in case or spacing.
    pub fn label_respelled(&self, lines: &'a [String]) -> Option<&'a str> {
        let exact = self.count?.0.trim_end_matches(|c: char| c.is_ascii_digit());
        let rest = self.label_line(lines)?.strip_prefix(exact);
        (!rest.is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))).then_some(exact)
    }

    /// The lines that are meant as the grid, however it is drawn.
    pub fn drawing(&self, lines: &[String]) -> Vec<String> {
        let distinct = |line: &str, test: fn(char) -> bool| {
            line.chars().filter(|c| test(*c)).collect::<std::collections::BTreeSet<_>>().len()
        };
        let is_prose = |line: &str| {
            let is_boolean = line.contains("True") || line.contains("False");
            (distinct(line, char::is_alphabetic) > 2 && !is_boolean) || line.ends_with(':')
        };
        let mut kept: Vec<_> = lines.iter().filter(|line| !is_prose(line)).cloned().collect();
        let is_rule = |line: &String| {
            let is_row = line.chars().count() <= self.width() && line.starts_with([self.dead, self.live]);
            line.len() > 2 && distinct(line, |c| !" +".contains(c)) == 1 && !is_row
        };
        if kept.len() > self.rows.len() {
            kept.retain(|line| !is_rule(line));
        }
        kept
    }

    /// A line per row and a mark per cell, whatever the marks and what lies between them.
    pub fn has_shape(&self, drawing: &[String]) -> bool {
        type Reading<'a> = &'a dyn Fn(&str) -> Vec<String>;
        let is_separator = |c: char| c.is_whitespace() || ",;|[]()'".contains(c);
        let chars =
            |line: &str, keep: &dyn Fn(char) -> bool| line.chars().filter(|c| keep(*c)).map(String::from).collect();
        let readings: [Reading; 4] = [
            &|line| chars(line, &|c| !is_separator(c)),
            &|line| chars(line, &|c| c == self.dead || c == self.live),
            &|line| chars(&format!("{line:0$}", self.width()), &|_| true),
            &|line| line.split(is_separator).filter(|it| !it.is_empty()).map(String::from).collect(),
        ];
        let fits = |read: &Reading| {
            let cells: Vec<_> = drawing.iter().map(|line| read(line)).collect();
            let mut marks = std::collections::HashMap::new();
            let mut pairs = self.rows.iter().zip(&cells).flat_map(|(wanted, row)| wanted.chars().zip(row));
            cells.iter().all(|row| row.len() == self.width())
                && pairs.all(|(wanted, mark)| *marks.entry(wanted).or_insert(mark) == mark)
        };
        drawing.len() == self.rows.len() && readings.iter().any(fits)
    }

    /// Both symbols, the commoner one being the same as in the expected grid.
    pub fn has_symbols(&self, drawing: &[String]) -> bool {
        let counts = |text: String| (text.matches(self.dead).count(), text.matches(self.live).count());
        let (wanted, found) = (counts(self.rows.concat()), counts(drawing.concat()));
        found.0.min(found.1) > 0 && (wanted.0 > wanted.1) == (found.0 > found.1)
    }
}

pub fn has_no_separators(drawing: &[String]) -> bool {
    let distinct: std::collections::BTreeSet<_> = drawing.iter().flat_map(|line| line.chars()).collect();
    (1..=2).contains(&distinct.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drawn() -> Drawn<'static> {
        Drawn::parse("...\n###\n.#.\nVivantes : 4\n", ".#").unwrap()
    }

    #[test]
    fn the_last_grid_is_found_among_headings_and_rules() {
        let shown = lines("######\n.#.\n.#.\n.#.\nAprès :\n... \n\n###\n.#.\n########\nVIVANTES:4\nFin\n");
        assert!(drawn().has_grid(&shown) && drawn().has_right_count(&shown));
        assert_eq!(drawn().label_respelled(&shown), Some("Vivantes : "));
    }

    #[test]
    fn a_right_grid_followed_by_a_wrong_one_fails() {
        assert!(!drawn().has_grid(&lines("...\n###\n.#.\n...\n...\n...\n")));
    }

    #[test]
    fn a_count_may_fit_the_printed_grid_and_nothing_else() {
        assert!(drawn().has_right_count(&lines("#..\n...\n...\nVivantes : 1\n")));
        assert!(!drawn().has_right_count(&lines("#..\n...\n...\nVivantes : 2\n")));
    }

    #[test]
    fn the_label_must_come_under_the_grid() {
        assert!(drawn().label_line(&lines("Vivantes : 4\n...\n###\n.#.\n")).is_none());
    }
}
