//! Finds whether a question's code calls the functions that the subject says it must, itself included.

use super::ruling::Judgement;
use crate::marking::reading::Reading;
use crate::runner::protocol::Batch;
use crate::text::{Result, Text, folded, t};

/// A call that the subject asks for.
struct Required {
    /// The pupil's functions that the code leads to, any of which would do.
    functions: Vec<String>,
    /// It is a library's, and the code names it.
    is_borrowed: bool,
    missing: Text,
}

fn required(reading: Reading, question: usize) -> Vec<Required> {
    let (questions, outline) = (&reading.exam.questions, &reading.bench.outline);
    let Some(block) = reading.block(question) else { return Vec::new() };
    let one = |name: &String| {
        let asked = questions.iter().position(|it| it.function_name() == Some(name));
        let own = asked.and_then(|at| reading.fit(at).map(|fit| &fit.function).or(reading.handler(at)));
        // A function that only starts a recursive helper is recursive enough.
        let is_recursive = |name: &String| outline.function(name).is_some_and(|it| it.block.reaches.contains(name));
        let would_do = |reached: &&String| match own {
            _ if asked == Some(question) => is_recursive(reached) && !is_asked_elsewhere(reading, question, reached),
            Some(own) => own.name == **reached,
            None => folded(reached) == folded(name),
        };
        let helpers = block.reaches.iter().filter_map(|it| Some(&outline.function(it)?.block));
        Required {
            functions: block.reaches.iter().filter(would_do).cloned().collect(),
            is_borrowed: asked.is_none() && helpers.chain([block]).any(|it| it.functions.contains_key(name)),
            missing: match asked == Some(question) {
                true => t!("lost-recursion", name = name),
                false => t!("lost-call", name = name),
            },
        }
    };
    questions[question].calls.iter().map(one).collect()
}

fn is_asked_elsewhere(reading: Reading, question: usize, function: &String) -> bool {
    let others = (0..reading.exam.questions.len()).filter(|at| *at != question);
    others.filter_map(|at| reading.fit(at)).any(|fit| fit.function.name == *function)
}

/// A sentence for each call that the text of the code cannot lead to.
pub fn missing_calls(reading: Reading, question: usize) -> Vec<Text> {
    if reading.why_not_run(question).is_some() {
        return Vec::new();
    }
    let all = required(reading, question).into_iter();
    all.filter(|it| it.functions.is_empty() && !it.is_borrowed).map(|it| it.missing).collect()
}

/// Why the criterion on the calls is lost.
pub fn fault(reading: Reading, question: usize, judgement: &Judgement) -> Result<Option<Text>> {
    if let Some(reason) = reading.why_not_run(question).or(missing_calls(reading, question).into_iter().next()) {
        return Ok(Some(reason));
    }
    if judgement.has_lost() {
        // Its mistake may keep it from reaching the call, and is paid for already. A stub still earns nothing.
        let works = judgement.scored().any(|(criterion, ruling)| ruling.points(criterion).quarters() > 0);
        return Ok((!works).then(|| t!("lost-constant")));
    }
    for call in required(reading, question).into_iter().filter(|it| !it.is_borrowed) {
        if !is_ever_made(reading, question, &call.functions)? {
            return Ok(Some(call.missing));
        }
    }
    Ok(None)
}

/// A call that is written where no run goes does not count.
fn is_ever_made(reading: Reading, question: usize, functions: &[String]) -> Result<bool> {
    // A function that the main program has to lead up to is not watched when it calls itself.
    if reading.fit(question).is_some_and(|fit| fit.staged && functions.contains(&fit.function.name)) {
        return Ok(true);
    }
    let help = reading.full_help(question);
    let batch =
        Batch { watch: functions.iter().map(|it| (it.clone(), 0)).collect(), ..reading.batch(question, &help)? };
    for cases in [&reading.paper.samples[question], &Vec::from_iter(&reading.paper.cases[question])] {
        let trials = reading.try_with(question, &help, cases, &batch)?;
        let watched: Vec<_> = trials.iter().flat_map(|trial| trial.outcome.watched.values()).collect();
        if watched.is_empty() || watched.iter().any(|it| it.count > 0) {
            return Ok(true);
        }
    }
    Ok(false)
}
