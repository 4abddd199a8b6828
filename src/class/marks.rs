//! A marked class, and the figures that are drawn from it.

use serde::{Deserialize, Serialize};

use super::origin::Origin;
use crate::exam::Points;
use crate::intake::Ignored;
use crate::intake::roster::Listed;
use crate::marking::{Mark, QuestionMark};
use crate::review::Reason;
use crate::runner::Protections;
use crate::text::Text;

pub const FORMAT: i64 = 1;

/// A marked class. It has at least one pupil, and they are in the natural order of their ids.
#[derive(Serialize, Deserialize)]
pub struct Class {
    pub format: i64,
    pub title: Text,
    pub max: Points,
    #[serde(deserialize_with = "compact_marks")]
    pub marks: Vec<Mark>,
    pub absent: Vec<Listed>,
    #[serde(default)]
    pub ignored: Vec<Ignored>,
    pub same_text: Vec<Vec<String>>,
    pub protections: Protections,
    /// What the teacher is told once.
    pub notes: Vec<Text>,
    /// `None` outside a results folder, and in one that the first release wrote.
    pub origin: Option<Origin>,
}

/// A list that is read has room to spare, and a criterion is large: in a big class that room is a
/// good part of the memory. A copy has none.
fn compact_marks<'de, D: serde::Deserializer<'de>>(input: D) -> Result<Vec<Mark>, D::Error> {
    #[derive(Deserialize)]
    #[serde(from = "Mark")]
    struct Compact(Mark);

    impl From<Mark> for Compact {
        fn from(mark: Mark) -> Self {
            Self(mark.clone())
        }
    }
    Ok(Vec::<Compact>::deserialize(input)?.into_iter().map(|it| it.0).collect())
}

#[derive(Serialize)]
pub struct CommonMistake<'a> {
    pub id: &'a str,
    pub title: &'a Text,
    pub count: usize,
}

impl Class {
    /// Changes when another class, or another exam, takes the folder. The first release gave none.
    pub fn id(&self) -> &str {
        self.origin.as_ref().map_or("", |it| &it.id)
    }

    /// A class that was given as a list of pupils' folders has the first one's name, which is none of its own.
    pub fn name(&self) -> Option<&str> {
        let name = self.origin.as_ref().map(|it| it.name.as_str()).filter(|name| !name.is_empty())?;
        (self.marks.len() == 1 || self.marks.iter().all(|it| it.id != name)).then_some(name)
    }

    pub fn questions(&self) -> &[QuestionMark] {
        self.marks.first().map_or(&[], |mark| &mark.questions)
    }

    pub fn counted(&self) -> impl Iterator<Item = &Mark> {
        self.marks.iter().filter(|mark| mark.counts())
    }

    pub fn mean_and_median(&self) -> Option<(f64, f64)> {
        let mut totals: Vec<_> = self.counted().map(|mark| mark.total().value()).collect();
        totals.sort_by(f64::total_cmp);
        let median = (totals.get(totals.len() / 2)? + totals[(totals.len() - 1) / 2]) / 2.0;
        Some((totals.iter().sum::<f64>() / totals.len() as f64, median))
    }

    pub fn common_mistakes(&self) -> Vec<CommonMistake<'_>> {
        let mut found = indexmap::IndexMap::new();
        for it in self.marks.iter().flat_map(|mark| &mark.diagnoses) {
            found.entry(&it.id).or_insert(CommonMistake { id: &it.id, title: &it.title, count: 0 }).count += 1;
        }
        let mut found: Vec<_> = found.into_values().collect();
        found.sort_by_key(|it| (std::cmp::Reverse(it.count), it.id));
        found
    }
}

impl Mark {
    /// The marker's own reasons, and overrides that were written for another version of the work.
    pub fn reasons(&self) -> Vec<Reason> {
        let stale = self.questions.iter().filter(|it| it.overridden.as_ref().is_some_and(|it| it.stale));
        self.review.iter().cloned().chain(stale.map(|it| Reason::StaleOverride { question: it.id.clone() })).collect()
    }
}
