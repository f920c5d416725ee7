"""A chart of a player's latest games in one mode."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from gallows_gui.modes.trend import Trend
from gallows_gui.views.painting import RIGHT, Canvas, draw_mark, use, write
from gallows_gui.views.theme import Colours

_FEWEST_PLACES = 10  # so that a few games do not stretch across the whole chart


class TrendChart(Canvas):
    def __init__(self) -> None:
        super().__init__("trend")
        self._trend: Trend | None = None

    def show_trend(self, trend: Trend) -> None:
        self._trend = trend
        self.setAccessibleName(trend.verdict)
        self.update()

    def draw(self, painter: QPainter, palette: Colours) -> None:
        if not (trend := self._trend):
            return
        metrics = self.fontMetrics()
        unit, labels = metrics.height(), max(map(metrics.horizontalAdvance, trend.ticks.values()))
        plot = QRectF(self.rect()).adjusted(labels + unit / 2, unit * 0.7, 0, -unit * 0.7)
        low, high = min(trend.ticks), max(trend.ticks)
        step = plot.width() / max(_FEWEST_PLACES, len(trend.points))

        def at(place: int, height: float) -> QPointF:
            y = plot.bottom() - plot.height() * (height - low) / (high - low)
            return QPointF(plot.left() + step * (place + 0.5), y)

        for height, label in trend.ticks.items():
            y = at(0, height).y()
            use(painter, None, palette.line if height else palette.edge)
            painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
            write(painter, QRectF(0, y - unit / 2, labels, unit), label, palette.muted, RIGHT)
        use(painter, None, palette.accent, unit * 0.16)
        painter.drawPolyline(
            [at(place, max(low, min(high, y))) for place, y in enumerate(trend.line)]
        )
        radius = min(unit * 0.5, step * 0.45)
        for place, (height, went_well) in enumerate(trend.points):
            use(painter, palette.hit if went_well else palette.miss)
            painter.drawEllipse(at(place, height), radius, radius)
            draw_mark(painter, at(place, height), radius * 0.5, went_well, palette.card)
