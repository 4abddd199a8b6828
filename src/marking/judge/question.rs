//! Judges one question, with follow-through: its cases run with right versions of the wrong functions that it calls,
//! then with fewer of them, and for each criterion the better result counts.

use super::round::Round;
use super::ruling::{Judgement, Ruling};
use super::{chance, window};
use crate::exam::{Points, Question, Subject, View};
use crate::marking::reading::Reading;
use crate::marking::trial::{Help, Trial, smallest};
use crate::text::Result;

/// `others` are the judgements so far, whose failures may excuse some of this question's.
pub fn judge<'a>(reading: Reading<'_, 'a>, question: usize, others: &[Judgement]) -> Result<Judgement<'a>> {
    let asked = &reading.exam.questions[question];
    let mut judgement = Judgement::unjudged(asked);
    match asked.subject {
        Subject::File | Subject::Manual => return Ok(judgement),
        Subject::Function(_) | Subject::Program | Subject::Interface | Subject::StartUp | Subject::Handler(_) => {}
    }
    if let Some(reason) = reading.why_not_run(question) {
        judgement.rulings.fill(Ruling { reason: Some(reason), ..Ruling::default() });
        judgement.round = Round::all_failed(reading.paper.cases[question].len());
        return Ok(judgement);
    }

    if matches!(asked.subject, Subject::Interface | Subject::StartUp) {
        judgement.round = Round::play(reading, question, &Help::default(), &vec![&[][..]; others.len()])?;
        judgement.rulings = asked.criteria.iter().map(|criterion| window::rule(reading, criterion)).collect();
        return Ok(judgement);
    }

    let failures: Vec<&[bool]> = others.iter().map(|other| &other.round.failed[..]).collect();
    let helps = helps(reading, question);
    let mut rounds: Vec<Round> = Vec::new();
    let mut best = judgement.rulings.clone();
    let play = |help| {
        let mut round = Round::play(reading, question, help, &failures)?;
        window::excuse_wrong_files(&mut round, others);
        Ok(round)
    };
    let mut skipped = Vec::new();
    for help in &helps {
        if let Some((first, lost)) = rounds.first().zip(lost_whole(asked, &best))
            && first.fails_again(reading, help, &failures, &lost)?
        {
            skipped.push(help);
            continue;
        }
        let round = play(help)?;
        for (at, (criterion, ruling)) in asked.criteria.iter().zip(&mut best).enumerate() {
            let new = Ruling::on(reading, asked, at, &round);
            if rounds.is_empty() || (new.earned, new.points(criterion)) > (ruling.earned, ruling.points(criterion)) {
                *ruling = new;
            }
        }
        rounds.push(round);
        judgement.rulings.clone_from(&best);
        if !judgement.has_lost() {
            rounds.extend(skipped.drain(..).map(play).collect::<Result<Vec<_>>>()?);
            if let Some(unpaid) = unpaid_failure(reading, &rounds) {
                judgement.charge_backstop(Some(unpaid.clone()), None);
            }
        }
        if !judgement.has_lost() {
            break;
        }
    }
    judgement.round = rounds.swap_remove(0);
    window::credit_own_words(reading, &mut judgement);
    window::charge_misplaced_message(&mut judgement);
    chance::charge(reading, question, &mut judgement)?;

    let reached = reading.block(question).map_or(&[][..], |block| &block.reaches);
    let is_called = |at: &usize| reading.fit(*at).is_some_and(|fit| reached.contains(&fit.binding.name));
    judgement.substituted = helps[0].questions.iter().copied().filter(is_called).collect();
    judgement.substituted.retain(|at| others[*at].question.draws.is_empty() || others[*at].has_lost());

    if let Some(as_handed_in) = reading.conventions.without_spare_room(question) {
        let overruns = Reading::new(reading.bench, &as_handed_in).try_samples(question, &helps[0])?;
        smallest(&overruns).into_iter().for_each(|trial| judgement.charge_backstop(Some(trial.clone()), None));
    }
    Ok(judgement)
}

/// The criteria that another round could still earn, if points are at stake and one failing case is enough to lose each.
fn lost_whole(question: &Question, rulings: &[Ruling]) -> Option<Vec<usize>> {
    let criteria = &question.criteria;
    let lost: Vec<_> =
        (0..criteria.len()).filter(|at| criteria[*at].view.needs_cases() && !rulings[*at].earned).collect();
    // A handler's failure may be excused by a file, which only the whole round shows.
    let are_whole = question.handler().is_none() && lost.iter().all(|at| !criteria[*at].shares);
    (are_whole && lost.iter().any(|at| criteria[*at].points > Points::ZERO)).then_some(lost)
}

/// The sets of substitutes to try, the fullest first.
fn helps(reading: Reading, question: usize) -> Vec<Help> {
    let full = reading.full_help(question);
    let may_copy = |at: &usize| {
        reading.exam.questions[*at].header().is_some_and(|header| header.copied_into.is_some())
            && reading.fit(*at).is_some_and(|fit| fit.copies_back.is_none())
    };
    let mut helps = vec![full.clone()];
    helps.extend(full.questions.iter().any(may_copy).then(|| Help { copying: true, ..full.clone() }));
    for left_out in &full.questions {
        helps.push(Help {
            questions: full.questions.iter().copied().filter(|at| at != left_out).collect(),
            copying: false,
        });
    }
    helps.push(Help::default());
    helps.dedup();
    helps
}

/// The smallest scored case that is at fault in every round: some part of its result is wrong, it changes what it
/// should only read, or it crashes once its result is out.
fn unpaid_failure<'r, 'a>(reading: Reading, rounds: &'r [Round<'a>]) -> Option<&'r Trial<'a>> {
    let first = &rounds[0];
    let is_at_fault = |at: usize, trial: &Trial| {
        let in_each_round = |test: &dyn Fn(&Trial) -> bool| rounds.iter().all(|round| test(&round.trials[at]));
        let is_wrong = !trial.answers() && parts(trial).iter().any(|view| in_each_round(&|it| !it.shows(*view)));
        is_wrong || reading.spoiled(trial).is_some() || (trial.answers() && in_each_round(&|it| it.crashed()))
    };
    let unpaid = first.trials.iter().enumerate().filter(|(at, trial)| {
        is_at_fault(*at, trial) && !first.excused[*at] && !reading.exam.questions[trial.question].is_advice(trial.case)
    });
    smallest(unpaid.map(|(_, trial)| trial))
}

/// The parts of a result, each of which may be right in another round.
fn parts(trial: &Trial) -> &'static [View] {
    match trial.grid().is_some_and(|grid| grid.has_count()) {
        true => &[View::Grid, View::Count, View::Label],
        false => &[View::Result],
    }
}
