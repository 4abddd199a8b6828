//! Says how a run ended, in words for the pupil.

use super::ledger::sum_for;
use super::protocol::{Ending, Limit};
use crate::exam::Limits;
use crate::text::{Text, t};

impl Ending {
    /// Whether this exception was raised, or one derived from it.
    pub fn is_instance_of(&self, name: &str) -> bool {
        matches!(self, Self::Raised { exception, bases, .. } if exception == name || bases.iter().any(|base| base == name))
    }

    /// Whether the run was stopped, or never started, for what earlier runs had cost.
    pub fn is_unfinished(&self) -> bool {
        matches!(self, Self::Limit { limit: Limit::Total, .. })
    }

    pub fn is_out_of_steps(&self) -> bool {
        matches!(self, Self::Limit { limit: Limit::Steps, .. })
    }

    /// Whether the clock stopped the run, be it the case's own or the whole program's.
    pub fn is_timed_out(&self) -> bool {
        matches!(self, Self::Limit { limit: Limit::Time | Limit::Total, .. })
    }

    /// `None` for a run that simply finished.
    pub fn describe(&self, limits: &Limits) -> Option<Text> {
        let what = match self {
            Self::Finished => return None,
            Self::Raised { exception, message, .. } if message.is_empty() => Text::same(exception),
            Self::Raised { exception, message, .. } => Text::same(format!("{exception}: {message}")),
            Self::OutOfInput { .. } => t!("ending-out-of-input"),
            Self::Died { .. } => t!("ending-died"),
            Self::Fault { message } => t!("ending-fault", message = message),
            Self::Limit { limit, .. } => match limit {
                Limit::Steps => t!("limit-steps", limit = limits.steps),
                Limit::Time => t!("limit-time", limit = Text::build(|lang| lang.number(limits.cpu_seconds))),
                Limit::Total => t!("limit-total", limit = sum_for(limits).as_secs()),
                Limit::Memory => t!("limit-memory", limit = limits.memory_mb),
                Limit::Output => t!("limit-output", limit = limits.output_kb),
                Limit::FileSize => t!("limit-file-size", limit = limits.file_kb),
                Limit::Recursion => t!("limit-recursion", limit = limits.recursion),
            },
        };
        Some(self.line().map_or(what.clone(), |line| t!("at-line", line = line, what = what)))
    }
}
