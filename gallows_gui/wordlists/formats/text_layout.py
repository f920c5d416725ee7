"""Guesses how a plain text is laid out. Without a clear sign, each line is one entry."""

import re
from itertools import zip_longest

from gallows_gui.wordlists.formats import text
from gallows_gui.wordlists.formats.delimited import GAP, declared_separator, own_separator
from gallows_gui.wordlists.formats.lines import Lines
from gallows_gui.wordlists.formats.names import is_header
from gallows_gui.wordlists.formats.rows import NUMBER, fraction
from gallows_gui.wordlists.limits import MAX_ENTRY_LENGTH
from gallows_gui.wordlists.notes import ARTICLES
from gallows_gui.wordlists.source import Source
from gallows_gui.wordlists.spelling import is_word

_TABLES = {"\t": "tab", ";": "semicolon", "|": "bar", ",": "comma"}
_LINKS = "of|i[nst]?|on|or|and|that|with|for|you|my|no|van|op|met|du|qui|que|en|und|im|ist"
_SMALL_WORD = re.compile(f"{ARTICLES}|{_LINKS}", re.I)
_QUOTED = re.compile(r'"[^"\t]*"')
_CELL_WITH_LINES = re.compile(r'(?<![^\t\n])"[^"\t\n]++\n(?:[^"\t]|"")*+"(?![^\t\n])')
_TAB = re.compile("\t")
_PART_OF_SPEECH = re.compile(r"\S+ \(?(?:n|v|vb|adj|adv|prep)[.)] ")


def guess_layout(source: Source) -> tuple[str, bool]:
    """The layout's key in the table of formats, and whether the file leaves no doubt of it."""
    if declared := declared_separator(source):
        return _TABLES.get(declared, "other"), True
    lines = Lines(source).sample
    is_export = source.suffix in (".csv", ".tsv")
    # A spreadsheet's single column can still have a header.
    single = "comma" if is_export else "lines"
    if all(map(is_word, lines)):
        return single, True
    # A spreadsheet copies cells with tabs and quotation marks. No sign within a cell parts it.
    has_lines = source.suffix != ".csv" and _CELL_WITH_LINES.search(source.opening)
    has_cells = has_lines or fraction(map(_TAB.search, lines)) >= 0.5
    if not has_lines and _is_series(lines, _TAB if has_cells else text.SERIES_SEPARATOR, is_export):
        return "series", False
    if not has_cells and own_separator(lines):
        return "other", False
    if separator := "\t" if has_cells else _separator(lines, is_export):
        has_header = any(is_header(line.split(separator)) for line in lines[:3])
        return _TABLES[separator], is_export or has_header
    if layout := _spaced_layout(lines):
        return layout, False
    if any(map(_TAB.search, lines)):
        return "tab", False
    if any(", " in _QUOTED.sub("", line) for line in lines):
        single = "lines"
    # Long lines may also be rows of words, or words with their meanings.
    return single, fraction(line.count(" ") > 1 for line in lines) < 0.6


def _is_series(lines: list[str], separator: re.Pattern[str], is_export: bool) -> bool:
    """Whether lines run on with entries, as against having the same few columns."""
    if fraction(map(text.INNER_NUMBERING.search, lines)) >= 0.5:
        return True
    signed = [line for line in lines if text.SERIES_SIGN.search(line) and line[-1] not in "!?"]
    rows = [text.series_of(line.rpartition(": ")[2], separator) for line in signed]
    if any(map(is_header, rows[:3])):
        return False
    # A greeting or a sentence around the series has commas too.
    rows = [row for row in rows if 2 * sum(it.count(" ") < 3 for it in row) > len(row)]
    cells = [cell for row in rows for cell in row]
    words = fraction(map(is_word, cells))
    long = [row for row in rows if len(row) > 2]
    if len(lines) == 1:
        return bool(long) or (words == 1 and len(cells) == 2)
    if is_export or 2 * len(long) < len(rows) - 2 or len(cells) <= len(lines):
        return False
    if all(": " in line for line in lines):
        return words >= 0.6 and len(cells) >= 2.5 * len(lines)
    if words >= 0.5 and all(re.search(", .*,$", line) for line in lines[:-1]):
        return True  # A comma at the end of a line carries the series on.
    if 2 * len(long) < len(lines) and sum(len(row) == 2 for row in rows) <= len(long):
        return words >= 0.5 and sum(map(len, long)) >= len(lines)
    widths = [len(row) for row in rows]
    ragged = len(set(widths)) > 1 and len(set(cells)) > 0.9 * len(cells)
    # In "otter, swims fast" and "badger, digs, bites", what follows the word is its clue.
    return ragged and bool(long) and words >= (0.8 if min(widths[:-1]) > 2 else 1)


