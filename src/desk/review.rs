//! The pages of Review: one pupil of a list, the groups, and one question down the class.

use axum::response::Html;
use serde::Deserialize;
use serde_json::{Value, json};

use super::changes::{self, Left};
use super::classes::key_of;
use super::visit::Visit;
use super::{handed, pages};
use crate::class::{Group, Place};
use crate::marking::Mark;
use crate::report::html::{pupil_data, sheet_ending, sheet_name};
use crate::report::reasons;
use crate::results::Opened;
use crate::text::{Result, Text};

const FLAGGED: &str = "flagged";
const ALL: &str = "all";

#[derive(Deserialize)]
pub struct Asked {
    /// `flagged`, `all`, or the id of a group.
    list: Option<String>,
    /// The name of a sheet.
    pupil: Option<String>,
}

/// The pupils whom the arrows go through.
struct List<'a> {
    id: String,
    marks: Vec<&'a Mark>,
    group: Option<Group<'a>>,
}

impl<'a> List<'a> {
    /// `None` for one that is empty, or is no more.
    fn named(opened: &'a Opened, id: &str) -> Option<Self> {
        let (marks, group) = match id {
            FLAGGED => (opened.class.flagged(), None),
            ALL => (opened.class.marks.iter().collect(), None),
            _ => changes::group(&opened.class, id).map(|group| (group.members.clone(), Some(group))).ok()?,
        };
        (!marks.is_empty()).then(|| Self { id: id.to_owned(), marks, group })
    }

    fn position(&self, mark: &Mark) -> Option<usize> {
        self.marks.iter().position(|it| it.id == mark.id)
    }

    /// The first pupil from `start` on who has not been seen, going round the list.
    fn unseen(&self, opened: &Opened, start: usize) -> Option<&'a Mark> {
        let (before, after) = self.marks.split_at(start);
        after.iter().chain(before).copied().find(|mark| !opened.reviewed.has_seen(mark))
    }
}

/// What the address asks for, or else the place where the teacher left off.
fn find<'a>(opened: &'a Opened, asked: &Asked) -> (List<'a>, &'a Mark) {
    let is_kept = |place: &&Place| asked.pupil.is_none() && asked.list.as_ref().is_none_or(|it| *it == place.list);
    let place = opened.reviewed.place.as_ref().filter(is_kept);
    let is_wanted = |mark: &&Mark| match &asked.pupil {
        Some(sheet) => sheet.ends_with(&sheet_ending(mark)),
        None => place.is_some_and(|it| it.pupil == mark.id),
    };
    let wanted = opened.class.marks.iter().find(is_wanted);
    let chosen = asked.list.as_ref().or(place.map(|it| &it.list)).and_then(|id| List::named(opened, id));
    let flagged = || List::named(opened, FLAGGED).filter(|list| wanted.is_none_or(|it| list.position(it).is_some()));
    let list = chosen.or_else(flagged).or_else(|| List::named(opened, ALL)).expect("a class has a pupil");
    // A pupil whose last doubt was settled is still shown among the flagged, but not in a group that they left.
    let wanted = wanted.filter(|mark| list.group.is_none() || list.position(mark).is_some());
    let first_unseen = || list.unseen(opened, 0).filter(|_| list.id == FLAGGED);
    let mark = wanted.or_else(first_unseen).unwrap_or(list.marks[0]);
    (list, mark)
}

/// `fill` gives the page's own part of the context.
fn render(visit: &Visit, page: &str, fill: impl FnOnce(&mut Opened) -> Result<Value>) -> Html<String> {
    let mut state = visit.desk.state();
    let context = match state.classes.look_at(visit.key.as_deref()) {
        (None, problem) => json!({"problem": problem}),
        (Some(opened), problem) => {
            let (mut context, problem) = fill(opened).map_or_else(|it| (json!({}), Some(it)), |it| (it, problem));
            context["problem"] = json!(problem);
            context["key"] = key_of(opened).into();
            context["caption"] = json!(opened.caption());
            context["left"] = json!(Left::of(opened));
            context["has_flagged"] = (!opened.class.flagged().is_empty()).into();
            context["group_count"] = opened.class.groups().len().into();
            context
        }
    };
    drop(state);
    pages::render(visit, page, context)
}

pub fn pupil(visit: &Visit, asked: &Asked) -> Html<String> {
    render(visit, "review", |opened| {
        let (list, mark) = find(opened, asked);
        let at = list.position(mark);
        let after = at.map_or(0, |at| at + 1);
        let context = json!({
            "list": list.id,
            "group": list.group.as_ref().map(|it| group_data(opened, it)),
            "pupil": pupil_data(mark),
            "doubts": mark.review.iter().map(reasons::sentence).collect::<Vec<_>>(),
            "fields": (0..mark.questions.len()).map(|column| fields(mark, column)).collect::<Vec<_>>(),
            "files": handed::list(opened, mark),
            "fingerprint": mark.fingerprint,
            "is_seen": opened.reviewed.has_seen(mark),
            "position": after,
            "count": list.marks.len(),
            "previous": after.checked_sub(2).map(|before| sheet_name(list.marks[before])),
            "next": list.marks.get(after).map(|it| sheet_name(it)),
            "unseen": list.unseen(opened, after).filter(|it| it.id != mark.id).map(sheet_name),
        });
        let place = Place { list: list.id, pupil: mark.id.clone() };
        opened.keep_place(place);
        Ok(context)
    })
}

/// What an editor holds.
fn fields(mark: &Mark, column: usize) -> Value {
    let question = &mark.questions[column];
    json!({
        "pupil": mark.id,
        "label": mark.label(),
        "submission": mark.fingerprint,
        "question": question.id,
        "max": question.max(),
        "points": changes::field(mark, question),
        "override": question.overridden,
    })
}

pub fn groups(visit: &Visit) -> Html<String> {
    render(visit, "groups", |opened| {
        let groups: Vec<_> = opened.class.groups().iter().map(|it| group_data(opened, it)).collect();
        Ok(json!({"list": "groups", "groups": groups}))
    })
}

fn group_data(opened: &Opened, group: &Group) -> Value {
    let question = group.question_of(group.members[0]);
    let member = |mark: &&Mark| {
        json!({
            "id": mark.id,
            "label": mark.label(),
            "sheet": sheet_name(mark),
            "points": group.question_of(mark).points(),
            "is_exception": opened.reviewed.is_exception(group, mark),
            "has_override": group.question_of(mark).overridden.is_some(),
        })
    };
    json!({
        "id": group.id,
        "question": question.id,
        "title": question.title,
        "computed": question.computed(),
        "max": question.max(),
        "shared": Text::join(&group.shared_faults(), " · "),
        "members": group.members.iter().map(member).collect::<Vec<_>>(),
        "decision": opened.reviewed.decision_on(group),
    })
}

pub fn question(visit: &Visit, id: &str) -> Html<String> {
    render(visit, "question", |opened| {
        let column = changes::question(&opened.class, id)?;
        let question = &opened.class.questions()[column];
        let rows: Vec<_> = opened.class.marks.iter().map(|mark| fields(mark, column)).collect();
        Ok(json!({"question": {"id": question.id, "title": question.title, "max": question.max()}, "rows": rows}))
    })
}

/// One pupil's files and program, to show beside the question.
pub fn work(visit: &Visit, id: &str) -> Result<Html<String>> {
    let mut state = visit.desk.state();
    let opened = state.classes.hold(visit.key.as_deref())?;
    let mark = changes::pupil(&opened.class, id)?;
    Ok(pages::fragment(visit, "work", json!({"pupil": pupil_data(mark), "files": handed::list(opened, mark)})))
}
