//! Names mistakes from behaviour: those that any exam can show, and those of the exam's own `mistakes/` folder.
//! Where the signs are unclear it says nothing.

mod finding;
mod input;
mod known;
mod running;
mod window;

pub use finding::Finding;
pub use known::Versions;
pub use running::SYMPTOMS;

use super::conventions::Delivery;
use super::judge::Judgement;
use super::reading::Reading;
use crate::exam::Subject;
use crate::text::Result;

/// Each mistake once, with the first question that shows it.
pub fn diagnose<'a>(
    reading: Reading<'_, 'a>,
    versions: &Versions,
    judgements: &[Judgement<'a>],
) -> Result<Vec<(usize, Finding<'a>)>> {
    let mut all = Vec::from_iter(syntax_error(reading));
    for (at, judgement) in judgements.iter().enumerate() {
        for finding in in_question(reading, versions, at, judgement)? {
            if !all.iter().any(|(_, known)| known.id == finding.id) {
                all.push((at, finding));
            }
        }
    }
    Ok(all)
}

fn syntax_error<'a>(reading: Reading) -> Option<(usize, Finding<'a>)> {
    let error = reading.bench.outline.errors.first()?;
    let is_there = |at: &usize| {
        let function = reading.fit(*at).map(|fit| &fit.function).or(reading.handler(*at));
        let is_start_up = reading.exam.questions[*at].subject == Subject::StartUp && error.function.is_none();
        is_start_up || function.is_some_and(|function| Some(&function.name) == error.function.as_ref())
    };
    let question = (0..reading.exam.questions.len()).find(is_there).or(reading.exam.program().map(|(at, _)| at));
    let finding = Finding { line: Some(error.line), ..Finding::common("syntax-error", &error.line.to_string(), None) };
    Some((question.unwrap_or_default(), finding))
}

fn in_question<'a>(
    reading: Reading<'_, 'a>,
    versions: &Versions,
    question: usize,
    judgement: &Judgement<'a>,
) -> Result<Vec<Finding<'a>>> {
    let mut found = Vec::new();
    if let Some(fit) = reading.fit(question).filter(|fit| fit.delivery == Delivery::Printed) {
        found.push(Finding::common("prints-instead-of-returning", &fit.function.name, None));
    }
    if !judgement.has_lost() || judgement.round.trials.is_empty() {
        return Ok(found);
    }
    found.extend(window::mistakes(reading, judgement));
    if matches!(judgement.question.subject, Subject::Interface | Subject::StartUp) {
        return Ok(found);
    }
    let running = running::mistakes(reading, question, judgement)?;
    // Cells of the wrong type make every other sign unreliable.
    let has_wrong_cells = reading.conventions.confuses_text.contains(&question)
        && running.iter().any(|finding| finding.id == running::COMPARES_TEXT);
    if !has_wrong_cells {
        found.extend(known::mistakes(reading, versions, question, judgement)?);
    }
    found.extend(input::mistakes(reading, judgement)?);
    found.extend(running);
    Ok(found)
}
