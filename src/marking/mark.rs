//! A pupil's mark, with the evidence for every point lost. Reports show this and nothing else.

use serde::{Deserialize, Serialize};

use super::slip::Slip;
use crate::compare::{Comparison, Shown};
use crate::exam::{Points, Question};
use crate::review::Reason;
use crate::submission::Submission;
use crate::text::Text;

#[derive(Clone, Serialize, Deserialize)]
pub struct Mark {
    pub id: String,
    pub name: Option<String>,
    pub status: Status,
    /// Where the program was in the hand-in.
    pub path: Option<String>,
    pub source: String,
    /// Changes when the submission does.
    pub fingerprint: String,
    pub questions: Vec<QuestionMark>,
    /// Why the teacher should look.
    pub review: Vec<Reason>,
    /// Advice that costs nothing.
    pub remarks: Vec<Text>,
    pub diagnoses: Vec<Diagnosis>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub slips: Vec<Slip>,
    /// The source with those slips mended.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mended: Option<String>,
    /// In an exam on several programs.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub other_programs: Vec<OtherProgram>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct OtherProgram {
    pub path: String,
    pub source: String,
    /// The ids of the questions whose lines are this program's.
    pub questions: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Marked,
    /// Something was handed in, with no program that could be read or run.
    Unmarked,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct QuestionMark {
    pub id: String,
    pub title: Text,
    /// Only the teacher marks it. Its one criterion holds its points, and is never earned.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub manual: bool,
    pub criteria: Vec<CriterionMark>,
    /// The functions that were replaced by right ones to judge this question.
    pub substituted: Vec<String>,
    /// The cases that fail, when they are few.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub few_failed: Vec<String>,
    /// The same for pupils who fail the same cases with the same answers.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub behaviour: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mended: Option<Mended>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pictures: Option<Pictures>,
    #[serde(skip_deserializing)]
    pub overridden: Option<Override>,
}

/// A question whose code was mended, or that gains from a mend elsewhere. Its own criteria stay as handed in.
#[derive(Clone, Serialize, Deserialize)]
pub struct Mended {
    /// What the mended code earns, what its slips cost, and what that gives back.
    pub points: Points,
    pub cost: Points,
    pub credit: Points,
    /// The criteria that the mended code still loses.
    pub lost: Vec<CriterionMark>,
}

/// Two windows after the same clicks, each a PNG in base 64.
#[derive(Clone, Serialize, Deserialize)]
pub struct Pictures {
    pub clicks: String,
    pub expected: Option<String>,
    pub actual: String,
}

#[derive(Clone, Serialize)]
pub struct Override {
    pub points: Points,
    pub comment: String,
    /// The submission has changed since the teacher wrote this.
    pub stale: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct CriterionMark {
    pub id: String,
    pub title: Text,
    pub max: Points,
    pub earned: bool,
    /// What it keeps when it goes by shares and is not earned whole.
    #[serde(default)]
    pub partial: Points,
    pub reason: Option<Text>,
    /// Boxed, since a class has thousands of criteria and most are earned.
    pub failure: Option<Box<Failure>>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Diagnosis {
    pub id: String,
    pub question: String,
    pub title: Text,
    pub explanation: Text,
    pub witness: Option<Failure>,
    /// The line to look at, for a mistake that no case shows.
    pub line: Option<usize>,
}

/// One case, with what was expected and what the program did.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Failure {
    pub case: String,
    /// What a sheet calls it. Format 1 has none, and goes by `case`.
    #[serde(default)]
    pub label: Option<Text>,
    pub called: Option<String>,
    pub typed: Vec<String>,
    /// The case's single values, as `l = 3, c = 4`, and its tables and files.
    pub values: String,
    pub given: Vec<(String, Shown)>,
    pub comparisons: Vec<Comparison>,
    pub problems: Vec<Text>,
    /// The pupil's line where the run stopped.
    pub line: Option<(usize, String)>,
    pub frames: Vec<Frame>,
    /// What the subject calls a round of the frames.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub step: Option<Text>,
}

/// The grids after one round, to be stepped through.
#[derive(Clone, Serialize, Deserialize)]
pub struct Frame {
    /// How many rounds lead to it. Format 1 did not store that.
    #[serde(default)]
    pub number: Option<usize>,
    pub expected: Shown,
    pub actual: Shown,
}

impl Mark {
    pub(super) fn blank(submission: &Submission, questions: &[Question]) -> Self {
        let question = |question: &Question| QuestionMark {
            id: question.id.clone(),
            title: question.title.clone(),
            manual: question.is_manual(),
            criteria: (question.criteria.iter())
                .map(|it| CriterionMark {
                    id: it.id.clone(),
                    title: it.title.clone(),
                    max: it.points,
                    earned: false,
                    partial: Points::ZERO,
                    reason: None,
                    failure: None,
                })
                .collect(),
            substituted: Vec::new(),
            few_failed: Vec::new(),
            behaviour: None,
            pictures: None,
            mended: None,
            overridden: None,
        };
        let program = submission.program.as_ref();
        Self {
            id: submission.id.clone(),
            name: submission.name.clone(),
            status: if program.is_some() { Status::Marked } else { Status::Unmarked },
            path: program.map(|it| it.path.clone()),
            source: program.map(|it| it.source.clone()).unwrap_or_default(),
            fingerprint: submission.fingerprint(),
            questions: questions.iter().map(question).collect(),
            review: submission.review.iter().cloned().map(Reason::HandIn).collect(),
            remarks: Vec::new(),
            diagnoses: Vec::new(),
            slips: Vec::new(),
            other_programs: Vec::new(),
            mended: None,
        }
    }

