"""Tells the prose of a document, and the chat in a message, from the words among it."""

import re
from collections.abc import Iterator
from itertools import groupby

from gallows_gui.wordlists.formats.blocks import Block, Kind, blocks_of
from gallows_gui.wordlists.formats.headings import is_heading
from gallows_gui.wordlists.formats.rows import MARKER, fraction
from gallows_gui.wordlists.formats.text import series_of, signed_clue

_LONGEST_MESSAGE = 8_000
_FEWEST_ENTRIES = 3
_TO_ALL = "(?:morning|afternoon|evening)(?= all| everyone)"
_HELLO = r"hi|hello|hey|dear|good \w+|hoi|hallo|beste|lieve|dag|goede\w+|liebe|bonjour"
_GREETING = rf"(?:{_HELLO}|{_TO_ALL})\b.{{0,40}}"
_TIME = r"(?:\[\d.{5,20}\] |[\d/.-]{6,10},? \d\d?:\d\d.{0,5} - )(?:[^:\n]{1,30}: )?"  # in a chat
_STAMP = rf"(?:from|to|sent|date|subject|van|aan|verzonden|onderwerp): |{_TIME}"
_INTRODUCTION = r"(?:\S+ ){3,}\S+:"
_HAILED = rf"{_GREETING}(?:,\n|\n\n|[!.]\n{_INTRODUCTION}\s|(?:all|everyone|allemaal)!\n)"
_OPENING = re.compile(rf"{_HAILED}|{_INTRODUCTION}\n|{_TIME}|(?:{_STAMP}).*\n(?:{_STAMP})", re.I)
_TITLE = r"(?:spellings?|words|woorden) (?:for|this|voor|van) "
_CHAT = re.compile(rf"{_STAMP}|{_TO_ALL}|{_TITLE}|(?:hi|hello|dear|hoi|hallo|beste) \w+$", re.I)
_THANKS = r"thanks?|regards|wishes|cheers|groet\w*|bedankt|grüße|cordialement|(?:best|love)(?=,)"
_PLAIN = re.compile(r"\w+|[a-z ]+")
_LEAD_IN = r"\b(?:words|spellings|woorden)\b[^.:\n]{0,30}?(?: are| zijn|(?=:))"
_ITEM = r"[\w'’-]+(?: [\w'’-]+)?"
_SERIES = rf"(?:{_ITEM},\s)+(?:(?:{_ITEM} )?(?:and|en) )?{_ITEM}"
_SERIES_IN_SENTENCE = re.compile(rf"({_LEAD_IN}):? ({_SERIES})(?:[.!] *|$)", re.I | re.M)
_EXPLAINS = re.compile(r"[.!?]$|^(?=\S+ \S+ ).*\b(?:\w\w?|the|for|that|with|een|het|van) ", re.I)
_TO_MEANING = r"(?:\s*[-–—:=]\s+|(?:<br ?/?>|\s)++(?!<|[^<\n]{0,25}(?:\s[-–—=]|:)\s))"
_BOLD_WORD = re.compile(r"(?<=[>\n])<strong>([^<]+?):?</strong>( \(.{1,9}?\))?+" + _TO_MEANING)
_SIGN_OFF = re.compile(rf"(?<=\n)(?:\w+ ){{0,2}}(?:{_THANKS})\b.{{0,20}}", re.I)


def message_blocks(text: str) -> list[Block]:
    """Empty unless the text opens or ends as a message does, and is not nearly all chat."""
    text = text.strip() if len(text) <= _LONGEST_MESSAGE else ""
    if re.match(_GREETING, text, re.I):
        text = _SERIES_IN_SENTENCE.sub(_on_lines, text)
    # A list may have "thanks" in it. A sign-off is set apart, or is written as no entry is.
    found = _SIGN_OFF.finditer(text, max(0, len(text) - 200))
    apart = (it for it in found if text[it.start() - 2] == "\n" or not _PLAIN.fullmatch(it[0]))
    sign_off = next(apart, None)
    signed = sign_off and sign_off[0][-1] == "," and text[: sign_off.start()].endswith("\n\n")
    if not (_OPENING.match(text) or signed):
        return []
    end = sign_off.start() if sign_off else len(text)
    body = re.sub(rf"(?m)^{_TIME}(?=.*\n(?!{_TIME})\S)", "", text[:end])  # A list may start there.
    blocks = sifted([Block(Kind.PARAGRAPH, line.strip()) for line in body.split("\n")])
    entries = sum(_entries_in(it.text) for it in blocks if it.kind is Kind.PARAGRAPH)
    if 2 * entries <= sum(block.kind is Kind.PROSE for block in blocks) and not signed:
        return []
    return blocks + [Block(Kind.PROSE, line) for line in text[end:].split("\n")]


