"""Prints a language's candidates for an everyday list, to be read through: sift_everyday.py en

It needs wordfreq and simplemma. docs/bundled-lists.md explains the method.
"""

import sys

from build_word_lists import ROOT, playable, read_source
from simplemma import lemmatize
from wordfreq import zipf_frequency

LENGTHS = range(4, 10)
FIRST_EDITIONS = {"en": "resources/languages/en/everyday-1.txt", "nl": "resources/woorden.txt"}
# The lowest Zipf frequency for a word of the first edition, and for any other.
LEAST_IF_LISTED, LEAST = 2.3, 3.0


def dictionary(language: str) -> set[str]:
    """For English, only what Britain and America spell alike."""
    if language == "nl":
        return playable(read_source("wdutch", "dict/dutch"))
    british = playable(read_source("wbritish", "dict/british-english"))
    return british & playable(read_source("wamerican", "dict/american-english"))


def candidates(language: str) -> list[str]:
    listed = playable((ROOT / FIRST_EDITIONS[language]).read_text(encoding="utf-8"))

    def is_common(word: str) -> bool:
        frequency: float = zipf_frequency(word, language)
        if word in listed:
            return frequency >= LEAST_IF_LISTED
        return frequency >= LEAST and lemmatize(word, language) == word

    return sorted(word for word in dictionary(language) if len(word) in LENGTHS and is_common(word))


if __name__ == "__main__":
    print(*candidates(sys.argv[1]), sep="\n")
