"""Rows of cards that scroll."""

from collections.abc import Sequence
from typing import cast

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QApplication, QFrame, QScrollArea, QWidget

from gallows_gui.views.layouts import grid, holder

ABREAST = 6
_LEAST_HEIGHT = 26  # of the rows in view, in type sizes


class Shelf(QScrollArea):
    def __init__(self, cards: Sequence[QWidget], abreast: int = ABREAST, in_view: int = 3) -> None:
        super().__init__(widgetResizable=True)
        self._in_view = in_view
        self._rows = -(-len(cards) // abreast)
        self._cards = holder(grid(cards, abreast, in_view))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setWidget(self._cards)
        self._cards.setAutoFillBackground(False)
        self.viewport().setAutoFillBackground(False)
        cast(QApplication, QApplication.instance()).focusChanged.connect(self._keep_in_view)

    def resizeEvent(self, event: QResizeEvent) -> None:
        height = max(self.height() * 19 // 20, self.fontInfo().pixelSize() * _LEAST_HEIGHT)
        self._cards.setMinimumHeight(self._rows * height // self._in_view)
        super().resizeEvent(event)

    def _keep_in_view(self, before: QWidget | None, focused: QWidget | None) -> None:
        if focused and self._cards.isAncestorOf(focused):
            self.ensureWidgetVisible(focused)
