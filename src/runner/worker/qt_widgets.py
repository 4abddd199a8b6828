"""Finds the widgets of a window, reads them, and fills them as a person would."""

from __future__ import annotations

from functools import lru_cache
from typing import Any

from PyQt5 import QtCore, QtGui
from PyQt5 import QtWidgets as W

from .qt_messages import Content, Kind, Widget
from .qt_uses import Uses

_MAX_WIDGETS = 200
_MAX_ROWS = 500
_MAX_COLUMNS = 50
_MAX_TEXT = 4000
_TEXT_AREAS = (W.QTextEdit, W.QPlainTextEdit)
_KINDS: list[tuple[Any, Kind]] = [
    ((W.QLabel, W.QLCDNumber), "label"),
    ((W.QLineEdit, W.QAbstractSpinBox, W.QSlider, W.QDial, *_TEXT_AREAS), "field"),
    (W.QComboBox, "combo"),
    (W.QRadioButton, "radio"),
    (W.QCheckBox, "check"),
    (W.QAbstractButton, "button"),
    (W.QListView, "list"),
    (W.QTableView, "table"),
    (W.QGroupBox, "frame"),
]


def find(parent: Any) -> list[tuple[Any, Kind]]:
    """In an order that is the same on every run. The parts of a widget, such as a table's corner, are left out."""
    found: list[tuple[Any, Kind]] = []
    for child in parent.children():
        if child.isWidgetType() and not child.isWindow() and not isinstance(child, (W.QMenuBar, W.QTabBar)):
            kind = next((kind for classes, kind in _KINDS if isinstance(child, classes)), None)
            if kind is not None:
                found.append((child, kind))
            if kind in (None, "frame"):
                found += find(child)
    return found[:_MAX_WIDGETS]


@lru_cache(maxsize=256)
def plain(text: str) -> str:
    """What a reader sees of a text that may be HTML."""
    if "<" in text and QtCore.Qt.mightBeRichText(text):
        text = QtGui.QTextDocumentFragment.fromHtml(text).toPlainText()
    # A lone surrogate could not be sent.
    return text[:_MAX_TEXT].encode(errors="replace").decode()


def _text(widget: Any) -> str:
    if isinstance(widget, W.QLabel):
        return plain(widget.text())
    if isinstance(widget, _TEXT_AREAS):
        return str(widget.toPlainText()[:_MAX_TEXT])
    if isinstance(widget, W.QComboBox):
        return str(widget.currentText())
    if isinstance(widget, W.QLCDNumber):
        return f"{widget.value():.15g}"
    if isinstance(widget, W.QAbstractSlider):
        return str(widget.value())
    if isinstance(widget, W.QAbstractButton):
        return str(widget.text().replace("&", ""))
    if isinstance(widget, W.QAbstractItemView):
        return ""
    return str(widget.title() if isinstance(widget, W.QGroupBox) else widget.text()[:_MAX_TEXT])


def _cell(value: object) -> str:
    return "" if value is None else str(value)[:_MAX_TEXT]


def _rows(view: Any, kind: Kind) -> list[list[str]]:
    model = view.model()
    if model is None:
        return []
    columns = range(1 if kind == "list" else min(model.columnCount(), _MAX_COLUMNS))
    rows = range(min(model.rowCount(), _MAX_ROWS))
    return [[_cell(model.index(row, column).data()) for column in columns] for row in rows]


def content(widget: Any, kind: Kind) -> Content:
    if kind in ("list", "table"):
        return {"rows": _rows(widget, kind)}
    if kind in ("radio", "check"):
        return {"text": "x" if widget.isChecked() else "-"}
    return {"text": _text(widget)}


def designed_texts(window: Any) -> dict[Any, str]:
    """What the labels say before the program has touched them."""
    return {label: label.text() for label in window.findChildren(W.QLabel)}


def _options(widget: Any, kind: Kind) -> list[str]:
    if kind == "combo":
        return [widget.itemText(at) for at in range(min(widget.count(), _MAX_ROWS))]
    if kind == "list":
        return [row[0] for row in _rows(widget, kind)]
    if kind == "table" and widget.model() is not None:
        columns = range(min(widget.model().columnCount(), _MAX_COLUMNS))
        return [_cell(widget.model().headerData(column, QtCore.Qt.Horizontal)) for column in columns]
    return []


def _is_connected(button: Any) -> bool:
    return any(button.receivers(signal) for signal in (button.clicked, button.pressed, button.released))


def describe(window: Any, found: list[tuple[Any, Kind]], designed: dict[Any, str], uses: Uses) -> list[Widget]:
    window.show()  # until then, the widgets of a layout are all at (0, 0)
    groups: list[Any] = []
    described: list[Widget] = []
    for widget, kind in found:
        group = (kind == "radio" and widget.group()) or widget.parent()
        if group not in groups:
            groups.append(group)
        corner, name = widget.mapTo(window, QtCore.QPoint()), widget.objectName()
        described.append(
            {
                "kind": kind,
                "name": name,
                "text": plain(designed[widget]) if designed.get(widget) else _text(widget),
                "options": _options(widget, kind),
                "place": (corner.x(), corner.y(), widget.width(), widget.height()),
                "group": groups.index(group),
                "is_editable": widget.isEnabled() and not (hasattr(widget, "isReadOnly") and widget.isReadOnly()),
                "is_connected": kind == "button" and _is_connected(widget),
                "is_read": uses.reads(name),
                "is_written": uses.writes(name),
            }
        )
        if widget in designed and not designed[widget] and uses.writes(name):
            described[-1]["text"] = ""
    return described


def fill(widget: Any, kind: Kind, text: str) -> bool:
    """Returns whether the widget took the text, which a limit on length or a spin box may prevent."""
    if kind in ("radio", "check"):
        if widget.isChecked() != (text != "-"):
            widget.click()
        return True
    if kind == "list":
        texts = [row[0] for row in _rows(widget, kind)]
        if text in texts:
            widget.setCurrentIndex(widget.model().index(texts.index(text), 0))
        return text in texts
    if isinstance(widget, W.QComboBox):
        if widget.findText(text) < 0 and widget.property("improvised"):
            widget.addItem(text)
        widget.setCurrentText(text)
    elif isinstance(widget, _TEXT_AREAS):
        widget.setPlainText(text)
    elif isinstance(widget, W.QAbstractSpinBox):
        widget.findChild(W.QLineEdit).setText(text)
        is_taken = bool(widget.hasAcceptableInput())
        widget.interpretText()
        return is_taken
    elif isinstance(widget, W.QAbstractSlider):
        if text.isdecimal() and int(text) <= widget.maximum():
            widget.setValue(int(text))
    else:
        widget.clear()
        widget.insert(text)  # unlike `setText`, it heeds a validator
    return _text(widget) == text
