//! Finds the pupils in one sheet, among its titles, notes and totals.

use std::cmp::Reverse;
use std::collections::HashSet;

use unicode_normalization::UnicodeNormalization;

use super::headers::{Title, name_columns};
use crate::intake::person::Name;
use crate::intake::sheet::Rows;
use crate::text::{folded, printable};

const ROWS_ABOVE_HEADER: usize = 30;

/// What the column of ids holds.
#[derive(Clone, Copy, PartialEq)]
pub enum Numbering {
    Ids,
    /// 1, 2, 3… under a title such as `id`.
    CountedIds,
    /// 1, 2, 3… under `N°`, or under no title.
    Lines,
}

pub struct Entry {
    /// Empty when the list has none.
    pub id: String,
    pub key: String,
    pub numbering: Numbering,
    pub name: String,
    pub person: Name,
    pub sheet: usize,
}

fn tidy(cell: &str) -> String {
    let visible: String = cell.nfc().filter(|c| !matches!(c, '\u{200b}'..='\u{200f}' | '\u{feff}')).collect();
    let cell = visible.split_whitespace().collect::<Vec<_>>().join(" ");
    let cell = cell.strip_prefix("=\"").and_then(|it| it.strip_suffix('"')).unwrap_or(&cell);
    printable(cell.trim_start_matches('\'').trim_matches('"'))
}

/// An id as it was before a spreadsheet made a number of it: `104 233,00` is `104233`.
fn plain_id(cell: &str) -> String {
    let western = |c: char| match c {
        '٠'..='٩' => char::from_digit(c as u32 - '٠' as u32, 10).unwrap_or(c),
        _ => c,
    };
    let cell: String = cell.nfkc().map(western).collect();
    let number = cell.strip_prefix("Participant").unwrap_or(&cell).trim();
    let number = [".0", ",0", ".00", ",00"].iter().find_map(|zeros| number.strip_suffix(zeros)).unwrap_or(number);
    let is_number = number.starts_with(|c: char| c.is_ascii_digit())
        && number.chars().all(|c| c.is_ascii_digit() || " ,.'’".contains(c));
    if is_number { number.chars().filter(char::is_ascii_digit).collect() } else { cell }
}

/// An id without its case, its punctuation or its leading zeros.
pub fn key(id: &str) -> String {
    let key = folded(&plain_id(id));
    Some(key.trim_start_matches('0')).filter(|it| !it.is_empty()).unwrap_or(&key).to_owned()
}

struct Table<'a> {
    titles: Vec<Title>,
    body: Vec<&'a Vec<String>>,
    /// The keys of the hand-ins, which show the column of ids.
    known: &'a HashSet<String>,
}

pub fn entries(rows: &Rows, sheet: usize, known: &HashSet<String>) -> Vec<Entry> {
    let rows: Rows = rows.iter().map(|row| row.iter().map(|cell| tidy(cell)).collect()).collect();
    let table = Table::of(&rows, known);
    let names = table.name_columns();
    let id_column = table.id_column(&names);
    let numbering = id_column.map_or(Numbering::Ids, |column| table.numbering(column));

    let mut seen = HashSet::new();
    let mut entries = Vec::new();
    for row in &table.body {
        let parts = names.iter().filter_map(|at| row.get(*at)).filter(|part| !part.is_empty());
        let name = parts.map(String::as_str).collect::<Vec<_>>().join(" ");
        let id = id_column.and_then(|at| row.get(at)).map(|cell| plain_id(cell)).unwrap_or_default();
        let is_blank = !id.contains(char::is_alphanumeric) && !name.contains(char::is_alphanumeric);
        let is_note = !names.is_empty() && name.is_empty() && (id.contains(' ') || numbering == Numbering::Lines);
        // Without an id, the same name twice is two pupils.
        let is_repeated = !id.is_empty() && !seen.insert((id.clone(), name.clone()));
        if !is_blank && !is_note && !is_repeated {
            entries.push(Entry { key: key(&id), id, numbering, person: Name::of(&name), name, sheet });
        }
    }
    entries
}

