//! Learns which function answers a question and how it is to be called, by trying the likely ways on a few cases.

use super::dialect::{typed_as, ways_to_type};
use super::rating::rate;
use crate::exam::Header;
use crate::marking::bench::Bench;
use crate::marking::conventions::{
    Binder, Conventions, Delivery, Fit, Naming, Prior, Score, held, refilings, region, retypings, rows_of,
};
use crate::marking::reading::Reading;
use crate::runner::protocol::{Argument, Binding, Call, Container, Extent, Function};
use crate::text::Result;
use crate::value::Value;

/// The conventions, with the fit of `question` and the dialect that its function reads.
pub fn fit(bench: &Bench, conventions: &Conventions, question: usize) -> Result<Conventions> {
    let Some(header) = bench.paper.exam.questions[question].header() else { return Ok(conventions.clone()) };
    let search = Search { bench, conventions, question, header, samples: bench.paper.samples[question].len() };
    let candidates = &bench.candidates[question];
    let named = search.best_of(candidates.named.iter().map(|(function, naming)| (function, *naming)))?;
    let passed = |found: &Conventions| found.fit(question).map_or(0, |fit| fit.score.passed);
    // A near name may be a helper's, as `saisir_generations` is, while a stranger does the work.
    if named.as_ref().is_none_or(|found| passed(found) == 0) {
        let stranger = search.best_of(candidates.strangers.iter().map(|function| (function, Naming::Stranger)))?;
        // One that always says False is right on half the samples of a test.
        let by_chance = bench.paper.free_passes(question, &bench.paper.samples[question]) % search.samples.max(1);
        if let Some(found) = stranger.filter(|it| passed(it) * 2 >= search.samples && passed(it) > by_chance) {
            return Ok(found);
        }
    }
    let undefined = candidates.undefined.iter().flat_map(|function| search.fits(function, Naming::Undefined));
    Ok(named.unwrap_or_else(|| conventions.with_fit(question, undefined.into_iter().next())))
}

struct Search<'r, 'a> {
    bench: &'r Bench<'a>,
    conventions: &'r Conventions,
    question: usize,
    header: &'a Header,
    samples: usize,
}

