//! Reading files within a limit, and writing them whole or not at all.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::{PoisonError, RwLock, RwLockReadGuard};
use std::time::{Duration, Instant};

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

/// How the names of files that are still being written begin.
pub const TEMPORARY_PREFIX: &str = ".bareme-";

/// An antivirus or OneDrive holds a file for a few seconds after it changes.
pub const PATIENCE: Duration = Duration::from_secs(5);
const PAUSE: Duration = Duration::from_millis(50);

fn is_held(error: &std::io::Error) -> bool {
    use std::io::ErrorKind::{PermissionDenied, ResourceBusy};
    // ERROR_SHARING_VIOLATION and ERROR_LOCK_VIOLATION, which have no kind of their own.
    let is_shared = cfg!(windows) && matches!(error.raw_os_error(), Some(32 | 33));
    is_shared || matches!(error.kind(), PermissionDenied | ResourceBusy)
}

fn patiently(patience: Duration, mut attempt: impl FnMut() -> std::io::Result<()>) -> std::io::Result<()> {
    let start = Instant::now();
    loop {
        match attempt() {
            Err(error) if is_held(&error) && start.elapsed() < patience => std::thread::sleep(PAUSE),
            outcome => return outcome,
        }
    }
}

/// Tries again for as long as `patience` while another program holds either file.
pub fn rename(from: &Path, to: &Path, patience: Duration) -> std::io::Result<()> {
    patiently(patience, || std::fs::rename(from, to))
}

/// A process that has just been ended holds its folder for a moment on Windows.
pub fn remove_folder(folder: &Path) -> std::io::Result<()> {
    patiently(PATIENCE, || std::fs::remove_dir_all(folder))
}

/// What to call a file or a folder, `.` included. Some virtual drives cannot give a real path.
pub fn name_of(path: &Path) -> String {
    let full = path.canonicalize().or_else(|_| std::path::absolute(path)).unwrap_or_default();
    full.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

static RENAMING: RwLock<()> = RwLock::new(());

/// Ctrl-C waits until this is dropped.
pub fn uninterrupted() -> RwLockReadGuard<'static, ()> {
    RENAMING.read().unwrap_or_else(PoisonError::into_inner)
}

/// Waits for the files that are being put in place, and lets no others start. The process must then end.
pub fn stop_writing() {
    std::mem::forget(RENAMING.write());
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
            let mut file = builder.prefix(TEMPORARY_PREFIX).make_in(folder, |at| std::fs::File::create_new(at))?;
            file.write_all(bytes)?;
            file.as_file().sync_data()?;
            Ok(file.into_temp_path())
        };
        self.0.push((write().map_err(|error| unwritable(path, &error))?, path.to_owned()));
        Ok(())
    }

    pub fn commit(self) -> Result<()> {
        let _whole = uninterrupted();
        for (temporary, path) in self.0 {
            rename(&temporary, &path, PATIENCE).map_err(|error| unwritable(&path, &error))?;
        }
        Ok(())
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

#[cfg(test)]
mod writing_tests {
    use std::io::ErrorKind;

    use super::*;

    #[test]
    fn a_file_that_is_held_for_a_moment_is_tried_again() {
        let mut outcomes = vec![Ok(()), Err(ErrorKind::ResourceBusy.into()), Err(ErrorKind::PermissionDenied.into())];
        assert!(patiently(PATIENCE, || outcomes.pop().unwrap()).is_ok());
    }

    #[test]
    fn a_path_that_cannot_be_resolved_still_has_a_name() {
        assert_eq!(name_of(Path::new("no such drive/4ème Info.zip")), "4ème Info");
    }

    #[test]
    fn other_failures_and_a_file_that_stays_held_are_reported() {
        for (kind, patience) in [(ErrorKind::StorageFull, PATIENCE), (ErrorKind::ResourceBusy, Duration::ZERO)] {
            let mut outcomes = vec![Ok(()), Err(kind.into())];
            assert_eq!(patiently(patience, || outcomes.pop().unwrap()).unwrap_err().kind(), kind);
        }
    }
}
