"""Turns bytes into text with plain line ends, and says when the encoding is a guess."""

import codecs
import sys

import chardet

from gallows_gui.language import tr
from gallows_gui.wordlists.file_types import CODE_PAGES, ENCODINGS
from gallows_gui.wordlists.source import Source
from gallows_gui.wordlists.spelling import INVISIBLE
from gallows_gui.wordlists.word_list import WordListError

_OFFERED = (*ENCODINGS, "ascii", "utf-8-sig", "utf-16-le", "utf-16-be")
_LINE_ENDS = ("\r\r\n", "\r\n", "\r", "\v", "\f", "\x1a", "\x85", "\u2028", "\u2029")


def known_encoding(name: str) -> str | None:
    """The key in ENCODINGS for any usual spelling of an encoding's name."""
    try:
        name = codecs.lookup(name).name.removesuffix("-sig")
    except (LookupError, ValueError):
        return None
    name = "utf-8" if name == "ascii" else name.removesuffix("-le").removesuffix("-be")
    return name if name in ENCODINGS else None


def decode(source: Source, declared: str | None) -> tuple[str, str]:
    """The text and its encoding. `declared` is what a companion of the file claims."""
    data, chosen = source.data, source.choices.encoding
    # All of it, to see a late accent. With `len(data)` as the limit, chardet would copy it twice.
    found = chardet.detect(data, max_bytes=sys.maxsize, include_encodings=_OFFERED)
    if (codec := found["encoding"]) is None:
        raise WordListError(tr("the file is binary or damaged, not text; choose a text file."))
    encoding = known_encoding(codec) or codec
    if chosen and chosen in ENCODINGS and chosen != encoding:
        codec = encoding = chosen
    elif declared and declared in CODE_PAGES and encoding in CODE_PAGES:
        codec = encoding = declared
    elif not chosen and encoding in CODE_PAGES and found["mime_type"] != "text/xml":
        sentence = tr("The encoding is uncertain. The file was read as {encoding}.")
        source.report.guess(sentence.format(encoding=ENCODINGS[encoding]))
    text = plain_lines(data.decode(codec, "replace"))
    if not text or text.isspace():
        raise WordListError(tr("the file is empty; add some words, one on each line."))
    return text, encoding


def plain_lines(text: str) -> str:
    for line_end in _LINE_ENDS:
        if line_end[0] in text:  # One character is found many times faster than two.
            text = text.replace(line_end, "\n")
    return text if text.isascii() else INVISIBLE.sub("", text).replace("\xa0", " ")