fn labels(row: &[String]) -> usize {
    let titles = row.iter().filter(|cell| !cell.contains(|c: char| c.is_ascii_digit())).map(|cell| Title::of(cell));
    titles.filter(|title| title.id_rank().is_some() || title.is_name()).count()
}

fn is_footer(row: &[String]) -> bool {
    row.iter().find(|cell| !cell.is_empty()).is_none_or(|first| first.starts_with('#') || Title::of(first).is_footer())
}

impl<'a> Table<'a> {
    fn of(rows: &'a Rows, known: &'a HashSet<String>) -> Self {
        let is_pupil_s = |row: &&Vec<String>| labels(row) < 2 && row.iter().any(|cell| known.contains(&key(cell)));
        let above = rows.iter().take(ROWS_ABOVE_HEADER).take_while(|row| !is_pupil_s(row));
        let rated = above.enumerate().map(|(at, row)| (labels(row), Reverse(at)));
        let header = rated.filter(|(labels, _)| *labels > 0).max().map(|(_, Reverse(at))| at);
        let (titles, body) = header.map_or((&[][..], &rows[..]), |at| (&rows[at][..], &rows[at + 1..]));
        Self {
            titles: titles.iter().map(|cell| Title::of(cell)).collect(),
            body: body.iter().filter(|row| row[..] != *titles && !is_footer(row)).collect(),
            known,
        }
    }

    fn width(&self) -> usize {
        self.body.iter().map(|row| row.len()).max().unwrap_or(0)
    }

    fn cells(&self, column: usize) -> impl Iterator<Item = &String> {
        self.body.iter().filter_map(move |row| row.get(column)).filter(|cell| !cell.is_empty())
    }

    fn name_columns(&self) -> Vec<usize> {
        if !self.titles.is_empty() {
            return name_columns(&self.titles);
        }
        // Without titles, a column that says the same on every line is the school's.
        let is_names = |column: &usize| {
            let different: HashSet<_> = self.cells(*column).collect();
            let is_constant = different.len() <= 1 && self.body.len() > 3;
            !different.is_empty()
                && !is_constant
                && different.iter().all(|cell| !cell.contains(|c: char| c.is_ascii_digit() || c == '@'))
        };
        (0..self.width()).filter(is_names).take(2).collect()
    }

    /// The column that matches the most hand-ins, where real ids go before numbers of lines.
    fn id_column(&self, names: &[usize]) -> Option<usize> {
        let rating = |column: usize| {
            let rank = self.titles.get(column).and_then(Title::id_rank);
            let keys: Vec<_> = self.cells(column).map(|cell| key(cell)).collect();
            let matches = keys.iter().filter(|key| self.known.contains(*key)).count();
            // Ages and marks can equal an id by chance, but they repeat.
            let is_varied = keys.iter().collect::<HashSet<_>>().len() * 10 >= keys.len() * 9;
            let are_ids = matches > 0 && self.numbering(column) == Numbering::Ids;
            (rank.is_some() || (matches > 0 && is_varied)).then_some((are_ids, matches, rank.map(Reverse), column))
        };
        (0..self.width()).filter(|column| !names.contains(column)).filter_map(rating).max().map(|(.., column)| column)
    }

    fn numbering(&self, column: usize) -> Numbering {
        let numbers: Vec<u32> = self.cells(column).filter_map(|cell| plain_id(cell).parse().ok()).collect();
        // A pupil who left makes a gap, and a second class starts again at 1.
        const MAX_GAP: u32 = 3;
        let mut sorted = numbers.clone();
        sorted.sort_unstable();
        let is_counted = sorted.first().is_some_and(|first| *first <= MAX_GAP)
            && sorted.windows(2).all(|pair| pair[1] - pair[0] <= MAX_GAP);
        match is_counted {
            false => Numbering::Ids,
            true if self.titles.get(column).is_none_or(|it| it.may_count_lines() || it.id_rank().is_none()) => {
                Numbering::Lines
            }
            true => Numbering::CountedIds,
        }
    }
}
