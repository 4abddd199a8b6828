//! How a marking relates to the one that it replaces: what must be kept, and which overrides still hold.

use super::outline::{Outline, Pupil};
use super::overrides::Overrides;
use crate::exam::Exam;
use crate::intake::{Intake, Options};
use crate::text::Result;

/// With this many pupils, a folder in which every single program has changed holds another class.
const TOO_MANY_TO_ALL_CHANGE: usize = 4;

/// Why earlier results are kept in a dated folder.
#[derive(Debug, PartialEq)]
pub enum Loss {
    Unreadable,
    OtherExam,
    OtherClass,
    Pupils(usize),
    ExamChanged,
}

fn is_most(part: usize, whole: usize) -> bool {
    part * 2 > whole
}

impl Outline {
    /// Whether `next` is this exam, perhaps revised: only its title has changed, or else its
    /// title and most of its questions have not.
    pub fn is_same_exam(&self, next: &Self) -> bool {
        let asked_again = self.questions.iter().filter(|it| next.questions.iter().any(|now| now.title == it.title));
        (self.digest().is_some() && self.digest() == next.digest())
            || (self.title == next.title && is_most(asked_again.count(), self.questions.len()))
    }

    /// Whether marks on the two can stand in one table.
    pub fn is_unrevised_in(&self, next: &Self) -> bool {
        self.questions == next.questions && self.digest().is_none_or(|digest| Some(digest) == next.digest())
    }

    fn pupils_also_in<'a>(&'a self, next: &'a Self) -> Vec<(&'a Pupil, &'a Pupil)> {
        self.pupils.iter().filter_map(|(id, then)| Some((then, next.pupils.get(id)?))).collect()
    }

    /// Whether most of the smaller of the two is in the other, with the very same programs.
    pub fn has_same_work(&self, next: &Self) -> bool {
        let unchanged = self.pupils_also_in(next).iter().filter(|(then, now)| then.has_same_program(now)).count();
        let [then, now] = [self, next].map(|it| it.pupils.values().filter(|it| it.program.is_some()).count());
        is_most(unchanged, then.min(now))
    }

    /// The hand-ins as `read` finds them in the layout that the teacher gave this class, if there was one
    /// and it finds most of the class again. A late pupil's folder, which lies at another depth, does not.
    pub fn read_as_before(&self, exam: &Exam, read: impl Fn(Options) -> Result<Intake>) -> Option<(Options, Intake)> {
        let layout = self.origin.as_ref().map(|it| it.layout).filter(|it| *it != Options::default())?;
        let intake = read(layout).ok()?;
        let found = Self::ahead(exam, &intake.submissions);
        let shared = self.pupils_also_in(&found);
        let has_same_program = shared.iter().any(|(then, now)| then.has_same_program(now));
        (has_same_program && shared.len() * 2 >= self.pupils.len()).then_some((layout, intake))
    }

    /// Whether `next` is this class, give or take some pupils. Ids alone do not tell, since every
    /// class that sits in a room has its machines 01 to 20: names or programs must agree, unless the
    /// hand-ins were read from the same place.
    pub fn is_same_class(&self, next: &Self) -> bool {
        let shared = self.pupils_also_in(next);
        let smaller = self.pupils.len().min(next.pupils.len());
        let named_alike = shared.iter().filter(|(then, now)| then.has_same_name(now) == Some(true)).count();
        if self.has_same_work(next) || is_most(named_alike, smaller) {
            return true;
        }
        let source = next.origin.as_ref().and_then(|it| it.source.as_ref());
        // The first release did not record where it read from.
        let is_same_place = source.is_some() && self.origin.as_ref().is_none_or(|it| it.source.as_ref() == source);
        let familiar = shared.iter().filter(|(then, now)| !then.is_stranger_to(now)).count();
        let all_changed = !shared.iter().any(|(then, now)| then.has_same_program(now));
        is_same_place && familiar * 2 >= smaller && !(all_changed && shared.len() >= TOO_MANY_TO_ALL_CHANGE)
    }
}

/// `next` has the id of `earlier` if it is the same class on the same exam.
pub struct Succession<'a> {
    pub earlier: &'a Outline,
    pub next: &'a Outline,
}

