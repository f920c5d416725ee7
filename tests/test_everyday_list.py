"""Checks the shipped everyday list itself, so WordNet and SCOWL need not be installed."""

import re
from collections import Counter
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
LIST = ROOT / "resources" / "everyday.txt"


@pytest.fixture(scope="module")
def everyday():
    return set(LIST.read_text(encoding="ascii").split())


@pytest.fixture(scope="module")
def english():
    return set((ROOT / "words.txt").read_text(encoding="ascii").split())


def edits(name):
    path = ROOT / "packaging" / "word_lists" / f"everyday-{name}.txt"
    return set(re.sub("#.*", "", path.read_text(encoding="utf-8")).split())


def test_the_file_holds_sorted_distinct_words_one_a_line(everyday):
    assert LIST.read_bytes().decode("ascii").split("\n") == [*sorted(everyday), ""]


def test_every_word_is_in_the_full_list(everyday, english):
    assert everyday - english == set()


def test_size(everyday):
    assert 7_000 <= len(everyday) <= 9_000


def test_lengths_are_four_to_nine_and_each_leaves_room_to_cheat(everyday):
    counts = Counter(map(len, everyday))
    assert sorted(counts) == [4, 5, 6, 7, 8, 9]
    assert min(counts.values()) >= 1_000


@pytest.mark.parametrize(
    "words",
    [
        pytest.param("apple house decide purple because", id="common"),
        pytest.param("giraffe crayon pancake dinosaur igloo", id="a child's words"),
        pytest.param("string morning ceiling bring thing", id="only look like -ing forms"),
        pytest.param("pudding wedding building", id="-ing nouns of their own"),
        pytest.param("speed hundred need seed", id="only look like -ed forms"),
        pytest.param("family jelly early lonely supply", id="only look like adverbs"),
        pytest.param("glass lens tennis circus", id="only look like plurals"),
        pytest.param("teacher number forest modest", id="only look compared"),
        pytest.param("business witness harness", id="only look like -ness nouns"),
    ],
)
def test_included(everyday, words):
    assert set(words.split()) - everyday == set()


@pytest.mark.parametrize(
    "words",
    [
        pytest.param("apples boxes cities things", id="plurals"),
        pytest.param("geese women children mice firemen bacteria", id="irregular plurals"),
        pytest.param("scissors trousers pajamas tweezers", id="plural-only nouns"),
        pytest.param("walks walked walking stopped tried dying", id="verb endings"),
        pytest.param("bought taken went written", id="irregular verb forms"),
        pytest.param("bigger happiest better worst eldest", id="compared"),
        pytest.param("quickly happily gently basically truly", id="adverbs"),
        pytest.param("darkness happiness", id="-ness nouns"),
        pytest.param("excited boring unwanted", id="participial adjectives"),
        pytest.param("abortion heroin torture murder", id="unfit for class"),
        pytest.param("french newton info", id="names and abbreviations"),
        pytest.param("teamster tripos artly", id="obscure"),
    ],
)
def test_left_out(everyday, english, words):
    # An example that the full list lacks would prove nothing.
    assert set(words.split()) - english == set()
    assert set(words.split()) & everyday == set()


@pytest.mark.parametrize("ending", ["ing", "ed"])
def test_under_one_word_in_a_hundred_looks_like_a_verb_form(everyday, ending):
    assert sum(word.endswith(ending) for word in everyday) < len(everyday) / 100


def test_no_word_is_another_with_a_plural_s(everyday):
    assert {word + "s" for word in everyday if not word.endswith("s")} & everyday == set()


def test_removed_words_are_absent(everyday):
    assert edits("removed") & everyday == set()


def test_added_words_are_present(everyday):
    assert edits("added") - everyday == set()
