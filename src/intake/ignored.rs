//! What came in and is no pupil's work, with the reason.

use serde::{Deserialize, Serialize};

use super::content::is_python;
use crate::text::{Text, t};

const SYSTEM: [&str; 15] = [
    "__macosx",
    "thumbs.db",
    "desktop.ini",
    "$recycle.bin",
    "system volume information",
    "lost+found",
    "autorun.inf",
    ".ds_store",
    ".spotlight-v100",
    ".fseventsd",
    ".trashes",
    ".directory",
    ".gitignore",
    ".gitkeep",
    ".python-version",
];
const TOOLS: [&str; 9] = [
    "__pycache__",
    "node_modules",
    "site-packages",
    ".git",
    ".idea",
    ".vscode",
    ".ipynb_checkpoints",
    ".mypy_cache",
    ".pytest_cache",
];
const ENVIRONMENTS: [&str; 2] = ["venv", ".venv"];
/// The programs that Python's own tools put in an environment.
const ENVIRONMENT_SCRIPTS: [&str; 5] = ["activate_this.py", "pywin32_", "rst2", "pip", "easy_install"];
const PATHS_PER_NOTE: usize = 10;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ignored {
    /// As it came in, from the name of the folder or archive given. A whole folder ends with `/`.
    pub path: String,
    pub reason: Why,
}

/// The names are those of the JSON, which is a contract.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Why {
    NoOwner,
    OutsideLayout,
    Solution,
    EarlierAttempt,
    Hidden,
    TooDeep,
    Exam,
    Results,
    Receipt,
    System,
    Tool,
}

impl Why {
    pub fn text(self) -> Text {
        match self {
            Self::NoOwner => t!("ignored-no-owner"),
            Self::OutsideLayout => t!("ignored-outside-layout"),
            Self::Solution => t!("ignored-solution"),
            Self::EarlierAttempt => t!("ignored-earlier-attempt"),
            Self::Hidden => t!("ignored-hidden"),
            Self::TooDeep => t!("ignored-too-deep"),
            Self::Exam => t!("ignored-exam"),
            Self::Results => t!("ignored-results"),
            Self::Receipt => t!("ignored-receipt"),
            Self::System => t!("ignored-system"),
            Self::Tool => t!("ignored-tool"),
        }
    }

    /// What a machine made is listed on request, and is not worth a note.
    fn may_be_work(self) -> bool {
        !matches!(self, Self::Results | Self::Receipt | Self::System | Self::Tool)
    }
}

/// Why a file or a folder of this name is not opened.
pub fn litter(name: &str) -> Option<Why> {
    let name = name.to_lowercase();
    if SYSTEM.contains(&name.as_str()) || ["._", "~$", ".~lock", ".bareme"].iter().any(|it| name.starts_with(it)) {
        Some(Why::System)
    } else if TOOLS.contains(&name.as_str()) {
        Some(Why::Tool)
    } else {
        (name.starts_with('.') && !is_environment(&name)).then_some(Why::Hidden)
    }
}

/// PyCharm makes such a folder in each project, and pupils save their program into it.
pub fn is_environment(folder: &str) -> bool {
    ENVIRONMENTS.iter().any(|it| it.eq_ignore_ascii_case(folder))
}

/// Whether a file inside an environment can be the pupil's.
pub fn is_pupil_s_in_environment(file: &str) -> bool {
    let is_script = ENVIRONMENT_SCRIPTS.iter().any(|it| file.starts_with(it));
    (is_python(file) && !is_script) || [".ui", ".txt", ".dat"].iter().any(|it| file.ends_with(it))
}

/// One sentence for each reason.
pub fn notes(ignored: &[Ignored]) -> Vec<Text> {
    let mut noted: Vec<_> = ignored.iter().filter(|it| it.reason.may_be_work()).collect();
    noted.sort_by_key(|it| it.reason);
    noted.chunk_by(|a, b| a.reason == b.reason).map(note).collect()
}

fn note(alike: &[&Ignored]) -> Text {
    let paths: Vec<_> = alike.iter().take(PATHS_PER_NOTE).map(|it| it.path.as_str()).collect();
    let (why, files) = (alike[0].reason.text(), paths.join(", "));
    match alike.len() - paths.len() {
        0 => t!("note-ignored", why = why, files = files),
        more => t!("note-ignored-more", why = why, files = files, more = more),
    }
}
