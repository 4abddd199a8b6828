//! Reads zip, 7z and tar archives, and the archives inside them, within limits.

use std::io::{Cursor, Read, Seek};

use super::code_page;
use super::content::{Content, MAX_SOURCE_KB, Reader, extension, is_python};
use super::tree::Folder;
use crate::review::Unreadable;
use crate::submission::short_hash;

type Result<T> = std::result::Result<T, Unreadable>;

const MAX_NESTING: usize = 3;
const MAX_ENTRIES: usize = 50_000;
/// What may be unpacked from the archive that the teacher names, and from one inside it or in a folder.
const MAX_OUTER_MB: u64 = 4096;
const MAX_INNER_MB: u64 = 128;

pub fn is_archive(name: &str) -> bool {
    matches!(extension(name).as_str(), "zip" | "7z" | "rar" | "tar" | "tgz") || name.to_lowercase().ends_with(".tar.gz")
}

/// The archive that the teacher named.
pub fn unpack_class(name: &str, file: impl Read + Seek, reader: &mut Reader) -> Result<Folder> {
    let room = &mut Room::of(MAX_OUTER_MB);
    Unpacker { name, folder: Folder::archive(name, name), nesting: 0, entries: 0, room, reader }.read(file)
}

/// Adds one file to a folder: itself, or what it holds if it is an archive.
pub fn add(to: &mut Folder, name: &str, file: impl Read + Seek, reader: &mut Reader) {
    if is_archive(name) {
        add_archive(to, name, file, 1, &mut Room::of(MAX_INNER_MB), reader);
    } else {
        to.add_file(name, reader.read(name, file).0);
    }
}

fn add_archive(
    to: &mut Folder,
    name: &str,
    mut file: impl Read + Seek,
    nesting: usize,
    room: &mut Room,
    reader: &mut Reader,
) {
    let folder = Folder::archive(name, &to.origin_of(name));
    match (Unpacker { name, folder, nesting, entries: 0, room, reader }).read(&mut file) {
        Ok(folder) => to.folders.push(folder),
        Err(why) => {
            // Its bytes still count in the fingerprint.
            let mut bytes = Vec::new();
            let read = file.rewind().and_then(|()| file.take(MAX_INNER_MB << 20).read_to_end(&mut bytes));
            refuse_archive(to, name, why, read.map(|_| short_hash(bytes)).unwrap_or_default());
        }
    }
}

/// It stays a folder, so that it is someone's hand-in wherever a sound archive would be.
fn refuse_archive(to: &mut Folder, name: &str, why: Unreadable, hash: String) {
    let mut folder = Folder::archive(name, &to.origin_of(name));
    folder.add_file(name, Content::Refused { why, hash });
    to.folders.push(folder);
}

/// What may still be unpacked, shared with the archives inside this one.
struct Room {
    limit_mb: u64,
    bytes: u64,
    /// Past this, large files that a zip lets us skip are skipped: a video must not cost a pupil the program.
    large_file_bytes: u64,
}

impl Room {
    fn of(limit_mb: u64) -> Self {
        Self { limit_mb, bytes: limit_mb << 20, large_file_bytes: limit_mb << 20 }
    }
}

struct Unpacker<'a> {
    name: &'a str,
    folder: Folder,
    nesting: usize,
    entries: usize,
    room: &'a mut Room,
    reader: &'a mut Reader,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Folder,
    Link,
    File { size: u64 },
}

