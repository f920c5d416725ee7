"""The squared paper that everything lies on, and the cards that lie on it."""

from PySide6.QtCore import QLine, QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QLayout, QWidget

from gallows_gui.views.painting import painting, use
from gallows_gui.views.theme import colours


class Paper(QWidget):
    def paintEvent(self, event: QPaintEvent) -> None:
        step, ruling = self.fontInfo().pixelSize() * 3 // 2, QColor(colours().line)
        ruling.setAlphaF(0.3 if colours().dark else 0.4)
        painter = QPainter(self)
        painter.setPen(ruling)
        painter.drawLines(
            [QLine(x, 0, x, self.height()) for x in range(step, self.width(), step)]
            + [QLine(0, y, self.width(), y) for y in range(step, self.height(), step)]
        )
        painter.end()


class Card(QWidget):
    def __init__(self, layout: QLayout) -> None:
        super().__init__()
        self.setLayout(layout)

    def paintEvent(self, event: QPaintEvent) -> None:
        radius = self.fontInfo().pixelSize() * 0.7
        with painting(self) as painter:
            use(painter, colours().card, colours().line, 1.5)
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), radius, radius)
