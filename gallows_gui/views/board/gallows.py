"""The gallows, in twenty-six strokes."""

import math
from typing import NamedTuple

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from gallows_gui.language import tr
from gallows_gui.views.board.scene import draw_landscape
from gallows_gui.views.painting import use
from gallows_gui.views.theme import Colours

Point = tuple[float, float]


class _Stroke(NamedTuple):
    timber: bool
    width: float
    points: list[Point]


def _timber(width: float, *points: Point) -> _Stroke:
    return _Stroke(True, width, list(points))


def _ink(width: float, *points: Point) -> _Stroke:
    return _Stroke(False, width, list(points))


def _arc(x: float, y: float, radius: float, start: float = -90, sweep: float = 360) -> list[Point]:
    angles = (math.radians(start + sweep * step / 72) for step in range(73))
    return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]


# Small parts lie between large ones, so that any run of them is worth a life.
_STROKES = [
    _timber(3.4, (9, 89), (50, 89)),
    _timber(3.4, (29, 89), (29, 12)),
    _timber(2.2, (38, 89), (29, 76)),
    _timber(2.2, (20, 89), (29, 76)),
    _timber(3.4, (23, 12), (70, 12)),
    _timber(2.2, (29, 27), (44, 12)),
    _timber(1.3, (11, 88), (21, 42)),
    _timber(1.3, (17.5, 88), (27.5, 42)),
    _timber(1.3, (13.4, 77), (19.9, 77)),
    _timber(1.3, (15.6, 67), (22.1, 67)),
    _timber(1.3, (17.7, 57), (24.2, 57)),
    _timber(1.3, (19.9, 47), (26.4, 47)),
    _ink(1.1, (64, 10), (64, 26)),
    _ink(1.8, *_arc(64, 34, 8)),
    _ink(1.4, *_arc(61, 32.6, 0.5)),
    _ink(1.4, *_arc(67, 32.6, 0.5)),
    _ink(1.1, *_arc(64, 40, 3.4, -140, 100)),
    _ink(1.8, (64, 42), (64, 61)),
    _ink(1.8, (64, 46), (55, 55)),
    _ink(1.5, *_arc(54.2, 56, 1.1)),
    _ink(1.8, (64, 46), (73, 55)),
    _ink(1.5, *_arc(73.8, 56, 1.1)),
    _ink(1.8, (64, 61), (58, 74)),
    _ink(1.8, (58, 74), (54, 75)),
    _ink(1.8, (64, 61), (70, 74)),
    _ink(1.8, (70, 74), (74, 75)),
]
_FREE = [
    _ink(1.8, *_arc(70, 48, 8)),
    _ink(1.4, *_arc(67, 46.2, 0.5)),
    _ink(1.4, *_arc(73, 46.2, 0.5)),
    _ink(1.1, *_arc(70, 48.4, 4.2, 25, 130)),
    _ink(1.8, (70, 56), (70, 75)),
    _ink(1.8, (55, 51), (61, 60), (70, 62), (79, 60), (85, 51)),
    _ink(1.8, (59, 89), (63, 89), (70, 75), (77, 89), (81, 89)),
]
_FRAME = 6  # The first strokes are outlined from the start, to show what is coming.


class Gallows:
    def draw(self, painter: QPainter, palette: Colours, stage: float, won: bool) -> None:
        draw_landscape(painter, palette, palette.hill, sun=7)
        if not won:
            for stroke in _STROKES[int(stage) : _FRAME]:
                pen = QPen(QColor(palette.edge), 0.6, Qt.PenStyle.DotLine, Qt.PenCapStyle.RoundCap)
                painter.setPen(pen)
                painter.drawPolyline([QPointF(*point) for point in stroke.points])
        for number, stroke in enumerate(_STROKES):
            if number < stage and (stroke.timber or not won):
                _draw(painter, palette, stroke, min(1, stage - number))
        for stroke in _FREE if won else []:
            _draw(painter, palette, stroke, 1)

    def describe(self, misses: int, lives: int) -> str:
        return tr("Gallows, {misses} of {lives} parts drawn").format(misses=misses, lives=lives)


def _draw(painter: QPainter, palette: Colours, stroke: _Stroke, share: float) -> None:
    points = [QPointF(*point) for point in stroke.points]
    whole, rest = divmod(share * (len(points) - 1), 1)
    drawn = points[: int(whole) + 1]
    if rest:
        drawn.append(drawn[-1] + (points[len(drawn)] - drawn[-1]) * rest)
    use(painter, None, palette.wood if stroke.timber else palette.ink, stroke.width)
    painter.drawPolyline(drawn)
