//! Cuts the tree into hand-ins, as the teacher's options or else the best reading of it say.

use serde::{Deserialize, Serialize};

use super::choice::HandIn;
use super::ignored::{Ignored, Why};
use super::reading::{self, Reading, Weighed};
use super::role::Role;
use super::tree::Folder;
use super::{loose, outline};
use crate::text::{Text, t};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Layout {
    #[default]
    Auto,
    Folders,
    Files,
}

/// What the teacher says of who is a pupil.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    pub layout: Layout,
    /// How far below the paths given the pupils are: 1 is directly inside, and 0 the paths themselves.
    pub depth: Option<usize>,
}

/// A folder that could as well be read the other way.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Doubt {
    pub path: String,
    pub is_taken_for_pupil: bool,
    /// The options that give the other reading.
    pub otherwise: Options,
}

impl Doubt {
    pub fn text(&self) -> Text {
        let option = match self.otherwise.depth {
            Some(depth) => format!("--depth {depth}"),
            None => "--layout files".to_owned(),
        };
        if self.is_taken_for_pupil {
            t!("note-doubt-pupil", path = self.path, option = option)
        } else {
            t!("note-doubt-group", path = self.path, option = option)
        }
    }
}

#[derive(Default)]
pub struct Cut {
    pub hand_ins: Vec<HandIn>,
    pub ignored: Vec<Ignored>,
    pub doubts: Vec<Doubt>,
}

struct Cutter<'a> {
    wanted: &'a str,
    options: Options,
    reading: Reading,
    cut: Cut,
}

enum Verdict {
    Pupil,
    Group,
    Ignored(Why),
}

pub fn cut(top: Folder, wanted: &str, options: Options) -> Cut {
    let outlines = outline::of(&top, wanted);
    let given: Vec<_> = outlines.iter().map(reading::weigh).collect();
    let reading = Reading::of(&given, options.layout != Layout::Folders);
    let mut cutter = Cutter { wanted, options, reading, cut: Cut::default() };
    cutter.group(top, &given, 0);
    cutter.cut
}

impl Cutter<'_> {
    /// `depth` is that of the group's members.
    fn group(&mut self, mut group: Folder, weighed: &[Weighed], depth: usize) {
        let folders = std::mem::take(&mut group.folders);
        let is_in_layout = depth == 0
            || match self.options.layout {
                Layout::Auto => true,
                Layout::Folders => false,
                Layout::Files => self.options.depth.is_none_or(|asked| asked == depth),
            };
        let setting = loose::Setting {
            wanted: self.wanted,
            folder_names: folders.iter().map(|it| it.name.clone()).collect(),
            is_guessing: self.options == Options::default() && depth > 0,
        };
        for (folder, weighed) in folders.into_iter().zip(weighed) {
            match self.verdict(weighed) {
                Verdict::Pupil => self.cut.hand_ins.push(hand_in(folder, weighed)),
                Verdict::Group => self.group(folder, &weighed.folders, depth + 1),
                Verdict::Ignored(reason) => self.cut.ignored.push(folder.left_aside(reason)),
            }
        }
        if is_in_layout {
            let (hand_ins, ignored) = loose::sort(group, &setting);
            self.cut.hand_ins.extend(hand_ins);
            self.cut.ignored.extend(ignored);
        } else {
            let files = group.files.into_iter();
            self.cut.ignored.extend(files.map(|file| Ignored { path: file.origin, reason: Why::OutsideLayout }));
        }
    }

    fn verdict(&mut self, folder: &Weighed) -> Verdict {
        let outline = folder.outline;
        let is_pupil = match (self.options.layout, self.options.depth) {
            _ if outline.role == Role::Owned => true,
            // To the teacher, a pupil's archive is a file.
            (Layout::Files, Some(depth)) => outline.is_archive && outline.depth == depth,
            (Layout::Files, None) => outline.is_archive && !outline.is_alone && self.reading.is_pupil(folder),
            (_, Some(depth)) => outline.depth >= depth || is_latecomer(folder),
            (Layout::Folders, None) if !folder.folders.iter().any(holds_someone) => true,
            (_, None) => return self.guess(folder),
        };
        if is_pupil { Verdict::Pupil } else { Verdict::Group }
    }

    fn guess(&mut self, folder: &Weighed) -> Verdict {
        let outline = folder.outline;
        let is_given = outline.depth == 0;
        if !folder.hides_someone && !is_given && !outline.is_alone {
            match outline.role {
                Role::Solution if self.options.layout == Layout::Auto => return Verdict::Ignored(Why::Solution),
                Role::Work if !outline.has_programs && !outline.is_archive => return Verdict::Ignored(Why::NoOwner),
                _ => {}
            }
        }
        if is_given && outline.is_alone && !outline.has_programs && outline.role != Role::Number {
            return Verdict::Group;
        }
        let is_pupil = self.reading.is_pupil(folder);
        if self.reading.doubts(folder) {
            let otherwise = match is_pupil {
                false => Options { layout: Layout::Auto, depth: Some(outline.depth) },
                true if folder.folders.iter().any(holds_someone) => {
                    Options { layout: Layout::Auto, depth: Some(outline.depth + 1) }
                }
                true => Options { layout: Layout::Files, depth: None },
            };
            self.cut.doubts.push(Doubt { path: outline.origin.clone(), is_taken_for_pupil: is_pupil, otherwise });
        }
        if is_pupil { Verdict::Pupil } else { Verdict::Group }
    }
}

fn holds_someone(folder: &Weighed) -> bool {
    folder.hides_someone || !matches!(folder.outline.role, Role::Work | Role::Solution)
}

/// Above the depth that was asked for, a folder with nobody inside is still somebody's.
fn is_latecomer(folder: &Weighed) -> bool {
    let outline = folder.outline;
    let has_inner_work = folder.folders.iter().any(|inner| inner.outline.has_programs);
    let is_one_pupil_s = outline.holds_wanted || !folder.hides_someone;
    !outline.is_alone && !has_inner_work && is_one_pupil_s && outline.role.may_name_a_pupil()
}

fn hand_in(mut folder: Folder, weighed: &Weighed) -> HandIn {
    let owner = folder.owner.take();
    HandIn {
        id: folder.name.clone(),
        from_platform: owner.is_some(),
        name: owner.and_then(|owner| owner.name),
        place: folder.origin.clone(),
        named_by_teacher: false,
        is_nameless: weighed.outline.role == Role::Work,
        files: folder.into_files(),
        shared: Vec::new(),
    }
}
