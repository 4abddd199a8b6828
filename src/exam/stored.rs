//! Values that are kept in a file, and the files that a case finds.

use std::collections::BTreeMap;

use serde::Deserialize;
use toml::Spanned;

use super::names::{check_name, unknown_name};
use super::notation::{read_exact, write_exact};
use super::question::Declarations;
use super::{Case, DATA_FOLDER, Declaration, Folder, Kind, schema};
use crate::file_content::FileContent;
use crate::text::{Result, t};
use crate::toml_file::TomlFile;
use crate::value::Value;

const TEXT_ENDINGS: [&str; 2] = [".txt", ".csv"];
const MODES: [&str; 4] = ["r", "w", "a", "r+"];

impl Declaration {
    /// A file holds a list, of texts unless the declaration says what its items are.
    pub(super) fn complete_file(&mut self) -> Result<()> {
        let Some(name) = &self.file else {
            return if self.pickled.is_some() { Err(t!("exam-file-is-a-list")) } else { Ok(()) };
        };
        check_name(name)?;
        if !matches!(self.kind, Kind::Int | Kind::List) {
            return Err(t!("exam-file-is-a-list"));
        }
        self.kind = Kind::List;
        if self.items.is_none() && self.fields.is_empty() && self.min.is_none() && self.max.is_none() {
            self.items = Some(Box::new(Self::of_kind(Kind::Str)));
        }
        Ok(())
    }

    pub fn is_pickled(&self) -> bool {
        let is_text = |name: &String| TEXT_ENDINGS.iter().any(|ending| name.to_lowercase().ends_with(ending));
        self.pickled.unwrap_or_else(|| !self.file.as_ref().is_some_and(is_text))
    }

    /// A file whose length is not declared is never drawn. It holds what a case gives it.
    pub fn is_undrawn_file(&self) -> bool {
        self.file.is_some() && self.length.is_none() && self.as_long_as.is_none() && self.choices.is_empty()
    }

    /// A record or a line for each item. `None` stands for a file that is not there.
    fn stored(&self, value: &Value) -> Option<FileContent> {
        let items = value.items()?;
        if self.is_pickled() {
            return Some(FileContent::Records { records: items.into() });
        }
        let separator = self.separator.as_deref().unwrap_or(" ");
        let line = |item: &Value| item.leaves().into_iter().map(Value::typed).collect::<Vec<_>>().join(separator);
        Some(FileContent::Text(items.iter().map(|item| line(item) + "\n").collect()))
    }

    /// The list that a file holds, as `store` would have written it. `None` if it holds something else.
    pub fn unstored(&self, content: &FileContent) -> Option<Value> {
        let (FileContent::Text(text), false) = (content, self.is_pickled()) else {
            return content.records().filter(|_| self.is_pickled()).map(|records| Value::List(records.into()));
        };
        let item = self.items.as_deref()?;
        let single = |declaration: &Self, text: &str| match declaration.kind {
            Kind::Str => Some(Value::Str(text.to_owned())),
            _ => text.trim().parse().ok().map(Value::Float),
        };
        let line = |line: &str| {
            if item.parts().next().is_none() {
                return single(item, line);
            }
            let texts = line.trim().split(self.separator.as_deref().unwrap_or(" ")).enumerate();
            let parts: Vec<_> = texts.map(|(at, text)| single(item.part_at(at)?, text)).collect::<Option<_>>()?;
            Some(match item.kind {
                Kind::Record => Value::Dict(item.fields.keys().cloned().map(Value::Str).zip(parts).collect()),
                _ => Value::List(parts.into()),
            })
        };
        text.lines().filter(|it| !it.trim().is_empty()).map(line).collect::<Option<_>>().map(Value::List)
    }
}

