//! Finds the controls of a program's inputs by trying them: a value is refused if typing it first changes nothing.

use super::super::relate::Sampled;
use super::super::scalars::written;
use super::super::solution::{Sample, Solution, collecting};
use super::super::survey::Survey;
use crate::exam::{Declaration, Kind, Order};
use crate::runner::Session;
use crate::runner::protocol::{Batch, Outcome};
use crate::text::Result;
use crate::value::{Value, Values};

/// A number this far out is taken only by an input that has no bound on that side.
const FAR: f64 = 1_000_003.0;
/// A range that its control leaves open is at least this wide, which has room for items that must differ.
const OPEN_WIDTH: f64 = 19.0;
const MAX_NUMBERS: usize = 40;
const LONGEST_TEXT: usize = 60;
const MAX_REFUSED: usize = 5;

pub struct Prober<'a, 'r> {
    pub solution: &'a Solution,
    pub survey: &'a Survey,
    pub session: &'a mut Session<'r>,
}

fn ends_alike(outcome: &Outcome, lines: usize, usual: &Outcome) -> bool {
    outcome.taken == lines
        && (&outcome.ending, &outcome.printed, &outcome.files) == (&usual.ending, &usual.printed, &usual.files)
}

impl Prober<'_, '_> {
    /// Whether the program ends as in `sample` when given these other lines.
    pub fn is_unmoved(&mut self, sample: &Sample, lines: &[String]) -> Result<bool> {
        let outcome = self.session.run_one(&collecting(&sample.outcome.written), self.solution.run(lines))?;
        Ok(ends_alike(&outcome, lines.len(), &sample.outcome))
    }

    /// Typed once, a greater size could pass for a refused one, so the value is also typed twice. And one that is
    /// taken may only seem refused because the next control refuses the sample's, so it is also typed in its place.
    fn refuses(&mut self, sample: &Sample, line: usize, value: &Value) -> Result<bool> {
        let mut lines = sample.lines.clone();
        for _ in 0..2 {
            lines.insert(line, value.typed());
            if !self.is_unmoved(sample, &lines)? {
                return Ok(false);
            }
        }
        lines = sample.lines.clone();
        lines[line] = value.typed();
        let instead = self.session.run_one(&Batch::default(), self.solution.run(&lines))?;
        Ok(instead.ending != sample.outcome.ending)
    }

    /// The candidates that are taken, and those that are refused.
    fn sort(&mut self, sample: &Sample, line: usize, candidates: Vec<Value>) -> Result<(Vec<Value>, Vec<Value>)> {
        let (mut taken, mut refused) = (Vec::new(), Vec::new());
        for value in candidates {
            if self.refuses(sample, line, &value)? { &mut refused } else { &mut taken }.push(value);
        }
        Ok((taken, refused))
    }

    /// Gives the declaration of what is typed at `line` the bounds of its control, or says that it has none.
    pub fn control(&mut self, it: &mut Declaration, at: Typed, earlier: &[Sampled]) -> Result<()> {
        let refuses_repeats = match at.before {
            Some(before) => self.refuses(at.sample, at.line, before)?,
            None => false,
        };
        let as_sampled = it.sorted.take();
        let is_controlled = match it.kind {
            Kind::Int | Kind::Float | Kind::Number => self.number(it, &at, earlier, refuses_repeats)?,
            Kind::Str => self.text(it, &at)?,
            _ => false,
        };
        if is_controlled || refuses_repeats {
            it.distinct = refuses_repeats;
        } else {
            (it.controlled, it.sorted) = (Some(false), as_sampled);
        }
        if refuses_repeats {
            it.refused.extend(at.before.map(|before| Declaration::default().write(before)));
        }
        Ok(())
    }

