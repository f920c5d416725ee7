"""Emblems for the themes of words, each in a square of 32.

A child who cannot read chooses by these, so each is one familiar thing that fills its square.
"""

from collections.abc import Callable

from gallows_gui.views.art.paints import COAL, DARK_PAINTS, LIGHT_PAINTS, WHITE
from gallows_gui.views.art.pen import Pen
from gallows_gui.views.art.props import draw_sparkle
from gallows_gui.views.art.shapes import curve, loop, oval, points, slab, symmetric


def _first(pen: Pen) -> None:
    paints = pen.paints
    b = (
        "-2.4,-4 -2.4,4",
        "-2.4,-3.9 1,-3.7 1.8,-1.7 -1.8,-0.2",
        "-1.8,-0.2 2.2,0.7 2,3.4 -2.4,3.9",
    )
    for x, y, angle, paint, ink, strokes in (
        (-7.5, 7.4, 0, paints.yellow, COAL, b),
        (7.5, 7.4, 0, paints.blue, WHITE, ("2.7,-2.8 0,-3.8 -2.9,-1.5 -2.9,1.6 0,3.8 2.8,2.7",)),
        (0, -6.9, -5, paints.red, WHITE, ("-3.2,3.8! 0,-3.8! 3.2,3.8", "-2.2,1.4 2.2,1.4")),
    ):
        with pen.at(x, y, angle=angle):
            pen.shape(slab(-6.8, -6.8, 6.8, 6.8, 1.6), paint)
            for one in strokes:
                pen.line(curve(one), ink, 1.45)


def _animals(pen: Pen) -> None:
    paints = pen.paints
    elephant = loop(
        "-1,-8.6! 6,-8.6 11.6,-5 12.8,2 12,12! 6.6,12! 6.2,6.4! 1.6,6.4! 1.2,12! -4.2,12! "
        "-4.8,2! -8.4,0.6! -9,4.6 -11.4,7.6 -14.8,7.4! -14.6,4.4! -12.8,3.6 -12.8,-1 "
        "-12.6,-7 -8,-11.2 -3.4,-10.8"
    )
    pen.line(curve("11,-5 13.8,-3 14.8,2"), weight=1.3)
    pen.shape(elephant, paints.steel)
    ear = "-4,-8.6 -0.6,-11.4 4.2,-9.6 4.8,-3.4 1.2,1.6 -3.4,-0.6"
    pen.wash(loop(ear), paints.steel)
    pen.wash(oval(0.2, -4.8, 2.6, 3.9), paints.blush)
    pen.line(curve(ear))
    pen.dot(-8.6, -5.4, 1.15, COAL)
    pen.shape(loop("-7,-2! -5.2,-0.6! -7.4,2.4 -11.6,2.6! -8.6,0.6"), WHITE, 0.6)


def _food(pen: Pen) -> None:
    paints = pen.paints
    with pen.at(-0.6, 0.8, angle=18):
        pen.shape(loop("-10.6,-8.6! 0,-11 10.6,-8.6! 0,14.4!"), paints.yellow)
        pen.tube(curve("-10,-9.2 0,-11.8 10,-9.2"), 3.2, paints.orange)
        for x, y, radius in ((-3.8, -4.8, 2.4), (3.4, -3, 2.4), (-0.4, 3.6, 2.2)):
            pen.dot(x, y, radius, paints.red)
        for herb in ("0.4,-7.4 2.2,-6.8", "-4,-0.6 -2.2,-0.2", "0.4,7.6 -0.2,9.2"):
            pen.line(points(herb), paints.leaf, 1.4)


