//! What a sheet shows of a window: the clicks of a scenario, and pictures.

use std::sync::Mutex;

use crate::compare::{Shown, clipped};
use crate::exam::{Case, Subject};
use crate::marking::judge::Judgement;
use crate::marking::mark::{Failure, Pictures};
use crate::marking::reading::Reading;
use crate::oracle::Computer;
use crate::runner::window::Source;
use crate::text::Result;

const MAX_PICTURE: usize = 200_000;

/// Writes a case's clicks into `failure`: one on its line, or several in a panel.
pub fn scenario(case: &Case, failure: &mut Failure) {
    let Some(expected) = &case.expected.window else { return };
    let form = &expected.form;
    let mut lines = Vec::new();
    for click in &case.clicks {
        let entries: Vec<_> = click.typed.iter().enumerate().map(|(rank, text)| form.entry(rank, text)).collect();
        let button = form.button(click.button.as_deref()).map_or("", |at| &form.widgets[at].text);
        lines.push(format!("{} → [{button}]", entries.join(", ")).trim_start().to_owned());
    }
    match &lines[..] {
        [] => {}
        [only] => failure.values = clipped(only),
        _ => failure.given.insert(0, ("▶".into(), Shown::text(&lines.join("\n")))),
    }
}

/// The pupil's window beside the teacher's, on the first case that cost a question something. To keep a results
/// folder small, there is no more than that. The start-up has nothing to show that the interface has not.
pub fn pictures(reading: Reading, computer: &Mutex<Computer>, judgement: &Judgement) -> Result<Option<Pictures>> {
    let shown = match judgement.question.subject {
        _ if !judgement.has_lost() => None,
        Subject::Interface => judgement.round.trials.first(),
        Subject::Handler(_) => judgement.scored().find_map(|(_, ruling)| ruling.failure.as_ref()),
        _ => None,
    };
    let Some((trial, own)) = shown.zip(reading.conventions.window.as_deref()) else { return Ok(None) };
    let trial = reading.own_ending(trial)?;
    let mut run = reading.run(trial.question, &trial.help, trial.case);
    run.window.iter_mut().for_each(|scenario| scenario.picture = own.start.source != Source::Improvised);
    let outcome = reading.bench.execute(&reading.batch(trial.question, &trial.help)?, &[run.seal()])?.remove(0);
    // The program could have tampered with it, and it goes into a page.
    let is_base_64 = |text: &String| {
        text.len() <= MAX_PICTURE && text.bytes().all(|it| it.is_ascii_alphanumeric() || b"+/=".contains(&it))
    };
    let Some(actual) = outcome.window.as_ref().and_then(|report| report.picture.clone()).filter(is_base_64) else {
        return Ok(None);
    };
    let expected = computer.lock().expect("no panic under this lock").picture(judgement.question, trial.case);
    let mut failure = Failure::default();
    scenario(trial.case, &mut failure);
    let clicks = failure.given.pop().map_or(failure.values, |(_, shown)| shown.lines.join(" ; "));
    Ok(Some(Pictures { clicks, expected, actual }))
}
