//! The comparer of a text file that a program writes. Only blank lines and spacing are free.

use super::shown::{Comparison, Shown};
use super::tokens::{Token, lines, same_number, tokens};
use super::verdict::{Comparer, Leniency, Verdict};
use crate::file_content::FileContent;
use crate::text::t;

pub struct FileComparer<'a> {
    pub name: &'a str,
    pub expected: &'a str,
    /// `None` if the file was not written.
    pub actual: Option<&'a FileContent>,
    pub leniency: Leniency,
}

impl FileComparer<'_> {
    fn line(&self, expected: &str, actual: &str) -> Verdict {
        Verdict::in_order(&tokens(expected), &tokens(actual), |wanted, found| {
            Verdict::of(match (*wanted, *found) {
                (Token::Number(a), Token::Number(b)) => same_number(a, b, &self.leniency),
                (a, b) => a == b,
            })
        })
    }
}

impl Comparer for FileComparer<'_> {
    fn verdict(&self) -> Verdict {
        let Some(FileContent::Text(actual)) = self.actual else { return Verdict::Wrong };
        let (wanted, found) = (lines(self.expected), lines(actual));
        match self.leniency.any_order {
            true => Verdict::in_any_order(&wanted, &found, |a, b| self.line(a, b)),
            false => Verdict::in_order(&wanted, &found, |a, b| self.line(a, b)),
        }
    }

    fn show(&self) -> Comparison {
        let actual = self.actual.map(|content| Shown::text(&content.written())).unwrap_or_default();
        Comparison::new(t!("compared-file", name = self.name), Shown::text(self.expected), actual)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_has_no_headings_and_keeps_its_letter_case() {
        for (actual, passes) in [
            (Some("AB  1.50\r\n\nCD 2"), true),
            (Some("Admis :\nAB 1.5\nCD 2"), false),
            (Some("ab 1.5\nCD 2"), false),
            (Some("CD 2\nAB 1.5"), false),
            (None, false),
        ] {
            let content = actual.map(FileContent::from);
            let comparer = FileComparer {
                name: "f",
                expected: "AB 1.5\nCD 2\n",
                actual: content.as_ref(),
                leniency: Leniency::default(),
            };
            assert_eq!(comparer.verdict().passes(), passes, "{actual:?}");
        }
    }
}
