//! The files that the desk gives, made from a class in the language of the page.

use std::io::{Cursor, Write};

use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};

use crate::report::{csv, html, xlsx};
use crate::results::Opened;
use crate::text::{Lang, Result};

/// The file is saved under the class's name, followed by `name`.
pub fn make(name: &str, opened: &Opened, lang: Lang) -> Result<Response> {
    let bytes = match name {
        "marks.xlsx" => Some(xlsx::render(&opened.class, lang)?),
        "marks.csv" => Some(csv::render(&opened.class, lang).into_bytes()),
        "moodle.csv" => opened.filled_worksheet()?.map(String::into_bytes),
        "sheets.zip" => Some(sheets(opened, lang).expect("writing to memory")),
        _ => None,
    };
    let Some(bytes) = bytes else { return Ok(StatusCode::NOT_FOUND.into_response()) };
    Ok(attachment(&format!("{} - {name}", opened.name()), bytes))
}

fn sheets(opened: &Opened, lang: Lang) -> zip::result::ZipResult<Vec<u8>> {
    let (mut zip, pages) = (zip::ZipWriter::new(Cursor::new(Vec::new())), html::Pages::new(lang));
    let caption = opened.caption();
    for mark in &opened.class.marks {
        zip.start_file(html::sheet_name(mark), zip::write::SimpleFileOptions::default())?;
        zip.write_all(pages.pupil(&caption, mark).as_bytes())?;
    }
    Ok(zip.finish()?.into_inner())
}

pub fn attachment(name: &str, bytes: Vec<u8>) -> Response {
    let name = name.replace(['/', '\\'], "-");
    let plain = name.replace(|c: char| !c.is_ascii_alphanumeric() && !" -.".contains(c), "_");
    let disposition = format!("attachment; filename=\"{plain}\"; filename*=UTF-8''{}", encoded(&name));
    ([(header::CONTENT_DISPOSITION, disposition)], bytes).into_response()
}

/// For an address or a header.
pub fn encoded(text: &str) -> String {
    percent_encoding::utf8_percent_encode(text, percent_encoding::NON_ALPHANUMERIC).to_string()
}
