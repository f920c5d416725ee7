"""A snowman who melts a little with each miss, for those who would rather hang nobody."""

import math

from PySide6.QtGui import QPainter

from gallows_gui.core.game import Outcome
from gallows_gui.views.art.expression import (
    CROSS,
    JOY,
    SHOCK,
    Expression,
    Eyes,
    Mouth,
    draw_drop,
    draw_expression,
    facing,
)
from gallows_gui.views.art.layers import draw_still
from gallows_gui.views.art.paints import COAL
from gallows_gui.views.art.pen import Pen
from gallows_gui.views.art.props import CLOUD, draw_land
from gallows_gui.views.art.scene import AREA, Moment
from gallows_gui.views.art.shapes import (
    curve,
    eased,
    loop,
    mix,
    oval,
    points,
    pulse,
    slab,
    stretched,
    symmetric,
)
from gallows_gui.views.motion import part_of
from gallows_gui.views.theme import Colours

_X, _FLOOR = 58, 90
_SUN = (100, 29)
_BALL = symmetric("0,-1 0.68,-0.72 1,0.08 0.72,0.78 0,1")
_SHADE = loop("-0.86,-0.46! -1,0.08 -0.72,0.78 0,1 0.72,0.78! -0.06,0.74 -0.66,0.34")
_SLUSH = loop("0,-7.6 9,-5.6 15,0 23,2.6 21,5.4 10,6.4 0,7.6 -11,6.4 -20,5.4 -21,2.6 -14,0 -8,-5.6")
_FLAKE = symmetric("0,-2.2! 0.3,-0.52! 1.9,-1.1! 0.6,0! 1.9,1.1! 0.3,0.52! 0,2.2!")
_PUDDLE = loop("-1,0 -0.72,-0.7 -0.2,-0.86 0.4,-0.94 0.94,-0.36 0.86,0.42 0.4,0.66 0,1 -0.6,0.76")


def _backdrop(pen: Pen) -> None:
    paints = pen.paints
    draw_land(pen, paints.winter_sky, paints.drift, paints.field)
    with pen.at(23, 27, 0.85):
        pen.wash(CLOUD, paints.cloud)
    for x, y, size in ((23, 80, 0.7), (13, 83, 1.1), (108, 80, 0.6), (117, 83, 0.9)):
        with pen.at(x, y, size):
            _fir(pen)
    for drift in ("10,89 16,87.6 23,88", "104,91 111,89.6 118,89.8", "24,94 29,93.4 34,94.4"):
        pen.line(curve(drift), paints.snow_shade, 1.3)


def draw(painter: QPainter, palette: Colours, moment: Moment) -> None:
    pen = Pen(painter, palette)
    draw_still(pen, AREA, _backdrop)
    won = eased(part_of(moment.ending(Outcome.WON), 0, 0.7))
    gone = eased(part_of(moment.ending(Outcome.LOST), 0.15, 0.9))
    melt = moment.danger * (1 - won)
    start = 0 if moment.outcome is not Outcome.PLAYING else pulse(moment.progress)
    cheer = max(won, start) if moment.hit else won

    look = facing(melt, (1, -0.7))
    if moment.outcome is Outcome.WON or cheer > 0.25:
        look = JOY
    elif moment.outcome is Outcome.LOST:
        look = CROSS if gone > 0.8 else SHOCK
    elif start > 0.25:
        look = SHOCK

    _sun(pen, melt, gone)
    if melt:
        wide, high = mix(21, 36, melt) + 9 * gone, mix(3, 5.4, melt) + 2 * gone
        with pen.at(_X, _FLOOR):
            pen.painter.scale(wide, high)
            pen.wash(_PUDDLE, pen.paints.water)
    with pen.at(_X, _FLOOR + 1, 1.08), pen.at(-_X, -_FLOOR):
        _snowman(pen, melt, gone, cheer, look)
    if won:
        _snowfall(pen, won, moment.progress)


def _fir(pen: Pen) -> None:
    pen.line(points("0,1 0,-5"), pen.paints.hair, 2.2)
    tiers = symmetric("0,-24! 4.4,-16! 2.6,-16! 6.4,-9.6! 4,-9.6! 8,-3! 0,-2.4")
    pen.wash(tiers, pen.paints.leaf)
    pen.wash(symmetric("0,-24.4! 3.6,-17.6! 1.6,-18.4 0,-17"), pen.paints.snow)
    for y, wide in ((-11, 4.6), (-4.6, 6)):
        pen.line(((-wide, y), (0, y + 0.7), (wide * 0.4, y + 0.3)), pen.paints.snow, 1.5)


def _sun(pen: Pen, heat: float, gone: float) -> None:
    radius = mix(6.5, 13, heat) + 1.5 * gone
    with pen.at(*_SUN):
        for ray in range(12):
            reach = mix(2, 7, heat) * (1 if ray % 2 else 0.6)
            with pen.at(0, 0, angle=ray * 30 + 75 * heat), pen.at(radius + 2.2, 0):
                pen.line(((0, 0), (round(reach, 1), 0)), pen.paints.orange, 1.7)
        look = Expression(Eyes.SHUT, Mouth.LINE, 0.5)
        if gone:
            look = JOY
        elif heat > 0.7:
            look = Expression(Eyes.NARROW, Mouth.SMIRK, worry=-0.4, gaze=(-0.9, 0))
        elif heat:
            look = Expression(Eyes.OPEN, Mouth.LINE, 0.8, gaze=(-1, 0.6))
        with pen.at(0, 0, radius / 11):
            pen.shape(oval(0, 0, 11), pen.paints.yellow)
            draw_expression(pen, look, 4)


