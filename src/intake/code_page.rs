//! Reads the names in a zip, which without its UTF-8 flag are in the code page of the machine that made it.

use encoding_rs::{WINDOWS_1252, WINDOWS_1256};
use oem_cp::code_table::{DECODING_TABLE_CP720, DECODING_TABLE_CP850};
use oem_cp::decode_string_complete_table;

/// French and Arabic Windows, as Explorer and as other tools write. The first wins a tie.
const PAGES: [Page; 5] = [Page::Utf8, Page::Cp850, Page::Cp720, Page::Windows1252, Page::Windows1256];
const FRENCH: &str = "àâäçéèêëîïôöùûüÿœÀÂÇÉÈÊËÎÏÔÙÛŒ°’«»";

/// How unlikely a character is in a name.
const RARE: usize = 1;
const ODD: usize = 3;
const NONSENSE: usize = 10;

#[derive(Clone, Copy, PartialEq)]
enum Page {
    Utf8,
    Cp850,
    Cp720,
    Windows1252,
    Windows1256,
}

impl Page {
    fn decode(self, raw: &[u8]) -> String {
        match self {
            Self::Utf8 => String::from_utf8_lossy(raw).into_owned(),
            Self::Cp850 => decode_string_complete_table(raw, &DECODING_TABLE_CP850),
            Self::Cp720 => decode_string_complete_table(raw, &DECODING_TABLE_CP720),
            Self::Windows1252 => WINDOWS_1252.decode_without_bom_handling(raw).0.into_owned(),
            Self::Windows1256 => WINDOWS_1256.decode_without_bom_handling(raw).0.into_owned(),
        }
    }

    fn oddness(self, raw: &[u8]) -> usize {
        let letters: Vec<char> = self.decode(raw).chars().collect();
        let alone: usize = letters.iter().map(|letter| self.oddness_of(*letter)).sum();
        let pairs = letters.windows(2).filter(|pair| self != Self::Utf8 && is_odd_pair(pair[0], pair[1]));
        alone + ODD * pairs.count()
    }

    fn oddness_of(self, letter: char) -> usize {
        match letter {
            _ if is_nonsense(letter) => NONSENSE,
            // A short Arabic name in CP720 can be valid UTF-8 by chance, for Chinese or Korean.
            '\u{3000}'.. if self == Self::Utf8 => RARE,
            _ if self == Self::Utf8 || letter.is_ascii() || is_arabic(letter) || FRENCH.contains(letter) => 0,
            _ => ODD,
        }
    }
}

fn is_arabic(letter: char) -> bool {
    ('\u{621}'..='\u{64a}').contains(&letter)
}

/// Undecodable bytes, control characters, and the frames of DOS screens.
fn is_nonsense(letter: char) -> bool {
    matches!(letter, '\u{fffd}' | '\u{80}'..='\u{9f}' | '\u{2500}'..='\u{25ff}')
}

/// A word is in one script, and French seldom has two accents running.
fn is_odd_pair(a: char, b: char) -> bool {
    let are_letters = a.is_alphabetic() && b.is_alphabetic();
    are_letters && (is_arabic(a) != is_arabic(b) || (!is_arabic(a) && !a.is_ascii() && !b.is_ascii()))
}

fn likeliest(names: &[&[u8]]) -> Page {
    let oddness = |page: &Page| names.iter().map(|name| page.oddness(name)).sum::<usize>();
    PAGES.into_iter().min_by_key(oddness).unwrap_or(Page::Utf8)
}

/// One page is chosen for all the names. Only a name that it garbles and that another page reads
/// without a flaw is an exception, since another machine may have added to the archive.
pub fn decode_names(names: &[impl AsRef<[u8]>]) -> Vec<String> {
    let telling: Vec<_> = names.iter().map(AsRef::as_ref).filter(|name| !name.is_ascii()).collect();
    let page = likeliest(&telling);
    let decode = |raw: &[u8]| {
        let own = if page.oddness(raw) >= ODD { likeliest(&[raw]) } else { page };
        let is_exception = own != page && (own.oddness(raw) == 0 || page.decode(raw).contains(is_nonsense));
        if is_exception { own.decode(raw) } else { page.decode(raw) }
    };
    names.iter().map(|name| decode(name.as_ref())).collect()
}

#[cfg(test)]
mod tests {
    use oem_cp::code_table::{ENCODING_TABLE_CP720, ENCODING_TABLE_CP850};

    use super::*;

    fn encode(page: Page, name: &str) -> Vec<u8> {
        match page {
            Page::Utf8 => name.into(),
            Page::Cp850 => oem_cp::encode_string_checked(name, &ENCODING_TABLE_CP850).unwrap(),
            Page::Cp720 => oem_cp::encode_string_checked(name, &ENCODING_TABLE_CP720).unwrap(),
            Page::Windows1252 => WINDOWS_1252.encode(name).0.into_owned(),
            Page::Windows1256 => WINDOWS_1256.encode(name).0.into_owned(),
        }
    }

    #[test]
    fn names_are_read_in_the_page_that_wrote_them() {
        let table: [(Page, &[&str]); 9] = [
            (Page::Cp720, &["فرح", "مجد", "ياسمين"]),
            (Page::Cp720, &["فرح", "مجد"]),
            (Page::Cp720, &["Hélène", "علي", "نور"]),
            (Page::Cp850, &["Élève", "Aïcha", "Noël", "François", "Muñoz"]),
            (Page::Cp850, &["Aïcha"]),
            (Page::Windows1252, &["Élève", "Hélène"]),
            (Page::Windows1256, &["التلميذ", "ياسمين"]),
            (Page::Utf8, &["Troisie\u{300}me", "فرح", "Иван"]),
            (Page::Utf8, &["王伟", "김민준"]),
        ];
        for (page, names) in table {
            assert_eq!(decode_names(&names.iter().map(|name| encode(page, name)).collect::<Vec<_>>()), names);
        }
    }
}
