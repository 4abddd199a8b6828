//! Reads zip and 7z archives, and the archives inside them, within limits.

use std::io::{Cursor, Read, Seek};

use oem_cp::code_table::{DECODING_TABLE_CP720, DECODING_TABLE_CP850};

use super::tree::{Content, Entry, components, content_of, extension};
use crate::text::{Result, Text, t};

const MAX_NESTING: usize = 3;
const MAX_ENTRIES: usize = 50_000;
/// What may be unpacked from the archive that the teacher names, and from one inside it or in a folder.
const MAX_OUTER_MB: u64 = 4096;
const MAX_INNER_MB: u64 = 128;

pub fn is_archive(name: &str) -> bool {
    matches!(extension(name).as_str(), "zip" | "7z" | "rar")
}

/// Names without the UTF-8 flag are in the code page of the machine that made the zip.
pub fn decode_name(raw: &[u8]) -> String {
    if let Ok(name) = std::str::from_utf8(raw) {
        return name.to_owned();
    }
    // The DOS pages keep French accents and most Arabic letters below 0xC0, and Windows' own above.
    let is_arabic = raw.windows(2).any(|pair| pair.iter().all(|byte| matches!(byte, 0x98..=0xad | 0xe0..=0xef)));
    let has = |bytes: std::ops::Range<u8>| raw.iter().any(|byte| bytes.contains(byte));
    if !has(0x80..0xc0) && (!is_arabic || has(0xc0..0xe0)) {
        return crate::files::decode(raw);
    }
    oem_cp::decode_string_complete_table(raw, if is_arabic { &DECODING_TABLE_CP720 } else { &DECODING_TABLE_CP850 })
}

/// The entries for one file: itself, or what it holds if it is an archive.
pub fn unpack_or_refuse(place: Vec<String>, reader: impl Read + Seek, nesting: usize) -> Vec<Entry> {
    let name = place.last().cloned().unwrap_or_default();
    if !is_archive(&name) {
        return vec![(place, Some(content_of(&name, reader)))];
    }
    unpack(&place, reader, nesting).unwrap_or_else(|why| vec![refused(&place, why)])
}

fn as_folder(place: &[String]) -> Vec<String> {
    let mut folder = place.to_vec();
    if let Some(name) = folder.last_mut() {
        name.truncate(name.rfind('.').filter(|at| *at > 0).unwrap_or(name.len()));
        // Apart from a folder of the same name, except that Moodle's names are split later.
        if !name.contains("_assignsubmission_") {
            name.push('\0');
        }
    }
    folder
}

fn refused(place: &[String], why: Text) -> Entry {
    ([as_folder(place), vec![extension(place.last().map_or("", String::as_str))]].concat(), Some(Content::Refused(why)))
}

pub fn unpack(place: &[String], reader: impl Read + Seek, nesting: usize) -> Result<Vec<Entry>> {
    let limit = if nesting == 0 { MAX_OUTER_MB } else { MAX_INNER_MB };
    Unpacker::new(place, nesting, limit, &mut (limit << 20)).read(reader)
}

struct Unpacker<'a> {
    name: String,
    folder: Vec<String>,
    nesting: usize,
    limit_mb: u64,
    /// Bytes that may still be unpacked, shared with the archives inside this one.
    room: &'a mut u64,
    entries: Vec<Entry>,
}

impl<'a> Unpacker<'a> {
    fn new(place: &[String], nesting: usize, limit_mb: u64, room: &'a mut u64) -> Self {
        let folder = as_folder(place);
        Self {
            name: place.last().cloned().unwrap_or_default(),
            entries: vec![(folder.clone(), None)],
            folder,
            nesting,
            limit_mb,
            room,
        }
    }

    fn damaged(&self, error: impl ToString) -> Text {
        t!("intake-damaged", name = self.name, detail = error.to_string())
    }

    fn read(mut self, mut reader: impl Read + Seek) -> Result<Vec<Entry>> {
        if self.nesting > MAX_NESTING {
            return Err(t!("intake-too-deep", name = self.name, limit = MAX_NESTING));
        }
        let mut magic = [0; 4];
        reader.read_exact(&mut magic).and_then(|()| reader.rewind()).map_err(|error| self.damaged(error))?;
        match &magic {
            b"7z\xbc\xaf" => self.seven(reader)?,
            b"Rar!" => return Err(t!("intake-rar", name = self.name)),
            _ if extension(&self.name) == "rar" && !magic.starts_with(b"PK") => {
                return Err(t!("intake-rar", name = self.name));
            }
            _ => self.zip(reader)?,
        }
        Ok(self.entries)
    }

