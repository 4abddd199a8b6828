//! One case, run and compared.

use std::rc::Rc;

use super::paper::Paper;
use crate::compare::{Grid, Produced, Verdict};
use crate::exam::{Case, Subject, View};
use crate::runner::protocol::{Ending, Limit, Outcome, Sealed};
use crate::value::Value;

/// With an input this large, a right loop over it, or two nested ones, can use up the budget of steps.
const LARGE_INPUT: f64 = 1000.0;

/// The right functions that stand in for the pupil's during a run.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Help {
    pub questions: Vec<usize>,
    /// Whether a substitute copies its result back, where the pupil's function does not show it.
    pub copying: bool,
}

#[derive(Clone)]
pub struct Trial<'a> {
    paper: &'a Paper<'a>,
    pub question: usize,
    pub case: &'a Case,
    pub help: Help,
    pub run: Sealed,
    pub outcome: Rc<Outcome>,
    /// What the program produced, wherever it put it.
    pub produced: Produced,
    /// On the whole result.
    pub verdict: Verdict,
}

impl<'a> Trial<'a> {
    pub fn new(
        paper: &'a Paper<'a>,
        question: usize,
        case: &'a Case,
        help: Help,
        (run, outcome): (Sealed, Rc<Outcome>),
        produced: Produced,
    ) -> Self {
        let mut trial =
            Self { paper, question, case, help, run, outcome, produced: Produced::default(), verdict: Verdict::Wrong }
                .with(produced);
        // What the function made of a table that was left half filled is nothing that the program would do.
        if let Some(limit) = trial.outcome.set_up_limit.clone().filter(|_| !trial.answers()) {
            trial.outcome = Rc::new(Outcome { ending: *limit, ..Outcome::default() });
            trial.produced = Produced::default();
        }
        trial
    }

    /// The same run, with its result taken from elsewhere.
    pub fn with(mut self, produced: Produced) -> Self {
        self.verdict = match &self.case.raises {
            Some(exception) => Verdict::of(self.outcome.ending.is_instance_of(exception)),
            None if self.has_a_result() => self.paper.keys[self.question].verdict(self.case, &produced),
            None => Verdict::Wrong,
        };
        if self.answers() && self.case.raises.is_none() && !self.paper.allows_draws(self.question, self.case, &produced)
        {
            self.verdict = Verdict::Wrong;
        }
        Self { produced, ..self }
    }

    pub fn answers(&self) -> bool {
        self.verdict.passes()
    }

    pub fn unread(&self) -> usize {
        self.run.stdin.len().saturating_sub(self.outcome.taken)
    }

    /// Whether the run ended in a way that lets its result count.
    pub fn has_a_result(&self) -> bool {
        let ending = &self.outcome.ending;
        let came_back = match self.paper.exam.questions[self.question].subject {
            // A function must come back to its caller. A program only has to print its result.
            Subject::Function(_) => *ending == Ending::Finished,
            Subject::Program | Subject::Interface | Subject::StartUp | Subject::Handler(_) => true,
            Subject::File | Subject::Manual => false,
        };
        // Where nothing is to be printed, a crash must not pass for the answer.
        let stopped = !matches!(ending, Ending::Finished | Ending::OutOfInput { .. });
        came_back && !(self.case.expected.is_nothing() && (stopped || self.unread() > 0))
    }

    /// Whether the pupil's own code ended the run badly. A module that this machine lacks is not the pupil's fault.
    pub fn crashed(&self) -> bool {
        let is_own = match self.outcome.ending {
            Ending::Raised { in_substitute, .. } => !in_substitute && self.case.raises.is_none(),
            Ending::Limit { .. } | Ending::Died { .. } => true,
            Ending::Finished | Ending::OutOfInput { .. } | Ending::Fault { .. } => false,
        };
        is_own && self.outcome.missing_modules.is_empty()
    }

    /// Whether the run was stopped although it might have ended: in a `for` loop, in a long operation, or on a large
    /// input.
    pub fn may_be_slow(&self) -> bool {
        self.might_have_ended_past(Limit::Steps) || self.outcome.ending.is_timed_out()
    }

    /// The same for a run that was stopped for printing too much, as a trace left in the code does.
    pub fn may_be_talkative(&self) -> bool {
        self.might_have_ended_past(Limit::Output)
    }

    fn might_have_ended_past(&self, reached: Limit) -> bool {
        let Ending::Limit { limit, endless, .. } = self.outcome.ending else { return false };
        let mut numbers = self.case.given.values().flat_map(Value::leaves).filter_map(Value::number);
        limit == reached && (!endless || numbers.any(|n| n.abs() >= LARGE_INPUT))
    }

    /// Whether it fails for what other runs did, and so shows nothing of its own case.
    pub fn is_untried(&self) -> bool {
        self.outcome.was_skipped || self.outcome.ending.is_unfinished()
    }

    pub fn grid(&self) -> Option<Grid<'_>> {
        self.paper.keys[self.question].grid(self.case, &self.produced.printed)
    }

    /// Whether the part of the result that `view` looks at is right.
    pub fn shows(&self, view: View) -> bool {
        let aspect: fn(&Grid) -> bool = match view {
            View::Grid => |grid| grid.has_cells(),
            View::Count => |grid| grid.has_right_count(),
            View::Label => |grid| grid.has_label(),
            View::Shape => |grid| grid.has_shape(),
            View::Symbols => |grid| grid.has_symbols(),
            View::Separators => |grid| grid.has_no_separators(),
            View::Messages | View::Fields | View::Tables | View::Lists | View::Files => {
                return self.paper.keys[self.question].part_of_click(view, self.case, &self.produced).passes();
            }
            View::Widgets | View::Captions | View::Loads | View::Shows | View::Connects | View::Runs => {
                return self.answers();
            }
            View::Result
            | View::Control
            | View::Order
            | View::File
            | View::Header
            | View::Allowed
            | View::Calls
            | View::Manual => {
                return self.answers();
            }
        };
        let is_verbatim = self.answers() && self.produced.printed == self.case.expected.printed;
        if is_verbatim && matches!(view, View::Grid | View::Count | View::Label) {
            return true;
        }
        self.grid().map_or(self.answers(), |grid| self.has_a_result() && aspect(&grid))
    }

    /// Whether the program took all its input, and did not wait for more before giving a result.
    pub fn read_its_input(&self) -> bool {
        let waits = matches!(self.outcome.ending, Ending::OutOfInput { .. }) && self.produced.printed.trim().is_empty();
        self.has_a_result() && self.unread() == 0 && !waits
    }
}

/// The trial that is easiest to read.
pub fn smallest<'t, 'a: 't>(trials: impl IntoIterator<Item = &'t Trial<'a>>) -> Option<&'t Trial<'a>> {
    trials.into_iter().min_by_key(|trial| (trial.is_untried(), trial.case.weight()))
}