def _separator(lines: list[str], is_export: bool) -> str | None:
    """The separator that best cuts the lines into rows with a column of entries."""
    # A quoted cell hides its separators, and counts as a word only if it is one.
    unquoted = [_QUOTED.sub(lambda it: it[0] if is_word(it[0]) else "0", line) for line in lines]
    scores = {}
    for separator in _TABLES:
        rows = [line.split(separator)[:50] for line in unquoted if separator in line]
        if not rows:
            continue
        spread = len(rows) / len(lines)
        columns = zip_longest(*rows, fillvalue="")
        words = [sum(is_word(cell.strip()) for cell in column) for column in columns]
        # A space follows the comma in a saying, and not in a spreadsheet's export.
        tight = separator == "|" or fraction(row[1][:1] != " " for row in rows) > 0.5
        if separator == "," and not tight:  # A dash outranks the commas before it.
            rows = [[line] if text.signed_clue(line := ",".join(row)) == 1 else row for row in rows]
        defined = (text.signed_clue(row[0]) or text.headword_in_capitals(row[0]) for row in rows)
        wordy = max(words) >= 0.6 * len(rows) and (words[0] > 0.3 * len(rows) or len(words) > 2)
        plain, in_clues = tight or is_header(rows[0]), fraction(defined) >= 0.5
        if (is_export and plain) or (spread >= 0.5 and not in_clues and (plain or wordy)):
            scores[separator] = (max(words) + len(rows), words[0])
    best = max(scores, key=scores.__getitem__, default=None)
    return best if best and scores[best][0] > 1 else None


def _spaced_layout(lines: list[str]) -> str | None:
    counted = [entry for line in lines if (entry := text.without_numbers(line)) != line]
    # Among capitalised entries, "Apollo 13" and "Catch 22" are names unless all have a number.
    needed = 1 if len(lines) < 50 and all(line[0].isupper() for line in lines[1:]) else 0.6
    if len(counted) >= needed * len(lines) and fraction(map(is_word, counted)) >= 0.5:
        return "counts"
    signs = list(filter(None, map(text.signed_clue, lines)))
    if sum(signs) >= 0.3 * len(lines) and (len(signs) > 1 or len(lines) == 1):
        return "definitions"
    if fraction(map(GAP.search, lines)) >= 0.6:
        return "aligned"
    if fraction(text.headword_in_capitals(it) or _PART_OF_SPEECH.match(it) for it in lines) >= 0.6:
        return "definitions"
    rows = [line.split() for line in lines]
    numbered = fraction(len(row) > 2 and any(map(NUMBER.fullmatch, row)) for row in rows) >= 0.8
    if numbered and len(rows) > 1 and fraction(len(row) == len(rows[-1]) for row in rows) >= 0.8:
        return "aligned"
    return "words" if _are_loose_words(lines, rows) else None


def _are_loose_words(lines: list[str], rows: list[list[str]]) -> bool:
    """Whether the spaces part words that have nothing to do with each other."""
    # The last line of running text may be short.
    if fraction(len(row) > 2 for row in rows[:-1] or rows) < 0.8:
        return False
    if fraction(len(line) > MAX_ENTRY_LENGTH for line in lines) >= 0.5 and len(rows[0]) > 2:
        return len(lines) == 1 or not any(line.endswith((".", "!", "?")) for line in lines)
    words = [word for row in rows for word in row]
    small = fraction(map(_SMALL_WORD.fullmatch, words))
    if len(lines) == 1:
        is_name = len(words) < 5 and lines[0].istitle()
        return not (is_name or 0.2 < small < 0.8 or lines[0].endswith((".", "!", "?")))
    # Sayings and titles have capitals, punctuation or little words, in any language.
    capitals = fraction(row[0][0].isupper() for row in rows) > 0.5
    little = fraction(len(word) < 3 or not is_word(word) for word in words)
    is_prose = capitals or 0.1 < small < 0.8 or (little > 0.1 and small < 0.8)
    return max(map(len, rows)) > 3 and not is_prose
