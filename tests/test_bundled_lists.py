"""Checks the shipped word lists themselves, so their sources need not be installed."""

import re
from pathlib import Path

import pytest

from gallows_gui.lists.catalogue import listing
from gallows_gui.lists.languages import LANGUAGES
from gallows_gui.lists.open_list import OpenList, bundled_list
from gallows_gui.wordlists import Choices, read_word_list

ROOT = Path(__file__).resolve().parent.parent
LISTS = {"english": ROOT / "words.txt", "dutch": ROOT / "resources" / "woorden.txt"}
EDITIONS = [edition.id for language in LANGUAGES.values() for edition in language.editions]

each_language = pytest.mark.parametrize("language", LISTS)


def shipped(language):
    return LISTS[language].read_text(encoding="ascii").splitlines()


def edits(name):
    text = (ROOT / "packaging" / "word_lists" / f"{name}.txt").read_text(encoding="utf-8")
    return set(re.sub("#.*", "", text).split())


@each_language
def test_each_line_is_one_word_of_three_or_more_plain_letters(language):
    assert [word for word in shipped(language) if not re.fullmatch("[a-z]{3,}", word)] == []


@pytest.mark.parametrize("list_id", sorted({"bundled:en", "bundled:nl", *EDITIONS}))
def test_a_list_opens_just_as_the_full_reader_would_open_it(list_id):
    full = OpenList(list_id, read_word_list(listing(list_id).path), Choices(), "")
    quick = bundled_list.__wrapped__(list_id)  # The cached one may have been played with.
    assert vars(quick) == vars(full)


@each_language
def test_words_are_sorted_and_distinct(language):
    words = shipped(language)
    assert words == sorted(set(words))


@pytest.mark.parametrize(
    ("language", "least", "most"), [("english", 38_000, 40_000), ("dutch", 10_000, 16_000)]
)
def test_size(language, least, most):
    assert least <= len(shipped(language)) <= most


@pytest.mark.parametrize(
    ("language", "words"),
    [
        pytest.param("english", "apple angle artly", id="english examples"),
        pytest.param("english", "color center gray", id="american spelling"),
        pytest.param("english", "assess class cocktail grape title", id="english look-alikes"),
        pytest.param("dutch", "ampul appel angel", id="dutch examples"),
        pytest.param("dutch", "schip misschien omdat lopen gezellig", id="dutch everyday words"),
        pytest.param("dutch", "hoera negeren pistool kakelen kreet", id="dutch look-alikes"),
    ],
)
def test_words_are_present(language, words):
    assert set(words.split()) - set(shipped(language)) == set()


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("english", "bitch bitches faggot fuck nigger shit slut whore whores"),
        ("dutch", "flikker godverdomme hoer hoeren klootzak kut neger neuken"),
    ],
)
def test_the_worst_words_are_absent_whatever_the_blocked_lists_say(language, words):
    assert set(words.split()) & set(shipped(language)) == set()


@pytest.mark.parametrize("name", ["english-blocked", "dutch-blocked", "dutch-obscure"])
def test_no_unwanted_word_is_shipped(name):
    language = name.partition("-")[0]
    assert edits(name)
    assert edits(name) & set(shipped(language)) == set()


@each_language
def test_every_added_word_is_shipped(language):
    assert edits(f"{language}-added") - set(shipped(language)) == set()


@pytest.mark.parametrize(
    ("name", "terms"),
    [("scowl", "Permission to use, copy, modify"), ("opentaal", "Redistribution and use")],
)
def test_the_notice_of_each_source_holds_its_licence(name, terms):
    assert terms in (ROOT / "resources" / "notices" / f"{name}.txt").read_text(encoding="utf-8")
