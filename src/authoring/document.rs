//! Changes to one of an exam's TOML files that leave its layout and a teacher's comments as they are.

use toml_edit::{ArrayOfTables, Decor, DocumentMut, Item, RawString, Table, TableLike, Value};

use super::writing::edited;
use crate::text::{Lang, Result, Text, printable, t};

/// The way to a value: keys, and positions in arrays. `["question", "0", "points"]` is one.
pub type Keys = [String];

pub struct Document {
    toml: DocumentMut,
    /// As Notepad ends them.
    has_windows_lines: bool,
}

impl Document {
    pub fn parse(text: &str) -> Result<Self> {
        let parsed = text.replace("\r\n", "\n").parse::<DocumentMut>();
        let toml = parsed.map_err(|error| t!("toml-syntax", detail = error.message()))?;
        Ok(Self { toml, has_windows_lines: text.contains("\r\n") })
    }

    pub fn text(&self) -> String {
        self.toml.to_string().replace('\n', if self.has_windows_lines { "\r\n" } else { "\n" })
    }

    fn item(&mut self, keys: &Keys) -> Option<&mut Item> {
        keys.iter().try_fold(self.toml.as_item_mut(), |item, key| match item.is_table_like() {
            true => item.as_table_like_mut()?.get_mut(key),
            false => item.get_mut(key.parse::<usize>().ok()?),
        })
    }

    /// Also makes the inline table that holds it, if that is missing.
    pub fn set(&mut self, keys: &Keys, value: &toml::Value) {
        let Some((last, above)) = keys.split_last() else { return };
        let mut value = edited(value);
        if let Some(Item::Value(written)) = self.item(keys) {
            *value.decor_mut() = written.decor().clone();
            *written = value;
            return;
        }
        if self.item(above).is_none() {
            self.set(above, &toml::Table::new().into());
        }
        if let Some(table) = self.item(above).and_then(Item::as_table_like_mut) {
            table.insert(last, value.into());
        }
    }

    /// The comments in and above it move to the end of the file, except those for which `goes_too` holds.
    pub fn remove(&mut self, keys: &Keys, goes_too: impl Fn(&str) -> bool) {
        let Some((last, above)) = keys.split_last() else { return };
        let mut comments = Comments::default();
        match (self.item(above), last.parse::<usize>()) {
            (Some(Item::ArrayOfTables(tables)), Ok(at)) if at < tables.len() => comments.table(&tables.remove(at)),
            (Some(Item::Value(Value::Array(items))), Ok(at)) if at < items.len() => comments.value(&items.remove(at)),
            (holder, _) => {
                let Some(table) = holder.and_then(Item::as_table_like_mut) else { return };
                comments.entry(table, last);
                table.remove(last);
            }
        }
        let kept = comments.0.iter().filter(|line| !goes_too(line.trim_start_matches(['#', ' '])));
        let kept: String = kept.map(|line| format!("{line}\n")).collect();
        if !kept.is_empty() {
            self.toml.set_trailing(format!("{}\n{kept}", self.toml.trailing().as_str().unwrap_or_default()));
        }
    }

    /// Adds a table to an array of them, in the form that the others have.
    pub fn push(&mut self, keys: &Keys, mut table: Table) {
        let Some((last, above)) = keys.split_last() else { return };
        let Some(holder) = self.item(above) else { return };
        let is_inline = holder.is_inline_table();
        let Some(holder) = holder.as_table_like_mut() else { return };
        let none = if is_inline { Value::Array(Default::default()).into() } else { ArrayOfTables::new().into() };
        match holder.entry(last).or_insert(none) {
            Item::ArrayOfTables(tables) => {
                table.set_implicit(false);
                table.set_position(tables.iter().filter_map(last_position).max());
                tables.push(table);
            }
            Item::Value(Value::Array(items)) => {
                // A comment after the last item stays on its line.
                let after_last = items.trailing().as_str().unwrap_or_default().trim_end().to_owned();
                items.push_formatted(Value::from(table.into_inline_table()).decorated(after_last + "\n    ", ""));
                items.set_trailing_comma(true);
                items.set_trailing("\n");
            }
            _ => {}
        }
    }

    /// Where the comments above a key or a table say any of `old`, they say `new` instead, in the same language.
    pub fn reword(&mut self, keys: &Keys, old: &[Text], new: &[Text]) {
        let Some((last, above)) = keys.split_last() else { return };
        if let Some(Item::Table(table)) = self.item(keys) {
            reword(table.decor_mut(), old, new);
        } else if let Some(mut key) = self.item(above).and_then(|it| it.as_table_like_mut()?.key_mut(last)) {
            reword(key.leaf_decor_mut(), old, new);
        }
    }
}

