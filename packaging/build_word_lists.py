"""Rebuilds the bundled word lists and their notices. docs/bundled-lists.md explains the method."""

import re
import sys
from collections import Counter, defaultdict
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
EDITS = ROOT / "packaging" / "word_lists"
SHARE = Path("/usr/share")

PLAYABLE = re.compile(r"[a-z]{3,}")
SCOWL_LEVELS = (10, 20, 35)
ENOUGH_RELATIVES = 3
# Officialese makes such nouns freely, so one compound says little about them.
ABSTRACT_ENDINGS = ("atie", "heid", "ing", "iteit")

# Affix flags of OpenTaal's Hunspell dictionary, as nl.aff defines them.
INFINITIVE = {"Vi"}
CONJUGATED = {"V3", "Vp", "Vq"}
COMPARED = {"Ab", "Ad", "Ae", "Ao", "Aq"}
DECLINED = {"Aa", "Al", "Am", "An", "Ar"}
DIMINUTIVE = {"Ya", "Yb", "Yc", "Yd", "Ye", "Yf"}
PLURAL = {"Za", "Zb", "Zc", "Zd", "Ze", "Zf", "Zg", "Zh", "Zi", "Zj", "Zu", "Zv", "Zx"}
COMPOUNDING = {"CA", "Ca", "Cc", "Cd", "Ce", "Ch"}
ENDS_COMPOUNDS = {"Cc"}
NOT_ONLY_A_STEM = INFINITIVE | COMPARED | DECLINED | DIMINUTIVE | PLURAL | ENDS_COMPOUNDS
# Misspelt, offensive, only part of a compound, or an abbreviation.
UNUSABLE = {"Fw", "NS", "Cx", "Kc"}


class SourceError(Exception):
    """The lists cannot be built from what is on this machine."""


def read_source(package: str, name: str) -> str:
    path = SHARE / name
    try:
        return path.read_text(encoding="utf-8")
    except FileNotFoundError:
        raise SourceError(f"{path} is missing. Run: apt-get install {package}") from None


def playable(text: str) -> set[str]:
    return {line for line in text.splitlines() if PLAYABLE.fullmatch(line)}


def dutch_headwords() -> dict[str, set[str]]:
    """The dictionary's usable entries, each with its affix flags."""
    headwords: dict[str, set[str]] = defaultdict(set)
    for line in read_source("hunspell-nl", "hunspell/nl.dic").replace("ĳ", "ij").splitlines():
        word, _, codes = line.partition("/")
        flags = set(re.findall("..", codes))
        if PLAYABLE.fullmatch(word) and not flags & UNUSABLE:
            headwords[word] |= flags
    return dict(headwords)


def count_compounds(words: set[str]) -> Counter[str]:
    """For each word, how many others begin or end with it and have a word as their other part."""
    compounds: Counter[str] = Counter()
    for word in words:
        for cut in range(3, len(word) - 2):
            left, right = word[:cut], word[cut:]
            if left not in words:
                left = left.removesuffix("s")  # the link in dorp-s-plein
            if left in words and right in words:
                compounds[right] += 1
                # Three last letters are too often an ending that only looks like a word.
                if len(right) > 3:
                    compounds[left] += 1
    return compounds


def verb_stem(infinitive: str) -> str:
    """The stem by the spelling rules: bakken gives bak, lopen loop, and reizen reis."""
    stem = infinitive.removesuffix("en")
    if re.search(r"(.)\1$", stem):
        stem = stem[:-1]
    elif not stem.endswith("el"):  # usually unstressed, as in wandelen
        stem = re.sub(r"(?<![aeiou])([aeou])([^aeiouw])$", r"\1\1\2", stem)
    return re.sub("v$", "f", re.sub("z$", "s", stem))


def count_derivations(infinitive: str, words: set[str]) -> int:
    """How many of the words that can be made from this verb are in use."""
    root, stem = infinitive.removesuffix("en"), verb_stem(infinitive)
    forms = {root + ending for ending in ("end", "ende", "er", "ers", "ing", "ingen")}
    forms |= {stem, "ge" + stem, stem + "baar", stem + "ster"}
    return len(forms & words)


def is_everyday(word: str, flags: set[str], compounds: int, words: set[str]) -> bool:
    """Guesses from a word's relatives, because OpenTaal gives no frequencies."""
    if flags & COMPARED:
        return True
    if flags & INFINITIVE:
        return compounds + count_derivations(word, words) >= ENOUGH_RELATIVES
    if flags & (DIMINUTIVE | COMPOUNDING) and not word.endswith(ABSTRACT_ENDINGS):
        return compounds > 0
    return bool(flags & (PLURAL | DECLINED | COMPOUNDING)) and compounds >= ENOUGH_RELATIVES


def everyday_dutch(words: set[str]) -> set[str]:
    compounds = count_compounds(words)
    headwords = dutch_headwords()
    # The dictionary lists "afsluit" for the sake of "afsluitdijk", but it is no word to guess.
    stems = {verb_stem(word) for word in words if word.endswith("en") and word + "d" in words}
    stems |= {word for word, flags in headwords.items() if flags & CONJUGATED}
    fragments = {stem for stem in stems if not headwords.get(stem, set()) & NOT_ONLY_A_STEM}
    return {
        word
        for word, flags in headwords.items()
        if word in words
        and word not in fragments
        and is_everyday(word, flags, compounds[word], words)
    }


def read_edits(name: str) -> set[str]:
    return set(re.sub("#.*", "", (EDITS / name).read_text(encoding="utf-8")).split())


def english() -> set[str]:
    words = read_edits("english-added.txt")
    for spelling in ("english", "american"):
        for level in SCOWL_LEVELS:
            words |= playable(read_source("scowl", f"dict/scowl/{spelling}-words.{level}"))
    return words - read_edits("english-blocked.txt")


def dutch() -> set[str]:
    words = playable(read_source("wdutch", "dict/dutch"))
    added = read_edits("dutch-added.txt")
    if unknown := added - words:
        raise SourceError(f"OpenTaal lacks these added words: {', '.join(sorted(unknown))}")
    unwanted = read_edits("dutch-blocked.txt") | read_edits("dutch-obscure.txt")
    return (everyday_dutch(words) | added) - unwanted


def as_lines(words: set[str]) -> str:
    return "".join(f"{word}\n" for word in sorted(words))


def notice(list_name: str, source: str, package: str) -> str:
    return (
        f"{list_name} is an edited selection from {source}.\n"
        f"The notice of Debian's {package} package follows.\n\n"
    ) + read_source(package, f"doc/{package}/copyright")


def write_files(build: Callable[[], dict[str, str]]) -> None:
    # Everything is read first, so that a missing source leaves the shipped files as they are.
    try:
        files = build()
    except SourceError as error:
        sys.exit(str(error))
    for name, text in files.items():
        (ROOT / name).write_text(text, encoding="utf-8", newline="\n")
        print(f"{name}: {len(text.splitlines()):,} lines")


def main() -> None:
    write_files(
        lambda: {
            "words.txt": as_lines(english()),
            "resources/woorden.txt": as_lines(dutch()),
            "resources/notices/scowl.txt": notice("words.txt", "SCOWL", "scowl"),
            "resources/notices/opentaal.txt": notice("woorden.txt", "OpenTaal", "wdutch"),
        }
    )


if __name__ == "__main__":
    main()
