//! A question: what it judges, the roles of its parameters, its criteria and its cases.

use std::collections::BTreeMap;

use indexmap::IndexMap;

use super::window::Handler;
use super::{Criterion, Declaration, Draft, LifeTask, Points};
use crate::file_content::Files;
use crate::text::Text;
use crate::toml_file::Place;

pub(super) type Declarations = IndexMap<String, Declaration>;

pub struct Question {
    pub id: String,
    pub title: Text,
    pub points: Points,
    /// The program that it is about.
    pub file: String,
    pub subject: Subject,
    /// The inputs, in order. Those of one group may be typed and asked again together.
    pub reads: Vec<Vec<String>>,
    pub writes: Vec<String>,
    /// The functions that its code must call. Its own name asks for recursion.
    pub calls: Vec<String>,
    /// The values that its function draws at random, which are judged by their declarations.
    pub draws: Vec<String>,
    /// The input that counts the program's rounds, so that a failure can be stepped through.
    pub repeats: Option<String>,
    /// What the subject calls one of those rounds.
    pub step: Option<Text>,
    /// Whether the items or lines of a result may come in any order.
    pub any_order: bool,
    /// How many decimals of a result count, when not all do.
    pub decimals: Option<u8>,
    pub engine: Option<LifeTask>,
    /// How many random cases to draw. With none, no boundary or refused ones are drawn either.
    pub random: usize,
    /// Whether drawn cases take in every edge, and leave out what the reference does not answer.
    pub varied: bool,
    /// The files that each of its cases finds, and the values, kept in a file, that it finds without being passed them.
    pub data: Files,
    pub stored: Vec<String>,
    pub hide: Vec<String>,
    /// The names of the cases, written or drawn, that do not count.
    pub drop: Vec<String>,
    pub criteria: Vec<Criterion>,
    pub drafts: Vec<Draft>,
    pub listing: Listing,
    pub place: Place,
}

/// How a question's cases are written, so that another can be offered in the same form.
pub enum Listing {
    /// As `[[question.case]]`.
    Tables,
    /// In `case = [{ … }]`.
    Inline,
    /// As `[[case]]`, in the file of this name.
    Apart(String),
}

#[derive(PartialEq)]
pub enum Subject {
    File,
    Function(Header),
    Program,
    /// The widgets of the window, and their captions.
    Interface,
    /// The lines that load the window, show it, connect it and run it.
    StartUp,
    Handler(Handler),
    /// What only a reader can judge. The teacher gives its points.
    Manual,
}

#[derive(Clone, PartialEq)]
pub struct Header {
    pub name: String,
    pub parameters: Vec<String>,
    /// Parameters that start unset and are filled, and ones that are given and then changed.
    pub fills: Vec<String>,
    pub changes: Vec<String>,
    /// Parameters that the function is neither asked nor forbidden to change.
    pub may_change: Vec<String>,
    /// The parameter into which the function, or else its caller, copies what it filled.
    pub copied_into: Option<String>,
    /// The parameters that are open files, each with its mode. Any other file is passed by its name.
    pub opens: BTreeMap<String, String>,
}

impl Header {
    /// The parameters that the function must leave as they are.
    pub fn read_only(&self) -> impl Iterator<Item = &String> {
        let changing = self.fills.iter().chain(&self.changes).chain(&self.may_change).chain(&self.copied_into);
        self.parameters.iter().filter(move |name| !changing.clone().any(|it| it == *name))
    }
}

impl std::fmt::Display for Header {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}({})", self.name, self.parameters.join(", "))
    }
}

impl Question {
    /// The subject's name for a value. Where two questions give one name to different values, as a draft may, one is
    /// declared as `T_2`, and its question's title is the header as the pupils know it.
    pub fn stated<'q>(&'q self, value: &'q str) -> &'q str {
        let in_the_title = self.header().and_then(|header| {
            let inside = self.title.en.strip_prefix(&header.name)?.strip_prefix('(')?.strip_suffix(')')?;
            let names: Vec<_> = inside.split(", ").collect();
            let at = header.parameters.iter().position(|it| it == value)?;
            (names.len() == header.parameters.len()).then(|| names[at])
        });
        in_the_title.filter(|name| value.starts_with(name)).unwrap_or(value)
    }

