//! The copy of the hand-ins that a results folder keeps, so that any file can be opened and the
//! class can be marked again. It is a zip of an index, and of each distinct file under its hash.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufReader, Cursor, Read, Write};
use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use crate::files;
use crate::review::HandInReason;
use crate::submission::{HandedFile, Program, Submission, UnkeptFile, short_hash};
use crate::text::Result;

const INDEX: &str = "index.json";

/// A submission as intake gave it, before any roster. Hashes stand for its files.
#[derive(Serialize, Deserialize)]
struct Entry {
    id: String,
    name: Option<String>,
    from_platform: bool,
    signature: String,
    place: String,
    program: Option<ProgramEntry>,
    others: Vec<FileEntry>,
    unkept: Vec<FileEntry>,
    review: Vec<HandInReason>,
}

#[derive(Serialize, Deserialize)]
struct ProgramEntry {
    path: String,
    file: Option<String>,
    source: String,
    bytes: String,
}

#[derive(Serialize, Deserialize)]
struct FileEntry {
    path: String,
    hash: String,
}

#[derive(Default)]
struct Contents<'a>(BTreeMap<String, &'a [u8]>);

impl<'a> Contents<'a> {
    fn add(&mut self, bytes: &'a [u8]) -> String {
        let hash: String = Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect();
        self.0.insert(hash.clone(), bytes);
        hash
    }

    fn entry(&mut self, it: &'a Submission) -> Entry {
        Entry {
            id: it.id.clone(),
            name: it.name.clone(),
            from_platform: it.from_platform,
            signature: it.signature.clone(),
            place: it.place.clone(),
            program: it.program.as_ref().map(|program| ProgramEntry {
                path: program.path.clone(),
                file: program.file.clone(),
                source: self.add(program.source.as_bytes()),
                bytes: self.add(&program.bytes),
            }),
            others: it.others.iter().map(|it| FileEntry { path: it.path.clone(), hash: self.add(&it.bytes) }).collect(),
            unkept: it.unkept.iter().map(|it| FileEntry { path: it.path.clone(), hash: it.hash.clone() }).collect(),
            review: it.review.clone(),
        }
    }

    fn zip(&self, index: &[u8]) -> io::Result<Vec<u8>> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
        for (name, bytes) in self.0.iter().map(|(hash, bytes)| (hash.as_str(), *bytes)).chain([(INDEX, index)]) {
            zip.start_file(name, options)?;
            zip.write_all(bytes)?;
        }
        Ok(zip.finish()?.into_inner())
    }
}

pub struct Packed {
    /// It comes from the content.
    pub name: String,
    pub bytes: Vec<u8>,
}

pub fn pack(submissions: &[Submission]) -> Packed {
    let mut contents = Contents::default();
    let entries: Vec<_> = submissions.iter().map(|it| contents.entry(it)).collect();
    let index = serde_json::to_vec(&entries).expect("entries are plain data");
    Packed {
        name: format!("hand-ins-{}.zip", short_hash(&index)),
        bytes: contents.zip(&index).expect("writing to memory"),
    }
}

/// The submissions in the copy at `path` whose ids are wanted.
pub fn unpack(path: &Path, is_wanted: impl Fn(&str) -> bool) -> Result<Vec<Submission>> {
    let read = Archive::open(path).and_then(|mut copy| {
        let entries: Vec<Entry> = serde_json::from_slice(&copy.read(INDEX)?)?;
        entries.into_iter().filter(|it| is_wanted(&it.id)).map(|it| copy.submission(it)).collect()
    });
    read.map_err(|error| files::unreadable(path, &error))
}

struct Archive(ZipArchive<BufReader<File>>);

impl Archive {
    fn open(path: &Path) -> io::Result<Self> {
        Ok(Self(ZipArchive::new(BufReader::new(File::open(path)?))?))
    }

    fn read(&mut self, name: &str) -> io::Result<Arc<[u8]>> {
        let mut file = self.0.by_name(name)?;
        // Nothing that bareme writes here is compressed, so a file is never larger than the copy.
        let (size, mut bytes) = (file.compressed_size(), Vec::new());
        file.by_ref().take(size + 1).read_to_end(&mut bytes)?;
        Ok(bytes.into())
    }

    fn program(&mut self, ProgramEntry { path, file, source, bytes }: ProgramEntry) -> io::Result<Program> {
        let source = String::from_utf8_lossy(&self.read(&source)?).into_owned();
        Ok(Program { path, file, source, bytes: self.read(&bytes)? })
    }

    fn submission(&mut self, entry: Entry) -> io::Result<Submission> {
        let others = entry.others.into_iter().map(|it| Ok(HandedFile { bytes: self.read(&it.hash)?, path: it.path }));
        Ok(Submission {
            others: others.collect::<io::Result<_>>()?,
            program: entry.program.map(|it| self.program(it)).transpose()?,
            unkept: entry.unkept.into_iter().map(|it| UnkeptFile { path: it.path, hash: it.hash }).collect(),
            id: entry.id,
            name: entry.name,
            from_platform: entry.from_platform,
            signature: entry.signature,
            place: entry.place,
            review: entry.review,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hand_in_comes_back_with_its_files_and_its_fingerprint() {
        let others = vec![HandedFile { path: "copie.pdf".into(), bytes: b"%PDF\xff".as_slice().into() }];
        let unkept = vec![UnkeptFile { path: "film.mp4".into(), hash: "1234".into() }];
        let whole = Submission { others, unkept, ..Submission::of("2", "Vie.py", "é = 1\r\n".into()) };
        let Packed { name, bytes } = pack(&[Submission::of("1", "Vie.py", String::new()), whole.clone()]);
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join(&name), bytes).unwrap();
        let found = unpack(&folder.path().join(name), |id| id == "2").unwrap();
        assert_eq!(found.iter().map(Submission::fingerprint).collect::<Vec<_>>(), [whole.fingerprint()]);
        assert_eq!(found[0].source(), whole.source());
    }
}
