//! Sorts the files that lie in a class's own folder: each is a pupil's hand-in, a part of one, or nobody's.

use indexmap::IndexMap;

use super::beside;
use super::choice::HandIn;
use super::content::{Content, extension, stem};
use super::ignored::{Ignored, Why};
use super::role::{self, Role};
use super::tree::{File, Folder};

/// Lists and settings, which nobody sends in place of a program.
const NEVER_WORK: [&str; 10] = ["csv", "tsv", "xlsx", "xls", "ods", "toml", "json", "md", "ini", "log"];

pub struct Setting<'a> {
    pub wanted: &'a str,
    /// The folders that lie beside the files.
    pub folder_names: Vec<String>,
    /// The teacher has neither named these files nor stated a layout.
    pub is_guessing: bool,
}

/// The files of one name, such as `Ali.py` and `Ali.ui`.
struct Bundle {
    stem: String,
    role: Role,
    files: Vec<File>,
}

impl Bundle {
    fn has_program(&self) -> bool {
        self.files.iter().any(|file| file.is_program() || matches!(file.content, Content::Refused { .. }))
    }

    fn uses(&self, file: &File) -> bool {
        self.files.iter().filter_map(|own| own.content.source()).any(|source| beside::uses(source, &file.name))
    }
}

pub fn sort(folder: Folder, setting: &Setting) -> (Vec<HandIn>, Vec<Ignored>) {
    let bundles = bundles(folder.files, setting.wanted);
    let (named, rest): (Vec<_>, Vec<_>) =
        bundles.into_iter().partition(|it| it.has_program() && !matches!(it.role, Role::Work | Role::Solution));
    let is_class_of_files = !named.is_empty() && named.len() >= setting.folder_names.len();
    let is_used = |it: &Bundle, all: &[Bundle]| {
        let mut others = named.iter().chain(all).filter(|other| other.stem != it.stem);
        others.any(|other| it.files.iter().any(|file| other.uses(file)))
    };
    let used: Vec<_> = rest.iter().map(|it| is_used(it, &rest) && it.role != Role::Number).collect();

    let (mut pupils, mut shared, mut ignored) = (named, Vec::new(), Vec::new());
    for (bundle, is_used) in rest.into_iter().zip(used) {
        let is_solution = bundle.role == Role::Solution && setting.is_guessing;
        let is_wanted = bundle.files.iter().any(|file| file.name.eq_ignore_ascii_case(setting.wanted));
        if is_solution {
            ignored.extend(bundle.files.into_iter().map(|file| Ignored { path: file.origin, reason: Why::Solution }));
        } else if is_used && !is_wanted {
            shared.extend(bundle.files);
        } else if bundle.has_program() || is_sent_instead(&bundle, is_class_of_files, setting) {
            pupils.push(bundle);
        } else {
            ignored.extend(bundle.files.into_iter().map(|file| Ignored { path: file.origin, reason: Why::NoOwner }));
        }
    }
    let hand_ins: Vec<_> = pupils.into_iter().map(|it| hand_in(it, &folder.name, &shared, setting.wanted)).collect();
    shared.retain(|file| !hand_ins.iter().flat_map(|it| &it.shared).any(|taken| taken.origin == file.origin));
    ignored.extend(shared.into_iter().map(|file| Ignored { path: file.origin, reason: Why::NoOwner }));
    (hand_ins, ignored)
}

/// Two programs are never one bundle if they could be two pupils': `a/Ali.py` and `b/Ali.py`, given by name.
fn bundles(files: Vec<File>, wanted: &str) -> Vec<Bundle> {
    let mut by_stem: IndexMap<String, Bundle> = IndexMap::new();
    let mut twins = Vec::new();
    for file in files {
        let stem = stem(&file.name).to_owned();
        let new = || Bundle { stem: stem.clone(), role: role::of(&stem, wanted), files: Vec::new() };
        let bundle = by_stem.entry(stem.clone()).or_insert_with(new);
        if bundle.files.iter().any(|other| other.name == file.name) {
            twins.push(Bundle { files: vec![file], ..new() });
        } else {
            bundle.files.push(file);
        }
    }
    by_stem.into_values().chain(twins).collect()
}

/// `104204.ui` is a candidate's anywhere, and `Rim.ipynb` is Rim's where the others sent files too.
fn is_sent_instead(bundle: &Bundle, is_class_of_files: bool, setting: &Setting) -> bool {
    let may_be_work = bundle.files.iter().any(|file| !NEVER_WORK.contains(&extension(&file.name).as_str()));
    let is_named = bundle.role == Role::Number || (is_class_of_files && bundle.role.may_name_a_pupil());
    may_be_work && is_named && !setting.folder_names.contains(&bundle.stem)
}

fn hand_in(bundle: Bundle, folder_name: &str, shared: &[File], wanted: &str) -> HandIn {
    let is_own_name = bundle.files.iter().any(|file| file.name.eq_ignore_ascii_case(wanted));
    let takes_folder_s_name = is_own_name && !folder_name.is_empty();
    HandIn {
        id: if takes_folder_s_name { folder_name } else { &bundle.stem }.to_owned(),
        name: name_beside_exam_s(&bundle, wanted),
        from_platform: false,
        place: bundle.files.iter().max_by_key(|file| file.is_program()).map(|it| it.origin.clone()).unwrap_or_default(),
        named_by_teacher: !is_own_name,
        is_nameless: bundle.role == Role::Work,
        shared: shared.iter().filter(|file| bundle.uses(file)).cloned().collect(),
        files: bundle.files,
    }
}

/// `Ali Ben Salah`, from `Vie_Ali_Ben_Salah.py`.
fn name_beside_exam_s(bundle: &Bundle, wanted: &str) -> Option<String> {
    let words: Vec<_> = bundle.stem.split(['_', '-', ' ']).filter(|word| !word.is_empty()).collect();
    let own: Vec<_> = words.iter().copied().filter(|word| !word.eq_ignore_ascii_case(stem(wanted))).collect();
    (bundle.role == Role::Person && own.len() < words.len()).then(|| own.join(" "))
}
