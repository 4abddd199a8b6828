//! Who is in a class and what they were asked, without the marks: enough to tell two classes apart.

use indexmap::IndexMap;
use serde::Deserialize;

use super::marks::Class;
use super::origin::Origin;
use crate::exam::{Exam, Points};
use crate::intake::roster::Listed;
use crate::submission::{Submission, short_hash};
use crate::text::{Text, folded};

const NAMES_SAMPLED: usize = 20;

#[derive(Default, Deserialize)]
#[serde(from = "Stored")]
pub struct Outline {
    pub format: i64,
    pub title: Text,
    pub questions: Vec<Asked>,
    /// By id, in the order of the marks.
    pub pupils: IndexMap<String, Pupil>,
    pub absent: Vec<Listed>,
    pub origin: Option<Origin>,
}

#[derive(PartialEq)]
pub struct Asked {
    pub id: String,
    pub title: Text,
    pub max: Points,
}

#[derive(Clone)]
pub struct Pupil {
    pub name: Option<String>,
    pub fingerprint: String,
    /// The program's place in the hand-in, and a hash of its text. An empty one says nothing of its author.
    pub path: Option<String>,
    pub program: Option<String>,
}

impl Pupil {
    pub fn new(name: Option<String>, fingerprint: String, path: Option<String>, source: &str) -> Self {
        Self { name, fingerprint, path, program: (!source.trim().is_empty()).then(|| short_hash(source)) }
    }

    pub fn has_same_program(&self, other: &Self) -> bool {
        self.program.is_some() && self.program == other.program
    }

    /// `None` unless both have a name. "Ben Ali Rim" is "Rim BEN ALI".
    pub fn has_same_name(&self, other: &Self) -> Option<bool> {
        Some(letters(self.name.as_ref()?) == letters(other.name.as_ref()?))
    }

    /// Another person under the same id. A name that was only corrected comes with the same work.
    pub fn is_stranger_to(&self, other: &Self) -> bool {
        self.has_same_name(other) == Some(false)
            && self.fingerprint != other.fingerprint
            && !self.has_same_program(other)
    }
}

fn letters(name: &str) -> Vec<char> {
    let mut letters: Vec<_> = folded(name).chars().collect();
    letters.sort_unstable();
    letters
}

impl Outline {
    pub fn of(class: &Class) -> Self {
        let questions = class.questions().iter();
        let pupils = class.marks.iter().map(|it| {
            (it.id.clone(), Pupil::new(it.name.clone(), it.fingerprint.clone(), it.path.clone(), &it.source))
        });
        Self {
            format: class.format,
            title: class.title.clone(),
            questions: questions
                .map(|it| Asked { id: it.id.clone(), title: it.title.clone(), max: it.max() })
                .collect(),
            pupils: pupils.collect(),
            absent: class.absent.clone(),
            origin: class.origin.clone(),
        }
    }

    /// Of a class that is about to be marked.
    pub fn ahead(exam: &Exam, submissions: &[Submission]) -> Self {
        let questions = exam.questions.iter();
        let pupils = submissions.iter().map(|it| {
            let path = it.program.as_ref().map(|program| program.path.clone());
            (it.id.clone(), Pupil::new(it.name.clone(), it.fingerprint(), path, it.source()))
        });
        Self {
            title: exam.title.clone(),
            questions: questions
                .map(|it| Asked { id: it.id.clone(), title: it.title.clone(), max: it.points })
                .collect(),
            pupils: pupils.collect(),
            ..Self::default()
        }
    }

    pub fn question(&self, id: &str) -> Option<(usize, &Asked)> {
        self.questions.iter().enumerate().find(|(_, it)| it.id.eq_ignore_ascii_case(id))
    }

    /// Empty for results of the first release.
    pub fn id(&self) -> &str {
        self.origin.as_ref().map_or("", |it| &it.id)
    }

    pub fn digest(&self) -> Option<&str> {
        self.origin.as_ref().map(|it| it.exam.digest.as_str())
    }

    fn file_names(&self) -> impl Iterator<Item = &str> {
        self.pupils.values().filter_map(|it| it.path.as_ref()?.rsplit('/').next())
    }

    fn programs_named(&self, file: &str) -> usize {
        self.file_names().filter(|name| name.eq_ignore_ascii_case(file)).count()
    }

    /// Whether `handed_in` answers this class's exam rather than `other`, if its file names tell.
    pub fn is_answered_by(&self, handed_in: &Self, other: &Exam) -> Option<bool> {
        // The first release did not record the name that the exam asks for.
        let commonest = || self.file_names().take(NAMES_SAMPLED).max_by_key(|name| self.programs_named(name));
        let file = self.origin.as_ref().map(|it| it.exam.file.as_str()).or_else(commonest)?;
        let (ours, theirs) = (handed_in.programs_named(file), handed_in.programs_named(&other.file));
        (ours != theirs).then_some(ours > theirs)
    }
}

/// The part of `marking.json` that an outline needs. The evidence, which is most of it, is skipped.
#[derive(Deserialize)]
struct Stored {
    format: i64,
    title: Text,
    marks: Vec<StoredMark>,
    absent: Vec<Listed>,
    origin: Option<Origin>,
}

#[derive(Deserialize)]
struct StoredMark {
    id: String,
    name: Option<String>,
    path: Option<String>,
    source: String,
    fingerprint: String,
    questions: Vec<StoredQuestion>,
}

#[derive(Deserialize)]
struct StoredQuestion {
    id: String,
    title: Text,
    criteria: Vec<StoredCriterion>,
}

#[derive(Deserialize)]
struct StoredCriterion {
    max: Points,
}

impl From<Stored> for Outline {
    fn from(Stored { format, title, marks, absent, origin }: Stored) -> Self {
        let questions = marks.iter().take(1).flat_map(|mark| &mark.questions).map(|it| Asked {
            id: it.id.clone(),
            title: it.title.clone(),
            max: it.criteria.iter().map(|criterion| criterion.max).sum(),
        });
        let questions = questions.collect();
        let pupils = marks.into_iter().map(|it| (it.id, Pupil::new(it.name, it.fingerprint, it.path, &it.source)));
        Self { format, title, questions, pupils: pupils.collect(), absent, origin }
    }
}
