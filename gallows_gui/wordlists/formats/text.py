"""Readers of plain text that is not a table."""

import re
from collections.abc import Iterator

from gallows_gui.wordlists.entries import Entries
from gallows_gui.wordlists.formats.headers import is_header
from gallows_gui.wordlists.formats.lines import Lines
from gallows_gui.wordlists.limits import check_entries
from gallows_gui.wordlists.notes import Reason
from gallows_gui.wordlists.source import Source

NUMBER = re.compile(r"[-+(\[]?\d[\d.,-]*(?:[eE][-+]?\d+)?[%)\]]?")
INNER_NUMBERING = re.compile(r"\s\d{1,4}[.)](?:\s|(?=[^\W\d]{2}))")
CLUE_SIGN = re.compile(r"\s[-–—=>→]{1,2}\s|\s?(?::(?!\d)|=|—|\t)|[-–]\s|\s(?=[(\[])")
# The words with which a definition tends to open, in a few languages.
ARTICLE = re.compile(r"(?:an?|the|to|een|de|het|une?|l[ae]|el|una|eine?|der|die|das)\s", re.I)

_SPACE = re.compile(r"\s")
# Numbering comes first, because it can start with a tab.
_SERIES_SEPARATOR = re.compile(rf"{INNER_NUMBERING.pattern}|[\n\t,;|•·،、，]|\s/\s")
_LABEL = re.compile(r"[^,;:]{1,40}:\s")
_PUNCTUATION = ",;.:!?()[]"
_LONGEST_LINE = 4000


def read_lines(source: Source) -> Entries:
    entries = Entries()
    for lines in Lines(source).batches():
        entries.texts += lines
    return entries


def read_words(source: Source) -> Entries:
    return _read_many(source, _SPACE)


def read_series(source: Source) -> Entries:
    return _read_many(source, _SERIES_SEPARATOR)


def _read_many(source: Source, separator: re.Pattern[str]) -> Entries:
    entries = Entries()
    for lines in Lines(source).batches():
        for number, line in enumerate(lines):
            if ":" in line and (label := _LABEL.match(line)):
                source.notes.skip(Reason.HEADING, label[0])
                lines[number] = line[label.end() :]
        for passage in source.progress.passages("\n".join(lines), separator, share_of_stage=0):
            parts = (part.strip().strip(_PUNCTUATION) for part in separator.split(passage))
            entries.texts += filter(None, parts)
            check_entries(len(entries.texts))
    return entries


def without_numbers(line: str) -> str:
    """`line` without the ranks and counts on either side of its entry."""
    parts = line.replace(":", " ").replace("=", " ").split(maxsplit=20)
    while len(parts) > 1 and (parts[-1].isdigit() or NUMBER.fullmatch(parts[-1])):
        del parts[-1]
    while len(parts) > 1 and not parts[0].isalpha() and NUMBER.fullmatch(parts[0]):
        del parts[0]
    return " ".join(parts)


def read_counts(source: Source) -> Entries:
    entries = Entries()
    for lines in Lines(source).batches():
        entries.texts += map(without_numbers, lines)
    return entries


def headword_in_capitals(line: str) -> str:
    """The words in capitals with which `line` opens, if the rest of it is not in capitals."""
    words = line.split(" ", 6)
    if not words[0].isupper() or line.isupper():
        return ""
    count = 1
    # A lone "A" opens the definition.
    while count < len(words) and len(words[count]) > 1 and words[count].isupper():
        if not words[count][0].isalpha():
            break
        count += 1
    return " ".join(words[:count])


def share(found: Iterator[object], lines: list[str]) -> float:
    return sum(map(bool, found)) / max(len(lines), 1)


def read_definitions(source: Source) -> Entries:
    lines = Lines(source)
    sample = [line for line in lines.sample if " " in line or CLUE_SIGN.search(line)]
    if share(map(has_signed_clue, sample), sample) >= 0.5:
        split = _split_at_sign
    elif share(map(headword_in_capitals, sample), sample) >= 0.5:
        split = _split_after_capitals
    elif share((ARTICLE.match(line.partition(" ")[2]) for line in sample), sample) >= 0.6:
        split = _split_at_article
    else:
        split = _split_at_space
    entries = Entries()
    for batch in lines.batches():
        for line in batch:
            headword, clue = split(line[:_LONGEST_LINE])
            if not entries.texts and is_header([headword, clue]):
                source.notes.skip(Reason.HEADING, line)
                continue
            entries.texts.append(headword.strip())
            entries.clues.append(clue)
    return entries


def has_signed_clue(line: str) -> bool:
    """Whether a dash, colon or bracket follows a headword of one or two words."""
    headword, clue = _split_at_sign(line)
    capitals = headword_in_capitals(line)
    return bool(clue) and len(headword.split()) <= 2 and not (capitals and not headword.isupper())


def _split_at_sign(line: str) -> tuple[str, str]:
    sign = CLUE_SIGN.search(line)
    if not sign or sign.start() == 0:
        return line, ""
    clue = line[sign.end() :].strip()
    if clue[:1] == "(" and clue.find(")") == len(clue) - 1:
        clue = clue[1:-1]
    return line[: sign.start()], clue


def _split_after_capitals(line: str) -> tuple[str, str]:
    headword = headword_in_capitals(line) or line
    return headword.rstrip(",.:"), line[len(headword) :]


def _split_at_article(line: str) -> tuple[str, str]:
    """Where definitions open with an article, what comes before one is a headword, even of two."""
    words = line.split(maxsplit=2)
    if len(words) == 3 and not ARTICLE.match(words[1] + " ") and ARTICLE.match(words[2]):
        return " ".join(words[:2]), words[2]
    return _split_at_space(line)


def _split_at_space(line: str) -> tuple[str, str]:
    headword, *clue = line.split(maxsplit=1)
    return headword.rstrip(",.:"), "".join(clue)
