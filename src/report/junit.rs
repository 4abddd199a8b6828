//! JUnit XML for CI: a suite per pupil and a test per question.

use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};

use super::{Class, feedback, joined};
use crate::text::{Lang, printable, t};

pub fn render(class: &Class, lang: Lang) -> String {
    let mut report = Report::new(printable(class.title.of(lang)));
    for mark in &class.marks {
        let mut suite = TestSuite::new(mark.id.clone());
        suite.add_property(("total", mark.total().text(Lang::En).as_str()));
        if mark.is_provisional() {
            suite.add_property(("pending", mark.pending().join(" ").as_str()));
        }
        let notes = [Vec::from_iter(mark.provisional_note()), mark.reasons_to_review(), mark.override_notes()];
        suite.set_system_out(printable(&joined(&notes.concat(), lang)));
        for question in &mark.questions {
            let mut status = TestCaseStatus::success();
            if question.is_pending() {
                status = TestCaseStatus::skipped();
                status.set_message(t!("manual-pending").of(lang).to_owned());
            } else if question.points() < question.max() {
                status = TestCaseStatus::non_success(NonSuccessKind::Failure);
                status.set_message(format!("{} / {}", question.points().text(lang), question.max().text(lang)));
                status.set_description(feedback::plain_question(mark, question, lang));
            }
            let mut test = TestCase::new(format!("{} {}", question.id, question.title.of(lang)), status);
            test.set_classname(mark.id.clone());
            suite.add_test_case(test);
        }
        report.add_test_suite(suite);
    }
    report.to_string().expect("writing to memory")
}
