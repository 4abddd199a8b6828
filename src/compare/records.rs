//! The comparer of a pickle file. The order of a record's keys and their spelling are the pupil's own.

use super::shown::{Comparison, Shown};
use super::verdict::{Comparer, Form, Leniency, Verdict};
use crate::file_content::FileContent;
use crate::text::{folded, t};
use crate::value::Value;

/// A key shorter than this is no abbreviation of another: `m` could be `modele` or `montant`.
const SHORTEST_ABBREVIATION: usize = 3;
const OTHER_FORM: Verdict = Verdict::OtherForm(Form::Record);

pub struct RecordsComparer<'a> {
    pub name: &'a str,
    pub expected: &'a [Value],
    /// `None` if the file was not written.
    pub actual: Option<&'a FileContent>,
    pub leniency: Leniency,
}

/// For each wanted key, the found one that is the same but for case and accents, or else the only one that
/// abbreviates it or is abbreviated by it.
pub fn pair_names(wanted: &[String], found: &[String]) -> Vec<Option<usize>> {
    let tests: [fn(&str, &str) -> bool; 3] = [|a, b| a == b, |a, b| folded(a) == folded(b), abbreviates];
    let mut pairs = vec![None; wanted.len()];
    for test in tests {
        for at in 0..wanted.len() {
            let fitting: Vec<_> =
                (0..found.len()).filter(|it| !pairs.contains(&Some(*it)) && test(&wanted[at], &found[*it])).collect();
            let rivals = |it: usize| {
                (0..wanted.len()).filter(|at| pairs[*at].is_none() && test(&wanted[*at], &found[it])).count()
            };
            if let ([only], None) = (&fitting[..], pairs[at])
                && rivals(*only) == 1
            {
                pairs[at] = Some(*only);
            }
        }
    }
    pairs
}

fn abbreviates(a: &str, b: &str) -> bool {
    let (a, b) = (folded(a), folded(b));
    a.len().min(b.len()) >= SHORTEST_ABBREVIATION && (a.starts_with(&b) || b.starts_with(&a))
}

/// A record's fields. Those of a list or a tuple have no name.
fn fields(record: &Value) -> Option<(Vec<String>, Vec<&Value>)> {
    Some(match record {
        Value::Dict(pairs) => pairs.iter().map(|(key, value)| (key.typed(), value)).unzip(),
        Value::Object(_, fields) => fields.iter().map(|(name, value)| (name.clone(), value)).unzip(),
        _ => record.items()?.iter().map(|value| (String::new(), value)).unzip(),
    })
}

/// For each field of `expected`, its place in `actual`: by name, then by value, then in order.
fn pair_fields(expected: &Value, actual: &Value, leniency: &Leniency) -> Vec<Option<usize>> {
    let ((names, wanted), (own, found)) = (fields(expected).unwrap_or_default(), fields(actual).unwrap_or_default());
    let mut pairs = pair_names(&names, &own);
    let tests: [fn(Verdict) -> bool; 3] = [|it| it == Verdict::Right, |it| it.passes(), |_| true];
    for test in tests {
        for at in 0..pairs.len() {
            let fits = |it: usize| test(field(wanted[at], found[it], leniency));
            let free = (0..found.len()).find(|it| !pairs.contains(&Some(*it)) && fits(*it));
            pairs[at] = pairs[at].or(free);
        }
    }
    pairs
}

/// Each key of `expected`, with the one under which `actual` has the same value.
pub fn own_keys(expected: &Value, actual: &Value) -> Vec<(String, String)> {
    let (Value::Dict(wanted), Value::Dict(found)) = (expected, actual) else { return Vec::new() };
    let leniency = Leniency { tolerance: 1e-6, ..Leniency::default() };
    let pairs =
        wanted.iter().zip(pair_fields(expected, actual, &leniency)).filter_map(|(it, at)| Some((it, &found[at?])));
    pairs.filter(|(a, b)| field(&a.1, &b.1, &leniency).passes()).map(|(a, b)| (a.0.typed(), b.0.typed())).collect()
}

/// A number may be kept as the text that was typed, or the reverse.
fn field(expected: &Value, actual: &Value, leniency: &Leniency) -> Verdict {
    let is_number = |wanted: &Value, found: f64| match wanted {
        Value::Float(wanted) => leniency.accepts(*wanted, found),
        _ => wanted.accepts(&Value::Float(found), 0.0),
    };
    let is_retyped = match (expected, actual) {
        (Value::Int(_) | Value::Float(_), Value::Str(text)) => text.parse().is_ok_and(|it| is_number(expected, it)),
        (Value::Str(text), Value::Int(_)) => *text == actual.typed(),
        _ => false,
    };
    match expected {
        _ if is_retyped => OTHER_FORM,
        Value::Float(_) => Verdict::of(actual.number().is_some_and(|it| is_number(expected, it))),
        _ => Verdict::of(expected.accepts(actual, leniency.tolerance)),
    }
}

