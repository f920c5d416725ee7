"""Three stars, of which those that were earned are gold."""

import math

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from gallows_gui.core.par import MOST_STARS
from gallows_gui.modes.names import spoken_stars
from gallows_gui.views.art.pen import Pen
from gallows_gui.views.art.props import draw_sparkle
from gallows_gui.views.motion import Motion, part_of
from gallows_gui.views.painting import Canvas
from gallows_gui.views.theme import Colours

_POP_MS = 1_100
_APART = 21  # for stars of radius 10
_STAR = tuple(
    (radius * math.sin(corner * math.pi / 5), 0.8 - radius * math.cos(corner * math.pi / 5))
    for corner, radius in enumerate([10, 4.8] * 5 + [10])
)
_SPARKLES = ((-31, -8, 3), (-11, -10, 3.6), (11, -9.6, 3), (31, -8, 3.6), (-10, 9, 2), (11, 9, 2))


class Stars(Canvas):
    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._earned = self._before = 0
        self._sparkling = False
        self._motion = Motion(self, _POP_MS, eased=False)

    def show_stars(self, earned: int, sparkling: bool = False) -> None:
        """Those that are new pop up one by one."""
        self.setAccessibleName(spoken_stars(earned))
        if (earned, sparkling) != (self._earned, self._sparkling):
            self._before, self._earned, self._sparkling = self._earned, earned, sparkling
            self._motion.play()
            self.update()

    def draw(self, painter: QPainter, palette: Colours) -> None:
        pen, progress = Pen(painter, palette), self._motion.progress
        new = range(self._before, self._earned)
        with pen.inside(QRectF(self.rect()), _APART * MOST_STARS + 8, 28):
            for place in range(MOST_STARS):
                grown = float(place < self._earned)
                if place in new:
                    turn = new.index(place) / len(new)
                    grown = part_of(progress, 0.7 * turn, 0.7 * turn + 0.3)
                with pen.at(_APART * (place - 1), 0):
                    pen.line(_STAR, palette.edge, 0.8)
                    if grown:
                        with pen.at(0, 0, grown + 0.5 * math.sin(math.pi * grown)):
                            pen.shape(_STAR, pen.paints.yellow)
            for x, y, radius in _SPARKLES if self._sparkling else ():
                draw_sparkle(pen, x, y, radius * part_of(progress, 0.7, 1))
