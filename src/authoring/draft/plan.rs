//! A draft as data: what `write.rs` turns into files, and what a form could show instead.

use std::collections::BTreeMap;

use indexmap::IndexMap;

use super::guess::Guess;
use super::plan_window::WindowPlan;
use crate::exam::{Declaration, Header, Limits};
use crate::file_content::Files;
use crate::text::Text;
use crate::value::Values;

/// How many random cases a drafted question draws.
pub const RANDOM_CASES: usize = 20;

/// The total, in quarter points. It is also how many questions there can be.
pub const QUARTERS: usize = 80;

pub struct Draft {
    pub plan: Plan,
    /// How many cases it has, drawn ones included.
    pub cases: usize,
    /// What its author should know.
    pub notes: Vec<Text>,
}

#[derive(Clone, Default)]
pub struct Plan {
    pub file: String,
    pub source: String,
    pub modules: BTreeMap<String, String>,
    pub data: Files,
    pub tolerance: Option<f64>,
    /// Where the solution needs more than the usual ones.
    pub limits: Option<Limits>,
    pub values: IndexMap<String, Declaration>,
    pub questions: Vec<Asked>,
    /// The other questions, for a graphical solution.
    pub window: Option<WindowPlan>,
    /// Those about the exam as a whole.
    pub guesses: Vec<Guess>,
}

/// A question: on a function, or else on the whole program.
#[derive(Clone, Default)]
pub struct Asked {
    pub header: Option<Header>,
    /// The header as the solution writes it, where its values had to be declared under other names.
    pub title: Option<String>,
    pub reads: Vec<Vec<String>>,
    pub writes: Vec<String>,
    pub data: Vec<String>,
    /// The values, kept in a file, that it reads without being passed them.
    pub stored: Vec<String>,
    pub any_order: bool,
    pub decimals: Option<u8>,
    pub random: usize,
    pub cases: Vec<Example>,
}

#[derive(Clone, Default)]
pub struct Example {
    pub given: Values,
    pub raises: Option<String>,
    /// For a case that the audit added: the line of the solution that no other case put to the test.
    pub tests: Option<String>,
}

impl Asked {
    pub fn name(&self) -> &str {
        self.header.as_ref().map_or("program", |header| &header.name)
    }

    pub fn guesses(&self) -> Vec<Guess> {
        let mut guesses = Vec::new();
        match &self.header {
            Some(header) => {
                guesses.extend(header.may_change.iter().map(|it| Guess::MayChange { parameter: it.clone() }));
                guesses.extend(header.changes.iter().map(|it| Guess::InPlace { parameter: it.clone() }));
            }
            None => guesses.push(Guess::FixedWording),
        }
        guesses.extend(self.any_order.then_some(Guess::AnyOrder));
        guesses.extend(self.decimals.map(Guess::Decimals));
        guesses.extend((self.random == 0).then_some(Guess::SamplesOnly));
        guesses
    }

    /// Adds a case, unless the question has it already.
    pub fn add(&mut self, example: Example) {
        if self.cases.iter().all(|known| known.given != example.given) {
            self.cases.push(example);
        }
    }

    /// Keeps about so many cases, evenly spread, and all those that raise an exception.
    pub fn thin_out(&mut self, most: usize) {
        let stride = self.cases.len().div_ceil(most);
        let mut places = 0usize..;
        self.cases.retain(|it| places.next().is_some_and(|at| at.is_multiple_of(stride)) || it.raises.is_some());
    }
}

impl Plan {
    pub fn question_count(&self) -> usize {
        // The interface and the start-up, beside the handlers.
        self.questions.len() + self.window.as_ref().map_or(0, |window| window.handlers.len() + 2)
    }

    /// Declares a value under `name`, or under a numbered one if that is `taken` or stands for something else.
    pub fn declare(&mut self, name: &str, declaration: Declaration, taken: &[String]) -> String {
        let is_free =
            |it: &String| !taken.contains(it) && self.values.get(it).is_none_or(|known| *known == declaration);
        let mut names = std::iter::once(name.to_owned()).chain((2..).map(|n| format!("{name}_{n}")));
        let name = names.find(is_free).unwrap_or_default();
        self.values.insert(name.clone(), declaration);
        name
    }

    /// The values that some question needs, in order.
    pub fn used_values(&self) -> Vec<(&String, &Declaration)> {
        let mut used: Vec<String> = self.questions.iter().flat_map(|it| it.reads.concat()).collect();
        used.extend(self.questions.iter().flat_map(|it| &it.header).flat_map(|header| header.parameters.clone()));
        used.extend(self.questions.iter().flat_map(|it| it.stored.clone()));
        for (name, declaration) in self.values.iter().rev() {
            if used.contains(name) {
                used.extend(declaration.depends_on());
            }
        }
        self.values.iter().filter(|(name, _)| used.contains(name)).collect()
    }
}
