"""Fits a list's words to a keyboard: one key to a character, and no keys for stray entries."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from string import ascii_lowercase

from gallows_gui.wordlists.alphabet import in_order, keys_of, script
from gallows_gui.wordlists.limits import MAX_ALPHABET, check_alphabet
from gallows_gui.wordlists.notes import Reason
from gallows_gui.wordlists.progress import Progress
from gallows_gui.wordlists.source import Source

# Entries are strays only while they are at most this share of the list.
_STRAY_SHARE = 0.125
# A letter is rare if it occurs less often than once in this many words.
_RARE = 1000
# Up to this many keys, a rare letter does no harm.
_ROOMY_KEYBOARD = 52


@dataclass(frozen=True)
class Playable:
    words: tuple[str, ...]
    spellings: dict[str, str]
    clues: dict[str, str]
    alphabet: str


def check_sample(sample: str, fold_accents: bool) -> None:
    """Refuse a long list at once if most of its words plainly fit no keyboard."""
    if sample.isascii():
        return
    words = list(filter(str.isalpha, sample.lower().split("\n")))
    keys = keys_of(set(sample.lower()), fold_accents)
    uses = Counter(keys[letter] for word in words for letter in word)
    keyboard = dict(uses.most_common(MAX_ALPHABET))
    if 2 * sum(all(keys[letter] in keyboard for letter in word) for word in words) < len(words):
        check_alphabet(len(uses))


def make_playable(words: tuple[str, ...], clues: dict[str, str], source: Source) -> Playable:
    progress = source.progress
    keys = keys_of(_letters(words, progress), source.choices.fold_accents)
    strays = _strays(words, keys, progress)
    if strays:
        for word in strays:
            source.notes.skip(Reason.FOREIGN, word)
        words = tuple(
            word for batch in progress.batches(words) for word in batch if word not in strays
        )
        clues = {word: clue for word, clue in clues.items() if word not in strays}
        keys = {letter: keys[letter] for letter in _letters(words, progress)}
    alphabet = set(keys.values()) - {""}
    check_alphabet(len(alphabet))
    changes = {letter: key for letter, key in keys.items() if key != letter}
    if not changes:
        return Playable(words, {}, clues, in_order(alphabet))

    spellings = _spellings(words, changes, progress)
    return Playable(
        tuple(spellings),
        {played: word for played, word in spellings.items() if played != word},
        {played: clues[word] for played, word in spellings.items() if word in clues},
        in_order(alphabet),
    )


def _letters(words: Sequence[str], progress: Progress) -> set[str]:
    letters: set[str] = set()
    for batch in progress.batches(words):
        joined = "".join(batch)
        letters.update(filter(joined.__contains__, ascii_lowercase) if joined.isascii() else joined)
    return letters


def _spellings(words: Sequence[str], changes: dict[str, str], progress: Progress) -> dict[str, str]:
    """The true spelling of each played word: the word itself if listed, or else the first."""
    spellings: dict[str, str] = {}
    for batch in progress.batches(words):
        joined = "\n".join(batch)
        for letter, key in changes.items():
            joined = joined.replace(letter, key)
        for played, word in zip(joined.split("\n"), batch, strict=True):
            if played == word or played not in spellings:
                spellings[played] = word
    return spellings


def _strays(words: Sequence[str], keys: dict[str, str], progress: Progress) -> dict[str, None]:
    """The few words in another script, or else with the rarest letters of an overfull keyboard."""
    scripts = {letter: script(letter) for letter in keys}
    if len(set(scripts.values())) == 1 and len(set(keys.values())) <= _ROOMY_KEYBOARD:
        return {}
    spread = words[:: len(words) // 100_000 + 1]
    uses = Counter(dict.fromkeys(keys, 0))
    for batch in progress.batches(spread):
        uses.update("".join(batch))
    script_uses: Counter[str] = Counter()
    for letter, count in uses.items():
        script_uses[scripts[letter]] += count
    total = uses.total()
    minor = {name for name, count in script_uses.items() if name and count <= _STRAY_SHARE * total}
    foreign = {letter for letter in keys if scripts[letter] in minor}

    native = [a for a, _ in uses.most_common() if keys[a] == a and a not in foreign]
    rare = [a for a in native if not a.isascii() and uses[a] * _RARE < len(spread)]
    common = len(native) - len(rare)
    # Rare letters swamp a keyboard when they outnumber the others.
    room = max(0, min(max(_ROOMY_KEYBOARD, 2 * common), MAX_ALPHABET) - common)
    loose_accents = [letter for letter in rare if not scripts[letter]]
    unwanted = foreign.union(rare[room:], loose_accents)
    if not unwanted:
        return {}
    has_unwanted = re.compile("[" + "".join(unwanted) + "]").search
    found = (filter(has_unwanted, batch) for batch in progress.batches(words))
    strays = dict.fromkeys(chain.from_iterable(found))
    return strays if len(strays) <= 2 * _STRAY_SHARE * len(words) else {}
