//! Where a function leaves its result, and how to take it from there.

use super::retyping::same_number;
use super::worded::{Sentences, truth};
use crate::compare::{Produced, Token, tokens};
use crate::exam::{Case, Question};
use crate::oracle::reference;
use crate::runner::protocol::{Outcome, Retype};
use crate::value::Value;

#[derive(Clone, Debug, PartialEq)]
pub enum Delivery {
    AsAsked,
    /// In the table that the result is to be copied into.
    CopiedBack,
    /// Returned, where the subject asks for it to be filled or printed.
    Returned,
    /// A number returned as its digits, or the reverse, in a program with a window.
    Retyped(Retype),
    /// A message returned in place of a boolean, in a program with a window.
    Worded(Sentences),
    /// The last three are for a result that the subject asks to be returned.
    Printed,
    InGlobal(String),
    InArgument(String),
}

impl Delivery {
    pub fn is_in(&self, parameter: &str) -> bool {
        matches!(self, Self::InArgument(role) if role == parameter)
    }

    /// What the run produced, with the result moved to where the subject asks for it.
    pub fn collect(&self, question: &Question, case: &Case, outcome: &Outcome) -> Produced {
        let mut produced = reference::produced(question, case, outcome);
        match (self, produced.filled.first_mut()) {
            (Self::AsAsked, _) | (Self::CopiedBack, None) => {}
            (Self::CopiedBack, Some((_, table))) => {
                let source = question.header().and_then(|header| outcome.after.get(header.copied_into.as_ref()?));
                *table = source.cloned().unwrap_or_default();
            }
            (Self::Returned, Some((_, table))) => *table = outcome.returned_table.clone(),
            (Self::Returned, None) if outcome.returned == Value::None => {}
            (Self::Returned, None) => produced.printed = outcome.returned.typed(),
            (Self::Retyped(_), _) => {
                let wanted = case.expected.result().filter(|wanted| same_number(wanted, &outcome.returned));
                produced.returned = wanted.unwrap_or(&outcome.returned).clone();
            }
            (Self::Worded(_), _) => produced.returned = truth(&outcome.returned).map_or(produced.returned, Value::Bool),
            (Self::Printed, _) => produced.returned = printed_result(case, &outcome.printed),
            (Self::InGlobal(name), _) => produced.returned = outcome.globals.get(name).cloned().unwrap_or_default(),
            (Self::InArgument(role), _) => produced.returned = outcome.after.get(role).cloned().unwrap_or_default(),
        }
        produced
    }
}

/// The value that a function printed in place of returning it, read as the kind that is expected.
fn printed_result(case: &Case, printed: &str) -> Value {
    let Some(wanted) = case.expected.result() else { return Value::None };
    let mut answers = printed.lines().filter_map(|line| last_value(line, wanted));
    if case.sweep {
        reference::reshape(case, Value::List(answers.collect()))
    } else if !wanted.is_container() {
        answers.next_back().unwrap_or_default()
    } else if without_signs(printed) == without_signs(&wanted.to_string()) {
        wanted.clone()
    } else {
        Value::Str(printed.trim().to_owned())
    }
}

fn without_signs(text: &str) -> Vec<Token<'_>> {
    tokens(text).into_iter().filter(|token| !matches!(token, Token::Sign(_))).collect()
}

/// The value that a line ends with.
fn last_value(line: &str, like: &Value) -> Option<Value> {
    let last = line.split_whitespace().next_back()?;
    Some(match like.leaves().first()? {
        Value::Bool(_) => Value::Bool(["true", "vrai"].contains(&last.to_lowercase().as_str())),
        Value::Str(_) => Value::Str(line.trim().to_owned()),
        _ => Value::Float(tokens(line).into_iter().rev().find_map(Token::number)?),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_printed_result_is_read_as_the_kind_expected() {
        let list = Value::List([Value::Int(1), Value::Int(-2)].into());
        for (expected, printed, wanted) in [
            (Value::Int(3), "step 1\nThe sum of 1 and 2 is 3\n", Value::Float(3.0)),
            (Value::Bool(true), "Premier : Vrai\n", Value::Bool(true)),
            (list.clone(), "1 -2\n", list.clone()),
            (list, "1 2\n", Value::Str("1 2".into())),
        ] {
            let mut case = Case::default();
            case.expected.returned = Some(expected);
            assert_eq!(printed_result(&case, printed), wanted);
        }
    }
}
