//! The comparer of a printed grid of two symbols, perhaps with a labelled count under it. Criteria can look at
//! each of its aspects alone.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

use super::shown::{Comparison, Shown};
use super::tokens::{Token, lines, numbers, tokens};
use super::verdict::{Comparer, Verdict};
use crate::text::{folded, t};

/// A line with more different letters than this is a sentence, however the cells are drawn.
const MAX_ROW_LETTERS: usize = 2;

/// An expected grid, and what a program printed.
pub struct Grid<'a> {
    expected: &'a str,
    rows: Vec<&'a str>,
    /// The line under the grid, and its number.
    count: Option<(&'a str, f64)>,
    blank: char,
    solid: char,
    /// Whether that number counts the solid cells, so that a wrong grid is not paid for again in its count.
    counts_cells: bool,
    printed: &'a str,
    lines: Vec<String>,
}

impl<'a> Grid<'a> {
    /// `None` if what is expected is not drawn with `symbols`.
    pub fn parse(expected: &'a str, symbols: &str, counts_cells: bool, printed: &'a str) -> Option<Self> {
        let all: Vec<_> = expected.lines().filter(|line| !line.trim().is_empty()).collect();
        let rows: Vec<_> = all.iter().copied().take_while(|line| line.chars().all(|c| symbols.contains(c))).collect();
        let count = match all[rows.len()..] {
            [] => None,
            [line] => Some((line, numbers(line).pop()?)),
            _ => return None,
        };
        let (blank, solid) = (symbols.chars().next()?, symbols.chars().nth(1)?);
        let lines = lines(printed);
        (!rows.is_empty()).then_some(Self { expected, rows, count, blank, solid, counts_cells, printed, lines })
    }

    pub fn has_count(&self) -> bool {
        self.count.is_some()
    }

    /// Whether the expected number is that of the expected grid's solid cells.
    pub(super) fn count_is_of_cells(&self) -> bool {
        self.count.is_none_or(|(_, count)| count == self.rows.concat().matches(self.solid).count() as f64)
    }

    fn width(&self) -> usize {
        self.rows[0].chars().count()
    }

    fn is_row(&self, line: &str) -> bool {
        line.chars().all(|c| c == self.blank || c == self.solid)
    }

    /// Where the last grid is. Earlier ones, and rules of `#` of another width, are passed over.
    fn place(&self) -> Option<Range<usize>> {
        let lines = &self.lines;
        let last = lines.iter().rposition(|line| self.is_row(line) && line.chars().count() == self.width());
        let last = last.or_else(|| lines.iter().rposition(|line| self.is_row(line)))?;
        let above = lines[..=last].iter().rev();
        let alike = above.take_while(|line| self.is_row(line) && line.len() == lines[last].len()).count();
        let height = if lines[last].chars().count() == self.width() { alike.min(self.rows.len()) } else { alike };
        Some(last + 1 - height..last + 1)
    }

    /// The rows of the last grid that was printed.
    pub fn last_grid(&self) -> &[String] {
        self.place().map_or(&[], |place| &self.lines[place])
    }

    pub fn has_cells(&self) -> bool {
        self.last_grid() == self.rows
    }

    pub fn has_right_count(&self) -> bool {
        let Some((line, wanted)) = self.count else { return true };
        let place = self.place();
        let word = folded(line.trim_end_matches(|c: char| !c.is_alphabetic()));
        let labelled = self.lines.iter().rposition(|line| folded(line).contains(&word));
        let from = labelled.or(place.as_ref().map(|place| place.end)).unwrap_or(0);
        let shown = self.lines[from..].iter().map(|line| numbers(line)).find(|it| !it.is_empty()).unwrap_or_default();
        let own = place.filter(|_| self.counts_cells).map(|it| self.lines[it].concat().matches(self.solid).count());
        [shown.first(), shown.last()]
            .into_iter()
            .flatten()
            .any(|n| *n == wanted || own.is_some_and(|it| *n == it as f64))
    }

    /// The line under the grid that starts with the label. Its number may be on the next line.
    fn label_line(&self) -> Option<&str> {
        let mut label = self.count.map(|(line, _)| tokens(line)).unwrap_or_default();
        label.pop();
        let is_labelled = |at: &usize| {
            let text = self.lines[*at..].iter().take(2).cloned().collect::<Vec<_>>().join(" ");
            let found = tokens(&text);
            matches!(found.get(label.len()), Some(Token::Number(_))) && label.iter().zip(&found).all(same_word)
        };
        let mut under = self.place().map_or(0, |place| place.end)..self.lines.len();
        under.find(is_labelled).map(|at| self.lines[at].as_str())
    }

    pub fn has_label(&self) -> bool {
        self.label_line().is_some()
    }

