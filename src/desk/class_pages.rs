//! The list of classes, one class's marks, and its sheets to print.

use std::sync::Arc;

use axum::response::Html;
use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde_json::{Value, json};

use super::changes::Left;
use super::classes::key_of;
use super::pages;
use super::visit::Visit;
use crate::class::Outline;
use crate::report::html::{Pages, class_data};
use crate::results::{Opened, Summary};
use crate::text::{Lang, Text};

/// The class of the address or the one opened last, or else the list.
pub fn home(visit: &Visit) -> Html<String> {
    let mut state = visit.desk.state();
    let (mut context, problem) = match state.classes.look_at(visit.key.as_deref()) {
        (Some(opened), problem) => (class(visit, opened), problem),
        (None, problem) => {
            drop(state);
            return list(visit, problem);
        }
    };
    context["running"] = state.progress.running.into();
    context["problem"] = json!(state.untold_error().or(problem));
    drop(state);
    pages::render(visit, "mark", context)
}

fn class(visit: &Visit, opened: &Opened) -> Value {
    let exam = visit.desk.exam_of(&opened.folder, &Outline::of(&opened.class)).ok();
    let origin = opened.class.origin.as_ref();
    let seen = opened.class.marks.iter().filter(|mark| opened.reviewed.has_seen(mark));
    json!({
        "key": key_of(opened),
        "notes": opened.notes,
        "caption": opened.caption(),
        "folder": opened.folder.path.to_string_lossy(),
        "class": class_data(&opened.class),
        "seen": seen.map(|it| &it.id).collect::<Vec<_>>(),
        "left": Left::of(opened),
        "has_worksheet": opened.has_worksheet(),
        "has_hand_ins": origin.is_some_and(|it| it.hand_ins.is_some()),
        "is_revised": origin.zip(exam).is_some_and(|(origin, exam)| origin.exam.is_revised_in(&exam)),
        "earlier": opened.folder.earlier().iter().map(|it| it.path.display().to_string()).collect::<Vec<_>>(),
    })
}

pub fn classes(visit: &Visit) -> Html<String> {
    list(visit, None)
}

fn list(visit: &Visit, problem: Option<Text>) -> Html<String> {
    let classes: Vec<_> = visit.desk.classes().iter().map(line).collect();
    let mut state = visit.desk.state();
    let context =
        json!({"classes": classes, "running": state.progress.running, "problem": state.untold_error().or(problem)});
    drop(state);
    pages::render(visit, "classes", context)
}

fn line(class: &Arc<Summary>) -> Value {
    let marked_at = class.marked_at.and_then(|it| Timestamp::try_from(it).ok()).unwrap_or_default();
    let day = marked_at.to_zoned_datetime(TimeZone::system());
    json!({
        "path": class.folder.path.to_string_lossy(),
        "name": class.name,
        "exam": class.outline.title,
        "second": marked_at.as_second(),
        "date": Text::build(|lang| day.strftime(if lang == Lang::Fr { "%d/%m/%Y" } else { "%Y-%m-%d" }).to_string()),
        "pupils": class.outline.pupils.len(),
        "left": class.left_to_review,
    })
}

pub fn sheets(opened: &Opened, lang: Lang) -> Html<String> {
    Html(Pages::new(lang).pupils(&opened.caption(), &opened.class.marks))
}
