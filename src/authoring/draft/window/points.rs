//! Splits the points of a graphical exam as the official grids do.

use crate::authoring::draft::plan::{Plan, QUARTERS};
use crate::authoring::draft::plan_window::WindowPlan;
use crate::exam::Points;
use crate::runner::protocol::Outline;

/// In quarter points.
struct Grid {
    interface: u32,
    start_up: u32,
    /// With one handler, what it is worth.
    handler: u32,
}

/// The science papers of 2022 and 2023 ask for one function. Their points for modularity and for the file's name go
/// to the code.
const ONE_FUNCTION: Grid = Grid { interface: 16, start_up: 12, handler: 24 };
/// Those since then ask for several.
const SEVERAL_FUNCTIONS: Grid = Grid { interface: 12, start_up: 6, handler: 22 };
/// A computing paper has more widgets, and its handlers are weighed like its functions.
const SEVERAL_BUTTONS: Grid = Grid { interface: 16, start_up: 8, handler: 0 };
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
    let grid = match (window.handlers.len(), plan.questions.len()) {
        (1, 0 | 1) => ONE_FUNCTION,
        (1, _) => SEVERAL_FUNCTIONS,
        _ => SEVERAL_BUTTONS,
    };
    let left = QUARTERS as u32 - grid.interface - grid.start_up;
    (window.interface, window.start_up) = (Points::from_quarters(grid.interface), Points::from_quarters(grid.start_up));
    window.points = match weights.split_last() {
        Some((_, functions @ [_, ..])) if window.handlers.len() == 1 => {
            let shared = Points::from_quarters(left - grid.handler).split(functions);
            [shared, vec![Points::from_quarters(grid.handler)]].concat()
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