    /// The label as the subject spells it, if the program's differs in case or spacing.
    pub fn label_respelled(&self) -> Option<&'a str> {
        let exact = self.count?.0.trim_end_matches(|c: char| c.is_ascii_digit());
        let rest = self.label_line()?.strip_prefix(exact);
        (!rest.is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))).then_some(exact)
    }

    /// The lines that are meant as the grid, however it is drawn.
    fn drawing(&self) -> Vec<&str> {
        let mut kept: Vec<_> = self.lines.iter().map(String::as_str).filter(|line| !is_prose(line)).collect();
        if kept.len() > self.rows.len() {
            kept.retain(|line| !self.is_rule(line));
        }
        kept
    }

    /// A line such as `+---+`, above or under the grid.
    fn is_rule(&self, line: &str) -> bool {
        let may_be_a_row = line.chars().count() <= self.width() && line.starts_with([self.blank, self.solid]);
        line.len() > 2 && distinct(line.chars().filter(|c| !" +".contains(*c))) == 1 && !may_be_a_row
    }

    /// The cells of a line, in each way that it may be meant: `1 0`, `#-.`, `# ` with a space for a blank, `True False`.
    fn readings(&self, line: &str) -> [Vec<String>; 4] {
        let is_separator = |c: char| c.is_whitespace() || ",;|[]()'".contains(c);
        [
            line.chars().filter(|c| !is_separator(*c)).map(String::from).collect(),
            line.chars().filter(|c| [self.blank, self.solid].contains(c)).map(String::from).collect(),
            format!("{line:0$}", self.width()).chars().map(String::from).collect(),
            line.split(is_separator).filter(|cell| !cell.is_empty()).map(String::from).collect(),
        ]
    }

    /// A line per row and a mark per cell, whatever the marks and what lies between them.
    pub fn has_shape(&self) -> bool {
        let rows: Vec<_> = self.drawing().into_iter().map(|line| self.readings(line)).collect();
        let fits = |way: usize| {
            let mut marks = HashMap::new();
            let mut pairs = self.rows.iter().zip(&rows).flat_map(|(wanted, row)| wanted.chars().zip(&row[way]));
            rows.iter().all(|row| row[way].len() == self.width())
                && pairs.all(|(wanted, mark)| *marks.entry(wanted).or_insert(mark) == mark)
        };
        rows.len() == self.rows.len() && (0..rows[0].len()).any(fits)
    }

    /// Both symbols, the commoner one being the same as in the expected grid.
    pub fn has_symbols(&self) -> bool {
        let counts = |text: String| (text.matches(self.blank).count(), text.matches(self.solid).count());
        let (wanted, found) = (counts(self.rows.concat()), counts(self.drawing().concat()));
        found.0.min(found.1) > 0 && (wanted.0 > wanted.1) == (found.0 > found.1)
    }

    pub fn has_no_separators(&self) -> bool {
        (1..=2).contains(&distinct(self.drawing().iter().flat_map(|line| line.chars())))
    }
}

fn same_word(pair: (&Token, &Token)) -> bool {
    match pair {
        (Token::Word(a), Token::Word(b)) => folded(a) == folded(b),
        (a, b) => a == b,
    }
}

fn distinct(characters: impl Iterator<Item = char>) -> usize {
    characters.collect::<BTreeSet<_>>().len()
}

fn is_prose(line: &str) -> bool {
    let is_booleans = line.contains("True") || line.contains("False");
    (distinct(line.chars().filter(|c| c.is_alphabetic())) > MAX_ROW_LETTERS && !is_booleans) || line.ends_with(':')
}

impl Comparer for Grid<'_> {
    fn verdict(&self) -> Verdict {
        Verdict::of(match self.count {
            Some(_) => self.has_cells() && self.has_right_count() && self.has_label(),
            None => self.drawing() == self.rows,
        })
    }

    /// Two grids when nothing but cells can be wrong, and otherwise both texts.
    fn show(&self) -> Comparison {
        let rest_is_right = match self.count {
            Some(_) => self.has_right_count() && self.has_label(),
            None => self.last_grid().len() == self.lines.len(),
        };
        if rest_is_right && self.place().is_some() {
            let actual = Shown::drawing(self.last_grid(), self.solid);
            return Comparison::new(t!("compared-grid"), Shown::drawing(&self.rows, self.solid), actual);
        }
        Comparison::new(t!("compared-printed"), Shown::text(self.expected), Shown::text(self.printed))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn grid(printed: &str, counts_cells: bool) -> Grid<'_> {
        Grid::parse("...\n###\n.#.\nTotal : 4\n", ".#", counts_cells, printed).unwrap()
    }

    #[test]
    fn the_last_grid_is_found_among_headings_and_rules() {
        let grid = grid("######\n.#.\n.#.\n.#.\nAprès :\n... \n\n###\n.#.\n########\nTOTAL:4\nFin\n", true);
        assert_eq!((grid.verdict(), grid.label_respelled()), (Verdict::Right, Some("Total : ")));
    }

    #[test]
    fn a_right_grid_followed_by_a_wrong_one_fails() {
        assert!(!grid("...\n###\n.#.\n...\n...\n...\n", true).has_cells());
    }

    #[test]
    fn a_count_of_cells_may_fit_the_printed_grid_and_no_other_count_may() {
        assert!(grid("#..\n...\n...\nTotal : 1\n", true).has_right_count());
        assert!(!grid("#..\n...\n...\nTotal : 2\n", true).has_right_count());
        assert!(!grid("#..\n...\n...\nTotal : 1\n", false).has_right_count());
    }

    #[test]
    fn the_label_must_come_under_the_grid() {
        assert!(!grid("Total : 4\n...\n###\n.#.\n", true).has_label());
    }

    #[test]
    fn shape_symbols_and_separators_are_judged_apart() {
        for (printed, wanted) in [
            ("0 0 0\n1 1 1\n0 1 0\n", [true, false, false]),
            (". . .\n# # #\n. # .\n", [true, true, false]),
            ("...###.#.\n", [false, true, true]),
            ("###\n...\n#.#\n", [true, false, true]),
        ] {
            let grid = grid(printed, true);
            assert_eq!([grid.has_shape(), grid.has_symbols(), grid.has_no_separators()], wanted, "{printed}");
        }
    }
}
