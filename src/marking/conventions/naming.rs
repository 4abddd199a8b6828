//! Which of a program's functions may answer each question, by their names.

use crate::exam::{Exam, Question};
use crate::runner::protocol::{Function, Outline};
use crate::text::folded;

/// A name that holds this much of the start of the subject's is near it: `Affichage`, `nb_voisins`.
const STEM: usize = 5;
/// So is one with a slip for every so many letters: `Genration`.
const LETTERS_PER_SLIP: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Naming {
    /// The subject's name, case and accents aside.
    Same,
    Near,
    /// Any other name. Such a function counts only if it does the work.
    Stranger,
    /// A like name that is called and never defined. A substitute can still serve its callers.
    Undefined,
}

#[derive(Clone, Default)]
pub struct Candidates {
    /// Those of the same name, or else of a near one.
    pub named: Vec<(Function, Naming)>,
    /// When none has the same name, those that no question claims.
    pub strangers: Vec<Function>,
    pub undefined: Option<Function>,
}

impl Candidates {
    pub fn all(&self) -> impl Iterator<Item = &Function> {
        self.named.iter().map(|(function, _)| function).chain(&self.strangers).chain(&self.undefined)
    }
}

fn is_near(name: &str, wanted: &str) -> bool {
    let stem: String = wanted.chars().take(STEM).collect();
    let slips = wanted.len() / LETTERS_PER_SLIP;
    name.contains(&stem) || (wanted.len() >= STEM && strsim::damerau_levenshtein(name, wanted) <= slips)
}

/// By question.
pub fn candidates(exam: &Exam, outline: &Outline) -> Vec<Candidates> {
    let names = exam
        .questions
        .iter()
        .map(|it| it.header().map(|header| &header.name).or(it.handler().map(|handler| &handler.name)));
    let asked: Vec<_> = names.clone().flatten().map(|name| folded(name)).collect();
    let for_question = |(name, question): (Option<&String>, &Question)| {
        let needs_arguments = exam.has_window() && question.header().is_some_and(|it| !it.parameters.is_empty());
        name.map(|name| for_name(name, &asked, outline, needs_arguments)).unwrap_or_default()
    };
    names.zip(&exam.questions).map(for_question).collect()
}

/// `asked` holds the folded names of all the subject's functions. With `needs_arguments`, a namesake that takes none
/// may be the handler, named after its button, while a stranger does the work.
fn for_name(name: &str, asked: &[String], outline: &Outline, needs_arguments: bool) -> Candidates {
    let wanted = folded(name);
    let naming = |name: &str| match folded(name) {
        name if name == wanted => Some(Naming::Same),
        name if !asked.contains(&name) && is_near(&name, &wanted) => Some(Naming::Near),
        name if asked.iter().any(|other| is_near(&name, other)) => None,
        _ => Some(Naming::Stranger),
    };
    // A function that the main program uses comes before an abandoned attempt.
    let having = |kind: Naming| {
        let mut found: Vec<_> = outline.functions.iter().filter(|it| naming(&it.name) == Some(kind)).cloned().collect();
        found.sort_by_key(|it| {
            (!outline.main.reaches.contains(&it.name), strsim::levenshtein(&folded(&it.name), &wanted))
        });
        found
    };
    let named = |kind: Naming| having(kind).into_iter().map(|function| (function, kind)).collect::<Vec<_>>();
    let same = named(Naming::Same);
    if !same.is_empty() {
        let may_be_handler = needs_arguments && same.iter().all(|(function, _)| function.parameters.is_empty());
        let strangers = if may_be_handler { having(Naming::Stranger) } else { Vec::new() };
        return Candidates { named: same, strangers, undefined: None };
    }
    let near = named(Naming::Near);
    let mut called = outline.undefined.iter().filter(|_| near.is_empty());
    let undefined = called.find(|(name, _)| matches!(naming(name), Some(Naming::Same | Naming::Near)));
    let undefined = undefined.map(|(name, arguments)| Function {
        name: name.clone(),
        parameters: arguments.iter().map(|argument| argument.clone().unwrap_or_default()).collect(),
        required: arguments.len(),
        ..Function::default()
    });
    Candidates { named: near, strangers: having(Naming::Stranger), undefined }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found(names: &[&str]) -> (Vec<(String, Naming)>, Vec<String>) {
        let function = |name: &&str| Function { name: (*name).into(), ..Function::default() };
        let outline = Outline { functions: names.iter().map(function).collect(), ..Outline::default() };
        let found = for_name("Afficher", &["afficher".into(), "remplir".into()], &outline, false);
        let named = found.named.into_iter().map(|(function, naming)| (function.name, naming)).collect();
        (named, found.strangers.into_iter().map(|function| function.name).collect())
    }

    #[test]
    fn the_same_name_rules_out_every_other() {
        assert_eq!(found(&["affichage", "AFFICHER", "show"]), (vec![("AFFICHER".into(), Naming::Same)], vec![]));
    }

    #[test]
    fn a_near_name_leaves_room_for_strangers_but_not_for_another_questions_function() {
        let wanted = (vec![("affichage".into(), Naming::Near)], vec!["show".into()]);
        assert_eq!(found(&["affichage", "remplissage", "show"]), wanted);
    }
}