def _countries(pen: Pen) -> None:
    paints = pen.paints
    with pen.at(-0.4, 3.4):
        with pen.at(3, -10, angle=12):
            pen.shape(loop("0,-7.8! 9.6,-5.6! 0,-2!"), paints.red, 0.85)
            pen.line(points("0,-8.2 0,0"), weight=1.3)
        pen.wash(oval(0, 0, 11.4), paints.blue)
        for land in (
            "-6,-9.6! -2.6,-8 -3.6,-5 -6,-3.2 -5.4,-0.8 -2,1.2 -2.6,4.6 -5,8.8! -6.4,4.6 "
            "-7.6,0.4 -10.8,-3.4! -9,-7",
            "4,-10.6! 8.4,-7.6 11.2,-2! 8.8,-1.4 8,3 5.6,7 3.8,4.6 3.4,1.2 0.8,-0.6 1.6,-3.4 "
            "4.4,-4.4! 1.8,-6.8",
        ):
            pen.wash(loop(land), LIGHT_PAINTS.grass)
        pen.line(oval(0, 0, 11.4))


def _sports(pen: Pen) -> None:
    pen.wash(oval(0, 0, 13.2), WHITE)
    with pen.at(0, 0, angle=12):
        pen.wash(points("0,-5 4.76,-1.55 2.94,4.05 -2.94,4.05 -4.76,-1.55"), COAL)
        for panel in range(5):
            with pen.at(0, 0, angle=72 * panel):
                pen.wash(symmetric("0,-8.6! 4.8,-12.3! 0,-13.2"), COAL)
                pen.line(points("0,-4.4 0,-9.6"), COAL, 0.9)
    pen.line(oval(0, 0, 13.2))


def _body(pen: Pen) -> None:
    hand = loop(
        "-4,14! -4.8,10.6! -9,6.6 -13,2.2 -12.6,-0.2 -10,-0.2 -6,2.6! -8.6,-9 -7.2,-11.4 "
        "-4.8,-10.2 -2.2,-2.4! -1.8,-12.4 0.2,-14.4 2.2,-12.4 2.2,-2.4! 5,-10.4 7.4,-11.4 8.6,-9 "
        "6.2,-0.8! 10.2,-5.4 12.6,-5.4 12.8,-3 9,3 7.6,7.6 5.4,10.8! 5.2,14!"
    )
    pen.shape(hand, pen.paints.skin)
    pen.line(curve("-6,2.6 -2.6,3.8 -0.8,7.2"), weight=0.75)


def _jobs(pen: Pen) -> None:
    paints = pen.paints
    pen.shape(symmetric("0,5.4 7,6.4 11,9.4 12,14.4! 0,14.4!"), paints.blue)
    for _ in pen.both_sides():
        pen.shape(loop("3,6! 7.6,6.6! 8.4,14.4! 2,14.4!"), paints.orange, 0.8)
    pen.shape(oval(0, -0.4, 7.6, 7.8), paints.skin)
    pen.shape(symmetric("0,-13.4 6,-11.2 8.8,-4.8! 0,-4.8!"), paints.yellow)
    pen.shape(slab(-1.8, -14.6, 1.8, -8, 1), paints.yellow, 0.8)
    pen.shape(slab(-11, -5.8, 11, -3.2, 1.2), paints.yellow)
    for _ in pen.both_sides():
        pen.dot(3, 0, 1, COAL)
        pen.dot(4.9, 2.4, 1.2, paints.blush)
    pen.line(curve("-2.8,2.8 -1.2,4.2 1.2,4.2 2.8,2.8"), COAL)


def _nature(pen: Pen) -> None:
    paints = pen.paints
    pen.dot(10, -9.8, 4.8, paints.yellow)
    pen.shape(loop("-14,14! -7,10.6 0,9.8 7,10.6 14,14!"), LIGHT_PAINTS.shadow)
    with pen.at(-2.4, 0):
        pen.shape(symmetric("0,0! 2,0! 2,7.6 3.4,11.8! 0,11.8!"), paints.wood)
        crown = symmetric("0,-14 3.8,-12.8 5.6,-9.8! 9,-8 9.4,-4.2! 11.2,-0.6 8.6,3 4.2,2.6! 0,4")
        pen.shape(crown, paints.leaf)
        for tuft in ("-6.6,-3 -4.8,-1.4 -2.6,-2.2", "0,-8 2,-7 3.6,-8.2", "2.6,-2 4.6,-0.8 6.4,-2"):
            pen.line(curve(tuft), LIGHT_PAINTS.grass, 1.2)


