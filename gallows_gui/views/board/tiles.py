"""The pattern, as letter tiles that turn over."""

from typing import NamedTuple

from PySide6.QtCore import QMarginsF, QRectF
from PySide6.QtGui import QFont, QPainter

from gallows_gui.core.game import Game
from gallows_gui.core.pool import Pool
from gallows_gui.core.rules import OPEN
from gallows_gui.core.shapes import shape_of
from gallows_gui.language import tr
from gallows_gui.modes.board import Reveal
from gallows_gui.modes.names import capitals, right_to_left, spoken
from gallows_gui.views.art.ink import stroke
from gallows_gui.views.art.layers import draw_still
from gallows_gui.views.art.pen import Pen
from gallows_gui.views.board.tile_layout import Layout, lay_out
from gallows_gui.views.motion import Motion, part_of
from gallows_gui.views.painting import Canvas, sized, use, write
from gallows_gui.views.theme import Colours

_TURN_MS, _NEXT_TILE_MS, _LONGEST_MS = 320, 110, 1_000


class _Tile(NamedTuple):
    face: str
    fill: str
    edge: str
    ink: str
    found: bool
    has_cursor: bool
    tilt: int  # of the line on which its letter goes


class Tiles(Canvas):
    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._game: Game | None = None
        self._pattern = self._faces = self._shape = OPEN
        self._backwards = False
        self._cursor = -1
        self._red = [False]
        self._turning: list[int] = []
        self._motion = Motion(self, _TURN_MS, eased=False)

    def show_game(
        self,
        game: Game,
        pool: Pool,
        draft: str | None = None,
        reveal: Reveal = Reveal.AS_MISSED,
        lower_case: bool = False,
    ) -> None:
        """`draft` is the pattern with the letters of a word that is being said."""
        before, pattern_before, look_before = self._game, self._pattern, self._look()
        shown = pool.dressed(draft or game.pattern)
        if game.over and reveal is not Reveal.NOT_AT_ALL:
            spelling = pool.spelling(game.word)
            fits = shape_of(spelling) == shape_of(shown)  # Stress marks get no tile.
            shown = spelling if fits else pool.dressed(game.word)
        self._game, self._pattern, self._shape = game, pool.dressed(game.pattern), shape_of(shown)
        self._faces = capitals(shown, pool.alphabet)
        if lower_case:
            self._faces = _as_written(shown, pool.spelling(game.word))
        # Red is for letters that the player failed to find, or typed where they cannot be.
        missed = game.over and reveal is Reveal.AS_MISSED
        self._red = [missed or (not game.over and mark in game.guessed) for mark in shown]
        self._backwards = right_to_left(pool.alphabet)
        self._cursor = shown.find(OPEN) if draft else -1
        self.setAccessibleName(tr("Word: {pattern}").format(pattern=spoken(shown, pool.alphabet)))
        if before and game is not before:
            if game.follows(before):
                self._turn(
                    [at for at, was in enumerate(pattern_before) if was == OPEN != shown[at]]
                )
            else:
                self._motion.finish()
        if self._look() != look_before:  # Most guesses miss, and the tiles are a large area.
            self.update()

    def boxes(self) -> list[QRectF]:
        return self._layout().boxes

    def draw(self, painter: QPainter, palette: Colours) -> None:
        (boxes, breaks), pen = self._layout(), Pen(painter, palette)
        for place, box in enumerate(boxes):
            if self._shape[place] != OPEN:
                painter.setFont(sized(self.font(), box.height() * 0.62, bold=True))
                write(painter, box, self._faces[place], palette.ink)
                continue
            turned = self._turned(place)
            painter.save()
            painter.translate(box.center())
            centred, tile = box.translated(-box.center()), self._tile(palette, place, turned > 0.5)
            if turned in (0, 1):
                bounds = centred.marginsAdded(QMarginsF() + box.width() / 8)
                draw_still(pen, bounds, _draw_tile, centred, tile, self.font(), part=place)
            else:
                painter.scale(1, max(0.02, abs(1 - 2 * turned)))
                _draw_tile(pen, centred, tile, self.font())
            painter.restore()
        for place in breaks:
            self._draw_continuation(painter, palette, boxes[place])

    def _look(self) -> object:
        return self._pattern, self._faces, self._shape, self._red, self._backwards, self._cursor

    def _layout(self) -> Layout:
        unit = self.fontInfo().pixelSize()
        return lay_out(self._shape, self.width(), self.height(), unit, self._backwards)

    def _turn(self, places: list[int]) -> None:
        if places:
            self._turning = places
            self._motion.setDuration(min(_LONGEST_MS, _TURN_MS + _NEXT_TILE_MS * (len(places) - 1)))
            self._motion.play()

    def _turned(self, place: int) -> float:
        if place not in self._turning:
            return 1
        one = _TURN_MS / self._motion.duration()
        start = (1 - one) * self._turning.index(place) / max(1, len(self._turning) - 1)
        return part_of(self._motion.progress, start, start + one)

    def _tile(self, palette: Colours, place: int, face_up: bool) -> _Tile:
        face = self._faces[place] if face_up else OPEN
        found = face_up and self._pattern[place] != OPEN
        if found:
            fill, edge, ink = palette.hit, palette.hit, palette.card
        elif face != OPEN and self._red[place]:
            fill, edge, ink = palette.miss_wash, palette.miss, palette.miss
        elif face != OPEN or place == self._cursor:
            fill = palette.card if face == OPEN else palette.accent_wash
            edge = ink = palette.accent
        else:
            fill, edge, ink = palette.card, palette.edge, palette.ink
        return _Tile(face, fill, edge, ink, found, place == self._cursor, place * 7 % 3 - 1)

    def _draw_continuation(self, painter: QPainter, palette: Colours, last: QRectF) -> None:
        size = min(last.width(), 2 * self.fontInfo().pixelSize())
        left = last.left() - size if self._backwards else last.right()
        painter.setFont(sized(self.font(), size * 0.7, bold=True))
        box = QRectF(left, last.top(), size, last.height())
        write(painter, box, "↳" if self._backwards else "↲", palette.muted)


def _draw_tile(pen: Pen, box: QRectF, tile: _Tile, font: QFont) -> None:
    painter, width = pen.painter, box.width()
    use(painter, tile.fill, tile.edge, max(1, width * (0.05 if tile.has_cursor else 0.018)))
    painter.drawRoundedRect(box, width * 0.13, width * 0.13)
    if not tile.found:  # Also under the letters that a lost game reveals.
        level, tilt = box.height() * 0.36, width * 0.008 * tile.tilt
        ends = [(-width * 0.3, level - tilt), (width * 0.3, level + tilt)]
        stroke(painter, ends, max(1.5, width * 0.045), tile.ink)
    if tile.face != OPEN:
        painter.setFont(sized(font, width * 0.68, bold=True))
        write(painter, box, tile.face, tile.ink)


def _as_written(shown: str, spelling: str) -> str:
    """Lower case, but for the capitals that the word has."""
    if len(shown) != len(spelling):
        return shown
    pairs = zip(shown, spelling, strict=True)
    return "".join(written if written.lower() == mark else mark for mark, written in pairs)
