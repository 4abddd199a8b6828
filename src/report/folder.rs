//! The output folder: writes every report into it, and opens it again.

use std::path::Path;

use super::overrides::Overrides;
use super::{Class, FORMAT, csv, html, json, xlsx};
use crate::files::{self, Staged};
use crate::text::{Lang, Result, t};

/// The marks in both languages with their evidence, from which every other file can be made again.
pub const STORE_FILE: &str = "marking.json";

fn stored(folder: &Path) -> Result<Class> {
    let path = folder.join(STORE_FILE);
    let damaged = |detail: String| t!("file-unreadable", path = path, error = detail);
    let class: Class =
        serde_json::from_slice(&files::read(&path, 1024)?).map_err(|error| damaged(error.to_string()))?;
    if class.format != FORMAT {
        return Err(damaged(format!("format {}", class.format)));
    }
    Ok(class)
}

/// The class of an output folder, with the overrides as they stand now.
pub fn open(folder: &Path, lang: Lang) -> Result<Class> {
    let mut class = stored(folder)?;
    Overrides::read(folder, lang)?.apply(&mut class)?;
    Ok(class)
}

/// Applies the overrides to a class that has just been marked, and writes it out.
pub fn save(folder: &Path, class: &mut Class, overrides: Overrides, lang: Lang) -> Result<()> {
    // Earlier marks that cannot be read are about to be replaced anyway.
    let earlier = stored(folder).ok();
    let overrides = overrides.stamp(&earlier.iter().chain([&*class]).collect::<Vec<_>>())?;
    drop(earlier);
    overrides.apply(class)?;
    overrides.save()?;

    let mut staged = Staged::default();
    staged.add(&folder.join("marks.xlsx"), &xlsx::render(class, lang)?)?;
    staged.add(&folder.join("marks.csv"), csv::render(class, lang).as_bytes())?;
    staged.add(&folder.join("results.json"), json::render(class, lang).as_bytes())?;
    staged.add(&folder.join(STORE_FILE), &serde_json::to_vec(class).expect("marks are plain data"))?;
    let pages = html::Pages::new(lang);
    staged.add(&folder.join("report/index.html"), pages.class(class).as_bytes())?;
    let sheets = folder.join("report/pupils");
    let names: std::collections::HashSet<_> = class.marks.iter().map(html::sheet_name).collect();
    for mark in &class.marks {
        let (path, page) = (sheets.join(html::sheet_name(mark)), pages.pupil(class, mark));
        if std::fs::read(&path).ok().is_none_or(|old| old != page.as_bytes()) {
            staged.add(&path, page.as_bytes())?;
        }
    }
    staged.commit()?;
    for entry in sheets.read_dir().into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        if html::is_sheet_name(&name) && !names.contains(&name) {
            std::fs::remove_file(entry.path()).map_err(|error| files::unwritable(&entry.path(), &error))?;
        }
    }
    Ok(())
}