    pub fn header(&self) -> Option<&Header> {
        match &self.subject {
            Subject::Function(header) => Some(header),
            Subject::File | Subject::Manual | Subject::Program => None,
            Subject::Interface | Subject::StartUp | Subject::Handler(_) => None,
        }
    }

    /// Whether its cases run the program from the top, with typed input.
    pub fn is_program(&self) -> bool {
        match self.subject {
            Subject::Program => true,
            Subject::File | Subject::Manual | Subject::Function(_) => false,
            Subject::Interface | Subject::StartUp | Subject::Handler(_) => false,
        }
    }

    pub fn is_manual(&self) -> bool {
        self.subject == Subject::Manual
    }

    pub fn handler(&self) -> Option<&Handler> {
        if let Subject::Handler(handler) = &self.subject { Some(handler) } else { None }
    }

    /// The name of its function or of its handler.
    pub fn function_name(&self) -> Option<&String> {
        self.header().map(|header| &header.name).or(self.handler().map(|handler| &handler.name))
    }

    /// The drawn value that the function returns: the one that is neither a parameter nor a file.
    pub fn returned_draw(&self, values: &Declarations) -> Option<&String> {
        let is_passed = |name: &String| self.header().is_some_and(|header| header.parameters.contains(name));
        self.draws.iter().find(|name| !is_passed(name) && values[*name].file.is_none())
    }

    /// Whether its cases open the program's window.
    pub fn is_on_a_window(&self) -> bool {
        matches!(self.subject, Subject::Interface | Subject::StartUp | Subject::Handler(_))
    }

    /// Whether a case belongs to criteria without points, and to no other.
    pub fn is_advice(&self, case: &super::Case) -> bool {
        let own = self.criteria.iter().filter(|it| case.is_any(&it.cases));
        own.map(|it| it.points).max() == Some(Points::ZERO)
    }

    /// The values that each of its cases has, in the order of their declarations.
    pub fn needs(&self, values: &Declarations) -> Vec<String> {
        let mut wanted: Vec<String> = self.reads.concat();
        wanted
            .extend(self.draws.iter().flat_map(|name| values[name].depends_on()).filter(|it| !self.draws.contains(it)));
        wanted.extend(self.stored.iter().cloned());
        if let Some(header) = self.header() {
            let is_emptied = |name: &String| header.opens.get(name).is_some_and(|mode| mode.starts_with('w'));
            wanted.extend(header.parameters.iter().filter(|it| !header.fills.contains(it) && !is_emptied(it)).cloned());
            wanted.extend(header.fills.iter().flat_map(|name| values[name].size.clone()));
        }
        for (name, declaration) in values.iter().rev() {
            if wanted.contains(name) {
                wanted.extend(declaration.depends_on());
            }
        }
        values.keys().filter(|name| wanted.contains(name)).cloned().collect()
    }

    /// What a criterion may name to choose its cases.
    pub(super) fn selectors(&self) -> Vec<String> {
        let written = self.drafts.iter().flat_map(|draft| draft.case.tags.iter().chain([&draft.case.name]));
        let mut drawn: Vec<String> = ["ordinary", "random", "boundary", "refused"].map(String::from).into();
        drawn.extend(self.reads.iter().flatten().map(|input| format!("refused-{input}")));
        written.cloned().chain(drawn.into_iter().filter(|_| self.random > 0)).collect()
    }

    pub(super) fn criteria_and_selectors(&self) -> Vec<String> {
        self.criteria.iter().map(|criterion| criterion.id.clone()).chain(self.selectors()).collect()
    }
}
