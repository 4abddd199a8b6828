//! Proves that an exam's cases catch mistakes: small changes to the reference, and stubs, must
//! lose points.

use super::mutants::{Trial, change, mutants, other_cases};
use super::writing::equivalent_toml;
use super::{Findings, case_toml, diff, reference_of};
use crate::exam::{EXAM_FILE, Exam, Listing};
use crate::grader::{Grader, mark_all};
use crate::text::{Result, Text, t};

const STUB_BODIES: [&str; 5] = ["pass", "return 0", "return True", "return False", "return ''"];

pub fn audit(grader: &Grader, jobs: usize, progress: impl Fn(usize) + Sync) -> Result<Findings> {
    let exam = &grader.suite.exam;
    let source = exam.reference()?;
    let examiner = grader.examiner(false).without_mending();
    let submission = |source: String| reference_of(exam, &source);
    let mutants: Vec<_> = mutants(exam, &grader.runner)?.into_iter().map(submission).collect();
    let marks = mark_all(&examiner, &mutants, jobs, || progress(mutants.len()))?;
    let survivors: Vec<_> = marks.iter().filter(|mark| mark.is_full()).map(|mark| mark.source.as_str()).collect();

    let mut findings = Findings::default();
    let mut pool = None;
    let mut equivalent = 0;
    for mutant in &survivors {
        let (line, becomes) = change(source, mutant);
        let listed = exam.equivalents.iter().find(|it| it.line == line && it.becomes == becomes);
        let pool = pool.get_or_insert_with(|| other_cases(&grader.suite, &grader.runner));
        let catching = Trial::of(&grader.suite, &grader.runner, mutant)?.first_failed(pool)?;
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
    for unused in exam
        .equivalents
        .iter()
        .filter(|it| !survivors.iter().any(|mutant| change(source, mutant) == (&it.line, &it.becomes)))
    {
        findings.lines.push(unused.place.error(t!("audit-unused")));
    }

    let stubs: Vec<_> = STUB_BODIES.iter().map(|body| submission(stub(exam, body))).collect();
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
    let caught = mutants.len() - survivors.len();
    findings.lines.push(t!(
        "audit-summary",
        count = mutants.len(),
        caught = caught,
        equivalent = equivalent,
        survivors = survivors.len() - equivalent
    ));
    Ok(findings)
}

fn stub(exam: &Exam, body: &str) -> String {
    let headers = exam.questions.iter().filter_map(|question| question.header());
    headers.map(|header| format!("def {header}:\n    {body}\n")).collect::<String>() + "pass\n"
}
