//! Reads a CSV file or a workbook as rows of text, however the spreadsheet saved it.

use std::collections::BTreeMap;
use std::io::Cursor;
use std::path::Path;

use calamine::{Data, Reader, Sheets};

use crate::text::{Result, Text, t};
use crate::{encoding, files};

const MAX_MB: u64 = 16;
const MAX_UNPACKED_MB: u64 = 128;
const MAX_CELLS: usize = 1_000_000;

pub type Rows = Vec<Vec<String>>;
/// The cells that hold something, by row and then by column.
type Cells = BTreeMap<(usize, usize), String>;

pub fn bytes_of(path: &Path) -> Result<Vec<u8>> {
    files::read(path, MAX_MB)
}

/// The rows of each sheet. A CSV file is one sheet. `path` names the file in errors.
pub fn parse(path: &Path, bytes: &[u8]) -> Result<Vec<Rows>> {
    if bytes.len() as u64 > MAX_MB << 20 {
        return Err(t!("file-too-large", path = path, limit = MAX_MB));
    }
    if !bytes.starts_with(b"PK\x03\x04") && !bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        return csv(bytes).map(|rows| vec![rows]).map_err(|error| unreadable(path, error));
    }
    let unpacked = zip::ZipArchive::new(Cursor::new(bytes)).ok().and_then(|zip| zip.decompressed_size());
    if unpacked.is_some_and(|size| size > u128::from(MAX_UNPACKED_MB << 20)) {
        return Err(t!("intake-too-large", name = path, limit = MAX_UNPACKED_MB));
    }
    let mut workbook = calamine::open_workbook_auto_from_rs(Cursor::new(bytes)).map_err(|it| unreadable(path, it))?;
    let (mut sheets, mut room) = (Vec::new(), MAX_CELLS);
    let all = workbook.sheets_metadata().iter().filter(|sheet| sheet.typ == calamine::SheetType::WorkSheet);
    for name in all.map(|sheet| sheet.name.clone()).collect::<Vec<_>>() {
        let cells = cells(&mut workbook, &name).map_err(|error| unreadable(path, error))?;
        let too_many = || t!("sheet-too-many-cells", path = path, limit = MAX_CELLS);
        sheets.push(packed(cells, &mut room).ok_or_else(too_many)?);
    }
    Ok(sheets)
}

fn unreadable(path: &Path, error: impl ToString) -> Text {
    t!("file-unreadable", path = path, error = std::io::Error::other(error.to_string()))
}

/// An XLSX sheet is read cell by cell: as a rectangle, one stray cell far away would fill the memory.
fn cells(workbook: &mut Sheets<Cursor<&[u8]>>, sheet: &str) -> Result<Cells, calamine::Error> {
    let Sheets::Xlsx(xlsx) = workbook else {
        let range = workbook.worksheet_range(sheet)?;
        let used = range.used_cells().take(MAX_CELLS + 1);
        return Ok(used.map(|(row, column, value)| ((row, column), value.to_string())).collect());
    };
    let (mut reader, mut cells) = (xlsx.worksheet_cells_reader(sheet)?, Cells::new());
    while let Some(cell) = reader.next_cell()?.filter(|_| cells.len() <= MAX_CELLS) {
        let ((row, column), text) = (cell.get_position(), Data::from(cell.get_value().clone()).to_string());
        if !text.is_empty() {
            cells.insert((row as usize, column as usize), text);
        }
    }
    Ok(cells)
}

/// The cells without the empty rows and columns between them. `None` when they do not fit in `room`.
fn packed(cells: Cells, room: &mut usize) -> Option<Rows> {
    let mut columns: Vec<_> = cells.keys().map(|(_, column)| *column).collect();
    columns.sort_unstable();
    columns.dedup();
    let mut rows = BTreeMap::<usize, Vec<String>>::new();
    for ((row, column), text) in cells {
        let (row, at) = (rows.entry(row).or_default(), columns.partition_point(|it| *it < column));
        *room = room.checked_sub(at + 1 - row.len())?;
        row.resize(at, String::new());
        row.push(text);
    }
    Some(rows.into_values().collect())
}

fn csv(bytes: &[u8]) -> Result<Rows, csv::Error> {
    const ROWS_JUDGED: usize = 200;
    // Line ends inside a quoted cell are part of it, and are kept as they are.
    let text = &encoding::text(bytes);
    if let Some(rest) = text.strip_prefix("sep=").filter(|rest| rest.as_bytes().first().is_some_and(u8::is_ascii)) {
        return split(&rest[1..], rest.as_bytes()[0], usize::MAX);
    }
    let delimiters = [b'|', b',', b'\t', b';'].into_iter();
    let best = delimiters.max_by_key(|it| regularity(&split(text, *it, ROWS_JUDGED).unwrap_or_default()));
    split(text, best.unwrap_or(b','), usize::MAX)
}

fn split(text: &str, delimiter: u8, most: usize) -> Result<Rows, csv::Error> {
    let mut reader =
        csv::ReaderBuilder::new().has_headers(false).flexible(true).delimiter(delimiter).from_reader(text.as_bytes());
    reader.records().take(most).map(|record| Ok(record?.iter().map(str::to_owned).collect())).collect()
}

/// The delimiter is the one that gives the most rows the same number of cells.
fn regularity(rows: &Rows) -> Option<(usize, usize)> {
    let widths: Vec<_> = rows.iter().map(Vec::len).filter(|width| *width > 1).collect();
    widths.iter().map(|width| (widths.iter().filter(|other| *other == width).count(), *width)).max()
}
