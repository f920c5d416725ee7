"""Turns bytes into text with plain line ends, and says when the encoding is a guess."""

import codecs
import re

from gallows_gui.language import tr
from gallows_gui.wordlists.code_pages import guess_code_page
from gallows_gui.wordlists.file_types import CODE_PAGES, ENCODINGS
from gallows_gui.wordlists.progress import Progress
from gallows_gui.wordlists.report import Report
from gallows_gui.wordlists.spelling import INVISIBLE
from gallows_gui.wordlists.word_list import WordListError

# UTF-32 comes first, because its little-endian mark begins with that of UTF-16.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
_HEAD = 8192
_PIECE = 1 << 18
_CONTROL = re.compile("[\0-\x08\x0e-\x19\x1b\x1c]")
_ENCODED_TWICE = re.compile(rb"\xc3[\x82-\xa2][\xc2\xc5\xc6\xcb\xe2]")
_LINE_ENDS = ("\r", "\v", "\f", "\x85", "\u2028", "\u2029")


def known_encoding(name: str | None) -> str | None:
    """The key in ENCODINGS for any usual spelling of an encoding's name."""
    try:
        name = codecs.lookup(name or "").name.removesuffix("-sig")
    except (LookupError, ValueError):
        return None
    name = name.removesuffix("-le").removesuffix("-be")
    return name if name in ENCODINGS else None


def decode(
    data: bytes, chosen: str | None, declared: str | None, report: Report, progress: Progress
) -> tuple[str, str]:
    """The text and its encoding. `declared` is what the file, or its companion, claims."""
    encoding = (
        _detect(data, declared, report, progress) if chosen is None else known_encoding(chosen)
    )
    if encoding == "utf-8" and (original := _before_second_encoding(data)):
        report.guess(tr("The accents were garbled by an earlier conversion, and were repaired."))
        data = original
    text = _text(data, encoding, progress) if encoding else None
    if chosen is not None and (text is None or _is_binary(text)):
        cause = tr("the file is not in the encoding {encoding}; choose another.")
        raise WordListError(cause.format(encoding=ENCODINGS.get(chosen, chosen)))
    if encoding is None or text is None or _is_binary(text):
        raise WordListError(tr("the file is binary or damaged, not text; choose a text file."))
    if not text or text.isspace():
        raise WordListError(tr("the file is empty; add some words, one on each line."))
    return text, encoding


def _detect(data: bytes, declared: str | None, report: Report, progress: Progress) -> str | None:
    for mark, marked in _MARKS.items():
        if data.startswith(mark) and (marked != "utf-8" or _is_utf8(data, progress)):
            return marked
    if b"\0" in data[:_HEAD]:
        encoding = "utf-16" if _byte_order(data) else None
    elif data.isascii() or _is_utf8(data, progress):
        return "utf-8"
    elif declared in CODE_PAGES:
        return declared
    else:
        encoding = guess_code_page(data, progress)
    if encoding:
        sentence = tr("The encoding is uncertain. The file was read as {encoding}.")
        report.guess(sentence.format(encoding=ENCODINGS[encoding]))
    return encoding


def _is_utf8(data: bytes, progress: Progress) -> bool:
    """Whether most of what is not ASCII is valid: one bad byte should cost only one word."""
    decoder = codecs.getincrementaldecoder("utf-8")("replace")
    valid = invalid = 0
    for start in range(0, len(data), _PIECE):
        progress.advance()
        piece = data[start : start + _PIECE]
        text = decoder.decode(piece, final=start + _PIECE >= len(data))
        damaged = text.count("\ufffd") - piece.count("\ufffd".encode())
        invalid += damaged
        valid += len(text) - len(text.encode("ascii", "ignore")) - damaged
    return valid - data.startswith(codecs.BOM_UTF8) >= 2 * invalid


def _before_second_encoding(data: bytes) -> bytes | None:
    """Undo "Ã©" for é, which a spreadsheet makes by opening UTF-8 as Windows-1252."""
    if data.isascii() or not _ENCODED_TWICE.search(data, 0, _PIECE):
        return None
    try:
        text = data.decode("utf-8-sig")
        # Windows passes on the five bytes that its code page lacks.
        for byte in b"\x81\x8d\x8f\x90\x9d":
            text = text.replace(chr(byte), chr(0xDC00 + byte))
        original = text.encode("cp1252", "surrogateescape")
        original.decode("utf-8")
    except UnicodeError:
        return None
    return original


def _byte_order(data: bytes) -> str | None:
    """The codec for UTF-16 without a mark: the high bytes of one alphabet hardly vary."""
    head = data[:_HEAD]
    for codec, high, low in (("utf-16-le", 1, 0), ("utf-16-be", 0, 1)):
        if 0 in head[high::2] and head[high::2].count(0) > head[low::2].count(0):
            usual = sum(byte <= 0x20 or byte == 0x30 for byte in head[high::2])
            return codec if usual >= 0.9 * len(head[high::2]) else None
    return None


def _text(data: bytes, encoding: str, progress: Progress) -> str | None:
    codec: str | None = encoding
    marked = next((name for mark, name in _MARKS.items() if data.startswith(mark)), None)
    if encoding == "utf-8":
        codec = encoding if data.isascii() or _is_utf8(data, progress) else None
    elif encoding not in CODE_PAGES and encoding != marked:
        codec = _byte_order(data) if encoding == "utf-16" else None
    elif marked == "utf-8":
        data = data.removeprefix(codecs.BOM_UTF8)
    if codec is None:
        return None
    decoder = codecs.getincrementaldecoder(codec)("replace")
    pieces = []
    after_return = False
    for start in range(0, len(data), _PIECE):
        progress.advance(start / len(data))
        piece = decoder.decode(data[start : start + _PIECE], final=start + _PIECE >= len(data))
        pieces.append(plain_lines(piece.removeprefix("\n") if after_return else piece))
        after_return = piece.endswith("\r")
    # DOS ended a text with Ctrl-Z, and some programs pad one with zeros.
    text = "".join(pieces)
    return text.rstrip("\x1a\0") or text


def plain_lines(text: str) -> str:
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n")
    for line_end in _LINE_ENDS:
        text = text.replace(line_end, "\n")
    return text if text.isascii() else INVISIBLE.sub("", text).replace("\xa0", " ")


def _is_binary(text: str) -> bool:
    head = text[:_HEAD]
    return "\0" in text or len(_CONTROL.findall(head)) > max(len(head) // 50, 2)
