//! Completes an exam's cases and computes what each one expects, with the Life engine or by
//! running the reference solution.

mod generate;
mod life;
pub mod pickles;
pub mod reference;
mod shrink;
mod varied;
pub mod window;

use std::collections::HashMap;

use sha2::{Digest, Sha256};

use crate::exam::{Case, Draft, Drawer, Exam, Expected, Oracle, Question, unknown_name};
use crate::file_content::{FileContent, Files};
use crate::runner::protocol::{Argument, Batch, Binding, Ending, Run};
use crate::runner::{Runner, Session};
use crate::text::{Result, Text, t};
use crate::value::{Value, Values};

/// How many smaller cases one step of shrinking offers, and how many it examines to find them.
const SMALLER_CASES: usize = 24;
const SMALLER_TRIED: usize = 400;

/// An exam with every case and its expected result.
pub struct Suite {
    pub exam: Exam,
    /// By question.
    pub cases: Vec<Vec<Case>>,
    /// Those that a question's `drop` names, by question.
    pub dropped: Vec<Vec<Case>>,
}

impl Suite {
    /// Whether `prepare` has Python code to run.
    pub fn needs_runner(exam: &Exam) -> bool {
        match exam.oracle {
            Oracle::Reference => true,
            Oracle::Life { .. } => exam.values.values().any(|it| it.has_condition()),
            Oracle::Exported(_) => false,
        }
    }

    pub fn prepare(exam: Exam, runner: Option<&Runner>) -> Result<Self> {
        let mut computer = Computer::new(&exam, runner);
        let cases = exam.questions.iter().map(|question| match &exam.oracle {
            Oracle::Exported(stored) => Ok((stored.get(&question.id).cloned().unwrap_or_default(), Vec::new())),
            _ => computer.cases_of(question),
        });
        let (cases, dropped) = cases.collect::<Result<_>>()?;
        drop(computer);
        Ok(Self { exam, cases, dropped })
    }

    /// A line for each question whose expected results are the reference's own random values, or follow from them.
    pub fn notes_on_chance(&self) -> Vec<Text> {
        let (mut notes, mut has_draws) = (Vec::new(), false);
        for at in self.exam.judging_order() {
            let question = &self.exam.questions[at];
            has_draws |= !question.draws.is_empty();
            if !has_draws && self.cases[at].iter().any(|case| case.expected.by_chance) {
                notes.push(t!("note-by-chance", question = question.id));
            }
        }
        notes
    }

    pub fn case(&self, name: &str) -> Option<(usize, &Case)> {
        self.cases.iter().enumerate().find_map(|(at, cases)| Some((at, cases.iter().find(|it| it.name == name)?)))
    }
}

/// Draws cases and computes their results, starting workers only when it must.
pub struct Computer<'a> {
    exam: &'a Exam,
    runner: Option<&'a Runner>,
    reference: Option<Session<'a>>,
    conditions: Option<Session<'a>>,
    /// By digest of a condition and its values, since a rare one is asked about the same few again and again.
    answers: HashMap<[u8; 32], Result<bool>>,
    window: Option<window::Reference>,
    /// By name of case, since a class fails the same few.
    pictures: HashMap<String, Option<String>>,
    /// One for each program after the first.
    parts: Vec<Self>,
}

fn session<'s, 'a>(
    slot: &'s mut Option<Session<'a>>,
    runner: Option<&'a Runner>,
    source: &str,
    modules: &[(String, std::sync::Arc<[u8]>)],
) -> Result<&'s mut Session<'a>> {
    let opened = match slot.take() {
        Some(opened) => opened,
        None => runner.ok_or_else(|| t!("python-missing"))?.open_with(source, modules)?,
    };
    Ok(slot.insert(opened))
}

impl<'a> Computer<'a> {
    pub fn new(exam: &'a Exam, runner: Option<&'a Runner>) -> Self {
        let parts = exam.parts.iter().skip(1).map(|part| Self::new(part, runner)).collect();
        Self {
            exam,
            runner,
            reference: None,
            conditions: None,
            answers: HashMap::new(),
            window: None,
            pictures: HashMap::new(),
            parts,
        }
    }

