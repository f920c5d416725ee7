"""Small things that several drawings share."""

from gallows_gui.views.art.ink import enclosed
from gallows_gui.views.art.paints import COAL, WHITE
from gallows_gui.views.art.pen import Pen
from gallows_gui.views.art.shapes import curve, loop, points, symmetric

# A loose patch of colour, so that a scene needs no frame.
_PATCH = loop("1,58 5,24 25,5.6 64,1 105,4.6 125,23 129,58 125,85 105,97 64,99.4 24,97 4.6,85")
_HORIZON = "0,83.4 22,80.4 64,79.4 108,80.4 130,83"
_HILLS = loop("0,73! 20,64 42,67 64,72 88,66 110,64 130,71! 130,90! 0,90!")
CLOUD = loop(
    "-10,4! -12.4,1.6 -10.6,-1.4 -7,-1.6! -5,-5.4 0,-6.4 3.6,-3! "
    "7,-3.4 8.8,-0.8! 11.4,-0.2 12.2,2.2 10.4,4!"
)


def draw_land(pen: Pen, sky: str, hills: str, ground: str) -> None:
    pen.painter.save()
    pen.painter.setClipPath(enclosed(_PATCH))
    pen.wash(points("0,0 130,0 130,90 0,90"), sky)
    pen.wash(_HILLS, hills)
    pen.wash(curve(_HORIZON) + points("130,100 0,100"), ground)
    pen.painter.restore()
    pen.line(curve("4,82.8 22,80.4 64,79.4 108,80.4 125.6,82.4"), weight=0.7)


def draw_sparkle(pen: Pen, x: float, y: float, radius: float) -> None:
    with pen.at(x, y, radius):
        pen.wash(symmetric("0,-1! 0.28,-0.28 1,0! 0.28,0.28 0,1!"), pen.paints.yellow)


def draw_crow(pen: Pen, flying: bool) -> None:
    """Faces right, with its feet at the origin."""
    paints = pen.paints
    if not flying:
        for leg in ("-0.8,-2.4 -0.9,0", "0.8,-2.4 0.9,0"):
            pen.line(points(leg), weight=0.7)
    pen.wash(points("2.8,-7 6.2,-5.7 2.8,-4.8"), paints.yellow)
    body = loop("-6.2,-3.8! -2,-4.8 -0.6,-7.4 2,-8 3.4,-6 2.8,-3 0,-1.6 -3,-2.2")
    pen.shape(body, paints.crow, 0.6)
    if flying:
        pen.shape(loop("0,-4.4! -2,-8.6 -6,-10.6! -5,-7 -2.6,-4!"), paints.crow, 0.6)
    else:
        pen.line(curve("-2.8,-3.6 -0.6,-3.1 0.8,-4.2"), paints.steel, 0.5)
    pen.dot(1.6, -6.2, 0.9, WHITE)
    pen.dot(1.85, -6.1, 0.45, COAL)
