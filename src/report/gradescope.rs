//! Gradescope's `results.json`. It describes one submission, so a class gives one line each.

use serde_json::json;

use super::{Class, feedback};
use crate::marking::{Mark, QuestionMark};
use crate::text::{Lang, Text};

pub fn render(class: &Class, lang: Lang) -> String {
    let result = |mark: &Mark| {
        let test = |question: &QuestionMark| {
            let mut test = json!({
                "name": format!("{} {}", question.id, question.title.of(lang)),
                "score": question.points(),
                "max_score": question.max(),
                "output": feedback::plain_question(mark, question, lang),
                "output_format": "text",
            });
            if let Some(fields) = test.as_object_mut().filter(|_| question.is_pending()) {
                fields.retain(|key, _| key != "score");
            }
            test
        };
        let notes = [Vec::from_iter(mark.provisional_note()), mark.remarks.clone(), mark.reasons_to_review()];
        let notes = Text::join(&notes.concat(), "\n");
        let tests: Vec<_> = mark.questions.iter().map(test).collect();
        let result = json!({"score": mark.total(), "output": notes.of(lang), "output_format": "text", "extra_data": {"id": mark.id}, "tests": tests});
        format!("{result}\n")
    };
    class.marks.iter().map(result).collect()
}
