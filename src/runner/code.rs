//! Puts the worker's code on disk. In the cache it keeps its bytecode, and compiling it costs more than most pupils.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};

use crate::files;
use crate::text::Result;

static WORKER: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/runner/worker");
const BOOT: &str = "boot.py";

/// The script that starts a worker: in `cache`, or in `scratch` if it cannot be written there.
pub fn boot_script(cache: Option<&Path>, scratch: &Path) -> Result<PathBuf> {
    let mut sources = vec![(PathBuf::from(BOOT), include_bytes!("boot.py").as_slice())];
    gather(&WORKER, &mut sources);
    let mut digest = DefaultHasher::new();
    sources.hash(&mut digest);
    let put_in = |folder: &Path| {
        sources.iter().try_for_each(|(path, source)| put(&folder.join(path), source)).map(|()| folder.join(BOOT))
    };
    let cached = cache.and_then(|cache| put_in(&cache.join(format!("worker-{:016x}", digest.finish()))).ok());
    cached.map_or_else(|| put_in(scratch).map_err(|error| files::unwritable(scratch, &error)), Ok)
}

fn gather(folder: &Dir<'static>, sources: &mut Vec<(PathBuf, &'static [u8])>) {
    sources.extend(folder.files().map(|file| (Path::new("bareme_worker").join(file.path()), file.contents())));
    folder.dirs().filter(|inner| !inner.path().ends_with("__pycache__")).for_each(|inner| gather(inner, sources));
}

/// Whole or not at all, since another bareme may be reading it. It is checked at each start, so it needs no sync.
fn put(path: &Path, source: &[u8]) -> std::io::Result<()> {
    if std::fs::read(path).is_ok_and(|found| found == source) {
        return Ok(());
    }
    let folder = path.parent().unwrap_or(path);
    std::fs::create_dir_all(folder)?;
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    file.write_all(source)?;
    Ok(file.persist(path).map(drop)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_damaged_cache_is_mended_and_an_unusable_one_is_done_without() {
        let (cache, scratch) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
        let boot = boot_script(Some(cache.path()), scratch.path()).unwrap();
        let serve = boot.with_file_name("bareme_worker/serve.py");
        std::fs::write(&boot, "").unwrap();
        std::fs::remove_file(&serve).unwrap();
        assert_eq!(boot_script(Some(cache.path()), scratch.path()).unwrap(), boot);
        assert!(boot.starts_with(&cache) && serve.is_file() && boot.metadata().unwrap().len() > 0);

        assert_eq!(boot_script(Some(&boot), scratch.path()).unwrap(), scratch.path().join(BOOT));
        assert!(scratch.path().join("bareme_worker/edits/logic.py").is_file());
    }
}
