//! Rules on the start-up: the program loads its window, shows it, connects its buttons and runs.

use crate::exam::window::Press;
use crate::exam::{Criterion, Subject, View};
use crate::marking::conventions::Window;
use crate::marking::judge::ruling::Ruling;
use crate::marking::reading::Reading;
use crate::runner::protocol::Ending;
use crate::runner::window::{Source, StartError};
use crate::text::{Text, t};

pub fn rule<'a>(reading: Reading, window: &Window, criterion: &Criterion) -> Ruling<'a> {
    let (start, view) = (&window.start, criterion.view);
    let errors = start.errors.iter().filter(|error| stage_of(reading, error) == view);
    let (following, errors): (Vec<_>, Vec<_>) = errors.partition(|error| follows_from_another(reading, window, error));
    if errors.is_empty() && !following.is_empty() && view != View::Loads {
        return Ruling { earned: true, ..Ruling::default() };
    }
    let errors: Vec<_> = errors.iter().filter_map(|error| error.ending.describe(&reading.exam.limits)).collect();
    let mut faults = Vec::new();
    match view {
        View::Loads => faults.extend(why_not_loaded(window)),
        View::Shows => faults.extend((!start.is_shown).then(|| t!("start-not-shown"))),
        View::Runs => faults.extend((!start.runs).then(|| t!("start-no-loop"))),
        _ => faults = loose_buttons(reading, window),
    }
    // An error says more than what follows from it.
    let said = if errors.is_empty() { faults } else { errors };
    match said.is_empty() {
        true => Ruling { earned: true, ..Ruling::default() },
        false => Ruling { reason: Some(Text::join(&said, " ")), ..Ruling::default() },
    }
}

/// `app.exec_()` fails for no fault of its own, once `app = …` has failed.
fn follows_from_another(reading: Reading, window: &Window, error: &StartError<Ending>) -> bool {
    let Ending::Raised { exception, message, .. } = &error.ending else { return false };
    let earlier = window.start.errors.iter().filter(|other| other.statement < error.statement);
    let mut lines = earlier.filter_map(|other| reading.bench.source.lines().nth(other.statement.checked_sub(1)?));
    let sets_it =
        |line: &str| line.split_once('=').is_some_and(|(name, _)| message.contains(&format!("'{}'", name.trim())));
    exception == "NameError" && lines.any(sets_it)
}

/// The criterion that pays for an error, from the line that raised it or else the one that led there.
fn stage_of(reading: Reading, error: &StartError<Ending>) -> View {
    const SIGNS: [(&str, View); 5] = [
        (".conn", View::Connects),
        (".click", View::Connects),
        ("loadui", View::Loads),
        ("qapplication", View::Loads),
        (".show", View::Shows),
    ];
    let lines = error.ending.line().into_iter().chain([error.statement]);
    let mut texts =
        lines.filter_map(|line| Some(reading.bench.source.lines().nth(line.checked_sub(1)?)?.to_lowercase()));
    texts.find_map(|text| SIGNS.iter().find(|(sign, _)| text.contains(sign))).map_or(View::Runs, |(_, view)| *view)
}

fn why_not_loaded(window: &Window) -> Option<Text> {
    match (window.start.source, &window.start.file_asked) {
        (_, Some(name)) => Some(t!("start-file-missing", name = name)),
        (Source::Program, None) => (!window.start.has_application).then(|| t!("start-no-application")),
        (Source::OtherFile | Source::NotLoaded | Source::Improvised, None) => Some(t!("start-not-loaded")),
    }
}

/// A sentence for each handler that a click on its button does not run.
pub fn loose_buttons(reading: Reading, window: &Window) -> Vec<Text> {
    let wiring = &window.wiring;
    let mut found = Vec::new();
    for question in &reading.exam.questions {
        let Subject::Handler(handler) = &question.subject else { continue };
        let Some(button) = wiring.reference.button(handler.button.as_deref()) else { continue };
        if !matches!(wiring.presses.get(&button), Some(Press::Button(_))) {
            found.push(t!("start-not-connected", caption = wiring.reference.widgets[button].text, name = handler.name));
        }
    }
    found
}
