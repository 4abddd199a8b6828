//! The comparers of a window after a click: its messages, its inputs, and its lists and tables.

mod message;
mod seen;

use std::collections::BTreeSet;

pub use seen::{Rows, Seen, without_blank_rows};

use super::shown::{Comparison, Shown, clipped};
use super::verdict::{Comparer, Form, Leniency, Verdict};
use crate::exam::window::{ExpectedWindow, Kind, Message, Part, REFUSAL, Sheet};
use crate::exam::{Case, View};
use crate::text::t;
use message::Sayings;
use seen::Said;

const MAX_ROWS_SHOWN: usize = 30;

/// What a handler's cases have in common.
#[derive(Default)]
pub struct WindowKey {
    sayings: Sayings,
    /// The lists and tables that this handler ever changes. The others are another handler's.
    sheets: BTreeSet<usize>,
}

/// One click, as expected and as seen.
#[derive(Clone, Copy)]
struct Clicked<'c> {
    sayings: &'c Sayings,
    expected: &'c ExpectedWindow,
    seen: &'c Seen,
    typed: &'c [String],
    leniency: Leniency,
}

impl WindowKey {
    pub fn new(cases: &[Case]) -> Self {
        let expected = cases.iter().filter_map(|case| case.expected.window.as_ref());
        let changed = expected.clone().flat_map(|it| &it.sheets).filter(|sheet| sheet.is_changed);
        let in_sheets = changed.clone().flat_map(|sheet| sheet.rows.iter().flatten());
        Self {
            sayings: Sayings::of(expected.flat_map(|it| &it.messages).chain(in_sheets)),
            sheets: changed.map(|sheet| sheet.widget).collect(),
        }
    }

    /// Whether the window itself keeps out an input that is to be refused, which is as good as a message.
    pub fn is_kept_out(case: &Case, seen: &Seen) -> bool {
        case.is(REFUSAL) && seen.is_prevented
    }

    /// Each with the view that looks at it.
    pub fn comparers<'c>(
        &'c self,
        case: &'c Case,
        seen: &'c Seen,
        leniency: Leniency,
    ) -> Vec<(View, Box<dyn Comparer + 'c>)> {
        let Some((expected, last)) = case.expected.window.as_ref().zip(case.clicks.last()) else { return Vec::new() };
        let clicked = Clicked { sayings: &self.sayings, expected, seen, typed: &last.typed, leniency };
        let mut found: Vec<(View, Box<dyn Comparer>)> = vec![(View::Messages, Box::new(Messages(clicked)))];
        if !expected.fields.is_empty() {
            found.push((View::Fields, Box::new(Fields(clicked))));
        }
        for sheet in expected.sheets.iter().filter(|sheet| self.sheets.contains(&sheet.widget)) {
            let is_table = expected.form.widgets[sheet.widget].kind == Kind::Table;
            let view = if is_table { View::Tables } else { View::Lists };
            found.push((view, Box::new(Cells { clicked, sheet, is_table })));
        }
        found
    }
}

impl Clicked<'_> {
    fn text(&self, expected: &Message, actual: &str) -> Verdict {
        self.sayings.verdict(expected, actual, self.typed, &self.leniency)
    }
}

struct Messages<'c>(Clicked<'c>);

impl Messages<'_> {
    fn one(&self, expected: &Message, said: &Said) -> Verdict {
        let clicked = &self.0;
        let is_completed =
            |caption: &String| clicked.text(expected, &format!("{caption} {}", said.text)) == Verdict::Right;
        let verdict = match clicked.text(expected, &said.text) {
            Verdict::Wrong => Verdict::of(clicked.seen.captions.iter().any(is_completed)),
            verdict => verdict,
        };
        if expected.in_box == said.in_box { verdict } else { verdict.max(Verdict::OtherForm(Form::Container)) }
    }

    /// Each message has a text of its own. One more text is free, such as "Saved", unless it is one of the solution's.
    fn paired(&self) -> Verdict {
        let Clicked { expected, seen, sayings, .. } = self.0;
        let mut free: Vec<_> = seen.said.iter().collect();
        let (mut worst, mut from) = (Verdict::Right, 0);
        for message in &expected.messages {
            // Bare values are told apart by their order alone.
            let first = if message.wording().trim().is_empty() { from } else { 0 };
            let rated = free.iter().enumerate().skip(first).map(|(at, said)| (self.one(message, said), at));
            match rated.min().filter(|(verdict, _)| verdict.passes()) {
                Some((verdict, at)) => (worst, from, _) = (worst.max(verdict), at, free.remove(at)),
                // A label may have said so from the start.
                None if seen.said.is_empty() && self.was_there(message) => {}
                None => return Verdict::Wrong,
            }
        }
        let is_too_many =
            |said: &&Said| (said.is_new && sayings.includes(&said.text)) || (expected.wipes && !said.in_box);
        if free.iter().any(is_too_many) { Verdict::Wrong } else { worst }
    }

    fn was_there(&self, message: &Message) -> bool {
        self.0.seen.captions.iter().any(|caption| self.0.text(message, caption) == Verdict::Right)
    }

    /// The same words, spread over more labels or fewer.
    fn joined(&self) -> Verdict {
        let Clicked { expected, seen, .. } = self.0;
        let spaced =
            |message: &Message| message.parts.iter().cloned().chain([Part::Wording(" ".into())]).collect::<Vec<_>>();
        let whole = Message { parts: expected.messages.iter().flat_map(spaced).collect(), in_box: false };
        let said: Vec<_> = seen.said.iter().map(|said| said.text.as_str()).collect();
        let is_spread = !expected.messages.is_empty() && said.len() != expected.messages.len();
        Verdict::of(is_spread && self.0.text(&whole, &said.join(" ")) == Verdict::Right)
    }
}

