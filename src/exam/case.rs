//! A case: the inputs that a teacher wrote or that were drawn, and the result expected of them.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::notation::untyped;
use super::window::Click;
use super::{Declaration, Drawer, Exam, Expected, Kind, Question, schema};
use crate::text::{Result, t};
use crate::toml_file::{Place, TomlFile};
use crate::value::{Value, Values};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Case {
    pub name: String,
    pub tags: Vec<String>,
    pub given: Values,
    pub refused: Vec<Refusal>,
    /// The typed values that stand at one of their bounds.
    pub bounds: Vec<String>,
    pub files: BTreeMap<String, String>,
    /// The function is called on every cell, and its answers form a table.
    pub sweep: bool,
    /// The only cells that are compared, if any are named.
    pub look: Vec<Vec<usize>>,
    /// A failure here is excused when one of these cases has failed already.
    pub after: Vec<String>,
    pub hidden: bool,
    /// The exception that the right answer is, if any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub raises: Option<String>,
    /// The steps of a scenario. The last is the one that is judged.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub clicks: Vec<Click>,
    pub expected: Expected,
}

/// Values typed, and to be refused, before one part of an input.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Refusal {
    pub input: String,
    /// Which of the input's parts, in typing order.
    pub leaf: usize,
    pub typed: Vec<Value>,
}

impl Case {
    pub fn is(&self, selector: &str) -> bool {
        self.name == selector || self.tags.iter().any(|tag| tag == selector)
    }

    pub fn is_any(&self, selectors: &[String]) -> bool {
        selectors.iter().any(|selector| self.is(selector))
    }

    /// The rows and columns of its first matrix.
    pub fn shape(&self) -> Option<(usize, usize)> {
        self.given.values().find_map(|value| Some((value.items()?.len(), value.at(&[0])?.items()?.len())))
    }

    /// Orders cases from the easiest to read.
    pub fn weight(&self) -> usize {
        let cells: usize = self.given.values().map(|value| value.leaves().len()).sum();
        let magnitudes = self.given.values().map(|value| match value {
            Value::Str(text) => text.len(),
            other => other.number().map_or(0, |n| n.abs().min(20.0) as usize),
        });
        let refused: usize = self.refused.iter().map(|refusal| refusal.typed.len()).sum();
        let clicked: usize = self.clicks.iter().map(|click| 20 + click.typed.concat().len()).sum();
        4 * cells + clicked + magnitudes.sum::<usize>() + refused + self.files.values().map(String::len).sum::<usize>()
    }
}

/// A case whose missing values are still to be drawn.
#[derive(Clone, Default)]
pub struct Draft {
    pub case: Case,
    pub seed: Option<u64>,
    /// The value to draw at a bound, and whether that is the upper one.
    pub at_bound: Option<(String, bool)>,
    pub refused: Vec<(String, Vec<Value>)>,
    pub published: Option<String>,
    pub place: Place,
}

