//! Names the usual mistakes of a graphical program.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::finding::Finding;
use crate::compare::{Rows, without_blank_rows};
use crate::exam::window::Sheet;
use crate::exam::{Subject, View};
use crate::marking::conventions::Window;
use crate::marking::judge::{Judgement, loose_buttons};
use crate::marking::reading::Reading;
use crate::marking::trial::{Trial, smallest};
use crate::runner::protocol::Ending;
use crate::runner::window::Source;

/// A pattern of an exception's message, whose group is the name to quote, and the mistake that it shows.
const ERRORS: [(&str, &str); 4] = [
    (r"^'(?:QWidget|QMainWindow|QDialog)' object has no attribute '(\w+)'", "widget-name"),
    (r"^'QTextEdit' object has no attribute '(text)'", "text-of-text-edit"),
    (r"^'Q\w+' object has no attribute '(\w+)'", "widget-method"),
    (r"^(setText|setPlainText|append)\(.*unexpected type '(?:int|float|bool|numpy\.\w+)'", "text-of-number"),
];

static PATTERNS: LazyLock<[Regex; ERRORS.len()]> =
    LazyLock::new(|| ERRORS.map(|(pattern, _)| Regex::new(pattern).expect("a valid pattern")));
static CALL_IN_CONNECT: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"connect\s*\(\s*([^\s().]+)\s*\(").expect("a valid pattern"));

pub fn mistakes<'a>(reading: Reading<'_, 'a>, judgement: &Judgement<'a>) -> Vec<Finding<'a>> {
    match (&judgement.question.subject, reading.conventions.window.as_deref()) {
        (Subject::StartUp, Some(window)) => at_start_up(reading, window),
        (Subject::Handler(_), Some(window)) => in_a_handler(reading, window, judgement),
        _ => Vec::new(),
    }
}

fn from_exception<'a>(window: &Window, ending: &Ending, witness: Option<&Trial<'a>>) -> Option<Finding<'a>> {
    let Ending::Raised { message, line, in_substitute: false, .. } = ending else { return None };
    let mut known = ERRORS.iter().zip(PATTERNS.iter());
    let (id, name) = known.find_map(|((_, id), pattern)| Some((*id, pattern.captures(message)?.get(1)?.as_str())))?;
    // Without the pupil's own file, nothing is known of its widgets. `windows.Show()` names none.
    let is_method = id == "widget-name" && name.eq_ignore_ascii_case("show");
    let id = if is_method { "widget-method" } else { id };
    (window.start.source != Source::Improvised).then(|| Finding { line: *line, ..Finding::common(id, name, witness) })
}

fn at_start_up<'a>(reading: Reading, window: &Window) -> Vec<Finding<'a>> {
    let mut found = Vec::new();
    for error in &window.start.errors {
        let text = reading.bench.source.lines().nth(error.statement.saturating_sub(1)).unwrap_or_default();
        found.extend(match CALL_IN_CONNECT.captures(text) {
            Some(call) => {
                Some(Finding { line: Some(error.statement), ..Finding::common("called-in-connect", &call[1], None) })
            }
            None => from_exception(window, &error.ending, None),
        });
    }
    let is_sound = window.start.errors.is_empty() && window.start.source == Source::Program;
    if is_sound && !loose_buttons(reading, window).is_empty() {
        found.push(Finding::common("not-connected", "", None));
    }
    if is_sound && !window.start.is_shown {
        found.push(Finding::common("not-shown", "", None));
    }
    found
}