impl Succession<'_> {
    fn continues(&self) -> bool {
        self.earlier.id() == self.next.id() && self.is_same_exam()
    }

    fn is_previewed(&self) -> bool {
        self.next.origin.as_ref().is_some_and(|it| it.is_previewed)
    }

    fn is_same_exam(&self) -> bool {
        self.is_previewed() || self.earlier.is_same_exam(self.next)
    }

    fn stays(&self, id: &str, then: &Pupil) -> bool {
        self.next.pupils.get(id).is_some_and(|now| !then.is_stranger_to(now))
    }

    pub fn loss(&self) -> Option<Loss> {
        let dropped = self.earlier.pupils.iter().filter(|(id, then)| !self.stays(id, then)).count();
        if !self.is_same_exam() {
            Some(Loss::OtherExam)
        } else if !self.continues() {
            Some(Loss::OtherClass)
        } else if dropped > 0 {
            Some(Loss::Pupils(dropped))
        } else {
            (!self.earlier.is_unrevised_in(self.next)).then_some(Loss::ExamChanged)
        }
    }

    fn holds(&self, id: &str, question: &str, points: f64) -> bool {
        let asked_then = self.earlier.question(question).map(|it| it.1);
        let is_asked_again = if self.is_previewed() {
            self.next.question(question).is_some_and(|(_, now)| points <= now.max.value())
        } else {
            asked_then.is_none_or(|then| self.next.questions.contains(then))
        };
        match self.earlier.pupils.get(id) {
            Some(then) => self.continues() && self.stays(id, then) && is_asked_again,
            // It was written ahead for a newcomer, or else it is a typing slip, to be reported.
            None => self.continues() || self.next.pupils.contains_key(id),
        }
    }

    /// The overrides that pass to the next marking.
    pub fn carry(&self, overrides: Overrides) -> Result<Overrides> {
        overrides.stamp(self.earlier)?.retain(|id, question, points| self.holds(id, question, points))
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    /// Each pupil is written `id:program` or `id:program:name`.
    fn class(source: &str, pupils: &str) -> Outline {
        let pupil = |written: &str| {
            let parts: Vec<_> = written.split(':').collect();
            (parts[0].to_owned(), Pupil::new(parts.get(2).map(|it| it.to_string()), parts[1].into(), None, parts[1]))
        };
        let origin = json!({"id": "", "name": "", "source": source, "lang": "en", "exam": {"places": [], "file": "", "digest": ""}});
        let origin = Some(serde_json::from_value(origin).unwrap());
        Outline { pupils: pupils.split(' ').map(pupil).collect(), origin, ..Outline::default() }
    }

    #[test]
    fn a_class_is_known_by_its_work_its_names_or_its_place_and_never_by_its_ids_alone() {
        let earlier = class("here", "1:a:Rim 2:b:Ali 3:c:Eya 4:d:Sami");
        let cases = [
            ("there", "1:a 2:b 3:c 4:x 5:e", true),
            ("there", "2:b", true),
            ("there", "1:w:RIM 2:x:Ali 3:y:Eya 4:z:Sami", true),
            ("here", "1:w 2:x 3:y 4:d", true),
            ("there", "1:w 2:x 3:y 4:d", false),
            ("here", "1:w 2:x 3:y 4:z", false),
            ("here", "1:w:Nour 2:x:Adam", false),
            ("here", "5:a 6:b 7:c 8:d", false),
        ];
        for (source, pupils, is_same) in cases {
            assert_eq!(earlier.is_same_class(&class(source, pupils)), is_same, "{source} {pupils}");
        }
    }

    #[test]
    fn another_person_under_the_same_id_inherits_nothing() {
        let earlier = class("here", "1:a:Rim 2:b:Ali 3:c:Eya");
        let next = class("here", "1:a:Rym 2:x:Nour 3:y:Eya");
        let succession = Succession { earlier: &earlier, next: &next };
        assert_eq!(succession.loss(), Some(Loss::Pupils(1)));
        assert_eq!(["1", "2", "3"].map(|id| succession.holds(id, "Q1", 1.0)), [true, false, true]);
    }
}
