"""Takes the entries from the lists and tables of a document or a message."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import groupby

from gallows_gui.wordlists.decoding import plain_lines
from gallows_gui.wordlists.formats import markdown, prose, word
from gallows_gui.wordlists.formats.blocks import Block, Kind, blocks_of
from gallows_gui.wordlists.formats.lines import skip_heading
from gallows_gui.wordlists.formats.tables import Table, choose
from gallows_gui.wordlists.report import SkipReason
from gallows_gui.wordlists.source import Source

LISTS = (Kind.ITEM, Kind.GLOSS, Kind.PARAGRAPH)
_MARKS = {Kind.HEADING: "# ", Kind.ITEM: "- "}


def blocks_in(source: Source) -> list[Block]:
    """Empty for what is best read whole. A document without a list or a table becomes its text."""
    for form in (word, markdown):
        if form.claims(source):
            html = plain_lines(form.html_of(source))
            blocks = prose.as_glossary(html) or blocks_of(html)
            source.data, source.text = b"", as_text(blocks)
            if any(block.kind in (Kind.ITEM, Kind.GLOSS, Kind.TABLE) for block in blocks):
                return prose.sifted(blocks)
            break
    return prose.message_blocks(source.text)


def as_text(blocks: Iterable[Block]) -> str:
    return "\n".join(_MARKS.get(block.kind, "") + block.text for block in blocks)


def read(
    blocks: list[Block], readers: dict[Kind, Callable[[Source], None]], source: Source
) -> None:
    """Each table has its own header. A column that the user chose holds for them all."""
    header = source.choices.header
    tables = [Table(block.rows, header=header, in_document=True) for block in blocks if block.rows]
    chosen = choose(tables[:1], source)[0][1] if tables else None
    overruled = bool(tables) and chosen != tables[0].default()
    # A table of single words is no grid where another of its width has words with their clues.
    usual = {it.columns.count: it.default() for it in tables if it.default() is not None}
    for kind, group in groupby(blocks, lambda block: block.kind):
        source.progress.advance()
        if kind in LISTS:
            readers[kind](replace(source, text=as_text(group)))
            continue
        for block in group:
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
