"""What a script's letters and accents mean for keyboards and clues."""

import string
from itertools import product

import pytest

from gallows_gui.core.game import Game
from gallows_gui.core.pool import Pool
from gallows_gui.language import isolated
from gallows_gui.lists.open_list import OpenList
from gallows_gui.modes.clues import shared_clue
from gallows_gui.modes.secret_keyboard import on_fixed_keyboard
from gallows_gui.wordlists import Choices, Entry
from gallows_gui.wordlists.reader import from_entries

LATIN = string.ascii_lowercase
GREEK = "αβγδεζηθικλμνξοπρστυφχψω"
HEBREW = "אבגדהוזחטיכלמנסעפצקרשת"
RUSSIAN = "абвгдежзийклмнопрстуфхцчшщъыьэюя"


@pytest.mark.parametrize(
    ("word", "keys"),
    [
        ("otter", LATIN),
        ("año", "abcdefghijklmnñopqrstuvwxyz"),
        ("φως", GREEK),
        ("мой", "абвгдежзйклмнопрстуфхцчш"),
        ("שלום", HEBREW),
        ("باب", "اب"),
    ],
)
def test_the_keyboard_of_a_short_list_has_the_basic_letters_of_its_script(word, keys):
    assert OpenList("file:list", from_entries([Entry(word)]), Choices(), "").alphabet == keys


@pytest.mark.parametrize(
    ("form", "played", "keys"),
    [
        ("año 1", "ano 1", LATIN),
        ("ßæœþðđøłı", "ssaeoethddoli", LATIN),
        ("φωσ", "φωσ", GREEK),
        ("мой", "мой", RUSSIAN),
        ("їжак", "їжак", RUSSIAN + "ґђѓєѕіїјљњћќўџ"),
        ("שלומ", "שלומ", HEBREW),
        ("أب", "أب", "ءآأؤإئابةتثجحخدذرزسشصضطظعغفقكلمنهوىي"),
    ],
)
def test_a_secret_word_gets_the_fixed_keyboard_of_its_script(form, played, keys):
    assert on_fixed_keyboard(form) == (played, keys)


@pytest.mark.parametrize("form", ["aβ", "ねこ", "ŋa"])
def test_a_secret_word_may_fit_no_keyboard(form):
    with pytest.raises(ValueError, match="no keyboard"):
        on_fixed_keyboard(form)


@pytest.mark.parametrize(
    ("word", "clue", "shown"),
    [
        ("eleve", "Un ÉLÈVE lit", "Un … lit"),
        ("izmir", "İzmir is a port", "… is a port"),
        ("οδος", "Η οδός μου", "Η … μου"),
        ("мой", "Мои книги", "… книги"),
        ("øl", "Øl, not ol", "…, not ol"),
    ],
)
def test_a_clue_hides_its_word_whatever_the_accents(word, clue, shown):
    pool = Pool("file:list", (word,), word, None, {}, {word: clue})
    assert shared_clue(Game.new(pool.words, len(word), 5), pool) == isolated(shown)


def test_rare_letters_that_tie_get_keys_in_a_fixed_order(read):
    common = map("".join, product("abcdefgh", repeat=4))
    rare = list(map(chr, range(0x1E01, 0x1E95, 2)))
    found = read("\n".join([*common, *(f"ab{letter}" for letter in reversed(rare))]))
    assert sorted(set(found.alphabet) & set(rare)) == rare[:44]
