"""The names that people give to the columns of a word list."""

import re
from collections.abc import Sequence

_WORDS = re.compile(
    r"(?:(?:spelling|target|vocab\w*|key|head|new|the|english|secret) ?)?"
    r"(?:words?|terms?)(?: ?list)?"
    r"|lemmas?|vocab(?:ulary)?|woord(?:en)?(?:lijst)?|mots?|wort|wörter|begriff|vokabeln?"
    r"|palabras?|parol[ae]|palavras?|ord|sana|słowo|slovo|szó|kelime|sözcük|слов[оа]|λέξη"
)
# Likely to head the words, unless another column has a name from above.
_LIKELY_WORDS = re.compile(r"front|answers?|antwoord|entry|spelling|text|name|naam|token|item")
_CLUES = re.compile(
    r"clues?|hints?|def|d[eé]finitions?|meanings?|descriptions?|translations?|gloss|back|question"
    r"|betekenis|omschrijving|definitie|vertaling|uitleg|aanwijzing|sens|indice|traduction"
    r"|bedeutung|hinweis|übersetzung|erklärung|definici[oó]n|significado|pista|значение|anlam"
)
_OTHERS = re.compile(
    r"#|id|no|nr|n°|num(?:ber|mer)?|index|rank|count|freq\w*|aantal|categor\w+|level|niveau|week"
    r"|pos|part of speech|type|length|difficulty|score|tags?|notes?|example|sentence|date|topic"
    r"|english|french|german|dutch|spanish|italian|engels|nederlands|frans|duits|deutsch|français"
)


def _name(cell: str) -> str:
    return cell[:60].partition("(")[0].replace("_", " ").strip(" \t\"'*#:.").lower() or cell.strip()


def names_words(cell: str) -> bool:
    return bool(_WORDS.fullmatch(_name(cell)))


def may_name_words(cell: str) -> bool:
    return bool(_LIKELY_WORDS.fullmatch(_name(cell)))


def names_clues(cell: str) -> bool:
    return bool(_CLUES.fullmatch(_name(cell)))


def is_known(cell: str) -> bool:
    name = _name(cell)
    return any(names.fullmatch(name) for names in (_WORDS, _LIKELY_WORDS, _CLUES, _OTHERS))


def is_header(row: Sequence[str]) -> bool:
    """Whether the names alone show a header. "word, woord" could be a word and its translation."""
    cells = [cell for cell in row[:50] if cell.strip()]
    known = list(filter(is_known, cells))
    return len(known) >= max(2, len(cells) / 3) and not all(map(names_words, known))
