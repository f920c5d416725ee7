"""The opponents: an honest dog, a greedy fox, an owl for a mastermind, and a robot."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from gallows_gui.modes.mood import Mood
from gallows_gui.views.art.expression import JOY, SHOCK, Expression, Eyes, Mouth, draw_expression
from gallows_gui.views.art.paints import COAL, WHITE
from gallows_gui.views.art.pen import Pen
from gallows_gui.views.art.props import draw_sparkle
from gallows_gui.views.art.shapes import loop, oval, points, slab, symmetric
from gallows_gui.views.theme import Colours

# The expression, the tilt of the head, and how far the ears droop, in degrees.
_MOODS: dict[Mood, tuple[Expression, float, float]] = {
    Mood.CALM: (Expression(Eyes.OPEN, Mouth.LINE, smile=0.8), 0, 0),
    Mood.SMUG: (Expression(Eyes.NARROW, Mouth.SMIRK, 0, -0.4, (-0.8, 0.7), (0.9, 0)), -7, 0),
    Mood.THINKING: (Expression(Eyes.OPEN, Mouth.ASIDE, 0, 0, (0, 1.1), (1.2, -1.3)), -9, 6),
    Mood.STARTLED: (SHOCK, 0, -12),
    Mood.SWEATING: (Expression(Eyes.WIDE, Mouth.WOBBLY, 0, 1, (0.7, 0.7), (-0.9, 0), 2), 3, 14),
    Mood.BEATEN: (Expression(Eyes.SHUT, Mouth.LINE, -0.9, 1.1, (-0.6, -0.6)), 9, 30),
    Mood.TRIUMPHANT: (JOY, -5, -8),
}


def draw_face(painter: QPainter, palette: Colours, opponent: str, mood: Mood, box: QRectF) -> None:
    pen = Pen(painter, palette, 0.95 if box.width() < 64 else 0.75)
    look, tilt, droop = _MOODS[mood]
    with pen.inside(box, 32, 32):
        with pen.at(0, 1, angle=tilt):
            FACES[opponent](pen, look, droop)
        if mood is Mood.THINKING:
            for x, y, radius in ((11.4, -9.4, 0.5), (13, -11.2, 0.8), (14.4, -14, 1.2)):
                pen.dot(x, y, radius, palette.muted)
        elif mood is Mood.TRIUMPHANT:
            draw_sparkle(pen, 13.6, -13.4, 2.2)
            draw_sparkle(pen, -13, 12, 2)


def _dog(pen: Pen, look: Expression, droop: float) -> None:
    paints = pen.paints
    pen.shape(symmetric("0,12.4 4.8,11.6 7.8,8.4! 0,7"), paints.teal)
    pen.shape(oval(0, 12.6, 1.5), paints.yellow, 0.8)
    pen.shape(symmetric("0,-10.2 6.4,-8.6 9.4,-2.6 10,4 6.6,8.8 0,10.2"), paints.tan)
    pen.wash(symmetric("0,-8.6 1,-5 1.6,0.6 5,3.4 5,7.6 0,9.7"), paints.cream)
    for _ in pen.both_sides():
        with pen.at(7, -8, angle=droop * 0.35 - 6):
            pen.shape(loop("-1,-1! 3,-0.6 6,4 6,10 3.6,11.6 1.6,7 0.8,2.6"), paints.hair)
    pen.wash(symmetric("0,1.5 1.9,2 1.3,3.5 0,4.1"), COAL)
    draw_expression(pen, look, 5.7)


def _fox(pen: Pen, look: Expression, droop: float) -> None:
    paints = pen.paints
    for _ in pen.both_sides():
        with pen.at(5.6, -6, angle=droop):
            pen.shape(loop("-4,-0.4! -0.4,-6 3.6,-8.6! 4.6,-3.4 2.6,4!"), paints.orange)
            pen.wash(loop("-0.8,-1.6! 2.8,-5.8! 3,0!"), paints.hair)
    head = symmetric("0,-9 6.4,-7.6 10,-2.6 13.4,2! 11.4,2.8! 12.4,5! 6.4,8.6 0,11")
    pen.wash(head, paints.orange)
    pen.wash(symmetric("0,3! 2.6,1.6 7,1.2 13.2,2! 11.4,2.8! 12.4,5! 6.4,8.6 0,11"), paints.cream)
    pen.line(head)
    pen.wash(symmetric("0,2 1.6,2.3 1,3.6 0,4.2"), COAL)
    draw_expression(pen, look, 6)


def _owl(pen: Pen, look: Expression, droop: float) -> None:
    paints = pen.paints
    for _ in pen.both_sides():
        with pen.at(6.4, -6.6, angle=droop * 0.6):
            pen.shape(
                loop("-5,-2! -1,-4.4 2.6,-6.6! 2.6,-4.2! 6,-4.8! 4.8,-2.2! 7,-1.6! 3,3!"),
                paints.purple,
            )
    pen.shape(symmetric("0,-10.4 7.4,-8.6 11.4,-2 11,5.4 6.4,10 0,11"), paints.purple)
    pen.wash(symmetric("0,-4.6! 4.4,-7.4 8.8,-4.6 9.4,1.6 6,7.4 0,9.6"), paints.cream)
    for _ in pen.both_sides():
        pen.dot(4.2, -0.3, 3.5, WHITE)
        pen.line(oval(4.2, -0.3, 3.5), paints.hair, 0.85)
        pen.line(points("7.7,-0.8 11,-2"), paints.hair, 0.85)
        pen.shape(loop("0,11.2! 4,9.6! 4,13.2!"), paints.red, 0.75)
    pen.shape(oval(0, 11.3, 1), paints.red, 0.7)
    pen.wash(symmetric("0,1 1.6,2.2! 0,5!"), paints.orange)
    draw_expression(pen, look._replace(raised=(look.raised[0] + 0.8, look.raised[1] + 0.8)), 6)


def _robot(pen: Pen, look: Expression, droop: float) -> None:
    paints = pen.paints
    with pen.at(0, -8.6, angle=droop * 1.4):
        pen.line(points("0,1 0,-4"), weight=1.3)
        pen.shape(oval(0, -5.2, 1.8), paints.red)
    for _ in pen.both_sides():
        pen.shape(slab(9, -3, 13.4, 4.4, 1.6), paints.yellow)
    pen.shape(slab(-5, 9, 5, 12.8, 1.2), paints.blue)
    pen.shape(slab(-11, -9.4, 11, 10.6, 4.6), paints.steel)
    pen.wash(slab(-8.7, -7.2, 8.7, 8.4, 3.2), "#e4f6f0")
    for _ in pen.both_sides():
        pen.dot(6.2, 3.4, 1.3, paints.teal, 0.7)
    draw_expression(pen, look, 4.2)


FACES: dict[str, Callable[[Pen, Expression, float], None]] = {
    "honest": _dog,
    "greedy": _fox,
    "mastermind": _owl,
    "computer": _robot,
}
