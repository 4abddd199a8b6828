//! The inputs of a console program: their names, their structure, their ranges and their controls.

mod control;
mod layout;
mod vary;

use std::ops::Range;

use super::infer::{size_of, table};
use super::plan::Plan;
use super::relate::{Sampled, add_bound, declare_after};
use super::scalars::{Context, one_of, text_of_length};
use super::solution::{Sample, Solution};
use super::survey::Survey;
use crate::exam::{Declaration, Kind};
use crate::runner::{Runner, Session};
use crate::text::Result;
use crate::value::{Value, Values};
use control::{Prober, Typed};
use layout::{Input, Site, Traced};

/// A longer sample is not searched for refused values.
const LINES_CLEANED: usize = 200;

#[derive(Default)]
pub struct Console {
    pub inputs: Vec<Sampled>,
    pub groups: Vec<Group>,
    /// Whether all the runs follow one pattern, so that others can be drawn.
    pub is_regular: bool,
    /// Where they do not, the samples with other data.
    pub variations: Vec<Values>,
}

/// Inputs that are typed on one line, or one input.
pub struct Group {
    pub names: Vec<String>,
    /// The lines that it takes, in each run.
    pub lines: Vec<Range<usize>>,
}

impl Console {
    pub fn given(&self, run: usize) -> Values {
        self.inputs.iter().map(|input| (input.name.clone(), input.samples[run].clone())).collect()
    }

    /// Declares the inputs in `plan`. The samples lose the lines that the solution refused.
    pub fn draft(
        solution: &Solution,
        survey: &Survey,
        (runner, session): (&Runner, &mut Session),
        samples: &mut [Sample],
        plan: &mut Plan,
    ) -> Result<Self> {
        let mut prober = Prober { solution, survey, session };
        let mut runs = Vec::new();
        for sample in samples.iter_mut() {
            runs.push(without_refused(&mut prober, runner, sample)?);
        }
        let runs: Option<Vec<Traced>> = runs.into_iter().collect();
        let Some(inputs) = runs.clone().and_then(layout::inputs) else {
            let variations = vary::variations(solution, (runner, session), samples, &runs.unwrap_or_default())?;
            return Ok(Self::of_lines(samples, &variations, plan));
        };
        let mut console = Self { is_regular: true, ..Self::default() };
        for (at, input) in inputs.iter().enumerate() {
            let is_size = inputs.iter().any(|it| it.size.contains(&at));
            let mut declaration = console.declaration(
                input,
                is_size,
                Context { variable: Some(&input.variable), facts: &survey.facts, is_alone: inputs.len() == 1 },
            );
            control(&mut prober, &mut declaration, input, &samples[0], &console.inputs)?;
            let taken: Vec<String> = plan.values.keys().cloned().collect();
            let is_name = !input.variable.is_empty() && input.variable.chars().all(|c| c.is_alphanumeric() || c == '_');
            let name = plan.declare(if is_name { &input.variable } else { "value" }, declaration, &taken);
            match console.groups.last_mut().filter(|_| input.same_line) {
                Some(group) => group.names.push(name.clone()),
                None => console.groups.push(Group { names: vec![name.clone()], lines: input.lines.clone() }),
            }
            console.inputs.push(Sampled { variable: input.variable.clone(), name, samples: input.samples.clone() });
        }
        Ok(console)
    }

    /// A dialogue that takes its own course in each run is a list of lines, from which nothing can be drawn.
    fn of_lines(samples: &[Sample], variations: &[Vec<String>], plan: &mut Plan) -> Self {
        let items = Some(Box::new(Declaration::of_kind(Kind::Str)));
        let name = plan.declare(
            "lines",
            Declaration { items, controlled: Some(false), ..Declaration::of_kind(Kind::List) },
            &[],
        );
        let typed = samples.iter().map(|it| as_list(&it.lines)).collect();
        let lines = samples.iter().map(|it| 0..it.lines.len()).collect();
        Self {
            groups: vec![Group { names: vec![name.clone()], lines }],
            variations: variations.iter().map(|lines| Values::from([(name.clone(), as_list(lines))])).collect(),
            inputs: vec![Sampled { variable: String::new(), name, samples: typed }],
            is_regular: false,
        }
    }

    fn declaration(&self, input: &Input, is_size: bool, context: Context) -> Declaration {
        let samples: Vec<&Value> = input.samples.iter().collect();
        let own = Sampled { variable: input.variable.clone(), name: String::new(), samples: input.samples.clone() };
        let mut declaration = match input.size[..] {
            [] if input.is_sentinel => one_of(Kind::Any, &samples),
            [] if is_size => size_of(&samples),
            [] => declare_after(&own, &self.inputs, context),
            _ => table(&samples, input.size.iter().map(|at| self.inputs[*at].name.clone()).collect(), context),
        };
        if let Some(length) = self.inputs.iter().rev().find(|it| gives_length(it, input)) {
            let texts: Vec<&Value> = samples.iter().flat_map(|it| it.leaves()).collect();
            let text = text_of_length(&texts, &length.name, context.facts);
            match declaration.items.as_deref_mut() {
                Some(item) => *item = text,
                None => declaration = text,
            }
        }
        let fields = declaration.items.iter_mut().flat_map(|item| item.fields.iter_mut().enumerate());
        for (at, (_, field)) in
            fields.filter(|(_, (name, it))| context.facts.positions.contains(*name) && it.max.is_some())
        {
            let holder = self.inputs.iter().find(|size| holds_the_places(size, input, at));
            holder.into_iter().for_each(|size| add_bound(&mut field.max, size.name.clone()));
        }
        Declaration { separator: input.separator.clone(), ..declaration }
    }
}

