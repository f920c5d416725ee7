"""A list's entries by their form. Rows are one entry only if they say the same."""

from gallows_gui.wordlists.report import SkipReason
from gallows_gui.wordlists.source import Source


class Distinct:
    def __init__(self, source: Source) -> None:
        self._source = source
        self.written: dict[str, str] = {}  # empty where the text is the form itself
        self.details: tuple[dict[str, str], ...] = {}, {}, {}  # clues, categories and notes
        self.twins: dict[str, dict[tuple[str, ...], None]] = {}  # rows, as ordered sets
        self.echoed: set[str] = set()  # forms whose clue was dropped as the word again

    def add(self, form: str, text: str, *details: str) -> None:
        if form in self.written and self._is_twin(form, text, details):
            self.twins.setdefault(form, {})[text, *details] = None
            return
        if text == form or form not in self.written:
            self.written[form] = "" if text == form else text
        for place, detail in enumerate(details):
            if detail:
                self.details[place].setdefault(form, detail)

    def _is_twin(self, form: str, text: str, details: tuple[str, ...]) -> bool:
        """Whether a row is a further entry. A spelling that is not is recorded as skipped."""
        first, source = self.written[form] or form, self._source
        said = list(zip((known.get(form, "") for known in self.details), details, strict=False))
        if source.entries.exact or form in self.echoed:
            return text != first or any(old != new for old, new in said)
        differences = [(old, new) for old, new in said if old.casefold() != new.casefold()]
        if text == first:
            # A row that is spelt just the same may leave a detail out, or fill one in.
            return any(old and new for old, new in differences)
        dropped = first if text == form else text
        return bool(differences) or not source.skips(SkipReason.SAME, dropped)

    def remove(self, form: str) -> None:
        del self.written[form]
        self.twins.pop(form, None)
        for known in self.details:
            known.pop(form, None)

    def rows(self, form: str) -> list[tuple[str, ...]]:
        first = self.written[form] or form, *(known.get(form, "") for known in self.details)
        return [first, *self.twins.get(form, ())]
