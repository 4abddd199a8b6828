//! Expected results come from a function that is called alone, which may not be what the teacher saw in the samples.

use super::calls::{Seen, calls_of};
use super::solution::{Sample, Solution, call_of};
use super::survey::Survey;
use crate::compare::clipped;
use crate::runner::Runner;
use crate::runner::protocol::{Batch, Ending};
use crate::text::{Result, Text, t};
use crate::value::Value;

/// A note for each of the `asked` functions whose global variables make it answer a sample call otherwise.
pub fn notes(
    solution: &Solution,
    survey: &Survey,
    samples: &[Sample],
    asked: &[String],
    runner: &Runner,
) -> Result<Vec<Text>> {
    let mut session = solution.open(runner)?;
    let outline = session.outline.clone();
    let mut notes = Vec::new();
    for surveyed in survey.functions.iter().filter(|it| asked.contains(&it.name)) {
        let Some(function) = outline.function(&surveyed.name).filter(|it| it.needs_staging) else { continue };
        // The items of a generator are not seen in a sample.
        let has_a_result = |it: &Seen| it.after.is_some() && !matches!(it.call.returned, Value::Opaque(_));
        for seen in calls_of(function, surveyed, samples).into_iter().filter(has_a_result) {
            let batch = Batch { asked: asked.to_vec(), ..call_of(&function.name, seen.before.clone()) };
            let alone = session.run_one(&batch, solution.run(&[]))?;
            if alone.ending == Ending::Finished && alone.returned.to_string() != seen.call.returned.to_string() {
                let arguments: Vec<_> = seen.before.iter().map(Value::to_string).collect();
                let call = clipped(&format!("{}({})", function.name, arguments.join(", ")));
                let [seen, alone] = [&seen.call.returned, &alone.returned].map(|it| clipped(&it.to_string()));
                notes.push(t!("draft-other-alone", call = call, seen = seen, alone = alone));
                break;
            }
        }
    }
    Ok(notes)
}
