//! `new --from`: what it asks for, what it brings along, and what it refuses.

use crate::support::Room;

fn with_solution(source: &str) -> Room {
    let room = Room::new();
    room.write("S.py", source);
    room
}

const DOUBLES: &str = "def twice(n):\n    return 2 * n\n\ndef doubles(T):\n    def one(x):\n        return twice(x)\n    \
                       return [one(x) for x in T]\n\nassert doubles([3, 1, 3]) == [6, 2, 6]\n";

#[test]
fn helpers_are_no_questions_unless_they_are_named() {
    let room = with_solution(DOUBLES);
    room.run("new one --from S.py").status(0).says("1 question,");
    assert!(room.read("one/exam.toml").contains("# twice is a helper"));
    room.run("new two --from S.py --functions doubles,twice").status(0).says("2 questions,");
    room.run("new three --from S.py --functions one").refuses("Name some of: twice, doubles");
    assert!(!room.path("three").exists());
}

#[test]
fn a_function_that_answers_otherwise_when_it_is_called_alone_is_pointed_out() {
    let start = "T = [0]\ndef fill():\n    T[0] = 100\ndef f(n):\n    return T[0] + n\n";
    let inside = with_solution(&format!("{start}def main():\n    fill()\n    print(f(3), f(8))\nmain()\n"));
    inside.run("new exam --from S.py").status(0).warns("f(3) gave 103 in the solution and gives 3 when");
    let at_top = with_solution(&format!("{start}def g(n):\n    yield T[0] + n\nfill()\nprint(f(3), f(8), *g(2))\n"));
    assert!(!at_top.run("new exam --from S.py").status(0).err.contains("called alone"));
}

#[test]
fn the_audit_leaves_the_sample_calls_alone() {
    let room = with_solution(DOUBLES);
    room.run("new exam --from S.py").status(0).warns("0 changes that no case notices");
    room.run("verify --audit --exam exam").status(0).says("0 surviving");
}

#[test]
fn the_audit_adds_the_case_that_catches_a_survivor() {
    let room =
        with_solution("def f(a, b):\n    return a + b if a * b < 60 else 0\n\nprint(f(17, 1), f(1, 23), f(9, 9))\n");
    room.run("new exam --from S.py").status(0);
    assert!(room.read("exam/exam.toml").contains("# Added by the audit, to test: return a + b"));
    room.write("S.py", room.read("S.py").replace("< 60", "<= 60"));
    room.run("check S.py --exam exam").status(1);
}

#[test]
fn a_class_is_said_to_be_no_question() {
    let class = "class Tally:\n    def twice(self, n):\n        return 2 * n\n\n";
    with_solution(&format!("{class}print(Tally().twice(2))\n")).run("new exam --from S.py").warns("never questions");
    with_solution(&format!("{class}Tally().twice(2)\n")).run("new exam --from S.py").refuses("never questions");
}

#[test]
fn a_data_file_is_stated_once() {
    let room = with_solution(
        "def longer(n):\n    return [w for w in open('Mots.txt') if len(w) > n]\n\nprint(longer(2), longer(5))\n",
    );
    room.write("Mots.txt", b"\xe9t\xe9\r\nautomne\r\n");
    room.run("new exam --from S.py").status(0);
    assert_eq!(room.read("exam/data/Mots.txt"), "été\nautomne\n");
    assert!(!room.read("exam/exam.toml").contains("automne"));
}

#[test]
fn a_function_that_cannot_be_judged_is_dropped_or_refused() {
    let room = with_solution("def idle(n):\n    n += 1\n\ndef same(n):\n    return n\n\nidle(1)\nsame(2)\n");
    room.run("new exam --from S.py").status(0).says("1 question,").warns("No question was drafted for idle");
    room.run("new other --from S.py --functions idle").refuses("returns, prints, changes and writes nothing");
}

#[test]
fn objects_functions_and_keywords_can_be_passed() {
    let source = "class P:\n    def __init__(self, x):\n        self.x = x\n\ndef square(x):\n    return x * x\n\n\
                  def apply(f, p, a=1, b=2):\n    return f(p.x) * a + b\n\n\
                  print(apply(lambda x: x + 1, P(3)), apply(square, P(-5), b=7), apply(abs, P(-2)))\n";
    let room = with_solution(source);
    room.run("new exam --from S.py --functions apply").status(0);
    assert!(room.read("exam/exam.toml").contains("a = 1, b = 7"));
    room.run("check S.py --exam exam").status(0);
    room.write("S.py", source.replace("f(p.x)", "abs(p.x)"));
    room.run("check S.py --exam exam").status(1);
}
