"""What a caller gives the reader, and what it gets back."""

from collections.abc import Mapping
from dataclasses import dataclass, field


class WordListError(ValueError):
    """A file gives no word list. The message names the file, the cause and what to do."""


@dataclass(frozen=True)
class Choices:
    """The user's corrections to how a file is read. None means: detect it."""

    encoding: str | None = None
    layout: str | None = None
    column: int | None = None
    skip_capitalised: bool = False
    fold_accents: bool = False
    skip_clues: bool = False


@dataclass(frozen=True)
class Skipped:
    """The entries that were left out for one reason."""

    reason: str
    count: int
    examples: tuple[str, ...]


@dataclass(frozen=True)
class WordList:
    """The words of a file, and how they were read.

    `words` are distinct, lower-case and in their true spelling. `playable` are the words as the
    game plays them, one key to a character and without stray foreign entries; `spellings` and
    `clues` are looked up by those. `column` is an index into the labels in `columns`.
    """

    words: tuple[str, ...] = field(repr=False)
    playable: tuple[str, ...] = field(repr=False)
    spellings: Mapping[str, str] = field(repr=False)
    clues: Mapping[str, str] = field(repr=False)
    alphabet: str
    language: str | None
    encoding: str | None
    layout: str
    layouts: tuple[str, ...]
    column: int | None
    columns: tuple[str, ...]
    guesses: tuple[str, ...]
    skipped: tuple[Skipped, ...]

    @property
    def clean(self) -> bool:
        """Whether nothing was guessed or skipped, so that a game can start without a preview."""
        return not self.guesses and not self.skipped
