"""The lives, as a row of hearts."""

from PySide6.QtGui import QPainter, QPainterPath

from gallows_gui.core.game import Game
from gallows_gui.language import tr
from gallows_gui.views.painting import Canvas, use
from gallows_gui.views.theme import Colours


class Hearts(Canvas):
    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._lives = self._left = 1

    def show_game(self, game: Game) -> None:
        self._lives, self._left = game.lives, game.lives_left
        self.setAccessibleName(
            tr("Lives: {left} of {lives}").format(left=self._left, lives=self._lives)
        )
        self.update()

    def draw(self, painter: QPainter, palette: Colours) -> None:
        step = min(self.width() / self._lives, self.height(), self.fontInfo().pixelSize() * 1.6)
        painter.translate((self.width() - step * (self._lives - 1)) / 2, self.height() / 2)
        painter.scale(step, step)
        heart = QPainterPath()
        heart.moveTo(0, 0.33)
        heart.cubicTo(-0.62, -0.08, -0.24, -0.52, 0, -0.19)
        heart.cubicTo(0.24, -0.52, 0.62, -0.08, 0, 0.33)
        for life in range(self._lives):
            if life < self._left:
                use(painter, palette.miss, palette.miss, 0.06)
            else:
                use(painter, None, palette.edge, 0.06)
            painter.drawPath(heart)
            painter.translate(1, 0)
