//! The Explore page's side of the Life engine. The page draws, and computes nothing.

use serde::Deserialize;

use crate::authoring::case_toml;
use crate::exam::{Draft, Exam, Folder, Kind, Oracle};
use crate::life::{Edges, Rule, World, pattern};
use crate::oracle::Computer;
use crate::text::{Result, t};
use crate::value::Value;

pub const MAX_SIDE: usize = 200;
const MAX_CELLS: usize = 100_000;

#[derive(Deserialize)]
pub struct Board {
    rows: usize,
    columns: usize,
    edges: Edges,
    /// On the plane, some may lie outside the rows and columns shown.
    cells: Vec<(i32, i32)>,
}

#[derive(Deserialize)]
pub struct Wish {
    board: Board,
    name: String,
    generations: i64,
}

impl Board {
    fn world(&self) -> Result<World> {
        if ![self.rows, self.columns].iter().all(|side| (1..=MAX_SIDE).contains(side)) || self.cells.len() > MAX_CELLS {
            return Err(t!("explore-too-large", side = MAX_SIDE, cells = MAX_CELLS));
        }
        Ok(World::new(
            (self.rows, self.columns),
            self.cells.iter().map(|(r, c)| ((*r).into(), (*c).into())),
            Rule::CONWAY,
            self.edges,
        ))
    }
}

pub fn step(board: &Board) -> Result<Vec<(i64, i64)>> {
    let mut world = board.world()?;
    world.step();
    Ok(world.live_cells())
}

/// Each known structure: its name, and its rows.
pub fn patterns() -> Vec<(&'static str, String)> {
    pattern::known_names()
        .into_iter()
        .filter_map(|name| Some((name, pattern::known(name)?.lines().join(" "))))
        .collect()
}

/// The board as a whole-program case of the Life exam, if that exam would take it.
pub fn case(exam: &Exam, wish: &Wish) -> Result<String> {
    let built_in = Exam::load(Folder::BuiltIn)?;
    let exam = if matches!(exam.oracle, Oracle::Life { .. }) { exam } else { &built_in };
    let (_, question) = exam.program().ok_or_else(|| t!("cases-no-program"))?;
    let found = question.reads.iter().flatten().find(|name| exam.values[*name].kind == Kind::Matrix);
    let (matrix, rounds) = found.zip(question.repeats.as_ref()).ok_or_else(|| t!("exam-engine-needs"))?;
    let (rows, columns) = (wish.board.rows, wish.board.columns);
    let grid = wish.board.world()?.window((0, 0), (rows, columns));

    let mut draft = Draft::default();
    let name: String = wish.name.trim().chars().map(|c| if c.is_alphanumeric() { c } else { '-' }).take(60).collect();
    draft.case.name = if name.is_empty() { "drawn".into() } else { name };
    let sizes = &exam.values[matrix].size;
    draft.case.given.extend(sizes.iter().cloned().zip([rows, columns].map(|n| Value::Int(n as i64))));
    let cells =
        Value::matrix((0..rows).map(|r| (0..columns).map(|c| Value::Int(grid.alive(r, c).into())).collect::<Vec<_>>()));
    draft.case.given.extend([(matrix.clone(), cells), (rounds.clone(), Value::Int(wish.generations))]);
    let mut case = Computer::new(exam, None).case(question, &draft)?;
    case.given.retain(|name, _| !sizes.contains(name));
    Ok(case_toml(exam, &case, &question.listing))
}
