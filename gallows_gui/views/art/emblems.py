"""Small pictures for the logo, the modes and the word lists. Each is drawn in a square of 32."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from gallows_gui.views.art import wordmark
from gallows_gui.views.art.paints import COAL, LIGHT_PAINTS, WHITE
from gallows_gui.views.art.pen import Pen
from gallows_gui.views.art.props import draw_sparkle
from gallows_gui.views.art.shapes import curve, loop, oval, points, slab, symmetric
from gallows_gui.views.art.theme_emblems import THEME_EMBLEMS
from gallows_gui.views.painting import use
from gallows_gui.views.theme import LIGHT, Colours


def draw_emblem(painter: QPainter, palette: Colours, name: str, box: QRectF) -> None:
    pen = Pen(painter, palette, 1.15 if box.width() < 56 else 0.9)
    with pen.inside(box, 32, 32):
        EMBLEMS[name](pen)


def draw_wordmark(painter: QPainter, palette: Colours, box: QRectF) -> None:
    pen = Pen(painter, palette)
    with pen.inside(box, wordmark.WIDE, wordmark.HIGH):
        wordmark.letter(pen)


def _logo(pen: Pen) -> None:
    """Keep resources/icon.svg the same."""
    pen.wash(slab(-15, -15, 15, 15, 6.5), LIGHT.accent)
    for timber, width in (
        ("-10.6,11 -1.4,11", 2.4),
        ("-7.5,11 -7.5,-10.8", 2.4),
        ("-9.8,-10 6.6,-10", 2.4),
        ("-7.5,-4.5 -2,-10", 1.4),
        ("4.5,-10 4.5,-4", 1.4),
    ):
        use(pen.painter, None, WHITE, width)
        pen.painter.drawPolyline([QPointF(x, y) for x, y in points(timber)])
    with pen.at(4.5, 1.6, angle=7):
        pen.wash(slab(-6, -6.2, 6, 6.2, 2.4), LIGHT_PAINTS.yellow)
        pen.line(curve("-2.3,-2 -1.2,-3.7 1.3,-3.7 2.2,-1.7 0.4,-0.1 0,1.4"), COAL, 1.7 / pen.width)
        pen.dot(0, 3.8, 0.95, COAL)


def _play(pen: Pen) -> None:
    pen.line(points("-14,13 -8,13"), pen.palette.accent, 1.8)
    pen.line(points("-5,13 1,13"), pen.palette.accent, 1.8)
    with pen.at(-2.6, 10, angle=-54):
        pen.shape(slab(20, -3.4, 27, 3.4, 1.8), pen.paints.blush)
        pen.shape(loop("0,0! 7,-3.4! 7,3.4!"), pen.paints.cream)
        pen.wash(points("0,0 3,-1.5 3,1.5"), COAL)
        pen.shape(slab(7, -3.4, 21, 3.4, 0.3), pen.paints.yellow)
        pen.line(points("8,0 19,0"), pen.paints.orange)
        pen.shape(slab(20, -3.5, 22.6, 3.5, 0.3), pen.paints.steel)
    draw_sparkle(pen, -8, -5, 3.8)


def _code(pen: Pen) -> None:
    with pen.at(0, 0, angle=-10):
        pen.shape(slab(-14, -8.5, 14, 8.5, 2.4), pen.paints.yellow)
        for mark in ("-7,-5 -8.5,5", "-3,-5 -4.5,5", "-10.5,-2 -0.5,-2", "-11,2 -1,2"):
            pen.line(points(mark), COAL, 1.4)
        for level in (-3, 0, 3):
            pen.line(points(f"3,{level} 10.5,{level}"), COAL)


def _own(pen: Pen) -> None:
    pen.shape(slab(-10.5, -12, 10.5, 14, 2), pen.paints.orange)
    pen.shape(slab(-8, -9, 8, 11.5, 0.8), WHITE)
    pen.shape(slab(-4.5, -14, 4.5, -8, 1.6), pen.paints.steel)
    for level in (-3.5, 1.5, 6.5):
        pen.line(points(f"-6,{level} -4.8,{level + 1.3} -2.8,{level - 1.6}"), LIGHT.hit, 1.2)
        pen.line(points(f"-0.8,{level} 6,{level}"), COAL)


def _classic(pen: Pen) -> None:
    wood = pen.paints.wood
    pen.tube(points("-8,-3.6 -1,-11"), 1.2, wood)
    pen.shape(slab(-10, -14.4, -6.4, 12, 0.6), wood)
    pen.shape(slab(-13, -13, 11, -9.6, 0.6), wood)
    pen.shape(slab(-14, 11, 3, 14.4, 0.6), wood)
    pen.line(points("6.6,-9.6 6.6,-4"))
    with pen.at(6.6, 1.4, angle=7):
        pen.shape(slab(-5.4, -5.6, 5.4, 5.6, 1.8), pen.paints.cream)
        pen.line(curve("-2.8,3.2! 0,-3.2! 2.8,3.2"), COAL, 1.4)
        pen.line(points("-1.8,1.2 1.8,1.2"), COAL, 1.2)


def _daily(pen: Pen) -> None:
    pen.wash(slab(-12.6, -11, 12.6, 13.6, 2.6), pen.paints.cream)
    pen.wash(loop("-12.6,-4.6! -12.4,-9.4 -10,-11! 10,-11! 12.4,-9.4 12.6,-4.6!"), pen.paints.red)
    pen.line(slab(-12.6, -11, 12.6, 13.6, 2.6))
    for _ in pen.both_sides():
        pen.shape(slab(5.2, -14.4, 7.6, -8, 1.15), pen.paints.steel, 0.85)
    pen.dot(0, 4.4, 3.7, pen.paints.yellow)
    for ray in range(8):
        with pen.at(0, 4.4, angle=45 * ray):
            pen.line(points("5,0 7,0"), pen.paints.orange, 1.4)


def _puzzle(pen: Pen) -> None:
    piece = loop(
        "-10,-7! -3,-7! -4,-10.6 -0.6,-13.4 2.8,-10.6 1.8,-7! 8.6,-7! 8.6,0! 12,-1 14.6,2.4 12,5.8 "
        "8.6,4.8! 8.6,11.6! 1.8,11.6! 2.6,8.4 -0.6,5.8 -3.8,8.4 -3,11.6! -10,11.6! -10,4.8! "
        "-6.8,5.6 -4.4,2.4 -6.8,-0.8 -10,0!"
    )
    with pen.at(-1.4, 0.8, angle=-10):
        pen.shape(piece, pen.paints.teal)


def _cheat(pen: Pen) -> None:
    for ribbon in ("12,1 14.4,7 13,13", "12,1 11,8 8,13.6"):
        pen.line(curve(ribbon), pen.paints.red, 2)
    mask = symmetric("0,-4.6 7,-7.4 14.4,-8! 13.6,0 8.6,5.4 3.4,4.6 0,2.4")
    with pen.at(0, 2.4, angle=-6):
        pen.shape(mask, pen.paints.purple)
        for side in pen.both_sides():
            pen.shape(loop("3,0.2! 6,-3 10.8,-3.2! 8.4,1.2"), WHITE, 0.7)
            pen.dot(6.9 + side, -1.1, 1.4, COAL)
    draw_sparkle(pen, -2, -10.4, 3.4)


def _practice(pen: Pen) -> None:
    paints = pen.paints
    card = slab(-8.4, -11.4, 8.4, 11.4, 2)
    for x, y, angle, paint in ((-3.4, 1.4, -18, paints.blue), (-0.2, -1.4, -4, paints.teal)):
        with pen.at(x, y, angle=angle):
            pen.shape(card, paint)
    with pen.at(4.2, 1.6, angle=12):
        pen.shape(card, paints.cream)
        star = symmetric("0,-9! 1.8,-5.2! 5.8,-4.7! 2.9,-1.9! 3.6,2.1! 0,0.2!")
        pen.wash(star, paints.orange)
        for left in (-6.2, -1.4, 3.4):
            pen.line(((left, 7.4), (left + 2.8, 7.4)), COAL, 1.8)


def _secret(pen: Pen) -> None:
    paints = pen.paints
    pen.tube(oval(0, -7.6, 4.6, 5.4), 2, paints.steel)
    pen.shape(slab(-8, -7, 8, 4.6, 2), paints.yellow)
    pen.dot(0, -2.6, 1.8, COAL)
    pen.wash(points("0,-3 1.4,2 -1.4,2"), COAL)
    pen.shape(slab(-14, 6.6, 14, 14.4, 2.4), paints.cream)
    for x in (-9, -3, 3, 9):
        pen.dot(x, 10.5, 1.7, COAL)


def _everyday(pen: Pen) -> None:
    paints = pen.paints
    apple = symmetric("0,-5.6! 5.6,-7.6 11,-3.6 11.4,4.6 7.4,12 3.4,13.6 0,12.6!")
    pen.line(curve("0,-5 -0.4,-9.4 -2.4,-13"), weight=1.8)
    pen.shape(apple, paints.red)
    pen.shape(loop("0.4,-9! 3,-13 9,-14! 6.4,-9.8"), paints.leaf, 0.85)
    pen.line(curve("-5,-4 -7.8,-1.4 -8.2,2.6"), paints.cream, 1.6)


def _book(pen: Pen, cover: str, ribbon: str) -> None:
    paints = pen.paints
    pen.shape(slab(-11, 4, 10.6, 13, 2.4), paints.cream)
    pen.line(points("-7.6,10.6 9,10.6"), paints.tan, 0.8)
    pen.shape(loop("2.6,8! 6.6,8! 6.6,15.2! 4.6,13.6! 2.6,15.2!"), ribbon, 0.7)
    pen.shape(slab(-11, -14, 11.4, 8.2, 2), cover)
    pen.line(points("-7,-13.4 -7,7.6"), weight=0.8)


def _dictionary(pen: Pen) -> None:
    _book(pen, pen.paints.blue, pen.paints.red)
    for one in ("-4,2! -0.8,-8! 2.4,2", "-3,-1.2 1.4,-1.2", "4.2,-3.4! 8.4,-3.4! 4.2,1.8! 8.8,1.8"):
        pen.line(curve(one), WHITE, 1.5)


def _woordenboek(pen: Pen) -> None:
    _book(pen, pen.paints.orange, pen.paints.blue)
    # Without serifs the pair reads as a U.
    for serif in ("-4.4,-8.2 0.4,-8.2", "-4.4,2.2 0.4,2.2", "3.6,-8.2 8.8,-8.2"):
        pen.line(points(serif), WHITE, 1.5)
    for stem in ("-2,-8.2 -2,2.2", "7,-8.2! 7,-1 6.4,1.4 4.6,2.4 2.8,1"):
        pen.line(curve(stem), WHITE, 1.8)


def _file(pen: Pen) -> None:
    paints = pen.paints
    with pen.at(0, 0, angle=-5):
        pen.shape(loop("-10,-13.4! 4,-13.4! 10.4,-7! 10.4,13.4! -10,13.4!"), paints.cream)
        pen.shape(loop("4,-13.4! 4,-7! 10.4,-7!"), paints.tan, 0.85)
        for y, end in ((-3, 5), (2.6, 7), (8.2, 3)):
            pen.wash(oval(-5.8, y, 1.2), paints.red)
            pen.line(((-2.6, y), (end, y)), paints.blue, 1.6)


EMBLEMS: dict[str, Callable[[Pen], None]] = {
    "logo": _logo,
    "play": _play,
    "classic": _classic,
    "code": _code,
    "own": _own,
    "daily": _daily,
    "puzzle": _puzzle,
    "cheat": _cheat,
    "practice": _practice,
    "secret": _secret,
    "everyday": _everyday,
    "dictionary": _dictionary,
    "woordenboek": _woordenboek,
    "file": _file,
    **THEME_EMBLEMS,
}
