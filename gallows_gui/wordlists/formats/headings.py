"""Tells titles, headings and headers from entries, in lines and tables alike.

A row is an entry unless it is marked as a heading, names the columns, or looks unlike every entry.
"""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import groupby, pairwise

from gallows_gui.wordlists.alphabet import script
from gallows_gui.wordlists.formats import names
from gallows_gui.wordlists.formats.rows import NUMBER, Row, cell_at, filled_cells
from gallows_gui.wordlists.spelling import is_word

RULE = re.compile(r"[-=_*~+|: \t]{3,}|```\w*")
# A spreadsheet's errors, such as #N/A, start like comments.
COMMENT = re.compile(r"#(?!\d|N/A|[A-Z/0]+[!?])|//|%|;\s|;;|/\*|[*†]+ ?= ")
_LABEL = re.compile(
    r".*:|Category: [^,]+|\[[^][,]+\]"
    r"|(?:Week|List|Lesson|Unit|Chapter|Level|Class|Les|Groep) \d\d?(?: \w+)?"
)
_MAX_TITLE_ROWS = 20


def is_heading(text: str) -> bool:
    """Whether `text` is marked as no entry, wherever it stands."""
    return bool(COMMENT.match(text) or _LABEL.fullmatch(text))


def holds_entries(row: Row) -> bool:
    """Whether a row is no blank, rule, comment or heading."""
    cells = filled_cells(row)
    is_label = len(cells) == 1 and is_heading(cells[0])
    return bool(cells) and not (is_label or RULE.fullmatch("".join(cells)) or COMMENT.match(row[0]))


def find_titles(rows: Sequence[Row]) -> set[int]:
    """The places of the rows that head the list or its paragraphs, though no sign marks them."""
    every = list(map(filled_cells, rows))
    ruled = {n for n, row in enumerate(every) if RULE.fullmatch("".join(row))}
    cells = {
        n: row for n, row in enumerate(every) if row and not (n in ruled or COMMENT.match(row[0]))
    }
    capitals = {n for n, row in cells.items() if row[0].lstrip("*")[:1].isupper()}
    if len(cells) < 2 or not capitals:
        return set()
    # Consecutive numbers less their positions are equal, which groups rows into paragraphs.
    runs = groupby(enumerate(cells), lambda pair: pair[1] - pair[0])
    blocks = [[n for _, n in run] for _, run in runs]
    lone = {n for n in capitals if len(cells[n]) == 1}
    width = Counter(map(len, reversed(cells.values()))).most_common(1)[0][0]

    def stand_out(titles: set[int]) -> bool:
        """Whether `titles` have capitals, and the other rows share a case that is not theirs."""
        others = {_case(row[0]) for n, row in cells.items() if n not in titles}
        theirs = {_case(cells[n][0]) for n in titles}
        return titles <= capitals and len(others) == 1 and others.isdisjoint(theirs)

    underlined = {block[0] for block in blocks if block[0] in lone and block[0] + 1 in ruled}
    # Every paragraph needs a heading: its first row, or a row by itself above it.
    heads = {b[0] for above, b in pairwise([[], *blocks]) if len(above) != 1 or b[0] in lone}
    has_sections = len(blocks[-1]) > 1 and sum(len(block) > 1 for block in blocks) > 1
    above_wide_rows = all(len(row) > 1 for n, row in cells.items() if n not in heads)
    if has_sections and heads <= lone and (above_wide_rows or stand_out(heads)):
        return underlined | heads

    top, first = set(blocks[0]), blocks[0][0]
    lengths = [len(" ".join(row).split()) for row in cells.values()]
    named = names.names_words(cells[first][0])
    # Where a blank line follows every entry, it sets nothing apart.
    apart = len(blocks) > 1 and (len(blocks[1]) > len(top) or lengths[len(top)] > lengths[0] + 1)
    if apart and top <= capitals and len(top) <= 4:
        unlike = all(len(cells[n]) != width for n in top)
        narrow = all(len(cells[n]) < width for n in top)
        is_title = top <= lone and len(top) == 1 and (named or lengths[0] > 1 or stand_out(top))
        if narrow or (unlike and stand_out(top)) or is_title:
            return underlined | top
    is_sentence = lengths[0] >= max(4, 1.5 * max(lengths[1:]))
    if first in lone and (width > 1 or named or is_sentence) and stand_out({first}):
        return underlined | {first}
    return underlined