fn in_a_handler<'a>(reading: Reading, window: &Window, judgement: &Judgement<'a>) -> Vec<Finding<'a>> {
    let round = &judgement.round;
    let failed =
        round.trials.iter().enumerate().filter(|(at, it)| (!it.answers() || it.crashed()) && !round.excused[*at]);
    let mut failed: Vec<_> = failed.map(|(_, trial)| trial).collect();
    failed.sort_by_key(|trial| trial.case.weight());
    let mut found = Vec::from_iter(failed.iter().find_map(|it| from_exception(window, &it.outcome.ending, Some(it))));
    found.extend(failed.iter().find_map(|trial| hidden_error(&round.trials, trial)));
    let piles_up =
        |trial: &&Trial| sheets(window, trial).any(|(wanted, before, after)| is_piled_up(wanted, &before, &after));
    found.extend(failed.iter().copied().find(piles_up).map(|it| Finding::common("rows-pile-up", "", Some(it))));
    let lacks_numbers =
        |trial: &&Trial| sheets(window, trial).any(|(wanted, _, after)| lacks_only_numbers(wanted, &after));
    found.extend(failed.iter().copied().find(lacks_numbers).map(|it| Finding::common("number-in-cell", "", Some(it))));
    found.extend(overwrites(reading, judgement).map(|it| Finding::common("file-overwritten", "", Some(it))));
    found
}

fn swallowed<'t>(trial: &'t Trial) -> Option<&'t Ending> {
    trial.outcome.window.as_ref()?.swallowed.as_ref()
}

fn hidden_error<'a>(trials: &[Trial], trial: &Trial<'a>) -> Option<Finding<'a>> {
    let hidden = swallowed(trial)?;
    let Ending::Raised { exception, message, line: Some(line), in_substitute: false, .. } = hidden else { return None };
    // An error that is also caught where all goes well is caught on purpose.
    let is_usual = trials.iter().any(|it| it.answers() && swallowed(it) == Some(hidden));
    let error = format!("{exception}: {message}");
    (!is_usual).then(|| Finding { line: Some(*line), ..Finding::common("hidden-by-except", &error, Some(trial)) })
}

/// Each list and table, as it is expected, as it was before the click, and as it is.
fn sheets<'t>(window: &'t Window, trial: &'t Trial) -> impl Iterator<Item = (&'t Sheet, Rows, Rows)> {
    trial.case.expected.window.iter().flat_map(|expected| &expected.sheets).filter_map(|sheet| {
        let (own, report) = (*window.wiring.widgets.get(&sheet.widget)?, trial.outcome.window.as_ref()?);
        let [before, after] = [report.before.get(own)?, report.after.get(own)?].map(|it| without_blank_rows(&it.rows));
        Some((sheet, before, after))
    })
}

fn is_piled_up(wanted: &Sheet, before: &Rows, after: &Rows) -> bool {
    !before.is_empty() && !wanted.rows.is_empty() && after.len() == before.len() + wanted.rows.len()
}

/// `QTableWidgetItem(12)` is a blank cell.
fn lacks_only_numbers(wanted: &Sheet, after: &Rows) -> bool {
    let cells = wanted.rows.iter().zip(after).flat_map(|(wanted, found)| wanted.iter().zip(found));
    let blanked: Vec<_> = cells.filter(|(wanted, found)| found.is_empty() && !wanted.text().is_empty()).collect();
    !blanked.is_empty() && blanked.iter().all(|(wanted, _)| wanted.text().parse::<f64>().is_ok())
}

/// The file is right after one click and wrong after several, in a program that opens it to write.
fn overwrites<'j, 'a>(reading: Reading, judgement: &'j Judgement<'a>) -> Option<&'j Trial<'a>> {
    let has_mode = |mode: &str| ['"', '\''].iter().any(|q| reading.bench.source.contains(&format!("{q}{mode}{q}")));
    let opens_to_write = (has_mode("wb") || has_mode("w")) && !has_mode("ab") && !has_mode("a");
    let wrong = smallest(judgement.round.trials.iter().filter(|trial| !trial.shows(View::Files)))?;
    let had_a_file = wrong.case.clicks.len() > 1 || !wrong.case.files.is_empty();
    (opens_to_write && had_a_file && !wrong.crashed()).then_some(wrong)
}
