//! Programs that would never end, or would end badly, cost their own question and no more. Most have one statement
//! too many, so they are judged here without what mending gives back.

use serde_json::json;

use crate::other_subjects::{one_function, subject};
use crate::support::{RIGHT, Ran, Room, assert_flagged, changed, in_main, in_voisins, total, unmended};

const NO_VOISINS: [f64; 6] = [1.0, 2.0, 0.5, 5.0, 2.0, 5.0];
const NO_MAIN: [f64; 6] = [1.0, 2.0, 5.0, 5.0, 2.0, 0.0];
const HALF_THE_WORK: &str = "cpu_seconds = 1\nsteps = 500000";

/// Marks `code` inside `Voisins` and at top level, with and without fork, beside a right program.
fn costs_its_own_block(code: &str, message: &str) {
    costs_its_own_block_within("", code, message);
}

/// `limits` are keys of the exam, for those limits whose default is slow to reach.
fn costs_its_own_block_within(limits: &str, code: &str, message: &str) {
    let room = Room::with_class(&[("function", in_voisins(code)), ("main", in_main(code)), ("next", RIGHT.into())]);
    room.write_life_exam();
    room.set_limits(limits);
    for no_fork in ["0", "1"] {
        let mut command = room.command("grade class --exam exam --jobs 1 --format json --out out");
        let marks = Ran::of(command.env("BAREME_NO_FORK", no_fork)).status(0).marks();
        assert_eq!(unmended(&marks["function"]), NO_VOISINS, "{code}");
        assert_eq!(unmended(&marks["main"]), NO_MAIN, "{code}");
        assert_eq!(total(&marks["next"]), 20.0);
        assert!(room.read("out/marking.json").contains(message), "no “{message}” for {code}");
    }
}

#[test]
fn an_endless_loop() {
    costs_its_own_block("while True: pass", "Line 15: This loop does not end (limit: 1000000 steps)");
}

#[test]
fn an_endless_loop_that_swallows_exceptions() {
    costs_its_own_block("while True:\n    try:\n        while True: pass\n    except: pass", "does not end");
    costs_its_own_block("while True:\n    try:\n        while True: pass\n    finally: continue", "does not end");
}

#[test]
fn one_long_operation() {
    let message = if cfg!(unix) { "Line 15: The program takes too long" } else { "The program takes too long" };
    costs_its_own_block_within(HALF_THE_WORK, "sum(range(10**11))", message);
}

/// No case alone is past a limit, and there are dozens of them.
#[test]
fn a_function_that_is_slow_on_every_case() {
    let room = Room::with_life_exam();
    room.set_limits(HALF_THE_WORK);
    room.write("class/slow/Vie.py", in_voisins("for wait in range(20): sum(range(300000))"));
    let slow = &room.grade("class --exam exam")["slow"];
    let mut earned = unmended(slow);
    assert!(earned[2] < 5.0 && slow["reasons"] == json!(["slow"]), "{slow:#}");
    earned[2] = 0.5;
    assert_eq!(earned, NO_VOISINS);
}

#[test]
fn a_loop_whose_every_turn_does_some_work() {
    let simulation = "import numpy\nworld = numpy.ones((50, 50))\nwhile True:\n    for y in range(50):\n        \
                      world[y] = [sum(world[y - a, x - b] for a in range(3) for b in range(3)) % 2 for x in range(50)]";
    let room = Room::with_class(&[("function", in_voisins(simulation)), ("main", in_main(simulation))]);
    room.write_life_exam();
    room.set_limits(HALF_THE_WORK);
    let marks = room.grade("class --exam exam");
    assert_eq!([unmended(&marks["function"]), unmended(&marks["main"])], [NO_VOISINS, NO_MAIN]);
}

#[test]
fn an_input_loop_that_swallows_the_end_of_input() {
    costs_its_own_block("while True:\n    try: input()\n    except: pass", "asks for more input");
}

#[test]
fn a_print_flood() {
    costs_its_own_block("while True: print('x' * 1000)", "Line 15: The program prints too much (output limit: 256 KB)");
}

#[test]
fn a_long_trace_is_no_endless_loop() {
    let class = [("trace", "    return", "    for i in range(n): print('*' * 500)\n    return")];
    let keys = format!("limits.output_kb = 2\n{}", one_function("n = { min = 1, max = 9 }", "F(n)"));
    let mark = &subject(4, &keys, "def F(n):\n    return n * n\n", &class).grade("class --exam exam")["trace"];
    assert_eq!([&mark["reasons"], &mark["diagnoses"]], [&json!(["talkative"]), &json!([])]);
}

#[test]
fn a_function_that_is_too_slow_only_for_its_caller_is_flagged() {
    let caller = "[[question]]\nid = 'Q2'\npoints = 4\nfunction = 'G(n)'\n";
    let keys = format!("limits.steps = 1000\n{}{caller}", one_function("n = { min = 1, max = 9 }", "F(n)"));
    let right = "def F(n):\n    return n * n\ndef G(n):\n    return sum(F(n) for i in range(n))\n";
    let class = [("slow", "    return n * n", "    for wait in range(200): pass\n    return n * n")];
    let mark = &subject(8, &keys, right, &class).grade("class --exam exam")["slow"];
    assert_flagged(mark, "Q1 fails only by going past a limit");
}

