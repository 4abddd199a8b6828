//! Settles how one of the pupil's functions is to be called and where it leaves its result,
//! by trying the likely ways on a few cases.

use super::binding::held;
use super::layout::{region, rows_of};
use super::pupil::{Help, Pupil, Trial};
use super::view;
use crate::exam::typing::Style;
use crate::exam::{Case, Expected, Header, Question};
use crate::oracle::reference::reshape;
use crate::runner::protocol::{Argument, Binding, Container, Ending, Extent, Function, Outcome};
use crate::text::{Result, Text, folded, t};
use crate::value::Value;

#[derive(Clone)]
pub struct Fit {
    pub function: Function,
    pub is_defined: bool,
    pub binding: Binding,
    pub delivery: Delivery,
    /// What a table to fill holds at the program's first call, and at its later ones.
    pub priors: [Prior; 2],
    pub staged: bool,
    /// `None` when the function never ran far enough to show it.
    pub copies_back: Option<bool>,
    pub returns_table: bool,
    pub ignores_its_table: bool,
    /// The true binding of a function that runs off every table. It is judged on larger ones,
    /// and pays for that slip once.
    pub overruns: Option<Binding>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Prior {
    Blank,
    /// The same cells as the table that it will be copied into.
    Copy,
    Leftover,
}

/// Where a function leaves its result.
#[derive(Clone, Copy, PartialEq)]
pub enum Delivery {
    AsAsked,
    /// In the table that the result is to be copied into.
    CopiedBack,
    Returned,
    Printed,
}

impl Delivery {
    /// Moves the result to where the subject asks for it.
    pub fn apply(self, question: &Question, case: &Case, outcome: &Outcome, seen: &mut Expected) {
        let source = question.header().and_then(|it| outcome.after.get(it.copied_into.as_ref()?));
        match (self, seen.filled.first_mut()) {
            (Self::CopiedBack, Some((_, table))) => *table = source.cloned().unwrap_or_default(),
            (Self::Returned, Some((_, table))) => *table = outcome.returned_table.clone(),
            (Self::Returned, None) => seen.printed = outcome.returned.typed(),
            (Self::Printed, _) if !case.sweep && case.expected.result().is_some_and(Value::is_container) => {
                seen.returned = case.expected.result().map(|it| super::printed::container(&outcome.printed, it));
            }
            (Self::Printed, _) => {
                let mut answers =
                    outcome.printed.lines().filter_map(|line| super::printed::answer(line, case.expected.result()?));
                seen.returned = Some(match case.sweep {
                    true => reshape(case, Value::List(answers.collect())),
                    false => answers.next_back().unwrap_or_default(),
                });
            }
            _ => {}
        }
    }
}

/// Cases passed, then cases that ran to their end.
type Score = (usize, usize);

impl<'a> Pupil<'a> {
    pub fn fit(&mut self, question: usize) -> Result<Score> {
        let Some(header) = self.exam.questions[question].header() else { return Ok((0, 0)) };
        let candidates = self.candidates[question].clone();
        let perfect = self.samples(question).len();
        let mut best: Option<(Score, Fit)> = None;
        let taken: Vec<_> = self.fits[..question].iter().flatten().map(|fit| fit.function.name.clone()).collect();
        'search: for function in candidates.functions.iter().filter(|it| !taken.contains(&it.name)) {
            for binding in self.bindings(header, function) {
                let tried = self.rate(question, self.first_fit(header, function, binding, true))?;
                if best.as_ref().is_none_or(|best| tried.0 > best.0) {
                    best = Some(tried);
                }
                if best.as_ref().is_some_and(|best| best.0.0 == perfect) {
                    break 'search;
                }
            }
        }
        if let Some(found) = best.take() {
            best = Some(self.refine(question, found)?)
                .filter(|(score, _)| !candidates.are_strangers || score.0 * 2 >= perfect.max(1));
        }
        let undefined = candidates.undefined.and_then(|function| {
            let binding = self.bindings(header, &function).into_iter().next()?;
            Some(((0, 0), self.first_fit(header, &function, binding, false)))
        });
        let (score, fit) = best.or(undefined).unzip();
        self.fits[question] = fit;
        Ok(score.unwrap_or_default())
    }

