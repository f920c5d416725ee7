"""Rebuilds the everyday English list from words.txt. docs/bundled-lists.md explains the method."""

import re

from build_word_lists import (
    ROOT,
    SourceError,
    as_lines,
    playable,
    read_edits,
    read_source,
    write_files,
)

LIST_NAME = "resources/everyday.txt"
LENGTHS = range(4, 10)
COMMON_LEVELS = (10, 20)
PARTS_OF_SPEECH = ("noun", "verb", "adj", "adv")

# An ending, and what the base form may have in its place.
Endings = dict[str, tuple[str, ...]]
NEVER_BASE: Endings = {
    "s": ("",),
    "es": ("",),
    "ies": ("y",),
    "ed": ("", "e"),
    "ied": ("y",),
    "ing": ("", "e"),
    "ying": ("ie",),
    "ness": ("",),
    "iness": ("y",),
}
AFTER_ADJECTIVE: Endings = {
    "er": ("", "e"),
    "ier": ("y",),
    "est": ("", "e"),
    "iest": ("y",),
    "ly": ("", "l", "le", "e"),
    "ily": ("y",),
    "ally": ("",),
}


def wordnet(name: str) -> list[list[str]]:
    """The fields of each line, without the licence, which is indented."""
    lines = read_source("wordnet-base", f"wordnet/{name}").splitlines()
    return [line.split() for line in lines if not line.startswith(" ")]


def bases(word: str, endings: Endings) -> set[str]:
    """What the word could be made from, going by its spelling alone."""
    found = set()
    for ending, replacements in endings.items():
        if word.endswith(ending) and not (ending == "s" and word.endswith("ss")):
            stem = word.removesuffix(ending)
            found |= {stem + replacement for replacement in replacements}
            found.add(re.sub(r"(.)\1$", r"\1", stem))  # the doubled letter in "running"
    return found


def base_forms(words: set[str]) -> set[str]:
    lemmas = {part: {row[0] for row in wordnet(f"index.{part}")} for part in PARTS_OF_SPEECH}
    known = words.union(*lemmas.values())
    # A form listed as its own base, such as "seed", only looks inflected.
    irregular = {
        form
        for part in PARTS_OF_SPEECH
        for form, *origins in wordnet(f"{part}.exc")
        if form not in origins
    }
    return {
        word
        for word in words - irregular
        if len(word) in LENGTHS
        and not bases(word, NEVER_BASE) & known
        and not bases(word, AFTER_ADJECTIVE) & lemmas["adj"]
    }


def familiar() -> set[str]:
    """Words that SCOWL ranks as common, or that occur in WordNet's sense-tagged texts."""
    words = {row[0].partition("%")[0] for row in wordnet("cntlist.rev")}
    for spelling in ("english", "american"):
        for level in COMMON_LEVELS:
            words |= playable(read_source("scowl", f"dict/scowl/{spelling}-words.{level}"))
    return words


def everyday(words: set[str]) -> set[str]:
    added = read_edits("everyday-added.txt")
    if unknown := added - words:
        raise SourceError(f"words.txt lacks these added words: {', '.join(sorted(unknown))}")
    if misfits := {word for word in added if len(word) not in LENGTHS}:
        raise SourceError(f"These added words have the wrong length: {', '.join(sorted(misfits))}")
    return (base_forms(words) & familiar() | added) - read_edits("everyday-removed.txt")


def main() -> None:
    words = playable((ROOT / "words.txt").read_text(encoding="utf-8"))
    write_files(lambda: {LIST_NAME: as_lines(everyday(words))})


if __name__ == "__main__":
    main()
