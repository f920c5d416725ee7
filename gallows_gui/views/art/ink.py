"""Tapered strokes with a slight wobble, like those of a pen, and filled shapes."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

Point = tuple[float, float]
Line = tuple[Point, ...]

# The points of the half circle that rounds off each end of a stroke.
_CAP = [(math.cos(math.radians(a)), math.sin(math.radians(a))) for a in (36, 72, 108, 144)]


def stroke(
    painter: QPainter, points: Sequence[Point], width: float, colour: str, fraction: float = 1.0
) -> None:
    """Draws the first `fraction` of a pen stroke. The same points always wobble the same way."""
    if fraction > 0 and width > 0:
        painter.fillPath(_outline(tuple(points), width, min(fraction, 1.0)), QColor(colour))


def fill(painter: QPainter, points: Line, colour: str) -> None:
    painter.fillPath(enclosed(points), QColor(colour))


@lru_cache(maxsize=512)
def enclosed(points: Line) -> QPainterPath:
    return _path(points)


def _path(points: Sequence[Point]) -> QPainterPath:
    """A path rather than a QPolygonF, which PySide copies point by point each time it is drawn."""
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    path.moveTo(*points[0])
    for x, y in points[1:]:
        path.lineTo(x, y)
    return path


@lru_cache(maxsize=512)
def _outline(points: Line, width: float, fraction: float) -> QPainterPath:
    """The edge of a stroke: up its left side, round the tip, and back down its right side."""
    spine = _spine(points, width, fraction)
    if len(spine) < 2:
        return QPainterPath()
    left, right, normals = [], [], []
    for index, (x, y, radius) in enumerate(spine):
        before, after = spine[max(index - 1, 0)], spine[min(index + 1, len(spine) - 1)]
        dx, dy = after[0] - before[0], after[1] - before[1]
        scale = radius / (math.hypot(dx, dy) or 1)
        nx, ny = -dy * scale, dx * scale
        left.append((x + nx, y + ny))
        right.append((x - nx, y - ny))
        normals.append((x, y, nx, ny))
    x, y, nx, ny = normals[-1]
    end = [(x + nx * c + ny * s, y + ny * c - nx * s) for c, s in _CAP]
    x, y, nx, ny = normals[0]
    start = [(x - nx * c - ny * s, y - ny * c + nx * s) for c, s in _CAP]
    return _path(left + end + right[::-1] + start)


def _spine(points: Line, width: float, fraction: float) -> list[tuple[float, float, float]]:
    """The middle line of the drawn part, as x, y and half the stroke's width there."""
    pieces = [(a, b, length) for a, b in pairwise(points) if (length := math.dist(a, b))]
    total = sum(length for _, _, length in pieces)
    if not total:
        return []
    phase = total / width  # Independent of position, so a stroke keeps its shape as it moves.
    closed = math.dist(points[0], points[-1]) < width
    spine = []

    def place(x: float, y: float, along: float) -> None:
        part, run = along / total, along / width
        swell = math.sin(math.pi * min(part, 1) ** 0.75)
        pressure = 0.78 + 0.3 * swell if closed else 0.52 + 0.58 * abs(swell) ** 0.7
        sway = 0.13 * width * math.sin(run * 0.21 + phase) * swell
        radius = width / 2 * (pressure + 0.06 * math.sin(run * 0.5 + phase))
        spine.append((x + sway, y + sway * 0.8, radius))

    place(*points[0], 0)
    done, stop = 0.0, total * fraction
    for (x, y), (to_x, to_y), length in pieces:
        reach = min(length, stop - done)
        if reach <= 0:
            break
        # Extra places next to the ends of a long piece keep its corners from pinching.
        steps = min(16, math.ceil(reach / (width * 3)))
        marks = [reach * step / steps for step in range(1, steps + 1)]
        if steps > 1:
            marks = [width * 0.3, *marks[:-1], reach - width * 0.3, reach]
        for mark in marks:
            place(x + (to_x - x) * mark / length, y + (to_y - y) * mark / length, done + mark)
        done += length
    return spine
