"""The board, bound to the game model."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from gallows_gui.language import tr
from gallows_gui.model.game_model import GameModel
from gallows_gui.model.text import narration
from gallows_gui.modes.lesson_mode import clue_is_hidden
from gallows_gui.modes.names import spoken
from gallows_gui.views.announcer import announce, sentences
from gallows_gui.views.board.answers import Answers
from gallows_gui.views.board.ending import Ending
from gallows_gui.views.board.hearts import Hearts
from gallows_gui.views.board.keyboard import Keyboard
from gallows_gui.views.board.opponent import OpponentView
from gallows_gui.views.board.picture import Picture
from gallows_gui.views.board.tiles import Tiles
from gallows_gui.views.board.words_on_show import WordsOnShow
from gallows_gui.views.buttons import ActionButton
from gallows_gui.views.layouts import column, row, stretched
from gallows_gui.views.painting import CENTRE
from gallows_gui.views.text import CLUE, FittedText
from gallows_gui.views.typing_filter import TypingFilter

# Percentages of the height: the stage, the tiles, the words on show, the clue and the desk.
_USUAL, _WITH_WORDS, _WITH_ANSWERS = (43, 25, 0, 0, 32), (33, 17, 21, 0, 29), (35, 17, 0, 0, 48)
_WITH_A_SAYING, _ONE_LINE = (36, 36, 0, 0, 28), 22


class BoardView(QWidget):
    def __init__(self, model: GameModel, typing: TypingFilter) -> None:
        super().__init__()
        self.setObjectName("board")
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._model = model
        self._announced = self._clue_told = ""
        self.picture, self._hearts = Picture(model.game), Hearts("lives")
        self._opponent, self._tiles = OpponentView(model), Tiles("pattern")
        self._clue = FittedText("clue", tone="muted", align=CENTRE)
        self.keyboard, self._ending = Keyboard(model, typing), Ending(model)
        self._ask_clue = ActionButton("show_clue")
        self._words, self._answers = WordsOnShow(), Answers(model)

        self._drawing = drawing = stretched(column((self.picture, 6), (self._hearts, 1), spacing=2))
        stage = stretched(row((drawing, 37), (stretched(row(self._opponent)), 63), spacing=10))
        desk = stretched(column(self.keyboard, self._answers, self._ending))
        clue = row((self._clue, 1), self._ask_clue, spacing=0)
        self._column = column(stage, self._tiles, self._words, clue, desk, spacing=7)
        self.setLayout(self._column)

        self.keyboard.emptied.connect(self.setFocus)
        self._answers.emptied.connect(self.setFocus)
        self.keyboard.pointed.connect(self._words.point_at)
        model.changed.connect(self.refresh)

    def refresh(self) -> None:
        model, game = self._model, self._model.game
        self.setAccessibleName(tr("Board"))
        self.picture.show_game(game)
        self._hearts.show_game(game)
        self._opponent.refresh()
        self._tiles.show_game(game, model.pool, None if model.spelt is None else model.draft)
        self._clue.setText(model.mode.clue(model.saved))
        self._clue.set_scale(CLUE if model.saved.lesson else 1)
        self._clue.set_tone("accent" if model.saved.lesson else "muted")
        self.keyboard.refresh()
        if game.over:
            self._ending.refresh()
        elif model.question:
            self._answers.show_question(model.question)
        if model.mode.shows_words:
            self._words.show_game(game)
        self._arrange()

        self.tell()

    def tell(self, again: bool = False) -> None:
        """Says to a screen reader how the game stands, if that is news."""
        model, game, clue = self._model, self._model.game, self._clue.text()
        shown = model.pool.dressed(game.word if game.over else model.draft)
        parts = [narration.status(model), spoken(shown, model.pool.alphabet)]
        if game.over:
            parts.append(self._ending.spoken())
        else:
            parts += [narration.headline(model.saved), self._opponent.scoreboard.accessibleName()]
        news, new_clue = sentences(*parts), clue and (again or clue != self._clue_told)
        if (again or new_clue or news != self._announced) and self.isVisible():
            self._announced, self._clue_told = news, clue
            if not model.waiting and not model.hinting:
                announce(
                    self, sentences(news, tr("Clue: {clue}").format(clue=clue) if new_clue else "")
                )

    def showEvent(self, event: QShowEvent) -> None:
        self.tell(again=True)

    def resizeEvent(self, event: QResizeEvent) -> None:
        # Beside the panel the speech gives way, so that the picture keeps its size.
        self._drawing.setMinimumWidth(int(min(self.width() * 0.45, self.height() * 0.44)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._model.question and event.key() in (Qt.Key.Key_Down, Qt.Key.Key_Up):
            self._answers.focus_first()
        else:
            super().keyPressEvent(event)

    def _arrange(self) -> None:
        model, shows_words = self._model, self._model.mode.shows_words
        stretches = _WITH_A_SAYING if len(model.pool.shape) > _ONE_LINE else _USUAL
        stretches = _WITH_ANSWERS if model.game.deal.opponent.is_player else stretches
        for place, stretch in enumerate(_WITH_WORDS if shows_words else stretches):
            self._column.setStretch(place, stretch)
        self._words.setVisible(shows_words)
        hidden = clue_is_hidden(model.saved)
        if not hidden and self._ask_clue.hasFocus():
            self.setFocus()
        self._clue.setVisible(not shows_words and not hidden)
        self._ask_clue.setVisible(hidden)
        playing = self._answers if model.question else self.keyboard
        shown = self._ending if model.game.over else playing
        for widget in (self.keyboard, self._answers, self._ending):
            if widget is not shown and widget.isAncestorOf(self.window().focusWidget() or self):
                self.setFocus()
            widget.setVisible(widget is shown)
