"""Tidies the text of an entry or a clue, and tells words from phrases and from what is neither."""

import re
import unicodedata
from html import unescape

from gallows_gui.core.rules import is_letter
from gallows_gui.language import shortened
from gallows_gui.wordlists.limits import MAX_CLUE_LENGTH

# Joiners are part of the spelling in Persian, in Indian scripts and in emoji.
INVISIBLE = re.compile(
    "[\xad\u034f\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f\ufeff]"
    "(?<![\u0600-\u1cff\u2190-\ufe0f\U0001f000-\U0001faff][\u200c\u200d\ufe0f])"
)
# These shape the letters around them, and get no tile.
_SHAPING = "\u0640\u200c\u200d\ufe0f"
# Unicode files these apostrophes and ordinal signs under letters.
_FALSE_LETTERS = "ʹʼʽˈªº"
ODD_LETTERS = re.compile(f"[{_SHAPING}{_FALSE_LETTERS}]")
AS_PLAYED = str.maketrans(_FALSE_LETTERS, "’’’’°°", _SHAPING)

_TAG = re.compile(r"</?(?:a|b|i|u|em|strong|span|font|su[bp]|mark|img)(?:\s[^<>]*)?/?>", re.I)
_BLOCK_TAG = re.compile(r"</?(?:br|div|p|hr|li|[ou]l)(?:\s[^<>]*)?/?>", re.I)
# Without one of these, angle brackets are the writer's own, as in "a<b and c>d".
_SURELY_HTML = re.compile(r"</\w+>|\S<br>|<br>\S|<br ?/>|<(?:img|hr) \w+=", re.I)
_ANKI_MARK = re.compile(r"\[sound:[^][]*\]|{{c\d+::([^{}]*?)(?:::[^{}]*)?}}")
_CHARACTER_REFERENCE = re.compile(r"&#?\w{1,10};")
_UNPRINTABLE = re.compile("[\0-\x1f\x7f-\x9f\ud800-\udfff]")
_WRAPPED = re.compile(
    r"""["“„«]\s*([^"“”«»]*?)\s*["”“»]|['‘]([^']+)['’]|\*\*([^*]+)\*\*|`([^`]+)`"""
)


def one_line(text: str, longest: int = MAX_CLUE_LENGTH) -> str:
    """`text` with single spaces, no invisible characters and a bounded length."""
    text = text.strip()[: 4 * longest]
    if not text.isascii():
        text = unicodedata.normalize("NFC", INVISIBLE.sub("", text))
    if "  " in text or not text.isprintable():
        text = _UNPRINTABLE.sub("\ufffd", " ".join(text.split()))
    return shortened(text.strip(), longest)


def plain_text(text: str) -> str:
    """`text` on one line, without the markup that flash-card programs write."""
    text = text[: 16 * MAX_CLUE_LENGTH]
    if "<" in text and _SURELY_HTML.search(text):
        text = _TAG.sub("", _BLOCK_TAG.sub(" ", text))
    if "[" in text or "{" in text:
        text = _ANKI_MARK.sub(r"\1", text)
    if "&" in text:
        text = _CHARACTER_REFERENCE.sub(lambda found: unescape(found[0]), text)
    return one_line(text)


def are_plain(texts: list[str]) -> bool:
    """Whether `plain_text` would change none of `texts`. That is far quicker to see in one go."""
    joined = f" {' '.join(filter(None, texts))} "
    if any(sign in joined for sign in ("  ", *"<[{&")) or not joined.isprintable():
        return False
    return all(one_line(it) == it for it in texts if len(it) > MAX_CLUE_LENGTH or not it.isascii())


def tidy(entry: str) -> str:
    """`entry` without the markup or quotation marks around it."""
    entry = plain_text(entry)
    wrapped = _WRAPPED.fullmatch(entry)
    return "".join(wrapped.groups("")).strip() if wrapped else entry


def only_letters(text: str) -> bool:
    if text.isascii():
        return text.isalpha()
    text = text.translate(AS_PLAYED)
    return text.isalpha() or (text[:1].isalpha() and all(map(is_letter, text)))


def is_word(entry: str) -> bool:
    return entry.isalpha() or only_letters(tidy(entry))
