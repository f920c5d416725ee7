"""Guesses how a plain text is laid out, from a sample of its lines."""

import re
from collections import Counter
from itertools import zip_longest

from gallows_gui.wordlists.formats.delimited import GAP, declared_separator
from gallows_gui.wordlists.formats.headers import is_header
from gallows_gui.wordlists.formats.lines import Lines
from gallows_gui.wordlists.formats.text import (
    ARTICLE,
    INNER_NUMBERING,
    NUMBER,
    has_signed_clue,
    headword_in_capitals,
    share,
    without_numbers,
)
from gallows_gui.wordlists.source import Source
from gallows_gui.wordlists.spelling import is_word

_TABLES = {"\t": "tab", ";": "semicolon", "|": "bar", ",": "comma"}
_SMALL_WORD = re.compile(
    r"\w|an|the|to|of|in|on|or|and|that|with|for|een|de|het|van|op|die|met|une?|l[ae]|les|du|qui"
    "|el|que|en|eine?|der|das|und|im"
)
_QUOTED = re.compile(r'"[^"]*"')
_SERIES_SIGN = re.compile(r"[,;|•·،、，\t]|\s/\s")


def guess_layout(source: Source) -> tuple[str, bool]:
    """The layout's key in the table of formats, and whether the file leaves no doubt of it."""
    if (declared := declared_separator(source)) in _TABLES:
        return _TABLES[declared], True
    lines = Lines(source).sample
    is_export = source.suffix in (".csv", ".tsv")
    if all(map(is_word, lines)):
        # A spreadsheet's single column can still have a header.
        return "comma" if is_export else "lines", True
    if _is_series(lines, is_export):
        return "series", False
    if separator := _separator(lines, is_export):
        has_header = any(is_header(line.split(separator)) for line in lines[:3])
        return _TABLES[separator], is_export or has_header
    layout = _spaced_layout(lines)
    if layout == "lines" and any("\t" in line for line in lines):
        return "tab", False
    if layout == "lines":
        return "comma" if is_export else "lines", True
    return layout, False


def _is_series(lines: list[str], is_export: bool) -> bool:
    """Whether lines run on with words, as against having the same few columns."""
    if share(map(INNER_NUMBERING.search, lines), lines) >= 0.5:
        return True
    rows = [[cell.strip(" .[]") for cell in _SERIES_SIGN.split(line)] for line in lines]
    rows = [row for row in rows if len(row) > 1]
    if 2 * len(rows) < len(lines) or any(is_header(row) for row in rows[:3]):
        return False
    labelled = all(": " in row[0] for row in rows)
    cells = [cell.rpartition(": ")[2] if labelled else cell for row in rows for cell in row if cell]
    words = share(map(is_word, cells), cells)
    if labelled:
        return words >= 0.9 and len(cells) >= 2.5 * len(rows)
    if len(rows) == 1:
        return (words >= 0.35 and len(cells) > 2) or (words == 1 and len(lines) == 1)
    if not is_export and words >= 0.5 and all(re.search(", .*,$", line) for line in lines[:-1]):
        return True  # A comma at the end of a line carries the series on.
    widths = [len(row) for row in rows]
    ragged = len(set(widths)) > 1 and max(widths) > 2 and len(set(cells)) > 0.9 * len(cells)
    # In "otter, swims fast" and "badger, digs, bites", what follows the word is its clue.
    runs_on = words >= (0.8 if min(widths[:-1]) > 2 else 1)
    return ragged and runs_on and not is_export


