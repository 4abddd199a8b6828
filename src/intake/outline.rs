//! The tree as evidence: each name's role, corrected by what the rest of the tree shows.

use std::collections::HashMap;

use super::beside;
use super::content::{extension, stem};
use super::natural::{is_digits, runs};
use super::role::{self, Role};
use super::tree::{File, Folder};
use crate::text::folded;

/// Files that a pupil may have sent in place of a program.
const SENT_INSTEAD: [&str; 12] =
    ["pdf", "doc", "docx", "odt", "rtf", "jpg", "jpeg", "png", "ipynb", "lnk", "bak", "pyc"];
/// So many names that differ only by a number, as `copie1`, `copie2` and `copie3` do, may be pupils.
const MIN_SERIES: usize = 3;
/// Among more programs than this, none is taken for a module of another.
const MAX_PROGRAMS_OF_A_PUPIL: usize = 20;

pub struct Outline {
    pub name: String,
    pub origin: String,
    pub role: Role,
    /// 0 for a path that the teacher gave.
    pub depth: usize,
    /// Nothing lies beside it, nor beside the folders above it: it may only be wrapping.
    pub is_alone: bool,
    pub is_archive: bool,
    pub holds_wanted: bool,
    pub has_programs: bool,
    /// In the order of the folder's own.
    pub folders: Vec<Outline>,
    pub programs: Vec<Named>,
    /// The files that may have been sent in place of a program.
    pub documents: Vec<Named>,
}

pub struct Named {
    pub stem: String,
    pub role: Role,
}

/// The outline of each path that the teacher gave.
pub fn of(top: &Folder, wanted: &str) -> Vec<Outline> {
    let is_alone = top.folders.len() == 1 && top.programs().next().is_none();
    let mut given: Vec<_> = top.folders.iter().map(|folder| outline(folder, wanted, 0, is_alone)).collect();
    demote_shared_names(given.iter_mut().collect());
    given.iter_mut().for_each(promote_series);
    given
}

fn outline(folder: &Folder, wanted: &str, depth: usize, is_alone: bool) -> Outline {
    let programs: Vec<_> = folder.programs().collect();
    let wraps_one = is_alone && folder.folders.len() == 1 && programs.is_empty();
    let folders: Vec<_> = folder.folders.iter().map(|inner| outline(inner, wanted, depth + 1, wraps_one)).collect();
    let named = |file: &File| {
        let is_used = programs.len() <= MAX_PROGRAMS_OF_A_PUPIL && is_used(file, &programs);
        Named {
            stem: stem(&file.name).to_owned(),
            role: if is_used { Role::Work } else { role::of(stem(&file.name), wanted) },
        }
    };
    let documents = folder.files.iter().filter(|file| {
        SENT_INSTEAD.contains(&extension(&file.name).as_str())
            && !programs.iter().any(|it| stem(&it.name) == stem(&file.name))
    });
    Outline {
        name: folder.name.clone(),
        origin: folder.origin.clone(),
        role: if folder.owner.is_some() { Role::Owned } else { role::of(&folder.name, wanted) },
        depth,
        is_alone,
        is_archive: folder.is_archive,
        holds_wanted: programs.iter().any(|file| file.name.eq_ignore_ascii_case(wanted)),
        has_programs: !programs.is_empty() || folders.iter().any(|inner| inner.has_programs),
        documents: documents.map(named).collect(),
        programs: programs.iter().copied().map(named).collect(),
        folders,
    }
}

fn is_used(file: &File, programs: &[&File]) -> bool {
    let others = programs.iter().filter(|other| other.name != file.name);
    others.filter_map(|other| other.content.source()).any(|source| beside::uses(source, &file.name))
}

impl Outline {
    /// The names directly inside that hold a program or are one.
    fn inner_names(&mut self) -> impl Iterator<Item = (&String, &mut Role)> {
        let folders = self.folders.iter_mut().filter(|it| it.has_programs).map(|it| (&it.name, &mut it.role));
        folders.chain(self.programs.iter_mut().map(|it| (&it.stem, &mut it.role)))
    }
}

/// A name that most pupils' folders hold, as in `Ali/matrices/` and `Rim/matrices/`, is not a person's.
/// Two classes can share pupils' names too, but they hold more names than there are classes.
fn demote_shared_names(mut level: Vec<&mut Outline>) {
    let mut parents: Vec<_> = level.iter_mut().filter(|it| it.has_programs && it.role.may_name_a_pupil()).collect();
    let mut holders: HashMap<String, usize> = HashMap::new();
    for (name, _) in parents.iter_mut().flat_map(|parent| parent.inner_names()) {
        *holders.entry(folded(name)).or_default() += 1;
    }
    let parent_count = parents.len();
    for parent in parents {
        let names = parent.inner_names().filter(|(_, role)| role.may_name_a_pupil()).count();
        for (name, role) in parent.inner_names().filter(|(_, role)| !matches!(role, Role::Owned | Role::Number)) {
            let holders = holders[&folded(name)];
            if holders > names && holders * 2 >= parent_count {
                *role = Role::Work;
            }
        }
    }
    let below: Vec<_> = level.into_iter().flat_map(|it| &mut it.folders).collect();
    if !below.is_empty() {
        demote_shared_names(below);
    }
}

/// Where no name above can be a pupil's, `copie1`, `copie2` and `copie3` are the only pupils there are.
fn promote_series(outline: &mut Outline) {
    let is_given_class = outline.is_alone && outline.role != Role::Number && !outline.holds_wanted;
    if outline.role.may_name_a_pupil() && !is_given_class {
        return;
    }
    outline.folders.iter_mut().for_each(promote_series);
    if !outline.is_alone {
        return;
    }
    let series = |name: &str| runs(name).into_iter().filter(|word| !is_digits(word)).collect::<Vec<_>>();
    let mut lengths: HashMap<Vec<String>, usize> = HashMap::new();
    for (name, _) in outline.inner_names() {
        *lengths.entry(series(name)).or_default() += 1;
    }
    let shortest = if outline.role == Role::Class && !outline.holds_wanted { 2 } else { MIN_SERIES };
    for (name, role) in outline.inner_names() {
        if *role == Role::Work && lengths[&series(name)] >= shortest {
            *role = Role::Neutral;
        }
    }
}
