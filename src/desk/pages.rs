//! The desk's four pages, from the templates in `pages/` and the report's own.

use include_dir::{Dir, include_dir};
use serde_json::json;

use super::classes::{key_of, name_of};
use super::explore;
use super::work::Desk;
use crate::marking::{Mark, Status};
use crate::report::html::{Pages, class_data, pupil_data, sheet_name};
use crate::text::Lang;

static PAGES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/desk/pages");

fn render(lang: Lang, page: &str, mut context: serde_json::Value) -> String {
    context["page"] = page.into();
    Pages::new(lang).with(&PAGES).render(&format!("{page}.html"), &context)
}

/// `key` names the class that the page's address is for.
pub fn mark(desk: &Desk, key: Option<&str>) -> String {
    let mut state = desk.state();
    let (lang, progress) = (state.lang, state.progress.clone());
    let (opened, problem) = state.classes.look_at(key);
    let earlier = desk.earlier_folders(opened.map(|it| &it.folder));
    let context = json!({
        "key": opened.map(key_of).as_deref().or(key),
        "exam": desk.exam.title,
        "running": progress.running,
        "problem": progress.error.or(problem),
        "notes": opened.map(|it| &it.notes),
        "name": opened.map(name_of),
        "folder": opened.map(|it| it.folder.path.to_string_lossy()),
        "class": opened.map(|it| class_data(&it.class)),
        "earlier": earlier.iter().map(|it| it.path.to_string_lossy()).collect::<Vec<_>>(),
    });
    render(lang, "mark", context)
}

/// `asked` is the name of a pupil's sheet. The arrows go through the flagged pupils, or through
/// everyone from a pupil who is not flagged.
pub fn review(desk: &Desk, key: Option<&str>, asked: Option<&str>) -> String {
    let mut state = desk.state();
    let lang = state.lang;
    let (opened, problem) = state.classes.look_at(key);
    let all: Vec<&Mark> = opened.iter().flat_map(|it| &it.class.marks).collect();
    let flagged: Vec<&Mark> = all.iter().copied().filter(|mark| !mark.reasons().is_empty()).collect();
    let place_in = |marks: &[&Mark]| marks.iter().position(|mark| asked.is_none_or(|name| sheet_name(mark) == name));
    let found = place_in(&flagged).map(|at| (&flagged, at, true)).or_else(|| Some((&all, place_in(&all)?, false)));
    let Some((marks, at, is_flagged)) = found else { return render(lang, "review", json!({"problem": problem})) };
    let context = json!({
        "key": opened.map(key_of),
        "exam": opened.map(|it| &it.class.title),
        "name": opened.map(name_of),
        "problem": problem,
        "pupil": pupil_data(marks[at]),
        "fingerprint": marks[at].fingerprint,
        "judged": marks[at].status == Status::Marked,
        "flagged": is_flagged,
        "position": at + 1,
        "count": marks.len(),
        "previous": at.checked_sub(1).map(|before| sheet_name(marks[before])),
        "next": marks.get(at + 1).map(|mark| sheet_name(mark)),
    });
    render(lang, "review", context)
}

pub fn check(desk: &Desk) -> String {
    render(desk.state().lang, "check", json!({"file": desk.exam.file}))
}

pub fn feedback(desk: &Desk, mark: &Mark) -> String {
    render(desk.state().lang, "feedback", json!({"exam": desk.exam.title, "pupil": pupil_data(mark)}))
}

pub fn explore(desk: &Desk) -> String {
    render(desk.state().lang, "explore", json!({"patterns": explore::patterns(), "max_side": explore::MAX_SIDE}))
}
