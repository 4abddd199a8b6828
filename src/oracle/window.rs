//! Plays a scenario on the reference's window, and keeps what its last click does.

use std::sync::Arc;

use crate::compare::{Produced, Seen, without_blank_rows};
use crate::exam::window::{
    Click, ExpectedWindow, Form, Kind, Message, Scenario, Sheet, Wiring, Wordings, pair_captions,
};
use crate::exam::{Case, Exam, Expected, Limits, Question, Subject};
use crate::runner::Session;
use crate::runner::protocol::{Batch, Outcome, Run};
use crate::runner::window::{Report, Source};
use crate::text::{Result, t};

/// The reference's window, wired to itself.
pub struct Reference {
    pub wiring: Wiring,
    pub wordings: Wordings,
}

/// The run of a case, in the window that `wiring` describes.
pub fn run(wiring: &Wiring, case: &Case) -> Run {
    Run {
        window: Some(wiring.scenario(&case.clicks)),
        files: case.files.clone(),
        chance: case.chance,
        ..Run::default()
    }
}

/// The run that only opens a window, and describes it.
pub fn opening(case: &Case) -> Run {
    Run { window: Some(Scenario::default()), files: case.files.clone(), ..Run::default() }
}

impl Reference {
    /// `case` gives the files that the program finds as it starts.
    pub fn open(session: &mut Session, source: &str, case: &Case, limits: &Limits) -> Result<Self> {
        if let Some(error) = session.outline.errors.first() {
            return Err(t!("ending-syntax", line = error.line, message = error.message));
        }
        let outcome = session.run_one(&Batch::default(), opening(case))?;
        if let Some(problem) = outcome.ending.describe(limits) {
            return Err(problem);
        }
        let Report { start, widgets, .. } = outcome.window.as_deref().cloned().unwrap_or_default();
        if let Some(name) = start.file_asked {
            return Err(t!("window-file-missing", name = name));
        }
        if start.source != Source::Program || widgets.is_empty() {
            return Err(t!("window-none"));
        }
        let form = Form { widgets };
        Ok(Self { wiring: Wiring::between(Arc::new(form.clone()), form), wordings: Wordings::of(source) })
    }

    pub fn form(&self) -> &Form {
        &self.wiring.reference
    }

    /// Refuses a click on no button, more lines than inputs, and an option that is not offered.
    pub fn check(&self, click: &Click) -> Result<()> {
        let form = self.form();
        if form.button(click.button.as_deref()).is_none() {
            let buttons: Vec<_> = form.of_kind(Kind::Button).iter().map(|at| form.widgets[*at].text.clone()).collect();
            return Err(match &click.button {
                Some(caption) => t!("window-no-button", caption = caption, known = buttons.join(", ")),
                None => t!("window-which-button", known = buttons.join(", ")),
            });
        }
        let inputs = form.inputs();
        if click.typed.len() > inputs.len() {
            return Err(t!("window-too-many-lines", count = click.typed.len(), inputs = inputs.len()));
        }
        for (input, text) in inputs.iter().zip(&click.typed) {
            let options = form.options(input);
            let offered: Vec<_> = options.iter().map(String::as_str).collect();
            if !options.is_empty() && !options.contains(text) && pair_captions(&[text], &offered)[0].is_none() {
                return Err(t!("window-no-option", text = text, known = options.join(", ")));
            }
        }
        Ok(())
    }

    pub fn expected(&self, exam: &Exam, question: &Question, case: &Case, session: &mut Session) -> Result<Expected> {
        case.clicks.iter().try_for_each(|click| self.check(click))?;
        if let Subject::Handler(handler) = &question.subject {
            self.check(&Click { typed: Vec::new(), button: handler.button.clone() })?;
            let last = case.clicks.last().and_then(|click| self.form().button(click.button.as_deref()));
            if last != self.form().button(handler.button.as_deref()) {
                return Err(t!("window-last-click", name = handler.name));
            }
        }
        let batch = Batch { collect: exam.collected(question), ..Batch::default() };
        let outcome = session.run_one(&batch, run(&self.wiring, case))?;
        if let Some(problem) = outcome.ending.describe(&exam.limits) {
            return Err(t!("exam-reference-fails", problem = problem));
        }
        let window = Some(self.effects(&case.clicks, &outcome).ok_or_else(|| t!("window-none"))?);
        Ok(Expected { window, files: produced(&self.wiring, question, &outcome).files, ..Expected::default() })
    }

    pub fn effects(&self, clicks: &[Click], outcome: &Outcome) -> Option<ExpectedWindow> {
        let (wiring, report) = (&self.wiring, outcome.window.as_deref()?);
        let seen = Seen::of(wiring, report)?;
        let mut expected = ExpectedWindow { form: Arc::clone(&wiring.reference), ..ExpectedWindow::default() };
        let Some(Click { typed, .. }) = clicks.last() else { return Some(expected) };
        for said in seen.said.iter().filter(|said| said.is_new) {
            expected.messages.push(Message { in_box: said.in_box, ..self.wordings.cut(&said.text, typed) });
        }
        let is_changed = |at: &usize| report.before.get(*at) != report.after.get(*at);
        expected.wipes = seen.said.is_empty() && wiring.texts().iter().any(is_changed);
        for (rank, held) in seen.fields.into_iter().enumerate() {
            if held != wiring.value(rank, &report.before) {
                expected.fields.push((rank, held.unwrap_or_default()));
            }
        }
        for (widget, rows) in seen.sheets {
            expected.sheets.push(Sheet {
                widget,
                is_changed: report.before.get(widget).is_some_and(|before| without_blank_rows(&before.rows) != rows),
                rows: rows.iter().map(|row| row.iter().map(|cell| self.wordings.cut(cell, &[])).collect()).collect(),
            });
        }
        Some(expected)
    }
}

/// The window as a case leaves it.
pub fn picture(wiring: &Wiring, case: &Case) -> Run {
    let mut run = run(wiring, case);
    run.window.iter_mut().for_each(|scenario| scenario.picture = true);
    run
}

/// What a run left in the window that `wiring` describes, and in the question's files. One that is not there is
/// as good as an empty one.
pub fn produced(wiring: &Wiring, question: &Question, outcome: &Outcome) -> Produced {
    let written = |name: &String| (name.clone(), outcome.files.get(name).cloned().unwrap_or_default());
    let window = outcome.window.as_deref().and_then(|report| Seen::of(wiring, report));
    Produced { window, files: question.writes.iter().map(written).collect(), ..Produced::default() }
}
