"""A list's entries by their form. Rows are one entry only if they say the same."""

from gallows_gui.wordlists.report import SkipReason
from gallows_gui.wordlists.source import Source
from gallows_gui.wordlists.word_list import Entry


class Distinct:
    def __init__(self, source: Source) -> None:
        self._source = source
        self.written: dict[str, str | None] = {}  # None where the text is the form itself
        self.details: tuple[dict[str, str], ...] = {}, {}, {}  # clues, categories and notes
        self.twins: dict[str, dict[tuple[str, ...], Entry]] = {}

    def add(self, form: str, text: str, *details: str) -> None:
        pairs = list(zip(self.details, details, strict=False))
        if form in self.written:
            first = self.written[form] or form
            # A row that is spelt just the same may leave a detail out, or fill one in.
            said = ((known.get(form, ""), new) for known, new in pairs)
            differs = any(
                a.casefold() != b.casefold() and (text != first or (a and b)) for a, b in said
            )
            if differs or (text != first and self._keeps(first if text == form else text)):
                twins = self.twins.setdefault(form, {})
                twins.setdefault((text, *details), Entry.of(text, *details))
                return
        if text == form or form not in self.written:
            self.written[form] = None if text == form else text
        for known, new in pairs:
            if new:
                known.setdefault(form, new)

    def _keeps(self, spelling: str) -> bool:
        return self._source.entries.exact or not self._source.skips(SkipReason.SAME, spelling)

    def remove(self, form: str) -> None:
        del self.written[form]
        self.twins.pop(form, None)
        for known in self.details:
            known.pop(form, None)

    def rows(self, form: str) -> list[tuple[str, ...]]:
        first = self.written[form] or form, *(known.get(form, "") for known in self.details)
        return [first, *(twin.cells for twin in self.twins.get(form, {}).values())]
