//! Settles what all the tables of a program have in common: their first index and their cells.

use super::layout::locate;
use super::probe::values_seen;
use super::pupil::Pupil;
use crate::exam::Header;
use crate::oracle::reference::container_of;
use crate::runner::protocol::Container;
use crate::text::Result;
use crate::value::Value;

#[derive(Clone, Debug, PartialEq)]
pub struct Habit {
    pub base: usize,
    /// How a dead and a live cell are stored, if not as 0 and 1.
    pub cells: Option<[Value; 2]>,
    /// For tables that were never seen.
    pub container: Container,
    /// Whether a matrix is kept as one vector, row after row.
    pub flat: bool,
}

fn text_cells(pair: &str) -> Option<[Value; 2]> {
    let mut cells = pair.chars().map(|c| Value::Str(c.into()));
    cells.next().zip(cells.next()).map(<[Value; 2]>::from)
}

impl Habit {
    pub fn guess(source: &str) -> Self {
        Self { base: 0, cells: None, container: container_of(source), flat: false }
    }

    /// The habits worth trying when this one does not suit every function.
    fn alternatives(&self, symbols: Option<&str>) -> Vec<Self> {
        let cells = [None].into_iter().chain(symbols.into_iter().flat_map(|it| [text_cells("01"), text_cells(it)]));
        // A dictionary takes `M[i, j]` from a program that forgot to import numpy.
        let container = if self.container == Container::Array { Container::List } else { Container::Dict };
        let mut found = vec![Self { base: 1 - self.base, ..self.clone() }];
        found.extend(cells.filter(|cells| *cells != self.cells).map(|cells| Self { cells, ..self.clone() }));
        found.push(Self { container, ..self.clone() });
        found
    }
}

/// How the functions that take a table fare on their samples with one habit.
#[derive(Clone, Default)]
struct Rating {
    /// The questions whose samples all pass.
    right: Vec<usize>,
    tried: usize,
    passed: usize,
    finished: usize,
}

impl Pupil<'_> {
    /// Takes the habit that the probe shows, unless another suits more functions and crashes none.
    pub fn settle_habit(&mut self) -> Result<()> {
        let was_seen = self.observe_habit();
        let mut best = (self.habit.clone(), self.rate_habit()?);
        let mut rated = vec![best.clone()];
        if best.1.right.len() < best.1.tried {
            for habit in best.0.alternatives(self.exam.symbols()) {
                self.habit = habit.clone();
                let (new, old) = (self.rate_habit()?, &best.1);
                let is_better = match was_seen {
                    true => new.right.len() > old.right.len() && new.finished >= old.finished,
                    false => (new.right.len(), new.passed) > (old.right.len(), old.passed),
                };
                rated.push((habit.clone(), new.clone()));
                if is_better {
                    best = (habit, new);
                }
            }
        }
        let (chosen, rating) = best;
        let (as_numbers, as_text) =
            (Habit { cells: None, ..chosen.clone() }, Habit { cells: text_cells("01"), ..chosen.clone() });
        let is_other_type = |it: &Habit| [(&as_numbers, &as_text), (&as_text, &as_numbers)].contains(&(it, &chosen));
        let right_there = rated.into_iter().filter(|it| is_other_type(&it.0)).flat_map(|it| it.1.right);
        self.confuses_text = right_there.filter(|at| !rating.right.contains(at)).collect();
        self.habit = chosen;
        self.fits.fill(None);
        Ok(())
    }

    /// Whether the program was seen to hold the probe's table.
    fn observe_habit(&mut self) -> bool {
        let tables = self.probe_tables();
        let located = [false, true].into_iter().find_map(|flat| {
            let mut seen = self.watched.values().flat_map(values_seen);
            let found = seen.find_map(|value| {
                tables.iter().find_map(|(table, rank)| match flat {
                    true => locate(value, &Value::List(table.leaves().into_iter().cloned().collect()), 1),
                    false => locate(value, table, *rank),
                })
            });
            Some((found?, flat))
        });
        let Some(((base, cells), flat)) = located else { return false };
        self.habit = Habit { base, cells, flat, container: self.habit.container };
        true
    }

    fn rate_habit(&mut self) -> Result<Rating> {
        let mut rating = Rating::default();
        for at in 0..self.exam.questions.len() {
            let has_table = |it: &Header| it.parameters.iter().any(|name| self.exam.values[name].is_table());
            if self.exam.questions[at].header().is_some_and(has_table) && !self.candidates[at].are_strangers {
                let (passed, finished) = self.fit(at)?;
                rating.right.extend((passed == self.samples(at).len()).then_some(at));
                rating.tried += 1;
                rating.passed += passed;
                rating.finished += finished;
            }
        }
        Ok(rating)
    }
}
