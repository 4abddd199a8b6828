//! One pupil's feedback as text: the points, the mistakes, and the smallest failing cases.

use anstyle::{AnsiColor, Style};
use similar::{ChangeTag, TextDiff};

use super::slips::{self, Mending};
use crate::compare::{Comparison, Shown};
use crate::exam::Points;
use crate::marking::{CriterionMark, Failure, Mark, QuestionMark, Replay};
use crate::text::{Lang, Text, printable, t};

const BOLD: Style = Style::new().bold();
const GOOD: Style = AnsiColor::Green.on_default();
const BAD: Style = AnsiColor::Red.on_default();
const PLAIN: Style = Style::new();
const TYPED_SHOWN: usize = 40;

struct Page {
    lang: Lang,
    out: String,
}

impl Page {
    fn new(lang: Lang) -> Self {
        Self { lang, out: String::new() }
    }

    fn put(&mut self, indent: usize, style: Style, text: &str) {
        for line in printable(text).split('\n') {
            self.out += format!("{:indent$}{style}{}{style:#}", "", line.trim_end()).trim_end();
            self.out.push('\n');
        }
    }

    fn say(&mut self, indent: usize, style: Style, text: &Text) {
        self.put(indent, style, text.of(self.lang));
    }

    fn question(&mut self, mark: &Mark, question: &QuestionMark) {
        let diagnoses: Vec<_> = mark.diagnoses.iter().filter(|it| it.question == question.id).collect();
        if let Some(note) = question.override_note() {
            self.say(4, BOLD, &note);
        }
        if question.manual {
            if question.is_pending() {
                self.say(4, PLAIN, &t!("manual-pending"));
            }
            return;
        }
        if !question.substituted.is_empty() {
            self.say(
                4,
                PLAIN,
                &t!("substituted", names = question.substituted.join(", "), count = question.substituted.len()),
            );
        }
        let mut shown = Vec::new();
        let mending = slips::mending(mark, question);
        match question.mended.as_ref().filter(|mended| mended.credit > Points::ZERO) {
            Some(mended) => {
                // One case shows what the slip does. The criteria that it costs as handed in no longer count.
                let first = question.criteria.iter().filter(|it| it.is_lost()).find_map(|it| it.failure.as_deref());
                self.mending(mending);
                self.failure_once(first, &mut shown);
                if !mended.lost.is_empty() {
                    self.say(4, PLAIN, &t!("slips-still-lost"));
                }
                self.losses(&mended.lost, &mut Vec::new());
            }
            None => {
                self.losses(&question.criteria, &mut shown);
                self.mending(mending);
            }
        }
        for diagnosis in diagnoses {
            self.say(4, BOLD, &t!("diagnosis", title = diagnosis.title));
            self.say(8, PLAIN, &diagnosis.explanation);
            self.failure_once(diagnosis.witness.as_ref(), &mut shown);
        }
    }

    fn losses(&mut self, criteria: &[CriterionMark], shown: &mut Vec<Text>) {
        let mut reasons = Vec::new();
        for criterion in criteria.iter().filter(|it| it.is_lost()) {
            self.put(4, BAD, &format!("✗ {} (−{})", criterion.title.of(self.lang), criterion.loss().text(self.lang)));
            if let Some(reason) = criterion.reason.as_ref().filter(|it| !reasons.contains(it)) {
                reasons.push(reason);
                self.say(8, PLAIN, reason);
            }
            self.failure_once(criterion.failure.as_deref(), shown);
        }
    }

    fn mending(&mut self, mending: Option<Mending>) {
        let Some(Mending { slips, sum }) = mending else { return };
        for slip in slips {
            self.say(4, BOLD, &slip.sentence);
            let (style, sign) = if slip.is_fixed { (BAD, '-') } else { (PLAIN, '|') };
            slip.before.iter().for_each(|line| self.put(8, style, &format!("{sign} {line}")));
            slip.after.iter().for_each(|line| self.put(8, GOOD, &format!("+ {line}")));
        }
        self.say(4, PLAIN, &sum);
    }

    fn failure_once(&mut self, failure: Option<&Failure>, shown: &mut Vec<Text>) {
        let Some(failure) = failure else { return };
        if shown.contains(&failure.label()) {
            return self.say(8, PLAIN, &t!("case-above", name = failure.label()));
        }
        shown.push(failure.label());
        self.failure(8, failure, TYPED_SHOWN);
    }

