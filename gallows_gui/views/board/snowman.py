"""A snowman who melts a little with each miss, for those who would rather hang nobody."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from gallows_gui.language import tr
from gallows_gui.views.board.scene import STAGES, draw_landscape
from gallows_gui.views.painting import use
from gallows_gui.views.theme import LIGHT, Colours

_COAL, _CARROT, _WATER = LIGHT.ink, "#e8741e", "#8fbbdd"
_GROUND = 90


class Snowman:
    def draw(self, painter: QPainter, palette: Colours, stage: float, won: bool) -> None:
        melt = stage / STAGES
        draw_landscape(painter, palette, palette.hill, sun=6 + 6 * melt)
        use(painter, _WATER)
        painter.drawEllipse(QPointF(48, _GROUND - 1), 14 + 27 * melt, 2.5 + 4.5 * melt)

        base = _ball(painter, palette, _GROUND, 20 - 3 * melt, 16 * (1 - melt) ** 1.3)
        chest = _ball(painter, palette, _rest_on(base), 14.5 - 5 * melt, 12 * (1 - melt))
        _arms(painter, palette, chest, -35 if won else -20 + 25 * melt, 8 * melt**6)
        use(painter, _COAL)
        for ball, drop in ((chest, 0.42), (chest, 0.7), (base, 0.4)):
            aside = (drop - 0.55) * 120 * melt**6  # The buttons roll away at the very end.
            painter.drawEllipse(QPointF(48 + aside, ball.top() + ball.height() * drop), 1.2, 1.2)
        head = _ball(painter, palette, _rest_on(chest), 10.5 - melt, 10 * (1 - melt**4))
        use(painter, None, LIGHT.miss, 3)
        painter.drawLine(head.bottomLeft() + QPointF(3, 0), head.bottomRight() - QPointF(3, 0))
        painter.drawLine(
            head.bottomRight() - QPointF(5, 0),
            head.bottomRight() + QPointF(9 * melt - 3, 8 - 7 * melt),
        )
        _face(painter, head, melt, 1 if won else 1 - 2.2 * melt)
        _hat(painter, palette, head, melt)

    def describe(self, misses: int, lives: int) -> str:
        return tr("Snowman, {misses} of {lives} parts melted").format(misses=misses, lives=lives)


def _rest_on(ball: QRectF) -> float:
    return ball.top() + ball.height() * 0.14


def _ball(painter: QPainter, palette: Colours, bottom: float, wide: float, high: float) -> QRectF:
    box = QRectF(48 - wide, bottom - 2 * high, 2 * wide, 2 * high)
    if high > 0:
        use(painter, palette.snow, palette.edge, 0.7)
        painter.drawEllipse(box)
    return box


def _arms(painter: QPainter, palette: Colours, chest: QRectF, angle: float, adrift: float) -> None:
    use(painter, None, palette.wood, 1.4)
    for side in (-1, 1):
        painter.save()
        painter.translate(48 + side * (chest.width() / 2 - 1 + adrift), chest.center().y())
        painter.scale(side, 1)
        painter.rotate(angle)
        painter.drawLine(QPointF(0, 0), QPointF(17, 0))
        painter.drawLine(QPointF(11, 0), QPointF(15, -3.5))
        painter.restore()


def _face(painter: QPainter, head: QRectF, melt: float, smile: float) -> None:
    middle, high = head.center() + QPointF(0, 3 * melt**8), head.height() / 2
    use(painter, _COAL)
    for side in (-1, 1):
        painter.drawEllipse(middle + QPointF(side * 3.8, -0.3 * high), 1.2, 1.2)
    for across in (-1, -0.5, 0, 0.5, 1) if melt < 1 else ():
        curve = max(-1, smile) * (0.5 - across**2) * 0.18
        painter.drawEllipse(middle + QPointF(across * 4.4, (0.48 + curve) * high), 0.65, 0.65)
    use(painter, _CARROT)
    painter.drawPolygon(
        [middle + QPointF(0, -1), middle + QPointF(10, 1 + 3 * melt), middle + QPointF(0, 2)]
    )


def _hat(painter: QPainter, palette: Colours, head: QRectF, melt: float) -> None:
    painter.save()
    painter.translate(48 - 4 * melt - 14 * melt**8, head.top() + 2.5 - 6 * melt**8)
    painter.rotate(-22 * melt)
    use(painter, palette.accent)
    painter.drawRoundedRect(QRectF(-6.5, -12, 13, 11), 1.2, 1.2)
    painter.drawRoundedRect(QRectF(-10.5, -2, 21, 2.4), 1.2, 1.2)
    use(painter, LIGHT.miss)
    painter.drawRect(QRectF(-6.5, -4.6, 13, 2.6))
    painter.restore()
