"""Keeps a window for the next scenario, since building one costs more than all the rest of a scenario.

It is kept only if both the program and the window are so plain that all that one can do to the other is undone here.
"""

from __future__ import annotations

import ast
import io
import re
from contextlib import suppress
from functools import lru_cache, partial
from typing import Any, Callable

from PyQt5 import QtCore, sip
from PyQt5 import QtWidgets as W

from . import qt
from .project import Project
from .qt_messages import Kind
from .qt_widgets import find

_BUTTONS = (W.QPushButton, W.QRadioButton, W.QCheckBox)
_NUMBERS = (W.QSpinBox, W.QDoubleSpinBox)
_TEXT_AREAS = (W.QTextEdit, W.QPlainTextEdit, W.QTextBrowser)
_HOLDERS = (W.QWidget, W.QFrame, W.QMenuBar, W.QStatusBar, W.QGridLayout, W.QFormLayout, W.QHBoxLayout, W.QVBoxLayout)
_OTHERS = (W.QLabel, W.QLineEdit, W.QComboBox, W.QListWidget, W.QTableWidget, W.QGroupBox, W.QButtonGroup)
_WINDOWS = (W.QMainWindow, W.QDialog, W.QWidget)
# What these change is put back, or shows only in a picture or a description, for which a window is new.
_UNDONE = {
    *("show", "close", "exec", "exec_", "exit", "clicked", "clear", "count"),
    *("text", "setText", "toPlainText", "setPlainText", "append", "appendPlainText", "insert", "value", "setValue"),
    *("isChecked", "setChecked", "currentText", "currentIndex", "setCurrentText", "setCurrentIndex"),
    *("addItem", "addItems", "item", "currentItem", "currentRow", "setItem", "clearContents"),
    *("rowCount", "setRowCount", "insertRow", "removeRow", "columnCount", "setColumnCount"),
    *("setHorizontalHeaderLabels", "setColumnWidth", "setWindowTitle", "setIcon", "setFocus"),
    # Methods of texts and dictionaries, which widgets have too.
    *("find", "update", "items", "copy"),
}
_CLASSES = (*_BUTTONS, *_NUMBERS, *_TEXT_AREAS, *_HOLDERS, *_OTHERS, *_WINDOWS, W.QApplication)
_NOT_UNDONE = {name for kind in _CLASSES for name in dir(kind)} - _UNDONE
_WAYS_ROUND = {"getattr", "setattr", "delattr", "eval", "exec", "vars", "sip"}
_PLAIN_NAMES = {"QApplication", "QMessageBox", "QTableWidgetItem", "QtWidgets"}
_QT_NAME = re.compile("Q[A-Zt]")


def _is_plain(node: ast.AST) -> bool:
    if isinstance(node, ast.Attribute):
        name = node.attr
        if name in _NOT_UNDONE or not isinstance(node.ctx, ast.Load):
            return False
    elif isinstance(node, ast.Name):
        name = node.id
        if name in _WAYS_ROUND:
            return False
    elif isinstance(node, ast.alias) and node.asname:
        name = node.name
    else:
        return True
    return name in _PLAIN_NAMES or not _QT_NAME.match(name)


@lru_cache(maxsize=1)
def is_plain(project: Project) -> bool:
    programs = (project.main, *project.modules.values())
    return all(_is_plain(node) for it in programs for scope in it.statements for node in ast.walk(scope.node))


def _reset_button(button: Any, text: str, is_checked: bool) -> None:
    with suppress(TypeError):  # it was not connected
        button.clicked.disconnect()
    button.setText(text)
    if button.isChecked() != is_checked:
        # One of a set of radio buttons cannot otherwise be unchecked.
        group = button.group()
        was_exclusive = group.exclusive() if group else button.autoExclusive()
        set_exclusive = group.setExclusive if group else button.setAutoExclusive
        set_exclusive(False)
        button.setChecked(is_checked)
        set_exclusive(was_exclusive)


def _reset_combo(combo: Any, items: list[str], index: int) -> None:
    if [combo.itemText(at) for at in range(combo.count())] != items:
        combo.clear()
        combo.addItems(items)
    combo.setCurrentIndex(index)


def _reset_table(table: Any, rows: int, columns: int) -> None:
    table.setRowCount(0)
    table.setRowCount(rows)
    table.setColumnCount(columns)


def _holds_nothing(part: Any) -> bool:
    return type(part) in (*_HOLDERS, W.QButtonGroup) or (type(part) is W.QGroupBox and not part.isCheckable())


def _reset_for(part: Any) -> Callable[[], object] | None:
    """What puts `part` back as it is now. `None` if nothing here can."""
    kind = type(part)
    if kind is W.QLabel or kind is W.QLineEdit:
        return partial(part.setText, part.text())
    if kind in _BUTTONS:
        return partial(_reset_button, part, part.text(), part.isChecked())
    if kind in _NUMBERS:
        return partial(part.setValue, part.value())
    if kind is W.QComboBox and not part.isEditable():
        return partial(_reset_combo, part, [part.itemText(at) for at in range(part.count())], part.currentIndex())
    if (kind in _TEXT_AREAS and not part.toPlainText()) or (kind is W.QListWidget and part.count() == 0):
        return partial(part.clear)
    if kind is W.QTableWidget and not part.isSortingEnabled() and not part.findItems("", QtCore.Qt.MatchContains):
        return partial(_reset_table, part, part.rowCount(), part.columnCount())
    return None


class Keeper:
    """Holds the window that the last scenario left, if there is one."""

    def __init__(self) -> None:
        self._path: str | None = None
        self._window: Any = None
        self._resets: list[Callable[[], object]] = []
        self.widgets: list[tuple[Any, Kind]] = []

    def holds(self, window: Any) -> bool:
        return self._path is not None and window is self._window

    def drop(self) -> None:
        if self._path is not None and not sip.isdeleted(self._window):
            sip.delete(self._window)
        self._path, self._window, self._resets, self.widgets = None, None, [], []

    def window_from(self, path: str) -> Any:
        """As it is when it has just been loaded."""
        if path == self._path:
            for reset in self._resets:
                reset()
            return self._window
        self.drop()
        window = qt.load(path)
        resets = [_reset_for(part) for part in vars(window).values() if not _holds_nothing(part)]
        if type(window) in _WINDOWS and None not in resets and not _is_wired(path):
            self._path, self._window, self._resets, self.widgets = (
                path,
                window,
                list(filter(None, resets)),
                find(window),
            )
        return window


def _is_wired(path: str) -> bool:
    with io.FileIO(path) as file:
        return b"<connection>" in file.read()


keeper = Keeper()