/// Whether a number is never below the field `at` of the records that are read later, as `n` for the ends of an edge.
fn holds_the_places(number: &Sampled, records: &Input, at: usize) -> bool {
    records.samples.iter().zip(&number.samples).all(|(table, n)| {
        table.elements().iter().all(|it| it.part(at).and_then(Value::int).zip(n.int()).is_some_and(|(it, n)| it <= n))
    })
}

/// Whether a number is the length of a text that is read later, or of each text in a table.
fn gives_length(number: &Sampled, input: &Input) -> bool {
    let is_of_length =
        |text: &Value, n: &Value| matches!(text, Value::Str(_)) && n.size() > Some(1) && text.length() == n.size();
    let holds = |(value, n): (&Value, &Value)| match value.items() {
        Some(texts) => !texts.is_empty() && texts.iter().all(|text| is_of_length(text, n)),
        None => is_of_length(value, n),
    };
    input.samples.iter().zip(&number.samples).all(holds)
}

fn as_list(lines: &[String]) -> Value {
    Value::List(lines.iter().cloned().map(Value::Str).collect())
}

fn trace(solution: &Solution, runner: &Runner, lines: &[String]) -> Option<Traced> {
    let sites: Vec<Site> = solution.examine(runner, include_str!("trace.py"), "trace", Some(as_list(lines))).ok()?;
    (sites.len() == lines.len()).then(|| sites.into_iter().zip(lines.iter().cloned()).collect())
}

/// Takes out of a sample the values that were asked for again and the closing Enter, and traces what is left.
fn without_refused(prober: &mut Prober, runner: &Runner, sample: &mut Sample) -> Result<Option<Traced>> {
    let Some(mut traced) = trace(prober.solution, runner, &sample.lines) else { return Ok(None) };
    let whole = traced.len();
    while traced.last().is_some_and(|(site, _)| site.is_pause) {
        traced.pop();
    }
    let lines_of = |traced: &Traced| traced.iter().map(|(_, line)| line.clone()).collect::<Vec<_>>();
    if traced.len() < whole {
        *sample = prober.solution.sample(prober.session, &lines_of(&traced))?;
    }
    for at in (1..traced.len().min(LINES_CLEANED)).rev() {
        let (first, again) = (&traced[at - 1].0, &traced[at].0);
        let is_data = ends_a_loop(&traced[at..], prober.survey) || is_an_option(&traced[at - 1], prober.survey);
        if again.in_while && first.variable == again.variable && !is_data {
            let mut shorter = traced.clone();
            shorter.remove(at - 1);
            if prober.is_unmoved(sample, &lines_of(&shorter))? {
                traced = shorter;
            }
        }
    }
    if traced.len() == sample.lines.len() {
        return Ok(Some(traced));
    }
    *sample = prober.solution.sample(prober.session, &lines_of(&traced))?;
    Ok(trace(prober.solution, runner, &sample.lines))
}

/// Whether the lines that one variable takes next end on a value that the solution waits for, as in `while x != 0`.
/// Those before it are then data, even if leaving one out changes nothing.
fn ends_a_loop(next: &[(Site, String)], survey: &Survey) -> bool {
    let own = next.iter().take_while(|(site, _)| site.variable == next[0].0.variable);
    own.last().is_some_and(|(site, line)| !site.is_counted && survey.sentinels.iter().any(|it| it == line.trim()))
}

/// Whether a line is one of several that the solution tells apart, as a menu's "show" is, which changes nothing either.
fn is_an_option((site, line): &(Site, String), survey: &Survey) -> bool {
    let tests = survey.facts.tested.get(&site.variable).into_iter().flat_map(|it| it.chunks(2));
    let numbers: Vec<String> = tests.filter(|sides| sides[0] == sides[1]).map(|sides| sides[0].to_string()).collect();
    survey.facts.words.iter().chain([&numbers]).any(|options| options.len() > 1 && options.contains(line))
}

fn control(
    prober: &mut Prober,
    it: &mut Declaration,
    input: &Input,
    sample: &Sample,
    earlier: &[Sampled],
) -> Result<()> {
    let (lines, value) = (&input.lines[0], &input.samples[0]);
    let cells = value.leaves();
    let is_free_list = input.size.is_empty() && value.is_container();
    if input.separator.is_some() || input.is_sentinel || is_free_list || cells.len() != lines.len() || cells.is_empty()
    {
        it.controlled = Some(false);
        return Ok(());
    }
    let Some(item) = it.items.as_deref_mut() else {
        return prober.control(it, Typed { sample, line: lines.start, good: value, before: None }, earlier);
    };
    // The second item shows a control that compares it with the first.
    let width = item.fields.len().max(1);
    let start = if cells.len() > width && input.size.len() == 1 { width } else { 0 };
    let parts: Vec<&mut Declaration> =
        if item.fields.is_empty() { vec![item] } else { item.fields.values_mut().collect() };
    for (at, part) in (start..cells.len()).zip(parts) {
        let before = at.checked_sub(width).map(|at| cells[at]).filter(|it| *it != cells[at] && width == 1);
        // Records that tie on a field may be sorted either way, so a field that never ties stays so.
        let never_ties = part.distinct && width > 1;
        prober.control(part, Typed { sample, line: lines.start + at, good: cells[at], before }, earlier)?;
        part.distinct |= never_ties;
    }
    Ok(())
}
