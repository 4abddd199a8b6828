//! The class list: it gives pupils their names, and shows who handed nothing in.

use std::path::Path;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::sheet;
use crate::review::HandInReason;
use crate::submission::Submission;
use crate::text::{Result, folded, printable, t};

const ID_HEADERS: [&str; 14] = [
    "id",
    "identifiant",
    "identifier",
    "matricule",
    "inscription",
    "numero",
    "number",
    "num",
    "no",
    "n",
    "code",
    "cin",
    "رقم",
    "المعرف",
];
const NAME_HEADERS: [&str; 14] = [
    "name",
    "nom",
    "prenom",
    "prenoms",
    "noms",
    "surname",
    "firstname",
    "lastname",
    "fullname",
    "eleve",
    "pupil",
    "student",
    "الاسم",
    "اللقب",
];
const FOOTERS: [&str; 6] = ["total", "totals", "sum", "moyenne", "effectif", "المجموع"];

#[derive(Clone, Serialize, Deserialize)]
pub struct Listed {
    pub id: String,
    pub name: Option<String>,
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

fn key(id: &str) -> String {
    let key = folded(&plain_id(id));
    Some(key.trim_start_matches('0')).filter(|it| !it.is_empty()).unwrap_or(&key).to_owned()
}

/// The words of a name, in any order.
fn name_key(name: &str) -> Vec<String> {
    let mut words: Vec<_> =
        name.split([' ', '-', '_', ',', '.']).map(folded).filter(|it| it.contains(char::is_alphabetic)).collect();
    words.sort();
    words
}

fn is_header(cell: &str, known: &[&str]) -> bool {
    cell.len() < 60
        && cell
            .split([' ', '_', '-', '\'', '’', '°', '.', '/'])
            .any(|word| known.iter().any(|it| folded(it) == folded(word)))
}

fn listed_in(rows: &sheet::Rows, keys: &[String]) -> Option<Vec<Listed>> {
    let rows: Vec<Vec<String>> = rows.iter().map(|row| row.iter().map(|cell| tidy(cell)).collect()).collect();
    let is_known = |cell: &String| !cell.is_empty() && keys.contains(&key(cell));
    let labels = |row: &Vec<String>| {
        row.iter()
            .filter(|it| {
                !it.contains(|c: char| c.is_ascii_digit())
                    && (is_header(it, &ID_HEADERS) || is_header(it, &NAME_HEADERS))
            })
            .count()
    };
    let above = rows.iter().take(30).take_while(|row| !row.iter().any(is_known));
    let header = above
        .enumerate()
        .map(|(at, row)| (labels(row), std::cmp::Reverse(at)))
        .max()
        .filter(|it| it.0 > 0)
        .map(|it| it.1.0);
    let (titles, body) = header.map_or((&[][..], &rows[..]), |at| (&rows[at][..], &rows[at + 1..]));
    let width = body.iter().map(Vec::len).max()?;
    let cells = |column: usize| body.iter().filter_map(move |row| row.get(column)).filter(|cell| !cell.is_empty());
    let id_rank =
        |column: usize| titles.get(column).and_then(|title| ID_HEADERS.iter().position(|it| is_header(title, &[it])));
    let is_name = |column: &usize| match titles.get(*column) {
        Some(title) => is_header(title, &NAME_HEADERS) && id_rank(*column).is_none(),
        None => {
            titles.is_empty() && cells(*column).all(|cell| !cell.contains(|c: char| c.is_ascii_digit() || c == '@'))
        }
    };
    let names: Vec<_> = (0..width).filter(is_name).take(2).collect();
    let rated = (0..width)
        .filter(|it| !names.contains(it))
        .map(|it| (cells(it).filter(|cell| is_known(cell)).count(), id_rank(it).map(std::cmp::Reverse), it));
    let id = rated.filter(|(matches, rank, _)| *matches > 0 || rank.is_some()).max().map(|it| it.2);

    let mut found: Vec<Listed> = Vec::new();
    for row in body.iter().filter(|row| row[..] != *titles) {
        let name = names
            .iter()
            .filter_map(|at| row.get(*at))
            .filter(|it| !it.is_empty())
            .cloned()
            .collect::<Vec<_>>()
            .join(" ");
        let own = id.and_then(|at| row.get(at)).map(|it| plain_id(it)).unwrap_or_default();
        let is_footer = row
            .iter()
            .find(|cell| !cell.is_empty())
            .is_none_or(|first| is_header(first, &FOOTERS) || first.starts_with('#'));
        let is_note = !names.is_empty() && name.is_empty() && own.contains(' ');
        let own = if own.is_empty() { name.clone() } else { own };
        if own.contains(char::is_alphanumeric)
            && !is_footer
            && !is_note
            && !found.iter().any(|it| it.id == own && it.name.as_deref().unwrap_or_default() == name)
        {
            found.push(Listed { id: own, name: Some(name).filter(|name| !name.is_empty()) });
        }
    }
    Some(found).filter(|found| !found.is_empty())
}

/// Names the submissions, flags those that are not on the list, and returns the absent.
pub fn apply(path: &Path, submissions: &mut [Submission]) -> Result<Vec<Listed>> {
    let own_keys = |it: &Submission| {
        [key(it.id.split(" (").next().unwrap_or_default()), key(it.id.split(['-', '_']).next().unwrap_or_default())]
    };
    let keys: Vec<_> = submissions.iter().flat_map(own_keys).collect();
    let place_in = |list: &[(String, Vec<String>)], submission: &Submission| {
        let [whole, rank] = own_keys(submission);
        let name = name_key(submission.name.as_ref().unwrap_or(&submission.id));
        let by_id = |wanted: &String| list.iter().position(|it| it.0 == *wanted);
        let mut namesakes = list.iter().enumerate().filter(|(_, it)| !name.is_empty() && it.1 == name).map(|it| it.0);
        by_id(&whole).or_else(|| namesakes.next().filter(|_| namesakes.next().is_none())).or_else(|| by_id(&rank))
    };
    let lists = sheet::read(path)?.into_iter().filter_map(|rows| listed_in(&rows, &keys)).map(|list| {
        let keyed: Vec<_> =
            list.iter().map(|it| (key(&it.id), name_key(it.name.as_deref().unwrap_or_default()))).collect();
        let places: Vec<_> = submissions.iter().map(|it| place_in(&keyed, it)).collect();
        (list, places)
    });
    let best = lists.rev().max_by_key(|(_, places)| places.iter().flatten().count());
    let (list, places) = best
        .filter(|(_, places)| places.iter().any(Option::is_some))
        .ok_or_else(|| t!("roster-no-match", path = path))?;
    if let Some(twice) = list.iter().enumerate().find(|(at, it)| list[..*at].iter().any(|earlier| earlier.id == it.id))
    {
        return Err(t!("roster-twice", path = path, id = twice.1.id));
    }
    for (submission, place) in submissions.iter_mut().zip(&places) {
        match place {
            Some(at) => submission.name = list[*at].name.clone().or(submission.name.take()),
            None => submission.review.push(HandInReason::NotListed),
        }
    }
    let mut absent: Vec<_> =
        list.into_iter().enumerate().filter(|(at, _)| !places.contains(&Some(*at))).map(|it| it.1).collect();
    absent.sort_by(|a, b| a.id.cmp(&b.id));
    Ok(absent)
}
