//! Makes edits in an exam's files. A teacher's comments stay, and a draft's follow what they describe.

use toml_edit::Table;

use super::edits::{Action, Edit, removed, total};
use super::field::points_value;
use super::form::is_typed;
use crate::authoring::document::Document;
use crate::authoring::draft::Guess;
use crate::exam::{Declaration, EXAM_FILE, Exam, Listing, Texts};
use crate::text::{Result, t};

fn keys<const N: usize>(parts: [&dyn ToString; N]) -> Vec<String> {
    parts.map(|part| part.to_string()).into()
}

/// The files of `exam`, which are `texts`, once these edits are made.
pub fn apply(exam: &Exam, texts: &Texts, edits: &[&Edit]) -> Result<Texts> {
    let mut editor = Editor {
        exam,
        texts: texts.clone(),
        main: Document::parse(&texts[EXAM_FILE])?,
        ids: exam.questions.iter().map(|it| it.id.to_lowercase()).collect(),
        case_names: exam.questions.iter().flat_map(|it| &it.drafts).map(|it| it.case.name.to_lowercase()).collect(),
        dropped: exam.questions.iter().map(|it| it.drop.clone()).collect(),
    };
    edits.iter().try_for_each(|edit| editor.make(&edit.action))?;
    editor.reword_values(&texts[EXAM_FILE]);
    // From the last, since positions change.
    let removed = removed(edits);
    (0..exam.questions.len()).rev().filter(|at| removed.contains(at)).for_each(|at| editor.remove_question(at));
    if total(exam, edits) != exam.points {
        editor.main.set(&keys([&"points"]), &points_value(total(exam, edits)));
    }
    editor.texts.insert(EXAM_FILE.into(), editor.main.text());
    Ok(editor.texts)
}

pub fn set_dropped(main: &mut Document, question: usize, names: &[String]) {
    let keys = keys([&"question", &question, &"drop"]);
    if names.is_empty() { main.remove(&keys, |_| false) } else { main.set(&keys, &names.to_vec().into()) }
}

struct Editor<'a> {
    exam: &'a Exam,
    texts: Texts,
    main: Document,
    /// Those that are taken, in lower case.
    ids: Vec<String>,
    case_names: Vec<String>,
    /// By question.
    dropped: Vec<Vec<String>>,
}

