"""A file being read: what every format is given."""

from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from gallows_gui.language import tr
from gallows_gui.wordlists.entries import Entries
from gallows_gui.wordlists.progress import Progress
from gallows_gui.wordlists.report import Report, SkipReason
from gallows_gui.wordlists.spelling import tidy
from gallows_gui.wordlists.word_list import Choices, WordListError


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

    def chosen_column(self, count: int) -> int | None:
        """The user's choice among `count` columns."""
        column = self.choices.column
        if column is not None and column not in range(count):
            raise WordListError(tr("the file does not have the chosen column; choose another."))
        return column
