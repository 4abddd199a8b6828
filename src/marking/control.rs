//! Judges a controlled input by itself: with refused values typed first, the program must take them all and end as
//! it does without them, even when its result is wrong. The facts are gathered first, then classified.

use std::mem::discriminant;
use std::rc::Rc;

use super::reading::{Reading, SPARE};
use super::trial::Trial;
use crate::compare::{Token, tokens};
use crate::exam::Case;
use crate::runner::protocol::{Ending, Outcome, Run, Sealed};
use crate::text::Result;

#[derive(Clone, Copy, Debug, PartialEq)]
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

pub fn control(reading: Reading, trial: &Trial) -> Result<Control> {
    // A main program that takes all its input at once leaves the function none to read.
    let was_read_ahead = trial.outcome.taken == 0 && reading.fit(trial.question).is_some_and(|fit| fit.staged);
    if trial.answers() && (trial.unread() == 0 || was_read_ahead) {
        return Ok(Control::Holds);
    }
    let question = &reading.exam.questions[trial.question];
    let (run, outcome) = with_spare_lines(reading, trial, trial.case)?;
    if trial.case.refused.is_empty() {
        // A refused bound shifts all that follows, which shows as more input being asked for.
        let asked_for = outcome.spare_taken;
        let usual = reading.spy(&trial.help, false)?.map_or(0, |spied| spied.outcome.spare_taken);
        let is_refused = asked_for == SPARE || (question.is_program() && asked_for > usual);
        return Ok(if is_refused { Control::Refused } else { Control::Holds });
    }
    let (clean_run, clean) = with_spare_lines(reading, trial, &Case { refused: Vec::new(), ..trial.case.clone() })?;
    let inputs = question.reads.concat();
    let facts = Facts {
        with: Typed { outcome: &outcome, lines: run.stdin.len() },
        without: Typed { outcome: &clean, lines: clean_run.stdin.len() },
        lines_before: run.stdin.iter().zip(&clean_run.stdin).take_while(|(a, b)| a == b).count(),
        is_program: question.is_program(),
        is_last_input: inputs.len() > 1 && trial.case.refused.iter().any(|it| Some(&it.input) == inputs.last()),
    };
    Ok(facts.classify())
}

/// Runs `case` as `trial` was run, and repeats its last line for as long as more are asked for.
fn with_spare_lines(reading: Reading, trial: &Trial, case: &Case) -> Result<(Sealed, Rc<Outcome>)> {
    let batch = reading.batch(trial.question, &trial.help)?;
    let run = reading.runs(trial.question, &trial.help, &[case]).remove(0);
    // They change nothing for a run that is known to ask for none, which is not known of a main program that stages one.
    let known = reading.bench.known(&batch, &run).filter(|it| !it.ran_dry && run.stage.is_none());
    let with_spare =
        || Ok(reading.bench.execute(&batch, &[Run { spare: SPARE, ..Run::clone(&run) }.seal()])?.remove(0));
    known.map_or_else(with_spare, Ok).map(|outcome| (run.clone(), outcome))
}

struct Typed<'a> {
    outcome: &'a Outcome,
    lines: usize,
}

impl Typed<'_> {
    fn unread(&self) -> usize {
        self.lines.saturating_sub(self.outcome.taken)
    }
}

/// The same case, run with its refused values and without them.
struct Facts<'a> {
    with: Typed<'a>,
    without: Typed<'a>,
    /// How many lines are typed before the first refused one.
    lines_before: usize,
    is_program: bool,
    /// Whether the refused value is for the last of several inputs.
    is_last_input: bool,
}

