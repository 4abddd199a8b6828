//! Finds what the exam forbids in a question's own code and its helpers.

use crate::exam::Subject;
use crate::marking::reading::Reading;
use crate::runner::protocol::Block;
use crate::text::{Text, t};

/// A sentence for each use, by line.
pub fn forbidden_in(reading: Reading, question: usize) -> Vec<Text> {
    let forbidden = &reading.exam.forbidden;
    let mut found = Vec::new();
    for block in blocks(reading, question) {
        for name in &forbidden.names {
            found.extend(block.names.get(name).map(|line| (*line, Text::same(name))));
        }
        let is_unlisted = |name: &String| reading.exam.allowed.as_ref().is_some_and(|list| !list.includes(name));
        let unlisted = block.functions.iter().filter(|(name, _)| is_unlisted(name) && !forbidden.names.contains(name));
        found.extend(unlisted.map(|(name, line)| (*line, t!("function-unlisted", name = name))));
        for construct in &forbidden.constructs {
            let name = format!("{construct:?}").to_lowercase();
            found.extend(block.constructs.get(&name).map(|line| (*line, t!("construct", name = name))));
        }
    }
    found.sort_by_key(|(line, _)| *line);
    found.into_iter().map(|(line, what)| t!("forbidden", line = line, what = what)).collect()
}

fn blocks<'r>(reading: Reading<'r, '_>, question: usize) -> Vec<&'r Block> {
    let outline = &reading.bench.outline;
    match reading.exam.questions[question].subject {
        Subject::Manual => Vec::new(),
        Subject::File => outline.functions.iter().map(|function| &function.block).chain([&outline.main]).collect(),
        Subject::Function(_) | Subject::Program | Subject::Interface | Subject::StartUp | Subject::Handler(_) => {
            let Some(own) = reading.block(question) else { return Vec::new() };
            let is_helper = |name: &&String| !reading.conventions.fits().any(|fit| fit.function.name == **name);
            let helpers = own.reaches.iter().filter(is_helper).filter_map(|name| outline.function(name));
            [own].into_iter().chain(helpers.map(|function| &function.block)).collect()
        }
    }
}
