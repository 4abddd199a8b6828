//! Mends a pupil's slips, so that a slip costs a slip and not the whole question.
//!
//! Slips of the pen come first, from the parser's error and from tracebacks. Slips of logic are then searched for, one
//! question at a time. Each mended source is judged like any other. The work is counted and never timed, and nothing
//! comes from the reference or from a classmate.

mod code;
mod credit;
mod effort;
mod logic;
mod pen;
mod prover;
mod ranking;
mod version;

pub use credit::{cost, credit};
pub use effort::Told;
pub use version::Version;

use super::bench::Bench;
use super::judge::Assessment;
use crate::exam::Case;
use crate::text::Result;
use prover::Work;

/// The program with all the slips that were found mended. `None` if there are none.
/// For a question, `told` says what its diagnoses tell, and `fresh` gives cases that the exam does not have.
pub fn mend<'a, 'f>(
    bench: &Bench<'a>,
    assessment: &Assessment<'a>,
    told: impl Fn(usize) -> Told,
    fresh: impl Fn(usize) -> &'f [Case],
) -> Result<Option<Version<'a>>> {
    let exam = bench.paper.exam;
    let is_untouched =
        exam.supplied_program().is_some_and(|it| it.split_whitespace().eq(bench.source.split_whitespace()));
    if !exam.slips.mend || is_untouched || assessment.total() == exam.automatic_points() {
        return Ok(None);
    }
    let mut version = pen::syntax(Version::handed_in(bench, assessment))?;
    let order = exam.judging_order();
    for &question in &order {
        version = pen::running(version, question)?;
    }
    let mut work = Work::for_a_program();
    for question in order {
        if let Some(mended) =
            logic::search(&version, question, assessment, told(question), &mut work, &|| fresh(question))?
        {
            version = mended;
        }
    }
    Ok((!version.slips.is_empty()).then_some(version))
}
