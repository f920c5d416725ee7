"""Checks the spelling of the themes, entries and clues alike, against SCOWL and OpenTaal."""

import argparse
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from build_word_lists import ROOT, SHARE, SourceError, read_source

LANGUAGES = ROOT / "resources" / "languages"

# Level 60 is the largest that SCOWL recommends for a spelling checker. Names go up to 95, the
# first level that has Costa Rica and Sierra Leone.
WORD_LEVELS = (10, 20, 35, 40, 50, 55, 60)
NAME_LEVELS = (*WORD_LEVELS, 70, 80, 95)
SCOWL_LEVELS = {
    "words": WORD_LEVELS,
    "contractions": WORD_LEVELS,
    "abbreviations": WORD_LEVELS,
    "upper": NAME_LEVELS,
    "proper-names": NAME_LEVELS,
}
# Parts of countries' names that those lists lack at every level.
MISSING_NAMES = {"Burkina", "Eswatini", "Kitts", "Palau"}
WORD = re.compile(r"[^\W_]+(?:['-][^\W_]+)*")


def english() -> set[str]:
    words = set(read_source("scowl", "dict/scowl/english-words.10").split())
    for spelling in ("english", "american", "british"):
        for kind, levels in SCOWL_LEVELS.items():
            for level in levels:
                name = f"dict/scowl/{spelling}-{kind}.{level}"
                # Not every kind has a file at every level.
                if (SHARE / name).exists():
                    words.update(read_source("scowl", name).split())
    return words | MISSING_NAMES


def dutch() -> set[str]:
    """OpenTaal's words, including those that it has only in a phrase, such as Sri Lanka."""
    return set(WORD.findall(read_source("wdutch", "dict/dutch").replace("ĳ", "ij")))


DICTIONARIES = {"en": english, "nl": dutch}


def is_known(word: str, dictionary: set[str]) -> bool:
    """Any word may take a capital, but a name must have it. Hyphens may join known words."""
    if word in dictionary or word.lower() in dictionary or word.isdigit():
        return True
    return "-" in word and all(is_known(part, dictionary) for part in word.split("-"))


def unknown_words(path: Path, dictionary: set[str]) -> Iterator[tuple[int, str]]:
    """Each word of a theme that the dictionary lacks, with its line number."""
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        entry, clue, *_edition = line.replace("’", "'").split("\t")
        for word in WORD.findall(f"{entry} {clue}"):
            if not is_known(word, dictionary):
                yield number, word


def check(language: str) -> bool:
    dictionary = DICTIONARIES[language]()
    paths = sorted((LANGUAGES / language / "themes").glob("*.tsv"))
    unknown = [
        f"{path.relative_to(ROOT)}:{number}: {word}"
        for path in paths
        for number, word in unknown_words(path, dictionary)
    ]
    print(*unknown, f"{language}: {len(paths)} themes, {len(unknown)} unknown words", sep="\n")
    return bool(paths) and not unknown


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language", nargs="?", choices=DICTIONARIES, help="default: both")
    language = parser.parse_args().language
    try:
        passed = [check(each) for each in ([language] if language else DICTIONARIES)]
    except SourceError as error:
        sys.exit(str(error))
    sys.exit(0 if all(passed) else 1)


if __name__ == "__main__":
    main()
