//! Searches one question's code for one slip of logic, or two.
//!
//! The likeliest edits go first, on the cheapest failing case. Those that pass it go on to a few more cases, and those
//! that pass them all to the whole question and to fresh cases. When no edit is enough, the few that came nearest are
//! each tried with a second one.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::rc::Rc;

use super::code::code_of;
use super::effort::{Effort, Told};
use super::prover::{Nearness, Prover, Work, nearness};
use super::ranking::Coverage;
use super::version::Version;
use crate::exam::{Case, Exam, Kind};
use crate::marking::bench::Bench;
use crate::marking::conventions::{Conventions, Delivery, Fit};
use crate::marking::judge::Assessment;
use crate::marking::reading::Reading;
use crate::marking::slip::SlipKind;
use crate::marking::trial::{Help, Trial};
use crate::runner::editing::{Code, Edit, Genre};
use crate::runner::protocol::{Batch, Ending};
use crate::text::Result;
use crate::value::Value;

/// The cases on which edits are sifted: some that fail, then some that pass.
const FAILING_PROBES: usize = 5;
const PASSING_PROBES: usize = 3;
/// On how many of the failing ones a first edit may show that it helps.
const FIRST_PROBES: usize = 3;
/// Edits are sent this many at a time, so that the search stops soon after the first mend.
const BATCH: usize = 32;
/// How many first edits are followed up, how many of them may behave alike, and how many second edits each gets.
const BEAM: usize = 8;
const ALIKE: usize = 2;
const SECOND_EDITS: usize = 128;
/// What multiplies the odds of a second edit that helped alone.
const HELPFUL: f64 = 2.0;
/// Judging a whole program again, in steps.
const PER_ASSESSMENT: u64 = 60_000;
const PER_CATALOGUE: u64 = 12_000;
/// A run may take this many times the steps of the longest probe that ended, and at least so many.
const STEPS_MARGIN: u64 = 4;
const MIN_STEPS: u64 = 1_500;

pub fn search<'a, 'f>(
    version: &Version<'a>,
    question: usize,
    handed_in: &Assessment,
    told: Told,
    work: &mut Work,
    fresh: &dyn Fn() -> &'f [Case],
) -> Result<Option<Version<'a>>> {
    let judgement = &version.assessment.judgements[question];
    let Some(conventions) = conventions_to_mend(version, question) else { return Ok(None) };
    let reading = Reading::new(&version.bench, &conventions);
    let scored = judgement.round.trials.iter().filter(|trial| !judgement.question.is_advice(trial.case));
    let scored: Vec<_> =
        scored.map(|it| reading.trial(question, &it.help, it.case, (it.run.clone(), Rc::clone(&it.outcome)))).collect();
    let probes = probes(reading, &scored);
    let Some((first, _)) = probes.first().filter(|(_, near)| *near != Nearness::Right) else { return Ok(None) };
    let ended = probes.iter().filter(|(trial, _)| !matches!(trial.outcome.ending, Ending::Limit { .. }));
    let longest = ended.map(|(trial, _)| trial.outcome.steps).max().unwrap_or(0);
    let search = Search {
        version,
        conventions: &conventions,
        question,
        code: code_of(version, question),
        help: &first.help,
        batch: reading.batch(question, &first.help)?,
        steps: (longest * STEPS_MARGIN).max(MIN_STEPS).min(reading.exam.limits.steps),
        probes: probes.iter().map(|(trial, _)| trial.case).collect(),
        others: scored.iter().map(|trial| trial.case).collect(),
        fresh,
    };
    let start =
        Stage { bench: version.bench.clone(), made: None, nearness: probes.iter().map(|(_, near)| *near).collect() };
    let effort = Effort::on(version, question, handed_in, told);
    work.within(effort.work, |work| search.run(&start, effort.may_pair, work))
}

