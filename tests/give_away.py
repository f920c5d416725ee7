"""Whether a meaning gives its word away."""

import re
import unicodedata
from itertools import takewhile

# Small words that often begin or end a longer one, and tell nothing about it.
_JOINING = {
    *("able", "about", "after", "down", "ever", "from", "like", "over", "some", "that", "ther"),
    *("then", "there", "they", "thing", "under", "when", "where", "with", "your"),
    *("achter", "door", "gaan", "iets", "naar", "niet", "onder", "rond", "tegen", "voor", "waar"),
}


def words_of(text):
    """In lower case and without accents."""
    letters = unicodedata.normalize("NFD", text.casefold())
    return re.findall("[a-z]+", "".join(one for one in letters if not unicodedata.combining(one)))


def telling_words(word, meaning):
    """Those in the meaning that hold the word, share its stem, or are one half of it."""
    return [other for other in words_of(meaning) if _tells(word, other)]


def _tells(word, other):
    if other.startswith(word) or other.endswith(word) or (len(word) > 4 and word in other):
        return True
    if other in _JOINING:
        return False
    stem = len(list(takewhile(lambda pair: pair[0] == pair[1], zip(word, other, strict=False))))
    is_half = len(other) >= 4 and (word.startswith(other) or word.endswith(other))
    return is_half or stem >= 5 or (stem == 4 and len(word) <= 6)
