"""A puzzle's solution: the groups of words that the winning letter makes."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from gallows_gui.modes.puzzle import Solution
from gallows_gui.views.announcer import sentences
from gallows_gui.views.family_row import draw_family, spoken_family
from gallows_gui.views.painting import Canvas, use
from gallows_gui.views.theme import Colours

_TALLEST = 5  # type sizes, for one group


class Groups(Canvas):
    def __init__(self, solution: Solution) -> None:
        super().__init__("groups")
        self._groups, self._letter = solution.groups, solution.letter
        self._alphabet = solution.played.pool.alphabet
        spoken = (spoken_family(group, self._letter, self._alphabet) for group in self._groups)
        self.setAccessibleName(sentences(*spoken))

    def draw(self, painter: QPainter, palette: Colours) -> None:
        unit = self.fontInfo().pixelSize()
        height = min(unit * _TALLEST, self.height() / len(self._groups))
        for place, group in enumerate(self._groups):
            box = QRectF(1, place * height + 1, self.width() - 2, height - unit / 3)
            use(painter, palette.card, palette.line, 1.5)
            painter.drawRoundedRect(box, unit / 2, unit / 2)
            box.adjust(unit / 2, 2, -unit / 3, -2)
            draw_family(painter, box, group, self._letter, self._alphabet)