    fn first_fit(&self, header: &Header, function: &Function, binding: Binding, is_defined: bool) -> Fit {
        let calls = self.watched.get(&function.name).map_or(&[][..], |watched| &watched.calls);
        let prior = |nth: usize| {
            let (table, source) = header.fills.first().zip(header.copied_into.as_ref())?;
            let given = &self.probe_case()?.given;
            let size: Vec<_> =
                self.exam.values[table].size.iter().map(|name| given.get(name)?.size()).collect::<Option<_>>()?;
            let rows = |role| rows_of(held(&binding, role, &calls.get(nth)?.before)?, size.len());
            let (own, copied) = (rows(table)?, rows(source).unwrap_or_default());
            let found = region(&own, self.habit.base, &size)?;
            let live = self.habit.cells.as_ref().map_or(Value::Int(1), |[_, live]| live.clone());
            let is_uniform =
                found.iter().all(|cell| *cell == found[0]) || !found.iter().any(|cell| live.accepts(cell, 0.0));
            let is_copy = || {
                let cells = region(&copied, self.habit.base, &size).unwrap_or_default();
                cells.len() == found.len() && cells.iter().zip(&found).all(|(a, b)| a.accepts(b, 0.0))
            };
            Some(if is_uniform {
                Prior::Blank
            } else if is_copy() {
                Prior::Copy
            } else {
                Prior::Leftover
            })
        };
        let first = prior(0).filter(|prior| *prior == Prior::Copy).unwrap_or(Prior::Blank);
        Fit {
            function: function.clone(),
            is_defined,
            delivery: Delivery::AsAsked,
            priors: [first, prior(1).unwrap_or(first)],
            staged: !calls.is_empty()
                && (function.needs_staging || binding.tables.values().any(|it| it.layout.container == Container::Own)),
            copies_back: None,
            returns_table: true,
            ignores_its_table: false,
            overruns: None,
            binding,
        }
    }

    /// Runs the samples with `fit`, and completes it with what they show.
    fn rate(&mut self, question: usize, mut fit: Fit) -> Result<(Score, Fit)> {
        fit.delivery = Delivery::AsAsked;
        self.fits[question] = Some(fit.clone());
        if self.why_not_run(question).is_some() {
            return Ok(((0, 0), fit));
        }
        let asked = &self.exam.questions[question];
        let trials = self.try_cases(question, &self.full_help(question), self.samples(question))?;
        let finished: Vec<_> = trials.iter().filter(|it| it.outcome.ending == Ending::Finished).collect();
        let source = asked.header().and_then(|header| header.copied_into.as_ref());
        let changes_source = finished.iter().any(|it| {
            source.is_some_and(|role| {
                it.outcome.after.get(role).is_some_and(|after| Some(after) != it.case.given.get(role))
            })
        });
        let returns_table = finished.iter().any(|it| it.outcome.returned_table != Value::None);
        let returns_text = finished
            .iter()
            .any(|it| matches!(it.outcome.returned, Value::Str(_)) && !it.case.expected.printed.is_empty());
        let returns_nothing = |it: &&Trial| it.outcome.returned.leaves().iter().all(|leaf| **leaf == Value::None);
        let prints = finished.iter().all(returns_nothing)
            && finished.iter().any(|it| it.case.expected.result().is_some() && !it.outcome.printed.trim().is_empty());

        let ways = [
            (Delivery::AsAsked, !prints),
            (Delivery::CopiedBack, changes_source),
            (Delivery::Returned, returns_table || returns_text),
            (Delivery::Printed, prints),
        ];
        let rated = ways.into_iter().filter(|way| way.1).map(|(delivery, _)| {
            let (mut passed, mut cells) = (0, 0);
            for mut trial in finished.iter().map(|it| (*it).clone()) {
                delivery.apply(asked, trial.case, &trial.outcome, &mut trial.seen);
                passed += usize::from(self.answers(&trial));
                cells += view::agreement(&trial.case.expected, &trial.seen);
            }
            ((passed, cells), delivery)
        });
        let ((passed, _), delivery) = rated.rev().max_by_key(|it| it.0).unwrap_or(((0, 0), Delivery::AsAsked));
        fit.delivery = delivery;
        let has_effect = changes_source
            || returns_table
            || finished
                .iter()
                .any(|it| it.seen.filled.values().flat_map(Value::leaves).any(|cell| *cell == Value::Int(1)));
        if has_effect {
            (fit.copies_back, fit.returns_table) = (Some(changes_source), returns_table);
        }
        Ok(((passed, finished.len()), fit))
    }

