//! What a real worker reports, for the facts that no mark shows plainly.

use std::sync::Arc;

use super::editing::{Code, Runs};
use super::protocol::{Argument, Batch, Binding, Ending, Limit, Outcome, Run, Sealed, Substitute};
use super::{OpenError, Runner, Session, Settings};
use crate::exam::Limits;
use crate::value::Value;

fn runner() -> Runner {
    Runner::start(&Settings { python: None, may_install: false, contain: true }, Limits::default(), []).unwrap()
}

fn files(texts: &[(&str, &str)]) -> Vec<(String, Arc<[u8]>)> {
    texts.iter().map(|(path, text)| ((*path).to_owned(), text.as_bytes().into())).collect()
}

fn value(json: &str) -> Value {
    serde_json::from_str(json).unwrap()
}

fn binding(function: &str) -> Binding {
    Binding { name: function.into(), arguments: vec![Argument::Role("x".into())], ..Binding::default() }
}

fn call(session: &mut Session, function: &str, argument: &str) -> Outcome {
    let batch = Batch { call: Some(binding(function)), ..Batch::default() };
    session.run_one(&batch, Run { values: [("x".to_owned(), value(argument))].into(), ..Run::default() }).unwrap()
}

fn run_main(session: &mut Session) -> Outcome {
    session.run_one(&Batch::default(), Run::default()).unwrap()
}

