//! Proves that an exam's cases catch mistakes: small changes to the reference, and stubs, must
//! lose points.

use super::{Findings, case_toml, diff};
use crate::compare::Key;
use crate::exam::typing::Dialect;
use crate::exam::{Case, EXAM_FILE, Exam, Listing, Subject};
use crate::grader::Grader;
use crate::oracle::{Computer, reference};
use crate::runner::protocol::Ending;
use crate::submission::Submission;
use crate::text::{Result, Text, t};

const SEARCHED: usize = 300;
const STUB_BODIES: [&str; 5] = ["pass", "return 0", "return True", "return False", "return ''"];

/// The first line that differs, before and after.
fn change<'a>(source: &'a str, mutant: &'a str) -> (&'a str, &'a str) {
    let differing = source.lines().zip(mutant.lines()).find(|(before, after)| before != after);
    differing.map_or(("", ""), |(before, after)| (before.trim(), after.trim()))
}

pub fn audit(grader: &Grader, jobs: usize, progress: impl Fn(usize) + Sync) -> Result<Findings> {
    let exam = &grader.suite.exam;
    let source = exam.reference()?;
    let submission = |source: String| Submission::of("mutant", &exam.file, source);
    let mutants: Vec<_> = grader.runner.open(source)?.mutants()?.into_iter().map(submission).collect();
    let marks = grader.mark_all(&mutants, jobs, false, || progress(mutants.len()))?;
    let survivors: Vec<_> =
        marks.iter().filter(|mark| mark.total() == exam.points).map(|mark| mark.source.as_str()).collect();

    let mut findings = Findings::default();
    let mut pool = None;
    let mut equivalent = 0;
    for mutant in &survivors {
        let (line, becomes) = change(source, mutant);
        let listed = exam.equivalents.iter().find(|it| it.line == line && it.becomes == becomes);
        let pool = pool.get_or_insert_with(|| other_cases(grader));
        let catching = catching_case(grader, pool, mutant)?;
        if listed.is_some() && catching.is_none() {
            equivalent += 1;
            continue;
        }
        findings.fail(listed.map_or_else(|| t!("audit-survivor"), |it| t!("audit-not-equivalent", reason = it.reason)));
        findings.lines.push(diff(source, mutant));
        let (advice, toml) = match catching {
            Some((question, case)) => {
                let question = &exam.questions[question];
                let file = if let Listing::Apart(name) = &question.listing { name } else { EXAM_FILE };
                (t!("audit-add-case", question = question.id, file = file), case_toml(exam, case, &question.listing))
            }
            None => {
                let [line, becomes] = [line, becomes].map(toml::Value::from);
                (
                    t!("audit-no-case", count = pool.len()),
                    format!("[[equivalent]]\nline = {line}\nbecomes = {becomes}\nreason = \"…\"\n"),
                )
            }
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
    let marks = grader.mark_all(&stubs, jobs, false, || ())?;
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

fn other_cases(grader: &Grader) -> Vec<(usize, Case)> {
    let exam = &grader.suite.exam;
    let mut computer = Computer::new(exam, Some(&grader.runner));
    let judged = exam.questions.iter().enumerate().filter(|(_, question)| question.subject != Subject::File);
    judged
        .flat_map(|(at, question)| computer.other_cases(question, SEARCHED).into_iter().map(move |case| (at, case)))
        .collect()
}

/// The smallest case of the pool on which `mutant` is wrong, in the first question that has one.
fn catching_case<'p>(grader: &Grader, pool: &'p [(usize, Case)], mutant: &str) -> Result<Option<(usize, &'p Case)>> {
    let exam = &grader.suite.exam;
    let mut session = grader.runner.open(mutant)?;
    for cases in pool.chunk_by(|a, b| a.0 == b.0) {
        let (at, question) = (cases[0].0, &exam.questions[cases[0].0]);
        let runs: Vec<_> =
            cases.iter().map(|(_, case)| reference::run(exam, question, case, &Dialect::default()).seal()).collect();
        let outcomes = session.run(&reference::batch(exam, question), &runs)?;
        let key = Key::new(exam, question, &grader.suite.cases[at]);
        let wrong = cases.iter().zip(&outcomes).filter(|((_, case), outcome)| {
            let stopped = question.header().is_some() && outcome.ending != Ending::Finished;
            stopped || !key.verdict(case, &reference::produced(question, case, outcome)).passes()
        });
        if let Some(case) = wrong.map(|((_, case), _)| case).min_by_key(|case| case.weight()) {
            return Ok(Some((at, case)));
        }
    }
    Ok(None)
}