/// `None` for a question that has nothing to mend. A right result that is printed, or left in an argument, only
/// lacks its `return`, so that function is read as returning nothing.
fn conventions_to_mend(version: &Version, question: usize) -> Option<Conventions> {
    let conventions = &version.assessment.conventions;
    if version.assessment.judgements[question].has_lost() {
        return Some(conventions.clone());
    }
    let fit =
        conventions.fit(question).filter(|fit| matches!(fit.delivery, Delivery::Printed | Delivery::InArgument(_)))?;
    Some(conventions.with_fit(question, Some(Fit { delivery: Delivery::AsAsked, ..fit.clone() })))
}

/// The cheapest failing cases, one of each way of failing first, then some that pass, from small to large.
fn probes<'t, 'a>(reading: Reading, trials: &'t [Trial<'a>]) -> Vec<(&'t Trial<'a>, Nearness)> {
    // Where only the clock stops the code, each edit that leaves it so would lose a worker.
    let usable = trials.iter().filter(|trial| !trial.outcome.ending.is_timed_out());
    let mut rated: Vec<_> = usable.map(|trial| (trial, nearness(reading, trial))).collect();
    rated.sort_by_key(|(trial, _)| (trial.outcome.steps.max(MIN_STEPS), trial.case.weight()));
    let (passing, failing): (Vec<_>, Vec<_>) = rated.into_iter().partition(|(_, near)| *near == Nearness::Right);
    let mut failing = spread(failing, FAILING_PROBES);
    // The two that every edit meets should differ as much as they can.
    let way = |(trial, near): &(&Trial, Nearness)| (*near, trial.outcome.ending.line());
    if failing.len() > 2 {
        let other = failing.iter().position(|it| way(it) != way(&failing[0])).unwrap_or(failing.len() - 2);
        failing.swap(other, 1);
    }
    failing.extend(spread(passing, PASSING_PROBES));
    failing
}

/// `count` of the items, evenly spaced from the first.
fn spread<T>(items: Vec<T>, count: usize) -> Vec<T> {
    let step = (items.len() / count).max(1);
    items.into_iter().step_by(step).take(count).collect()
}

struct Search<'s, 'a, 'f> {
    version: &'s Version<'a>,
    conventions: &'s Conventions,
    question: usize,
    code: Code,
    help: &'s Help,
    batch: Batch,
    steps: u64,
    probes: Vec<&'a Case>,
    /// All the question's scored cases.
    others: Vec<&'a Case>,
    fresh: &'s dyn Fn() -> &'f [Case],
}

/// The source that edits start from: the version's own, or that with a first edit made.
struct Stage<'a> {
    bench: Bench<'a>,
    made: Option<Edit>,
    /// By probe.
    nearness: Vec<Nearness>,
}

/// An edit, with how near it comes on the probes that it has met.
struct Lead {
    edit: Edit,
    nearness: Vec<Nearness>,
}

impl<'a> Search<'_, 'a, '_> {
    fn run(&self, start: &Stage<'a>, may_pair: bool, work: &mut Work) -> Result<Option<Version<'a>>> {
        let mut tried = Vec::new();
        let mended = self.sift(start, &HashSet::new(), &mut tried, work)?;
        if mended.is_some() || !may_pair {
            return Ok(mended);
        }
        let leads = self.leads(start, tried, work)?;
        let helpful: HashSet<_> = leads.iter().map(|lead| gist(&lead.edit, &start.bench.source)).collect();
        for Lead { edit, nearness } in beam(leads) {
            let Some(source) = edit.apply(&start.bench.source).filter(|_| !work.is_spent()) else { break };
            let stage = Stage { bench: start.bench.with_source(source)?, made: Some(edit), nearness };
            if let Some(mended) = self.sift(&stage, &helpful, &mut Vec::new(), work)? {
                return Ok(Some(mended));
            }
        }
        Ok(None)
    }

    fn prover<'p>(&'p self, stage: &'p Stage<'a>) -> Prover<'p, 'a> {
        let reading = Reading::new(&stage.bench, self.conventions);
        Prover { reading, question: self.question, help: self.help, batch: &self.batch, steps: self.steps }
    }

