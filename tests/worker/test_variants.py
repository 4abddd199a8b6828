"""An edit that is compiled with others does what it does in a source of its own."""

import builtins
from itertools import repeat

import pytest
from worker.edits import logic
from worker.edits.variants import Variants
from worker.project import Project

SOURCE = """def f(T, x):
    count, seen = 0, {}
    for i in range(len(T) - 1):
        if (T[i] == x or x > 2) and not i in seen:  # é
            count = count + 2 * (i - 1)
        elif T[i + 1] < 0: count -= max(T[:i], default=0)
        seen[T[i] % 3] = [y for y in T if y > i]
    return count, seen
"""
HOOKS = {"__definer__": lambda name: lambda function: function}


def answers(code):
    namespace = {**HOOKS, "__steps__": repeat(None)}
    exec(code, namespace)
    found = []
    for arguments in (([1, 2, -3, 2], 2), ([0, 4, 4], 3)):
        try:
            found.append(repr(namespace["f"](*arguments)))
        except Exception as error:
            found.append(type(error))
    return found


@pytest.mark.filterwarnings("ignore::SyntaxWarning")
def test_every_edit_of_a_function_answers_as_its_own_source_does(monkeypatch):
    monkeypatch.setattr(builtins, "__edit__", None, raising=False)
    project = Project(SOURCE, {})
    variants = Variants(project)
    edits = [it for it in logic.catalogue(variants.source, project.main, ["f"], False) if it.text != "while"]
    compiled = set()
    for start in range(0, len(edits), 32):
        batch = edits[start : start + 32]
        for edit, variant in zip(batch, variants.each([it[:3] for it in batch])):
            try:
                alone = compile(variants.source.applied(edit), "", "exec")
            except SyntaxError:
                assert not variant, edit
                continue
            (code,) = variant.values()
            compiled.add(id(code))
            assert answers(code) == answers(alone), edit
    assert len(compiled) < len(edits) / 2
