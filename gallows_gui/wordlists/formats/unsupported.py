"""Names the kinds of text whose keys or markup would otherwise be played as words."""

import re

from gallows_gui.language import tr
from gallows_gui.wordlists.source import Source
from gallows_gui.wordlists.word_list import WordListError

_YAML_KEY = re.compile(r"^(?: *- +| +)([\w-]+):(?: |$)", re.M)
_CODE_KEY = re.compile(r"""(?:[{,]|^) *['"]?(\w+)['"]? ?: ?['"\[]""", re.M)
_CARD = re.compile(r"""class=.*<hr id="*answer""", re.S)


def refuse_unsupported(source: Source) -> None:
    opening = source.opening
    keys = _YAML_KEY.findall(opening)
    is_yaml = source.suffix in (".yaml", ".yml")
    if "{" in opening and not is_yaml and _are_fields(_CODE_KEY.findall(opening)):
        raise WordListError(tr("Gallows cannot read program code; save the words as JSON or CSV."))
    if _are_fields(keys) and (is_yaml or 3 * len(keys) > opening.count("\n")):
        raise WordListError(tr("Gallows cannot read this YAML; save the words as JSON or CSV."))
    if _CARD.search(opening):
        raise WordListError(tr("these are whole Anki cards; export them as notes in plain text."))


def _are_fields(keys: list[str]) -> bool:
    """The keys of records come back, and the words of a glossary do not."""
    return 0 < len(set(keys)) < 0.7 * len(keys)
