"""Tells a screen reader how the game stands: the facts first, and the banter after them."""

from collections.abc import Callable

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from gallows_gui.core.game import Game
from gallows_gui.core.rules import OPEN
from gallows_gui.language import tr
from gallows_gui.model.board_model import BoardModel
from gallows_gui.model.game_model import Event
from gallows_gui.model.text import narration
from gallows_gui.modes.banter import plain_reply
from gallows_gui.modes.names import listed, spoken
from gallows_gui.views.announcer import announce, sentences
from gallows_gui.views.family_row import spoken_reply


class Narrator(QObject):
    def __init__(self, view: QWidget, model: BoardModel, standing: Callable[[], str]) -> None:
        """`standing` gives the ending once the game is over, and the teams' score before that."""
        super().__init__(view)
        self._view, self._model, self._live, self._standing = view, model, model.live, standing
        # What was told last.
        self._game: Game | None = None
        self._clue = self._remark = self._draft = ""
        self._has_named_key = False
        model.remarked.connect(self._tell_remark)

    def tell_news(self) -> None:
        live, before = self._live, self._game
        if not self._view.isVisible():
            return
        if live.game is not before and live.last_event is Event.REPLIED and before:
            self._tell(*self._after_reply())
        elif live.game is not before:
            self.tell_all()
        elif live.board.clue not in ("", self._clue):
            self._tell(live.board.clue)
        self._clue = live.board.clue

    def tell_all(self) -> None:
        live = self._live
        game, board = live.game, live.board
        facts = [self._pattern(), self._standing()]
        if not game.over:
            facts += [self._lives(), "" if board.question else board.beside_hearts]
            facts += [narration.letters_tried(game, live.pool), board.clue, self._words()]
        key = "" if self._has_named_key else tr("F5 reads out the game.")
        self._has_named_key = True
        answers = self._answers(explained=True)
        self._tell(*board.title, board.place, *facts, self._model.speech(), answers, key)

    def _after_reply(self) -> list[str]:
        live = self._live
        game, board = live.game, live.board
        if game.over:
            ending = self._standing()
            return [ending, "" if board.speech in ending else board.speech]
        if board.question:
            return [self._pattern(), self._lives(), board.speech, self._answers(explained=False)]
        reply = plain_reply(game, live.pool)
        if reply not in board.speech:  # The mode has its own words for it.
            reply = board.speech
        facts = [self._pattern(), self._lives(), self._standing(), self._words()]
        return [reply, *facts, board.speech.replace(reply, "").strip(), self._given_up()]

    def _tell_remark(self, remark: str) -> None:
        """While a word is spelt, each letter gives the tiles, and only a remark that is new."""
        if self._model.busy:  # The answer follows in a moment.
            return
        spelling = self._model.spelling
        draft = spelling.draft if spelling.active else ""
        spelt = bool(draft) and draft != self._draft
        parts = [
            self._pattern() if spelt else "",
            "" if spelt and remark == self._remark else remark,
        ]
        self._draft, self._remark = draft, remark if draft else ""
        announce(self._view, sentences(*parts))

    def _tell(self, *parts: str) -> None:
        self._game, self._clue = self._live.game, self._live.board.clue
        self._remark = self._draft = ""
        # Voices pass over an underscore.
        announce(self._view, sentences(*parts).replace(OPEN, tr("blank")))

    def _pattern(self) -> str:
        pool = self._live.pool
        return spoken(pool.dressed(self._model.spelling.draft), pool.alphabet)

    def _lives(self) -> str:
        board = self._live.board
        if board.question:  # They are the opponent's.
            return f"{board.beside_hearts}: {board.lives_left}"
        return tr("%Ln lives left", "", board.lives_left)

    def _words(self) -> str:
        game, board = self._live.game, self._live.board
        if board.words_on_show:
            return narration.still_fit(game)
        shown = board.shows_count and not board.question
        return narration.words_left(game, len(game.candidates)) if shown else ""

    def _given_up(self) -> str:
        live = self._live
        if not (live.board.shows_given_up and live.game.given_up):
            return ""
        return tr("Ruled out: {words}").format(words=listed(live.game.given_up, live.pool))

    def _answers(self, explained: bool) -> str:
        asked, alphabet = self._live.board.question, self._live.pool.alphabet
        if not asked:
            return ""
        answers = [
            tr("Press {number} for {reply}: %Ln words", "", len(family.words)).format(
                number=number, reply=spoken_reply(family, asked.letter, alphabet)
            )
            for number, family in enumerate(asked.families, 1)
        ]
        return sentences(*answers, tr("The arrow keys read their words.") if explained else "")
