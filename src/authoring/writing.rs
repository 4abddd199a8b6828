//! Values and cases as TOML that a teacher could have written.

use indexmap::IndexMap;
use toml_edit::{InlineTable, Item, Table};

use crate::exam::{Case, Declaration, Exam, Listing};
use crate::file_content::FileContent;
use crate::value::Values;

/// A value on one line.
pub fn edited(value: &toml::Value) -> toml_edit::Value {
    match value {
        toml::Value::String(text) => text.into(),
        toml::Value::Integer(n) => (*n).into(),
        toml::Value::Float(x) => (*x).into(),
        toml::Value::Boolean(b) => (*b).into(),
        toml::Value::Datetime(date) => date.to_string().into(),
        toml::Value::Array(items) => items.iter().map(edited).collect::<toml_edit::Array>().into(),
        toml::Value::Table(table) => {
            table.iter().map(|(key, item)| (key, edited(item))).collect::<InlineTable>().into()
        }
    }
}

pub fn given_table(values: &IndexMap<String, Declaration>, given: &Values) -> InlineTable {
    given.iter().filter_map(|(name, value)| Some((name, edited(&values.get(name)?.write(value))))).collect()
}

/// A case in the form in which its question lists the others.
pub fn case_toml(exam: &Exam, case: &Case, listing: &Listing) -> String {
    let mut refused = InlineTable::new();
    for refusal in &case.refused {
        let leaves = exam.values[&refusal.input].leaves(&refusal.input, &case.given[&refusal.input]);
        let (place, declaration, _) = &leaves[refusal.leaf];
        let typed: toml_edit::Array = refusal.typed.iter().map(|it| edited(&declaration.write(it))).collect();
        refused.insert(place, typed.into());
    }
    let is_stated = |name: &String, content: &FileContent| {
        exam.questions.iter().any(|it| it.data.get(name) == Some(content))
            || case.given.keys().any(|value| exam.values[value].file.as_ref() == Some(name))
    };
    let files = case.files.iter().filter(|(name, content)| !is_stated(name, content));
    let files = files.map(|(name, content)| (name, edited(&content.to_toml()))).collect();
    let mut table = InlineTable::new();
    table.insert("name", case.name.as_str().into());
    let mut given = given_table(&exam.values, &case.given);
    let is_inline = matches!(listing, Listing::Inline);
    for (_, rows) in given.iter_mut().filter(|(name, _)| !is_inline && exam.values[name.get()].symbols.is_some()) {
        *rows = drawing(rows).unwrap_or_else(|| rows.clone());
    }
    for (key, mut part) in [("refused", refused), ("given", given), ("files", files)] {
        if !part.is_empty() {
            part.set_dotted(!is_inline);
            table.insert(key, part.into());
        }
    }
    match listing {
        Listing::Inline => format!("{table},\n"),
        Listing::Tables => format!("[[question.case]]\n{}", table.into_table()),
        Listing::Apart(_) => format!("[[case]]\n{}", table.into_table()),
    }
}

/// Rows of symbols as one text, a row to a line.
fn drawing(rows: &toml_edit::Value) -> Option<toml_edit::Value> {
    let lines: String = rows.as_array()?.iter().filter_map(|row| Some(format!("{}\n", row.as_str()?))).collect();
    format!("'''\n{lines}'''").parse().ok()
}

/// A file of `data/`, with its path from there. Records are listed in TOML, one to a line.
pub fn data_file(name: &str, content: &FileContent) -> (String, String) {
    match content.to_toml() {
        toml::Value::Array(records) => {
            let lines: String = records.iter().map(|record| format!("    {},\n", edited(record))).collect();
            (format!("{name}.toml"), format!("records = [\n{lines}]\n"))
        }
        _ => (name.to_owned(), content.written()),
    }
}

/// The entry that would say that a mutant is right.
pub fn equivalent_toml(line: &str, becomes: &str) -> String {
    let keys = [("line", line), ("becomes", becomes), ("reason", "…")];
    let table: Table = keys.into_iter().map(|(key, text)| (key, Item::from(text))).collect();
    format!("[[equivalent]]\n{table}")
}
