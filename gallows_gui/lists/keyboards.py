"""Keyboards whose letters give no word away."""

from string import ascii_lowercase

from gallows_gui.wordlists.alphabet import in_order
from gallows_gui.wordlists.languages import RUSSIAN

_GREEK = "αβγδεζηθικλμνξοπρστυφχψω"
_HEBREW = "אבגדהוזחטיכלמנסעפצקרשת"
_ARABIC = "ءآأؤإئابةتثجحخدذرزسشصضطظعغفقكلمنهوىي"
# For each script, the letters that all its languages share.
_BASIC_LETTERS = (ascii_lowercase, _GREEK, "абвгдежзклмнопрстуфхцчш", _HEBREW)
# For a secret word, which a keyboard with its own unusual letters would give away.
FIXED_KEYBOARDS = (ascii_lowercase, _GREEK, RUSSIAN, RUSSIAN + "ґђѓєѕіїјљњћќўџ", _HEBREW, _ARABIC)


def with_basic_letters(alphabet: str) -> str:
    """Adds its script's basic letters, as gaps in the keyboard would give a short list away."""
    letters = set(alphabet)
    basic = max(map(set, _BASIC_LETTERS), key=lambda script: len(script & letters))
    return in_order(letters | basic) if basic & letters else alphabet
