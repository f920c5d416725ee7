"""A list's entries by their form. Rows are one entry only if they say the same."""

from collections.abc import Iterable, Sequence

from gallows_gui.wordlists.alphabet import plain_letters
from gallows_gui.wordlists.report import SkipReason
from gallows_gui.wordlists.source import Source


class Distinct:
    def __init__(self, source: Source, has_clues: bool) -> None:
        self._source, self.has_clues = source, has_clues
        # Spellings that are not the form itself, clues, categories and notes.
        self._maps: tuple[dict[str, str], ...] = {}, {}, {}, {}
        # To save memory, the likeliest of those has every form, with "" if there is nothing to say.
        self.forms = self._maps[1 if has_clues else 0]
        self.twins: dict[str, dict[tuple[str, ...], None]] = {}  # rows, as ordered sets
        self.echoes: dict[str, str] = {}  # by form, the clues that were dropped as the word again

    def add(self, rows: Iterable[Sequence[str]]) -> None:
        """A row has a form, a text, a clue, a category and a note."""
        forms, (spellings, clues, categories, notes) = self.forms, self._maps
        for form, text, clue, category, note in rows:
            # Most clues show by their length or their first letter that they are not the word.
            if clue and len(clue) <= 2 * len(form) + 4:
                a, b = clue[0].lower(), form[:1]
                differs = a != b and "a" <= a <= "z" and "a" <= b <= "z"
                if not differs and plain_letters(clue) == plain_letters(form):
                    self.echoes[form], clue = clue, ""
            if form not in forms:
                forms[form] = ""
                if text != form:
                    spellings[form] = text
            elif self._is_twin(form, text, (clue, category, note)):
                self.twins.setdefault(form, {})[text, clue, category, note] = None
                continue
            elif text == form and form in spellings:
                spellings[form] = ""
            if clue and not clues.get(form):
                clues[form] = clue
            if category:
                categories.setdefault(form, category)
            if note:
                notes.setdefault(form, note)

    def _is_twin(self, form: str, text: str, details: tuple[str, ...]) -> bool:
        """Whether a row is a further entry. A spelling that is not is recorded as skipped."""
        (first, *known), source = self.first(form), self._source
        said = list(zip(known, details, strict=True))
        if source.entries.exact or form in self.echoes:
            return text != first or any(old != new for old, new in said)
        differences = [(old, new) for old, new in said if old.casefold() != new.casefold()]
        if text == first:
            # A row that is spelt just the same may leave a detail out, or fill one in.
            return any(old and new for old, new in differences)
        dropped = first if text == form else text
        return bool(differences) or not source.skips(SkipReason.SAME, dropped)

    def remove(self, form: str) -> None:
        self.twins.pop(form, None)
        for known in self._maps:
            known.pop(form, None)

    def first(self, form: str) -> tuple[str, ...]:
        spelling, *details = (known.get(form, "") for known in self._maps)
        return spelling or form, *details

    def mappings(self) -> list[dict[str, str]]:
        """The spellings, clues, categories and notes. One without an empty text is not copied."""
        return [it if all(it.values()) else {f: t for f, t in it.items() if t} for it in self._maps]
