//! An exam: its questions, criteria and cases, loaded from TOML and validated.

mod admit;
mod bound;
mod case;
mod complete;
mod contents;
mod criterion;
mod declaration;
mod draw;
mod edge;
mod expected;
mod folder;
mod likeness;
mod limits;
mod load;
mod mistake;
mod names;
mod notation;
mod points;
mod programs;
mod question;
mod read_case;
mod read_question;
mod refusal;
mod schema;
mod slips;
mod stored;
pub mod typing;
mod view;
mod vocabulary;
pub mod window;
mod window_criteria;

use std::collections::BTreeMap;
use std::sync::Arc;

use indexmap::{IndexMap, IndexSet};
use serde::{Deserialize, Serialize};

pub use case::{Case, Draft};
pub use criterion::Criterion;
pub use declaration::{Declaration, Kind, MAX_LENGTH, Order, Rows};
pub use draw::Drawer;
pub use expected::Expected;
pub use folder::{DATA_FOLDER, EXAM_FILE, EXPECTED_FILE, Folder, SUPPLIED_FOLDER, Texts};
pub use limits::Limits;
pub use mistake::{Mistake, Sign};
pub use names::{check_name, unknown_name};
pub use points::Points;
pub use question::{Header, Listing, Question, Subject};
pub use schema::{LifeTask, Samples};
pub use slips::Slips;
pub use view::View;
pub use vocabulary::{Allowed, Forbidden};

use crate::life::Rule;
use crate::text::{Result, Text, t};
use crate::toml_file::Place;

pub const FORMAT: i64 = 1;

/// Its criteria add up to their question's points, and its questions to its own.
pub struct Exam {
    pub folder: Folder,
    pub title: Text,
    /// The name under which pupils save their program.
    pub file: String,
    pub points: Points,
    pub seed: u64,
    pub tolerance: f64,
    /// Whether printed text is judged on its values alone.
    pub free_wording: bool,
    pub limits: Limits,
    pub slips: Slips,
    pub oracle: Oracle,
    pub values: IndexMap<String, Declaration>,
    pub questions: Vec<Question>,
    pub forbidden: Forbidden,
    /// The only functions that pupils may take from Python and its libraries, if the exam lists them.
    pub allowed: Option<Allowed>,
    /// Absent from the pupils' copy.
    pub reference: Option<String>,
    /// The modules and `.ui` files beside the reference, by path.
    pub modules: Vec<(String, Arc<[u8]>)>,
    /// The programs and `.ui` files that the subject gives pupils to complete, by path.
    pub supplied: Vec<(String, Arc<[u8]>)>,
    /// When the questions are on several programs, the exam of each. In it, the others' questions judge nothing.
    pub parts: Vec<Exam>,
    pub mistakes: Vec<Mistake>,
    pub equivalents: Vec<Equivalent>,
    pub samples: Option<Samples>,
}

/// Where expected results come from.
pub enum Oracle {
    Life {
        rule: Rule,
        torus: bool,
        /// What is printed before the count of live cells.
        label: String,
    },
    Reference,
    /// The pupils' copy holds them, by question.
    Exported(BTreeMap<String, Vec<Case>>),
}

#[derive(Serialize, Deserialize)]
pub struct ExpectedFile {
    pub format: i64,
    pub cases: BTreeMap<String, Vec<Case>>,
}

/// A mutant of the reference that no case could tell from it.
pub struct Equivalent {
    pub line: String,
    pub becomes: String,
    pub reason: String,
    pub place: Place,
}

impl Exam {
    pub fn reference(&self) -> Result<&str> {
        self.reference.as_deref().ok_or_else(|| t!("export-has-no-reference"))
    }

    /// The question on the whole program, with its position.
    pub fn program(&self) -> Option<(usize, &Question)> {
        self.questions.iter().enumerate().find(|(_, question)| question.subject == Subject::Program)
    }

    /// The positions of the questions, with the main program last since it calls the functions.
    pub fn judging_order(&self) -> Vec<usize> {
        let mut order: Vec<_> = (0..self.questions.len()).collect();
        order.sort_by_key(|at| self.questions[*at].is_program() || self.questions[*at].is_on_a_window());
        order
    }

    /// The most that a program can earn before the teacher marks anything by hand.
    pub fn automatic_points(&self) -> Points {
        self.questions.iter().filter(|it| !it.is_manual()).map(|it| it.points).sum()
    }

    /// Whether the reference may draw random values.
    pub fn has_chance(&self) -> bool {
        let modules = self.modules.iter().filter_map(|(_, bytes)| std::str::from_utf8(bytes).ok());
        modules.chain(self.reference.as_deref()).any(|source| source.contains("random"))
    }

    pub fn is_on_life(&self) -> bool {
        matches!(self.oracle, Oracle::Life { .. })
    }

    pub fn function_names(&self) -> Vec<String> {
        self.questions.iter().filter_map(Question::header).map(|header| header.name.clone()).collect()
    }

    pub fn has_window(&self) -> bool {
        self.questions.iter().any(Question::is_on_a_window)
    }

    /// The files that a question's runs read back. One click may read what another writes, so a copy that was left in
    /// the hand-in is kept from them all.
    pub fn collected(&self, question: &Question) -> Vec<String> {
        let on_windows = self.questions.iter().filter(|it| it.is_on_a_window() && question.is_on_a_window());
        let all: IndexSet<_> = question.writes.iter().chain(on_windows.flat_map(|it| &it.writes)).collect();
        all.into_iter().cloned().collect()
    }

    /// The symbols that draw this exam's grids, if it has any.
    pub fn symbols(&self) -> Option<&str> {
        self.values.values().find_map(|declaration| declaration.symbols.as_deref())
    }
}
