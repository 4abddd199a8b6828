"""Reads a solution for what its sample calls do not show. It runs inside a worker; survey.rs names the facts."""

import ast
import json
from typing import Any, Dict, Iterator, List, Optional, Set

_SET_METHODS = {"set", "frozenset", "union", "intersection", "difference", "symmetric_difference"}
_SEARCHES = {"count", "index", "remove", "find", "get"}
# What does the same with equal items as with others. "" is for what is no call.
_BLIND_TO_TIES = {
    *("", "len", "sum", "abs", "round", "range", "enumerate", "zip", "map", "filter", "reversed", "all", "any"),
    *("int", "float", "str", "list", "tuple", "print", "input", "split", "append", "extend", "join", "sqrt"),
}
_MAX_TEXT = 200


def called(node: Any) -> str:
    """The name of the function or method that a node calls."""
    return str(getattr(node.func, "id", getattr(node.func, "attr", ""))) if isinstance(node, ast.Call) else ""


def literal(node: Any) -> Any:
    try:
        return ast.literal_eval(node)
    except (ValueError, TypeError):
        return None


def number(node: Any) -> Optional[float]:
    value = literal(node)
    return value if type(value) in (int, float) and abs(value) < 1e15 else None


def names_in(node: Any) -> Set[str]:
    return {found.id for found in ast.walk(node) if isinstance(found, ast.Name)}


def texts_in(node: Any) -> List[str]:
    values = [found.value for found in ast.walk(node) if isinstance(found, ast.Constant)]
    return [value for value in values if isinstance(value, str) and 0 < len(value) < _MAX_TEXT]


def comparisons(node: Any) -> Iterator[Any]:
    """Each (left, operator, right), with any number on the right."""
    mirrored = {ast.Lt: ast.Gt, ast.Gt: ast.Lt, ast.LtE: ast.GtE, ast.GtE: ast.LtE}
    for found in ast.walk(node):
        if isinstance(found, ast.Compare):
            for left, operator, right in zip([found.left, *found.comparators], found.ops, found.comparators):
                kind: Any = type(operator)
                yield (left, kind, right) if number(left) is None else (right, mirrored.get(kind, kind), left)


def both_sides(operator: Any, bound: float) -> List[float]:
    """Numbers that make a comparison go each way: 9 and 10 for `< 10`."""
    step = {ast.Lt: -1, ast.GtE: -1, ast.Gt: 1, ast.LtE: 1}.get(operator, 0)
    return [bound, bound + step]


def counter(statement: Any) -> str:
    """The `n` of `n += 1` or of `n = n + 1`."""
    step = statement if isinstance(statement, ast.AugAssign) else getattr(statement, "value", None)
    if not isinstance(step, (ast.AugAssign, ast.BinOp)) or not isinstance(step.op, ast.Add):
        return ""
    name, amount = (step.target, step.value) if isinstance(step, ast.AugAssign) else (step.left, step.right)
    return str(getattr(name, "id", "")) if number(amount) == 1 else ""