def find_header(
    rows: Sequence[Row], titles: set[int], chosen: bool | None
) -> tuple[int | None, bool]:
    """The place of the row that names the columns, if any, and whether its names prove that."""
    if chosen is False:
        return None, False
    cells = {n: it for n, row in enumerate(rows) if n not in titles and (it := filled_cells(row))}
    places = list(cells)
    below_wide_row = False
    for index, place in enumerate(places[:_MAX_TITLE_ROWS]):
        row, filled, body = rows[place], cells[place], [rows[n] for n in places[index + 1 :][:50]]
        has_words = any(map(names.names_words, row))
        # Blanks to fill in, or the names of blocks, can stand above the header.
        below = body[0] if body and len(filled) > 1 and filled[0][0].isupper() else ()
        is_above = names.is_header(below) or all(cell.endswith(":") for cell in filled)
        if is_above and not has_words and any(map(names.names_words, filter(str.istitle, below))):
            return places[index + 1], names.is_header(below)
        # Below an ordinary row, "front, back" is one more entry.
        if (has_words or not below_wide_row) and _is_named(row, body):
            return place, True
        if names.are_parallel(row) and not any(map(names.are_parallel, body[:1])):
            return place, False
        if len(filled) > 1 and not is_heading(filled[0]):
            if filled[0][0].islower() or all(map(is_word, filled)):
                break
            below_wide_row = True
    places = [place for place in places if not COMMENT.match(cells[place][0])]
    body = [rows[place] for place in places[1:51]]
    return (places[0] if body and (chosen or _seems_header(rows[places[0]], body)) else None), False


def _case(text: str) -> str:
    word = text.lstrip("*").partition(" ")[0]
    return "upper" if word.isupper() and word[1:] else "title" if word[:1].isupper() else "lower"


def _is_named(row: Row, body: list[Row]) -> bool:
    if body and RULE.fullmatch("".join(body[0])):
        return True
    # Everyday words are names only if they are written unlike the rows below.
    cells = (cell for it in [row, *body] for cell in filled_cells(it))
    alike = all(cell.islower() and cell.isalpha() for cell in cells)
    return names.is_header(row) and not (alike and all(map(names.is_everyday, filled_cells(row))))


def _seems_header(row: Row, body: list[Row]) -> bool:
    cells = filled_cells(row)
    if any(NUMBER.fullmatch(cell) or len(cell.split()) > 3 for cell in cells):
        return False
    named = [*filter(names.names_words, cells), *filter(names.names_clues, cells[1:])]
    if any(cell[0].isupper() or len(cells) == 1 or not names.is_everyday(cell) for cell in named):
        return True
    capitals = all(cell[0].isupper() for cell in cells) and (
        len(cells) > 1 or (len(body) > 2 and is_word(cells[0]))
    )
    for column, cell in enumerate(map(str.strip, row[: len(cells) + 10])):
        below = [it for other in body if (it := cell_at(other, column))]
        if not (cell and below):
            continue
        # A script without capitals can still show a header, above a column of translations.
        scripts = {script(it[0]) for it in below}
        foreign = cell.lower() == cell.upper() and len(scripts) == 1 < min(len(below), len(cells))
        other_script = foreign and is_word(cell) and script(cell[0]) not in scripts
        other_case = capitals and all(it[0].islower() for it in below)
        if other_script or other_case or all(map(NUMBER.fullmatch, below)):
            return True
    return False
