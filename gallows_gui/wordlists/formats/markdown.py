"""Tables drawn with bars, as in Markdown, and the lists that stand between them."""

import re
from itertools import groupby, pairwise

from gallows_gui.wordlists.formats.headings import RULE, is_heading
from gallows_gui.wordlists.formats.lines import skip_heading
from gallows_gui.wordlists.formats.rows import unmarked
from gallows_gui.wordlists.formats.tables import Table, choose
from gallows_gui.wordlists.formats.text import series_of
from gallows_gui.wordlists.limits import check_entries
from gallows_gui.wordlists.report import SkipReason
from gallows_gui.wordlists.source import Source

_TABLE = re.compile(r"^ *\|.+\|.*\n *\|.+\| *$|\|.*\n[-: ]{3,}\|[-:| ]{3,}$", re.M)
_BAR = re.compile(r"(?<!\\)\|")


def has_table(source: Source) -> bool:
    return any(
        "|" in line and _TABLE.search(f"{line[:500]}\n{below[:500]}")
        for line, below in pairwise(source.text[:65536].split("\n"))
    )


def read(source: Source) -> None:
    """Each table has its own header. A column that the user chose holds for them all."""
    lines = (
        line.strip() for it in source.progress.passages(source.text) for line in it.split("\n")
    )
    first: tuple[Table, int | None] | None = None
    for in_table, block in groupby(lines, lambda line: "|" in line):
        source.progress.advance()
        if not in_table:
            for line in filter(None, block):
                _read_line(line, source)
            continue
        rows = ([cell.replace("\\|", "|") for cell in _BAR.split(line, 1000)] for line in block)
        table = Table(rows, header=None if first else source.choices.header)
        first = first or choose([table], source)[0]
        table.take(table.default() if first[1] == first[0].default() else first[1], source)


def _read_line(line: str, source: Source) -> None:
    if RULE.fullmatch(line):
        return
    entries = series_of(unmarked(line)[:4000])
    if is_heading(line):
        skip_heading(source, line)
    elif unmarked(line) != line:
        source.entries.add(unmarked(line))
    elif all(entry.count(" ") < 3 for entry in entries):
        source.entries.texts += entries
        check_entries(len(source.entries.texts))
    else:
        source.set_aside(SkipReason.HEADING, line)
