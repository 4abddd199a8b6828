//! No draft is written unless its solution earns full marks on it. What was guessed wrongly is dropped first.

use super::plan::Plan;
use crate::exam::{Exam, Folder};
use crate::marking::{Examiner, reference_of};
use crate::oracle::{Computer, Suite};
use crate::runner::Runner;
use crate::text::{Lang, Result, Text, t};

fn load(plan: &Plan) -> Result<Exam> {
    Exam::load(Folder::holding(plan.contents(Lang::En)))
}

/// The plan's exam with its cases, if the solution earns all its points.
pub fn proved(plan: &Plan, runner: &Runner) -> Result<Suite> {
    let suite = Suite::prepare(load(plan)?, Some(runner))?;
    let judges_nothing =
        |cases: &Vec<crate::exam::Case>| cases.iter().all(|it| it.expected.is_nothing() && it.raises.is_none());
    if suite.cases.iter().zip(&suite.exam.questions).any(|(cases, it)| !it.is_manual() && judges_nothing(cases)) {
        return Err(t!("draft-no-result"));
    }
    let mark = Examiner::new(&suite, runner, false).mark(&reference_of(&suite.exam, &plan.source))?;
    if !mark.is_full() {
        return Err(t!("draft-not-full", points = mark.total(), max = suite.exam.automatic_points()));
    }
    Ok(suite)
}

/// Takes out of the plan what fails, and says so in `notes`. A function that the teacher `named` is never taken out.
pub fn settle(plan: &mut Plan, runner: &Runner, named: &[String], notes: &mut Vec<Text>) -> Result<Suite> {
    if let Ok(suite) = proved(plan, runner) {
        return Ok(suite);
    }
    let (mut kept, mut first_problem) = (Vec::new(), None);
    for asked in &plan.questions {
        let mut alone = Plan { questions: vec![asked.clone()], ..plan.clone() };
        match settle_question(&mut alone, runner) {
            Ok(()) => kept.append(&mut alone.questions),
            Err(problem) if asked.header.is_none() || named.iter().any(|it| it == asked.name()) => {
                return Err(t!("draft-unsound", name = asked.name(), problem = problem));
            }
            Err(problem) => {
                notes.push(t!("draft-dropped", name = asked.name(), problem = problem));
                first_problem.get_or_insert(t!("draft-unsound", name = asked.name(), problem = problem));
            }
        }
    }
    plan.questions = kept;
    match first_problem {
        Some(problem) if plan.questions.is_empty() => Err(problem),
        _ => proved(plan, runner),
    }
}

/// Gives up, in turn: the cases that the solution does not answer when called alone, then the drawn cases.
fn settle_question(alone: &mut Plan, runner: &Runner) -> Result<()> {
    let exam = load(alone)?;
    let (mut computer, question) = (Computer::new(&exam, Some(runner)), &exam.questions[0]);
    let results: Vec<_> = question.drafts.iter().map(|draft| computer.case(question, draft)).collect();
    if results.iter().all(Result::is_err) {
        return results.into_iter().next().map_or(Ok(()), |it| it.map(drop));
    }
    let mut answered = results.iter().map(Result::is_ok);
    alone.questions[0].cases.retain(|_| answered.next() == Some(true));
    if proved(alone, runner).is_ok() {
        return Ok(());
    }
    alone.questions[0].random = 0;
    proved(alone, runner).map(drop)
}
