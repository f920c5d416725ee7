"""The keyboard for a secret word."""

from gallows_gui.core.shapes import letters_of
from gallows_gui.language import tr
from gallows_gui.lists.keyboards import FIXED_KEYBOARDS
from gallows_gui.wordlists.alphabet import without_accents

_AS_PLAIN_LATIN = str.maketrans(
    {"ß": "ss", "æ": "ae", "œ": "oe", "þ": "th", "ð": "d", "đ": "d", "ø": "o", "ł": "l", "ı": "i"}
)


def on_fixed_keyboard(form: str) -> tuple[str, str]:
    """The form as it is played, and its keys. ValueError where no keyboard has its letters."""
    # Only Latin letters lose their accents: ñ is played as n, but й has a key of its own.
    pairs = zip(without_accents(form), form, strict=True)
    form = "".join(base if base.isascii() else letter for base, letter in pairs)
    form = form.translate(_AS_PLAIN_LATIN)
    for keys in FIXED_KEYBOARDS:
        if set(letters_of(form)) <= set(keys):
            return form, keys
    raise ValueError(tr("There is no keyboard for these letters. Use one alphabet."))
