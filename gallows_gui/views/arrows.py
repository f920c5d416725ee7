"""Groups of buttons that are one stop for Tab, and within which the arrow keys move."""

from collections.abc import Iterable
from typing import TypeVar

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QWidget

W = TypeVar("W", bound=QWidget)

ARROWS: dict[int, QPoint] = {
    Qt.Key.Key_Left: QPoint(-1, 0),
    Qt.Key.Key_Right: QPoint(1, 0),
    Qt.Key.Key_Up: QPoint(0, -1),
    Qt.Key.Key_Down: QPoint(0, 1),
}


def neighbour(start: QWidget, step: QPoint, among: Iterable[W]) -> W | None:
    ahead = {}
    for widget in among:
        way = widget.mapToGlobal(QPoint()) - start.mapToGlobal(QPoint())
        along = QPoint.dotProduct(way, step)
        if widget.isEnabled() and along > 0:
            ahead[widget] = along + (20 if step.x() else 2) * (way.manhattanLength() - along)
    return min(ahead, key=ahead.__getitem__, default=None)


def make_tab_stop(stop: QWidget, group: Iterable[QWidget]) -> None:
    for widget in group:
        widget.setFocusPolicy(Qt.FocusPolicy.TabFocus if widget is stop else Qt.FocusPolicy.NoFocus)