    /// The computer that has the reference of a question's program, if it is not this one.
    fn part_for(&mut self, question: &Question) -> Option<&mut Self> {
        self.parts.iter_mut().find(|part| part.exam.file == question.file)
    }

    /// Those that count, and those that are dropped. Dropping comes last, so that it draws no other in their place.
    fn cases_of(&mut self, question: &Question) -> Result<(Vec<Case>, Vec<Case>)> {
        if let Some(part) = self.part_for(question) {
            return part.cases_of(question);
        }
        let exam = self.exam;
        let count = if question.varied { 0 } else { question.random };
        let drawn = self.drawing(exam.seed, &question.id, |drawer| generate::drafts(exam, question, count, drawer));
        let drawn = drawn.map_err(|problem| question.place.error(problem))?;
        let (mut cases, mut unanswered): (Vec<Case>, Vec<Case>) = Default::default();
        for draft in question.drafts.iter().chain(&drawn) {
            let located =
                |problem: Text| draft.place.error(t!("exam-in-case", name = draft.case.name, problem = problem));
            match self.case(question, draft) {
                Ok(case) => cases.push(case),
                Err(_) if question.drop.contains(&draft.case.name) => unanswered.push(draft.case.clone()),
                Err(problem) => return Err(located(problem)),
            }
        }
        if question.varied && question.random > 0 {
            let drawn = self.varied_cases(question, exam.seed, question.random, &cases);
            cases.extend(drawn.map_err(|problem| question.place.error(problem))?);
        }
        cases.iter_mut().for_each(|case| case.hidden |= case.is_any(&question.hide));
        cases.append(&mut unanswered);
        let names: Vec<_> = cases.iter().map(|case| case.name.clone()).collect();
        if let Some(unknown) = question.drop.iter().find(|name| !names.contains(name)) {
            return Err(question.place.error(unknown_name(unknown, &names)));
        }
        let (dropped, cases): (Vec<_>, Vec<_>) = cases.into_iter().partition(|case| question.drop.contains(&case.name));
        let is_empty =
            |it: &&crate::exam::Criterion| it.view.needs_cases() && !cases.iter().any(|case| case.is_any(&it.cases));
        match question.criteria.iter().find(is_empty) {
            Some(criterion) if dropped.iter().any(|case| case.is_any(&criterion.cases)) => {
                Err(criterion.place.error(t!("exam-all-dropped", title = criterion.title, id = question.id)))
            }
            Some(criterion) => Err(criterion.place.error(t!("exam-no-cases", id = criterion.id))),
            None => Ok((cases, dropped)),
        }
    }

    /// More cases than the exam has, for a search. Those that cannot be computed are left out.
    pub fn other_cases(&mut self, question: &Question, count: usize) -> Vec<Case> {
        if question.is_on_a_window() || question.file != self.exam.file {
            return Vec::new();
        }
        let (exam, seed) = (self.exam, self.exam.seed.wrapping_add(1));
        if question.varied {
            let written = self.written_cases(question);
            let mut cases = self.varied_cases(question, seed, count, &written).unwrap_or_default();
            cases.iter_mut().for_each(|case| case.name.push_str("-found"));
            return cases;
        }
        let drafts = self.drawing(seed, &question.id, |drawer| generate::drafts(exam, question, count, drawer));
        let renamed = |mut draft: Draft| {
            draft.case.name.push_str("-found");
            self.case(question, &draft).ok()
        };
        drafts.unwrap_or_default().into_iter().filter_map(renamed).collect()
    }

    fn written_cases(&mut self, question: &Question) -> Vec<Case> {
        question.drafts.iter().filter_map(|draft| self.case(question, draft).ok()).collect()
    }