class Facts:
    """What some code says of its variables."""

    def __init__(self, code: Any) -> None:
        self._nodes = list(ast.walk(code))
        self._comparisons = list(comparisons(code))
        self._branches = [node for node in self._nodes if isinstance(node, (ast.If, ast.IfExp))]

    def all(self) -> Dict[str, Any]:
        return {
            "thresholds": self._thresholds(),
            "tested": self._tested(self._branches),
            "announced": self._tested([branch for branch in self._branches if texts_in(branch)]),
            "words": self._words(),
            "either_order": self._either_order(),
            "compares_items": self._compares_items(),
            "takes_by_place": any(isinstance(node, ast.Subscript) for node in self._nodes),
            "spans": [sorted(names_in(node)) for node in self._nodes if called(node) == "range"],
            "may_be_empty": sorted({*self._may_be_empty(), *self._may_never_come()}),
            "unpacked": sorted(self._unpacked()),
            "positions": sorted(self._positions()),
            "bases": sorted(self._bases()),
            "sought": sorted(self._sought()),
            "uses": sorted({called(node) for node in self._nodes} | {getattr(node, "id", "") for node in self._nodes}),
        }

    def _thresholds(self) -> List[float]:
        """The bounds of loops and of controls are none."""
        loops = [right for it in self._nodes if isinstance(it, ast.While) for _, _, right in comparisons(it.test)]
        compared = [(left, right) for left, _, right in self._comparisons if right not in loops]
        plain = [right for left, right in compared if not isinstance(left, (ast.BinOp, ast.Call))]
        plain += [it.right for it in self._nodes if isinstance(it, ast.BinOp) and isinstance(it.op, ast.FloorDiv)]
        plain += [it.args[-1] for it in self._nodes if isinstance(it, ast.Call) and called(it) == "divmod" and it.args]
        return sorted({bound for bound in map(self._constant, plain) if bound is not None})

    def _constant(self, node: Any) -> Optional[float]:
        """A number, or a name that only ever holds one."""
        if not isinstance(node, ast.Name):
            return number(node)
        stores = [it for it in self._nodes if getattr(it, "id", "") == node.id and type(vars(it)["ctx"]) is ast.Store]
        values = [it.value for it in self._nodes if isinstance(it, ast.Assign) and it.targets[0] in stores]
        return number(values[0]) if len(stores) == len(values) == 1 else None

    def _tested(self, branches: List[Any]) -> Dict[str, List[float]]:
        found: Dict[str, List[float]] = {}
        for branch in branches:
            for left, operator, right in comparisons(branch.test):
                bound = number(right)
                if isinstance(left, ast.Name) and bound is not None:
                    found.setdefault(left.id, []).extend(both_sides(operator, bound))
        return found

    def _words(self) -> List[List[str]]:
        """Texts that stand for one another: those compared with one thing, the keys of a table, a list of options."""
        groups: Dict[str, List[str]] = {}
        for left, _, right in self._comparisons:
            groups.setdefault(ast.dump(left), []).extend(texts_in(right))
        for node in self._nodes:
            if isinstance(node, ast.Dict):
                groups[ast.dump(node)] = [text for key in node.keys if key for text in texts_in(key)]
            elif isinstance(node, ast.Assign) and isinstance(literal(node.value), (str, list, tuple, set)):
                groups[ast.dump(node)] = texts_in(node.value)
        return [group for group in groups.values() if group]

    def _either_order(self) -> List[List[str]]:
        """Names of which the code asks which is greater, so that neither is always."""
        asked: List[Any] = [node.test for node in self._branches]
        asked += [node for node in self._nodes if isinstance(node, ast.Return)]
        pairs = [(left, right) for test in asked for left, _, right in comparisons(test)]
        found = [[a.id, b.id] for a, b in pairs if isinstance(a, ast.Name) and isinstance(b, ast.Name)]
        calls: List[Any] = [it for it in self._nodes if called(it) in ("min", "max", "abs", "sorted")]
        # `max(low, min(x, high))` does not ask about `low` and `high`.
        return found + [sorted(n for it in call.args if it not in calls for n in names_in(it)) for call in calls]

    def _compares_items(self) -> bool:
        """Whether equal items may be a special case for it."""
        keeps_once = any(isinstance(it, (ast.Set, ast.SetComp, ast.Dict, ast.DictComp)) for it in self._nodes)
        compared = [(left, right) for left, _, right in self._comparisons if literal(right) is None]
        return (
            keeps_once
            or any("len" not in map(called, sides) for sides in compared)
            or any(called(node) not in _BLIND_TO_TIES for node in self._nodes)
        )

    def _may_be_empty(self) -> Iterator[str]:
        for branch in self._branches:
            for test in getattr(branch.test, "values", [branch.test]):
                bare = test.operand if isinstance(test, ast.UnaryOp) else test
                if isinstance(bare, ast.Name):
                    yield bare.id
            for left, operator, right in comparisons(branch.test):
                if called(left) == "len" and operator is ast.Eq and number(right) == 0:
                    yield from names_in(left)
                elif isinstance(left, ast.Name) and literal(right) in ("", [], (), {}):
                    yield left.id

    def _may_never_come(self) -> Iterator[str]:
        """What a loop reads, if it counts its turns and the code then asks whether there were any."""
        tested = self._tested(self._branches)
        asked = {*self._may_be_empty(), *(name for name, numbers in tested.items() if 0 in numbers)}
        for loop in (node for node in self._nodes if isinstance(node, ast.While)):
            if asked.intersection(map(counter, loop.body)):
                for read in (node for node in ast.walk(loop) if isinstance(node, ast.Assign)):
                    yield from names_in(read.targets[0]) if "input" in names_in(read.value) else ()

    def _unpacked(self) -> Set[str]:
        """Names that are only taken apart, as in `x, y = point` or `point[0]`, and so have one length."""
        apart = [it.value for it in self._nodes if isinstance(it, ast.Assign) and isinstance(it.targets[0], ast.Tuple)]
        for node in self._nodes:
            if isinstance(node, ast.Subscript) and literal(getattr(node.slice, "value", None)) is not None:
                apart.append(node.value)  # Python 3.8 wraps an index
            elif isinstance(node, ast.Subscript) and literal(node.slice) is not None:
                apart.append(node.value)
        loads = [node for node in self._nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load)]
        return {node.id for node in loads if node in apart} - {node.id for node in loads if node not in apart}

    def _positions(self) -> Set[str]:
        places: List[Any] = [node.slice for node in self._nodes if isinstance(node, ast.Subscript)]
        places += [node for node in self._nodes if called(node) == "range"]
        return {name for place in places for name in names_in(place)}

    def _bases(self) -> Set[str]:
        """The `b` of `n //= b`, `n = n // b`, `n = n * b + d` or `int(text, b)`, unless it changes."""
        found: List[Any] = [
            it.args[1] for it in self._nodes if isinstance(it, ast.Call) and called(it) == "int" and it.args[1:]
        ]
        for node in self._nodes:
            if isinstance(node, ast.AugAssign) and isinstance(node.op, ast.FloorDiv):
                found.append(node.value)
            elif isinstance(node, ast.Assign) and isinstance(node.value, ast.BinOp):
                is_sum = isinstance(node.value.op, ast.Add)
                step: Any = node.value.left if is_sum else node.value
                is_a_step = isinstance(getattr(step, "op", None), ast.Mult if is_sum else ast.FloorDiv)
                found += [step.right] if is_a_step and names_in(step.left) == names_in(node.targets[0]) else []
        changed = {it.id for it in self._nodes if isinstance(it, ast.Name) and isinstance(it.ctx, ast.Store)}
        return {it.id for it in found if isinstance(it, ast.Name)} - changed

    def _sought(self) -> Set[str]:
        """Names that are looked for, or compared with something that is no number and no length."""
        sides = [it.args[0] for it in self._nodes if isinstance(it, ast.Call) and called(it) in _SEARCHES and it.args]
        for left, _, right in self._comparisons:
            if number(right) is None and "len" not in (called(left), called(right)):
                sides += [left, right]
        return {side.id for side in sides if isinstance(side, ast.Name)}


