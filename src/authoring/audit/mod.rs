//! Proves that an exam's cases catch mistakes: small changes to the reference, and stubs, must
//! lose points.

mod wording;

use super::mutants::{Trial, change, mutants, other_cases};
use crate::exam::{Case, Exam, Question, Subject};
use crate::grader::{Grader, mark_all};
use crate::marking::{Examiner, reference_of};
use crate::parallel;
use crate::text::Result;

const STUB_BODIES: [&str; 5] = ["pass", "return 0", "return True", "return False", "return ''"];
/// The budget of steps for marking mutants, and again for seeking the cases that would catch the survivors.
const BUDGET: u64 = 400_000_000;
/// The budget is looked at after this many mutants, so that the number of jobs changes nothing.
const AT_ONCE: usize = 8;

pub struct Audit {
    /// How many mutants were marked, and how many of them the exam rightly lists as equivalent.
    pub tried: usize,
    pub equivalent: usize,
    pub survivors: Vec<Survivor>,
    /// The mutants for which no budget was left.
    pub untried: Vec<String>,
    pub weak_criteria: Vec<WeakCriterion>,
    /// Positions of the exam's equivalents that match no survivor.
    unused: Vec<usize>,
}

/// A mutant that gets full marks.
pub struct Survivor {
    mutant: String,
    /// A case that tells it from the reference, with the position of its question.
    pub catching: Option<(usize, Case)>,
    searched: usize,
    /// Why the exam wrongly holds it to be equivalent, if it does.
    excuse: Option<String>,
}

impl Survivor {
    /// The line of `reference` that it changes, before and after.
    pub fn change<'a>(&'a self, reference: &'a str) -> (&'a str, &'a str) {
        change(reference, &self.mutant)
    }
}

/// A criterion that a stub with this body passes.
pub struct WeakCriterion {
    pub question: usize,
    pub criterion: usize,
    pub body: &'static str,
}

pub fn audit(grader: &Grader, jobs: usize, progress: impl Fn(usize) + Sync) -> Result<Audit> {
    let exam = &grader.suite.exam;
    let source = exam.reference()?;
    let examiner = grader.examiner(false).without_mending();
    let mutants = mutants(exam, &grader.runner)?;
    let Tried { survivors, untried } = try_mutants(&examiner, exam, &mutants, jobs, || progress(mutants.len()))?;
    let left: Vec<_> = survivors.iter().chain(&untried).map(|mutant| change(source, mutant)).collect();
    let unused = exam.equivalents.iter().enumerate().filter(|(_, it)| !left.contains(&(&it.line, &it.becomes)));
    let unexcused = seek_cases(grader, &survivors)?;
    Ok(Audit {
        tried: mutants.len() - untried.len(),
        equivalent: survivors.len() - unexcused.len(),
        survivors: unexcused,
        untried: untried.into_iter().cloned().collect(),
        weak_criteria: weak_criteria(&examiner, exam, jobs)?,
        unused: unused.map(|(at, _)| at).collect(),
    })
}

/// Leaves out the mutants that the exam lists as equivalent, unless a case shows that they are not.
fn seek_cases(grader: &Grader, mutants: &[&String]) -> Result<Vec<Survivor>> {
    if mutants.is_empty() {
        return Ok(Vec::new());
    }
    let (exam, pool) = (&grader.suite.exam, other_cases(&grader.suite, &grader.runner));
    let (mut survivors, mut work) = (Vec::new(), 0);
    let mut trial = Trial::new(&grader.suite, &grader.runner)?;
    for &mutant in mutants {
        let (line, becomes) = change(exam.reference()?, mutant);
        let listed = exam.equivalents.iter().find(|it| it.line == line && it.becomes == becomes);
        let pool = if work < BUDGET { &pool[..] } else { &[] };
        trial.turn_to(mutant)?;
        let catching = trial.first_failed(pool, None)?.cloned();
        work += trial.work();
        if listed.is_none() || catching.is_some() {
            let excuse = listed.map(|it| it.reason.clone());
            survivors.push(Survivor { mutant: mutant.clone(), catching, searched: pool.len(), excuse });
        }
    }
    Ok(survivors)
}

fn weak_criteria(examiner: &Examiner, exam: &Exam, jobs: usize) -> Result<Vec<WeakCriterion>> {
    let stubs: Vec<_> = STUB_BODIES.iter().map(|body| reference_of(exam, &stub(exam, body))).collect();
    let marks = mark_all(examiner, &stubs, jobs)?;
    let mut weak = Vec::new();
    // A stub comes with the reference's interface, which is no code.
    let is_on_the_code = |it: &Question| it.file == exam.file && it.subject != Subject::Interface;
    for (question, asked) in exam.questions.iter().enumerate().filter(|(_, it)| is_on_the_code(it)) {
        for (criterion, _) in asked.criteria.iter().enumerate().filter(|(_, it)| it.view.needs_cases()) {
            let passing = marks.iter().position(|mark| mark.questions[question].criteria[criterion].earned);
            weak.extend(passing.map(|at| WeakCriterion { question, criterion, body: STUB_BODIES[at] }));
        }
    }
    Ok(weak)
}

/// Both in the order of the source.
struct Tried<'m> {
    survivors: Vec<&'m String>,
    untried: Vec<&'m String>,
}

/// Each batch is spread over the whole source, so that a budget that runs out leaves no part of it untried.
fn try_mutants<'m>(
    examiner: &Examiner,
    exam: &Exam,
    mutants: &'m [String],
    jobs: usize,
    tick: impl Fn() + Sync,
) -> Result<Tried<'m>> {
    let batches = mutants.len().div_ceil(AT_ONCE);
    let (mut survives, mut work) = (vec![None; mutants.len()], 0);
    for first in 0..batches {
        let batch: Vec<_> = (first..mutants.len()).step_by(batches).collect();
        let totals = parallel::map(&batch, jobs, |at| {
            examiner.total_and_work(&reference_of(exam, &mutants[*at])).inspect(|_| tick())
        })?;
        for (at, (total, steps)) in batch.into_iter().zip(totals) {
            survives[at] = Some(total == exam.automatic_points());
            work += steps;
        }
        if work > BUDGET {
            break;
        }
    }
    let those = |wanted| mutants.iter().zip(&survives).filter(|(_, it)| **it == wanted).map(|(it, _)| it).collect();
    Ok(Tried { survivors: those(Some(true)), untried: those(None) })
}

fn stub(exam: &Exam, body: &str) -> String {
    let headers = exam.questions.iter().filter_map(|question| question.header());
    headers.map(|header| format!("def {header}:\n    {body}\n")).collect::<String>() + "pass\n"
}
