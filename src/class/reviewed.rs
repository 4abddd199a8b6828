//! `review.json`: how far the teacher's review has gone. It holds no mark: points are overrides.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::groups::Group;
use super::marks::Class;
use crate::exam::Points;
use crate::marking::{Mark, QuestionMark};
use crate::review::{MarkingReason, Reason};
use crate::text::printable;

#[derive(Default, PartialEq, Clone, Serialize, Deserialize)]
#[serde(default)]
pub struct Reviewed {
    /// The id of the class. Another class that takes the folder starts afresh.
    class: String,
    seen: BTreeMap<String, Seen>,
    pub place: Option<Place>,
    decisions: Vec<Decision>,
}

/// What there was to see: other work, or a new kind of doubt, brings the pupil back.
#[derive(PartialEq, Clone, Serialize, Deserialize)]
struct Seen {
    submission: String,
    reasons: Vec<String>,
}

/// The pupil whom the teacher looked at last, and in which list.
#[derive(PartialEq, Clone, Serialize, Deserialize)]
pub struct Place {
    pub list: String,
    pub pupil: String,
}

/// The same override, given to several pupils at once.
#[derive(PartialEq, Clone, Serialize, Deserialize)]
pub struct Decision {
    pub question: String,
    pub points: Points,
    pub comment: String,
    pub pupils: Vec<String>,
}

impl Decision {
    /// Whether the pupil's override is this one, and not an exception made since.
    fn covers(&self, mark: &Mark, question: &QuestionMark) -> bool {
        let is_same = question
            .overridden
            .as_ref()
            .is_some_and(|it| it.points == self.points && it.comment == printable(&self.comment));
        is_same && question.id == self.question && self.pupils.contains(&mark.id)
    }
}

impl Reviewed {
    /// `stored` holds only if it is about `class`.
    pub fn of(class: &Class, stored: Option<Self>) -> Self {
        let found = stored.filter(|it| it.class == class.id());
        found.unwrap_or_else(|| Self { class: class.id().to_owned(), ..Self::default() })
    }

    pub fn has_seen(&self, mark: &Mark) -> bool {
        self.seen.get(&mark.id).is_some_and(|seen| {
            let is_known = |reason: &Reason| seen.reasons.iter().any(|id| id == reason.id());
            seen.submission == mark.fingerprint && mark.reasons().iter().all(is_known)
        })
    }

    /// `submission` is the fingerprint of the work that was seen, or `None` to take that back.
    pub fn see(&mut self, mark: &Mark, submission: Option<String>) {
        let reasons = mark.reasons().iter().map(|it| it.id().to_owned()).collect();
        match submission {
            Some(submission) => self.seen.insert(mark.id.clone(), Seen { submission, reasons }),
            None => self.seen.remove(&mark.id),
        };
    }

    /// How many flagged pupils have not been seen.
    pub fn left(&self, class: &Class) -> usize {
        class.marks.iter().filter(|mark| !mark.reasons().is_empty() && !self.has_seen(mark)).count()
    }

    /// The latest decision that some of the group still follow.
    pub fn decision_on(&self, group: &Group) -> Option<&Decision> {
        let is_followed = |it: &&Decision| group.members.iter().any(|mark| it.covers(mark, group.question_of(mark)));
        self.decisions.iter().rev().find(is_followed)
    }

    /// Whether the teacher gave a member points of their own, or took the group's back from them.
    pub fn is_exception(&self, group: &Group, mark: &Mark) -> bool {
        let question = group.question_of(mark);
        match self.decision_on(group).filter(|it| it.pupils.contains(&mark.id)) {
            Some(decision) => !decision.covers(mark, question),
            None => question.overridden.is_some(),
        }
    }

    /// Takes `pupils` out of the decisions on `question`, and then records the new one, if any.
    pub fn decide(&mut self, question: &str, pupils: &[String], decision: Option<Decision>) {
        for earlier in self.decisions.iter_mut().filter(|it| it.question == question) {
            earlier.pupils.retain(|id| !pupils.contains(id));
        }
        self.decisions.extend(decision);
        self.decisions.retain(|it| !it.pupils.is_empty());
    }
}

/// How much a doubt can cost a pupil, from the most.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Stake {
    /// The mark is missing, may be somebody else's, or was given to other work.
    WholeMark,
    Points,
    /// A function was only renamed.
    Header,
}

fn stake(reason: &Reason) -> Stake {
    use MarkingReason::{GraderFault, NotMarked, OtherHeader};
    match reason {
        Reason::HandIn(_) | Reason::StaleOverride { .. } => Stake::WholeMark,
        Reason::Marking(NotMarked { .. } | GraderFault { .. }) => Stake::WholeMark,
        Reason::Marking(OtherHeader { .. }) => Stake::Header,
        _ => Stake::Points,
    }
}

impl Class {
    /// The pupils to review, with the doubts that matter first.
    pub fn flagged(&self) -> Vec<&Mark> {
        let staked = self.marks.iter().filter_map(|mark| Some((mark.reasons().iter().map(stake).min()?, mark)));
        let mut staked: Vec<_> = staked.collect();
        staked.sort_by(|(first, _), (second, _)| first.cmp(second));
        staked.into_iter().map(|(_, mark)| mark).collect()
    }
}
