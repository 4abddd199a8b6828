//! What the author of an exam does: start one, prove it, and give pupils their copy.

pub mod audit;
pub mod draft;
pub mod export;
pub mod scaffold;
pub mod verify;

use crate::exam::{Case, Exam, Listing};
use crate::text::Text;

/// What a check found, line by line, and whether all is well.
#[derive(Default)]
pub struct Findings {
    pub lines: Vec<Text>,
    pub failed: bool,
}

impl Findings {
    fn fail(&mut self, line: Text) {
        self.failed = true;
        self.lines.push(line);
    }
}

fn diff(expected: &str, actual: &str) -> Text {
    let diff = similar::TextDiff::from_lines(expected, actual);
    let lines = diff.unified_diff().context_radius(2).missing_newline_hint(false).to_string();
    Text::same(lines.lines().map(|line| format!("    {line}")).collect::<Vec<_>>().join("\n"))
}

/// A case as a teacher would write it.
pub fn case_toml(exam: &Exam, case: &Case, listing: &Listing) -> String {
    let quoted = |text: &str| toml::Value::from(text).to_string();
    let mut out = format!("name = {}\n", quoted(&case.name));
    for refusal in &case.refused {
        let leaves = exam.values[&refusal.input].leaves(&refusal.input, &case.given[&refusal.input]);
        let (place, declaration, _) = &leaves[refusal.leaf];
        let typed: Vec<_> = refusal.typed.iter().map(|it| declaration.write(it)).collect();
        out += &format!("refused.{} = {}\n", quoted(place), toml::Value::from(typed));
    }
    for (name, value) in &case.given {
        let declaration = &exam.values[name];
        let written = declaration.write(value);
        let rows = written.as_array().filter(|_| declaration.symbols.is_some());
        let drawn = rows
            .map(|rows| rows.iter().filter_map(toml::Value::as_str).map(|row| format!("{row}\n")).collect::<String>());
        out += &format!(
            "given.{name} = {}\n",
            drawn.map_or_else(|| written.to_string(), |rows| format!("'''\n{rows}'''"))
        );
    }
    for (name, text) in &case.files {
        out += &format!("files.{} = {}\n", quoted(name), quoted(text));
    }
    match listing {
        Listing::Tables => format!("[[question.case]]\n{out}"),
        Listing::Apart(_) => format!("[[case]]\n{out}"),
        Listing::Inline => out.parse::<toml::Table>().map_or(out, |table| format!("{},\n", toml::Value::from(table))),
    }
}