impl Search<'_, '_> {
    fn best_of<'f>(&self, functions: impl Iterator<Item = (&'f Function, Naming)>) -> Result<Option<Conventions>> {
        let earlier = (0..self.question).filter_map(|at| self.conventions.fit(at));
        let taken: Vec<_> = earlier.map(|fit| &fit.function.name).collect();
        let free = functions.filter(|(function, _)| !taken.contains(&&function.name));
        let mut best: Option<Fit> = None;
        for fit in free.flat_map(|(function, naming)| self.fits(function, naming)) {
            let rated = rate(self.bench, self.conventions, self.question, &fit)?;
            let is_perfect = rated.score.passed == self.samples;
            if best.as_ref().is_none_or(|best| rated.score > best.score) {
                best = Some(rated);
            }
            if is_perfect {
                break;
            }
        }
        best.map(|fit| self.refine(fit)).transpose()
    }

    /// The ways to call `function`, as far as the main program shows them.
    fn fits(&self, function: &Function, naming: Naming) -> Vec<Fit> {
        let (paper, Conventions { habit, sightings, .. }) = (self.bench.paper, self.conventions);
        let binder = Binder { exam: paper.exam, header: self.header, function, habit, sightings, probe: paper.probe() };
        let calls = sightings.calls(&function.name);
        let with_binding = |binding: Binding| {
            let [first, later] = [0, 1].map(|nth| self.prior(&binding, calls.get(nth)?));
            // Whatever else the table holds at the first call comes from the declarations.
            let first = first.filter(|prior| *prior == Prior::Copy).unwrap_or(Prior::Blank);
            let has_own_class = binding.tables.values().any(|table| table.layout.container == Container::Own);
            Fit {
                function: function.clone(),
                naming,
                delivery: Delivery::AsAsked,
                score: Score::default(),
                priors: [first, later.unwrap_or(first)],
                staged: !calls.is_empty() && (function.needs_staging || has_own_class),
                follows_set_up_calls: false,
                copies_back: None,
                returns_table: true,
                ignores_its_table: false,
                overruns: None,
                binding,
            }
        };
        binder.bindings().into_iter().map(with_binding).collect()
    }

    /// What the table to fill held at one call.
    fn prior(&self, binding: &Binding, call: &Call) -> Option<Prior> {
        let (paper, habit) = (self.bench.paper, &self.conventions.habit);
        let (table, source) = self.header.fills.first().zip(self.header.copied_into.as_ref())?;
        let given = &paper.probe()?.given;
        let size: Vec<_> =
            paper.exam.values[table].size.iter().map(|name| given.get(name)?.size()).collect::<Option<_>>()?;
        let [own, copied] = [table, source].map(|role| rows_of(held(binding, role, &call.before)?, size.len()));
        let (own, copied) = (own?, copied.unwrap_or_default());
        let (own, copied) = (region(&own, habit.base, &size)?, region(&copied, habit.base, &size).unwrap_or_default());
        let one = habit.cells.as_ref().map_or(Value::Int(1), |[_, one]| one.clone());
        Some(if own.iter().all(|cell| *cell == own[0]) || !own.iter().any(|cell| one.accepts(cell, 0.0)) {
            Prior::Blank
        } else if copied.len() == own.len() && copied.iter().zip(&own).all(|(a, b)| a.accepts(b, 0.0)) {
            Prior::Copy
        } else {
            Prior::Leftover
        })
    }

    fn refine(&self, fit: Fit) -> Result<Conventions> {
        let is_perfect = fit.score.passed == self.samples;
        let (mut best, chosen) = if is_perfect { (fit, self.conventions.clone()) } else { self.best_variant(fit)? };
        if best.score.finished == 0 && self.always_overruns(&chosen.with_fit(self.question, Some(best.clone())))? {
            best = Fit { score: best.score, ..rate(self.bench, &chosen, self.question, &roomy(&best))? };
        } else if best.delivery == Delivery::CopiedBack {
            best.ignores_its_table = self.ignores_its_table(&chosen, &best)?;
        }
        Ok(chosen.with_fit(self.question, Some(best)))
    }

    /// Tries what the probe could not show, or showed wrongly through a slip of the main program.
    fn best_variant(&self, mut best: Fit) -> Result<(Fit, Conventions)> {
        let (exam, start) = (self.bench.paper.exam, &self.conventions.dialect);
        let mut dialects = vec![start.clone()];
        for group in &exam.questions[self.question].reads {
            dialects.extend(ways_to_type(exam, group).into_iter().map(|lines| typed_as(start, group, lines)));
        }
        let mut chosen = self.conventions.clone();
        for fit in [best.clone(), resized(&best)].into_iter().chain(self.renumbered(&best)).chain(self.retyped(&best)) {
            for dialect in &dialects {
                if best.score.passed == self.samples {
                    break;
                }
                let conventions = self.conventions.with_dialect(dialect.clone());
                let rated = rate(self.bench, &conventions, self.question, &fit)?;
                if rated.score.passed > best.score.passed {
                    (best, chosen) = (rated, conventions);
                }
            }
        }
        Ok((best, chosen))
    }

    /// With a file passed the other way, and where no handler was seen to call it or one passes what it should not.
    fn retyped(&self, fit: &Fit) -> Vec<Fit> {
        let has_window = self.bench.paper.exam.has_window() || self.bench.source.contains("PyQt5.");
        let bindings = retypings(self.bench.paper.exam, &fit.binding).into_iter().filter(|_| has_window);
        let exam = self.bench.paper.exam;
        let refiled = refilings(exam, &exam.questions[self.question], &fit.binding);
        bindings.chain(refiled).map(|binding| Fit { binding, ..fit.clone() }).collect()
    }

    /// A program may count rows from 1 and store them from 0, or the reverse. Its first call shows it.
    fn renumbered(&self, fit: &Fit) -> Option<Fit> {
        let call = self.conventions.sightings.calls(&fit.binding.name).first()?;
        let mut other = fit.clone();
        for (role, base) in &mut other.binding.indices {
            *base = held(&fit.binding, role, &call.before)?.size().filter(|first| first + *base == 1)?;
        }
        (other.binding != fit.binding).then_some(other)
    }

    fn always_overruns(&self, conventions: &Conventions) -> Result<bool> {
        let reading = Reading::new(self.bench, conventions);
        let has_tables = reading.fit(self.question).is_some_and(|fit| !fit.binding.tables.is_empty());
        if !has_tables || reading.why_not_run(self.question).is_some() {
            return Ok(false);
        }
        let trials = reading.try_samples(self.question, &reading.full_help(self.question))?;
        Ok(!trials.is_empty() && trials.iter().all(|trial| trial.outcome.ending.raised("IndexError")))
    }

    /// Whether a table to fill comes back as it went in, when it is not blank.
    fn ignores_its_table(&self, conventions: &Conventions, fit: &Fit) -> Result<bool> {
        let is_passed = |role: &&String| fit.binding.arguments.contains(&Argument::Role((*role).clone()));
        let Some(role) = fit.binding.fresh.first().filter(is_passed) else { return Ok(false) };
        let cases = &self.bench.paper.cases[self.question];
        let Some(case) = cases.iter().find(|case| case.given.contains_key(role)) else { return Ok(false) };
        let conventions =
            conventions.with_fit(self.question, Some(Fit { priors: [Prior::Leftover; 2], ..fit.clone() }));
        let reading = Reading::new(self.bench, &conventions);
        let trial = reading.try_case(self.question, &reading.full_help(self.question), case)?;
        Ok(trial.outcome.after.get(role) == case.given.get(role))
    }
}

/// With tables to fill that are empty lists to append to, where they had their size, or the reverse.
fn resized(fit: &Fit) -> Fit {
    let mut resized = fit.clone();
    for (_, table) in resized.binding.tables.iter_mut().filter(|(role, _)| fit.binding.fresh.contains(role)) {
        let layout = &mut table.layout;
        let grows = layout.extents.contains(&Extent::Empty);
        layout.extents.fill(if grows { Extent::Fit(layout.base) } else { Extent::Empty });
        if layout.container == Container::Array {
            layout.container = Container::List;
        }
    }
    resized
}

/// With one more row and column of zeros, for a function that always goes one too far.
fn roomy(fit: &Fit) -> Fit {
    let mut roomy = Fit { overruns: Some(fit.binding.clone()), ..fit.clone() };
    for table in roomy.binding.tables.values_mut() {
        let layout = &mut table.layout;
        layout.extents.fill(Extent::Fit(layout.base + 1));
        if let Some((_, zero)) = layout.cells.first() {
            layout.outside = zero.clone();
        }
    }
    roomy
}
