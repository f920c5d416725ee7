"""Tells a screen reader how the game stands: the facts first, and the banter after them."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from gallows_gui.core.game import Game
from gallows_gui.core.rules import OPEN
from gallows_gui.language import tr
from gallows_gui.model.board_model import BoardModel
from gallows_gui.model.game_model import Event
from gallows_gui.model.text import narration
from gallows_gui.modes.banter import plain_reply
from gallows_gui.modes.board import Reveal
from gallows_gui.modes.names import capitals, listed, spoken, with_blanks
from gallows_gui.views.announcer import announce, sentences
from gallows_gui.views.board.ending import Ending
from gallows_gui.views.board.scoreboard import Scoreboard
from gallows_gui.views.family_row import spoken_reply


class Narrator(QObject):
    def __init__(self, view: QWidget, model: BoardModel, ending: Ending, score: Scoreboard) -> None:
        super().__init__(view)
        self._view, self._model, self._live = view, model, model.live
        self._ending, self._score = ending, score
        # What was told last.
        self._game: Game | None = None
        self._clue = self._draft = self._points = ""
        self._remarks: set[str] = set()  # since the spelling began
        self._has_named_key = False
        model.remarked.connect(self._tell_remark)
        model.spelling.passed.connect(self._tell_letter)

    def tell_news(self) -> None:
        live, before = self._live, self._game
        if not self._view.isVisible():
            return
        if live.game is before:
            if live.board.glimpse and live.board.clue != self._clue:
                self._tell(live.board.clue, self._pattern())
            elif live.board.clue != self._clue:
                greeting = "" if live.game.moves else self._model.speech()
                self._tell(live.board.spoken_clue, greeting)
        elif before and live.last_event is Event.REPLIED:
            self._tell(*self._after_reply())
        elif before and live.last_event is Event.REWOUND:
            taken_back = tr("Taken back. Play on.")
            self._tell(taken_back, self._pattern(), self._lives(), self._question(explained=False))
        else:
            self.tell_all()

    def tell_all(self) -> None:
        live = self._live
        game, board = live.game, live.board
        if game.over:
            facts = [self._ending.spoken(), self._pattern(), self._ending.way_on()]
        else:
            facts = [self._pattern(), self._being_spelt(), self._lives()]
            facts += ["" if board.question else board.beside_hearts]
            facts += [self._score.accessibleName(), narration.letters_tried(game, live.pool)]
            facts += [
                board.spoken_clue,
                self._words(),
                self._question(explained=True) or self._model.speech(),
            ]
        key = "" if self._has_named_key else tr("F5 reads out the game.")
        self._has_named_key = True
        self._tell(*board.title, board.place, *facts, key, afresh=True)

    def tell_what_to_press(self) -> None:
        """After a key that does nothing just now."""
        if self._live.game.over:
            text = sentences(tr("The game is over."), self._ending.way_on())
        elif self._live.board.question:
            text = tr("Answer with a number. F5 reads out the answers.")
        else:
            text = tr("Guess a letter.")
        announce(self._view, text)

    def _after_reply(self) -> list[str]:
        live = self._live
        game, board = live.game, live.board
        reply, banter = board.speech
        if game.over:
            ending = self._ending.spoken()
            last_word = reply or banter
            return [ending, "" if last_word in ending else last_word, self._ending.way_on()]
        if board.question:  # The speech is the next question, so the answer is told here.
            answer = plain_reply(game, live.pool)
            return [answer, self._pattern(), self._lives(), self._question(explained=False)]
        points = self._score.accessibleName()
        reply, pattern = reply or plain_reply(game, live.pool), self._pattern()
        if game.moves[-1].is_word and "\u00a0" in reply:  # It spells out a pattern of its own.
            reply = reply.replace("\u00a0 ", "\u00a0" + tr("space")).replace("\u00a0", ", ")
            pattern = ""
        facts = [pattern, self._lives()]
        facts.append("" if points == self._points else points)
        return [reply, *facts, self._words(), banter, self._given_up()]

    def _tell_remark(self, remark: str) -> None:
        """A letter that is spelt gets only itself, and a remark that has not been heard yet."""
        if self._model.busy:  # The answer follows in a moment.
            return
        spelling, before = self._model.spelling, self._draft
        draft = self._draft = spelling.draft if spelling.active else ""
        if not draft:
            self._remarks.clear()
            parts = [remark, self._pattern() if before else ""]
        elif draft == before:  # Enter was refused, or there is no tile left.
            parts = [remark, "" if OPEN in draft else tr("Esc clears the tiles.")]
        else:
            added = [new for old, new in zip(before, draft, strict=False) if old == OPEN != new]
            letters = capitals("".join(added), self._live.pool.alphabet)
            is_news = remark not in self._remarks or OPEN not in draft
            parts = [letters if added and OPEN in draft else self._spelt_out(draft)]
            parts += [remark if is_news else ""]
            self._remarks.add(remark)
        announce(self._view, sentences(*parts))

    def _tell_letter(self, letter: str) -> None:
        announce(self._view, sentences(capitals(letter, self._live.pool.alphabet)))

    def _tell(self, *parts: str, afresh: bool = False) -> None:
        self._game, self._clue = self._live.game, self._live.board.clue
        spelling = self._model.spelling
        self._draft = spelling.draft if spelling.active else ""
        self._points = self._score.accessibleName()
        if not spelling.active:
            self._remarks.clear()
        announce(self._view, with_blanks(sentences(*parts)), afresh)

    def _pattern(self) -> str:
        game, board = self._live.game, self._live.board
        on_show = board.glimpse or (game.over and board.reveal is not Reveal.NOT_AT_ALL)
        return self._spelt_out(game.word if on_show else game.pattern)

    def _being_spelt(self) -> str:
        spelling = self._model.spelling
        if not spelling.active:
            return ""
        so_far = tr("Your word so far: {letters}").format(letters=self._spelt_out(spelling.draft))
        return sentences(so_far, tr("Esc clears the tiles."))

    def _spelt_out(self, marks: str) -> str:
        return spoken(self._live.pool.dressed(marks), self._live.pool.alphabet)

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

    def _question(self, explained: bool) -> str:
        asked, alphabet = self._live.board.question, self._live.pool.alphabet
        if not asked:
            return ""
        answers = [
            tr("Press {number} for {reply}: %Ln words", "", len(family.words)).format(
                number=number, reply=spoken_reply(family, asked.letter, alphabet)
            )
            for number, family in enumerate(asked.families, 1)
        ]
        keys = tr("The arrow keys read their words.") if explained else ""
        return sentences(self._live.board.speech.reply, *answers, keys)
