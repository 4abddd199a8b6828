//! Drafts an exam from a graphical solution. The teacher's samples are played, then varied. The handlers get the most
//! telling of those scenarios, and the other functions get the calls that the handlers made in them, so that no case
//! lies outside what the solution's own checks let through.

mod explore;
mod functions;
mod handlers;
mod harden;
mod played;
mod points;
mod values;
mod vary;

use super::guess::Guess;
use super::limits::{MOST_STEPS, limits_for};
use super::plan::{Draft, Plan};
use super::prove;
use super::solution::Solution;
use super::survey::Survey;
use crate::exam::Limits;
use crate::runner::{Runner, Settings};
use crate::text::{Result, t};
use played::Player;

/// A pupil's method may take this many times the solution's steps: trying every divisor, say, and not just the first
/// few.
const STEPS_MARGIN: u64 = 100;

pub fn is_graphical(solution: &Solution) -> bool {
    let mut sources = solution.modules.values().chain([&solution.source]);
    sources.any(|source| source.contains("PyQt5") && source.contains("QApplication("))
}

pub fn draft(solution: &Solution, settings: &Settings) -> Result<Draft> {
    let mut solution = solution.clone();
    let interfaces: Vec<_> = solution.data.extract_if(.., |name, _| name.to_lowercase().ends_with(".ui")).collect();
    solution.modules.extend(interfaces.into_iter().map(|(name, content)| (name, content.written())));
    let start = |limits| {
        let sources = [&solution.source].into_iter().chain(solution.modules.values());
        Runner::start_for(settings, limits, sources.map(String::as_str), true)
    };
    let runner = start(limits_for(MOST_STEPS))?;
    let survey = Survey::of(&solution, &runner)?;
    let mut player = Player::open(&solution, &runner)?;
    let taught = player.samples(&solution.inputs)?;
    let mut notes = Vec::new();
    let buttons = handlers::buttons(&mut player, &taught, &mut notes)?;
    let played = explore::explore(&mut player, taught, &survey.numbers)?;

    let mut plan = Plan {
        file: solution.file.clone(),
        source: solution.source.clone(),
        modules: solution.modules.clone(),
        data: solution.data.clone(),
        ..Plan::default()
    };
    let steps = played.iter().map(|it| it.outcome.steps).max().unwrap_or(0) * STEPS_MARGIN;
    if steps > Limits::default().steps {
        plan.limits = Some(limits_for(steps.min(MOST_STEPS)));
        plan.guesses.push(Guess::Slow);
    }
    let outline = player.outline().clone();
    drop(player);
    // With the exam's own limits, since a changed solution may never end.
    let runner = start(plan.limits.unwrap_or_default())?;
    let mut player = Player::open(&solution, &runner)?;
    let asked = functions::asked(&solution.functions, &survey, &outline, &buttons.values().collect::<Vec<_>>())?;
    let names: Vec<_> = asked.iter().map(|it| it.name.as_str()).collect();
    let mut chosen = Vec::new();
    for own in played.chunk_by(|a, b| a.button == b.button) {
        chosen.extend(harden::hardened(&mut player, (&buttons[&own[0].button], &names), handlers::chosen(own), own)?);
    }
    let window = handlers::plan(&player, &buttons, (&played, &chosen), &mut notes);
    functions::add(&mut plan, &asked, (&mut player, &played), &runner, &mut notes)?;
    plan.window = Some(points::weighed(window, &plan, &outline));
    let suite =
        prove::proved(&plan, &runner).map_err(|problem| t!("draft-unsound", name = plan.file, problem = problem))?;
    notes.extend(suite.notes_on_chance());
    Ok(Draft { plan, cases: suite.cases.iter().map(Vec::len).sum(), notes })
}
