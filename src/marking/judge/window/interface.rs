//! Rules on the interface: each widget and each caption of the teacher's window earns its share.

use crate::exam::window::{Form, Input, Kind, Wiring, is_like, pair_captions};
use crate::exam::{Criterion, Points, View};
use crate::marking::conventions::Window;
use crate::marking::judge::ruling::Ruling;
use crate::runner::window::Source;
use crate::text::{Text, t};

/// One thing that the window must have, and what to say if it has not.
type Check = Result<(), Text>;

pub fn rule<'a>(window: &Window, criterion: &Criterion) -> Ruling<'a> {
    if window.start.source == Source::Improvised {
        return Ruling { reason: Some(t!("interface-no-file")), ..Ruling::default() };
    }
    let checks = if criterion.view == View::Widgets { widgets(&window.wiring) } else { captions(&window.wiring) };
    let faults: Vec<_> = checks.iter().filter_map(|check| check.clone().err()).collect();
    if faults.is_empty() {
        return Ruling { earned: true, ..Ruling::default() };
    }
    let quarters = criterion.points.quarters() as usize * (checks.len() - faults.len()) / checks.len();
    Ruling {
        partial: Points::from_quarters(quarters as u32),
        reason: Some(Text::join(&faults, " ")),
        ..Ruling::default()
    }
}

fn is_there(form: &Form, at: usize, is_found: bool) -> Check {
    let kind: &str = form.widgets[at].kind.into();
    match form.caption_of(at) {
        _ if is_found => Ok(()),
        Some(caption) => Err(t!("interface-lacks-captioned", kind = kind, caption = caption)),
        None => Err(t!("interface-lacks", kind = kind)),
    }
}

fn widgets(wiring: &Wiring) -> Vec<Check> {
    let reference = &wiring.reference;
    let inputs = wiring.inputs.iter().map(|(wanted, own)| is_there(reference, wanted.widgets[0], own.is_some()));
    let others = [Kind::Button, Kind::List, Kind::Table].into_iter().flat_map(|kind| reference.of_kind(kind));
    let mut checks: Vec<_> =
        inputs.chain(others.map(|at| is_there(reference, at, wiring.widgets.contains_key(&at)))).collect();
    let room = room_for_results(wiring);
    checks.extend(
        (0..reference.results().len()).map(|nth| if nth < room { Ok(()) } else { Err(t!("interface-lacks-result")) }),
    );
    checks
}

/// A result can go to a field that is no input, and to a label that is written to, is empty, or is one more than the
/// captions need. Designer calls a new one "TextLabel".
fn room_for_results(wiring: &Wiring) -> usize {
    let texts = wiring.texts();
    let is_free = |at: &&usize| {
        let widget = &wiring.own.widgets[**at];
        widget.kind == Kind::Field || widget.is_written || widget.text.trim().is_empty() || widget.text == "TextLabel"
    };
    let free = texts.iter().filter(is_free).count();
    free + (texts.len() - free).saturating_sub(wiring.reference.captions().len())
}

fn texts<'f>(form: &'f Form, widgets: &[usize]) -> Vec<&'f str> {
    widgets.iter().map(|at| form.widgets[*at].text.trim()).collect()
}

fn captions(wiring: &Wiring) -> Vec<Check> {
    let Wiring { reference, own, .. } = wiring;
    let wanted = texts(reference, &reference.captions());
    let found = texts(own, &own.in_order(|it| matches!(it.kind, Kind::Label | Kind::Frame)));
    let paired = wanted.iter().zip(pair_captions(&wanted, &found));
    let mut checks: Vec<Check> =
        paired.map(|(caption, at)| at.map(drop).ok_or_else(|| t!("interface-lacks-text", caption = caption))).collect();
    for (wanted, found) in &wiring.inputs {
        checks.extend(found.as_ref().and_then(|found| options(wiring, wanted, found)));
    }
    for (wanted, found) in &wiring.widgets {
        let (wanted, found) = (&reference.widgets[*wanted], &own.widgets[*found]);
        checks.extend(match wanted.kind {
            Kind::Button => Some(caption(&wanted.text, &found.text)),
            Kind::Table => all_of(&wanted.options, &found.options, "interface-lacks-columns"),
            _ => None,
        });
    }
    // Where nothing was found to bear a caption, none is right.
    if wiring.own.widgets.is_empty() && checks.is_empty() {
        checks.push(Err(t!("interface-empty")));
    }
    checks
}

fn caption(wanted: &str, found: &str) -> Check {
    if is_like(wanted, found) { Ok(()) } else { Err(t!("interface-other-caption", caption = wanted, found = found)) }
}

fn options(wiring: &Wiring, wanted: &Input, found: &Input) -> Option<Check> {
    let Wiring { reference, own, .. } = wiring;
    match wanted.kind {
        Kind::Check => Some(caption(&reference.widgets[wanted.widgets[0]].text, &own.widgets[found.widgets[0]].text)),
        _ => all_of(&reference.options(wanted), &own.options(found), "interface-lacks-options"),
    }
}

/// `None` when nothing is wanted.
fn all_of(wanted: &[String], found: &[String], key: &str) -> Option<Check> {
    let [wanted, found] = [wanted, found].map(|it| it.iter().map(String::as_str).collect::<Vec<_>>());
    let paired = wanted.iter().zip(pair_captions(&wanted, &found));
    let missing: Vec<_> =
        paired.filter(|(text, at)| at.is_none() && !text.trim().is_empty()).map(|(text, _)| *text).collect();
    (!wanted.is_empty()).then(|| if missing.is_empty() { Ok(()) } else { Err(t!(key, names = missing.join(", "))) })
}
