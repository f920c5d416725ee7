"""Marks text for translation in a way that layers without Qt can use too."""

from collections.abc import Callable

Translator = Callable[[str, str, int], str]

_translator: Translator | None = None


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
