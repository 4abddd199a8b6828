//! A known mistake: what to tell the pupil, and the signs by which it is recognised.

use super::names::among;
use super::{Folder, Question, schema};
use crate::text::{Result, Text, t};

pub struct Mistake {
    pub id: String,
    pub title: Text,
    pub explanation: Text,
    /// Mistakes that explain the same failures better.
    pub unless: Vec<String>,
    /// Any one of them is enough.
    pub signs: Vec<Sign>,
}

pub struct Sign {
    pub question: usize,
    /// A wrong version of the reference, whose answers on `cases` the pupil's must share.
    pub version: Option<String>,
    pub cases: Vec<String>,
    /// Functions that the pupil's program must call as many times as the version does.
    pub same_calls: Vec<String>,
    /// Criteria or cases: one of `fails` gives a wrong answer, and all of `passes` are right.
    pub fails: Vec<String>,
    pub passes: Vec<String>,
}

impl Mistake {
    pub(super) fn read(folder: &Folder, name: &str, questions: &[Question]) -> Result<Self> {
        let file = folder.read(name)?;
        let written: schema::MistakeFile = file.parse()?;
        let ids: Vec<_> = questions.iter().map(|question| question.id.clone()).collect();
        let functions: Vec<_> = questions.iter().filter_map(|it| Some(it.header()?.name.clone())).collect();
        let sign = |sign: &schema::Sign| {
            let id = among(&file, std::slice::from_ref(&sign.question), &ids)?;
            let question = ids.iter().position(|known| *known == id[0]).unwrap_or_default();
            if sign.replace.is_empty() && sign.fails.is_empty() {
                return Err(file.error(sign.question.span(), t!("exam-empty-sign")));
            }
            let reference = folder.read(&format!("reference/{}", questions[question].file))?.text;
            let version = sign.replace.iter().try_fold(reference, |source, (old, new)| {
                match source.matches(old.get_ref().as_str()).count() {
                    1 => Ok(source.replace(old.get_ref(), new)),
                    found => Err(file.error(old.span(), t!("exam-replace-not-once", found = found))),
                }
            })?;
            let known = questions[question].criteria_and_selectors();
            Ok(Sign {
                question,
                version: (!sign.replace.is_empty()).then_some(version),
                cases: among(&file, &sign.cases, &questions[question].selectors())?,
                same_calls: among(&file, &sign.same_calls, &functions)?,
                fails: among(&file, &sign.fails, &known)?,
                passes: among(&file, &sign.passes, &known)?,
            })
        };
        let mut signs: Vec<Sign> = written.sign.iter().map(sign).collect::<Result<_>>()?;
        // Without one of the cases that it names, a sign no longer tells its mistake from others.
        signs.retain(|it| !it.cases.iter().chain(&it.passes).any(|name| questions[it.question].drop.contains(name)));
        Ok(Self {
            id: name.rsplit('/').next().unwrap_or(name).trim_end_matches(".toml").to_owned(),
            signs,
            title: written.title.0,
            explanation: written.explanation.0,
            unless: written.unless,
        })
    }
}

impl Sign {
    /// Whether the version is compared with the pupil on `case`.
    pub fn covers(&self, case: &super::Case) -> bool {
        if self.cases.is_empty() { case.refused.is_empty() } else { case.is_any(&self.cases) }
    }
}
