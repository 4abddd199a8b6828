//! Turns a draft into a case, by drawing the values that it lacks.

use sha2::{Digest, Sha256};

use super::case::Refusal;
use super::names::unknown_name;
use super::{Case, Draft, Drawer, Exam, Kind, Question};
use crate::text::{Result, t};
use crate::value::Value;

impl Draft {
    /// Draws what is missing, and checks that what is typed would be accepted or refused as stated.
    pub fn complete(&self, exam: &Exam, question: &Question, drawer: &mut Drawer) -> Result<Case> {
        let mut case = self.case.clone();
        case.chance = exam.has_chance().then(|| {
            let digest = Sha256::digest(format!("{} {:?} {}", exam.seed, self.seed, case.name));
            u32::from_le_bytes([digest[0], digest[1], digest[2], 0])
        });
        for name in question.needs(&exam.values) {
            let wanted = &exam.values[&name];
            let left_out = case.given.contains_key(&name)
                || (case.sweep && wanted.kind == Kind::Index)
                || wanted.is_undrawn_file();
            if !left_out {
                let high = self.at_bound.as_ref().filter(|(at, _)| *at == name).map(|(_, high)| *high);
                let value = drawer.draw(&name, wanted, &case.given, high)?;
                case.given.insert(name, value);
            }
        }
        case.given.sort_by_cached_key(|name, _| exam.values.get_index_of(name));
        case.store(&exam.values);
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
            return Err(unknown_name(stray, &places));
        }
        Ok(case)
    }
}
