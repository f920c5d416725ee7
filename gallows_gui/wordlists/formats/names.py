"""The names that people give to the columns of a word list."""

import re
from collections.abc import Callable, Sequence


def _name(cell: str) -> str:
    return cell[:60].partition("(")[0].replace("_", " ").strip(" \t\"'*#:.").lower() or cell.strip()


def _one_of(names: str) -> Callable[[str], bool]:
    """A test of whether a cell holds one of the names in a pattern."""
    pattern = re.compile(names)
    return lambda cell: bool(pattern.fullmatch(_name(cell)))


names_words = _one_of(
    r"(?:(?:spelling|target|vocab\w*|key|head|new|the|english|secret) ?)?"
    r"(?:words?|terms?)(?: ?list)?"
    r"|lemmas?|phrases?|sayings?|idioms?"
    r"|vocab(?:ulary)?|woord(?:en)?(?:lijst)?|mots?|wort|wörter|begriff|vokabeln?"
    r"|palabras?|parol[ae]|palavras?|ord|sana|słowo|slovo|szó|kelime|sözcük|слов[оа]|λέξη"
    r"|מיל(?:ה|ים)|(?:ال)?كلم(?:ة|ات)"
)
# Likely to head the words, unless another column has a name from above.
may_name_words = _one_of(r"front|answers?|antwoord|entry|spelling|text|name|naam|token|item")
names_clues = _one_of(
    r"clues?|hints?|def|d[eé]finitions?|meanings?|descriptions?|translations?|gloss|back|question"
    r"|betekenis|omschrijving|definitie|vertaling|uitleg|aanwijzing|sens|indice|traduction"
    r"|bedeutung|hinweis|übersetzung|erklärung|definici[oó]n|significado|pista|значение|anlam"
    r"|перевод|σημασία|תרגום|הגדרה|פירוש|(?:ال)?(?:معنى|ترجمة)"
)
names_categories = _one_of(
    r"[ck]at[eé]gor\w+|topic|th[eè]m[ea]|tema|group|groep|gruppe|genre|tags?|deck|onderwerp|subject"
)
names_groups = _one_of("week|unit|lesson|les|categor(?:y|ie)|topic|them[ea]|group|groep|onderwerp")
names_lists = _one_of(r"(?:.* )?(?:words|spellings|vocab\w*|terms)|.*woorden|mots|wörter")
names_notes = _one_of(r"notes?|notitie|opmerking|gender|art[ií][ck]\w+|lidwoord|plur\w+|meervoud")
# These head columns, and are as often the words of a list.
is_everyday = _one_of(
    r"front|back|question|answer|antwoord|name|naam|text|item|entry|term|type|level|date|week|no"
    r"|number|count|score|note|example|sentence|length|topic|tag|sens|gloss"
)
_BOOKKEEPING = (
    r"#|id|no|nr|n°|num(?:ber|mer)?|index|rank|count|freq\w*|aantal|categor\w+|level|niveau|week"
    r"|pos|part of speech|type|length|difficulty|score|tags?|date|topic"
)
names_language = _one_of(
    r"english|french|german|dutch|spanish|italian|engelse?|nederlandse?|franse?|duitse?|deutsch|français"
    r"|español|anglais|englisch|französisch|inglés"
)
_is_other = _one_of(rf"{_BOOKKEEPING}|notes?|example|sentence")
# Columns about the list or its learners, which say nothing of a word.
# The further names here are too often words of a list to show that a row is a header.
names_records = _one_of(
    rf"{_BOOKKEEPING}|(?:pupil|student|child|teacher)(?: name)?|(?:first |last |sur)name"
    r"|class|correct|result|leerling|klas|schüler(?:in)?|klasse|élève|classe"
)
_NUMBERED_PART = re.compile(r"([^\W\d]{3,})(?: ?\d+\b.*| [A-Z])")
_DAYS = [
    set(days.split())
    for days in (
        "monday tuesday wednesday thursday friday saturday sunday",
        "mon tue tues wed thu thur thurs fri",
        "maandag dinsdag woensdag donderdag vrijdag zaterdag zondag",
        "montag dienstag mittwoch donnerstag freitag samstag sonntag",
        "lundi mardi mercredi jeudi vendredi samedi dimanche",
    )
]


def are_parallel(row: Sequence[str]) -> bool:
    """Whether the names head parts of one list, as "Week 1" and "Week 2" or two weekdays do."""
    cells = [cell[:60].strip() for cell in row[:50] if cell.strip() and not names_records(cell)]
    names = set(map(_name, cells))
    if not 1 < len(names) == len(cells):
        return False
    stems = {part and part[1].lower() for part in map(_NUMBERED_PART.fullmatch, cells)}
    return (len(stems) == 1 and None not in stems) or any(names <= days for days in _DAYS)


def names_one_entry(cell: str) -> bool:
    """Whether a table with this heading has one entry to a row."""
    named = any(test(cell) for test in (names_words, may_name_words, names_clues))
    return names_language(_name(cell).partition(" ")[0]) or (named and not names_lists(cell))


def is_known(cell: str) -> bool:
    return names_words(cell) or names_one_entry(cell) or names_categories(cell) or _is_other(cell)


def is_header(row: Sequence[str]) -> bool:
    """Whether the names alone show a header. "word, woord" could be a word and its translation."""
    cells = [cell for cell in row[:50] if cell.strip()]
    known = list(filter(is_known, cells))
    return len(known) >= max(2, len(cells) / 3) and not all(map(names_words, known))
