//! Whether an exam mends slips, and what they cost.

use serde::Deserialize;
use toml::Spanned;

use crate::text::{Result, t};
use crate::toml_file::TomlFile;

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Slips {
    pub mend: bool,
    /// Each is a share of the question's points.
    pub pen: f64,
    pub logic: f64,
}

impl Default for Slips {
    fn default() -> Self {
        Self { mend: true, pen: 0.1, logic: 0.3 }
    }
}

impl Slips {
    pub(super) fn read(file: &TomlFile, written: Option<&Spanned<Self>>) -> Result<Self> {
        let Some(written) = written else { return Ok(Self::default()) };
        let slips = *written.get_ref();
        match [slips.pen, slips.logic].iter().all(|share| (0.0..=1.0).contains(share)) {
            true => Ok(slips),
            false => Err(file.error(written.span(), t!("exam-bad-slip-cost"))),
        }
    }
}
