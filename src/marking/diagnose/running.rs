//! Mistakes that show in how runs end, and in what the program does to its tables.

use std::collections::HashSet;

use super::finding::Finding;
use crate::exam::{Kind, View};
use crate::marking::conventions::Delivery;
use crate::marking::judge::Judgement;
use crate::marking::reading::Reading;
use crate::marking::trial::{Help, Trial, smallest};
use crate::runner::protocol::{Batch, Ending, Extent, Limit};
use crate::text::Result;

const ENDLESS_LOOP: &str = "endless-loop";
const OUT_OF_RANGE: &str = "index-out-of-range";
/// The mistakes that say how code fails, and not why.
pub const SYMPTOMS: [&str; 2] = [ENDLESS_LOOP, OUT_OF_RANGE];
pub const COMPARES_TEXT: &str = "compares-text-to-number";
/// Failures on fewer shapes than this may be oblong by chance.
const MIN_OBLONG_SHAPES: usize = 3;

/// The trials of one question that lost points.
struct Symptoms<'r, 'a> {
    reading: Reading<'r, 'a>,
    question: usize,
    help: &'r Help,
    /// Those shown for a lost criterion, ended as the pupil's own code ends them.
    charged: Vec<Trial<'a>>,
    /// Those with no refused value, and the ones among them whose table or grid is wrong.
    plain: Vec<&'r Trial<'a>>,
    wrong: Vec<&'r Trial<'a>>,
}

pub fn mistakes<'a>(reading: Reading<'_, 'a>, question: usize, judgement: &Judgement<'a>) -> Result<Vec<Finding<'a>>> {
    let trials = &judgement.round.trials;
    let plain: Vec<_> = trials.iter().filter(|trial| trial.case.refused.is_empty()).collect();
    let whole = if judgement.question.is_program() { View::Grid } else { View::Shape };
    // A case that is shown for a gate has not cost this criterion anything by itself.
    let failures = judgement.scored().filter(|(_, ruling)| !ruling.is_gated).filter_map(|(_, it)| it.failure.as_ref());
    let symptoms = Symptoms {
        reading,
        question,
        help: &trials[0].help,
        charged: failures.map(|trial| reading.own_ending(trial)).collect::<Result<_>>()?,
        wrong: plain.iter().copied().filter(|trial| !trial.shows(whole)).collect(),
        plain,
    };
    let mut found = Vec::from_iter(symptoms.endless_loop());
    found.extend(symptoms.swapped_dimensions().or_else(|| symptoms.index_out_of_range()));
    found.extend(symptoms.aliases()?);
    found.extend(symptoms.compares_text()?);
    Ok(found)
}

impl<'a> Symptoms<'_, 'a> {
    fn ended(&self, test: impl Fn(&Trial) -> bool) -> Option<&Trial<'a>> {
        smallest(self.charged.iter().filter(|trial| test(trial)))
    }

    fn smallest_wrong(&self) -> Option<&Trial<'a>> {
        smallest(self.wrong.iter().copied())
    }

    fn endless_loop(&self) -> Option<Finding<'a>> {
        let never_ends = |trial: &Trial| {
            matches!(trial.outcome.ending, Ending::Limit { limit: Limit::Steps | Limit::Output, .. })
                && !trial.may_be_slow()
                && !trial.may_be_talkative()
        };
        self.ended(never_ends).map(|trial| Finding::common(ENDLESS_LOOP, "", Some(trial)))
    }

    fn index_out_of_range(&self) -> Option<Finding<'a>> {
        let overruns = |trial: &Trial| {
            trial.case.refused.is_empty() && trial.crashed() && trial.outcome.ending.raised("IndexError")
        };
        self.ended(overruns).map(|trial| Finding::common(OUT_OF_RANGE, "", Some(trial)))
    }

    /// Right on every square matrix and wrong on several oblong ones, or the two sizes read in the other order.
    fn swapped_dimensions(&self) -> Option<Finding<'a>> {
        let (exam, asked) = (self.reading.exam, &self.reading.exam.questions[self.question]);
        let needed = asked.needs(&exam.values);
        let matrix =
            needed.iter().map(|name| &exam.values[name]).find(|declaration| declaration.kind == Kind::Matrix)?;
        let is_oblong = |trial: &&Trial| trial.case.shape().is_some_and(|(rows, columns)| rows != columns);
        let shapes: HashSet<_> = self.wrong.iter().map(|trial| trial.case.shape()).collect();
        let needs_a_square =
            shapes.len() >= MIN_OBLONG_SHAPES && self.wrong.iter().all(is_oblong) && !self.plain.iter().all(is_oblong);
        let mut groups = self.reading.conventions.dialect.order.iter().flatten();
        let reads_them_swapped = asked.is_program() && groups.any(|group| group.iter().eq(matrix.size.iter().rev()));
        (needs_a_square || reads_them_swapped)
            .then(|| Finding::common("rows-columns-swapped", "", self.smallest_wrong()))
    }

    /// Rows, or two matrices, that are one and the same. It is the mistake of whoever builds them.
    fn aliases(&self) -> Result<Vec<Finding<'a>>> {
        let mut found = Vec::new();
        let is_wrong_inside_bounds = self.wrong.iter().any(|trial| trial.case.bounds.is_empty());
        let Some(spied) = self.reading.spy(self.help, false)?.filter(|_| is_wrong_inside_bounds) else {
            return Ok(found);
        };
        let fit = self.reading.fit(self.question);
        for (name, watched) in &spied.outcome.watched {
            let builds_its_rows = fit.is_none_or(|fit| {
                let grows = fit.binding.tables.values().any(|table| table.layout.extents.contains(&Extent::Empty));
                fit.binding.name == *name && (fit.delivery == Delivery::Returned || grows)
            });
            if watched.shared_rows && builds_its_rows {
                found.push(Finding::common("aliased-rows", "", self.smallest_wrong()));
            }
            let mut fits = self.reading.conventions.fits();
            let has_two_tables = fits.any(|fit| fit.binding.name == *name && fit.binding.tables.len() > 1);
            if watched.same_table && has_two_tables && fit.is_none() {
                found.push(Finding::common("aliased-matrices", "", self.smallest_wrong()));
            }
        }
        Ok(found)
    }

    fn compares_text(&self) -> Result<Option<Finding<'a>>> {
        let Self { reading, question, help, .. } = *self;
        let Some(trial) = self.ended(|_| true) else { return Ok(None) };
        // The mistake is about what `input()` gives.
        if reading.exam.questions.iter().all(|asked| asked.reads.is_empty()) {
            return Ok(None);
        }
        let watching = Batch { watch_text: true, ..reading.batch(question, help)? };
        let does =
            reading.try_with(question, help, &[trial.case], &watching)?.iter().any(|it| it.outcome.compared_text)
                || reading.spy(&Help::default(), true)?.is_some_and(|spied| spied.outcome.compared_text)
                || (reading.conventions.confuses_text.contains(&question) && reading.conventions.habit.cells.is_none())
                || self.ended(orders_text_and_number).is_some();
        Ok(does.then(|| Finding::common(COMPARES_TEXT, "", Some(trial))))
    }
}

fn orders_text_and_number(trial: &Trial) -> bool {
    let Ending::Raised { message, .. } = &trial.outcome.ending else { return false };
    ["not supported between", "'str'", "'int'"].iter().all(|part| message.contains(part))
}
