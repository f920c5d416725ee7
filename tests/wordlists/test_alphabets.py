from itertools import product

import pytest

from gallows_gui.wordlists import Choices, WordListError
from gallows_gui.wordlists.alphabet import capital, key_for
from gallows_gui.wordlists.reader import read_with_choices

ENGLISH = [
    "".join(letters) for letters in product("bcdfghjklmnpqrstvwxyz", "aeiou", "lnrst", "aeo")
]


def lines(words):
    return "\n".join(words.split() if isinstance(words, str) else words)


@pytest.mark.parametrize(
    ("written", "words"),
    [
        ("KEDİ AYI IŞIK", "kedi ayı ışık"),
        ("İstanbul India Italy Iceland Chile", "istanbul india italy iceland chile"),
        ("ΑΣΒΟΣ ΣΟΦΟΣ", "ασβος σοφος"),
        ("STRAẞE Ĳs ﬁsh", "straße ijs fish"),
        ("ŞARPE INIMĂ", "şarpe inimă"),
    ],
)
def test_lower_case_follows_the_language(read, written, words):
    assert read(lines(written)).words == tuple(words.split())


def test_doubt_about_turkish_is_reported(read):
    assert read(lines("İstanbul India Italy Iceland Chile")).guesses
    assert read(lines("İnek Işık kedi ayı")).clean


def test_turkish_clues_do_not_make_english_words_turkish(read):
    assert read("Ice\tsoğuk ışık\nIvy\tsarmaşık\n", column=0).words == ("ice", "ivy")


def test_final_sigma_shares_a_key(read):
    found = read("ασβός\tσκάβει\nγάτα\tνιαουρίζει\n")
    assert (found.playable, found.spellings) == (("ασβόσ", "γάτα"), {"ασβόσ": "ασβός"})
    assert found.clues["ασβόσ"] == "σκάβει"
    assert (found.alphabet, found.language) == ("αάβγόστ", "el")


def test_accents_can_count_as_their_base_letter(read):
    found = read(lines("côte cote mère søn straße"), fold_accents=True)
    assert found.words[0] == "côte"
    assert found.playable == ("cote", "mere", "son", "straße")
    assert found.spellings == {"mere": "mère", "son": "søn"}
    assert read(lines("ёжик май"), fold_accents=True).playable == ("ежик", "май")


def test_unchanged_words_are_not_copied(read):
    found = read("otter\ncafé\n")
    assert found.playable is found.words


@pytest.mark.parametrize("words", ["बिल्ली कुत्ता हाथी", "แมว ช้าง เสือ", "ねこ イヌ ラーメン"])
@pytest.mark.parametrize("fold_accents", [False, True])
def test_vowel_signs_are_letters(read, words, fold_accents):
    found = read(lines(words), fold_accents=fold_accents)
    assert (found.playable, found.clean) == (tuple(words.split()), True)
    assert set(found.alphabet) == set(words) - {" "}


@pytest.mark.parametrize(
    ("words", "alphabet"),
    [("zèbre été", "beèértz"), ("ёж еда ялик", "адеёжикля"), ("ışık kedi", "deıikş")],
)
def test_alphabetical_order(read, words, alphabet):
    assert read(lines(words)).alphabet == alphabet


def test_strays_are_not_played_but_rare_letters_are(read):
    found = read(lines([*ENGLISH, "café", "ёж", "cаt"]))
    assert found.playable == (*ENGLISH, "café")
    assert found.words[-2] == "ёж"
    assert found.skipped[0].examples == ("ёж", "cаt")


def test_many_rare_letters_do_not_swamp_the_keyboard(read):
    names = [f"x{chr(code)}" for code in range(0x1E01, 0x1E95, 2)]
    found = read(lines([*ENGLISH, "café", *names]))
    assert len(found.alphabet) == 52
    assert found.skipped[0].count == len(found.words) - len(found.playable)


def test_a_list_in_two_alphabets_keeps_both(read):
    assert read(lines("otter выдра heron цапля")).clean


def test_too_many_letters_are_refused(read):
    assert len(read(lines(map(chr, range(0x4E00, 0x4E64)))).alphabet) == 100
    with pytest.raises(WordListError, match="100 different letters"):
        read(lines(map(chr, range(0x4E00, 0x4E65))))


def test_a_long_list_in_too_many_letters_is_refused_before_its_words_are_sifted(tmp_path):
    path, reached = tmp_path / "list.txt", []
    path.write_text(lines(map(chr, range(0x4E00, 0x9000))), encoding="utf-8")
    with pytest.raises(WordListError, match="100 different letters"):
        read_with_choices(path, Choices(), reached.append)
    assert max(reached) == pytest.approx(0.6)


def test_capitalised_entries_can_be_left_out(read):
    found = read(lines("Paris otter NATO Polish polish"), skip_capitalised=True)
    assert (found.words, found.skipped[0].count) == (("otter", "polish"), 3)
    assert read("OTTER\n", skip_capitalised=True).words == ("otter",)
    with pytest.raises(WordListError, match="capital"):
        read("Paris\n", skip_capitalised=True)


@pytest.mark.parametrize(
    ("typed", "alphabet", "key"),
    [
        ("E", "eé", "e"),
        ("É", "eé", "é"),
        ("e\u0301", "eé", "é"),
        ("è", "eé", "e"),
        ("I", "ıi", "ı"),
        ("İ", "ıi", "i"),
        ("I", "hi", "i"),
        ("ς", "σ", "σ"),
        ("Σ", "σ", "σ"),
        ("ך", "כ", "כ"),
        ("ץ", "צ", "צ"),
        ("ẞ", "sß", "ß"),
        ("x", "ab", None),
        ("ab", "ab", None),
        ("", "ab", None),
        ("\u0301", "ab", None),
    ],
)
def test_key_for(typed, alphabet, key):
    assert key_for(typed, alphabet) == key


@pytest.mark.parametrize(
    ("alphabet", "capitals"),
    [("isß", "ISß"), ("ıi", "Iİ"), ("µμΐ", "µΜΐ"), ("აბ", "აბ")],
)
def test_capitals_are_distinct_and_lead_back_to_their_key(alphabet, capitals):
    assert "".join(capital(letter, alphabet) for letter in alphabet) == capitals
    assert "".join(key_for(shown, alphabet) for shown in capitals) == alphabet


@pytest.mark.parametrize(
    ("written", "played"),
    [
        ("вы\u0301дра ца\u0301пля ёж май", "выдра цапля ёж май"),
        ("вѐтър ри\u0300ба ќерка", "ветър риба ќерка"),
        ("דָּג פָּרָה", "דג פרה"),
        ("أَسَد هٰذَا", "أسد هذا"),
        ("דרך ים גן עוף ארץ", "דרכ ימ גנ עופ ארצ"),
        ("ẹ\u0301ja ọ\u0300bọ", "ẹ\u0301ja ọ\u0300bọ"),
    ],
)
def test_stress_marks_vowel_points_and_final_forms_get_no_key(read, written, played):
    found = read(lines(written))
    assert (found.playable, found.clean) == (tuple(played.split()), True)
    assert set(found.alphabet) == set(played) - {" "}
    assert tuple(found.spellings.get(word, word) for word in found.playable) == found.words
