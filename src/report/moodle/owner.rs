//! Whose mark goes in each row of the worksheet.

use std::collections::{HashMap, HashSet};

use crate::intake::natural::runs;
use crate::intake::person::{Likeness, Name};
use crate::intake::without_copy_number;

/// A row. Its name is empty under anonymous marking, and its group outside a group assignment.
pub struct Participant {
    pub id: String,
    pub name: String,
    pub group: String,
}

pub struct Pupil<'a> {
    pub id: &'a str,
    pub name: Option<&'a str>,
}

#[derive(Debug, PartialEq)]
pub enum Placing {
    Pupil(usize),
    /// Several hand-ins fit, or the one that has the number bears another name.
    Doubtful(Vec<usize>),
    Nobody,
}

impl Participant {
    pub fn label(&self) -> String {
        format!("{} ({})", self.name, self.id).trim().to_owned()
    }

    fn can_be(&self, pupil: &Pupil) -> bool {
        let Some(name) = pupil.name else { return true };
        match Name::of(name).likeness(&Name::of(&self.name)) {
            Likeness::Same | Likeness::Near => true,
            Likeness::Different => false,
            // Older Moodles give each member a copy, named `Group-Participant`. Any other name may be a group's.
            Likeness::Unknown => self.group.is_empty() || runs(name).starts_with(&runs(&self.group)),
        }
    }
}

/// A hand-in that bears a group's name is that group's, and its number is no participant's.
pub fn place(participants: &[Participant], pupils: &[Pupil]) -> Vec<Placing> {
    let groups: HashSet<_> = participants.iter().map(|it| runs(&it.group)).filter(|it| !it.is_empty()).collect();
    let (mut by_group, mut by_id) = (HashMap::<_, Vec<_>>::new(), HashMap::<_, Vec<_>>::new());
    for (at, pupil) in pupils.iter().enumerate() {
        match pupil.name.map(runs).filter(|name| groups.contains(name)) {
            Some(group) => by_group.entry(group).or_default().push(at),
            None => by_id.entry(without_copy_number(pupil.id)).or_default().push(at),
        }
    }
    let placing = |participant: &Participant| match by_group.get(&runs(&participant.group)) {
        Some(found) if found.len() == 1 => Placing::Pupil(found[0]),
        Some(found) => Placing::Doubtful(found.clone()),
        None => match by_id.get(participant.id.as_str()) {
            Some(found) if found.len() == 1 && participant.can_be(&pupils[found[0]]) => Placing::Pupil(found[0]),
            Some(found) => Placing::Doubtful(found.clone()),
            None => Placing::Nobody,
        },
    };
    participants.iter().map(placing).collect()
}

#[cfg(test)]
mod tests {
    use super::Placing::{Doubtful, Nobody, Pupil as Of};
    use super::*;

    fn placed(rows: &[(&str, &str, &str)], pupils: &[(&str, Option<&str>)]) -> Vec<Placing> {
        let rows: Vec<_> = rows
            .iter()
            .map(|&(id, name, group)| Participant { id: id.into(), name: name.into(), group: group.into() })
            .collect();
        place(&rows, &pupils.iter().map(|&(id, name)| Pupil { id, name }).collect::<Vec<_>>())
    }

    #[test]
    fn a_group_s_mark_goes_to_its_members_and_to_nobody_else() {
        let rows = [("10", "Un", "Equipe_A"), ("11", "", "Equipe_A"), ("12", "Trois", "B"), ("13", "", "C")];
        assert_eq!(placed(&rows, &[("12", Some("Equipe A"))]), [Of(0), Of(0), Nobody, Nobody]);
        assert_eq!(placed(&rows, &[("13", Some("Renamed"))]), [Nobody, Nobody, Nobody, Doubtful(vec![0])]);
        let copies = [("12", Some("B-Trois")), ("13", Some("C-Participant"))];
        assert_eq!(placed(&rows, &copies), [Nobody, Nobody, Of(0), Of(1)]);
    }

    #[test]
    fn a_row_stays_blank_when_its_hand_in_is_in_doubt() {
        let rows = [("7", "Ali Ben Salah", ""), ("8", "Rim", ""), ("9", "Sami", "")];
        let pupils = [("7", Some("Mona")), ("8", None), ("8 (2)", None), ("9", None)];
        assert_eq!(placed(&rows, &pupils), [Doubtful(vec![0]), Doubtful(vec![1, 2]), Of(3)]);
    }
}
