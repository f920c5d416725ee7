"""Outlines, as runs of points.

Fixed outlines are written as text, "x,y x,y", so that each fits on a line or two. A curve passes
smoothly through its points, except those followed by "!", which are corners.
"""

import math
from functools import lru_cache

from gallows_gui.views.art.ink import Line, Point


@lru_cache(maxsize=1024)
def points(text: str) -> Line:
    pairs = (word.rstrip("!").split(",") for word in text.split())
    return tuple((float(x), float(y)) for x, y in pairs)


@lru_cache(maxsize=1024)
def curve(text: str, closed: bool = False) -> Line:
    corners = {index for index, word in enumerate(text.split()) if word.endswith("!")}
    return smooth(points(text), closed, frozenset(corners))


def loop(text: str) -> Line:
    return curve(text, closed=True)


@lru_cache(maxsize=256)
def symmetric(half: str) -> Line:
    """A loop from its right half, whose first and last points lie on x = 0."""
    inner = half.split()[-2:0:-1]
    return loop(" ".join([half, *(f"-{word}" for word in inner)]))


@lru_cache(maxsize=512)
def smooth(through: Line, closed: bool = False, corners: frozenset[int] = frozenset()) -> Line:
    """A Catmull-Rom spline."""
    knots = [complex(*point) for point in through]
    count = len(knots)
    sharp = corners if closed else corners | {0, count - 1}
    result = [knots[0]]
    for index in range(count if closed else count - 1):
        following = (index + 1) % count
        a, b = knots[index], knots[following]
        if index in sharp and following in sharp:
            result += [a + (b - a) * t for t in (0.04, 0.96, 1)]
            continue
        leave = b - a if index in sharp else (b - knots[index - 1]) / 2
        arrive = b - a if following in sharp else (knots[(index + 2) % count] - a) / 2
        steps = min(14, 4 + int(abs(b - a) / 1.6))
        for step in range(1, steps + 1):
            t = step / steps
            bend = t * (1 - t) * ((leave - b + a) * (1 - t) - (arrive - b + a) * t)
            result.append(a + (b - a) * t + bend)
    return tuple((point.real, point.imag) for point in result)


@lru_cache(maxsize=512)
def oval(x: float, y: float, wide: float, high: float | None = None) -> Line:
    """`wide` and `high` are radii. Without `high` it is a circle."""
    angles = (math.tau * step / 32 - 2 for step in range(33))
    return tuple((x + wide * math.cos(a), y + (high or wide) * math.sin(a)) for a in angles)


@lru_cache(maxsize=512)
def slab(left: float, top: float, right: float, bottom: float, radius: float) -> Line:
    """A rectangle with round corners."""
    steps = 2 + int(radius * 1.6)
    left, top, right, bottom = left + radius, top + radius, right - radius, bottom - radius
    result = [
        (x + radius * math.cos(angle), y + radius * math.sin(angle))
        for quarter, (x, y) in enumerate(
            [(left, top), (right, top), (right, bottom), (left, bottom)]
        )
        for angle in (math.pi / 2 * (2 + quarter + step / steps) for step in range(steps + 1))
    ]
    return (*result, result[0])


@lru_cache(maxsize=128)
def stretched(line: Line, wide: float, high: float) -> Line:
    return tuple((x * wide, y * high) for x, y in line)


def mix(start: float, end: float, fraction: float) -> float:
    return start + (end - start) * fraction


def between(start: Point, end: Point, fraction: float) -> Point:
    return mix(start[0], end[0], fraction), mix(start[1], end[1], fraction)


def eased(fraction: float) -> float:
    return fraction * fraction * (3 - 2 * fraction)


def pulse(fraction: float) -> float:
    """Rises from 0 to 1, and returns to exactly 0."""
    return 4 * fraction * (1 - fraction)
