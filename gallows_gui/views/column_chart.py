"""A small chart of counts by word length."""

from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from gallows_gui.language import number
from gallows_gui.views.painting import Canvas, use, write
from gallows_gui.views.theme import Colours


class Column(NamedTuple):
    length: int
    total: int
    part: int  # drawn solid, within the total
    spoken: str


class ColumnChart(Canvas):
    def __init__(self, name: str, title: str) -> None:
        super().__init__(name)
        self.title = title
        self._columns: list[Column] = []
        self.setMinimumHeight(self.fontMetrics().height() * 5)

    def show_columns(self, columns: list[Column]) -> None:
        self._columns = columns
        self.setAccessibleName("; ".join([self.title, *(column.spoken for column in columns)]))
        self.update()

    def draw(self, painter: QPainter, palette: Colours) -> None:
        if not self._columns:
            return
        metrics = painter.fontMetrics()
        line = metrics.height()
        step = min(self.width() / len(self._columns), line * 4)
        painter.translate((self.width() - step * len(self._columns)) / 2, 0)
        floor, most = self.height() - line - 2, max(column.total for column in self._columns)
        scale = (floor - line) / most
        every = int(metrics.horizontalAdvance("00 ") // step) + 1
        all_fit = metrics.horizontalAdvance(number(most)) < step
        for place, column in enumerate(self._columns):
            left, top = place * step, floor - max(1, column.total * scale)
            use(painter, palette.paper, palette.edge)
            painter.drawRoundedRect(QRectF(left + step * 0.15, top, step * 0.7, floor - top), 3, 3)
            use(painter, palette.hit)
            solid = column.part * scale
            painter.drawRoundedRect(
                QRectF(left + step * 0.15, floor - solid, step * 0.7, solid), 3, 3
            )
            if all_fit or column.total == most:
                write(
                    painter, QRectF(left, top - line, step, line), number(column.total), palette.ink
                )
            if place % every == 0:
                write(
                    painter, QRectF(left, floor + 2, step, line), str(column.length), palette.muted
                )
