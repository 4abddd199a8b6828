"""What a program's text does with its widgets. It tells a result from an input, and can stand for a lost `.ui`."""

from __future__ import annotations

import ast
from functools import lru_cache

from .project import Project

_WRITERS = frozenset(
    {"setText", "setPlainText", "setHtml", "setNum", "append", "appendPlainText", "insertPlainText", "display"}
)
_READERS = frozenset({"text", "toplaintext", "value", "displaytext", "currentitem", "currentrow", "selecteditems"})
# The class of a widget, from a method that is called on it. The first that applies.
_CLASSES = {
    "QPushButton": {"clicked", "pressed"},
    "QTableWidget": {"setItem", "insertRow", "setRowCount"},
    "QComboBox": {"currentText", "currentIndex"},
    "QListWidget": {"addItem", "addItems", "insertItem"},
    "QCheckBox": {"isChecked"},
    "QTextEdit": {"toPlainText", "setPlainText", "append"},
    "QLineEdit": {"text"},
    "QLabel": {"setText"},
}


class Uses:
    """Every `window.widget.method` of a program."""

    def __init__(self, project: Project) -> None:
        found = [
            (node.lineno, node.col_offset, node.value.value, node.value.attr, node.attr)
            for program in (project.main, *project.modules.values())
            for statement in program.statements
            for node in ast.walk(statement.node)
            if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Attribute)
        ]
        # By widget, in the order of their first use.
        self._methods: dict[str, set[str]] = {}
        # By variable, the widgets that are taken from it.
        self.holders: dict[str, set[str]] = {}
        for _, _, holder, widget, method in sorted(found, key=lambda use: use[:2]):
            self._methods.setdefault(widget, set()).add(method)
            if isinstance(holder, ast.Name):
                self.holders.setdefault(holder.id, set()).add(widget)

    def reads(self, widget: str) -> bool:
        return any(method.lower() in _READERS for method in self._methods.get(widget, ()))

    def writes(self, widget: str) -> bool:
        return not _WRITERS.isdisjoint(self._methods.get(widget, ()))

    def classes(self) -> dict[str, str]:
        """By widget, the class that its use calls for."""
        found = {}
        for widget, methods in self._methods.items():
            fitting = [name for name, signs in _CLASSES.items() if signs & methods]
            if fitting:
                found[widget] = fitting[0]
        return found


@lru_cache(maxsize=1)
def uses_of(project: Project) -> Uses:
    return Uses(project)