def is_set(node: Any, sets: Set[str]) -> bool:
    if isinstance(node, ast.BinOp):
        return is_set(node.left, sets) or is_set(node.right, sets)
    return isinstance(node, (ast.Set, ast.SetComp)) or called(node) in _SET_METHODS or getattr(node, "id", "") in sets


def follows_a_set(function: Any) -> bool:
    """Whether its result is in the order of a set, which no subject can ask for."""
    nodes = list(ast.walk(function))
    sets: Set[str] = set()
    for node in nodes:
        if isinstance(node, ast.Assign) and is_set(node.value, sets):
            sets |= names_in(node.targets[0])
    walked = [node.iter for node in nodes if isinstance(node, (ast.For, ast.comprehension))]
    walked += [it.args[0] for it in nodes if isinstance(it, ast.Call) and called(it) in ("list", "tuple") and it.args]
    return any(is_set(node, sets) for node in walked) and not {"sort", "sorted"} & set(map(called, nodes))


def leniency(tree: ast.Module, name: str) -> Dict[str, Any]:
    """How loosely the sample calls check a function: `sorted(f(x))`, `round(f(x), 2)`, `abs(f(x) - 1) < 0.01`."""
    found: Dict[str, Any] = {}
    checks = [node for node in ast.walk(tree) if isinstance(node, ast.Assert)]
    for node in (inner for check in checks for inner in ast.walk(check)):
        if isinstance(node, ast.Call) and node.args and called(node.args[0]) == name:
            if called(node) in ("set", "sorted", "Counter"):
                found["any_order"] = True
            elif called(node) == "round" and number(node.args[-1]) in range(10):
                found["decimals"] = literal(node.args[-1])
            elif called(node) == "isclose":
                found["tolerance"] = max([number(option.value) or 0 for option in node.keywords], default=0)
    for check in checks:
        for left, _, right in comparisons(check):
            if called(left) == "abs" and name in names_in(left) and 0 < (number(right) or 0) < 1:
                found["tolerance"] = number(right)
    return found