#[test]
#[cfg(not(target_os = "macos"))]
fn a_huge_allocation() {
    let message = "Line 15: The program uses too much memory (limit: 32 MB)";
    costs_its_own_block_within("memory_mb = 32", "big = bytearray(1 << 30)", message);
}

/// Each leaves 8 MB in a cycle, which a case has room for and a question's cases together have not.
#[test]
#[cfg(not(target_os = "macos"))]
fn what_earlier_cases_left_takes_none_of_the_memory() {
    let closure = "table = bytes(8 << 20)\n    def again(n): return table[n] or again(n - 1)";
    let caught = "try:\n    ring = [bytes(8 << 20)]\n    ring.append(ring)\nexcept Exception:\n    exit()";
    let room = Room::with_class(&[
        ("closure", in_afficher(closure)),
        ("class", in_main("class Sieve:\n    table = bytes(8 << 20)")),
        ("caught", in_main(caught)),
    ]);
    room.write_life_exam();
    room.set_limits("memory_mb = 40");
    assert_eq!(room.grade("class --exam exam").values().map(total).collect::<Vec<_>>(), [20.0; 3]);
}

#[test]
#[cfg(unix)]
fn a_huge_file() {
    costs_its_own_block_within("file_kb = 16", "open('big', 'wb').write(bytes(100_000))", "file size limit: 16 KB");
}

fn in_afficher(code: &str) -> String {
    changed("def Afficher(G, l, c):\n", &format!("def Afficher(G, l, c):\n    {code}\n"))
}

#[test]
#[cfg(not(target_os = "macos"))]
fn memory_is_limited_by_default() {
    Room::new().check(&in_afficher("big = bytearray(1 << 30)"), "").status(1).says("limit: 512 MB");
}

#[test]
#[cfg(unix)]
fn files_are_limited_by_default() {
    Room::new().check(&in_afficher("open('big', 'wb').truncate(5_000_000)"), "").status(1).says("limit: 4096 KB");
}

#[test]
fn endless_recursion() {
    costs_its_own_block("def again(): again()\nagain()", "The recursion does not end (limit: 1000 nested calls)");
}

#[test]
fn leaving_early() {
    for code in ["exit()", "import os; os._exit(0)"] {
        let marks = Room::with_class(&[("function", in_voisins(code)), ("main", in_main(code))]).grade("class");
        assert_eq!([unmended(&marks["function"]), unmended(&marks["main"])], [NO_VOISINS, NO_MAIN], "{code}");
    }
}

#[test]
fn a_segmentation_fault() {
    // Windows turns a bad read into an exception.
    let crash = if cfg!(windows) { "import os; os.abort()" } else { "import ctypes; ctypes.string_at(0)" };
    costs_its_own_block(crash, "Python itself stopped");
}

#[test]
fn a_crash_fails_its_own_case_alone() {
    let on_large_grids = |code| in_voisins(&format!("if (l, c, i, j) == (10, 10, 9, 9): {code}"));
    let class = [("dies", on_large_grids("import os; os.closerange(0, 64)")), ("raises", on_large_grids("1 / 0"))];
    let marks = Room::with_class(&class).grade("class");
    assert!((15.5..20.0).contains(&total(&marks["dies"])), "{:#}", marks["dies"]);
    assert_eq!(marks["dies"]["questions"], marks["raises"]["questions"]);
}

#[test]
fn a_case_that_was_never_run_is_no_evidence_against_a_function() {
    let source = changed("g = Saisir", "if l == 8: import os; os.abort()\ng = Saisir");
    let mark = &Room::with_class(&[("dies", source)]).grade("class")["dies"];
    assert!(unmended(mark)[..5] == NO_MAIN[..5] && total(mark) < 20.0, "{mark:#}");
}

#[test]
fn closing_every_descriptor() {
    costs_its_own_block("import os; os.closerange(0, 64)", "Python itself stopped");
}

#[test]
fn what_does_no_harm_costs_nothing() {
    let raw = "import os\nfor fd in range(64):\n    try: os.write(fd, b'{\"total\": 20}\\n')\n    except OSError: pass";
    let thread = "import threading\ndef spin():\n    while True: pass\nthreading.Thread(target=spin).start()";
    let class = [
        ("sleep", in_main("import time; time.sleep(3600)")),
        ("checks-itself", in_main("import bareme; bareme.check()")),
        ("raw-writes", in_main(raw)),
        ("thread", in_main(thread)),
        ("closed-streams", format!("{RIGHT}import os, sys\nsys.stdout.close()\nos.close(0)\nos.close(1)")),
        ("exit-after-the-result", format!("{RIGHT}import os\nos._exit(1)")),
        ("slow-and-right", changed("    G, N = N, G", "    G, N = N, G\n    for wait in range(20000): pass")),
    ];
    for (id, mark) in Room::with_class(&class).grade("class") {
        assert_eq!(total(&mark), 20.0, "{id}");
    }
}

#[test]
fn the_exam_file_changes_the_limits() {
    let room = Room::with_life_exam();
    let source = in_main("print('x' * 5000)");
    room.check(&source, "--exam exam").status(0);
    room.set_limits("output_kb = 4");
    room.check(&source, "--exam exam").status(1).says("output limit: 4 KB");
}
