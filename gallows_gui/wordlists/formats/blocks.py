"""The small model of a document: headings, lists, paragraphs and tables, read from HTML."""

from enum import Enum, auto
from html.parser import HTMLParser
from typing import NamedTuple

from gallows_gui.language import tr
from gallows_gui.wordlists.formats.rows import Row


class Kind(Enum):
    HEADING = auto()
    ITEM = auto()  # of a list
    PARAGRAPH = auto()  # one line of it
    PROSE = auto()  # the same, once it is known to hold no entries
    GLOSS = auto()  # a word of a glossary, with its meaning
    TABLE = auto()


class Block(NamedTuple):
    kind: Kind
    text: str = ""
    rows: tuple[Row, ...] = ()  # A cell has a line for each of its paragraphs.
    level: int = 7  # in the outline: 1 to 6 for a heading, and over 7 in a list within a list


_KINDS = {f"h{n}": Kind.HEADING for n in range(1, 7)} | {"li": Kind.ITEM, "blockquote": Kind.PROSE}
_BREAKS = {*_KINDS, "p", "pre", "ul", "ol", "div", "table", "dl", "tr", "td", "th", "dt", "dd"}


def blocks_of(html: str) -> list[Block]:
    parser = _Parser()
    parser.feed(html + "<div>")
    return parser.blocks


class _Parser(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.blocks: list[Block] = []
        self._text, self._kind, self._rank = "", Kind.PARAGRAPH, 1  # The rank is of a heading.
        self._unread = False  # whether the text is struck out, or in a table of contents
        self._lists: list[int] = []  # where each open list began, among the blocks
        self._rows: list[list[str]] = []
        self._span = 1  # the width of the last cell
        self._depth = 0  # of tables. One inside another is read as its cell's text.
        self._merged: dict[int, tuple[int, int]] = {}  # by column: the first row and the height

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        values = {name: value or "" for name, value in attrs}
        self._break(tag)
        self._lists += [len(self.blocks)] if tag in ("ul", "ol") else []
        self._kind = Kind.PROSE if "language-" in values.get("class", "") else self._kind
        self._kind = _KINDS.get(tag, self._kind)
        self._rank = int(tag[1]) if _KINDS.get(tag) is Kind.HEADING else self._rank
        self._unread |= tag == "s" or values.get("href", "").startswith("#")
        self._text += "\n" if tag == "br" else ""
        self._depth += tag in ("table", "dl")
        if self._depth == 1 and tag in ("tr", "dt"):
            self._rows.append([])
        if self._depth == 1 and self._rows and tag in ("td", "th", "dt", "dd"):
            self._begin_cell(*(_span(values.get(name, "")) for name in ("rowspan", "colspan")))

    def handle_endtag(self, tag: str) -> None:
        if tag == "p" and not (self._text or self._depth or self._kind is Kind.ITEM):
            self.blocks.append(Block(Kind.PARAGRAPH))  # A blank line can set a title apart.
        self._break(tag)
        self._unread &= tag not in ("a", "s")
        if tag in (*_KINDS, "pre"):
            self._kind = Kind.PARAGRAPH
        start = self._lists.pop() if tag in ("ul", "ol") and self._lists else 0
        if start and self._lists and len(self.blocks) > start + 1:  # Its parent names a category.
            self.blocks[start - 1] = Block(Kind.HEADING, self.blocks[start - 1].text)
        if tag == "tr" and self._rows and self._span == len(self._rows[-1]) > 1:
            self._rows[-1] = [self._rows[-1][-1] + ":"]  # A band across the table is a heading.
        if tag == "thead" and self._depth == 1 and any(map(any, self._rows)):
            self._rows.append(["---"])  # A rule marks the row above it as a header.
        self._depth -= bool(self._depth) and tag in ("table", "dl")
        if self._rows and not self._depth:
            header = [(tr("Word"), tr("Clue"))] if tag == "dl" else []
            self.blocks.append(Block(Kind.TABLE, rows=(*header, *self._rows)))
            self._rows, self._merged = [], {}

    def handle_data(self, data: str) -> None:
        self._text += "" if self._unread else data

    def _begin_cell(self, height: int, width: int) -> None:
        row, number = self._rows[-1], len(self._rows) - 1
        while (merged := self._merged.get(len(row))) and number < sum(merged):
            row.append(self._rows[merged[0]][len(row)])
        self._merged[len(row)] = number, height
        row += [""] * width
        self._span = width

    def _break(self, tag: str) -> None:
        if tag in _BREAKS:
            text, self._text = self._text.strip(), ""
            if self._rows and self._rows[-1]:
                self._rows[-1][-1] = f"{self._rows[-1][-1]}\n{text}".strip()
            elif self._kind in (Kind.HEADING, Kind.ITEM) and text:
                level = 6 + len(self._lists) if self._kind is Kind.ITEM else self._rank
                self.blocks.append(Block(self._kind, text.replace("\n", " "), level=level))
            else:
                self.blocks += [Block(self._kind, line.strip()) for line in text.splitlines()]


def _span(value: str) -> int:
    return max(1, int(value[:3])) if value.isdecimal() else 1