    fn failure(&mut self, indent: usize, failure: &Failure, typed_shown: usize) {
        let about = failure.called.as_ref().unwrap_or(&failure.values);
        let name = t!("case-name", name = failure.label());
        self.say(
            indent,
            PLAIN,
            &if about.is_empty() { name } else { t!("in-question", question = name, what = about) },
        );
        if !failure.typed.is_empty() {
            let mut typed: Vec<_> = failure.typed.iter().take(typed_shown).map(String::as_str).collect();
            typed.extend((failure.typed.len() > typed_shown).then_some("…"));
            self.say(indent, PLAIN, &t!("case-typed", lines = typed.join(" ↵ ")));
        }
        let mut panels: Vec<_> = failure.given.iter().map(|(name, shown)| (name.clone(), shown)).collect();
        let (tables, texts): (Vec<_>, Vec<_>) =
            failure.comparisons.iter().partition(|it| !it.expected.cells.is_empty());
        for it in &tables {
            panels.push((t!("expected-what", what = it.what).of(self.lang).to_owned(), &it.expected));
            panels.push((t!("page-actual").of(self.lang).to_owned(), &it.actual));
        }
        for panels in panels.chunks(3) {
            self.put(indent, PLAIN, &side_by_side(panels));
        }
        texts.into_iter().for_each(|it| self.difference(indent, it));
        failure.problems.iter().for_each(|problem| self.say(indent, BAD, problem));
        if let Some((number, code)) = &failure.line {
            self.put(indent + 2, PLAIN, &format!("{number} | {code}"));
        }
    }

    fn difference(&mut self, indent: usize, comparison: &Comparison) {
        let [expected, actual] = [&comparison.expected, &comparison.actual]
            .map(|it| lines_of(it).into_iter().map(|line| line + "\n").collect::<String>());
        self.say(indent, PLAIN, &t!("diff-legend", what = comparison.what));
        for change in TextDiff::from_lines(&expected, &actual).iter_all_changes() {
            let (sign, style) = match change.tag() {
                ChangeTag::Delete => ('-', GOOD),
                ChangeTag::Insert => ('+', BAD),
                ChangeTag::Equal => (' ', PLAIN),
            };
            self.put(indent + 2, style, &format!("{sign} {}", change.value().trim_end()));
        }
    }
}

/// Marked cells stand between brackets.
fn lines_of(shown: &Shown) -> Vec<String> {
    let width = shown.cells.iter().flatten().map(|cell| cell.chars().count()).max().unwrap_or(0);
    let row = |(r, row): (usize, &Vec<String>)| {
        let cell = |(c, cell): (usize, &String)| {
            if shown.marked.contains(&(r, c)) { format!("[{cell:>width$}]") } else { format!(" {cell:>width$} ") }
        };
        row.iter().enumerate().map(cell).collect()
    };
    shown.cells.iter().enumerate().map(row).chain(shown.lines.iter().cloned()).collect()
}

fn side_by_side(panels: &[(String, &Shown)]) -> String {
    let columns: Vec<Vec<String>> =
        panels.iter().map(|(title, shown)| [vec![format!(" {title}")], lines_of(shown)].concat()).collect();
    let line = |at: usize| -> String {
        let cell = |column: &Vec<String>| {
            let width = column.iter().map(|line| line.chars().count()).max().unwrap_or(0) + 3;
            format!("{:width$}", column.get(at).map_or("", String::as_str))
        };
        columns.iter().map(cell).collect()
    };
    (0..columns.iter().map(Vec::len).max().unwrap_or(0)).map(line).collect::<Vec<_>>().join("\n")
}

pub fn render(mark: &Mark, max: Points, lang: Lang) -> String {
    let mut page = Page::new(lang);
    for question in &mark.questions {
        let points = format!("{} / {}", question.points_text(lang), question.max().text(lang));
        let style = if question.points() == question.max() { GOOD } else { BOLD };
        page.put(0, style, &format!("{:3} {points:>9}  {}", question.id, question.title.of(lang)));
        page.question(mark, question);
    }
    for (title, notes) in
        [(t!("page-remarks"), mark.remarks.clone()), (t!("page-teacher-looks"), mark.reasons_to_review())]
    {
        if !notes.is_empty() {
            page.put(0, PLAIN, "");
            page.say(0, BOLD, &title);
            notes.iter().for_each(|note| page.say(4, PLAIN, note));
        }
    }
    page.put(0, PLAIN, "");
    page.say(0, BOLD, &t!("total", points = mark.total(), max = max));
    mark.provisional_note().iter().for_each(|note| page.say(0, PLAIN, note));
    page.out
}

/// What one question lost, without colours.
pub fn plain_question(mark: &Mark, question: &QuestionMark, lang: Lang) -> String {
    let mut page = Page::new(lang);
    page.question(mark, question);
    anstream::adapter::strip_str(&page.out).to_string()
}

pub fn replay(replay: &Replay, lang: Lang) -> String {
    let mut page = Page::new(lang);
    page.failure(0, &replay.case, usize::MAX);
    let mut typed = replay.case.typed.iter();
    let mut screen = String::new();
    for (printed, prompt) in &replay.dialogue {
        screen += printed;
        if let Some(prompt) = prompt {
            screen += &format!("{prompt}{}\n", typed.next().map(|line| format!("‹{line}›")).unwrap_or_default());
        }
    }
    if !screen.trim().is_empty() {
        page.put(0, PLAIN, "");
        page.say(0, BOLD, &t!("case-screen"));
        page.put(2, PLAIN, screen.trim_end());
    }
    page.put(0, PLAIN, "");
    match replay.passed {
        true => page.say(0, GOOD, &t!("case-passes")),
        false => page.say(0, BAD, &t!("case-fails")),
    }
    page.out
}
