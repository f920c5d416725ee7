"""Secret word: one person types a word or phrase, and the others guess it."""

import string
import unicodedata

from gallows_gui.core.lesson import LIVES, Lesson, LessonWord
from gallows_gui.core.list_ids import SECRET_ID
from gallows_gui.core.pool import Pool
from gallows_gui.core.saved_game import SavedGame
from gallows_gui.core.shapes import letters_of
from gallows_gui.language import tr
from gallows_gui.lists.open_list import GREEK, HEBREW
from gallows_gui.modes.lesson_mode import LessonMode
from gallows_gui.wordlists import Entry, from_entries, why_unplayable

# A keyboard with a word's own odd letters would give it away, so each script has a fixed one.
_RUSSIAN = "абвгдежзийклмнопрстуфхцчшщъыьэюя"
_KEYBOARDS = (
    string.ascii_lowercase,
    GREEK,
    _RUSSIAN,
    _RUSSIAN + "ґђѓєѕіїјљњћќўџ",
    HEBREW,
    "ءآأؤإئابةتثجحخدذرزسشصضطظعغفقكلمنهوىي",
)
_AS_PLAIN_LATIN = str.maketrans(
    {"ß": "ss", "æ": "ae", "œ": "oe", "þ": "th", "ð": "d", "đ": "d", "ø": "o", "ł": "l", "ı": "i"}
)


class Secret(LessonMode):
    id = "secret"
    has_hints = False
    form = "secret_word"

    def name(self) -> str:
        return tr("Secret word")

    def blurb(self) -> str:
        return tr("One of you types, the rest guess.")

    def from_text(self, text: str, clue: str, lesson: Lesson) -> SavedGame:
        """ValueError says why the text cannot be played, without repeating it."""
        text = " ".join(text.split())
        if trouble := why_unplayable(text):
            raise ValueError(trouble)
        reading = from_entries([Entry(text, clue.strip() or None)], fold_accents=True)
        form = _plain(reading.playable[0])
        alphabet = next((keys for keys in _KEYBOARDS if set(letters_of(form)) <= set(keys)), None)
        if alphabet is None:
            raise ValueError(tr("There is no keyboard for these letters. Use one alphabet."))
        entry = LessonWord(form, text, next(iter(reading.clues.values()), ""), lesson.place)
        return self._from_entry(entry, Pool(SECRET_ID, (), alphabet, None, {}, {}), LIVES, lesson)

    def title(self, saved: SavedGame) -> list[str]:
        return [self.name()]

    def next_command(self, saved: SavedGame) -> str:
        return self.form

    def next_text(self, saved: SavedGame) -> str:
        return tr("Next word")


def _plain(form: str) -> str:
    """Without the accents that a language may count as letters of its own, such as that of ñ."""
    bases = (unicodedata.normalize("NFD", letter)[0] for letter in form)
    plain = (base if base.isascii() else letter for base, letter in zip(bases, form, strict=True))
    return "".join(plain).translate(_AS_PLAIN_LATIN)
