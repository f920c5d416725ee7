"""The words remaining, guess by guess."""

import math

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QMouseEvent, QPainter

from gallows_gui.core.review import Judgement
from gallows_gui.language import number, tr
from gallows_gui.modes.names import capitals, hit_or_miss, word_count
from gallows_gui.views.painting import LEFT, RIGHT, Canvas, draw_mark, sized, use, write
from gallows_gui.views.theme import Colours


class RemainingChart(Canvas):
    picked = Signal(int)

    def __init__(self) -> None:
        super().__init__("remaining")
        self._moves: list[Judgement] = []
        self._alphabet = ""
        self._selected = -1

    def show_moves(self, moves: list[Judgement], alphabet: str, selected: int) -> None:
        self._moves, self._alphabet, self._selected = moves, alphabet, selected
        steps = [
            f"{capitals(move.letter, alphabet)}, {hit_or_miss(move.hit)}, {word_count(move.after)}"
            for move in moves
        ]
        self.setAccessibleName("; ".join([tr("Words remaining"), *steps]))
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._moves:
            gaps = [abs(point.x() - event.position().x()) for point in self._points()[1:]]
            self.picked.emit(gaps.index(min(gaps)))

    def draw(self, painter: QPainter, palette: Colours) -> None:
        if not self._moves:
            return
        unit, plot, points = self.fontMetrics().height(), self._plot(), self._points()
        step = plot.width() / len(self._moves)
        use(painter, palette.card, palette.line, 1.5)
        painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), unit / 2, unit / 2)
        use(painter, palette.accent_wash, palette.accent, 1.5)
        wide = min(step, unit * 1.8)
        left = points[self._selected + 1].x() - wide / 2
        painter.drawRoundedRect(QRectF(left, unit * 1.3, wide, self.height() - unit * 1.5), 5, 5)
        self._draw_scale(painter, palette)

        use(painter, None, palette.accent, unit * 0.12)
        painter.drawPolyline(points)
        radius = min(unit * 0.48, step * 0.45)
        painter.setFont(sized(self.font(), min(unit * 0.85, step * 0.9), bold=True))
        for move, point in zip(self._moves, points[1:], strict=True):
            colour = palette.hit if move.hit else palette.miss
            use(painter, colour)
            painter.drawEllipse(point, radius, radius)
            draw_mark(painter, point, radius * 0.5, move.hit, palette.card)
            below = QRectF(point.x() - unit, self.height() - unit * 1.3, unit * 2, unit)
            label = "…" if move.move.is_word else capitals(move.letter, self._alphabet)
            write(painter, below, label, colour)

    def _draw_scale(self, painter: QPainter, palette: Colours) -> None:
        unit, plot = self.fontMetrics().height(), self._plot()
        painter.setFont(sized(self.font(), unit * 0.72))
        write(painter, QRectF(8, 3, self.width(), unit), tr("Words remaining"), palette.muted, LEFT)
        decade = self._height_of(1) - self._height_of(10)
        most = self._moves[0].before
        powers = range(0, len(str(most)), 1 if decade > unit * 0.75 else 2)
        for count in {1, most} if most < 10 else [10**power for power in powers]:
            y = self._height_of(count)
            use(painter, None, palette.line)
            painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
            label = QRectF(0, y - unit / 2, plot.left() - 6, unit)
            write(painter, label, number(count), palette.muted, RIGHT)

    def _plot(self) -> QRectF:
        unit = self.fontMetrics().height()
        return QRectF(self.rect()).adjusted(unit * 3.2, unit * 2, -unit * 1.2, -unit * 2)

    def _height_of(self, count: int) -> float:
        # Logarithmic, or all but the first few guesses would lie flat on the axis.
        plot, most = self._plot(), max(2, self._moves[0].before)
        return plot.bottom() - plot.height() * math.log(count) / math.log(most)

    def _points(self) -> list[QPointF]:
        plot, counts = self._plot(), [self._moves[0].before, *(move.after for move in self._moves)]
        step = plot.width() / len(self._moves)
        return [
            QPointF(plot.left() + place * step, self._height_of(count))
            for place, count in enumerate(counts)
        ]
