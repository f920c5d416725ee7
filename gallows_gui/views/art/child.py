"""The child beside the gallows. The origin is at the hips, and the feet are LEG below."""

from typing import NamedTuple

from gallows_gui.views.art.expression import Expression, draw_expression
from gallows_gui.views.art.ink import Line
from gallows_gui.views.art.pen import Pen
from gallows_gui.views.art.shapes import between, curve, loop, mix, oval, points, smooth, symmetric

LEG = 14


class Pose(NamedTuple):
    arms: Line  # left elbow, left hand, right elbow, right hand; they lean with the body
    legs: Line  # left knee, left foot, right knee, right foot
    lean: float = 0
    nod: float = 0  # the angle of the head to the body

    def towards(self, other: "Pose", fraction: float) -> "Pose":
        def blend(start: Line, end: Line) -> Line:
            return tuple(between(a, b, fraction) for a, b in zip(start, end, strict=True))

        return Pose(
            blend(self.arms, other.arms),
            blend(self.legs, other.legs),
            mix(self.lean, other.lean, fraction),
            mix(self.nod, other.nod, fraction),
        )


_STANDING = points("-3.2,6 -3.6,12 3.2,6 3.6,12")
WAVING = Pose(points("-9.6,-7.4 -6.4,-3 10.6,-11.6 14,-17.6"), _STANDING, 0, -5)
WATCHING = Pose(points("-7.6,-7 -8.4,-2 7.6,-7 8.4,-2"), _STANDING, 0, 3)
FRETTING = Pose(points("-8,-6 -1.8,-5.6 8,-6 1.8,-6.4"), _STANDING, 2, 4)
COWERING = Pose(points("-9,-8 -7.4,-15 9,-8 7.8,-14.4"), points("-2,6.4 -5,12 2,6.4 5,12"), 6, 5)
CHEERING = Pose(points("-10.6,-13.6 -15,-19 10.6,-13.6 15,-19"), points("-4,6 -6,11 4,6 6,11"))
LEAPING = Pose(CHEERING.arms, points("-5,6 -11.4,7 8,2.4 9,9"), 8, -4)
DANGLING = Pose(
    points("3,-8 11,-7.6 10,-12 16,-13"), points("-3,7.4 -8.4,12 1,8 -0.6,14.6"), 98, -76
)


def draw_child(pen: Pen, pose: Pose, look: Expression) -> None:
    paints = pen.paints
    for side, (knee, foot) in ((-1, pose.legs[:2]), (1, pose.legs[2:])):
        pen.tube(((side * 2.6, 0), knee, foot), 3.7, paints.blue)
        with pen.at(*foot, angle=min(60, abs(foot[1] - 12) * 14), side=side):
            pen.shape(loop("-2.3,2.2! -2,-0.4 1.4,-0.6 4,0.6 4.4,2.2!"), paints.red, 0.9)
    with pen.at(0, 0, angle=pose.lean):
        seat = symmetric("0,-3! 5.2,-3! 4.9,1 0,2.6")
        pen.wash(seat, paints.blue)
        for _ in pen.both_sides():
            pen.line(curve("5.3,-3 5.3,-0.6 4.9,1.6"))
        jumper = symmetric("0,-14.6 4.4,-13.4 5.8,-8 6,-2! 0,-1.4")
        pen.wash(jumper, paints.yellow)
        for stripe in ("-5.5,-8.8 0,-8.2 5.5,-8.8", "-5.7,-5.2 0,-4.6 5.7,-5.2"):
            pen.line(curve(stripe), paints.red, 1.9)
        pen.line(jumper)
        arms = ((-1, pose.arms[:2]), (1, pose.arms[2:]))
        for side, arm in arms:
            pen.tube(smooth(((side * 4.8, -11.6), *arm)), 2.7, paints.yellow)
        with pen.at(0, -14, angle=pose.nod), pen.at(0, -8.6):
            _head(pen, look)
        for _, (_, hand) in arms:
            with pen.at(*hand):
                pen.shape(oval(0, 0, 2), paints.skin, 0.85)


def _head(pen: Pen, look: Expression) -> None:
    paints = pen.paints
    for _ in pen.both_sides():
        pen.shape(oval(10, 1, 1.9), paints.skin, 0.85)
    pen.shape(symmetric("0,-10 7.4,-7.4 10,0 7.6,6.8 0,9.4"), paints.skin)
    hair = loop(
        "-10,-0.6! -10.8,-6 -7,-10.8 -2,-12! -2.4,-14.4! 1,-12.2! 3.6,-14.2! 4,-11.6! 8.6,-9.4 "
        "10.8,-5 10,-0.6! 8.6,-4 6.4,-7! 2,-6.6! 2.6,-8! -2.6,-6.8 -7.2,-6.8! -8.8,-4"
    )
    pen.shape(hair, paints.hair, 0.85)
    for _ in pen.both_sides():
        pen.dot(6.3, 3.9, 1.7, paints.blush, 0.7)
    with pen.at(0, 1, 0.95):
        draw_expression(pen, look, 4.1)
