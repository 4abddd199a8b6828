//! Reading files within a limit, and writing them whole or not at all.

use std::io::Write;
use std::path::{Path, PathBuf};

use tempfile::TempPath;

pub use crate::encoding::decode;
use crate::text::{Result, Text, t};

pub fn unreadable(path: &Path, error: &std::io::Error) -> Text {
    match error.kind() {
        std::io::ErrorKind::NotFound => t!("file-missing", path = path),
        _ => t!("file-unreadable", path = path, error = error),
    }
}

pub fn unwritable(path: &Path, error: &std::io::Error) -> Text {
    t!("file-unwritable", path = path, error = error)
}

/// The bytes of a file of at most `limit_mb` megabytes.
pub fn read(path: &Path, limit_mb: u64) -> Result<Vec<u8>> {
    use std::io::Read;
    let mut bytes = Vec::new();
    std::fs::File::open(path)
        .and_then(|file| file.take((limit_mb << 20) + 1).read_to_end(&mut bytes))
        .map_err(|error| unreadable(path, &error))?;
    if bytes.len() as u64 > limit_mb << 20 {
        return Err(t!("file-too-large", path = path, limit = limit_mb));
    }
    Ok(bytes)
}

/// Files that replace earlier ones only once all of them are written.
#[derive(Default)]
pub struct Staged(Vec<(TempPath, PathBuf)>);

impl Staged {
    pub fn add(&mut self, path: &Path, bytes: &[u8]) -> Result<()> {
        let folder = path.parent().filter(|p| !p.as_os_str().is_empty()).unwrap_or(Path::new("."));
        let write = || {
            std::fs::create_dir_all(folder)?;
            // `File::create_new` gives the usual permissions, where a temporary file is private.
            let mut builder = tempfile::Builder::new();
            let mut file = builder.prefix(".bareme-").make_in(folder, |at| std::fs::File::create_new(at))?;
            file.write_all(bytes)?;
            file.as_file().sync_data()?;
            Ok(file.into_temp_path())
        };
        self.0.push((write().map_err(|error| unwritable(path, &error))?, path.to_owned()));
        Ok(())
    }

    pub fn commit(self) -> Result<()> {
        self.0.into_iter().try_for_each(|(temporary, path)| {
            temporary.persist(&path).map_err(|failure| unwritable(&path, &failure.error))
        })
    }
}

pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    let mut staged = Staged::default();
    staged.add(path, bytes)?;
    staged.commit()
}

/// Fills a folder that holds nothing yet, so that nobody's work is overwritten.
pub fn create_folder(folder: &Path, contents: &[(String, String)]) -> Result<()> {
    if folder.is_file() || folder.read_dir().is_ok_and(|mut entries| entries.next().is_some()) {
        return Err(t!("folder-not-empty", path = folder));
    }
    let mut staged = Staged::default();
    for (name, text) in contents {
        staged.add(&folder.join(name), text.as_bytes())?;
    }
    staged.commit()
}
