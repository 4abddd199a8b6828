"""Evaluates the conditions of an exam's values, inside a worker."""


def holds(condition: str, known: "dict[str, object]") -> bool:
    return bool(eval(condition, known))
