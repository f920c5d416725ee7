"""Checks the shipped table of meanings. WordNet itself is not needed."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
TEXT = (ROOT / "resources/languages/en/dictionary.tsv").read_bytes().decode("utf-8")
ROWS = [line.split("\t") for line in TEXT.removesuffix("\n").split("\n")]
TABLE = {word: fields for word, *fields in ROWS}
DEFINITIONS = {word: fields[-1] for word, fields in TABLE.items() if fields[-1][0] != "="}
OUR_TABLES = (ROOT / "resources/languages/en").glob("*meanings.tsv")
OUR_TEXT = "".join(path.read_text(encoding="utf-8") for path in OUR_TABLES)
OURS = dict(line.split("\t") for line in OUR_TEXT.splitlines())


def words_in(name: str) -> set[str]:
    return set(re.sub("#.*", "", (ROOT / name).read_text(encoding="utf-8")).split())


def meaning(word: str) -> str:
    return OURS.get(word) or DEFINITIONS.get(word) or meaning(TABLE[word][0].removeprefix("="))


def test_every_line_is_a_definition_a_base_or_both() -> None:
    definition = r"[^=\s](?:[^\t\r]*\S)?"
    line = re.compile(rf"[a-z]+\t(?:{definition}|=[a-z]+(?:\t{definition})?)")
    assert TEXT.endswith("\n")
    assert [row for row in ROWS if not line.fullmatch("\t".join(row))] == []


def test_words_are_sorted_and_listed_once() -> None:
    assert [row[0] for row in ROWS] == sorted(TABLE)


def test_only_bundled_words_are_listed() -> None:
    assert TABLE.keys() <= words_in("words.txt")


@pytest.mark.parametrize("name", ["words.txt", "resources/languages/en/everyday-1.txt"])
def test_nearly_every_word_has_a_meaning(name: str) -> None:
    words = words_in(name)
    assert len(words & (TABLE.keys() | OURS.keys())) > 0.97 * len(words)


def test_every_base_has_a_definition_of_its_own() -> None:
    bases = {fields[0][1:] for fields in TABLE.values() if fields[0].startswith("=")}
    bases -= OURS.keys()
    assert [base for base in bases if base not in TABLE or TABLE[base][0][0] == "="] == []


def test_words_with_a_meaning_of_ours_are_left_out() -> None:
    assert not TABLE.keys() & OURS.keys()


@pytest.mark.parametrize(
    ("word", "base"),
    [("ducks", "duck"), ("planets", "planet"), ("igloos", "igloo"), ("wives", "wife")],
)
def test_a_plural_shows_our_meaning_of_its_base(word: str, base: str) -> None:
    assert TABLE[word] == [f"={base}"]
    assert base in OURS


def test_definitions_are_short() -> None:
    lengths = [len(definition) for definition in DEFINITIONS.values()]
    assert max(lengths) <= 160
    assert sum(length < 110 for length in lengths) > 0.97 * len(lengths)


def test_definitions_have_no_example_sentences() -> None:
    assert [word for word, text in DEFINITIONS.items() if re.search(r'[;:] ?"', text)] == []


@pytest.mark.parametrize(
    ("word", "expected"),
    [
        ("gnu", "antelope"),
        ("loon", "diving bird"),
        ("shrew", "mammal"),
        ("roach", "insects"),
        ("bobbin", "thread"),
        ("fen", "wet land"),
        ("ruff", "collar"),
        ("dike", "barrier"),
        ("deport", "expel"),
        ("lied", "untruth"),
        ("screwed", "fasten"),
        ("watched", "look attentively"),
        ("ducked", "move (the head or body)"),
    ],
)
def test_the_meaning_is_the_usual_one(word: str, expected: str) -> None:
    assert expected in meaning(word)


@pytest.mark.parametrize(
    ("word", "base"),
    [
        ("tigers", "tiger"),
        ("mice", "mouse"),
        ("hoping", "hope"),
        ("hopping", "hop"),
        ("happier", "happy"),
        ("ducked", "duck"),
    ],
)
def test_an_inflected_form_names_its_base(word: str, base: str) -> None:
    assert TABLE[word][0] == f"={base}"


@pytest.mark.parametrize("word", ["acoustics", "blinder", "caper"])
def test_a_word_that_only_looks_inflected_keeps_its_own_meaning(word: str) -> None:
    assert not TABLE[word][0].startswith("=")


def test_no_definition_has_a_blocked_term() -> None:
    terms = words_in("packaging/word_lists/meanings-blocked.txt")
    choices = "|".join(term.replace("_", " ").replace("*", r"\w*") for term in terms)
    blocked = re.compile(rf"\b(?:{choices})\b")
    assert blocked.search("an ethnic slur")
    assert [word for word, text in DEFINITIONS.items() if blocked.search(text.lower())] == []


def test_words_chosen_to_have_no_meaning_have_none() -> None:
    chosen = words_in("packaging/word_lists/meanings-chosen.txt")
    silent = {entry.removesuffix(":-") for entry in chosen if entry.endswith(":-")}
    assert silent
    assert not silent & TABLE.keys()


@pytest.mark.parametrize(
    "fault",
    [
        pytest.param(r"Eskimo|\bIndians\b|preliterate|by Blacks|\bOrient\b", id="peoples"),
        pytest.param(r"Muslim head|not a Christian|your god|religious cult", id="faiths"),
        pytest.param(r"woman (police|cowboy|waiter)|good breeding|towards women", id="women"),
        pytest.param(r"man's partner|opposite sex|have babies|whose (wife|husb)", id="marriage"),
        pytest.param(r"retard|unfitness|cripple|consequence of injury", id="disability"),
        pytest.param(r"\binsan|derange|person (afflicted|suffering)", id="illness"),
        pytest.param(r"\bsenile|elderly unmarried|very old person", id="age"),
        pytest.param(r"to be ugly|(sufficiently|excessively|who is) fat\b|fatness", id="looks"),
        pytest.param(r"nine large|Soviet|cathode-ray", id="outdated facts"),
        pytest.param(r"(political and economic|cold southern|smooth slimy|e\.g\.)$", id="cut off"),
        pytest.param(r" [,;:)]|\( |[,;][a-z]|--|`|that that|\ban bill|Scandan", id="typing"),
    ],
)
def test_no_definition_has_a_known_kind_of_fault(fault: str) -> None:
    assert [word for word, text in DEFINITIONS.items() if re.search(fault, text)] == []


def test_brackets_are_closed() -> None:
    assert [word for word, text in DEFINITIONS.items() if text.count("(") != text.count(")")] == []


@pytest.mark.parametrize(
    "forms",
    [
        "gay gayer gayest",
        "holocaust holocausts",
        "spinster spinsters",
        "idiocy idiocies",
        "crazy crazier crazies",
        "chubby chubbier chubbiest",
        "policewoman policewomen",
        "harem harems",
    ],
)
def test_a_blocked_word_shows_no_rarer_sense_and_nor_do_its_forms(forms: str) -> None:
    assert not TABLE.keys() & set(forms.split())


def test_the_notice_carries_the_licence() -> None:
    notice = (ROOT / "resources/notices/wordnet.txt").read_text(encoding="utf-8")
    assert notice.startswith("dictionary.tsv is an edited selection from WordNet")
    assert "WordNet 3.0 Copyright 2006 by Princeton University" in notice
