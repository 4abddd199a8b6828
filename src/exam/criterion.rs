//! A criterion: some points, the cases that earn them, a view of their results, and gates.

use super::names::plain;
use super::{Points, View, schema};
use crate::text::{Result, Text, t};
use crate::toml_file::{Place, TomlFile};

#[derive(Clone)]
pub struct Criterion {
    pub id: String,
    pub title: Text,
    /// With none, it is advice.
    pub points: Points,
    pub view: View,
    /// Names or tags of cases.
    pub cases: Vec<String>,
    /// Criteria, names or tags, of each of which one case must pass.
    pub gates: Vec<String>,
    /// Whether it pays for a failing case that costs nothing elsewhere in the question.
    pub backstop: bool,
    /// Whether its points follow the share of its cases that pass, instead of being earned whole.
    pub shares: bool,
    pub place: Place,
}

impl Criterion {
    pub(super) fn read(file: &TomlFile, written: &schema::Criterion) -> Result<Self> {
        let id = written.id.get_ref().clone();
        let view = written.view.unwrap_or(View::Result);
        if view.needs_cases() && !view.is_about_opening() && written.cases.is_empty() {
            return Err(file.error(written.id.span(), t!("exam-no-cases", id = id)));
        }
        Ok(Self {
            title: written.title.as_ref().map_or_else(|| default_title(view, &id), |title| title.0.clone()),
            points: schema::points(file, &written.points)?,
            view,
            cases: if view.is_about_opening() { vec!["ordinary".into()] } else { plain(&written.cases) },
            gates: plain(&written.gates),
            backstop: written.backstop,
            shares: written.shares,
            place: file.place(written.id.span()),
            id,
        })
    }

    /// Shares `points` among what a question without criteria can be judged on.
    pub(super) fn defaults(points: Points, header: bool, control: bool, boundary: bool, place: &Place) -> Vec<Self> {
        let total = points.quarters();
        let header = if header { (total / 8).clamp(1, 2).min(total.saturating_sub(1)) } else { 0 };
        let control = if control { (total - header) / 2 } else { 0 };
        let results: &[&str] = if boundary { &["ordinary", "boundary"] } else { &["ordinary"] };
        let shares = [
            ("header", header, View::Header, &[][..], t!("criterion-header")),
            ("result", total - header - control, View::Result, results, t!("criterion-result")),
            ("control", control, View::Control, &["refused"], t!("criterion-control")),
        ];
        let criterion = |(id, quarters, view, cases, title): (&str, u32, View, &[&str], Text)| Self {
            id: id.into(),
            title,
            points: Points::from_quarters(quarters),
            view,
            cases: cases.iter().map(|tag| (*tag).into()).collect(),
            gates: Vec::new(),
            backstop: false,
            shares: view.needs_cases(),
            place: place.clone(),
        };
        shares.into_iter().filter(|share| share.1 > 0).map(criterion).collect()
    }

    /// Adds a criterion on the calls asked for. It takes a quarter of the points of the largest.
    pub(super) fn add_calls(criteria: &mut Vec<Self>) {
        let Some(largest) = criteria.iter_mut().max_by_key(|criterion| criterion.points) else { return };
        let quarters = largest.points.quarters();
        let taken = quarters.div_ceil(4).min(quarters.saturating_sub(1));
        largest.points = Points::from_quarters(quarters - taken);
        let (id, view, points) = ("calls".to_owned(), View::Calls, Points::from_quarters(taken));
        let title = default_title(view, &id);
        let calls = Self { id, title, view, points, cases: Vec::new(), shares: false, ..largest.clone() };
        criteria.push(calls);
    }
}

pub(super) fn default_title(view: View, id: &str) -> Text {
    match view {
        View::File => t!("criterion-file"),
        View::Header => t!("criterion-header"),
        View::Allowed => t!("criterion-allowed"),
        View::Calls => t!("criterion-calls"),
        View::Manual => t!("question-manual"),
        View::Control => t!("criterion-control"),
        _ if view.is_about_opening() || view.is_part_of_a_click() => t!(&format!("criterion-{}", <&str>::from(view))),
        _ => Text::same(id),
    }
}
