//! Reads a case as a teacher wrote it.

use indexmap::IndexMap;

use super::names::{check_name, plain, unknown_name};
use super::notation::untyped;
use super::{Case, Declaration, Draft, Question, schema, stored};
use crate::text::{Result, t};
use crate::toml_file::TomlFile;
use crate::value::{Value, Values};

impl Draft {
    pub(super) fn read(
        file: &TomlFile,
        written: &schema::Case,
        values: &IndexMap<String, Declaration>,
        question: &Question,
    ) -> Result<Self> {
        let place = file.place(written.name.span());
        for name in written.files.keys().chain([written.name.get_ref()]) {
            check_name(name).map_err(|problem| place.error(problem))?;
        }
        let mut known = question.needs(values);
        known.extend(question.header().iter().flat_map(|header| header.fills.clone()));
        let mut given = Values::new();
        for (name, value) in &written.given {
            let located = |problem| file.error(value.span(), problem);
            let declaration = values.get(name).filter(|_| known.contains(name));
            let declaration = declaration.ok_or_else(|| located(unknown_name(name, &known)))?;
            let read = declaration.read(value.get_ref()).map_err(located)?;
            let lengths = [read.items().map(<[_]>::len), read.at(&[0]).and_then(|row| Some(row.items()?.len()))];
            for (size, length) in declaration.size.iter().zip(lengths) {
                let length = Value::Int(length.unwrap_or(0) as i64);
                let stated = written.given.get(size).map(|it| untyped(it.get_ref()));
                if stated.or(given.insert(size.clone(), length.clone())).is_some_and(|it| it != length) {
                    return Err(located(t!("exam-size-differs", name = name, size = size)));
                }
            }
            given.insert(name.clone(), read);
        }
        let mut files = question.data.clone();
        for (name, content) in &written.files {
            let is_drawn_there =
                |it: &&String| values[*it].file.as_ref() == Some(name) && !values[*it].is_undrawn_file();
            if let Some(value) = known.iter().find(is_drawn_there) {
                return Err(file.error(content.span(), t!("exam-file-is-a-value", name = name, value = value)));
            }
            files.insert(name.clone(), stored::read_file(file, content)?);
        }
        let clicks = match question.handler() {
            Some(handler) => handler.clicks(&written.scenario),
            None if written.scenario.is_empty() => Vec::new(),
            None => return Err(place.error(t!("window-scenario-misplaced"))),
        };
        let mut tags = written.tags.clone();
        tags.push(if written.refused.is_empty() { "ordinary" } else { "refused" }.into());
        let case = Case {
            name: written.name.get_ref().clone(),
            tags,
            given,
            files,
            sweep: written.sweep,
            look: written.look.clone(),
            after: plain(&written.after),
            hidden: written.hidden,
            raises: written.raises.clone(),
            clicks,
            ..Case::default()
        };
        let refused = written.refused.iter().map(|(at, typed)| (at.clone(), typed.iter().map(untyped).collect()));
        let published = written.published.clone();
        Ok(Self { case, seed: written.seed, at_bound: None, refused: refused.collect(), published, place })
    }
}
