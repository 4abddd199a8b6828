//! One source, the pupil's worker, and the outcomes of its runs. Nothing else changes while a pupil is marked.

use std::cell::{RefCell, RefMut};
use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;
use std::sync::Arc;

use super::conventions::{Candidates, candidates};
use super::paper::Paper;
use crate::runner::Session;
use crate::runner::protocol::{Batch, Outcome, Outline, Sealed};
use crate::submission::Submission;
use crate::text::Result;

/// The benches of one pupil's sources, as handed in and mended, share one worker. Each has its own outcomes.
#[derive(Clone)]
pub struct Bench<'a> {
    pub paper: &'a Paper<'a>,
    pub source: String,
    /// Whether the file is named as the exam asks, or was named by the teacher.
    pub has_its_name: bool,
    pub outline: Rc<Outline>,
    /// By question, the functions that may answer it.
    pub candidates: Rc<[Candidates]>,
    session: Rc<RefCell<Session<'a>>>,
    runs: Rc<RefCell<Runs>>,
}

#[derive(Default)]
struct Runs {
    /// By batch, then by run, so that trying a convention and then judging with it costs one run.
    outcomes: HashMap<Vec<u8>, HashMap<Sealed, Rc<Outcome>>>,
    missing_modules: BTreeMap<String, bool>,
}

impl<'a> Bench<'a> {
    pub fn open(paper: &'a Paper<'a>, submission: &Submission) -> Result<Self> {
        let mut files = beside(submission);
        let is_missing =
            |module: &&(String, Arc<[u8]>)| files.iter().all(|(path, _)| !path.eq_ignore_ascii_case(&module.0));
        files.extend(paper.exam.lent().filter(is_missing).cloned().collect::<Vec<_>>());
        let session = paper.runner.open_pupils(submission.source(), &files)?.bounded();
        let file = submission.program.as_ref().and_then(|program| program.file.as_ref());
        let has_its_name = file.is_none_or(|file| file.to_lowercase() == paper.exam.file.to_lowercase());
        Ok(Self::of(paper, submission.source().to_owned(), has_its_name, Rc::new(RefCell::new(session))))
    }

    /// The same hand-in, with another text for its program.
    pub fn with_source(&self, source: String) -> Result<Self> {
        self.session.borrow_mut().switch_to(&source)?;
        Ok(Self::of(self.paper, source, self.has_its_name, Rc::clone(&self.session)))
    }

    fn of(paper: &'a Paper<'a>, source: String, has_its_name: bool, session: Rc<RefCell<Session<'a>>>) -> Self {
        let outline = Rc::new(session.borrow().outline.clone());
        let candidates = candidates(paper.exam, &outline).into();
        Self { paper, source, has_its_name, outline, candidates, session, runs: Rc::default() }
    }

    /// The worker, with this source loaded.
    pub fn session(&self) -> Result<RefMut<'_, Session<'a>>> {
        let mut session = self.session.borrow_mut();
        session.switch_to(&self.source)?;
        Ok(session)
    }

    /// The steps of all the runs so far, with any source.
    pub fn work(&self) -> u64 {
        self.session.borrow().work()
    }

    pub fn has_time_to_mend(&self) -> bool {
        self.session.borrow().has_time_to_mend()
    }

    /// One outcome for each run.
    pub fn execute(&self, batch: &Batch, runs: &[Sealed]) -> Result<Vec<Rc<Outcome>>> {
        let Runs { outcomes, missing_modules } = &mut *self.runs.borrow_mut();
        let known = outcomes.entry(key_of(batch)).or_default();
        let new: Vec<_> = runs.iter().filter(|run| !known.contains_key(run)).cloned().collect();
        if !new.is_empty() {
            for (run, outcome) in new.iter().zip(self.session()?.run(batch, &new)?) {
                missing_modules.extend(outcome.missing_modules.clone());
                known.insert(run.clone(), Rc::new(outcome));
            }
        }
        Ok(runs.iter().map(|run| Rc::clone(&known[run])).collect())
    }

    /// The outcome of a run that has been made.
    pub fn known(&self, batch: &Batch, run: &Sealed) -> Option<Rc<Outcome>> {
        self.runs.borrow().outcomes.get(&key_of(batch))?.get(run).cloned()
    }

    /// The modules that some run could not import, each with whether it was by `import *`.
    pub fn missing_modules(&self) -> BTreeMap<String, bool> {
        self.runs.borrow().missing_modules.clone()
    }
}

fn key_of(batch: &Batch) -> Vec<u8> {
    serde_json::to_vec(batch).expect("messages are plain data")
}

/// The other files in the program's folder or under it, each by its path from there.
fn beside(submission: &Submission) -> Vec<(String, Arc<[u8]>)> {
    let path = submission.program.as_ref().map_or("", |program| &program.path);
    let folder = path.rfind('/').map_or("", |end| &path[..=end]);
    let others = submission.others.iter();
    others.filter_map(|file| Some((file.path.strip_prefix(folder)?.to_owned(), Arc::clone(&file.bytes)))).collect()
}
