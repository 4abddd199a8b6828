//! Which of the system's protections hold for the workers.

use serde::Serialize;

use crate::text::{Text, t};

/// What the system enforces, beyond the worker's audit hook.
#[derive(Clone, Copy, Debug, Default, Serialize, serde::Deserialize)]
pub struct Protections {
    pub files: bool,
    pub network: bool,
    pub processes: bool,
    pub memory: bool,
    pub file_size: bool,
}

impl Protections {
    pub fn each(self) -> [(Text, bool); 5] {
        [
            (t!("protection-files"), self.files),
            (t!("protection-network"), self.network),
            (t!("protection-processes"), self.processes),
            (t!("protection-memory"), self.memory),
            (t!("protection-file-size"), self.file_size),
        ]
    }

    pub fn warning(self) -> Option<Text> {
        let missing: Vec<_> = self.each().into_iter().filter(|it| !it.1).map(|it| it.0).collect();
        (!missing.is_empty()).then(|| t!("protections-missing", missing = Text::join(&missing, ", ")))
    }
}