impl Facts<'_> {
    fn classify(&self) -> Control {
        if self.without.outcome.spare_taken == SPARE {
            Control::Broke
        } else if self.take_the_same_input() && self.leave_the_same_result() {
            Control::Holds
        } else if self.with.outcome.ending.is_unfinished() || self.without.outcome.ending.is_unfinished() {
            Control::Broke
        } else if self.stops_early() {
            Control::Stopped
        } else if self.reaches_the_input() && !self.asks_again() && !self.stumbles() && !self.cannot_compare() {
            Control::Accepted
        } else {
            Control::Broke
        }
    }

    fn end_alike(&self) -> bool {
        discriminant(&self.with.outcome.ending) == discriminant(&self.without.outcome.ending)
    }

    fn take_the_same_input(&self) -> bool {
        self.with.unread() == self.without.unread()
            && self.with.outcome.spare_taken == self.without.outcome.spare_taken
            && self.end_alike()
    }

    /// A run that is cut short has printed as much as it had time for.
    fn leave_the_same_result(&self) -> bool {
        let (with, without) = (self.with.outcome, self.without.outcome);
        (&with.after, &with.returned) == (&without.after, &without.returned)
            && (matches!(with.ending, Ending::Limit { .. }) || with.printed == without.printed)
    }

    /// `if n > 10: exit()`, or an `else` that holds the rest of the program.
    fn stops_early(&self) -> bool {
        let with = self.with.outcome;
        let reads_no_further = with.taken == self.lines_before + 1 && !self.is_last_input;
        self.is_program
            && with.ending == Ending::Finished
            && self.with.unread() > self.without.unread()
            && (lacks_the_result(&with.printed, &self.without.outcome.printed) || reads_no_further)
    }

    fn reaches_the_input(&self) -> bool {
        self.without.outcome.taken > 0 && (self.without.unread() == 0 || !self.is_last_input)
    }

    /// It took every line, so it did ask again, and then kept the wrong value.
    fn asks_again(&self) -> bool {
        self.with.unread() == 0 && self.take_the_same_input()
    }

    /// The bad value led into the control, whose own code is at fault: it never ends, or misspells a name.
    fn stumbles(&self) -> bool {
        let ending = &self.with.outcome.ending;
        !self.end_alike()
            && (matches!(ending, Ending::Limit { .. }) || ending.raised("NameError") || ending.raised("TypeError"))
    }

    /// `input() < 3` fails on any value.
    fn cannot_compare(&self) -> bool {
        self.without.outcome.ending.raised("TypeError") && self.with.outcome.ending == self.without.outcome.ending
    }
}

/// Whether `printed` has no line that starts with the word that starts the last line of `usual`.
fn lacks_the_result(printed: &str, usual: &str) -> bool {
    let label = usual.trim().lines().last().and_then(first_word);
    label.is_some() && !printed.lines().any(|line| first_word(line) == label)
}

fn first_word(line: &str) -> Option<&str> {
    tokens(line).into_iter().next().and_then(Token::word)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn outcome(taken: usize, printed: &str, ending: &str) -> Outcome {
        let ending = serde_json::from_str(ending).unwrap();
        Outcome { taken, printed: printed.into(), ending, ..Outcome::default() }
    }

    /// Two inputs, with one refused value before the first.
    #[test]
    fn a_run_with_a_refused_value_is_classified_by_how_it_differs() {
        const FINISHED: &str = r#"{"kind": "finished"}"#;
        const MISSPELT: &str = r#"{"kind": "raised", "exception": "NameError", "message": "", "line": 3}"#;
        let without = outcome(2, "Sum 7", FINISHED);
        for (with, wanted) in [
            (outcome(3, "Sum 7", FINISHED), Control::Holds),
            (outcome(2, "Sum 102", FINISHED), Control::Accepted),
            (outcome(1, "Too large", FINISHED), Control::Stopped),
            (outcome(3, "Sum 103", FINISHED), Control::Broke),
            (outcome(1, "", MISSPELT), Control::Broke),
            (outcome(0, "", r#"{"kind": "limit", "limit": "total", "line": null}"#), Control::Broke),
        ] {
            let facts = Facts {
                with: Typed { outcome: &with, lines: 3 },
                without: Typed { outcome: &without, lines: 2 },
                lines_before: 0,
                is_program: true,
                is_last_input: false,
            };
            assert_eq!(facts.classify(), wanted, "{with:?}");
        }
    }
}
