//! What one run of a program may use up.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Limits {
    pub steps: u64,
    pub cpu_seconds: f64,
    pub memory_mb: u64,
    pub output_kb: u64,
    pub file_kb: u64,
    pub recursion: u64,
}

impl Default for Limits {
    fn default() -> Self {
        Self { steps: 1_000_000, cpu_seconds: 2.0, memory_mb: 512, output_kb: 256, file_kb: 4096, recursion: 1000 }
    }
}
