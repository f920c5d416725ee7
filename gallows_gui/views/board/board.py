"""The board, bound to the game model."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from gallows_gui.language import tr
from gallows_gui.model import narration
from gallows_gui.model.game_model import GameModel
from gallows_gui.model.names import spoken
from gallows_gui.views.announcer import announce
from gallows_gui.views.board.ending import Ending
from gallows_gui.views.board.hearts import Hearts
from gallows_gui.views.board.keyboard import Keyboard
from gallows_gui.views.board.opponent import OpponentView
from gallows_gui.views.board.picture import Picture
from gallows_gui.views.board.tiles import Tiles
from gallows_gui.views.layouts import column, row, share
from gallows_gui.views.painting import CENTRE
from gallows_gui.views.text import FittedText
from gallows_gui.views.typing_filter import TypingFilter


class Board(QWidget):
    def __init__(self, model: GameModel, typing: TypingFilter) -> None:
        super().__init__()
        self.setObjectName("board")
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._model = model
        self._announced = ""
        self.picture, self._hearts = Picture(model.game), Hearts("lives")
        self._opponent, self._tiles = OpponentView(model), Tiles("pattern")
        self._clue = FittedText("clue", tone="muted", align=CENTRE)
        self.keyboard, self._ending = Keyboard(model, typing), Ending(model)

        self._drawing = drawing = share(column((self.picture, 6), (self._hearts, 1), spacing=2))
        stage = share(row((drawing, 37), (share(row(self._opponent)), 63), spacing=10))
        desk = share(column(self.keyboard, self._ending))
        self.setLayout(column((stage, 43), (self._tiles, 25), self._clue, (desk, 32), spacing=7))

        self.keyboard.emptied.connect(self.setFocus)
        model.changed.connect(self.refresh)

    def refresh(self) -> None:
        model, game = self._model, self._model.game
        self.setAccessibleName(tr("Board"))
        self.picture.show_game(game)
        self._hearts.show_game(game)
        self._opponent.refresh()
        self._tiles.show_game(game, model.pool, None if model.spelt is None else model.draft)
        self._clue.setText(model.mode.clue(model.saved))
        self.keyboard.refresh()
        if game.over:
            self._ending.refresh()
        self._show_on_desk(self._ending if game.over else self.keyboard)

        last = self._ending.spoken() if game.over else narration.headline(game)
        word = spoken(game.word if game.over else model.draft, model.pool.alphabet)
        news = f"{narration.status(model)} {word}. {last}"
        if news != self._announced:
            self._announced = news
            if not model.waiting and not model.hinting:
                announce(self, news)

    def resizeEvent(self, event: QResizeEvent) -> None:
        # Beside the panel the speech gives way, so that the picture keeps its size.
        self._drawing.setMinimumWidth(int(min(self.width() * 0.45, self.height() * 0.44)))

    def _show_on_desk(self, shown: QWidget) -> None:
        for widget in (self.keyboard, self._ending):
            if widget is not shown and widget.isAncestorOf(self.window().focusWidget() or self):
                self.setFocus()
            widget.setVisible(widget is shown)