    /// Looks for an edit that is enough, and adds the others to `tried`. Two slips often each spoil some cases, so a
    /// second edit is likelier if it was `helpful` alone.
    fn sift(
        &self,
        stage: &Stage<'a>,
        helpful: &HashSet<Gist>,
        tried: &mut Vec<Lead>,
        work: &mut Work,
    ) -> Result<Option<Version<'a>>> {
        let prover = self.prover(stage);
        let (failing, passing): (Vec<usize>, Vec<usize>) =
            (0..self.probes.len()).partition(|at| stage.nearness[*at] != Nearness::Right);
        let cases: Vec<_> = failing.iter().chain(&passing).map(|at| self.probes[*at]).collect();
        let mut edits = self.ranked(&prover, &cases, failing.len(), work)?;
        if stage.made.is_some() {
            let odds = |edit: &Edit| match helpful.contains(&gist(edit, &stage.bench.source)) {
                true => edit.odds * HELPFUL,
                false => edit.odds,
            };
            edits.sort_by(|a, b| odds(b).total_cmp(&odds(a)));
            edits.truncate(SECOND_EDITS);
        }
        let is_right = |lead: &Lead| lead.nearness.iter().all(|near| *near == Nearness::Right);
        for batch in edits.chunks(BATCH) {
            let mut batch: Vec<_> = batch.iter().map(|it| Lead { edit: it.clone(), nearness: Vec::new() }).collect();
            go_on(&prover, &mut batch, |_| true, &cases, 0..1, work)?;
            go_on(&prover, &mut batch, is_right, &cases, 1..cases.len(), work)?;
            let (mut whole, others): (Vec<_>, Vec<_>) = batch.into_iter().partition(is_right);
            tried.extend(others);
            whole.sort_by_key(|lead| size(&lead.edit, &stage.bench.source));
            for lead in whole {
                if let Some(mended) = self.confirmed(stage, &prover, &lead.edit, work)? {
                    return Ok(Some(mended));
                }
            }
            if work.is_spent() {
                break;
            }
        }
        Ok(None)
    }

    /// The edits of the first stage that help on one of a few failing probes, each tried on all the probes.
    fn leads(&self, start: &Stage<'a>, mut tried: Vec<Lead>, work: &mut Work) -> Result<Vec<Lead>> {
        let (prover, cases) = (self.prover(start), &self.probes);
        let failing = start.nearness.iter().filter(|near| **near != Nearness::Right).count();
        // Each run of an edit would open a window.
        let is_costly = prover.reading.exam.questions[self.question].is_on_a_window();
        let few = if is_costly { 1 } else { failing.min(FIRST_PROBES) };
        let helps = |lead: &Lead| lead.nearness.iter().zip(&start.nearness[..few]).any(|(near, was)| near > was);
        for batch in tried.chunks_mut(BATCH) {
            go_on(&prover, batch, |_| true, cases, 1..few, work)?;
            go_on(&prover, batch, helps, cases, few..cases.len(), work)?;
        }
        tried.retain(helps);
        Ok(tried)
    }

    /// The first `failing` of `cases` fail, and the others pass.
    fn ranked(&self, prover: &Prover, cases: &[&Case], failing: usize, work: &mut Work) -> Result<Vec<Edit>> {
        work.spend(PER_CATALOGUE);
        let mut edits = prover.reading.bench.session()?.catalogue(&self.code)?;
        if edits.is_empty() || work.is_spent() {
            return Ok(Vec::new());
        }
        if !cases[..failing].iter().any(|case| has_an_empty_input(prover.reading.exam, case)) {
            edits.retain(|edit| edit.genre != Genre::Empty);
        }
        let covered = prover.cover(cases, &self.code, work)?;
        let (failing, passing) = covered.split_at(failing.min(covered.len()));
        Ok(Coverage { failing, passing }.ranked(edits))
    }

    /// The mended version, if an edit that passes the probes passes every case, fresh ones too.
    fn confirmed(&self, stage: &Stage, prover: &Prover, edit: &Edit, work: &mut Work) -> Result<Option<Version<'a>>> {
        // Most false mends fail here, where it is cheap. A run that is only cut short is left to the whole budget.
        for cases in self.others.chunks(BATCH / 2) {
            let found = prover.try_edits(&[edit], cases, false, work)?.concat();
            match found.iter().position(|near| *near != Nearness::Right) {
                Some(at) if found[at] == Nearness::Stopped && cases[at].weight() > self.heaviest_probe() => break,
                Some(_) => return Ok(None),
                None => {}
            }
        }
        work.spend(PER_ASSESSMENT);
        let edits: Vec<_> = stage.made.iter().chain([edit]).cloned().collect();
        let mended = self.version.with(&edits, SlipKind::Logic, self.question)?;
        let Some(mended) = mended.filter(|it| !it.assessment.judgements[self.question].has_lost()) else {
            return Ok(None);
        };
        let reading = mended.reading();
        let help = reading.full_help(self.question);
        let fresh: Vec<_> = (self.fresh)().iter().filter(|case| case.refused.is_empty()).collect();
        let holds =
            reading.try_cases(self.question, &help, &fresh)?.iter().all(|it| nearness(reading, it) == Nearness::Right);
        Ok(holds.then_some(mended))
    }

    fn heaviest_probe(&self) -> usize {
        self.probes.iter().map(|case| case.weight()).max().unwrap_or(0)
    }
}

