"""Saying a whole word: the letters are put in the open tiles one by one."""

from PySide6.QtCore import QObject, Signal

from gallows_gui.core.rules import OPEN
from gallows_gui.language import tr
from gallows_gui.model.game_model import GameModel
from gallows_gui.model.text.narration import already_tried
from gallows_gui.modes.banter import unknown_word


class Spelling(QObject):
    said = Signal(str)  # by the opponent, at each change

    def __init__(self, model: GameModel) -> None:
        super().__init__(model)
        self._model = model
        self._letters = ""
        self.active = False
        model.moved.connect(self.drop)

    @property
    def draft(self) -> str:
        """The pattern, with the letters spelt so far."""
        letters, pattern = iter(self._letters), self._model.game.pattern
        return "".join(next(letters, OPEN) if mark == OPEN else mark for mark in pattern)

    def begin_or_submit(self) -> None:
        """Begins spelling, or says the word. With nothing spelt, goes back to guessing letters."""
        model, word = self._model, self.draft
        if not self.active:
            if not model.queue:
                self._spell("")
        elif not self._letters:
            self.stop()
        elif OPEN in word:
            self.said.emit(tr("Fill in all the open tiles first."))
        elif any(move.guess == word for move in model.game.moves):
            self.said.emit(already_tried(word, model.pool))
        elif word in model.game.candidates or model.board.takes_any_word:
            self.drop()
            model.guess(word)
        else:
            self.said.emit(unknown_word(word, model.pool))

    def add(self, letter: str) -> None:
        if OPEN in self.draft:
            self._spell(self._letters + letter)

    def erase(self) -> None:
        if self._letters:
            self._spell(self._letters[:-1])

    def stop(self) -> None:
        self.drop()
        self.said.emit(tr("Guess a letter, then."))

    def drop(self) -> None:
        self.active, self._letters = False, ""

    def _spell(self, letters: str) -> None:
        self.active, self._letters = True, letters
        self.said.emit(tr("So you know it? Fill in the open tiles. A wrong word costs a life."))
