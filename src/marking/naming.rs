//! Which of a program's functions may answer each question.

use crate::exam::Exam;
use crate::runner::protocol::{Function, Outline};
use crate::text::folded;

#[derive(Clone, Default)]
pub struct Candidates {
    pub functions: Vec<Function>,
    /// None has a name like the subject's, so one counts only if it does the work.
    pub are_strangers: bool,
    /// A function of a like name that is called and never defined.
    pub undefined: Option<Function>,
}

fn is_near(name: &str, wanted: &str) -> bool {
    let stem: String = wanted.chars().take(5).collect();
    name.contains(&stem) || (wanted.len() > 4 && strsim::damerau_levenshtein(name, wanted) <= wanted.len() / 4)
}

pub fn candidates(exam: &Exam, outline: &Outline) -> Vec<Candidates> {
    let wanted: Vec<_> = exam.questions.iter().map(|it| it.header().map(|header| folded(&header.name))).collect();
    let is_taken = |name: &str| wanted.contains(&Some(folded(name)));
    let is_claimed = |name: &str| wanted.iter().flatten().any(|wanted| is_near(&folded(name), wanted));
    let for_name = |wanted: &String| {
        let matching = |test: &dyn Fn(&str) -> bool| {
            let mut found: Vec<_> = outline.functions.iter().filter(|it| test(&it.name)).cloned().collect();
            found.sort_by_key(|it| {
                (!outline.main.reaches.contains(&it.name), strsim::levenshtein(&folded(&it.name), wanted))
            });
            Some(found).filter(|found| !found.is_empty())
        };
        let is_same = |name: &str| folded(name) == *wanted;
        let is_like = |name: &str| !is_taken(name) && is_near(&folded(name), wanted);
        let undefined = outline.undefined.iter().find(|(name, _)| is_same(name) || is_like(name));
        let undefined = undefined.map(|(name, arguments)| Function {
            name: name.clone(),
            parameters: arguments.iter().map(|it| it.clone().unwrap_or_default()).collect(),
            required: arguments.len(),
            ..Function::default()
        });
        match matching(&is_same).or_else(|| matching(&is_like)) {
            Some(functions) => Candidates { functions, are_strangers: false, undefined: None },
            None => Candidates {
                functions: matching(&|name| !is_claimed(name)).unwrap_or_default(),
                are_strangers: true,
                undefined,
            },
        }
    };
    wanted.iter().map(|wanted| wanted.as_ref().map(for_name).unwrap_or_default()).collect()
}