impl Case {
    /// Puts in its files the values that are kept in one.
    pub fn store(&mut self, values: &Declarations) {
        for (name, value) in &self.given {
            let Some((declaration, file)) = values.get(name).and_then(|it| Some((it, it.file.clone()?))) else {
                continue;
            };
            match declaration.stored(value) {
                Some(content) => self.files.insert(file, content),
                None => self.files.remove(&file),
            };
        }
    }
}

/// The mode of each parameter that is passed as an open file.
pub(super) fn modes(
    file: &TomlFile,
    written: &schema::Question,
    parameters: &[String],
    values: &Declarations,
) -> Result<BTreeMap<String, String>> {
    let is_file = |name: &String| values.get(name).is_some_and(|it| it.file.is_some());
    let mut changed = written.fills.iter().chain(&written.changes).chain(&written.may_change);
    if let Some(name) = changed.find(|name| is_file(name.get_ref())) {
        return Err(file.error(name.span(), t!("exam-file-is-not-filled", name = name.get_ref())));
    }
    let mut modes = BTreeMap::new();
    for (name, mode) in &written.opens {
        let refuse = |problem| Err(file.error(mode.span(), problem));
        if !parameters.contains(name) {
            return refuse(unknown_name(name, parameters));
        }
        if !is_file(name) {
            return refuse(t!("exam-opens-no-file", name = name));
        }
        let known = MODES.map(|it| if values[name].is_pickled() { format!("{it}b") } else { it.to_owned() });
        if !known.contains(mode.get_ref()) {
            return refuse(t!("exam-bad-mode", name = name, known = known.join(", ")));
        }
        modes.insert(name.clone(), mode.get_ref().clone());
    }
    Ok(modes)
}

/// A text, or an array of records.
pub(super) fn read_file(file: &TomlFile, written: &Spanned<toml::Value>) -> Result<FileContent> {
    match read_exact(written.get_ref()) {
        Some(Value::Str(text)) => Ok(FileContent::Text(text)),
        Some(Value::List(records)) => Ok(FileContent::Records { records }),
        _ => Err(file.error(written.span(), t!("exam-bad-file"))),
    }
}

impl FileContent {
    /// As a case's `files` writes it.
    pub fn to_toml(&self) -> toml::Value {
        match self {
            Self::Records { records } => toml::Value::Array(records.iter().map(write_exact).collect()),
            Self::Text(_) | Self::Pickle { .. } => self.written().into(),
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RecordsFile {
    records: Spanned<toml::Value>,
}

/// `data/NAME`, or else the records that `data/NAME.toml` lists.
pub(super) fn read_data(folder: &Folder, name: &str) -> Result<FileContent> {
    let (path, listing) = (format!("{DATA_FOLDER}/{name}"), format!("{DATA_FOLDER}/{name}.toml"));
    if folder.has(&path) || !folder.has(&listing) {
        return Ok(FileContent::from_bytes(&folder.bytes(&path)?.1));
    }
    let file = folder.read(&listing)?;
    read_file(&file, &file.parse::<RecordsFile>()?.records)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stored(declaration: &str, value: &str) -> Option<FileContent> {
        let mut declaration: Declaration = toml::from_str(declaration).unwrap();
        declaration.complete(&[]).unwrap();
        declaration.stored(&declaration.read(&value.parse().unwrap()).unwrap())
    }

    #[test]
    fn a_file_has_a_line_or_a_record_for_each_item() {
        let pupils = "file = 'a.txt'\nseparator = ';'\nfields = { nom.type = 'str', note = {} }";
        assert_eq!(stored(pupils, "[{ nom = 'Ali', note = 12 }]"), Some("Ali;12\n".into()));
        assert_eq!(stored("file = 'a.TXT'", "['un mot', 'deux']"), Some("un mot\ndeux\n".into()));
        assert_eq!(stored("file = 'a.dat'\nmin = 0", "[7]").unwrap().records(), Some(&[Value::Int(7)][..]));
        assert_eq!(stored("file = 'a.dat'\noptional = true", "{ none = true }"), None);
    }
}
