"""The letters of scripts and languages, and what a list's letters say about its language."""

from string import ascii_lowercase
from typing import NamedTuple


def _span(first: str, last: str) -> str:
    return "".join(map(chr, range(ord(first), ord(last) + 1)))


RUSSIAN = _span("а", "я")
CYRILLIC_ORDER = "аәбвгґғѓдђеѐёєжзѕиѝӣіїйјкқлљмнңњоөпрстћќуўӯүұфхҳһцчҷџшщъыьэюя"


class _Language(NamedTuple):
    letters: str = ""  # its alphabet, which is needed only with telltales or hints
    own: str = ""  # letters with a place in the alphabet, whose readers see no accent in them
    telltales: str = ""  # letters that, within its alphabet, no other common language uses
    hints: str = ""  # weaker signs: enough to keep a letter, but not to name the list's language


# The first and last letter of each script that one language has to itself.
_OWN_SCRIPTS = {"el": "ΐώ", "hy": "աև", "ja": "ぁー", "ka": "აჰ", "th": "ก\u0e4c"}
# The first language whose hints suit a list counts, so Swedish stands before Danish.
_LANGUAGES = {
    "es": _Language(ascii_lowercase + "áéíñóúü", own="ñ", hints="ñ"),
    "sv": _Language(ascii_lowercase + "åäéö", own="åäö", hints="å"),
    "da": _Language(ascii_lowercase + "åæéø", own="æøå", hints="øå"),
    "is": _Language(ascii_lowercase + "áæðéíóöúýþ", own="áéíóúýæö", hints="ðþ"),
    "et": _Language(ascii_lowercase + "äõöšüž", own="õäöüšž", hints="õ"),
    "hr": _Language(ascii_lowercase + "čćđšž", own="čćđšž", hints="čćđšž"),
    "tr": _Language(ascii_lowercase + "âçğıîöşûü", own="çğöşü", telltales="ğı", hints="ş"),
    "cs": _Language(ascii_lowercase + "áčďéěíňóřšťúůýž", own="čřšž", telltales="ěřů"),
    "de": _Language(ascii_lowercase + "äéöüß", telltales="ß"),
    "hu": _Language(ascii_lowercase + "áéíóöőúüű", own="öőüű", telltales="őű"),
    "lt": _Language(ascii_lowercase + "ąčęėįšūųž", own="ąčęėįšųūž", telltales="ėįų"),
    "lv": _Language(ascii_lowercase + "āčēģīķļņšūž", own="āčēģīķļņšūž", telltales="ģķļņ"),
    "pl": _Language(ascii_lowercase + "ąćęłńóśźż", own="ąćęłńóśźż", telltales="łśźż"),
    "ro": _Language(ascii_lowercase + "ăâîşșţț", own="ăâîșțşţ", telltales="ășț"),
    "fi": _Language(own="äöå"),
    "sk": _Language(own="äčôšž"),
    "sl": _Language(own="čšž"),
    **dict.fromkeys(("nb", "nn", "no"), _Language(own="æøå")),
    "ru": _Language(RUSSIAN + "ё", telltales="ыэё"),
    "sr": _Language("абвгдђежзијклљмнњопрстћуфхцчџш", telltales="ђћ"),
    "uk": _Language("абвгґдеєжзиіїйклмнопрстуфхцчшщьюя", telltales="ґєї"),
    **{code: _Language(_span(*it), telltales=_span(*it)) for code, it in _OWN_SCRIPTS.items()},
}


def _count(letters: str, sample: str) -> int:
    return sum(map(sample.count, letters))


def own_letters(language: str | None, sample: str) -> str:
    """The letters that keep their accents. With no language, a lower-case `sample` decides."""
    if language:
        return _LANGUAGES.get(language, _Language()).own
    accented = [letter for letter in sample if letter.isalpha() and not letter.isascii()]

    def suits(letters: str, hints: str) -> bool:
        has_hints = 2000 * _count(hints, sample) > len(sample)
        return has_hints and sum(letter in letters for letter in accented) >= 0.95 * len(accented)

    # German has ä and ö too, but it uses b, c, f, w and z, which are rare in Finnish.
    if suits("äöå", "äö") and 40 * _count("bcfwz", sample) < len(sample):
        return _LANGUAGES["fi"].own
    return next((it.own for it in _LANGUAGES.values() if suits(it.letters, it.hints)), "")


def language_code(locale: str) -> str | None:
    """The ISO 639-1 code in a name such as `pt_BR` or `sr@latin`."""
    code, rest = locale[:2].lower(), locale[2:3]
    return code if len(code) == 2 and code.isascii() and code.isalpha() and rest in "_-@" else None


def certain_language(alphabet: set[str], sample: str) -> str | None:
    for code, it in _LANGUAGES.items():
        # One borrowed word does not make a long list German.
        if alphabet.issubset(it.letters) and 1000 * _count(it.telltales, sample) > len(sample):
            return code
    return None
