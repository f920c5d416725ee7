"""What a picture must offer. Scenes draw in a square of 100 by 100."""

from typing import Protocol

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath

from gallows_gui.views.painting import use
from gallows_gui.views.theme import Colours

STAGES = 26


class Scene(Protocol):
    def draw(self, painter: QPainter, palette: Colours, stage: float, won: bool) -> None:
        """Each whole `stage`, from 0 to STAGES, must look different from the one before."""

    def describe(self, misses: int, lives: int) -> str: ...


def stage_for(misses: int, lives: int) -> int:
    """Rounds up, so that the first miss always shows, and only the last one completes."""
    stage = -(-misses * STAGES // lives)
    return stage if misses == lives else min(stage, STAGES - 1)


def draw_landscape(painter: QPainter, palette: Colours, ground: str, sun: float) -> None:
    frame = QPainterPath()
    frame.addRoundedRect(QRectF(0, 0, 100, 100), 5, 5)
    hill = QPainterPath(QPointF(0, 84))
    hill.cubicTo(30, 76, 65, 77, 100, 83)
    hill.lineTo(100, 95)
    hill.arcTo(QRectF(90, 90, 10, 10), 0, -90)
    hill.lineTo(5, 100)
    hill.arcTo(QRectF(0, 90, 10, 10), -90, -90)
    use(painter, palette.sky)
    painter.drawPath(frame)
    use(painter, palette.sun)
    painter.drawEllipse(QPointF(85, 15), sun, sun)
    use(painter, ground)
    painter.drawPath(hill)
