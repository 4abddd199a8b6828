//! No edit is taken unless the exam still loads, and its solution still earns all its points. When it does not, the
//! edit at fault is found by leaving out each in turn.

use super::editor;
use super::edits::{self, Action, Edit, Refusal, Typed, case_field};
use crate::authoring::document::Document;
use crate::authoring::verify;
use crate::exam::{Case, EXAM_FILE, Exam, Question, Texts};
use crate::oracle::{Computer, Suite};
use crate::runner::{Runner, Settings};
use crate::text::{Lang, Result, t};
use crate::toml_file::without_place;

/// Each takes as long as the proof itself.
const EDITS_SUSPECTED: usize = 30;
const CASES_NAMED: usize = 5;

/// The files of the exam as the form now has it.
pub fn revise(exam: &Exam, texts: &Texts, typed: &Typed, settings: &Settings, lang: Lang) -> Result<Texts, Refusal> {
    if typed.is_empty() {
        return Ok(texts.clone());
    }
    let edits = edits::read(exam, typed, lang)?;
    let edits: Vec<_> = edits.iter().collect();
    let runner = Runner::start_for(settings, exam.limits, exam.reference.as_deref(), exam.has_window())?;
    let prover = Prover { exam, texts, runner };
    prover.prove(&edits).map_err(|refusal| match prover.culprit(&edits, &refusal) {
        // A known mistake or another question's case names it, which the form does not show.
        Some(Edit { field, action: Action::RemoveQuestion(_) }) => Refusal::at(field, t!("form-question-needed")),
        edit => Refusal { field: edit.map(|it| it.field.clone()), ..refusal },
    })
}

struct Prover<'a> {
    exam: &'a Exam,
    texts: &'a Texts,
    runner: Runner,
}

fn is_drawn(question: &Question, name: &str) -> bool {
    question.drafts.iter().all(|it| it.case.name != name)
}

impl Prover<'_> {
    fn load(&self, texts: &Texts) -> Result<Exam> {
        Exam::load(self.exam.folder.changed(texts.clone())).map_err(without_place)
    }

    fn prepare(&self, exam: Exam) -> Result<Suite> {
        Suite::prepare(exam, Some(&self.runner)).map_err(without_place)
    }

    /// With every case that it draws, dropped or not.
    fn with_all_drawn(&self, texts: &Texts) -> Result<Suite> {
        let mut exam = self.load(texts)?;
        for question in &mut exam.questions {
            question.drop = question.drop.iter().filter(|name| !is_drawn(question, name)).cloned().collect();
        }
        self.prepare(exam)
    }

    /// Other ranges draw other cases under the same names, and what the teacher dropped is an input, not a name.
    fn follow_dropped_inputs(&self, texts: &mut Texts) -> Result<()> {
        let (then, now) = (self.with_all_drawn(self.texts)?, self.with_all_drawn(texts)?);
        let mut main = Document::parse(&texts[EXAM_FILE])?;
        for (at, asked) in self.load(texts)?.questions.iter().enumerate().filter(|(_, it)| !it.drop.is_empty()) {
            let inputs: Vec<&Case> = asked.drop.iter().filter_map(|name| Some(then.case(name)?.1)).collect();
            let is_dropped = |case: &&Case| inputs.iter().any(|it| it.has_input_of(case));
            let drawn = now.cases[at].iter().filter(|case| is_drawn(asked, &case.name)).filter(is_dropped);
            let written = now.exam.questions[at].drop.iter();
            let names: Vec<_> = written.chain(drawn.map(|case| &case.name)).cloned().collect();
            if names.len() != asked.drop.len() || names.iter().any(|name| !asked.drop.contains(name)) {
                editor::set_dropped(&mut main, at, &names);
            }
        }
        texts.insert(EXAM_FILE.into(), main.text());
        Ok(())
    }

    fn prove(&self, edits: &[&Edit]) -> Result<Texts, Refusal> {
        let mut texts = editor::apply(self.exam, self.texts, edits)?;
        let revised = self.load(&texts)?;
        self.check_written_cases(&revised)?;
        if revised.questions.iter().any(|it| it.drop.iter().any(|name| is_drawn(it, name))) {
            self.follow_dropped_inputs(&mut texts)?;
        }
        let suite = self.prepare(self.load(&texts)?)?;
        let failed = verify::failed_by_reference(&suite, &self.runner)?;
        if !failed.is_empty() {
            return Err(t!("form-solution-short", questions = failed.join(", ")).into());
        }
        Ok(texts)
    }

    /// A case that a narrower range has put outside the subject would cost a right program its points.
    fn check_written_cases(&self, revised: &Exam) -> Result<(), Refusal> {
        let [mut then, mut now] = [self.exam, revised].map(|exam| Computer::new(exam, Some(&self.runner)));
        let (mut names, mut cases) = (Vec::new(), Vec::new());
        for question in &revised.questions {
            for case in question.drafts.iter().map(|it| &it.case).filter(|case| !question.drop.contains(&case.name)) {
                if then.admits(&case.given).unwrap_or(false) && !now.admits(&case.given)? {
                    names.push(case.name.as_str());
                    cases.push(case_field(question, &case.name));
                }
            }
        }
        if cases.is_empty() {
            return Ok(());
        }
        if names.len() > CASES_NAMED {
            names.splice(CASES_NAMED.., ["…"]);
        }
        Err(Refusal {
            field: None,
            problem: t!("form-cases-outside", count = cases.len(), names = names.join(", ")),
            cases,
        })
    }

    /// The edit without which all is well, or else one without which the problem is another.
    fn culprit<'e>(&self, edits: &[&'e Edit], refusal: &Refusal) -> Option<&'e Edit> {
        let mut involved = None;
        for (at, edit) in edits.iter().enumerate().take(EDITS_SUSPECTED) {
            match self.prove(&[&edits[..at], &edits[at + 1..]].concat()) {
                Ok(_) => return Some(edit),
                Err(other) if other.problem != refusal.problem => involved = involved.or(Some(*edit)),
                Err(_) => {}
            }
        }
        involved
    }
}
