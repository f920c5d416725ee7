"""Guesses the legacy code page of a file that is not Unicode."""

import codecs
import re

from gallows_gui.wordlists.file_types import CODE_PAGES
from gallows_gui.wordlists.languages import LETTERS
from gallows_gui.wordlists.progress import Progress

_WORD = re.compile(rb"[A-Za-z\x80-\xff]{1,60}")
_SAMPLE_WORDS = 200
_PIECE = 16384
_PUNCTUATION = "\xa0\xad‘’‚“”„«»–—…•·¡¿€£°©®™"
# Spellings that a wrong code page makes and no language does.
_IMPOSSIBLE = re.compile(
    r"ς\w|\wσ$|[άέήίόύώ].*[άέήίόύώ]|^[ьъы]|[ךםןףץ]\w|[à-ÿ]{4}|^[ßğ]|þ$|þ[^aeiouyrjváéíóúýæö]|ý.*ý"
)
# In these alphabets every byte is a letter, so only the letters' frequency tells them apart.
_COMMONEST = {
    "ar": "اليمونربتة",
    "el": "αάοόιίετσςνρκ",
    "he": "יוהלמםרבתאש",
    "ru": "оаеинтрслк",
    "sr": "аоеинрсткв",
    "th": "านรอกเงมยลว่้",
    "uk": "оаиінвтерк",
}


def guess_code_page(data: bytes, progress: Progress) -> str:
    """The code page in which the words best fit one language.

    charset-normalizer is made for running text and often misjudges a short list, so it decides
    only where no language fits.
    """
    words = _words_beyond_ascii(data, progress)
    sample = b"\n".join(words)
    fits = {}
    # Only old Macs end a line with a bare carriage return.
    from_mac = b"\r" in data and b"\n" not in data
    for code_page in ["mac-roman", *CODE_PAGES] if from_mac else CODE_PAGES:
        progress.advance()
        fits[code_page] = _fit(sample.decode(code_page, "replace").split("\n"))
    best = next(code_page for code_page, fit in fits.items() if fit >= 0.95 * max(fits.values()))
    if fits[best] >= 0.5 or (best == "cp1252" and len(words) < 10):
        return best

    from charset_normalizer import from_bytes

    match = from_bytes(b" ".join(words), cp_isolation=list(CODE_PAGES)).best()
    return codecs.lookup(match.encoding).name if match else best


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


def _fit(words: list[str]) -> float:
    """The fraction of `words` that the best-suited language could have written."""
    spelled = []
    for word in words:
        # What follows an apostrophe or a dash is a word of its own.
        word = re.split("[’–—\xa0]", word.replace("\xad", "").strip(_PUNCTUATION))[-1]
        lower = word.replace("İ", "ı").lower()
        if (word.isupper() or word[1:] == word[1:].lower()) and not _IMPOSSIBLE.search(lower):
            spelled.append(lower)
    joined = "".join(spelled)
    fits = []
    for language, alphabet in LETTERS.items():
        fit = sum(map(alphabet.issuperset, spelled)) / len(words)
        if commonest := _COMMONEST.get(language):
            fit *= 0.6 + 0.6 * sum(map(joined.count, commonest)) / max(len(joined), 1)
        fits.append(fit)
    return max(fits)
