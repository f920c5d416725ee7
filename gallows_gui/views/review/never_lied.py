"""Shows that the opponent never lied: the final word lined up against every reply."""

from PySide6.QtCore import QEvent, QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QScrollArea, QWidget

from gallows_gui.core.game import Game
from gallows_gui.core.rules import OPEN, candidate
from gallows_gui.core.saved_game import SavedGame
from gallows_gui.language import tr
from gallows_gui.modes.names import as_drawn, capitals, spoken
from gallows_gui.views.layouts import column
from gallows_gui.views.painting import Canvas, draw_mark, sized, use, write
from gallows_gui.views.text import FittedText
from gallows_gui.views.theme import Colours
from gallows_gui.views.word_view import WordView

_ROW = 1.25  # in lines of type


class NeverLied(QWidget):
    def __init__(self, saved: SavedGame) -> None:
        super().__init__()
        game, pool = saved.game, saved.pool
        word = game.word
        claim = tr("The word “{word}” fits every answer.").format(word=pool.spelling(word))
        scroll = QScrollArea(widgetResizable=True)
        scroll.setProperty("framed", True)
        scroll.setAccessibleName(tr("It never lied"))
        scroll.setWidget(lines := _Lines(game, pool.alphabet))
        scroll.setAccessibleDescription(lines.accessibleName())
        others = [pool.spelling(other) for other in game.candidates if other != word]
        if not others:
            title = tr("No other word fits.")
        elif game.deal.secret:
            title = tr("It kept this word all along, though %Ln others fit:", "", len(others))
        else:
            title = tr("It could still have claimed %Ln other words:", "", len(others))
        view = WordView("other_words")
        view.setAccessibleName(title)
        view.show_words(others)
        heading = FittedText("claim", bold=True, text=claim)
        caption = FittedText("others", tone="muted", text=title)
        self.setLayout(column(heading, (scroll, 4), caption, (view, 1), spacing=5))
        view.setVisible(bool(others))


class _Lines(Canvas):
    def __init__(self, game: Game, alphabet: str) -> None:
        super().__init__("proof")
        self._word, self._alphabet, self._replies = game.word, alphabet, game.positions[1:]
        lines = [
            f"{capitals(after.moves[-1].guess, alphabet)}: {spoken(after.pattern, alphabet)}"
            for after in self._replies
        ]
        self.setAccessibleName("; ".join([self._word, *lines]))
        self._measure()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._measure()

    def draw(self, painter: QPainter, palette: Colours) -> None:
        high = self.fontMetrics().height() * _ROW
        wide = min(high * 1.1, self.width() / (len(self._word) + 3.6))
        painter.fillRect(self.rect(), palette.card)
        painter.translate((self.width() - wide * (len(self._word) + 3.2)) / 2, high * 0.3)
        plain, bold = (
            sized(self.font(), min(high * 0.66, wide), weight) for weight in (False, True)
        )

        def cell(place: float, row: int) -> QRectF:
            return QRectF(place * wide, row * high, wide, high).adjusted(1, 1, -1, -1)

        painter.setFont(bold)
        for place, face in enumerate(
            as_drawn(capitals(self._word, self._alphabet), self._alphabet)
        ):
            use(painter, palette.accent)
            painter.drawRoundedRect(cell(place + 1.6, 0), 3, 3)
            write(painter, cell(place + 1.6, 0), face, palette.on_accent)
        for row, after in enumerate(self._replies, 1):
            letter = after.moves[-1].guess
            colour = palette.hit if letter in after.pattern else palette.miss
            painter.setFont(bold)
            label = capitals(letter, self._alphabet) if len(letter) == 1 else "…"
            write(painter, cell(0, row), label, colour)
            for place, mark in enumerate(as_drawn(after.pattern, self._alphabet)):
                box = cell(place + 1.6, row)
                use(painter, palette.hit_wash if mark == letter else palette.paper)
                painter.drawRoundedRect(box, 3, 3)
                if mark != OPEN:
                    painter.setFont(bold if mark == letter else plain)
                    ink = palette.hit if mark == letter else palette.muted
                    write(painter, box, capitals(mark, self._alphabet), ink)
            fits = candidate(self._word, after.pattern, after.guessed)
            end = QPointF(cell(len(self._word) + 2.1, row).center())
            draw_mark(painter, end, wide * 0.2, fits, palette.muted)

    def _measure(self) -> None:
        high = self.fontMetrics().height() * _ROW
        self.setMinimumSize(
            int((len(self._word) + 3.6) * high * 0.55), int((len(self._replies) + 1.6) * high)
        )
