//! Reads a CSV file or a workbook as rows of text, however the spreadsheet saved it.

use std::io::Cursor;
use std::path::Path;

use calamine::Reader;

use crate::files;
use crate::text::{Result, t};

const MAX_MB: u64 = 16;
const MAX_CELLS: usize = 2_000_000;

pub type Rows = Vec<Vec<String>>;

/// The rows of each sheet. A CSV file is one sheet.
pub fn read(path: &Path) -> Result<Vec<Rows>> {
    let bytes = files::read(path, MAX_MB)?;
    let unreadable = |detail: String| t!("file-unreadable", path = path, error = detail);
    if !bytes.starts_with(b"PK\x03\x04") && !bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        return csv(&bytes).map(|rows| vec![rows]).map_err(|error| unreadable(error.to_string()));
    }
    let mut workbook =
        calamine::open_workbook_auto_from_rs(Cursor::new(&bytes)).map_err(|error| unreadable(error.to_string()))?;
    let sheets = workbook.worksheets();
    if sheets.iter().any(|(_, cells)| cells.width() * cells.height() > MAX_CELLS) {
        return Err(t!("file-too-large", path = path, limit = MAX_MB));
    }
    Ok(sheets
        .iter()
        .map(|(_, cells)| cells.rows().map(|row| row.iter().map(ToString::to_string).collect()).collect())
        .collect())
}

fn csv(bytes: &[u8]) -> Result<Rows, csv::Error> {
    // Line ends inside a quoted cell are part of it, and are kept as they are.
    let text = &crate::encoding::text(bytes);
    let declared = text.strip_prefix("sep=").filter(|rest| rest.as_bytes().first().is_some_and(u8::is_ascii));
    let parse = |text: &str, delimiter: u8| -> Result<Rows, csv::Error> {
        let mut reader = csv::ReaderBuilder::new()
            .has_headers(false)
            .flexible(true)
            .delimiter(delimiter)
            .from_reader(text.as_bytes());
        reader.records().map(|record| Ok(record?.iter().map(str::to_owned).collect())).collect()
    };
    if let Some(rest) = declared {
        return parse(&rest[1..], rest.as_bytes()[0]);
    }
    // The delimiter is the one that gives the most rows the same number of cells.
    let regularity = |rows: &Rows| {
        let widths: Vec<_> = rows.iter().take(200).map(Vec::len).filter(|width| *width > 1).collect();
        widths.iter().map(|width| (widths.iter().filter(|other| *other == width).count(), *width)).max()
    };
    let readings = [b'|', b',', b'\t', b';'].map(|delimiter| parse(text, delimiter));
    Ok(readings.into_iter().collect::<Result<Vec<_>, _>>()?.into_iter().max_by_key(regularity).unwrap_or_default())
}
