//! Expected results from the Life engine.

use crate::exam::{Case, Exam, Expected, Kind, LifeTask, Question};
use crate::life::{Grid, Rule};
use crate::text::{Result, t};
use crate::value::Value;

const MAX_GENERATIONS: usize = 10_000;

pub fn expected(
    exam: &Exam,
    question: &Question,
    case: &Case,
    rule: Rule,
    torus: bool,
    label: &str,
) -> Result<Expected> {
    compute(exam, question, case, rule, torus, label).ok_or_else(|| t!("exam-engine-needs"))
}

fn compute(exam: &Exam, question: &Question, case: &Case, rule: Rule, torus: bool, label: &str) -> Option<Expected> {
    let of_kind = |kind| case.given.iter().filter(move |(name, _)| exam.values[*name].kind == kind);
    let (name, cells) = of_kind(Kind::Matrix).next()?;
    let (rows, columns) = case.shape()?;
    let grid = Grid::from_fn(rows, columns, |r, c| cells.at(&[r, c]) == Some(&Value::Int(1)));
    let table = |cell: &dyn Fn(usize, usize) -> usize| {
        Value::matrix((0..rows).map(|r| (0..columns).map(move |c| Value::Int(cell(r, c) as i64))))
    };
    let drawn = |grid: &Grid| -> String {
        let symbol = |r, c| exam.values[name].symbol(&Value::Bool(grid.alive(r, c)));
        (0..rows).map(|r| (0..columns).map(|c| symbol(r, c)).collect::<String>() + "\n").collect()
    };
    let mut expected = Expected::default();
    match question.engine? {
        task @ (LifeTask::Fill | LifeTask::Next) => {
            let result = if task == LifeTask::Next { grid.step(rule, torus) } else { grid };
            expected.filled.insert(question.header()?.fills.first()?.clone(), table(&|r, c| result.alive(r, c).into()));
        }
        LifeTask::Neighbours if case.sweep => expected.returned = Some(table(&|r, c| grid.neighbours(r, c, torus))),
        LifeTask::Neighbours => {
            let mut indices = of_kind(Kind::Index).filter_map(|(_, index)| index.size());
            expected.returned = Some(Value::Int(grid.neighbours(indices.next()?, indices.next()?, torus) as i64));
        }
        LifeTask::Show => expected.printed = drawn(&grid),
        LifeTask::Play => {
            let generations = case.given.get(question.repeats.as_ref()?)?.size().filter(|n| *n <= MAX_GENERATIONS)?;
            let last = (0..generations).fold(grid, |grid, _| grid.step(rule, torus));
            expected.printed = format!("{}{label}{}\n", drawn(&last), last.population());
        }
    }
    Some(expected)
}
