//! Writes a plan as the files of an exam, with each guess as a comment above the keys that state it.

use toml_edit::{ArrayOfTables, DocumentMut, InlineTable, Item, Table, value};

use super::guess::Guess;
use super::pieces::{comments, points};
use super::plan::{Asked, Example, Plan, QUARTERS};
use super::write_window;
use crate::authoring::writing::{data_file, edited, given_table};
use crate::exam::{DATA_FOLDER, EXAM_FILE, FORMAT};
use crate::text::{Lang, t};

fn guessed(guesses: &[Guess], lang: Lang) -> String {
    comments(guesses.iter().map(Guess::worded), lang, "")
}

impl Plan {
    /// The exam's files, by path.
    pub fn contents(&self, lang: Lang) -> Vec<(String, String)> {
        let mut contents = vec![(EXAM_FILE.to_owned(), self.exam_file(lang))];
        let programs = std::iter::once((&self.file, &self.source)).chain(&self.modules);
        contents.extend(programs.map(|(path, text)| (format!("reference/{path}"), text.clone())));
        let used = self
            .data
            .iter()
            .filter(|(name, _)| self.window.is_some() || self.questions.iter().any(|it| it.data.contains(name)))
            .map(|(name, content)| data_file(name, content));
        contents.extend(used.map(|(name, text)| (format!("{DATA_FOLDER}/{name}"), text)));
        contents
    }

    fn exam_file(&self, lang: Lang) -> String {
        let mut exam = DocumentMut::new();
        exam["format"] = value(FORMAT);
        exam["title"] = value(self.file.trim_end_matches(".py"));
        exam["file"] = value(&self.file);
        exam["points"] = points(QUARTERS);
        if let Some(tolerance) = self.tolerance {
            exam["tolerance"] = value(tolerance);
        }
        if let Some(limits) = self.limits {
            exam["limits"] = value(InlineTable::new());
            exam["limits"]["steps"] = value(limits.steps as i64);
            exam["limits"]["cpu_seconds"] = value(limits.cpu_seconds);
        }
        exam["values"] = Item::Table(self.values_table(lang));
        let count = self.questions.len();
        let question =
            |(at, asked)| self.question_table(asked, at, QUARTERS / count + usize::from(at < QUARTERS % count), lang);
        let tables = match &self.window {
            Some(window) => write_window::tables(
                window,
                |own, at, quarters| self.question_table(&self.questions[own], at, quarters, lang),
                lang,
            ),
            None => self.questions.iter().enumerate().map(question).collect(),
        };
        exam["question"] = Item::ArrayOfTables(tables.into_iter().collect::<ArrayOfTables>());
        format!("{}{}{exam}", comments([t!("draft-header")], lang, ""), guessed(&self.guesses, lang))
    }

    fn values_table(&self, lang: Lang) -> Table {
        let mut table = Table::new();
        for (name, declaration) in self.used_values() {
            let written = toml::Value::try_from(declaration).expect("a declaration is plain data");
            let is_typed = self.questions.iter().any(|asked| asked.reads.concat().contains(name));
            let comment = guessed(&Guess::about_value(name, declaration, is_typed), lang);
            let key = toml_edit::Key::new(name).with_leaf_decor(toml_edit::Decor::new(comment, " "));
            table.insert_formatted(&key, value(edited(&written)));
        }
        table
    }

    fn question_table(&self, asked: &Asked, at: usize, quarters: usize, lang: Lang) -> Table {
        let mut table = Table::new();
        table.decor_mut().set_prefix(format!("\n{}", guessed(&asked.guesses(), lang)));
        table["id"] = value(format!("Q{}", at + 1));
        if let Some(title) = &asked.title {
            table["title"] = value(title);
        }
        table["points"] = points(quarters);
        let groups: Vec<String> = asked.reads.iter().map(|group| group.join(" ")).collect();
        let data = [&asked.stored[..], &asked.data].concat();
        let mut lists = vec![("reads", &groups), ("writes", &asked.writes), ("data", &data)];
        match &asked.header {
            Some(header) => {
                table["function"] = value(header.to_string());
                if !header.opens.is_empty() {
                    table["opens"] = value(header.opens.iter().collect::<InlineTable>());
                }
                lists.splice(
                    ..0,
                    [("fills", &header.fills), ("changes", &header.changes), ("may_change", &header.may_change)],
                );
            }
            None => table["kind"] = value("program"),
        }
        for (key, names) in lists.into_iter().filter(|(_, names)| !names.is_empty()) {
            table[key] = value(names.iter().collect::<toml_edit::Array>());
        }
        if asked.any_order {
            table["any_order"] = value(true);
        }
        if let Some(decimals) = asked.decimals {
            table["decimals"] = value(i64::from(decimals));
        }
        table["random"] = value(asked.random as i64);
        table["varied"] = value(true);
        let mut cases = toml_edit::Array::new();
        for (n, example) in (1..).zip(&asked.cases) {
            cases.push_formatted(self.case(&format!("q{}-case-{n}", at + 1), example, lang));
        }
        cases.set_trailing_comma(true);
        cases.set_trailing("\n");
        table["case"] = value(cases);
        table
    }

    fn case(&self, name: &str, example: &Example, lang: Lang) -> toml_edit::Value {
        let mut case = InlineTable::new();
        case.insert("name", name.into());
        case.insert("given", given_table(&self.values, &example.given).into());
        if let Some(exception) = &example.raises {
            case.insert("raises", exception.into());
        }
        let comment = comments(example.tests.iter().map(|line| t!("draft-audit-case", line = line)), lang, "    ");
        toml_edit::Value::from(case).decorated(format!("\n{comment}    "), "")
    }
}
