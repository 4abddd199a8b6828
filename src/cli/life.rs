//! `life`: runs the engine on a pattern.

use std::io::IsTerminal;
use std::path::PathBuf;
use std::time::Duration;

use clap::Args;

use super::common::t;
use super::output::{print, say};
use super::status::Status;
use crate::files;
use crate::life::pattern::{self, MAX_SIDE, Pattern};
use crate::life::{Edges, Kind, Rule, World};
use crate::text::{Result, Text, t};

const MAX_GENERATIONS: usize = 100_000;
/// Cells times generations, on a finite grid.
const MAX_WORK: usize = 1_000_000_000;
const MAX_PRINTED_SIDE: usize = 10_000;
const LONGEST_PERIOD: usize = 1000;
/// A known structure stands in the exam's largest grid, or in one that leaves it this margin.
const SIDE: usize = 10;
const MARGIN: usize = 3;
const WATCHED_GENERATIONS: usize = 100;
const FRAME_TIME: Duration = Duration::from_millis(100);

#[derive(Args)]
pub struct Life {
    #[arg(help = t("help-pattern"))]
    pub pattern: PathBuf,
    #[arg(long, short, value_name = "N", help = t("help-generations"))]
    pub generations: Option<usize>,
    #[arg(long, help = t("help-edges"))]
    pub edges: Option<Edges>,
    #[arg(long, value_name = "ROWSxCOLUMNS", help = t("help-size"))]
    pub size: Option<String>,
    #[arg(long, help = t("help-watch"))]
    pub watch: bool,
    #[arg(long, conflicts_with = "watch", help = t("help-classify"))]
    pub classify: bool,
}

/// The pattern, and the size of the grid around it.
fn read(options: &Life) -> Result<(Pattern, (usize, usize))> {
    let path = &options.pattern;
    let (pattern, natural) = match pattern::known(&path.to_string_lossy()).filter(|_| !path.is_file()) {
        Some(grid) => {
            let side = |length: usize| SIDE.max(length + 2 * MARGIN);
            let size = (side(grid.size().0), side(grid.size().1));
            (Pattern { grid, rule: Rule::CONWAY, board: None }, size)
        }
        None if !path.exists() => {
            return Err(t!("pattern-unknown", name = path, known = pattern::known_names().join(", ")));
        }
        None => {
            let located = |bad: pattern::BadPattern| {
                Text::build(|lang| format!("{}:{}: {}", path.display(), bad.line, bad.reason.of(lang)))
            };
            let pattern = pattern::parse(&files::decode(&files::read(path, 16)?)).map_err(located)?;
            let size = pattern.board.map_or(pattern.grid.size(), |board| board.size);
            (pattern, size)
        }
    };
    let Some(asked) = &options.size else { return Ok((pattern, natural)) };
    let (rows, columns) = pattern.grid.size();
    let size = asked.split_once(['x', 'X', '×']).and_then(|(a, b)| a.parse().ok().zip(b.parse().ok()));
    let size = size.filter(|size| (rows..=MAX_SIDE).contains(&size.0) && (columns..=MAX_SIDE).contains(&size.1));
    Ok((pattern, size.ok_or_else(|| t!("life-bad-size", rows = rows, columns = columns, limit = MAX_SIDE))?))
}

fn drawn(world: &World, (corner, size): ((i64, i64), (usize, usize))) -> String {
    let mut lines = Vec::new();
    if size.0.max(size.1) <= MAX_PRINTED_SIDE {
        lines = world.window(corner, size).lines();
    } else {
        t!("life-too-wide", limit = MAX_PRINTED_SIDE).warn();
    }
    lines.push(format!("Vivantes : {}\n", world.live_cells().len()));
    lines.join("\n")
}

pub fn life(options: &Life) -> Result<Status> {
    let (Pattern { grid, rule, board }, size) = read(options)?;
    // What a structure is called is defined on the plane.
    let usual_edges = if options.classify { Edges::Unbounded } else { Edges::Bounded };
    let edges = options.edges.or(board.map(|it| it.edges)).unwrap_or(usual_edges);
    let usual = if options.classify {
        LONGEST_PERIOD
    } else if options.watch {
        WATCHED_GENERATIONS
    } else {
        1
    };
    let generations = options.generations.unwrap_or(usual);
    let cells = if edges == Edges::Unbounded { grid.population() * 9 } else { size.0 * size.1 };
    let most = MAX_GENERATIONS.min(MAX_WORK / cells.max(1));
    if options.generations.is_some_and(|asked| asked > most) {
        return Err(t!("life-too-long", limit = most));
    }
    let (top, left) = ((size.0 - grid.size().0) / 2, (size.1 - grid.size().1) / 2);
    let mut world =
        World::new(size, grid.live_cells().map(|(r, c)| ((top + r) as i64, (left + c) as i64)), rule, edges);

    if options.classify {
        let limit = generations.max(LONGEST_PERIOD).min(most);
        return say(&match world.classify(limit) {
            Kind::StillLife => t!("life-still"),
            Kind::Oscillator { period } => t!("life-oscillator", period = period),
            Kind::Spaceship { period, down, right } => {
                t!("life-spaceship", period = period, down = down, right = right)
            }
            Kind::Dies { after } => t!("life-dies", after = after),
            Kind::Other => t!("life-other", limit = limit),
        })
        .map(|()| Status::Done);
    }
    let animated = options.watch && std::io::stdout().is_terminal();
    let between = if animated { "\x1b[H\x1b[2J" } else { "\n" };
    for generation in 0..generations {
        if options.watch {
            print(&format!(
                "{}{}",
                if animated || generation > 0 { between } else { "" },
                drawn(&world, ((0, 0), size))
            ))?;
        }
        if animated {
            std::thread::sleep(FRAME_TIME);
        }
        world.step();
    }
    print(&format!("{}{}", if options.watch { between } else { "" }, drawn(&world, world.frame())))?;
    Ok(Status::Done)
}
