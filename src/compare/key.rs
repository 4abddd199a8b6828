//! The answer key of one question: which channels count, and how leniently.

use super::drawn::Drawn;
use super::file::FileComparer;
use super::grid::Grid;
use super::messages::Messages;
use super::records::RecordsComparer;
use super::shown::Comparison;
use super::text::TextComparer;
use super::value::{Place, ValueComparer};
use super::verdict::{Comparer, Doubt, Leniency, Verdict};
use super::window::{Seen, WindowKey};
use crate::exam::{Case, Exam, Question, View};
use crate::file_content::{FileContent, Files};
use crate::value::{Value, Values};

/// An answer that is right to more decimals than this is right within the usual tolerance.
const MAX_DOUBTED_DECIMALS: u8 = 5;

/// What a run left on each channel.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Produced {
    pub returned: Value,
    pub filled: Values,
    /// What was printed once the last input was taken, and the lines before that.
    pub printed: String,
    pub earlier: Vec<String>,
    pub files: Files,
    pub window: Option<Seen>,
}

pub struct Key<'a> {
    exam: &'a Exam,
    leniency: Leniency,
    messages: Messages,
    /// Whether the solution ever returns something, and ever prints. A channel that it never uses is not judged.
    returns: bool,
    prints: bool,
    counts_cells: bool,
    window: WindowKey,
    /// The values that are drawn at random, and the one of them that is returned.
    draws: Vec<String>,
    returned_draw: Option<String>,
}

impl<'a> Key<'a> {
    /// `cases` are all those of the question. The key also serves for others, drawn later.
    pub fn new(exam: &'a Exam, question: &Question, cases: &[Case]) -> Self {
        let Question { decimals, any_order, .. } = *question;
        let messages = Messages::of(cases);
        let prints = |case: &Case| !case.expected.printed.trim().is_empty() || !messages.early_results(case).is_empty();
        let mut grids = cases.iter().filter_map(|case| Grid::parse(&case.expected.printed, exam.symbols()?, false, ""));
        Self {
            exam,
            window: WindowKey::new(cases),
            draws: question.draws.clone(),
            returned_draw: question.returned_draw(&exam.values).cloned(),
            leniency: Leniency { tolerance: exam.tolerance, free_wording: exam.free_wording, decimals, any_order },
            returns: cases.iter().any(|case| case.expected.result().is_some()),
            prints: cases.iter().any(prints),
            counts_cells: question.criteria.iter().any(|it| it.view == View::Count)
                && grids.all(|grid| grid.count_is_of_cells()),
            messages,
        }
    }

    /// The grid that the case expects, if the exam declares symbols and the case draws with them.
    pub fn grid<'c>(&self, case: &'c Case, printed: &'c str) -> Option<Grid<'c>> {
        Grid::parse(&case.expected.printed, self.exam.symbols()?, self.counts_cells, printed)
    }

    pub fn early_results(&self, case: &Case) -> Vec<String> {
        self.messages.early_results(case)
    }

    /// The verdict on all that was produced, however the run then ended.
    pub fn verdict(&self, case: &Case, produced: &Produced) -> Verdict {
        self.verdict_with(self.leniency, case, produced)
    }

    pub fn show(&self, case: &Case, produced: &Produced) -> Vec<Comparison> {
        let mut comparers = self.comparers(self.leniency, case, produced);
        comparers.extend(self.printed(self.leniency, case, produced));
        if let Some(seen) = &produced.window {
            comparers.extend(self.window.comparers(case, seen, self.leniency).into_iter().map(|(_, it)| it));
            // A click leaves many things, and those that are right would hide the one that is not.
            if !self.verdict(case, produced).passes() {
                comparers.retain(|comparer| !comparer.verdict().passes());
            }
        }
        comparers.iter().map(|comparer| comparer.show()).collect()
    }

    /// The verdict on one of the things that a click leaves.
    pub fn part_of_click(&self, view: View, case: &Case, produced: &Produced) -> Verdict {
        self.click(self.leniency, case, produced, |own| own == view)
    }

    /// Whether what `view` looks at in a click would be right, if the wording of messages were free.
    pub fn is_right_in_any_words(&self, view: View, case: &Case, produced: &Produced) -> bool {
        let leniency = Leniency { free_wording: true, ..self.leniency };
        matches!(view, View::Result | View::Messages)
            && self.click(leniency, case, produced, |own| view == View::Result || own == view).passes()
    }

    fn click(&self, leniency: Leniency, case: &Case, produced: &Produced, is_wanted: impl Fn(View) -> bool) -> Verdict {
        let Some(seen) = &produced.window else { return Verdict::Wrong };
        if WindowKey::is_kept_out(case, seen) {
            return Verdict::Right;
        }
        let files = self.comparers(leniency, case, produced).into_iter().map(|comparer| (View::Files, comparer));
        let all = self.window.comparers(case, seen, leniency).into_iter().chain(files);
        Verdict::all(all.filter(|(view, _)| is_wanted(*view)).map(|(_, comparer)| comparer.verdict()))
    }

