//! What marking a class again would change, for the teacher to see before it is kept.

use serde::Serialize;

use super::marks::Class;
use crate::exam::Points;
use crate::marking::{Mark, QuestionMark};

#[derive(Default, Serialize)]
pub struct Moves {
    pub moved: Vec<Move>,
    pub unmoved: usize,
    pub overrides_kept: usize,
    /// Those on a question that is gone, or that is now worth less than they give.
    pub overrides_lost: Vec<Lost>,
}

#[derive(Serialize)]
pub struct Move {
    pub pupil: String,
    pub before: Option<Points>,
    pub after: Option<Points>,
}

#[derive(Serialize)]
pub struct Lost {
    pub pupil: String,
    pub question: String,
    pub points: Points,
}

fn total(mark: &Mark) -> Option<Points> {
    mark.counts().then(|| mark.total())
}

impl Moves {
    /// `next` holds the same pupils as `class`, in the same order, and has no overrides yet.
    pub fn between(class: &Class, next: &[Mark]) -> Self {
        let mut moves = Self::default();
        for (then, now) in class.marks.iter().zip(next) {
            let mut now = now.clone();
            then.questions.iter().for_each(|question| moves.carry(then, question, &mut now));
            match (total(then), total(&now)) {
                (before, after) if before == after => moves.unmoved += 1,
                (before, after) => moves.moved.push(Move { pupil: then.label(), before, after }),
            }
        }
        moves
    }

    fn carry(&mut self, then: &Mark, question: &QuestionMark, now: &mut Mark) {
        let Some(changed) = &question.overridden else { return };
        let points = changed.points;
        match now.questions.iter_mut().find(|it| it.id.eq_ignore_ascii_case(&question.id) && points <= it.max()) {
            Some(again) => {
                again.overridden = Some(changed.clone());
                self.overrides_kept += 1;
            }
            None => self.overrides_lost.push(Lost { pupil: then.label(), question: question.id.clone(), points }),
        }
    }
}
