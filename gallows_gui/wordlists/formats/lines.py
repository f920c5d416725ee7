"""The lines of a text that hold entries: no titles, comments, bullets or numbering."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise

from gallows_gui.language import tr
from gallows_gui.wordlists.formats.headers import names_words
from gallows_gui.wordlists.limits import MAX_ENTRIES, check_entries
from gallows_gui.wordlists.notes import Notes, Reason, excerpt
from gallows_gui.wordlists.source import Source

_BULLETS = "•‣·→■-➿\uf0a7\uf0b7\U0001f300-\U0001faff"
MARKER = re.compile(
    rf"(?:[{_BULLETS}]\s*|[-–—*+>]\s+(?:\[[ xX]\]\s+)?"
    r"|[(#\[]?\d{1,7}(?:[.):\]]+(?!\d)-?\s*|\s+[-–]\s+)|#\d+\s+)(?=\S)"
)
# "-ing", "3-D" and "E. coli" are entries, unless most lines start like that.
_DOUBTFUL_MARKER = re.compile(
    r"(?:[-–*+]|\d{1,7}-|o\t|\(?(?:[a-zA-Z]|[ivx]{2,5}|[IVX]{2,5})[.)]\s+)(?=[^\W\d])"
)
_NUMBERED_HEADING = re.compile(r"(?:Week|List|Lesson|Unit|Chapter|Level|Class|Les|Groep) \d\d?")
COMMENT = re.compile(r"#(?!\d)|//|%|;\s|;;|/\*")
_TRAILING_COMMENT = re.compile(r"\s(?:#|//)(?!\d)")
RULE = re.compile(r"[-=_*~+|: \t]{3,}")
_HEAD = 16384
_LONGEST_SAMPLE = 2000


def check_line_count(source: Source) -> None:
    """Refuse too many lines before the slower work on each of them begins."""
    if source.text.count("\n") >= MAX_ENTRIES:
        count = 0
        for passage in source.progress.passages(source.text, share_of_stage=0):
            lines = passage.split("\n")
            count += len(lines) - lines.count("")
            check_entries(count)


class Lines:
    def __init__(self, source: Source) -> None:
        self._source = source
        self._found_marker = False
        text = source.text
        head = [line.strip() for line in _whole_lines(text, 0, _HEAD)]
        self._titles, self._possible_titles = _titles(head)
        body = [line for number, line in enumerate(head) if line and number not in self._titles]
        # A list can open with a page of licence, so look all over it.
        if len(text) > _HEAD:
            del body[40:]
            for fifth in range(1, 5):
                further = _whole_lines(text, len(text) * fifth // 5, _HEAD // 4)[1:41]
                body += filter(None, map(str.strip, further))
        body = [line[:_LONGEST_SAMPLE] for line in body if not COMMENT.match(line)]
        body = body[:10] + body[10 :: len(body) // 200 + 1]
        # A doubtful marker counts for less, so a list needs more of them.
        marked = sum(
            1 if MARKER.match(it) else 0.75 * bool(_DOUBTFUL_MARKER.match(it)) for it in body
        )
        self._is_marked = marked > 1 and 2 * marked >= len(body)
        self.sample = [line for line in (self._content(line, Notes()) for line in body) if line]

    def batches(self) -> Iterator[list[str]]:
        source = self._source
        check_line_count(source)
        titles = self._titles
        for passage in source.progress.passages(source.text):
            lines = list(map(str.strip, passage.split("\n")))
            for number in sorted(titles):
                source.notes.skip(Reason.HEADING, lines[number])
                lines[number] = ""
            titles = set()
            if self._is_marked:
                lines = [self._content(line, source.notes) for line in lines if line]
            elif not "".join(lines).isalpha():
                lines = [
                    line if not line or line.isalpha() else self._content(line, source.notes)
                    for line in lines
                ]
            yield list(filter(None, lines))
        if self._found_marker and source.choices.layout is None:
            source.notes.guess(tr("Bullets and numbers at the start of a line were left out."))
        if self._possible_titles and not self._is_marked and source.choices.layout is None:
            sentence = tr("Possible headings were read as words: {words}")
            source.notes.guess(sentence.format(words=excerpt(", ".join(self._possible_titles))))

    def _content(self, line: str, notes: Notes) -> str:
        marker = MARKER.match(line) or (self._is_marked and _DOUBTFUL_MARKER.match(line))
        if marker:
            self._found_marker = True
            line = line[marker.end() :]
        unmarked_title = self._is_marked and not marker and line[0].isupper()
        if (
            unmarked_title
            or line[-1] == ":"
            or COMMENT.match(line)
            or _NUMBERED_HEADING.fullmatch(line)
        ):
            notes.skip(Reason.HEADING, line)
            return ""
        if ("#" in line or "//" in line) and (comment := _TRAILING_COMMENT.search(line)):
            notes.skip(Reason.HEADING, line[comment.start() :])
            return line[: comment.start()].rstrip()
        return line


def _whole_lines(text: str, start: int, length: int) -> list[str]:
    lines = text[start : start + length].split("\n")
    return lines if len(lines) == 1 or start + length >= len(text) else lines[:-1]


def _case(line: str) -> str:
    word = line.split(maxsplit=1)[0]
    return "upper" if word.isupper() else "title" if word[0].isupper() else "lower"


def _titles(lines: list[str]) -> tuple[set[int], list[str]]:
    """The numbers of the lines that are set apart as titles, and the words that only may be."""
    if "".join(lines).islower():
        return set(), []
    numbers = [number for number, line in enumerate(lines) if line and not COMMENT.match(line)]
    if len(numbers) < 2:
        return set(), []
    # Consecutive numbers less their positions are equal, which groups lines into paragraphs.
    blocks = [
        [number for _, number in block]
        for _, block in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])
    ]
    titles = _set_apart(lines, numbers, blocks)
    if not 1 < len(blocks) < len(numbers):
        return titles, []
    openings = {block[0] for block in blocks} - titles
    return titles, [
        lines[number]
        for number, following in pairwise(numbers)
        if number in openings
        and lines[number].isalpha()
        and (_case(lines[number]), _case(lines[following])) == ("title", "lower")
    ]


def _set_apart(lines: list[str], numbers: list[int], blocks: list[list[int]]) -> set[int]:
    capitalised = [block for block in blocks if _case(lines[block[0]]) != "lower"]
    underlined = {b[0] for b in capitalised if len(b) > 1 and RULE.fullmatch(lines[b[1]])}
    # Every paragraph needs a heading: its first line, or a line by itself above it.
    headings = {
        block[0]
        for above, block in pairwise([[], *blocks])
        if len(above) != 1 or _case(lines[block[0]]) != "lower"
    }
    sections = [block for block in blocks if len(block) > 1]
    if len(sections) > 1 and sections[-1] == blocks[-1] and _stand_out(headings, numbers, lines):
        return headings | underlined
    return underlined | ({numbers[0]} if _opens_with_title(lines, numbers, blocks) else set())


def _opens_with_title(lines: list[str], numbers: list[int], blocks: list[list[int]]) -> bool:
    first, second = lines[numbers[0]], lines[numbers[1]]
    length = len(first.split())
    alone = len(blocks[0]) == 1 and (len(blocks[1]) > 1 or len(blocks) == 2)
    if alone and names_words(first) and _case(first) != "lower":
        return True
    if any(sign in first and sign in second for sign in ("\t", ",", ";", "|", ":", " - ", "=")):
        return False
    if alone and length > 1 and _case(first) != "lower" and length < len(second.split()):
        return True
    if not _stand_out({numbers[0]}, numbers, lines):
        return False
    if alone:
        return len(numbers) > 2 or length != len(second.split())
    if names_words(first) or 1 < length < len(second.split()):
        return True
    # A sentence of instruction is much longer than the rows of words below it.
    widest = max(len(lines[number].split()) for number in numbers[1:])
    return len(numbers) > 2 and widest > 2 and length >= 1.5 * widest and "\t" not in first


def _stand_out(titles: set[int], numbers: list[int], lines: list[str]) -> bool:
    """Whether `titles` have capitals, and all other lines share a case that differs from theirs."""
    cases = {_case(lines[number]) for number in titles}
    if "lower" in cases:
        return False
    others = {_case(lines[number]) for number in numbers if number not in titles}
    return len(others) == 1 and not others & cases
