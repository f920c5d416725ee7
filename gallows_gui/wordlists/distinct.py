"""A list's entries by their form. Rows are one entry only if they say the same."""

from gallows_gui.wordlists.report import Report, SkipReason
from gallows_gui.wordlists.word_list import Entry


class Distinct:
    def __init__(self, report: Report) -> None:
        self._report = report
        self.written: dict[str, str | None] = {}  # None where the text is the form itself
        self.details: tuple[dict[str, str], ...] = {}, {}, {}  # clues, categories and notes
        self.twins: dict[str, dict[tuple[str, ...], Entry]] = {}

    def add(self, form: str, text: str, *details: str) -> None:
        pairs = list(zip(self.details, details, strict=False))
        if form in self.written:
            first = self.written[form] or form
            # A row that is spelt just the same may leave a detail out, or fill one in.
            said = ((known.get(form, ""), new) for known, new in pairs)
            if any(a.casefold() != b.casefold() and (text != first or (a and b)) for a, b in said):
                self.twins.setdefault(form, {}).setdefault(details, Entry.of(text, *details))
                return
            if text != first:
                self._report.skip(SkipReason.SAME, first if text == form else text)
        if text == form or form not in self.written:
            self.written[form] = None if text == form else text
        for known, new in pairs:
            if new:
                known.setdefault(form, new)

    def remove(self, form: str) -> None:
        del self.written[form]
        self.twins.pop(form, None)
        for known in self.details:
            known.pop(form, None)

    def rows(self, form: str) -> list[tuple[str, ...]]:
        first = self.written[form] or form, *(known.get(form, "") for known in self.details)
        return [first, *(twin.cells for twin in self.twins.get(form, {}).values())]
