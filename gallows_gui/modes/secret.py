"""Secret word: one person types a word or phrase, and the others guess it."""

from gallows_gui.core.history import History
from gallows_gui.core.lesson import LIVES, Lesson, LessonWord
from gallows_gui.core.list_ids import SECRET_ID
from gallows_gui.core.pool import Pool
from gallows_gui.core.saved_game import SavedGame
from gallows_gui.language import tr
from gallows_gui.modes.board import Command
from gallows_gui.modes.lesson_mode import LessonMode, last_in_lesson
from gallows_gui.modes.secret_keyboard import on_fixed_keyboard
from gallows_gui.modes.steps import Ask, Asking, Resume, Step
from gallows_gui.wordlists import Entry
from gallows_gui.wordlists.reader import from_entries, why_unplayable


class Secret(LessonMode):
    id = emblem = "secret"
    commands = frozenset({Command.UNDO, Command.SAY_WORD, Command.REVIEW})
    deals = False

    def name(self) -> str:
        return tr("Secret word")

    def blurb(self) -> str:
        return tr("One of you types, the rest guess.")

    def enter(self, history: History, number: int | None = None) -> Step:
        if waiting := self.waiting(history):
            return Resume(waiting.id)
        last = last_in_lesson(history)  # Its teams may go on with their score.
        return Ask(Asking.SECRET_WORD, last.id if last else None)

    def from_text(self, text: str, clue: str, lesson: Lesson) -> SavedGame:
        """ValueError says why the text cannot be played, without repeating it."""
        text = " ".join(text.split())
        if trouble := why_unplayable(text):
            raise ValueError(trouble)
        reading = from_entries([Entry(text, clue.strip() or None)], fold_accents=True)
        form, alphabet = on_fixed_keyboard(reading.playable[0])
        entry = LessonWord(form, text, next(iter(reading.clues.values()), ""), lesson.place)
        return self.game_on(entry, Pool(SECRET_ID, (), alphabet, None, {}, {}), LIVES, lesson)