impl Comparer for Messages<'_> {
    fn verdict(&self) -> Verdict {
        match self.paired() {
            Verdict::Wrong => self.joined(),
            verdict => verdict,
        }
    }

    fn show(&self) -> Comparison {
        let expected: Vec<_> = self.0.expected.messages.iter().map(Message::text).collect();
        let actual: Vec<_> = self.0.seen.said.iter().map(|said| said.text.clone()).collect();
        let [expected, actual] = [expected, actual].map(|lines| Shown::text(&lines.join("\n")));
        Comparison::new(t!("compared-message"), expected, actual)
    }
}

/// The inputs that the solution empties or sets. A pupil may empty others too.
struct Fields<'c>(Clicked<'c>);

impl Fields<'_> {
    fn held(&self, rank: usize) -> Option<&str> {
        self.0.seen.fields.get(rank)?.as_deref()
    }
}

impl Comparer for Fields<'_> {
    fn verdict(&self) -> Verdict {
        let mut fields = self.0.expected.fields.iter();
        Verdict::of(fields.all(|(rank, wanted)| self.held(*rank).is_some_and(|held| held.trim() == wanted.trim())))
    }

    fn show(&self) -> Comparison {
        let ExpectedWindow { form, fields, .. } = self.0.expected;
        let (mut expected, mut actual) = (String::new(), String::new());
        for (rank, wanted) in fields {
            expected += &format!("{}\n", form.entry(*rank, wanted));
            actual.extend(self.held(*rank).map(|held| format!("{}\n", form.entry(*rank, held))));
        }
        Comparison::new(t!("compared-fields"), Shown::text(&expected), Shown::text(&actual))
    }
}

struct Cells<'c> {
    clicked: Clicked<'c>,
    sheet: &'c Sheet,
    is_table: bool,
}

impl Cells<'_> {
    fn row(&self, expected: &[Message], actual: &[String]) -> Verdict {
        let (cells, spare) = actual.split_at(expected.len().min(actual.len()));
        let verdict = Verdict::in_order(expected, cells, |wanted, found| self.clicked.text(wanted, found));
        if spare.iter().all(|cell| cell.trim().is_empty()) { verdict } else { Verdict::Wrong }
    }

    fn shown(&self, rows: Rows) -> Shown {
        if !self.is_table {
            return Shown::text(&rows.concat().join("\n"));
        }
        let rows = rows.iter().take(MAX_ROWS_SHOWN);
        Shown { cells: rows.map(|row| row.iter().map(|cell| clipped(cell)).collect()).collect(), ..Shown::default() }
    }
}

impl Comparer for Cells<'_> {
    fn verdict(&self) -> Verdict {
        let actual = self.clicked.seen.sheets.get(&self.sheet.widget).map_or(&[][..], Vec::as_slice);
        match self.clicked.leniency.any_order {
            true => Verdict::in_any_order(&self.sheet.rows, actual, |wanted, found| self.row(wanted, found)),
            false => Verdict::in_order(&self.sheet.rows, actual, |wanted, found| self.row(wanted, found)),
        }
    }

    fn show(&self) -> Comparison {
        let expected = self.sheet.rows.iter().map(|row| row.iter().map(Message::text).collect()).collect();
        let actual = self.clicked.seen.sheets.get(&self.sheet.widget).cloned().unwrap_or_default();
        let what = if self.is_table { t!("compared-table") } else { t!("compared-list") };
        Comparison::new(what, self.shown(expected), self.shown(actual))
    }
}
