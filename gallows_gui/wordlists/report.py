"""Why entries are skipped, and the record of what was guessed and skipped in a file."""

from collections import Counter, defaultdict
from enum import Enum, member
from functools import partial
from itertools import pairwise

from gallows_gui.core.rules import is_letter
from gallows_gui.language import tr
from gallows_gui.wordlists.limits import MAX_ENTRY_LENGTH, MAX_WORD_LENGTH
from gallows_gui.wordlists.spelling import AS_PLAYED, one_line, only_letters
from gallows_gui.wordlists.word_list import Skipped

_EXAMPLES = 5
_RESTORABLE = 500
excerpt = partial(one_line, longest=60)  # fit to show, whatever the file held


class SkipReason(Enum):
    """Each value is a function, so that it is worded in the language that is in use by then."""

    HEADING = member(lambda: tr("read as a title, a heading or a comment"))
    PROSE = member(lambda: tr("read as text around the words"))
    SAME = member(lambda: tr("the same as another entry, but for capitals or accents"))
    NO_LETTER = member(lambda: tr("with no letters"))
    SYMBOL = member(lambda: tr("with _ or a loose accent"))
    DAMAGED = member(lambda: tr("with a damaged character"))
    TOO_LONG = member(lambda: tr("too long for the board"))
    NO_WORD = member(lambda: tr("with nothing in the column of words"))
    NOT_A_WORD = member(lambda: tr("marked in the dictionary as not standing alone"))
    CAPITALISED = member(lambda: tr("starting with a capital"))
    FOREIGN = member(lambda: tr("with letters that do not fit this list"))
    POSSESSIVE = member(lambda: tr("ending in ’s"))
    PHRASE = member(lambda: tr("with a space, a digit or a symbol, in a long list of single words"))
    LEFT_OUT = member(lambda: tr("left out by you"))


def fault(text: str) -> SkipReason | None:
    """Why a tidy text cannot be played."""
    if "\ufffd" in text:
        return SkipReason.DAMAGED
    if len(text) > MAX_WORD_LENGTH and (len(text) > MAX_ENTRY_LENGTH or only_letters(text)):
        return SkipReason.TOO_LONG
    if not text.isascii():
        text = text.translate(AS_PLAYED)
    if not any(map(str.isalpha, text)):
        return SkipReason.NO_LETTER
    pairs = () if text.isascii() else pairwise(" " + text)
    has_loose_accent = any(is_letter(b) and not is_letter(a) for a, b in pairs if not b.isalpha())
    return SkipReason.SYMBOL if "_" in text or has_loose_accent else None


class Report:
    def __init__(self) -> None:
        self.guesses: dict[str, None] = {}  # as an ordered set
        self.counts: Counter[SkipReason] = Counter()
        self._texts: defaultdict[SkipReason, dict[str, bool]] = defaultdict(dict)

    def guess(self, sentence: str) -> None:
        self.guesses[sentence] = None

    def skip(self, reason: SkipReason, text: str, restorable: bool = False) -> None:
        self.counts[reason] += 1
        texts = self._texts[reason]
        if len(texts) < _RESTORABLE or reason is SkipReason.LEFT_OUT:
            texts[text] = restorable

    def skipped(self) -> tuple[Skipped, ...]:
        return tuple(
            Skipped(
                reason.value(),
                count,
                tuple(map(excerpt, list(self._texts[reason])[:_EXAMPLES])),
                tuple(text for text, can in self._texts[reason].items() if can and not fault(text)),
            )
            for reason, count in self.counts.most_common()
        )
