//! JUnit XML for CI: a suite per pupil and a test per question.

use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};

use super::{Class, feedback, joined};
use crate::text::{Lang, printable};

pub fn render(class: &Class, lang: Lang) -> String {
    let mut report = Report::new(printable(class.title.of(lang)));
    for mark in &class.marks {
        let mut suite = TestSuite::new(mark.id.clone());
        suite.add_property(("total", mark.total().text(Lang::En).as_str()));
        suite.set_system_out(printable(&joined(&[mark.reasons_to_review(), mark.override_notes()].concat(), lang)));
        for question in &mark.questions {
            let mut status = TestCaseStatus::success();
            if question.points() < question.max() {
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
