//! The desk's four pages, from the templates in `pages/` and the report's own.

use include_dir::{Dir, include_dir};
use serde_json::json;

use super::explore;
use super::work::Desk;
use crate::marking::Mark;
use crate::report::folder;
use crate::report::html::{Pages, class_data, pupil_data, sheet_name};
use crate::text::Lang;

static PAGES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/desk/pages");

fn render(lang: Lang, page: &str, mut context: serde_json::Value) -> String {
    context["page"] = page.into();
    Pages::new(lang).with(&PAGES).render(&format!("{page}.html"), &context)
}

/// Takes in what the command line or an editor has changed in the open folder.
fn refresh(desk: &Desk) -> Option<crate::text::Text> {
    let mut state = desk.state();
    let lang = state.lang;
    let (path, class) = state.open.as_mut()?;
    folder::open(path, lang).map(|current| *class = current).err()
}

pub fn mark(desk: &Desk) -> String {
    let problem = refresh(desk);
    let state = desk.state();
    let context = json!({
        "exam": desk.exam.title,
        "running": state.progress.running,
        "problem": state.progress.error.as_ref().or(problem.as_ref()),
        "folder": state.open.as_ref().map(|(path, _)| path.to_string_lossy()),
        "class": state.open.as_ref().map(|(_, class)| class_data(class)),
        "earlier": desk.earlier_folders().iter().take(8).map(|path| path.to_string_lossy()).collect::<Vec<_>>(),
    });
    render(state.lang, "mark", context)
}

/// `asked` is the name of a pupil's sheet. The arrows go through the flagged pupils, or through
/// everyone from a pupil who is not flagged.
pub fn review(desk: &Desk, asked: Option<&str>) -> String {
    let problem = refresh(desk);
    let state = desk.state();
    let all: Vec<&Mark> = state.open.iter().flat_map(|(_, class)| &class.marks).collect();
    let flagged: Vec<&Mark> = all.iter().copied().filter(|mark| !mark.reasons_to_review().is_empty()).collect();
    let place_in = |marks: &[&Mark]| marks.iter().position(|mark| asked.is_none_or(|name| sheet_name(mark) == name));
    let found = place_in(&flagged).map(|at| (&flagged, at, true)).or_else(|| Some((&all, place_in(&all)?, false)));
    let Some((marks, at, is_flagged)) = found else { return render(state.lang, "review", json!({})) };
    let context = json!({
        "exam": state.open.as_ref().map(|(_, class)| &class.title),
        "problem": problem,
        "pupil": pupil_data(marks[at]),
        "flagged": is_flagged,
        "position": at + 1,
        "count": marks.len(),
        "previous": at.checked_sub(1).map(|before| sheet_name(marks[before])),
        "next": marks.get(at + 1).map(|mark| sheet_name(mark)),
    });
    render(state.lang, "review", context)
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