impl Draft {
    pub(super) fn read(
        file: &TomlFile,
        written: &schema::Case,
        values: &IndexMap<String, Declaration>,
        question: &Question,
    ) -> Result<Self> {
        let place = file.place(written.name.span());
        for name in written.files.keys().chain([written.name.get_ref()]) {
            schema::check_name(name).map_err(|problem| place.error(problem))?;
        }
        let mut known = question.needs(values);
        known.extend(question.header().iter().flat_map(|header| header.fills.clone()));
        let mut given = Values::new();
        for (name, value) in &written.given {
            let located = |problem| file.error(value.span(), problem);
            let declaration = values.get(name).filter(|_| known.contains(name));
            let declaration = declaration.ok_or_else(|| located(schema::unknown_name(name, &known)))?;
            let read = declaration.read(value.get_ref()).map_err(located)?;
            let lengths = [read.items().map(<[_]>::len), read.at(&[0]).and_then(|row| Some(row.items()?.len()))];
            for (size, length) in declaration.size.iter().zip(lengths) {
                let length = Value::Int(length.unwrap_or(0) as i64);
                let stated = written.given.get(size).map(|it| untyped(it.get_ref()));
                if stated.or(given.insert(size.clone(), length.clone())).is_some_and(|it| it != length) {
                    return Err(located(t!("exam-size-differs", name = name, size = size)));
                }
            }
            given.insert(name.clone(), read);
        }
        let clicks = match question.handler() {
            Some(handler) => handler.clicks(&written.scenario),
            None if written.scenario.is_empty() => Vec::new(),
            None => return Err(place.error(t!("window-scenario-misplaced"))),
        };
        let mut tags = written.tags.clone();
        tags.push(if written.refused.is_empty() { "ordinary" } else { "refused" }.into());
        let case = Case {
            name: written.name.get_ref().clone(),
            tags,
            given,
            files: question.data.clone().into_iter().chain(written.files.clone()).collect(),
            sweep: written.sweep,
            look: written.look.clone(),
            after: schema::plain(&written.after),
            hidden: written.hidden,
            raises: written.raises.clone(),
            clicks,
            ..Case::default()
        };
        let refused = written.refused.iter().map(|(at, typed)| (at.clone(), typed.iter().map(untyped).collect()));
        let published = written.published.clone();
        Ok(Self { case, seed: written.seed, at_bound: None, refused: refused.collect(), published, place })
    }

    /// Draws what is missing, and checks that what is typed would be accepted or refused as stated.
    pub fn complete(&self, exam: &Exam, question: &Question, drawer: &mut Drawer) -> Result<Case> {
        let mut case = self.case.clone();
        for name in question.needs(&exam.values) {
            let wanted = &exam.values[&name];
            let left_out = case.given.contains_key(&name) || (case.sweep && wanted.kind == Kind::Index);
            if !left_out {
                let high = self.at_bound.as_ref().filter(|(at, _)| *at == name).map(|(_, high)| *high);
                let value = drawer.draw(&name, wanted, &case.given, high)?;
                case.given.insert(name, value);
            }
        }
        case.given.sort_by_cached_key(|name, _| exam.values.get_index_of(name));
        let indices = case.given.iter().filter(|(name, _)| exam.values[*name].kind == Kind::Index);
        if let Some((name, value)) =
            indices.clone().find(|(name, it)| exam.values[*name].in_range(it, &case.given) != Some(true))
        {
            return Err(t!("exam-out-of-range", name = name, value = value.to_string()));
        }
        let mut places = Vec::new();
        for input in question.reads.iter().flatten() {
            let value = case.given.get(input).ok_or_else(|| t!("exam-swept-input", name = input))?;
            for (leaf, (place, wanted, value)) in exam.values[input].leaves(input, value).into_iter().enumerate() {
                if wanted.in_range(value, &case.given) == Some(false) {
                    return Err(t!("exam-out-of-range", name = place, value = value.to_string()));
                }
                let only_a_range = wanted.condition.is_none() && wanted.choices.is_empty() && wanted.refused.is_empty();
                for (_, typed) in self.refused.iter().filter(|(at, _)| *at == place) {
                    let is_valid = |it: &&Value| {
                        only_a_range && it.int().is_some() && wanted.in_range(it, &case.given) == Some(true)
                    };
                    if let Some(valid) = typed.iter().find(is_valid) {
                        return Err(t!("exam-refused-is-valid", name = place, value = valid.to_string()));
                    }
                    case.refused.push(Refusal { input: input.clone(), leaf, typed: typed.clone() });
                }
                places.push(place);
            }
            let (low, high) = exam.values[input].range(&case.given);
            let pinned = self.at_bound.as_ref().is_some_and(|(at, _)| at == input);
            if pinned || value.number().is_some_and(|n| low == Some(n) || high == Some(n)) {
                case.bounds.push(input.clone());
            }
        }
        if let Some((stray, _)) = self.refused.iter().find(|(at, _)| !places.contains(at)) {
            return Err(schema::unknown_name(stray, &places));
        }
        Ok(case)
    }
}
