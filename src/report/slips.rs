//! Words a question's slips and its sum, for the terminal and the pages alike.

use serde::Serialize;

use crate::compare::clipped;
use crate::marking::{Mark, QuestionMark, Slip, SlipKind};
use crate::text::{Text, t};

#[derive(Serialize)]
pub struct Mending {
    pub slips: Vec<WordedSlip>,
    /// How the question's points follow from its slips.
    pub sum: Text,
}

#[derive(Serialize)]
pub struct WordedSlip {
    pub sentence: Text,
    /// The pupil's lines, and what they become unless this is a self-test.
    pub before: Vec<String>,
    pub after: Vec<String>,
    pub is_fixed: bool,
}

/// `None` for a question that mending did not touch.
pub fn mending(mark: &Mark, question: &QuestionMark) -> Option<Mending> {
    let mended = question.mended.as_ref()?;
    let slips: Vec<_> = mark.slips.iter().filter(|it| it.question == question.id).map(|it| worded(mark, it)).collect();
    let (points, cost, count) = (mended.points, mended.cost, slips.len());
    let sum = match mended.credit.quarters() {
        0 => t!("slips-no-gain", points = question.computed()),
        _ if slips.is_empty() => t!("slips-elsewhere", points = points),
        _ => t!("slips-sum", points = points, cost = cost, count = count),
    };
    Some(Mending { slips, sum })
}

fn worded(mark: &Mark, slip: &Slip) -> WordedSlip {
    let kind = match slip.kind {
        SlipKind::Pen => t!("slip-pen", line = slip.line),
        SlipKind::Logic => t!("slip-logic", line = slip.line),
    };
    let Some(fix) = &slip.fix else {
        let line = mark.program_of(&slip.question).1.lines().nth(slip.line.saturating_sub(1)).map(clipped);
        return WordedSlip { sentence: kind, before: Vec::from_iter(line), after: Vec::new(), is_fixed: false };
    };
    let what = t!(&format!("slip-{}", <&str>::from(fix.genre)));
    let sentence = t!("in-question", question = kind, what = what);
    WordedSlip { sentence, before: fix.before.clone(), after: fix.after.clone(), is_fixed: true }
}
