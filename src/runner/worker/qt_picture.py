"""A small picture of a window, with the message box that is open over it."""

from __future__ import annotations

from typing import Any

from PyQt5 import QtCore, QtGui, QtWidgets

_MAX_SIDE = 1000
_MARGIN = 12


def _used_area(window: Any, widgets: list[Any]) -> Any:
    """Designer's default window is 800 by 600, and mostly empty."""
    corners = [widget.mapTo(window, widget.rect().bottomRight()) for widget in widgets]
    width = min(max((it.x() for it in corners), default=0) + _MARGIN, window.width(), _MAX_SIDE)
    height = min(max((it.y() for it in corners), default=0) + _MARGIN, window.height(), _MAX_SIDE)
    return QtCore.QRect(0, 0, max(width, 1), max(height, 1))


def take(window: Any, widgets: list[Any], box: tuple[str, str] | None) -> str | None:
    """A PNG in base 64. `None` on a machine without fonts, where every text would be missing from it."""
    if not QtGui.QFontDatabase().families():
        return None
    window.show()
    parts = [window.grab(_used_area(window, widgets))]
    if box is not None:
        dialog = QtWidgets.QMessageBox(QtWidgets.QMessageBox.NoIcon, *box, QtWidgets.QMessageBox.Ok)
        dialog.adjustSize()
        parts.append(dialog.grab(dialog.rect().intersected(QtCore.QRect(0, 0, _MAX_SIDE, _MAX_SIDE))))
    width, height = max(part.width() for part in parts), sum(part.height() + _MARGIN for part in parts) - _MARGIN
    # Grey takes a third of the room of colour in a results folder.
    image = QtGui.QImage(width, height, QtGui.QImage.Format_Grayscale8)
    image.fill(QtCore.Qt.white)
    painter, top = QtGui.QPainter(image), 0
    painter.setPen(QtCore.Qt.gray)
    for part in parts:
        left = (width - part.width()) // 2
        painter.drawPixmap(left, top, part)
        painter.drawRect(left, top, part.width() - 1, part.height() - 1)
        top += part.height() + _MARGIN
    painter.end()
    file = QtCore.QBuffer()
    file.open(QtCore.QIODevice.WriteOnly)
    image.save(file, "PNG")
    return str(file.data().toBase64().data().decode())
