"""KVTML, the XML of KHangMan and Parley, in its versions 1 and 2."""

import re
from collections import defaultdict
from xml.parsers import expat

from gallows_gui.language import tr
from gallows_gui.wordlists.languages import language_code
from gallows_gui.wordlists.limits import MAX_DEPTH, check_markup, nested_too_deeply
from gallows_gui.wordlists.progress import ANYWHERE
from gallows_gui.wordlists.report import excerpt
from gallows_gui.wordlists.source import Source
from gallows_gui.wordlists.word_list import WordListError

_MARKUP = re.compile(
    r"<(?:\?xml|!doctype|!--|kvtml|html)|<(\w+)[^<>]*>\s*<(?!/\1)\w+.*</", re.I | re.S
)
_FORMATTING = re.compile(r"<(?:b|i|u|em|strong|span|div|font|img)\b", re.I)
_MAX_LANGUAGES, _LONGEST_TAG, _LONGEST_TEXT = 50, 20, 8_000
# Paths of elements. A card has a side for each language.
_ENTRY, _LANGUAGE = "/kvtml/entries/entry", "/kvtml/identifiers/identifier"
_OLD_SIDES = "/kvtml/e/o", "/kvtml/e/t"
_CARDS, _SIDES = {_ENTRY, "/kvtml/e"}, {f"{_ENTRY}/translation", _LANGUAGE, *_OLD_SIDES}
_OLD_ATTRIBUTES = {"r": "comment", "l": "locale"}
_PARTS = {
    **dict.fromkeys(_OLD_SIDES, "text"),
    **{f"{_ENTRY}/translation/{part}": part for part in ("text", "comment")},
    **{f"{_LANGUAGE}/{part}": part for part in ("name", "locale")},
}


def claims(source: Source) -> bool:
    """Any XML or HTML, so that what is not KVTML is refused by name."""
    opening = source.opening
    if source.suffix in (".kvtml", ".xml", ".html", ".htm") and opening.startswith("<"):
        return True
    return bool(_MARKUP.match(opening)) and not _FORMATTING.match(opening)


class _Vocabulary:
    """Receives the parser's events, so that no tree is built."""

    def __init__(self) -> None:
        self.count = 0  # of cards
        # By side and part, and then by card. A language's parts come before the first card.
        self.texts: defaultdict[tuple[int, str], dict[int, str]] = defaultdict(dict)
        self._paths = [""]  # of the open elements
        self._side = -1

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        path = f"{self._paths[-1]}/{tag[:_LONGEST_TAG]}"
        if path in _CARDS:
            self.count, self._side = self.count + 1, -1
        elif path in _SIDES:
            number = attributes.get("id", "")[:3]
            self._side = min(int(number) if number.isdecimal() else self._side + 1, _MAX_LANGUAGES)
            for name in filter(attributes.get, _OLD_ATTRIBUTES):
                self.texts[self._side, _OLD_ATTRIBUTES[name]][self.count] = attributes[name]
        elif len(self._paths) > MAX_DEPTH:
            raise nested_too_deeply()
        self._paths.append(path)

    def data(self, text: str) -> None:
        if part := _PARTS.get(self._paths[-1]):
            texts = self.texts[self._side, part]
            texts[self.count] = (texts.get(self.count, "") + text)[:_LONGEST_TEXT].lstrip()

    def end(self, tag: str) -> None:
        self._paths.pop()

    def first(self, side: int, part: str) -> str:
        return next(iter(self.texts[side, part].values()), "").strip()


def read(source: Source) -> None:
    found, entries = _parse(source), source.entries
    used = [side for side in range(_MAX_LANGUAGES) if not side or found.texts[side, "text"]]
    names = {side: found.first(side, "name") or found.first(side, "locale") for side in used}
    # KHangMan's own lists keep a hint in a second side that names no language.
    sides = [side for side in used if not side or names[side]]
    labels = tuple(excerpt(names[side]) or str(side + 1) for side in sides)
    side = sides[source.choose_column(labels, is_guess=len(sides) > 1)]
    entries.language = language_code(found.first(side, "locale"))
    comments, others = found.texts[side, "comment"], found.texts[0 if side else 1, "text"]
    for card, text in found.texts[side, "text"].items():
        entries.add(text.strip(), comments.get(card) or others.get(card, ""))


def _parse(source: Source) -> _Vocabulary:
    if "<kvtml" not in source.text[:65536]:
        raise WordListError(tr("the file is a web page or XML, not KVTML; save it as plain text."))
    if "<!ENTITY" in source.text:  # The parser is given this same text, so it can meet no other.
        cause = tr("the XML defines entities, which are not expanded; save it without them.")
        raise WordListError(cause)
    check_markup(source.text, ("entry", "e"), source.progress)
    found, parser = _Vocabulary(), expat.ParserCreate()
    parser.StartElementHandler, parser.EndElementHandler = found.start, found.end
    parser.CharacterDataHandler, parser.buffer_text = found.data, True
    try:
        for piece in source.progress.passages(source.text.lstrip(), ANYWHERE):
            parser.Parse(piece)
        parser.Parse("", True)
    except expat.ExpatError as error:
        cause = tr("the XML is damaged or incomplete at line {line}; repair it or export it again.")
        raise WordListError(cause.format(line=error.lineno)) from error
    return found
