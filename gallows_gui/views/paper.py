"""The squared paper that everything lies on, and the cards that lie on it."""

from functools import lru_cache

from PySide6.QtCore import QLine, QPoint, QRectF
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QLayout, QWidget

from gallows_gui.views.painting import painting, use
from gallows_gui.views.theme import Colours, colours


class Paper(QWidget):
    def paintEvent(self, event: QPaintEvent) -> None:
        square = _square(colours(), self.fontInfo().pixelSize() * 3 // 2, self.devicePixelRatioF())
        with QPainter(self) as painter:
            # Starting one pixel in leaves out the lines along the top and left edges.
            painter.drawTiledPixmap(
                self.rect().adjusted(1, 1, 0, 0), QPixmap.fromImage(square), QPoint(1, 1)
            )


@lru_cache(maxsize=1)
def _square(palette: Colours, side: int, ratio: float) -> QImage:
    """One square of the paper. Repeating it is many times faster than drawing the lines."""
    image = QImage(round(side * ratio), round(side * ratio), QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(ratio)
    image.fill(QColor(palette.paper))
    ruling = QColor(palette.line)
    ruling.setAlphaF(0.3 if palette.dark else 0.4)
    with QPainter(image) as painter:
        painter.setPen(ruling)
        for edge in (0, side):
            painter.drawLines([QLine(edge, 0, edge, side), QLine(0, edge, side, edge)])
    return image


class Card(QWidget):
    def __init__(self, layout: QLayout) -> None:
        super().__init__()
        self.setLayout(layout)

    def paintEvent(self, event: QPaintEvent) -> None:
        radius = self.fontInfo().pixelSize() * 0.7
        with painting(self) as painter:
            use(painter, colours().card, colours().line, 1.5)
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), radius, radius)
