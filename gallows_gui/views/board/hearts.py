"""The lives, as a row of hearts."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainterPath, QPaintEvent

from gallows_gui.language import tr
from gallows_gui.views.painting import Canvas, draw_focus, painting, use
from gallows_gui.views.theme import colours

# It fits a square of side 1 around the origin.
_HEART = QPainterPath()
_HEART.moveTo(0, 0.33)
_HEART.cubicTo(-0.62, -0.08, -0.24, -0.52, 0, -0.19)
_HEART.cubicTo(0.24, -0.52, 0.62, -0.08, 0, 0.33)


class Hearts(Canvas):
    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._lives = self._left = 1

    def show_lives(self, left: int, lives: int, *facts: str) -> None:
        """A screen reader gets the `facts` with them."""
        if lives != self._lives:
            self.update()
        elif left != self._left:
            for box in self._boxes()[min(left, self._left) : max(left, self._left)]:
                self.update(box.toAlignedRect())
        self._lives, self._left = lives, left
        name = tr("Lives: {left} of {lives}").format(left=left, lives=lives)
        self.setAccessibleName(". ".join(filter(None, (name, *facts))))

    def paintEvent(self, event: QPaintEvent) -> None:
        palette, wanted = colours(), QRectF(event.rect())
        with painting(self) as painter:
            for life, box in enumerate(self._boxes()):
                if not box.intersects(wanted):
                    continue
                if life < self._left:
                    use(painter, palette.miss, palette.miss, 0.06)
                else:
                    use(painter, None, palette.edge, 0.06)
                painter.resetTransform()
                painter.translate(box.center())
                painter.scale(box.width(), box.height())
                painter.drawPath(_HEART)
        draw_focus(self)

    def _boxes(self) -> list[QRectF]:
        side = min(self.width() / self._lives, self.height(), self.fontInfo().pixelSize() * 1.6)
        left, top = (self.width() - side * self._lives) / 2, (self.height() - side) / 2
        return [QRectF(left + side * life, top, side, side) for life in range(self._lives)]