    /// `has_more` says that the control refuses something else too, which the caller lists.
    fn number(&mut self, it: &mut Declaration, at: &Typed, earlier: &[Sampled], has_more: bool) -> Result<bool> {
        let Some(good) = at.good.number() else { return Ok(false) };
        let (kind, step) = (it.kind, if it.kind == Kind::Float { 0.25 } else { 1.0 });
        let inputs = earlier.iter().filter_map(|it| it.samples.first()?.number());
        let centres = [0.0, good]
            .into_iter()
            .chain(at.before.and_then(Value::number))
            .chain(inputs)
            .chain(self.survey.numbers.iter().copied())
            .take(MAX_NUMBERS);
        let mut numbers: Vec<f64> =
            centres.flat_map(|n| [n - step, n, n + step]).chain([-FAR, FAR, FAR + 1.0]).collect();
        numbers.retain(|n| (kind == Kind::Float || n.fract() == 0.0) && Some(*n) != at.before.and_then(Value::number));
        numbers.sort_by(f64::total_cmp);
        numbers.dedup();
        let typed = |n: f64| if kind == Kind::Float { Value::Float(n) } else { Value::Int(n as i64) };
        let (taken, refused) = self.sort(at.sample, at.line, numbers.into_iter().map(typed).collect())?;
        let (taken, refused): (Vec<f64>, Vec<f64>) =
            (taken.iter().filter_map(Value::number).collect(), refused.iter().filter_map(Value::number).collect());
        let (Some(&low), Some(&high), false) = (taken.first(), taken.last(), refused.is_empty()) else {
            return Ok(false);
        };
        let below = refused.iter().copied().rfind(|n| *n < low && *n > -FAR);
        let above = refused.iter().copied().find(|n| *n > high && *n < FAR);
        let inside: Vec<f64> = refused.iter().copied().filter(|n| (low..high).contains(n) && n.abs() < FAR).collect();
        // A bound that the item before does not have is that item itself.
        for (outside, order) in [(below, Order::Increasing), (above, Order::Decreasing)] {
            if let Some(outside) = outside.filter(|_| at.before.is_some())
                && !self.refuses(at.sample, at.line - 1, &typed(outside))?
            {
                it.sorted = Some(order);
                it.refused = vec![Declaration::default().write(&typed(outside))];
                return Ok(true);
            }
        }
        if below.is_some() {
            it.min = Some(self.bound(low, kind, earlier));
        }
        if above.is_some() {
            it.max = Some(self.bound(high, kind, earlier));
        } else if it.range(&Values::new()).1.is_some_and(|most| most < low + OPEN_WIDTH) && below.is_some() {
            it.max = Some(written(low + OPEN_WIDTH, kind));
        }
        // Values just outside two bounds are refused without being listed.
        if below.is_none() || above.is_none() || !inside.is_empty() || has_more {
            let nearest = inside.into_iter().filter(|n| *n >= 0.0).take(2);
            it.refused = below
                .into_iter()
                .chain(above)
                .chain(nearest)
                .map(|n| Declaration::default().write(&typed(n)))
                .collect();
        }
        Ok(!it.refused.is_empty() || below.is_some())
    }

    /// A bound that the solution does not spell out follows an earlier input: `1 <= p <= n`.
    fn bound(&self, number: f64, kind: Kind, earlier: &[Sampled]) -> toml::Value {
        let is_spelt = self.survey.numbers.iter().any(|it| (it - number).abs() <= 1.0);
        let facts = &self.survey.facts;
        for (offset, suffix) in [(0.0, ""), (1.0, " + 1"), (-1.0, " - 1")] {
            let is_it = |it: &&Sampled| it.samples.first().and_then(Value::number) == Some(number - offset);
            let is_compared =
                |it: &&Sampled| facts.sought.contains(&it.variable) && !self.survey.numbers.contains(&number);
            if let Some(input) = earlier.iter().rev().filter(is_it).find(|it| !is_spelt || is_compared(it)) {
                return format!("{}{suffix}", input.name).into();
            }
        }
        written(number, kind)
    }

    fn text(&mut self, it: &mut Declaration, at: &Typed) -> Result<bool> {
        let good = at.good.typed();
        let resized = (0..=LONGEST_TEXT).map(|length| Value::Str(good.chars().cycle().take(length).collect()));
        let (taken, refused) = self.sort(at.sample, at.line, resized.collect())?;
        let shortest = taken.first().and_then(Value::length).unwrap_or(0);
        let longest = taken.last().and_then(Value::length).unwrap_or(0);
        let is_just_outside = |text: &Value| text.length().is_some_and(|n| n + 1 == shortest || n == longest + 1);
        let mut refused: Vec<Value> = refused.into_iter().filter(is_just_outside).collect();
        if let Some((low, high)) = it.length.as_mut().filter(|_| !refused.is_empty()) {
            *low = shortest.max(1);
            *high = if longest < LONGEST_TEXT { longest } else { *high }.max(*low);
        }
        let stem: String = good.chars().skip(1).collect();
        let strangers =
            [format!("{stem}7"), format!("?{stem}"), format!("{stem}z"), good.to_uppercase(), good.to_lowercase()];
        let strangers = strangers.into_iter().map(Value::Str).filter(|it| Some(it) != at.before).collect();
        refused.extend(self.sort(at.sample, at.line, strangers)?.1);
        refused.dedup();
        it.refused = refused.iter().take(MAX_REFUSED).map(|text| text.typed().into()).collect();
        Ok(!refused.is_empty())
    }
}

/// One value of a sample run.
pub struct Typed<'a> {
    pub sample: &'a Sample,
    pub line: usize,
    pub good: &'a Value,
    /// The same value in the item before, for one in a table.
    pub before: Option<&'a Value>,
}