def _ball(pen: Pen, y: float, wide: float, high: float) -> None:
    if high < 0.6:
        return
    # Outlines are made in a few sizes and stretched to fit, so that a melting ball reuses them.
    near = 3 * math.ceil(wide / 3), 3 * math.ceil(high / 3)
    with pen.at(_X, y):
        pen.painter.scale(wide / near[0], high / near[1])
        pen.wash(stretched(_BALL, *near), pen.paints.snow)
        pen.wash(stretched(_SHADE, *near), pen.paints.snow_shade)
        pen.line(stretched(_BALL, *near), pen.paints.snow_edge, 1.1)


def _snowman(pen: Pen, melt: float, gone: float, cheer: float, look: Expression) -> None:
    base, chest = mix(15, 6, melt) * (1 - gone), mix(12, 6, melt) * (1 - gone)
    chest_y = _FLOOR - 1.5 * base - 0.75 * chest
    neck = chest_y - 0.8 * chest
    chest_wide = mix(14.5, 13, melt)
    for side in (-1, 1):
        with pen.at(_X + side * (chest_wide - 2 + 10 * gone), chest_y - 2 + gone, side=side):
            _arm(pen, mix(mix(mix(-28, 24, melt), -55, cheer), 4, gone))
    _ball(pen, _FLOOR - base, mix(19, 22, melt), base)
    _ball(pen, chest_y, chest_wide, chest)
    for index, y in enumerate((chest_y - 0.05 * chest, chest_y + 0.5 * chest, _FLOOR - base)):
        fallen = max(gone, eased(part_of(melt, 0.84 - 0.24 * index, 0.88 - 0.24 * index)))
        pen.dot(
            _X + 1 + (21, -25, 27)[index] * fallen, mix(y, 93.6 - index / 2, fallen), 1.25, COAL
        )
    for appears, side, y in ((0.1, 1, _FLOOR - 1.1 * base), (0.45, -1, chest_y + 0.2 * chest)):
        if melt > appears and not gone:
            with pen.at(_X + side * (11.5 + 3 * side), y, 0.75):
                draw_drop(pen)
    with pen.at(_X - 12 * gone, neck - 2 * gone):
        _scarf(pen, melt, gone)
    _head(pen, neck, melt, gone, cheer, look)


def _arm(pen: Pen, angle: float) -> None:
    with pen.at(0, 0, angle=angle):
        for twig, weight in (
            ("0,0 9,0.6 19,-0.6", 2.1),
            ("12,0.3 14.6,-2 16,-4.4", 1.5),
            ("13,0.3 17.6,3", 1.4),
        ):
            pen.line(curve(twig), pen.paints.twig, weight)


def _scarf(pen: Pen, melt: float, gone: float) -> None:
    paints = pen.paints
    with pen.at(-6, 2, angle=10 + 18 * melt + 56 * gone):
        pen.shape(slab(-2.6, 0, 2.6, 13, 0.8), paints.red)
        for y in (8, 10.6):
            pen.line(((-1.8, y), (1.8, y)), paints.cream, 1.3)
    pen.shape(symmetric("0,-1 9.4,-2.6 11,1.2 7,4.4 0,5.4"), paints.red)


def _head(pen: Pen, neck: float, melt: float, gone: float, cheer: float, look: Expression) -> None:
    paints = pen.paints
    high = mix(mix(11, 10, melt), 5.6, gone)
    y = neck - 0.8 * high + 1.5 * gone
    if gone < 0.7:
        _ball(pen, y, 12 + 8 * gone, high)
    else:
        with pen.at(_X, y):
            pen.wash(_SLUSH, paints.snow)
            pen.line(_SLUSH, paints.snow_edge)
    with pen.at(_X, y + 0.6 - gone, 1 - 0.12 * gone, -7 * melt * (1 - gone)):
        for _ in pen.both_sides():
            pen.dot(7, 3, 1.6, "#f6c9c0", 0.7)
        draw_expression(pen, look, 5.4)
        with pen.at(0, 2.1, angle=4 + 12 * melt):
            carrot = loop("0,-1.25 7.6,0! 0,1.25 -1,0")
            pen.wash(carrot, paints.orange)
            pen.line(carrot, COAL, 0.55)
    hat_x = mix(_X - 1 - 5 * melt, _X - 3, gone)
    hat_y = mix(y - high + 1.6 - 3 * cheer, y - 7, gone) - 12 * pulse(gone)
    with pen.at(hat_x, hat_y, angle=-6 - 22 * melt + 14 * gone + 16 * cheer):
        pen.shape(loop("-6,0! -7,-11! 0,-11.8 7,-11! 6,0!"), paints.crow)
        pen.wash(points("-5.9,-4.4 5.9,-4.4 5.6,-1 -5.6,-1"), paints.teal)
        pen.shape(slab(-10.4, -1.4, 10.4, 1, 1.1), paints.crow)


def _snowfall(pen: Pen, won: float, progress: float) -> None:
    for index in range(36):
        x, y = 14 + 104 * (index * 0.7549 % 1), 18 + 56 * (index * 0.5698 % 1)
        if abs(x - _X) < 20 or math.dist((x, y), _SUN) < 17:
            continue
        size = won * (0.7 + 0.25 * (index % 3))
        with pen.at(x + math.sin(index + 5 * progress), y - 12 * (1 - progress), size, index * 20):
            pen.wash(_FLAKE, pen.paints.flake)
    with pen.at(mix(112, _SUN[0] + 5, won), _SUN[1] + 10, 1.3 * won):
        pen.shape(CLOUD, pen.paints.snow, 0.6)
