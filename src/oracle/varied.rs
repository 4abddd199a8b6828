//! The drawn cases of a question with `varied = true`. Its declarations may be wider than the subject, so the
//! reference has the last word: a case that it does not answer plainly is left out.

use std::collections::{HashMap, HashSet};

use super::{Computer, generate, reference, session};
use crate::compare::Produced;
use crate::exam::typing::Dialect;
use crate::exam::{Case, Draft, Drawer, Exam, Expected, Oracle, Question};
use crate::runner::protocol::Ending;
use crate::text::{Result, t};
use crate::value::{Value, Values};

/// How many random cases are drawn for each that is kept, so that rare results are found.
const DRAWN_PER_KEPT: usize = 5;
const MAX_DRAWN: usize = 600;
/// How many times each edge is drawn, with other values around it, before it is given up.
const EDGE_ROUNDS: usize = 3;
/// A drawn case takes the reference at most this fraction of the steps, which leaves room for a slower method.
const STEPS_DIVISOR: u64 = 50;
/// A case with more single values than this is too long to read.
const MAX_LEAVES: usize = 400;

#[derive(Clone, Copy, PartialEq)]
enum Family {
    Nothing,
    Truth,
    Number,
    Text,
    Container,
    Other,
}

fn family(value: &Value) -> Family {
    match value {
        Value::None => Family::Nothing,
        Value::Bool(_) => Family::Truth,
        Value::Float(x) if !x.is_finite() => Family::Other,
        Value::Int(_) | Value::Big(_) | Value::Float(_) => Family::Number,
        Value::Str(_) => Family::Text,
        _ if value.length().is_some() => Family::Container,
        _ => Family::Other,
    }
}

/// `None` or "error" from a function that gives numbers says that the case is outside the subject.
pub fn is_same_kind(a: &Expected, b: &Expected) -> bool {
    a.returned.as_ref().map(family) == b.returned.as_ref().map(family)
}

impl Computer<'_> {
    /// Edges, refused values and `count` random cases, none of which repeats another or one of `written`.
    pub(super) fn varied_cases(
        &mut self,
        question: &Question,
        seed: u64,
        count: usize,
        written: &[Case],
    ) -> Result<Vec<Case>> {
        let exam = self.exam;
        let is_lacking = |name: &String| !exam.values[name].is_drawable() && !exam.values[name].is_undrawn_file();
        if let Some(name) = question.needs(&exam.values).into_iter().find(is_lacking) {
            return Err(t!("exam-cannot-draw", name = name, key = "min, max, length"));
        }
        let drawn = self.drawing(seed, &question.id, |drawer| {
            drawer.varied = true;
            let mut candidates = Candidates { exam, question, written, drawer, cases: Vec::new() };
            candidates.edges()?;
            candidates.random((count * DRAWN_PER_KEPT).min(MAX_DRAWN))?;
            candidates.refusals();
            Ok(candidates.cases)
        })?;
        let answered = self.answered(question, drawn, written)?;

        let mut names = HashSet::new();
        let mut inputs: HashSet<String> = written.iter().map(input_of).collect();
        let is_new = |case: &Case| {
            !names.contains(&case.name)
                && (inputs.insert(input_of(case)) || !question.draws.is_empty())
                && names.insert(case.name.clone())
        };
        let (random, mut kept): (Vec<_>, Vec<_>) =
            answered.into_iter().filter(is_new).partition(|case| case.is("random"));
        let mut random = most_varied(random, count);
        for (n, case) in (1..).zip(&mut random) {
            case.name = format!("{}-random-{n}", question.id.to_lowercase());
        }
        kept.splice(..0, random);
        kept.iter_mut().try_for_each(|case| self.read_pickles(&mut case.files))?;
        kept.retain_mut(|case| self.expected(question, case).map(|expected| case.expected = expected).is_ok());
        Ok(kept)
    }

    /// The cases that the reference ends quickly, with a result like those of the written cases.
    fn answered(&mut self, question: &Question, mut cases: Vec<Case>, written: &[Case]) -> Result<Vec<Case>> {
        let exam = self.exam;
        if !matches!(exam.oracle, Oracle::Reference) {
            return Ok(cases);
        }
        let runs: Vec<_> =
            cases.iter().map(|it| reference::run(exam, question, it, &Dialect::default()).seal()).collect();
        // A session of its own, since one that has met an endless loop gives later runs fewer steps.
        let (mut own, batch) = (None, reference::batch(exam, question));
        let session = session(&mut own, self.runner, exam.reference()?, &exam.modules)?;
        // A program may wait for a closing Enter, but not elsewhere, for a value that it has refused or still lacks.
        let mut usual_ending = Ending::Finished;
        if let Some(case) = written.first().filter(|_| question.is_program()) {
            usual_ending = session.run_one(&batch, reference::run(exam, question, case, &Dialect::default()))?.ending;
        }
        let outcomes = session.run(&batch, &runs)?;
        let mut results = runs.iter().zip(&outcomes);
        cases.retain_mut(|case| {
            let Some((run, outcome)) = results.next() else { return false };
            // Enough to tell results apart. What a kept case expects is computed in full later.
            let Produced { returned, filled, printed, earlier, files, .. } =
                reference::produced(question, case, outcome);
            case.expected =
                Expected { returned: Some(returned), filled, printed, earlier, files, ..Expected::default() };
            let is_like = |other: &Case| {
                other.raises.is_none()
                    && family(&outcome.returned) == other.expected.returned.as_ref().map_or(Family::Nothing, family)
            };
            (outcome.ending == Ending::Finished || outcome.ending == usual_ending)
                && outcome.taken == run.stdin.len()
                && outcome.steps <= exam.limits.steps / STEPS_DIVISOR
                && (written.is_empty() || written.iter().any(is_like))
        });
        Ok(cases)
    }
}

