"""Puts a window in front of the program: its own, or failing that the nearest thing, so that its handlers can run."""

from __future__ import annotations

import builtins
import difflib
import os
from contextlib import suppress
from typing import Any

from PyQt5 import QtWidgets, sip

from . import paths, qt, qt_widgets
from .qt_messages import Kind, Source
from .qt_spare import keeper
from .qt_uses import Uses

_IMPROVISED_COLUMNS = 20


def _handed_in() -> list[str]:
    root = paths.locator.root if paths.locator else "."
    found = (os.path.join(folder, name) for folder, _, names in os.walk(root) for name in names)
    return sorted(path for path in found if ".ui" in os.path.basename(path).lower())


def _likeness(asked: str, path: str) -> float:
    return difflib.SequenceMatcher(None, asked.lower(), os.path.basename(path).lower()).ratio()


def _root(widget: Any) -> Any:
    return widget if widget.parent() is None else _root(widget.parent())


class Stage:
    def __init__(self, uses: Uses, notes_design: bool, keeps: bool, needs_new: bool) -> None:
        """A stage that `keeps` its window leaves it to the next, which takes it unless it `needs_new`."""
        self._uses = uses
        self._keeps = keeps
        self._notes_design = notes_design
        # Held, so that a window outlives the function that made it.
        self._loaded: list[Any] = []
        self.source: Source = "program"
        self.file_asked: str | None = None
        self.designed: dict[Any, str] = {}
        if needs_new or not keeps:
            keeper.drop()

    def _windows(self) -> list[Any]:
        """All but the kept one, and its menus and boxes."""
        return [it for it in QtWidgets.QApplication.topLevelWidgets() if not keeper.holds(_root(it))]

    def _window_from(self, path: str, base: Any) -> Any:
        is_kept = self._keeps and base is None and not self._loaded
        return keeper.window_from(path) if is_kept else qt.load(path, base)

    def load(self, path: str, base: Any) -> Any:
        """Stands behind `loadUi`. A file that is not there gives way to another, and the start-up pays for that."""
        located = qt.locate(path)
        if os.path.isfile(located):
            return self._keep(self._window_from(located, base))
        if self._loaded:
            raise FileNotFoundError(2, "No such file or directory", path)
        self.file_asked = paths.last_part(path)
        return self._make_do("other_file", base)

    def _keep(self, window: Any) -> Any:
        self._loaded.append(window)
        if self._notes_design:
            self.designed.update(qt_widgets.designed_texts(window))
        return window

    def _make_do(self, source: Source, base: Any) -> Any:
        for path in sorted(_handed_in(), key=lambda path: -_likeness(self.file_asked or "", path)):
            with suppress(Exception):  # not a file of Designer's, whatever its name
                window = self._keep(qt.load(path, base))
                self.source = source
                return window
        self.source = "improvised"
        return self._keep(self._improvise(base or QtWidgets.QWidget()))

    def _improvise(self, window: Any) -> Any:
        """The widgets that the program's text calls for, one under the other, each captioned with its name."""
        for row, (name, class_name) in enumerate(self._uses.classes().items()):
            widget = getattr(QtWidgets, class_name)(window)
            widget.setObjectName(name)
            widget.setProperty("improvised", True)
            widget.setGeometry(0, 30 * row, 200, 20)
            if isinstance(widget, QtWidgets.QAbstractButton):
                widget.setText(name)
            if isinstance(widget, QtWidgets.QTableWidget):
                widget.setColumnCount(_IMPROVISED_COLUMNS)
            setattr(window, name, widget)
        return window

    def window(self) -> Any:
        """The one on screen, or else the fullest. `None` if the program has made none."""
        made = self._loaded or [it for it in self._windows() if qt_widgets.find(it)]
        if len(made) < 2:
            return next(iter(made), None)
        return max(made, key=lambda it: (it.isVisible(), len(qt_widgets.find(it))))

    def widgets_of(self, window: Any) -> list[tuple[Any, Kind]]:
        return keeper.widgets if keeper.holds(window) else qt_widgets.find(window)

    def lend(self, namespace: dict[str, Any]) -> None:
        """Gives a window to a program that failed to load one, under the names by which it reaches its widgets."""
        window = self.window() or self._make_do("not_loaded", None)
        for name, widgets in self._uses.holders.items():
            is_free = name not in namespace and name not in vars(builtins)
            if is_free and self.source != "program" and any(hasattr(window, widget) for widget in widgets):
                namespace[name] = window

    def clear(self) -> None:
        # A kept window stays on screen, which would sway the choice among several.
        if len(self._loaded) > 1:
            keeper.drop()
        for window in QtWidgets.QApplication.topLevelWidgets():
            if sip.isdeleted(window) or keeper.holds(window):
                continue
            if window.parent() is None or isinstance(window, QtWidgets.QMessageBox):
                sip.delete(window)
