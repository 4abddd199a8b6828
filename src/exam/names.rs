//! Checks the names that an exam uses: those that refer to something, and those that become files.

use toml::Spanned;

use crate::text::{Result, Text, t};
use crate::toml_file::TomlFile;

pub fn plain(names: &[Spanned<String>]) -> Vec<String> {
    names.iter().map(|name| name.get_ref().clone()).collect()
}

/// The names, once each is found among `known`.
pub fn among(file: &TomlFile, names: &[Spanned<String>], known: &[String]) -> Result<Vec<String>> {
    let check = |name: &Spanned<String>| match known.contains(name.get_ref()) {
        true => Ok(name.get_ref().clone()),
        false => Err(file.error(name.span(), unknown_name(name.get_ref(), known))),
    };
    names.iter().map(check).collect()
}

pub fn unknown_name(name: &str, known: &[String]) -> Text {
    let mut nearest = known.to_vec();
    nearest.sort_by_cached_key(|other| (strsim::levenshtein(name, other), other.clone()));
    nearest.dedup();
    nearest.truncate(8);
    t!("exam-unknown-name", name = name, known = nearest.join(", "))
}

/// Refuses a name that is not safe as a file name on every system.
pub fn check_name(name: &str) -> Result<()> {
    if name.is_empty() || name.starts_with('.') || !name.chars().all(|c| c.is_alphanumeric() || "-_.".contains(c)) {
        return Err(t!("exam-bad-name", name = name));
    }
    let stem = name.split('.').next().unwrap_or(name).to_lowercase();
    let is_port = matches!(stem.as_bytes(), [b'c', b'o', b'm', b'1'..=b'9'] | [b'l', b'p', b't', b'1'..=b'9']);
    if is_port || ["con", "prn", "aux", "nul"].contains(&stem.as_str()) {
        return Err(t!("exam-reserved-name", name = name));
    }
    Ok(())
}