    /// The leniency that would make a wrong answer right, if the exam may simply have left it unsaid.
    pub fn doubt(&self, case: &Case, produced: &Produced) -> Option<Doubt> {
        let decimals = (1..=MAX_DOUBTED_DECIMALS).rev().map(Doubt::Decimals);
        let order = (!self.rearranges_its_input(case)).then_some(Doubt::Order);
        decimals.chain(order).chain([Doubt::Wording]).find(|doubt| {
            let lenient = match *doubt {
                Doubt::Wording => Leniency { free_wording: true, ..self.leniency },
                Doubt::Order => Leniency { any_order: true, ..self.leniency },
                Doubt::Decimals(count) => Leniency { decimals: Some(count), ..self.leniency },
            };
            self.verdict_with(lenient, case, produced).passes()
        })
    }

    /// Sorting or reversing, where the order is the whole task.
    fn rearranges_its_input(&self, case: &Case) -> bool {
        let mut results = case.expected.filled.values().chain(&case.expected.returned).filter_map(Value::items);
        results.any(|result| {
            let mut inputs = case.given.values().filter_map(Value::items);
            inputs.any(|input| Verdict::in_any_order(input, result, |a, b| Verdict::of(a == b)).passes())
        })
    }

    fn verdict_with(&self, leniency: Leniency, case: &Case, produced: &Produced) -> Verdict {
        if case.expected.window.is_some() {
            return self.click(leniency, case, produced, |_| true);
        }
        let is_verbatim = produced.printed == case.expected.printed && case.expected.earlier.is_empty();
        let printed = if is_verbatim { None } else { self.printed(leniency, case, produced) };
        Verdict::all(self.comparers(leniency, case, produced).iter().chain(&printed).map(|comparer| comparer.verdict()))
    }

    /// Each value that is drawn at random, beside the reference's.
    pub fn drawn(&self, case: &Case, produced: &Produced) -> Vec<Drawn<'_>> {
        if self.draws.is_empty() {
            return Vec::new();
        }
        let (mut found, mut known, expected) = (Vec::new(), case.given.clone(), &case.expected);
        for name in &self.draws {
            let declaration = &self.exam.values[name];
            let [example, actual] = match &declaration.file {
                Some(file) => [&expected.files, &produced.files].map(|files| {
                    let content = files.get(file)?;
                    declaration.unstored(content).or_else(|| Some(Value::Str(content.written())))
                }),
                None if self.returned_draw.as_ref() == Some(name) => {
                    [expected.returned.clone(), Some(produced.returned.clone())]
                }
                None => [&expected.filled, &produced.filled].map(|filled| filled.get(name).cloned()),
            }
            .map(Option::unwrap_or_default);
            let drawn = Drawn { name, declaration, known: known.clone(), example, actual };
            known.extend(drawn.declared().map(|value| (name.clone(), value)));
            found.push(drawn);
        }
        found
    }

    /// The comparers of every channel but the screen.
    fn comparers<'c>(
        &'c self,
        leniency: Leniency,
        case: &'c Case,
        produced: &'c Produced,
    ) -> Vec<Box<dyn Comparer + 'c>> {
        let mut comparers: Vec<Box<dyn Comparer>> = Vec::new();
        let messages = &self.messages;
        comparers.extend(self.drawn(case, produced).into_iter().map(|it| Box::new(it) as Box<dyn Comparer>));
        let returned = case.expected.returned.as_ref().filter(|_| self.returned_draw.is_none());
        if let Some(expected) = returned.filter(|it| self.returns || **it != Value::None) {
            let (place, actual) = (Place::Returned, &produced.returned);
            comparers.push(Box::new(ValueComparer { place, case, expected, actual, messages, leniency }));
        }
        for (name, expected) in case.expected.filled.iter().filter(|(name, _)| !self.draws.contains(name)) {
            let place = Place::Filled(name, &self.exam.values[name]);
            let actual = produced.filled.get(name).unwrap_or(&Value::None);
            comparers.push(Box::new(ValueComparer { place, case, expected, actual, messages, leniency }));
        }
        let is_drawn = |file: &String| self.draws.iter().any(|it| self.exam.values[it].file.as_ref() == Some(file));
        for (name, expected) in case.expected.files.iter().filter(|(name, _)| !is_drawn(name)) {
            let actual = produced.files.get(name);
            comparers.push(match expected {
                FileContent::Text(expected)
                    if !expected.is_empty() || !matches!(actual, Some(FileContent::Records { .. })) =>
                {
                    Box::new(FileComparer { name, expected, actual, leniency })
                }
                _ => Box::new(RecordsComparer {
                    name,
                    expected: expected.records().unwrap_or_default(),
                    actual,
                    leniency,
                }),
            });
        }
        comparers
    }

    fn printed<'c>(
        &'c self,
        leniency: Leniency,
        case: &'c Case,
        produced: &'c Produced,
    ) -> Option<Box<dyn Comparer + 'c>> {
        // A function that returns or fills something is judged on that, whatever else it prints.
        if !self.prints || case.expected.result().is_some() || !case.expected.filled.is_empty() {
            return None;
        }
        Some(match self.grid(case, &produced.printed) {
            Some(grid) => Box::new(grid),
            None => Box::new(TextComparer::new(case, &produced.printed, &produced.earlier, &self.messages, leniency)),
        })
    }
}
