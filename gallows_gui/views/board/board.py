"""The board, bound to the game model."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from gallows_gui.core.game import Outcome
from gallows_gui.language import tr
from gallows_gui.model import narration, story
from gallows_gui.model.game_model import Event, GameModel
from gallows_gui.model.names import spoken
from gallows_gui.views.announcer import announce
from gallows_gui.views.board.hearts import Hearts
from gallows_gui.views.board.keyboard import Keyboard
from gallows_gui.views.board.picture import Picture
from gallows_gui.views.board.tiles import Tiles
from gallows_gui.views.controls import ActionButton, card, column, holder, row
from gallows_gui.views.painting import CENTRE
from gallows_gui.views.text import FittedText
from gallows_gui.views.typing_filter import TypingFilter

_PICTURE_SHARE = 0.37
_TONES = {Outcome.WON: "hit", Outcome.LOST: "miss", Outcome.PLAYING: ""}


class Board(QWidget):
    def __init__(self, model: GameModel, typing: TypingFilter) -> None:
        super().__init__()
        self.setObjectName("board")
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._model = model
        self._announced = ""
        self.picture = Picture(model.game)
        review = ActionButton("review")
        self.keyboard = Keyboard(model, typing, tab_after=review)
        self._tiles, self._hearts = Tiles(), Hearts()
        self._headline = FittedText(1, scale=1.45, bold=True)
        self._headline.setObjectName("headline")
        self._status = FittedText(3, scale=1.05)
        self._status.setObjectName("status")
        self._clue, self._left = FittedText(2, tone="muted"), FittedText(1, bold=True)
        self._clue.setObjectName("clue")
        self._left.setObjectName("words_left")
        self._clue.setAlignment(CENTRE)
        self._left.setAlignment(CENTRE)
        self._headline.setAlignment(CENTRE)
        self._status.setAlignment(CENTRE)
        self._ending = holder(row(None, ActionButton("play_again", primary=True), review, None))

        words = column(
            self._headline,
            (self._hearts, 1),
            (self._tiles, 4),
            self._left,
            (self._status, 2),
            self._clue,
            self._ending,
            spacing=4,
        )
        self._inside = row(self.picture, (words, 1))
        self._card = card(self._inside)
        self._card.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setLayout(column((self._card, 62), (self.keyboard, 38), spacing=10))

        self.keyboard.emptied.connect(self.setFocus)
        model.changed.connect(self.refresh)

    def refresh(self) -> None:
        model = self._model
        game, status = model.game, narration.status(model)
        self.setAccessibleName(tr("Board"))
        self.keyboard.setAccessibleName(tr("Keyboard"))
        self.picture.show_game(game)
        self._tiles.show_game(game, model.pool, model.draft)
        self._hearts.show_game(game)
        self.keyboard.refresh()
        self._headline.setText(narration.headline(game))
        self._headline.set_tone(_TONES[game.outcome])
        self._status.setText(status)
        self._left.setText("" if game.over else narration.words_left(game))
        self._left.setAccessibleName(self._left.text())
        self._clue.setText(
            story.meaning(game, model.pool) if game.over else model.mode.clue(model.saved)
        )
        self._status.set_tone("hint" if model.last_event is Event.HINTED and model.advice else "")
        if not game.over and self._ending.isAncestorOf(self.window().focusWidget() or self):
            self.setFocus()
        self._ending.setVisible(game.over)

        news = f"{status} {spoken(game.pattern, model.pool.alphabet)}. {narration.headline(game)}"
        if news != self._announced:
            self._announced = news
            if not model.waiting and not model.hinting:
                announce(self, news)

    def resizeEvent(self, event: QResizeEvent) -> None:
        margin = max(10, min(self.width(), self.height()) // 32)
        self._inside.setContentsMargins(margin, margin, margin, margin)
        self._inside.setSpacing(margin)
        share = _PICTURE_SHARE if self.width() > self.height() else _PICTURE_SHARE * 0.75
        self.picture.setFixedWidth(
            max(0, min(int(self.width() * share), self._card.height() - 2 * margin))
        )
