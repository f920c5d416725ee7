"""Saying a whole word: the letters are put in the open tiles one by one."""

import re

from PySide6.QtCore import QObject, Signal

from gallows_gui.core.game import LONGEST_SAID
from gallows_gui.core.rules import OPEN
from gallows_gui.language import tr
from gallows_gui.model.game_model import GameModel
from gallows_gui.model.text.narration import already_known
from gallows_gui.modes.banter import unknown_word
from gallows_gui.modes.names import guess_name, quoted
from gallows_gui.wordlists.alphabet import plain_letters

# Notes that are added to each word, as in "un(e) ami(e)".
_ENDINGS = {"e", "s", "es", "ne", "le", "te"}


class Spelling(QObject):
    said = Signal(str)  # by the opponent, at each change
    passed = Signal(str)  # a typed letter that was showing already

    def __init__(self, model: GameModel) -> None:
        super().__init__(model)
        self._model = model
        self._letters = ""
        self._next_tile = 0  # The whole word may be typed, so this counts the shown tiles too.
        self._typed = ""  # with what found no tile, since another answer may be longer
        self.active = False
        self._declined = False  # whether the player chose to guess letters in this game
        model.moved.connect(self.drop)
        model.started.connect(self._forget_choice)

    @property
    def takes_letters(self) -> bool:
        return self.active or (self._model.board.spells_first and not self._declined)

    @property
    def draft(self) -> str:
        """The pattern, with the letters spelt so far."""
        letters, pattern = iter(self._letters), self._model.game.pattern
        return "".join(next(letters, OPEN) if mark == OPEN else mark for mark in pattern)

    @property
    def misfits(self) -> list[str]:
        """The letters spelt that the opponent has already answered."""
        return [letter for letter in self._letters if letter in self._model.game.guessed]

    def begin_or_submit(self) -> None:
        """Begins spelling, or says the word. With nothing spelt, goes back to guessing letters."""
        model, word = self._model, self._said_word()
        if not self.active:
            if not model.queue:
                self._spell("")
        elif not self._letters:
            self.stop()
        elif self._is_alternative(word):
            self.drop()
            self.said.emit(tr("That goes with my word, but it is not the one. It costs nothing."))
        elif self.misfits and word == self.draft:
            self.said.emit(self._why_not(self.misfits[0]))
        elif OPEN in word:
            self.said.emit(tr("Fill in all the open tiles first."))
        elif any(move.guess == word for move in model.game.moves):
            if model.board.takes_any_word:
                self.drop()
            self.said.emit(already_known(word, model.game, model.pool))
        elif word in model.game.candidates or model.board.takes_any_word:
            self.drop()
            model.guess(word)
        else:
            self.said.emit(unknown_word(word, model.pool))

    def add(self, letter: str) -> None:
        if not self.active:
            self._spell("")
        draft, self._typed = self.draft, self._typed + letter
        cursor = (draft + OPEN).index(OPEN)
        if (shown := draft.find(letter, self._next_tile, cursor)) >= 0:
            self._next_tile = shown + 1
            self.passed.emit(letter)
        elif cursor < len(draft):
            self._spell(self._letters + letter)
        elif self._model.board.takes_any_word and self._is_alternative(self._typed):
            self.said.emit(tr("Is that your word? Then press Enter."))
        elif self._model.board.takes_any_word and len(self._typed) > len(draft):
            text = tr("You typed {word}, which is too long. Erase what is too much.")
            self.said.emit(text.format(word=quoted(self._typed[:LONGEST_SAID], self._model.pool)))
        elif not self.misfits:
            text = tr("There is no tile left for the letter {guess}. Press Enter, or erase.")
            self.said.emit(text.format(guess=guess_name(letter, self._model.pool)))

    def erase(self) -> None:
        if len(self._typed) > len(self.draft):  # The letters that found no tile go first.
            self._typed = self._typed[:-1]
            self._spell(self._letters)
        elif self._letters:
            self._spell(self._letters[:-1])
            self._typed = self.draft[: self._next_tile]

    def stop(self) -> None:
        self.drop()
        self._declined = True
        self.said.emit(tr("Guess a letter, then."))

    def drop(self) -> None:
        self.active, self._letters, self._typed = False, "", ""

    def _said_word(self) -> str:
        """In a lesson a whole word counts as typed, also with too few or too many letters."""
        pattern, typed, draft = self._model.game.pattern, self._typed, self.draft
        if not self._model.board.takes_any_word or len(typed) < 2:
            return draft
        if not pattern.strip(OPEN):
            return typed[:LONGEST_SAID]
        # With letters on show, the player may have left those out.
        is_whole = len(typed) > pattern.count(OPEN) and typed[0] == draft[0]
        fills_tiles = OPEN not in draft and not self.misfits and len(typed) < len(pattern)
        has_other_length = len(typed) != len(pattern)
        return typed[:LONGEST_SAID] if is_whole and has_other_length and not fills_tiles else draft

    def _forget_choice(self) -> None:
        self._declined = False

    def _spell(self, letters: str) -> None:
        self.active, self._letters = True, letters
        places = [at for at, mark in enumerate(self._model.game.pattern) if mark == OPEN]
        self._next_tile = places[len(letters) - 1] + 1 if letters else 0
        if self.misfits:  # This is said again at each letter, or quick typing would hide it.
            self.said.emit(self._why_not(self.misfits[-1]))
        elif OPEN not in self.draft:
            self.said.emit(tr("Is that your word? Then press Enter."))
        elif self._model.board.spells_first:
            self.said.emit("")  # What was said about the last spelling stays in view.
        else:
            self.said.emit(tr("So you know it? Fill in the open tiles. A wrong word costs a life."))

    def _is_alternative(self, word: str) -> bool:
        """Whether only one word is left, and its note names what was typed."""
        words, notes = self._model.game.candidates, self._model.pool.notes
        if len(words) > 1 or word in words or words[0] not in notes:
            return False
        listed = set(map(plain_letters, re.split(r"[,/;]|\bor\b", notes[words[0]])))
        parts = list(map(plain_letters, self._model.pool.spelling(words[0]).split()))
        listed |= {ending.join([*parts, ""]) for ending in listed & _ENDINGS}
        return plain_letters(word) in listed or plain_letters(self._typed) in listed

    def _why_not(self, letter: str) -> str:
        if letter in self._model.game.pattern:
            text = tr("The letter {guess} cannot go there: it already shows in all its places.")
        else:
            text = tr("The letter {guess} cannot go there: I said that it is not in the word.")
        return text.format(guess=guess_name(letter, self._model.pool))
