//! Weighs the readings of a tree. Each folder is either one pupil or a group of them, and each choice
//! costs more the more surprising it is. Pupils are expected at one level throughout, so a folder
//! that is unclear follows the others. The cheapest reading of the whole tree wins.

use super::natural::runs;
use super::outline::{Named, Outline};
use super::role::Role;

pub type Cost = u32;

/// Readings this close are both plausible, and the teacher is told.
const DOUBT: Cost = 1;
const NEVER: Cost = 1000;

/// A pupil away from the level of the others: a latecomer's folder, or a file among folders.
const STRAY_FOLDER: Cost = 1;
const STRAY_FILE: Cost = 2;

/// A pupil's folder that holds what looks like somebody else.
const HIDES_A_NUMBER: Cost = 10;
const HIDES_A_NAME: Cost = 3;
/// Beside the exam's own file, another program is more often a draft.
const HIDES_A_DRAFT: Cost = 2;
const HIDES_A_DOCUMENT: Cost = 1;
/// However many programs lie in `104233/`, it is a candidate's.
const MOST_FOR_A_NUMBER_S_FILES: Cost = 6;
/// What is given to `grade` is a class more often than one pupil.
const GIVEN_PATH_IS_ONE_PUPIL: Cost = 2;

/// A group that holds the exam's own file, as a pupil's folder does.
const EXAM_S_FILE: Cost = 5;
/// A group that holds programs with no pupil's name, such as `essai.py` or `corrigé.py`.
const NAMELESS_PROGRAMS: Cost = 2;
const TEACHER_S_SOLUTION: Cost = 2;
/// A group that is named like a person and holds loose programs, as a person does.
const LOOSE_PROGRAMS_OF_A_PERSON: Cost = 3;

/// Where most pupils are.
#[derive(Clone, Copy, PartialEq)]
pub struct Level {
    depth: usize,
    is_files: bool,
}

/// A folder, with the costs that do not depend on the level.
pub struct Weighed<'a> {
    pub outline: &'a Outline,
    pub folders: Vec<Weighed<'a>>,
    /// Whether anything inside looks like another pupil.
    pub hides_someone: bool,
    as_pupil: Cost,
    as_group: Cost,
    /// The loose programs that are pupils if it is a group.
    file_pupils: Cost,
}

/// Something that would be a pupil, were the folders above it groups.
struct Someone {
    words: Vec<String>,
    cost: Cost,
}

pub fn weigh(outline: &Outline) -> Weighed<'_> {
    weigh_and_list(outline).0
}

/// Also gives those whom a folder around this one would hide.
fn weigh_and_list(outline: &Outline) -> (Weighed<'_>, Vec<Someone>) {
    let (folders, inside): (Vec<_>, Vec<_>) = outline.folders.iter().map(weigh_and_list).unzip();
    let own_words = runs(&outline.name);
    let is_another = |it: &Someone| !is_same_name(&own_words, &it.words);
    let mut hidden: Vec<_> = files_hidden(outline).into_iter().filter(is_another).collect();
    let mut cost: Cost = hidden.iter().map(|it| it.cost).sum();
    if matches!(outline.role, Role::Number | Role::Ranked) && !outline.is_alone {
        cost = cost.min(MOST_FOR_A_NUMBER_S_FILES);
    }
    for someone in inside.into_iter().flatten().filter(is_another) {
        cost += someone.cost;
        hidden.push(someone);
    }
    let is_branching = !outline.holds_wanted && outline.folders.iter().filter(|it| it.has_programs).count() > 1;
    if outline.depth == 0 && outline.is_alone && hidden.len() + usize::from(is_branching) > 1 {
        cost += GIVEN_PATH_IS_ONE_PUPIL;
    }
    let hides_someone = cost > 0;
    let weighed = Weighed {
        outline,
        folders,
        hides_someone,
        as_pupil: cost + name_as_pupil(outline.role, hides_someone),
        as_group: name_as_group(outline) + programs_in_group(outline),
        file_pupils: outline.programs.iter().filter(|it| is_someone(it)).count() as Cost,
    };
    let own_cost = match outline.role {
        Role::Owned => NEVER,
        Role::Work | Role::Solution => 0,
        Role::Class if hides_someone => 0,
        Role::Number if outline.has_programs => HIDES_A_NUMBER,
        Role::Number | Role::Ranked => HIDES_A_NAME,
        _ if outline.has_programs => HIDES_A_NAME,
        _ => HIDES_A_DOCUMENT,
    };
    hidden.extend((own_cost > 0).then_some(Someone { words: own_words, cost: own_cost }));
    (weighed, hidden)
}

/// `Ali Ben Salah/Ali/` and `104233/104233 old/` are one person. `A/A1/` are not.
fn is_same_name(outer: &[String], inner: &[String]) -> bool {
    const MIN_TELLING_LENGTH: usize = 3;
    let holds = |all: &[String], some: &[String]| some.iter().all(|word| all.contains(word));
    let is_candidate = outer.iter().any(|word| super::role::is_candidate_number(word));
    let is_telling = inner.iter().any(|word| word.len() >= MIN_TELLING_LENGTH);
    outer == inner || (is_telling && holds(outer, inner)) || (is_candidate && holds(inner, outer))
}

fn is_someone(file: &Named) -> bool {
    !matches!(file.role, Role::Work | Role::Solution)
}

