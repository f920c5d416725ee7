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
        for life in range(*sorted((self._left, left))):
            self.update(self._box(life).toAlignedRect())
        self._lives, self._left = lives, left
        name = tr("Lives: {left} of {lives}").format(left=left, lives=lives)
        self.setAccessibleName(". ".join(filter(None, (name, *facts))))

    def paintEvent(self, event: QPaintEvent) -> None:
        palette = colours()
        with painting(self) as painter:
            for life in range(self._lives):
                box = self._box(life)
                if not box.intersects(event.rect()):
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

    def _box(self, life: int) -> QRectF:
        side = min(self.width() / self._lives, self.height(), self.fontInfo().pixelSize() * 1.6)
        left = (self.width() - side * self._lives) / 2 + side * life
        return QRectF(left, (self.height() - side) / 2, side, side)
