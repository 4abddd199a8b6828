//! Plays scenarios on the solution, and tells a refusal from a result.

use crate::authoring::draft::solution::Solution;
use crate::exam::window::{Click, ExpectedWindow, Form, Message};
use crate::exam::{Case, Limits};
use crate::file_content::Files;
use crate::oracle::window::{self, Reference};
use crate::runner::protocol::{Batch, Outcome, Outline};
use crate::runner::{Runner, Session};
use crate::text::{Result, t};

/// Of each function, in one click.
const CALLS_WATCHED: usize = 12;
/// A changed source gets little more than the solution needs: a loop that adds rows for ever takes slow steps.
const SPARE_STEPS: u64 = 2000;

/// The most telling first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Origin {
    Teacher,
    /// On either side of a bound.
    Bound,
    /// With a regular text, such as 111, on which functions often go wrong.
    Pattern,
    Varied,
}

/// A scenario, and what its last click did.
#[derive(Clone)]
pub struct Played {
    pub clicks: Vec<Click>,
    /// The button of the last click.
    pub button: usize,
    pub origin: Origin,
    pub effects: ExpectedWindow,
    pub outcome: Outcome,
    /// The files that the last click writes.
    pub writes: Vec<String>,
    pub is_refusal: bool,
}

impl Played {
    pub fn typed(&self) -> &[String] {
        self.clicks.last().map_or(&[], |click| &click.typed)
    }

    /// The same for two clicks that say the same thing of other values.
    pub fn wording(&self) -> String {
        self.effects.messages.iter().map(Message::wording).collect::<Vec<_>>().join(" ").trim().to_owned()
    }

    pub fn calls(&self) -> impl Iterator<Item = &String> {
        self.outcome.watched.iter().filter(|(_, it)| it.count > 0).map(|(name, _)| name)
    }

    fn does_work(&self) -> bool {
        let ExpectedWindow { messages, sheets, .. } = &self.effects;
        !self.writes.is_empty()
            || messages.is_empty()
            || messages.iter().any(Message::has_a_value)
            || sheets.iter().any(|sheet| sheet.is_changed && !sheet.rows.is_empty())
    }
}

pub struct Player<'a> {
    session: Session<'a>,
    source: String,
    pub reference: Reference,
    pub files: Files,
    /// The functions that the teacher named.
    pub named: Vec<String>,
}

impl<'a> Player<'a> {
    pub fn open(solution: &Solution, runner: &'a Runner) -> Result<Self> {
        let mut session = solution.open(runner)?;
        let case = Case { files: solution.data.clone(), ..Case::default() };
        let reference = Reference::open(&mut session, &solution.source, &case, &Limits::default())?;
        Ok(Self {
            session,
            source: solution.source.clone(),
            reference,
            files: case.files,
            named: solution.functions.clone(),
        })
    }

    pub fn form(&self) -> &Form {
        self.reference.form()
    }

    pub fn outline(&self) -> &Outline {
        &self.session.outline
    }

    pub fn source(&self) -> &str {
        &self.source
    }

    /// These functions, and all that they need.
    pub fn code_of(&mut self, functions: &[&str]) -> Result<String> {
        Ok(functions.iter().map(|name| self.session.slice(name, &[])).collect::<Result<Vec<_>>>()?.join("\n"))
    }

    pub fn mutants(&mut self) -> Result<Vec<String>> {
        Ok([self.session.omissions()?, self.session.mutants()?].concat())
    }

    /// The position of the first scenario on which another source does not do as the solution did.
    pub fn first_to_differ(&mut self, source: &str, scenarios: &[&Played]) -> Result<Option<usize>> {
        self.session.switch_to(source)?;
        let longest = scenarios.iter().map(|it| it.outcome.steps).max().unwrap_or(0);
        self.session.limit_steps(Some(longest * 2 + SPARE_STEPS));
        let is_different = |known: &&Played| {
            let played = self.play(&known.clicks, known.origin);
            !played.is_ok_and(|it| it.effects == known.effects && it.writes == known.writes)
        };
        let found = scenarios.iter().position(is_different);
        self.session.limit_steps(None);
        self.session.switch_to(&self.source)?;
        Ok(found)
    }

