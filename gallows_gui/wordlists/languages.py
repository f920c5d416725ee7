"""The letters of scripts and languages, and what a list's letters say about its language."""

from collections.abc import Container
from string import ascii_lowercase


def _span(first: str, last: str) -> str:
    return "".join(map(chr, range(ord(first), ord(last) + 1)))


_GREEK = "αβγδεζηθικλμνξοπρστυφχψω"
_HEBREW = "אבגדהוזחטיכלמנסעפצקרשת"
_RUSSIAN = _span("а", "я")
_ARABIC = _span("ء", "غ") + _span("ف", "ي")
CYRILLIC_ORDER = "аәбвгґғѓдђеѐёєжзѕиѝӣіїйјкқлљмнңњоөпрстћќуўӯүұфхҳһцчҷџшщъыьэюя"
# For each script, the letters that all its languages share.
BASIC_LETTERS = (ascii_lowercase, _GREEK, "абвгдежзклмнопрстуфхцчш", _HEBREW)
# For a secret word, which a keyboard with its own unusual letters would give away.
FIXED_KEYBOARDS = (ascii_lowercase, _GREEK, _RUSSIAN, _RUSSIAN + "ґђѓєѕіїјљњћќўџ", _HEBREW, _ARABIC)

# What each language adds to a-z.
_LATIN = {
    "cs": "áčďéěíňóřšťúůýž",
    "da": "åæéø",
    "de": "äéöüß",
    "es": "áéíñóúü",
    "et": "äõöšüž",
    "hr": "čćđšž",
    "hu": "áéíóöőúüű",
    "is": "áæðéíóöúýþ",
    "lt": "ąčęėįšūųž",
    "lv": "āčēģīķļņšūž",
    "pl": "ąćęłńóśźż",
    "ro": "ăâîşșţț",
    "sv": "åäéö",
    "tr": "âçğıîöşûü",
}
_OTHER = {
    "el": _span("ά", "ώ") + "ΐ",
    "hy": _span("ա", "և"),
    "ja": _span("ぁ", "ー"),
    "ka": _span("ა", "ჰ"),
    "ru": _RUSSIAN + "ё",
    "sr": "абвгдђежзијклљмнњопрстћуфхцчџш",
    "th": _span("ก", "์"),
    "uk": "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя",
}
LETTERS = {
    **{code: frozenset(ascii_lowercase + extra) for code, extra in _LATIN.items()},
    **{code: frozenset(letters) for code, letters in _OTHER.items()},
}

# Letters that, within that language's alphabet, no other common language uses.
_TELLTALES = {
    "cs": "ěřů",
    "de": "ß",
    "hu": "őű",
    "lt": "ėįų",
    "lv": "ģķļņ",
    "pl": "łśźż",
    "ro": "ășț",
    "ru": "ыэё",
    "sr": "ђћ",
    "tr": "ğı",
    "uk": "ґєї",
    **{code: _OTHER[code] for code in ("el", "hy", "ja", "ka", "th")},
}

# Letters with a place of their own in the alphabet, whose readers see no accent in them.
_OWN = {
    "es": "ñ",
    "fi": "äöå",
    "sv": "åäö",
    "et": "õäöüšž",
    "is": "áéíóúýæö",
    "hr": "čćđšž",
    "sl": "čšž",
    "cs": "čřšž",
    "sk": "äčôšž",
    "hu": "öőüű",
    "lt": "ąčęėįšųūž",
    "lv": "āčēģīķļņšūž",
    "pl": "ąćęłńóśźż",
    "ro": "ăâîșțşţ",
    "tr": "çğöşü",
    **dict.fromkeys(("da", "nb", "nn", "no"), "æøå"),
}
# Weaker signs than the telltales: enough to keep a letter, but not to name the list's language.
_HINTS = {"es": "ñ", "sv": "å", "da": "øå", "is": "ðþ", "et": "õ", "hr": "čćđšž", "tr": "ş"}


def own_letters(language: str | None, sample: str) -> str:
    """The letters that keep their accents. With no language, a lower-case `sample` decides."""
    if language:
        return _OWN.get(language, "")
    accented = [letter for letter in sample if letter.isalpha() and not letter.isascii()]

    def suits(letters: Container[str], signs: str) -> bool:
        fitting = sum(letter in letters for letter in accented)
        return fitting >= 0.95 * len(accented) and 2000 * sum(map(sample.count, signs)) > len(
            sample
        )

    # German has ä and ö too, but it uses b, c, f, w and z, which are rare in Finnish.
    if suits("äöå", "äö") and 40 * sum(map(sample.count, "bcfwz")) < len(sample):
        return _OWN["fi"]
    return next((_OWN[code] for code, signs in _HINTS.items() if suits(LETTERS[code], signs)), "")


def language_code(locale: str) -> str | None:
    """The ISO 639-1 code in a name such as `pt_BR` or `sr@latin`."""
    code, rest = locale[:2].lower(), locale[2:3]
    return code if len(code) == 2 and code.isascii() and code.isalpha() and rest in "_-@" else None


def certain_language(alphabet: str, sample: str) -> str | None:
    for code, telltales in _TELLTALES.items():
        # One borrowed word does not make a long list German.
        if set(alphabet) <= LETTERS[code] and 1000 * sum(map(sample.count, telltales)) > len(
            sample
        ):
            return code
    return None


def turkish_evidence(sample: str) -> float:
    """Turkish letters for each i or I: 1 or more in Turkish, and near 0 for a stray name."""
    romanian = any(letter in sample for letter in "ăĂţŢ")
    letters = sum(map(sample.count, "İğĞ" if romanian else "İğĞşŞ")) + 3 * sample.count("ı")
    return letters / max(sample.count("i") + sample.count("I"), 1)
