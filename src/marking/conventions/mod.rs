//! What is known of how one program works: how its input is typed, how it stores tables, and which function answers
//! each question. These are plain values, and the inferences here need no process. `learn/` runs the experiments.

mod binding;
mod delivery;
mod filing;
mod fit;
mod habit;
mod layout;
mod naming;
mod retyping;
mod sightings;
mod window;
pub mod worded;

use std::rc::Rc;

pub use binding::{Binder, held};
pub use delivery::Delivery;
pub use filing::{RecordKeys, refilings};
pub use fit::{Fit, Prior, Score};
pub use habit::Habit;
pub use layout::{locate, region, rows_of};
pub use naming::{Candidates, Naming, candidates};
pub use retyping::{retypings, type_of};
pub use sightings::{Sightings, tables_of, values_seen};
pub use window::Window;

use crate::exam::Exam;
use crate::exam::typing::Dialect;

#[derive(Clone)]
pub struct Conventions {
    pub dialect: Dialect,
    pub habit: Habit,
    /// The questions whose function would be right if cells were text instead of numbers, or the reverse.
    pub confuses_text: Vec<usize>,
    pub sightings: Rc<Sightings>,
    pub record_keys: RecordKeys,
    /// The function questions that lost points, whose callers get a substitute.
    pub weak: Vec<usize>,
    /// In an exam that judges one.
    pub window: Option<Rc<Window>>,
    fits: Vec<Option<Rc<Fit>>>,
}

impl Conventions {
    /// The plainest reading of the subject, before anything has been run.
    pub fn plain(exam: &Exam, source: &str) -> Self {
        Self {
            dialect: Dialect::default(),
            habit: Habit::guess(source),
            confuses_text: Vec::new(),
            sightings: Rc::default(),
            record_keys: RecordKeys::default(),
            weak: Vec::new(),
            window: None,
            fits: vec![None; exam.questions.len()],
        }
    }

    pub fn fit(&self, question: usize) -> Option<&Fit> {
        self.fits[question].as_deref()
    }

    pub fn fits(&self) -> impl Iterator<Item = &Fit> {
        self.fits.iter().filter_map(Option::as_deref)
    }

    pub fn with_fit(&self, question: usize, fit: Option<Fit>) -> Self {
        let mut changed = self.clone();
        changed.fits[question] = fit.map(Rc::new);
        changed
    }

    pub fn with_dialect(&self, dialect: Dialect) -> Self {
        let mut changed = self.clone();
        changed.dialect = dialect;
        changed
    }

    pub fn with_habit(&self, habit: Habit) -> Self {
        let mut changed = self.clone();
        changed.habit = habit;
        changed
    }

    pub fn with_weak(&self, question: usize) -> Self {
        let mut changed = self.clone();
        changed.weak.push(question);
        changed
    }

    /// With the tables that the pupil's program really has, where a function was judged on larger ones.
    pub fn without_spare_room(&self, question: usize) -> Option<Self> {
        let fit = self.fit(question)?;
        let binding = fit.overruns.clone()?;
        Some(self.with_fit(question, Some(Fit { binding, overruns: None, ..fit.clone() })))
    }
}
