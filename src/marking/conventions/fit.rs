//! How one of the pupil's functions answers a question.

use super::delivery::Delivery;
use super::naming::Naming;
use crate::exam::Question;
use crate::runner::protocol::{Argument, Binding, Function};
use crate::text::{Text, t};

#[derive(Clone)]
pub struct Fit {
    pub function: Function,
    pub naming: Naming,
    pub binding: Binding,
    pub delivery: Delivery,
    /// How it did on the samples, read this way.
    pub score: Score,
    /// What a table to fill holds at the program's first call, and at its later ones.
    pub priors: [Prior; 2],
    /// Whether the main program must first run up to the call, to set the function's globals.
    pub staged: bool,
    /// Whether the top-level calls that change its globals run first instead, without the rest of the main program.
    pub follows_set_up_calls: bool,
    /// Whether it copies its result back itself. `None` when it never ran far enough to show it.
    pub copies_back: Option<bool>,
    pub returns_table: bool,
    pub ignores_its_table: bool,
    /// The true binding of a function that runs off every table. It is judged on larger ones, and pays for that slip
    /// once.
    pub overruns: Option<Binding>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score {
    pub passed: usize,
    /// The samples that ran to their end, which breaks a tie.
    pub finished: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Prior {
    Blank,
    /// The same cells as the table that it will be copied into.
    Copy,
    Leftover,
}

impl Fit {
    pub fn is_defined(&self) -> bool {
        self.naming != Naming::Undefined
    }

    /// The function's own header.
    pub fn written(&self) -> String {
        format!("{}({})", self.function.name, self.function.parameters.join(", "))
    }

    /// Why the function's header is not the subject's.
    pub fn header_fault(&self, question: &Question) -> Option<Text> {
        let (name, header) = (&self.function.name, question.header()?);
        let stated = header.parameters.iter().cloned().map(Argument::Role);
        let takes_them = (self.function.required..=self.function.parameters.len()).contains(&header.parameters.len());
        if !self.is_defined() {
            return Some(t!("function-missing", name = header.name));
        }
        if self.naming != Naming::Same || !takes_them || !stated.eq(self.binding.arguments.iter().cloned()) {
            let parameters: Vec<_> = header.parameters.iter().map(|it| question.stated(it)).collect();
            let asked = format!("{}({})", header.name, parameters.join(", "));
            return Some(t!("header-differs", written = self.written(), asked = asked));
        }
        match &self.delivery {
            Delivery::Printed => Some(t!("header-prints", name = name)),
            Delivery::Worded(_) => Some(t!("header-worded", name = name)),
            Delivery::Returned => Some(t!("header-returns", name = name)),
            Delivery::InGlobal(place) => Some(t!("header-global", name = name, place = place)),
            Delivery::InArgument(place) => Some(t!("header-in-place", name = name, place = place)),
            Delivery::AsAsked | Delivery::CopiedBack | Delivery::Retyped(_) => {
                self.ignores_its_table.then(|| t!("header-ignores", name = name, table = header.fills.join(", ")))
            }
        }
    }
}
