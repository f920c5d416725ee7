"""Takes the entries from the lists and tables of a document or a message."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import groupby, zip_longest

from gallows_gui.wordlists.decoding import plain_lines
from gallows_gui.wordlists.formats import markdown, names, prose, word
from gallows_gui.wordlists.formats.blocks import RULE_ROW, Block, Kind, blocks_of
from gallows_gui.wordlists.formats.lines import skip_heading
from gallows_gui.wordlists.formats.tables import Table, choose
from gallows_gui.wordlists.report import SkipReason
from gallows_gui.wordlists.source import Source

LISTS = (Kind.ITEM, Kind.PARAGRAPH)
_MARKS = {Kind.HEADING: "# ", Kind.ITEM: "- "}


def blocks_in(source: Source) -> list[Block]:
    """Empty for what is best read whole. A document without a list or a table becomes its text."""
    for form in (word, markdown):
        if form.claims(source):
            blocks = blocks_of(plain_lines(form.html_of(source)))
            source.data, source.text = b"", as_text(blocks)
            if any(block.kind in (Kind.ITEM, Kind.TABLE) for block in blocks):
                return list(_with_cells_as_lists(prose.sifted(blocks)))
            break
    return prose.message_blocks(source.text)


def as_text(blocks: list[Block]) -> str:
    return "\n".join(_MARKS.get(block.kind, "") + block.text for block in blocks)


def _with_cells_as_lists(blocks: list[Block]) -> Iterator[Block]:
    """A cell with several words below each other is a list, headed from its left or from above."""
    for block in blocks:
        rows = [row for row in block.rows if tuple(row) != RULE_ROW]
        top, side = rows[0] if rows else (), [row[0] for row in rows if row]
        grouped = len(top) == 2 and names.names_records(top[0]) and names.names_words(top[1])
        labelled = grouped or names.are_parallel(top) or names.are_parallel(side)
        if labelled:  # Beside "Week 1" or below "Week | Words", even two words are a list.
            rows = [[cell.replace(", ", "\n") for cell in row] for row in rows]
        lists = sum(any(_is_list(cell, 2 if labelled else 3) for cell in row) for row in rows)
        if 2 * lists < max(1, len(rows) - 1):
            yield block
        elif names.is_header(top) and not labelled:
            # Words stand beside their clues, line by line.
            lines = (zip_longest(*(it.split("\n") for it in row), fillvalue="") for row in rows)
            yield block._replace(rows=tuple(line for row in lines for line in row))
        else:
            for number, row in enumerate(rows):
                above = rows[number - 1] if number and "\n" not in "".join(rows[number - 1]) else ()
                for place, cell in enumerate(row if "\n" in "".join(row) else ()):
                    if heading := "".join(above[place : place + 1]) if "\n" in row[0] else "":
                        yield Block(Kind.HEADING, heading)
                    kind = Kind.PARAGRAPH if place or "\n" in cell else Kind.HEADING
                    yield from (Block(kind, line) for line in cell.split("\n"))


def _is_list(cell: str, fewest: int) -> bool:
    lines = cell.split("\n")
    return len(lines) >= fewest and all(line.count(" ") < 3 for line in lines)


def read(
    blocks: list[Block], readers: dict[Kind, Callable[[Source], None]], source: Source
) -> None:
    """Each table has its own header. A column that the user chose holds for them all."""
    header = source.choices.header
    tables = [Table(block.rows, header=header) for block in blocks if block.kind is Kind.TABLE]
    chosen = choose(tables[:1], source)[0][1] if tables else None
    overruled = bool(tables) and chosen != tables[0].default()
    # A table of single words is no grid where another of its width has words with their clues.
    usual = {it.columns.count: it.default() for it in tables if it.default() is not None}
    for kind, group in groupby(blocks, lambda block: block.kind):
        source.progress.advance()
        run = list(group)
        if kind in LISTS:
            readers[kind](replace(source, text=as_text(run)))
            continue
        for block in run:
            if kind is Kind.HEADING:
                skip_heading(source, block.text)
            elif kind is Kind.PROSE:
                source.set_aside(SkipReason.PROSE, block.text)
            else:
                table = tables.pop(0)
                column = table.default()
                if column is None and not table.has_header:
                    column = usual.get(table.columns.count)
                table.take(chosen if overruled else column, source)
