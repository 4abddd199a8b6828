//! Proves that an exam's cases catch mistakes: small changes to the reference, and stubs, must
//! lose points.

use super::mutants::{Trial, change, mutants, other_cases};
use super::writing::equivalent_toml;
use super::{Findings, case_toml, diff, reference_of};
use crate::exam::{EXAM_FILE, Exam, Listing};
use crate::grader::{Grader, mark_all};
use crate::marking::Examiner;
use crate::parallel;
use crate::text::{Result, Text, t};

const STUB_BODIES: [&str; 5] = ["pass", "return 0", "return True", "return False", "return ''"];
/// The budget of steps for marking mutants, and again for seeking the cases that would catch the survivors.
const BUDGET: u64 = 400_000_000;
/// The budget is looked at after this many mutants, so that the number of jobs changes nothing.
const AT_ONCE: usize = 8;

pub fn audit(grader: &Grader, jobs: usize, progress: impl Fn(usize) + Sync) -> Result<Findings> {
    let exam = &grader.suite.exam;
    let source = exam.reference()?;
    let examiner = grader.examiner(false).without_mending();
    let mutants = mutants(exam, &grader.runner)?;
    let Tried { survivors, untried } = try_mutants(&examiner, exam, &mutants, jobs, || progress(mutants.len()))?;

    let mut findings = Findings::default();
    let mut pool = None;
    let (mut equivalent, mut work) = (0, 0);
    for mutant in &survivors {
        let (line, becomes) = change(source, mutant);
        let listed = exam.equivalents.iter().find(|it| it.line == line && it.becomes == becomes);
        let pool = pool.get_or_insert_with(|| other_cases(&grader.suite, &grader.runner));
        let pool = if work < BUDGET { &pool[..] } else { &[] };
        let mut trial = Trial::of(&grader.suite, &grader.runner, mutant)?;
        let catching = trial.first_failed(pool)?;
        work += trial.work();
        if listed.is_some() && catching.is_none() {
            equivalent += 1;
            continue;
        }
        findings.fail(listed.map_or_else(|| t!("audit-survivor"), |it| t!("audit-not-equivalent", reason = it.reason)));
        findings.lines.push(diff(source, mutant));
        let (advice, toml) = match catching {
            Some((question, case)) => {
                let question = &exam.questions[*question];
                let file = if let Listing::Apart(name) = &question.listing { name } else { EXAM_FILE };
                (t!("audit-add-case", question = question.id, file = file), case_toml(exam, case, &question.listing))
            }
            None => (t!("audit-no-case", count = pool.len()), equivalent_toml(line, becomes)),
        };
        findings.lines.extend([advice, Text::same(toml)]);
    }
    for listed in &exam.equivalents {
        if !survivors.iter().chain(&untried).any(|mutant| change(source, mutant) == (&listed.line, &listed.becomes)) {
            findings.lines.push(listed.place.error(t!("audit-unused")));
        }
    }
    if !untried.is_empty() {
        findings.lines.push(t!("audit-untried", count = untried.len(), steps = BUDGET / 1_000_000));
        let changes = untried.iter().map(|mutant| change(source, mutant));
        findings.lines.extend(changes.map(|(line, becomes)| Text::same(format!("    {line}  →  {becomes}"))));
    }

    let stubs: Vec<_> = STUB_BODIES.iter().map(|body| reference_of(exam, &stub(exam, body))).collect();
    let marks = mark_all(&examiner, &stubs, jobs, || ())?;
    for (q, question) in exam.questions.iter().enumerate() {
        for (c, criterion) in question.criteria.iter().enumerate().filter(|(_, it)| it.view.needs_cases()) {
            if let Some((_, body)) =
                marks.iter().zip(STUB_BODIES).find(|(mark, _)| mark.questions[q].criteria[c].earned)
            {
                findings.fail(t!("audit-stub", question = question.id, criterion = criterion.id, body = body));
            }
        }
    }
    let count = mutants.len() - untried.len();
    findings.lines.push(t!(
        "audit-summary",
        count = count,
        caught = count - survivors.len(),
        equivalent = equivalent,
        survivors = survivors.len() - equivalent
    ));
    Ok(findings)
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
            survives[at] = Some(total == exam.points);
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
