//! Doubts about a mark: it rests on a guess, or on something that bareme could not do.

use serde::{Deserialize, Serialize};

use crate::text::Text;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum MarkingReason {
    NoCode,
    /// These two are for an exam on several programs.
    ProgramMissing {
        file: String,
    },
    InProgram {
        file: String,
        reason: Box<MarkingReason>,
    },
    SyntaxError {
        line: usize,
    },
    NewerPython {
        line: usize,
        version: String,
    },
    Inline {
        name: String,
    },
    OtherHeader {
        fault: Text,
    },
    Wording {
        question: String,
    },
    Order {
        question: String,
    },
    Decimals {
        question: String,
        count: u8,
    },
    /// Its expected results are the reference's own random values.
    Chance {
        question: String,
    },
    Slow {
        question: String,
    },
    /// It fails only where it prints more than the limit.
    Talkative {
        question: String,
    },
    /// The program used up its time before all the cases had run.
    Unfinished {
        question: String,
    },
    AlwaysCrashes,
    /// No `.ui` file could be opened.
    NoInterface,
    WindowNotJudged,
    /// The subject's function is missing, and some code was judged under no question.
    Unmatched {
        name: String,
    },
    NotMarked {
        problem: Text,
    },
    GraderFault {
        problem: Text,
    },
    FailsAfterResult {
        problem: Text,
    },
    RightAsAWhole {
        questions: Vec<String>,
    },
    MissingModule {
        module: String,
    },
}