    /// The path and the source of the program that a question is about.
    pub fn program_of(&self, question: &str) -> (Option<&str>, &str) {
        let other = self.other_programs.iter().find(|it| it.questions.iter().any(|id| id == question));
        other.map_or((self.path.as_deref(), &self.source), |it| (Some(&it.path), &it.source))
    }

    /// The total of the criteria, before any slip is mended or any point changed by the teacher.
    pub fn as_handed_in(&self) -> Points {
        self.questions.iter().flat_map(|question| &question.criteria).map(CriterionMark::points).sum()
    }

    /// For a self-test, which gives the same mark, and the line and kind of each slip.
    pub fn without_fixes(mut self) -> Self {
        self.mended = None;
        self.slips.iter_mut().for_each(|slip| slip.fix = None);
        let lost = self.questions.iter_mut().flat_map(|question| &mut question.mended).flat_map(|it| &mut it.lost);
        lost.flat_map(|criterion| &mut criterion.failure).for_each(|failure| failure.line = None);
        self
    }

    pub fn total(&self) -> Points {
        self.questions.iter().map(QuestionMark::points).sum()
    }

    /// Whether no point is lost. Those that the teacher has yet to give are not.
    pub fn is_full(&self) -> bool {
        self.counts() && self.questions.iter().all(|it| it.is_pending() || it.points() == it.max())
    }

    /// The ids of the questions that the teacher has yet to mark.
    pub fn pending(&self) -> Vec<&str> {
        self.questions.iter().filter(|it| it.is_pending()).map(|it| it.id.as_str()).collect()
    }

    /// Work that could not be read has no mark until the teacher gives one. Points for a manual question, which a
    /// whole class gets, do not turn the rest into zeros.
    pub fn counts(&self) -> bool {
        self.status == Status::Marked
            || self.questions.iter().any(|it| it.overridden.is_some() && !it.manual)
            || self.questions.iter().all(|it| it.overridden.is_some())
    }
}

impl Failure {
    pub fn label(&self) -> Text {
        self.label.clone().unwrap_or_else(|| Text::same(&self.case))
    }
}

impl QuestionMark {
    pub fn max(&self) -> Points {
        self.criteria.iter().map(|it| it.max).sum()
    }

    pub fn is_pending(&self) -> bool {
        self.manual && self.overridden.is_none()
    }

    pub fn computed(&self) -> Points {
        self.criteria.iter().map(CriterionMark::points).chain([self.credit()]).sum()
    }

    /// The part of the computed points that mending gave back.
    pub fn credit(&self) -> Points {
        self.mended.as_ref().map_or(Points::ZERO, |mended| mended.credit)
    }

    pub fn points(&self) -> Points {
        self.overridden.as_ref().map_or_else(|| self.computed(), |it| it.points)
    }
}

impl CriterionMark {
    pub fn points(&self) -> Points {
        if self.earned { self.max } else { self.partial }
    }

    pub fn loss(&self) -> Points {
        Points::from_quarters(self.max.quarters().saturating_sub(self.points().quarters()))
    }

    /// One without points is advice, and is never lost.
    pub fn is_lost(&self) -> bool {
        !self.earned && self.max > Points::ZERO
    }
}
