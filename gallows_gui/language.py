"""Marks text for translation in a way that layers without Qt can use too."""

import re
import unicodedata
from collections.abc import Callable

Translator = Callable[[str, str, int], str]

_translator: Translator | None = None
_DIRECTION_CONTROLS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")


def tr(text: str, meaning: str = "", count: int = -1) -> str:
    """`text` in the interface's language, or in English until the app installs a translator.

    Qt's lupdate finds calls by this name and argument order, so `text` must be a literal.
    """
    if _translator is None:
        return text.replace("%Ln", f"{count:,}").replace("%n", str(count))
    return _translator(text, meaning, count)


def use_translator(translator: Translator) -> None:
    global _translator
    _translator = translator


def isolated(text: object) -> str:
    """A user's text, such as a file name, made unable to reorder the sentence around it."""
    # A path need not be valid Unicode.
    plain = _DIRECTION_CONTROLS.sub("", str(text)).encode(errors="replace").decode()
    if any(unicodedata.bidirectional(character) in ("R", "AL") for character in plain):
        return f"\u2068{plain}\u2069"
    return plain
