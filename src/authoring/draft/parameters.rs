//! The part that each parameter of a function plays: a table and its size, given, filled or changed.

use super::calls::Seen;
use super::infer::as_data;
use crate::value::Value;

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Read,
    Filled,
    Changed,
    /// The solution changes it on its way to a result that it returns.
    Wrecked,
}

pub struct Parameter {
    pub role: Role,
    /// For a vector or a matrix, the parameter that gives each size, or `None` where its own length does.
    pub size: Vec<Option<usize>>,
    /// What it holds when each call starts, or when it ends for one that is filled. `None` where that is no data.
    pub samples: Vec<Option<Value>>,
}

/// The first `size` cells of a table.
fn cropped(value: &Value, size: &[usize]) -> Value {
    match (size.split_first(), value.items()) {
        (Some((length, rest)), Some(items)) => {
            Value::List(items.iter().take(*length).map(|it| cropped(it, rest)).collect())
        }
        _ => value.clone(),
    }
}

/// A table that grows has its size only once it is filled.
fn whole<'a>(call: &'a Seen, at: usize) -> &'a Value {
    call.after.as_ref().filter(|_| call.before[at].length() == Some(0)).map_or(&call.before[at], |after| &after[at])
}

pub fn length_at(table: &Value, depth: usize) -> Option<usize> {
    table.at(&[0][..depth])?.items().map(<[_]>::len)
}

/// `has_room` says that a table may be declared larger than it is used, as in a console program.
fn sizes(calls: &[Seen], at: usize, has_room: bool) -> Vec<Option<usize>> {
    let first = whole(&calls[0], at);
    let is_array = matches!(first, Value::Array(..));
    let mut found: Vec<Option<usize>> = Vec::new();
    for depth in (0..2).take_while(|depth| length_at(first, *depth).is_some() && !matches!(first, Value::Tuple(_))) {
        let fits = |other: usize, is_exact: bool| {
            calls.iter().all(|call| match call.before[other].size().zip(length_at(whole(call, at), depth)) {
                Some((n, all)) if is_exact => n == all,
                Some((n, all)) => (1..=all).contains(&n) && (is_array || has_room) && is_padded(call, at, depth, n),
                None => false,
            })
        };
        let unused = || (0..calls[0].before.len()).filter(|other| !found.contains(&Some(*other)));
        let exact = unused().find(|other| fits(*other, true));
        let square = found.first().copied().flatten().filter(|other| fits(*other, true));
        found.push(exact.or(square).or(unused().find(|other| fits(*other, false))));
    }
    if is_array || found.iter().all(Option::is_some) { found } else { Vec::new() }
}

/// Whether all that lies past `size` is blank, so that the number is a size and not an index or a count.
fn is_padded(call: &Seen, at: usize, depth: usize, size: usize) -> bool {
    let row = whole(call, at).at(&[0][..depth]).and_then(Value::items).unwrap_or_default();
    let is_blank = |leaf: &&Value| {
        leaf.number() == Some(0.0) || leaf.length() == Some(0) || matches!(leaf, Value::None | Value::Class(_))
    };
    row.iter().skip(size).all(|item| item.leaves().iter().all(is_blank))
}

fn is_unset(table: &Value, is_table: bool) -> bool {
    let cells = table.leaves();
    as_data(table).is_none() || cells.is_empty() || (is_table && cells.windows(2).all(|pair| pair[0] == pair[1]))
}

impl Parameter {
    pub fn of(calls: &[Seen], at: usize, is_console: bool) -> Self {
        let is_changed = calls.iter().any(|call| call.after.as_ref().is_some_and(|after| after[at] != call.before[at]));
        let returns = calls.iter().any(|call| call.call.returned != Value::None);
        // Among sample calls, a list that is only read is passed as it is, whatever else the function takes.
        let may_be_table = is_console || (is_changed && !returns) || matches!(calls[0].before[at], Value::Array(..));
        let size = if may_be_table { sizes(calls, at, is_console) } else { Vec::new() };
        let used = |call: &Seen, table: &Value| {
            let length = |by: &Option<usize>| by.and_then(|by| call.before[by].size()).unwrap_or(usize::MAX);
            cropped(table, &size.iter().map(length).collect::<Vec<_>>())
        };
        // A program may pass the same table again, once filled. Sample calls each start afresh.
        let starts = &calls[..if is_console { 1 } else { calls.len() }];
        let starts_unset = starts.iter().all(|call| is_unset(&used(call, &call.before[at]), !size.is_empty()));
        let role = match is_changed {
            false => Role::Read,
            // An empty list beside a returned result is the solution's own notepad, but a blank table is there to be filled.
            true if starts_unset && (is_console || !returns || !size.is_empty()) => Role::Filled,
            true if returns => Role::Wrecked,
            true => Role::Changed,
        };
        let sample = |call: &Seen| match role {
            Role::Filled => as_data(&used(call, &call.after.as_ref()?[at])),
            _ => as_data(&used(call, &call.before[at])),
        };
        let samples = calls.iter().map(sample).collect();
        Self { role, size, samples }
    }
}
