//! What the teacher decides in Review: a pupil's points, a whole group's, and who has been seen.

use serde::{Deserialize, Serialize};

use crate::class::{Change, Class, Decision, Group};
use crate::exam::Points;
use crate::marking::{Mark, QuestionMark, Status};
use crate::results::Opened;
use crate::text::{Lang, Result, Text, t};

/// An override, as a page sends it.
#[derive(Deserialize)]
pub struct Typed {
    pupil: String,
    question: String,
    points: Option<f64>,
    #[serde(default)]
    comment: String,
    /// The fingerprint of the work on the page.
    submission: Option<String>,
}

/// What the page shows once an override is saved.
#[derive(Serialize)]
pub struct Saved {
    total: String,
    points: String,
    questions: Vec<String>,
    behind: Option<String>,
    /// What the field of the points holds.
    field: String,
    /// The override as the sheet words it, with the computed points.
    note: Option<String>,
    provisional: Option<String>,
    left: Left,
}

/// How many pupils remain: to be seen, and to be marked by hand on each question.
#[derive(Serialize)]
pub struct Left {
    flagged: usize,
    questions: Vec<ByHand>,
}

#[derive(Serialize)]
struct ByHand {
    id: String,
    count: usize,
}

impl Left {
    pub fn of(Opened { class, reviewed, .. }: &Opened) -> Self {
        let manual = class.questions().iter().enumerate().filter(|(_, it)| it.manual);
        let by_hand = |(at, question): (usize, &QuestionMark)| ByHand {
            id: question.id.clone(),
            count: class.marks.iter().filter(|mark| mark.questions[at].is_pending()).count(),
        };
        Self { flagged: reviewed.left(class), questions: manual.map(by_hand).collect() }
    }
}

/// The points to show in a field. It is empty where nobody has given any, so that a typed 0 is a change.
pub fn field(mark: &Mark, question: &QuestionMark) -> Option<Points> {
    let is_computed = mark.status == Status::Marked && !question.manual;
    (is_computed || question.overridden.is_some()).then(|| question.points())
}

pub fn pupil<'a>(class: &'a Class, id: &str) -> Result<&'a Mark> {
    class.marks.iter().find(|it| it.id == id).ok_or_else(|| t!("override-no-pupil", id = id))
}

/// The position of a question.
pub fn question(class: &Class, id: &str) -> Result<usize> {
    let ids: Vec<_> = class.questions().iter().map(|it| it.id.as_str()).collect();
    let found = ids.iter().position(|it| it.eq_ignore_ascii_case(id));
    found.ok_or_else(|| t!("exam-unknown-name", name = id, known = ids.join(", ")))
}

fn within(typed: Option<f64>, max: Points) -> Result<Option<Points>> {
    let points = typed.map(|it| Points::new(it).filter(|points| *points <= max));
    points.map(|it| it.ok_or_else(|| t!("override-points", max = max))).transpose()
}

pub fn save(opened: &mut Opened, typed: Typed, lang: Lang) -> Result<Saved> {
    let mark = pupil(&opened.class, &typed.pupil)?;
    let max = mark.questions[question(&opened.class, &typed.question)?].max();
    let change = Change {
        pupil: typed.pupil.clone(),
        question: typed.question.clone(),
        points: within(typed.points, max)?,
        comment: typed.comment,
        submission: typed.submission.unwrap_or_else(|| mark.fingerprint.clone()),
    };
    opened.change(&[change])?;
    // The class may have been marked again meanwhile.
    let (mark, column) = (pupil(&opened.class, &typed.pupil)?, question(&opened.class, &typed.question)?);
    let say = |text: Text| text.of(lang).to_owned();
    let questions: Vec<_> = mark.questions.iter().map(|it| out_of(mark, it, lang)).collect();
    Ok(Saved {
        total: if mark.counts() { mark.total().text(lang) } else { "–".into() },
        points: questions[column].clone(),
        questions,
        behind: opened.behind.clone().map(say),
        field: field(mark, &mark.questions[column]).map(|it| it.text(lang)).unwrap_or_default(),
        note: mark.questions[column].override_note().map(say),
        provisional: mark.provisional_note().map(say),
        left: Left::of(opened),
    })
}

fn out_of(mark: &Mark, question: &QuestionMark, lang: Lang) -> String {
    let points = if mark.counts() || question.overridden.is_some() { question.points_text(lang) } else { "–".into() };
    format!("{points} / {}", question.max().text(lang))
}

#[derive(Deserialize)]
pub struct Seen {
    pupil: String,
    /// The fingerprint of the work that was seen. Without one, the pupil is to be seen again.
    submission: Option<String>,
}

pub fn see(opened: &mut Opened, Seen { pupil: id, submission }: Seen) -> Result<Left> {
    let mark = pupil(&opened.class, &id)?.clone();
    opened.review(|reviewed| reviewed.see(&mark, submission))?;
    Ok(Left::of(opened))
}

#[derive(Deserialize)]
pub struct Decided {
    group: String,
    /// `None` undoes the decision.
    points: Option<f64>,
    #[serde(default)]
    comment: String,
}

pub fn group<'a>(class: &'a Class, id: &str) -> Result<Group<'a>> {
    class.groups().into_iter().find(|it| it.id == id).ok_or_else(|| t!("review-group-gone"))
}

/// Gives the same override to a whole group but its exceptions, or takes it back.
pub fn decide(opened: &mut Opened, Decided { group: id, points, comment }: Decided) -> Result<()> {
    let group = group(&opened.class, &id)?;
    let asked = &opened.class.questions()[group.question];
    let (question, points) = (asked.id.clone(), within(points, asked.max())?);
    let followers = group.members.iter().filter(|mark| !opened.reviewed.is_exception(&group, mark));
    let change = |mark: &&Mark| Change {
        pupil: mark.id.clone(),
        question: question.clone(),
        points,
        comment: comment.clone(),
        submission: mark.fingerprint.clone(),
    };
    let changes: Vec<_> = followers.map(change).collect();
    if changes.is_empty() {
        return Err(t!("review-group-all-exceptions"));
    }
    let pupils: Vec<_> = group.members.iter().map(|it| it.id.clone()).collect();
    opened.change(&changes)?;
    let decision =
        points.map(|points| Decision { question: question.clone(), points, comment, pupils: pupils.clone() });
    opened.review(|reviewed| reviewed.decide(&question, &pupils, decision))
}
