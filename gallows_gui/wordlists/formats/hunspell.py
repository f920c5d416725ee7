"""The stems in a Hunspell dictionary. Its affix file tells which of them are not words."""

import re
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from fnmatch import fnmatchcase
from pathlib import Path

from gallows_gui.language import tr
from gallows_gui.wordlists.decoding import known_encoding
from gallows_gui.wordlists.files import read_bytes
from gallows_gui.wordlists.languages import language_code
from gallows_gui.wordlists.report import SkipReason
from gallows_gui.wordlists.source import Source
from gallows_gui.wordlists.word_list import WordListError

_COUNT = re.compile(r"\d+[ \t]*(?:[#/].*)?(?:\n|$)")
_FLAGGED = re.compile(r"^[^\s/]+/\S+$", re.M)
# A stem, in which a slash is escaped, then flags, then a tab or fields such as "po:noun".
_FIELDS = re.compile(r"\t| \w\w:")
_SLASH = re.compile(r"(?<=[^\\])/")
_SET = re.compile(rb"(?:^|[\r\n]|\xef\xbb\xbf)SET[ \t]+(?:microsoft-)?([\w-]+)")
_SETTING = re.compile(
    r"^(FLAG|LANG|AF|FORBIDDENWORD|ONLYINCOMPOUND|NEEDAFFIX|PSEUDOROOT)[ \t]+(\S+)", re.M
)
# An affix that adds just what it strips: its kind, flag, letters, further flags and condition.
_ZERO_AFFIX = re.compile(
    r"^([PS])FX[ \t]+(\S+)[ \t]+(\S+)[ \t]+\3(?:/(\S+))?(?:[ \t]+(\S+)|$)", re.M
)
_MAX_ZERO_AFFIXES = 5000
_LOCALE_NAME = re.compile(r"[a-z]{2}(?:[-_][A-Z]{2}.*)?")


def _affix_file(path: Path) -> bytes | None:
    if path.suffix.lower() == ".dic":
        with suppress(WordListError):
            return read_bytes(path.with_suffix(".AFF" if path.suffix.isupper() else ".aff"))
    return None


def claims(source: Source) -> bool:
    """Word's custom dictionaries are called .dic too, but have no count and no flags."""
    has_count, flagged = bool(_COUNT.match(source.opening)), len(_FLAGGED.findall(source.opening))
    if source.suffix == ".dic":
        return has_count or flagged > 0
    return has_count and 3 * flagged > source.opening.count("\n")


def encoding(source: Source) -> str | None:
    if (affixes := _affix_file(source.path)) is None:
        return None
    found = _SET.search(affixes)
    return known_encoding(found[1].decode().replace("TIS620-2533", "cp874") if found else "latin-1")


class _Affixes:
    def __init__(self, text: str) -> None:
        text = text.lstrip("\ufeff").replace("\r", "\n")
        found = _SETTING.findall(text)
        self.settings: dict[str, str] = dict(found)
        # The first AF line holds the number of aliases, so the aliases count from 1.
        self._aliases = dict(enumerate(value for name, value in found if name == "AF"))
        self._forbidden = {self.settings.get(name) for name in ("FORBIDDENWORD", "ONLYINCOMPOUND")}
        self._needy = {self.settings.get(name) for name in ("NEEDAFFIX", "PSEUDOROOT")}
        # By flag, the stems that an affix leaves as they are, which makes them words.
        self._unchanged: dict[str, list[str]] = defaultdict(list)
        for kind, flag, _, further, condition in _ZERO_AFFIX.findall(text)[:_MAX_ZERO_AFFIXES]:
            if (self._forbidden | self._needy).isdisjoint(self._flags(further)):
                glob = condition[:100].replace("[^", "[!").replace(".", "?")
                self._unchanged[flag].append(f"{glob}*" if kind == "P" else f"*{glob}")

    def bars(self, stem: str, written_flags: str) -> bool:
        flags = self._flags(written_flags)
        if not self._forbidden.isdisjoint(flags):
            return True
        globs = (glob for flag in flags for glob in self._unchanged[flag])
        return not self._needy.isdisjoint(flags) and not any(fnmatchcase(stem, it) for it in globs)

    def _flags(self, flags: str) -> Sequence[str]:
        if self._aliases and flags.isdecimal():
            flags = self._aliases.get(int(flags[:9]), "")
        if (kind := self.settings.get("FLAG")) == "long":
            return [flags[at : at + 2] for at in range(0, len(flags), 2)]
        return flags.split(",") if kind == "num" else flags


def read(source: Source) -> None:
    data = _affix_file(source.path)
    if data is None:
        source.report.guess(
            tr("There is no .aff file beside the dictionary, so every stem was taken for a word.")
        )
    affixes = _Affixes((data or b"").decode(encoding(source) or "iso8859-1", "replace"))
    name = source.path.stem if _LOCALE_NAME.fullmatch(source.path.stem) else ""
    source.entries.language = language_code(affixes.settings.get("LANG", name))
    text = source.text.lstrip()
    count = _COUNT.match(text)
    for passage in source.progress.passages(text[count.end() if count else 0 :]):
        for line in filter(None, passage.split("\n")):
            if line[0] in "\t #/":
                source.set_aside(SkipReason.HEADING, line)
                continue
            stem, *flags = [line] if line.isalpha() else _SLASH.split(_FIELDS.split(line, 1)[0], 1)
            if flags and affixes.bars(stem, flags[0][:1000].partition(" ")[0]):
                source.set_aside(SkipReason.NOT_A_WORD, stem)
            else:
                source.entries.texts.append(stem.replace("\\/", "/"))
