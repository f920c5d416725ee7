"""A word list that has been read, ready to deal games from."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import cache, cached_property
from itertools import islice
from pathlib import Path

from gallows_gui.assets import shipped_openings
from gallows_gui.core.cancelling import Check
from gallows_gui.core.casual import habit_for
from gallows_gui.core.chance import pick
from gallows_gui.core.levels import KnownOpening, read_levels
from gallows_gui.core.lives import Level
from gallows_gui.core.openings import (
    LENGTHS,
    find_openings,
    given_letter,
    in_dealing_order,
    words_that_fit,
)
from gallows_gui.core.pool import Pool
from gallows_gui.core.proofs import fingerprint
from gallows_gui.core.rules import OPEN
from gallows_gui.core.shapes import by_shape, dressed, shape_of
from gallows_gui.language import with_note
from gallows_gui.lists.bundled import read_bundled
from gallows_gui.lists.catalogue import listing
from gallows_gui.lists.keyboards import with_basic_letters
from gallows_gui.lists.languages import LANGUAGES
from gallows_gui.lists.meanings import language_of
from gallows_gui.wordlists import Choices, Entry, WordList
from gallows_gui.wordlists.reader import from_entries, read_with_choices, why_unplayable

SMALL_LIST = 300  # entries
_ROOMY = 100  # words of one shape
_SAMPLE, _MOST_WORDS_A_SIDE = 100, 3
_NEAR_LARGEST = 0.7
_WORTH_EXPLAINING = 0.4  # the fraction of its words that a shipped language must know


class OpenList:
    def __init__(
        self,
        list_id: str,
        reading: WordList,
        choices: Choices,
        stamp: str,
        forms: Sequence[str] | None = None,
    ) -> None:
        """`forms` are the entries to play with, where that is not all of them."""
        self.id = list_id
        self.reading = reading
        self.choices = choices
        self.stamp = stamp
        self.alphabet = with_basic_letters(reading.alphabet)
        self.forms = reading.playable if forms is None else forms
        self.by_shape = by_shape(self.forms)
        # Single words only.
        self.by_length = {
            len(one): words for one, words in self.by_shape.items() if not one.strip(OPEN)
        }
        self._openings: dict[int | None, list[str]] = {}

    @cached_property
    def language(self) -> str | None:
        return listing(self.id).language or self.reading.language or language_of(self.reading.words)

    @cached_property
    def language_of_meanings(self) -> str | None:
        """Less certain than `language`, since the user can see whether the meanings fit."""
        language = self.language or language_of(self.reading.words, _WORTH_EXPLAINING)
        return language if language in LANGUAGES else None

    @cached_property
    def habit(self) -> str:
        return habit_for(self.reading.playable)

    @cached_property
    def categories(self) -> Counter[str]:
        twins = (twin.category for twins in self.reading.twins.values() for twin in twins)
        return Counter([*self.reading.categories.values(), *filter(None, twins)])

    @cached_property
    def count(self) -> int:
        """Of its entries, twins included."""
        twins = self.reading.twins
        return len(self.forms) + (
            sum(len(twins.get(form, ())) for form in self.forms) if twins else 0
        )

    @property
    def small(self) -> bool:
        """Whether a player would soon meet every entry. A bundled list is never that."""
        return len(self.forms) <= SMALL_LIST and not listing(self.id).bundled

    def spelling(self, form: str) -> str:
        return self.reading.spellings.get(form, form)

    def only(self, forms: Sequence[str]) -> "OpenList":
        return OpenList(self.id, self.reading, self.choices, self.stamp, forms)

    @cached_property
    def has_two_sides(self) -> bool:
        """Whether its clues are short enough to be words of another language."""
        clues = list(islice(self.reading.clues.values(), _SAMPLE))
        short = sum(
            len(clue.split()) <= _MOST_WORDS_A_SIDE and not why_unplayable(clue) for clue in clues
        )
        return not listing(self.id).bundled and 2 * short > min(_SAMPLE, len(self.forms))

    def turned(self) -> "OpenList":
        """With its clues as the entries, and its entries as their clues.

        An entry stays as it is if its clue cannot be played, or if it has none: then it may be the
        same in both languages.
        """
        if not self.has_two_sides:
            return self
        entries = [
            Entry.of(entry.clue, with_note(entry.text, entry.note), entry.category or "")
            if entry.clue and not why_unplayable(entry.clue)
            else entry
            for form in self.forms
            for entry in self.reading.entries_of(form)
        ]
        reading = from_entries(entries, None, self.choices.fold_accents, self.choices.play_notes)
        return OpenList(self.id, reading, self.choices, self.stamp)

    def in_category(self, category: str | None) -> "OpenList":
        """The whole list, for a category that it lacks."""
        if category not in self.categories:
            return self
        first, twins = self.reading.categories, self.reading.twins
        return self.only(
            [
                form
                for form in self.forms
                if first.get(form) == category
                or any(twin.category == category for twin in twins.get(form, ()))
            ]
        )

    def pool(self, words: tuple[str, ...], shape: str = "") -> Pool:
        reading, shape = self.reading, shape if shape.strip(OPEN) else ""

        def about(texts: Mapping[str, str]) -> Mapping[str, str]:
            found = ((word, texts.get(dressed(word, shape))) for word in words if texts)
            return {word: text for word, text in found if text}

        texts = about(reading.spellings), about(reading.clues), about(reading.categories)
        return Pool(
            self.id, words, self.alphabet, self.language, *texts, shape, about(reading.notes)
        )

    def openings(self, length: int | None, check: Check) -> list[str]:
        if length not in self._openings:
            words = self.by_length[length] if length else self.forms
            shipped = [] if length else shipped_openings(fingerprint(words))
            lengths = [length] if length else LENGTHS
            found = shipped or find_openings(words, lengths, check)
            if listing(self.id).theme:  # Blank openings have too few words to cheat with.
                found = list(filter(given_letter, found)) or found
            self._openings[length] = found
        return self._openings[length]

    @cached_property
    def known_openings(self) -> dict[str, KnownOpening]:
        """Empty unless this is an everyday list that ships with levels."""
        for language in LANGUAGES.values():
            for edition in language.editions:
                if edition.id == self.id and edition.levels.exists():
                    return read_levels(edition.levels.read_text(encoding="utf-8"))
        return {}

    def openings_of_level(self, level: Level, length: int | None) -> list[str]:
        """In the order of `openings`. Empty where no shipped opening has the level."""
        lengths = [length] if length else LENGTHS
        return in_dealing_order(
            opening
            for opening, known in self.known_openings.items()
            if level in known.levels and len(opening) in lengths
        )

    def fitting(self, opening: str) -> tuple[str, ...]:
        return words_that_fit(self.by_shape[shape_of(opening)], opening)

    def roomy_shape(self, seed: int) -> str:
        """One of the shapes that have the most words to cheat with."""
        most = max(map(len, self.by_shape.values()))
        enough = most if most < _ROOMY else most * _NEAR_LARGEST
        shapes = [shape for shape, words in self.by_shape.items() if len(words) >= enough]
        return pick(shapes, seed, "length")


@cache
def bundled_list(list_id: str) -> OpenList:
    listed = listing(list_id)
    if listed.theme:
        rows = (line.split("\t") for line in listed.path.read_text(encoding="utf-8").splitlines())
        # A third field names the one edition that has the entry.
        entries = (Entry(*row[:2]) for row in rows if row[2:] in ([], [str(listed.theme)]))
        reading = from_entries(entries, listed.language, fold_accents=True)
    else:
        reading = read_bundled(listed.path)
    return OpenList(list_id, reading, Choices(), "")


def read_list(list_id: str, choices: Choices, progress: Callable[[float], None]) -> OpenList:
    path = listing(list_id).path
    stamp = stamp_of(path)
    return OpenList(list_id, read_with_choices(path, choices, progress), choices, stamp)


def stamp_of(path: Path) -> str:
    """Changes when the file does. Empty where there is no file."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return ""
    return f"{status.st_size} {status.st_mtime_ns}"