fn files_hidden(outline: &Outline) -> Vec<Someone> {
    let mut hidden = Vec::new();
    // Without the exam's file, one program is simply the pupil's, misnamed.
    let mut is_free = !outline.holds_wanted;
    for program in outline.programs.iter().filter(|it| is_someone(it)) {
        let cost = match program.role {
            Role::Number if !outline.holds_wanted => HIDES_A_NAME,
            _ if std::mem::take(&mut is_free) => 0,
            _ if outline.holds_wanted => HIDES_A_DRAFT,
            _ => HIDES_A_NAME,
        };
        hidden.push(Someone { words: runs(&program.stem), cost });
    }
    for document in outline.documents.iter().filter(|it| is_someone(it) && !outline.holds_wanted) {
        hidden.push(Someone { words: runs(&document.stem), cost: HIDES_A_DOCUMENT });
    }
    // A pupil's ten photographs are no more telling than two.
    const MAX_DOCUMENTS: usize = 2;
    hidden.truncate(outline.programs.iter().filter(|it| is_someone(it)).count() + MAX_DOCUMENTS);
    hidden
}

fn name_as_pupil(role: Role, hides_someone: bool) -> Cost {
    match role {
        Role::Owned | Role::Number | Role::Ranked | Role::Person | Role::Neutral => 0,
        // `Groupe 1/Vie.py` is the work of a pair.
        Role::Class if !hides_someone => 1,
        Role::Class => 6,
        Role::Work | Role::Solution => 3,
    }
}

fn name_as_group(outline: &Outline) -> Cost {
    let loose = if outline.programs.is_empty() { 0 } else { LOOSE_PROGRAMS_OF_A_PERSON };
    match outline.role {
        Role::Owned => NEVER,
        Role::Class | Role::Work | Role::Solution => 0,
        Role::Number if outline.is_alone => 4,
        _ if outline.is_alone => Cost::from(outline.depth > 0),
        Role::Number => 8 + loose,
        Role::Ranked => 5 + loose,
        Role::Person => 4 + loose,
        Role::Neutral => 3,
    }
}

fn programs_in_group(outline: &Outline) -> Cost {
    if outline.holds_wanted {
        EXAM_S_FILE
    } else if outline.programs.iter().all(is_someone) {
        0
    } else {
        NAMELESS_PROGRAMS
    }
}

impl Weighed<'_> {
    fn pupil_cost(&self, level: Level) -> Cost {
        let is_at_level = level == Level { depth: self.outline.depth, is_files: false };
        self.as_pupil + if is_at_level { 0 } else { STRAY_FOLDER }
    }

    fn group_cost(&self, level: Level) -> Cost {
        let is_at_level = level == Level { depth: self.outline.depth + 1, is_files: true };
        let files = if is_at_level { 0 } else { STRAY_FILE * self.file_pupils };
        self.as_group + files + self.folders.iter().map(|inner| inner.cost(level)).sum::<Cost>()
    }

    fn cost(&self, level: Level) -> Cost {
        match self.outline.role {
            Role::Solution if !self.hides_someone => TEACHER_S_SOLUTION,
            Role::Work if !self.hides_someone && !self.outline.has_programs => 0,
            _ if self.could_be_group() => self.pupil_cost(level).min(self.group_cost(level)),
            _ => self.pupil_cost(level),
        }
    }

    fn could_be_group(&self) -> bool {
        self.outline.role != Role::Owned && (self.hides_someone || self.file_pupils > 0)
    }

    fn deepest(&self) -> usize {
        self.folders.iter().map(Self::deepest).max().unwrap_or(self.outline.depth)
    }
}

/// The level of the cheapest reading, and those that come close.
pub struct Reading {
    best: Level,
    rivals: Vec<Level>,
}

impl Reading {
    pub fn of(given: &[Weighed], allows_files: bool) -> Self {
        let deepest = given.iter().map(Weighed::deepest).max().unwrap_or(0);
        let levels = (0..=deepest + 1).flat_map(|depth| [false, true].map(|is_files| Level { depth, is_files }));
        let allowed = levels.filter(|level| allows_files || !level.is_files);
        let mut costs: Vec<_> =
            allowed.map(|level| (given.iter().map(|it| it.cost(level)).sum::<Cost>(), level)).collect();
        costs.sort_by_key(|(cost, _)| *cost);
        let (least, best) = costs[0];
        Self { best, rivals: costs.iter().filter(|(cost, _)| *cost <= least + DOUBT).map(|it| it.1).collect() }
    }

    pub fn is_pupil(&self, folder: &Weighed) -> bool {
        is_pupil_at(folder, self.best)
    }

    pub fn doubts(&self, folder: &Weighed) -> bool {
        let is_close = folder.pupil_cost(self.best).abs_diff(folder.group_cost(self.best)) <= DOUBT;
        let is_disputed = self.rivals.iter().any(|level| is_pupil_at(folder, *level) != self.is_pupil(folder));
        // A whole class in one row is the worst mistake, so it is told even when unlikely.
        let is_only_row = folder.outline.is_alone && folder.hides_someone && self.is_pupil(folder);
        folder.could_be_group() && folder.outline.has_programs && (is_close || is_disputed || is_only_row)
    }
}

fn is_pupil_at(folder: &Weighed, level: Level) -> bool {
    !folder.could_be_group() || folder.pupil_cost(level) <= folder.group_cost(level)
}