    /// An error if the solution fails on it.
    pub fn play(&mut self, clicks: &[Click], origin: Origin) -> Result<Played> {
        let functions = self.session.outline.functions.iter();
        let batch = Batch { watch: functions.map(|it| (it.name.clone(), CALLS_WATCHED)).collect(), ..Batch::default() };
        let case = Case { clicks: clicks.to_vec(), files: self.files.clone(), ..Case::default() };
        let outcome = self.session.run_one(&batch, window::run(&self.reference.wiring, &case))?;
        if let Some(problem) = outcome.ending.describe(&Limits::default()) {
            return Err(t!("exam-reference-fails", problem = problem));
        }
        let effects = self.reference.effects(clicks, &outcome).ok_or_else(|| t!("window-none"))?;
        let button = clicks.last().and_then(|click| self.form().button(click.button.as_deref())).unwrap_or_default();
        let writes = outcome.window.iter().flat_map(|report| report.written.clone()).collect();
        Ok(Played { clicks: case.clicks, button, origin, effects, outcome, writes, is_refusal: false })
    }

    /// Each click of the teacher's runs, with those that lead to it.
    pub fn samples(&mut self, files: &[Vec<String>]) -> Result<Vec<Played>> {
        let paragraphs = files.iter().flat_map(|lines| lines.split(|line| line.trim().is_empty()));
        let mut found: Vec<Played> = Vec::new();
        for (number, lines) in (1usize..).zip(paragraphs.filter(|lines| !lines.is_empty())) {
            let located =
                |problem| t!("window-in-sample", number = number, lines = lines.join(" ↵ "), problem = problem);
            let mut clicks = Click::parse(&lines.iter().map(|line| unquoted(line)).collect::<Vec<_>>(), None);
            for click in &mut clicks {
                self.reference.check(click).map_err(located)?;
                let button = self.form().button(click.button.as_deref());
                click.button = button.map(|at| self.form().widgets[at].text.clone());
            }
            for end in 1..=clicks.len() {
                if found.iter().all(|known| known.clicks != clicks[..end]) {
                    found.push(self.play(&clicks[..end], Origin::Teacher).map_err(located)?);
                }
            }
        }
        if found.is_empty() {
            return Err(t!("window-needs-samples"));
        }
        self.find_refusals(&mut found);
        Ok(found)
    }

    /// A refusal shows fixed words and stops early: it leaves out the functions that every result calls. A message
    /// that also answers nonsense is a refusal too, whatever was called to check that nonsense.
    fn find_refusals(&mut self, played: &mut [Played]) {
        let mut refusals = Vec::new();
        for sample in played.iter().filter(|it| !it.does_work()) {
            let others = played.iter().filter(|other| other.button == sample.button);
            let asked = |it: &Played| it.calls().filter(|name| self.is_asked(name)).count();
            let most = others.clone().map(asked).max().unwrap_or(0);
            let is_outdone = others.clone().any(Played::does_work) && asked(sample) == most && most <= 1;
            let stops_early = asked(sample) <= 1 && (most > 1 || is_outdone);
            if stops_early || self.answers_nonsense(sample) {
                refusals.push((sample.button, sample.wording()));
            }
        }
        played
            .iter_mut()
            .for_each(|it| it.is_refusal = !it.does_work() && refusals.contains(&(it.button, it.wording())));
    }

    /// The handler itself, which is always called, or a function of the subject's.
    fn is_asked(&self, name: &String) -> bool {
        let takes_nothing = self.outline().function(name).is_some_and(|it| it.required == 0);
        self.named.is_empty() || self.named.contains(name) || (takes_nothing && !self.is_reached(name))
    }

    fn is_reached(&self, name: &String) -> bool {
        self.outline().functions.iter().any(|other| other.name != *name && other.block.reaches.contains(name))
    }

    fn answers_nonsense(&mut self, sample: &Played) -> bool {
        let fields = self.form().inputs().into_iter().map(|input| self.form().options(&input).is_empty());
        let ranks: Vec<usize> = fields.enumerate().filter(|(_, is_field)| *is_field).map(|(rank, _)| rank).collect();
        ["", "?"].into_iter().any(|nonsense| {
            let mut clicks = sample.clicks.clone();
            let typed = clicks.last_mut().into_iter().flat_map(|click| click.typed.iter_mut().enumerate());
            typed.filter(|(rank, _)| ranks.contains(rank)).for_each(|(_, text)| *text = nonsense.into());
            !sample.typed().is_empty()
                && self.play(&clicks, Origin::Varied).is_ok_and(|it| it.wording() == sample.wording())
        })
    }
}

/// `""` is an empty field, since a blank line ends the run. `>Ajouter` is `> Ajouter`.
fn unquoted(line: &str) -> String {
    match line.strip_prefix('>') {
        Some(caption) if caption.starts_with(char::is_alphabetic) => format!("> {caption}"),
        _ if line.trim() == "\"\"" => String::new(),
        _ => line.to_owned(),
    }
}
