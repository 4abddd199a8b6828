//! The files that the desk gives, made from a class in the language of the page.

use std::io::{Cursor, Write};

use crate::class::{Class, Opened};
use crate::report::{csv, html, xlsx};
use crate::text::{Lang, Result};

/// `None` for a name that the desk does not give.
pub fn make(name: &str, opened: &Opened, lang: Lang) -> Result<Option<Vec<u8>>> {
    let class = &opened.class;
    Ok(match name {
        "marks.xlsx" => Some(xlsx::render(class, lang)?),
        "marks.csv" => Some(csv::render(class, lang).into_bytes()),
        "sheets.zip" => Some(sheets(class, lang).expect("writing to memory")),
        _ => None,
    })
}

fn sheets(class: &Class, lang: Lang) -> zip::result::ZipResult<Vec<u8>> {
    let (mut zip, pages) = (zip::ZipWriter::new(Cursor::new(Vec::new())), html::Pages::new(lang));
    for mark in &class.marks {
        zip.start_file(html::sheet_name(mark), zip::write::SimpleFileOptions::default())?;
        zip.write_all(pages.pupil(class, mark).as_bytes())?;
    }
    Ok(zip.finish()?.into_inner())
}
