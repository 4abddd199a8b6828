"""Starts the real PyQt5 off screen, and takes over the few calls that would wait for a person."""

from __future__ import annotations

import io
import os
import sys
from typing import Any, Callable, Protocol

from PyQt5 import QtCore, QtGui, QtWidgets, uic
from PyQt5.uic.Loader.loader import DynamicUILoader

from . import paths

# Off screen, Qt finds no font on Windows by itself.
_WINDOWS_FONTS = ("tahoma.ttf", "tahomabd.ttf", "arial.ttf", "arialbd.ttf")
_WARMING_UI = """<ui version="4.0"><class>F</class><widget class="QMainWindow" name="F">
<widget class="QWidget" name="c"><layout class="QGridLayout" name="g">{}</layout></widget></widget></ui>"""
_WARMED = ("QLabel", "QLineEdit", "QTextEdit", "QPushButton", "QComboBox", "QRadioButton", "QTableWidget")


class Audience(Protocol):
    """Whoever sits in front of the window."""

    def on_application(self) -> None: ...
    def on_load(self, path: str, base: Any) -> Any: ...
    def on_event_loop(self, dialog: Any) -> None: ...
    def on_box(self, title: str, text: str) -> None: ...


# Set while a scenario is played.
audience: Audience | None = None
_loader: Any = None


class QApplication(QtWidgets.QApplication):  # type: ignore[misc]
    """A process can have only one, so every run is handed the same."""

    def __new__(cls, *arguments: Any) -> Any:
        return cls.instance() or super().__new__(cls)

    def __init__(self, argv: list[str]) -> None:
        if not isinstance(argv, list):
            raise TypeError(f"QApplication(argv: List[str]): argument 1 has unexpected type '{type(argv).__name__}'")
        if self.instance() is None:
            super().__init__(argv)
        if audience is not None:
            audience.on_application()

    @staticmethod
    def exec_() -> int:
        if audience is not None:
            audience.on_event_loop(None)
        return 0

    exec = exec_


def load(file: Any, base: Any = None) -> Any:
    """What `uic.loadUi` does, with one loader for all: making one costs as much as reading a small window."""
    global _loader
    loader, _loader = _loader or DynamicUILoader(""), None
    window = loader.loadUi(file, base, "_rc")
    _loader = loader  # after an error, it is left half way through a file
    return window


def locate(path: str) -> str:
    return paths.locator.file(path) if paths.locator else path


def _load_ui(uifile: Any, baseinstance: Any = None, package: str = "", resource_suffix: str = "_rc") -> Any:
    path = paths.as_text(uifile)
    if path is None:
        return load(uifile, baseinstance)
    return load(locate(path), baseinstance) if audience is None else audience.on_load(path, baseinstance)


def _static_box(name: str, answer: Any) -> Any:
    def show(*arguments: Any, **named: Any) -> Any:
        given = [*arguments, *(named[key] for key in ("parent", "title", "text") if key in named)]
        signature = f"{name}(parent: QWidget, title: str, text: str)"
        if len(given) < 3:
            raise TypeError(f"{signature}: not enough arguments")
        for number, (value, kind) in enumerate(zip(given, (QtWidgets.QWidget, str, str)), 1):
            if value is not None and not isinstance(value, kind):
                raise TypeError(f"{signature}: argument {number} has unexpected type '{type(value).__name__}'")
        if audience is not None:
            audience.on_box(given[1] or "", given[2] or "")
        return answer

    return staticmethod(show)


def _show_box(box: Any, *arguments: Any) -> Any:
    if audience is not None:
        audience.on_box(box.windowTitle(), f"{box.text()} {box.informativeText()}".strip())
    return box.Yes if box.standardButtons() & box.Yes else box.Ok


def _run_dialog(dialog: Any) -> int:
    if audience is not None:
        audience.on_event_loop(dialog)
    return 0


def _cancelled(answer: Any) -> Any:
    cancel: Callable[..., Any] = lambda *arguments, **named: answer  # noqa: E731
    return staticmethod(cancel)


def _take_over_dialogs() -> None:
    box = QtWidgets.QMessageBox
    for name in ("critical", "information", "warning"):
        setattr(box, name, _static_box(name, box.Ok))
    box.question, box.about = _static_box("question", box.Yes), _static_box("about", None)
    QtWidgets.QDialog.exec_ = QtWidgets.QDialog.exec = _run_dialog
    box.exec_ = box.exec = box.show = box.open = _show_box
    for name, nothing in {"getText": "", "getItem": "", "getMultiLineText": "", "getInt": 0, "getDouble": 0.0}.items():
        setattr(QtWidgets.QInputDialog, name, _cancelled((nothing, False)))
    for name in ("getOpenFileName", "getSaveFileName"):
        setattr(QtWidgets.QFileDialog, name, _cancelled(("", "")))
    QtWidgets.QFileDialog.getExistingDirectory = _cancelled("")


def _warm_up() -> None:
    """Fonts, styles and classes are loaded at their first use. Here that is once, and not once for each pupil."""
    for module in (QtCore, QtGui, QtWidgets):
        for member in list(vars(module).values()):
            getattr(member, "__doc__", None)
    items = (f'<item row="{at}" column="0"><widget class="{it}" name="w{at}"/></item>' for at, it in enumerate(_WARMED))
    window = load(io.StringIO(_WARMING_UI.format("".join(items))))
    window.w0.setText("<b>a</b> é")
    window.show()
    window.grab()
    window.close()


def install(scratch: str) -> None:
    """Before the fork and the containment, since Qt reads its plugins and the system's fonts as it starts."""
    os.environ.update(QT_QPA_PLATFORM="offscreen", QT_NO_GLIB="1", XDG_RUNTIME_DIR=scratch, XDG_CACHE_HOME=scratch)
    QtCore.qInstallMessageHandler(_keep_fatal)
    vars(QtWidgets)["qApp"] = application = QApplication(["bareme"])
    if sys.platform == "win32":
        for name in _WINDOWS_FONTS:
            QtGui.QFontDatabase.addApplicationFont(os.path.join(os.environ.get("SYSTEMROOT", ""), "Fonts", name))
    # The size that Designer has on the schools' Windows, for which pupils fit their labels.
    application.setFont(QtGui.QFont(application.font().family(), 8))
    vars(QtWidgets)["QApplication"] = QApplication
    vars(uic)["loadUi"] = _load_ui
    _take_over_dialogs()
    _warm_up()


def _keep_fatal(kind: Any, context: Any, message: str) -> None:
    """Why Qt cannot start belongs in the log. Its warnings would land in a program's output."""
    if kind == QtCore.QtFatalMsg:
        os.write(2, " ".join(message.split()).encode() + b"\n")