    /// Cases strictly smaller than `case`, the smallest first, that keep to the declarations, with their results.
    /// There are none for a case that is more than its values: refused input, chosen cells, an exception.
    pub fn smaller_cases(&mut self, question: &Question, case: &Case) -> Vec<Case> {
        let is_plain = case.refused.is_empty() && case.look.is_empty() && case.raises.is_none();
        if !is_plain || matches!(self.exam.oracle, Oracle::Exported(_)) {
            return Vec::new();
        }
        let mut found = Vec::new();
        for given in shrink::smaller(self.exam, &case.given).into_iter().take(SMALLER_TRIED) {
            let mut smaller = Case { given, bounds: Vec::new(), ..case.clone() };
            if !self.is_declared(&smaller.given, &case.given) {
                continue;
            }
            smaller.store(&self.exam.values);
            let Ok(expected) = self.expected(question, &smaller) else { continue };
            if !question.varied || varied::is_same_kind(&expected, &case.expected) {
                smaller.expected = expected;
                found.push(smaller);
            }
            if found.len() == SMALLER_CASES {
                break;
            }
        }
        found
    }

    /// Whether each of these values is one that its declaration describes.
    pub fn admits(&mut self, given: &Values) -> Result<bool> {
        let exam = self.exam;
        self.drawing(0, "", |drawer| {
            for (name, value) in given {
                if !drawer.admits(name, &exam.values[name], given, value)? {
                    return Ok(false);
                }
            }
            Ok(true)
        })
    }

    /// Whether values made from those of a case keep to their declarations. Where a declaration states no range,
    /// the subject's is not known, so the value must stay as it was.
    fn is_declared(&mut self, given: &Values, original: &Values) -> bool {
        let exam = self.exam;
        let all_admitted = self.drawing(0, "", |drawer| {
            for (name, value) in given {
                let Some(wanted) = exam.values.get(name) else { return Ok(false) };
                let is_kept = original.get(name) == Some(value);
                let is_free = is_kept && wanted.depends_on().is_empty() && !wanted.has_condition();
                if !is_free && !((is_kept || wanted.is_drawable()) && drawer.admits(name, wanted, given, value)?) {
                    return Ok(false);
                }
            }
            Ok(true)
        });
        all_admitted.unwrap_or(false)
    }

    pub fn case(&mut self, question: &Question, draft: &Draft) -> Result<Case> {
        let exam = self.exam;
        let (seed, label) = draft.seed.map_or((exam.seed, draft.case.name.as_str()), |seed| (seed, ""));
        let mut case = self.drawing(seed, label, |drawer| draft.complete(exam, question, drawer))?;
        self.read_pickles(&mut case.files)?;
        case.expected = self.expected(question, &case)?;
        let tables: Vec<_> = case.expected.filled.values().chain(&case.expected.returned).collect();
        if case.look.iter().any(|place| tables.iter().all(|table| table.at(place).is_none())) {
            return Err(t!("exam-look-outside"));
        }
        if let Some(published) = &draft.published {
            let computed = match (case.expected.result(), case.expected.filled.first()) {
                (None, Some((name, table))) => {
                    exam.values[name].write(table).to_string().replace(['[', ']', '"', ','], " ")
                }
                (None, None) => case.expected.printed.clone(),
                (Some(returned), _) => returned.typed(),
            };
            if !computed.split_whitespace().eq(published.split_whitespace()) {
                return Err(t!("exam-published-differs", computed = computed.trim()));
            }
        }
        Ok(case)
    }

    fn read_pickles(&mut self, files: &mut Files) -> Result<()> {
        for content in files.values_mut().filter(|content| matches!(content, FileContent::Pickle { .. })) {
            let session = session(&mut self.conditions, self.runner, include_str!("condition.py"), &[])?;
            if let Some(records) = pickles::unpickled(session, content)? {
                *content = records;
            }
        }
        Ok(())
    }

    pub fn expected(&mut self, question: &Question, case: &Case) -> Result<Expected> {
        match &self.exam.oracle {
            Oracle::Life { rule, torus, label } => life::expected(self.exam, question, case, *rule, *torus, label),
            _ => {
                let expected = self.by_reference(question, case)?;
                let again = case.chance.map(|seed| Case { chance: Some(seed + 1), ..case.clone() });
                let by_chance = again.is_some_and(|it| self.by_reference(question, &it).is_ok_and(|it| it != expected));
                Ok(Expected { by_chance, ..expected })
            }
        }
    }

