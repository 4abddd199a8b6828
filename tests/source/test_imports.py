"""No import goes round in a circle, between the files and folders of any one folder of `src/`."""

import re
from collections import defaultdict
from pathlib import Path

import graphlib
import pytest

SOURCE = Path(__file__).resolve().parents[2] / "src"


def paths_in(tree):
    """`a::{b, c::{d}}` as `a::b` and `a::c::d`."""
    while group := re.search(r"([\w:]*)\{([^{}]*)\}", tree):
        tree = tree.replace(group[0], ",".join(group[1] + it.strip() for it in group[2].split(",") if it.strip()))
    return [tuple(re.sub(r" as \w+", "", it).strip().split("::")) for it in tree.split(",")]


def rust_modules(root):
    """By module, the absolute paths that it names and those that it passes on. Tests are left out."""
    files = {it.relative_to(root).with_suffix("").parts: it for it in root.rglob("*.rs")}
    files = {
        name[:-1] if name[-1] in ("mod", "main") else name: it for name, it in files.items() if "tests" not in name
    }
    named, passed_on = defaultdict(set), {}
    for module, file in files.items():
        text = re.sub(r"//.*", "", file.read_text(encoding="utf-8").split("#[cfg(test)]\nmod tests {")[0])
        uses = re.findall(r"^\s*(pub\S* )?use ([^;]+);", text, re.MULTILINE)
        inline = re.findall(r"\b(?:crate|super)(?:::\w+)+", re.sub(r"\buse [^;]+;", "", text))
        for is_public, tree in uses + [("", it) for it in inline]:
            for path in paths_in(tree):
                base = () if path[0] == "crate" else module[: len(module) - path.count("super")]
                whole = base + tuple(it for it in path if it not in ("crate", "super", "self"))
                if path[0] not in ("crate", "super") and whole[: len(module) + 1] not in files:
                    continue
                if is_public:
                    passed_on[module + whole[-1:]] = whole
                else:
                    named[module].add(whole)
    return files, named, passed_on


def rust_imports(root):
    files, named, passed_on = rust_modules(root)

    def home(path):
        module = max((path[:end] for end in range(len(path) + 1) if path[:end] in files), key=len)
        origin = passed_on.get(path[: len(module) + 1])
        return home(origin) if origin else module

    return [(module, home(path)) for module, paths in named.items() for path in paths]


def python_imports(root):
    for file in root.rglob("*.py"):
        module = file.relative_to(root).with_suffix("").parts
        for dots, name, names in re.findall(
            r"^\s*from (\.+)([\w.]*) import (.+)", file.read_text("utf-8"), re.MULTILINE
        ):
            for target in [name] if name else names.split(", "):
                yield module, module[: -len(dots)] + tuple(target.split("."))


def circle(imports):
    """A folder counts as one node among its neighbours, and its `mod.rs` as one among its files."""
    graph = defaultdict(set)
    for source, target in imports:
        shared = next((at for at, (a, b) in enumerate(zip(source, target)) if a != b), min(len(source), len(target)))
        ends = ["/".join((*it, "mod")[: shared + 1]) for it in (source, target)]
        if ends[0] != ends[1]:
            graph[ends[0]].add(ends[1])
    try:
        graphlib.TopologicalSorter(graph).prepare()
    except graphlib.CycleError as error:
        return error.args[1][::-1]
    return None


@pytest.mark.parametrize("imports", [rust_imports, python_imports])
def test_no_circle(imports):
    found = list(imports(SOURCE))
    assert len(found) > 50
    assert circle(found) is None


def test_a_circle_is_seen_through_a_name_that_is_passed_on(tmp_path):
    (tmp_path / "a").mkdir()
    (tmp_path / "a/mod.rs").write_text("pub use b::B;\npub use c::C;")
    (tmp_path / "a/b.rs").write_text("use super::{C};")
    (tmp_path / "a/c.rs").write_text("fn f() { crate::a::B::new() }")
    (tmp_path / "main.rs").write_text("")
    assert set(circle(rust_imports(tmp_path))) == {"a/b", "a/c"}
