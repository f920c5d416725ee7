"""The board, bound to the game model."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from gallows_gui.core.par import MOST_STARS
from gallows_gui.language import tr
from gallows_gui.model.board_model import BoardModel
from gallows_gui.model.text.narration import letters_tried, par_meaning, wrong_words
from gallows_gui.modes.board import Board, Command
from gallows_gui.views.board.answers import Answers
from gallows_gui.views.board.ending import Ending
from gallows_gui.views.board.hearts import Hearts
from gallows_gui.views.board.keyboard import Keyboard
from gallows_gui.views.board.narrator import Narrator
from gallows_gui.views.board.opponent import OpponentView
from gallows_gui.views.board.picture import Picture
from gallows_gui.views.board.stars import Stars
from gallows_gui.views.board.tiles import Tiles
from gallows_gui.views.board.words_on_show import WordsOnShow
from gallows_gui.views.buttons import ActionButton
from gallows_gui.views.layouts import column, row, stretched
from gallows_gui.views.painting import CENTRE
from gallows_gui.views.reading import let_tab_reach
from gallows_gui.views.text import CLUE, FittedText
from gallows_gui.views.typing_filter import TypingFilter

# Percentages of the height: the stage, the tiles, the words on show, the clue and the desk.
_USUAL = 43, 25, 0, 0, 32
_WITH_WORDS = 33, 17, 21, 0, 29
_WITH_ANSWERS = 35, 17, 0, 0, 48
_WITH_A_SAYING = 36, 36, 0, 0, 28
_ONE_LINE = 22  # characters of a phrase


class BoardView(QWidget):
    def __init__(self, model: BoardModel, typing: TypingFilter) -> None:
        super().__init__()
        self.setObjectName("board")
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._model = model
        self.picture, self._hearts = Picture(model.live.game), Hearts("lives")
        self._opponent, self._tiles = OpponentView(model), Tiles("pattern")
        self._clue = FittedText("clue", tone="muted", align=CENTRE)
        self.keyboard, self._ending = Keyboard(model, typing), Ending(model)
        self._ask_clue = ActionButton("show_clue")
        self._words, self._answers = WordsOnShow(), Answers(model)

        self._stars, self._par = Stars("stars_so_far"), FittedText("par", bold=True)
        self._wrong = FittedText("wrong_words", tone="miss", align=CENTRE)
        self._lives = row((self._hearts, 15), self._par, spacing=2)
        lives = stretched(self._lives)
        drawing = stretched(column((self.picture, 6), (self._stars, 6), (lives, 1), spacing=2))
        self._drawing = drawing
        stage = stretched(row((drawing, 37), (stretched(row(self._opponent)), 63), spacing=10))
        desk = stretched(column(self.keyboard, self._answers, self._ending))
        clue = row((self._clue, 3), self._ask_clue, (self._wrong, 2), spacing=0)
        self._column = column(stage, self._tiles, self._words, clue, desk, spacing=7)
        self.setLayout(self._column)

        speech, score = self._opponent.speech, self._opponent.scoreboard
        self.narrator = Narrator(self, model, self._ending, score)
        for text in (self._hearts, speech, score, self._tiles, self._words, self._clue):
            let_tab_reach(text)
            typing.watch(text)

        self.keyboard.emptied.connect(self.setFocus)
        self._answers.emptied.connect(self.setFocus)
        self.keyboard.pointed.connect(self._words.point_at)

    def refresh(self) -> None:
        live, spelling = self._model.live, self._model.spelling
        game, board = live.game, live.board
        self.setAccessibleName(tr("Board"))
        self.picture.show_game(game, board.outcome)
        facts = board.beside_hearts, letters_tried(game, live.pool)
        self._hearts.show_lives(board.lives_left, game.lives, *facts)
        self._par.setText(board.beside_hearts)
        self._par.setToolTip(par_meaning() if board.stars is None else "")
        self._stars.show_stars(board.stars or 0, sparkling=board.stars == MOST_STARS)
        self._wrong.setText(wrong_words(game, live.pool))
        self._opponent.refresh()
        draft = spelling.draft if spelling.active else None
        if board.glimpse:
            draft = game.word
        self._tiles.show_game(game, live.pool, draft, board.reveal, board.lower_case)
        self._clue.setText(board.clue)
        self._clue.setAccessibleName(board.spoken_clue)
        self._clue.setFocusPolicy(Qt.FocusPolicy.TabFocus if board.clue else Qt.FocusPolicy.NoFocus)
        self._clue.set_scale(CLUE if board.large_clue else 1)
        self._clue.set_tone("accent" if board.large_clue else "muted")
        self.keyboard.refresh()
        if board.question:
            self._answers.show_question(board.question)
        if board.words_on_show:
            self._words.show_game(game, board)
        self._arrange(board)
        self._ending.refresh()
        self.narrator.tell_news()

    def showEvent(self, event: QShowEvent) -> None:
        self.narrator.tell_all()

    def resizeEvent(self, event: QResizeEvent) -> None:
        # Beside the panel the speech gives way, so that the picture keeps its size.
        self._drawing.setMinimumWidth(int(min(self.width() * 0.45, self.height() * 0.44)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._model.live.board.question and event.key() in (Qt.Key.Key_Down, Qt.Key.Key_Up):
            self._answers.focus_first()
        else:
            super().keyPressEvent(event)

    def _arrange(self, board: Board) -> None:
        live = self._model.live
        if board.words_on_show:
            stretches = _WITH_WORDS
        elif board.question:
            stretches = _WITH_ANSWERS
        else:
            stretches = _WITH_A_SAYING if len(live.pool.shape) > _ONE_LINE else _USUAL
        for place, stretch in enumerate(stretches):
            self._column.setStretch(place, stretch)
        self.picture.setVisible(board.stars is None)
        self._stars.setVisible(board.stars is not None)
        self._lives.setStretch(1, len(board.beside_hearts))
        self._par.setVisible(bool(board.beside_hearts))
        self._wrong.setVisible(bool(self._wrong.text()))
        self._words.setVisible(bool(board.words_on_show))
        can_ask = Command.SHOW_CLUE in board.allowed
        if not can_ask and self._ask_clue.hasFocus():
            self.setFocus()
        self._clue.setVisible(
            bool(board.clue or self._wrong.text()) or not (can_ask or board.words_on_show)
        )
        self._ask_clue.setVisible(can_ask)
        playing = self._answers if board.question else self.keyboard
        shown = self._ending if live.game.over else playing
        for widget in (self.keyboard, self._answers, self._ending):
            if widget is not shown and widget.isAncestorOf(self.window().focusWidget() or self):
                self.setFocus()
            widget.setVisible(widget is shown)
