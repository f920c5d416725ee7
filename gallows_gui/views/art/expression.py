"""Eyes, brows and mouths, for a head of radius 10 around the origin."""

from enum import Enum, auto
from typing import NamedTuple

from gallows_gui.views.art.ink import Point
from gallows_gui.views.art.paints import COAL, SWEAT, TONGUE, WHITE
from gallows_gui.views.art.pen import Pen
from gallows_gui.views.art.shapes import curve, loop, oval, smooth


class Eyes(Enum):
    OPEN = auto()
    WIDE = auto()
    NARROW = auto()
    LAUGHING = auto()
    SHUT = auto()


class Mouth(Enum):
    LINE = auto()
    SMIRK = auto()
    ASIDE = auto()
    ROUND = auto()
    WOBBLY = auto()
    GRIN = auto()


class Expression(NamedTuple):
    eyes: Eyes
    mouth: Mouth
    smile: float = 0  # bends Mouth.LINE, from -1 to 1
    worry: float = 0  # tilts the brows, from -1, which is cross, to 1
    raised: Point = (0, 0)  # the lift of the left and right brow
    gaze: Point = (0, 0)
    drops: int = 0


JOY = Expression(Eyes.LAUGHING, Mouth.GRIN, raised=(0.5, 0.5))
CROSS = Expression(Eyes.NARROW, Mouth.LINE, smile=-0.8, worry=-1.2, raised=(-1, -1))
SHOCK = Expression(Eyes.WIDE, Mouth.ROUND, worry=0.3, raised=(1.2, 1.2))


def facing(danger: float, gaze: Point) -> Expression:
    """From cheerful, when `danger` is 0, to frightened, when it is 1."""
    if danger > 0.72:
        drops = 2 if danger > 0.95 else 1
        return Expression(Eyes.WIDE, Mouth.WOBBLY, 0, 1, (0.8, 0.8), gaze, drops)
    looking = gaze if danger else (0, 0)
    return Expression(Eyes.OPEN, Mouth.LINE, 1 - 2.6 * danger, 1.4 * danger, gaze=looking)


def draw_expression(pen: Pen, look: Expression, mouth_y: float = 4.6) -> None:
    for side, lift in zip((-1, 1), look.raised, strict=True):
        with pen.at(4 * side, -0.6):
            _eye(pen, look)
        with pen.at(4 * side, -4.1 - lift, angle=20 * look.worry, side=side):
            pen.line(curve("-1.6,0.2 0,-0.3 1.7,0.2"), COAL, 0.95)
    with pen.at(0, mouth_y):
        _mouth(pen, look)
    for x, y, size, angle in ((9.6, -5, 1.1, -15), (-10.4, -3, 0.85, 20))[: look.drops]:
        with pen.at(x, y, size, angle):
            draw_drop(pen)


def draw_drop(pen: Pen) -> None:
    pen.shape(loop("0,-2.8! 1.5,0.2 1,1.6 -1,1.6 -1.5,0.2"), SWEAT, 0.55)


def _eye(pen: Pen, look: Expression) -> None:
    x, y = look.gaze
    match look.eyes:
        case Eyes.OPEN:
            pen.dot(x * 0.8, y * 0.6, 1.25, COAL, 1.25)
            pen.dot(x * 0.8 + 0.4, y * 0.6 - 0.6, 0.42, WHITE)
        case Eyes.WIDE:
            pen.dot(0, 0, 2.3, WHITE, 1.1)
            pen.line(oval(0, 0, 2.3, 2.55), COAL, 0.55)
            pen.dot(x, y, 1.05, COAL)
        case Eyes.NARROW:
            pen.wash(loop("-2.1,-0.5! 2.1,-0.5! 1.4,1.3 -1.4,1.3"), WHITE)
            pen.dot(x, 0.4, 1.1, COAL)
            pen.line(curve("-2.3,-0.4 0,-0.6 2.3,-0.4"), COAL)
        case Eyes.LAUGHING:
            pen.line(curve("-1.9,0.8 -1,-0.6 1,-0.6 1.9,0.8"), COAL, 1.15)
        case Eyes.SHUT:
            pen.line(curve("-1.9,0 -0.8,1.1 0.8,1.1 1.9,0"), COAL, 1.1)


def _mouth(pen: Pen, look: Expression) -> None:
    match look.mouth:
        case Mouth.LINE:
            wide, bend = 2.5 + 0.6 * look.smile, 0.8 * look.smile
            ends, middle = 0.5 - bend, 0.5 + bend * 0.7
            line = ((-wide, ends), (-wide * 0.4, middle), (wide * 0.4, middle), (wide, ends))
            pen.line(smooth(line), COAL)
        case Mouth.SMIRK:
            pen.line(curve("-2.4,0.5 0,1.1 2.4,0.4 3.8,-1"), COAL)
            pen.line(curve("3,-1.5 3.9,-1.2 4.5,-0.4"), COAL, 0.7)
        case Mouth.ASIDE:
            pen.line(curve("-0.6,1.1 1.1,0.6 2.8,0.6"), COAL)
        case Mouth.ROUND:
            pen.dot(0, 1, 1.45, COAL, 1.25)
            pen.dot(0, 1.9, 0.85, TONGUE, 0.7)
        case Mouth.WOBBLY:
            pen.line(curve("-3.3,1.3 -2,0.3 -0.7,1.2 0.7,0.3 2,1.2 3.3,0.5"), COAL, 0.9)
        case Mouth.GRIN:
            pen.wash(loop("-3.6,-1! 0,-0.6 3.6,-1! 2.4,2.2 0,3.2 -2.4,2.2"), COAL)
            pen.dot(0, 1.9, 1.7, TONGUE, 0.55)