/// Takes the `chosen` leads that have met the cases before `next` through those too.
fn go_on(
    prover: &Prover,
    leads: &mut [Lead],
    chosen: impl Fn(&Lead) -> bool,
    cases: &[&Case],
    next: Range<usize>,
    work: &mut Work,
) -> Result<()> {
    let leads: Vec<_> = leads.iter_mut().filter(|lead| lead.nearness.len() == next.start && chosen(lead)).collect();
    let edits: Vec<_> = leads.iter().map(|lead| &lead.edit).collect();
    let found = prover.try_edits(&edits, &cases[next.clone()], next.start == 0, work)?;
    leads.into_iter().zip(found).for_each(|(lead, nearness)| lead.nearness.extend(nearness));
    Ok(())
}

/// The first edits worth a second one: the nearest overall, and never many that behave alike.
fn beam(mut leads: Vec<Lead>) -> Vec<Lead> {
    let merit = |nearness: &[Nearness]| nearness.iter().map(|near| (*near as usize).pow(2)).sum::<usize>();
    leads.sort_by_key(|lead| Reverse(merit(&lead.nearness)));
    let mut alike: HashMap<Vec<Nearness>, usize> = HashMap::new();
    leads.retain(|lead| *alike.entry(lead.nearness.clone()).and_modify(|count| *count += 1).or_insert(1) <= ALIKE);
    leads.truncate(BEAM);
    leads
}

/// What an edit takes out and puts in, wherever it stands.
type Gist = (String, String);

fn gist(edit: &Edit, source: &str) -> Gist {
    (source.get(edit.start..edit.end).unwrap_or_default().to_owned(), edit.text.clone())
}

/// The characters that an edit really changes, spaces aside.
fn size(edit: &Edit, source: &str) -> usize {
    let squeezed = |text: &str| text.split_whitespace().collect::<String>();
    strsim::levenshtein(&squeezed(source.get(edit.start..edit.end).unwrap_or_default()), &squeezed(&edit.text))
}

/// A position of 0 is the first, and no lack of anything.
fn has_an_empty_input(exam: &Exam, case: &Case) -> bool {
    let is_a_position = |name: &String| exam.values.get(name).is_some_and(|it| it.kind == Kind::Index);
    case.given.iter().filter(|(name, _)| !is_a_position(name)).any(|(_, value)| match value {
        Value::Str(text) => text.is_empty(),
        other => *other == Value::Int(0) || (other.is_container() && other.leaves().is_empty()),
    })
}