impl RecordsComparer<'_> {
    fn record(&self, expected: &Value, actual: &Value) -> Verdict {
        let is_record = |it: &Value| matches!(it, Value::Dict(_) | Value::Object(..));
        let Some(((_, wanted), (_, found))) = fields(expected).zip(fields(actual)).filter(|_| is_record(expected))
        else {
            return field(expected, actual, &self.leniency);
        };
        let pairs = pair_fields(expected, actual, &self.leniency);
        let paired: Vec<_> = pairs.into_iter().flatten().map(|at| found[at]).collect();
        let verdict = Verdict::in_order(&wanted, &paired, |a, b| field(a, b, &self.leniency));
        match wanted.len() == found.len() {
            true if is_record(actual) => verdict,
            true => verdict.max(OTHER_FORM),
            false => Verdict::Wrong,
        }
    }

    fn all(&self, actual: &[Value]) -> Verdict {
        match self.leniency.any_order {
            true => Verdict::in_any_order(self.expected, actual, |a, b| self.record(a, b)),
            false => Verdict::in_order(self.expected, actual, |a, b| self.record(a, b)),
        }
    }

    /// With its keys in the order of the expected record's, and whether each holds the right value.
    fn aligned(&self, expected: &Value, actual: &Value) -> (Value, Vec<bool>) {
        let (Value::Dict(wanted), Value::Dict(found)) = (expected, actual) else {
            return (actual.clone(), vec![self.record(expected, actual).passes()]);
        };
        let pairs = pair_fields(expected, actual, &self.leniency);
        let paired = wanted.iter().zip(&pairs).filter_map(|(it, at)| Some((&it.1, &found[(*at)?])));
        let paired = paired.map(|(wanted, found)| (found.clone(), field(wanted, &found.1, &self.leniency).passes()));
        let spare = (0..found.len()).filter(|at| !pairs.contains(&Some(*at))).map(|at| (found[at].clone(), false));
        let (fields, are_right) = paired.chain(spare).unzip();
        (Value::Dict(fields), are_right)
    }

    fn shown_beside_expected(&self, actual: &[Value]) -> Shown {
        let mut rows: Vec<_> = self.expected.iter().zip(actual).map(|(a, b)| self.aligned(a, b)).collect();
        rows.extend(actual.iter().skip(rows.len()).map(|record| (record.clone(), Vec::new())));
        let mut shown = Shown::records(&Vec::from_iter(rows.iter().map(|(record, _)| record.clone())));
        let heading = usize::from(matches!(actual.first(), Some(Value::Dict(_))));
        for (r, (cells, (_, are_right))) in shown.cells.iter().skip(heading).zip(&rows).enumerate() {
            let wrong = (0..cells.len()).filter(|c| !are_right.get(*c).or(are_right.last()).is_some_and(|it| *it));
            shown.marked.extend(wrong.map(|c| (r + heading, c)));
        }
        shown
    }
}

impl Comparer for RecordsComparer<'_> {
    fn verdict(&self) -> Verdict {
        let Some(actual) = self.actual.and_then(FileContent::records) else { return Verdict::Wrong };
        match (self.all(actual), actual) {
            // The whole list was dumped at once.
            (Verdict::Wrong, [all]) => all.items().map_or(Verdict::Wrong, |items| self.all(items).max(OTHER_FORM)),
            (verdict, _) => verdict,
        }
    }

    fn show(&self) -> Comparison {
        let actual = match self.actual {
            Some(FileContent::Records { records }) if !self.expected.is_empty() => self.shown_beside_expected(records),
            other => other.map(|content| Shown::text(&content.written())).unwrap_or_default(),
        };
        Comparison { what: t!("compared-file", name = self.name), expected: Shown::records(self.expected), actual }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::exam::{Declaration, Kind};

    const EXPECTED: &str = "[{ code = 'A1', duree = 3, montant = 12.5 }, { code = 'B2', duree = 1, montant = 4.0 }]";

    fn with<T>(actual: &str, look: impl Fn(&RecordsComparer) -> T) -> T {
        let read = |text: &str| Declaration::of_kind(Kind::Any).read(&text.parse().unwrap()).unwrap().elements();
        let (expected, actual) = (read(EXPECTED), FileContent::Records { records: read(actual).into() });
        look(&RecordsComparer { name: "f", expected: &expected, actual: Some(&actual), leniency: Leniency::default() })
    }

    #[test]
    fn keys_are_free_and_values_are_not() {
        const SECOND: &str = "{ code = 'B2', duree = 1, montant = 4 }";
        for (first, wanted) in [
            ("{ Montant = 12.5, Code = 'A1', 'Durée' = 3 }", Verdict::Right),
            ("{ m = 12.5, heures = 3, id = 'A1' }", Verdict::Right),
            ("{ code = 'A1', duree = '3', montant = 12.5 }", OTHER_FORM),
            ("['A1', 3, 12.5]", OTHER_FORM),
            ("{ code = 'A1', Duree = 12.5, mont = 3 }", Verdict::Wrong),
            ("{ code = 'a1', duree = 3, montant = 12.5 }", Verdict::Wrong),
            ("{ code = 'A1', duree = 3 }", Verdict::Wrong),
            ("{ code = 'A1', duree = 3, montant = 12.5, tarif = 0 }", Verdict::Wrong),
            ("'A1 3 12.5'", Verdict::Wrong),
        ] {
            assert_eq!(with(&format!("[{first}, {SECOND}]"), |it| it.verdict()), wanted, "{first}");
        }
        assert_eq!(with(&format!("[{SECOND}]"), |it| it.verdict()), Verdict::Wrong);
        assert_eq!(with(&format!("[{EXPECTED}]"), |it| it.verdict()), OTHER_FORM);
    }

    #[test]
    fn the_table_has_the_pupil_s_keys_in_the_expected_order() {
        let shown = with("[{ Mont = 9, Code = 'A1', h = 3 }]", |it| it.show()).actual;
        assert_eq!(shown.cells, [["Code", "h", "Mont"], ["A1", "3", "9"]]);
        assert_eq!(shown.marked, [(1, 2)]);
    }
}
