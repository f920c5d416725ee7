"""Readers of plain text that is not a table."""

import re
from collections.abc import Iterator

from gallows_gui.wordlists.formats.lines import Lines, skip_heading
from gallows_gui.wordlists.formats.names import is_everyday, is_header
from gallows_gui.wordlists.formats.rows import NUMBER, fraction
from gallows_gui.wordlists.limits import check_entries
from gallows_gui.wordlists.notes import ARTICLES, GRAMMAR
from gallows_gui.wordlists.report import SkipReason
from gallows_gui.wordlists.source import Source

INNER_NUMBERING = re.compile(r"\s\d{1,4}[.)](?:\s|(?=[^\W\d]{2}))")
# The dot of Catalan "col·legi" has no spaces around it.
SERIES_SIGN = re.compile(r"[\n\t,;|•،、，]|\s[/·]\s")

_CLUE_SIGN = re.compile(
    r"\s[-–—=>→]{1,2}\s(?![-–=] )|\s?(?::(?!\d)|=|—|\t)|[-–]\s(?![-–=] )"
    rf"|\s(?=[(\[])(?!{GRAMMAR}|.{{1,30}}[)\]](?:\s?[-–—=:]|[^()]{{1,30}}\s[-–—=]\s))"
)
# Where definitions open with an article, what comes before one is a headword, even of two words.
_BEFORE_ARTICLE = re.compile(rf"\S+(?: \S+)??(?= (?:{ARTICLES}) )", re.I)
SPACE = re.compile(r"\s")
# Numbering comes first, because it can start with a tab.
SERIES_SEPARATOR = re.compile(f"{INNER_NUMBERING.pattern}|{SERIES_SIGN.pattern}")
_LAST_AND = re.compile(r", (\w+(?: \w+)?),? (?:and|en) (\w+(?: \w+)?)\.$")  # ends a sentence
_CLOZE = re.compile(r"{{c\d+::([^{}]+?)(?:::[^{}]*)?}}")
_LABEL = re.compile(r"[^,;:]{1,100}:\s")
_COMMENTED_WORD = re.compile(r"(\S+)\s+(?:#|//)(?!\d)(.*)")
_PUNCTUATION = ",;.:!?()[]"
_LONGEST_LINE = 4000


def read_lines(source: Source) -> None:
    for lines in Lines(source).batches():
        joined = "".join(lines)
        if source.choices.layout is None and ("#" in joined or "//" in joined):
            for line in lines:
                commented = _COMMENTED_WORD.fullmatch(line)
                source.entries.add(commented[1] if commented else line)
                source.set_aside(SkipReason.HEADING, commented[2] if commented else "")
        else:
            source.entries.texts += lines


def has_cloze(source: Source) -> bool:
    lines = [line for line in source.opening.split("\n") if line and line[0] != "#"]
    return fraction(map(_CLOZE.search, lines)) >= 0.5


def read_cloze(source: Source) -> None:
    """Each gap in an Anki sentence is an entry, with the sentence as its clue."""
    for lines in Lines(source).batches():
        for line in lines:
            fields = [field.strip('"') for field in line[:_LONGEST_LINE].split("\t")]
            sentence = next(filter(_CLOZE.search, fields), fields[0])
            for answer in _CLOZE.findall(sentence) or [sentence]:
                source.entries.add(answer, _CLOZE.sub(r"\1", sentence).replace(answer, "…"))


def read_many(separator: re.Pattern[str], source: Source) -> None:
    for lines in Lines(source).batches():
        text = "\n".join(lines)
        for line in lines if ":" in text else [text]:
            if label := _LABEL.match(line):
                skip_heading(source, label[0])
            rest = line[label.end() :] if label else line
            for passage in source.progress.passages(rest, separator, share_of_stage=0):
                source.entries.texts += series_of(passage, separator)
                check_entries(len(source.entries.texts))


def series_of(text: str, separator: re.Pattern[str] = SERIES_SEPARATOR) -> list[str]:
    parts = map(str.strip, separator.split(_LAST_AND.sub(r", \1, \2", text)))
    return [it for part in parts if (it := part.strip(".[]" if " " in part else _PUNCTUATION))]


def without_numbers(line: str) -> str:
    """`line` without the ranks and counts on either side of its entry."""
    parts = line.replace(":", " ").replace("=", " ").split(maxsplit=20)
    while len(parts) > 1 and (parts[-1].isdigit() or NUMBER.fullmatch(parts[-1])):
        del parts[-1]
    while len(parts) > 1 and not parts[0].isalpha() and NUMBER.fullmatch(parts[0]):
        del parts[0]
    return " ".join(parts)


def read_counts(source: Source) -> None:
    for lines in _below_header(Lines(source), source):
        source.entries.texts += map(without_numbers, lines)


def read_definitions(source: Source) -> None:
    lines = Lines(source)
    sample = [line for line in lines.sample if " " in line or _CLUE_SIGN.search(line)]
    has_signs = fraction(map(signed_clue, sample)) >= 0.3
    has_capitals = fraction(map(headword_in_capitals, sample)) >= 0.5
    has_articles = fraction(map(_BEFORE_ARTICLE.match, sample)) >= 0.8
    for line in (it[:_LONGEST_LINE] for batch in _below_header(lines, source) for it in batch):
        if has_signs:
            source.entries.add(*split_at_sign(line))
        else:
            first = ((has_articles and _BEFORE_ARTICLE.match(line)) or line.split())[0]
            headword = (headword_in_capitals(line) or line) if has_capitals else first
            source.entries.add(headword.rstrip(",.:"), line[len(headword) :])


def _below_header(lines: Lines, source: Source) -> Iterator[list[str]]:
    for batch in lines.batches():
        if batch and source.entries.header is None:
            row = re.findall(r"\w+", batch[0][:100])
            named = len(row) <= 3 and is_header(row) and not all(map(is_everyday, row))
            chosen = source.choices.header
            source.entries.header = named if chosen is None else chosen
            if source.entries.header:
                source.set_aside(SkipReason.HEADING, batch.pop(0))
        yield batch


def headword_in_capitals(line: str) -> str:
    """The words in capitals with which `line` opens, if more follows that is not in capitals."""
    words = line.split(" ", 6)
    # A lone "A" opens a sentence or the definition.
    loud = [len(word) > 1 and word.isupper() and word[0].isalpha() for word in words]
    return "" if line.isupper() or all(loud) else " ".join(words[: loud.index(False)])


def signed_clue(line: str) -> float:
    """How surely a sign parts an entry from its clue. Titles have colons and brackets too."""
    headword, clue = split_at_sign(line)
    if not clue or (headword_in_capitals(line) and not headword.isupper()):
        return 0
    if line[len(headword) :].lstrip()[0] not in ":([":
        # Single words after commas are forms of the headword, as in "go, went, gone".
        return len(headword.split()) <= 8 and not re.search(", [^ ,]+ ", headword)
    capitals = sum(word[0].isupper() for word in clue.split())
    subtitle = " " in clue and 2 * capitals > clue.count(" ") + 1
    return 0 if subtitle or len(headword.split()) > 3 else 0.5


def split_at_sign(line: str) -> tuple[str, str]:
    sign = _CLUE_SIGN.search(line)
    if not sign or sign.start() == 0:
        return line, ""
    clue = line[sign.end() :].strip()
    if clue[:1] == "(" and clue.find(")") == len(clue) - 1:
        clue = clue[1:-1]
    return line[: sign.start()].strip(), clue
