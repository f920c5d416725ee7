"""What a caller gives the reader, and what it gets back."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple


class WordListError(ValueError):
    """A file gives no word list. The message names the file, the cause and what to do."""


class Entry(NamedTuple):
    """A word or phrase as written."""

    text: str
    clue: str | None = None
    category: str | None = None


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
    form of each word or phrase, in which every letter is a key; `spellings`, `clues` and
    `categories` are looked up by that. `column` is an index into the labels in `columns`.
    """

    words: tuple[str, ...] = field(repr=False)
    playable: tuple[str, ...] = field(repr=False)
    spellings: Mapping[str, str] = field(repr=False)
    clues: Mapping[str, str] = field(repr=False)
    categories: Mapping[str, str] = field(repr=False)
    alphabet: str
    language: str | None
    encoding: str | None
    layout: str
    layouts: tuple[str, ...]
    column: int | None
    columns: tuple[str, ...]
    header: bool | None
    guesses: tuple[str, ...]
    skipped: tuple[Skipped, ...]

    @cached_property
    def entries(self) -> tuple[Entry, ...]:
        """One for each of `playable`, in the same order."""
        return tuple(
            Entry(self.spellings.get(form, form), self.clues.get(form), self.categories.get(form))
            for form in self.playable
        )

    @property
    def clean(self) -> bool:
        """Whether nothing was guessed or skipped, so that a game can start without a preview."""
        return not self.guesses and not self.skipped
