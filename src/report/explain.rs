//! `check --explain`: how a program was read, and from what.

use crate::exam::typing::{Dialect, Lines, Retry};
use crate::exam::window::{Kind, Press, Wiring};
use crate::exam::{Exam, Question};
use crate::marking::conventions::{Conventions, Delivery, Fit, Naming};
use crate::runner::protocol::{Argument, Container, Extent, Retype, Table};
use crate::text::{Lang, Text, printable, t};

pub fn render(exam: &Exam, conventions: &Conventions, lang: Lang) -> String {
    let mut sections = vec![(t!("explain-evidence"), vec![evidence(exam, conventions)])];
    sections.push((t!("explain-input"), input(exam, &conventions.dialect)));
    sections.extend(conventions.window.as_deref().map(|it| (t!("explain-window"), window(&it.wiring))));
    for (at, question) in exam.questions.iter().enumerate() {
        let Some(header) = question.header() else { continue };
        let mut lines = match conventions.fit(at) {
            Some(fit) => function(question, fit, !conventions.sightings.calls(&fit.function.name).is_empty()),
            None => vec![t!("explain-no-function")],
        };
        lines.extend((conventions.weak.contains(&at) && conventions.fit(at).is_some()).then(|| t!("explain-weak")));
        sections.push((Text::same(format!("{} {header}", question.id)), lines));
    }
    let mut out = String::new();
    for (title, lines) in sections.iter().filter(|(_, lines)| !lines.is_empty()) {
        out += &format!("{}\n", title.of(lang));
        out.extend(lines.iter().map(|line| format!("    {}\n", line.of(lang))));
    }
    printable(&out) + "\n"
}

fn evidence(exam: &Exam, conventions: &Conventions) -> Text {
    let watched: Vec<_> = conventions.sightings.watched.keys().map(String::as_str).collect();
    match exam.program() {
        None if exam.has_window() && !watched.is_empty() => t!("explain-seen-in-window", names = watched.join(", ")),
        None => t!("explain-no-program"),
        Some(_) if watched.is_empty() => t!("explain-nothing-seen"),
        Some(_) => t!("explain-seen", names = watched.join(", ")),
    }
}

fn input(exam: &Exam, dialect: &Dialect) -> Vec<Text> {
    let mut lines =
        Vec::from_iter(dialect.order.as_ref().map(|it| t!("explain-order", order = it.concat().join(", "))));
    for group in exam.questions.iter().flat_map(|question| &question.reads) {
        let style = dialect.style(group);
        let typed = match style.lines {
            Lines::PerValue => t!("explain-per-value"),
            Lines::PerRow("") => t!("explain-per-row-joined"),
            Lines::PerRow(between) => t!("explain-per-row", between = between),
            Lines::Single => t!("explain-single-line"),
        };
        let retry = match style.retry {
            Retry::Value => t!("explain-retry-value"),
            Retry::Row => t!("explain-retry-row"),
            Retry::Later => t!("explain-retry-later"),
            Retry::Restart => t!("explain-retry-restart"),
            Retry::All => t!("explain-retry-all"),
        };
        let line = t!("explain-group", names = group.join(", "), typed = typed, retry = retry);
        if !lines.contains(&line) {
            lines.push(line);
        }
    }
    lines
}

fn window(wiring: &Wiring) -> Vec<Text> {
    let (reference, own) = (&wiring.reference.widgets, &wiring.own.widgets);
    let inputs =
        wiring.inputs.iter().map(|(wanted, found)| (wanted.widgets[0], found.as_ref().map(|it| it.widgets[0])));
    let sheets = [Kind::Table, Kind::List].into_iter().flat_map(|kind| wiring.reference.of_kind(kind));
    let mut lines = Vec::new();
    for (at, found) in inputs.chain(sheets.map(|at| (at, wiring.widgets.get(&at).copied()))) {
        let wanted = wiring.reference.caption_of(at).unwrap_or(&reference[at].name).trim_end_matches([':', '=', ' ']);
        lines.push(match found {
            Some(found) => t!("explain-widget", wanted = wanted, name = own[found].name),
            None => t!("explain-widget-missing", wanted = wanted),
        });
    }
    for (button, press) in &wiring.presses {
        let caption = &reference[*button].text;
        lines.push(match press {
            Press::Button(at) => t!("explain-clicked", caption = caption, name = own[*at].name),
            Press::Call(name) => t!("explain-called", caption = caption, name = name),
        });
    }
    lines
}

fn function(question: &Question, fit: &Fit, was_seen: bool) -> Vec<Text> {
    let written = fit.written();
    let mut lines = vec![match fit.naming {
        Naming::Same => t!("explain-same-name", written = written),
        Naming::Near => t!("explain-near-name", written = written),
        Naming::Stranger => t!("explain-stranger", written = written),
        Naming::Undefined => return vec![t!("explain-undefined", written = written)],
    }];
    let arguments = fit.binding.arguments.iter().map(|argument| match argument {
        Argument::Role(role) => role.clone(),
        Argument::Literal(value) => value.to_string(),
    });
    let call = format!("{}({})", fit.function.name, arguments.collect::<Vec<_>>().join(", "));
    lines.push(t!(if was_seen { "explain-call-seen" } else { "explain-call-guessed" }, call = call));
    lines.extend(fit.binding.globals.iter().map(|(name, role)| t!("explain-global", name = name, role = role)));
    lines.extend(fit.binding.tables.iter().map(|(role, it)| table(role, it)));
    let from_one = fit.binding.indices.iter().filter(|(_, base)| **base == 1);
    lines.extend(from_one.map(|(role, _)| t!("explain-index", role = role)));
    for (role, retype) in &fit.binding.retyped {
        lines.push(t!(if *retype == Retype::Text { "explain-as-text" } else { "explain-as-number" }, role = role));
    }
    lines.extend(fit.follows_set_up_calls.then(|| t!("explain-set-up-calls")));
    lines.extend(fit.staged.then(|| t!("explain-staged")));
    lines.extend((fit.delivery == Delivery::CopiedBack).then(|| t!("explain-copied-back")));
    lines.extend(fit.header_fault(question));
    lines.push(t!("explain-samples", passed = fit.score.passed));
    lines
}

fn table(role: &str, table: &Table) -> Text {
    let layout = &table.layout;
    let container = match layout.container {
        Container::List => t!("explain-list"),
        Container::Array => t!("explain-array", dtype = layout.dtype),
        Container::Text => t!("explain-text"),
        Container::Dict => t!("explain-dict"),
        Container::Own => t!("explain-own"),
    };
    let sizes = if layout.flat { vec![table.size.join(" * ")] } else { table.size.clone() };
    let extents = layout.extents.iter().zip(sizes).map(|(extent, size)| match extent {
        Extent::Fit(0) => size,
        Extent::Fit(spare) => format!("({size} + {spare})"),
        Extent::Fixed(length) => length.to_string(),
        Extent::Empty => "0".to_owned(),
    });
    let size = extents.collect::<Vec<_>>().join(" × ");
    let line = t!("explain-table", role = role, container = container, size = size, base = layout.base);
    match &layout.cells[..] {
        [(zero, stored_zero), (_, stored_one)] if zero != stored_zero => {
            Text::join(&[line, t!("explain-cells", zero = stored_zero.to_string(), one = stored_one.to_string())], " ")
        }
        _ => line,
    }
}
