//! Runs a function's samples with one way of calling it, and finds where it leaves its result.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use crate::exam::Header;
use crate::marking::bench::Bench;
use crate::marking::conventions::{Conventions, Delivery, Fit, Score, type_of, worded};
use crate::marking::reading::Reading;
use crate::marking::trial::Trial;
use crate::runner::protocol::Ending;
use crate::text::Result;
use crate::value::Value;

/// A right value that is not zero weighs this much more, or a blank table would look close to every sparse one.
const NOT_ZERO: usize = 3;

/// `fit`, completed with its score and with what the samples show.
pub fn rate(bench: &Bench, conventions: &Conventions, question: usize, fit: &Fit) -> Result<Fit> {
    let mut fit = Fit { delivery: Delivery::AsAsked, score: Score::default(), ..fit.clone() };
    let conventions = conventions.with_fit(question, Some(fit.clone()));
    let reading = Reading::new(bench, &conventions);
    let asked = &reading.exam.questions[question];
    let Some(header) = asked.header().filter(|_| reading.why_not_run(question).is_none()) else { return Ok(fit) };
    let mut trials = reading.try_samples(question, &reading.full_help(question))?;
    trials.retain(|trial| trial.outcome.ending == Ending::Finished);
    let signs = Signs::of(header, &trials);

    let in_a_window = if reading.exam.has_window() { for_a_handler(&trials) } else { None };
    let rated = signs.deliveries().into_iter().chain(in_a_window).filter_map(|delivery| {
        let moved = trials.iter().map(|trial| trial.clone().with(delivery.collect(asked, trial.case, &trial.outcome)));
        let (passed, cells) = moved.fold((0, 0), |sum, it| (sum.0 + usize::from(it.answers()), sum.1 + agreement(&it)));
        // Any variable may happen to hold one right answer.
        let is_chance =
            matches!(delivery, Delivery::InGlobal(_) | Delivery::InArgument(_)) && passed * 2 <= trials.len();
        (!is_chance).then_some((delivery, passed, cells))
    });
    if let Some((delivery, passed, _)) = rated.min_by_key(|(_, passed, cells)| Reverse((*passed, *cells))) {
        (fit.delivery, fit.score) = (delivery, Score { passed, finished: trials.len() });
    }
    if signs.changes_source || signs.returns_table || signs.fills {
        (fit.copies_back, fit.returns_table) = (Some(signs.changes_source), signs.returns_table);
    }
    Ok(fit)
}

/// A result that is returned in the form in which the pupil's handler wants it.
fn for_a_handler(trials: &[Trial]) -> Option<Delivery> {
    let retype = trials.iter().find_map(|trial| {
        let wanted = type_of(trial.case.expected.result()?)?;
        type_of(&trial.outcome.returned).filter(|own| *own != wanted)
    });
    let answers = trials.iter().map(|trial| (trial.case, &trial.outcome.returned));
    retype.map(Delivery::Retyped).or_else(|| worded::sentences(answers).map(Delivery::Worded))
}

/// What the finished runs of a function show of where its result goes.
struct Signs {
    /// It changes the table that its result is to be copied into.
    changes_source: bool,
    returns_table: bool,
    returns_text: bool,
    /// It stores something in the table to fill.
    fills: bool,
    /// It returns nothing where a value is asked for, and prints.
    prints: bool,
    /// The globals and arguments in which such a function may have left that value.
    places: Vec<Delivery>,
}

impl Signs {
    fn of(header: &Header, trials: &[Trial]) -> Self {
        let any = |test: &dyn Fn(&Trial) -> bool| trials.iter().any(test);
        let changes = |role: &String| {
            any(&|trial| trial.outcome.after.get(role).is_some_and(|after| Some(after) != trial.case.given.get(role)))
        };
        let returns_nothing = !any(&|trial| trial.outcome.returned.leaves().iter().any(|leaf| **leaf != Value::None));
        let mut places = Vec::new();
        if returns_nothing && any(&|trial| trial.case.expected.result().is_some() && !trial.case.sweep) {
            let globals: BTreeSet<_> = trials.iter().flat_map(|trial| trial.outcome.globals.keys()).collect();
            places.extend(globals.into_iter().cloned().map(Delivery::InGlobal));
            places.extend(header.parameters.iter().filter(|role| changes(role)).cloned().map(Delivery::InArgument));
        }
        Self {
            changes_source: header.copied_into.as_ref().is_some_and(changes),
            returns_table: any(&|trial| trial.outcome.returned_table != Value::None),
            returns_text: any(&|trial| {
                matches!(trial.outcome.returned, Value::Str(_)) && !trial.case.expected.printed.is_empty()
            }),
            fills: any(&|trial| trial.produced.filled.values().flat_map(Value::leaves).any(|it| *it == Value::Int(1))),
            prints: returns_nothing
                && any(&|trial| trial.case.expected.result().is_some() && !trial.outcome.printed.trim().is_empty()),
            places,
        }
    }

    /// The plainest first.
    fn deliveries(&self) -> Vec<Delivery> {
        let mut found = vec![if self.prints { Delivery::Printed } else { Delivery::AsAsked }];
        found.extend(self.changes_source.then_some(Delivery::CopiedBack));
        found.extend((self.returns_table || self.returns_text).then_some(Delivery::Returned));
        found.extend(self.places.iter().cloned());
        found
    }
}

/// How many single values of the result are in their place, for telling near misses apart.
fn agreement(trial: &Trial) -> usize {
    let (expected, produced) = (&trial.case.expected, &trial.produced);
    let returned = expected.result().map(|wanted| (wanted, &produced.returned));
    let pairs = expected.filled.values().zip(produced.filled.values()).chain(returned);
    let cells = pairs.flat_map(|(wanted, found)| wanted.leaves().into_iter().zip(found.leaves()));
    let right = cells.filter(|(wanted, found)| wanted.accepts(found, 0.0));
    let weight: usize = right.map(|(wanted, _)| if wanted.number() == Some(0.0) { 1 } else { NOT_ZERO }).sum();
    weight + usize::from(!expected.printed.is_empty() && !produced.printed.trim().is_empty())
}
