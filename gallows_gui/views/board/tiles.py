"""The pattern, as letter tiles."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from gallows_gui.core.game import Game
from gallows_gui.core.pool import Pool
from gallows_gui.core.rules import OPEN
from gallows_gui.language import tr
from gallows_gui.model.names import capitals, right_to_left, spoken
from gallows_gui.views.painting import Canvas, best_grid, sized, use, write
from gallows_gui.views.theme import Colours

_ASPECT = 1.25
_LARGEST = 5.0  # times the type size
_SMALLEST_UNBROKEN = 1.6  # A word is easier to read on one row, down to this size.


class Tiles(Canvas):
    def __init__(self) -> None:
        super().__init__("pattern")
        self._pattern = self._faces = self._newest = ""
        self._backwards = False

    def show_game(self, game: Game, pool: Pool, draft: str) -> None:
        self._pattern, self._newest = game.pattern, "" if game.over else game.guessed[-1:]
        shown = draft
        if game.over:
            spelling = pool.spelling(game.word)
            shown = spelling if len(spelling) == len(shown) else game.word
        self._backwards = right_to_left(pool.alphabet)
        self._faces = capitals(shown, pool.alphabet)
        self.setAccessibleName(tr("Word: {pattern}").format(pattern=spoken(shown, pool.alphabet)))
        self.update()

    def boxes(self) -> list[QRectF]:
        count, unit = len(self._pattern), self.fontInfo().pixelSize()
        columns, width = count, min(self.width() / count, self.height() / _ASPECT)
        if width < unit * _SMALLEST_UNBROKEN:
            columns, width = best_grid(count, self.width(), self.height(), _ASPECT)
        width = min(width, unit * _LARGEST)
        height, gap = width * _ASPECT, width * 0.06
        left = (self.width() - columns * width) / 2
        top = (self.height() - -(-count // columns) * height) / 2
        across = range(columns)[::-1] if self._backwards else range(columns)
        return [
            QRectF(
                left + across[place % columns] * width,
                top + place // columns * height,
                width,
                height,
            ).adjusted(gap, gap, -gap, -gap)
            for place in range(count)
        ]

    def draw(self, painter: QPainter, palette: Colours) -> None:
        for box, mark, face in zip(self.boxes(), self._pattern, self._faces, strict=True):
            if face == OPEN:
                fill, ink = palette.paper, palette.edge
            elif mark == OPEN:
                fill, ink = palette.miss_wash, palette.miss
            elif mark == self._newest:
                fill, ink = palette.hit, palette.card
            else:
                fill, ink = palette.accent, palette.on_accent
            width = box.width()
            use(painter, fill)
            painter.drawRoundedRect(box, width * 0.16, width * 0.16)
            if mark == OPEN:  # The blank stays under a letter that was never found.
                use(painter, ink)
                blank = QRectF(0, 0, width * 0.6, max(1.5, width * 0.055))
                blank.translate(box.left() + width * 0.2, box.bottom() - width * 0.2)
                painter.drawRoundedRect(blank, width * 0.03, width * 0.03)
            if face != OPEN:
                painter.setFont(sized(self.font(), width * 0.66, bold=True))
                write(painter, box, face, ink)