def _separator(lines: list[str], is_export: bool) -> str | None:
    """The separator that best cuts the lines into rows with a column of words."""
    # A quoted cell hides its separators, and counts as a word only if it is one.
    bare = [_QUOTED.sub(lambda cell: cell[0] if is_word(cell[0]) else "0", line) for line in lines]
    scores = {}
    for separator in _TABLES:
        rows = [line.split(separator)[:50] for line in bare if separator in line]
        spread = len(rows) / len(lines)
        columns = zip_longest(*rows, fillvalue="")
        words = [sum(is_word(cell.strip()) for cell in column) for column in columns]
        if not rows or not (is_export or (spread >= 0.5 and max(words) >= 0.4 * len(rows))):
            continue
        if separator == "\t" and spread >= 0.5:
            return separator
        if is_export or not _punctuates(separator, lines, [row[0] for row in rows]):
            scores[separator] = (max(words) + len(rows), words[0])
    best = max(scores, key=scores.__getitem__, default=None)
    return best if best and scores[best][0] > 1 else None


def _punctuates(separator: str, lines: list[str], firsts: list[str]) -> bool:
    """Whether `separator` stands within definitions, as in "otter: swims, dives"."""
    if share((has_signed_clue(it) or _defines_capitals(it) for it in firsts), firsts) >= 0.5:
        return True
    spaced = share((separator + " " in line for line in lines), firsts) >= 0.5
    after_phrase = share((" " in first.strip() for first in firsts), firsts) > 0.7
    return spaced and after_phrase and _spaced_layout(lines) in ("definitions", "aligned")


def _defines_capitals(line: str) -> bool:
    return " " in line and bool(headword_in_capitals(line))


def _spaced_layout(lines: list[str]) -> str:
    counted = [entry for line in lines if (entry := without_numbers(line)) != line]
    if len(counted) >= 0.6 * len(lines) and share(map(is_word, counted), counted) >= 0.5:
        return "counts"
    signed = sum(map(has_signed_clue, lines))
    if signed >= 0.3 * len(lines) and (signed > 1 or len(lines) == 1):
        return "definitions"
    if share(map(GAP.search, lines), lines) >= 0.6:
        return "aligned"
    if share(map(_defines_capitals, lines), lines) >= 0.6:
        return "definitions"
    rows = [line.split() for line in lines]
    width, alike = Counter(map(len, rows)).most_common(1)[0]
    numbered = share((any(map(NUMBER.fullmatch, row)) for row in rows), lines) >= 0.6
    if width > 2 and alike >= max(2, 0.8 * len(rows)) and numbered:
        return "aligned"
    # The last line of running text may be short. Lines of two words are phrases: "sea lion".
    full = rows[:-1] or rows
    if sum(len(row) > 2 or (len(row) == 2 and row[1][-1] == ".") for row in full) < 0.6 * len(full):
        return "lines"
    if _reads_as_definitions(lines, rows):
        return "definitions"
    return "series" if share(map(_lists_phrases, lines), lines) >= 0.5 else "words"


def _lists_phrases(line: str) -> bool:
    """Whether signs divide `line` into entries, which its spaces must then not cut."""
    lengths = [len(part.split()) for part in _SERIES_SIGN.split(line) if part.strip()]
    return len(lengths) > 1 and max(lengths) <= 3


def _reads_as_definitions(lines: list[str], rows: list[list[str]]) -> bool:
    """Definitions are sentences: they have articles and punctuation, and they repeat words."""
    if len(rows) < 2 or share((_SMALL_WORD.fullmatch(row[0]) for row in rows), lines) > 0.5:
        return False
    if share((ARTICLE.match(line.partition(" ")[2]) for line in lines), lines) >= 0.4:
        return True
    rest = [word for row in rows for word in row[1:]]
    # The second word may be a part of speech, such as "n." or "(adj)".
    ends = (word.endswith((".", "]", ")")) for row in rows for word in {*row[1:2], row[-1]})
    if share(ends, lines) >= 0.6:
        return True
    small = sum(bool(_SMALL_WORD.fullmatch(word)) for word in rest)
    if len(set(rest)) == len(rest) > 30:
        return False
    return small >= max(2, 0.15 * len(rest)) or len(set(rest)) < 0.7 * len(rest)
