//! Names mistakes from behaviour: those that any exam can show, and those of the exam's own
//! `mistakes/` folder. Where the signs are unclear it says nothing.

use super::controls::Control;
use super::fit::Delivery;
use super::judge::{Judgement, smallest};
use super::mark::Diagnosis;
use super::pupil::{Help, Pupil, Trial};
use super::{printed, view};
use crate::exam::{Expected, Points, Sign, View};
use crate::runner::protocol::{Ending, Extent, Limit};
use crate::text::{Result, Text, t};

const COMPARES_TEXT: &str = "compares-text-to-number";

struct Finding<'a> {
    id: String,
    title: Text,
    explanation: Text,
    witness: Option<Trial<'a>>,
}

/// A mistake whose texts are in `locales/`.
fn common<'a>(id: &str, subject: &str, witness: Option<&Trial<'a>>) -> Finding<'a> {
    let explanation = t!(&format!("mistake-{id}-why"), name = subject);
    Finding { id: id.into(), title: t!(&format!("mistake-{id}")), explanation, witness: witness.cloned() }
}

impl<'a> Pupil<'a> {
    pub fn diagnose(&mut self, judgements: &[Judgement<'a>]) -> Result<Vec<Diagnosis>> {
        let mut diagnoses: Vec<Diagnosis> = Vec::new();
        for (at, (question, judgement)) in self.exam.questions.iter().zip(judgements).enumerate() {
            let mut found = Vec::new();
            let fit = self.fits[at].as_ref();
            let name = fit.map(|fit| fit.function.name.clone());
            if fit.is_some_and(|fit| fit.delivery == Delivery::Printed) {
                found.push(common("prints-instead-of-returning", name.as_deref().unwrap_or_default(), None));
            }
            if judgement.has_lost(&question.criteria) && !judgement.round.trials.is_empty() {
                let running = self.running_mistakes(at, judgement)?;
                // Cells of the wrong type make every other sign unreliable.
                if !self.confuses_text.contains(&at) || !running.iter().any(|it| it.id == COMPARES_TEXT) {
                    found.extend(self.exam_mistakes(at, judgement)?);
                }
                found.extend(self.input_mistakes(at, judgement)?);
                found.extend(running);
            }
            for finding in found {
                if !diagnoses.iter().any(|known| known.id == finding.id) {
                    let witness = finding.witness.map(|trial| self.evidence(&trial)).transpose()?;
                    diagnoses.push(Diagnosis {
                        id: finding.id,
                        question: question.id.clone(),
                        title: finding.title,
                        explanation: finding.explanation,
                        witness,
                        line: None,
                    });
                }
            }
        }
        if let Some(error) = self.outline.errors.first() {
            let is_there = |at: &usize| {
                self.fits[*at].as_ref().is_some_and(|fit| Some(&fit.function.name) == error.function.as_ref())
            };
            let at = (0..self.fits.len()).find(is_there).or(self.exam.program().map(|it| it.0)).unwrap_or_default();
            let Finding { id, title, explanation, .. } = common("syntax-error", &error.line.to_string(), None);
            diagnoses.insert(
                0,
                Diagnosis {
                    id,
                    question: self.exam.questions[at].id.clone(),
                    title,
                    explanation,
                    witness: None,
                    line: Some(error.line),
                },
            );
        }
        Ok(diagnoses)
    }

    fn exam_mistakes(&mut self, question: usize, judgement: &Judgement<'a>) -> Result<Vec<Finding<'a>>> {
        let mut found = Vec::new();
        for (m, mistake) in self.exam.mistakes.iter().enumerate() {
            for (s, sign) in mistake.signs.iter().enumerate().filter(|(_, sign)| sign.question == question) {
                if let Some(witness) = self.shows_sign((m, s), sign, judgement)? {
                    found.push((mistake, witness));
                    break;
                }
            }
        }
        let ids: Vec<_> = found.iter().map(|(mistake, _)| mistake.id.clone()).collect();
        found.retain(|(mistake, _)| !mistake.unless.iter().any(|other| ids.contains(other)));
        let finding = |(it, witness): (&crate::exam::Mistake, _)| Finding {
            id: it.id.clone(),
            title: it.title.clone(),
            explanation: it.explanation.clone(),
            witness: Some(witness),
        };
        Ok(found.into_iter().map(finding).collect())
    }

    /// The smallest case that shows the sign, if the program has it.
    fn shows_sign(&mut self, key: (usize, usize), sign: &Sign, judgement: &Judgement<'a>) -> Result<Option<Trial<'a>>> {
        let (round, criteria) = (&judgement.round, &self.exam.questions[sign.question].criteria);
        let select =
            |selectors: &[String]| selectors.iter().flat_map(|it| round.select(criteria, it)).collect::<Vec<_>>();
        let wrong = select(&sign.fails)
            .into_iter()
            .filter(|(trial, passed)| !passed && trial.outcome.ending == Ending::Finished);
        let mut witness = smallest(wrong.map(|it| it.0));
        // Code that gets nothing right has not made one mistake in particular.
        let is_on_results = |it: &crate::exam::Criterion| it.view.needs_cases() && !it.view.is_about_input();
        let earns_something =
            criteria.iter().zip(&judgement.verdicts).any(|(it, verdict)| verdict.earned && is_on_results(it));
        if (!sign.fails.is_empty() && (witness.is_none() || !earns_something))
            || select(&sign.passes).iter().any(|(_, passed)| !passed)
        {
            return Ok(None);
        }
        if let Some(source) = &sign.version {
            let answers = self.examiner.answers_of(key, sign, source, self.probe_case())?;
            let covered: Vec<_> = round.trials.iter().filter(|trial| sign.covers(trial.case)).collect();
            if !covered
                .iter()
                .all(|trial| self.gist(trial, &trial.seen) == self.gist(trial, &answers.seen[&trial.case.name]))
            {
                return Ok(None);
            }
            witness = smallest(
                covered
                    .into_iter()
                    .filter(|trial| self.gist(trial, &trial.seen) != self.gist(trial, &trial.case.expected)),
            );
            let spied = self.spy(&round.trials[0].help, false)?;
            for (name, calls) in sign.same_calls.iter().zip(&answers.calls) {
                let asked =
                    self.exam.questions.iter().position(|it| it.header().is_some_and(|header| header.name == *name));
                let own = asked.and_then(|at| spied.as_ref()?.0.watched.get(&self.fits[at].as_ref()?.binding.name));
                // A program that lacks the function does its work inline, or has not written it yet.
                if own.map_or(
                    self.gist(&round.trials[0], &round.trials[0].seen).printed.is_empty()
                        || round.trials[0].unread() > 0,
                    |own| own.count != *calls,
                ) {
                    return Ok(None);
                }
            }
        }
        Ok(witness.cloned())
    }

    /// The part of a result that two wrong programs must share to be alike.
    fn gist(&self, trial: &Trial, seen: &Expected) -> Expected {
        let mut lines = printed::lines(&seen.printed);
        if let Some(drawn) = view::drawn(self.exam, trial.case) {
            lines = drawn.last_grid(&lines).map(|grid| lines[grid].to_vec()).unwrap_or_default();
        }
        let expected = &trial.case.expected;
        let levelled = |value: &crate::value::Value| {
            crate::value::Value::List(
                value
                    .leaves()
                    .into_iter()
                    .map(|it| it.number().map_or_else(|| it.clone(), crate::value::Value::Float))
                    .collect(),
            )
        };
        Expected {
            returned: expected.result().and(seen.returned.as_ref()).map(levelled),
            filled: seen.filled.iter().map(|(name, value)| (name.clone(), levelled(value))).collect(),
            printed: if expected.printed.is_empty() {
                String::new()
            } else {
                lines.concat().to_lowercase().replace(' ', "")
            },
            files: seen.files.clone(),
            ..Expected::default()
        }
    }

    fn input_mistakes(&mut self, question: usize, judgement: &Judgement<'a>) -> Result<Vec<Finding<'a>>> {
        let asked = &self.exam.questions[question];
        let judged = asked.criteria.iter().filter(|it| it.view == View::Control && it.points > Points::ZERO);
        let mut controls = Vec::new();
        for trial in judgement.round.trials.iter().filter(|trial| judged.clone().any(|it| trial.case.is_any(&it.cases)))
        {
            controls.push((trial, self.control(trial)?));
        }
        let refuses_everything = self.control(&judgement.round.trials[0])? == Control::Refused
            && judgement.round.trials[0].case.bounds.is_empty();
        let mut found: Vec<(&str, &String, Option<&Trial>)> = Vec::new();
        for input in asked.reads.iter().flatten() {
            let typed = |trial: &Trial| match &trial.case.refused[..] {
                [only] if only.input == *input => only.typed.len(),
                _ => 0,
            };
            let with = |test: &dyn Fn(&Trial) -> bool, result: Control| {
                smallest(controls.iter().filter(|(trial, control)| test(trial) && *control == result).map(|it| it.0))
            };
            let once = |trial: &Trial| typed(trial) == 1;
            let at_bound = |trial: &Trial| trial.case.refused.is_empty() && trial.case.bounds == [input.clone()];
            let mistake = match (with(&once, Control::Accepted), with(&once, Control::Holds)) {
                (None, None) => with(&once, Control::Stopped).map(|trial| ("stops-on-bad-input", trial)),
                (Some(trial), None) if with(&once, Control::Broke).is_none() => Some(("no-input-control", trial)),
                (Some(trial), Some(_)) => Some(("wrong-bounds", trial)),
                (None, Some(_)) => {
                    with(&|trial| typed(trial) > 1, Control::Accepted).map(|trial| ("asks-again-once", trial))
                }
                _ => None,
            };
            let too_strict =
                with(&at_bound, Control::Refused).filter(|_| !refuses_everything).map(|trial| ("wrong-bounds", trial));
            found.extend(mistake.into_iter().chain(too_strict).map(|(id, trial)| (id, input, Some(trial))));
        }
        let names = |id: &str| {
            let mut names: Vec<_> = found.iter().filter(|it| it.0 == id).map(|it| it.1.as_str()).collect();
            names.dedup();
            names.join(", ")
        };
        Ok(found.iter().map(|(id, _, trial)| common(id, &names(id), *trial)).collect())
    }

    fn running_mistakes(&mut self, question: usize, judgement: &Judgement<'a>) -> Result<Vec<Finding<'a>>> {
        let (asked, round) = (&self.exam.questions[question], &judgement.round);
        let help = &round.trials[0].help;
        let scored = asked.criteria.iter().zip(&judgement.verdicts).filter(|(it, _)| it.points > Points::ZERO);
        let charged: Vec<_> = scored.filter_map(|(_, verdict)| verdict.failure.as_ref()).collect();
        let ended = |test: &dyn Fn(&Trial) -> bool| smallest(charged.iter().copied().filter(|trial| test(trial)));
        let mut found = Vec::new();
        let never_ends = |it: &Trial| {
            matches!(it.outcome.ending, Ending::Limit { limit: Limit::Steps | Limit::Time | Limit::Output, .. })
        };
        found.extend(ended(&never_ends).map(|trial| common("endless-loop", "", Some(trial))));

        let plain: Vec<_> = round.trials.iter().filter(|trial| trial.case.refused.is_empty()).collect();
        let whole = if asked.header().is_some() { View::Shape } else { View::Grid };
        let wrong: Vec<_> = plain.iter().copied().filter(|trial| !self.shows(whole, trial)).collect();
        let is_oblong = |trial: &&Trial| trial.case.shape().is_some_and(|(rows, columns)| rows != columns);
        let shapes: std::collections::HashSet<_> = wrong.iter().map(|trial| trial.case.shape()).collect();
        let reads_them_swapped =
            asked.header().is_none() && self.dialect.order.iter().flatten().any(|group| !asked.reads.contains(group));
        if (shapes.len() > 2 && wrong.iter().all(is_oblong) && !plain.iter().all(is_oblong)) || reads_them_swapped {
            found.push(common("rows-columns-swapped", "", smallest(wrong.iter().copied())));
        } else if let Some(trial) = ended(&|it| it.case.refused.is_empty() && it.outcome.ending.raised("IndexError")) {
            found.push(common("index-out-of-range", "", Some(trial)));
        }

        let spied = self.spy(help, false)?.filter(|_| wrong.iter().any(|trial| trial.case.bounds.is_empty()));
        let fit = self.fits[question].as_ref();
        let builds_its_rows = fit.is_none_or(|fit| {
            fit.delivery == Delivery::Returned
                || fit.binding.tables.values().any(|it| it.layout.extents.contains(&Extent::Empty))
        });
        for (name, watched) in spied.iter().flat_map(|(outcome, _)| &outcome.watched) {
            if watched.shared_rows && builds_its_rows && fit.is_none_or(|fit| fit.binding.name == *name) {
                found.push(common("aliased-rows", "", smallest(wrong.iter().copied())));
            }
            let has_two_tables =
                self.fits.iter().flatten().any(|fit| fit.binding.name == *name && fit.binding.tables.len() > 1);
            if watched.same_table && has_two_tables && fit.is_none() {
                found.push(common("aliased-matrices", "", smallest(wrong.iter().copied())));
            }
        }

        if let Some(trial) = smallest(charged.iter().copied()) {
            let mut batch = self.batch(question, help)?;
            batch.watch_text = true;
            let own = self.try_with(question, help, &[trial.case], &batch)?.iter().any(|it| it.outcome.compared_text);
            let in_use = self.spy(&Help::default(), true)?.is_some_and(|(it, _)| it.compared_text);
            let is_about_text = |it: &Trial| matches!(&it.outcome.ending, Ending::Raised { message, .. } if message.contains("not supported between") && message.contains("'str'") && message.contains("'int'"));
            let wants_text = self.confuses_text.contains(&question) && self.habit.cells.is_none();
            if own || in_use || wants_text || ended(&is_about_text).is_some() {
                found.push(common(COMPARES_TEXT, "", Some(trial)));
            }
        }
        Ok(found)
    }
}
