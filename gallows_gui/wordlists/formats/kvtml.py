"""KVTML, the XML of KHangMan and Parley, in its versions 1 and 2."""

import re
from collections import defaultdict
from xml.parsers import expat

from gallows_gui.language import tr
from gallows_gui.wordlists.languages import language_code
from gallows_gui.wordlists.limits import MAX_DEPTH, MAX_ENTRIES, check_markup, nested_too_deeply
from gallows_gui.wordlists.progress import ANYWHERE
from gallows_gui.wordlists.report import SkipReason, excerpt
from gallows_gui.wordlists.source import Source
from gallows_gui.wordlists.word_list import WordListError

_MARKUP = re.compile(
    r"<(?:\?xml|!doctype|!--|kvtml|html)|<(\w+)[^<>]*>\s*<(?!/\1)\w+.*</", re.I | re.S
)
_FORMATTING = re.compile(r"<(?:b|i|u|em|strong|span|div|font|img)\b", re.I)
_MAX_LANGUAGES, _LONGEST_TEXT = 50, 8_000
# What a tag is, by what it stands in. A card has a side for each language.
_ROLES = {
    "file": {"kvtml": "list"},
    "list": {"e": "card", "entries": "cards", "identifiers": "card"},
    "cards": {"entry": "card"},
    "card": {"translation": "side", "identifier": "side", "o": "old side", "t": "old side"},
    "side": {part: part for part in ("text", "comment", "name", "locale")},
}
_PARTS = {**_ROLES["side"], "old side": "text"}
_OLD_ATTRIBUTES = {"r": "comment", "l": "locale"}


def claims(source: Source) -> bool:
    """Any XML or HTML, so that what is not KVTML is refused by name."""
    opening = source.opening
    named = source.suffix in (".kvtml", ".xml", ".html", ".htm") and opening.startswith("<")
    return named or (bool(_MARKUP.match(opening)) and not _FORMATTING.match(opening))


class _Vocabulary:
    """Receives the parser's events, so that no tree is built."""

    def __init__(self) -> None:
        # By side and part, and then by card. The names of the languages count as a card.
        self.texts: defaultdict[tuple[int, str], dict[int, str]] = defaultdict(dict)
        self._roles, self._card, self._side = ["file"], 0, -1

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        self._roles.append(role := _ROLES.get(self._roles[-1], {}).get(tag, ""))
        if role == "card":
            self._card, self._side = self._card + 1, -1
        elif role in ("old side", "side"):
            number = attributes["id"][:3] if "id" in attributes else ""
            self._side = int(number) if number.isdecimal() else self._side + 1
            if attributes and self._side < _MAX_LANGUAGES:
                for name in filter(attributes.get, _OLD_ATTRIBUTES):
                    self.texts[self._side, _OLD_ATTRIBUTES[name]][self._card] = attributes[name]
        elif len(self._roles) > MAX_DEPTH + 1:
            raise nested_too_deeply()

    def data(self, text: str) -> None:
        if self._roles[-1] in _PARTS and self._side < _MAX_LANGUAGES:
            texts, card = self.texts[self._side, _PARTS[self._roles[-1]]], self._card
            texts[card] = (texts.get(card, "") + text)[:_LONGEST_TEXT].lstrip()

    def end(self, tag: str) -> None:
        self._roles.pop()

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
    texts, comments = found.texts[side, "text"], found.texts[side, "comment"]
    entries.texts += map(str.strip, texts.values())
    others = found.texts[0 if side else 1, "text"]
    if len(sides) > 1:  # Beside a translation, a comment is a note.
        entries.notes += (comments.pop(card, "") if others.get(card) else "" for card in texts)
    if others or comments:
        entries.clues += (comments.get(card) or others.get(card, "") for card in texts)
    for card in (card for card in others if others[card] and not texts.get(card)):
        source.report.skip(SkipReason.NO_WORD, others[card])


def _parse(source: Source) -> _Vocabulary:
    if "<kvtml" not in source.text[:65536]:
        raise WordListError(tr("the file is a web page or XML, not KVTML; save it as plain text."))
    if "<!ENTITY" in source.text:  # The parser is given this same text, so it can meet no other.
        cause = tr("the XML defines entities, which are not expanded; save it without them.")
        raise WordListError(cause)
    if source.text.count("<") > MAX_ENTRIES:  # Otherwise only depth matters, which `start` checks.
        check_markup(source.text, ("entry", "e"), source.progress)
    found, parser = _Vocabulary(), expat.ParserCreate()
    parser.StartElementHandler, parser.EndElementHandler = found.start, found.end
    parser.CharacterDataHandler, parser.buffer_text = found.data, True
    parser.SkippedEntityHandler = lambda name, _: found.data(f"&{name};")  # such as &eacute;
    try:
        for piece in source.progress.passages(source.text.lstrip(), ANYWHERE):
            parser.Parse(piece)
        parser.Parse("", True)
    except expat.ExpatError as error:
        cause = tr("the XML is damaged or incomplete at line {line}; repair it or export it again.")
        raise WordListError(cause.format(line=error.lineno)) from error
    return found
