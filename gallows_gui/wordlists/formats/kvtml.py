"""KVTML, the XML of KHangMan and Parley, in its versions 1 and 2."""

import re

from gallows_gui.language import tr
from gallows_gui.wordlists.languages import language_code
from gallows_gui.wordlists.limits import MAX_DEPTH, check_markup, nested_too_deeply
from gallows_gui.wordlists.report import excerpt
from gallows_gui.wordlists.source import Source
from gallows_gui.wordlists.word_list import WordListError

_MARKUP = re.compile(
    r"<(?:\?xml|!doctype|!--|kvtml|html)|<(\w+)[^<>]*>\s*<(?!/\1)\w+.*</", re.I | re.S
)
_FORMATTING = re.compile(r"<(?:b|i|u|em|strong|span|div|font|img)\b", re.I)
_DECLARATION = re.compile(rb"\s*<\?xml[^>]*encoding=[\"']([\w-]+)")
_MAX_LANGUAGES = 50


def claims(source: Source) -> bool:
    """Any XML or HTML, so that what is not KVTML is refused by name."""
    opening = source.opening
    if source.suffix in (".kvtml", ".xml", ".html", ".htm") and opening.startswith("<"):
        return True
    return bool(_MARKUP.match(opening)) and not _FORMATTING.match(opening)


def encoding(source: Source) -> str | None:
    found = _DECLARATION.match(source.data[:200])
    return found[1].decode() if found else None


def _other_markup() -> WordListError:
    return WordListError(tr("the file is a web page or XML, not KVTML; save it as plain text."))


class _Vocabulary:
    """Receives the parser's events, so that no tree is built. A side is one language."""

    def __init__(self) -> None:
        self.cards: list[dict[tuple[int, str], str]] = []
        self.languages: dict[tuple[int, str], str] = {}
        self.sides = 1
        self._path: list[str] = []
        self._text: list[str] = []
        self._side = -1

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        tag = tag.rpartition("}")[2]
        if not self._path and tag != "kvtml":
            raise _other_markup()
        self._path.append(tag)
        if len(self._path) > MAX_DEPTH:
            raise nested_too_deeply()
        match self._path[1:]:
            case ["entries", "entry"] | ["e"]:
                self.cards.append({})
                self._side = -1
            case ["entries", "entry", "translation"] | ["identifiers", "identifier"]:
                number = attributes.get("id", "")[:3]
                self._side = int(number) if number.isdecimal() else self._side + 1
            case ["e", "o" | "t"]:
                self._side += 1
                self.cards[-1][self._side, "comment"] = attributes.get("r", "")
                self.languages.setdefault((self._side, "locale"), attributes.get("l", ""))
        if len(self._path) < 4 or self._path[1] != "e":
            self._text = []

    def data(self, text: str) -> None:
        # Version 1 keeps conjugations inside the word's own element.
        if len(self._path) < 4 or self._path[1] != "e":
            self._text.append(text)

    def end(self, tag: str) -> None:
        match self._path[1:]:
            case ["entries", "entry", "translation", "text" | "comment" as part]:
                self._keep(part)
            case ["e", "o" | "t"]:
                self._keep("text")
            case ["identifiers", "identifier", "name" | "locale" as part]:
                self.languages[self._side, part] = "".join(self._text).strip()
        self._path.pop()

    def _keep(self, part: str) -> None:
        if (text := "".join(self._text).strip()) and self._side < _MAX_LANGUAGES:
            self.cards[-1][self._side, part] = text
            self.sides = max(self.sides, self._side + 1)

    def language(self, side: int) -> str:
        return self.languages.get((side, "name")) or self.languages.get((side, "locale"), "")


def read(source: Source) -> None:
    vocabulary = _parse(source)
    # KHangMan's own lists keep a hint in a second side that names no language.
    sides = [side for side in range(vocabulary.sides) if side == 0 or vocabulary.language(side)]
    labels = tuple(excerpt(vocabulary.language(side)) or str(side + 1) for side in sides)
    chosen = source.chosen_column(len(sides))
    side = sides[chosen or 0]
    entries = source.entries
    entries.language = language_code(vocabulary.languages.get((side, "locale"), ""))
    if len(sides) > 1:
        entries.column, entries.columns = chosen or 0, labels
        if chosen is None:
            source.report.guess(
                tr("The words were taken from “{column}”.").format(column=labels[0])
            )
    translation = (0 if side else 1, "text")
    for cards in source.progress.batches(vocabulary.cards):
        entries.texts += [card.get((side, "text"), "") for card in cards]
        entries.clues += [
            card.get((side, "comment")) or card.get(translation, "") for card in cards
        ]


def _parse(source: Source) -> _Vocabulary:
    from defusedxml import DefusedXmlException
    from defusedxml.ElementTree import DefusedXMLParser, ParseError

    if "kvtml" not in source.text[:65536]:
        raise _other_markup()
    check_markup(source.progress.pieces(source.text, share_of_stage=0), ("entry", "e"))
    vocabulary = _Vocabulary()
    parser = DefusedXMLParser(target=vocabulary)
    try:
        for piece in source.progress.pieces(source.text.lstrip()):
            parser.feed(piece)
        parser.close()
    except DefusedXmlException as error:
        cause = tr("the XML defines entities, which are not expanded; save it without them.")
        raise WordListError(cause) from error
    except ParseError as error:
        cause = tr("the XML is damaged or incomplete at line {line}; repair it or export it again.")
        raise WordListError(cause.format(line=error.position[0])) from error
    return vocabulary
