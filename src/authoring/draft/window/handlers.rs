//! The question on each button: its handler, its scenarios, and a criterion for each thing that a click does.

use std::collections::BTreeSet;

use indexmap::IndexMap;

use super::played::{Origin, Played, Player};
use crate::authoring::draft::plan_window::{AskedHandler, Scenario, Skill, WindowPlan};
use crate::exam::View;
use crate::exam::window::{Click, Kind, Message, REFUSAL};
use crate::text::{Result, Text, t};

/// The tag of a scenario that the handler accepts.
const VALID: &str = "valid";
/// Beside the teacher's own and those at the bounds. Each costs every pupil a few milliseconds.
const MORE_RESULTS: usize = 6;
const MORE_PER_REFUSAL: usize = 3;
/// The checks of the input take this much of a handler's points, out of `WHOLE`.
const REFUSALS: u32 = 48;
const WHOLE: u32 = 120;

/// The handler of each button that the samples click, from top to bottom.
pub fn buttons(player: &mut Player, taught: &[Played], notes: &mut Vec<Text>) -> Result<IndexMap<usize, String>> {
    let mut found = IndexMap::new();
    for at in player.form().of_kind(Kind::Button) {
        let (button, outline) = (&player.form().widgets[at], player.outline());
        let called: BTreeSet<&String> = taught.iter().filter(|it| it.button == at).flat_map(Played::calls).collect();
        let leads_to_all = |name: &&&String| {
            outline
                .function(name)
                .is_some_and(|it| called.iter().all(|other| other == *name || it.block.reaches.contains(other)))
        };
        match called.iter().find(leads_to_all) {
            Some(name) => drop(found.insert(at, (*name).clone())),
            None if taught.iter().any(|it| it.button == at) => {
                return Err(t!("window-no-handler", caption = button.text));
            }
            None => notes.extend(button.is_connected.then(|| t!("window-never-clicked", caption = button.text))),
        }
    }
    Ok(found)
}

pub fn plan(
    player: &Player,
    buttons: &IndexMap<usize, String>,
    (played, chosen): (&[Played], &[&Played]),
    notes: &mut Vec<Text>,
) -> WindowPlan {
    let mut handlers = Vec::new();
    for (button, name) in buttons {
        let own: Vec<_> = played.iter().filter(|it| it.button == *button).collect();
        let mut refusals: IndexMap<String, &Played> = IndexMap::new();
        own.iter().filter(|it| it.is_refusal).for_each(|it| _ = refusals.entry(it.wording()).or_insert(it));
        let scenario = |it: &Played| Scenario {
            lines: it.clicks.iter().flat_map(Click::lines).collect(),
            tags: match refusals.get_index_of(&it.wording()).filter(|_| it.is_refusal) {
                Some(at) => vec![REFUSAL.into(), format!("{REFUSAL}-{}", at + 1)],
                None => vec![VALID.into()],
            },
            is_derived: it.origin != Origin::Teacher,
        };
        let writes: BTreeSet<String> = own.iter().flat_map(|it| it.writes.clone()).collect();
        handlers.push(AskedHandler {
            name: name.clone(),
            button: player.form().widgets[*button].text.clone(),
            skills: skills(&own, &refusals),
            writes: writes.into_iter().collect(),
            scenarios: chosen.iter().copied().filter(|it| it.button == *button).map(scenario).collect(),
        });
    }
    let said: Vec<String> = played.iter().flat_map(|it| &it.effects.messages).map(Message::text).collect();
    let unseen = player.reference.wordings.sentences().filter(|it| !said.iter().any(|message| message.contains(it)));
    notes.extend(unseen.map(|message| t!("window-unseen-message", message = message)));
    WindowPlan { handlers, data: player.files.keys().cloned().collect(), ..WindowPlan::default() }
}

/// The teacher's own, those at the bounds, and a few of the others for each message.
pub fn chosen(own: &[Played]) -> Vec<&Played> {
    let (varied, mut kept): (Vec<&Played>, Vec<&Played>) =
        own.iter().partition(|it| matches!(it.origin, Origin::Pattern | Origin::Varied));
    let mut by_wording: IndexMap<(bool, String), Vec<&Played>> = IndexMap::new();
    varied.into_iter().for_each(|it| by_wording.entry((it.is_refusal, it.wording())).or_default().push(it));
    let results = by_wording.keys().filter(|(is_refusal, _)| !is_refusal).count();
    for ((is_refusal, _), alike) in by_wording {
        let count = if is_refusal { MORE_PER_REFUSAL } else { MORE_RESULTS.div_ceil(results) };
        // The last of a walk are the furthest from the teacher's.
        kept.extend(alike.iter().rev().step_by(alike.len().div_ceil(count)));
    }
    kept
}

fn skills(own: &[&Played], refusals: &IndexMap<String, &Played>) -> Vec<Skill> {
    let accepted = || own.iter().filter(|it| !it.is_refusal);
    let changes = |kind: Kind| {
        let is_of_kind = |it: &&Played, at: usize| it.effects.form.widgets[at].kind == kind;
        accepted().any(|it| it.effects.sheets.iter().any(|sheet| sheet.is_changed && is_of_kind(it, sheet.widget)))
    };
    let speaks = accepted().any(|it| !it.effects.messages.is_empty() || it.effects.wipes);
    let mut parts = vec![
        ("file", View::Files, 5, accepted().any(|it| !it.writes.is_empty())),
        ("table", View::Tables, 4, changes(Kind::Table)),
        ("list", View::Lists, 2, changes(Kind::List)),
        ("message", View::Messages, if accepted().all(|it| it.writes.is_empty()) { 4 } else { 1 }, speaks),
        ("inputs", View::Fields, 1, accepted().any(|it| !it.effects.fields.is_empty())),
    ];
    parts.retain(|(.., is_done)| *is_done);
    if parts.is_empty() && accepted().next().is_some() {
        parts.push(("result", View::Result, 1, true));
    }
    // One refusal weighs less than several.
    let for_refusals = REFUSALS.min(REFUSALS * refusals.len() as u32 / 2);
    let sum: u32 = parts.iter().map(|(_, _, weight, _)| weight).sum();
    let mut skills = Vec::new();
    for (number, sample) in (1..).zip(refusals.values()) {
        let (id, weight) = (format!("{REFUSAL}-{number}"), for_refusals / refusals.len() as u32);
        let message = sample.effects.messages.iter().map(Message::text).collect::<Vec<_>>().join(" ");
        let title = Some(t!("criterion-refuses", message = message));
        skills.push(Skill { id: format!("refuses-{number}"), title, view: View::Result, weight, cases: id });
    }
    for (id, view, weight, _) in parts {
        let weight = (WHOLE - for_refusals) * weight / sum;
        skills.push(Skill { id: id.into(), title: None, view, weight, cases: VALID.into() });
    }
    skills
}
