"""Draws sketched lines and shapes, in the theme's ink and paints."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from gallows_gui.views.art.ink import Line, fill, stroke
from gallows_gui.views.art.paints import DARK_PAINTS, LIGHT_PAINTS
from gallows_gui.views.painting import use
from gallows_gui.views.theme import Colours


class Pen:
    def __init__(self, painter: QPainter, palette: Colours, width: float = 0.85) -> None:
        self.painter = painter
        self.palette = palette
        self.paints = DARK_PAINTS if palette.dark else LIGHT_PAINTS
        self.width = width * 0.8 if palette.dark else width  # Light lines look bolder.

    def line(
        self, points: Line, colour: str | None = None, weight: float = 1, fraction: float = 1
    ) -> None:
        stroke(self.painter, points, self.width * weight, colour or self.palette.ink, fraction)

    def wash(self, points: Line, colour: str) -> None:
        fill(self.painter, points, colour)

    def shape(self, points: Line, colour: str, weight: float = 1) -> None:
        self.wash(points, colour)
        self.line(points, weight=weight)

    def dot(self, x: float, y: float, radius: float, colour: str, tall: float = 1) -> None:
        use(self.painter, colour)
        self.painter.drawEllipse(QPointF(x, y), radius, radius * tall)

    def tube(self, points: Line, thickness: float, colour: str) -> None:
        """An outlined band of even thickness, such as a sleeve."""
        path = [QPointF(x, y) for x, y in points]
        for paint, width in ((self.palette.ink, thickness + 1.8 * self.width), (colour, thickness)):
            use(self.painter, None, paint, width)
            self.painter.drawPolyline(path)

    @contextmanager
    def at(
        self, x: float, y: float, scale: float = 1, angle: float = 0, side: int = 1
    ) -> Iterator[None]:
        """Moves the origin. A `side` of -1 mirrors left and right."""
        self.painter.save()
        try:
            self.painter.translate(x, y)
            self.painter.scale(scale * side, scale)
            self.painter.rotate(angle)
            yield
        finally:
            self.painter.restore()

    @contextmanager
    def inside(self, box: QRectF, wide: float, high: float) -> Iterator[None]:
        """Fits a drawing of that size to `box`, with the origin at its centre."""
        with self.at(
            box.center().x(), box.center().y(), min(box.width() / wide, box.height() / high)
        ):
            self.painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            yield

    def both_sides(self) -> Iterator[int]:
        """Runs the body of a loop twice: as written, then mirrored."""
        for side in (1, -1):
            with self.at(0, 0, side=side):
                yield side