    fn spend(&mut self, entries: usize, bytes: u64) -> Result<()> {
        if entries.max(self.entries.len()) > MAX_ENTRIES {
            return Err(t!("intake-too-many", name = self.name, limit = MAX_ENTRIES));
        }
        *self.room = self
            .room
            .checked_sub(bytes)
            .ok_or_else(|| t!("intake-too-large", name = self.name, limit = self.limit_mb))?;
        Ok(())
    }

    fn zip(&mut self, reader: impl Read + Seek) -> Result<()> {
        let mut zip = zip::ZipArchive::new(reader).map_err(|error| self.damaged(error))?;
        self.spend(zip.len(), 0)?;
        let names: Vec<_> = zip.file_names_raw().map(decode_name).collect();
        for (index, name) in names.iter().enumerate() {
            let Some(place) = self.place(name) else { continue };
            let own = place.last().cloned().unwrap_or_default();
            match zip.by_index(index) {
                _ if name.ends_with(['/', '\\']) => self.entries.push((place, None)),
                Ok(file) if file.is_symlink() => {
                    self.entries.push((place, Some(Content::Refused(t!("intake-link", name = own)))))
                }
                Ok(mut file) => {
                    let size = file.size();
                    self.take(place, size, &mut file)?;
                }
                Err(error) => self.entries.push((place, Some(Content::Refused(self.damaged(error))))),
            }
        }
        Ok(())
    }

    fn seven(&mut self, reader: impl Read + Seek) -> Result<()> {
        use sevenz_rust2::{ArchiveReader, Password};
        const MAX_DICTIONARY_KB: usize = 1 << 20;
        let mut archive = ArchiveReader::new_with_memory_limit(reader, Password::empty(), MAX_DICTIONARY_KB)
            .map_err(|error| self.damaged(error))?;
        // A solid archive is unpacked whole, so its size is known to be too much before it is read.
        let files = &archive.archive().files;
        self.spend(files.len(), files.iter().fold(0, |sum, file| file.size.saturating_add(sum)))?;
        let mut failure = Ok(());
        let read = archive.for_each_entries(|entry, content| {
            const UNIX_LINK: u32 = 0o120_000;
            match self.place(&entry.name) {
                Some(place) if entry.is_directory => self.entries.push((place, None)),
                Some(place) if entry.windows_attributes >> 16 & 0o170_000 == UNIX_LINK => {
                    let why = t!("intake-link", name = place.last().cloned().unwrap_or_default());
                    self.entries.push((place, Some(Content::Refused(why))));
                }
                Some(place) => failure = self.take(place, entry.size, content),
                None => {}
            }
            std::io::copy(content, &mut std::io::sink())?;
            Ok(failure.is_ok())
        });
        failure.and(read.map_err(|error| self.damaged(error)))
    }

    fn place(&self, path: &str) -> Option<Vec<String>> {
        Some([self.folder.clone(), components(path)?].concat())
    }

    fn take(&mut self, place: Vec<String>, size: u64, content: &mut dyn Read) -> Result<()> {
        let name = place.last().cloned().unwrap_or_default();
        if !is_archive(&name) {
            let content = content_of(&name, content);
            self.spend(0, if let Content::Program(source, _) = &content { source.len() as u64 } else { 0 })?;
            self.entries.push((place, Some(content)));
            return Ok(());
        }
        let mut bytes = Vec::new();
        let mut own_room = MAX_INNER_MB << 20;
        let inner = if size > own_room {
            Err(t!("intake-too-large", name = name, limit = MAX_INNER_MB))
        } else if let Err(error) = content.take(size).read_to_end(&mut bytes) {
            Err(t!("intake-damaged", name = name, detail = error))
        } else {
            self.spend(0, size)?;
            // Each hand-in in the teacher's archive has room of its own, so that one cannot use up another's.
            let room = if self.nesting == 0 { &mut own_room } else { &mut *self.room };
            Unpacker::new(&place, self.nesting + 1, MAX_INNER_MB, room).read(Cursor::new(bytes))
        };
        self.entries.extend(inner.unwrap_or_else(|why| vec![refused(&place, why)]));
        Ok(())
    }
}
