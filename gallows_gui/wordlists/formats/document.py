"""Turns a Word document into text, with its headings, lists and tables marked as in Markdown."""

import re

from gallows_gui.wordlists.formats.packed import damaged, unpack
from gallows_gui.wordlists.limits import MAX_DEPTH, check_markup, nested_too_deeply
from gallows_gui.wordlists.source import Source
from gallows_gui.wordlists.word_list import WordListError

BODY = "word/document.xml"
_HEADING_STYLE = re.compile("heading|title|kop|titel|titre|ü?berschrift|t[ií]?tulo", re.I)
_CHARACTERS = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}


class _Body:
    """Receives the parser's events, so that no tree is built."""

    def __init__(self) -> None:
        self.pieces: list[str] = []
        self._path: list[str] = []
        self._marker = ""

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        tag = tag.rpartition("}")[2]
        if tag == "pStyle" and _HEADING_STYLE.match("".join(attributes.values())):
            self._marker = "# "
        elif tag == "numPr":
            self._marker = self._marker or "• "
        elif tag in _CHARACTERS and self._path[-1:] == ["r"]:
            self._write(_CHARACTERS[tag])
        elif tag == "tr":
            self.pieces.append("|")
        self._path.append(tag)
        if len(self._path) > MAX_DEPTH:
            raise nested_too_deeply()

    def data(self, text: str) -> None:
        if self._path[-1:] == ["t"]:
            self._write(text)

    def end(self, tag: str) -> None:
        tag = self._path.pop()
        if tag == "p":
            self._marker = ""
            self._write("\n")
        self.pieces.append({"tc": "|", "tr": "\n", "tbl": "\n"}.get(tag, ""))

    def _write(self, text: str) -> None:
        if "tc" in self._path:
            text, self._marker = text.replace("|", "\\|").replace("\n", " "), ""
        # A text box is in the file twice, the second time for older programs.
        if "Fallback" not in self._path:
            self.pieces.append(self._marker + text)
        self._marker = ""


def text_of(source: Source) -> str:
    from defusedxml.ElementTree import DefusedXMLParser

    body = _Body()
    parser = DefusedXMLParser(target=body)
    markup = unpack(source, BODY)[BODY].decode("utf-8-sig", "replace")
    check_markup(source.progress.pieces(markup, share_of_stage=0), ("w:p",))
    try:
        for piece in source.progress.pieces(markup):
            parser.feed(piece)
        parser.close()
    except WordListError:
        raise
    except (SyntaxError, ValueError) as error:
        raise damaged() from error
    return "".join(body.pieces)
