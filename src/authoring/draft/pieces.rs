//! The pieces of TOML that every kind of question is written with.

use toml_edit::{Item, value};

use crate::text::{Lang, Text, printable};

pub fn comments(texts: impl IntoIterator<Item = Text>, lang: Lang, indent: &str) -> String {
    let lines = |text: Text| printable(text.of(lang)).lines().map(|it| format!("{indent}# {it}\n")).collect::<String>();
    texts.into_iter().map(lines).collect()
}

pub fn points(quarters: usize) -> Item {
    if quarters.is_multiple_of(4) { value(quarters as i64 / 4) } else { value(quarters as f64 / 4.0) }
}
