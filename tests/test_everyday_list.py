"""Checks the newest everyday lists and their meanings, so their sources need not be installed."""

import re
from collections import Counter
from functools import cache
from pathlib import Path

import pytest

from gallows_gui import meaning
from gallows_gui.core.cancelling import never
from gallows_gui.lists.catalogue import everyday_id, theme_ids
from gallows_gui.lists.languages import LANGUAGES
from gallows_gui.lists.meanings import LeftOut, language_of, why_left_out
from gallows_gui.lists.open_list import bundled_list
from tests.give_away import telling_words

EDITS = Path(__file__).parent.parent / "packaging" / "word_lists"
each_language = pytest.mark.parametrize("language", LANGUAGES)


@cache
def everyday(language):
    return set(bundled_list(everyday_id(language)).forms)


def unfit(language):
    name = {"en": "english", "nl": "dutch"}[language]
    texts = ((EDITS / f"{name}-{kind}.txt").read_text("utf-8") for kind in ("blocked", "unfit"))
    return set(re.sub("#.*", "", "\n".join(texts)).split())


@each_language
def test_the_file_holds_sorted_distinct_words_one_a_line(language):
    text = LANGUAGES[language].editions[-1].words.read_bytes().decode("ascii")
    assert text.split("\n") == [*sorted(everyday(language)), ""]
    assert re.fullmatch(r"([a-z]{3,}\n)+", text)


@each_language
def test_each_length_from_four_to_nine_leaves_room_to_cheat(language):
    counts = Counter(map(len, everyday(language)))
    assert min(counts[length] for length in range(4, 10)) >= 600


@each_language
def test_three_quarters_of_the_openings_would_still_fill_a_year(language):
    assert len(bundled_list(everyday_id(language)).openings(None, never)) * 0.74 >= 366


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en", "apple house decide purple because"),
        ("en", "giraffe crayon pancake dinosaur igloo"),
        ("en", "online website laptop podcast emoji selfie"),
        ("en", "string morning ceiling pudding wedding building speed hundred"),
        ("en", "family jelly early lonely glass tennis teacher forest business"),
        ("nl", "bliksem stokbrood gezellig misschien lopen meisje"),
        ("nl", "online website laptop podcast"),
    ],
)
def test_included(language, words):
    assert set(words.split()) - everyday(language) == set()


@pytest.mark.parametrize(
    ("language", "words", "reason"),
    [
        ("en", "birds apples geese women walked dying bought bigger", LeftOut.INFLECTED),
        ("en", "color colour center centre gray realize realise", LeftOut.SPELT_TWO_WAYS),
        ("en", "teamster tripos artly acetate", LeftOut.NOT_EVERYDAY),
        ("en", "qwrtz apple", None),
        ("nl", "vogels bekeken liep grotere", LeftOut.INFLECTED),
        ("nl", "tuchthuis billijk", LeftOut.NOT_EVERYDAY),
    ],
)
def test_why_a_word_is_left_out(language, words, reason):
    assert {word: why_left_out(word, language) for word in words.split()} == dict.fromkeys(
        words.split(), reason
    )


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en", "murder torture slave heroin abortion pagan idiot noose corpse"),
        ("nl", "jood slavin opknopen holocaust fascist moord strop sukkel"),
    ],
)
def test_nothing_unfit_for_a_class_is_in_it(language, words):
    assert (set(words.split()) | unfit(language)) & everyday(language) == set()


@pytest.mark.parametrize("ending", ["ing", "ed"])
def test_under_two_english_words_in_a_hundred_look_like_a_verb_form(ending):
    assert sum(word.endswith(ending) for word in everyday("en")) < len(everyday("en")) / 50


@each_language
def test_it_has_nearly_all_the_themes_single_words(language):
    """The others are plurals, such as trousers, or mean something else outside their theme."""
    entries = (entry for one in theme_ids(language) for entry in bundled_list(one).reading.entries)
    words = {entry.text for entry in entries if re.fullmatch("[a-z]+", entry.text)}
    assert len(words - everyday(language)) < 0.05 * len(words)


@each_language
def test_every_word_has_a_short_meaning_of_our_own_that_does_not_give_it_away(language):
    text = (LANGUAGES[language].folder / "meanings.tsv").read_text(encoding="utf-8")
    table = dict(line.split("\t") for line in text.splitlines())
    assert list(table) == sorted(everyday(language))
    assert [one for one in table.values() if not re.fullmatch(r"\S.{3,68}[^.\s]", one)] == []
    assert [(word, one) for word, one in table.items() if telling_words(word, one)] == []


@each_language
def test_our_other_meanings_keep_to_the_same_form(language):
    text = (LANGUAGES[language].folder / "more-meanings.tsv").read_text(encoding="utf-8")
    table = {word: meaning(word, language) for word in re.findall("^[a-z]+", text, re.MULTILINE)}
    assert list(table) == sorted(set(table) - everyday(language))
    assert [one for one in table.values() if not re.fullmatch(r"\S.{3,68}[^.\s]", one)] == []
    assert [(word, one) for word, one in table.items() if telling_words(word, one)] == []


def test_a_spelling_list_gets_the_meanings_that_a_child_expects():
    for word, like in (("color", "colour"), ("leaves", "leaf"), ("juggling", "juggle")):
        assert meaning(word) == meaning(like) is not None
    for word in ("glasses", "goods", "shorts", "trainers"):
        assert meaning(word) not in (None, meaning(re.sub("e?s$", "", word)))


@pytest.mark.parametrize(
    ("word", "clue", "telling"),
    [
        ("raincoat", "A coat for wet days", ["coat"]),
        ("baker", "One who bakes", ["bakes"]),
        ("otter", "Otters swim", ["otters"]),
        ("overtake", "To go over to the other lane and pass", []),
    ],
)
def test_what_counts_as_giving_a_word_away(word, clue, telling):
    assert telling_words(word, clue) == telling


def test_meaning_takes_any_case_and_a_plural_and_gives_none_for_the_unknown():
    assert meaning("Otter") == meaning("otters") == meaning("otter", "en") != meaning("otter", "nl")
    assert {meaning(word) for word in ("zzz", "", "ot\tter", "a\nb")} == {None}
    with pytest.raises(ValueError, match="en, nl"):
        meaning("loutre", "fr")


@pytest.mark.parametrize(
    ("words", "language"),
    [
        ("because friends island necessary", "en"),
        ("fiets vogels misschien trein", "nl"),
        ("table chat loutre blaireau école", None),
        ("", None),
    ],
)
def test_a_lists_language_is_told_from_its_words(words, language):
    assert language_of(words.split()) == language
