//! The feedback comment. Marking again replaces bareme's part of it, and keeps the teacher's.

use regex_lite::Regex;

use crate::marking::Mark;
use crate::text::{Lang, printable, t};

/// Ends bareme's part. It is plain text, since a downloaded worksheet has lost its HTML.
const SIGNATURE: &str = "[bareme]";

pub fn renewed(cell: &str, mark: &Mark, lang: Lang) -> String {
    let ids: Vec<_> = mark.questions.iter().map(|it| it.id.as_str()).collect();
    let (before, after) = around_own_part(cell, &ids);
    format!("{before}{}{after}", html(mark, lang))
}

/// Moodle shows this column as HTML.
fn html(mark: &Mark, lang: Lang) -> String {
    let points = mark.questions.iter().map(|it| format!("{} {}/{}", it.id, it.points_text(lang), it.max().text(lang)));
    let mistakes = mark.diagnoses.iter().map(|it| t!("in-question", question = it.question, what = it.explanation));
    let pending = mark.pending().into_iter().zip(mark.provisional_note());
    let pending = pending.map(|(id, note)| t!("in-question", question = id, what = note));
    let lines = pending.chain(mistakes).chain(mark.override_notes()).map(|text| text.of(lang).to_owned());
    [points.collect::<Vec<_>>().join(" · ")].into_iter().chain(lines).chain([SIGNATURE.into()]).map(paragraph).collect()
}

fn paragraph(line: String) -> String {
    format!("<p>{}</p>", printable(&line).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;"))
}

/// What the teacher wrote before and after bareme's part, which opens with the points of the questions.
fn around_own_part<'a>(cell: &'a str, ids: &[&str]) -> (&'a str, &'a str) {
    let id = format!("(?:{})", ids.iter().map(|id| regex_lite::escape(id)).collect::<Vec<_>>().join("|"));
    let points = format!(r"{id} [\d.,–]+/[\d.,]+");
    let line = format!(r"(?:<p>)?{points}(?:\s·\s{points})*");
    let signature = regex_lite::escape(SIGNATURE);
    let signed = format!(r"(?s){line}(?:</p>|\s*{id}\s?:|\s*\n)(?:.*?)?{signature}(?:</p>)?|{line}\s*{signature}");
    // Version 0.1 did not sign: its part is the points, and the lines about a question that follow.
    let remark = format!(r"\s*(?:<p>)?{id}\s?:[^\n]*?(?:</p>|\n|$)");
    let unsigned = format!(r"{line}(?:</p>|\n|$|{remark})(?:{remark})*");
    let pattern = if cell.contains(SIGNATURE) { signed } else { unsigned };
    // French puts a space that does not break before a colon.
    let pattern = pattern.replace(r"\s?:", "[ \u{a0}\u{202f}]?:");
    let found = (!cell.is_empty()).then(|| Regex::new(&pattern).ok()?.find(cell)).flatten();
    found.map_or((cell, ""), |own| (&cell[..own.start()], &cell[own.end()..]))
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_bareme_s_part_of_a_comment_is_replaced() {
        let table = [
            ("Bien<p>Q1 1/1 · Q2 2,5/3</p><p>Q2: x</p><p>[bareme]</p><p>Vu</p>", ("Bien", "<p>Vu</p>")),
            ("BienQ1 1/1 · Q2 2.5/3Q2: x[bareme]Vu", ("Bien", "Vu")),
            ("Q1 1/1 · Q2 3/3[bareme]", ("", "")),
            ("Q1 1/1 · Q2 –/3Q2: x[bareme]Vu", ("", "Vu")),
            ("Q1 1/1 ok. Q1 1/1 · Q2 3/3\n\n[bareme]\nVu", ("Q1 1/1 ok. ", "\nVu")),
            ("<p>Q1 1/1 · Q2 2/3</p><p>Q2\u{a0}: x</p><p>Vu</p>", ("", "<p>Vu</p>")),
            ("BienQ1 1/1 · Q2 2/3Q2: x. Q2: y", ("Bien", "")),
            ("Q1 1/1 is generous", ("Q1 1/1 is generous", "")),
        ];
        for (cell, kept) in table {
            assert_eq!(super::around_own_part(cell, &["Q1", "Q2"]), kept, "{cell}");
        }
    }
}
