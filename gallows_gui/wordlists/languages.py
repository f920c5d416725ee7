"""The letters of common languages, and what a list's letters say about its language."""

from string import ascii_lowercase


def _span(first: str, last: str) -> str:
    return "".join(map(chr, range(ord(first), ord(last) + 1)))


_LATIN = {
    "ca": "àçéèíïòóúü",
    "cs": "áčďéěíňóřšťúůýž",
    "da": "åæéø",
    "de": "äéöüß",
    "en": "àâäçéèêëîïñôöûü",
    "es": "áéíñóúü",
    "et": "äõöšüž",
    "fr": "àâæçéèêëîïôœùûüÿ",
    "hr": "čćđšž",
    "hu": "áéíóöőúüű",
    "is": "áæðéíóöúýþ",
    "it": "àéèìòóù",
    "lt": "ąčęėįšūųž",
    "lv": "āčēģīķļņšūž",
    "nl": "áàäçéèêëíïñóöúûü",
    "pl": "ąćęłńóśźż",
    "pt": "áàâãçéêíóôõúü",
    "ro": "ăâîşșţț",
    "sk": "áäčďéíĺľňóôŕšťúýž",
    "sv": "åäéö",
    "tr": "âçğıîöşûü",
}
_OTHER = {
    "ar": _span("ء", "ْ"),
    "el": _span("ά", "ώ") + "ΐ",
    "he": _span("א", "ת"),
    "hy": _span("ա", "և"),
    "ja": _span("ぁ", "ー"),
    "ka": _span("ა", "ჰ"),
    "ru": _span("а", "я") + "ё",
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
