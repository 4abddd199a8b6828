//! Moodle, Canvas and Blackboard write the pupil into each file's name. This gathers each pupil's
//! files into a folder that knows its owner, under the names that the pupil gave them.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use indexmap::IndexMap;
use regex_lite::Regex;

use super::ignored::{Ignored, Why};
use super::tree::{File, Folder, Owner};

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("a valid pattern")
}

/// `Name_812_assignsubmission_file_Vie.py`. Moodle's default group has no number.
static MOODLE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(.*?)(?:_(\d+))?_+assignsubmission_(?:file|onlinetext)(?:_(.*))?$"));
/// `name_LATE_102_5002_Vie-1.py`: the pupil's number, then the file's.
static CANVAS: LazyLock<Regex> = LazyLock::new(|| pattern(r"^([^A-Z ]+?)_(?:LATE_|late_)?(\d+)_(\d{3,})_(.+)$"));
/// Canvas numbers a file that is sent again.
static SENT_AGAIN: LazyLock<Regex> = LazyLock::new(|| pattern(r"-\d{1,2}(\.\w+)$"));
/// `TP_e001_attempt_2026-05-01-10-20-00_Vie.py`. Without a file's name, it is Blackboard's receipt.
static BLACKBOARD: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(.+_.+)_(?:attempt|tentative)_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)$"));

/// What a platform's name for a file or a folder says.
struct Label {
    owner: Owner,
    /// `None` for the hand-in's own folder, or for a receipt.
    own_name: Option<String>,
    attempt: Option<String>,
}

pub fn gather(folder: &mut Folder, wanted: &str) {
    let mut labels = labels(folder, wanted);
    let mut last_attempts: HashMap<Owner, Option<String>> = HashMap::new();
    for label in labels.iter().flatten() {
        let last = last_attempts.entry(label.owner.clone()).or_default();
        *last = last.take().max(label.attempt.clone());
    }
    let file_labels = labels.split_off(folder.folders.len());
    let mut owned = IndexMap::new();
    for (mut inner, label) in std::mem::take(&mut folder.folders).into_iter().zip(labels) {
        let Some(Label { owner, own_name, attempt }) = label else {
            gather(&mut inner, wanted);
            folder.folders.push(inner);
            continue;
        };
        let home = home(&mut owned, &owner, &inner.origin);
        match own_name {
            _ if attempt != last_attempts[&owner] => home.ignored.push(inner.left_aside(Why::EarlierAttempt)),
            Some(name) => {
                inner.name = name;
                home.folders.push(inner);
            }
            None => {
                home.folders.append(&mut inner.folders);
                home.files.append(&mut inner.files);
                home.ignored.append(&mut inner.ignored);
            }
        }
    }
    for (file, label) in std::mem::take(&mut folder.files).into_iter().zip(file_labels) {
        let Some(Label { owner, own_name, attempt }) = label else {
            folder.files.push(file);
            continue;
        };
        let home = home(&mut owned, &owner, &file.origin);
        match own_name {
            None if attempt.is_some() => home.ignored.push(Ignored { path: file.origin, reason: Why::Receipt }),
            _ if attempt != last_attempts[&owner] => {
                home.ignored.push(Ignored { path: file.origin, reason: Why::EarlierAttempt });
            }
            own_name => home.files.push(File { name: own_name.unwrap_or(file.name), ..file }),
        }
    }
    folder.folders.extend(owned.into_values());
}

fn home<'a>(owned: &'a mut IndexMap<Owner, Folder>, owner: &Owner, origin: &str) -> &'a mut Folder {
    let home = owned.entry(owner.clone()).or_insert_with(|| Folder::new(&owner.id, origin));
    home.owner = Some(owner.clone());
    home
}

/// A label for each folder, then for each file.
fn labels(folder: &Folder, wanted: &str) -> Vec<Option<Label>> {
    let folders = folder.folders.iter().map(|it| it.name.as_str());
    let names: Vec<_> = folders.chain(folder.files.iter().map(|it| it.name.as_str())).collect();
    let (is_canvas, title) = (is_canvas(&names, wanted), blackboard_title(&names));
    let label =
        |name: &&str| moodle(name).or_else(|| blackboard(name, &title)).or_else(|| canvas(name).filter(|_| is_canvas));
    names.iter().map(label).collect()
}

fn moodle(name: &str) -> Option<Label> {
    let found = name.contains("_assignsubmission_").then(|| MOODLE.captures(name))??;
    let id = found.get(2).map_or(&found[1], |id| id.as_str()).to_owned();
    let name = Some(found[1].to_owned()).filter(|name| name != "Participant");
    let own_name = found.get(3).map(|it| it.as_str().to_owned()).filter(|it| !it.is_empty());
    Some(Label { owner: Owner { id, name }, own_name, attempt: None })
}

fn canvas(name: &str) -> Option<Label> {
    let found = CANVAS.captures(name)?;
    let owner = Owner { id: found[2].to_owned(), name: Some(found[1].to_owned()) };
    Some(Label { owner, own_name: Some(SENT_AGAIN.replace(&found[4], "$1").into_owned()), attempt: None })
}

/// The pattern is loose, and fits `ali_2026_0512_Vie.py`. In a real download most names fit, a
/// pupil's number goes with one name, and no two files have the same number.
fn is_canvas(names: &[&str], wanted: &str) -> bool {
    let fitting: Vec<_> = names.iter().filter(|it| it.contains('_')).filter_map(|it| CANVAS.captures(it)).collect();
    let (mut name_of, mut file_numbers) = (HashMap::new(), HashSet::new());
    let is_sound = fitting.iter().all(|found| {
        !found[1].eq_ignore_ascii_case(super::content::stem(wanted))
            && *name_of.entry(&found[2]).or_insert(&found[1]) == &found[1]
            && file_numbers.insert(&found[3])
    });
    is_sound && fitting.len() * 2 >= names.len()
}

fn blackboard_captures(name: &str) -> Option<regex_lite::Captures<'_>> {
    (name.contains("_attempt_") || name.contains("_tentative_")).then(|| BLACKBOARD.captures(name))?
}

/// The assignment's title with its `_`. A title and a user's name may both hold `_`, so it is what all files share.
fn blackboard_title(names: &[&str]) -> String {
    let starts: Vec<_> = names.iter().filter_map(|name| Some(blackboard_captures(name)?.get(1)?.as_str())).collect();
    let first = starts.first().copied().unwrap_or_default();
    let mut titles = first.rmatch_indices('_').map(|(at, _)| &first[..=at]);
    titles.find(|title| starts.iter().all(|start| start.starts_with(title))).unwrap_or_default().to_owned()
}

fn blackboard(name: &str, title: &str) -> Option<Label> {
    let found = blackboard_captures(name)?;
    let id = if title.is_empty() { found[1].rsplit('_').next()? } else { found[1].strip_prefix(title)? };
    let own_name = found.get(3).map(|it| it.as_str().to_owned());
    Some(Label { owner: Owner { id: id.to_owned(), name: None }, own_name, attempt: Some(found[2].to_owned()) })
}
