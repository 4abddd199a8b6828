//! What a click left in one program's window, in the terms of the reference's.

use std::collections::BTreeMap;

use crate::exam::window::{Kind, Wiring, pair_captions};
use crate::runner::protocol::Ending;
use crate::runner::window::Report;

pub type Rows = Vec<Vec<String>>;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Seen {
    /// From top to bottom, then the message boxes.
    pub said: Vec<Said>,
    /// The labels that never change. One of them may hold the wording that goes with a bare value.
    pub captions: Vec<String>,
    /// By rank, what each input holds.
    pub fields: Vec<Option<String>>,
    /// By position in the reference, the lists and tables that the window has, without their blank rows.
    pub sheets: BTreeMap<usize, Rows>,
    pub is_prevented: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Said {
    pub text: String,
    /// Whether the last click put it there.
    pub is_new: bool,
    pub in_box: bool,
}

impl Seen {
    /// All but the inputs, which differ from case to case whatever the handler does.
    pub fn results(&self) -> impl PartialEq + '_ {
        (&self.said, &self.sheets)
    }

    /// `None` if the run stopped before the window could be read.
    pub fn of(wiring: &Wiring, report: &Report<Ending>) -> Option<Self> {
        if report.after.len() != wiring.own.widgets.len() {
            return None;
        }
        let mut seen = Self { is_prevented: report.is_prevented, ..Self::default() };
        for at in wiring.texts() {
            let (widget, text) = (&wiring.own.widgets[at], report.after[at].text.trim().to_owned());
            let is_new = report.before.get(at).is_some_and(|before| before.text.trim() != text);
            if text.is_empty() {
                continue;
            }
            if is_new || text != widget.text.trim() {
                seen.said.push(Said { text, is_new, in_box: false });
            } else {
                seen.captions.push(text);
            }
        }
        seen.said.extend(report.boxes.iter().map(|text| Said { text: text.clone(), is_new: true, in_box: true }));
        seen.fields = (0..wiring.inputs.len()).map(|rank| wiring.value(rank, &report.after)).collect();
        for (&wanted, &own) in wiring.widgets.iter().filter(|(_, own)| wiring.own.widgets[**own].kind != Kind::Button) {
            let headings = [&wiring.reference.widgets[wanted], &wiring.own.widgets[own]].map(|it| &it.options[..]);
            let is_table = wiring.own.widgets[own].kind == Kind::Table;
            let rows = without_blank_rows(&report.after[own].rows);
            seen.sheets.insert(wanted, if is_table { in_columns(rows, headings) } else { rows });
        }
        Some(seen)
    }
}

/// Designer can give a table rows in advance.
pub fn without_blank_rows(rows: &Rows) -> Rows {
    rows.iter().filter(|row| row.iter().any(|cell| !cell.trim().is_empty())).cloned().collect()
}

/// With the columns in the reference's order, where the headings tell them apart.
fn in_columns(rows: Rows, headings: [&[String]; 2]) -> Rows {
    let [wanted, found] = headings.map(|it| it.iter().map(String::as_str).collect::<Vec<_>>());
    let order: Option<Vec<usize>> = pair_captions(&wanted, &found).into_iter().collect();
    match order.filter(|order| !order.is_empty() && order.len() == found.len()) {
        Some(order) if rows.iter().all(|row| row.len() == order.len()) => {
            rows.iter().map(|row| order.iter().map(|at| row[*at].clone()).collect()).collect()
        }
        _ => rows,
    }
}
