"""The name, lettered on hangman blanks, with its "o" hanging from the second "l"."""

from gallows_gui.views.art.pen import Pen
from gallows_gui.views.art.shapes import curve, oval, points

WIDE, HIGH = 168, 42

# Each letter's centre, the half-width of its blank, and its strokes. The baseline is y = 0.
_LETTERS = (
    (-68, 12, ("8.6,-24 1,-28 -7.6,-23.6 -10.6,-13 -7,-2.8 1,0 8,-3.4 10,-12", "1,-12 11.4,-12.6")),
    (-41, 10, ("6,-14.6 0,-17.4 -6,-13.6 -7.4,-6 -3,-0.2 3,-2 6.4,-8", "6.6,-17.6 6.4,-6 8.4,0")),
    (-21, 6, ("-0.6,-31 -1,-14 -0.6,-3 2.6,0",)),
    (-5, 6, ("-0.6,-31 -1,-14 -0.6,-3 2.6,0",)),
    (15, 10, ()),
    (
        42,
        13,
        ("-11.4,-17.4 -9.6,-6 -5.6,-0.4 -1.8,-6 0,-14", "0,-14 1.8,-6 5.6,-0.4 9.6,-6 11.4,-17.6"),
    ),
    (68, 9, ("5.6,-15.4 0,-17.4 -5,-14.4 -3,-10 3,-7.6 5.4,-3 0,0 -6,-2.2",)),
)


def letter(pen: Pen) -> None:
    pen.width = 0.85  # Lettering keeps one weight in both themes.
    with pen.at(0, 13):
        pen.line(points("15,-30 15,-17"), pen.paints.grain, 1.5)
        pen.line(points("-5.6,-22.4 2.6,-30"), pen.paints.grain, 2.3)
        pen.line(points("-6,-30 20.6,-30.4"), pen.paints.grain, 3.4)
        for x, half, strokes in _LETTERS:
            with pen.at(x, 0):
                for one in strokes:
                    pen.line(curve(one), weight=4.3)
                pen.line(((-half, 5.6), (0, 5.2), (half, 5.5)), pen.palette.accent, 2)
        pen.line(oval(15, -9.2, 7.8, 8.2), pen.palette.accent, 4.2)
