//! The Explore page, and its side of the Life engine. The page draws, and computes nothing.

use std::sync::Arc;

use axum::extract::Query;
use axum::response::{Html, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use serde::Deserialize;
use serde_json::json;

use super::pages;
use super::shelf::exam_id;
use super::visit::Visit;
use super::work::Desk;
use crate::authoring::case_toml;
use crate::exam::{Draft, Exam, Folder, Kind, Oracle};
use crate::life::{Edges, Rule, World, pattern};
use crate::oracle::Computer;
use crate::text::{Result, t};
use crate::value::Value;

const MAX_SIDE: usize = 200;
const MAX_CELLS: usize = 100_000;

#[derive(Deserialize)]
struct Board {
    rows: usize,
    columns: usize,
    edges: Edges,
    /// The page sends its exam's. Without one, it is Conway's.
    rule: Option<String>,
    /// On the plane, some may lie outside the rows and columns shown.
    cells: Vec<(i32, i32)>,
}

#[derive(Deserialize)]
struct Wish {
    board: Board,
    name: String,
    generations: i64,
}

#[derive(Deserialize)]
struct Named {
    exam: Option<String>,
}

pub fn routes(base: &str) -> Router<Arc<Desk>> {
    let at = |path: &str| format!("{base}{path}");
    Router::new()
        .route(&at("explore"), get(show))
        .route(&at("life/step"), post(|visit: Visit, Json(board)| visit.answer(move |_| step(&board).map(Json))))
        .route(&at("life/case"), post(as_case))
}

async fn show(visit: Visit, Query(named): Query<Named>) -> Response {
    visit.answer(move |visit| page(visit, named.exam.as_deref())).await
}

async fn as_case(visit: Visit, Query(named): Query<Named>, Json(wish): Json<Wish>) -> Response {
    visit.answer(move |visit| case(visit, named.exam.as_deref(), &wish)).await
}

impl Board {
    fn world(&self) -> Result<World> {
        if ![self.rows, self.columns].iter().all(|side| (1..=MAX_SIDE).contains(side)) || self.cells.len() > MAX_CELLS {
            return Err(t!("explore-too-large", side = MAX_SIDE, cells = MAX_CELLS));
        }
        let parsed = |text: &String| Rule::parse(text).ok_or_else(|| t!("life-bad-rule", rule = text));
        let rule = self.rule.as_ref().map_or(Ok(Rule::CONWAY), parsed)?;
        let cells = self.cells.iter().map(|(r, c)| ((*r).into(), (*c).into()));
        Ok(World::new((self.rows, self.columns), cells, rule, self.edges))
    }
}

fn step(board: &Board) -> Result<Vec<(i64, i64)>> {
    let mut world = board.world()?;
    world.step();
    Ok(world.live_cells())
}

/// Each known structure: its name, and its rows.
fn patterns() -> Vec<(&'static str, String)> {
    pattern::known_names()
        .into_iter()
        .filter_map(|name| Some((name, pattern::known(name)?.lines().join(" "))))
        .collect()
}

/// The exam that `id` names, or else the visit's. If that is on another subject, the built-in one.
fn life_exam(visit: &Visit, id: Option<&str>) -> Result<Exam> {
    let exam = id.map_or_else(|| visit.exam(), |id| visit.desk.exam_named(id))?;
    if exam.is_on_life() { Ok(exam) } else { Exam::load(Folder::BuiltIn) }
}

fn page(visit: &Visit, id: Option<&str>) -> Result<Html<String>> {
    let exam = life_exam(visit, id)?;
    let Oracle::Life { rule, torus, .. } = exam.oracle else { unreachable!("the built-in exam is on Life") };
    let context = json!({
        "title": exam.title,
        "exam_id": exam_id(&exam.folder),
        "is_life": true,
        "question": exam.program().map(|(_, question)| &question.id),
        "rule": rule.to_string(),
        "edges": if torus { "torus" } else { "bounded" },
        "patterns": patterns(),
        "max_side": MAX_SIDE,
    });
    Ok(pages::render(visit, "explore", context))
}

/// The board as a whole-program case of the Life exam, if that exam would take it.
fn case(visit: &Visit, id: Option<&str>, wish: &Wish) -> Result<String> {
    let exam = &life_exam(visit, id)?;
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
