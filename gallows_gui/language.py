"""Translated text, numbers and lists, for layers without Qt too."""

import re
import unicodedata
from collections.abc import Sequence

_DIRECTION_CONTROLS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")


class Wording:
    """Plain English. The app puts a subclass that asks Qt in its place."""

    def translate(self, text: str, meaning: str, count: int) -> str:
        return text.replace("%Ln", self.number(count)).replace("%n", str(count))

    def number(self, value: float) -> str:
        return f"{value:,}"

    def joined(self, items: Sequence[str]) -> str:
        return ", ".join(items)


_wording = Wording()


def use_wording(wording: Wording) -> None:
    global _wording
    _wording = wording


def tr(text: str, meaning: str = "", count: int = -1) -> str:
    """`text` in the interface's language.

    Qt's lupdate finds calls by this name and argument order, so `text` must be a literal.
    """
    return _wording.translate(text, meaning, count)


def number(value: float) -> str:
    return _wording.number(value)


def joined(items: Sequence[str]) -> str:
    """As a list in a sentence: a, b and c."""
    return _wording.joined(items)


def interface_language() -> str:
    return tr("en", "The code of the language of this translation.")


def isolated(text: object) -> str:
    """A user's text, such as a file name, made unable to reorder the sentence around it."""
    # A path need not be valid Unicode.
    plain = _DIRECTION_CONTROLS.sub("", str(text)).encode(errors="replace").decode()
    if any(unicodedata.bidirectional(character) in ("R", "AL") for character in plain):
        return f"\u2068{plain}\u2069"
    return plain


def with_note(text: str, note: str | None) -> str:
    return f"{text} ({note})" if note else text


def shortened(text: str, longest: int) -> str:
    return text if len(text) <= longest else text[: longest - 1].rstrip() + "…"
