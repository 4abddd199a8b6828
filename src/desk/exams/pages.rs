//! The list of exams, an exam's page, and the parts that it asks for later.

use axum::response::Html;
use serde_json::{Value, json};

use super::form::{Form, HOLE};
use super::record::Record;
use super::{cases, store};
use crate::authoring::audit::{self, Survivor};
use crate::authoring::{case_toml, verify};
use crate::desk::pages::{fragment, render};
use crate::desk::shelf::{exam_id, exam_label};
use crate::desk::visit::Visit;
use crate::exam::{Exam, Folder};
use crate::grader::Grader;
use crate::text::{Result, Text, t};

/// `again` names an exam whose solution is to be drafted again.
pub fn list(visit: &Visit, again: &str) -> Html<String> {
    let row = |folder: Folder| {
        let (exam, name) = (Exam::load(folder.clone()).ok(), exam_label(&folder));
        json!({
            "id": exam_id(&folder),
            "title": exam.as_ref().map_or_else(|| Text::same(name.clone().unwrap_or_default()), |it| it.title.clone()),
            "folder": name,
            "file": exam.as_ref().map(|it| &it.file),
            "questions": exam.as_ref().map(|it| it.questions.len()),
            "points": exam.as_ref().map(|it| it.points),
        })
    };
    let earlier = visit.desk.exam_named(again).ok().filter(|_| !again.is_empty()).map(|exam| {
        let Record { samples, functions, .. } = Record::of(&exam.folder).unwrap_or_default();
        json!({"exam": again, "title": exam.title, "file": exam.file, "samples": samples, "functions": functions})
    });
    let exams: Vec<_> = visit.desk.exam_folders().into_iter().map(row).collect();
    render(visit, "exams", json!({"exams": exams, "again": earlier}))
}

/// As much of the page as can be made, under the problem that stops the rest.
pub fn exam(visit: &Visit, id: &str, is_just_saved: bool) -> Html<String> {
    let mut page = json!({"exam_id": id, "title": t!("desk-exams"), "saved": is_just_saved, "hole": HOLE});
    if let Err(problem) = fill(&mut page, visit, id) {
        page["trouble"] = json!(problem);
    }
    render(visit, "exam", page)
}

fn fill(page: &mut Value, visit: &Visit, id: &str) -> Result<()> {
    let folder = visit.desk.exam_folder(id)?;
    page["can_remove"] = store::removable(&visit.desk, &folder).is_some().into();
    let exam = Exam::load(folder)?;
    page["title"] = json!(exam.title);
    page["loads"] = true.into();
    page["is_life"] = exam.is_on_life().into();
    if exam.reference.is_none() {
        return Err(t!("form-is-pupils-copy"));
    }
    let record = Record::of(&exam.folder);
    page["can_redraft"] = record.is_some().into();
    page["notes"] = json!(record.unwrap_or_default().notes);
    page["unused"] = json!(verify::unused_case_files(&exam));
    page["version"] = store::version(&exam)?.into();
    page["form"] = json!(Form::of(&exam, visit.lang)?);
    page["cases"] = json!(cases::all(&Grader::start(exam, &visit.desk.settings, &[])?.suite));
    Ok(())
}

pub fn preview(visit: &Visit, classes: Vec<Value>) -> String {
    fragment(visit, "preview", json!({"classes": classes})).0
}

/// What `bareme verify --audit` finds, with a box to tick for each case that it offers.
pub fn findings(visit: &Visit, exam: Exam) -> Result<Html<String>> {
    let samples = verify::samples(&exam)?;
    let grader = Grader::start(exam, &visit.desk.settings, &samples)?;
    let mut lines = verify::verify(&grader, &samples, visit.desk.jobs)?.lines;
    let (exam, audit) = (&grader.suite.exam, audit::audit(&grader, visit.desk.jobs, |_| ())?);
    let survivors = audit.survivors.iter().map(|it| survivor(exam, it)).collect::<Result<Vec<_>>>()?;
    for weak in &audit.weak_criteria {
        let question = &exam.questions[weak.question];
        let criterion = &question.criteria[weak.criterion].title;
        lines.push(t!("form-audit-stub", question = question.id, criterion = criterion, body = weak.body));
    }
    lines.push(t!("form-audit-summary", tried = audit.tried, survivors = survivors.len()));
    lines.extend((!audit.untried.is_empty()).then(|| t!("form-audit-untried", count = audit.untried.len())));
    Ok(fragment(visit, "findings", json!({"lines": lines, "survivors": survivors})))
}

fn survivor(exam: &Exam, it: &Survivor) -> Result<Value> {
    let (line, becomes) = it.change(exam.reference()?);
    let mut shown = json!({"line": line, "becomes": becomes});
    if let Some((at, case)) = &it.catching {
        let question = &exam.questions[*at];
        shown["question"] = json!(question.id);
        shown["toml"] = case_toml(exam, case, &question.listing).into();
        shown["case"] = json!(cases::listed(exam, question, case, None));
    }
    Ok(shown)
}
