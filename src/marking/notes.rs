//! What goes with a mark and changes no point: reasons for review, and remarks to the pupil.

use super::judge::Judgement;
use super::mark::Mark;
use super::pupil::Pupil;
use super::{printed, view};
use crate::exam::{Oracle, Subject, View};
use crate::review::{MarkingReason, Reason};
use crate::runner::protocol::{Block, Ending};
use crate::text::{Text, t};

impl Pupil<'_> {
    /// The forbidden names and constructs in a question's own code and its helpers.
    pub fn forbidden_in(&self, question: usize) -> Vec<Text> {
        let is_helper = |name: &String| !self.fits.iter().flatten().any(|fit| fit.function.name == *name);
        let blocks: Vec<&Block> = match self.exam.questions[question].subject {
            Subject::File => self.outline.functions.iter().map(|it| &it.block).chain([&self.outline.main]).collect(),
            _ => {
                let own = self.block(question);
                let helpers = own.iter().flat_map(|it| &it.reaches).filter(|name| is_helper(name));
                own.into_iter().chain(helpers.filter_map(|name| Some(&self.outline.function(name)?.block))).collect()
            }
        };
        let mut found = Vec::new();
        for block in blocks {
            let names =
                self.exam.forbidden.names.iter().filter_map(|name| Some((*block.names.get(name)?, Text::same(name))));
            let constructs = self.exam.forbidden.constructs.iter().map(|it| format!("{it:?}").to_lowercase());
            let constructs =
                constructs.filter_map(|name| Some((*block.constructs.get(&name)?, t!("construct", name = name))));
            found.extend(names.chain(constructs));
        }
        found.sort_by_key(|(line, _)| *line);
        found.into_iter().map(|(line, what)| t!("forbidden", line = line, what = what)).collect()
    }

    pub fn annotate(&self, mark: &mut Mark, judgements: &[Judgement]) {
        let (mut review, mut remarks) = (Vec::new(), Vec::new());
        let mut advice = indexmap::IndexMap::new();
        for error in &self.outline.errors {
            review.push(match &error.needs_python {
                Some(version) => MarkingReason::NewerPython { line: error.line, version: version.clone() },
                None => MarkingReason::SyntaxError { line: error.line },
            });
        }
        let program = self.exam.program().map(|(at, _)| &mark.questions[at]);
        let program_works = program.is_some_and(|it| it.computed().quarters() * 2 > it.max().quarters());
        let is_full = mark.total() == self.exam.points;
        for (at, (question, judgement)) in self.exam.questions.iter().zip(judgements).enumerate() {
            match (question.header(), &self.fits[at]) {
                (Some(header), None) if program_works => {
                    review.push(MarkingReason::Inline { name: header.name.clone() })
                }
                (Some(_), Some(fit)) if fit.is_defined => {
                    review.extend(self.header_fault(at).map(|fault| MarkingReason::OtherHeader { fault }))
                }
                _ => {}
            }
            if !question.criteria.iter().any(|it| it.view == View::Allowed) && question.subject != Subject::File {
                remarks.extend(self.forbidden_in(at));
            }
            let trials = &judgement.round.trials;
            if judgement.has_lost(&question.criteria) {
                let ordinary = trials.iter().filter(|it| it.case.refused.is_empty());
                let mut wrong = ordinary.filter(|it| !self.answers(it)).peekable();
                if wrong.peek().is_some() && wrong.all(|it| self.is_only_reworded(it)) {
                    review.push(MarkingReason::Wording { question: question.id.clone() });
                }
            }
            let faults = trials.iter().filter(|it| matches!(it.outcome.ending, Ending::Fault { .. }));
            review.extend(
                faults
                    .take(1)
                    .filter_map(|it| it.outcome.ending.describe(&self.exam.limits))
                    .map(|problem| MarkingReason::GraderFault { problem }),
            );
            if let Some(trial) = trials.first().filter(|it| question.header().is_none() && self.answers(it)) {
                let lines = printed::lines(&trial.seen.printed);
                let label = view::drawn(self.exam, trial.case).and_then(|drawn| drawn.label_respelled(&lines));
                remarks.extend(label.map(|label| t!("remark-label", label = label)));
                let ending = Some(&trial.outcome.ending).filter(|it| !matches!(it, Ending::OutOfInput { .. }));
                review.extend(
                    ending
                        .and_then(|it| it.describe(&self.exam.limits))
                        .map(|problem| MarkingReason::FailsAfterResult { problem }),
                );
            }
            for (criterion, entry) in question.criteria.iter().zip(&mark.questions[at].criteria) {
                if criterion.view.needs_cases()
                    && question.subject != Subject::File
                    && !self.cases[at].iter().any(|it| it.is_any(&criterion.cases))
                {
                    remarks.push(t!("remark-hidden", question = question.id, criterion = criterion.title));
                } else if !entry.earned
                    && !entry.is_lost()
                    && !judgement.has_lost(&question.criteria)
                    && !trials.is_empty()
                {
                    advice
                        .entry(&criterion.title.en)
                        .or_insert((&criterion.title, Vec::new()))
                        .1
                        .push(question.id.as_str());
                }
            }
        }
        remarks.extend(
            advice.values().map(|(title, ids)| t!("remark-advice", question = ids.join(", "), criterion = title)),
        );
        let missing = self.missing_modules.iter().filter(|(_, by_star)| !**by_star || !is_full);
        review.extend(missing.map(|(module, _)| MarkingReason::MissingModule { module: module.clone() }));
        if matches!(self.exam.oracle, Oracle::Exported(_)) {
            remarks.push(t!("remark-export"));
        }
        mark.review.extend(review.into_iter().map(Reason::Marking).fold(Vec::new(), pushed_once));
        mark.remarks = remarks.into_iter().fold(Vec::new(), pushed_once);
    }
}

fn pushed_once<T: PartialEq>(mut all: Vec<T>, item: T) -> Vec<T> {
    if !all.contains(&item) {
        all.push(item);
    }
    all
}
