//! A window as a reader sees it: its inputs in order, their captions, its results and its buttons.

use serde::{Deserialize, Serialize};

use super::widget::{Kind, Widget};
use crate::text::folded;

/// How alike a misspelt caption must stay to the teacher's, from 0 to 1: "Verifer" is "Vérifier".
const MIN_LIKENESS: f64 = 0.7;
/// A caption stands no further above its input than this, in pixels.
const MAX_GAP_ABOVE: i32 = 60;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Form {
    pub widgets: Vec<Widget>,
}

/// What takes one line of a scenario: a widget, or a group of radio buttons.
#[derive(Clone, Debug, PartialEq)]
pub struct Input {
    pub kind: Kind,
    pub widgets: Vec<usize>,
}

impl Form {
    /// The widgets that pass `test`, from top to bottom and then from left to right.
    pub fn in_order(&self, test: impl Fn(&Widget) -> bool) -> Vec<usize> {
        let mut left: Vec<_> = (0..self.widgets.len()).filter(|at| test(&self.widgets[*at])).collect();
        left.sort_by_key(|at| self.widgets[*at].place[1]);
        let mut ordered = Vec::new();
        while let Some(&first) = left.first() {
            let is_beside = |at: &mut usize| *at == first || share_a_row(&self.widgets[first], &self.widgets[*at]);
            let mut row: Vec<_> = left.extract_if(.., is_beside).collect();
            row.sort_by_key(|at| self.widgets[*at].place[0]);
            ordered.extend(row);
        }
        ordered
    }

    pub fn of_kind(&self, kind: Kind) -> Vec<usize> {
        self.in_order(|widget| widget.kind == kind)
    }

    pub fn inputs(&self) -> Vec<Input> {
        self.inputs_among(is_input)
    }

    pub(super) fn inputs_among(&self, test: impl Fn(&Widget) -> bool) -> Vec<Input> {
        let mut inputs: Vec<Input> = Vec::new();
        for at in self.in_order(test) {
            let Widget { kind, group, .. } = self.widgets[at];
            let is_its_group = |it: &&mut Input| it.kind == Kind::Radio && self.widgets[it.widgets[0]].group == group;
            match inputs.iter_mut().find(is_its_group).filter(|_| kind == Kind::Radio) {
                Some(input) => input.widgets.push(at),
                None => inputs.push(Input { kind, widgets: vec![at] }),
            }
        }
        inputs
    }

    /// The labels and fields where the program writes.
    pub fn results(&self) -> Vec<usize> {
        self.in_order(|it| matches!(it.kind, Kind::Label | Kind::Field) && it.is_written && !is_input(it))
    }

    /// The labels and titles that only inform.
    pub fn captions(&self) -> Vec<usize> {
        self.in_order(is_caption)
    }

    /// What can be chosen in an input. Nothing for a field.
    pub fn options(&self, input: &Input) -> Vec<String> {
        match input.kind {
            Kind::Radio => input.widgets.iter().map(|at| self.widgets[*at].text.clone()).collect(),
            Kind::Check => vec!["x".into(), "-".into()],
            _ => self.widgets[input.widgets[0]].options.clone(),
        }
    }

    /// The caption to the left of a widget, or else the one just above it.
    pub fn caption_of(&self, at: usize) -> Option<&str> {
        let widget = &self.widgets[at];
        if matches!(widget.kind, Kind::Check | Kind::Button) {
            return Some(&widget.text);
        }
        let [left, top, width, _] = widget.place;
        let captions = self.widgets.iter().filter(|it| is_caption(it));
        let beside = captions.clone().filter(|it| it.place[0] < left && share_a_row(it, widget));
        let is_above =
            |it: &&Widget| (1..=MAX_GAP_ABOVE).contains(&(top - it.place[1])) && (it.place[0] - left).abs() < width / 2;
        let found =
            beside.max_by_key(|it| it.place[0]).or_else(|| captions.filter(is_above).max_by_key(|it| it.place[1]));
        found.map(|it| it.text.trim())
    }

    /// An input and what it holds, for a sheet: `N = "12"`.
    pub fn entry(&self, rank: usize, text: &str) -> String {
        let caption = self.inputs().get(rank).and_then(|input| self.caption_of(input.widgets[0]));
        let separator = if caption.is_some_and(|it| !it.ends_with([':', '='])) { " =" } else { "" };
        format!("{}{separator} \"{text}\"", caption.unwrap_or_default()).trim_start().to_owned()
    }

    /// The button with this caption, or the only one.
    pub fn button(&self, caption: Option<&str>) -> Option<usize> {
        let buttons = self.of_kind(Kind::Button);
        match caption {
            Some(caption) => {
                buttons.into_iter().find(|at| folded_or_signs(&self.widgets[*at].text) == folded_or_signs(caption))
            }
            None => (buttons.len() == 1).then(|| buttons[0]),
        }
    }
}

/// A field that the program writes to and never reads shows a result, even if it was not made read-only.
fn is_input(widget: &Widget) -> bool {
    match widget.kind {
        Kind::Field => widget.is_editable && (widget.is_read || !widget.is_written),
        Kind::Combo | Kind::Radio | Kind::Check => true,
        Kind::List => widget.is_read,
        Kind::Label | Kind::Button | Kind::Table | Kind::Frame => false,
    }
}

fn is_caption(widget: &Widget) -> bool {
    matches!(widget.kind, Kind::Label | Kind::Frame) && !widget.is_written && !folded(&widget.text).is_empty()
}

/// Widgets that are placed by hand are never quite level.
fn share_a_row(a: &Widget, b: &Widget) -> bool {
    let ([_, top_a, _, height_a], [_, top_b, _, height_b]) = (a.place, b.place);
    let overlap = (top_a + height_a).min(top_b + height_b) - top_a.max(top_b);
    overlap * 2 > height_a.min(height_b)
}

/// The buttons of a calculator have nothing but a sign.
fn folded_or_signs(text: &str) -> String {
    Some(folded(text)).filter(|letters| !letters.is_empty()).unwrap_or_else(|| text.trim().to_owned())
}

/// From 0 to 1. A caption that adds words to the wanted one, as "Donner N :" does to "N =", is near it.
pub fn likeness(wanted: &str, found: &str) -> f64 {
    let words = |text: &str| -> Vec<String> {
        text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(folded).collect()
    };
    let (asked, written) = (words(wanted), words(found));
    let has_them_all = !asked.is_empty() && asked.iter().all(|word| written.contains(word));
    let spelling = strsim::normalized_damerau_levenshtein(&folded_or_signs(wanted), &folded_or_signs(found));
    if has_them_all { spelling.max(MIN_LIKENESS) } else { spelling }
}

pub fn is_like(wanted: &str, found: &str) -> bool {
    likeness(wanted, found) >= MIN_LIKENESS
}

/// For each wanted caption, the position of a found one that is like it. The most alike are paired first.
pub fn pair_captions(wanted: &[&str], found: &[&str]) -> Vec<Option<usize>> {
    let mut pairs = Vec::new();
    for (w, caption) in wanted.iter().enumerate().filter(|(_, caption)| !caption.trim().is_empty()) {
        pairs.extend(found.iter().enumerate().map(|(f, other)| (likeness(caption, other), w, f)));
    }
    pairs.retain(|pair| pair.0 >= MIN_LIKENESS);
    pairs.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut paired = vec![None; wanted.len()];
    for (_, w, f) in pairs {
        if paired[w].is_none() && !paired.contains(&Some(f)) {
            paired[w] = Some(f);
        }
    }
    paired
}
