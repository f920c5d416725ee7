"""How many words are left, and a line of examples in which those ruled out are struck out."""

from collections.abc import Sequence
from functools import cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QFontMetricsF, QPainter

from gallows_gui.core.game import Game
from gallows_gui.core.pool import Pool
from gallows_gui.language import number, tr
from gallows_gui.model.text import narration
from gallows_gui.modes.names import some_of
from gallows_gui.views.art.ink import stroke
from gallows_gui.views.motion import Motion, part_of
from gallows_gui.views.painting import Canvas, sized, write, write_fitted
from gallows_gui.views.text import LARGE
from gallows_gui.views.theme import Colours

_COUNT_MS, _STRIKE_MS = 600, 900
_MOST_STRUCK = 8


class WordsLeft(Canvas):
    def __init__(self) -> None:
        super().__init__("words_left")
        self._game: Game | None = None
        self._motion = Motion(self, _COUNT_MS)

    def show_game(self, game: Game) -> None:
        if game is not self._game:
            falls = self._game is not None and game.previous is self._game
            self._game = game
            if falls:
                self._motion.play()
            else:
                self._motion.finish()
        self.setAccessibleName(narration.words_left(game, len(game.candidates)))

    def draw(self, painter: QPainter, palette: Colours) -> None:
        if game := self._game:
            now, before = len(game.candidates), len((game.previous or game).candidates)
            count = round(before + (now - before) * self._motion.progress)
            cornered = count == 1 and not game.deal.secret and not game.over
            painter.setFont(sized(self.font(), self.fontInfo().pixelSize() * LARGE, bold=True))
            text = narration.words_left(game, count)
            write_fitted(
                painter, QRectF(self.rect()), text, palette.hit if cornered else palette.ink
            )


class WordStrip(Canvas):
    """All the words that are kept, and as many struck ones as there is room for."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._kept: list[str] = []
        self._struck: list[str] = []
        self._struck_count = 0
        self._motion = Motion(self, _STRIKE_MS, eased=False)

    def show_words(self, kept: Sequence[str], struck: Sequence[str], pool: Pool, seed: int) -> None:
        examples = list(map(pool.spelling, some_of(struck, _MOST_STRUCK, seed)))
        if examples and examples != self._struck:
            self._motion.play()
        self._kept, self._struck = list(map(pool.spelling, kept)), examples
        self._struck_count = len(struck)
        spoken = tr("Ruled out: {words}").format(words=", ".join(examples) or tr("none"))
        self.setAccessibleName("; ".join([*self._kept, spoken]))
        self.update()

    def draw(self, painter: QPainter, palette: Colours) -> None:
        unit = self.fontInfo().pixelSize()
        metrics, gap = QFontMetricsF(self.font()), unit * 0.9
        # Given Qt's own method, `cache` would have PySide6 build its help texts, which is slow.
        width_of = cache(lambda word: metrics.horizontalAdvance(word))
        struck = list(self._struck)
        while True:
            more = self._struck_count - len(struck)
            words = [*self._kept, *struck]
            if more:
                words.append(f"+{number(more)}")
            widths = [width_of(word) for word in words]
            total = sum(widths) + gap * len(words)
            if total <= self.width() or len(struck) <= 1 or self._kept:
                break
            struck.pop(len(struck) // 2)
        painter.translate(self.width() / 2, self.height() / 2)
        shrink = min(1, self.width() / max(1, total))
        painter.scale(shrink, shrink)
        left = (gap - total) / 2
        for place, (word, width) in enumerate(zip(words, widths, strict=True), -len(self._kept)):
            box = QRectF(left, -unit, width, 2 * unit)
            write(painter, box, word, palette.ink if place < 0 else palette.muted)
            if 0 <= place < len(struck):
                drawn = part_of(self._motion.progress * len(struck), place, place + 1)
                ends = [(left - unit / 6, unit * 0.16), (box.right() + unit / 6, -unit * 0.02)]
                stroke(painter, ends, max(1.2, unit * 0.09), palette.miss, drawn)
            left += width + gap
