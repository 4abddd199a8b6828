//! `--format`: the forms in which marks are printed.

use clap::ValueEnum;

use crate::class::Class;
use crate::report;
use crate::text::Lang;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Format {
    Text,
    Json,
    Csv,
    Junit,
    Gradescope,
}

pub fn render(class: &Class, format: Format, as_text: impl Fn(&Class, Lang) -> String) -> String {
    let lang = Lang::chosen();
    match format {
        Format::Text => as_text(class, lang),
        Format::Json => report::json::render(class, lang),
        Format::Csv => report::csv::render(class, lang),
        Format::Junit => report::junit::render(class, lang),
        Format::Gradescope => report::gradescope::render(class, lang),
    }
}