fn input_of(case: &Case) -> String {
    format!("{:?} {:?} {:?}", case.given, case.refused, case.files)
}

/// Takes a case of each result before a second of any, so that a test which is rarely true is still tried both ways.
fn most_varied(cases: Vec<Case>, count: usize) -> Vec<Case> {
    let mut seen: HashMap<String, usize> = HashMap::new();
    let mut ranked = Vec::new();
    for case in cases {
        let alike = seen.entry(format!("{:?}", case.expected)).or_default();
        *alike += 1;
        ranked.push((*alike, case));
    }
    ranked.sort_by_key(|(rank, _)| *rank);
    ranked.into_iter().take(count).map(|(_, case)| case).collect()
}

/// Cases without their results. Those that cannot be drawn are left out.
struct Candidates<'c, 'a, 'b> {
    exam: &'c Exam,
    question: &'c Question,
    written: &'c [Case],
    drawer: &'c mut Drawer<'a, 'b>,
    cases: Vec<Case>,
}

impl Candidates<'_, '_, '_> {
    fn draft(&self, name: &str, tags: &[&str], given: Values) -> Draft {
        // Drawn cases read the files of the written ones, in turn.
        let model = self.written.get(self.cases.len() % self.written.len().max(1));
        let case = Case {
            name: format!("{}-{name}", self.question.id.to_lowercase()),
            tags: tags.iter().map(|tag| (*tag).to_owned()).collect(),
            files: model.map_or_else(|| self.question.data.clone(), |case| case.files.clone()),
            given,
            ..Case::default()
        };
        Draft { case, ..Draft::default() }
    }

    fn add(&mut self, draft: &Draft) -> Result<()> {
        let Ok(case) = draft.complete(self.exam, self.question, self.drawer) else { return Ok(()) };
        for (name, value) in &case.given {
            if !self.drawer.admits(name, &self.exam.values[name], &case.given, value)? {
                return Ok(());
            }
        }
        if case.given.values().map(|value| value.leaves().len()).sum::<usize>() <= MAX_LEAVES {
            self.cases.push(case);
        }
        Ok(())
    }

    fn edges(&mut self) -> Result<()> {
        for _ in 0..EDGE_ROUNDS {
            let Ok(usual) = Draft::default().complete(self.exam, self.question, self.drawer) else { continue };
            let mut earlier = Values::new();
            for (name, value) in usual.given {
                for (edge, at_edge) in self.drawer.edges(&name, &self.exam.values[&name], &earlier, &value) {
                    let mut given = earlier.clone();
                    given.insert(name.clone(), at_edge);
                    self.add(&self.draft(&format!("{name}-{edge}"), &["boundary", "ordinary"], given))?;
                }
                earlier.insert(name, value);
            }
        }
        Ok(())
    }

    /// One in three is a written case with one change, which keeps what the declarations fail to say of it.
    fn random(&mut self, count: usize) -> Result<()> {
        for n in 0..count {
            let model = self.written.get(n / 3 % self.written.len().max(1)).filter(|_| n % 3 == 2);
            let mut given = model.map(|case| case.given.clone()).unwrap_or_default();
            let changed = given.get_index(n / 3 / self.written.len().max(1) % given.len().max(1));
            if let Some((name, value)) = changed.map(|(name, value)| (name.clone(), value.clone())) {
                let redrawn = self.drawer.redrawn(&name, &self.exam.values[&name], &given, &value);
                given.extend(redrawn.map(|value| (name, value)));
            }
            self.add(&self.draft(&format!("random-{n}"), &["random", "ordinary"], given))?;
        }
        Ok(())
    }

    /// Refused values are typed into a written case, which the reference is known to answer.
    fn refusals(&mut self) {
        let (exam, question) = (self.exam, self.question);
        let kept = self.written.iter().filter(|case| !question.drop.contains(&case.name));
        let models = kept.chain(&self.cases).filter(|case| case.refused.is_empty());
        let Some(given) = models.map(|case| case.given.clone()).next() else { return };
        for input in question.reads.iter().flatten().filter(|input| exam.values[*input].can_refuse()) {
            for (n, attempt) in (1..).zip(generate::refusals(exam, input, &given, self.drawer).unwrap_or_default()) {
                let tags = ["refused", &format!("refused-{input}")];
                let draft = self.draft(&format!("refused-{input}-{n}"), &tags, given.clone());
                self.cases.extend(Draft { refused: vec![attempt], ..draft }.complete(exam, question, self.drawer));
            }
        }
    }
}
