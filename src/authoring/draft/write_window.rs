//! Writes the questions on a window as TOML.

use toml_edit::{Array, InlineTable, Table, value};

use super::pieces::{comments, points};
use super::plan_window::{AskedHandler, WindowPlan};
use crate::exam::Points;
use crate::text::{Lang, t};

/// In the order of the official grids: the interface, the functions, the handlers, the start-up. `function` gives
/// the table of one of the plan's questions, from its position there and in the exam, and its quarter points.
pub fn tables(window: &WindowPlan, function: impl Fn(usize, usize, usize) -> Table, lang: Lang) -> Vec<Table> {
    let count = window.points.len() - window.handlers.len();
    let mut tables = vec![question_table(window, 0, window.interface, ("kind", "interface"))];
    tables.extend((0..count).map(|at| function(at, at + 1, window.points[at].quarters() as usize)));
    for (handler, points) in window.handlers.iter().zip(&window.points[count..]) {
        tables.push(handler_table(window, handler, tables.len(), *points, lang));
    }
    tables.push(question_table(window, tables.len(), window.start_up, ("kind", "startup")));
    tables
}

fn question_table(window: &WindowPlan, at: usize, worth: Points, (key, subject): (&str, &str)) -> Table {
    let mut table = Table::new();
    table["id"] = value(format!("Q{}", at + 1));
    table["points"] = points(worth.quarters() as usize);
    table[key] = value(subject);
    if !window.data.is_empty() {
        table["data"] = value(window.data.iter().collect::<Array>());
    }
    table
}

fn handler_table(window: &WindowPlan, handler: &AskedHandler, at: usize, worth: Points, lang: Lang) -> Table {
    let mut table = question_table(window, at, worth, ("handler", &handler.name));
    table["button"] = value(&handler.button);
    if !handler.writes.is_empty() {
        table["writes"] = value(handler.writes.iter().collect::<Array>());
    }
    let weights: Vec<u32> = handler.skills.iter().map(|it| it.weight).collect();
    table["criterion"] = value(one_per_line(handler.skills.iter().zip(worth.split(&weights)).map(|(skill, worth)| {
        let mut criterion = InlineTable::new();
        criterion.insert("id", skill.id.as_str().into());
        criterion.extend(points(worth.quarters() as usize).into_value().map(|it| ("points", it)));
        criterion.insert("view", <&str>::from(skill.view).into());
        criterion.insert("cases", Array::from_iter([&skill.cases]).into());
        criterion.insert("shares", true.into());
        criterion
            .extend(skill.title.iter().map(|it| ("title", InlineTable::from_iter([("en", &it.en), ("fr", &it.fr)]))));
        (String::new(), criterion)
    })));
    let first_derived = handler.scenarios.iter().position(|it| it.is_derived);
    table["case"] = value(one_per_line(handler.scenarios.iter().enumerate().map(|(nth, scenario)| {
        let mut case = InlineTable::new();
        case.insert("name", format!("q{}-case-{}", at + 1, nth + 1).into());
        case.insert("tags", scenario.tags.iter().collect::<Array>().into());
        case.insert("scenario", scenario.lines.iter().collect::<Array>().into());
        (comments((first_derived == Some(nth)).then(|| t!("window-derived")), lang, "    "), case)
    })));
    table
}

/// Each table under its comment.
fn one_per_line(tables: impl Iterator<Item = (String, InlineTable)>) -> Array {
    let mut array = Array::new();
    for (comment, table) in tables {
        array.push_formatted(toml_edit::Value::from(table).decorated(format!("\n{comment}    "), ""));
    }
    array.set_trailing_comma(true);
    array.set_trailing("\n");
    array
}
