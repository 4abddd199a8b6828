//! An exam's programs, when it has several, and the files that it lends to a hand-in.

use std::sync::Arc;

use indexmap::IndexSet;

use super::{Exam, Question, Subject};

impl Question {
    /// What stands for it in the exam of another program, where every question keeps its position.
    pub(super) fn set_aside(self) -> Self {
        Self { subject: Subject::Manual, criteria: Vec::new(), drafts: Vec::new(), draws: Vec::new(), ..self }
    }
}

impl Exam {
    /// The names of its programs, its own `file` first.
    pub fn programs(&self) -> IndexSet<&String> {
        [&self.file].into_iter().chain(self.questions.iter().map(|question| &question.file)).collect()
    }

    pub fn supplied_program(&self) -> Option<&str> {
        let (_, bytes) = self.supplied.iter().find(|(path, _)| path.eq_ignore_ascii_case(&self.file))?;
        std::str::from_utf8(bytes).ok()
    }

    /// What a hand-in finds unless it has its own: the supplied files, and those of the reference's modules that
    /// answer no question.
    pub fn lent(&self) -> impl Iterator<Item = &(String, Arc<[u8]>)> {
        let is_a_tool = |(path, bytes): &&(String, Arc<[u8]>)| {
            let text = String::from_utf8_lossy(bytes);
            let mut defined =
                text.lines().filter_map(|line| Some(line.strip_prefix("def ")?.split('(').next()?.trim()));
            let is_asked = |name: &str| self.questions.iter().filter_map(Question::function_name).any(|it| it == name);
            path.ends_with(".py") && !defined.any(is_asked) && self.supplied.iter().all(|(other, _)| other != path)
        };
        let programs = self.programs();
        self.supplied
            .iter()
            .chain(self.modules.iter().filter(is_a_tool))
            .filter(move |(path, _)| !programs.contains(path))
    }
}
