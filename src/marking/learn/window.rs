//! Learns a program's window: which widget is which, which function each button runs, and what that passes on.

use std::collections::BTreeMap;
use std::rc::Rc;

use crate::exam::window::{Form, Handler, Press, REFUSAL, Wiring};
use crate::exam::{Case, Subject};
use crate::marking::bench::Bench;
use crate::marking::conventions::{Conventions, Sightings, Window};
use crate::marking::reading::Reading;
use crate::marking::trial::Help;
use crate::oracle::window::opening;
use crate::runner::protocol::{Batch, Function, Watched};
use crate::text::Result;

/// How many scenarios show what a button does.
const PROBES: usize = 2;

pub fn window(bench: &Bench, mut conventions: Conventions) -> Result<Conventions> {
    let mut cases = (0..).zip(bench.paper.cases).flat_map(|(at, cases)| cases.iter().map(move |case| (at, case)));
    let first = cases.find_map(|(at, case)| Some((at, case, case.expected.window.as_ref()?)));
    let Some((at, case, expected)) = first else { return Ok(conventions) };
    // In the batch of its question, so that the interface and the start-up are judged on this same run.
    let batch = Reading::new(bench, &conventions).batch(at, &Help::default())?;
    let outcome = bench.execute(&batch, &[opening(case).seal()])?.remove(0);
    let report = outcome.window.as_deref().cloned().unwrap_or_default();
    let mut wiring = Wiring::between(expected.form.clone(), Form { widgets: report.widgets });
    let own = &wiring.own.widgets;
    wiring.presses.retain(|_, press| matches!(press, Press::Button(at) if own[*at].is_connected));
    conventions.window = Some(Rc::new(Window { wiring, start: report.start, handlers: BTreeMap::new() }));
    // Twice, since the scenarios of one handler may first click the button of a later one.
    let handlers: Vec<_> = bench.paper.exam.questions.iter().enumerate().collect();
    for (question, asked) in handlers.iter().chain(&handlers) {
        if let Subject::Handler(handler) = &asked.subject {
            conventions = Search::new(bench, *question, handler).best(conventions)?;
        }
    }
    Ok(conventions)
}

struct Search<'r, 'a> {
    bench: &'r Bench<'a>,
    question: usize,
    handler: &'a Handler,
    probes: Vec<&'a Case>,
}

/// One way of running the handler, and how it did.
struct Attempt {
    conventions: Conventions,
    passed: usize,
}

impl<'r, 'a> Search<'r, 'a> {
    fn new(bench: &'r Bench<'a>, question: usize, handler: &'a Handler) -> Self {
        let cases = &bench.paper.cases[question];
        let (refused, valid): (Vec<_>, Vec<_>) = cases.iter().partition(|case| case.is(REFUSAL));
        let probes = valid.into_iter().take(PROBES).chain(refused.into_iter().take(1)).collect();
        Self { bench, question, handler, probes }
    }

    /// A button that is connected is clicked. A function is called in its place only if it then does better.
    fn best(&self, conventions: Conventions) -> Result<Conventions> {
        let window = conventions.window.as_deref().expect("the window is learnt first");
        let Some(button) = window.wiring.reference.button(self.handler.button.as_deref()) else {
            return Ok(conventions);
        };
        let candidates = &self.bench.candidates[self.question];
        let clicked = window.wiring.presses.get(&button).map(|press| self.attempt(&conventions, button, press.clone()));
        let mut best = clicked.transpose()?;
        let named = candidates.named.iter().map(|(function, _)| (function, true));
        let strangers = candidates.strangers.iter().filter(|it| best.is_none() && self.may_handle(it));
        for (function, is_named) in named.chain(strangers.map(|it| (it, false))).collect::<Vec<_>>() {
            if function.required > 1 || best.as_ref().is_some_and(|best| self.is_settled(best, function)) {
                continue;
            }
            let called = self.attempt(&conventions, button, Press::Call(function.name.clone()))?;
            if best.as_ref().map_or(is_named || called.passed > 0, |best| called.passed > best.passed) {
                best = Some(called);
            }
        }
        Ok(best.map_or(conventions, |best| best.conventions))
    }

    fn is_settled(&self, best: &Attempt, function: &Function) -> bool {
        let own = best.conventions.window.as_ref().and_then(|window| window.handlers.get(&self.question));
        best.passed == self.probes.len() || own.is_some_and(|own| own.name == function.name)
    }

    /// Nothing in the program calls a handler.
    fn may_handle(&self, function: &Function) -> bool {
        let mut others = self.bench.outline.functions.iter().filter(|other| other.name != function.name);
        !others.any(|other| other.block.reaches.contains(&function.name))
    }

    fn attempt(&self, conventions: &Conventions, button: usize, press: Press) -> Result<Attempt> {
        let mut window = Window::clone(conventions.window.as_deref().expect("the window is learnt first"));
        window.wiring.presses.insert(button, press);
        let mut conventions = conventions.clone();
        conventions.window = Some(Rc::new(window.clone()));
        let (reading, help) = (Reading::new(self.bench, &conventions), Help::default());
        let functions = self.bench.outline.functions.iter();
        let batch =
            Batch { watch: functions.map(|it| (it.name.clone(), 1)).collect(), ..reading.batch(self.question, &help)? };
        let trials = reading.try_with(self.question, &help, &self.probes, &batch)?;

        let mut called: BTreeMap<String, Watched> = BTreeMap::new();
        for (name, watched) in trials.iter().flat_map(|trial| &trial.outcome.watched).filter(|(_, it)| it.count > 0) {
            called.entry(name.clone()).or_insert_with(|| watched.clone());
        }
        let passed = trials.iter().filter(|trial| trial.answers()).count();
        match self.outermost(&called) {
            Some(function) => window.handlers.insert(self.question, function.clone()),
            None => window.handlers.remove(&self.question),
        };
        called.extend(conventions.sightings.watched.clone());
        conventions.sightings = Rc::new(Sightings { watched: called, ..Sightings::clone(&conventions.sightings) });
        conventions.window = Some(Rc::new(window));
        Ok(Attempt { conventions, passed })
    }

    /// The function that leads to all the others that were called. A method of a class is none.
    fn outermost(&self, called: &BTreeMap<String, Watched>) -> Option<&'r Function> {
        let mut functions = self.bench.outline.functions.iter().filter(|it| called.contains_key(&it.name));
        let leads_to_all =
            |it: &&Function| called.keys().all(|name| *name == it.name || it.block.reaches.contains(name));
        let answers_a_question = |name: &String| {
            let mut others = self.bench.paper.exam.questions.iter().zip(self.bench.candidates.iter());
            others.any(|(asked, found)| {
                asked.header().is_some() && found.named.iter().any(|(it, _)| it.name == *name && it.required > 0)
            })
        };
        functions.find(|it| leads_to_all(it) && !answers_a_question(&it.name))
    }
}
