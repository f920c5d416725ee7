"""Turns what a format found into distinct entries, looked up by their lower case."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import compress, repeat, zip_longest

from gallows_gui.language import tr
from gallows_gui.wordlists import spelling
from gallows_gui.wordlists.distinct import Distinct
from gallows_gui.wordlists.limits import MAX_ENTRY_LENGTH, MAX_WORD_LENGTH
from gallows_gui.wordlists.notes import joined_notes, parted
from gallows_gui.wordlists.report import Report, SkipReason, fault
from gallows_gui.wordlists.source import Source
from gallows_gui.wordlists.word_list import WordListError

# Typesetters' ligatures, full-width Latin and Arabic display forms stand for ordinary letters.
_PRESENTATION_FORM = re.compile("[ĳǆǉǌſ\ufb00-\ufdff\ufe70-\ufefc\uff41-\uff5a]")
_POSSESSIVE = re.compile(r"\S+['’][sS]")
_SAMPLE_ENTRIES = 2000
_DICTIONARY_SIZE = 2000
_STRAY_PHRASES = 0.15
_MOSTLY = 0.6


def sample_of(entries: Sequence[str]) -> str:
    """Text from all over a list, which is often sorted."""
    # An odd step, because words and their possessives take turns.
    spread = entries[:: len(entries) // _SAMPLE_ENTRIES + 1 | 1]
    return "\n".join(entry[:MAX_WORD_LENGTH] for entry in spread)


class Collection:
    """A list's entries in file order, tidied and parted from their notes."""

    def __init__(self, source: Source, sample: str) -> None:
        entries, choices = source.entries, source.choices
        self._source = source
        self._turkish = _has_dotless_i(sample, entries.language, source.report)
        self._left_out = set(self._lower_case(choices.left_out))
        # In a list that is all in capitals, a capital marks no name.
        self._skip_capitalised = choices.skip_capitalised and not sample.isupper()
        is_long = len(entries.texts) >= _DICTIONARY_SIZE
        keep_phrases = entries.exact or choices.keep_phrases
        self._words_only = is_long and not keep_phrases and _phrases_are_strays(sample)
        lines = sample.split("\n")
        self._among_words = sum(map(str.isalpha, lines)) >= _MOSTLY * len(lines)
        self._among_capitals = sum(line[:1].isupper() for line in lines) >= _MOSTLY * len(lines)
        self._clean = spelling.one_line if entries.exact else spelling.plain_text
        self._categories = _one_spelling_each(entries.categories, self._clean)
        self._notes: dict[str, str] = {}  # by the text that they were parted from
        self.found = Distinct(source, has_clues=bool(entries.clues))
        for batch, *details in entries.take_batches(source.progress):
            self._add(batch, details)
        if not self.found.forms:
            raise _nothing_to_play(source.report)

    def _add(self, batch: Sequence[str], details: list[list[str]]) -> None:
        joined, texts, found = "".join(batch), batch, self.found
        is_composed = unicodedata.is_normalized("NFC", joined)
        odd = not is_composed or (not joined.isascii() and spelling.ODD_LETTERS.search(joined))
        self._notes = {}
        if odd or not joined.isalpha():
            texts = [text if text.isalpha() and not odd else self._tidy(text) for text in batch]
        lower = self._lower_case(texts)
        if self._left_out or self._skip_capitalised or max(map(len, lower)) > MAX_WORD_LENGTH:
            lower = list(map(self._if_wanted, texts, lower))
        is_bare = lower is texts and not (self._notes or any(details))
        if is_bare and found.forms.keys().isdisjoint(lower):
            found.forms.update(zip(filter(None, lower), repeat("")))
        else:
            rows = zip_longest(lower, texts, *self._details(batch, *details), fillvalue="")
            found.add(compress(rows, lower))

    def _details(self, batch: Sequence[str], *details: list[str]) -> list[Iterable[str]]:
        clues, categories, notes = details
        clues = [] if self._source.choices.skip_clues else clues
        if notes or self._notes:
            beside = zip_longest(batch, map(self._clean, notes), fillvalue="")
            notes = [joined_notes(note, self._notes.get(raw, "")) for raw, note in beside]
        cleaned = clues if spelling.are_plain(clues) else map(self._clean, clues)
        return [cleaned, [self._categories[name] for name in categories], notes]

    def _tidy(self, text: str) -> str:
        # Possessives are a quarter of some dictionaries, so they get a short cut.
        if text.endswith("'s") and text.isascii() and text[:-2].isalpha():
            kind = SkipReason.POSSESSIVE
        else:
            raw, exact = text, self._source.entries.exact
            text = spelling.one_line(raw) if exact else spelling.tidy(raw)
            if not self._source.choices.play_notes:
                text, note = parted(text, self._among_words, self._among_capitals)
                if note:
                    self._notes[raw], text = note, text if exact else spelling.tidy(text)
                    self._source.entries.written[text, note] = raw
                if len(note) > 3 and text.isalpha() and raw == f"{text}, {note}":  # or two entries
                    self._source.report.guess(tr("A word after a comma was taken for a note."))
            if not raw.strip() or spelling.only_letters(text):
                return text
            if reason := fault(text):
                self._source.report.skip(reason, text or raw)
                return ""
            kind = SkipReason.POSSESSIVE if _POSSESSIVE.fullmatch(text) else SkipReason.PHRASE
        return "" if self._words_only and self._source.skips(kind, text) else text

    def _if_wanted(self, text: str, lower: str) -> str:
        source = self._source
        is_name = self._skip_capitalised and text[:1].istitle()
        if len(lower) > MAX_WORD_LENGTH and (reason := fault(lower)):
            source.report.skip(reason, text)
        elif lower in self._left_out:
            if text in source.choices.left_out:
                source.report.skip(SkipReason.LEFT_OUT, text, restorable=True)
        elif not (is_name and source.skips(SkipReason.CAPITALISED, text)):
            return lower
        return ""

    def _lower_case(self, texts: Sequence[str]) -> Sequence[str]:
        joined = "\n".join(texts)
        lower = (joined.replace("I", "ı") if self._turkish else joined).replace("İ", "i").lower()
        if not lower.isascii():
            lower = _PRESENTATION_FORM.sub(_ordinary_letters, lower)
            if spelling.ODD_LETTERS.search(lower):
                lines = lower.translate(spelling.AS_PLAYED).split("\n")
                lower = "\n".join(" ".join(line.split()) for line in lines)
            # Lower-casing İ without Turkish rules, as many programs do, leaves a second dot.
            lower = unicodedata.normalize("NFC", lower.replace("i\u0307", "i"))
        return texts if lower == joined else lower.split("\n")