    pub fn by_reference(&mut self, question: &Question, case: &Case) -> Result<Expected> {
        if let Some(part) = self.part_for(question) {
            return part.by_reference(question, case);
        }
        let source = self.exam.reference()?;
        if question.is_on_a_window() {
            let session = session(&mut self.reference, self.runner, source, &self.exam.modules)?;
            let opened = self
                .window
                .take()
                .map_or_else(|| window::Reference::open(session, source, case, &self.exam.limits), Ok);
            let opened = opened.map_err(|problem| t!("exam-reference-fails", problem = problem))?;
            return self.window.insert(opened).expected(self.exam, question, case, session);
        }
        reference::expected(
            self.exam,
            question,
            case,
            session(&mut self.reference, self.runner, source, &self.exam.modules)?,
        )
    }

    /// The reference's window as a case leaves it. The pupils' copy of an exam has none.
    pub fn picture(&mut self, question: &Question, case: &Case) -> Option<String> {
        if !self.pictures.contains_key(&case.name) {
            self.by_reference(question, case).ok()?;
            let run = window::picture(&self.window.as_ref()?.wiring, case);
            let outcome = self.reference.as_mut()?.run_one(&Batch::default(), run).ok()?;
            self.pictures.insert(case.name.clone(), outcome.window?.picture.clone());
        }
        self.pictures[&case.name].clone()
    }

    /// All that plain Python would print for a whole-program case, prompts included.
    pub fn transcript(&mut self, question: &Question, case: &Case) -> Result<String> {
        if let Some(part) = self.part_for(question) {
            return part.transcript(question, case);
        }
        let (Oracle::Reference, Some(source)) = (&self.exam.oracle, &self.exam.reference) else {
            return Ok(case.expected.printed.clone());
        };
        let batch = Batch { transcript: true, ..reference::batch(self.exam, question) };
        let run = reference::run(self.exam, question, case, &Default::default());
        let outcome = session(&mut self.reference, self.runner, source, &self.exam.modules)?.run_one(&batch, run)?;
        Ok(outcome.dialogue.into_iter().map(|(printed, prompt)| printed + &prompt.unwrap_or_default()).collect())
    }

    /// Whether a Python expression is true of some values.
    pub fn holds(&mut self, condition: &str, known: &Values) -> Result<bool> {
        let key: [u8; 32] = Sha256::digest(format!("{condition} {known:?}")).into();
        if let Some(answer) = self.answers.get(&key) {
            return answer.clone();
        }
        let answer = self.evaluate(condition, known);
        self.answers.insert(key, answer.clone());
        answer
    }

    fn evaluate(&mut self, condition: &str, known: &Values) -> Result<bool> {
        let known = Value::Dict(known.iter().map(|(name, it)| (Value::Str(name.clone()), it.clone())).collect());
        let arguments = [Value::Str(condition.to_owned()), known].map(Argument::Literal).into();
        let call = Some(Binding { name: "holds".into(), arguments, ..Binding::default() });
        let session = session(&mut self.conditions, self.runner, include_str!("condition.py"), &[])?;
        let outcome = session.run_one(&Batch { call, ..Batch::default() }, Run::default())?;
        match outcome.ending {
            Ending::Finished => Ok(outcome.returned == Value::Bool(true)),
            ending => Err(t!(
                "exam-condition-fails",
                condition = condition,
                problem = ending.describe(&self.exam.limits).unwrap_or_default()
            )),
        }
    }

    fn drawing<T>(&mut self, seed: u64, label: &str, work: impl FnOnce(&mut Drawer) -> Result<T>) -> Result<T> {
        let mut holds = |condition: &str, known: &Values| self.holds(condition, known);
        work(&mut Drawer::new(seed, label, &mut holds))
    }
}
