//! The messages exchanged with a worker. No expected result appears in any of them.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Deref;
use std::sync::Arc;

use serde::{Deserialize, Serialize, Serializer};
use serde_json::value::RawValue;

use super::reach::Reach;
use super::window::Report;
use crate::exam::Limits;
use crate::exam::window::Scenario;
use crate::file_content::{FileContent, Files};
use crate::value::{Value, Values};

/// What holds for every worker, read once as Python starts.
#[derive(Serialize)]
pub struct Start<'a> {
    pub path: Vec<Cow<'a, str>>,
    /// The folder of all the workers' scratch folders.
    pub scratch: Cow<'a, str>,
    pub numpy: bool,
    pub qt: bool,
    pub fork: bool,
    pub readable: Vec<Cow<'a, str>>,
    pub limits: Limits,
    pub filter: String,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Request<'a> {
    Load {
        source: &'a str,
        #[serde(flatten)]
        beside: &'a Beside,
    },
    Slice {
        function: &'a str,
        asked: &'a [String],
    },
    Mutate {
        omissions: bool,
    },
    Run {
        #[serde(flatten)]
        batch: &'a Batch,
        steps: u64,
        runs: &'a [Sealed],
        /// The outcomes may be sent a few at a time, so a worker that is lost may take finished ones with it.
        grouped: bool,
    },
}

/// What was handed in beside a program, by path from its folder.
#[derive(Default, Serialize)]
pub struct Beside {
    /// Every file, with one character for each byte.
    pub files: BTreeMap<String, String>,
    /// The source of those that are Python.
    pub modules: BTreeMap<String, String>,
}

/// The answer to `Request::Load`.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Loading {
    Outline(Outline),
    Failed(String),
}

/// What the runs of one request have in common.
#[derive(Clone, Default, Serialize)]
pub struct Batch {
    /// The function to call, or `None` for the whole program.
    pub call: Option<Binding>,
    /// The functions that the exam asks for, if a top-level call of any other, such as `init()`, may prepare the function.
    pub asked: Vec<String>,
    pub substitutes: Vec<Substitute>,
    /// Functions to spy on, with how many of their calls to record.
    pub watch: BTreeMap<String, usize>,
    /// Whether to notice typed text being compared with a number.
    pub watch_text: bool,
    /// Whether a watched call also records what it finds in the files that it reads.
    pub watch_files: bool,
    pub transcript: bool,
    /// Files to read back after each run.
    pub collect: Vec<String>,
}

#[derive(Clone, Default, Serialize)]
pub struct Run {
    pub stdin: Vec<String>,
    /// How many more times the last line may be taken.
    pub spare: usize,
    pub values: Values,
    pub files: Files,
    /// Input that leads the main program up to the call, so that its globals are set.
    pub stage: Option<Vec<String>>,
    pub sweep: Option<Sweep>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub window: Option<Scenario>,
    /// With this seed, the usual ways to draw a number all draw the same one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub chance: Option<u32>,
}

impl Run {
    pub fn seal(self) -> Sealed {
        let message = serde_json::value::to_raw_value(&self).expect("messages are plain data");
        let mut digest = DefaultHasher::new();
        message.get().hash(&mut digest);
        Sealed(Arc::new(Written { run: self, message, digest: digest.finish() }))
    }
}

/// A run that no longer changes, so that its message is written once for all who send it.
#[derive(Clone)]
pub struct Sealed(Arc<Written>);

struct Written {
    run: Run,
    message: Box<RawValue>,
    digest: u64,
}

impl Deref for Sealed {
    type Target = Run;

    fn deref(&self) -> &Run {
        &self.0.run
    }
}

impl Serialize for Sealed {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        self.0.message.serialize(out)
    }
}

impl PartialEq for Sealed {
    fn eq(&self, other: &Self) -> bool {
        self.0.message.get() == other.0.message.get()
    }
}

impl Eq for Sealed {}

impl Hash for Sealed {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.digest.hash(state);
    }
}

/// One call for each point, which gives a value to each of `roles`.
#[derive(Clone, Serialize)]
pub struct Sweep {
    pub roles: Vec<String>,
    pub points: Vec<Vec<usize>>,
}

