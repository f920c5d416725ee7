"""Turns entries into distinct lower-case words."""

import re
import unicodedata
from collections.abc import Sequence

from gallows_gui.language import tr
from gallows_gui.wordlists.entries import FALSE_LETTERS, Entries, fault, plain_text, tidy
from gallows_gui.wordlists.languages import turkish_evidence
from gallows_gui.wordlists.limits import MAX_WORD_LENGTH
from gallows_gui.wordlists.notes import Notes, Reason
from gallows_gui.wordlists.source import Source
from gallows_gui.wordlists.word_list import WordListError

# Typesetters' ligatures, full-width Latin and Arabic display forms stand for ordinary letters.
_PRESENTATION_FORM = re.compile("[ĳǆǉǌſ\ufb00-\ufdff\ufe70-\ufefc\uff41-\uff5a]")
_SAMPLE_ENTRIES = 2000


def sample_of(entries: Sequence[str]) -> str:
    """Text from all over a list, which is often sorted."""
    spread = entries[:: len(entries) // _SAMPLE_ENTRIES + 1]
    return "\n".join(entry[:MAX_WORD_LENGTH] for entry in spread)


def collect_words(
    entries: Entries, sample: str, source: Source
) -> tuple[tuple[str, ...], dict[str, str]]:
    """The words in file order, and the first clue of each that has one."""
    notes = source.notes
    turkish = _has_dotless_i(unicodedata.normalize("NFC", sample), entries.language, notes)
    # In a list that is all in capitals, a capital marks no name.
    skip_capitalised = source.choices.skip_capitalised and not sample.isupper()
    words: dict[str, None] = {}
    clues: dict[str, str] = {}
    done = 0
    for batch in source.progress.batches(entries.texts):
        kept = _only_words(batch, notes)
        if skip_capitalised:
            kept = [_unless(word[:1].istitle(), Reason.CAPITALISED, word, notes) for word in kept]
        kept = _lower_case(kept, turkish)
        if max(map(len, kept)) > MAX_WORD_LENGTH:
            kept = [_unless(len(w) > MAX_WORD_LENGTH, Reason.TOO_LONG, w, notes) for w in kept]
        words.update(dict.fromkeys(kept))
        for word, clue in zip(kept, entries.clues[done : done + len(batch)], strict=False):
            if word and clue and word not in clues and (clue := plain_text(clue)):
                clues[word] = clue
        # Let go of the entries as written, so that a long list is not in memory twice.
        entries.texts[done : done + len(batch)] = kept
        done += len(batch)
    words.pop("", None)
    if not words:
        raise _no_words(notes)
    return tuple(words), clues


def _has_dotless_i(sample: str, language: str | None, notes: Notes) -> bool:
    if language in ("tr", "az"):
        return True
    evidence = 0 if sample.isascii() else turkish_evidence(sample)
    turkish = evidence >= 0.25
    if "I" in sample and 0.05 < evidence < 1:
        notes.guess(
            tr("The list seems to be Turkish, so the letter I was read as ı.")
            if turkish
            else tr("The list has Turkish letters, but only a few, so the letter I was read as i.")
        )
    return turkish


def _only_words(batch: Sequence[str], notes: Notes) -> Sequence[str]:
    """`batch` with an empty string for what is no word, so that it stays in step with its clues."""
    joined = "".join(batch)
    if not joined.isascii() and (FALSE_LETTERS.search(joined) or "\u0640" in joined):
        return [_as_word(entry, notes) for entry in batch]
    if joined.isalpha() and max(map(len, batch)) <= MAX_WORD_LENGTH:
        return batch
    return [
        entry if entry.isalpha() and len(entry) <= MAX_WORD_LENGTH else _as_word(entry, notes)
        for entry in batch
    ]


def _as_word(entry: str, notes: Notes) -> str:
    entry = tidy(entry)
    if entry and (reason := fault(entry)):
        notes.skip(reason, entry)
        return ""
    return entry


def _unless(unwanted: bool, reason: Reason, word: str, notes: Notes) -> str:
    if unwanted:
        notes.skip(reason, word)
    return "" if unwanted else word


def _lower_case(words: Sequence[str], turkish: bool) -> Sequence[str]:
    joined = "\n".join(words)
    lower = (joined.replace("I", "ı") if turkish else joined).replace("İ", "i").lower()
    if not lower.isascii():
        lower = _PRESENTATION_FORM.sub(_ordinary_letters, lower)
        # Lower-casing İ without Turkish rules, as many programs do, leaves a second dot.
        lower = unicodedata.normalize("NFC", lower.replace("i\u0307", "i"))
    return words if lower == joined else lower.split("\n")


def _ordinary_letters(form: re.Match[str]) -> str:
    letters = unicodedata.normalize("NFKC", form[0])
    return form[0] if " " in letters else letters


def _no_words(notes: Notes) -> WordListError:
    if notes.has_skipped(Reason.CAPITALISED):
        return WordListError(tr("every word starts with a capital; do not leave those out."))
    if notes.commonest_fault() is Reason.SPACE:
        return WordListError(
            tr("entries with a space cannot be played; put one word on each line.")
        )
    cause = tr(
        "no entry is made of letters; put one word on each line, of at most {limit} letters."
    )
    return WordListError(cause.format(limit=MAX_WORD_LENGTH))
