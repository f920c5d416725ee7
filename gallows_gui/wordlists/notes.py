"""Keeps what was guessed and skipped while a file is read."""

from collections import Counter
from enum import Enum, auto

from gallows_gui.language import tr
from gallows_gui.wordlists.limits import MAX_WORD_LENGTH
from gallows_gui.wordlists.word_list import Skipped

_EXAMPLES = 5
_EXAMPLE_LENGTH = 60


class Reason(Enum):
    HEADING = auto()
    SPACE = auto()
    HYPHEN = auto()
    APOSTROPHE = auto()
    DIGIT = auto()
    SYMBOL = auto()
    DAMAGED = auto()
    TOO_LONG = auto()
    NO_WORD = auto()
    NOT_A_WORD = auto()
    CAPITALISED = auto()
    FOREIGN = auto()


def _explain(reason: Reason) -> str:
    return {
        Reason.HEADING: tr("read as a title, a heading or a comment"),
        Reason.SPACE: tr("with a space"),
        Reason.HYPHEN: tr("with a hyphen"),
        Reason.APOSTROPHE: tr("with an apostrophe"),
        Reason.DIGIT: tr("with a digit"),
        Reason.SYMBOL: tr("with a character that is not a letter"),
        Reason.DAMAGED: tr("with a damaged character"),
        Reason.TOO_LONG: tr("with more than {limit} letters").format(limit=MAX_WORD_LENGTH),
        Reason.NO_WORD: tr("with nothing in the column of words"),
        Reason.NOT_A_WORD: tr("marked in the dictionary as not standing alone"),
        Reason.CAPITALISED: tr("starting with a capital"),
        Reason.FOREIGN: tr("with letters that are foreign to this list"),
    }[reason]


def excerpt(text: str) -> str:
    """`text` on one short line, fit to show whatever the file held."""
    shown = " ".join(text[:_EXAMPLE_LENGTH].split())
    shown = "".join(character if character.isprintable() else "\ufffd" for character in shown)
    return shown + "…" if len(text) > _EXAMPLE_LENGTH else shown


class Notes:
    def __init__(self) -> None:
        self.guesses: list[str] = []
        self._counts: Counter[Reason] = Counter()
        self._examples: dict[Reason, list[str]] = {}

    def guess(self, sentence: str) -> None:
        if sentence not in self.guesses:
            self.guesses.append(sentence)

    def skip(self, reason: Reason, entry: str) -> None:
        self._counts[reason] = count = self._counts[reason] + 1
        if count <= _EXAMPLES:
            self._examples.setdefault(reason, []).append(excerpt(entry))

    def has_skipped(self, reason: Reason) -> bool:
        return reason in self._counts

    def commonest_fault(self) -> Reason | None:
        reasons = (reason for reason, _ in self._counts.most_common())
        return next((reason for reason in reasons if reason is not Reason.HEADING), None)

    def skipped(self) -> tuple[Skipped, ...]:
        return tuple(
            Skipped(_explain(reason), count, tuple(dict.fromkeys(self._examples[reason])))
            for reason, count in self._counts.most_common()
        )
