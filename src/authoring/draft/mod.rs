//! Drafts an exam from a solution. What it does on its samples gives a plan, which is proved, audited and written.

mod alone;
mod calls;
mod console;
mod function;
mod guess;
mod harden;
mod infer;
mod limits;
mod parameters;
mod pieces;
mod plan;
mod plan_window;
mod prove;
mod relate;
mod scalars;
mod shapes;
mod solution;
mod stored;
mod survey;
mod window;
mod write;
mod write_window;

pub use guess::{Claim, Guess, parts_of};
pub use plan::{Draft, Plan};
pub use solution::Solution;

use crate::exam::{Limits, check_name};
use crate::file_content::FileContent;
use crate::runner::protocol::{Ending, Limit};
use crate::runner::{Runner, Session, Settings};
use crate::text::{Result, Text, t};
use calls::Seen;
use console::Console;
use limits::{MOST_STEPS, limits_for};
use plan::{Asked, Example, RANDOM_CASES};
use solution::{Sample, call_of, failure};
use survey::{OPENERS, Survey};

/// A pupil's method may take this many times the steps of all the samples together.
const STEPS_MARGIN: u64 = 20;

pub fn draft(solution: &Solution, settings: &Settings) -> Result<Draft> {
    check_name(&solution.file)?;
    let (solution, notes) = stored::with_records(solution, settings)?;
    let mut draft = match window::is_graphical(&solution) {
        true => window::draft(&solution, settings)?,
        false => without_window(&solution, settings)?,
    };
    draft.notes.extend(notes);
    Ok(draft)
}

fn without_window(solution: &Solution, settings: &Settings) -> Result<Draft> {
    let start = |limits| {
        Runner::start(
            settings,
            limits,
            [&solution.source].into_iter().chain(solution.modules.values()).map(String::as_str),
        )
    };
    let mut runner = start(Limits::default())?;
    let written = &solution.source;
    let solution = &with_examples(solution, &runner)?;
    let mut samples = run_samples(solution, &runner)?;
    if samples.iter().any(|it| matches!(it.outcome.ending, Ending::Limit { limit: Limit::Steps | Limit::Time, .. })) {
        runner = start(limits_for(MOST_STEPS))?;
        samples = run_samples(solution, &runner)?;
    }
    let survey = Survey::of(solution, &runner)?;
    samples.iter().try_for_each(|sample| check_ending(sample, &survey))?;
    let mut notes = Vec::new();
    let mut plan = outline(solution, &survey, &runner, &mut samples, &mut notes)?;
    plan.source.clone_from(written);
    let steps = samples.iter().map(|it| it.outcome.steps).max().unwrap_or(0) * STEPS_MARGIN;
    if steps > Limits::default().steps {
        plan.limits = Some(limits_for(steps.min(MOST_STEPS)));
        plan.guesses.push(Guess::Slow);
        runner = start(limits_for(steps.min(MOST_STEPS)))?;
    }

    let mut suite = prove::settle(&mut plan, &runner, &solution.functions, &mut notes)?;
    let mut hardened = plan.clone();
    let audit = harden::harden(&mut hardened, &suite, &runner)?;
    let is_unchanged = hardened.questions.iter().flat_map(|it| &it.cases).all(|it| it.tests.is_none());
    if is_unchanged {
        notes.extend(audit);
    } else if let Ok(proved) = prove::proved(&hardened, &runner) {
        (plan, suite) = (hardened, proved);
        notes.extend(audit);
    }
    notes.extend(suite.notes_on_chance());
    // Under a main program, such a function has already cost the solution points.
    if suite.exam.program().is_none() {
        notes.extend(alone::notes(solution, &survey, &samples, &suite.exam.function_names(), &runner)?);
    }
    Ok(Draft { plan, cases: suite.cases.iter().map(Vec::len).sum(), notes })
}

/// The solution, ending with the `>>>` examples of the functions that it never calls.
fn with_examples(solution: &Solution, runner: &Runner) -> Result<Solution> {
    let mut whole = solution.clone();
    if solution.source.contains(">>>") {
        solution.open(runner)?;
        whole.source += &solution.examine::<String>(runner, include_str!("examples.py"), "examples", None)?;
    }
    Ok(whole)
}

fn run_samples(solution: &Solution, runner: &Runner) -> Result<Vec<Sample>> {
    let mut session = solution.open(runner)?;
    let inputs = if solution.inputs.is_empty() { &[Vec::new()][..] } else { &solution.inputs };
    inputs.iter().map(|lines| solution.sample(&mut session, lines)).collect()
}

fn check_ending(sample: &Sample, survey: &Survey) -> Result<()> {
    match &sample.outcome.ending {
        Ending::Finished => Ok(()),
        Ending::OutOfInput { line: Some(line) } if survey.pauses.contains(line) => Ok(()),
        Ending::OutOfInput { .. } => Err(t!("draft-needs-input")),
        other => Err(failure(other)),
    }
}