#[test]
fn a_call_reports_its_argument_its_globals_and_a_drained_generator() {
    let source = "def note(n):\n global total\n total = n\ndef f(x):\n note(x.pop())\n return (2 * k for k in x)";
    let outcome = call(&mut runner().open(source).unwrap(), "f", "[1, 2, 3]");
    assert_eq!(outcome.returned, value(r#"{"iterator": ["generator", [2, 4]]}"#));
    assert_eq!((&outcome.after["x"], &outcome.globals["total"]), (&value("[1, 2]"), &Value::Int(3)));
}

#[test]
fn an_object_is_passed_with_its_methods_and_the_deepest_value_is_read() {
    let source = "class Node:\n def __init__(self, next): self.next = next\n def wrap(self): return Node(self)
def f(x):\n for _ in range(500): x = x.wrap()\n return x";
    let outcome = call(&mut runner().open(source).unwrap(), "f", r#"{"object": ["Node", [["next", null]]]}"#);
    assert!(outcome.ending == Ending::Finished && matches!(outcome.returned, Value::Object(..)), "{outcome:?}");
}

#[test]
fn what_is_printed_between_inputs_is_kept_apart() {
    let run = Run { stdin: vec!["1".into(), "2".into()], ..Run::default() };
    let runner = runner();
    let mut session = runner.open("print('a')\ninput('?')\nprint('b')\ninput()\nprint('c')").unwrap();
    let outcome = session.run_one(&Batch::default(), run).unwrap();
    assert_eq!((outcome.earlier, outcome.printed), (vec![(0, "a\n".into()), (1, "b\n".into())], "c\n".into()));
}

#[test]
fn an_exception_says_whose_it_is() {
    let runner = runner();
    let mut session = runner.open("class Empty(KeyError): pass\ndef f(x): raise Empty\nf([])").unwrap();
    let Ending::Raised { in_substitute: false, bases, .. } = run_main(&mut session).ending else { panic!() };
    assert_eq!(bases, ["KeyError", "LookupError", "Exception", "BaseException"]);
    let source = "def f(x): return x[0]".into();
    let substitute = Substitute {
        pupil: binding("f"),
        reference: binding("f"),
        source,
        returns_table: false,
        copies_into: None,
        result_as: None,
        sentences: [None, None],
    };
    let outcome = session.run_one(&Batch { substitutes: vec![substitute], ..Batch::default() }, Run::default());
    assert!(matches!(outcome.unwrap().ending, Ending::Raised { in_substitute: true, .. }));
}

#[test]
fn only_a_loop_that_makes_no_progress_may_be_endless() {
    let runner = runner();
    for (source, line, endless) in [
        ("for i in range(9):\n while True:\n  pass", 2, true),
        ("while True:\n for i in range(999):\n  pass", 1, true),
        ("for i in range(10**9):\n pass", 1, false),
        ("for i in range(10**9):\n k = 0\n while k < 999:\n  k += 1", 1, false),
        ("def f(n): return n and f(n - 1) + f(n - 1)\nf(40)", 1, false),
    ] {
        let ending = run_main(&mut runner.open(source).unwrap()).ending;
        assert_eq!(ending, Ending::Limit { limit: Limit::Steps, line: Some(line), endless }, "{source}");
    }
}

#[test]
fn own_modules_are_imported_afresh_and_their_functions_can_be_called() {
    let beside = files(&[
        ("outils.py", "from lib.base import UN\nvus = []\ndef double(x):\n vus.append(x)\n return 2 * x * UN"),
        ("lib/base.py", "UN = 1\ndef spin(x):\n while True: pass"),
    ]);
    let runner = runner();
    let source = "import outils\ndef f(x): return outils.double(x)\nprint(f(2), outils.vus)";
    let mut session = runner.open_with(source, &beside).unwrap();
    assert_eq!(*session.outline.function("f").unwrap().block.reaches, ["double"]);
    for _ in 0..2 {
        assert_eq!(run_main(&mut session).printed, "4 [2]\n");
        assert_eq!(call(&mut session, "double", "4").returned, Value::Int(8));
        assert_eq!(call(&mut session, "f", "4").returned, Value::Int(8));
    }
    assert!(matches!(call(&mut session, "spin", "0").ending, Ending::Limit { limit: Limit::Steps, line: None, .. }));
    let slice = session.slice("f", &[]).unwrap();
    assert_eq!(call(&mut runner.open(&slice).unwrap(), "f", "5").returned, Value::Int(10), "{slice}");
}

#[test]
fn every_run_finds_the_handed_in_files_unless_they_are_the_cases() {
    let beside = files(&[("ui/a.ui", "mine"), ("in.txt", "mine"), ("out.txt", "stale")]);
    let source = "print(open('C:/Bac/A.ui').read(), open('in.txt').read())\nopen('ui/a.ui', 'w').write('lost')";
    let runner = runner();
    let mut session = runner.open_with(source, &beside).unwrap();
    let batch = Batch { collect: vec!["out.txt".into()], ..Batch::default() };
    for _ in 0..2 {
        let run = Run { files: [("in.txt".into(), "case".into())].into(), ..Run::default() };
        let outcome = session.run_one(&batch, run).unwrap();
        assert_eq!((outcome.printed.as_str(), outcome.files.len()), ("mine case\n", 0));
    }
}

#[test]
fn a_load_that_fails_is_no_syntax_error() {
    let source = format!("x = 1{}", " + 1".repeat(200_000));
    assert!(matches!(runner().open_with(&source, &[]), Err(OpenError::NotLoaded { .. })));
}

/// One call of `f` for each argument, in one request.
fn calls(session: &mut Session, arguments: &[i64]) -> Vec<Outcome> {
    session.run(&Batch { call: Some(binding("f")), ..Batch::default() }, &with_each(arguments)).unwrap()
}

fn with_each(arguments: &[i64]) -> Vec<Sealed> {
    let run = |x: &i64| Run { values: [("x".to_owned(), Value::Int(*x))].into(), ..Run::default() }.seal();
    arguments.iter().map(run).collect()
}

#[test]
fn no_call_finds_what_an_earlier_one_left() {
    let runner = runner();
    for source in [
        "def f(x):\n global n\n n = globals().get('n', 0) + x\n return n",
        "def f(x):\n f.n = getattr(f, 'n', 0) + x\n return f.n",
        "def f(x):\n f.__doc__ = (f.__doc__ or 0) + x\n return f.__doc__",
        "def f(x, seen=[]):\n seen.append(x)\n return sum(seen)",
        "def g(x): return x\ndef f(x):\n global g\n n, g = g(x), lambda x: 0\n return n",
        "import builtins\ndef f(x):\n n, builtins.abs = abs(x), lambda x: 0\n return n",
    ] {
        let returned: Vec<_> =
            calls(&mut runner.open(source).unwrap(), &[1, 2, 3]).into_iter().map(|it| it.returned).collect();
        assert_eq!(returned, [1, 2, 3].map(Value::Int), "{source}");
    }
}

#[test]
fn a_lost_worker_is_laid_to_the_run_that_lost_it() {
    let runner = runner();
    let mut session = runner.open("import os\ndef f(x):\n if x == 3: os.abort()\n return x").unwrap();
    let died = calls(&mut session, &[1, 2, 3, 4]).into_iter().map(|it| matches!(it.ending, Ending::Died { .. }));
    assert_eq!(Vec::from_iter(died), [false, false, true, false]);
}

#[test]
fn every_run_covers_the_line_that_defines_its_function() {
    let runner = runner();
    let mut session = runner.open("def f(x):\n if x:\n  return 1\n return 2\n").unwrap();
    let batch = Batch { call: Some(binding("f")), ..Batch::default() };
    let runs = Runs { batch: &batch, steps: 100, runs: &with_each(&[1, 0]) };
    let code = Code { functions: vec!["f".into()], main: false };
    assert_eq!(session.cover(&runs, &code).unwrap(), [[1, 2, 3], [1, 2, 4]]);
}
