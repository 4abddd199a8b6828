//! Splits the points of a graphical exam as the official grids do.

use crate::authoring::draft::plan::{Plan, QUARTERS};
use crate::authoring::draft::plan_window::WindowPlan;
use crate::exam::Points;
use crate::runner::protocol::Outline;

/// In quarter points, near the means of the official grids. Their point for modularity is shared among the lines.
const INTERFACE: u32 = 14;
const START_UP: u32 = 8;
const ONLY_HANDLER: u32 = 22;
/// A piece of code weighs its lines and this many more, so that a short function is still worth something.
const LEAST_LINES: u32 = 12;

/// Shares the points by the length of the code that each question judges, its own helpers included.
pub fn weighed(mut window: WindowPlan, plan: &Plan, outline: &Outline) -> WindowPlan {
    let functions = plan.questions.iter().map(|it| it.name());
    let names: Vec<&str> = functions.chain(window.handlers.iter().map(|it| it.name.as_str())).collect();
    let weight = |name: &&str| {
        let reached = outline.function(name).into_iter().flat_map(|it| &it.block.reaches).map(String::as_str);
        let own = reached.filter(|it| !names.contains(it)).chain([*name]);
        LEAST_LINES + own.map(|it| length(&plan.source, it)).sum::<u32>()
    };
    let weights: Vec<u32> = names.iter().map(weight).collect();
    let left = QUARTERS as u32 - INTERFACE - START_UP;
    (window.interface, window.start_up) = (Points::from_quarters(INTERFACE), Points::from_quarters(START_UP));
    window.points = match weights.split_last() {
        Some((_, functions @ [_, ..])) if window.handlers.len() == 1 => {
            let shared = Points::from_quarters(left - ONLY_HANDLER).split(functions);
            [shared, vec![Points::from_quarters(ONLY_HANDLER)]].concat()
        }
        _ => Points::from_quarters(left).split(&weights),
    };
    window
}

/// The lines of a function that hold something.
fn length(source: &str, name: &str) -> u32 {
    let is_header =
        |line: &&str| line.strip_prefix("def ").is_some_and(|rest| rest.split('(').next().map(str::trim) == Some(name));
    let body = source.lines().skip_while(|line| !is_header(line)).skip(1).filter(|line| !line.trim().is_empty());
    body.take_while(|line| line.starts_with([' ', '\t'])).filter(|line| !line.trim().starts_with('#')).count() as u32
}
