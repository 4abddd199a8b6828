//! Mistakes in controlled inputs.

use super::finding::Finding;
use crate::exam::View;
use crate::marking::control::{Control, control};
use crate::marking::judge::Judgement;
use crate::marking::reading::Reading;
use crate::marking::trial::{Trial, smallest};
use crate::text::Result;

type Controls<'r, 'a> = [(&'r Trial<'a>, Control)];

pub fn mistakes<'a>(reading: Reading, judgement: &Judgement<'a>) -> Result<Vec<Finding<'a>>> {
    let judged: Vec<_> = judgement.scored().map(|(it, _)| it).filter(|it| it.view == View::Control).collect();
    let mut controls = Vec::new();
    for trial in judgement.round.trials.iter().filter(|trial| judged.iter().any(|it| trial.case.is_any(&it.cases))) {
        controls.push((trial, control(reading, trial)?));
    }
    let Some(first) = judgement.round.trials.first().filter(|_| !controls.is_empty()) else { return Ok(Vec::new()) };
    let refuses_everything = first.case.bounds.is_empty() && control(reading, first)? == Control::Refused;

    let mut found = Vec::new();
    for input in judgement.question.reads.iter().flatten() {
        let too_strict = refused_bound(&controls, input).filter(|_| !refuses_everything).map(|it| ("wrong-bounds", it));
        found.extend(too_lax(&controls, input).into_iter().chain(too_strict).map(|(id, trial)| (id, input, trial)));
    }
    let inputs_with = |mistake: &str| {
        let mut names: Vec<_> =
            found.iter().filter(|(id, ..)| *id == mistake).map(|(_, name, _)| name.as_str()).collect();
        names.dedup();
        names.join(", ")
    };
    Ok(found.iter().map(|(id, _, trial)| Finding::common(id, &inputs_with(id), Some(trial))).collect())
}

/// What the program does with bad values for `input`: one, then several in a row.
fn too_lax<'r, 'a>(controls: &Controls<'r, 'a>, input: &str) -> Option<(&'static str, &'r Trial<'a>)> {
    let with = |several: bool, result: Control| {
        let is_about = |trial: &Trial| match &trial.case.refused[..] {
            [only] => only.input == input && !only.typed.is_empty() && (only.typed.len() > 1) == several,
            _ => false,
        };
        smallest(
            controls.iter().filter(|(trial, control)| is_about(trial) && *control == result).map(|(trial, _)| *trial),
        )
    };
    match (with(false, Control::Accepted), with(false, Control::Holds)) {
        (None, None) => Some(("stops-on-bad-input", with(false, Control::Stopped)?)),
        (Some(trial), None) => with(false, Control::Broke).is_none().then_some(("no-input-control", trial)),
        (Some(trial), Some(_)) => Some(("wrong-bounds", trial)),
        (None, Some(_)) => Some(("asks-again-once", with(true, Control::Accepted)?)),
    }
}

/// A valid value for `input`, at one of its bounds, that the program refuses.
fn refused_bound<'r, 'a>(controls: &Controls<'r, 'a>, input: &str) -> Option<&'r Trial<'a>> {
    let refused = controls.iter().filter(|(_, control)| *control == Control::Refused).map(|(trial, _)| *trial);
    smallest(refused.filter(|trial| trial.case.refused.is_empty() && trial.case.bounds == [input]))
}