/// The first plan: a question for each function that is asked for, and one on the program if it reads anything.
fn outline(
    solution: &Solution,
    survey: &Survey,
    runner: &Runner,
    samples: &mut [Sample],
    notes: &mut Vec<Text>,
) -> Result<Plan> {
    let mut session = solution.open(runner)?;
    let written = samples[0].outcome.files.clone().into_iter();
    let mut plan = Plan {
        file: solution.file.clone(),
        source: solution.source.clone(),
        modules: solution.modules.clone(),
        // A function may read a text that another has written. Records are drawn.
        data: written.filter(|(_, it)| matches!(it, FileContent::Text(_))).chain(solution.data.clone()).collect(),
        ..Plan::default()
    };
    let mut console = Console::default();
    if samples.iter().any(|it| !it.lines.is_empty()) {
        console = Console::draft(solution, survey, (runner, &mut session), samples, &mut plan)?;
    }
    let outline = session.outline.clone();
    let (wanted, mut helpers) = calls::choose(&solution.functions, survey, &outline, samples)?;
    for surveyed in wanted {
        let Some(function) = outline.function(&surveyed.name) else { continue };
        let calls = calls::calls_of(function, surveyed, samples);
        // One that reads a different input at each call, like `ask(prompt, low, high)`, is the solution's own tool.
        let lines_read = || calls.iter().filter(|it| it.run == 0 && it.call.lines_read > 0);
        if solution.functions.is_empty() && lines_read().count() > 1 {
            helpers.push(surveyed);
            continue;
        }
        let raised =
            calls.iter().map(|it| exception(it, &surveyed.name, solution, &mut session)).collect::<Result<_>>()?;
        let most_cases =
            if console.inputs.is_empty() { function::MAX_SAMPLE_CALLS } else { function::MAX_PROGRAM_CALLS };
        match (function::Drafter { function, surveyed, console: &console, calls, raised, most_cases })
            .question(&mut plan)
        {
            Some(mut asked) => {
                let opens = surveyed.facts.uses_any(&OPENERS) || asked.header.iter().any(|it| !it.opens.is_empty());
                asked.data = data_for(&asked, &plan, solution, &samples[0]).filter(|_| opens).collect();
                plan.tolerance =
                    surveyed.tolerance.filter(|it| *it > 0.0).into_iter().chain(plan.tolerance).reduce(f64::max);
                plan.questions.push(asked);
            }
            None if solution.functions.is_empty() => notes.push(t!("draft-skipped", name = surveyed.name)),
            None => return Err(t!("draft-never-called", name = surveyed.name)),
        }
    }
    plan.guesses.extend(helpers.iter().map(|it| Guess::Helper { function: it.name.clone() }));
    // A main program may take its input from files alone.
    let is_on_files = !solution.data.is_empty() && solution.functions.is_empty();
    let is_script =
        survey.functions.is_empty() || (is_on_files && (plan.questions.is_empty() || !survey.has_sample_calls));
    let has_output = samples.iter().any(|it| {
        !it.outcome.printed.trim().is_empty() || !it.outcome.written.is_empty() || !it.outcome.earlier.is_empty()
    });
    let on_methods = survey.has_classes.then(|| t!("draft-methods"));
    if (!console.inputs.is_empty() || is_script) && has_output {
        plan.questions.push(program(&console, samples, &plan, solution));
        notes.extend(on_methods.clone().filter(|_| console.inputs.is_empty()));
    }
    if plan.questions.is_empty() || plan.questions.len() > plan::QUARTERS {
        return Err(Text::join(&Vec::from_iter([t!("draft-empty")].into_iter().chain(on_methods)), " "));
    }
    Ok(plan)
}

/// What a sample call raised, if it did: the solution caught it, so the subject asks for it.
fn exception(seen: &Seen, function: &str, solution: &Solution, session: &mut Session) -> Result<Option<String>> {
    if seen.after.is_some() {
        return Ok(None);
    }
    Ok(match session.run_one(&call_of(function, seen.before.clone()), solution.run(&[]))?.ending {
        Ending::Raised { exception, .. } => Some(exception),
        _ => None,
    })
}

/// The files that a question's cases find. Its own result, left over from an earlier try, is not one.
fn data_for(asked: &Asked, plan: &Plan, solution: &Solution, sample: &Sample) -> impl Iterator<Item = String> + use<> {
    let is_result = |name: &String, content: &FileContent| {
        asked.writes.contains(name)
            && (sample.outcome.files.get(name) == Some(content) || !solution.data.contains_key(name))
    };
    let given = || asked.cases.iter().flat_map(|case| case.given.keys());
    let is_drawn = |name: &String| given().any(|value| plan.values[value].file.as_ref() == Some(name));
    let names: Vec<String> = plan
        .data
        .iter()
        .filter(|(name, it)| !is_result(name, it) && !is_drawn(name))
        .map(|(name, _)| name.clone())
        .collect();
    names.into_iter()
}

fn program(console: &Console, samples: &[Sample], plan: &Plan, solution: &Solution) -> Asked {
    let mut asked = Asked {
        reads: console.groups.iter().map(|group| group.names.clone()).collect(),
        writes: samples[0].outcome.files.keys().cloned().collect(),
        random: if console.is_regular { RANDOM_CASES } else { 0 },
        ..Asked::default()
    };
    asked.data = data_for(&asked, plan, solution, &samples[0]).collect();
    let given = (0..samples.len()).map(|run| console.given(run)).chain(console.variations.clone());
    given.for_each(|given| asked.add(Example { given, ..Example::default() }));
    asked
}
