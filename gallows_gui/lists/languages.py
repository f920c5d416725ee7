"""The languages that ship. Each is a folder of data, which docs/bundled-lists.md describes."""

import json
from pathlib import Path
from typing import NamedTuple

from gallows_gui.assets import RESOURCES, ROOT


class Edition(NamedTuple):
    """One version of the everyday list. Codes depend on it, so once released it never changes."""

    id: str
    words: Path
    first_daily: int
    first_puzzle: int

    @property
    def levels(self) -> Path:
        """The table of its openings' par and levels. The first editions have none."""
        return self.words.with_stem(f"{self.words.stem}-levels")


class Language(NamedTuple):
    folder: Path
    name: dict[str, str]  # by the interface's language
    everyday_name: dict[str, str]
    emblem: str
    words: Path  # the full list, for Classic
    editions: list[Edition]  # oldest first
    revised_themes: list[str]  # those with a second edition

    def daily_edition(self, number: int) -> Edition:
        begun = [edition for edition in self.editions if edition.first_daily <= number]
        return begun[-1] if begun else self.editions[0]

    def puzzle_edition(self, number: int) -> Edition:
        return [edition for edition in self.editions if edition.first_puzzle <= number][-1]


def _read(folder: Path) -> Language:
    fields = json.loads((folder / "language.json").read_bytes())
    fields["words"] = ROOT / fields["words"]
    fields["editions"] = [
        Edition(**edition | {"words": ROOT / edition["words"]}) for edition in fields["editions"]
    ]
    return Language(folder, **fields)


LANGUAGES = {
    path.parent.name: _read(path.parent)
    for path in sorted(RESOURCES.glob("languages/*/language.json"))
}


def language_named(code: str) -> Language:
    if code not in list(LANGUAGES):
        raise ValueError(f"the language is one of {', '.join(LANGUAGES)}, not {code!r}")
    return LANGUAGES[code]
