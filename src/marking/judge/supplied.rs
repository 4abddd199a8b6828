//! Files that the subject supplies earn nothing by themselves. What they would earn as they are counts in proportion
//! to the rest of its question, so that a right program still has every point.

use super::ruling::Judgement;
use crate::exam::Points;
use crate::text::{Text, t};

/// In quarters: what a pupil has earned beyond the supplied files, and how much could be.
fn own_work(judgement: &Judgement, supplied: &[Points]) -> (u32, u32) {
    let beyond = |points: Points, free: &Points| points.quarters().saturating_sub(free.quarters());
    let each = judgement.each().zip(supplied);
    each.fold((0, 0), |(own, all), ((criterion, ruling), free)| {
        (own + beyond(ruling.points(criterion), free), all + beyond(criterion.points, free))
    })
}

/// `supplied` gives their points, by question and by criterion.
pub fn discount(judgements: &mut [Judgement], supplied: &[Vec<Points>]) {
    let has_worked = judgements.iter().zip(supplied).any(|(judgement, free)| own_work(judgement, free).0 > 0);
    for (judgement, supplied) in judgements.iter_mut().zip(supplied) {
        // A question that is supplied whole has no rest, and goes to whoever has earned something else.
        let (own, all) = Some(own_work(judgement, supplied)).filter(|it| it.1 > 0).unwrap_or((has_worked.into(), 1));
        for ((criterion, ruling), free) in judgement.question.criteria.iter().zip(&mut judgement.rulings).zip(supplied)
        {
            let earned = ruling.points(criterion).quarters();
            let free = free.quarters().min(earned);
            let kept = (free * own + all / 2) / all;
            if kept < free {
                let reasons: Vec<_> = ruling.reason.take().into_iter().chain([t!("lost-supplied")]).collect();
                ruling.reason = Some(Text::join(&reasons, " "));
                (ruling.earned, ruling.partial) = (false, Points::from_quarters(earned - free + kept));
            }
        }
    }
}