    /// Tries what the probe could not show, or showed wrongly through a slip of the main program.
    fn refine(&mut self, question: usize, mut best: (Score, Fit)) -> Result<(Score, Fit)> {
        let perfect = self.samples(question).len();
        let mut resized = best.1.clone();
        for (_, table) in resized.binding.tables.iter_mut().filter(|(role, _)| best.1.binding.fresh.contains(role)) {
            let grows = table.layout.extents.contains(&Extent::Empty);
            table.layout.extents.fill(if grows { Extent::Fit(table.layout.base) } else { Extent::Empty });
            if table.layout.container == Container::Array {
                table.layout.container = Container::List;
            }
        }
        let mut chosen = self.dialect.clone();
        let mut dialects = vec![chosen.clone()];
        for group in &self.exam.questions[question].reads {
            dialects.extend(
                self.ways_to_type(group)
                    .into_iter()
                    .map(|lines| chosen.with(group, Style { lines, ..chosen.style(group) })),
            );
        }
        for fit in [best.1.clone(), resized].into_iter().chain(self.renumbered(&best.1)) {
            for dialect in &dialects {
                if best.0.0 < perfect {
                    self.dialect = dialect.clone();
                    let tried = self.rate(question, fit.clone())?;
                    if tried.0.0 > best.0.0 {
                        (best, chosen) = (tried, dialect.clone());
                    }
                }
            }
        }
        self.dialect = chosen;
        self.fits[question] = Some(best.1.clone());
        let help = self.full_help(question);
        if best.0.1 == 0 && self.why_not_run(question).is_none() {
            let trials = self.try_cases(question, &help, self.samples(question))?;
            if !trials.is_empty() && trials.iter().all(|it| it.outcome.ending.raised("IndexError")) {
                let mut roomy = best.1.clone();
                roomy.overruns = Some(roomy.binding.clone());
                for table in roomy.binding.tables.values_mut() {
                    table.layout.extents.fill(Extent::Fit(table.layout.base + 1));
                    table.layout.outside =
                        table.layout.cells.first().map_or(table.layout.outside.clone(), |cell| cell.1.clone());
                }
                return self.rate(question, roomy).map(|(_, fit)| (best.0, fit));
            }
        }
        if best.1.delivery == Delivery::CopiedBack {
            best.1.ignores_its_table = self.ignores_its_table(question, &help, &best.1)?;
        }
        Ok(best)
    }

    /// A program may count rows from 1 and store them from 0, or the reverse. Its first call shows it.
    fn renumbered(&self, fit: &Fit) -> Option<Fit> {
        let call = self.watched.get(&fit.binding.name)?.calls.first()?;
        let mut other = fit.clone();
        for (role, base) in &mut other.binding.indices {
            *base = held(&fit.binding, role, &call.before)?.size().filter(|first| first + *base == 1)?;
        }
        (other.binding != fit.binding).then_some(other)
    }

    /// Whether a table to fill comes back as it went in, both blank and not.
    fn ignores_its_table(&mut self, question: usize, help: &Help, fit: &Fit) -> Result<bool> {
        let Some(role) =
            fit.binding.fresh.first().filter(|role| fit.binding.arguments.contains(&Argument::Role((*role).clone())))
        else {
            return Ok(false);
        };
        let Some(case) = self.cases[question].iter().find(|case| case.given.contains_key(role)) else {
            return Ok(false);
        };
        self.fits[question] = Some(Fit { priors: [Prior::Leftover; 2], ..fit.clone() });
        let trials = self.try_cases(question, help, &[case])?;
        Ok(trials.iter().all(|trial| trial.outcome.after.get(role) == case.given.get(role)))
    }

    /// Why the function's header is not the subject's.
    pub fn header_fault(&self, question: usize) -> Option<Text> {
        let header = self.exam.questions[question].header()?;
        let Some(fit) = self.fits[question].as_ref().filter(|fit| fit.is_defined) else {
            return Some(t!("function-missing", name = header.name));
        };
        let written = format!("{}({})", fit.function.name, fit.function.parameters.join(", "));
        let stated = header.parameters.iter().cloned().map(Argument::Role);
        let takes_them = (fit.function.required..=fit.function.parameters.len()).contains(&header.parameters.len());
        if folded(&fit.function.name) != folded(&header.name)
            || !takes_them
            || !stated.eq(fit.binding.arguments.iter().cloned())
        {
            return Some(t!("header-differs", written = written, asked = header.to_string()));
        }
        match fit.delivery {
            Delivery::Printed => Some(t!("header-prints", name = fit.function.name)),
            Delivery::Returned => Some(t!("header-returns", name = fit.function.name)),
            _ => fit
                .ignores_its_table
                .then(|| t!("header-ignores", name = fit.function.name, table = header.fills.join(", "))),
        }
    }
}
