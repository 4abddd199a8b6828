//! The limits of an exam whose solution is slow.

use crate::exam::Limits;

pub const MOST_STEPS: u64 = 50_000_000;
const MOST_SECONDS: f64 = 20.0;

pub fn limits_for(steps: u64) -> Limits {
    let usual = Limits::default();
    let cpu_seconds = (usual.cpu_seconds * steps.div_ceil(usual.steps) as f64).min(MOST_SECONDS);
    Limits { steps, cpu_seconds, ..usual }
}
