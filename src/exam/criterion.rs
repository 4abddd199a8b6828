//! A criterion: some points, the cases that earn them, a view of their results, and gates.

use serde::Deserialize;

use super::{Points, schema};
use crate::text::{Result, Text, t};
use crate::toml_file::{Place, TomlFile};

/// The part of a result, or of the program's text, that a criterion looks at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum View {
    File,
    Header,
    Allowed,
    /// Holds the points of a manual question. No exam can name it.
    #[serde(skip)]
    Manual,
    Result,
    Control,
    Order,
    Grid,
    Count,
    Label,
    Shape,
    Symbols,
    Separators,
    // Of a window as it opens.
    Widgets,
    Captions,
    Loads,
    Shows,
    Connects,
    Runs,
    // Of a window after a click.
    Messages,
    Fields,
    Tables,
    Lists,
    Files,
}

impl View {
    pub fn needs_cases(self) -> bool {
        !matches!(self, Self::File | Self::Header | Self::Allowed | Self::Manual)
    }

    pub fn is_about_opening(self) -> bool {
        matches!(self, Self::Widgets | Self::Captions | Self::Loads | Self::Shows | Self::Connects | Self::Runs)
    }

    pub fn is_part_of_a_click(self) -> bool {
        matches!(self, Self::Messages | Self::Fields | Self::Tables | Self::Lists | Self::Files)
    }

    pub fn is_about_input(self) -> bool {
        matches!(self, Self::Control | Self::Order)
    }
}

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
            cases: if view.is_about_opening() { vec!["ordinary".into()] } else { schema::plain(&written.cases) },
            gates: schema::plain(&written.gates),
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
}

pub(super) fn default_title(view: View, id: &str) -> Text {
    match view {
        View::File => t!("criterion-file"),
        View::Header => t!("criterion-header"),
        View::Allowed => t!("criterion-allowed"),
        View::Manual => t!("question-manual"),
        View::Control => t!("criterion-control"),
        _ if view.is_about_opening() || view.is_part_of_a_click() => t!(&format!("criterion-{}", <&str>::from(view))),
        _ => Text::same(id),
    }
}
