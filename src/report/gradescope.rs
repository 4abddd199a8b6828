//! Gradescope's `results.json`. It describes one submission, so a class gives one line each.

use serde_json::json;

use super::{Class, feedback};
use crate::marking::{Mark, QuestionMark};
use crate::text::{Lang, Text};

pub fn render(class: &Class, lang: Lang) -> String {
    let result = |mark: &Mark| {
        let test = |question: &QuestionMark| {
            json!({
                "name": format!("{} {}", question.id, question.title.of(lang)),
                "score": question.points(),
                "max_score": question.max(),
                "output": feedback::plain_question(mark, question, lang),
                "output_format": "text",
            })
        };
        let notes = Text::join(&[mark.remarks.clone(), mark.reasons_to_review()].concat(), "\n");
        let tests: Vec<_> = mark.questions.iter().map(test).collect();
        let result = json!({"score": mark.total(), "output": notes.of(lang), "output_format": "text", "extra_data": {"id": mark.id}, "tests": tests});
        format!("{result}\n")
    };
    class.marks.iter().map(result).collect()
}
