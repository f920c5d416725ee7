"""A file being read: what every format is given, and the entries that it finds there."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from gallows_gui.language import tr
from gallows_gui.wordlists.progress import BATCH_ITEMS, Progress
from gallows_gui.wordlists.report import Report, SkipReason
from gallows_gui.wordlists.spelling import tidy
from gallows_gui.wordlists.word_list import Choices, WordListError


@dataclass
class Entries:
    """`clues`, `categories` and `notes` run in step with `texts`, as far as there are any."""

    texts: list[str] = field(default_factory=list)
    clues: list[str] = field(default_factory=list)
    categories: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    # The heading that starts at each place in `texts`.
    headings: dict[int, str] = field(default_factory=dict)
    written: dict[tuple[str, str], str] = field(default_factory=dict)  # as in WordList
    language: str | None = None
    column: int | None = None
    columns: tuple[str, ...] = ()
    header: bool | None = None
    # Typed in or exported by Gallows, so that nothing in them is markup or a stray.
    exact: bool = False

    def add(self, text: str, clue: str = "", category: str = "", note: str = "") -> None:
        if clue and not (category or note) and len(self.clues) == len(self.texts):
            self.clues.append(clue)  # Most rows are like this, and it halves their cost.
        elif clue or category or note:
            for column, cell in (self.clues, clue), (self.categories, category), (self.notes, note):
                if cell:
                    column += [""] * (len(self.texts) - len(column))
                    column.append(cell)
        self.texts.append(text)

    def begin(self, heading: str) -> None:
        self.headings[len(self.texts)] = heading

    def use_headings(self) -> None:
        """Make the headings categories. One above the whole list is only its title."""
        size = len(self.texts)
        starts = [start for start in self.headings if start < size]
        if len({self.headings.get(start, "") for start in [0, *starts]}) > 1:
            self.categories += [""] * (size - len(self.categories))
            for start, end in zip(starts, [*starts[1:], size], strict=True):
                heading = self.headings[start]
                self.categories[start:end] = [it or heading for it in self.categories[start:end]]

    def take_batches(self, progress: Progress) -> Iterator[list[list[str]]]:
        """The texts and their details. Each batch is let go, so that no list is in memory twice."""
        starts, batches = range(0, len(self.texts), BATCH_ITEMS), []
        for column in self.texts, self.clues, self.categories, self.notes:
            batches.append({start: column[start : start + BATCH_ITEMS] for start in starts})
            column.clear()
        for start in starts:
            progress.advance(start / starts.stop)
            yield [it.pop(start) for it in batches]


@dataclass
class Source:
    choices: Choices
    progress: Progress = field(default_factory=lambda: Progress(lambda fraction: None))
    path: Path = Path()
    data: bytes = b""
    text: str = ""  # Stays empty for a workbook.
    parts: dict[str, bytes] = field(default_factory=dict)  # of a ZIP archive
    report: Report = field(default_factory=Report)
    entries: Entries = field(default_factory=Entries)

    @cached_property
    def restored(self) -> frozenset[str]:
        return frozenset(self.choices.restored)

    def skips(self, reason: SkipReason, text: str) -> bool:
        """Record a tidy text as skipped, unless the user has restored it."""
        if text not in self.restored:
            self.report.skip(reason, text, restorable=True)
        return text not in self.restored

    def set_aside(self, reason: SkipReason, text: str) -> None:
        """For a format: `text` is no entry, unless the user says so."""
        if (text := tidy(text)) and not self.skips(reason, text):
            self.entries.add(text)

    @property
    def suffix(self) -> str:
        return self.path.suffix.lower()

    @property
    def opening(self) -> str:
        """The start of the text, enough to tell formats apart."""
        return self.text[:4096].lstrip()

    def choose_column(self, labels: tuple[str, ...], best: int = 0, is_guess: bool = False) -> int:
        """The user's choice among the columns, or else `best`."""
        column = best if self.choices.column is None else self.choices.column
        if column not in range(len(labels)):
            raise WordListError(tr("the file does not have the chosen column; choose another."))
        if is_guess and self.choices.column is None:
            sentence = tr("The words were taken from “{column}”.")
            self.report.guess(sentence.format(column=labels[best]))
        if len(labels) > 1:
            self.entries.column, self.entries.columns = column, labels
        return column
