"""Fits a list's words to a keyboard: one key to a character, and no keys for stray entries."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain, filterfalse

from gallows_gui.core.rules import is_letter
from gallows_gui.wordlists.alphabet import in_order, keys_of, script
from gallows_gui.wordlists.distinct import Distinct
from gallows_gui.wordlists.languages import certain_language, own_letters
from gallows_gui.wordlists.limits import MAX_ALPHABET, check_alphabet, check_entries
from gallows_gui.wordlists.progress import Progress
from gallows_gui.wordlists.report import SkipReason
from gallows_gui.wordlists.source import Source
from gallows_gui.wordlists.spelling import only_letters
from gallows_gui.wordlists.word_list import Entry, WordList
from gallows_gui.wordlists.words import Collection, sample_of

_STRAY_FRACTION = 0.125  # Entries are strays only while they are at most this part of the list.
_RARE = 1000  # A letter is rare if it occurs less often than once in this many words.
_ROOMY_KEYBOARD = 52  # Up to this many keys, a rare letter does no harm.


def finish(source: Source) -> WordList:
    """The word list that the entries of `source` make. The caller adds its encoding and layout."""
    progress, entries, fold = source.progress, source.entries, source.choices.fold_accents
    check_entries(len(entries.texts))
    entries.use_headings()
    progress.stage(0.9)
    _check_sample(sample := sample_of(entries.texts), fold)
    found = Collection(source, sample).found
    progress.stage(1)
    words = forms = tuple(found.forms)
    if not all(map(str.isalpha, forms)):
        words = tuple(form for form in forms if form.isalpha() or only_letters(form))
    letters = _letters(forms, progress)
    strays = [] if entries.exact else _strays(forms, keys_of(letters, fold), progress)
    if left := {it for it in strays if source.skips(SkipReason.FOREIGN, found.first(it)[0])}:
        forms = tuple(filterfalse(left.__contains__, forms))
        letters = _letters(forms, progress)
        for form in left:
            found.remove(form)
    sample = sample_of(forms)
    language = entries.language or certain_language(letters, sample)
    keys = keys_of(letters, fold, own_letters(language, sample) if fold else "")
    alphabet = set("".join(keys.values()))
    check_alphabet(len(alphabet))
    if changes := {ord(letter): key for letter, key in keys.items() if key != letter}:
        listed, found = found, Distinct(source, found.has_clues)
        found.echoes = {form.translate(changes): clue for form, clue in listed.echoes.items()}
        for form in progress.each(forms):
            rows = listed.first(form), *listed.twins.get(form, ())
            found.add((form.translate(changes), *row) for row in rows)
        forms = tuple(found.forms)
    spellings, clues, categories, notes = found.mappings()
    progress.advance(1)
    return WordList(
        words,
        forms,
        in_order(alphabet),
        *(spellings, clues, categories, notes),
        {form: tuple(Entry.of(*row) for row in rows) for form, rows in found.twins.items()},
        language,
        column=entries.column,
        columns=entries.columns,
        header=entries.header,
        guesses=tuple(source.report.guesses),
        skipped=source.report.skipped(),
        written=entries.written,
        echoes=found.echoes,
    )


def _check_sample(sample: str, fold_accents: bool) -> None:
    """Refuse a long list at once if most of its words plainly fit no keyboard."""
    words = list(filter(str.isalpha, sample.lower().split("\n")))
    keys = keys_of(set(sample.lower()), fold_accents)
    uses = Counter(keys[letter] for word in words for letter in word)
    keyboard = dict(uses.most_common(MAX_ALPHABET))
    if 2 * sum(all(keys[letter] in keyboard for letter in word) for word in words) < len(words):
        check_alphabet(len(uses))


def _letters(texts: Sequence[str], progress: Progress) -> set[str]:
    return {it for batch in progress.batches(texts) for it in set("".join(batch)) if is_letter(it)}


def _strays(words: Sequence[str], keys: dict[str, str], progress: Progress) -> list[str]:
    """The few words in another script, or else with the rarest letters of an overfull keyboard."""
    scripts = {letter: script(letter) for letter in keys}
    if len(set(scripts.values())) == 1 and len(set(keys.values())) <= _ROOMY_KEYBOARD:
        return []
    spread = words[:: len(words) // 100_000 + 1]
    uses = Counter(chain.from_iterable(progress.each(spread)))
    uses = Counter({letter: uses[letter] for letter in sorted(keys)})  # Ties keep this order.
    script_uses = {it: sum(uses[a] for a in keys if scripts[a] == it) for it in {*scripts.values()}}
    few = _STRAY_FRACTION * uses.total()
    minor = {name for name, count in script_uses.items() if name and count <= few}
    foreign = {letter for letter in keys if scripts[letter] in minor}

    native = [a for a, _ in uses.most_common() if keys[a] == a and a not in foreign]
    rare = [a for a in native if not a.isascii() and uses[a] * _RARE < len(spread)]
    common = len(native) - len(rare)
    # Rare letters swamp a keyboard when they outnumber the others.
    room = max(0, min(max(_ROOMY_KEYBOARD, 2 * common), MAX_ALPHABET) - common)
    loose_accents = [letter for letter in rare if not scripts[letter]]
    unwanted = foreign.union(rare[room:], loose_accents)
    strays = list(filterfalse(unwanted.isdisjoint, progress.each(words))) if unwanted else []
    return strays if len(strays) <= 2 * _STRAY_FRACTION * len(words) else []