def _on_lines(found: re.Match[str]) -> str:
    return "\n".join([f"{found[1]}:", *series_of(f"{found[2]}."), ""])


def as_glossary(html: str) -> list[Block]:
    """Empty unless most bullets, or else headings and bold words, have one line of meaning."""
    full = [it for it in blocks_of(_BOLD_WORD.sub(r"<h6>\1\2</h6>", html)) if it.text or it.rows]
    kind = Kind.ITEM if any(it.kind in (Kind.ITEM, Kind.TABLE) for it in full) else Kind.HEADING
    levels = [*(it.level for it in full), 0, 0]
    heads = [n for n, it in enumerate(full) if it.kind is kind and not is_heading(it.text)]
    deepest = max((levels[n] for n in heads if levels[n] < levels[n + 1]), default=0)
    below = {n: full[n + 1].text for n in heads if deepest == levels[n] < levels[n + 1]}
    lone = [it for n, it in below.items() if levels[n + 2] <= deepest and _entries_in(it) < 3]
    explaining = lone if kind is Kind.ITEM else list(filter(_EXPLAINS.search, lone))
    lines = sum(it.kind is not Kind.HEADING and n not in below for n, it in enumerate(full))
    if 2 * len(explaining) < max(4, lines):
        return []
    joined = {n: Block(Kind.GLOSS, f"{full[n].text} – {line}") for n, line in below.items()}
    return [joined.get(n, it) for n, it in enumerate(full) if n - 1 not in below]


def sifted(blocks: list[Block]) -> list[Block]:
    """Paragraphs stay where they run on as a list does, and lists unless they are sentences."""
    result: list[Block] = []
    for kind, group in groupby((it for it in blocks if it.text or it.rows), lambda it: it.kind):
        run = list(group)
        if kind is Kind.PARAGRAPH:
            result += _sifted_lines([block.text for block in run])
        elif kind is Kind.ITEM and fraction(_is_sentence(it.text) for it in run) > 0.5:
            result += [Block(Kind.PROSE, block.text) for block in run]
        else:
            result += run
    return result if {it.kind for it in result} - {Kind.PROSE, Kind.HEADING} else blocks


def _sifted_lines(lines: list[str]) -> Iterator[Block]:
    counts = list(map(_entries_in, lines))
    for place, above in enumerate(lines[:-1], 1):
        counts[place] += counts[place - 1] > 1 and above.endswith(",")  # The series goes on.
        if counts[place] and above.lower().endswith(("words:", "woorden:")):
            counts[place] = _FEWEST_ENTRIES
    for _, group in groupby(zip(lines, counts, strict=True), lambda pair: bool(pair[1])):
        run = list(group)
        is_list = sum(count for _, count in run) >= _FEWEST_ENTRIES
        for line in (re.sub(f"^(?:{_TIME})", "", line) for line, _ in run):
            heads = is_heading(line) and line.count(" ") < 3
            yield Block(Kind.PARAGRAPH if is_list else Kind.HEADING if heads else Kind.PROSE, line)


def _entries_in(line: str) -> int:
    parts = series_of(line.rpartition(": ")[2])
    if len(parts) >= _FEWEST_ENTRIES and fraction(it.count(" ") < 2 for it in parts) > 0.7:
        return len(parts)
    is_short = line.count(" ") < 3 and not line.endswith(tuple(".,:!?"))
    listed = is_short or MARKER.match(line) or signed_clue(line)
    return bool(line and listed and not _CHAT.match(line))


def _is_sentence(text: str) -> bool:
    return text.count(" ") > 1 and text.endswith((".", ":")) and not signed_clue(text)