def passed_functions(name: str, tree: ast.Module) -> List[List[Any]]:
    """For each call outside the function itself, its arguments, with the definition of a function for its name."""
    defined = {node.name: node for node in tree.body if isinstance(node, ast.FunctionDef)}
    outside = [node for statement in tree.body if statement is not defined[name] for node in ast.walk(statement)]
    calls = [node for node in outside if isinstance(node, ast.Call) and called(node) == name]
    calls.sort(key=lambda call: (call.lineno, call.col_offset))
    return [[defined.get(getattr(argument, "id", ""), argument) for argument in call.args] for call in calls]


def describe(function: ast.FunctionDef, tree: ast.Module, functions: Dict[str, ast.FunctionDef]) -> Dict[str, Any]:
    reached, pending = {function.name}, [function]
    while pending:
        for name in sorted(names_in(pending.pop()).intersection(functions) - reached):
            reached.add(name)
            pending.append(functions[name])
    body: List[Any] = [functions[name] for name in sorted(reached)]
    used = names_in(ast.Module(body, []))
    body += [node for node in tree.body if isinstance(node, ast.Assign) and is_constant(node, used)]
    defaults = [(node.value,) if isinstance(node, ast.Constant) else None for node in function.args.defaults]
    return {
        "name": function.name,
        "calls": sorted(names_in(function).intersection(functions) - {function.name}),
        "defaults": [it if it and not isinstance(it[0], (bytes, complex, type(...))) else None for it in defaults],
        "facts": Facts(ast.Module(body, [])).all(),
        "passed": passed_functions(function.name, tree),
        "any_order": follows_a_set(function),
        **leniency(tree, function.name),
    }


def is_constant(node: ast.Assign, used: Set[str]) -> bool:
    return bool(names_in(node.targets[0]) & used) and literal(node.value) is not None


def sentinels(tree: ast.Module) -> Iterator[str]:
    """The 0 of `while x != 0` or of `if x == 0: break`."""
    for node in ast.walk(tree):
        leaves = isinstance(node, ast.If) and any(isinstance(inner, ast.Break) for inner in node.body)
        test = getattr(node, "test", None)
        waits = leaves or isinstance(node, ast.While)
        if waits and isinstance(test, ast.Compare) and isinstance(test.ops[0], ast.Eq if leaves else ast.NotEq):
            yield str(literal(test.comparators[0]))


def survey(source: str) -> str:
    tree = ast.parse(source)

    def written(node: Any) -> Optional[str]:
        is_code = isinstance(node, (ast.Lambda, ast.FunctionDef, ast.Name, ast.Attribute))
        return ast.get_source_segment(source, node) if is_code else None

    functions = {node.name: node for node in tree.body if isinstance(node, ast.FunctionDef)}
    main = ast.Module([node for node in tree.body if not isinstance(node, ast.FunctionDef)], [])
    numbers = {number(node) for node in ast.walk(tree) if isinstance(node, (ast.Constant, ast.UnaryOp))}
    statements = [node for node in ast.walk(tree) if isinstance(node, ast.Expr)]
    arguments = [it for node in ast.walk(main) if called(node) in functions for it in getattr(node, "args", ())]
    return json.dumps(
        {
            "functions": [describe(function, tree, functions) for function in functions.values()],
            "main_calls": sorted(names_in(main).intersection(functions)),
            "has_sample_calls": any(literal(argument) is not None for argument in arguments),
            "has_classes": any(isinstance(node, ast.ClassDef) for node in tree.body),
            "facts": Facts(tree).all(),
            "numbers": sorted(found for found in numbers if found is not None),
            "sentinels": sorted(sentinels(tree)),
            "pauses": [node.lineno for node in statements if called(node.value) == "input"],
        },
        default=written,
    )
