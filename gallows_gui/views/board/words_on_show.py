"""The words on show. Each keeps its place, and is struck out once it no longer fits."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from gallows_gui.core.game import Game
from gallows_gui.model.text.narration import still_fit
from gallows_gui.modes.board import Board
from gallows_gui.views.art.ink import stroke
from gallows_gui.views.motion import Motion
from gallows_gui.views.painting import Canvas, best_grid, sized, use, write
from gallows_gui.views.theme import Colours

_STRIKE_MS = 500
_LETTER_ASPECT = 1.9


class WordsOnShow(Canvas):
    def __init__(self) -> None:
        super().__init__("words_on_show")
        self._game: Game | None = None
        self._words: tuple[str, ...] = ()
        self._marked: tuple[str, ...] = ()
        self._pointed = ""
        self._motion = Motion(self, _STRIKE_MS)

    def show_game(self, game: Game, board: Board) -> None:
        if self._game and game.follows(self._game):
            self._motion.play()
            self._pointed = ""
        self._game, self._words, self._marked = game, board.words_on_show, board.marked_words
        self.setAccessibleName(still_fit(game))
        self.update()

    def point_at(self, letter: str) -> None:
        self._pointed = letter
        self.update()

    def draw(self, painter: QPainter, palette: Colours) -> None:
        if not (game := self._game):
            return
        words, across = self._words, len(game.pattern) + 1.6
        columns, width = best_grid(len(words), self.width(), self.height(), _LETTER_ASPECT / across)
        step = min(width / across, self.fontInfo().pixelSize() * 1.35)
        width, height = step * across, step * _LETTER_ASPECT
        top = (self.height() - height * -(-len(words) // columns)) / 2
        for place, word in enumerate(words):
            line, column = divmod(place, columns)
            left = (self.width() - width * min(columns, len(words) - line * columns)) / 2
            box = QRectF(left + column * width, top + line * height, width, height)
            box.adjust(step * 0.3, step * 0.12, -step * 0.3, -step * 0.12)
            self._draw_word(painter, palette, game, word, box, step)

    def _draw_word(
        self, painter: QPainter, palette: Colours, game: Game, word: str, box: QRectF, step: float
    ) -> None:
        fits = word in (self._marked or game.candidates)
        if fits:
            colours = (
                (palette.hint_wash, palette.hint) if self._marked else (palette.card, palette.edge)
            )
            use(painter, *colours)
            painter.drawRoundedRect(box, step / 3, step / 3)
        for place, letter in enumerate(word):
            cell = QRectF(box.left() + step * (place + 0.5), box.top(), step, box.height())
            counts = fits and letter not in (game.deal.given if self._marked else game.guessed)
            pointed = counts and letter == self._pointed
            if pointed:
                use(painter, palette.accent)
                painter.drawRoundedRect(
                    cell.adjusted(0, step / 6, 0, -step / 6), step / 5, step / 5
                )
            painter.setFont(sized(self.font(), step * 1.05, bold=counts))
            ink = palette.ink if counts else palette.muted
            write(painter, cell, letter.upper(), palette.on_accent if pointed else ink)
        if not fits:
            level = box.center().y()
            ends = [
                (box.left() + step / 3, level + step / 10),
                (box.right() - step / 3, level - step / 10),
            ]
            fraction = self._motion.progress if word in game.given_up else 1
            stroke(painter, ends, max(1.2, step * 0.1), palette.miss, fraction)
