"""The lines of a text that hold entries: no titles, comments, bullets or numbering."""

import re
from collections.abc import Iterator
from itertools import groupby, islice

from gallows_gui.language import tr
from gallows_gui.wordlists.formats.headings import RULE, find_titles, is_heading
from gallows_gui.wordlists.formats.rows import MARKER, MAX_COLUMNS
from gallows_gui.wordlists.limits import MAX_ENTRIES, check_entries
from gallows_gui.wordlists.report import SkipReason
from gallows_gui.wordlists.source import Source

# "-ing", "3-D", "E. coli" and "2001: A Space Odyssey" are entries, unless most lines start so.
_DOUBTFUL_MARKER = re.compile(
    r"(?:[-–*+]|\d{1,7}(?:-|:\s*)|o\t|\(?(?:[a-zA-Z]|[ivx]{2,5}|[IVX]{2,5})[.)]\s+)(?=[^\W\d])"
)
_CELL_SIGN = re.compile(r"[\t;|=]|[,:](?!$)|\s[-–—]\s|\s\s|//")
_HEAD = 16384
_LONGEST_SAMPLE = 2000
_LONGEST_CATEGORY = 40


def check_line_count(source: Source) -> None:
    """Refuse too many lines before the slower work on each of them begins."""
    if source.text.count("\n") >= MAX_ENTRIES:
        check_entries(sum(1 for _ in islice(re.finditer(".+", source.text), MAX_ENTRIES + 1)))


def skip_heading(source: Source, heading: str) -> None:
    """Leave out a heading, which names the category of what follows it."""
    text = heading.strip("#/%;*[]:|= \t").removeprefix("Category: ")
    source.set_aside(SkipReason.HEADING, text)
    if text not in source.restored:
        source.entries.begin(text if len(text) <= _LONGEST_CATEGORY else "")


class Lines:
    def __init__(self, source: Source) -> None:
        self._source = source
        text = source.text
        head = [line.strip() for line in _whole_lines(text, 0, _HEAD)]
        rows = [
            [it] if is_heading(it) or RULE.fullmatch(it) else _CELL_SIGN.split(it, MAX_COLUMNS)
            for it in head
        ]
        self._titles = find_titles(rows)
        body = [line for number, line in enumerate(head) if line and number not in self._titles]
        # A list can open with a page of licence, so look all over it.
        if len(text) > _HEAD:
            del body[40:]
            for fifth in range(1, 5):
                further = _whole_lines(text, len(text) * fifth // 5, _HEAD // 4)[1:41]
                body += filter(None, map(str.strip, further))
        body = [it[:_LONGEST_SAMPLE] for it in body if not (is_heading(it) or RULE.fullmatch(it))]
        body = body[:10] + body[10 :: len(body) // 200 + 1]
        # A doubtful marker counts for less, so a list needs more of them.
        marked = sum(
            1 if MARKER.match(it) else 0.75 * bool(_DOUBTFUL_MARKER.match(it)) for it in body
        )
        self._is_marked = marked > 1 and 2 * marked >= len(body)
        self._found_marker = False
        self.sample = list(filter(None, map(self._content, body)))

    def batches(self) -> Iterator[list[str]]:
        """Runs of lines. The headings between them go to the source, in their turn."""
        source, titles = self._source, self._titles
        for passage in source.progress.passages(source.text):
            lines = list(map(str.strip, passage.split("\n")))
            if not titles and not self._is_marked and "".join(lines).replace("'", "").isalpha():
                yield list(filter(None, lines))
                continue
            contents = [line and self._content(line) for line in lines]
            for number in titles:
                contents[number] = ""
            titles = set()
            pairs = zip(contents, lines, strict=True)
            for has_content, run in groupby(pairs, lambda pair: bool(pair[0])):
                if has_content:
                    yield [content for content, _ in run]
                    continue
                for line in (line for _, line in run if line and not RULE.fullmatch(line)):
                    skip_heading(source, line)
        if self._found_marker and source.choices.layout is None:
            source.report.guess(tr("Bullets and numbers at the start of a line were left out."))

    def unmarked(self, line: str) -> str:
        marker = MARKER.match(line) or (self._is_marked and _DOUBTFUL_MARKER.match(line))
        self._found_marker |= bool(marker)
        return line[marker.end() :] if marker else line

    def _content(self, line: str) -> str:
        """The line without its marker, or nothing if it is a heading."""
        if not self._is_marked and (line.isalpha() or (line[0].islower() and line[-1] != ":")):
            return line  # No marker or heading looks like this, and most lines do.
        content = self.unmarked(line)
        above_marked = self._is_marked and content == line and (line[0].isupper() or ": " in line)
        return "" if above_marked or is_heading(content) or RULE.fullmatch(line) else content


def _whole_lines(text: str, start: int, length: int) -> list[str]:
    lines = text[start : start + length].split("\n")
    return lines if len(lines) == 1 or start + length >= len(text) else lines[:-1]
