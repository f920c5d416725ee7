"""Prints a language's candidates for an everyday list, to be read through: sift_everyday.py en

It needs wordfreq and simplemma. docs/bundled-lists.md explains the method.
"""

import sys

from build_everyday import dictionaries
from build_word_lists import playable
from simplemma import lemmatize
from wordfreq import zipf_frequency

from gallows_gui.lists.languages import LANGUAGES

LENGTHS = range(4, 10)
# The lowest Zipf frequency for a word of the first edition, and for any other.
LEAST_IF_LISTED, LEAST = 2.3, 3.0


def candidates(language: str) -> list[str]:
    listed = playable(LANGUAGES[language].editions[0].words.read_text(encoding="utf-8"))

    def is_common(word: str) -> bool:
        frequency: float = zipf_frequency(word, language)
        if word in listed:
            return frequency >= LEAST_IF_LISTED
        return frequency >= LEAST and lemmatize(word, language) == word

    spelt_alike = set.intersection(*dictionaries(language))
    return sorted(word for word in spelt_alike if len(word) in LENGTHS and is_common(word))


if __name__ == "__main__":
    print(*candidates(sys.argv[1]), sep="\n")