/// How one program's function receives each role of the exam's header.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Binding {
    pub name: String,
    pub arguments: Vec<Argument>,
    /// Global variables, each with the role that it holds.
    pub globals: BTreeMap<String, String>,
    /// Roles that the function writes to, and those of them that start unset.
    pub filled: Vec<String>,
    pub fresh: Vec<String>,
    /// Index roles, each with the number of its first position.
    pub indices: BTreeMap<String, usize>,
    pub tables: BTreeMap<String, Table>,
    /// Roles that the function takes as the text of a field, where the exam has a number, or the reverse.
    pub retyped: BTreeMap<String, Retype>,
    pub files: BTreeMap<String, PassedFile>,
}

/// A file as an argument: open in `mode`, or else its name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PassedFile {
    pub name: String,
    pub mode: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Retype {
    Text,
    Number,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Argument {
    Role(String),
    Literal(Value),
}

/// A vector or a matrix: the roles that give its size, and how it is stored.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Table {
    pub size: Vec<String>,
    pub layout: Layout,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Layout {
    pub container: Container,
    /// A matrix kept as one vector. `extents` is then that vector's.
    pub flat: bool,
    pub dtype: String,
    pub extents: Vec<Extent>,
    pub base: usize,
    /// Each value of a cell, with the program's own way of storing it.
    pub cells: Vec<(Value, Value)>,
    /// What a cell holds before it is filled, and what the spare cells hold.
    pub inside: Value,
    pub outside: Value,
    /// What a cell reads as while it still holds a placeholder. `None` leaves the placeholder.
    pub unset: Option<Value>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Container {
    List,
    Array,
    /// A list of strings.
    Text,
    /// A dictionary keyed by `(row, column)`.
    Dict,
    /// A class of the program's own.
    Own,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Extent {
    /// The size, plus this many.
    Fit(usize),
    Fixed(usize),
    /// Grown by `append`.
    Empty,
}

#[derive(Clone, Serialize)]
pub struct Substitute {
    pub pupil: Binding,
    pub reference: Binding,
    pub source: String,
    pub returns_table: bool,
    pub copies_into: Option<String>,
    pub result_as: Option<Retype>,
    /// What the pupil's function returns in place of false, and of true, with `{role}` for an argument.
    pub sentences: [Option<String>; 2],
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Outcome {
    pub ending: Ending,
    /// It was not run, and has the ending of an earlier run.
    #[serde(skip)]
    pub was_skipped: bool,
    /// What was printed after the last line of input was taken, prompts aside.
    pub printed: String,
    /// What was printed before that, prompts aside: each piece with the number of lines taken by then.
    pub earlier: Vec<(usize, String)>,
    pub taken: usize,
    pub spare_taken: usize,
    /// It asked for a line when none was left.
    pub ran_dry: bool,
    pub steps: u64,
    /// It ran out of steps in a `while` that nothing could have ended.
    pub stuck: bool,
    /// The limit that stopped a statement which prepares the function, such as the filling of a table.
    pub set_up_limit: Option<Box<Ending>>,
    pub returned: Value,
    pub returned_table: Value,
    /// What each filled role, and each argument that a function could change, holds after the call.
    pub after: Values,
    /// Roles that the worker leaves out of `after`, being as they were given, which may be too long to send
    /// back or be written in another way. The session puts them back.
    pub unchanged: Vec<String>,
    /// After a call, the variables that the function or its helpers declare `global` and assign.
    pub globals: Values,
    pub files: Files,
    /// The files that were opened for writing.
    pub written: BTreeSet<String>,
    pub watched: BTreeMap<String, Watched>,
    /// With `transcript`: all that was printed, cut at each prompt.
    pub dialogue: Vec<(String, Option<String>)>,
    pub compared_text: bool,
    /// Modules that could not be imported, each with whether it was by `import *`.
    pub missing_modules: BTreeMap<String, bool>,
    pub window: Option<Arc<Report<Ending>>>,
}

/// How a run ended, which is not its verdict.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Ending {
    #[default]
    Finished,
    Raised {
        exception: String,
        message: String,
        line: Option<usize>,
        /// It came from a substitute or from the adapter, so it says nothing of the pupil's own code.
        #[serde(default)]
        in_substitute: bool,
        /// The built-in classes that it is an instance of, nearest first.
        #[serde(default)]
        bases: Vec<String>,
    },
    OutOfInput {
        line: Option<usize>,
    },
    Limit {
        limit: Limit,
        line: Option<usize>,
        /// For steps and output: a `while` or a recursion is at fault, and may never end. Otherwise the work is only long.
        #[serde(default)]
        endless: bool,
    },
    /// The worker died, or its channel was tampered with.
    Died {
        line: Option<usize>,
    },
    /// The worker's own code failed.
    Fault {
        message: String,
    },
}

impl Ending {
    pub fn line(&self) -> Option<usize> {
        match self {
            Self::Raised { line, .. } | Self::OutOfInput { line } | Self::Limit { line, .. } | Self::Died { line } => {
                *line
            }
            Self::Finished | Self::Fault { .. } => None,
        }
    }

    pub fn raised(&self, name: &str) -> bool {
        matches!(self, Self::Raised { exception, .. } if exception == name)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Limit {
    Steps,
    Time,
    /// The processor time of all the runs together.
    Total,
    Memory,
    Output,
    FileSize,
    Recursion,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Watched {
    pub count: usize,
    pub same_table: bool,
    pub shared_rows: bool,
    pub calls: Arc<[Call]>,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Call {
    pub before: Snapshot,
    pub after: Option<Snapshot>,
    #[serde(default)]
    pub returned: Value,
    /// The lines of input that it took.
    pub first_line: usize,
    #[serde(default)]
    pub lines_read: usize,
    #[serde(default)]
    pub written: BTreeSet<String>,
    /// With `watch_files`: the arguments that are files, by position, and what each file that it read or added to held
    /// before, if it was there.
    #[serde(default)]
    pub passed_files: Vec<(usize, PassedFile)>,
    #[serde(default)]
    pub found: BTreeMap<String, Option<FileContent>>,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Snapshot {
    pub arguments: Vec<Value>,
    pub globals: Values,
}

/// What can be said of a program without running it.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct Outline {
    pub has_code: bool,
    pub functions: Vec<Function>,
    /// Functions that are called and never defined, with the names of their arguments.
    pub undefined: BTreeMap<String, Vec<Option<String>>>,
    pub main: Block,
    pub errors: Vec<SyntaxError>,
}

impl Outline {
    /// Lets each block follow its calls through the other blocks.
    pub(super) fn linked(mut self) -> Self {
        let functions = self.functions.iter_mut().map(|it| (it.name.as_str(), &mut it.block.reaches));
        Reach::link(&mut self.main.reaches, functions.collect());
        self
    }

    pub fn function(&self, name: &str) -> Option<&Function> {
        self.functions.iter().find(|function| function.name == name)
    }

    /// The syntax error of a function, or of the main program for `None`.
    pub fn error_in(&self, function: Option<&str>) -> Option<&SyntaxError> {
        self.errors.iter().find(|error| error.function.as_deref() == function)
    }
}

#[derive(Clone, Debug, Default, Deserialize)]
pub struct Function {
    pub name: String,
    pub parameters: Vec<String>,
    pub required: usize,
    pub globals: Vec<String>,
    pub needs_staging: bool,
    pub block: Block,
}

#[derive(Clone, Debug, Default, Deserialize)]
pub struct Block {
    #[serde(rename = "calls")]
    pub reaches: Reach,
    /// Names that the program does not define, and constructs, each with a line.
    pub names: BTreeMap<String, usize>,
    pub constructs: BTreeMap<String, usize>,
    /// The functions and methods of Python and its libraries that it calls, PyQt5's aside.
    pub functions: BTreeMap<String, usize>,
}

#[derive(Clone, Debug, Deserialize)]
pub struct SyntaxError {
    pub line: usize,
    pub message: String,
    pub function: Option<String>,
    pub needs_python: Option<String>,
}
