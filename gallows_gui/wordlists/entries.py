"""Entries as a format gives them, and the tidying that tells which of them are words."""

import re
import unicodedata
from dataclasses import dataclass, field

from gallows_gui.core.rules import is_letter
from gallows_gui.wordlists.limits import MAX_CLUE_LENGTH
from gallows_gui.wordlists.notes import Reason

INVISIBLE = re.compile(
    "[\xad\u034f\u061c\u0640\u180e\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f\ufeff]"
)
# Unicode files these apostrophes and ordinal signs under letters.
FALSE_LETTERS = re.compile("[ʹʼʽˈªº]")

# Only the tags that flash-card programs write, so that a clue such as "a <b" or "<animal>" stays.
_INLINE_TAG = re.compile(
    r"</?(?:a|b|i|u|em|strong|span|font|su[bp]|mark|img)(?:\s[^<>]*)?/?>|\[sound:[^][]*\]", re.I
)
_BLOCK_TAG = re.compile(r"</?(?:br|div|p|hr|li|[ou]l)(?:\s[^<>]*)?/?>", re.I)
_CHARACTER_REFERENCE = re.compile(r"&#?\w{1,10};")
_ALREADY_PLAIN = re.compile(r"[!-%'-;=-Z^-~]++(?: [!-%'-;=-Z^-~]++)*+")  # ASCII but for & < [ \ ]
_UNPRINTABLE = re.compile("[\0-\x1f\x7f-\x9f\ud800-\udfff]")
_WRAPPED = re.compile(r"""(?:["“„«]\s*([^"]*?)\s*["”“»]|['‘](.+)['’]|\*\*(.+)\*\*|`(.+)`)""")
_FAULTS = {
    Reason.DAMAGED: re.compile("\ufffd"),
    Reason.SPACE: re.compile(" "),
    Reason.APOSTROPHE: re.compile("['’‘`´ʹʼʽ]"),
    Reason.HYPHEN: re.compile("[-\u2010-\u2015]"),
    Reason.DIGIT: re.compile(r"\d"),
}


@dataclass
class Entries:
    """What a format found. `clues` runs in step with `texts`, as far as there are any."""

    texts: list[str] = field(default_factory=list)
    clues: list[str] = field(default_factory=list)
    language: str | None = None
    column: int | None = None
    columns: tuple[str, ...] = ()


def plain_text(text: str) -> str:
    """`text` on one line of bounded length, without markup or invisible characters."""
    if len(text) <= MAX_CLUE_LENGTH and _ALREADY_PLAIN.fullmatch(text):
        return text
    text = text.strip()[: 4 * MAX_CLUE_LENGTH]
    if "<" in text or "[" in text:
        text = _INLINE_TAG.sub("", _BLOCK_TAG.sub(" ", text))
    if "&" in text:
        from html import unescape

        text = _CHARACTER_REFERENCE.sub(lambda found: unescape(found[0]), text)
    if not text.isascii():
        text = unicodedata.normalize("NFC", INVISIBLE.sub("", text))
    text = " ".join(text.split())
    if not text.isprintable():
        text = _UNPRINTABLE.sub("\ufffd", text)
    return text if len(text) <= MAX_CLUE_LENGTH else text[: MAX_CLUE_LENGTH - 1] + "…"


def tidy(entry: str) -> str:
    """`entry` without the markup or quotation marks around it."""
    entry = plain_text(entry)
    wrapped = _WRAPPED.fullmatch(entry)
    return "".join(wrapped.groups("")) if wrapped else entry


def fault(entry: str) -> Reason | None:
    """Why a tidy entry that is not empty is no word."""
    for reason, pattern in _FAULTS.items():
        if pattern.search(entry):
            return reason
    letters = entry[0].isalpha() and all(map(is_letter, entry))
    return None if letters and not FALSE_LETTERS.search(entry) else Reason.SYMBOL


def is_word(entry: str) -> bool:
    if entry.isalpha():
        return True
    entry = tidy(entry)
    return bool(entry) and fault(entry) is None
