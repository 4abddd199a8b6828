//! One source in its worker, and the outcomes of its runs. Nothing else changes while a pupil is marked.

use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;
use std::sync::Arc;

use super::conventions::{Candidates, candidates};
use super::paper::Paper;
use crate::runner::Session;
use crate::runner::protocol::{Batch, Outcome, Outline, Sealed};
use crate::submission::Submission;
use crate::text::Result;

pub struct Bench<'a> {
    pub paper: &'a Paper<'a>,
    pub source: String,
    pub outline: Outline,
    /// By question, the functions that may answer it.
    pub candidates: Vec<Candidates>,
    runs: RefCell<Runs<'a>>,
}

struct Runs<'a> {
    session: Session<'a>,
    /// By batch, then by run, so that trying a convention and then judging with it costs one run.
    outcomes: HashMap<Vec<u8>, HashMap<Sealed, Rc<Outcome>>>,
    missing_modules: BTreeMap<String, bool>,
}

impl<'a> Bench<'a> {
    pub fn open(paper: &'a Paper<'a>, submission: &Submission) -> Result<Self> {
        let session = paper.runner.open_with(submission.source(), &beside(submission))?;
        Ok(Self {
            paper,
            source: submission.source().to_owned(),
            candidates: candidates(paper.exam, &session.outline),
            outline: session.outline.clone(),
            runs: RefCell::new(Runs { session, outcomes: HashMap::new(), missing_modules: BTreeMap::new() }),
        })
    }

    /// One outcome for each run.
    pub fn execute(&self, batch: &Batch, runs: &[Sealed]) -> Result<Vec<Rc<Outcome>>> {
        let Runs { session, outcomes, missing_modules } = &mut *self.runs.borrow_mut();
        let known = outcomes.entry(serde_json::to_vec(batch).expect("messages are plain data")).or_default();
        let new: Vec<_> = runs.iter().filter(|run| !known.contains_key(run)).cloned().collect();
        for (run, outcome) in new.iter().zip(session.run(batch, &new)?) {
            missing_modules.extend(outcome.missing_modules.clone());
            known.insert(run.clone(), Rc::new(outcome));
        }
        Ok(runs.iter().map(|run| Rc::clone(&known[run])).collect())
    }

    /// The modules that some run could not import, each with whether it was by `import *`.
    pub fn missing_modules(&self) -> BTreeMap<String, bool> {
        self.runs.borrow().missing_modules.clone()
    }
}

/// The other files in the program's folder or under it, each by its path from there.
fn beside(submission: &Submission) -> Vec<(String, Arc<[u8]>)> {
    let path = submission.program.as_ref().map_or("", |program| &program.path);
    let folder = path.rfind('/').map_or("", |end| &path[..=end]);
    let others = submission.others.iter();
    others.filter_map(|file| Some((file.path.strip_prefix(folder)?.to_owned(), Arc::clone(&file.bytes)))).collect()
}
