"""Checks the shipped themes themselves, so SCOWL and OpenTaal need not be installed."""

import re
import unicodedata
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
THEMES = ROOT / "resources" / "languages"
BLOCKED = {"en": "english-blocked.txt", "nl": "dutch-blocked.txt"}
NAMES = [
    "animals",
    "body",
    "clothes",
    "countries",
    "first",
    "food",
    "home",
    "jobs",
    "music",
    "nature",
    "school",
    "sports",
    "transport",
]
LONGEST_CLUE = 60
# What a clue can say around a capital's name without telling anything more.
ONLY_A_CAPITAL = {
    "en": r"(Its|(An? )?(\S+ ){1,3}whose) capital is( on)?( [A-Z]\S*)+",
    "nl": r"(De hoofdstad is|(\S+ ){1,2}met (de|als) hoofdstad)( [A-Z]\S*)+",
}

every_language = pytest.mark.parametrize("language", BLOCKED)
every_theme = pytest.mark.parametrize(
    ("language", "name"), [(language, name) for language in BLOCKED for name in NAMES]
)
every_edition = pytest.mark.parametrize("edition", ["1", "2"])


def text_of(language, name):
    return (THEMES / language / "themes" / f"{name}.tsv").read_bytes().decode("utf-8")


def rows(language, name, edition=None):
    """Entries and clues, of one edition or all. A third field names a line's only edition."""
    lines = [line.split("\t") for line in text_of(language, name).splitlines()]
    return [(entry, clue) for entry, clue, *only in lines if not edition or only in ([], [edition])]


def words(text):
    """In lower case and without accents."""
    letters = unicodedata.normalize("NFD", text.casefold())
    return re.findall("[a-z]+", "".join(c for c in letters if not unicodedata.combining(c)))


def gives_away(entry, clue):
    """A word of three letters counts at the start or end of another, a longer one anywhere."""
    return any(
        word.startswith(part) or word.endswith(part) or (len(part) > 3 and part in word)
        for part in [*words(entry), "".join(words(entry))]
        if len(part) >= 3
        for word in words(clue)
    )


@pytest.mark.parametrize(
    ("entry", "clue", "expected"),
    [
        ("cat", "Cats purr", True),
        ("ball", "Footballers kick it", True),
        ("polar bear", "A white bear", True),
        ("België", "Belgie", True),
        ("ear", "Near the eye", True),
        ("ant", "It eats plants", False),
        ("El Salvador", "Elephants do not live here", False),
    ],
)
def test_what_counts_as_giving_the_answer_away(entry, clue, expected):
    assert gives_away(entry, clue) is expected


@every_language
def test_each_language_has_the_same_themes(language):
    assert {path.name for path in (THEMES / language / "themes").iterdir()} == {
        f"{n}.tsv" for n in NAMES
    }


@every_theme
def test_each_line_is_an_entry_a_clue_and_perhaps_an_edition(language, name):
    *lines, last = text_of(language, name).split("\n")
    assert last == ""
    pattern = re.compile(r"\S+( \S+)*\t\S+( \S+)*(\t[12])?")
    assert [line for line in lines if not pattern.fullmatch(line)] == []


@every_theme
def test_entries_are_sorted_and_distinct(language, name):
    entries = [entry.casefold() for entry, _ in rows(language, name)]
    assert entries == sorted(set(entries))


@every_theme
def test_entries_are_words_or_phrases_of_letters(language, name):
    word = "[A-Za-z]+" if language == "en" else r"[^\W\d_]+"
    pattern = re.compile(f"{word}([ '-]{word})*")
    assert [entry for entry, _ in rows(language, name) if not pattern.fullmatch(entry)] == []


@every_theme
@every_edition
def test_size(language, name, edition):
    assert 150 <= len(rows(language, name, edition)) <= 300


@every_language
def test_first_words_have_three_to_five_letters(language):
    assert [e for e, _ in rows(language, "first") if not re.fullmatch("[a-z]{3,5}", e)] == []


@every_theme
def test_clues_are_short_with_a_capital_and_no_full_stop(language, name):
    assert [
        clue
        for _, clue in rows(language, name)
        if len(clue) > LONGEST_CLUE or not clue[0].isupper() or clue.endswith(".")
    ] == []


@every_theme
@every_edition
def test_no_two_entries_share_a_clue(language, name, edition):
    clues = [clue for _, clue in rows(language, name, edition)]
    assert {clue for clue in clues if clues.count(clue) > 1} == set()


@every_theme
def test_no_clue_contains_its_answer(language, name):
    assert [(entry, clue) for entry, clue in rows(language, name) if gives_away(entry, clue)] == []


@every_theme
def test_no_entry_or_clue_has_a_blocked_word(language, name):
    listed = (ROOT / "packaging" / "word_lists" / BLOCKED[language]).read_text(encoding="utf-8")
    blocked = set(re.sub("#.*", "", listed).split())
    assert blocked & set(words(text_of(language, name))) == set()


@pytest.mark.parametrize(
    ("language", "clue", "expected"),
    [
        ("en", "Its capital is New Delhi", True),
        ("en", "A Caribbean island whose capital is Bridgetown", True),
        ("en", "A mermaid is the symbol of its capital, Warsaw", False),
        ("nl", "De hoofdstad is Tallinn", True),
        ("nl", "Afrikaans land met de hoofdstad Luanda", True),
        ("nl", "Land op de evenaar met de hoofdstad Libreville", False),
    ],
)
def test_what_counts_as_only_a_capital(language, clue, expected):
    assert bool(re.fullmatch(ONLY_A_CAPITAL[language], clue)) is expected


@every_language
def test_no_country_clue_is_only_its_capital(language):
    pattern = re.compile(ONLY_A_CAPITAL[language])
    assert [entry for entry, clue in rows(language, "countries") if pattern.fullmatch(clue)] == []
