"""Letters as keys: their order, their capitals, and which key a typed character means."""

import re
import unicodedata
from collections.abc import Iterable

from gallows_gui.wordlists.languages import CYRILLIC_ORDER

# Unicode does not decompose a letter with a stroke.
_STROKED = {"ø": "o", "ł": "l", "đ": "d", "ħ": "h", "ŧ": "t"}
_LIGATURES = {"œ": "oe", "æ": "ae"}
# These decompose, but their readers see no accent in them.
_OWN_LETTERS = "йїўѓќ"
_SORTS_WITH = {"æ": "a", "ð": "d", "ə": "e", "ŋ": "n", "œ": "o", "ß": "s"}
# The optional vowel points of Hebrew and Arabic. The vowel signs of Hindi and Thai are letters.
_POINTS = "\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7\u064b-\u0652\u0656-\u065f\u0670"
_POINT = re.compile(f"[{_POINTS}]")
_ACCENT = re.compile(f"[\u0300-\u036f{_POINTS}]")
_FINAL_FORMS = str.maketrans("ςךםןףץ", "σכמנפצ")
# Unicode composes a stress mark with only two Cyrillic vowels.
_UNSTRESSED = str.maketrans("ѐѝЀЍ", "еиЕИ", "\u0300\u0301")
_CYRILLIC_LETTER = re.compile("[\u0400-\u04ff][\u0300\u0301]?")
_NO_LETTERS = re.compile(r"[\s!-/:-@\[-`{-¿\u2000-\u206f]+")
_JAPANESE = ("HIRAGANA", "KATAKANA", "KATAKANA-HIRAGANA", "IDEOGRAPHIC")


def script(letter: str) -> str:
    """The first word of the letter's Unicode name, or nothing for an accent, which suits any."""
    name = unicodedata.name(letter, "UNKNOWN").split()[0]
    return "" if name == "COMBINING" else "CJK" if name in _JAPANESE else name


def without_accents(text: str) -> str:
    """`text` with each character reduced to its first part in Unicode, so at the same length."""
    return "".join(unicodedata.normalize("NFD", character)[0] for character in text)


def base_letter(letter: str) -> str:
    """The key for `letter` where accents are folded: o for ø, й for й, none for a lone accent."""
    if letter in _OWN_LETTERS:
        return letter
    base = _ACCENT.sub("", unicodedata.normalize("NFD", letter))
    base = unicodedata.normalize("NFC", base)
    return _STROKED.get(base, base) if len(base) <= 1 else letter


def plain_letters(text: str) -> str:
    """What is left to guess of `text`, whatever its capitals, accents and punctuation."""
    if not text.isascii():
        text = _ACCENT.sub("", unicodedata.normalize("NFKD", text)).replace("ı", "i")
    return (text if text.isalpha() else _NO_LETTERS.sub("", text)).casefold()


def without_stress(text: str) -> str:
    """`text` as a dictionary lists it: no Cyrillic stress marks, and no vowel points."""
    text = _POINT.sub("", unicodedata.normalize("NFC", text))
    return _CYRILLIC_LETTER.sub(lambda letter: letter[0].translate(_UNSTRESSED), text)


def keys_of(letters: set[str], fold_accents: bool, own: str = "") -> dict[str, str]:
    """The key that plays each of a list's letters: none for a vowel point or stress mark."""
    keys = {letter: _POINT.sub("", letter).translate(_FINAL_FORMS) for letter in letters}
    # In Latin script, as in Yoruba, the same marks are part of the spelling.
    if "CYRILLIC" in map(script, letters):
        keys = {letter: key.translate(_UNSTRESSED) for letter, key in keys.items()}
    if fold_accents:
        for letter, key in keys.items():
            keys[letter] = key if key in own else _LIGATURES.get(key) or base_letter(key)
    return keys


def in_order(letters: Iterable[str]) -> str:
    return "".join(sorted(letters, key=_place))


def _place(letter: str) -> tuple[str, int, str]:
    if letter in CYRILLIC_ORDER:
        return "а", CYRILLIC_ORDER.index(letter), letter
    if letter == "ı":
        return "i", -1, letter
    base = base_letter(letter) or letter
    return _SORTS_WITH.get(base, base), letter != base, letter


def capital(letter: str, alphabet: str) -> str:
    """The one character that stands for `letter` on a key or a tile."""
    if "ı" in alphabet and letter in ("ı", "i"):
        return "I" if letter == "ı" else "İ"
    upper = letter.upper()
    # ß has no single capital, µ shares one with μ, and Georgian is not written in capitals.
    has_capital = len(upper) == 1 and (upper.lower() == letter or letter == "ς")
    return upper if has_capital and script(letter) != "GEORGIAN" else letter


def key_for(character: str, alphabet: str) -> str | None:
    """The letter of `alphabet` that typing `character` means, if any."""
    character = unicodedata.normalize("NFC", character)
    if character == "I" and "ı" in alphabet:
        return "ı"
    letter = character.replace("İ", "i").lower().translate(_FINAL_FORMS)
    if len(letter) != 1:
        return None
    return next((key for key in (letter, base_letter(letter)) if key and key in alphabet), None)
