//! A function that was not seen to be called may still need what the main program does first, such as calling a
//! procedure that fills a table. That may as well be a trial which spoils the data, so it counts only if it helps.

use super::question::judge;
use super::ruling::Judgement;
use crate::marking::conventions::{Conventions, Fit};
use crate::marking::learn::rate;
use crate::marking::reading::Reading;
use crate::marking::trial::smallest;
use crate::text::Result;

/// Another way to prepare the function of `question`, if it earns more than `judgements` give it.
pub fn better_prepared<'a>(
    reading: Reading<'_, 'a>,
    question: usize,
    judgements: &[Judgement<'a>],
) -> Result<Option<(Conventions, Judgement<'a>)>> {
    let alone = &judgements[question];
    let may_need_it = |fit: &&Fit| fit.function.needs_staging && !fit.staged && !reading.exam.has_window();
    let fit = reading.fit(question).filter(may_need_it);
    let failure = smallest(alone.scored().filter_map(|(_, ruling)| ruling.failure.as_ref()));
    let Some((fit, failure)) = fit.zip(failure) else { return Ok(None) };
    for prepared in [Fit { follows_set_up_calls: true, ..fit.clone() }, Fit { staged: true, ..fit.clone() }] {
        let prepared = rate(reading.bench, reading.conventions, question, &prepared)?;
        let conventions = reading.conventions.with_fit(question, Some(prepared));
        let reading = Reading::new(reading.bench, &conventions);
        if reading.try_case(question, &reading.full_help(question), failure.case)?.answers() {
            let judgement = judge(reading, question, judgements)?;
            if judgement.points() > alone.points() {
                return Ok(Some((conventions, judgement)));
            }
        }
    }
    Ok(None)
}
