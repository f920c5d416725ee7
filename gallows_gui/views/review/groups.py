"""A puzzle's solution: the groups of words that the winning letter makes."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from gallows_gui.core.rules import Family
from gallows_gui.modes.puzzle import Solution
from gallows_gui.views.announcer import sentences
from gallows_gui.views.family_row import draw_family, spoken_family
from gallows_gui.views.layouts import column, stretched
from gallows_gui.views.painting import Canvas, use
from gallows_gui.views.reading import let_tab_reach
from gallows_gui.views.theme import Colours

_TALLEST = 5  # type sizes, for one group


def groups_of(solution: Solution) -> QWidget:
    alphabet = solution.played.pool.alphabet
    groups = [_Group(family, solution.letter, alphabet) for family in solution.groups]
    let_tab_reach(*groups)
    return stretched(column(*groups, None, spacing=4))


class _Group(Canvas):
    def __init__(self, family: Family, letter: str, alphabet: str) -> None:
        super().__init__("group")
        self._family, self._letter, self._alphabet = family, letter, alphabet
        self.setAccessibleName(sentences(spoken_family(family, letter, alphabet)))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)

    def sizeHint(self) -> QSize:
        return QSize(0, self.fontInfo().pixelSize() * _TALLEST)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def draw(self, painter: QPainter, palette: Colours) -> None:
        unit = self.fontInfo().pixelSize()
        box = QRectF(self.rect()).adjusted(1, 1, -1, -1)
        use(painter, palette.card, palette.line, 1.5)
        painter.drawRoundedRect(box, unit / 2, unit / 2)
        box.adjust(unit / 2, 2, -unit / 3, -2)
        draw_family(painter, box, self._family, self._letter, self._alphabet)
