"""What a caller gives the reader, and what it gets back."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

TEXT_LAYOUTS: tuple[str, ...] = (
    *("lines", "words", "series", "counts", "definitions"),
    *("tab", "comma", "semicolon", "bar", "aligned", "other"),
)


class WordListError(ValueError):
    """A file gives no word list. The message names the file, the cause and what to do."""


class _EntryFields(NamedTuple):
    text: str
    clue: str | None = None
    category: str | None = None


class Entry(_EntryFields):
    """A word or phrase as written. Programs unpack it as three fields, so `note` is no fourth."""

    note: str | None = None

    @classmethod
    def of(cls, text: str, clue: str = "", category: str = "", note: str = "") -> "Entry":
        entry = cls(text, clue or None, category or None)
        if note:
            entry.note = note
        return entry

    @property
    def cells(self) -> tuple[str, str, str, str]:
        return self.text, self.clue or "", self.category or "", self.note or ""


@dataclass(frozen=True)
class Choices:
    """The user's corrections to how a file is read. None means: detect it."""

    encoding: str | None = None
    layout: str | None = None
    column: int | None = None
    skip_capitalised: bool = False
    fold_accents: bool = False
    skip_clues: bool = False
    header: bool | None = None
    left_out: tuple[str, ...] = ()
    restored: tuple[str, ...] = ()
    keep_phrases: bool = False
    play_notes: bool = False

    def __post_init__(self) -> None:
        # JSON gives lists back.
        object.__setattr__(self, "left_out", tuple(self.left_out))
        object.__setattr__(self, "restored", tuple(self.restored))


@dataclass(frozen=True)
class Skipped:
    """The entries that were left out for one reason. The user can have the `restorable` back."""

    reason: str
    count: int
    examples: tuple[str, ...]
    restorable: tuple[str, ...] = ()


@dataclass(frozen=True)
class WordList:
    """The entries of a file, and how they were read.

    `words` are the single words: distinct, lower-case and with their accents. `playable` has the
    form of each word or phrase, in which every letter is a key, and the mappings go by that.
    `twins` are further entries of one form. `column` is an index into the labels in `columns`.
    """

    words: tuple[str, ...] = field(repr=False)
    playable: tuple[str, ...] = field(repr=False)
    alphabet: str
    spellings: Mapping[str, str] = field(repr=False, default_factory=dict)
    clues: Mapping[str, str] = field(repr=False, default_factory=dict)
    categories: Mapping[str, str] = field(repr=False, default_factory=dict)
    notes: Mapping[str, str] = field(repr=False, default_factory=dict)
    twins: Mapping[str, tuple[Entry, ...]] = field(repr=False, default_factory=dict)
    language: str | None = None
    encoding: str | None = None
    layout: str = "lines"
    layouts: tuple[str, ...] = ()
    column: int | None = None
    columns: tuple[str, ...] = ()
    header: bool | None = None
    guesses: tuple[str, ...] = ()
    skipped: tuple[Skipped, ...] = ()
    # Not public: how each text and note were written together, and clues that repeat their form.
    written: Mapping[tuple[str, str], str] = field(repr=False, compare=False, default_factory=dict)
    echoes: Mapping[str, str] = field(repr=False, compare=False, default_factory=dict)

    def entries_of(self, form: str) -> tuple[Entry, ...]:
        details = (it.get(form, "") for it in (self.clues, self.categories, self.notes))
        return Entry.of(self.spellings.get(form, form), *details), *self.twins.get(form, ())

    @cached_property
    def entries(self) -> tuple[Entry, ...]:
        return tuple(entry for form in self.playable for entry in self.entries_of(form))

    @property
    def clean(self) -> bool:
        """Whether nothing was guessed or skipped, so that a game can start without a preview."""
        return not self.guesses and not self.skipped
