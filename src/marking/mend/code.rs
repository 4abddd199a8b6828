//! Which code each question answers for.

use super::version::Version;
use crate::exam::{Question, Subject};
use crate::marking::reading::Reading;
use crate::runner::editing::Code;

/// Its own block and its helpers. A helper that serves a question which loses nothing is taken to be right.
pub fn code_of(version: &Version, question: usize) -> Code {
    let reading = version.reading();
    let judgements = version.assessment.judgements.iter().enumerate();
    let right: Vec<_> = judgements.filter(|(_, judgement)| !judgement.has_lost()).map(|(at, _)| at).collect();
    let mut functions = helpers(reading, question);
    functions.retain(|name| !right.iter().any(|other| helpers(reading, *other).contains(name)));
    functions.splice(..0, reading.fit(question).filter(|fit| fit.is_defined()).map(|fit| fit.function.name.clone()));
    functions.splice(..0, reading.handler(question).map(|handler| handler.name.clone()));
    Code { functions, main: is_main(&reading.exam.questions[question]) }
}

fn is_main(question: &Question) -> bool {
    question.is_program() || question.subject == Subject::StartUp
}

fn helpers(reading: Reading, question: usize) -> Vec<String> {
    // The start-up names the handlers, and answers for none of what they do.
    let block = reading.block(question).filter(|_| reading.exam.questions[question].subject != Subject::StartUp);
    let reached = block.into_iter().flat_map(|block| &block.reaches);
    reached.filter(|name| !reading.conventions.fits().any(|fit| fit.function.name == **name)).cloned().collect()
}

/// The question that answers for a function, or for the main program when that is `None`.
pub fn owner(version: &Version, function: Option<&str>) -> Option<usize> {
    let reading = version.reading();
    let Some(function) = function else { return reading.exam.questions.iter().position(is_main) };
    let order = reading.exam.judging_order();
    let own = order.iter().find(|at| {
        reading.fit(**at).map(|fit| &fit.function).or(reading.handler(**at)).is_some_and(|it| it.name == function)
    });
    own.or_else(|| order.iter().find(|at| helpers(reading, **at).iter().any(|name| name == function))).copied()
}