def _school(pen: Pen) -> None:
    paints = pen.paints
    for _ in pen.both_sides():
        pen.tube(points("6.4,6 9,13.6"), 1.6, paints.wood)
    pen.shape(slab(-14.4, -13, 14.4, 7, 1.4), paints.wood)
    pen.shape(slab(-12, -10.6, 12, 4.6, 0.6), DARK_PAINTS.grass, 0.7)
    for chalk in (
        "-9.4,-4.8! -7,-7! -7,1",
        "-3.6,-3 2,-3",
        "-0.8,-5.8 -0.8,-0.2",
        "4.2,-5.2 6.2,-7 8.6,-5.6 7.6,-2.6 4.2,0.8! 9.4,0.8",
    ):
        pen.line(curve(chalk), WHITE, 1.4)


def _home(pen: Pen) -> None:
    paints = pen.paints
    pen.shape(slab(5.6, -12.6, 9.4, -4, 0.4), paints.tan)
    pen.shape(slab(-11, -2, 11, 13.6, 0.5), paints.cream)
    pen.shape(loop("0,-14! 14.6,-0.6! -14.6,-0.6!"), paints.red)
    pen.shape(loop("-7.8,13.6! -7.8,5.6! -4.8,2.8 -1.8,5.6! -1.8,13.6!"), paints.teal, 0.85)
    pen.dot(-3.4, 8.8, 0.7, COAL)
    pen.shape(slab(1.6, 3, 8, 9.4, 0.4), paints.blue, 0.85)
    for bar in ("4.8,3.6 4.8,8.8", "2.2,6.2 7.4,6.2"):
        pen.line(points(bar), WHITE, 0.9)


def _transport(pen: Pen) -> None:
    paints = pen.paints
    car = loop(
        "-14.4,6.6! -14.4,1 -11.8,-2! -9,-8 -4,-10 2.6,-9.2 7.4,-2.4! 12.6,-0.8 14.6,2.4 14.4,6.6!"
    )
    pen.shape(car, paints.red)
    for window in ("-9,-2.4! -7,-6.6 -3,-7.6! -3,-2.4!", "-1,-7.6! 1.8,-6.8 4.6,-2.4! -1,-2.4!"):
        pen.shape(loop(window), paints.water, 0.75)
    pen.dot(12.2, 1.8, 1.3, paints.yellow)
    for _ in pen.both_sides():
        pen.shape(oval(7.6, 6.8, 3.9), paints.crow)
        pen.dot(7.6, 6.8, 1.6, paints.cream)


def _clothes(pen: Pen) -> None:
    shirt = symmetric("0,-8.6 3,-9.6 4.6,-12! 9,-10.6 14.6,-4! 10.6,-0.2! 8,-3! 8.2,12.6! 0,12.6!")
    pen.wash(shirt, pen.paints.teal)
    for top in (-2, 3, 8):
        pen.wash(slab(-8, top, 8, top + 2.2, 0.1), WHITE)
    pen.line(shirt)
    pen.line(curve("-6.4,-11.2 -4,-7.6 0,-6.4 4,-7.6 6.4,-11.2"), weight=0.75)


def _music(pen: Pen) -> None:
    notes = loop(
        "-5.6,-9.6! 12.4,-14! 12.4,5! 10.6,9 6,10.4 2.8,8 4.6,4 9.8,2.8! 9.8,-8.2! -3,-5! "
        "-3,9! -4.8,13 -9.4,14.4 -12.6,12 -10.8,8 -5.6,6.8!"
    )
    pen.shape(notes, pen.paints.purple)
    draw_sparkle(pen, -11.2, -3, 3.4)


THEME_EMBLEMS: dict[str, Callable[[Pen], None]] = {
    "first": _first,
    "animals": _animals,
    "food": _food,
    "countries": _countries,
    "sports": _sports,
    "body": _body,
    "jobs": _jobs,
    "nature": _nature,
    "school": _school,
    "home": _home,
    "transport": _transport,
    "clothes": _clothes,
    "music": _music,
}
