//! Turns bytes into text.

use std::sync::LazyLock;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, WINDOWS_1252, WINDOWS_1256};
use oem_cp::code_table::DECODING_TABLE_CP_MAP;
use regex_lite::Regex;

/// Python reads a coding line on the first line, or on the second after a comment or a blank.
static CODING_LINE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^(?:[ \t\f]*(?:#[^\r\n]*)?(?:\r\n?|\n))??[ \t\f]*#[^\r\n]*?coding[:=][ \t]*([-\w.]+)")
        .expect("a valid pattern")
});

/// The text, with its line ends as they are.
pub fn text(bytes: &[u8]) -> String {
    let encoding = if std::str::from_utf8(bytes).is_ok() { UTF_8 } else { detected(bytes) };
    // `decode` lets a byte order mark overrule the encoding.
    trimmed(&encoding.decode(bytes).0).to_owned()
}

/// The text, with `\n` line ends.
pub fn decode(bytes: &[u8]) -> String {
    with_newlines(&text(bytes))
}

/// A program's text. As in Python, a coding line counts when there is no byte order mark.
pub fn program(bytes: &[u8]) -> String {
    declared(bytes).map_or_else(|| decode(bytes), |text| with_newlines(trimmed(&text)))
}

/// A program's text as version 0.1 read it, on which stored fingerprints rest: it must never change.
pub fn as_fingerprinted(bytes: &[u8]) -> String {
    if std::str::from_utf8(bytes).is_ok() {
        return decode(bytes);
    }
    let high = bytes.iter().filter(|byte| **byte >= 0xc0).count();
    let in_runs = bytes.windows(3).filter(|run| run.iter().all(|byte| *byte >= 0xc0)).count();
    let encoding = if in_runs * 5 > high { WINDOWS_1256 } else { WINDOWS_1252 };
    with_newlines(trimmed(&encoding.decode(bytes).0))
}

fn detected(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // The hint settles a lone accent as French. Arabic words still outweigh it.
    detector.guess(Some(b"fr"), Utf8Detection::Deny)
}

/// `None` when no coding line names an encoding that fits the bytes.
fn declared(bytes: &[u8]) -> Option<String> {
    // The pattern is slow on a long line, and most programs have no such word.
    memchr::memmem::find(bytes, b"coding")?;
    let label = CODING_LINE.captures(&String::from_utf8_lossy(bytes))?[1].to_lowercase().replace('_', "-");
    let page = label.trim_start_matches("cp").trim_start_matches("ibm").parse::<u16>().ok();
    let known = [label.replace('-', ""), label].into_iter().find_map(|it| Encoding::for_label(it.as_bytes()));
    match known {
        Some(encoding) => encoding.decode_without_bom_handling_and_without_replacement(bytes).map(Into::into),
        None => DECODING_TABLE_CP_MAP.get(&page?)?.decode_string_checked(bytes),
    }
}

/// Without the marks and the padding that old editors leave at either end.
fn trimmed(text: &str) -> &str {
    text.trim_start_matches('\u{feff}').trim_end_matches(['\0', '\u{1a}'])
}

fn with_newlines(text: &str) -> String {
    text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_program_is_read_as_python_reads_it() {
        let table: [(&[u8], &str); 9] = [
            (b"# -*- coding: cp850 -*-\r\nr\x82sultat", "résultat"),
            (b"#!/usr/bin/python\n# coding=cp720\n\xa2\xe9\xea\xef\xa8", "تلميذ"),
            (b"# coding: latin_1\n\xc3\xa9", "Ã©"),
            (b"# coding: utf-8\n\xe9l\xe8ve", "élève"),
            (b"x = 1\n# coding: cp850\n\xc3\xa9", "é"),
            (b"\xef\xbb\xbf# coding: cp850\n\xc3\xa9", "é"),
            (b"\xff\xfe\xe9\0", "é"),
            (b"def f():\n    pass\npremi\xe8re = 1", "première = 1"),
            (b"x = 1\n# \xc7\xe1\xca\xe1\xe3\xed\xd0 \xc7\xe1\xc3\xe6\xe1", "# التلميذ الأول"),
        ];
        for (bytes, last_line) in table {
            assert_eq!(program(bytes).lines().last(), Some(last_line));
        }
    }
}