fn reword(decor: &mut Decor, old: &[Text], new: &[Text]) {
    let comment = |text: &Text, lang| format!("# {}\n", printable(text.of(lang)));
    for lang in [Lang::En, Lang::Fr] {
        let written = decor.prefix().and_then(RawString::as_str).unwrap_or_default();
        let is_own = |line: &&str| old.iter().all(|text| comment(text, lang) != *line);
        let kept: String = written.split_inclusive('\n').filter(is_own).collect();
        if kept != written {
            decor.set_prefix(kept + &new.iter().map(|text| comment(text, lang)).collect::<String>());
        }
    }
}

/// Where the last of a table and of those inside it stands in the file.
fn last_position(table: &Table) -> Option<isize> {
    let inner = table.iter().flat_map(|(_, it)| it.as_array_of_tables().into_iter().flatten().chain(it.as_table()));
    inner.filter_map(last_position).chain(table.position()).max()
}

/// Gathers the comments around values. The text of a value is never one, even where its lines begin with `#`.
#[derive(Default)]
struct Comments(Vec<String>);

impl Comments {
    fn add(&mut self, space: Option<&RawString>) {
        let lines = space.and_then(RawString::as_str).unwrap_or_default().lines().map(str::trim);
        self.0.extend(lines.filter(|line| !line.is_empty()).map(str::to_owned));
    }

    fn decor(&mut self, decor: &Decor) {
        self.add(decor.prefix());
        self.add(decor.suffix());
    }

    fn table(&mut self, table: &Table) {
        self.decor(table.decor());
        table.iter().for_each(|(key, _)| self.entry(table, key));
    }

    fn entry(&mut self, table: &dyn TableLike, key: &str) {
        let Some((key, item)) = table.get_key_value(key) else { return };
        self.decor(key.leaf_decor());
        match item {
            Item::Value(value) => self.value(value),
            Item::Table(table) => self.table(table),
            Item::ArrayOfTables(tables) => tables.iter().for_each(|table| self.table(table)),
            Item::None => {}
        }
    }

    fn value(&mut self, value: &Value) {
        self.decor(value.decor());
        match value {
            Value::Array(items) => {
                items.iter().for_each(|item| self.value(item));
                self.add(Some(items.trailing()));
            }
            Value::InlineTable(table) => {
                table.iter().for_each(|(key, _)| self.entry(table, key));
                self.add(Some(table.trailing()));
            }
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn changed(text: &str, change: impl FnOnce(&mut Document)) -> String {
        let mut document = Document::parse(text).unwrap();
        change(&mut document);
        document.text()
    }

    fn keys(joined: &str) -> Vec<String> {
        joined.split('.').map(str::to_owned).collect()
    }

    fn named(name: &str) -> Table {
        Table::from_iter([("name", name)])
    }

    #[test]
    fn a_value_changes_between_its_comments() {
        let text = "# above\n[[q]]\npoints  = 2 # beside\nn = { min = 1, max = 3 }\n";
        let after = changed(text, |it| {
            it.set(&keys("q.0.points"), &2.5.into());
            it.set(&keys("q.0.n.max"), &"m".into());
        });
        assert_eq!(after, text.replace("= 2 ", "= 2.5 ").replace('3', "\"m\""));
    }

    #[test]
    fn a_file_from_notepad_keeps_its_line_ends() {
        assert_eq!(changed("# n\r\nn = 1\r\n", |it| it.set(&keys("m"), &2.into())), "# n\r\nn = 1\r\nm = 2\r\n");
    }

    #[test]
    fn what_is_removed_leaves_its_comments_and_none_of_its_grids() {
        let text = "[[q]]\nid = 1\n\n# mine\n# a guess\n[[q]]\ngrid = '''\n##.\n''' # beside\n";
        let after = changed(text, |it| it.remove(&keys("q.1"), |line| line == "a guess"));
        assert_eq!(after, "[[q]]\nid = 1\n\n# mine\n# beside\n");
    }

    #[test]
    fn a_table_is_added_after_all_that_belongs_to_the_one_before() {
        let text = "[[q]]\n[[q.case]]\n[[q.criterion]]\n[[q.case]]\n[samples]\n";
        let after = changed(text, |it| it.push(&keys("q"), named("new")));
        assert_eq!(after, text.replace("[samples]", "\n[[q]]\nname = \"new\"\n[samples]"));
    }

    #[test]
    fn an_inline_list_stays_inline() {
        let text = "case = [\n    { name = \"a\" }, # first\n]\n";
        let after = changed(text, |it| it.push(&keys("case"), named("b")));
        assert_eq!(after, text.replace("]", "    { name = \"b\" },\n]"));
    }

    #[test]
    fn a_guess_is_reworded_in_its_own_language_and_only_where_it_stands() {
        let says = |en: &str, fr: &str| [Text { en: en.into(), fr: fr.into() }];
        let after = changed("# petit\n# à moi\nn = 1\nm = 1\n", |it| {
            for name in ["n", "m"] {
                it.reword(&keys(name), &says("small", "petit"), &says("large", "grand"));
            }
        });
        assert_eq!(after, "# à moi\n# grand\nn = 1\nm = 1\n");
    }
}