impl Editor<'_> {
    fn make(&mut self, action: &Action) -> Result<()> {
        match action {
            Action::Write { keys, value } => {
                let before = self.main.text();
                match value {
                    Some(value) => self.main.set(keys, value),
                    None => self.main.remove(keys, |_| false),
                }
                if self.main.text() != before {
                    self.forget_guess(keys);
                }
            }
            Action::Share { question, points, criteria } => {
                self.main.set(&keys([&"question", question, &"points"]), &points_value(*points));
                for (at, points) in criteria.iter().enumerate() {
                    self.main.set(&keys([&"question", question, &"criterion", &at, &"points"]), &points_value(*points));
                }
            }
            Action::RemoveQuestion(_) => {}
            Action::KeepCase { question, name, is_kept } => {
                let dropped = &mut self.dropped[*question];
                dropped.retain(|it| it != name);
                dropped.extend((!is_kept).then(|| name.clone()));
                set_dropped(&mut self.main, *question, dropped);
            }
            Action::AddCase { question, case } => self.add_case(*question, case.clone())?,
            Action::AddManual { title, points } => {
                let id = unique((self.ids.len() + 1..).map(|n| format!("Q{n}")), &mut self.ids);
                let mut table = Table::from_iter([("id", id.as_str()), ("title", title), ("kind", "manual")]);
                table["points"] = points_value(*points).to_string().parse().expect("a number");
                self.main.push(&keys([&"question"]), table);
            }
        }
        Ok(())
    }

    fn add_case(&mut self, at: usize, mut case: Table) -> Result<()> {
        let name = case.get("name").and_then(|it| it.as_str()).unwrap_or_default().to_owned();
        let names = (1..).map(|n| if n == 1 { name.clone() } else { format!("{name}-{n}") });
        case["name"] = unique(names, &mut self.case_names).into();
        match &self.exam.questions[at].listing {
            Listing::Apart(file) => {
                let mut apart = Document::parse(&self.texts[file])?;
                apart.push(&keys([&"case"]), case);
                self.texts.insert(file.clone(), apart.text());
            }
            Listing::Tables | Listing::Inline => self.main.push(&keys([&"question", &at, &"case"]), case),
        }
        Ok(())
    }

    /// A draft's comment on a key would be false once the key has changed.
    fn forget_guess(&mut self, changed: &[String]) {
        for (at, question) in self.exam.questions.iter().enumerate() {
            let own = keys([&"question", &at]);
            let guess = match changed.strip_prefix(&own[..]).unwrap_or(changed).join(".").as_str() {
                "free_wording" => Some(Guess::FixedWording),
                "any_order" => Some(Guess::AnyOrder),
                "random" => Some(Guess::SamplesOnly),
                "decimals" => question.decimals.map(Guess::Decimals),
                _ => None,
            };
            self.main.reword(&own, &Vec::from_iter(guess.map(|it| it.worded())), &[]);
        }
    }

    /// Likewise, a draft's comments on a value follow its declaration.
    fn reword_values(&mut self, before: &str) {
        let [old, new] = [before, &self.main.text()].map(|text| text.parse::<toml::Table>().unwrap_or_default());
        for name in self.exam.values.keys() {
            let [old, new] = [&old, &new].map(|file| {
                let declared: Declaration = file.get("values")?.get(name)?.clone().try_into().ok()?;
                Some(Guess::about_value(name, &declared, is_typed(self.exam, name)).iter().map(Guess::worded).collect())
            });
            if old != new {
                self.main.reword(&keys([&"values", name]), &old.unwrap_or(Vec::new()), &new.unwrap_or_default());
            }
        }
    }

    fn remove_question(&mut self, at: usize) {
        let question = &self.exam.questions[at];
        let mut guesses = vec![Guess::FixedWording, Guess::AnyOrder, Guess::SamplesOnly];
        guesses.extend(question.decimals.map(Guess::Decimals));
        for name in question.header().iter().flat_map(|it| &it.parameters) {
            guesses.extend([Guess::MayChange { parameter: name.clone() }, Guess::InPlace { parameter: name.clone() }]);
        }
        let mut drafted: Vec<_> = guesses.iter().map(Guess::worded).collect();
        drafted.extend([t!("draft-audit-case", line = ""), t!("window-derived")]);
        let is_drafted = |line: &str| drafted.iter().any(|it| line.starts_with(&it.en) || line.starts_with(&it.fr));
        self.main.remove(&keys([&"question", &at]), is_drafted);
    }
}

/// Takes the first of `names` that is free.
fn unique(mut names: impl Iterator<Item = String>, taken: &mut Vec<String>) -> String {
    let name = names.find(|name| !taken.contains(&name.to_lowercase())).unwrap_or_default();
    taken.push(name.to_lowercase());
    name
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::super::form::Form;
    use super::super::{edits, store};
    use super::*;
    use crate::exam::Folder;
    use crate::text::Lang;

    #[test]
    fn every_field_sent_back_as_it_is_shown_changes_nothing() {
        let examples = Path::new(env!("CARGO_MANIFEST_DIR")).join("examples").read_dir().unwrap().flatten();
        let folders = examples.map(|it| Folder::Disk(it.path())).filter(|it| it.has(EXAM_FILE));
        for folder in folders.chain([Folder::BuiltIn]) {
            let exam = Exam::load(folder.clone()).unwrap();
            let shown = |exam: &Exam| -> edits::Typed {
                Form::of(exam, Lang::Fr).unwrap().fields().map(|it| (it.name.clone(), it.value.fr.clone())).collect()
            };
            let edits = edits::read(&exam, &shown(&exam), Lang::Fr).unwrap();
            let before = store::texts(&exam).unwrap();
            let after = apply(&exam, &before, &Vec::from_iter(&edits)).unwrap();
            let comments = |texts: &Texts| texts[EXAM_FILE].matches('#').count();
            assert_eq!(comments(&after), comments(&before));
            assert_eq!(shown(&Exam::load(folder.changed(after)).unwrap()), shown(&exam));
        }
    }
}