def _one_spelling_each(categories: list[str], clean: Callable[[str], str]) -> dict[str, str]:
    """Categories that differ only in case get the spelling that is used most."""
    usual: dict[str, str] = {}
    counted = Counter(categories).most_common()
    return {name: usual.setdefault(clean(name).casefold(), clean(name)) for name, _ in counted}


def _phrases_are_strays(sample: str) -> bool:
    texts = [text for text in sample.split("\n") if not _POSSESSIVE.fullmatch(text)]
    phrases = sum(not (spelling.is_word(text) or fault(text)) for text in texts)
    return phrases < _STRAY_PHRASES * len(texts)


def _has_dotless_i(sample: str, language: str | None, report: Report) -> bool:
    if language in ("tr", "az"):
        return True
    # Turkish letters for each i or I: 1 or more in Turkish, and near 0 for a stray name.
    count = unicodedata.normalize("NFC", sample).count
    turkish_only = "İğĞ" if any(map(count, "ăĂţŢ")) else "İğĞşŞ"  # Romanian has ş too.
    evidence = (sum(map(count, turkish_only)) + 3 * count("ı")) / max(count("i") + count("I"), 1)
    turkish = evidence >= 0.25
    if "I" in sample and 0.05 < evidence < 1:
        report.guess(
            tr("The list seems to be Turkish, so the letter I was read as ı.")
            if turkish
            else tr("The list has Turkish letters, but only a few, so the letter I was read as i.")
        )
    return turkish


def _ordinary_letters(form: re.Match[str]) -> str:
    letters = unicodedata.normalize("NFKC", form[0])
    return letters if spelling.only_letters(letters) else form[0]


def _nothing_to_play(report: Report) -> WordListError:
    if SkipReason.LEFT_OUT in report.counts:
        return WordListError(tr("every word is left out; tick at least one."))
    if SkipReason.DAMAGED in report.counts:
        return WordListError(tr("the file is not in the encoding that it was read in."))
    if SkipReason.CAPITALISED in report.counts:
        return WordListError(tr("every word starts with a capital; do not leave those out."))
    cause = tr(
        "no entry is made of letters, or short enough; "
        "put one word or phrase on each line, of at most {limit} characters."
    )
    return WordListError(cause.format(limit=MAX_ENTRY_LENGTH))