impl Unpacker<'_> {
    fn damaged(&self, error: impl ToString) -> Unreadable {
        Unreadable::Damaged { name: self.name.to_owned(), detail: error.to_string() }
    }

    fn read(mut self, mut file: impl Read + Seek) -> Result<Folder> {
        if self.nesting > MAX_NESTING {
            return Err(Unreadable::TooDeep { name: self.name.to_owned(), limit: MAX_NESTING });
        }
        let mut magic = [0; 4];
        file.read_exact(&mut magic).and_then(|()| file.rewind()).map_err(|error| self.damaged(error))?;
        match (&magic, extension(self.name).as_str()) {
            (b"7z\xbc\xaf", _) => self.seven(file)?,
            ([0x1f, 0x8b, ..], _) => self.tar(flate2::read::MultiGzDecoder::new(file))?,
            (b"PK\x03\x04", _) => self.zip(file)?,
            (b"Rar!", _) | (_, "rar") => return Err(Unreadable::Rar { name: self.name.to_owned() }),
            // A browser may have undone the compression of a `.tar.gz`.
            (_, "tar" | "tgz" | "gz") => self.tar(file)?,
            _ => self.zip(file)?,
        }
        Ok(self.folder)
    }

    fn count(&mut self, entries: usize) -> Result<()> {
        self.entries += entries;
        if self.entries > MAX_ENTRIES {
            return Err(Unreadable::TooMany { name: self.name.to_owned(), limit: MAX_ENTRIES });
        }
        Ok(())
    }

    fn spend(&mut self, bytes: u64) -> Result<()> {
        let too_large = Unreadable::TooLarge { name: self.name.to_owned(), limit_mb: self.room.limit_mb };
        self.room.bytes = self.room.bytes.checked_sub(bytes).ok_or(too_large)?;
        Ok(())
    }

    fn zip(&mut self, file: impl Read + Seek) -> Result<()> {
        let mut zip = zip::ZipArchive::new(file).map_err(|error| self.damaged(error))?;
        self.count(zip.len())?;
        for (index, path) in zip_names(&mut zip).iter().enumerate() {
            match zip.by_index(index) {
                Ok(mut entry) => {
                    let kind = if entry.is_symlink() { Kind::Link } else { Kind::File { size: entry.size() } };
                    let unpacked = self.take(path, kind, &mut entry);
                    self.spend(unpacked)?;
                }
                Err(error) => {
                    let why = self.damaged(error);
                    if let Some((folder, name)) = self.folder.place(path, false) {
                        folder.add_file(&name, Content::refused(why));
                    }
                }
            }
        }
        Ok(())
    }

    fn seven(&mut self, file: impl Read + Seek) -> Result<()> {
        use sevenz_rust2::{ArchiveReader, Password};
        const MAX_DICTIONARY_KB: usize = 1 << 20;
        const UNIX_LINK: u32 = 0o120_000;
        let mut archive = ArchiveReader::new_with_memory_limit(file, Password::empty(), MAX_DICTIONARY_KB)
            .map_err(|error| self.damaged(error))?;
        // A solid archive is unpacked whole, so its size is known to be too much before it is read.
        let files = &archive.archive().files;
        self.count(files.len())?;
        self.spend(files.iter().fold(0, |sum, file| file.size.saturating_add(sum)))?;
        let read = archive.for_each_entries(|entry, content| {
            let kind = match entry.windows_attributes >> 16 & 0o170_000 {
                _ if entry.is_directory => Kind::Folder,
                UNIX_LINK => Kind::Link,
                _ => Kind::File { size: entry.size },
            };
            self.take(&entry.name, kind, content);
            std::io::copy(content, &mut std::io::sink())?;
            Ok(true)
        });
        read.map_err(|error| self.damaged(error))
    }

    fn tar(&mut self, file: impl Read) -> Result<()> {
        // The library reads long names whole before it gives an entry, so the stream itself is bounded.
        let mut archive = tar::Archive::new(file.take(self.room.bytes + (1 << 20)));
        for entry in archive.entries().map_err(|error| self.damaged(error))? {
            let mut entry = entry.map_err(|error| self.damaged(error))?;
            self.count(1)?;
            self.spend(entry.size())?;
            let kind = match entry.header().entry_type() {
                tar::EntryType::XGlobalHeader => continue,
                tar::EntryType::Directory => Kind::Folder,
                tar::EntryType::Regular => Kind::File { size: entry.size() },
                _ => Kind::Link,
            };
            let path = code_page::decode_names(&[entry.path_bytes()]).concat();
            self.take(&path, kind, &mut entry);
        }
        if archive.into_inner().limit() == 0 {
            return self.spend(u64::MAX);
        }
        Ok(())
    }

    /// Adds one entry, and gives the bytes that count against the archive's limit.
    fn take(&mut self, path: &str, kind: Kind, content: &mut dyn Read) -> u64 {
        let Some((folder, name)) = self.folder.place(path, kind == Kind::Folder) else { return 0 };
        let Kind::File { size } = kind else {
            folder.add_file(&name, Content::refused(Unreadable::Link { name: name.clone() }));
            return 0;
        };
        if is_archive(&name) {
            let bytes = match inner_bytes(&name, size, content) {
                Ok(bytes) => bytes,
                Err(why) => {
                    refuse_archive(folder, &name, why, size.to_string());
                    return 0;
                }
            };
            // Each hand-in in the teacher's archive has room of its own, so that one cannot use up another's.
            let own_room = &mut Room::of(MAX_INNER_MB);
            let room = if self.nesting == 0 { own_room } else { &mut *self.room };
            add_archive(folder, &name, Cursor::new(bytes), self.nesting + 1, room, self.reader);
            return size;
        }
        let is_large = size > MAX_SOURCE_KB << 10 && !is_python(&name);
        if is_large && self.room.large_file_bytes == 0 {
            folder.add_file(&name, Content::Unkept { hash: size.to_string() });
            return 0;
        }
        let (content, read) = self.reader.read(&name, content);
        folder.add_file(&name, content);
        if is_large {
            self.room.large_file_bytes = self.room.large_file_bytes.saturating_sub(read);
            return 0;
        }
        read
    }
}

fn inner_bytes(name: &str, size: u64, content: &mut dyn Read) -> Result<Vec<u8>> {
    if size > MAX_INNER_MB << 20 {
        return Err(Unreadable::TooLarge { name: name.to_owned(), limit_mb: MAX_INNER_MB });
    }
    let mut bytes = Vec::new();
    let read = content.take(size).read_to_end(&mut bytes);
    read.map(|_| bytes).map_err(|error| Unreadable::Damaged { name: name.to_owned(), detail: error.to_string() })
}

/// Names that bear the UTF-8 flag have no say in the code page of the others.
fn zip_names(zip: &mut zip::ZipArchive<impl Read + Seek>) -> Vec<String> {
    const UTF8_FLAG: u16 = 1 << 11;
    let mut raw: Vec<_> = zip.file_names_raw().map(<[u8]>::to_vec).collect();
    let mut flagged = Vec::new();
    for (index, name) in raw.iter_mut().enumerate().filter(|(_, name)| !name.is_ascii()) {
        if zip.by_index_raw(index).is_ok_and(|entry| entry.flags().as_u16() & UTF8_FLAG != 0) {
            flagged.push((index, String::from_utf8_lossy(&std::mem::take(name)).into_owned()));
        }
    }
    let mut names = code_page::decode_names(&raw);
    for (index, name) in flagged {
        names[index] = name;
    }
    names
}
