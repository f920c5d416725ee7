"""The keyboard for a secret word."""

import string
import unicodedata

from gallows_gui.core.shapes import letters_of
from gallows_gui.language import tr
from gallows_gui.lists.open_list import GREEK, HEBREW

# A keyboard with a word's own odd letters would give it away, so each script has a fixed one.
_RUSSIAN = "абвгдежзийклмнопрстуфхцчшщъыьэюя"
_KEYBOARDS = (
    string.ascii_lowercase,
    GREEK,
    _RUSSIAN,
    _RUSSIAN + "ґђѓєѕіїјљњћќўџ",
    HEBREW,
    "ءآأؤإئابةتثجحخدذرزسشصضطظعغفقكلمنهوىي",
)
_AS_PLAIN_LATIN = str.maketrans(
    {"ß": "ss", "æ": "ae", "œ": "oe", "þ": "th", "ð": "d", "đ": "d", "ø": "o", "ł": "l", "ı": "i"}
)


def on_fixed_keyboard(form: str) -> tuple[str, str]:
    """The form as it is played, and its keys. ValueError where no keyboard has its letters."""
    form = _plain(form)
    for keys in _KEYBOARDS:
        if set(letters_of(form)) <= set(keys):
            return form, keys
    raise ValueError(tr("There is no keyboard for these letters. Use one alphabet."))


def _plain(form: str) -> str:
    """Without the accents that a language may count as letters of its own, such as that of ñ."""
    bases = (unicodedata.normalize("NFD", letter)[0] for letter in form)
    plain = (base if base.isascii() else letter for base, letter in zip(bases, form, strict=True))
    return "".join(plain).translate(_AS_PLAIN_LATIN)
