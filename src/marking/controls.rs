//! Judges a controlled input by itself: with refused values typed first, the program must take
//! them all and end as it does without them, even when its result is wrong.

use std::rc::Rc;

use super::printed::{Token, tokens};
use super::pupil::{Help, Pupil, SPARE, Trial};
use crate::exam::typing::{Retry, Style};
use crate::exam::{Case, View};
use crate::runner::protocol::{Ending, Outcome, Run};
use crate::text::Result;

#[derive(Clone, Copy, PartialEq)]
pub enum Control {
    Holds,
    /// A value that should have been refused was taken.
    Accepted,
    /// A valid value was refused.
    Refused,
    /// The program ends at a value that it should ask for again.
    Stopped,
    /// It failed in some other way, or never reached this input.
    Broke,
}

/// Whether `printed` has no line that starts with the word that starts the last line of `usual`.
fn lacks_the_result(printed: &str, usual: &str) -> bool {
    let first_word = |line: &str| tokens(line).into_iter().next().filter(|it| matches!(it, Token::Word(_)));
    let label = usual.trim().lines().last().and_then(first_word);
    label.is_some() && !printed.lines().any(|line| first_word(line) == label)
}

impl<'a> Pupil<'a> {
    pub fn control(&mut self, trial: &Trial) -> Result<Control> {
        // A main program that takes all its input at once leaves the function none to read.
        let was_read_ahead =
            trial.outcome.taken == 0 && self.fits[trial.question].as_ref().is_some_and(|fit| fit.staged);
        if self.answers(trial) && (trial.unread() == 0 || was_read_ahead) {
            return Ok(Control::Holds);
        }
        let clean = Case { refused: Vec::new(), ..trial.case.clone() };
        let batch = self.batch(trial.question, &trial.help)?;
        let mut runs = [trial.case, &clean].map(|case| self.plan(trial.question, &trial.help, case));
        runs.iter_mut().for_each(|run| run.spare = SPARE);
        let lines = [0, 1].map(|at| runs[at].stdin.len());
        let before_refused = runs[0].stdin.iter().zip(&runs[1].stdin).take_while(|(a, b)| a == b).count();
        let outcomes = self.execute(&batch, &runs.map(Run::seal))?;
        let (with, without): (&Rc<Outcome>, _) = (&outcomes[0], &outcomes[1]);
        if without.spare_taken == SPARE {
            return Ok(if trial.case.refused.is_empty() { Control::Refused } else { Control::Broke });
        }
        if trial.case.refused.is_empty() {
            // A refused bound shifts all that follows, which shows as more input being asked for.
            let usual = self.spare_usually_taken(trial)?;
            return Ok(if without.spare_taken > usual && self.exam.questions[trial.question].header().is_none() {
                Control::Refused
            } else {
                Control::Holds
            });
        }
        let unread = [lines[0].saturating_sub(with.taken), lines[1].saturating_sub(without.taken)];
        let ends_alike = std::mem::discriminant(&with.ending) == std::mem::discriminant(&without.ending);
        let is_same = unread[0] == unread[1]
            && with.spare_taken == without.spare_taken
            && ends_alike
            && (with.after == without.after && with.returned == without.returned)
            && (matches!(with.ending, Ending::Limit { .. }) || with.printed == without.printed);
        let reaches_it = without.taken > 0 && (unread[1] == 0 || !self.is_last_input(trial));
        let stumbles = !ends_alike
            && (matches!(with.ending, Ending::Limit { .. })
                || with.ending.raised("NameError")
                || with.ending.raised("TypeError"));
        let cannot_compare = without.ending.raised("TypeError") && with.ending == without.ending;
        let asks_again = unread == [0, 0] && with.spare_taken == without.spare_taken && ends_alike;
        let stops = self.exam.questions[trial.question].header().is_none()
            && with.ending == Ending::Finished
            && unread[0] > unread[1]
            && (lacks_the_result(&with.printed, &without.printed)
                || (with.taken == before_refused + 1 && !self.is_last_input(trial)));
        Ok(match is_same {
            true => Control::Holds,
            false if stops => Control::Stopped,
            false if reaches_it && !asks_again && !stumbles && !cannot_compare => Control::Accepted,
            false => Control::Broke,
        })
    }

    fn spare_usually_taken(&mut self, trial: &Trial) -> Result<usize> {
        Ok(self.spy(&trial.help, false)?.map_or(0, |(outcome, _)| outcome.spare_taken))
    }

    fn is_last_input(&self, trial: &Trial) -> bool {
        let inputs = self.exam.questions[trial.question].reads.concat();
        inputs.len() > 1 && trial.case.refused.iter().any(|it| Some(&it.input) == inputs.last())
    }

    /// Finds what the program asks again after a refused value, for each group that it reads.
    pub fn settle_retries(&mut self, question: usize, help: &Help) -> Result<()> {
        let asked = &self.exam.questions[question];
        let helped = self.helped_groups(help);

        let is_judged =
            |case: &Case| asked.criteria.iter().any(|it| it.view == View::Control && case.is_any(&it.cases));
        for group in asked
            .reads
            .iter()
            .filter(|group| !helped.contains(group) && self.ways_to_type(group).len() > 1)
            .collect::<Vec<_>>()
        {
            let is_about =
                |case: &&Case| !case.refused.is_empty() && case.refused.iter().all(|it| group.contains(&it.input));
            let mut cases: Vec<_> =
                self.cases[question].iter().filter(is_about).filter(|it| !asked.is_advice(it)).collect();
            if cases.iter().any(|it| is_judged(it)) {
                cases.retain(|it| is_judged(it));
            }
            let start = self.dialect.clone();
            let mut best = (0, start.clone());
            for retry in [start.style(group).retry].into_iter().chain(Retry::ALL) {
                self.dialect = start.with(group, Style { retry, ..start.style(group) });
                let mut held = 0;
                for trial in self.try_cases(question, help, &cases)? {
                    held += usize::from(self.control(&trial)? == Control::Holds);
                }
                if held > best.0 {
                    best = (held, self.dialect.clone());
                }
                if held == cases.len() {
                    break;
                }
            }
            self.dialect = best.1;
        }
        Ok(())
    }
}
