//! A field holds text. One handler turns it into a number before it calls a function, and another leaves that to the
//! function. Both are right.

use crate::exam::{Exam, Kind};
use crate::runner::protocol::{Argument, Binding, Retype};
use crate::value::Value;

/// With more such parameters, only the first are retyped one by one.
const MAX_RETYPED: usize = 3;

pub fn type_of(value: &Value) -> Option<Retype> {
    match value {
        Value::Str(_) => Some(Retype::Text),
        Value::Int(_) | Value::Big(_) | Value::Float(_) => Some(Retype::Number),
        _ => None,
    }
}

pub fn other_type(kind: Kind) -> Option<Retype> {
    match kind {
        Kind::Int | Kind::Float => Some(Retype::Text),
        Kind::Str => Some(Retype::Number),
        _ => None,
    }
}

/// `binding` with each other choice of retyped arguments.
pub fn retypings(exam: &Exam, binding: &Binding) -> Vec<Binding> {
    let roles = binding.arguments.iter().filter_map(|it| if let Argument::Role(role) = it { Some(role) } else { None });
    let choices: Vec<_> = roles.filter_map(|role| Some((role.clone(), other_type(exam.values[role].kind)?))).collect();
    let subsets = (0..1usize << choices.len().min(MAX_RETYPED)).map(|bits| {
        choices
            .iter()
            .take(MAX_RETYPED)
            .enumerate()
            .filter(|(at, _)| bits >> at & 1 == 1)
            .map(|(_, it)| it.clone())
            .collect()
    });
    let all = [choices.iter().cloned().collect()].into_iter().chain(subsets);
    all.filter(|retyped| *retyped != binding.retyped).map(|retyped| Binding { retyped, ..binding.clone() }).collect()
}

/// Whether they are one integer, written once as text and once not.
pub fn same_number(wanted: &Value, returned: &Value) -> bool {
    let whole = |value: &Value| if let Value::Str(text) = value { text.parse().ok() } else { value.whole() };
    type_of(wanted) != type_of(returned)
        && type_of(returned).is_some()
        && whole(wanted).is_some()
        && whole(wanted) == whole(returned)
}
