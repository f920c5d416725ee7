"""The gallows itself, built in stages."""

import math

from PySide6.QtCore import QPointF, QRectF

from gallows_gui.views.art.ink import Point
from gallows_gui.views.art.layers import draw_still
from gallows_gui.views.art.pen import Pen
from gallows_gui.views.art.shapes import between, curve, mix, points, slab
from gallows_gui.views.motion import part_of

BEAM_TOP, HOOK_X = 11.5, 80
_POST_X, _SILL_Y, _BEAM_Y = 38, 86, 14


def draw_timber(pen: Pen, stage: float) -> None:
    """Long timbers take several stages, so that every stage adds about as much."""
    if stage >= 10:
        draw_still(pen, QRectF(8, 26, 31, 65), _ladder, 10)
    elif stage > 7:
        _ladder(pen, stage)
    _upright(pen, stage)
    _beam(pen, stage)
    _pile(pen, stage)


def _upright(pen: Pen, stage: float) -> None:
    _plank(pen, (_POST_X - 12, _SILL_Y), (_POST_X, 71), 3.4, part_of(stage, 5, 6))
    _plank(pen, (_POST_X + 12, _SILL_Y), (_POST_X, 71), 3.4, part_of(stage, 6, 7))
    _plank(pen, (_POST_X, _SILL_Y), (_POST_X, 12), 5.6, part_of(stage, 1, 5))
    _plank(pen, (22, _SILL_Y), (55, _SILL_Y), 5, part_of(stage, 0, 1))


def _beam(pen: Pen, stage: float) -> None:
    _plank(pen, (_POST_X + 1, 32), (57, _BEAM_Y), 3.6, part_of(stage, 15, 16))
    _plank(pen, (33, _BEAM_Y), (87, _BEAM_Y), 5, part_of(stage, 10, 15))


def _pile(pen: Pen, stage: float) -> None:
    """The timber not yet used."""
    for row, (left, right, last) in enumerate(
        ((59, 85, 15), (61, 86, 10), (60, 82, 5), (64, 80, 1))
    ):
        y = 91 - 3.6 * row
        _plank(pen, (left, y), (right, y), 3.6, 1 - part_of(stage, last - 0.5, last))


def draw_coil(pen: Pen, fraction: float) -> None:
    """The turns of rope round the beam."""
    for turn in range(math.ceil(3 * fraction)):
        x = HOOK_X + 1.9 * (turn - 1)
        pen.shape(slab(x - 1, BEAM_TOP - 0.9, x + 1, BEAM_TOP + 6, 0.95), pen.paints.tan, 0.65)


def draw_hook(pen: Pen, length: float, size: float) -> None:
    """A rope of that length from the origin, and the hook below it."""
    pen.tube(((0, 0), (0, length)), 1, pen.paints.tan)
    with pen.at(0, length, size):
        pen.tube(curve("0,1 0,3 -2.3,5.2 -1.8,7.8 1,8.4 2.8,6"), 1.1, pen.paints.steel)
        pen.shape(slab(-1.7, -1.4, 1.7, 1.6, 1), pen.paints.red, 0.8)


def _plank(pen: Pen, start: Point, end: Point, thickness: float, fraction: float) -> None:
    """A whole plank no longer changes, so it is kept as an image."""
    if fraction < 1:
        _draw_plank(pen, start, end, thickness, fraction)
    else:
        margin = thickness / 2 + 1
        span = QRectF(QPointF(*start), QPointF(*end)).normalized()
        bounds = span.adjusted(-margin, -margin, margin, margin)
        draw_still(pen, bounds, _draw_plank, start, end, thickness, 1)


def _draw_plank(pen: Pen, start: Point, end: Point, thickness: float, fraction: float) -> None:
    length, half = math.dist(start, end) * fraction, thickness / 2
    if length < 1.5:
        return
    angle = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
    with pen.at(*start, angle=angle):
        pen.shape(slab(0, -half, length, half, 0.7), pen.paints.wood)
        for index, x in enumerate(range(5, int(length) - 12, 15)):
            with pen.at(x, half * (0.3 if index % 2 else -0.3)):
                pen.line(curve("0,0 4,0.25 10,-0.1"), pen.paints.grain, 0.6)
        if thickness > 4 and length > 10:
            for nail in (2.4, length - 2.4):
                pen.dot(nail, 0, 0.55, pen.palette.ink)


def _ladder(pen: Pen, stage: float) -> None:
    """At each stage it is a whole ladder, which grows taller and leans on the post."""
    foot = (14.0, 87.0)
    top = between(foot, (_POST_X - 4.6, mix(62, 30, part_of(stage, 8, 10))), part_of(stage, 7, 8))
    length = math.dist(foot, top)
    angle = math.degrees(math.atan2(top[1] - foot[1], top[0] - foot[0]))
    with pen.at(*foot, angle=angle):
        for x in range(6, int(length) - 2, 7):
            with pen.at(x, 0):
                pen.tube(points("0,-3.2 0,3.2"), 0.9, pen.paints.wood)
        for y in (-3.4, 3.4):
            pen.shape(slab(0, y - 0.9, length + 1.2, y + 0.9, 0.6), pen.paints.wood, 0.8)
