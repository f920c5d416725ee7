"""A file being read: what every format is given."""

from dataclasses import dataclass
from pathlib import Path

from gallows_gui.language import tr
from gallows_gui.wordlists.notes import Notes
from gallows_gui.wordlists.progress import Progress
from gallows_gui.wordlists.word_list import Choices, WordListError


@dataclass
class Source:
    path: Path
    data: bytes
    choices: Choices
    notes: Notes
    progress: Progress
    text: str = ""  # Stays empty for a workbook.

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
