//! The Check page: one program, and the feedback on it. Pupils use it, so it names no command or option.

use axum::extract::{Multipart, Query};
use axum::http::{HeaderMap, StatusCode};
use axum::response::Response;
use serde::Deserialize;
use serde_json::json;

use super::pages;
use super::visit::Visit;
use super::work::Upload;
use crate::exam::Exam;
use crate::grader::Grader;
use crate::intake;
use crate::marking::{Mark, Status};
use crate::report::html::pupil_data;
use crate::submission::Submission;
use crate::text::{Result, Text, t};

const MAX_MB: usize = 2;

#[derive(Deserialize)]
pub struct Asked {
    exam: Option<String>,
}

impl Asked {
    fn exam(&self, visit: &Visit) -> Result<Exam> {
        self.exam.as_ref().map_or_else(|| visit.exam(), |id| visit.desk.exam_named(id)).map_err(for_the_teacher)
    }
}

/// What only the teacher can mend is told in bareme's own window.
fn for_the_teacher(problem: Text) -> Text {
    problem.warn();
    t!("desk-cannot-check")
}

pub async fn page(visit: Visit, Query(asked): Query<Asked>) -> Response {
    visit
        .answer(move |visit| {
            let context = match asked.exam(visit) {
                Ok(exam) => json!({
                    "exam": exam.title,
                    "exam_id": asked.exam,
                    "file": exam.file,
                    "has_window": exam.has_window(),
                    "is_life": exam.is_on_life(),
                }),
                Err(problem) => json!({"problem": problem}),
            };
            Ok(pages::render(visit, "check", context))
        })
        .await
}

pub async fn feedback(visit: Visit, Query(asked): Query<Asked>, headers: HeaderMap, form: Multipart) -> Response {
    let files = match visit.receive(&headers, form, MAX_MB).await {
        Ok(files) => files,
        Err(refusal) if refusal.status() == StatusCode::PAYLOAD_TOO_LARGE => {
            return visit.refusal(refusal.status(), &t!("desk-program-too-large", limit = MAX_MB));
        }
        Err(refusal) => return *refusal,
    };
    visit
        .answer(move |visit| {
            let exam = asked.exam(visit)?;
            let title = exam.title.clone();
            let mark = check(visit, exam, &files)?;
            Ok(pages::fragment(visit, "feedback", json!({"exam": title, "pupil": pupil_data(&mark)})))
        })
        .await
}

/// One program, and the files that it needs, such as its window's.
fn submission(files: &Upload, exam: &Exam) -> Result<Submission> {
    // A dragged file arrives as `/Vie.py`.
    let named = files.iter().filter_map(|(path, bytes)| Some((path.rsplit(['/', '\\']).next()?, &bytes[..])));
    let mut named: Vec<_> = named.filter(|(name, _)| !name.is_empty()).collect();
    let programs: Vec<_> = (0..named.len()).filter(|at| named.len() == 1 || named[*at].0.ends_with(".py")).collect();
    let asked_for: Vec<_> = programs.iter().copied().filter(|at| named[*at].0 == exam.file).collect();
    let (([at], _) | (_, [at])) = (&programs[..], &asked_for[..]) else { return Err(t!("desk-one-file")) };
    let (name, bytes) = named.remove(*at);
    let others: Vec<_> = named.into_iter().map(|(name, bytes)| (name.to_owned(), bytes.into())).collect();
    Ok(intake::from_program(name, name, bytes)?.with(&others))
}

fn check(visit: &Visit, exam: Exam, files: &Upload) -> Result<Mark> {
    let submission = submission(files, &exam)?;
    let grader = Grader::start(exam, &visit.desk.settings, std::slice::from_ref(&submission));
    let mark = grader.and_then(|it| it.examiner(true).mark(&submission)).map_err(for_the_teacher)?;
    match mark.status {
        Status::Marked => Ok(mark.without_fixes()),
        Status::Unmarked => Err(for_the_teacher(Text::join(&mark.reasons_to_review(), "\n"))),
    }
}
