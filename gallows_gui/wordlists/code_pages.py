"""Guesses the legacy code page of a file that is not Unicode."""

import re
from collections import Counter

from gallows_gui.wordlists.languages import LETTERS
from gallows_gui.wordlists.progress import Progress

# The likelier come first, since a tie goes to the earliest.
CODE_PAGES = {
    "cp1252": "Windows-1252 (Français, Deutsch, Español)",
    "cp1250": "Windows-1250 (Polski, Čeština, Magyar)",
    "cp1251": "Windows-1251 (Русский, Українська)",
    "cp1253": "Windows-1253 (Ελληνικά)",
    "cp1254": "Windows-1254 (Türkçe)",
    "cp1257": "Windows-1257 (Lietuvių, Latviešu)",
    "cp1255": "Windows-1255 (עברית)",
    "cp1256": "Windows-1256 (العربية)",
    "cp874": "Windows-874 (ไทย)",
    "iso8859-1": "ISO 8859-1",
    "iso8859-2": "ISO 8859-2",
    "iso8859-3": "ISO 8859-3",
    "iso8859-5": "ISO 8859-5",
    "iso8859-7": "ISO 8859-7",
    "iso8859-9": "ISO 8859-9",
    "iso8859-13": "ISO 8859-13",
    "iso8859-15": "ISO 8859-15",
    "koi8-r": "KOI8-R",
    "koi8-u": "KOI8-U",
    "mac-roman": "Mac Roman",
    "cp850": "DOS 850",
    "cp852": "DOS 852",
    "cp866": "DOS 866",
    "cp932": "Shift JIS (日本語)",
}

_WORD = re.compile(rb"[A-Za-z\x80-\xff]{1,60}")
_SAMPLE_WORDS = 200
_PIECE = 16384
_PUNCTUATION = "\xa0\xad‘’‚“”„«»–—…•·¡¿€£°©®™"
# Spellings that a wrong code page makes and no language does.
_IMPOSSIBLE = re.compile(r"ς\w|\wσ$|[άέήίόύώ].*[άέήίόύώ]|^[ьъыЬЪЫ]|[ךםןףץ]\w|[à-ÿ]{4}|^[ßğ]")


def guess_code_page(data: bytes, progress: Progress) -> str:
    """The code page in which the words best fit one language.

    charset-normalizer is made for running text and often misjudges a short list, so it only
    decides among the code pages that fit equally well, and not where Windows-1252 is one.
    """
    words = _words_beyond_ascii(data, progress)
    sample = b"\n".join(words)
    readings: dict[str, str] = {}
    for code_page in CODE_PAGES:
        readings.setdefault(sample.decode(code_page, "replace"), code_page)
    fits = {}
    for text, code_page in readings.items():
        progress.advance()
        fits[code_page] = _fit(text.split("\n"))
    best = [code_page for code_page, fit in fits.items() if fit == max(fits.values())]
    if "cp1252" in best or fits["cp1252"] >= 0.95 * len(words):
        return "cp1252"
    if len(best) == 1:
        return best[0]

    from charset_normalizer import from_bytes

    matches = from_bytes(b" ".join(words), cp_isolation=best, threshold=1)
    ranked = {match.encoding.replace("_", "-"): match.coherence for match in matches}
    return max(best, key=lambda code_page: ranked.get(code_page, 0))


def _words_beyond_ascii(data: bytes, progress: Progress) -> list[bytes]:
    found: dict[bytes, None] = {}
    for start in range(0, len(data), _PIECE):
        progress.advance()
        piece = data[start : start + _PIECE]
        if not piece.isascii():
            found.update((word, None) for word in _WORD.findall(piece) if not word.isascii())
        if len(found) > 10 * _SAMPLE_WORDS:
            break
    return list(found)[:: len(found) // _SAMPLE_WORDS + 1]


def _fit(words: list[str]) -> int:
    """How many of `words` the best-suited language could have written."""
    letter_sets: Counter[frozenset[str]] = Counter()
    for word in words:
        for part in re.split("[’–—\xa0\xad]", word.strip(_PUNCTUATION))[-1:]:
            usual_case = part.isupper() or part[1:] == part[1:].lower()
            lower = part.replace("İ", "ı").lower()
            if usual_case and not _IMPOSSIBLE.search(part):
                letter_sets[frozenset(lower)] += 1
    return max(
        sum(count for letters, count in letter_sets.items() if letters <= alphabet)
        for alphabet in LETTERS.values()
    )
