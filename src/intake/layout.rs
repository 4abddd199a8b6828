//! Tells pupils' folders from the folders that only wrap or group them.

use super::tree::{Content, Folder, MOODLE, extension, is_python};
use crate::text::{Text, folded, t};

/// Files that a pupil may have sent in place of a program.
const SENT_INSTEAD: [&str; 9] = ["pdf", "doc", "docx", "odt", "rtf", "jpg", "jpeg", "png", "ipynb"];

pub struct HandIn {
    pub id: String,
    pub name: Option<String>,
    /// By path inside the hand-in.
    pub files: Vec<(String, Content)>,
    pub named_by_teacher: bool,
}

struct Sorter<'a> {
    wanted: &'a str,
    found: Vec<HandIn>,
    ignored: Vec<String>,
}

pub fn hand_ins(root: Folder, wanted: &str) -> (Vec<HandIn>, Vec<Text>) {
    let mut sorter = Sorter { wanted, found: Vec::new(), ignored: Vec::new() };
    sorter.group("", root, true);
    let notes = (!sorter.ignored.is_empty()).then(|| t!("note-ignored", files = sorter.ignored.join(", ")));
    (sorter.found, notes.into_iter().collect())
}

fn shown(name: &str) -> &str {
    name.trim_end_matches('\0')
}

/// A candidate's number, which is longer than a year.
fn is_number(name: &str) -> bool {
    shown(name).len() > 4 && shown(name).bytes().all(|byte| byte.is_ascii_digit())
}

/// `07-Name`, from a class collection tool.
fn is_ranked(name: &str) -> bool {
    let rest = name.trim_start_matches(|c: char| c.is_ascii_digit());
    (1..4).contains(&(name.len() - rest.len())) && rest.starts_with(['-', '_', ' '])
}

fn stem(name: &str) -> &str {
    let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
    if is_python(stem) { self::stem(stem) } else { stem }
}

impl Folder {
    fn programs(&self) -> impl Iterator<Item = &String> {
        self.files
            .iter()
            .filter(|(name, it)| matches!(it, Content::Program(..)) || is_python(name))
            .map(|(name, _)| name)
    }

    fn has_programs(&self) -> bool {
        self.programs().next().is_some() || self.folders.values().any(Self::has_programs)
    }

    /// The ids in the names of the folders under this one.
    fn ids(&self) -> Vec<&str> {
        let own = self.folders.keys().filter(|name| is_number(name) || MOODLE.is_match(name)).map(|name| shown(name));
        own.chain(self.folders.values().flat_map(Self::ids)).collect()
    }

    fn into_files(self, at: &str) -> Vec<(String, Content)> {
        let own = self.files.into_iter().map(|(name, content)| (format!("{at}{name}"), content));
        own.chain(self.folders.into_iter().flat_map(|(name, it)| it.into_files(&format!("{at}{}/", shown(&name)))))
            .collect()
    }
}

impl Sorter<'_> {
    fn is_like_wanted(&self, file: &str) -> bool {
        let wanted = folded(stem(self.wanted));
        stem(file).split(|c: char| !c.is_alphabetic()).next().is_some_and(|word| folded(word) == wanted)
    }

    fn holds_wanted(&self, folder: &Folder) -> bool {
        folder.programs().any(|name| self.is_like_wanted(name))
    }

    /// `alone` says that only wrapping lies above. `among_pupils`, that a folder beside this one is a pupil's.
    fn is_pupil(&self, name: &str, folder: &Folder, alone: bool, among_pupils: bool) -> bool {
        let ids = folder.ids();
        let programs = folder.programs().count();
        let working = folder.folders.iter().filter(|(_, it)| it.has_programs()).count();
        if MOODLE.is_match(name) {
            return true;
        }
        if is_number(name) {
            return ids.iter().all(|id| *id == shown(name)) || (programs > 0 && working < 2);
        }
        if !ids.is_empty() || (programs == 0 && folder.folders.keys().any(|inner| is_ranked(inner)) && !is_ranked(name))
        {
            return false;
        }
        match (programs, alone) {
            (0, true) => folder.folders.is_empty(),
            (0, false) => working < 2 || is_ranked(name) || (among_pupils && working < 4),
            (_, true) => {
                working == 0
                    && (programs == 1
                        || folder.programs().all(|it| self.is_like_wanted(it))
                        || (programs < 3 && self.holds_wanted(folder)))
            }
            (_, false) => working < 3 && (self.holds_wanted(folder) || programs < 3 || among_pupils || is_ranked(name)),
        }
    }

    fn group(&mut self, name: &str, folder: Folder, alone: bool) {
        let programs = folder.programs().count();
        let alone = alone && folder.folders.len() == 1 && programs == 0;
        let among_pupils = folder.folders.values().any(|it| self.holds_wanted(it));
        for (inner, content) in folder.folders {
            let is_given = name.is_empty() && alone && !content.has_programs() && !is_number(&inner);
            if !is_given && self.is_pupil(&inner, &content, alone, among_pupils) {
                let moodle = MOODLE.captures(&inner);
                let id =
                    moodle.as_ref().map_or(shown(&inner), |found| found.get(2).map_or("", |id| id.as_str())).to_owned();
                let name = moodle.map(|found| found[1].to_owned()).filter(|name| name != "Participant");
                self.found.push(HandIn { id, name, files: content.into_files(""), named_by_teacher: false });
            } else {
                self.group(shown(&inner), content, alone);
            }
        }
        let stems: Vec<_> = folder
            .files
            .iter()
            .filter(|it| matches!(it.1, Content::Program(..)))
            .map(|it| stem(&it.0).to_owned())
            .collect();
        for (file, content) in folder.files {
            let is_sent = SENT_INSTEAD.contains(&extension(&file).as_str());
            let is_someone_s = !matches!(content, Content::Other(_))
                || (is_sent && (programs > 1 || is_number(stem(&file))) && !stems.iter().any(|it| it == stem(&file)));
            if is_someone_s {
                let is_own_name = file.eq_ignore_ascii_case(self.wanted);
                let id = if is_own_name && !name.is_empty() { name } else { stem(&file) }.to_owned();
                self.found.push(HandIn {
                    id,
                    name: None,
                    files: vec![(file, content)],
                    named_by_teacher: !is_own_name,
                });
            } else if is_sent {
                self.ignored.push(file);
            }
        }
    }
}
