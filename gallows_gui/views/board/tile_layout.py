"""Where the tiles of a word or phrase go. Lines break between words where possible."""

import re
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QRectF

from gallows_gui.core.rules import OPEN

ASPECT = 1.12  # a tile's height to its width
# A word is split over lines only if its tiles would be smaller than this, in type sizes,
_SMALLEST_UNBROKEN = 1.8
# and splitting it makes them at least this many times larger.
_WORTH_BREAKING = 1.15
_GAP = 0.05


class Layout(NamedTuple):
    boxes: list[QRectF]  # one for each character
    breaks: list[int]  # the characters after which a word goes on in the next line


@lru_cache(maxsize=8)
def lay_out(shape: str, width: int, height: int, unit: int, backwards: bool) -> Layout:
    def tile(lines: list[range]) -> float:
        """The largest width of tile at which these lines fit."""
        room = width
        if _breaks(shape, lines):
            room -= 4 * unit  # for the arrows that show where a word goes on
        return min(
            max(1, room) / max(_width(shape, line) for line in lines), height / len(lines) / ASPECT
        )

    options = [_wrap(shape, most) for most in range(len(shape), 0, -1)]
    lines = max((one for one in options if not _breaks(shape, one)), key=tile)
    if tile(lines) < unit * _SMALLEST_UNBROKEN:
        largest = max(options, key=tile)
        lines = largest if tile(largest) > tile(lines) * _WORTH_BREAKING else lines
    size, boxes = tile(lines), []
    top = (height - len(lines) * size * ASPECT) / 2
    for number, line in enumerate(lines):
        left = (width - _width(shape, line) * size) / 2
        for place in line:
            wide = _relative_width(shape[place]) * size
            box = QRectF(
                width - left - wide if backwards else left,
                top + number * size * ASPECT,
                wide,
                size * ASPECT,
            )
            boxes.append(box.adjusted(*(size * _GAP * side for side in (1, 1, -1, -1))))
            left += wide
    return Layout(boxes, _breaks(shape, lines))


def _wrap(shape: str, most: int) -> list[range]:
    """Lines of up to `most` characters, not counting a space at the end."""
    lines: list[range] = []
    for word in re.finditer(rf"[^ -]{{0,{most}}}[ -]*", shape):
        if lines and word.start() + len(word[0].rstrip()) - lines[-1].start <= most:
            lines[-1] = range(lines[-1].start, word.end())
        elif word[0]:
            lines.append(range(*word.span()))
    return lines


def _breaks(shape: str, lines: list[range]) -> list[int]:
    return [line[-1] for line in lines[:-1] if shape[line[-1]] not in " -"]


def _width(shape: str, line: range) -> float:
    return sum(map(_relative_width, shape[line.start : line.stop].rstrip()))


def _relative_width(mark: str) -> float:
    return 1 if mark == OPEN else 0.62 if mark.isdigit() or mark == " " else 0.45
